//! The folders that a [`Disk`](super::Disk) keeps to.

use std::io;
use std::path::{Path, PathBuf, absolute, is_separator};

use super::Typed;
use super::paths::{is_descriptor, place_of, without_dots};

/// Places within reach, with their links followed. All that lies below one is within reach too.
#[derive(Clone, Debug)]
pub(super) struct Roots(Vec<PathBuf>);

impl Roots {
    /// The git work tree that holds `folder`, or else that folder, and the `others`.
    pub(super) fn new(folder: &Path, others: &[PathBuf]) -> io::Result<Self> {
        let folder = place_of(folder)?;
        let own = work_tree(&folder).unwrap_or(&folder).to_owned();
        let others = others.iter().map(|root| place_of(root));
        Ok(Self(std::iter::once(Ok(own)).chain(others).collect::<io::Result<_>>()?))
    }

    /// A `.git` folder is never within reach, since in CI it holds a token.
    pub(super) fn contain(&self, place: &Path) -> bool {
        self.0.iter().any(|root| place.starts_with(root)) && !is_in_git_folder(place)
    }

    /// These roots, and what typing a path adds to them.
    pub(super) fn with_typed(&self, typed: &Path, how: Typed) -> io::Result<Self> {
        let spelled = without_dots(&absolute(typed)?);
        let mut roots = self.clone();
        // Whoever made the files below a root also made any link among them.
        for folder in spelled.ancestors().skip(1) {
            let folder = place_of(folder)?;
            if self.0.iter().any(|root| folder.starts_with(root)) {
                return Ok(roots);
            }
        }
        let place = place_of(typed)?;
        if is_descriptor(&place) {
            roots.0.push(place);
            return Ok(roots);
        }
        let is_trusted = how == Typed::Exactly || !spelled.is_symlink();
        // A name that ends in a slash is that of a folder, even before it is made.
        let is_folder = is_trusted && (place.is_dir() || typed.to_string_lossy().ends_with(is_separator));
        let folder = if is_folder { &spelled } else { spelled.parent().unwrap_or(&spelled) };
        roots.0.push(place_of(work_tree(folder).unwrap_or(folder))?);
        if how == Typed::Exactly {
            roots.0.push(place);
        }
        Ok(roots)
    }
}

pub(super) fn is_in_git_folder(place: &Path) -> bool {
    place.components().any(|part| part.as_os_str().eq_ignore_ascii_case(".git"))
}

fn work_tree(folder: &Path) -> Option<&Path> {
    folder.ancestors().find(|above| above.join(".git").exists())
}
