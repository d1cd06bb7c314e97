//! Files: what each format holds, and what can go wrong while writing one.

mod common;

use std::fs;

use common::maze;
use mazeink::*;

#[test]
fn bytes_do_not_depend_on_the_threads() {
    let png = |threads| {
        let params = DisplayParams::default().cell(9).solution(true).threads(threads);
        render(maze(1, 150, 150), &params, None).unwrap().to_png().unwrap()
    };
    assert!(png(1) == png(2) && png(1) == png(7));
    let gif = |threads| {
        animate(maze(1, 20, 20), &DisplayParams::new(Style::Demo).cell(6).threads(threads))
            .unwrap()
            .to_gif()
            .unwrap()
    };
    assert!(gif(1) == gif(3));
}

#[test]
fn a_png_of_many_bands_decodes_to_its_pixels() {
    for (walls, cell) in [(Walls::Fat, 5), (Walls::Thin, 7)] {
        let still =
            render(maze(1, 200, 200), &DisplayParams::default().walls(walls).cell(cell), None).unwrap();
        assert!(
            image::load_from_memory(&still.to_png().unwrap()).unwrap().into_rgba8() == common::pixels(&still)
        );
    }
}

#[test]
fn two_colours_take_one_bit_a_pixel() {
    let png = render(maze(1, 9, 9), &DisplayParams::new(Style::Thumbnail), None).unwrap().to_png().unwrap();
    assert_eq!(
        png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap().info().bit_depth,
        png::BitDepth::One
    );
}

#[test]
fn optimize_gives_the_same_pixels_in_fewer_bytes() {
    let png = |optimize| {
        render(maze(1, 12, 12), &DisplayParams::default().cell(10).optimize(optimize), None)
            .unwrap()
            .to_png()
            .unwrap()
    };
    let (plain, optimized) = (png(false), png(true));
    assert!(optimized.len() < plain.len() && compare(&plain, &optimized, 0).unwrap().is_same());
}

#[test]
fn an_svg_shows_what_the_png_shows() {
    for &tiling in Tiling::ALL {
        let maze = Recipe::new(2).size(6, 5).tiling(tiling).build().unwrap();
        let params = DisplayParams::new(Style::Light).solution(true).numbers(true).prize("<&>");
        let still = render(maze, &params.wall_color(Color::rgba(0, 0, 0, 150)), None).unwrap();
        let comparison =
            compare(&still.to_png().unwrap(), &still.encode(StillFormat::Svg).unwrap(), 100).unwrap();
        assert!(comparison.is_same(), "{tiling}: {comparison}");
    }
}

#[test]
fn an_svg_has_named_groups_and_long_strokes() {
    let params = DisplayParams::default().cell(12).margin(0).border(Border::Closed).markers(Markers::None);
    let svg = render(common::board("....."), &params.solution(true), None)
        .unwrap()
        .encode(StillFormat::Svg)
        .unwrap();
    let svg = String::from_utf8(svg).unwrap();
    let (walls, solution) =
        svg.split_once(r#"<g id="walls">"#).unwrap().1.split_once(r#"<g id="solution">"#).unwrap();
    assert!(
        walls.contains(r#" d="M6 6H78V30H6V6"/>"#) || walls.contains(r#" d="M6 6V30H78V6H6"/>"#),
        "{walls}"
    );
    assert!(solution.contains(r#" d="M18 18H66"/>"#), "{solution}");
}

#[test]
fn a_transparent_background_stays_so_and_a_jpeg_takes_the_matte() {
    let params = DisplayParams::default().background(Color::TRANSPARENT).matte(Color::BLACK);
    let still = render(maze(1, 3, 3), &params, None).unwrap();
    let corner =
        |format| image::load_from_memory(&still.encode(format).unwrap()).unwrap().into_rgba8()[(0, 0)].0;
    assert_eq!(
        [StillFormat::Png, StillFormat::Webp, StillFormat::Jpeg].map(corner),
        [[0; 4], [0; 4], [0, 0, 0, 255]]
    );
    assert!(!String::from_utf8(still.encode(StillFormat::Svg).unwrap()).unwrap().contains("background"));
}

#[test]
fn every_format_is_marked_and_no_other_file_is() {
    let params = DisplayParams::new(Style::Demo).cell(9).background(Color::TRANSPARENT).duration(0.2);
    let still = render(maze(1, 30, 30), &params, None).unwrap();
    for &format in StillFormat::ALL.iter().filter(|&&it| it != StillFormat::Pdf || cfg!(feature = "pdf")) {
        assert!(is_marked(&still.encode(format).unwrap()[..]).unwrap(), "{format}");
    }
    for &format in AnimationFormat::ALL {
        let bytes = animate(maze(1, 3, 3), &params).unwrap().encode(format).unwrap();
        assert!(is_marked(&bytes[..]).unwrap(), "{format}");
    }

    use image::ImageFormat::{Gif, Jpeg, Png, WebP};
    for format in [Png, Gif, Jpeg, WebP] {
        let mut saved_again = std::io::Cursor::new(Vec::new());
        let decoded = image::load_from_memory(&still.to_png().unwrap()).unwrap().into_rgb8();
        decoded.write_to(&mut saved_again, format).unwrap();
        assert!(!is_marked(&saved_again.get_ref()[..]).unwrap(), "{format:?}");
    }
    let svg = String::from_utf8(still.encode(StillFormat::Svg).unwrap()).unwrap();
    assert!(is_marked(svg.replace('\n', "\r\n").as_bytes()).unwrap());
    let poster = format!("<svg>{svg}</svg>");
    let paper = "%PDF-1.7\n1 0 obj\n<</Creator(TeX)>>\nendobj\n2 0 obj\n<</Creator(mazeink)>>\nendobj\n\
        trailer\n<</Info 1 0 R>>";
    for other in [&poster, paper, ""] {
        assert!(!is_marked(other.as_bytes()).unwrap(), "{other}");
    }
}

#[test]
fn a_failed_save_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("made/maze.GIF");
    let animation = |fps| animate(maze(1, 2, 2), &DisplayParams::default().fps(fps)).unwrap();
    animation(25.0).save(&path).unwrap();
    let old = fs::read(&path).unwrap();
    assert_eq!(animation(60.0).save(&path).unwrap_err().kind(), ErrorKind::Unsupported);
    assert_eq!((fs::read(&path).unwrap(), fs::read_dir(path.parent().unwrap()).unwrap().count()), (old, 1));
}

#[test]
fn a_writer_that_fills_up_gives_an_io_error_in_every_format() {
    let (maze, params) = (maze(1, 9, 9), DisplayParams::default());
    let (still, animation) =
        (render(&maze, &params, None).unwrap(), animate(&maze, &params.cell(4)).unwrap());
    for &format in
        StillFormat::ALL.iter().filter(|&&format| format != StillFormat::Pdf || cfg!(feature = "pdf"))
    {
        assert_eq!(still.write(format, &mut [0; 200][..]).unwrap_err().kind(), ErrorKind::Io, "{format}");
    }
    for &format in AnimationFormat::ALL {
        assert_eq!(animation.write(format, &mut [0; 900][..]).unwrap_err().kind(), ErrorKind::Io, "{format}");
    }
}

#[test]
fn compare_takes_an_svg_with_glyphs_that_we_lack_and_refuses_a_vast_strip() {
    let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><text fill-opacity="0">迷</text></svg>"#;
    assert!(compare(svg.as_bytes(), svg.as_bytes(), 0).unwrap().is_same());
    let png = |width, height| {
        render(maze(1, 1, 1), &DisplayParams::default().fit(width, height), None).unwrap().to_png().unwrap()
    };
    assert_eq!(
        compare(&png(20_000, 9), &png(9, 20_000), 0).unwrap().to_png().unwrap_err().kind(),
        ErrorKind::TooLarge
    );
}

#[test]
fn compare_tells_pixels_size_and_timing_apart() {
    let png = |params: DisplayParams| render(maze(1, 2, 2), &params, None).unwrap().to_png().unwrap();
    let fat = || DisplayParams::new(Style::Thumbnail).cell(2).wall_color(Color::BLACK);
    let said = |a: &[u8], b: &[u8], tolerance| compare(a, b, tolerance).unwrap().to_string();
    let (black, grey) = (png(fat()), png(fat().wall_color(Color::rgb(0, 9, 0))));
    assert_eq!(
        [8, 9].map(|tolerance| said(&black, &grey, tolerance)),
        ["8 pixels differ by up to 9", "the same"]
    );
    assert_eq!(said(&black, &png(fat().cell(3)), 0), "one is 6x6, the other 9x9");
    let gif = |hold| animate(maze(1, 2, 2), &fat().duration(1.0).hold(hold)).unwrap().to_gif().unwrap();
    assert_eq!(said(&gif(1.0), &gif(2.0), 0), "one lasts 2.04 s, the other 3.04 s");
}
