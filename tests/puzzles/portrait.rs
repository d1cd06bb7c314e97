//! Walls that show a photograph.

use std::io::Cursor;
use std::sync::LazyLock;

use image::imageops::{self, FilterType};
use image::{GrayImage, ImageFormat, Luma, RgbaImage};
use mazeink::{
    DisplayParams, ErrorKind, Fonts, Grid, LineSkin, Markers, Maze, Paper, Photo, Recipe, Sprite,
    StillFormat, Style, Tiling, Value,
};

use super::numbers_in_hint;
use crate::common::{draw, ink_box};
use crate::shapes::pixels::fault;

const FACE: &[u8] = include_bytes!("../../examples/portrait.svg");

fn portrait(seed: u64) -> Recipe {
    static PHOTO: LazyLock<Photo> = LazyLock::new(|| Photo::from_bytes(FACE, &Fonts::new()).unwrap());
    Recipe::new(seed).photo(PHOTO.clone())
}

fn photo(image: &GrayImage, format: ImageFormat) -> Photo {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    Photo::from_bytes(bytes.get_ref(), &Fonts::new()).unwrap()
}

fn bare(style: Style) -> DisplayParams {
    DisplayParams::new(style).markers(Markers::None)
}

/// An SVG as resvg draws it, as large as fits a square.
fn rasterized(svg: &[u8], side: u32) -> RgbaImage {
    let sprite = Sprite::from_bytes(svg, &Fonts::new()).unwrap();
    let board = Grid::from_fn(1, 1, |_| Some(Value::from(sprite.clone()))).unwrap();
    draw(board, &DisplayParams::new(Style::Thumbnail).cell(side).zoom(1.0))
}

/// The brightness of each room, blurred by two rooms.
fn blurred(image: &RgbaImage, maze: &Maze) -> Vec<f64> {
    let [left, top, right, bottom] = ink_box(image);
    let grey =
        GrayImage::from_fn(right - left, bottom - top, |x, y| Luma([image.get_pixel(left + x, top + y)[1]]));
    let [cols, rows] = [maze.width(), maze.height()].map(|cells| cells.div_ceil(2) as u32);
    imageops::blur(&imageops::resize(&grey, cols, rows, FilterType::Triangle), 2.0)
        .iter()
        .map(|&level| level.into())
        .collect()
}

fn correlation(a: &[f64], b: &[f64]) -> f64 {
    let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
    let covariance = |a: &[f64], b: &[f64]| {
        mean(&a.iter().zip(b).map(|(a, b)| a * b).collect::<Vec<_>>()) - mean(a) * mean(b)
    };
    covariance(a, b) / (covariance(a, a) * covariance(b, b)).sqrt()
}

#[test]
fn blurred_by_two_rooms_the_maze_is_the_photograph() {
    let maze = portrait(1).build().unwrap();
    let proportions = maze.width() as f64 / maze.height() as f64;
    assert!((proportions - 300.0 / 380.0).abs() < 0.02 && maze.stats().unwrap().perfect);
    let face = blurred(&rasterized(FACE, 400), &maze);
    let svg = mazeink::render(&maze, &bare(Style::Print), None).unwrap().encode(StillFormat::Svg).unwrap();
    for (name, image) in [
        ("A4", draw(&maze, &bare(Style::Print).paper(Paper::A4).dpi(100.0))),
        ("a dark screen", draw(&maze, &bare(Style::Dark).cell(6))),
        ("SVG", rasterized(&svg, 900)),
    ] {
        let correlation = correlation(&blurred(&image, &maze), &face);
        println!("{name}: {correlation:.3}");
        assert!(correlation >= 0.95, "{name}: {correlation}");
    }
}

#[test]
fn on_paper_every_wall_prints_and_a_pencil_fits_every_corridor() {
    // Black beside white, on rooms small enough that both limits bind.
    let halves = GrayImage::from_fn(90, 90, |x, _| Luma([if x < 45 { 0 } else { 255 }]));
    let maze = Recipe::new(1).size(12, 12).photo(photo(&halves, ImageFormat::Png)).build().unwrap();
    let image = draw(&maze, &bare(Style::Print).cell(19).dpi(300.0));
    let pixels = |mm: f64| mm / 25.4 * 300.0;
    // The pixels along each edge are partly inked, and count as ink.
    assert_eq!(fault(&image, pixels(2.0) - 2.0, Some(0)), None);

    let [left, top, right, _] = ink_box(&image);
    let mut widths = Vec::new();
    for y in (0..12).map(|row| top + 20 + 38 * row) {
        let ink: Vec<f64> =
            (left..right).map(|x| 1.0 - f64::from(image.get_pixel(x, y)[0]) / 255.0).collect();
        widths.extend(
            ink.split(|&ink| ink == 0.0).filter(|run| !run.is_empty()).map(|run| run.iter().sum::<f64>()),
        );
    }
    let (thinnest, widest) =
        (widths.iter().copied().fold(99.0, f64::min), widths.iter().copied().fold(0.0, f64::max));
    // Edges are sampled in quarters of a pixel.
    assert!(thinnest + 0.25 >= 0.75 / 72.0 * 300.0, "{thinnest}");
    assert!((38.0 - widest - pixels(2.0)).abs() <= 0.25, "{widest}");
}

#[test]
fn a_portrait_is_perfect_by_its_pixels_on_a_screen() {
    let maze = portrait(2).size(20, 25).build().unwrap();
    assert_eq!(fault(&draw(&maze, &bare(Style::Print).cell(10)), 4.0, Some(0)), None);
}

#[test]
fn too_many_rooms_for_the_paper_name_a_size_that_fits() {
    let on_paper = |recipe: Recipe| {
        mazeink::render(recipe.build().unwrap(), &DisplayParams::default().paper(Paper::A4), None)
    };
    let size = numbers_in_hint(&on_paper(portrait(1).size(120, 150)).err().unwrap());
    let still = on_paper(portrait(1).size(size[0], size[1])).unwrap();
    assert!(size[0] > 50 && still.notes().is_empty(), "{size:?}");
    assert!(still.encode(StillFormat::Pdf).unwrap().starts_with(b"%PDF"));
}

#[test]
fn passages_run_along_the_edges_of_the_picture() {
    let stripes = GrayImage::from_fn(120, 120, |x, _| Luma([if x / 12 % 2 == 0 { 20 } else { 240 }]));
    let maze = Recipe::new(1).size(30, 30).photo(photo(&stripes, ImageFormat::Jpeg)).build().unwrap();
    let upright = maze.passages().filter(|(a, b)| a.col == b.col).count();
    assert!(upright * 3 > maze.passages().count() * 2, "{upright}");
}

#[test]
fn a_blank_photograph_and_choices_that_would_spoil_it_are_errors() {
    let blank = GrayImage::from_fn(64, 64, |x, y| Luma([200 + (x + y) as u8 % 4]));
    let error = Recipe::new(1).size(9, 9).photo(photo(&blank, ImageFormat::Png)).build().unwrap_err();
    assert_eq!(error.message(), "the photo is blank: at 9x9 rooms it is all one tone");
    assert_eq!(Photo::from_bytes(b"not a picture", &Fonts::new()).unwrap_err().kind(), ErrorKind::Parse);
    let recipe = portrait(1).size(9, 9);
    assert_eq!(recipe.clone().tiling(Tiling::Hex).build().unwrap_err().kind(), ErrorKind::Unsupported);
    assert_eq!(recipe.clone().word("HI").build().unwrap_err().kind(), ErrorKind::Unsupported);
    let curved = mazeink::render(recipe.build().unwrap(), &bare(Style::Print).skin(LineSkin::Curved), None);
    assert_eq!(curved.err().unwrap().kind(), ErrorKind::Unsupported);
}

#[test]
fn the_carving_of_a_portrait_ends_on_its_still() {
    let (recipe, params) = (portrait(1).size(6, 8), bare(Style::Print).cell(6));
    let carved = recipe.clone().carve(true).build().unwrap();
    let at = |seconds| crate::common::pixels(&mazeink::render(&carved, &params, Some(seconds)).unwrap());
    let ink = |image: &RgbaImage| image.pixels().filter(|pixel| pixel.0 == [0, 0, 0, 255]).count();
    assert!(ink(&at(0.0)) * 10 > ink(&draw(&carved, &params)) * 13);
    assert_eq!(draw(&carved, &params), draw(recipe.build().unwrap(), &params));
}
