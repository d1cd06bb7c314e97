//! What a GIF's viewer sees, and the smallest frame that brings it up to date.

use std::ops::Range;

use gif::{DisposalMethod, Frame};

use super::delta::Delta;
use super::palette::{ColorTable, TRANSPARENT};
use crate::error::Result;
use crate::limits;
use crate::picture::{Area, Color};

/// Frames that are small, or that have one changed pixel in this many, are coded in several ways.
const DENSE: usize = 3;
const SMALL_FRAME: usize = 1 << 13;

/// The palette indices that a viewer shows, beside those that it should show next.
pub(super) struct Screen {
    area: Area,
    has_alpha: bool,
    optimize: bool,
    /// What the frames so far have left on the screen.
    shown: Vec<u8>,
    /// What the next frame has to leave there.
    wanted: Vec<u8>,
    /// Stretches of rows, outside which the two agree.
    dirty: Vec<Span>,
    /// Whether no frame has been made yet.
    blank: bool,
}

/// Some pixels of one row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Span {
    y: u16,
    x: u16,
    end: u16,
}

impl Span {
    fn area(self) -> Area {
        Area { x: self.x.into(), y: self.y.into(), width: (self.end - self.x).into(), height: 1 }
    }

    /// Where it lies in a buffer that holds `area`.
    fn within(self, area: Area) -> Range<usize> {
        let row = (usize::from(self.y) - area.y as usize) * area.width as usize;
        row + usize::from(self.x) - area.x as usize..row + usize::from(self.end) - area.x as usize
    }

    /// The part from the first pixel that passes a test to the last.
    fn trimmed(self, screen: Area, test: impl Fn(usize) -> bool) -> Option<Self> {
        let (first, last) = (self.within(screen).position(&test)?, self.within(screen).rposition(&test)?);
        Some(Self { x: self.x + first as u16, end: self.x + last as u16 + 1, ..self })
    }
}

fn spans(area: Area) -> impl Iterator<Item = Span> {
    (area.y..area.bottom()).map(move |y| Span { y: y as u16, x: area.x as u16, end: area.right() as u16 })
}

impl Screen {
    pub(super) fn new(area: Area, has_alpha: bool, optimize: bool) -> Result<Self> {
        let (shown, wanted) =
            (limits::buffer(area.pixels(), TRANSPARENT)?, limits::buffer(area.pixels(), TRANSPARENT)?);
        Ok(Self { area, has_alpha, optimize, shown, wanted, dirty: Vec::new(), blank: true })
    }

    /// Takes the changed areas of `pixels` as what is wanted next.
    pub(super) fn draw(&mut self, changed: &[Area], pixels: &[Color], palette: &ColorTable) {
        for &area in changed {
            let mut above: Option<Range<usize>> = None;
            for row in area.rows(self.area.width) {
                match above.replace(row.clone()).filter(|above| pixels[above.clone()] == pixels[row.clone()])
                {
                    Some(above) => self.wanted.copy_within(above, row.start),
                    None => palette.translate(&pixels[row.clone()], &mut self.wanted[row]),
                }
            }
            self.dirty.extend(spans(area));
        }
        let differs = |at: usize| self.shown[at] != self.wanted[at];
        self.dirty
            .retain_mut(|span| span.trimmed(self.area, differs).map(|trimmed| *span = trimmed).is_some());
    }

    /// Where `next` turns transparent. No frame can paint that, so the one before must wipe it.
    pub(super) fn to_wipe(&self, changed: &[Area], next: &[Color]) -> Option<Area> {
        let turns_transparent = |at: usize| next[at] == Color::TRANSPARENT && self.wanted[at] != TRANSPARENT;
        let rows = changed.iter().filter(|_| self.has_alpha).flat_map(|&area| spans(area));
        rows.filter_map(|span| span.trimmed(self.area, turns_transparent)).map(Span::area).reduce(Area::union)
    }

    /// The bounds of what the next frame has to paint.
    pub(super) fn to_paint(&self) -> Option<Area> {
        // Some viewers size the animation by its first frame.
        self.dirty.iter().map(|span| span.area()).chain(self.blank.then_some(self.area)).reduce(Area::union)
    }

    /// The frame that shows what is wanted, and that on leaving wipes at least `wipe`.
    pub(super) fn frame(&mut self, wipe: Option<Area>, delay: u16) -> (Frame<'static>, Delta) {
        let area = self.to_paint().into_iter().chain(wipe).reduce(Area::union);
        let area = area.unwrap_or(Area { width: 1, height: 1, ..self.area });
        let first = std::mem::replace(&mut self.blank, false);
        let mut delta = Delta { pixels: area.pixels(), opaque: first && !self.has_alpha, ..Delta::default() };

        self.dirty.sort_unstable();
        self.dirty.dedup_by(|next, run| {
            let touches = next.y == run.y && next.x <= run.end;
            run.end = if touches { run.end.max(next.end) } else { run.end };
            touches
        });
        for span in self.dirty.drain(..) {
            let (old, new) = (&mut self.shown[span.within(self.area)], &self.wanted[span.within(self.area)]);
            if !delta.opaque {
                delta.spans.push(span.within(area));
                delta.changes.extend(
                    old.iter().zip(new).map(|(&old, &new)| if old == new { TRANSPARENT } else { new }),
                );
            }
            old.copy_from_slice(new);
        }
        if first || self.optimize || area.pixels() <= SMALL_FRAME.max(DENSE * delta.changes.len()) {
            let rows: Vec<_> = area.rows(self.area.width).map(|row| &self.wanted[row]).collect();
            delta.whole = Some(rows.concat());
        }

        for span in wipe.into_iter().flat_map(|_| spans(area)) {
            self.shown[span.within(self.area)].fill(TRANSPARENT);
            self.dirty.push(span);
        }
        let frame = Frame {
            delay,
            left: area.x as u16,
            top: area.y as u16,
            width: area.width as u16,
            height: area.height as u16,
            dispose: if wipe.is_some() { DisposalMethod::Background } else { DisposalMethod::Keep },
            transparent: (!delta.opaque).then_some(TRANSPARENT),
            ..Frame::default()
        };
        (frame, delta)
    }
}
