use mazeink::{
    Algorithm, Border, Color, DisplayParams, End, Length, LineSkin, Markers, Mask, MaskOutline, Pair, Recipe,
    Shape, Style, Tiling, Walls,
};

use super::sandbox::{LEVEL, RED_SQUARE, SEALED, Sandbox};

#[test]
fn a_drawn_seed_is_printed_and_repeats_the_picture() {
    let here = Sandbox::new();
    let seed = here.ok("render -o a.png").says("wrote a.png: ").seed();
    assert!(seed < 1 << 53);
    here.ok(&format!("render --seed {seed} -o b.png"));
    assert_eq!(here.read("a.png"), here.read("b.png"));
    assert!(here.ok("render --rng p5 -o c.png").seed() < 1 << 32);
}

#[test]
fn flags_reach_the_library() {
    let (recipe, params) = (Recipe::new(5).size(4, 3), DisplayParams::new(Style::Print));
    let color = |name: &str| name.parse::<Color>().unwrap();
    let mazes = [
        ("--algorithm prim --braid 0.5", recipe.clone().algorithm(Algorithm::Prim).braid(0.5)),
        ("--clear 3 --goal center", recipe.clone().clear(3).goal(End::Center)),
        ("--tiling hex --start 1,1", recipe.clone().tiling(Tiling::Hex).start((1, 1))),
        ("--size 12 --level 2 --word GO", recipe.clone().size(12, 12).level(2).word("GO")),
        (
            "--size 12 --shape star --outline steps",
            recipe.clone().size(12, 12).mask(Mask::from_shape(Shape::Star).outline(MaskOutline::Steps)),
        ),
        ("--size 9 --weave 1", recipe.clone().size(9, 9).weave(1.0)),
    ];
    let looks = [
        ("--style dark --walls fat", DisplayParams::new(Style::Dark).walls(Walls::Fat)),
        ("--skin dashed --weight 2pt", params.clone().skin(LineSkin::Dashed).weight(Length::pt(2.0))),
        ("--border closed --margin 3", params.clone().border(Border::Closed).margin(Length::px(3.0))),
        (
            "--background tan --wall-color navy",
            params.clone().background(color("tan")).wall_color(color("navy")),
        ),
        ("--solution --accent #0f0", params.clone().solution(true).accent(color("lime"))),
        (
            "--markers outside --pair bee --line-art --marker-size 50",
            params.clone().markers(Markers::Outside).pair(Pair::Bee).line_art(true).marker_size(50),
        ),
        ("--width 144pt --ink black", params.clone().width(Length::pt(144.0)).ink(mazeink::Ink::Black)),
        ("--heatmap --numbers", params.clone().heatmap(true).numbers(true)),
        ("--markers dots --grid-lines 1", params.clone().markers(Markers::Dots).grid_lines(Length::px(1.0))),
        ("--agent A --prize B --cell 17", params.clone().agent("A").prize("B").cell(17)),
    ];
    let mazes = mazes.map(|(flags, recipe)| (flags, recipe, params.clone()));
    let looks = looks.map(|(flags, params)| (flags, recipe.clone(), params));
    for (flags, recipe, params) in mazes.into_iter().chain(looks) {
        let expected = mazeink::render(recipe.build().unwrap(), &params, None).unwrap().to_png().unwrap();
        let run = Sandbox::new().ok(&format!("render --seed 5 --size 4x3 {flags} --to png -o -"));
        assert!(run.data == expected, "{flags}");
    }
}

#[test]
fn the_extension_in_any_case_picks_the_format_unless_told() {
    let here = Sandbox::new();
    let cases: [(&str, &str, &[u8]); 7] = [
        ("a.PNG", "", b"\x89PNG"),
        ("a.svg", "", b"<"),
        ("a.Pdf", "", b"%PDF"),
        ("a.jpg", "", b"\xff\xd8"),
        ("a.webp", "", b"RIFF"),
        ("b.png", "--to PDF", b"%PDF"),
        ("c", "--to jpeg", b"\xff\xd8"),
    ];
    for (name, flags, magic) in cases {
        here.ok(&format!("render --size 3 -o {name} {flags}"));
        assert!(here.read(name).starts_with(magic), "{name}");
    }
}

#[test]
fn each_size_flag_gives_its_canvas() {
    let here = Sandbox::new();
    for (flags, size) in [
        ("--cell 10 --style thumbnail", (50, 50)),
        ("--cell 2.54mm --dpi 200 --style thumbnail", (100, 100)),
        ("--fit 200x120", (200, 120)),
        ("--paper a4", (2480, 3508)),
        ("--paper 2x3in --dpi 100 --landscape", (300, 200)),
    ] {
        here.ok(&format!("render --size 3 {flags} -o a.png"));
        assert_eq!(here.pixels("a.png").dimensions(), size, "{flags}");
    }
}

#[test]
fn a_pdf_with_no_size_is_a4() {
    let pdf = |flags| Sandbox::new().ok(&format!("render --seed 1 --size 3 --to pdf -o - {flags}")).data;
    assert!(pdf("") == pdf("--paper a4"));
    assert!(pdf("--landscape") == pdf("--paper 297x210mm"));
    assert!(pdf("") != pdf("--cell 20"));
}

#[test]
fn a_maze_from_standard_input_draws_as_its_file_does() {
    let here = Sandbox::new().with("level.txt", LEVEL);
    let saved = here.ok("render level.txt -o new/folder/level.png");
    assert!(!saved.stderr.contains("seed"), "nothing was random");
    let piped = here.pipe(LEVEL.as_bytes(), "render - --to png -o -").exits(0);
    assert_eq!(piped.data, here.read("new/folder/level.png"));
}

#[test]
fn a_failed_run_leaves_the_old_file() {
    let here = Sandbox::new().with("sealed.txt", SEALED).with("a.png", "old");
    here.refuses("render sealed.txt --solution -o a.png", "sealed.txt: there is no solution");
    assert_eq!(here.read("a.png"), b"old");
}

#[test]
fn an_agent_is_a_file_if_it_exists_or_is_named_like_one() {
    let here = Sandbox::new().with("hero", RED_SQUARE).with("broken.png", "text");
    here.ok("render --size 3 --agent hero -o a.png");
    assert!(here.pixels("a.png").pixels().any(|pixel| pixel.0 == [255, 0, 0, 255]));
    here.refuses("render --prize gone.svg -o b.png", "cannot read gone.svg");
    here.refuses("render --prize broken.png -o b.png", "broken.png: ");
    here.refuses("render --font hero -o b.png", "hero: this is not a font");
}

#[test]
fn warnings_name_flags_and_quiet_drops_them() {
    let here = Sandbox::new();
    here.ok("render --cells 6x6 -o a.png").says("set --cells to 5x5");
    assert_eq!(here.ok("render --cells 6x6 -o a.png -q").stderr, "");
    here.refuses("render --size 0 -o b.png --quiet", "--size");
}
