//! Reading small files whole, and telling when two paths are one file.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use crate::message::{Message, Result};

/// The same as for maze files. It also makes an endless stream end.
const MOST_BYTES: u64 = 512 << 20;

/// Whether a path is `-`, which stands for standard input or output.
pub fn is_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// An input as messages name it.
pub fn input_name(path: &Path) -> String {
    if is_stream(path) { "standard input".into() } else { path.display().to_string() }
}

/// An output as messages name it.
pub fn output_name(path: &Path) -> String {
    if is_stream(path) { "standard output".into() } else { path.display().to_string() }
}

/// The extension in lower case, or nothing.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// The content of a file, or of standard input.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut fill = |source: &mut dyn Read| Ok(source.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64);
    let length: io::Result<u64> = if is_stream(path) {
        fill(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| match file.metadata()?.len() {
            0..=MOST_BYTES => fill(&mut file),
            length => Ok(length),
        })
    };
    if length.map_err(|error| Message::io("read", path, error))? > MOST_BYTES {
        return Err(Message::new("the file is past the limit of 512 MiB", "use a smaller one")
            .about(input_name(path)));
    }
    Ok(bytes)
}

/// The files that a run reads and writes, gathered to refuse a clash before any work.
pub struct RunFiles {
    inputs: HashSet<PathBuf>,
    /// Each output, and who writes it.
    outputs: HashMap<PathBuf, String>,
}

impl RunFiles {
    pub fn new<'a>(inputs: impl IntoIterator<Item = &'a Path>) -> Self {
        let inputs = inputs.into_iter().filter(|path| !is_stream(path)).map(resolve).collect();
        Self { inputs, outputs: HashMap::new() }
    }

    pub fn is_input(&self, path: &Path) -> bool {
        !self.inputs.is_empty() && !is_stream(path) && self.inputs.contains(&resolve(path))
    }

    /// Refuses an output that is also an input.
    pub fn refuse_input(&self, output: &Path) -> Result<()> {
        if !self.is_input(output) {
            return Ok(());
        }
        Err(Message::new(
            format!("{} is both an input and an output", output.display()),
            "write under another name or outside the input folder, or pick the inputs with --include",
        ))
    }

    /// Books `output` for `writer` alone. `hint` tells how to part two writers.
    pub fn add_output(&mut self, output: &Path, writer: &str, hint: &str) -> Result<()> {
        self.refuse_input(output)?;
        let Some(rival) = self.outputs.insert(resolve(output), writer.into()) else { return Ok(()) };
        Err(Message::new(format!("{rival} and {writer} would both write {}", output_name(output)), hint))
    }
}

/// Where a path leads through links and `..`, even if its last parts do not exist yet.
fn resolve(path: &Path) -> PathBuf {
    let mut path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    // A link to a file that is still to be written. The bound ends a loop of links.
    for _ in 0..40 {
        let Ok(target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(target);
    }
    let existing =
        path.ancestors().find_map(|known| Some((known.canonicalize().ok()?, path.strip_prefix(known).ok()?)));
    let Some((mut real, rest)) = existing else { return path };
    for part in rest.components() {
        if part == Component::ParentDir {
            real.pop();
        } else {
            real.push(part)
        }
    }
    real
}
