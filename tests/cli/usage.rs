use super::sandbox::{COMMANDS, LEVEL, Sandbox};

#[test]
fn a_flag_that_cannot_be_used_is_an_error() {
    let here = Sandbox::new().with("a.txt", LEVEL);
    for (command, flag) in [
        ("render -o a.png", "--fps 10"),
        ("render -o a.png", "--count 3"),
        ("render -o a.png", "--matte red"),
        ("render -o a.png", "--landscape"),
        ("render -o a.png", "--tolerance 1"),
        ("render -o a.png", "--invert"),
        ("render -o a.png", "--format csv"),
        ("render -o a.png", "--bit-order big"),
        ("render -o a.png", "--size 3..9"),
        ("render -o a.png", "--difficulty easy..hard"),
        ("render -o a.png --tiling polar", "--size 3x9"),
        ("render -o a.png --cell 4", "--fit 9x9"),
        ("render -o a.png --size 4", "--cells 9x9"),
        ("render -o a.svg", "--optimize"),
        ("render -o a.png", "--outlines"),
        ("render -o a.svg --fit 9x9", "--width 9mm"),
        ("render -o a.png", "--outline smooth"),
        ("render -o a.png", "--level 1..2"),
        ("render a.txt -o a.png", "--level 3"),
        ("render -o a.png --seed 1", "--shard 1/2"),
        ("render -o - --to png --seed 1", "--check"),
        ("render a.txt -o a.png", "--algorithm prim"),
        ("render a.txt -o a.png", "--include *.txt"),
        ("animate a.txt -o a.gif", "--carve"),
        ("animate -o a.gif", "--time 1"),
        ("animate -o a.gif", "--prune"),
        ("animate -o a.gif --speed 2", "--duration 2"),
        ("animate -o frames/", "--plays 1"),
        ("book -o a.pdf", "--cell 9"),
        ("convert --to csv", "--style dark"),
        ("info a.txt", "--size 3"),
    ] {
        here.refuses(&format!("{command} {flag}"), flag.split(' ').next().unwrap());
    }
}

#[test]
fn a_flag_of_another_command_is_told_where_it_belongs() {
    let here = Sandbox::new();
    here.refuses("render -o a.png --fps 3", "--fps is not a flag of render").says("it is for animate");
    here.refuses("render -o a.png --fps=3", "--fps is not a flag of render");
    here.refuses("book -o a.pdf --no-counter", "--no-counter is not a flag of book");
    here.refuses("render -o a.png --soluton", "--solution");
}

#[test]
fn a_bad_value_gets_a_way_to_mend_it() {
    let here = Sandbox::new();
    for (flags, cure) in [
        ("--size 0x4", "--size"),
        ("--size big", "30x20"),
        ("--size 999999999", "--size"),
        ("--cell 0", "--cell"),
        ("--cell 4000000000", "--cell"),
        ("--seed abc", "digits"),
        ("--seed 99999999999999999999", "too large"),
        ("--braid NaN", "from 0 to 1"),
        ("--time -1", "--time"),
        ("--style drak", "dark"),
        ("--start middle", "center"),
        ("--paper 1x1mm", "--paper"),
        ("--rng p5 --seed 4294967296", "--seed"),
    ] {
        let run = here.refuses(&format!("render -o a.png {flags}"), cure);
        assert!(!run.stderr.contains('`'), "{}", run.stderr);
    }
}

#[test]
fn an_output_with_no_format_gets_a_way_to_mend_it() {
    let here = Sandbox::new();
    here.refuses("render -o a.bmp", ".webp");
    here.refuses("render -o a.gif", "mazeink animate");
    here.refuses("render -o -", "--to");
    here.refuses("render -o out/", "is a folder");
    here.refuses("animate -o a.png", "%04d");
    here.refuses("animate -o - --to png", "standard output");
}

#[test]
fn a_failed_read_or_write_names_the_file() {
    let here = Sandbox::new().with("ragged.csv", "0,1,0\n0,1\n0,0,0\n");
    here.refuses("render gone.txt -o a.png", "cannot read gone.txt");
    here.refuses("render ragged.csv --strict -o a.png", "ragged.csv: cell 1,2");
    here.refuses("render -o ragged.csv/a.png", "cannot write ragged.csv/a.png");
    here.pipe(b"", "info -").exits(2).says("standard input: ");
}

#[test]
fn short_help_has_the_everyday_flags_and_long_help_has_all() {
    let here = Sandbox::new();
    let (short, long) = (here.ok("render -h").stdout, here.ok("render --help").stdout);
    assert!(short.starts_with("Draw one picture") && short.contains("--size") && !short.contains("--weave"));
    assert!(["--weave", "Look:", "Examples:"].iter().all(|words| long.contains(words)));
    assert!(here.ok("--version").stdout.contains(env!("CARGO_PKG_VERSION")));
    here.refuses("", "Commands:");
}

/// clap takes `{n}` in a help text for a line break.
#[test]
fn long_help_gives_the_text_of_each_option_whole() {
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    for command in mazeink::Command::ALL {
        let help = words(&Sandbox::new().ok(&format!("{command} --help")).stdout);
        for option in command.options().filter(|option| option.name != "input") {
            assert!(help.contains(&words(option.help)), "{command} {}", option.flag());
        }
    }
}

#[test]
fn short_help_fits_a_screen_and_opens_with_two_examples() {
    for command in COMMANDS {
        let output = Sandbox::new().command(&format!("{command} -h")).env("COLUMNS", "80").output().unwrap();
        let help = String::from_utf8(output.stdout).unwrap();
        let above_usage = help.split_once("Usage:").unwrap().0;
        assert_eq!(above_usage.matches("\n  mazeink ").count(), 2, "{help}");
        assert!(help.lines().count() <= 45, "{} lines:\n{help}", help.lines().count());
    }
}

#[test]
fn the_manual_page_has_every_command_and_explains_a_shared_flag_once() {
    let page = Sandbox::new().ok("man").stdout;
    assert!(
        COMMANDS[1..].iter().all(|command| page.contains(&format!("MAZEINK {}", command.to_uppercase())))
    );
    assert_eq!(page.matches("How often passages cross").count(), 1);
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(Sandbox::new().ok(&format!("completions {shell}")).stdout.contains("wall-color"), "{shell}");
    }
}
