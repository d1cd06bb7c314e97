//! From FILE arguments, some of them folders, to a list of files.

use std::path::{Path, PathBuf};

use globset::{GlobBuilder, GlobMatcher};
use walkdir::WalkDir;

use crate::message::{Message, Result, shown};
use crate::{files, pattern};

/// A maze file to draw.
#[derive(Clone, Debug)]
pub struct InputFile {
    pub path: PathBuf,
    /// What `{path}` stands for: the place within the folder that was given, less the extension.
    pub relative: PathBuf,
    /// Whether it was found in a folder, and not named.
    pub is_from_folder: bool,
}

/// The maze files that the FILE arguments come to.
#[derive(Debug, Default)]
pub struct Inputs {
    pub files: Vec<InputFile>,
    /// The files of a folder that `--include` does not pick.
    pub left_out: Vec<InputFile>,
    /// Parts of a folder that could not be listed, and in a check, folders with nothing to draw. They do
    /// not stop the rest.
    pub unreadable: Vec<Message>,
    pub has_folder: bool,
    /// Whether some part of a folder could not be listed.
    pub is_partial: bool,
}

impl Inputs {
    /// A folder with nothing to draw may be mistyped, so it ends the run before anything is pruned.
    /// Only a run that `is_checking` goes on, to name that folder's orphans.
    pub fn gather(arguments: &[PathBuf], include: &[String], is_checking: bool) -> Result<Self> {
        let globs = include.iter().map(|glob| compile(glob)).collect::<Result<Vec<_>>>()?;
        let mut inputs = Self::default();
        for path in arguments {
            if files::is_stream(path) || !path.is_dir() {
                let relative = pattern::stem(path).into();
                inputs.files.push(InputFile { path: path.clone(), relative, is_from_folder: false });
                continue;
            }
            let before = inputs.files.len() + inputs.unreadable.len();
            inputs.walk(path, &globs);
            if inputs.files.len() + inputs.unreadable.len() == before {
                let message = nothing_to_draw(path, include);
                if !is_checking {
                    return Err(message);
                }
                inputs.unreadable.push(message);
            }
        }
        Ok(inputs)
    }

    fn walk(&mut self, folder: &Path, globs: &[GlobMatcher]) {
        self.has_folder = true;
        let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
        // Hidden entries are the likes of `.git` and `.DS_Store`.
        for entry in walk.filter_entry(|entry| entry.depth() == 0 || !entry.is_hidden()) {
            match entry {
                Ok(entry) if !entry.file_type().is_file() => {}
                Ok(entry) => {
                    let relative = entry.relative_path();
                    let matches =
                        |glob: &GlobMatcher| glob.is_match(relative) || glob.is_match(entry.file_name());
                    let is_picked = globs.is_empty() || globs.iter().any(matches);
                    let list = if is_picked { &mut self.files } else { &mut self.left_out };
                    let relative = relative.with_extension("");
                    list.push(InputFile { relative, path: entry.into_path(), is_from_folder: true });
                }
                Err(error) => {
                    self.is_partial = true;
                    self.unreadable.push(Message::new(error.to_string(), "check its permissions and links"))
                }
            }
        }
    }
}

fn nothing_to_draw(folder: &Path, include: &[String]) -> Message {
    let hint = match include {
        [] => "check the path; if its last level is gone, remove the pictures yourself",
        _ if include.iter().any(|glob| glob.contains(',') && !glob.contains('{')) => {
            "repeat --include for each pattern, or write one such as '*.{txt,csv}'"
        }
        _ => "check the path and `include`",
    };
    Message::new(format!("there are no files to draw in {}", shown(folder)), hint)
}

fn compile(glob: &str) -> Result<GlobMatcher> {
    let built = GlobBuilder::new(glob).literal_separator(true).build();
    built.map(|glob| glob.compile_matcher()).map_err(|error| {
        Message::new(format!("--include: {error}"), "write a pattern such as '*.txt' or 'world1/**'")
    })
}
