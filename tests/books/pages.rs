//! How full the pages are, and what else is on them.

use super::{book, section, words};
use crate::common::{ink_box, pixels};
use mazeink::*;

const RED: Color = Color::rgb(255, 0, 0);

/// The shares of a page's width and height that its mazes and their pictures span, without its text.
fn span(book: Book) -> (f64, f64) {
    let page = pixels(&book.answers(0).build().unwrap().page(0).unwrap());
    let mut red = page.clone();
    // The page's number has the walls' colour too.
    for (_, y, pixel) in red.enumerate_pixels_mut() {
        if pixel[0] < 200 || pixel[1] > 128 || y + 72 > page.height() {
            *pixel = [255; 4].into();
        }
    }
    let [left, top, right, bottom] = ink_box(&red);
    (f64::from(right - left) / f64::from(page.width()), f64::from(bottom - top) / f64::from(page.height()))
}

#[test]
fn a_maze_with_only_a_level_fills_its_page() {
    for (width, height) in [(8.5, 11.0), (11.0, 8.5), (6.0, 9.0)] {
        for (tiling, level, per_page) in
            [(Tiling::Square, 1, 1), (Tiling::Square, 3, 2), (Tiling::Hex, 4, 1), (Tiling::Triangle, 3, 4)]
        {
            let page = DisplayParams::default().paper(Paper::inches(width, height)).dpi(100.0);
            let mazes = page.clone().wall_color(RED).markers(Markers::Outside).agent(RED).prize(RED);
            let puzzles = Section::new(Recipe::new(1).tiling(tiling).level(level), &mazes)
                .count(per_page)
                .per_page(per_page);
            let (across, down) = span(
                Book::new(Recipe::new(1), &page)
                    .design(Design::Classic)
                    .printer(Printer::Home)
                    .section(puzzles),
            );
            // The margins take an inch each way, and the head and the foot another.
            let (box_across, box_down) = (1.0 - 1.0 / width, 1.0 - 2.0 / height);
            assert!(
                across > 0.8 * box_across && down > 0.8 * box_down,
                "{width}x{height} {tiling} {per_page}: {across} {down}"
            );
        }
    }
}

#[test]
fn a_wide_page_gets_a_wide_maze_that_runs_from_left_to_right() {
    let params = DisplayParams::default().paper(Paper::inches(11.0, 8.5)).pair(Pair::Bee);
    let volume = Book::new(Recipe::new(1).level(4), &params).count(3).build().unwrap();
    for Puzzle { maze, ends, .. } in volume.puzzles() {
        assert_eq!(*ends, Some((End::Left, End::Right)));
        assert_eq!((maze.start().col, maze.goal().col), (0, maze.width() - 1));
        assert_eq!(maze.stats().unwrap().level, 4);
    }
}

#[test]
fn a_preview_another_printer_or_another_design_has_the_same_mazes() {
    let mazes = |dpi: f64, change: fn(Book) -> Book| {
        let params = DisplayParams::default().paper(Paper::LETTER).dpi(dpi);
        let volume = change(Book::new(Recipe::new(1), &params).count(4).levels(1, 4)).build().unwrap();
        volume
            .puzzles()
            .iter()
            .map(|puzzle| (puzzle.maze.grid().cloned(), puzzle.maze.start()))
            .collect::<Vec<_>>()
    };
    let preview = mazes(30.0, |book| book.printer(Printer::Home));
    assert_eq!(preview, mazes(300.0, |book| book.printer(Printer::Lulu).first_page(501)));
    assert_eq!(preview, mazes(72.0, |book| book.design(Design::Playful).title("T").author("A")));
}

#[test]
fn two_answers_fill_the_height_of_their_page() {
    let params = DisplayParams::default().dpi(40.0);
    let volume = Book::new(Recipe::new(1).size(6, 6), &params).count(2).worksheet(true).build().unwrap();
    let page = pixels(&volume.page(2).unwrap());
    let [_, top, _, bottom] = ink_box(&page);
    assert!(bottom - top > page.height() * 8 / 10, "{top} to {bottom}");
}

#[test]
fn a_lone_last_puzzle_has_the_whole_page_in_every_design() {
    for &design in Design::ALL {
        let book = Book::new(Recipe::new(1).size(6, 8), &DisplayParams::default().dpi(40.0)).design(design);
        let last = pixels(&book.count(3).per_page(2).build().unwrap().page(1).unwrap());
        // Only the maze comes between the borders, three quarters of the way down.
        let (y, width) = (last.height() * 3 / 4, last.width());
        assert!((width / 10..width * 9 / 10).any(|x| last[(x, y)].0 != [255; 4]), "{design}");
    }
}

#[test]
fn an_author_adds_a_title_page_and_changes_no_other() {
    let page = |book: Book, index| words(&book.count(2).title("T").build().unwrap(), index);
    assert_eq!(page(book(1).author("A"), 0), ["T", "A"]);
    assert_eq!(page(book(1).author("A"), 1), ["T", "2", "Maze 1"]);
    assert_eq!(page(book(1), 0), ["T", "1", "Maze 1"]);
}

#[test]
fn a_section_with_no_name_has_no_opening_and_no_entry() {
    let week = book(1).section(section("", 1)).section(section("", 1));
    assert_eq!(week.clone().build().unwrap().page_count(Part::Whole), 3);
    assert_eq!(
        words(&week.section(section("Named", 1)).build().unwrap(), 0).join("|"),
        "Contents|1|I|Named|4|Answers|6"
    );
}

#[test]
fn single_sided_puzzles_are_on_the_right_with_blank_backs() {
    let volume = book(1).single_sided(true).section(section("One", 2)).build().unwrap();
    assert_eq!(volume.puzzles().iter().map(|puzzle| puzzle.page).collect::<Vec<_>>(), [3, 5]);
    assert!(words(&volume, 3).is_empty() && words(&volume, 5).is_empty());
}

#[test]
fn a_frame_lies_behind_the_puzzles_and_not_behind_the_key() {
    let svg = br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path fill="red" d="M0 0h1v1H0z"/></svg>"#;
    let framed = Book::new(Recipe::new(1).size(4, 4), &DisplayParams::default().dpi(20.0)).count(1);
    let volume = framed.frame(Sprite::from_bytes(svg, &Fonts::new()).unwrap()).build().unwrap();
    let [puzzle, key] = [0, 1].map(|index| pixels(&volume.page(index).unwrap()));
    assert_eq!([&puzzle, &key].map(|page| page.get_pixel(1, 1).0), [RED.to_rgba(), [255; 4]]);
    assert!(puzzle.pixels().any(|pixel| pixel[0] < 60));
}

#[test]
fn a_dark_background_keeps_its_contrast_in_every_design() {
    let params = DisplayParams::default().dpi(50.0).background("#123".parse::<Color>().unwrap());
    for &design in Design::ALL {
        let puzzles = Section::new(Recipe::new(1).size(4, 4), &params).name("One").count(1);
        let volume =
            Book::new(Recipe::new(1), &params).design(design).title("T").section(puzzles).build().unwrap();
        for index in 0..volume.page_count(Part::Whole) {
            let page = pixels(&volume.page(index).unwrap());
            let luma = |pixel: &image::Rgba<u8>| {
                (3 * u32::from(pixel[0]) + 6 * u32::from(pixel[1]) + u32::from(pixel[2])) / 10
            };
            let (darkest, lightest) =
                (page.pixels().map(luma).min().unwrap(), page.pixels().map(luma).max().unwrap());
            assert!(darkest >= 28 && lightest > 125, "{design} page {index}: {darkest} to {lightest}");
        }
    }
}

#[test]
fn text_as_the_agent_is_no_art_for_the_title_page() {
    let params = DisplayParams::default().agent("GO").prize("END");
    let volume = Book::new(Recipe::new(1).size(4, 4), &params)
        .count(1)
        .design(Design::Playful)
        .title("T")
        .build()
        .unwrap();
    assert_eq!(words(&volume, 0), ["T"]);
}

#[test]
fn a_kind_of_trouble_is_told_once() {
    let params = DisplayParams::default().paper(Paper::mm(105.0, 148.0)).dpi(150.0);
    let volume =
        Book::new(Recipe::new(1), &params).count(3).sizes((45, 45), (60, 60)).answers(0).build().unwrap();
    assert_eq!(volume.notes().iter().filter(|note| note.message().contains("a pencil needs")).count(), 1);
}

#[test]
fn animals_have_faces_that_a_stored_maze_keeps() {
    for shape in
        [Shape::Bear, Shape::Cat, Shape::Duck, Shape::Fish, Shape::Ghost, Shape::Rabbit, Shape::Whale]
    {
        let maze = Recipe::new(1).mask(Mask::from_shape(shape)).level(3).build().unwrap();
        let stored = Writer::new(MazeFormat::Rooms).encode(&maze).unwrap();
        assert!(String::from_utf8_lossy(&stored.bytes).contains("\"face\""), "{shape}");
        let again = Reader::new().read(&stored.bytes[..]).unwrap();
        assert!(again.rooms() == maze.rooms() && maze.stats().unwrap().perfect, "{shape}");
    }
}

#[test]
fn no_door_is_at_the_tip_of_a_star() {
    for seed in 0..6 {
        let maze = Recipe::new(seed)
            .mask(Mask::from_shape(Shape::Star))
            .size(14, 14)
            .start(End::Top)
            .build()
            .unwrap();
        let highest = maze.rooms().unwrap().iter().next().unwrap().row;
        assert!(maze.start().row > highest, "seed {seed} starts at {}", maze.start());
    }
}
