//! Telling a title from the first row of a maze.

use super::symbols::mark;

/// Whether a line above a drawing is a title, and not a row with a slip in it. `draws` tells the
/// characters of walls and floor, and `row` is a true row.
pub(super) fn is_title(line: &str, row: &str, draws: impl Fn(char) -> bool) -> bool {
    let is_size = |sides: (&str, &str)| [sides.0, sides.1].iter().all(|it| it.trim().parse::<u32>().is_ok());
    if line.split_once([' ', 'x', ',']).is_some_and(is_size) && !row.contains(|it: char| it.is_ascii_digit())
    {
        return true;
    }
    let ink = || line.chars().filter(|it| !it.is_whitespace());
    if ink().all(|it| draws(it) || mark(it).is_some()) {
        return false;
    }
    let (drawn, all) = (ink().filter(|&it| draws(it)).count(), ink().count());
    let as_long = line.chars().count().abs_diff(row.chars().count()) <= 1;
    match has_word(line) {
        true => !(as_long && 2 * drawn > all),
        false => drawn == 0 && !as_long,
    }
}

/// Whether two different letters stand together.
pub(super) fn has_word(line: &str) -> bool {
    line.chars().zip(line.chars().skip(1)).any(|(a, b)| a != b && a.is_alphabetic() && b.is_alphabetic())
}
