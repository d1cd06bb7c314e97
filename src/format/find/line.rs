//! What one line looks like: words, or a row of symbols.

use crate::format::csv::{rough_fields, separator};
use crate::format::symbols::{is_line_drawing, is_value, usual};
use crate::format::text::{Excerpt, FileLine};
use crate::format::title::letters_in_words;

/// The bytes of a line that are looked at.
const SAMPLE_BYTES: usize = 1024;

/// How much a line reads as words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reading {
    /// It has no word.
    Symbols,
    /// It has a word, which may be a few symbols in a row, as in `#KEY#`.
    Wordy,
    /// It is mostly words, with spaces between.
    Prose,
}

/// A set of characters. Those beyond ASCII share the places of the control characters.
#[derive(Clone, Copy, Default)]
pub(super) struct Alphabet(u128);

impl Alphabet {
    pub(super) fn of(lines: &[Line]) -> Self {
        lines.iter().fold(Self::default(), |all, line| all.union(line.alphabet))
    }

    fn of_character(character: char) -> Self {
        Self(match character {
            // A line of bars may have nothing else in common with the posts above it.
            '|' => 1 << b'|' | 1 << b'+',
            _ if character.is_ascii() => 1 << character as u32,
            _ if is_line_drawing(character) => 1,
            _ => 1 << (1 + character as u32 % 31),
        })
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }
}

/// A line that is not blank.
pub(super) struct Line<'a> {
    pub source: FileLine<'a>,
    /// Its start, without the indent.
    pub text: &'a str,
    pub reading: Reading,
    pub alphabet: Alphabet,
    /// Its characters, with the indent.
    pub width: usize,
    /// Its values, if something parts them, or else 1.
    pub fields: usize,
    /// The characters of `text` that are not spaces, and those of them that are in words.
    pub ink: usize,
    pub in_words: usize,
    /// Whether it is up to four whole numbers, as a header is.
    pub is_figures: bool,
    pub is_indented: bool,
    /// Whether the line right above it has words.
    pub is_under_words: bool,
    /// Whether it is indented or has wide gaps, as a row has in which spaces are cells.
    pub is_airy: bool,
    /// Whether all of its characters have a meaning.
    pub is_known: bool,
    /// The blank lines above it, and the length of the shortest of them.
    pub blanks_above: usize,
    pub shortest_blank: usize,
}

impl<'a> Line<'a> {
    pub(super) fn all(text: Excerpt<'a>, is_named: &dyn Fn(char) -> bool) -> Vec<Self> {
        let (indent, mut lines) = (text.indent(), Vec::<Self>::new());
        let (mut blanks_above, mut shortest_blank) = (0, usize::MAX);
        for source in text.lines() {
            if source.is_blank() {
                (blanks_above, shortest_blank) = (blanks_above + 1, shortest_blank.min(source.text.len()));
                continue;
            }
            let is_under_words = blanks_above == 0 && lines.last().is_some_and(|above| !above.is_symbols());
            lines.push(Self {
                blanks_above,
                shortest_blank,
                is_under_words,
                ..Self::new(source, indent, is_named)
            });
            (blanks_above, shortest_blank) = (0, usize::MAX);
        }
        lines
    }

    fn new(source: FileLine<'a>, indent: usize, is_named: &dyn Fn(char) -> bool) -> Self {
        let whole = source.text.trim();
        let text = &whole[..whole.floor_char_boundary(SAMPLE_BYTES)];
        let symbols = || text.chars().filter(|symbol| !symbol.is_whitespace());
        let is_known =
            symbols().all(|symbol| usual(symbol.encode_utf8(&mut [0; 4])).is_some() || is_named(symbol));
        let (ink, in_words) = (symbols().count(), if is_known { 0 } else { letters_in_words(text) });
        let separator = separator(text);
        let is_spaced_values = || text.contains(' ') && rough_fields(text, ' ').all(is_value);
        let fields = match separator {
            ' ' if is_spaced_values() => whole.split_whitespace().count(),
            ' ' => 1,
            _ => source.text.split(separator).count(),
        };
        // Among three fields or more, a space after a separator is only padding.
        let has_phrase = match separator != ' ' && fields >= 3 {
            true => rough_fields(text, separator).any(|field| field.contains(' ')),
            false => text.contains(' '),
        };
        let is_walled = text.chars().next() == text.chars().next_back();
        let reading = if text.starts_with("```") || (2 * in_words > ink && has_phrase && !is_walled) {
            Reading::Prose
        } else if in_words > 0 {
            Reading::Wordy
        } else {
            Reading::Symbols
        };
        let mut numbers = text.split([' ', '\t', ',', ';', 'x']).filter(|number| !number.is_empty());
        let is_number =
            |number: &str| number.len() <= 5 && number.bytes().all(|digit| digit.is_ascii_digit());
        Self {
            source,
            text,
            reading,
            alphabet: symbols().map(Alphabet::of_character).fold(Alphabet::default(), Alphabet::union),
            width: source.text.trim_end().chars().count(),
            fields,
            ink,
            in_words,
            is_figures: text.starts_with(|first: char| first.is_ascii_digit())
                && numbers.by_ref().take(4).all(is_number)
                && numbers.next().is_none(),
            is_indented: source.indent() > indent,
            is_airy: source.indent() > indent || text.contains("  ") || ["P", "@"].contains(&text),
            is_under_words: false,
            is_known,
            blanks_above: 0,
            shortest_blank: 0,
        }
    }

    pub(super) fn is_symbols(&self) -> bool {
        self.reading == Reading::Symbols
    }

    /// About how many cells it would have as a row.
    pub(super) fn cells(&self) -> usize {
        let has_values = self.fields > 1 && (self.is_figures || 3 * self.fields > self.ink);
        if has_values && !self.text.contains("  ") { self.fields } else { self.width - self.source.indent() }
    }

    /// Whether it has as many characters as another line, or as many values.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.width == other.width
            || self.source.text.len() == other.source.text.len()
            || (self.fields > 1 && self.fields == other.fields)
    }

    /// How many of its characters are not in an alphabet.
    pub(super) fn foreign(&self, alphabet: Alphabet) -> usize {
        let is_foreign =
            |symbol: &char| !symbol.is_whitespace() && !Alphabet::of_character(*symbol).meets(alphabet);
        self.text.chars().filter(is_foreign).count()
    }

    /// Whether it is one symbol from end to end, but for a door.
    pub(super) fn is_solid(&self) -> bool {
        let first = self.text.chars().next();
        let is_spacer = |symbol: char| self.fields > 1 && " ,;\t".contains(symbol);
        self.text.chars().filter(|&symbol| Some(symbol) != first && !is_spacer(symbol)).count() <= 1
    }
}
