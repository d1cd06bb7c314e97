//! No run, failed or not, loses a file.

use std::collections::BTreeMap;

use mazeink::Rng;

use super::sandbox::{LEVEL, RED_SQUARE, SEALED, Sandbox};

#[test]
fn a_book_writes_all_of_its_files_or_none() {
    let here = Sandbox::new().with("a.pdf", "old").with("key.pdf", "old").with("file", "");
    let long = format!("--manifest new/{}", "n".repeat(300));
    for flags in ["--answers-to file/key.pdf", "--manifest .", "--manifest b.pdf/x --answers-to b.pdf", &long]
    {
        here.refuses(
            &format!("book --count 2 --size 3 --answers-to key.pdf -o a.pdf {flags}"),
            "cannot write",
        );
        assert_eq!([here.read("a.pdf"), here.read("key.pdf")], [b"old"; 2], "{flags}");
    }
    assert!(!here.path("new").exists() && !here.path("b.pdf").exists());
    assert_eq!(here.refuses("book --count 1 -o - --manifest file/x", "cannot write").stdout, "");
}

#[test]
fn an_animation_writes_all_of_its_frames_or_none() {
    let here = Sandbox::new().with("f/000000.png", "old").with("f/000002.png/in-the-way", "");
    here.refuses("animate --size 2 --cell 2 -o f/ --overwrite", "000002.png");
    assert_eq!(here.read("f/000000.png"), b"old");
}

#[test]
fn a_file_named_in_a_config_file_is_an_input_even_if_unused() {
    let here = Sandbox::new().with("a.txt", LEVEL).with("art/m.svg", RED_SQUARE);
    for (key, command) in
        [("mask", "render a.txt"), ("mask", "render --mask-text A"), ("agent", "convert --to csv")]
    {
        std::fs::write(here.path("art/a.toml"), format!("{key} = 'm.svg'")).unwrap();
        here.refuses(&format!("{command} --config art/a.toml -o art/m.svg"), "both an input and an output");
    }
}

#[test]
fn a_later_frame_is_no_input_and_no_other_jobs_frame() {
    let here = Sandbox::new().with("a.txt", LEVEL).with("a1.txt", LEVEL).with("3.png", RED_SQUARE);
    here.refuses("animate a.txt --agent 3.png -o %d.png", "both an input and an output");
    here.run("animate a.txt a1.txt --cell 2 -o {name}%d.png").exits(2).says("would both write a10.png");
}

#[test]
fn placeholders_work_or_are_refused_in_every_command() {
    let here = Sandbox::new().with("a.txt", LEVEL);
    here.ok("book --count 1 --size 3 --seed 5 -o {seed}.pdf --answers-to k{seed}.pdf --manifest {seed}.sh");
    here.ok("convert --seed 6 -o {seed}.csv");
    here.ok("convert a.txt -o {name}.json");
    assert_eq!(here.files(), ["5.pdf", "5.sh", "6.csv", "a.json", "a.txt", "k5.pdf"]);
    for line in ["book -o {name}.pdf", "convert a.txt -o {seed}.csv", "diff 5.pdf k5.pdf -o {seed}.png"] {
        here.refuses(line, "take the placeholder out");
    }
}

#[test]
fn a_percent_sign_in_a_word_is_no_frame_number() {
    let here = Sandbox::new();
    for output in ["100%done/", "50%d/", "my%20docs/f%d.png"] {
        here.ok(&format!("animate --size 1 --hold 0 -o {output}"));
    }
    assert_eq!(here.files(), ["100%done/000000.png", "50%d/000000.png", "my%20docs/f0.png"]);
}

fn one_of<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.pick(choices.len())]
}

/// A folder with some of the things that a run can trip over.
fn random_folder(rng: &mut Rng, picture: &[u8]) -> Sandbox {
    let mut here = Sandbox::new().with("in/a.txt", LEVEL).with("hero.png", picture);
    let names =
        ["a.png", "1.png", "out/a.png", "out/b.png", "out/2.png", "out/9.png", "out/x/c.png", "out/.d/e.png"];
    for name in names.into_iter().chain(["in/b.png", "in/x/c.txt", "a.pdf", "out/000007.png", "out/a.gif"]) {
        let contents = [picture, picture, b"mine", SEALED.as_bytes()];
        if let Some(content) = contents.get(rng.pick(6)) {
            here = here.with(name, content);
        }
    }
    #[cfg(unix)]
    for (link, target) in [("out/link", "../in"), ("out/1.png", "../in/a.txt"), ("out/3.png", "b.png")] {
        if rng.pick(3) == 0 {
            std::fs::create_dir_all(here.path("out")).unwrap();
            std::os::unix::fs::symlink(target, here.path(link)).unwrap();
        }
    }
    here
}

fn random_command(rng: &mut Rng) -> String {
    let command = one_of(
        rng,
        &[
            "render in --cell 2 -o out/{path}.png",
            "render in --cell 2 --include *.txt -o {path}.png",
            "render in/a.txt --cell 2 --to png -o out/link/{name}.txt",
            "render --size 2 --cell 2 --seeds 1..3 -o out/{seed}.png",
            "render --size 2 --cell 2 --seed 1 -o {seed}.png",
            "animate in/a.txt --cell 2 --fps 2 -o out/%d.png",
            "animate in/a.txt --cell 2 --fps 2 -o out/",
            "animate in --cell 2 --fps 2 -o out/{name}.gif",
            "book --count 1 --size 2 --seed 1 -o a.pdf --manifest out/x",
        ],
    );
    let action =
        if command.starts_with("book") { "" } else { one_of(rng, &["--prune", "--prune", "--check", ""]) };
    let extra = one_of(rng, &["", "", "--solution", "--agent hero.png", "--goal 9,9", "--prize out/b.png"]);
    format!("{command} {action} {extra}")
}

#[test]
fn after_any_run_each_old_file_is_untouched_or_a_whole_output_or_a_named_orphan() {
    let picture = Sandbox::picture_of_a_batch();
    let (mut replaced, mut removed, mut failed) = (0, 0, 0);
    for seed in 0..120 {
        let mut rng = Rng::new(seed);
        let (here, line) = (random_folder(&mut rng, &picture), random_command(&mut rng));
        let contents = || -> BTreeMap<String, Vec<u8>> {
            let regular = here.files().into_iter().filter(|name| !here.path(name).is_symlink());
            regular.map(|name| (name.clone(), here.read(&name))).collect()
        };
        let (names, before) = (here.files(), contents());
        let run = here.run(&line);
        let (after, case) = (contents(), format!("seed {seed}: {line}\n{}", run.stderr));

        assert!(matches!(run.code, Some(0..=2)), "{case}");
        failed += usize::from(run.code == Some(2));
        assert!(after.keys().all(|name| !name.contains(".mazeink-")), "{case}");
        assert!(names.iter().all(|name| before.contains_key(name) || here.path(name).is_symlink()), "{case}");
        assert!(!line.contains("--check") || after == before, "{case}");
        for (name, old) in before.iter().filter(|&(name, old)| after.get(name) != Some(old)) {
            let is_level = name.starts_with("in/")
                && line.contains(" in")
                && (name.ends_with(".txt") || !line.contains("--include"));
            let is_input = line.split(' ').any(|word| word == name && !line.contains(&format!("-o {name}")));
            assert!(!is_input && !is_level && !name.contains("/."), "{name} in {case}");
            if let Some(new) = after.get(name) {
                let is_whole = new.ends_with(b"%%EOF") || image::load_from_memory(new).is_ok();
                assert!(is_whole && mazeink::is_marked(&new[..]).unwrap(), "{name} in {case}");
                replaced += 1;
            } else {
                let is_named = run.stderr.replace('\\', "/").contains(&format!("removed {name}\n"));
                assert!(is_named && *old == picture && run.code == Some(0), "{name} in {case}");
                removed += 1;
            }
        }
    }
    assert!(replaced > 10 && removed > 5 && failed > 10, "{replaced}, {removed}, {failed}");
}
