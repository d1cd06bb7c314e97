//! Runs commands side by side, and takes their time, memory and output size.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// Runs go on until there are `FEWEST` and this much time has passed.
const BUDGET: Duration = Duration::from_secs(4);
const FEWEST: usize = 5;

/// A command line whose words hold no spaces. `mazeink` is the one just built.
fn command(line: &str, folder: &Path) -> Command {
    let mut words = line
        .split_whitespace()
        .map(|word| if word == "mazeink" { env!("CARGO_BIN_EXE_mazeink") } else { word });
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words).current_dir(folder).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

/// The milliseconds of one run, or `None` if the program is not installed.
pub fn run(line: &str, folder: &Path) -> Option<f64> {
    let start = Instant::now();
    let status = command(line, folder).status().ok()?;
    assert!(status.success(), "{line}: {status}");
    Some(start.elapsed().as_secs_f64() * 1000.0)
}

/// Median milliseconds. The commands take turns, so that a busy moment slows all alike.
pub fn times<const N: usize>(lines: [&str; N], folder: &Path) -> [Option<f64>; N] {
    let mut times = lines.map(|_| Vec::new());
    let start = Instant::now();
    for _ in (0..).take_while(|&round| round < FEWEST || start.elapsed() < BUDGET) {
        lines.iter().zip(&mut times).for_each(|(line, times)| times.extend(run(line, folder)));
    }
    times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times.get(times.len() / 2).copied()
    })
}

/// Peak resident mebibytes, if GNU time is installed.
pub fn memory(line: &str, folder: &Path) -> Option<f64> {
    let timed = command(&format!("time -f %M {line}"), folder).stderr(Stdio::piped()).output().ok()?;
    let kibibytes: f64 = String::from_utf8_lossy(&timed.stderr).lines().last()?.parse().ok()?;
    timed.status.success().then_some(kibibytes / 1024.0)
}

pub fn bytes(name: &str, folder: &Path) -> Option<f64> {
    folder.join(name).metadata().ok().map(|file| file.len() as f64)
}
