//! Reading mazes from images.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use mazeink::{ErrorKind, Grid, Maze, MazeFormat, Reader, Recipe, Writer};

const BLACK: [u8; 4] = [0, 0, 0, 255];
const WHITE: [u8; 4] = [255; 4];

fn board() -> Grid {
    Recipe::new(3).size(5, 4).build().unwrap().grid().unwrap().clone()
}

fn picture(scale: u32, wall: [u8; 4], floor: [u8; 4]) -> DynamicImage {
    let board = board();
    let is_wall = |x: u32, y: u32| board.is_wall(((y / scale) as usize, (x / scale) as usize));
    RgbaImage::from_fn(9 * scale, 7 * scale, |x, y| Rgba(if is_wall(x, y) { wall } else { floor })).into()
}

fn save(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn read(bytes: &[u8]) -> Maze {
    Reader::new().parse(bytes).unwrap()
}

#[test]
fn dark_is_wall_in_every_colour_type() {
    let image = picture(1, [20, 10, 60, 255], [250, 240, 200, 255]);
    let files = [
        save(image.to_luma8(), ImageFormat::Png),
        save(image.to_luma16(), ImageFormat::Png),
        save(image.to_luma_alpha8(), ImageFormat::Png),
        save(image.to_rgb8(), ImageFormat::Png),
        save(image.to_rgba16(), ImageFormat::Png),
        save(image.to_rgba8(), ImageFormat::Gif),
        save(image.to_rgb8(), ImageFormat::Bmp),
    ];
    for maze in files.map(|bytes| read(&bytes)) {
        assert_eq!((maze.grid(), maze.notes()), (Some(&board()), &[][..]));
    }
}

#[test]
fn a_palette_and_its_transparency_are_followed() {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 4, 1);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::Two);
    encoder.set_palette(&[0, 0, 0, 255, 255, 255, 0, 0, 0][..]);
    encoder.set_trns(&[0][..]);
    encoder.write_header().unwrap().write_image_data(&[0b00_01_10_10]).unwrap();
    assert_eq!(read(&bytes).grid().unwrap().to_string(), "..##\n");
}

#[test]
fn transparent_is_floor_even_when_inverted() {
    for (wall, invert) in [(BLACK, false), (WHITE, true)] {
        let bytes = save(picture(1, wall, [0; 4]), ImageFormat::Png);
        assert_eq!(Reader::new().invert(invert).parse(&bytes).unwrap().grid(), Some(&board()));
    }
}

#[test]
fn middle_tones_get_a_warning() {
    let maze = read(&save(picture(1, [100, 100, 100, 255], WHITE), ImageFormat::Png));
    assert!(maze.grid() == Some(&board()) && maze.notes()[0].is_warning());
}

#[test]
fn an_exact_enlargement_is_reduced_to_cells() {
    let bytes = save(picture(6, BLACK, WHITE), ImageFormat::Png);
    let maze = read(&bytes);
    assert_eq!(maze.grid(), Some(&board()));
    assert_eq!(maze.notes()[0].message(), "the image was read at 6 pixels a cell, as 9x7 cells");
    assert_eq!(Reader::new().cells(18, 14).parse(&bytes).unwrap().width(), 18);

    let mut blemished = picture(6, BLACK, WHITE).to_rgba8();
    blemished.put_pixel(1, 1, Rgba(BLACK));
    assert_eq!(read(&save(blemished, ImageFormat::Png)).width(), 54);
}

#[test]
fn an_image_of_ours_is_never_reduced() {
    let wide = Reader::new().cells(18, 14).parse(&save(picture(2, BLACK, WHITE), ImageFormat::Png)).unwrap();
    assert_eq!(read(&Writer::new(MazeFormat::Image).encode(&wide).unwrap().bytes).grid(), wide.grid());
}

#[test]
fn huge_dimensions_are_refused_from_the_header() {
    let mut png = Vec::new();
    drop(png::Encoder::new(&mut png, 100_000, 100_000).write_header().unwrap());
    let mut gif = save(picture(1, BLACK, WHITE), ImageFormat::Gif);
    gif[6..10].fill(0xFF);
    for bytes in [png, gif] {
        assert_eq!(Reader::new().parse(&bytes).unwrap_err().kind(), ErrorKind::TooLarge);
    }
}

#[test]
fn a_cut_image_is_an_error() {
    for format in [ImageFormat::Png, ImageFormat::Gif, ImageFormat::Bmp] {
        let bytes = save(picture(5, BLACK, WHITE), format);
        assert_eq!(Reader::new().parse(&bytes[..bytes.len() / 2]).unwrap_err().kind(), ErrorKind::Parse);
    }
}
