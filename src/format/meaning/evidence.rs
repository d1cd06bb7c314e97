//! What a table itself shows of its walls and its ground.

use std::ops::Range;

use crate::format::symbols::{is_line_drawing, usual};
use crate::format::table::{MISSING, Table};
use crate::grid::Pos;
use crate::level::{Kind, only_char};

/// Symbols that are walls in a plain maze, and anything at all in a game.
const WEAK_WALLS: [&str; 5] = ["1", "X", "x", "%", "@"];
/// The same for floor.
const WEAK_FLOORS: [&str; 2] = ["0", "□"];

/// A table with a longer side than this shows no outline, whose cells would have to be listed.
const OUTLINED_SIDE: usize = 1 << 20;

/// Why a symbol has its kind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Basis {
    /// The user, a legend or the format says so. It stays.
    Told,
    /// The table shows it.
    Shown,
    /// It is the symbol's usual meaning, or the symbol has none.
    Usual,
}

/// The meanings of a table's symbols, as they are being worked out. A symbol is known by its index.
pub(super) struct Evidence<'t, 'a> {
    pub table: &'t Table<'a>,
    /// `None` for a symbol that is unknown.
    pub kinds: Vec<Option<Kind>>,
    pub bases: Vec<Basis>,
}

impl Evidence<'_, '_> {
    pub(super) fn ids(&self) -> Range<usize> {
        0..self.kinds.len()
    }

    pub(super) fn text(&self, id: usize) -> &str {
        &self.table.symbols[id].text
    }

    pub(super) fn count(&self, id: usize) -> usize {
        self.table.symbols[id].count
    }

    pub(super) fn is(&self, id: usize, kind: Kind) -> bool {
        self.kinds[id] == Some(kind)
    }

    /// Whether a symbol's kind may still be changed.
    pub(super) fn is_open(&self, id: usize) -> bool {
        self.bases[id] == Basis::Usual && self.text(id) != MISSING
    }

    pub(super) fn show(&mut self, id: usize, kind: Kind) {
        (self.kinds[id], self.bases[id]) = (Some(kind), Basis::Shown);
    }

    pub(super) fn unknown(&self) -> impl Iterator<Item = usize> {
        self.ids().filter(|&id| self.kinds[id].is_none() && self.text(id) != MISSING)
    }

    /// The symbols of a kind that fill more than one cell.
    pub(super) fn repeated(&self, kind: Kind) -> impl Iterator<Item = usize> {
        self.ids().filter(move |&id| self.is(id, kind) && self.count(id) > 1)
    }

    pub(super) fn has_repeated(&self, kind: Kind) -> bool {
        self.repeated(kind).next().is_some()
    }

    pub(super) fn has_unknown(&self) -> bool {
        self.unknown().next().is_some()
    }

    /// Makes the symbols unknown that pass a test and have only their usual meaning.
    pub(super) fn doubt(&mut self, test: impl Fn(&Self, usize) -> bool) {
        let doubted: Vec<usize> = self.ids().filter(|&id| self.is_open(id) && test(self, id)).collect();
        doubted.into_iter().for_each(|id| self.kinds[id] = None);
    }

    /// Finds the walls and the ground, as far as the table shows them.
    pub(super) fn find_terrain(&mut self) {
        if self.ids().all(|id| ["#", ".", " ", "S", "G"].contains(&self.text(id))) {
            return;
        }
        let outline = outline_counts(self.table);
        self.find_empty_tile(&outline);
        self.find_outer_wall(&outline);
        self.find_ground();
        let many: Vec<usize> = self.unknown().filter(|&id| self.count(id) > 1).take(2).collect();
        let has_tile_numbers = self.table.find("-1").is_some_and(|id| self.bases[id] == Basis::Shown);
        let is_bare = !self.has_repeated(Kind::Wall) && self.has_repeated(Kind::Floor);
        let has_things = self.unknown().filter(|&id| self.count(id) == 1).count() > 2;
        // A maze needs walls, and nothing else could be them.
        if let (&[only], true) = (&many[..], is_bare && !has_tile_numbers && !has_things) {
            self.show(only, Kind::Wall);
        }
        if !self.is_route_whole() {
            self.doubt(|this, id| this.is(id, Kind::Route));
        }
    }

    /// An editor writes -1 where there is no tile. Beside 0 alone, it may also be a maze's wall.
    fn find_empty_tile(&mut self, outline: &[usize]) {
        let Some(empty) = self.table.find("-1").filter(|&id| self.is_open(id)) else { return };
        let is_pair = self.ids().all(|id| id == empty || self.text(id) == "0" || self.count(id) == 1);
        let is_rim = 4 * outline[empty] >= 3 * outline.iter().sum::<usize>();
        let is_minor = self.count(empty) < self.table.count("0")
            || (is_rim && 4 * self.count(empty) < 3 * self.table.grid.len());
        // Among zeros and ones, a few cells of -1 are pits or traps.
        let is_rare = 10 * self.count(empty) < self.table.grid.len();
        if !(is_pair && is_minor || is_rare) {
            self.show(empty, Kind::Floor);
            self.doubt(|this, id| ["0", "1"].contains(&this.text(id)));
        }
    }

    /// What makes up three quarters of the outline is a wall, unless it is the ground too.
    fn find_outer_wall(&mut self, outline: &[usize]) {
        let total: usize = outline.iter().sum();
        let Some(commonest) = self.ids().max_by_key(|&id| outline[id]) else { return };
        let is_line = |id: usize| only_char(self.text(id)).is_some_and(is_line_drawing);
        let is_member =
            |&id: &usize| id == commonest || (is_line(commonest) && is_line(id) && outline[id] > 0);
        let members: Vec<usize> = self.ids().filter(is_member).collect();
        let in_outline: usize = members.iter().map(|&id| outline[id]).sum();
        if self.table.width.min(self.table.height()) < 3 || total < 8 || 4 * in_outline < 3 * total {
            return;
        }
        let has_other_floor = self.repeated(Kind::Floor).any(|id| id != commonest);
        let inside = members.iter().map(|&id| self.count(id)).sum::<usize>() - in_outline;
        let is_wall = match self.kinds[commonest] {
            Some(Kind::Wall) => has_other_floor || self.kinds.len() > 1,
            Some(Kind::Floor) => {
                has_other_floor && self.text(commonest) != "." && !self.has_repeated(Kind::Wall)
            }
            _ => has_other_floor || 5 * inside < 3 * (self.table.grid.len() - total),
        };
        let members: Vec<usize> = members.into_iter().filter(|&id| is_wall && self.is_open(id)).collect();
        // Corners and junctions may stand only inside.
        let is_boxed = |id: usize| is_line(id) && !self.text(id).is_ascii();
        let has_boxes = members.iter().any(|&id| is_boxed(id));
        let junctions: Vec<usize> = self.unknown().filter(|&id| has_boxes && is_boxed(id)).collect();
        members.into_iter().chain(junctions).for_each(|id| self.show(id, Kind::Wall));
    }

    /// With no symbol that is known for floor, the commonest of the open area is the ground.
    fn find_ground(&mut self) {
        let has_walls = self.ids().any(|id| self.is(id, Kind::Wall) && self.bases[id] == Basis::Shown);
        let may_be = |&id: &usize| match self.kinds[id] {
            _ if self.bases[id] != Basis::Usual => false,
            None => self.count(id) > 1,
            Some(Kind::Wall) => {
                self.text(id) == "1" && (has_walls || self.unknown().any(|other| self.count(other) > 1))
            }
            Some(Kind::Start | Kind::Goal) => self.count(id) > 4,
            Some(Kind::Floor | Kind::Route) => false,
        };
        let Some(ground) = self.ids().filter(may_be).max_by_key(|&id| self.count(id)) else { return };
        // Among numbers, 0 is floor only until another is far more common.
        let outranks = |floor: usize| {
            let is_outnumbered = self.text(floor) == "0"
                && self.kinds[ground].is_none()
                && self.count(ground) > 3 * self.count(floor);
            self.bases[floor] == Basis::Told && usual(self.text(floor)) != Some(Kind::Floor) || is_outnumbered
        };
        let is_open_area = |&id: &usize| id == ground || !self.is(id, Kind::Wall);
        let open_area: usize = self.ids().filter(is_open_area).map(|id| self.count(id)).sum();
        let is_common = |id: usize| self.count(id) > 1 || self.text(id) == ".";
        let mut floors = self.ids().filter(|&id| self.is(id, Kind::Floor) && is_common(id));
        if floors.all(outranks) && 3 * self.count(ground) > open_area {
            self.show(ground, Kind::Floor);
        }
    }

    /// Whether the symbols for a drawn route form a line, and are not strewn about as coins are.
    fn is_route_whole(&self) -> bool {
        if !self.kinds.contains(&Some(Kind::Route)) {
            return true;
        }
        let table = self.table;
        let is_on_route = |pos: Pos| {
            let kind = || self.kinds[table.id_at(pos.row, pos.col)];
            pos.row < table.height()
                && pos.col < table.width
                && matches!(kind(), Some(Kind::Route | Kind::Start | Kind::Goal))
        };
        // A route may be drawn in every second cell only.
        let steps = [(0, 1), (1, 0), (1, 1), (1, -1), (0, 2), (2, 0)];
        let mut loose_ends = 0;
        for index in (0..table.grid.len()).filter(|&index| self.is(table.grid.get(index), Kind::Route)) {
            let around = steps.iter().flat_map(|&(down, across)| [(down, across), (-down, -across)]);
            match around.filter(|&step| is_on_route(table.pos(index).step(step))).count() {
                0 => return false,
                1 => loose_ends += 1,
                _ => {}
            }
        }
        loose_ends <= 2
            && self.kinds.iter().any(|kind| matches!(kind, Some(Kind::Wall | Kind::Start | Kind::Goal)))
    }

    /// In a game, X may be a wall or an enemy, and 1 a wall or a coin. Each stays a wall only if
    /// there are no other walls, and it is as common as walls are.
    pub(super) fn doubt_weak_walls(&mut self, is_game: bool) {
        self.doubt(|this, id| {
            let has_other_walls =
                this.repeated(Kind::Wall).any(|other| other != id && this.count(other) >= this.count(id));
            let has_ground = |text: &str| this.repeated(Kind::Floor).any(|floor| this.text(floor) == text);
            let is_doubtful = match this.text(id) {
                "1" => is_game && (has_other_walls || !has_ground("0") || this.kinds.len() > 12),
                _ => has_other_walls || (is_game && 8 * this.count(id) < this.table.grid.len()),
            };
            this.is(id, Kind::Wall) && WEAK_WALLS.contains(&this.text(id)) && is_doubtful
        });
    }

    /// In a game, a drawn route is some sort of thing, and so is a weak floor beside a commoner one.
    pub(super) fn doubt_weak_floors(&mut self) {
        self.doubt(|this, id| {
            let is_minor = || this.repeated(Kind::Floor).any(|other| this.count(other) > this.count(id));
            this.is(id, Kind::Route) || (WEAK_FLOORS.contains(&this.text(id)) && is_minor())
        });
    }
}

/// For each symbol, its cells among the outermost of each row and column that are not blank.
pub(super) fn outline_counts(table: &Table) -> Vec<usize> {
    let (width, height) = (table.width, table.height());
    let blanks = [table.find(" "), table.find(MISSING)];
    let is_drawn = |index: &usize| !blanks.contains(&Some(table.grid.get(*index)));
    let rows = (0..height).map(|row| (row * width..(row + 1) * width).step_by(1));
    let columns = (0..width).map(|col| (col..width * height).step_by(width));
    let mut counts = vec![0; table.symbols.len()];
    if width.min(height) < 3 || width.max(height) > OUTLINED_SIDE {
        return counts;
    }
    let ends = rows.chain(columns).flat_map(|mut line| [line.find(is_drawn), line.rfind(is_drawn)]);
    let mut cells: Vec<usize> = ends.flatten().collect();
    cells.sort_unstable();
    cells.dedup();
    cells.into_iter().for_each(|index| counts[table.grid.get(index)] += 1);
    counts
}
