//! Listing the files below a folder.

use std::path::{Path, PathBuf};

use super::{EntryKind, Files, shown};
use crate::error::{Error, Result};

/// Links can give a small tree any number of paths.
const MOST_ENTRIES: usize = 1_000_000;

/// How far a walk goes. It never enters a folder whose name starts with a dot, such as `.git`.
pub(crate) struct Walk {
    pub follows_links: bool,
    pub takes_hidden_files: bool,
    /// 1 for only the folder's own files.
    pub depth: usize,
}

/// A file by its path within the walked folder, and what kept it from being looked at.
pub(crate) type Found = (PathBuf, Result<()>);

impl Walk {
    /// The files below `folder`, by name.
    pub(crate) fn files(&self, files: &dyn Files, folder: &Path) -> Vec<Found> {
        let mut walker = Walker { walk: self, files, folder, above: Vec::new(), found: Vec::new(), seen: 0 };
        if let Err(error) = walker.visit(Path::new("")) {
            walker.found.push((PathBuf::new(), Err(error)));
        }
        walker.found
    }
}

struct Walker<'a> {
    walk: &'a Walk,
    files: &'a dyn Files,
    folder: &'a Path,
    /// The places of the folders that are being listed.
    above: Vec<PathBuf>,
    found: Vec<Found>,
    seen: usize,
}

impl Walker<'_> {
    fn visit(&mut self, relative: &Path) -> Result<()> {
        let (path, is_top) = (self.folder.join(relative), self.above.is_empty());
        let is_hidden = relative.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        if is_hidden && !self.walk.takes_hidden_files {
            return Ok(());
        }
        let entry = self.files.entry(&path)?;
        match entry.kind {
            _ if entry.is_link && !is_top && !self.walk.follows_links => {}
            // A link that leads nowhere is listed, so that reading it says so.
            EntryKind::File | EntryKind::Missing if !is_top => self.found.push((relative.into(), Ok(()))),
            EntryKind::Folder if self.above.contains(&entry.place) => {
                let message = format!("{} is a link to a folder that holds it", shown(&path));
                return Err(Error::invalid(message, "remove the link"));
            }
            EntryKind::Folder if !is_hidden && self.above.len() < self.walk.depth => {
                let mut names = self.files.list(&path)?;
                names.sort();
                self.seen += names.len();
                self.above.push(entry.place);
                for inside in names.into_iter().map(|name| relative.join(name)) {
                    if self.seen > MOST_ENTRIES {
                        break;
                    }
                    if let Err(error) = self.visit(&inside) {
                        self.found.push((inside, Err(error)));
                    }
                }
                self.above.pop();
            }
            _ => {}
        }
        if is_top && self.seen > MOST_ENTRIES {
            let message = format!("{} holds more than {MOST_ENTRIES} files and folders", shown(self.folder));
            return Err(Error::too_large(message, "give a smaller folder"));
        }
        Ok(())
    }
}
