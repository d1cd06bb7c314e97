//! Every picture of a repository from one file.

use super::sandbox::{LEVEL, Sandbox};

const FIGURES: &str = r#"style = "dark"
fps = 2
cell = 4

[[figure]]
command = "animate"
input = "../levels/a.txt"
output = "a.gif"

[[figure]]
input = "../levels"
fit = 40
output = "thumbs/{path}.png"

[[figure]]
command = "book"
seed = 1
count = 1
size = 3
output = "book.pdf"
"#;

fn project(figures: &str) -> Sandbox {
    Sandbox::new().with("docs/mazeink.toml", figures).with("levels/a.txt", LEVEL).with("levels/b.txt", LEVEL)
}

#[test]
fn each_figure_is_what_its_command_line_gives() {
    let here = project(FIGURES);
    here.ok("build docs/mazeink.toml").says("wrote 4 files");
    here.ok("animate levels/a.txt --style dark --fps 2 --cell 4 -o docs/a.gif --check");
    here.ok("render levels --style dark --fit 40 -o docs/thumbs/{path}.png --check");
    here.ok("book --seed 1 --count 1 --size 3 --style dark -o docs/book.pdf --check");
}

#[test]
fn one_check_and_one_report_cover_all_the_figures() {
    let here = project(FIGURES);
    here.ok("build docs/mazeink.toml");
    here.ok("build docs/mazeink.toml --check").says("checked 4 files: 0 differences");
    std::fs::remove_file(here.path("levels/b.txt")).unwrap();
    let here = here.with("levels/a.txt", LEVEL.replace("###.#.#", "#.#.#.#"));
    let run = here.run("build docs/mazeink.toml --check --report r").exits(1);
    let found: Vec<_> =
        run.stdout.lines().map(|line| line.split(" (").next().unwrap().replace('\\', "/")).collect();
    assert_eq!(found, ["stale: docs/a.gif", "stale: docs/thumbs/a.png", "orphan: docs/thumbs/b.png"]);
    run.says("to renew: mazeink build docs/mazeink.toml --prune");
    assert!(here.read("r/report.md").starts_with(b"## mazeink: 3 differences in 3 files"));
    here.ok("build docs/mazeink.toml --prune").says("removed ");
    here.ok("build docs/mazeink.toml --check");
}

#[test]
fn a_bad_figure_is_named_with_its_line_and_the_others_are_drawn() {
    for (right, wrong, line, words) in [
        ("fit = 40", "fti = 40", 12, "did you mean fit?"),
        ("fit = 40", "fit = 'big'", 12, "is not a size"),
        ("fit = 40", "matte = 'red'", 12, "drop matte"),
        ("fit = 40", "fps = 3", 12, "it is for animate"),
        ("fit = 40", "check = true", 12, "type it"),
        ("fit = 40", "command = 'info'", 10, "choose from render"),
        ("fit = 40", "goal = '99,99'", 10, "a.txt"),
        ("output = \"thumbs/{path}.png\"", "", 10, "give output its name"),
        ("thumbs/{path}.png", "one.png", 10, "would both write"),
    ] {
        let here = project(&FIGURES.replace(right, wrong));
        let run = here.run("build docs/mazeink.toml").exits(2).says(words).says("1 figure failed");
        run.says(&format!("mazeink.toml: line {line}: "));
        assert!(here.path("docs/a.gif").exists() && here.path("docs/book.pdf").exists(), "{wrong}");
    }
}

#[test]
fn two_figures_may_share_a_folder_but_not_a_file() {
    let figure = |seeds: &str| format!("[[figure]]\nsize = 2\nseeds = '{seeds}'\noutput = '{{seed}}.png'\n");
    let here = Sandbox::new().with("mazeink.toml", figure("1..2") + &figure("3..4"));
    here.ok("build --prune");
    assert_eq!(here.files(), ["1.png", "2.png", "3.png", "4.png", "mazeink.toml"]);
    here.with("mazeink.toml", figure("1..2") + &figure("2..3"))
        .run("build")
        .exits(2)
        .says("would both write 2.png");
}

#[test]
fn a_file_with_no_figure_is_an_error() {
    Sandbox::new().refuses("build", "cannot read mazeink.toml");
    Sandbox::new().with("mazeink.toml", "style = 'day'").refuses("build", "[[figure]]");
}
