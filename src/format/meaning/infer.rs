//! Inferring walls, floor and ends from where symbols stand and how many there are.

use std::cmp::Reverse;

use crate::error::{Note, NoteKind};
use crate::format::symbols::usual;
use crate::format::table::Table;
use crate::format::text::quote;
use crate::grid::{Directions, Grid};
use crate::level::{Kind, number, only_char};

/// Symbols that are likelier to be a start than a goal, the likeliest first, and the reverse.
const STARTS: [&str; 11] = ["S", "s", "P", "@", "A", "<", "2", "M", "^", "start", "entrance"];
const GOALS: [&str; 13] = ["G", "g", "X", ">", "B", "F", "f", "3", "E", "e", "goal", "end", "exit"];
/// Symbols that are usually wall or route, but mark an end when there is just one.
const LONE_MARKS: [&str; 4] = ["@", "X", "x", "*"];
/// A board of more cells than this is not searched to see whether it is inside out.
const SEARCHED_CELLS: usize = 1 << 22;

/// The meanings of a table's symbols, as they are being worked out.
pub(super) struct Inference<'t, 'a> {
    pub table: &'t Table<'a>,
    /// For each symbol, its kind if that is known.
    pub kinds: Vec<Option<Kind>>,
    /// For each symbol, whether the user gave its kind, which then stays.
    pub told: Vec<bool>,
}

impl Inference<'_, '_> {
    /// Fills in what can be inferred, and says so.
    pub(super) fn run(&mut self, invert: bool, notes: &mut Vec<Note>) {
        let before = self.kinds.clone();
        self.find_walls();
        self.find_floor();
        self.find_ends();
        let is_unusual = self.kinds != before;
        if let Some(floor) = self.ring_of_floor().filter(|_| !invert) {
            if is_unusual {
                let walls: Vec<usize> = self.ids().filter(|&id| self.kinds[id] == Some(Kind::Wall)).collect();
                walls.into_iter().for_each(|id| self.kinds[id] = Some(Kind::Floor));
                self.kinds[floor] = Some(Kind::Wall);
            } else {
                let message = format!("{} makes up the outer ring, but was read as floor", self.name(floor));
                notes.push(NoteKind::Guess.note(message, "set `invert` if it is the wall"));
            }
        }
        let changed = self.ids().filter(|&id| self.kinds[id] != before[id]).filter_map(|id| {
            let role = self.kinds[id]?.spell(["floor", "a wall", "the start", "the goal", "a route"]);
            Some(format!("{} as {role}", self.name(id)))
        });
        let changed: Vec<String> = changed.collect();
        if !changed.is_empty() {
            notes.push(NoteKind::Guess.note(
                format!("the symbols were read with {}", changed.join(", ")),
                "say otherwise with `wall_tiles` and `start_tiles` and `goal_tiles`",
            ));
        }
    }

    fn ids(&self) -> std::ops::Range<usize> {
        0..self.kinds.len()
    }

    fn name(&self, id: usize) -> String {
        quote(&self.table.symbols[id].text)
    }

    fn count(&self, id: usize) -> usize {
        self.table.symbols[id].count
    }

    /// Whether a symbol that fills more than one cell has this kind.
    fn has_many(&self, kind: Kind) -> bool {
        self.ids().any(|id| self.kinds[id] == Some(kind) && self.count(id) > 1)
    }

    /// The symbols that have no kind, and fill more than one cell.
    fn unknown(&self) -> Vec<usize> {
        self.ids().filter(|&id| self.kinds[id].is_none() && self.count(id) > 1).collect()
    }

    /// The commonest symbol of the outer ring, with the cells of the ring that it fills and the rest.
    fn ring(&self) -> Option<(usize, usize, usize)> {
        let counts = ring_counts(self.table);
        let id = self.ids().min_by_key(|&id| Reverse(counts[id]))?;
        let is_ring = self.table.width.min(self.table.height()) >= 3 && self.kinds.len() > 1;
        is_ring.then(|| (id, counts[id], counts.iter().sum::<usize>() - counts[id]))
    }

    fn find_walls(&mut self) {
        let ring = self.ring().filter(|&(id, own, others)| own >= 3 * others && !self.told[id]);
        match (ring.map(|(id, ..)| (id, self.kinds[id])), &self.unknown()[..]) {
            (Some((id, None)), _) => self.kinds[id] = Some(Kind::Wall),
            _ if self.has_many(Kind::Wall) => {}
            (Some((id, Some(Kind::Route | Kind::Start | Kind::Goal))), _) => {
                self.kinds[id] = Some(Kind::Wall)
            }
            (_, &[only]) if self.has_many(Kind::Floor) => self.kinds[only] = Some(Kind::Wall),
            _ => {}
        }
    }

    /// With walls and no usual floor, the one symbol that is left is floor.
    fn find_floor(&mut self) {
        let has_floor =
            self.ids().any(|id| self.kinds[id] == Some(Kind::Floor) && !self.told[id] && self.count(id) > 1);
        if has_floor || !self.has_many(Kind::Wall) {
            return;
        }
        // Beside walls of W, an E is empty and a 1 is open.
        let has_new_wall = self.ids().any(|id| {
            self.kinds[id] == Some(Kind::Wall) && usual(&self.table.symbols[id].text) != Some(Kind::Wall)
        });
        let is_filler = |&id: &usize| {
            has_new_wall && !self.told[id] && self.kinds[id] == Some(Kind::Goal) && self.count(id) > 4
        };
        let fillers: Vec<usize> = self.ids().filter(is_filler).chain(self.unknown()).collect();
        if let [only] = fillers[..] {
            self.kinds[only] = Some(Kind::Floor);
        }
    }

    /// Symbols that appear once may be the ends that are not marked otherwise.
    fn find_ends(&mut self) {
        let text = |id: usize| self.table.symbols[id].text.as_str();
        let is_lone = |id: usize| self.count(id) == 1 && !self.told[id];
        let is_word = |id: usize| {
            only_char(text(id)).is_none() && number(text(id)).is_none_or(f64::is_nan) && rank(text(id)) == 0
        };
        let is_end = |id: usize| matches!(self.kinds[id], Some(Kind::Start | Kind::Goal));
        let may_mark = |id: usize| match self.kinds[id] {
            None => !is_word(id),
            Some(_) => is_end(id) || (LONE_MARKS.contains(&text(id)) && self.has_many(Kind::Wall)),
        };
        let lone: Vec<usize> = self.ids().filter(|&id| is_lone(id) && may_mark(id)).take(4).collect();
        let is_settled = |kind| self.ids().any(|id| self.kinds[id] == Some(kind) && !is_lone(id));
        let (has_start, has_goal) = (is_settled(Kind::Start), is_settled(Kind::Goal));
        let ends = match (&lone[..], has_start, has_goal) {
            (&[first, second], false, false) if !(is_end(first) && is_end(second)) => {
                let [a, b] = [first, second].map(|id| self.table.symbols[id].first);
                // Two strange letters side by side are likelier a slip than a maze of one step.
                if rank(text(first)) == 0 && rank(text(second)) == 0 && a.row == b.row && a.col + 1 == b.col {
                    return;
                }
                let [start, goal] = in_order([text(first), text(second)]).map(|index| [first, second][index]);
                vec![(start, Kind::Start), (goal, Kind::Goal)]
            }
            (&[only], true, false) if !is_end(only) => vec![(only, Kind::Goal)],
            (&[only], false, true) if self.kinds[only].is_none() => vec![(only, Kind::Start)],
            _ if has_start || self.kinds.contains(&Some(Kind::Start)) => Vec::new(),
            _ => lone
                .iter()
                .filter(|&&id| text(id) == "@" || (lone.len() == 1 && text(id) == "P"))
                .map(|&id| (id, Kind::Start))
                .collect(),
        };
        ends.into_iter().for_each(|(id, kind)| self.kinds[id] = Some(kind));
    }

    /// The symbol of a ring of floor, if the rest is one piece that winds through it as corridors do.
    fn ring_of_floor(&self) -> Option<usize> {
        let table = self.table;
        let (floor, own, others) = self.ring()?;
        let inside = table.grid.len() - own - others;
        let rest = table.grid.len() - self.count(floor);
        let is_candidate = self.kinds[floor] == Some(Kind::Floor)
            && !self.told[floor]
            && table.symbols[floor].text != " "
            && others <= 2
            && table.width.min(table.height()) >= 5
            && table.grid.len() <= SEARCHED_CELLS
            && (inside / 2..inside * 9 / 10).contains(&rest);
        if !is_candidate {
            return None;
        }
        let is_floor = |row, col| table.id_at(row, col) == floor;
        let swapped =
            Grid::from_fn(table.width, table.height(), |pos| is_floor(pos.row, pos.col).then_some(()))
                .ok()?;
        let first = self.ids().find(|&id| id != floor).map(|id| table.symbols[id].first)?;
        (swapped.reach(first, Directions::Four).count() == rest).then_some(floor)
    }
}

/// For each symbol, the cells of the outer ring that hold it.
pub(super) fn ring_counts(table: &Table) -> Vec<usize> {
    let (width, height) = (table.width, table.height());
    let mut counts = vec![0; table.symbols.len()];
    for row in 0..height {
        let stride = if row == 0 || row + 1 == height { 1 } else { (width - 1).max(1) };
        (0..width).step_by(stride).for_each(|col| counts[table.id_at(row, col)] += 1);
    }
    counts
}

/// Below zero for a symbol that is likely to be a start, and above for a likely goal.
pub(super) fn rank(symbol: &str) -> isize {
    let strength = |list: &[&str]| {
        let is_same = |it: &&str| *it == symbol || (it.len() > 1 && it.eq_ignore_ascii_case(symbol));
        list.iter().position(is_same).map_or(0, |index| (list.len() - index) as isize)
    };
    strength(&GOALS) - strength(&STARTS)
}

/// Which of two symbols is the start and which the goal. Without a convention, the lesser starts.
fn in_order(symbols: [&str; 2]) -> [usize; 2] {
    let [first, second] = symbols.map(|symbol| (number(symbol), symbol));
    let by_rank = rank(symbols[0]).cmp(&rank(symbols[1]));
    let swaps = match (first.0, second.0) {
        (Some(first), Some(second)) if rank(symbols[0]) >= 0 && rank(symbols[1]) >= 0 => first > second,
        _ => by_rank.then(first.1.cmp(second.1)).is_gt(),
    };
    if swaps { [1, 0] } else { [0, 1] }
}
