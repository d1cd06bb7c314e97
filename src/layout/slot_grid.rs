//! Equal slots in rows and columns.

use crate::picture::Point;

/// Places for so many things of one size, in reading order. A short last row is centred.
#[derive(Clone, Copy)]
pub(crate) struct SlotGrid {
    pub count: usize,
    pub columns: usize,
    pub slot: Point,
    pub gap: f32,
}

impl SlotGrid {
    /// The table that fills `room`, with the columns that show a thing of this `shape` largest.
    /// Each slot also holds `extra` pixels beside and below its thing.
    pub(crate) fn filling(room: Point, count: usize, shape: Point, extra: Point, gap: f32) -> Self {
        let with = |columns: usize| Self::in_columns(room, count, columns, gap);
        let scale =
            |table: &Self| ((table.slot.x - extra.x) / shape.x).min((table.slot.y - extra.y) / shape.y);
        (2..=count)
            .map(with)
            .fold(with(1), |best, next| if scale(&next) > scale(&best) { next } else { best })
    }

    /// The table of so many columns that fills `room`.
    pub(crate) fn in_columns(room: Point, count: usize, columns: usize, gap: f32) -> Self {
        let share = |length: f32, parts: usize| ((length + gap) / parts as f32 - gap).floor();
        let slot = Point::new(share(room.x, columns), share(room.y, count.div_ceil(columns)));
        Self { count, columns, slot, gap }
    }

    pub(crate) fn size(&self) -> Point {
        let length = |slots: usize, side: f32| slots as f32 * (side + self.gap) - self.gap;
        Point::new(length(self.columns, self.slot.x), length(self.count.div_ceil(self.columns), self.slot.y))
    }

    /// The top left corner of a slot, from the table's own.
    pub(crate) fn corner(&self, index: usize) -> Point {
        let (row, col) = (index / self.columns, index % self.columns);
        let missing = self.columns.saturating_sub(self.count - row * self.columns);
        let col = col as f32 + missing as f32 / 2.0;
        Point::new((col * (self.slot.x + self.gap)).round(), (row as f32 * (self.slot.y + self.gap)).round())
    }
}
