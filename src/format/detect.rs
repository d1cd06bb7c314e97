//! Telling a file's format from its content.

use super::lines::{boxes, image, posts};
use super::maze_format::InputFormat;
use super::symbols::{is_value, mark};
use super::table::{literal, movingai, npy, pgm};
use super::text::{Excerpt, is_rule};
use super::title::has_word;
use super::walls::{hex, micromouse, pyamaze};
use super::{csv, json_document};
use crate::grid::Bitboard;

/// The lines that are looked at: enough to outvote a title and a few damaged rows.
const LINES: usize = 64;
/// The characters that are looked at in each.
const CHARACTERS: usize = 4096;

/// The format of a file that is not text, if it is one of those.
pub(super) fn detect_binary(bytes: &[u8]) -> Option<InputFormat> {
    Some(match bytes {
        _ if image::is_image(bytes) => InputFormat::Image,
        _ if bytes.starts_with(npy::MAGIC) => InputFormat::Npy,
        _ if pgm::is_pgm(bytes) => InputFormat::Pgm,
        _ if micromouse::is_maz(bytes) => InputFormat::Maz,
        _ => return None,
    })
}

/// The likeliest format of a text. `sized` says that the user gave a size, which points to a
/// bitboard. `level` says that they named tiles, which rules out the formats that have none.
pub(super) fn detect(excerpt: Excerpt, sized: bool, level: bool) -> InputFormat {
    let lines: Vec<&str> = excerpt.filled().take(LINES).map(|line| clip(line.text.trim())).collect();
    let count = |test: &dyn Fn(&str) -> bool| lines.iter().filter(|line| test(line)).count();
    let prose = |line: &str| is_heading(line) && !is_table_row(line);
    let rows = count(&|line| !prose(line));
    let post_lines = count(&is_line_of_posts);
    let has_dashes = count(&|line| line.contains(['-', '|'])) > 0;

    let is_whole = lines.iter().all(|line| line.len() < CHARACTERS);
    let is_boxed = |line: &str| line.starts_with(boxes::is_line) || line.ends_with(boxes::is_line);
    let below_heading = lines.iter().find(|line| json_document::opens(line) || !is_heading(line));

    if lines.first().is_some_and(|line| line.starts_with('<')) && count(&|line| line.contains("<map")) > 0 {
        InputFormat::Tmx
    } else if count(&|line| movingai::field(line).is_some()) >= 2 {
        InputFormat::MovingAi
    } else if below_heading.is_some_and(|line| json_document::opens(line)) {
        InputFormat::Json
    } else if count(&literal::assigns) > 0 && literal::has_table(excerpt) {
        InputFormat::Literal
    } else if lines.iter().take(8).any(|line| pyamaze::columns(line).is_some()) {
        InputFormat::Pyamaze
    } else if !level && (lines.len() > 1 || !sized) && hex::looks_like(&lines, is_whole) {
        InputFormat::Hex
    } else if !level && is_bitboard(&lines, sized) {
        InputFormat::Bitboard
    } else if !level && micromouse::is_num(&lines) {
        InputFormat::Num
    } else if !level && count(&is_boxed) >= 2.max(rows.div_ceil(2)) {
        InputFormat::Box
    } else if !level && post_lines > 0 && (has_dashes || post_lines == rows.max(2)) {
        InputFormat::Posts
    } else if !level && 2 * count(&is_underscored) > rows {
        InputFormat::Underscores
    } else if count(&|line| csv::declared(line).is_some()) > 0
        || is_table(&lines, rows, level)
        || is_table_of_words(&lines)
    {
        InputFormat::Csv
    } else {
        InputFormat::Blocks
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
    let (digits, radix) = Bitboard::digits(last);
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
    2 * line.matches(['_', '|', ' ']).count() > line.len()
        && line.contains(['_', '|'])
        && line.matches(|it: char| it == '#' || it.is_alphanumeric()).count() < 2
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

/// Whether the last lines have equally many fields, each of which is a word or a number.
fn is_table_of_words(lines: &[&str]) -> bool {
    let words = |line: &&str| {
        let is_word =
            |field: &str| !field.is_empty() && field.chars().all(|it| it.is_alphanumeric() || it == '_');
        let separator = csv::separator(line);
        csv::rough_fields(line, separator)
            .map(|field| (separator != ' ' && is_word(field)).then_some(1))
            .sum::<Option<usize>>()
    };
    lines
        .last_chunk::<3>()
        .is_some_and(|last| words(&last[0]) > Some(2) && last.iter().all(|it| words(it) == words(&last[0])))
}

/// Whether a character can be part of a row of numbers and marks with spaces between.
fn is_numeric(character: char) -> bool {
    (character.is_ascii_alphanumeric() && !"Xx".contains(character)) || " .+-\"".contains(character)
}
