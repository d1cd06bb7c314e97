//! The title above a picture, and the colour bar, the key and the caption below it.

use super::color_bar::ColorBar;
use crate::error::{Note, Result};
use crate::picture::{Color, Group, Mark, Point, Rect};
use crate::text::{Align, Face, Fonts, Line, Paragraph, TextStyle};

/// The title's size, in ems.
const TITLE: f32 = 1.5;
/// From one baseline to the next, in sizes of the text.
const LEADING: f32 = 1.35;
/// The height of a capital, and the depth of a descender, in sizes of the text.
const CAPITAL: f32 = 0.73;
const DESCENDER: f32 = 0.24;
/// The most samples that a key shows for one meaning.
const MOST_SAMPLES: usize = 4;

/// A sample of something in a picture, around the origin, and what it means.
pub(crate) type KeyEntry = (Vec<Mark>, String);

/// The size, the colours and the fonts of the words around a picture.
#[derive(Clone, Copy)]
pub(crate) struct Typography<'a> {
    /// The size of ordinary text in pixels. Every space is a multiple of it.
    pub em: f32,
    pub ink: Color,
    /// For text that matters less.
    pub muted: Color,
    pub fonts: &'a Fonts,
}

impl Typography<'_> {
    /// The size of text for a picture of this width: 12 pixels, more on a wide picture, and less
    /// on a tiny one.
    pub(crate) fn em_for(width: f32) -> f32 {
        (width / 62.0).max((width / 20.0).clamp(6.0, 12.0)).round()
    }

    pub(crate) fn plain(&self) -> TextStyle {
        TextStyle::new(self.em, self.muted)
    }

    pub(crate) fn bold(&self, ems: f32) -> TextStyle {
        TextStyle::new(self.em * ems, self.ink).face(Face::Bold)
    }
}

/// Marks that are centred on x = 0 and hang from y = 0, and how far down they reach.
#[derive(Default)]
struct LabelBlock {
    marks: Vec<Mark>,
    height: f32,
}

/// A title, a colour bar, a key and a caption, set to one width. Any of them may be missing.
pub(crate) struct Labels {
    title: LabelBlock,
    /// From the top down, each with the name of its group.
    below: [(&'static str, LabelBlock); 3],
    gap: f32,
}

impl Labels {
    pub(crate) fn new(
        [title, caption]: [Option<&str>; 2],
        bar: Option<ColorBar>,
        key: Vec<KeyEntry>,
        width: f32,
        type_: Typography,
        notes: &mut Vec<Note>,
    ) -> Result<Self> {
        let mut paragraph = |text: Option<&str>, style: TextStyle, size: f32| -> Result<LabelBlock> {
            let Some(text) = text.filter(|text| !text.trim().is_empty()) else {
                return Ok(LabelBlock::default());
            };
            let paragraph = Paragraph::new(text, style, width, type_.fonts)?;
            notes.extend(paragraph.note().cloned());
            let (first, leading) = ((CAPITAL * size).round(), (LEADING * size).round());
            let height = first + (paragraph.lines.len() as f32 - 1.0) * leading + (DESCENDER * size).round();
            Ok(LabelBlock { marks: paragraph.marks(Point::new(0.0, first), Align::Center, leading), height })
        };
        let title = paragraph(title, type_.bold(TITLE), TITLE * type_.em)?;
        let (caption, key) = (paragraph(caption, type_.plain(), type_.em)?, key_block(key, width, type_)?);
        let bar = bar.map(|bar| bar.marks(width, type_)).transpose()?.unwrap_or_default();
        let bar = LabelBlock { marks: bar.0, height: bar.1 };
        let below = [("color-bar", bar), ("key", key), ("caption", caption)];
        Ok(Self { title, below, gap: (1.1 * type_.em).round() })
    }

    fn space(&self, block: &LabelBlock) -> f32 {
        if block.marks.is_empty() { 0.0 } else { block.height + self.gap }
    }

    /// The space that they take above the picture.
    pub(crate) fn above(&self) -> f32 {
        self.space(&self.title)
    }

    /// The space that they take below it.
    pub(crate) fn below(&self) -> f32 {
        self.below.iter().map(|(_, block)| self.space(block)).sum()
    }

    /// The labels around a picture that covers `body`.
    pub(crate) fn groups(&self, body: Rect) -> Vec<Group> {
        let group = |name, block: &LabelBlock, top: f32| {
            let corner = Point::new(body.centre().x.round(), top.round());
            Group::fixed(name, block.marks.iter().map(|mark| mark.moved(corner)).collect())
        };
        let mut groups = vec![group("title", &self.title, body.min.y - self.above())];
        let mut top = body.max.y + self.gap;
        for (name, block) in &self.below {
            groups.push(group(name, block, top));
            top += self.space(block);
        }
        groups
    }
}

/// One entry for each meaning, with the samples that differ side by side and `gap` between them.
fn merged(entries: Vec<KeyEntry>, gap: f32) -> Vec<KeyEntry> {
    let mut meanings: Vec<(Vec<Vec<Mark>>, String)> = Vec::new();
    for (sample, meaning) in entries {
        match meanings.iter_mut().find(|(_, known)| *known == meaning) {
            Some((samples, _)) if samples.len() == MOST_SAMPLES || samples.contains(&sample) => {}
            Some((samples, _)) => samples.push(sample),
            None => meanings.push((vec![sample], meaning)),
        }
    }
    let beside = |mut row: Vec<Mark>, sample: Vec<Mark>| {
        let shift = Point::new((bounds_of(&row).max.x + gap - bounds_of(&sample).min.x).round(), 0.0);
        row.extend(sample.iter().map(|mark| mark.moved(shift)));
        row
    };
    let row = |samples: Vec<Vec<Mark>>| samples.into_iter().reduce(beside).unwrap_or_default();
    meanings.into_iter().map(|(samples, meaning)| (row(samples), meaning)).collect()
}

/// What a sample covers, the origin included.
fn bounds_of(sample: &[Mark]) -> Rect {
    sample.iter().map(Mark::bounds).fold(Rect::around(Point::default(), 0.0), Rect::union)
}

/// The entries of a key, side by side in as many centred lines as they need.
fn key_block(entries: Vec<KeyEntry>, width: f32, type_: Typography) -> Result<LabelBlock> {
    let (em, mut block) = (type_.em, LabelBlock::default());
    let (inner_gap, gap, leading) = ((0.45 * em).round(), (1.4 * em).round(), (1.7 * em).round());
    // Each entry's marks from its left end, and its width.
    let entry = |(sample, meaning): KeyEntry| -> Result<(Vec<Mark>, f32)> {
        let bounds = bounds_of(&sample);
        let text_left = bounds.size().x.ceil() + inner_gap;
        let text = Line::new(&meaning, type_.plain(), type_.fonts)?.shrunk_to((width - text_left).max(em));
        let sample = sample.iter().map(|mark| mark.moved(Point::new((-bounds.min.x).round(), 0.0)));
        let words = text.mark(Point::new(text_left, (CAPITAL * em / 2.0).round()), Align::Left);
        Ok((sample.chain(words).collect(), text_left + text.width()))
    };
    let entries: Vec<_> = merged(entries, 0.2 * em).into_iter().map(entry).collect::<Result<_>>()?;
    // Lines are kept about equally long, so that no entry is left alone on the last one.
    let total = entries.iter().map(|(_, own)| own + gap).sum::<f32>() - gap;
    let even = total / (total / width).ceil();
    let mut lines: Vec<(Vec<Mark>, f32)> = Vec::new();
    for (entry, own) in entries {
        if lines.last().is_none_or(|&(_, used)| used + gap + own > width || used + gap > even) {
            lines.push((Vec::new(), -gap));
        }
        if let Some((marks, used)) = lines.last_mut() {
            let left = (*used + gap).round();
            marks.extend(entry.iter().map(|mark| mark.moved(Point::new(left, 0.0))));
            *used = left + own;
        }
    }
    for (index, (marks, used)) in lines.iter().enumerate() {
        let middle = Point::new((-used / 2.0).round(), (0.6 * em).round() + index as f32 * leading);
        block.marks.extend(marks.iter().map(|mark| mark.moved(middle)));
        block.height = middle.y + (0.6 * em).round();
    }
    Ok(block)
}
