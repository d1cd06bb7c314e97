//! A JPEG is read wherever a PNG is.

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, Rgb, RgbImage};
use mazeink::{DisplayParams, ErrorKind, Fonts, Grid, Mask, Recipe, Sprite, StillFormat, Style, Value};

use crate::common::draw;

/// Red above and blue below once it is upright. It is stored on its side, as a phone stores it.
fn from_a_phone() -> Vec<u8> {
    let stored = RgbImage::from_fn(64, 32, |x, _| Rgb(if x < 32 { [220, 0, 0] } else { [0, 0, 220] }));
    let turn_clockwise = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0 taken at home";
    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut jpeg, 95);
    encoder.set_exif_metadata(turn_clockwise.to_vec()).unwrap();
    encoder.encode_image(&stored).unwrap();
    jpeg
}

fn board_with(jpeg: &[u8]) -> Grid<Value> {
    let sprite = Sprite::from_bytes(jpeg, &Fonts::new()).unwrap();
    Grid::from_fn(1, 1, |_| Some(Value::from(sprite.clone()))).unwrap()
}

fn assert_upright(image: &image::RgbaImage) {
    let at = |share: u32| image.get_pixel(image.width() / 2, image.height() * share / 4).0;
    assert!(at(1)[0] > 200 && at(1)[2] < 30 && at(3)[0] < 30 && at(3)[2] > 200, "{:?}", [at(1), at(3)]);
}

#[test]
fn a_jpeg_sprite_stands_upright_in_png_svg_and_pdf() {
    let (board, params) = (board_with(&from_a_phone()), DisplayParams::new(Style::Thumbnail).cell(80));
    assert_upright(&draw(&board, &params));

    let still = mazeink::render(&board, &params, None).unwrap();
    let svg = still.encode(StillFormat::Svg).unwrap();
    assert_upright(&draw(board_with(&svg), &params));
    let svg = String::from_utf8(svg).unwrap();
    // The header of an Exif block as base 64 spells it, at each of its three alignments.
    let has_exif = ["RXhpZgAA", "V4aWYAAE", "FeGlmAAB"].iter().any(|header| svg.contains(header));
    assert!(svg.contains("data:image/jpeg;base64") && !has_exif);
    let pdf = still.encode(StillFormat::Pdf).unwrap();
    assert!(String::from_utf8_lossy(&pdf).replace(' ', "").contains("/Subtype/Image"));
}

#[test]
fn a_jpeg_mask_gives_the_rooms_that_its_png_gives() {
    let is_inside = |x: u32, y: u32| (20..100).contains(&x) && (20..100).contains(&y) && (x < 60 || y >= 60);
    let letter = RgbImage::from_fn(120, 120, |x, y| Rgb([if is_inside(x, y) { 0 } else { 255 }; 3]));
    let [png, jpeg] = [image::ImageFormat::Png, image::ImageFormat::Jpeg].map(|format| {
        let mut bytes = std::io::Cursor::new(Vec::new());
        letter.write_to(&mut bytes, format).unwrap();
        let mask = Mask::from_sprite(&Sprite::from_bytes(bytes.get_ref(), &Fonts::new()).unwrap()).unwrap();
        Recipe::new(1).size(12, 12).mask(mask).build().unwrap().rooms().unwrap().clone()
    });
    assert_eq!((png.iter().count(), &png), (48, &jpeg));
}

#[test]
fn a_jpeg_that_is_cut_short_is_an_error() {
    let error = Sprite::from_bytes(&from_a_phone()[..100], &Fonts::new()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Parse);
}
