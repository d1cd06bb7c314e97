//! An empty folder to run the binary in.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use image::RgbaImage;
use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_mazeink");

/// Every command, after the empty name of the program itself.
pub const COMMANDS: &[&str] = &[
    "",
    "render",
    "animate",
    "book",
    "montage",
    "convert",
    "info",
    "build",
    "diff",
    "schema",
    "completions",
    "man",
];

/// Three by two rooms in an outer wall, with a route of 8 steps.
pub const LEVEL: &str = "#######\n#S..#G#\n###.#.#\n#.....#\n#######\n";
/// A goal behind a wall.
pub const SEALED: &str = "#####\n#S#G#\n#####\n";
pub const RED_SQUARE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8">
<rect width="8" height="8" fill="red"/></svg>"#;

pub struct Sandbox(TempDir);

/// A run that has ended.
pub struct Run {
    pub code: Option<i32>,
    pub data: Vec<u8>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self {
            code: output.status.code(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
            data: output.stdout,
        }
    }
}

impl Run {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}", self.stderr);
        self
    }

    /// Asserts that standard error holds `words`.
    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(self.stderr.contains(words), "{words:?} is not in:\n{}", self.stderr);
        self
    }

    /// The seed at the end of the closing line.
    pub fn seed(&self) -> u64 {
        self.stderr.rsplit_once("seed ").unwrap().1.trim().parse().unwrap()
    }
}

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A picture that was written under a pattern, and so can be an orphan.
    pub fn picture_of_a_batch() -> Vec<u8> {
        let here = Self::new();
        here.ok("render --seed 9 --size 2 --cell 1 -o {seed}.png");
        here.read("9.png")
    }

    pub fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// `line` is split at its spaces.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(BINARY);
        command.args(line.split_whitespace()).current_dir(&self.0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn pipe(&self, input: &[u8], line: &str) -> Run {
        let mut child = self.command(line).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input).unwrap();
        child.wait_with_output().unwrap().into()
    }

    pub fn run(&self, line: &str) -> Run {
        self.pipe(b"", line)
    }

    #[track_caller]
    pub fn ok(&self, line: &str) -> Run {
        self.run(line).exits(0)
    }

    /// Asserts that a run fails with `words` in its message, and leaves no file behind.
    #[track_caller]
    pub fn refuses(&self, line: &str, words: &str) -> Run {
        let before = self.files();
        let run = self.run(line).exits(2).says(words);
        assert_eq!(self.files(), before, "{line}");
        run
    }

    /// Runs a script with the binary on its `PATH`.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Run {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-ec", script]).env("PATH", Path::new(BINARY).parent().unwrap()).current_dir(&self.0);
        shell.output().unwrap().into()
    }

    pub fn json(&self, line: &str) -> serde_json::Value {
        serde_json::from_str(&self.ok(line).stdout).unwrap()
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn pixels(&self, name: &str) -> RgbaImage {
        image::load_from_memory(&self.read(name)).unwrap().into_rgba8()
    }

    /// Every file in the folder and below it, hidden ones too, in order.
    pub fn files(&self) -> Vec<String> {
        let entries = walkdir::WalkDir::new(&self.0).sort_by_file_name().into_iter().map(Result::unwrap);
        let name = |path: &Path| path.to_string_lossy().replace('\\', "/");
        entries.filter(|entry| !entry.file_type().is_dir()).map(|entry| name(entry.relative_path())).collect()
    }
}
