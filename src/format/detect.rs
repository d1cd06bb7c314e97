//! Telling a file's format from its content.

use super::lines::{boxes, image, posts};
use super::maze_format::InputFormat;
use super::symbols::{is_value, mark};
use super::table::{literal, movingai, npy, ros};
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
pub(super) fn of_binary(bytes: &[u8]) -> Option<InputFormat> {
    Some(match bytes {
        _ if image::is_image(bytes) => InputFormat::Image,
        _ if bytes.starts_with(npy::MAGIC) => InputFormat::Npy,
        _ if ros::is_pgm(bytes) => InputFormat::Pgm,
        _ if micromouse::is_maz(bytes) => InputFormat::Maz,
        _ => return None,
    })
}

/// The format of a text that has a syntax of its own. Any other is searched for rows.
///
/// `is_sized` says that the user gave a size, which points to a bitboard. `names_tiles` says that
/// they named tiles, which rules out the formats that have none.
pub(super) fn of_document(excerpt: Excerpt, is_sized: bool, names_tiles: bool) -> Option<InputFormat> {
    let lines = first_lines(excerpt);
    let count = |test: &dyn Fn(&str) -> bool| lines.iter().filter(|line| test(line)).count();
    let is_whole = lines.iter().all(|line| line.len() < CHARACTERS);
    let below_heading = lines.iter().find(|line| json_document::opens(line) || !is_heading(line));

    Some(
        if lines.first()?.starts_with('<')
            && count(&|line| line.contains("<map ") || line.contains("<tileset ")) > 0
        {
            InputFormat::Tmx
        } else if count(&|line| movingai::field(line).is_some()) >= 3 || movingai::is_scenario(excerpt) {
            InputFormat::MovingAi
        } else if ros::is_description(excerpt) {
            InputFormat::Ros
        } else if below_heading.is_some_and(|line| json_document::opens(line)) {
            InputFormat::Json
        } else if count(&literal::assigns) > 0 && literal::has_table(excerpt) {
            InputFormat::Literal
        } else if lines.iter().take(8).any(|line| pyamaze::columns(line).is_some()) {
            InputFormat::Pyamaze
        } else if names_tiles {
            return None;
        } else if (lines.len() > 1 || !is_sized) && hex::looks_like(&lines, is_whole) {
            InputFormat::Hex
        } else if is_bitboard(&lines, is_sized) {
            InputFormat::Bitboard
        } else if micromouse::is_num(&lines) {
            InputFormat::Num
        } else {
            return None;
        },
    )
}

/// The format of drawn lines that some rows look like, if any.
pub(super) fn of_drawing(rows: Excerpt) -> Option<InputFormat> {
    let lines = first_lines(rows);
    let count = |test: &dyn Fn(&str) -> bool| lines.iter().filter(|line| test(line)).count();
    let post_lines = count(&is_line_of_posts);
    let has_dashes = count(&|line| line.contains(['-', '|'])) > 0;
    let is_boxed = |line: &str| line.starts_with(boxes::is_line) || line.ends_with(boxes::is_line);
    if count(&is_boxed) >= 2.max(lines.len().div_ceil(2)) {
        Some(InputFormat::Box)
    } else if post_lines > 0 && (has_dashes || post_lines == lines.len().max(2)) {
        Some(InputFormat::Posts)
    } else if 2 * count(&is_underscored) > lines.len()
        && (count(&|line| line.contains('_')) > 0
            || count(&|line| line.contains(|symbol| !"| ".contains(symbol))) == 0)
    {
        Some(InputFormat::Underscores)
    } else {
        None
    }
}

/// Whether some rows are values with something between them, or characters.
pub(super) fn of_table(rows: Excerpt, names_tiles: bool) -> InputFormat {
    let lines = first_lines(rows);
    if is_delimited(&lines, names_tiles) || is_table_of_words(&lines) {
        InputFormat::Csv
    } else {
        InputFormat::Blocks
    }
}

fn first_lines(excerpt: Excerpt<'_>) -> Vec<&str> {
    let lines = excerpt.filled().take(LINES).map(|line| line.text.trim());
    lines.map(|line| &line[..line.floor_char_boundary(CHARACTERS)]).collect()
}

fn is_heading(line: &str) -> bool {
    has_word(line) || is_rule(line)
}

fn is_bitboard(lines: &[&str], is_sized: bool) -> bool {
    let Some((last, above)) = lines.split_last() else { return false };
    let (digits, radix) = Bitboard::digits(last);
    let is_number = !digits.is_empty() && digits.chars().all(|digit| digit.is_digit(radix));
    // Zeros and ones alone are also a row of blocks.
    let is_row = radix == 10 && digits.chars().all(|digit| digit.is_digit(2));
    is_number && (is_sized || !is_row) && above.len() < 4 && above.iter().all(|line| is_heading(line))
}

fn is_line_of_posts(line: &str) -> bool {
    line.starts_with(posts::is_post)
        && line.matches(posts::is_post).count() >= 2
        && line.contains(['-', ' '])
        && line
            .chars()
            .all(|symbol| posts::is_post(symbol) || "- ".contains(symbol) || mark(symbol).is_some())
}

fn is_underscored(line: &str) -> bool {
    2 * line.matches(['_', '|', ' ']).count() > line.len()
        && line.contains(['_', '|'])
        && line.matches(|symbol: char| symbol == '#' || symbol.is_alphanumeric()).count() < 2
}

/// Whether a line has several fields, most of them values.
fn has_values(line: &str) -> bool {
    let fields = || csv::rough_fields(line.trim_matches(['[', ']', '{', '}']), csv::separator(line));
    let all = fields().count();
    all > 1 && 2 * fields().filter(|text| text.is_empty() || is_value(text)).count() > all
}

fn is_delimited(lines: &[&str], names_tiles: bool) -> bool {
    let is_separated = |line: &str| csv::separator(line) != ' ';
    // Ones with spaces for floor are blocks, and there some ones touch.
    let has_touching_ones = !names_tiles
        && lines.iter().any(|line| !is_separated(line) && line.contains("11"))
        && !lines.iter().all(|line| line.split_whitespace().count() == lines[0].split_whitespace().count());
    // Commas may be tiles too, and then they stand beside other tiles, as in `#,,.#`.
    let has_joined_tiles = |line: &str| {
        let mut fields = csv::rough_fields(line, csv::separator(line));
        fields
            .any(|text| text.len() > 1 && !text.contains(char::is_alphanumeric) && !text.contains(['[', ']']))
    };
    let fields = |line: &str| line.split(csv::separator(line)).count();
    let is_regular =
        lines.len() > 2 && lines.iter().all(|line| fields(line) > 2 && fields(line) == fields(lines[0]));
    let is_row = |line: &str| match is_separated(line) {
        true => (has_values(line) || is_regular) && !has_joined_tiles(line),
        false => {
            has_values(line) && line.chars().all(is_numeric) && !has_touching_ones && !has_wide_gaps(lines)
        }
    };
    let votes = lines.iter().filter(|line| is_row(line)).count();
    votes > 0
        && if lines.iter().any(|line| is_separated(line)) {
            2 * votes >= lines.len()
        } else {
            4 * votes >= 3 * lines.len()
        }
}

/// Whether spaces are cells among letters, and not what lines up columns of numbers.
fn has_wide_gaps(lines: &[&str]) -> bool {
    let count = |line: &str| line.split_whitespace().count();
    lines.iter().any(|line| line.contains("  ")) && lines.iter().any(|line| count(line) != count(lines[0]))
}

/// Whether the last lines have equally many fields, each of which is a word, a number or a short code.
fn is_table_of_words(lines: &[&str]) -> bool {
    let words = |line: &str| {
        let separator = csv::separator(line);
        let fields = || csv::rough_fields(line, separator);
        let length = fields().next().map_or(0, str::len);
        let is_word = |field: &str| match separator {
            ' ' => length > 1 && field.len() == length && !line.contains("  "),
            _ => {
                !field.is_empty()
                    && field.chars().all(|symbol| symbol.is_alphanumeric() || "_-".contains(symbol))
            }
        };
        if fields().all(is_word) { fields().count() } else { 0 }
    };
    let Some(last) = lines.last_chunk::<3>() else { return false };
    words(last[0]) > 2
        && last.iter().all(|line| words(line) == words(last[0]))
        && lines.iter().any(|line| *line != last[0])
}

/// Whether a character can be part of a row of numbers and marks with spaces between.
fn is_numeric(character: char) -> bool {
    (character.is_ascii_alphanumeric() && !"Xx".contains(character)) || " .+-\"[]".contains(character)
}
