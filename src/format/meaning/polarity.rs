//! Telling whether 1 is the wall and 0 the floor, or the other way round.

use super::evidence::{Evidence, outline_counts};
use crate::grid::{Directions, Grid, Pos};
use crate::level::Kind;

/// A board of more cells than this is not searched, and keeps the usual meanings.
const SEARCHED_CELLS: usize = 1 << 22;

impl Evidence<'_, '_> {
    /// Swaps the meanings of 0 and 1 if the table shows that they are inside out, and says how it does.
    pub(super) fn find_polarity(&mut self) -> Option<&'static str> {
        let usual = |text, kind| self.table.find(text).filter(|&id| self.is_open(id) && self.is(id, kind));
        let (zero, one) = (usual("0", Kind::Floor)?, usual("1", Kind::Wall)?);
        let reason = if self.table.grid.len() > SEARCHED_CELLS {
            return None;
        } else if self.joins_ends(one) == Some(false) && self.joins_ends(zero) == Some(true) {
            "only then are the ends joined"
        } else if self.encloses_corridors(zero) {
            "0 makes up the outer ring"
        } else {
            return None;
        };
        self.show(zero, Kind::Wall);
        self.show(one, Kind::Floor);
        Some(reason)
    }

    /// The board in which `wall` is the wall of the two.
    fn board(&self, wall: usize) -> Grid {
        let is_wall = |id: usize| id == wall || (self.is(id, Kind::Wall) && self.text(id) != "1");
        Grid::from_bits(self.table.width, self.table.grid.iter().map(is_wall).collect())
    }

    fn end(&self, kind: Kind) -> Option<Pos> {
        let marked = self.ids().find(|&id| self.is(id, kind) && self.count(id) == 1);
        let named = self.table.named_ends.iter().find(|end| end.kind == kind).and_then(|end| end.pos);
        marked.map(|id| self.table.symbols[id].first).or(named)
    }

    /// Whether a way leads from the start to the goal, if the table marks both.
    fn joins_ends(&self, wall: usize) -> Option<bool> {
        let (start, goal) = (self.end(Kind::Start)?, self.end(Kind::Goal)?);
        let board = self.board(wall);
        Some(board.is_floor(start) && board.reach(start, Directions::Four).get(goal).is_some())
    }

    /// Whether a ring of `zero` lies around one piece that winds through it as corridors do.
    fn encloses_corridors(&self, zero: usize) -> bool {
        let (table, outline) = (self.table, outline_counts(self.table));
        let ring: usize = outline.iter().sum();
        let (inside, rest) = (table.grid.len() - ring, table.grid.len() - self.count(zero));
        let is_ringed = ring - outline[zero] <= 2 && table.width.min(table.height()) >= 5;
        if !is_ringed || !(inside / 2..inside * 9 / 10).contains(&rest) {
            return false;
        }
        let Some(first) = self.ids().find(|&id| id != zero) else { return false };
        let board = self.board(zero);
        let is_hall =
            |pos: &Pos| [(0, 0), (0, 1), (1, 0), (1, 1)].iter().all(|&step| board.is_floor(pos.step(step)));
        // The wall of a maze that has a margin of floor is one piece too, but it runs right round.
        let (last_row, last_col) = (table.height() - 2, table.width - 2);
        let is_second_ring = |pos: &Pos| {
            (1..=last_row).contains(&pos.row)
                && (1..=last_col).contains(&pos.col)
                && ([1, last_row].contains(&pos.row) || [1, last_col].contains(&pos.col))
        };
        let has_inner_wall = board.positions().filter(is_second_ring).all(|pos| board.is_floor(pos));
        !has_inner_wall
            && 8 * board.positions().filter(is_hall).count() <= rest
            && board.reach(table.symbols[first].first, Directions::Four).count() == rest
    }
}
