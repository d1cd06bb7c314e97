//! What printers ask of the finished pages.

use super::{section, words};
use mazeink::*;

fn letter() -> DisplayParams {
    DisplayParams::default().paper(Paper::LETTER)
}

fn printed(params: DisplayParams, printer: Printer) -> Book {
    Book::new(Recipe::new(1).size(4, 4), &params).printer(printer)
}

/// A grey square of so many pixels.
pub fn image(side: u32) -> Sprite {
    let mut png = std::io::Cursor::new(Vec::new());
    image::GrayImage::from_pixel(side, side, [90].into())
        .write_to(&mut png, image::ImageFormat::Png)
        .unwrap();
    Sprite::from_bytes(png.get_ref(), &Fonts::new()).unwrap()
}

#[test]
fn what_a_printer_would_reject_is_an_error() {
    let kdp = |params| printed(params, Printer::Kdp);
    let small = || letter().paper(Paper::inches(6.0, 9.0));
    let letters = Book::new(Recipe::new(1).size(30, 40).word("RABBIT"), &small()).count(1).first_page(25);
    for (book, reason) in [
        (kdp(letter()).count(16), "on white stock of this size it needs 24 to 590 pages, and has 20"),
        (kdp(letter()).count(600).answers(0), "it needs 24 to 590 pages, and has 600"),
        (kdp(small()).count(780).answers(0).stock(Stock::Cream), "it needs 24 to 776 pages, and has 780"),
        (kdp(letter()).stock(Stock::StandardColor), "it needs 72 to 600 pages, and has 26"),
        (kdp(letter().paper(Paper::A4)).stock(Stock::StandardColor), "no standard-color stock at this size"),
        (printed(small(), Printer::Lulu).count(8), "it needs 32 to 800 pages, and has 10"),
        (kdp(letter().paper(Paper::A3)), "its pages must be from 4x6 in to 8.5x11.69 in"),
        (printed(letter().dpi(150.0), Printer::Lulu), "it needs 300 DPI"),
        (kdp(letter().weight(Length::pt(0.4))), "page 1: maze 1: the walls are 0.48 pt wide"),
        (kdp(letter().grid_lines(Length::pt(0.2))), "page 1: a line is 0.24 pt wide, and should be 0.75"),
        (kdp(letter().accent(Color::rgba(0, 0, 0, 99))), "it holds transparency"),
        (kdp(letter().margin(Length::inches(0.3))).bleed(true), "margins of 0.375 in"),
        (printed(letter().margin(Length::inches(0.4)), Printer::Lulu), "margins of 0.5 in"),
        (kdp(letter()).gutter(Length::inches(0.3)), "a gutter of 0.375 in for 26 pages"),
        (kdp(letter()).title(&"long ".repeat(60)), "page 1: some text is "),
        (letters.printer(Printer::Kdp), "page 25: some text is "),
        (kdp(letter()).front(FrontPage::new().image(image(32))), "page 1: an image has 5 DPI"),
        (kdp(letter().ink(Ink::Color)).stock(Stock::Cream), "cream stock is printed in black"),
        (printed(letter(), Printer::Home).bleed(true), "it cannot print to the edge"),
    ] {
        let error = book.build().unwrap_err();
        assert!(error.message().contains(reason), "{reason}: {error}");
    }
    let volume = kdp(letter()).build().unwrap();
    assert!(volume.notes().is_empty());
    assert!(volume.to_pdf(Part::Puzzles).is_err() && volume.cover(Part::Puzzles).is_err());
}

#[test]
fn a_trim_that_lulu_is_not_known_to_print_is_a_warning() {
    let notes = |paper| {
        printed(letter().paper(paper), Printer::Lulu)
            .count(1)
            .first_page(31)
            .build()
            .unwrap()
            .notes()
            .to_vec()
    };
    assert_eq!(notes(Paper::A5), []);
    assert_eq!(
        notes(Paper::inches(5.0, 7.0))[0].message(),
        "Lulu is not known to print pages of 5.00x7.00 in"
    );
}

#[test]
fn bleed_is_on_all_sides_for_lulu_and_follows_what_reaches_the_edge_for_kdp() {
    let size = |book: Book| {
        let page = book.count(1).first_page(31).build().unwrap().page(0).unwrap();
        (page.width(), page.height())
    };
    let small = || letter().paper(Paper::inches(6.0, 9.0));
    assert_eq!(size(printed(small(), Printer::Lulu)), (1875, 2775));
    assert_eq!(size(printed(small(), Printer::Kdp)), (1800, 2700));
    assert_eq!(size(printed(small().background(Color::rgb(255, 233, 176)), Printer::Kdp)), (1838, 2775));
    assert_eq!(size(printed(small(), Printer::Kdp).frame(Sprite::cheese())), (1838, 2775));
}

#[test]
fn a_bound_book_is_even_and_its_parts_open_on_the_right() {
    let book =
        printed(letter(), Printer::Kdp).first_page(21).section(section("One", 2)).section(section("Two", 2));
    let volume = book.back(FrontPage::new().text("The end")).build().unwrap();
    assert_eq!(words(&volume, 0).join("|"), "Contents|21|I|One|23|II|Two|27|Answers|31");
    assert_eq!([Part::Whole, Part::Puzzles, Part::Answers].map(|part| volume.page_count(part)), [14, 12, 2]);
    assert_eq!(words(&volume, 12), ["The end", "33"]);
    assert!([1, 5, 9, 11, 13].into_iter().all(|index| words(&volume, index).is_empty()));
}

#[test]
fn every_design_keeps_the_rules_in_large_print_on_any_trim() {
    for &design in Design::ALL {
        for (printer, width, height) in [(Printer::Kdp, 6.0, 9.0), (Printer::Lulu, 11.0, 8.5)] {
            let params = letter().paper(Paper::inches(width, height)).pair(Pair::Bee);
            let puzzles =
                Section::new(Recipe::new(1), &params).name("First").count(2).levels(1, 2).caption("Go");
            let book =
                printed(params, printer).design(design).large_print(true).first_page(101).section(puzzles);
            let volume = book.title("Big Mazes").author("A Press").copyright("Ours").build().unwrap();
            assert_eq!(volume.notes(), [], "{design} at {printer}");
            volume.cover(Part::Whole).unwrap();
        }
    }
    let fine = Book::new(Recipe::new(1).size(24, 30).word("FINE"), &letter()).count(1).large_print(true);
    assert!(fine.build().unwrap().notes()[0].message().ends_with("should be 16 at least"));
}
