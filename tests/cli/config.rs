use super::sandbox::{LEVEL, RED_SQUARE, Sandbox};

/// Asserts that `command` writes the same with a config file as with `flags`.
#[track_caller]
fn assert_means(config: impl AsRef<[u8]>, command: &str, flags: &str) {
    let here = Sandbox::new().with("house.toml", config).with("level.txt", LEVEL);
    let configured = here.ok(&format!("{command} --config house.toml"));
    assert!(configured.data == here.ok(&format!("{command} {flags}")).data, "{command} {flags}");
}

const RENDER: &str = "render --seed 1 --to png -o -";

#[test]
fn keys_are_the_flags_names() {
    let config =
        "size = '4x3'\nwall-color = 'navy'\ngrid_lines = 0.5\ncell = 0x10\nsolution = true\nheatmap = false";
    assert_means(config, RENDER, "--size 4x3 --wall-color navy --grid-lines 0.5 --cell 16 --solution");
}

#[test]
fn a_flag_overrides_its_key_and_that_keys_rivals() {
    assert_means("accent = 'red'\nsolution = true", &format!("{RENDER} --accent blue"), "--solution");
    assert_means("paper = 'a3'\nlandscape = true\nsize = 9", &format!("{RENDER} --cell 5 --cells 5x5"), "");
    assert_means("duration = 9", &format!("{RENDER} --time 1 --speed 5"), "");
    assert_means("seeds = '1..5'", RENDER, "");
}

#[test]
fn no_before_a_switch_turns_it_off() {
    let config = "solution = true\nheatmap = true\nquiet = true";
    assert_means(config, &format!("{RENDER} --no-solution"), "--heatmap");
    assert_means(config, &format!("{RENDER} --no-heatmap --no-solution --solution"), "");
    let here = Sandbox::new().with("a.toml", "quiet = true\ncheck = true\nbleed = true");
    here.ok("book --count 1 --config a.toml --no-quiet --no-check --no-bleed -o a.pdf").says("wrote a.pdf");
    here.refuses("render --no-size -o a.png", "--no-size");
}

#[test]
fn keys_that_a_run_cannot_use_are_passed_over() {
    let config = "style = 'dark'\nfps = 10\nauthor = 'Us'\nmatte = 'red'\nalgorithm = 'prim'\nsize = '3..9'";
    assert_means(config, RENDER, "--style dark --algorithm prim");
    assert_means(config, "render level.txt --to svg -o -", "--style dark");
    assert_means(config, "info --seed 1", "--algorithm prim");
    assert_means(config, "animate level.txt --to gif -o -", "--style dark --fps 10 --matte red");
}

#[test]
fn a_key_means_its_flag() {
    assert_means("title = 'Mazes'", RENDER, "--title Mazes");
    assert_means("solution = true", "convert level.txt --to blocks", "--solution");
}

#[test]
fn files_from_windows_read_the_same() {
    let text = "\u{feff}# Ours\r\nsize = 3\r\n";
    assert_means(text, RENDER, "--size 3");
    assert_means(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), RENDER, "--size 3");
}

#[test]
fn paths_are_relative_to_the_config_file() {
    let config = "agent = 'hero.svg'\nprize = 'X'\nmask = 'shape.txt'";
    let here = Sandbox::new()
        .with("art/a.toml", config)
        .with("art/hero.svg", RED_SQUARE)
        .with("art/shape.txt", "###\n#..\n");
    let typed = here.ok(&format!("{RENDER} --agent art/hero.svg --prize X --mask art/shape.txt"));
    assert!(here.ok(&format!("{RENDER} --config art/a.toml")).data == typed.data);
}

#[test]
fn a_repeatable_flag_takes_a_list() {
    let here = Sandbox::new().with("a.toml", "include = ['a.*', 'b.*']");
    let here = here.with("in/a.txt", LEVEL).with("in/b.txt", LEVEL).with("in/c.txt", LEVEL);
    here.ok("render in --config a.toml -o {name}.svg").says("wrote 2 files");
}

#[test]
fn a_fault_is_reported_with_its_line() {
    for (second_line, words) in [
        ("wall-colour = 'red'", "did you mean wall-color?"),
        ("zzz = 1", "\"zzz\" is not a setting"),
        ("style = 'drak'", "dark"),
        ("accent = 'blurple'", "blurple"),
        ("accent = #fff", "in quotes"),
        ("solution = 'yes'", "true or false"),
        ("size = [3, 4]", "size takes text, not a list"),
        ("fit = '9x9'", "together with cell"),
        ("[look]", "no [section]"),
        ("output = 'a.png'", "give -o with the command"),
    ] {
        let here = Sandbox::new().with("a.toml", format!("cell = 8\n{second_line}\n"));
        here.refuses("render --config a.toml -o a.png", "a.toml: line 2: ").says(words);
    }
    let here = Sandbox::new().with("a.toml", "cell = 8\nmask = 'gone.svg'");
    here.refuses("render --config a.toml -o a.png", "a.toml: line 2: mask: cannot read gone.svg");
    Sandbox::new().refuses("info --config gone.toml", "cannot read gone.toml");
}
