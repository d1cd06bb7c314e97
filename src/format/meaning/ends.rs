//! Which symbols mark the start and the goal, where nobody has said.

use super::evidence::{Basis, Evidence};
use crate::level::{Kind, number, only_char};

/// Symbols that are likelier to be a start than a goal, the likeliest first, and the reverse.
const STARTS: [&str; 13] = ["S", "s", "P", "p", "@", "A", "<", "2", "M", "r", "^", "start", "entrance"];
const GOALS: [&str; 13] = ["G", "g", "X", ">", "B", "F", "f", "3", "E", "e", "goal", "end", "exit"];
/// Symbols that are usually wall or route, but mark an end when there is just one.
const LONE_MARKS: [&str; 4] = ["@", "X", "x", "*"];
/// What stands for the player in a game. The pairs are MiniGrid's.
const PLAYERS: [&str; 9] = ["P", "p", "@", ">>", "<<", "^^", "VV", "player", "start"];
/// What stands for its goal.
const EXITS: [&str; 8] = ["G", "g", "X", ">", "GG", "goal", "end", "exit"];
/// These are a goal beside an S. Beside a player they are as often an enemy or food.
const EXITS_OF_MAZES: [&str; 4] = ["E", "e", "F", "f"];

impl Evidence<'_, '_> {
    fn is_end(&self, id: usize) -> bool {
        matches!(self.kinds[id], Some(Kind::Start | Kind::Goal))
    }

    fn has_told(&self, kind: Kind) -> bool {
        self.ids().any(|id| self.is(id, kind) && self.bases[id] == Basis::Told)
    }

    /// The symbols that stand in one cell, and could mark it as an end.
    fn lone(&self) -> Vec<usize> {
        let has_walls = self.has_repeated(Kind::Wall);
        let may_mark = |id: usize| match (self.kinds[id], self.text(id)) {
            (None, text) => only_char(text).is_some() || number(text).is_some() || is_usual_word(text),
            (Some(_), text) => self.is_end(id) || (has_walls && LONE_MARKS.contains(&text)),
        };
        self.ids().filter(|&id| self.count(id) == 1 && self.is_open(id) && may_mark(id)).collect()
    }

    /// Whether the start is a game's player, and not a maze's S.
    pub(super) fn has_player(&self) -> bool {
        let is_player = |id: usize| PLAYERS.contains(&self.text(id)) && self.bases[id] == Basis::Shown;
        self.ids().any(|id| self.is(id, Kind::Start) && is_player(id))
    }

    /// In a maze of nothing but walls and floor, two symbols that appear once are its ends.
    pub(super) fn find_ends_of_maze(&mut self) {
        let starts = self.ids().filter(|&id| self.is(id, Kind::Start) && self.is_open(id));
        if starts.map(|id| self.count(id)).sum::<usize>() > 1 {
            self.doubt(|this, id| this.is(id, Kind::Start));
        }
        let lone = self.lone();
        if self.unknown().any(|id| !lone.contains(&id)) {
            return;
        }
        let has_start = self.has_told(Kind::Start);
        let has_goal = self.has_told(Kind::Goal) || self.has_repeated(Kind::Goal);
        let is_player = |id: usize| PLAYERS.contains(&self.text(id));
        match (&lone[..], has_start, has_goal) {
            (&[first, second], false, false) if !(self.is_end(first) && self.is_end(second)) => {
                let [a, b] = [first, second].map(|id| self.table.symbols[id].first);
                let texts = [first, second].map(|id| self.text(id));
                // Two strange letters side by side are likelier a slip than a maze of one step.
                let is_slip = texts.map(rank) == [0, 0] && a.row == b.row && a.col + 1 == b.col;
                // A player's one companion is as often a key or an enemy, unless it is a usual goal.
                let has_goal = texts.iter().any(|text| rank(text) > 0);
                if is_slip || (!has_goal && (is_player(first) || is_player(second))) {
                    return;
                }
                let (start, goal) = if starts_first(texts) { (first, second) } else { (second, first) };
                self.show(start, Kind::Start);
                self.show(goal, Kind::Goal);
            }
            (&[only], true, false) if !self.is_end(only) => self.show(only, Kind::Goal),
            // Beside a player, several G are ghosts.
            (&[only], false, true) if self.kinds[only].is_none() && !is_player(only) => {
                self.show(only, Kind::Start)
            }
            (&[only], false, false) if is_player(only) => self.show(only, Kind::Start),
            _ => {}
        }
    }

    /// In a game any letter may be any thing, so only a lone one of the best known marks an end.
    pub(super) fn find_ends_of_game(&mut self) {
        let lone = self.lone();
        let among = |texts: &[&str]| -> Vec<usize> {
            let is_listed = |id: usize| texts.iter().any(|text| is_same(text, self.text(id)));
            lone.iter().copied().filter(|&id| is_listed(id)).collect()
        };
        let (players, letters) = (among(&PLAYERS), among(&["S", "s"]));
        let (exits, others) = (among(&EXITS), among(&EXITS_OF_MAZES));
        // In a gridworld whose one strange symbol is a P, that is a pit.
        let has_things = self.unknown().any(|id| !players.contains(&id));
        let start = match (&players[..], &letters[..]) {
            _ if self.has_told(Kind::Start) => None,
            (&[player], []) => Some(player),
            (&[player], _) if has_things => Some(player),
            (_, &[letter]) => Some(letter),
            _ => None,
        };
        let is_maze = start.is_some_and(|id| letters.contains(&id));
        let has_start = start.is_some() || self.has_told(Kind::Start);
        let goal = match (&exits[..], &others[..]) {
            _ if self.has_told(Kind::Goal) => None,
            (&[exit], []) if has_start || self.text(exit) != "X" => Some(exit),
            ([], &[other]) if is_maze => Some(other),
            ([], []) if is_maze => self.table.find("G").filter(|&id| self.is_open(id)),
            _ => None,
        };
        for (id, kind) in [(start, Kind::Start), (goal, Kind::Goal)] {
            id.into_iter().for_each(|id| self.show(id, kind));
        }
        self.doubt(|this, id| this.is_end(id) || lone.contains(&id));
    }
}

/// Whether a symbol is a listed one. A word may have any letter case.
fn is_same(listed: &str, symbol: &str) -> bool {
    listed == symbol || (listed.len() > 2 && listed.eq_ignore_ascii_case(symbol))
}

fn is_usual_word(symbol: &str) -> bool {
    rank(symbol) != 0 || PLAYERS.iter().chain(&EXITS).any(|listed| is_same(listed, symbol))
}

/// Below zero for a symbol that is likely to be a start, and above for a likely goal.
fn rank(symbol: &str) -> isize {
    let strength = |list: &[&str]| list.iter().skip_while(|listed| !is_same(listed, symbol)).count() as isize;
    strength(&GOALS) - strength(&STARTS)
}

/// Whether the first of two symbols is the start. Without a convention, the lesser is.
fn starts_first([first, second]: [&str; 2]) -> bool {
    match (number(first), number(second)) {
        (Some(a), Some(b)) if rank(first) >= 0 && rank(second) >= 0 => a <= b,
        _ => (rank(first), first) <= (rank(second), second),
    }
}
