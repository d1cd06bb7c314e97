//! Finding the tables in a text, among titles, headers, fences and prose.
//!
//! There is one rule: a table is a run of lines that look like each other, and not like words.

mod line;
mod runs;

use self::line::{Alphabet, Line, Reading};
use super::text::{Excerpt, FileLine, IF_A_ROW};
use crate::error::{Note, NoteKind};

/// A text with more lines than this is not searched: all of it is one table.
const SEARCHED_LINES: usize = 1 << 18;

/// The tables of a text, in order. `is_named` tells the characters that the user gave a meaning.
pub(super) fn tables<'a>(text: Excerpt<'a>, is_named: &dyn Fn(char) -> bool) -> Vec<Excerpt<'a>> {
    if text.filled().nth(SEARCHED_LINES).is_some() {
        return vec![text];
    }
    let lines = Line::all(text, is_named);
    let runs = runs::find(&lines);
    // A list of moves or of places is long, but narrow one way or the other.
    let Some(main) = runs.iter().copied().rev().max_by_key(|run| (short_side(run), run.len() > 1)) else {
        return Vec::new();
    };
    let (alphabet, least_side) = (Alphabet::of(main), short_side(main).min(3));
    let is_level = |run: &&[Line]| {
        std::ptr::eq(*run, main)
            || (run.len() > 1 && short_side(run) >= least_side && is_kin(run, main, alphabet))
    };
    let levels: Vec<&[Line]> = runs.iter().copied().filter(is_level).collect();
    let rows: usize = levels.iter().map(|run| run.len()).sum();
    let other_lines = lines.iter().filter(|line| !is_fence(line.source)).count().saturating_sub(rows);
    if !is_convincing(main, other_lines) {
        return Vec::new();
    }
    levels.iter().map(|run| text.between(run[0].source, run[run.len() - 1].source)).collect()
}

/// The note for the lines of a text that are in none of its tables.
pub(super) fn skipped(text: Excerpt, tables: &[Excerpt]) -> Option<Note> {
    let mut tables = tables.iter().peekable();
    let mut outside = text.filled().filter(|line| {
        while tables.next_if(|table| table.ends_before(*line)).is_some() {}
        !is_fence(*line) && !tables.peek().is_some_and(|table| table.holds(*line))
    });
    let first = outside.next()?.number;
    let message = match 1 + outside.count() {
        1 => format!("line {first} was skipped, since it is no row of a table"),
        count => format!("{count} lines were skipped, from line {first}, since they are no rows of a table"),
    };
    Some(NoteKind::Ignored.note(message, IF_A_ROW))
}

fn is_fence(line: FileLine) -> bool {
    line.text.trim_start().starts_with("```") || line.text.trim() == "~~~"
}

/// The lesser of a run's rows and columns.
fn short_side(run: &[Line]) -> usize {
    run.len().min(run.iter().map(Line::cells).max().unwrap_or(0))
}

/// Whether a run is a level of the same game as the main one, whose alphabet is given.
fn is_kin(run: &[Line], main: &[Line], alphabet: Alphabet) -> bool {
    let foreign: usize = run.iter().map(|line| line.foreign(alphabet)).sum();
    let ink: usize = run.iter().map(|line| line.ink).sum();
    // A few numbers on each line list things, such as the places of enemies.
    let is_list = run.iter().all(|line| line.is_figures) && !main[0].is_figures;
    2 * foreign <= ink && !is_list
}

/// Whether the best run of a text is a table, and not a few lines of prose that happen to be alike.
fn is_convincing(run: &[Line], other_lines: usize) -> bool {
    let wordy = run.iter().filter(|line| line.reading == Reading::Wordy).count();
    let symbols = || run.iter().flat_map(|line| line.text.chars()).filter(|symbol| !symbol.is_whitespace());
    if 2 * wordy > run.len() && run[0].fields == 1 {
        let mut counts = [0_usize; 128];
        symbols().for_each(|symbol| counts[symbol as usize % 128] += 1);
        let has_ground = 3 * counts.iter().max().unwrap_or(&0) >= counts.iter().sum();
        if run.len() == 1 || (symbols().any(char::is_lowercase) && !has_ground) {
            return false;
        }
    }
    if other_lines > 2 * run.len() + 2 {
        let repeats = 4 * Alphabet::of(run).len() <= symbols().count();
        return short_side(run) >= 3 && repeats && 2 * wordy <= run.len();
    }
    run.len() > 1 || (wordy == 0 && (other_lines == 0 || run[0].is_known))
}
