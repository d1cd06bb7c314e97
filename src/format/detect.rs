//! Telling a text file's format from its content.

use super::maze_format::MazeFormat;
use super::symbols::{is_value, mark};
use super::text::{Excerpt, is_rule};
use super::title::has_word;
use super::{bitboard, csv, json, movingai, posts};

/// The lines that are looked at: enough to outvote a title and a few damaged rows.
const LINES: usize = 64;
/// The characters that are looked at in each.
const CHARACTERS: usize = 4096;

/// The likeliest format. `sized` says that the user gave a size, as only a bitboard needs, and
/// `level` that they listed wall tiles, as drawings of lines have none.
pub(super) fn detect(excerpt: Excerpt, sized: bool, level: bool) -> MazeFormat {
    let lines: Vec<&str> = excerpt.filled().take(LINES).map(|line| clip(line.text.trim())).collect();
    let count = |test: &dyn Fn(&str) -> bool| lines.iter().filter(|line| test(line)).count();
    let prose = |line: &str| is_heading(line) && !is_table_row(line);
    let rows = count(&|line| !prose(line));
    let post_lines = count(&is_line_of_posts);
    let has_dashes = count(&|line| line.contains(['-', '|'])) > 0;

    if count(&|line| movingai::field(line).is_some()) >= 2 {
        MazeFormat::MovingAi
    } else if lines
        .iter()
        .find(|line| json::opens(line) || !is_heading(line))
        .is_some_and(|it| json::opens(it))
    {
        MazeFormat::Json
    } else if !level && is_bitboard(&lines, sized) {
        MazeFormat::Bitboard
    } else if !level && post_lines > 0 && (has_dashes || post_lines == rows.max(2)) {
        MazeFormat::Posts
    } else if !level && 2 * count(&is_underscored) > rows {
        MazeFormat::Underscores
    } else if count(&|line| csv::declared(line).is_some()) > 0 || is_table(&lines, rows, level) {
        MazeFormat::Csv
    } else {
        MazeFormat::Blocks
    }
}

fn clip(line: &str) -> &str {
    &line[..line.floor_char_boundary(CHARACTERS)]
}

fn is_heading(line: &str) -> bool {
    has_word(line) || is_rule(line)
}

fn is_bitboard(lines: &[&str], sized: bool) -> bool {
    let Some((last, above)) = lines.split_last() else { return false };
    let (digits, radix) = bitboard::digits(last);
    let is_number = !digits.is_empty() && digits.chars().all(|it| it.is_digit(radix));
    // Zeros and ones alone are also a row of blocks.
    let is_row = radix == 10 && digits.chars().all(|it| it.is_digit(2));
    is_number && (sized || !is_row) && above.iter().all(|line| is_heading(line))
}

fn is_line_of_posts(line: &str) -> bool {
    line.starts_with(posts::is_post)
        && line.matches(posts::is_post).count() >= 2
        && line.contains(['-', ' '])
        && line.chars().all(|it| posts::is_post(it) || "- ".contains(it) || mark(it).is_some())
}

fn is_underscored(line: &str) -> bool {
    2 * line.matches(['_', '|', ' ']).count() > line.len() && line.contains(['_', '|'])
}

/// Whether a line has several fields, most of them values.
fn is_table_row(line: &str) -> bool {
    let fields = || csv::rough_fields(line, csv::separator(line));
    let all = fields().count();
    all > 1 && 2 * fields().filter(|text| text.is_empty() || is_value(text)).count() > all
}

fn is_table(lines: &[&str], rows: usize, level: bool) -> bool {
    let is_separated = |line: &str| csv::separator(line) != ' ';
    let is_row =
        |line: &str| is_table_row(line) && (is_separated(line) || !line.contains(|it| !is_numeric(it)));
    // Ones with spaces for floor are blocks, and there some ones touch.
    let touching =
        !level && lines.iter().any(|line| !has_word(line) && !is_separated(line) && line.contains("11"));
    let votes = lines.iter().filter(|line| is_row(line) && (is_separated(line) || !touching)).count();
    votes > 0 && 2 * votes >= rows
}

/// Whether a character can be part of a row of numbers and marks with spaces between.
fn is_numeric(character: char) -> bool {
    (character.is_ascii_alphanumeric() && !"Xx".contains(character)) || " .+-\"".contains(character)
}
