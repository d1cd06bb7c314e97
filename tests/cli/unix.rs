//! Signals, limits, links and shells.

use std::os::unix::fs::symlink;
use std::os::unix::process::ExitStatusExt;
use std::{io, thread};

use signal_hook::consts::SIGTERM;

use crate::sandbox::{LEVEL, Run, Sandbox};

/// The writing end of a pipe that no one reads.
fn closed_pipe() -> io::PipeWriter {
    io::pipe().unwrap().1
}

#[test]
fn a_closed_standard_output_is_an_error_and_no_panic() {
    let here = Sandbox::new();
    for line in ["render --to png -o -", "info", "convert --to csv", "completions bash"] {
        let output = here.command(line).stdout(closed_pipe()).output().unwrap();
        Run::from(output).exits(2).says("cannot write to standard output");
    }
}

#[test]
fn a_closed_standard_error_changes_nothing() {
    let here = Sandbox::new();
    for (line, code) in [("render -o a.png", 0), ("render --size 0 -o b.png", 2), ("render --what", 2)] {
        Run::from(here.command(line).stderr(closed_pipe()).output().unwrap()).exits(code);
    }
    assert_eq!(here.files(), ["a.png"]);
}

#[test]
fn a_file_size_limit_leaves_the_old_file_and_no_other() {
    let here = Sandbox::new().with("a.png", "old");
    here.shell("ulimit -f 1; mazeink render --size 60 -o a.png").exits(2).says("cannot write a.png");
    assert_eq!((here.files(), here.read("a.png")), (vec!["a.png".into()], b"old".into()));
}

#[test]
fn being_stopped_mid_write_leaves_no_file() {
    let here = Sandbox::new();
    let mut child = here.command("render --size 1000 --cell 16 --optimize -o a.png").spawn().unwrap();
    while here.files().is_empty() {
        assert!(child.try_wait().unwrap().is_none(), "it ended before it began to write");
        thread::yield_now();
    }
    here.shell(&format!("kill -TERM {}", child.id())).exits(0);
    assert_eq!(child.wait().unwrap().signal(), Some(SIGTERM));
    assert_eq!(here.files(), [""; 0]);
}

#[test]
fn a_linked_output_is_written_through() {
    let here = Sandbox::new().with("level.txt", LEVEL);
    symlink("real.png", here.path("link.png")).unwrap();
    here.ok("render -o link.png");
    assert!(here.path("link.png").is_symlink() && here.read("real.png").starts_with(b"\x89PNG"));

    symlink("level.txt", here.path("trap.png")).unwrap();
    here.refuses("render level.txt -o trap.png", "both an input and an output");
    symlink("2.png", here.path("1.png")).unwrap();
    here.refuses("render --seeds 1..2 -o {seed}.png", "would both write");
}

#[test]
fn a_loop_of_links_in_a_folder_is_named_and_the_rest_is_done() {
    let here = Sandbox::new().with("in/a.txt", LEVEL);
    symlink(".", here.path("in/again")).unwrap();
    here.run("render in -o {path}.png").exits(2).says("in/again");
    assert!(here.path("a.png").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_that_is_not_unicode_is_kept() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

    let here = Sandbox::new();
    let name = |bytes| here.path("").join(OsStr::from_bytes(bytes));
    std::fs::write(name(b"caf\xe9.txt"), LEVEL).unwrap();
    here.ok("render . -o {name}.png");
    assert!(name(b"caf\xe9.png").exists());
}

#[test]
fn the_examples_in_help_run() {
    for command in ["", "render", "animate", "book", "convert", "info", "diff", "completions"] {
        let here = Sandbox::new();
        let help = here.ok(&format!("{command} --help")).stdout;
        let lines = help.split_once("Examples:").unwrap().1.lines().map(str::trim);
        let examples: Vec<_> = lines.filter(|line| line.starts_with("mazeink ")).collect();
        assert!(!examples.is_empty(), "{command}");
        here.shell(&examples.join("\n")).exits(0);
    }
}
