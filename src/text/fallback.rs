//! Font fallback: which font sets each part of a line.
//!
//! usvg's own fallback swaps glyph for glyph, and gives up on a line with a ligature. So a line is
//! cut here into runs of one font, and usvg shapes each run.

use std::sync::{LazyLock, OnceLock};

use resvg::usvg::fontdb::{Database, Stretch, Style, Weight};
use resvg::usvg::{Font, FontData, FontFamily, FontKey, FontResolver};
use skrifa::{FontRef, MetadataProvider, Tag};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_segmentation::UnicodeSegmentation;

use super::fonts::{Face, Fonts};
use crate::error::{Note, NoteKind};
use crate::picture::escape_xml;

/// The system's fonts, which are scanned only when a character is first looked for there.
static SYSTEM: LazyLock<Database> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    database
});

/// Part of a line, and the font that sets it.
pub(super) struct Run<'a> {
    text: &'a str,
    font: FontKey,
    is_right_to_left: bool,
}

impl Run<'_> {
    /// The run as SVG. Its `y` makes usvg shape it alone, from where the last one ended.
    pub(super) fn tspan(&self) -> String {
        // Direction marks keep the spaces and brackets at its ends on their proper side.
        let mark = if self.is_right_to_left { "\u{200f}" } else { "" };
        let text = escape_xml(self.text);
        format!(r#"<tspan y="0" font-family="{FAMILY}{}">{mark}{text}{mark}</tspan>"#, self.font.0)
    }
}

/// A run's `font-family` is this and its font's key, by which the [`FontChain`] finds that font again.
const FAMILY: &str = "mazeink-font-";

/// Fonts in the order that they are tried. A key is an index into `own`, followed by the system's fonts.
pub(super) struct FontChain<'a> {
    fonts: &'a Fonts,
    own: Vec<FontData>,
    /// Whether the first font is plain DejaVu Sans.
    is_default: bool,
    /// The first character that a system font had to supply.
    from_system: OnceLock<char>,
}

impl<'a> FontChain<'a> {
    pub(super) fn new(fonts: &'a Fonts, face: Face) -> Self {
        let mut own = Vec::from_iter(fonts.typeface.clone());
        own.push(face.data());
        own.extend((face != Face::Regular).then(|| Face::Regular.data()));
        own.extend(fonts.fallbacks.iter().cloned());
        let is_default = fonts.typeface.is_none() && face == Face::Regular;
        Self { fonts, own, is_default, from_system: OnceLock::new() }
    }

    /// Says so if a system font was used.
    pub(super) fn note(&self) -> Option<Note> {
        self.from_system.get().map(|character| {
            NoteKind::SystemFont.note(
                format!("{character:?} comes from a system font, so the picture depends on this machine"),
                "name the font's file with `font`",
            )
        })
    }

    /// A line's runs, from left to right.
    pub(super) fn runs<'t>(&self, line: &'t str) -> Vec<Run<'t>> {
        let runs = self.runs_in_reading_order(line);
        if runs.len() < 2 {
            return runs;
        }
        // One font looks better than a mix, unless the first was chosen for its look.
        let sets_all = |&key: &FontKey| self.has(key, line) && !self.has_color(key);
        if self.is_default
            && let Some(font) = runs.iter().map(|run| run.font).find(sets_all)
        {
            return vec![Run { text: line, font, is_right_to_left: false }];
        }
        let (levels, stretches) = ParagraphBidiInfo::new(line, Some(Level::ltr())).visual_runs(0..line.len());
        let from_left = stretches.into_iter().flat_map(|stretch| {
            let mut runs = self.runs_in_reading_order(&line[stretch.clone()]);
            if levels[stretch.start].is_rtl() {
                runs.reverse();
                runs.iter_mut().for_each(|run| run.is_right_to_left = true);
            }
            runs
        });
        from_left.collect()
    }

    fn runs_in_reading_order<'t>(&self, text: &'t str) -> Vec<Run<'t>> {
        // A cluster that no font has goes to the first font, which may build it from a letter and accents.
        let font_of = |cluster| self.find(cluster, &[]).unwrap_or(FontKey(0));
        let clusters: Vec<_> = text
            .grapheme_indices(true)
            .map(|(at, cluster)| (at..at + cluster.len(), font_of(cluster)))
            .collect();
        let runs = clusters.chunk_by(|a, b| a.1 == b.1);
        runs.map(|run| Run {
            text: &text[run[0].0.start..run[run.len() - 1].0.end],
            font: run[0].1,
            is_right_to_left: false,
        })
        .collect()
    }

    /// The first font that has all of `text`, apart from those in `tried`.
    fn find(&self, text: &str, tried: &[FontKey]) -> Option<FontKey> {
        let serves = |key: &FontKey| !tried.contains(key) && self.has(*key, text);
        let own = self.own.len() as u64;
        (0..own).map(FontKey).find(serves).or_else(|| {
            let faces = self.fonts.system.then(|| SYSTEM.faces())?;
            let alike = faces.zip(own..).filter(|(face, _)| {
                face.style == Style::Normal
                    || face.weight == Weight::NORMAL
                    || face.stretch == Stretch::Normal
            });
            let key = alike.map(|(_, key)| FontKey(key)).find(serves)?;
            self.from_system.get_or_init(|| text.chars().next().unwrap_or_default());
            Some(key)
        })
    }

    fn has(&self, key: FontKey, text: &str) -> bool {
        self.test(key, |font| {
            let characters = font.charmap();
            text.chars().all(|character| needs_no_glyph(character) || characters.map(character).is_some())
        })
    }

    /// Whether it is an emoji font, whose digits and spaces are of no use in text.
    fn has_color(&self, key: FontKey) -> bool {
        let tables = [b"CBDT", b"COLR", b"sbix", b"SVG "].map(Tag::new);
        self.test(key, |font| tables.iter().any(|&table| font.table_data(table).is_some()))
    }

    /// Whether a font can be read, and passes a test.
    fn test(&self, key: FontKey, test: impl FnOnce(FontRef) -> bool) -> bool {
        self.read(key, |bytes, index| FontRef::from_index(bytes, index).is_ok_and(test)).unwrap_or(false)
    }

    /// Calls `read` with a font's bytes and its index in them.
    fn read<T>(&self, key: FontKey, read: impl FnOnce(&[u8], u32) -> T) -> Option<T> {
        match self.own.get(key.0 as usize) {
            Some(font) => Some(read(font.as_bytes(), font.index)),
            None if self.fonts.system => {
                SYSTEM.with_face_data(SYSTEM.faces().nth(key.0 as usize - self.own.len())?.id, read)
            }
            None => None,
        }
    }
}

/// Spaces, joiners, direction marks, variation selectors and tags: the shaper does without their glyphs.
fn needs_no_glyph(character: char) -> bool {
    character.is_whitespace()
        || matches!(character as u32, 0xad | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0xfe00..=0xfe0f | 0xfeff | 0xe0000..=0xe0fff)
}

impl FontResolver for FontChain<'_> {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        let named = match font.families() {
            [FontFamily::Named(family)] => family.strip_prefix(FAMILY).and_then(|key| key.parse().ok()),
            _ => None,
        };
        Some(FontKey(named.unwrap_or(0)))
    }

    fn select_fallback(&self, character: char, _: &Font, tried: &[FontKey]) -> Option<FontKey> {
        self.find(character.encode_utf8(&mut [0; 4]), tried)
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        let own = self.own.get(key.0 as usize).cloned();
        own.or_else(|| self.read(key, |bytes, index| FontData::new(bytes.to_vec(), index)))
    }
}
