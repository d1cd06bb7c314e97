//! Books. `.ci/readers` checks their pages through other people's PDF readers.
#![cfg(feature = "pdf")]

use std::collections::HashSet;

use mazeink::*;

fn book(seed: u64) -> Book {
    Book::new(Recipe::new(seed).size(6, 6), &DisplayParams::default())
}

fn boards(volume: &Volume) -> HashSet<String> {
    volume.puzzles().iter().map(|puzzle| puzzle.maze.grid().unwrap().to_string()).collect()
}

#[test]
fn pages_follow_the_counts() {
    let pages = |book: Book| {
        [Part::Puzzles, Part::Answers, Part::Whole].map(|part| book.build().unwrap().page_count(part))
    };
    assert_eq!(pages(book(1).count(10)), [10, 3, 13]);
    assert_eq!(pages(book(1).count(10).per_page(4).answers(9)), [3, 2, 5]);
    assert_eq!(pages(book(1).count(1)), [1, 1, 2]);
    assert_eq!(pages(book(1).count(2).answers(0)), [2, 0, 2]);
}

#[test]
fn the_same_book_has_the_same_bytes() {
    let pdf =
        || book(1).count(3).title("Лабиринты").bleed(true).build().unwrap().to_pdf(Part::Whole).unwrap();
    assert!(pdf().starts_with(b"%PDF") && pdf() == pdf());
}

#[test]
fn no_puzzle_repeats_within_a_book_or_in_the_next_seeds() {
    let [first, second] = [1, 2].map(|seed| boards(&book(seed).count(100).answers(0).build().unwrap()));
    assert_eq!(first.union(&second).count(), 200);
    let tiny = Book::new(Recipe::new(1).size(2, 2).algorithm(Algorithm::Wilson), &DisplayParams::default());
    assert_eq!(boards(&tiny.clone().count(4).build().unwrap()).len(), 4);
    let error = tiny.count(5).build().unwrap_err();
    assert_eq!(error.message(), "the size has too few different mazes: after 4, only repeats came");
}

#[test]
fn a_books_seed_keeps_its_puzzles() {
    let seeds: Vec<u64> =
        book(42).count(2).build().unwrap().puzzles().iter().map(|puzzle| puzzle.seed).collect();
    assert_eq!(seeds, [2805374201298368, 4187800986075332]);
}

#[test]
fn ramps_run_from_the_first_puzzle_to_the_last_and_each_can_be_made_alone() {
    let ramped = book(1).count(6).sizes((5, 20), (15, 10)).difficulties(Difficulty::Easy, Difficulty::Hard);
    let volume = ramped.first_number(11).build().unwrap();
    let mut listed = Vec::new();
    for Puzzle { number, seed, size, difficulty, maze, .. } in volume.puzzles() {
        let ((width, height), difficulty) = (size.unwrap(), difficulty.unwrap());
        assert_eq!(
            Recipe::new(*seed).size(width, height).difficulty(difficulty).build().unwrap().grid(),
            maze.grid()
        );
        listed.push(format!("{number} {width}x{height} {difficulty}"));
    }
    let wanted = [
        "11 5x20 easy",
        "12 7x18 easy",
        "13 9x16 medium",
        "14 11x14 medium",
        "15 13x12 hard",
        "16 15x10 hard",
    ];
    assert_eq!(listed, wanted);
}

#[test]
fn the_gutter_that_printers_ask_for_follows_the_last_page() {
    let said = |first_page| {
        let volume = book(1).count(4).first_page(first_page).gutter(Length::inches(0.4)).build().unwrap();
        volume.notes().iter().map(|note| note.message().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(said(146), [""; 0]);
    assert_eq!(said(147), ["printers ask for a gutter of 0.5 in for 151 pages"]);
}

#[test]
fn a_puzzle_page_keeps_its_solution_to_itself() {
    let pdf = |solution| {
        let book = Book::new(Recipe::new(1), &DisplayParams::default().solution(solution));
        book.count(1).build().unwrap().to_pdf(Part::Puzzles).unwrap()
    };
    assert!(pdf(true) == pdf(false));
}

#[test]
fn a_heavy_weight_is_measured_against_the_page() {
    let params = DisplayParams::default().paper(Paper::A3).dpi(1200.0).weight(Length::pt(2.0));
    assert!(Book::new(Recipe::new(1).size(100, 100), &params).count(1).build().is_ok());
}

#[test]
fn every_shape_can_be_bound() {
    for &tiling in Tiling::ALL {
        let volume =
            Book::new(Recipe::new(1).size(5, 5).tiling(tiling), &DisplayParams::default()).count(2).build();
        assert!(volume.unwrap().to_pdf(Part::Whole).unwrap().starts_with(b"%PDF"), "{tiling}");
    }
}

#[test]
fn counts_and_lengths_out_of_range_are_errors() {
    let with = |params: DisplayParams| Book::new(Recipe::new(1), &params);
    for book in [
        book(1).count(0),
        book(1).count(usize::MAX),
        book(1).per_page(0),
        book(1).answers(usize::MAX),
        book(1).first_page(0),
        book(1).first_number(usize::MAX),
        book(1).gutter(f64::NAN),
        book(1).gutter(Length::inches(9.0)),
        book(1).sizes((0, 0), (5, 5)),
        book(1).sizes((5, 5), (usize::MAX, 5)),
        book(1).count(10_000).sizes((200, 200), (200, 200)),
        with(DisplayParams::default().cell(10)),
        with(DisplayParams::default().paper(Paper::mm(5.0, 5.0))),
    ] {
        assert!(book.build().is_err(), "{book:?}");
    }
}
