//! What is wrong with a user's paths and events, in words.

use super::event::EventKind;
use super::input::{Axes, Input};
use crate::error::Error;
use crate::grid::{Directions, Pos};
use crate::maze::Board;
use crate::solve::{Collisions, Graph, Route};

/// Illegal moves past so many are only counted.
const NAMED_FAULTS: usize = 5;
const CHECK_PROGRAM: &str = "check the program that made it";

/// Illegal moves, events in walls and collisions. Each is a warning, or a strict error.
#[derive(Default)]
pub(super) struct Faults {
    pub named: Vec<Error>,
    /// The illegal moves that `named` leaves out.
    pub unnamed: usize,
}

impl Faults {
    pub(super) fn is_full(&self) -> bool {
        self.named.len() >= NAMED_FAULTS
    }

    /// Adds an illegal move.
    pub(super) fn add(&mut self, describe: impl FnOnce() -> Error) {
        if self.is_full() { self.unnamed += 1 } else { self.named.push(describe()) }
    }
}

/// The hint for an input that would be right with its rows and columns swapped.
pub(super) fn swap_hint<T>(input: &Input<T>, swapped: bool, then: &str) -> Option<String> {
    let remedy = match (input.axes, swapped) {
        (Axes::States, _) => return None,
        (Axes::Named, _) => "check which number is the row (`xy` swaps only pairs with no names)",
        (Axes::Unnamed, false) => "set `xy`",
        (Axes::Unnamed, true) => "drop `xy`",
    };
    Some(format!("with each pair swapped {then}: {remedy}"))
}

pub(super) fn with_hint(error: Error, hint: Option<String>) -> Error {
    match hint {
        Some(hint) => error.with_hint(hint),
        None => error,
    }
}

/// Says what is wrong with an illegal step.
pub(super) fn illegal_step(board: &Board, route: &Route, step: usize, name: &str) -> Error {
    let (from, to) = (route.nodes[step.saturating_sub(1)], route.nodes[step]);
    let (a, b) = (board.pos(from), board.pos(to));
    let is_diagonal = a.row.abs_diff(b.row) == 1 && a.col.abs_diff(b.col) == 1;
    let (what, hint) = match board {
        _ if step == 0 => return Error::invalid(format!("{name} begins in the wall at {b}"), CHECK_PROGRAM),
        _ if !board.is_open(to) => ("goes into a wall", CHECK_PROGRAM),
        _ if route.straight => ("goes through a wall", CHECK_PROGRAM),
        Board::Cells(_, Directions::Four) if is_diagonal => {
            ("is diagonal", "set `directions` to 8 (or octile) to allow that")
        }
        Board::Cells(..) if is_diagonal => ("cuts a corner", "set `directions` to 8 to allow that"),
        Board::Cells(..) => {
            ("is a jump", "set `directions` to any to allow straight lines, or list every place on the way")
        }
        Board::Rooms(rooms) if rooms.neighbors(a).contains(&b) => ("goes through a wall", CHECK_PROGRAM),
        Board::Rooms(_) => ("is a jump", "list every place on the way"),
    };
    Error::invalid(format!("step {step} of {name} {what}, from {a} to {b}"), hint)
}

pub(super) fn searched_wall(kind: EventKind, place: Pos, count: usize) -> Error {
    let mut message = format!("the search {kind}s the wall at {place}");
    if count > 1 {
        message += &format!(", the first of {count} events in walls");
    }
    Error::invalid(message, CHECK_PROGRAM)
}

pub(super) fn collision(board: &Board, routes: &[Route], collisions: &Collisions) -> Option<Error> {
    let (&(step, node), [first, second]) = (collisions.places.first()?, collisions.first_pair?);
    let pair = match (&routes[first].name, &routes[second].name) {
        (Some(first), Some(second)) => format!("agents {first} and {second}"),
        _ => format!("paths {} and {}", first + 1, second + 1),
    };
    let mut message = format!("{pair} collide at {} in step {step}", board.pos(node));
    if collisions.count > 1 {
        message += &format!(", the first of {} collisions", collisions.count);
    }
    let hint = "let one of them wait by repeating a place, or set `episodes` if they are tries of one agent";
    Some(Error::invalid(message, hint))
}
