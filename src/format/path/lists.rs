//! Lists of places in brackets, and lists of states.

use super::paths::Paths;
use crate::error::{Note, Result};
use crate::format::records::brackets::{OPENING, PAIR_HINT, Scanner};
use crate::format::records::{Locator, data_lines, is_comment, skipped};
use crate::format::text::{Excerpt, quote};
use crate::maze::{Axes, Waypoint};

/// Whether a line holds a pair in brackets, or opens a list that goes on below.
pub(super) fn opens_list(line: &str) -> bool {
    if is_comment(line) || !line.contains(OPENING) {
        return false;
    }
    let (mut scanner, mut has_place) = (Scanner::default(), false);
    let scanned = scanner.scan(line, &mut Locator::new(Excerpt::new(line)), &mut |_| {
        has_place = true;
        Ok(())
    });
    let is_labelled = line.trim_start().starts_with(char::is_alphabetic);
    has_place || !is_labelled || (scanned.is_ok() && !scanner.is_outside())
}

/// Reads a list of pairs, a list of such lists, or a line such as `Agent 0: (1,2)->(1,3)` for each.
pub(super) fn read_lists(excerpt: Excerpt, paths: &mut Paths, notes: &mut Vec<Note>) -> Result<()> {
    let (mut scanner, mut locator, mut remark) = (Scanner::default(), Locator::new(excerpt), None);
    for line in data_lines(excerpt) {
        let text = line.text.trim_start();
        if scanner.is_outside() {
            if let Some(label) = agent_of(text) {
                paths.begin_path(label);
            }
            if !opens_list(text) {
                if text.starts_with(|first: char| first.is_ascii_digit()) && !paths.is_empty() {
                    let message = format!("{} is not in brackets, as the other places are", quote(text));
                    return Err(line.fault(line.indent(), message, PAIR_HINT));
                }
                remark = remark.or(text.contains(char::is_alphanumeric).then_some(line.number));
                continue;
            }
        }
        scanner.scan(text, &mut locator, &mut |found| paths.take(found))?;
    }
    notes.extend(remark.map(skipped));
    scanner.finish()
}

/// The number or name in a line that begins as `Agent 0: (1,2)->(1,3)` does.
fn agent_of(line: &str) -> Option<&str> {
    line.get(..5).filter(|word| word.eq_ignore_ascii_case("agent") && line.contains("->"))?;
    Some(line[5..].split([':', '(']).next()?.trim())
}

/// The words of a text with no brackets, line by line.
fn words(excerpt: Excerpt<'_>) -> impl Iterator<Item = impl Iterator<Item = &str>> {
    data_lines(excerpt).map(|line| line.text.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty()))
}

fn state(word: &str) -> Option<f64> {
    word.parse().ok().filter(|&state: &f64| state >= 0.0 && state.fract() == 0.0)
}

/// Whether a text is whole numbers that cannot be pairs: one on each line, or several on one.
pub(super) fn is_states(excerpt: Excerpt) -> bool {
    let (mut lines, mut count) = (0, 0);
    for line in words(excerpt) {
        let Some(states) = line.map(|word| state(word).map(|_| 1)).sum::<Option<usize>>() else {
            return false;
        };
        (lines, count) = (lines + 1, count + states);
    }
    if lines == 1 { count > 2 } else { lines > 1 && count == lines }
}

pub(super) fn read_states(excerpt: Excerpt, paths: &mut Paths) -> Result<()> {
    let mut locator = Locator::new(excerpt);
    for word in words(excerpt).flatten() {
        let place = Waypoint { row: 0.0, col: state(word).unwrap_or_default() };
        paths.push(0, place, Axes::States, locator.find(word))?;
    }
    Ok(())
}
