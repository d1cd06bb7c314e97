//! What earlier runs left: removing the pictures that mazeink wrote, and naming the other files.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::console::Console;
use crate::message::{Diagnostic, Message, Result, Severity, count, shown};

/// A file that fits OUT, but that the run does not write.
pub struct Orphan {
    pub path: PathBuf,
    /// Whether its name is that of a maze file which the folder no longer has.
    pub is_level_gone: bool,
}

/// Removes the orphans that carry mazeink's mark, and names every one, removed or not.
pub fn prune(orphans: &[Orphan], console: Console) -> Result<()> {
    let (marked, unmarked): (Vec<_>, Vec<_>) =
        orphans.iter().map(|it| &it.path).partition(|path| is_marked(path));
    for path in marked {
        match fs::remove_file(path) {
            Ok(()) => console.say(format_args!("removed {}", shown(path))),
            // Another shard got there first.
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(Message::io("remove", path, error)),
        }
    }
    unmarked.iter().for_each(|path| console.say(format_args!("kept {}", shown(path))));
    console.report_all(unmarked_note(&unmarked));
    Ok(())
}

/// A note about the orphans that `--prune` would leave, if there are any.
pub fn describe_unmarked(orphans: &[Orphan]) -> Option<Diagnostic> {
    unmarked_note(&orphans.iter().map(|it| &it.path).filter(|path| !is_marked(path)).collect::<Vec<_>>())
}

/// A warning about the frames that a longer animation left, if there are any.
pub fn stale_frames_warning(frames: &[PathBuf]) -> Option<Diagnostic> {
    let (first, them) = (frames.first()?, count(frames.len(), "frame"));
    let text = format!("the folder still holds {them} of an earlier run, from {}", shown(first));
    let hint = if frames.iter().all(|frame| is_marked(frame)) {
        "give `prune` to remove stale frames, or use an empty folder"
    } else {
        "remove them yourself, or use an empty folder"
    };
    Some(Severity::Warning.of(Message::new(text, hint)))
}

fn unmarked_note(unmarked: &[&PathBuf]) -> Option<Diagnostic> {
    let (first, them) = (unmarked.first()?, count(unmarked.len(), "orphan"));
    let text = format!("--prune leaves {them} without mazeink's mark, such as {}", shown(first));
    Some(Severity::Note.of(Message::new(text, "remove or move such files yourself")))
}

/// A file that cannot be read is not known to be ours.
fn is_marked(path: &Path) -> bool {
    File::open(path).and_then(mazeink::is_marked).unwrap_or(false)
}
