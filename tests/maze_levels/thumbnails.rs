//! Thumbnails fill their frame.

use mazeink::{DisplayParams, Maze, Style};

use crate::common::draw;

/// A walled hall, with something at one place of its middle row.
fn hall(width: usize, at: usize, thing: &str) -> Maze {
    let (wall, open) = ("#".repeat(width), format!("#{}#", ".".repeat(width - 2)));
    let middle = format!("{}{thing}{}", &open[..at], &open[at + 1..]);
    format!("{wall}\n{open}\n{middle}\n{open}\n{wall}\n").parse().unwrap()
}

#[test]
fn a_picture_wastes_at_most_a_quarter_of_its_frame() {
    let params = DisplayParams::new(Style::Thumbnail).fit(64, 64);
    for (width, thing) in (8..=70).flat_map(|width| [(width, "#"), (width, "k")]) {
        let image = draw(hall(width, 3, thing), &params);
        let inked = (0..64).filter(|&x| (0..64).any(|y| image.get_pixel(x, y).0 != [255; 4])).count();
        assert!(inked >= 48, "{width} cells cover {inked} pixels");
    }
}

#[test]
fn cells_of_uneven_pixels_stay_sharp_and_all_show() {
    let params = DisplayParams::new(Style::Thumbnail).fit(64, 64);
    let pictures: std::collections::BTreeSet<_> =
        (1..39).map(|at| draw(hall(40, at, "#"), &params).into_raw()).collect();
    assert_eq!(pictures.len(), 38);
    let colors: std::collections::BTreeSet<_> = pictures.iter().flat_map(|pixels| pixels.chunks(4)).collect();
    assert_eq!(colors.len(), 2);
}
