//! From FILE arguments, some of them folders, to a list of files.

use std::path::{Path, PathBuf};

use globset::{GlobBuilder, GlobMatcher};
use walkdir::WalkDir;

use crate::message::shown;
use crate::message::{Message, Result};
use crate::{files, pattern};

/// A maze file to draw.
#[derive(Clone, Debug)]
pub struct InputFile {
    pub path: PathBuf,
    /// What `{path}` stands for: the place within the folder that was given, less the extension.
    pub relative: PathBuf,
}

/// The maze files that the FILE arguments come to.
#[derive(Debug, Default)]
pub struct Inputs {
    pub files: Vec<InputFile>,
    /// Parts of a folder that could not be listed. They do not stop the rest.
    pub unreadable: Vec<Message>,
    pub has_folder: bool,
}

impl Inputs {
    pub fn gather(arguments: &[PathBuf], include: &[String]) -> Result<Self> {
        let globs = include.iter().map(|glob| compile(glob)).collect::<Result<Vec<_>>>()?;
        let mut inputs = Self::default();
        for path in arguments {
            if !files::is_stream(path) && path.is_dir() {
                inputs.walk(path, &globs)?;
            } else {
                inputs.files.push(InputFile { path: path.clone(), relative: pattern::stem(path).into() });
            }
        }
        Ok(inputs)
    }

    fn walk(&mut self, folder: &Path, globs: &[GlobMatcher]) -> Result<()> {
        self.has_folder = true;
        let before = self.files.len() + self.unreadable.len();
        let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
        // Hidden entries are the likes of `.git` and `.DS_Store`.
        for entry in walk.filter_entry(|entry| entry.depth() == 0 || !entry.is_hidden()) {
            match entry {
                Ok(entry) => {
                    let relative = entry.relative_path();
                    let matches =
                        |glob: &GlobMatcher| glob.is_match(relative) || glob.is_match(entry.file_name());
                    if entry.file_type().is_file() && (globs.is_empty() || globs.iter().any(matches)) {
                        self.files.push(InputFile {
                            relative: relative.with_extension(""),
                            path: entry.into_path(),
                        });
                    }
                }
                Err(error) => {
                    self.unreadable.push(Message::new(error.to_string(), "check its permissions and links"))
                }
            }
        }
        if self.files.len() + self.unreadable.len() == before {
            let hint = if globs.is_empty() { "check the path" } else { "check the path and --include" };
            return Err(Message::new(format!("there are no files to draw in {}", shown(folder)), hint));
        }
        Ok(())
    }
}

fn compile(glob: &str) -> Result<GlobMatcher> {
    let built = GlobBuilder::new(glob).literal_separator(true).build();
    built.map(|glob| glob.compile_matcher()).map_err(|error| {
        Message::new(format!("--include: {error}"), "write a pattern such as '*.txt' or 'world1/**'")
    })
}
