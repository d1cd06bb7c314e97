//! Fonts and sprites.

use mazeink::*;

fn pixels(sprite: Sprite) -> Vec<u8> {
    let params = DisplayParams::default().cell(40).zoom(4.0).agent(sprite);
    render(Recipe::new(1).size(3, 3).build().unwrap(), &params, None).unwrap().to_rgba().unwrap()
}

fn text(text: &str, fonts: &Fonts) -> Vec<u8> {
    pixels(Sprite::text(text, Color::BLACK, fonts).unwrap())
}

fn nested(attribute: &str) -> Result<Sprite> {
    let groups =
        format!("{}<rect width='9' height='9'/>{}", format!("<g {attribute}>").repeat(40), "</g>".repeat(40));
    let svg = format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'>{groups}</svg>");
    Sprite::from_bytes(svg.as_bytes(), &Fonts::new())
}

/// DejaVu Sans has no such arrow, and DejaVu Serif has.
const ONLY_IN_SERIF: &str = "\u{2900}";

#[test]
fn a_typeface_sets_what_it_has_and_a_font_only_what_is_missing() {
    let serif = || dejavu::serif::regular().to_vec();
    let (typeface, font) =
        (Fonts::new().with_typeface(serif()).unwrap(), Fonts::new().with_font(serif()).unwrap());
    assert!(text("Maze", &font) == text("Maze", &Fonts::new()));
    assert!(text("Maze", &typeface) != text("Maze", &Fonts::new()));
    // The serif face has no knight, and the rest of the line stays in it.
    assert!(text("♞", &typeface) == text("♞", &Fonts::new()));
    assert!(text("Maze ♞", &typeface) != text("Maze ♞", &Fonts::new()));
}

#[test]
fn a_typeface_needs_letters() {
    // Under another name, its table of characters is not found.
    let mut font = dejavu::serif::regular().to_vec();
    let tag = font.windows(4).position(|tag| tag == b"cmap").unwrap();
    font[tag + 3] = b'q';
    let error = Fonts::new().with_typeface(font.clone()).unwrap_err();
    assert_eq!(error.message(), "this font has no letters to set text in");
    assert!(Fonts::new().with_font(font).is_ok());
}

#[test]
fn a_line_with_a_ligature_still_finds_its_fallback() {
    assert_eq!(
        Sprite::text(ONLY_IN_SERIF, Color::BLACK, &Fonts::new()).unwrap_err().kind(),
        ErrorKind::MissingGlyph
    );
    // Only DejaVu Sans joins the Arabic letters into one glyph, and has the knight.
    let fonts = Fonts::new().with_font(dejavu::serif::regular().to_vec()).unwrap();
    assert!(Sprite::text(&format!("لا ♞ {ONLY_IN_SERIF}"), Color::BLACK, &fonts).is_ok());
}

#[test]
fn deeply_nested_effects_are_refused_and_plain_groups_are_not() {
    assert_eq!(nested("opacity='0.99'").unwrap_err().kind(), ErrorKind::TooLarge);
    assert!(pixels(nested("fill='black'").unwrap()) == pixels(nested("").unwrap()));
}

#[test]
fn a_compressed_svg_is_named_as_one() {
    let error = Sprite::from_bytes(b"\x1f\x8b\x08\0", &Fonts::new()).unwrap_err();
    assert_eq!(error.message(), "this is compressed with gzip, as an .svgz file is");
}

#[test]
fn paper_is_known_by_name_or_in_bare_inches() {
    let paper = |text: &str| text.parse::<Paper>().ok();
    assert_eq!([paper("8.5x11"), paper("8.5 × 11 in")], [Some(Paper::LETTER); 2]);
    assert_eq!([paper("A0"), paper("a6")], [Some(Paper::mm(841.0, 1189.0)), Some(Paper::mm(105.0, 148.0))]);
    assert_eq!(paper("tabloid"), paper("11x17"));
    assert_eq!([paper("21x29.7"), paper("210x297"), paper("8x10px")], [None; 3]);
}
