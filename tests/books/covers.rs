//! The cover.

use image::RgbaImage;

use super::printers::image;
use crate::common::pixels;
use mazeink::*;

/// A book of 6x9 in that ends on this page.
fn book(params: DisplayParams, last_page: usize) -> Book {
    let params = params.paper(Paper::inches(6.0, 9.0));
    Book::new(Recipe::new(1).size(5, 5), &params).title("Mazes").count(2).answers(0).first_page(last_page - 1)
}

fn cover(book: Book) -> Cover {
    book.build().unwrap().cover(Part::Whole).unwrap()
}

/// The different colours of a cover at 80 DPI, within a rectangle of inches.
fn colors(picture: &RgbaImage, [left, top, right, bottom]: [f64; 4]) -> Vec<[u8; 4]> {
    let within = |from: f64, to: f64| (from * 80.0).ceil() as u32..(to * 80.0) as u32;
    let places = within(top, bottom).flat_map(|y| within(left, right).map(move |x| (x, y)));
    let mut colors: Vec<_> = places.map(|(x, y)| picture.get_pixel(x, y).0).collect();
    colors.sort_unstable();
    colors.dedup();
    colors
}

fn preview() -> DisplayParams {
    DisplayParams::default().dpi(80.0)
}

#[test]
fn the_spine_follows_the_pages_the_stock_and_the_printer() {
    let at = |printer| book(DisplayParams::default(), 200).printer(printer);
    for (book, spine) in [
        (at(Printer::Kdp), 0.4504),
        (at(Printer::Kdp).stock(Stock::Cream), 0.5),
        (at(Printer::Kdp).stock(Stock::StandardColor), 0.4504),
        (book(DisplayParams::default().ink(Ink::Color), 200).printer(Printer::Kdp), 0.4694),
        (at(Printer::Lulu), 0.51045),
        // An odd number of pages is rounded up.
        (book(DisplayParams::default(), 199).stock(Stock::White), 0.4504),
    ] {
        let cover = cover(book);
        assert!((cover.spine() - spine).abs() < 1e-5, "{cover:?}");
        let size = (cover.still().width(), cover.still().height());
        assert_eq!(size, (((12.25 + spine) * 300.0).round() as u32, 2775));
    }
}

#[test]
fn a_cover_is_in_colour_to_its_edges_and_leaves_the_barcode_clear() {
    for &design in Design::ALL {
        let book = book(preview().ink(Ink::Black).pair(Pair::Cat), 40).design(design).author("A Press");
        let picture = pixels(&cover(book.blurb(&"Many words. ".repeat(40))).still());
        let (right, bottom) = (picture.width() - 1, picture.height() - 1);
        for (x, y) in [(0, 0), (right, 0), (0, bottom), (right, bottom)] {
            let [red, _, blue, _] = picture.get_pixel(x, y).0;
            assert!(red.abs_diff(blue) > 10, "{design} at {x},{y}");
        }
        assert_eq!(colors(&picture, [3.875, 7.675, 5.875, 8.875]), [[255; 4]], "{design}");
    }
}

#[test]
fn the_spine_has_text_only_where_it_is_allowed_and_away_from_the_folds() {
    let drawn = |pages| pixels(&cover(book(preview(), pages).stock(Stock::Cream)).still());
    assert_eq!(colors(&drawn(78), [6.125, 0.0, 6.32, 9.25]).len(), 1);
    let thick = drawn(120);
    assert!(colors(&thick, [6.1875, 0.0, 6.3625, 9.25]).len() > 1);
    assert_eq!(
        [[6.125, 0.0, 6.18, 9.25], [6.37, 0.0, 6.425, 9.25]].map(|strip| colors(&thick, strip).len()),
        [1, 1]
    );
    assert!(
        cover(book(preview(), 80).stock(Stock::White)).notes()[0].message().contains("the spine has no text")
    );
}

#[test]
fn ones_own_image_fills_the_front_and_is_judged_by_its_own_pixels() {
    let picture = pixels(&cover(book(preview(), 40).stock(Stock::Cream).cover_image(image(8))).still());
    assert_eq!(colors(&picture, [6.24, 0.0, 12.34, 9.25]), [[90, 90, 90, 255]]);
    assert!(!colors(&picture, [6.0, 0.0, 6.2, 9.25]).contains(&[90, 90, 90, 255]));

    let volume =
        book(DisplayParams::default(), 40).printer(Printer::Kdp).cover_image(image(925)).build().unwrap();
    let error = volume.cover(Part::Whole).unwrap_err();
    assert!(error.message().contains("the cover: an image has 100 DPI"), "{error}");
}

#[test]
fn a_cover_needs_a_title() {
    let error = book(preview(), 2).title("").build().unwrap().cover(Part::Whole).unwrap_err();
    assert_eq!(error.hint(), "give `title`");
}
