//! The commands that remake each puzzle of a book alone.

use clap::ArgMatches;
use mazeink::Puzzle;

use crate::args::{self, SizeArg};

/// Flags that `render` has too, but that are about the book's run. What a config file set is
/// written out, so that the commands outlive it.
const OF_THE_RUN: [&str; 5] = ["output", "to", "config", "quiet", "check"];

/// A flag's name, and its value unless it is a switch.
type Flag = (String, Option<String>);

/// One line for a POSIX shell for each puzzle. `book` holds the flags in force for the book.
pub fn manifest(puzzles: &[Puzzle], book: &ArgMatches) -> String {
    let shared = shared_flags(book);
    let digits = puzzles.last().map_or(1, |puzzle| puzzle.number.to_string().len());
    let line = |puzzle: &Puzzle| {
        let own = own_flags(puzzle);
        let inherited = shared.iter().filter(|(name, _)| own.iter().all(|(taken, _)| taken != name));
        let words: Vec<String> = own.iter().chain(inherited).map(spell).collect();
        format!("mazeink render {} -o puzzle-{:0digits$}.pdf\n", words.join(" "), puzzle.number)
    };
    puzzles.iter().map(line).collect()
}

fn own_flags(puzzle: &Puzzle) -> Vec<Flag> {
    let values = [
        ("seed", Some(puzzle.seed.to_string())),
        ("size", puzzle.size.map(|(width, height)| SizeArg(width, height).to_string())),
        ("difficulty", puzzle.difficulty.map(|level| level.to_string())),
    ];
    values
        .into_iter()
        .filter(|(_, value)| value.is_some())
        .map(|(name, value)| (name.into(), value))
        .collect()
}

/// Going by `render`'s definition means that a new flag cannot be forgotten here.
fn shared_flags(book: &ArgMatches) -> Vec<Flag> {
    let definition = args::definition();
    let mut flags = Vec::new();
    for arg in definition.find_subcommand("render").into_iter().flat_map(clap::Command::get_arguments) {
        let Some(name) =
            arg.get_long().filter(|name| !OF_THE_RUN.contains(name) && args::is_given(book, name))
        else {
            continue;
        };
        for value in book.get_raw(arg.get_id().as_str()).into_iter().flatten() {
            flags
                .push((name.into(), arg.get_action().takes_values().then(|| value.to_string_lossy().into())));
        }
    }
    flags
}

fn spell((name, value): &Flag) -> String {
    match value {
        None => format!("--{name}"),
        Some(value) if value.starts_with('-') => format!("--{name}={}", quote(value)),
        Some(value) => format!("--{name} {}", quote(value)),
    }
}

fn quote(word: &str) -> String {
    let is_plain =
        !word.is_empty() && word.chars().all(|it| it.is_ascii_alphanumeric() || "-_.,/".contains(it));
    if is_plain { word.into() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}
