//! Pictures of mazes with thin walls.

use std::io::Cursor;

use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageFormat};
use mazeink::{Border, Color, DisplayParams, ErrorKind, Reader, Recipe, Rng, Style, Tiling, Walls};

use super::samples::{noted, walled};
use crate::common::draw;

fn save(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.into().to_rgb8().write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[test]
fn our_own_pictures_are_read_back() {
    let mut rng = Rng::new(1);
    for seed in 0..30 {
        let maze = Recipe::new(seed)
            .size(3 + rng.pick(7), 3 + rng.pick(7))
            .braid([0.0, 0.5][rng.pick(2)])
            .build()
            .unwrap();
        let print = DisplayParams::new(Style::Print).cell(5 + rng.pick(9) as u32);
        let params = match seed % 6 {
            0 => print.solution(true),
            1 => print.walls(Walls::Fat),
            2 => DisplayParams::new(Style::Dark).cell(14),
            3 => print.wall_color(Color::rgb(20, 40, 200)),
            _ => print,
        };
        let mut image = draw(&maze, &params);
        if seed % 6 == 4 {
            image = imageops::resize(
                &image,
                image.width() * 13 / 10,
                image.height() * 13 / 10,
                FilterType::Triangle,
            );
        }
        let format = if seed % 6 == 5 { ImageFormat::Jpeg } else { ImageFormat::Png };
        let read =
            Reader::new().parse(&save(image, format)).unwrap_or_else(|error| panic!("{seed}: {error}"));
        assert_eq!(read.grid(), Some(&walled(&maze, Border::Open)), "{seed}");
        assert!(noted(&read, "rooms") && read.path().len() == maze.path().len() + 2, "{seed}");
    }
}

#[test]
fn a_picture_that_no_lattice_fits_is_refused() {
    let params = DisplayParams::new(Style::Print).cell(10);
    let recipe = || Recipe::new(1).size(6, 6);
    for recipe in [
        recipe().tiling(Tiling::Hex),
        recipe().tiling(Tiling::Triangle),
        recipe().tiling(Tiling::Polar),
        recipe().weave(1.0),
    ] {
        let image = draw(recipe.build().unwrap(), &params);
        for format in [ImageFormat::Png, ImageFormat::Jpeg] {
            let error = Reader::new().parse(&save(image.clone(), format)).unwrap_err();
            assert!(
                error.kind() == ErrorKind::Parse && error.message().contains("no square lattice"),
                "{error}"
            );
        }
    }
}
