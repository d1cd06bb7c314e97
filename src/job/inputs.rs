//! From the inputs of a job, some of them folders, to a list of maze files.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::options::GivenFile;
use super::output::stem;
use super::run::Run;
use crate::error::{Error, Result};
use crate::files::{EntryKind, Files, Walk, shown};
use crate::maze::Maze;

/// A maze file to draw.
#[derive(Clone)]
pub(super) struct InputFile {
    pub path: PathBuf,
    /// The way to it, and to what it names.
    pub files: Arc<dyn Files>,
    /// What `{path}` stands for: the place within the folder that was given, less the extension.
    pub relative: PathBuf,
    /// Whether it was found in a folder, and not named.
    pub is_from_folder: bool,
    /// The one of its levels that is meant, if the file has been read already.
    pub level: Option<Arc<Maze>>,
}

impl InputFile {
    pub fn named(run: &Run, file: &GivenFile) -> Self {
        let relative = stem(&file.path).into();
        Self {
            path: file.path.clone(),
            files: run.reader_of(file),
            relative,
            is_from_folder: false,
            level: None,
        }
    }
}

/// The maze files that a job's inputs come to.
#[derive(Default)]
pub(super) struct Inputs {
    pub files: Vec<InputFile>,
    /// The files of a folder that `include` does not pick.
    pub left_out: Vec<InputFile>,
    /// Parts of a folder that could not be listed, and in a check, folders with nothing to draw. They do
    /// not stop the rest.
    pub unreadable: Vec<Error>,
    pub has_folder: bool,
    /// Whether some part of a folder could not be listed.
    pub is_partial: bool,
}

impl Inputs {
    /// A folder with nothing to draw may be mistyped, so it ends the run before anything is pruned.
    /// Only a run that `is_checking` goes on, to name that folder's orphans.
    pub fn gather(run: &Run, given: &[GivenFile], include: &[String], is_checking: bool) -> Result<Self> {
        let mut inputs = Self::default();
        for file in given {
            if run.kind_of(file) != Some(EntryKind::Folder) {
                inputs.files.push(InputFile::named(run, file));
                continue;
            }
            let before = inputs.files.len() + inputs.unreadable.len();
            inputs.walk(run, file, include);
            if inputs.files.len() + inputs.unreadable.len() == before {
                let error = nothing_to_draw(&file.path, include);
                if !is_checking {
                    return Err(error);
                }
                inputs.unreadable.push(error);
            }
        }
        Ok(inputs)
    }

    fn walk(&mut self, run: &Run, folder: &GivenFile, include: &[String]) {
        self.has_folder = true;
        let files = run.reader_of(folder);
        let walk = Walk { follows_links: true, takes_hidden_files: false, depth: usize::MAX };
        for (relative, found) in walk.files(&*files, &folder.path) {
            let names = [relative.as_os_str(), relative.file_name().unwrap_or_default()];
            let matches =
                |glob: &String| names.iter().any(|name| fast_glob::glob_match(glob, name.as_encoded_bytes()));
            let is_picked = include.is_empty() || include.iter().any(matches);
            let path = folder.path.join(&relative);
            match found {
                // What has no extension may be a folder of levels.
                Err(error) if is_picked || relative.extension().is_none() => {
                    self.is_partial = true;
                    self.unreadable.push(error);
                }
                _ => {
                    if is_picked && let Ok(entry) = files.entry(&path) {
                        run.ledger().add_input(&entry);
                    }
                    let list = if is_picked { &mut self.files } else { &mut self.left_out };
                    let relative = relative.with_extension("");
                    list.push(InputFile {
                        path,
                        files: files.clone(),
                        relative,
                        is_from_folder: true,
                        level: None,
                    });
                }
            }
        }
    }
}

fn nothing_to_draw(folder: &Path, include: &[String]) -> Error {
    let hint = match include {
        [] => "check the path; if its last level is gone, remove the pictures yourself",
        _ if include.iter().any(|glob| glob.contains(',') && !glob.contains('{')) => {
            "repeat `include` for each pattern, or write one such as '*.{txt,csv}'"
        }
        _ => "check the path and `include`",
    };
    Error::invalid(format!("there are no files to draw in {}", shown(folder)), hint)
}
