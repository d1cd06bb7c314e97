//! Grouping lines into runs of rows.

use std::ops::Range;

use super::line::{Alphabet, Line, Reading};
use crate::format::text::is_rule;

/// The runs of lines that look like rows, without the titles and headers that cling to them.
pub(super) fn find<'l, 'a>(lines: &'l [Line<'a>]) -> Vec<&'l [Line<'a>]> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    let mut above: &[Line] = &[];
    for piece in pieces(lines) {
        let below = &lines[piece.clone()];
        match runs.last_mut().filter(|run| run.end == piece.start) {
            Some(run) if below[0].blanks_above > 0 && spans_blanks(above, below) => run.end = piece.end,
            _ => runs.push(piece),
        }
        above = below;
    }
    runs.into_iter().map(|run| trimmed(&lines[run])).collect()
}

/// The runs with no blank line in them.
fn pieces(lines: &[Line]) -> Vec<Range<usize>> {
    let (mut pieces, mut alphabet) = (Vec::<Range<usize>>::new(), Alphabet::default());
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| line.reading != Reading::Prose) {
        match pieces.last_mut().filter(|piece| piece.end == index && line.blanks_above == 0) {
            Some(piece) if follows(line, &lines[piece.clone()], alphabet) => {
                piece.end += 1;
                alphabet = alphabet.union(line.alphabet);
            }
            _ => {
                pieces.push(index..index + 1);
                alphabet = line.alphabet;
            }
        }
    }
    pieces
}

/// Whether a line goes on from the rows above it, whose alphabet is given.
fn follows(line: &Line, rows: &[Line], alphabet: Alphabet) -> bool {
    let above = &rows[rows.len() - 1];
    let (is_alike, shares) = (line.is_like(above), line.alphabet.meets(alphabet));
    if line.is_symbols() && above.is_symbols() {
        // The sky of a platform game may hold nothing but a few coins.
        return is_alike || shares || line.is_airy || (rows.len() <= 3 && rows.iter().all(|row| row.is_airy));
    }
    let has_few_words =
        |row: &Line| 3 * row.in_words < row.ink || (row.text.contains("  ") && 2 * row.in_words <= row.ink);
    shares && (is_alike || (has_few_words(line) && has_few_words(above)))
}

/// Whether the blank lines between two pieces lie within one table, and not between two.
fn spans_blanks(upper: &[Line], lower: &[Line]) -> bool {
    let (above, below) = (&upper[upper.len() - 1], &lower[0]);
    if !follows(below, upper, Alphabet::of(upper)) {
        return false;
    }
    // A piece that is indented throughout is only a part of a level.
    let is_indented = upper.iter().all(|line| line.is_indented && line.is_symbols());
    if is_indented || below.shortest_blank >= above.width.min(below.width) {
        return true;
    }
    // One row is no level: the file is double-spaced, or an editor has stripped its empty rows.
    let is_stray_row = |piece: &[Line], other: &[Line], beside: &Line| match piece {
        [line] if is_header(line, beside) => false,
        [line] if line.is_airy && line.is_symbols() => true,
        _ if below.blanks_above > 1 => false,
        [line] if line.is_like(beside) => other.len() == 1 || line.alphabet.meets(Alphabet::of(other)),
        [line] => 3 * line.foreign(Alphabet::of(other)) <= line.ink,
        _ => false,
    };
    // One maze was cut in two if it has a solid wall at its top and at its foot, and none at the cut.
    let is_cut = upper.iter().chain(lower).all(|line| line.is_like(above))
        && upper[0].is_solid()
        && lower[lower.len() - 1].is_solid()
        && !(below.is_solid() && (above.is_solid() || below.text == upper[0].text));
    is_cut || is_stray_row(upper, lower, below) || is_stray_row(lower, upper, above)
}

/// Whether a line gives a few numbers about a table, and is not one of its rows.
fn is_header(line: &Line, row: &Line) -> bool {
    let has_spaces_for_floor = row.fields == 1 && row.text.contains(' ');
    match (line.fields, row.fields) {
        _ if !line.is_figures => false,
        (1, _) => 2 * line.cells() <= row.cells(),
        (_, 1) => !has_spaces_for_floor || line.text.contains(|digit| ('2'..='9').contains(&digit)),
        (own, theirs) => own < theirs,
    }
}

/// A run without the lines at its two ends that are unlike the rest.
fn trimmed<'l, 'a>(mut run: &'l [Line<'a>]) -> &'l [Line<'a>] {
    let Some(widest) = run.iter().max_by_key(|line| line.cells()) else { return run };
    // The top row of a maze is solid, so one from the middle shows better what parts its cells.
    let middle = &run[run.len() / 2];
    let row = if middle.is_like(widest) { middle } else { widest };
    while let [first, rest @ ..] = run
        && !rest.is_empty()
        && (is_header(first, row) || is_underline(first, rest) || is_stranger(first, rest, &rest[0]))
    {
        run = rest;
    }
    while let [rest @ .., last] = run
        && !rest.is_empty()
        && ((is_header(last, row) && 2 * last.fields <= row.cells())
            || is_stranger(last, rest, &rest[rest.len() - 1]))
    {
        run = rest;
    }
    run
}

/// Whether a line underlines a title, though it may be just as long as the rows below it.
fn is_underline(line: &Line, rest: &[Line]) -> bool {
    let is_foreign = || line.foreign(Alphabet::of(rest)) > 0 || rest[0].text.starts_with('+');
    line.is_under_words && is_rule(line.text) && is_foreign()
}

/// Whether a line at one end of a run has another length than the row beside it, and other symbols
/// than the rest.
fn is_stranger(line: &Line, rest: &[Line], beside: &Line) -> bool {
    if line.is_like(beside) || rest.len() < 2 {
        return false;
    }
    let sample = &rest[..rest.len().min(256)];
    let is_rectangle = sample.iter().all(|row| row.is_like(beside));
    let foreign = line.foreign(Alphabet::of(sample));
    let is_ruler = line.alphabet.len() == 1 && line.text.starts_with(['-', '=', '~']);
    match line.reading {
        Reading::Symbols if is_ruler && (is_rectangle || line.text == "~~~") => true,
        Reading::Symbols if line.is_airy || (line.is_known && !is_rectangle) => false,
        _ if is_rectangle => 3 * foreign > line.ink || line.reading == Reading::Wordy,
        _ => 2 * foreign >= line.ink,
    }
}
