//! Frames recorded from p5.quadrille 3.5.0-rc.4 on p5.js 2.4 in Chromium. Our own goldens prove
//! only that nothing changed; these show that the rules are met.

use std::path::Path;

use mazeink::{DisplayParams, End, Generator, Markers, Recipe, Style};

/// A browser and tiny-skia smooth edges differently. A missing wall, a square cap or a misplaced
/// crest is further off than these.
const CELL_CENTRE: u8 = 3;
const CELL_MEAN: u32 = 8;
const THIN_PIXEL: u8 = 56;
const CELL: u32 = 30;

#[test]
fn every_recorded_frame_is_matched() {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data");
    let cases: serde_json::Value = serde_json::from_str(include_str!("data/frames.json")).unwrap();
    assert_eq!(cases.as_array().unwrap().len(), 11);
    for case in cases.as_array().unwrap() {
        let (name, args) = (case["image"].as_str().unwrap(), case["args"].as_str().unwrap());
        let flag = |name: &str| args.split(' ').skip_while(|&word| word != name).nth(1);
        let number = |name: &str| flag(name).map(|text| text.parse::<f64>().unwrap());
        let (width, height) = flag("--cells").unwrap().split_once('x').unwrap();
        let recipe = Recipe::new(number("--seed").unwrap() as u64)
            .rng(Generator::P5)
            .cells(width.parse().unwrap(), height.parse().unwrap())
            .clear(number("--clear").unwrap_or(0.0) as usize)
            .goal(flag("--goal").unwrap().parse::<End>().unwrap());
        let params = DisplayParams::new(Style::Demo)
            .markers(Markers::None)
            .cell(CELL)
            .walls(flag("--walls").unwrap().parse().unwrap())
            .weight(number("--weight").unwrap_or(7.0))
            .gesture(flag("--gesture").unwrap_or("seek").parse().unwrap())
            .speed(24.0);
        let ours = crate::common::pixels(
            &mazeink::render(recipe.build().unwrap(), &params, number("--time")).unwrap(),
        );
        let theirs = image::open(data.join(name)).unwrap().into_rgba8();
        assert_eq!(ours.dimensions(), theirs.dimensions(), "{name}");

        let gap = |x, y| {
            (0..3).map(|channel| ours[(x, y)][channel].abs_diff(theirs[(x, y)][channel])).max().unwrap()
        };
        for (x, y, _) in ours.enumerate_pixels().filter(|(x, y, _)| x % CELL == 0 && y % CELL == 0) {
            let gaps = || (0..CELL * CELL).map(|index| gap(x + index % CELL, y + index / CELL));
            let place = format!("{name}, cell {},{}", y / CELL, x / CELL);
            assert!(gap(x + CELL / 2, y + CELL / 2) <= CELL_CENTRE, "{place}");
            assert!(gaps().map(u32::from).sum::<u32>() <= CELL_MEAN * CELL * CELL, "{place}");
            assert!(flag("--walls") == Some("fat") || gaps().all(|gap| gap <= THIN_PIXEL), "{place}");
        }
    }
}
