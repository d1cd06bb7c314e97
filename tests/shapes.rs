//! Masks, built-in shapes, smooth outlines and the curved skins.

mod common;

use mazeink::*;

/// The rooms that an SVG of 100 by 100 units leaves of 10 by 10.
fn rooms_under(svg: &str) -> Vec<Pos> {
    let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{svg}</svg>"#);
    let mask = Mask::from_sprite(&Sprite::from_bytes(svg.as_bytes(), &Fonts::new()).unwrap()).unwrap();
    Recipe::new(1).size(10, 10).mask(mask).build().unwrap().rooms().unwrap().iter().collect()
}

#[test]
fn a_mask_keeps_every_part_whatever_its_colours() {
    let figure = |ground: &str, top: &str, foot: &str| {
        rooms_under(&format!(
            r#"<path d="M0 0H100V100H0Z" fill="{ground}"/>
               <path d="M20 10H80V50H20Z" fill="{top}"/><path d="M40 50H60V90H40Z" fill="{foot}"/>"#
        ))
    };
    let black_on_white = figure("white", "black", "black");
    assert_eq!(black_on_white.len(), 24 + 8);
    for (ground, top, foot) in [
        ("none", "white", "white"),
        ("none", "yellow", "navy"),
        ("white", "navy", "yellow"),
        ("white", "pink", "pink"),
        ("black", "white", "red"),
        ("teal", "orange", "black"),
    ] {
        assert_eq!(figure(ground, top, foot), black_on_white, "{top} and {foot} on {ground}");
    }
}

#[test]
fn a_dark_figure_that_reaches_the_corners_is_not_taken_for_the_ground() {
    let letter =
        r#"<path d="M0 0H100V100H0Z" fill="white"/><path d="M0 0H30V70H100V100H0ZM70 0H100V70H70Z"/>"#;
    assert_eq!(rooms_under(letter).len(), 100 - 28);
}

#[test]
fn a_polar_solution_swerves_through_a_room_that_splits() {
    // The only passage runs from the rim straight in to the hub, past the splits at rings 1 and 2.
    let mut rooms = Rooms::new(Tiling::Polar, 0, 4).unwrap();
    (0..3).for_each(|ring| rooms.carve((ring, 0), (ring + 1, 0)).unwrap());
    let params = DisplayParams::default().cell(40).solution(true).markers(Markers::None);
    let image = common::draw(rooms, &params.accent(Color::rgb(255, 0, 0)));
    let is_red = |&(x, y): &(u32, u32)| image[(x, y)].0 == [255, 0, 0, 255];
    let widths = (0..image.height()).map(|y| (0..image.width()).map(|x| (x, y)).filter(is_red).count());
    // The line is 12 or 13 pixels wide. A sideways jog makes a row of it three times that.
    assert!(widths.max().is_some_and(|widest| (12..28).contains(&widest)));
}
