use super::sandbox::{LEVEL, Sandbox};

fn levels() -> Sandbox {
    let files = ["levels/a.txt", "levels/deep/a.txt", "levels/deep/b.v2.txt", "levels/.hidden/c.txt"];
    files.into_iter().fold(Sandbox::new(), |here, name| here.with(name, LEVEL))
}

fn outputs(here: &Sandbox) -> Vec<String> {
    here.files().iter().filter_map(|name| name.strip_prefix("out/")).map(String::from).collect()
}

#[test]
fn seeds_include_both_ends_and_give_the_pictures_of_single_runs() {
    let here = Sandbox::new();
    let run = here.ok("render --size 5 --seeds 8..11 --jobs 3 -o out/{seed}.png").says("wrote 4 files");
    assert_eq!(run.stderr.lines().count(), 1);
    assert_eq!(outputs(&here), ["10.png", "11.png", "8.png", "9.png"]);
    for seed in 8..=11 {
        let alone = here.ok(&format!("render --size 5 --seed {seed} --to png -o -"));
        assert!(mazeink::compare(&alone.data, &here.read(&format!("out/{seed}.png")), 0).unwrap().is_same());
    }
}

#[test]
fn a_folder_is_walked_in_depth_but_for_hidden_files() {
    let here = levels();
    here.ok("render levels -o out/{path}.png");
    assert_eq!(outputs(&here), ["a.png", "deep/a.png", "deep/b.v2.png"]);
}

#[test]
fn include_matches_a_name_or_a_relative_path() {
    for (glob, expected) in [("b*.txt", &["deep/b.v2.svg"][..]), ("deep/*", &["deep/a.svg", "deep/b.v2.svg"])]
    {
        let here = levels();
        here.ok(&format!("render levels --include {glob} -o out/{{path}}.svg"));
        assert_eq!(outputs(&here), expected);
    }
    levels().refuses("render levels --include *.map -o {path}.png", "no files to draw in levels");
    levels().refuses("render levels --include [ -o {path}.png", "--include");
}

#[test]
fn files_and_seeds_multiply() {
    let here = Sandbox::new().with("a.txt", LEVEL).with("b.txt", LEVEL);
    here.ok("animate a.txt b.txt --seeds 1..2 --goal random --cell 4 -o out/{name}-{seed}.gif");
    assert_eq!(outputs(&here), ["a-1.gif", "a-2.gif", "b-1.gif", "b-2.gif"]);
}

#[test]
fn every_bad_file_is_named_in_order_and_the_rest_are_done() {
    let here = Sandbox::new().with("good.txt", LEVEL).with("x.txt", "").with("y.txt", "");
    let run =
        here.run("render x.txt gone.txt good.txt y.txt -o out/{name}.png").exits(2).says("3 mazes failed");
    let places = ["x.txt: ", "cannot read gone.txt", "y.txt: "].map(|words| run.stderr.find(words).unwrap());
    assert!(places.is_sorted());
    assert_eq!(outputs(&here), ["good.png"]);
}

#[test]
fn a_message_that_every_seed_gives_is_printed_once() {
    let here = Sandbox::new();
    let noted = here.ok("render --cells 4x4 --seeds 1..30 -o {seed}.png").says("seed 1 and 29 more: ");
    assert_eq!(noted.stderr.matches("even side").count(), 1);
    let failed = here.refuses("render --size 2 --goal 9,9 --seeds 1..30 -o {seed}.svg", "30 mazes failed");
    assert_eq!(failed.stderr.matches("error:").count(), 1);
}

#[test]
fn two_jobs_for_one_output_are_refused_before_any_work() {
    let here = levels();
    here.refuses("render levels -o {name}.png", "would both write a.png");
    here.refuses("render levels/a.txt levels/deep/b.v2.txt -o one.png", "put {name} or {path} in -o");
    here.refuses("render --seeds 1..2 -o {seed}/../one.png", "would both write");
    here.refuses("animate levels -o frames/", "would both write");
}

#[test]
fn an_output_that_is_an_input_is_refused() {
    let here = Sandbox::new();
    here.ok("convert --size 3 -o 0.png");
    let before = here.read("0.png");
    for line in [
        "render 0.png -o ./0.png",
        "render . -o {path}.png",
        "render --mask 0.png -o 0.png",
        "render --agent 0.png -o new/../0.png",
        "animate 0.png -o %d.png",
        "convert 0.png -o 0.png",
        "diff 0.png 0.png -o 0.png",
    ] {
        here.refuses(line, "both an input and an output");
    }
    assert_eq!(here.read("0.png"), before);
}

#[test]
fn placeholders_and_their_values_must_go_together() {
    let here = Sandbox::new().with("a.txt", LEVEL);
    here.refuses("render --seeds 1..2 -o a.png", "put {seed} in -o");
    here.refuses("render -o {name}.png", "there is none");
    here.refuses(&format!("render a.txt -o {}.png", "{name}".repeat(6)), "more than 5 placeholders");
    here.refuses("render a.txt -o {seed}.png", "no seed");
    here.refuses("render a.txt -o {stem}.png", "{stem} in -o is not a placeholder");
}

#[test]
fn a_backward_or_huge_range_of_seeds_is_refused() {
    let here = Sandbox::new();
    here.refuses("render --seeds 5..1 -o {seed}.png", "not a range");
    here.refuses("render --seeds 0..18446744073709551615 -o {seed}.png", "shorter range");
}

#[test]
fn hints_lead_to_an_include_that_works() {
    let here = Sandbox::new().with("in/a.txt", LEVEL).with("in/b.csv", "0,1\n0,0\n");
    let here = here.with("in/README.md", "# Levels\n\nOne file for each, by hand.\n");
    for command in ["render in -o out/{name}.png", "montage in -o a.png"] {
        here.run(command).exits(2).says("if it is no maze, pick the others with --include");
        here.refuses(&format!("{command} --include *.txt,*.csv"), "'*.{txt,csv}'");
        here.ok(&format!("{command} --include *.{{txt,csv}}")).says(" 2 ");
    }
    assert!(!here.run("render in/README.md -o a.png").exits(2).stderr.contains("--include"));
}
