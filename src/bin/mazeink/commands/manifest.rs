//! The commands that remake each puzzle of a book alone.

use std::ffi::OsString;

use clap::ArgMatches;
use mazeink::{Markers, Puzzle};

use crate::args::{self, Invocation, SizeArg};
use crate::shell::{self, Flag};

/// Flags that `render` has too, but that are about the book and not about a puzzle's PDF. What a config
/// file set is written out, so that the commands outlive that file.
const NOT_FOR_A_PUZZLE: [&str; 9] =
    ["output", "to", "config", "quiet", "check", "report", "tolerance", "title", "matte"];

/// One line for a POSIX shell for each puzzle.
pub fn manifest(puzzles: &[Puzzle], book: &Invocation) -> Vec<u8> {
    let digits = puzzles.last().map_or(1, |puzzle| puzzle.number.to_string().len());
    let line = |puzzle: &Puzzle| {
        let variant = book.sections.get(puzzle.section).and_then(|it| it.variants.get(puzzle.variant));
        let (own, shared) = (own_flags(puzzle), shared_flags(&variant.unwrap_or(book).matches));
        let inherited = shared.iter().filter(|(name, _)| own.iter().all(|(taken, _)| taken != name));
        let flags = own.iter().chain(inherited).flat_map(shell::flag_words);
        let output = format!("puzzle-{:0digits$}.pdf", puzzle.number);
        let words =
            ["mazeink".into(), "render".into()].into_iter().chain(flags).chain(["-o".into(), output.into()]);
        [shell::line(words), b"\n".to_vec()].concat()
    };
    puzzles.iter().flat_map(line).collect()
}

fn own_flags(puzzle: &Puzzle) -> Vec<Flag> {
    let values = [
        ("seed", Some(puzzle.seed.to_string())),
        ("size", puzzle.size.map(|(width, height)| SizeArg(width, height).to_string())),
        ("difficulty", puzzle.difficulty.map(|it| it.to_string())),
        ("level", puzzle.level.map(|level| level.to_string())),
        ("start", puzzle.ends.map(|(start, _)| start.to_string())),
        ("goal", puzzle.ends.map(|(_, goal)| goal.to_string())),
        ("markers", puzzle.markers_outside.then(|| Markers::Outside.to_string())),
    ];
    values
        .into_iter()
        .filter(|(_, value)| value.is_some())
        .map(|(name, value)| (name.into(), value.map(OsString::from)))
        .collect()
}

/// Going by `render`'s definition means that a new flag cannot be forgotten here.
fn shared_flags(book: &ArgMatches) -> Vec<Flag> {
    let definition = args::definition();
    // A book always has paper, but a puzzle that is sized by its width has none to turn.
    let has_paper = args::is_given(book, "paper") || !args::is_given(book, "width");
    let applies = |name: &str| !NOT_FOR_A_PUZZLE.contains(&name) && (has_paper || name != "landscape");
    let mut flags = Vec::new();
    for arg in definition.find_subcommand("render").into_iter().flat_map(clap::Command::get_arguments) {
        let Some(name) = arg.get_long().filter(|name| applies(name) && args::is_given(book, name)) else {
            continue;
        };
        for value in book.get_raw(arg.get_id().as_str()).into_iter().flatten() {
            flags.push((name.into(), arg.get_action().takes_values().then(|| value.into())));
        }
    }
    flags
}
