//! The files that a run reads and writes, so that it never overwrites or removes one of its own.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use crate::files;
use crate::message::{Message, Result};

/// A run's inputs and outputs, each known by what it is and not by how it was spelled.
#[derive(Default)]
pub struct RunFiles {
    inputs: HashSet<FileId>,
    /// Where each output leads, and the name of the job or flag that writes it.
    outputs: HashMap<PathBuf, String>,
}

impl RunFiles {
    pub fn new(inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        let id =
            |path: &Path| FileId::of(if files::is_stream(path) { Path::new("/dev/stdin") } else { path });
        Self { inputs: inputs.into_iter().filter_map(|path| id(path.as_ref())).collect(), ..Self::default() }
    }

    /// Records that `writer` writes `output`.
    ///
    /// # Errors
    /// If it is an input, or has a writer already. `hint` then tells how to keep the two apart.
    pub fn add_output(&mut self, output: &Path, writer: &str, hint: &str) -> Result<()> {
        let name = files::output_name(output);
        if self.is_input(if files::is_stream(output) { Path::new("/dev/stdout") } else { output }) {
            return Err(Message::new(
                format!("{name} is both an input and an output"),
                "write under another name, or pick the inputs with `include`",
            ));
        }
        match self.outputs.insert(destination(output), writer.into()) {
            Some(other) => Err(Message::new(format!("{other} and {writer} would both write {name}"), hint)),
            None => Ok(()),
        }
    }

    /// Takes the run's own files out of `paths`, under whatever name they appear there.
    pub fn exclude_from<T: AsRef<Path>>(&self, paths: &mut Vec<T>) {
        paths.retain(|path| !self.outputs.contains_key(&destination(path.as_ref())));
        if !paths.is_empty() {
            // A file system that ignores letter case gives an output more names than its own.
            let outputs: HashSet<FileId> = self.outputs.keys().filter_map(|path| FileId::of(path)).collect();
            let is_foreign = |id: FileId| !self.inputs.contains(&id) && !outputs.contains(&id);
            paths.retain(|path| FileId::of(path.as_ref()).is_some_and(is_foreign));
        }
    }

    fn is_input(&self, path: &Path) -> bool {
        !self.inputs.is_empty() && FileId::of(path).is_some_and(|id| self.inputs.contains(&id))
    }
}

/// One spelling for all the paths that lead to the same place, which need not exist yet.
fn destination(path: &Path) -> PathBuf {
    std::path::absolute(path).and_then(mazeink::follow_links).unwrap_or_else(|_| path.to_owned())
}

/// What tells a regular file from all others, whatever link or letter case names it.
#[derive(PartialEq, Eq, Hash)]
struct FileId(#[cfg(unix)] (u64, u64), #[cfg(not(unix))] PathBuf);

impl FileId {
    fn of(path: &Path) -> Option<Self> {
        let path = mazeink::follow_links(path).ok()?;
        let file = path.metadata().ok()?;
        #[cfg(unix)]
        let id = (std::os::unix::fs::MetadataExt::dev(&file), std::os::unix::fs::MetadataExt::ino(&file));
        #[cfg(not(unix))]
        let id = path.canonicalize().ok()?;
        file.is_file().then_some(Self(id))
    }
}
