//! The promises to users of a release: its programs compile, its command lines print and draw the
//! same, and the files that it stored open whole.
//!
//! Each release's folder holds those files, and `lines.json` there gives each command line's result.
//! A result that ends in `*` pins only what stands before it: the changelog says why the rest moved.
//! To add a line, give it the result `{}`, and run `cargo test command_lines_of_RELEASE` with
//! `RECORD_WITH` naming that release's binary.

mod api;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, thread};

use serde_json::{Value, json};
use walkdir::WalkDir;

const BINARY: &str = env!("CARGO_BIN_EXE_mazeink");

/// What a command line gave: its exit code, what it printed, and each file that it wrote, by name.
type Outcome = BTreeMap<String, Value>;

fn folder_of(release: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released").join(release)
}

fn lines(release: &str) -> BTreeMap<String, Outcome> {
    serde_json::from_slice(&fs::read(folder_of(release).join("lines.json")).unwrap()).unwrap()
}

fn checksum(bytes: &[u8]) -> String {
    format!("{:08x}", zlib_rs::crc32::crc32(0, bytes))
}

/// What a viewer shows of a picture or an animation, whatever its bytes.
fn shown(bytes: &[u8], is_animation: bool) -> Value {
    let frames = match is_animation {
        true => crate::common::frames(bytes),
        false => vec![(image::load_from_memory(bytes).unwrap().into_rgba8(), 0.0)],
    };
    let (mut story, mut milliseconds) = (String::new(), 0.0);
    for alike in frames.chunk_by(|a, b| a.0.as_raw() == b.0.as_raw()) {
        milliseconds += alike.iter().map(|frame| frame.1).sum::<f64>();
        let mut pixels = alike[0].0.to_vec();
        pixels.as_chunks_mut().0.iter_mut().filter(|pixel| pixel[3] == 0).for_each(|pixel| *pixel = [0; 4]);
        story += &format!("{} {milliseconds:.0} ", checksum(&pixels));
    }
    let (width, height) = frames[0].0.dimensions();
    json!(format!("{width}x{height}, {milliseconds:.0} ms, {}", checksum(story.as_bytes())))
}

fn describe(file: &Path) -> Value {
    let bytes = fs::read(file).unwrap();
    match image::guess_format(&bytes) {
        Ok(_) => shown(&bytes, file.extension().is_some_and(|kind| kind == "gif" || kind == "apng")),
        _ if bytes.starts_with(b"%PDF") => {
            let text = String::from_utf8_lossy(&bytes);
            let sizes: Vec<_> =
                text.split("/MediaBox[").skip(1).flat_map(|rest| rest.split(']').next()).collect();
            json!(format!("{} pages of {}", sizes.len(), sizes[0]))
        }
        _ => json!(checksum(&bytes)),
    }
}

/// Runs a command line in a copy of the release's folder, with `config` as `flags.toml` there.
fn run(binary: &str, release: &str, line: &str, config: &str) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let files = |root: &Path| -> BTreeSet<PathBuf> {
        let entries = WalkDir::new(root).into_iter().map(Result::unwrap);
        entries
            .filter(|entry| entry.file_type().is_file())
            .map(|entry| entry.relative_path().into())
            .collect()
    };
    for name in files(&folder_of(release)) {
        fs::copy(folder_of(release).join(&name), folder.path().join(name)).unwrap();
    }
    fs::write(folder.path().join("flags.toml"), config).unwrap();
    fs::write(folder.path().join("font.ttf"), dejavu::serif::regular()).unwrap();
    let before = files(folder.path());
    let output = Command::new(binary).args(line.split(' ')).current_dir(&folder).output().unwrap();

    let mut outcome = Outcome::from([("exit".into(), json!(output.status.code()))]);
    if output.status.code() == Some(2) {
        outcome.insert("exit".into(), json!(String::from_utf8_lossy(&output.stderr)));
    } else if line.starts_with("info") {
        // Each key stands alone, so that a later release may add more.
        let brief = |value: Value| match value.to_string() {
            long if long.len() > 20 => json!(checksum(long.as_bytes())),
            _ => value,
        };
        let mut printed: Value = serde_json::from_slice(&output.stdout).unwrap();
        printed.sort_all_objects();
        let keys: Outcome = serde_json::from_value(printed).unwrap();
        outcome.extend(keys.into_iter().map(|(key, value)| (key, brief(value))));
    } else if line.starts_with("convert") {
        outcome.insert("printed".into(), json!(checksum(&output.stdout)));
    }
    for name in files(folder.path()).difference(&before) {
        outcome.insert(name.to_string_lossy().replace('\\', "/"), describe(&folder.path().join(name)));
    }
    outcome
}

/// A line of text for each part of `expected` that `actual` does not have.
fn broken(line: &str, expected: &Outcome, actual: &Outcome) -> Vec<String> {
    assert!(expected.contains_key("exit"), "{line}: record its result");
    let holds = |was: &Value, is: &Value| match was.as_str().and_then(|text| text.strip_suffix('*')) {
        Some(start) => is.as_str().is_some_and(|text| text.starts_with(start)),
        None => was == is,
    };
    let wrong = expected.iter().filter(|&(key, was)| !actual.get(key).is_some_and(|is| holds(was, is)));
    wrong
        .map(|(key, value)| format!("{line}\n    {key}: was {value}, is {}", json!(actual.get(key))))
        .collect()
}

/// Fills in the lines that have no result yet.
fn record(binary: &str, release: &str) {
    let row = |(line, pinned): (String, Outcome)| {
        let outcome = if pinned.is_empty() { run(binary, release, &line, "") } else { pinned };
        format!("{}: {}", json!(line), json!(outcome))
    };
    let rows: Vec<String> = lines(release).into_iter().map(row).collect();
    fs::write(folder_of(release).join("lines.json"), format!("{{\n{}\n}}\n", rows.join(",\n"))).unwrap();
}

fn check_lines(release: &str) {
    if let Ok(binary) = std::env::var("RECORD_WITH") {
        record(&binary, release);
    }
    let lines = lines(release);
    let check = |half: usize| -> Vec<String> {
        let lines = lines.iter().skip(half).step_by(2);
        lines.flat_map(|(line, expected)| broken(line, expected, &run(BINARY, release, line, ""))).collect()
    };
    let faults = thread::scope(|scope| {
        let other = scope.spawn(|| check(1));
        [check(0), other.join().unwrap()].concat()
    });
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn command_lines_of_76f8b50_print_and_draw_the_same() {
    check_lines("76f8b50");
}

#[test]
fn command_lines_of_f1d5fb9_print_and_draw_the_same() {
    check_lines("f1d5fb9");
}

#[test]
fn every_command_keeps_its_released_flags() {
    let lines = lines("76f8b50");
    let tried: BTreeSet<&str> = lines.keys().flat_map(|line| line.split(' ')).collect();
    for row in fs::read_to_string(folder_of("76f8b50").join("flags.txt")).unwrap().lines() {
        let (command, flags) = row.split_once(' ').unwrap();
        let help = Command::new(BINARY).args([command, "--help"]).output().unwrap().stdout;
        let help = String::from_utf8(help).unwrap();
        let listed: BTreeSet<&str> = help.split([' ', ',', '\n', '[', '=']).collect();
        for flag in flags.split(' ') {
            assert!(listed.contains(flag), "{command} has lost {flag}");
            assert!(tried.contains(flag), "no line tries {flag}");
        }
    }
}

#[test]
fn every_released_flag_works_as_a_key_of_a_config_file() {
    const TYPED_ONLY: [&str; 3] = ["output", "to", "prune"];
    let (mut tried, mut faults) = (BTreeSet::new(), Vec::new());
    let lines = lines("76f8b50");
    let configurable = |line: &str| !line.contains("--config") && !line.starts_with("diff");
    for (line, expected) in lines.iter().filter(|(line, _)| configurable(line)) {
        // Each line ends with its long flags.
        let mut parts = line.split(" --");
        let (mut typed, mut config) = (parts.next().unwrap().to_owned(), String::new());
        let known = tried.len();
        for part in parts {
            match part.split_once(' ') {
                _ if part.split(' ').next().is_some_and(|key| TYPED_ONLY.contains(&key)) => {
                    typed += &format!(" --{part}")
                }
                Some((key, value)) => config += &format!("{key} = {value:?}\n"),
                None => config += &format!("{part} = true\n"),
            }
            tried.insert(part.split(' ').next());
        }
        if tried.len() > known {
            faults.extend(broken(
                line,
                expected,
                &run(BINARY, "76f8b50", &format!("{typed} --config flags.toml"), &config),
            ));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
