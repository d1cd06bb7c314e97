//! Telling a file's format from its content.

use super::json_document::{self, JsonDocument};
use super::lines::{boxes, image, posts};
use super::maze_format::InputFormat;
use super::symbols::{is_value, mark};
use super::table::{literal, movingai, npy, ros};
use super::text::{Excerpt, is_rule};
use super::title::has_word;
use super::walls::{hex, micromouse, pyamaze};
use super::{csv, rooms};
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
/// `is_sized` says that the user gave a size, which points to a bitboard. `needs_table` says that
/// they gave symbols a meaning, which rules out the formats that have no symbols.
pub(super) fn of_document(excerpt: Excerpt, is_sized: bool, needs_table: bool) -> Option<InputFormat> {
    let lines = first_lines(excerpt);
    let is_whole = lines.iter().all(|line| line.len() < CHARACTERS);
    let below_heading = lines.iter().find(|line| json_document::opens(line) || !is_heading(line));
    let has_tiled_tag = lines.iter().any(|line| line.contains("<map ") || line.contains("<tileset "));
    if lines.first()?.starts_with('<') && has_tiled_tag {
        Some(InputFormat::Tmx)
    } else if count(&lines, |line| movingai::field(line).is_some()) >= 3 || movingai::is_scenario(excerpt) {
        Some(InputFormat::MovingAi)
    } else if ros::is_description(excerpt) {
        Some(InputFormat::Ros)
    } else if below_heading.is_some_and(|line| json_document::opens(line)) {
        Some(InputFormat::Json)
    } else if count(&lines, literal::assigns) > 0 && literal::has_table(excerpt) {
        Some(InputFormat::Literal)
    } else if lines.iter().take(8).any(|line| pyamaze::columns(line).is_some()) {
        Some(InputFormat::Pyamaze)
    } else if needs_table {
        None
    } else if (lines.len() > 1 || !is_sized) && hex::looks_like(&lines, is_whole) {
        Some(InputFormat::Hex)
    } else if is_bitboard(&lines, is_sized) {
        Some(InputFormat::Bitboard)
    } else {
        micromouse::is_num(&lines).then_some(InputFormat::Num)
    }
}

/// The format of a JSON document, by its keys.
pub(super) fn of_json(document: &JsonDocument) -> InputFormat {
    let has = |key| document.members.get(key).is_some();
    if rooms::is_rooms(document) {
        InputFormat::Rooms
    } else if has("jsonVersion") || has("layerInstances") {
        InputFormat::Ldtk
    } else if has("tiledversion") || (has("layers") && has("tilewidth")) {
        InputFormat::Tmj
    } else {
        InputFormat::Json
    }
}

/// The format of drawn lines that some rows look like, if any.
pub(super) fn of_drawing(rows: Excerpt) -> Option<InputFormat> {
    let lines = first_lines(rows);
    let has = |wanted: char| lines.iter().any(|line| line.contains(wanted));
    let post_lines = count(&lines, is_line_of_posts);
    let is_boxed = |line: &str| line.starts_with(boxes::is_line) || line.ends_with(boxes::is_line);
    let has_only_bars = lines.iter().all(|line| line.chars().all(|symbol| "| ".contains(symbol)));
    if count(&lines, is_boxed) >= 2.max(lines.len().div_ceil(2)) {
        Some(InputFormat::Box)
    } else if post_lines > 0 && (has('-') || has('|') || post_lines == lines.len().max(2)) {
        Some(InputFormat::Posts)
    } else if 2 * count(&lines, is_underscored) > lines.len() && (has('_') || has_only_bars) {
        Some(InputFormat::Underscores)
    } else {
        None
    }
}

/// Whether some rows are values with something between them, or characters.
pub(super) fn of_table(rows: Excerpt, needs_table: bool) -> InputFormat {
    let lines = first_lines(rows);
    let has_fields = is_delimited(&lines, needs_table) || is_table_of_words(&lines);
    if has_fields { InputFormat::Csv } else { InputFormat::Blocks }
}

fn count(lines: &[&str], test: impl Fn(&str) -> bool) -> usize {
    lines.iter().filter(|line| test(line)).count()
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
    let belongs = |symbol| posts::is_post(symbol) || "- ".contains(symbol) || mark(symbol).is_some();
    line.starts_with(posts::is_post)
        && line.matches(posts::is_post).count() >= 2
        && line.contains(['-', ' '])
        && line.chars().all(belongs)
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

fn is_delimited(lines: &[&str], needs_table: bool) -> bool {
    let is_separated = |line: &str| csv::separator(line) != ' ';
    // Where spaces are cells and do not part values, the lines differ in their number of words. They
    // then also have wide gaps, or walls of ones that touch.
    let words = |line: &str| line.split_whitespace().count();
    let shows_cells =
        |line: &str| line.contains("  ") || (!needs_table && !is_separated(line) && line.contains("11"));
    let spaces_are_cells =
        count(lines, shows_cells) > 0 && lines.iter().any(|line| words(line) != words(lines[0]));
    // Commas may be cells too, and then they stand beside other signs, as in `#,,.#`.
    let are_joined_signs =
        |text: &str| text.len() > 1 && !text.contains(char::is_alphanumeric) && !text.contains(['[', ']']);
    let fields = |line: &str| line.split(csv::separator(line)).count();
    let is_regular =
        lines.len() > 2 && lines.iter().all(|line| fields(line) > 2 && fields(line) == fields(lines[0]));
    let votes = count(lines, |line| match csv::separator(line) {
        ' ' => has_values(line) && line.chars().all(is_numeric) && !spaces_are_cells,
        other => (has_values(line) || is_regular) && !csv::rough_fields(line, other).any(are_joined_signs),
    });
    let quarters_needed = if count(lines, is_separated) > 0 { 2 } else { 3 };
    votes > 0 && 4 * votes >= quarters_needed * lines.len()
}

/// Whether the last lines have equally many fields, each of which is a word, a number or a short code.
fn is_table_of_words(lines: &[&str]) -> bool {
    let words = |line: &str| {
        let separator = csv::separator(line);
        let fields = || csv::rough_fields(line, separator);
        let length = fields().next().map_or(0, str::len);
        let is_in_word = |symbol: char| symbol.is_alphanumeric() || "_-".contains(symbol);
        let is_word = |field: &str| match separator {
            ' ' => length > 1 && field.len() == length && !line.contains("  "),
            _ => !field.is_empty() && field.chars().all(is_in_word),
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
