//! Where a path leads.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf, absolute};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// The absolute path of the file that a write to `path` would reach, through symbolic links and `..`.
///
/// Unlike [`fs::canonicalize`], it works for a file that does not exist yet, and stops at a descriptor
/// such as `/dev/fd/1`.
pub(super) fn place_of(path: &Path) -> io::Result<PathBuf> {
    let mut rest = absolute(if path.as_os_str().is_empty() { Path::new(".") } else { path })?;
    let (mut place, mut links) = (PathBuf::new(), 0);
    'links: loop {
        let mut parts = rest.components();
        while let Some(part) = parts.next() {
            step(&mut place, part);
            let stops_here = parts.as_path().as_os_str().is_empty() && is_descriptor(&place);
            if matches!(part, Component::Normal(_)) && !stops_here && is_link(&place)? {
                links += 1;
                if links > MOST_LINKS {
                    return Err(io::Error::other("the symbolic links form a loop"));
                }
                rest = fs::read_link(&place)?.join(parts.as_path());
                place.pop();
                continue 'links;
            }
        }
        return Ok(place);
    }
}

/// A path with each `.` and `..` taken as it is spelled, and not through links.
pub(super) fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    path.components().for_each(|part| step(&mut plain, part));
    plain
}

/// Whether a place is an open file of a process, as `/dev/fd/1` is.
pub(super) fn is_descriptor(place: &Path) -> bool {
    place.parent().is_some_and(|folder| {
        folder == Path::new("/dev/fd") || (folder.starts_with("/proc") && folder.ends_with("fd"))
    })
}

/// Goes from `path` on to one more part. There is nothing above the root.
fn step(path: &mut PathBuf, part: Component) {
    match part {
        Component::CurDir => {}
        Component::ParentDir if path.file_name().is_some() || path.has_root() => _ = path.pop(),
        _ => path.push(part),
    }
}

fn is_link(path: &Path) -> io::Result<bool> {
    match fs::symlink_metadata(path) {
        Ok(found) => Ok(found.is_symlink()),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(false),
        // A path that is too long to look at may still be a link, which a shorter spelling would follow.
        Err(error) => Err(error),
    }
}
