//! Splitting lines into fields, as spreadsheets and scripts save them.

use csv::{ReaderBuilder, StringRecord};

use super::text::{Excerpt, FileLine};
use crate::error::Result;
use crate::limits;

/// A line is held whole, with eight bytes more for each field.
const LINE_BYTES: u64 = 1 << 24;

/// What parts the values of a line. A comma is the last guess, as it may be a decimal one.
pub(super) fn separator(line: &str) -> char {
    ['\t', ';', ','].into_iter().find(|&separator| line.trim().contains(separator)).unwrap_or(' ')
}

/// The separator that Excel's `sep=;` line declares.
pub(super) fn declared(line: &str) -> Option<char> {
    line.trim_start().trim_start_matches('"').strip_prefix("sep=")?.chars().next().filter(char::is_ascii)
}

/// The lines below a `sep=` line and its separator, or all lines if the first is no such line.
pub(super) fn below_declaration(excerpt: Excerpt) -> (Excerpt, Option<char>) {
    let declaration = excerpt.filled().next().and_then(|line| Some((line, declared(line.text)?)));
    declaration.map_or((excerpt, None), |(line, separator)| (excerpt.below(line), Some(separator)))
}

/// A field without its padding, and without the quotes that padding hides from the parser.
pub(super) fn bare(field: &str) -> &str {
    let text = field.trim();
    ['"', '\'']
        .into_iter()
        .find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote))
        .map_or(text, str::trim)
}

/// A line's fields, roughly: good enough to guess at a format or a title, whose quotes may not close.
pub(super) fn rough_fields(line: &str, separator: char) -> impl Iterator<Item = &str> {
    line.split(separator).map(bare).filter(move |text| separator != ' ' || !text.is_empty())
}

/// Whether some fields count up from `first`, as those do that number rows or columns.
pub(super) fn count_up<'a>(fields: impl Iterator<Item = &'a str>, first: usize) -> bool {
    let mut fields = fields.peekable();
    fields.peek().is_some() && fields.zip(first..).all(|(text, index)| text.parse() == Ok(index))
}

/// Visits each line that is not empty, with its fields.
pub(super) fn for_each_record<'a>(
    excerpt: Excerpt<'a>,
    separator: char,
    mut visit: impl FnMut(FileLine<'a>, &StringRecord) -> Result<()>,
) -> Result<()> {
    let longest = excerpt.lines().map(|line| line.text.len() as u64).max().unwrap_or(0);
    limits::at_most(longest, LINE_BYTES, "bytes in a line of CSV", "use shorter rows")?;
    let mut reader = ReaderBuilder::new()
        .delimiter(separator as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(excerpt.text.as_bytes());
    let mut record = StringRecord::new();
    for line in excerpt.lines().filter(|line| !line.text.is_empty()) {
        // An open quote would make the parser run on into the next line.
        if line.text.matches('"').count() % 2 == 1
            || !reader.read_record(&mut record).is_ok_and(|found| found)
            || record.as_slice().len() > line.text.len()
        {
            return Err(line.fault(0, "a quote on this line is not closed", "close it"));
        }
        visit(line, &record)?;
    }
    Ok(())
}
