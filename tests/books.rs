//! Books. `.ci/readers` checks their pages through other people's PDF readers.

mod covers;
mod pages;
mod printers;

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use crate::common::golden::Goldens;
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

fn section(name: &str, count: usize) -> Section {
    Section::new(Recipe::new(1).size(6, 6), &DisplayParams::default()).name(name).count(count)
}

fn mazes_of(volume: &Volume, section: usize) -> Vec<String> {
    let puzzles = volume.puzzles().iter().filter(|puzzle| puzzle.section == section);
    puzzles.map(|puzzle| puzzle.maze.grid().unwrap().to_string()).collect()
}

/// The lines of text on a page, in the order that they were set.
fn words(volume: &Volume, index: usize) -> Vec<String> {
    let svg = String::from_utf8(volume.page(index).unwrap().encode(StillFormat::Svg).unwrap()).unwrap();
    // A line that comes twice is defined once, and used twice.
    let text_of = |id: &str| {
        let definition = svg.split_once(&format!(" id=\"{id}\""))?.1.split("</defs>").next()?;
        Some(definition.split_once("</text>")?.0.rsplit('>').next()?.into())
    };
    svg.split("<use xlink:href=\"#").skip(1).filter_map(|rest| text_of(rest.split('"').next()?)).collect()
}

#[test]
fn the_contents_and_the_key_name_the_right_pages() {
    let front = FrontPage::new().heading("Rules").text("Go.");
    let whole =
        book(1).title("T").front(front).section(section("One", 3).per_page(2)).section(section("Two", 1));
    let volume = whole.first_page(11).label(Label::Page, "S.").build().unwrap();
    assert_eq!([Part::Puzzles, Part::Answers].map(|part| volume.page_count(part)), [8, 1]);
    let places: Vec<_> = volume.puzzles().iter().map(|puzzle| (puzzle.number, puzzle.page)).collect();
    assert_eq!(places, [(1, 15), (2, 15), (3, 16), (4, 18)]);
    assert_eq!(words(&volume, 2).join("|"), "Contents|13|T|I|One|14|II|Two|17|Answers|19");
    assert_eq!(
        words(&volume, 8).join("|"),
        "Answers|19|T|Maze 1|S. 15|Maze 2|S. 15|Maze 3|S. 16|Maze 4|S. 18"
    );
    assert!(volume.page(9).is_none());
}

#[test]
fn adding_puzzles_or_a_section_leaves_the_other_sections_alone() {
    let before = book(1).section(section("One", 2)).section(section("Two", 2)).build().unwrap();
    let after = book(1)
        .section(section("New", 1))
        .section(section("One", 5))
        .section(section("Two", 2))
        .build()
        .unwrap();
    assert_eq!(mazes_of(&before, 0), mazes_of(&after, 1)[..2]);
    assert_eq!(mazes_of(&before, 1), mazes_of(&after, 2));
}

#[test]
fn variants_and_captions_are_taken_in_turn_and_each_puzzle_can_be_made_alone() {
    let recipes = [Recipe::new(1), Recipe::new(1).tiling(Tiling::Hex)];
    let params = DisplayParams::default();
    let mixed = Section::new(recipes[0].clone(), &params).alternate(recipes[1].clone(), &params);
    let volume =
        book(1).section(mixed.count(4).levels(1, 2).caption("a").caption("b").caption("c")).build().unwrap();
    let mut listed = Vec::new();
    for Puzzle { page, variant, seed, size, level, ends, maze, .. } in volume.puzzles() {
        let (level, (start, goal)) = (level.unwrap(), ends.unwrap());
        let (width, height) = size.unwrap();
        let alone = recipes[*variant]
            .clone()
            .seed(*seed)
            .size(width, height)
            .level(level)
            .start(start)
            .goal(goal)
            .build()
            .unwrap();
        assert_eq!((alone.grid(), alone.rooms(), alone.start()), (maze.grid(), maze.rooms(), maze.start()));
        listed.push(format!("{variant} {level} {}", words(&volume, page - 1).last().unwrap()));
    }
    assert_eq!(listed, ["0 1 a", "1 1 b", "0 2 c", "1 2 a"]);
}

#[test]
fn the_ends_vary_in_a_whole_book_unless_they_are_given() {
    let starts = |recipe: Recipe| {
        let whole =
            book(1).answers(0).section(Section::new(recipe.size(8, 8), &DisplayParams::default()).count(8));
        whole
            .build()
            .unwrap()
            .puzzles()
            .iter()
            .map(|puzzle| puzzle.maze.start())
            .collect::<HashSet<_>>()
            .len()
    };
    assert!(starts(Recipe::new(1)) > 2);
    assert_eq!(starts(Recipe::new(1).start(End::TopLeft)), 1);
}

#[test]
fn a_front_page_of_a_few_words_is_centred() {
    for &design in Design::ALL {
        let params = DisplayParams::default().dpi(50.0).accent(Color::rgb(255, 0, 0));
        let whole = Book::new(Recipe::new(1), &params).count(1).design(design).worksheet(true);
        let page = whole.front(FrontPage::new().text("For Mum")).build().unwrap().page(0).unwrap();
        let (width, height) = (page.width() as usize, page.height() as usize);
        let pixels = page.to_rgba().unwrap();
        // Only the text and the page's number are dark.
        let dark = (0..width * height * 9 / 10).filter(|&at| pixels[4 * at] < 128);
        let places: Vec<_> =
            dark.map(|at| (100 * (at % width) / width, 100 * (at / width) / height)).collect();
        let is_central = |(x, y): &(usize, usize)| (40..60).contains(x) && (40..60).contains(y);
        assert!(!places.is_empty() && places.iter().all(is_central), "{design}: {places:?}");
    }
}

#[test]
fn own_pictures_stand_outside_the_maze_in_a_whole_book() {
    let page = |markers: Option<Markers>, is_whole: bool| {
        let params = DisplayParams::default().agent(Sprite::cheese());
        let params = markers.into_iter().fold(params, DisplayParams::markers);
        let book = Book::new(Recipe::new(1).size(4, 4), &params).count(1);
        let book = if is_whole { book.design(Design::Playful) } else { book };
        book.build().unwrap().page(0).unwrap().encode(StillFormat::Svg).unwrap()
    };
    assert!(page(None, true) == page(Some(Markers::Outside), true));
    assert!(page(None, true) != page(Some(Markers::Sprites), true));
    assert!(page(None, false) == page(Some(Markers::Sprites), false));
}

#[test]
fn long_text_and_long_contents_run_on() {
    let lines: Vec<String> = (0..70).map(|line| format!("line {line}")).collect();
    let volume = book(1).count(1).answers(0).front(FrontPage::new().text(&lines.join("\n"))).build().unwrap();
    let shown = (0..volume.page_count(Part::Whole)).flat_map(|index| words(&volume, index));
    assert_eq!(shown.filter(|text| text.starts_with("line")).collect::<Vec<_>>(), lines);

    let many =
        (0..16).fold(book(1).answers(0), |book, index| book.section(section(&format!("Part {index}"), 1)));
    let volume = many.build().unwrap();
    assert_eq!(volume.puzzles()[0].page, 4);
    assert!(words(&volume, 1).contains(&"Part 15".into()));
}

#[test]
fn threads_change_nothing_and_progress_only_grows() {
    let shares = Arc::new(Mutex::new(Vec::new()));
    let pdf = |params: DisplayParams| {
        Book::new(Recipe::new(1).size(4, 4), &params).count(40).answers(0).build().unwrap()
    };
    let log = shares.clone();
    let watched =
        pdf(DisplayParams::default().threads(3).progress(move |share| log.lock().unwrap().push(share)));
    let shares = shares.lock().unwrap().clone();
    assert!(shares.len() > 2 && shares.is_sorted(), "{shares:?}");
    assert!(
        watched.to_pdf(Part::Whole).unwrap()
            == pdf(DisplayParams::default().threads(1)).to_pdf(Part::Whole).unwrap()
    );
}

#[test]
fn a_whole_book_fits_any_paper_or_says_why_not() {
    for &design in Design::ALL {
        for (width, height) in [(30.0, 30.0), (60.0, 400.0), (297.0, 105.0)] {
            let params = DisplayParams::default().paper(Paper::mm(width, height)).dpi(50.0).margin(2);
            let front = FrontPage::new().heading("Rules").text("Go on.").image(Sprite::mouse());
            let pictures = Section::new(Recipe::new(1).size(4, 4), &params.clone().pair(Pair::Bee)).count(1);
            let book =
                Book::new(Recipe::new(1), &params).design(design).title("Two words").author("A").front(front);
            match book.section(pictures.name("One").caption("Go")).build() {
                Ok(volume) => assert!(volume.to_pdf(Part::Whole).is_ok()),
                Err(error) => assert!(width < 50.0 && error.message().contains("no space"), "{error}"),
            }
        }
    }
}

#[test]
fn pages_match_their_goldens() {
    let params = DisplayParams::default().paper(Paper::A5).dpi(60.0);
    let plain = |recipe: Recipe| Book::new(recipe, &params);
    let graded = plain(Recipe::new(1))
        .count(3)
        .per_page(2)
        .sizes((6, 4), (10, 7))
        .difficulties(Difficulty::Easy, Difficulty::Hard);
    let pictures = Book::new(Recipe::new(2), &params.clone().pair(Pair::Rabbit).line_art(true));
    let mut goldens = Goldens::default();
    for (name, book) in [
        ("plain", graded.title("Λαβύρινθοι").bleed(true)),
        ("single", plain(Recipe::new(1).size(9, 12)).count(1).title("Find the way")),
        (
            "worksheet",
            pictures.count(2).levels(2, 2).worksheet(true).title("Class 2").caption("Find the carrot"),
        ),
    ] {
        let volume = book.build().unwrap();
        for index in 0..volume.page_count(Part::Whole) {
            goldens
                .0
                .insert(format!("{name}-{}.png", index + 1), volume.page(index).unwrap().to_png().unwrap());
        }
    }
    goldens.check("books");
}

/// Whether a pixel is neither black, white nor grey.
fn is_colored(pixel: &[u8]) -> bool {
    pixel[0] != pixel[1] || pixel[1] != pixel[2]
}

#[test]
fn pictures_outside_hide_no_wall_and_line_art_has_no_colour() {
    let sideways = Recipe::new(1).size(8, 8).start((6, 0)).goal((8, 14));
    let one_side = Recipe::new(1).size(8, 8).start((0, 4)).goal((0, 6));
    let shaped = [Shape::Heart, Shape::Star, Shape::Moon]
        .map(|shape| Recipe::new(1).size(12, 12).mask(Mask::from_shape(shape)));
    for recipe in
        shaped.into_iter().chain([sideways, one_side, Recipe::new(1).size(8, 8).tiling(Tiling::Hex)])
    {
        let maze = recipe.build().unwrap();
        let params = DisplayParams::default().markers(Markers::Outside).marker_size(50).fit(360, 360);
        let draw = |params: DisplayParams| render(&maze, &params, None).unwrap().to_rgba().unwrap();
        let (red, blue) = (Color::rgb(255, 0, 0), Color::rgb(0, 0, 255));
        let marked = draw(params.clone().agent(red).prize(blue));
        let bare = draw(params.clone().agent(Color::TRANSPARENT).prize(Color::TRANSPARENT));
        for color in [red, blue] {
            let under: Vec<_> =
                marked.chunks(4).zip(bare.chunks(4)).filter(|(pixel, _)| *pixel == color.to_rgba()).collect();
            // A whole disc of radius 20, on nothing but paper.
            assert!((1150..1260).contains(&under.len()), "{} pixels of {color}", under.len());
            assert!(under.iter().all(|(_, bare)| *bare == [255; 4]));
        }
        assert!(
            draw(params.clone()).chunks(4).any(is_colored)
                && !draw(params.line_art(true)).chunks(4).any(is_colored)
        );
    }
}

#[test]
fn pictures_that_leave_no_space_are_an_error() {
    let params = DisplayParams::default().paper(Paper::A5).marker_size(Length::inches(4.0));
    let error = render(Recipe::new(1).build().unwrap(), &params, None).unwrap_err();
    assert_eq!(error.hint(), "lower `marker_size`");
}

/// The cover of each example book and every eighth page, through the binary. `.ci/readers` takes them whole
/// to their printer's rules.
#[test]
fn the_example_books_match_their_goldens() {
    for name in ["children", "adults"] {
        let folder = tempfile::tempdir().unwrap();
        let run = std::process::Command::new(env!("CARGO_BIN_EXE_mazeink"))
            .args(["book", &format!("{}/examples/{name}.toml", env!("CARGO_MANIFEST_DIR"))])
            .args(["--printer", "home", "--dpi", "48", "-o", "%03d.png", "--cover", "cover.png"])
            .current_dir(&folder)
            .output()
            .unwrap();
        assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
        let names = (1..).step_by(8).map(|page| format!("{page:03}.png"));
        let read = |name: String| Some((name.clone(), std::fs::read(folder.path().join(name)).ok()?));
        Goldens(["cover.png".into()].into_iter().chain(names).map_while(read).collect())
            .check(&format!("books/{name}"));
    }
}
