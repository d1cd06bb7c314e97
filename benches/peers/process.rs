//! Runs commands side by side, and takes their time, memory and output size.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// Runs go on until there are `FEWEST` and this much time has passed.
const BUDGET: Duration = Duration::from_secs(1);
const FEWEST: usize = 3;
const BINARY: &str = env!("CARGO_BIN_EXE_mazeink");

/// A command line whose words hold no spaces. `mazeink` is the one just built.
fn command(line: &str, folder: &Path) -> Command {
    let mut words = line.split_whitespace().map(|word| if word == "mazeink" { BINARY } else { word });
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words).current_dir(folder).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

/// Makes Linux read the binary from disk, as it does an installed one. It caches a file that has just
/// been written in larger pieces, and so maps more of it into each process.
pub fn drop_from_page_cache(folder: &Path) {
    let mut dd = command("dd oflag=nocache conv=notrunc,fdatasync count=0", folder);
    // Without GNU dd the figures are only a little worse.
    let _ = dd.arg(format!("of={BINARY}")).status();
}

/// The milliseconds of one run, or `None` if the program is not installed or fails.
pub fn run(line: &str, folder: &Path) -> Option<f64> {
    let (mut command, start) = (command(line, folder), Instant::now());
    let status = command.status().ok()?;
    let milliseconds = start.elapsed().as_secs_f64() * 1000.0;
    if !status.success() {
        eprintln!("{line}: {status}");
    }
    status.success().then_some(milliseconds)
}

/// Median milliseconds of some command lines.
pub fn times<const N: usize>(lines: [&str; N], folder: &Path) -> [Option<f64>; N] {
    medians(|index| run(lines[index], folder))
}

/// The median that `measure` gives for each index. They take turns, so that a busy moment slows
/// all alike.
pub fn medians<const N: usize>(mut measure: impl FnMut(usize) -> Option<f64>) -> [Option<f64>; N] {
    let mut times = [(); N].map(|()| Vec::new());
    let start = Instant::now();
    for round in (0..).take_while(|&round| round < FEWEST || start.elapsed() < BUDGET) {
        // What has failed once is not tried again.
        for (index, times) in times.iter_mut().enumerate().filter(|(_, times)| times.len() == round) {
            times.extend(measure(index));
        }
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

/// The size of a file, or of all the files beside it if its name is a pattern.
pub fn bytes(name: &str, folder: &Path) -> Option<f64> {
    let path = folder.join(name);
    let files = match name.contains(['{', '%']) {
        true => path.parent()?.read_dir().ok()?.flatten().map(|entry| entry.path()).collect(),
        false => vec![path],
    };
    files.iter().map(|file| Some(file.metadata().ok()?.len() as f64)).sum()
}

/// The peak mebibytes of a command line that ends in its output, and the bytes of that.
pub fn footprint(line: &str, folder: &Path) -> [Option<f64>; 2] {
    let written = || bytes(line.split_whitespace().next_back()?, folder);
    match memory(line, folder) {
        Some(memory) => [Some(memory), written()],
        None => [None, run(line, folder).and_then(|_| written())],
    }
}
