use super::sandbox::Sandbox;

#[test]
fn a_book_repeats_from_its_printed_seed() {
    let here = Sandbox::new();
    let seed = here.ok("book --count 3 --size 5 -o a.pdf").seed();
    assert!(here.read("a.pdf").starts_with(b"%PDF"));
    assert!(here.ok(&format!("book --count 3 --size 5 --seed {seed} -o -")).data == here.read("a.pdf"));
}

#[test]
fn the_answers_can_have_a_file_of_their_own() {
    let line = "book --count 8 --size 5 --per-page 2 --answers 4 -o a.pdf --answers-to key.pdf";
    let here = Sandbox::new();
    here.ok(line).says("a.pdf: 4 pages").says("key.pdf: 2 pages");
    assert_eq!(here.files(), ["a.pdf", "key.pdf"]);
}

#[test]
fn a_number_in_the_name_gives_a_picture_for_each_page() {
    let line = "book --count 2 --size 3 --seed 1 --paper 6x9 --dpi 20 -o p%02d.png --answers-to key%d.svg";
    let here = Sandbox::new();
    here.ok(line).says("p01.png to p02.png: 2 pages");
    assert_eq!(here.files(), ["key1.svg", "p01.png", "p02.png"]);
    assert_eq!(here.pixels("p02.png").dimensions(), (120, 180));
    here.ok(&format!("{line} --check"));
}

#[test]
fn every_layout_flag_changes_the_book() {
    let book = |flags| Sandbox::new().ok(&format!("book --count 2 --size 4 --seed 1 -o - {flags}")).data;
    let plain = book("");
    for flags in [
        "--title T",
        "--puzzle-label P",
        "--answer-label A",
        "--bleed",
        "--gutter 1in",
        "--first-page 4",
        "--first-number 7",
        "--paper 6x9",
        "--landscape",
        "--subtitle S",
        "--author A",
        "--copyright C",
        "--design classic",
        "--caption C",
        "--worksheet",
        "--single-sided",
        "--large-print",
        "--printer home",
        "--level 1..2 --size 12",
        "--word GO",
        "--width 2in",
        "--outlines",
    ] {
        assert!(book(flags) != plain, "{flags}");
    }
}

#[test]
fn outputs_that_clash_are_refused() {
    let here = Sandbox::new();
    here.refuses("book -o a.pdf --answers-to ./a.pdf", "-o and --answers-to would both write");
    here.refuses("book -o - --manifest -", "would both write standard output");
    here.refuses("book -o a.pdf --answers 0 --answers-to b.pdf", "no answer key");
    here.refuses("book -o a.png", "a book is a PDF");
}

#[cfg(unix)]
#[test]
fn the_manifest_remakes_each_puzzle_without_the_config_file() {
    use mazeink::{Algorithm, Book, Difficulty, DisplayParams, End, Paper, Recipe, StillFormat, Style};

    let here = Sandbox::new()
        .with("a.toml", "algorithm = 'prim'\nwall-color = '#123456'\nagent = \"it's\"\nfps = 5");
    here.ok(
        "book --config a.toml --seed 4 --count 3 --size 4x5..8x9 --difficulty easy..hard --goal farthest \
             --heatmap --paper a5 --first-number 9 --title T -o a.pdf --manifest a.sh",
    );
    std::fs::remove_file(here.path("a.toml")).unwrap();
    here.shell(". ./a.sh").exits(0);

    let recipe = Recipe::new(4).algorithm(Algorithm::Prim).goal(End::Farthest).ends_at_edge(true);
    let params = DisplayParams::new(Style::Print).wall_color("#123456".parse().unwrap());
    let params = params.agent("it's").heatmap(true).paper(Paper::A5);
    let book = Book::new(recipe, &params).count(3).first_number(9).title("T");
    let volume = book.sizes((4, 5), (8, 9)).difficulties(Difficulty::Easy, Difficulty::Hard).build().unwrap();
    assert!(volume.to_pdf(mazeink::Part::Whole).unwrap() == here.read("a.pdf"));
    for (puzzle, name) in volume.puzzles().iter().zip(["puzzle-09.pdf", "puzzle-10.pdf", "puzzle-11.pdf"]) {
        let alone = mazeink::render(&puzzle.maze, &params, None).unwrap();
        assert!(alone.encode(StillFormat::Pdf).unwrap() == here.read(name), "{name}");
    }
}

#[test]
fn the_cover_fits_the_pages_that_are_bound() {
    let line = "book --count 8 --size 4 --seed 1 --title T --paper 6x9 --dpi 40 --stock cream -o a.pdf";
    let here = Sandbox::new();
    here.ok(&format!("{line} --cover c.pdf")).says("c.pdf: a spine of 0.025 in for cream stock");
    here.ok(&format!("{line} --cover c.pdf --check"));
    here.run(&format!("{line} --cover c.pdf --blurb Words --check")).exits(1);
    here.ok(&format!("{line} --cover c.png --answers-to key.pdf")).says("a spine of 0.020 in");
    assert_eq!(here.pixels("c.png").dimensions(), (491, 370));
}

#[test]
fn the_cover_and_the_interior_appear_together_or_not_at_all() {
    let line = "book --count 2 --size 4 --seed 1 --dpi 40 -o a.pdf";
    let here = Sandbox::new().with("folder.pdf/file", "");
    here.refuses(&format!("{line} --cover c.pdf"), "a cover needs a title");
    here.refuses(&format!("{line} --title T --cover a.pdf"), "would both write a.pdf");
    here.run(&format!("{line} --title T --cover folder.pdf")).exits(2);
    here.run(&format!("{line} --title T --cover c.doc")).exits(2);
    assert!(!here.path("a.pdf").exists());
}

#[test]
fn a_book_file_has_a_cover_table_back_pages_and_frames() {
    let art = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path fill="red" d="M0 0h1v1H0z"/></svg>"#;
    let top = "seed = 1\nsize = 4\ndpi = 20\ntitle = 'T'\n";
    let tables = "[cover]\nblurb = 'B'\nimage = 'art.svg'\n[[section]]\ncount = 1\nframe = 'art.svg'\n[[back]]\ntext = 'End'";
    let here = Sandbox::new()
        .with("b/art.svg", art)
        .with("b/book.toml", format!("{top}{tables}"))
        .with("named.toml", format!("{top}count = 1\ncover = 'named.pdf'"))
        .with("wrong.toml", format!("{top}[cover]\nblurp = 'B'"));
    here.ok("book b/book.toml -o p%d.png --cover c.png").says("4 pages");
    let cover = here.pixels("c.png");
    assert_eq!(
        [here.pixels("p2.png").get_pixel(1, 1).0, cover.get_pixel(cover.width() - 2, 1).0],
        [[255, 0, 0, 255]; 2]
    );
    here.ok("book named.toml -o a.pdf").says("named.pdf: a spine");
    here.refuses("book wrong.toml -o a.pdf", "blurb");
}
