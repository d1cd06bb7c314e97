//! Signals, limits, links and shells.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::{io, thread};

use nix::sys::signal::Signal::{self, SIGHUP, SIGINT, SIGTERM};
use nix::sys::signal::kill;
use nix::unistd::Pid;

use super::sandbox::{COMMANDS, LEVEL, Run, Sandbox};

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

/// Starts a long run after a line of shell, and returns once it has begun to write.
fn writing(here: &Sandbox, prelude: &str) -> Child {
    let script = format!("{prelude}; exec \"$0\" render --size 1000 --cell 16 --optimize -o new/a.png");
    let mut shell = Command::new("/bin/sh");
    shell
        .args(["-c", &script, env!("CARGO_BIN_EXE_mazeink")])
        .current_dir(here.path(""))
        .stderr(Stdio::null());
    let mut child = shell.spawn().unwrap();
    while here.files().is_empty() {
        assert!(child.try_wait().unwrap().is_none(), "it ended before it began to write");
        thread::yield_now();
    }
    child
}

fn send(child: &Child, signal: Signal) {
    kill(Pid::from_raw(child.id() as i32), signal).unwrap();
}

#[test]
fn being_stopped_mid_write_leaves_no_file_and_no_folder() {
    // A signal that these tests were started to ignore cannot stop their children either.
    let stops = |signal: &Signal| {
        let script = format!("kill -{} $$", *signal as i32);
        !Command::new("/bin/sh").args(["-c", &script]).status().unwrap().success()
    };
    for signal in [SIGTERM, SIGHUP, SIGINT].into_iter().filter(stops) {
        let here = Sandbox::new();
        let mut child = writing(&here, ":");
        send(&child, signal);
        assert_eq!(child.wait().unwrap().signal(), Some(signal as i32));
        assert!(!here.path("new").exists());
    }
}

#[test]
fn a_signal_that_the_parent_ignores_is_ignored() {
    let here = Sandbox::new();
    let mut child = writing(&here, "trap '' HUP INT");
    [SIGHUP, SIGINT, SIGTERM].into_iter().for_each(|signal| send(&child, signal));
    assert_eq!(child.wait().unwrap().signal(), Some(SIGTERM as i32));
}

#[test]
fn a_descriptor_is_written_through_and_can_be_an_input() {
    let here = Sandbox::new().with("log", "1\n").with("a.txt", LEVEL);
    let convert = "mazeink convert --seed 1 --size 2x1 --to blocks";
    here.shell(&format!("{convert} -o /dev/stdout >> log; {convert} -o /dev/fd/3 3>> log")).exits(0);
    here.shell(&format!("{{ echo 1; {convert} -o /dev/stdout; echo 2; }} > shared")).exits(0);
    assert_eq!([here.read("log"), here.read("shared")], [&b"1\n...\n...\n"[..], b"1\n...\n2\n"]);
    for script in ["mazeink convert - -o a.txt < a.txt", "mazeink convert a.txt --to csv >> a.txt"] {
        here.shell(script).exits(2).says("both an input and an output");
    }
    fs::hard_link(here.path("a.txt"), here.path("twin.txt")).unwrap();
    here.refuses("convert a.txt -o twin.txt", "both an input and an output");
}

#[test]
fn a_read_only_file_is_refused_and_a_replaced_one_keeps_its_mode() {
    let here = Sandbox::new().with("a.png", "old");
    fs::set_permissions(here.path("a.png"), Permissions::from_mode(0o444)).unwrap();
    here.refuses("render -o a.png", "read-only");
    assert_eq!(here.read("a.png"), b"old");
    fs::set_permissions(here.path("a.png"), Permissions::from_mode(0o640)).unwrap();
    here.ok("render -o a.png");
    assert_eq!(here.path("a.png").metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn control_characters_in_a_name_are_shown_escaped() {
    let here = Sandbox::new().with("in/a\x1b[2J\n.txt", LEVEL).with("in/b\x07.txt", "");
    let run = here.run("render in -o {name}.png --check").says(r"b\u{7}.txt");
    assert_eq!(run.stdout, "missing: a\\u{1b}[2J\\n.png\n");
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
    fs::write(name(b"caf\xe9.txt"), LEVEL).unwrap();
    here.ok("render . -o {name}.png");
    assert!(name(b"caf\xe9.png").exists());

    let run = |line, last| Run::from(here.command(line).arg(name(last)).output().unwrap()).exits(0);
    run("render --seed 1 -o", b"\xff{seed}.png").says(r"\xff1.png");
    assert!(name(b"\xff1.png").exists());
    run("book --count 1 -o a.pdf --manifest a.sh --mask", b"caf\xe9.txt");
    here.shell(". ./a.sh").exits(0);
}

#[test]
fn the_examples_in_help_run() {
    for command in COMMANDS {
        let here = Sandbox::new().with("mazeink.toml", "[[figure]]\nseed = 1\noutput = 'a.png'");
        here.shell("for name in old.png new.png new.webp; do mazeink render --seed 1 -o $name; done")
            .exits(0);
        let help = here.ok(&format!("{command} --help")).stdout;
        let lines = help.split_once("Examples:").unwrap().1.lines().map(str::trim);
        let examples: Vec<_> = lines.filter(|line| line.starts_with("mazeink ")).collect();
        assert!(!examples.is_empty(), "{command}");
        here.shell(&examples.join("\n").replace("| man -l -", "> page")).exits(0);
    }
}
