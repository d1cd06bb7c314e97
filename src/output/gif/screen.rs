//! What a GIF's viewer sees, and the smallest frame that brings it up to date.

use std::borrow::Cow;

use gif::{DisposalMethod, Frame};

use super::CLEAR;
use super::lzw::{Lzw, WhenFull};
use super::palette::Palette;
use crate::picture::{Area, Color};
use crate::{Result, limits};

/// Ways to code the pixels that stay as they are.
#[derive(Clone, Copy, PartialEq)]
enum Unchanged {
    /// As transparent: best, and fastest, where changes are sparse.
    Clear,
    /// As themselves: best where most of the frame changes.
    Repeated,
    /// As whichever makes the longer match.
    Either,
}

/// Frames that are small, or that have one changed pixel in this many, try every way.
const DENSE: usize = 16;
const SMALL_FRAME: usize = 1 << 15;

pub(super) struct Screen {
    area: Area,
    see_through: bool,
    /// What the frames so far have left on the screen.
    shown: Vec<u8>,
    /// What the next frame has to leave there.
    wanted: Vec<u8>,
    /// Areas outside which the two agree.
    dirty: Vec<Area>,
    blank: bool,
    lzw: Lzw,
}

impl Screen {
    pub(super) fn new(area: Area, see_through: bool) -> Result<Self> {
        let (shown, wanted) = (limits::buffer(area.pixels(), CLEAR)?, limits::buffer(area.pixels(), CLEAR)?);
        Ok(Self { area, see_through, shown, wanted, dirty: Vec::new(), blank: true, lzw: Lzw::default() })
    }

    pub(super) fn draw(&mut self, changed: &[Area], pixels: &[Color], palette: &Palette) {
        let mut last = (Color::TRANSPARENT, CLEAR);
        for row in changed.iter().flat_map(|area| area.rows(self.area.width)) {
            for (index, &color) in self.wanted[row.clone()].iter_mut().zip(&pixels[row]) {
                if color != last.0 {
                    last = (color, palette.index(color));
                }
                *index = last.1;
            }
        }
        self.dirty.extend(changed);
    }

    /// Where `next` turns transparent. No frame can paint that, so the one before must wipe it.
    pub(super) fn to_wipe(&self, changed: &[Area], next: &[Color]) -> Option<Area> {
        let turns_clear = |at: usize| next[at] == Color::TRANSPARENT && self.wanted[at] != CLEAR;
        self.see_through.then(|| self.extent(changed, turns_clear))?.map(|(area, _)| area)
    }

    /// The bounds, and roughly the count, of the pixels within `areas` that pass a test.
    fn extent(&self, areas: &[Area], test: impl Fn(usize) -> bool) -> Option<(Area, usize)> {
        let rows = areas
            .iter()
            .flat_map(|&area| area.rows(self.area.width).zip(area.y..).map(move |(row, y)| (area.x, y, row)));
        let spans = rows.filter_map(|(x, y, row)| {
            let (first, last) = (row.clone().position(&test)?, row.clone().rposition(&test)?);
            Some((
                Area { x: x + first as i32, y, width: (last - first + 1) as u32, height: 1 },
                last - first + 1,
            ))
        });
        spans.reduce(|a, b| (a.0.union(b.0), a.1 + b.1))
    }

    /// The frame that shows what is wanted, and that on leaving wipes at least `wipe`.
    pub(super) fn frame(&mut self, wipe: Option<Area>) -> Frame<'static> {
        let differs = self.extent(&self.dirty, |at| self.shown[at] != self.wanted[at]);
        // Some viewers size the animation by its first frame.
        let whole = self.blank.then_some(self.area);
        let parts = [differs.map(|it| it.0), wipe, whole].into_iter().flatten();
        let area = parts.reduce(Area::union).unwrap_or(Area { width: 1, height: 1, ..self.area });

        let ways: &[Unchanged] = match area.pixels() {
            _ if self.blank => &[Unchanged::Repeated],
            pixels if pixels <= SMALL_FRAME.max(DENSE * differs.map_or(0, |it| it.1)) => {
                &[Unchanged::Clear, Unchanged::Repeated, Unchanged::Either]
            }
            _ => &[Unchanged::Clear],
        };
        let mut tried = Vec::new();
        for &way in ways {
            tried.push(self.encode(area, way, WhenFull::Restart));
            if self.lzw.filled() {
                tried.push(self.encode(area, way, WhenFull::Keep));
            }
        }

        for row in self.dirty.drain(..).flat_map(|area| area.rows(self.area.width)) {
            self.shown[row.clone()].copy_from_slice(&self.wanted[row]);
        }
        if wipe.is_some() {
            area.rows(self.area.width).for_each(|row| self.shown[row].fill(CLEAR));
            self.dirty.push(area);
        }
        let first = std::mem::replace(&mut self.blank, false);
        Frame {
            left: area.x as u16,
            top: area.y as u16,
            width: area.width as u16,
            height: area.height as u16,
            dispose: if wipe.is_some() { DisposalMethod::Background } else { DisposalMethod::Keep },
            transparent: (self.see_through || !first).then_some(CLEAR),
            buffer: Cow::Owned(tried.into_iter().min_by_key(Vec::len).unwrap_or_default()),
            ..Frame::default()
        }
    }

    fn encode(&mut self, area: Area, way: Unchanged, when_full: WhenFull) -> Vec<u8> {
        let (shown, wanted, lzw) = (&self.shown, &self.wanted, &mut self.lzw);
        let rows = |area: Area| area.rows(self.area.width).map(|row| (&shown[row.clone()], &wanted[row]));
        let highest = match way {
            Unchanged::Clear => {
                let highest = |(old, new): (&[u8], &[u8])| {
                    old.iter().zip(new).map(|(old, &new)| if *old == new { CLEAR } else { new }).max()
                };
                self.dirty.iter().flat_map(|&area| rows(area)).filter_map(highest).max()
            }
            _ => rows(area).filter_map(|(_, new)| new.iter().copied().max()).max(),
        };
        lzw.start(highest.unwrap_or(CLEAR), when_full);
        for (old, new) in rows(area) {
            match way {
                Unchanged::Repeated => new.iter().for_each(|&index| lzw.push(index)),
                Unchanged::Either => old
                    .iter()
                    .zip(new)
                    .for_each(|(&old, &new)| if old == new { lzw.push_or_clear(new) } else { lzw.push(new) }),
                Unchanged::Clear => {
                    let mut at = 0;
                    while at < new.len() {
                        let same = common_prefix(&old[at..], &new[at..]);
                        lzw.push_clear(same);
                        at += same;
                        let changed = old[at..].iter().zip(&new[at..]).take_while(|(old, new)| old != new);
                        at += changed.inspect(|&(_, &index)| lzw.push(index)).count();
                    }
                }
            }
        }
        lzw.finish()
    }
}

fn common_prefix(a: &[u8], b: &[u8]) -> usize {
    let blocks = a.as_chunks::<32>().0.iter().zip(b.as_chunks::<32>().0);
    let whole = 32 * blocks.take_while(|(a, b)| a == b).count();
    whole + a[whole..].iter().zip(&b[whole..]).take_while(|(a, b)| a == b).count()
}
