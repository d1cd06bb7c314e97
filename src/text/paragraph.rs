//! Text that is wrapped to a width.

use unicode_linebreak::linebreaks;
use unicode_segmentation::UnicodeSegmentation;

use super::fonts::Fonts;
use super::line::{Align, Line};
use super::style::TextStyle;
use crate::error::{Note, Result};
use crate::limits;
use crate::picture::{Mark, Point};

/// The most characters in a paragraph: about ten full pages.
const CHARACTERS: u64 = 30_000;
/// The search for a line's end looks no further than so many characters for each em, and in all.
const CHARACTERS_PER_EM: f32 = 5.0;
const LONGEST_LINE: usize = 400;

/// Lines of text, none wider than the width that it was wrapped to.
#[derive(Clone, Debug)]
pub(crate) struct Paragraph {
    pub lines: Vec<Line>,
    /// Whether a word was too long for a line of its own.
    #[cfg_attr(not(feature = "pdf"), expect(dead_code, reason = "only books ask"))]
    pub cuts_a_word: bool,
}

impl Paragraph {
    /// Breaks at each newline, and else as late as Unicode allows. Only a word that is too long
    /// for a line of its own is cut.
    pub(crate) fn new(text: &str, style: TextStyle, width: f32, fonts: &Fonts) -> Result<Self> {
        limits::at_most(text.chars().count() as u64, CHARACTERS, "characters of text", "use a shorter text")?;
        let (mut lines, mut cuts_a_word) = (Vec::new(), false);
        for mut rest in text.trim_end().lines() {
            loop {
                let end = line_end(rest, style, width, fonts);
                cuts_a_word |=
                    linebreaks(rest).next().is_some_and(|(first, _)| end < rest[..first].trim_end().len());
                lines.push(Line::new(&rest[..end], style, fonts)?.shrunk_to(width));
                rest = rest[end..].trim_start();
                if rest.is_empty() {
                    break;
                }
            }
        }
        Ok(Self { lines, cuts_a_word })
    }

    /// Its marks, with the first baseline at `anchor` and each next one `leading` pixels lower.
    pub(crate) fn marks(&self, anchor: Point, align: Align, leading: f32) -> Vec<Mark> {
        let lines = self.lines.iter().enumerate();
        lines
            .filter_map(|(row, line)| line.mark(anchor + Point::new(0.0, row as f32 * leading), align))
            .collect()
    }

    /// Says so if it took a glyph from a system font.
    pub(crate) fn note(&self) -> Option<&Note> {
        self.lines.iter().find_map(Line::note)
    }
}

#[cfg(feature = "pdf")]
impl Paragraph {
    /// As `new`, but as narrow as it can be on as many lines, so that no word is left alone on the last.
    pub(crate) fn balanced(text: &str, style: TextStyle, width: f32, fonts: &Fonts) -> Result<Self> {
        /// On more lines than this, a short last one is not noticed.
        const BALANCED_LINES: usize = 4;
        let mut best = Self::new(text, style, width, fonts)?;
        while (2..=BALANCED_LINES).contains(&best.lines.len()) && best.is_intact(style) {
            let widest = best.width();
            if widest < style.size {
                break;
            }
            let narrower = Self::new(text, style, widest - 0.1 * style.size, fonts)?;
            if narrower.lines.len() != best.lines.len() || !narrower.is_intact(style) {
                break;
            }
            best = narrower;
        }
        Ok(best)
    }

    /// The width of its widest line.
    pub(crate) fn width(&self) -> f32 {
        self.lines.iter().map(Line::width).fold(0.0, f32::max)
    }

    /// Whether no word is cut and no line is shrunk.
    fn is_intact(&self, style: TextStyle) -> bool {
        !self.cuts_a_word && self.lines.iter().all(|line| line.size() == style.size)
    }

    /// Its line, if it has just one.
    pub(crate) fn only_line(mut self) -> Option<Line> {
        self.lines.pop().filter(|_| self.lines.is_empty())
    }
}

/// The length in bytes of the first line of `text`.
fn line_end(text: &str, style: TextStyle, width: f32, fonts: &Fonts) -> usize {
    let most = ((width / style.size * CHARACTERS_PER_EM) as usize).min(LONGEST_LINE);
    let reach = text.char_indices().nth(most).map_or(text.len(), |(at, _)| at);
    // A line that cannot be set counts as fitting, so that it is set again and its error is told.
    let fits = |end: usize| !Line::new(&text[..end], style, fonts).is_ok_and(|line| line.width() > width);
    if reach == text.len() && fits(reach) {
        return reach;
    }
    let last_that_fits = |ends: &mut dyn Iterator<Item = usize>| {
        let ends: Vec<usize> = ends.take_while(|&end| end <= reach).collect();
        ends[..ends.partition_point(|&end| fits(end))].last().copied()
    };
    let mut cluster_ends = text.grapheme_indices(true).map(|(at, cluster)| at + cluster.len());
    let first = cluster_ends.next().unwrap_or(0);
    last_that_fits(&mut linebreaks(text).map(|(end, _)| end))
        .or_else(|| last_that_fits(&mut cluster_ends))
        .unwrap_or(first)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::Color;

    fn line_count(text: &str, ems: f32) -> usize {
        let paragraph =
            Paragraph::new(text, TextStyle::new(10.0, Color::BLACK), 10.0 * ems, &Fonts::new()).unwrap();
        assert!(paragraph.lines.iter().all(|line| line.width() <= 10.0 * ems && line.size() == 10.0));
        paragraph.lines.len()
    }

    #[test]
    fn lines_break_between_words_at_newlines_and_within_a_long_word() {
        assert_eq!(line_count("never cross a line", 20.0), 1);
        assert_eq!(line_count("never cross a line", 6.0), 2);
        assert_eq!(line_count("one\r\n\r\ntwo\n", 20.0), 3);
        assert_eq!(line_count("mmmmmmmm", 3.0), 3);
        assert_eq!(line_count("", 3.0), 0);
    }
}
