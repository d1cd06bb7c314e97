//! Which way to go from each place: from arrows, from action numbers, or from a score for each action.

use std::sync::Arc;

use super::placed::{Placed, board_of, fits, misfit};
use super::table::Field;
use crate::error::{Error, Note, Result};
use crate::maze::Maze;

/// Scores tie if they differ by less than this share, which is above the rounding of 32-bit floats.
const TIE: f64 = 1e-6;
const ORDERS: &str =
    "give `actions` their order: LDRU in FrozenLake, URDL in CliffWalking, DURL in Taxi, or UDLR";

/// A set of moves. The lowest eight bits are the directions, clockwise from straight up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Moves(pub u16);

impl Moves {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const STAY: Self = Self(1 << 8);
    /// No move, in a place that is a wall if the policy is the board.
    pub(crate) const WALL: Self = Self(1 << 9);

    /// The move that an arrow, a letter or a word names. Letters of the `compass` count only if asked for,
    /// since in a map S is the start and E the end.
    pub(crate) fn named(name: &str, compass: bool) -> Option<Self> {
        const NAMES: [(&str, &str); 9] = [
            ("↑ ⬆ ⇧ ▲ ^ u up north", "n"),
            ("↗ ⬈ ne northeast up-right", ""),
            ("→ ➡ ⮕ ⇨ ▶ > r right east", "e"),
            ("↘ ⬊ se southeast down-right", ""),
            ("↓ ⬇ ⇩ ▼ v d down south", "s"),
            ("↙ ⬋ sw southwest down-left", ""),
            ("← ⬅ ⇦ ◀ < l left west", "w"),
            ("↖ ⬉ nw northwest up-left", ""),
            ("• stay wait noop", ""),
        ];
        let is_named = |&(names, letter): &(&str, &str)| {
            let letter = Some(letter).filter(|letter| compass && !letter.is_empty());
            names.split(' ').chain(letter).any(|known| known.eq_ignore_ascii_case(name))
        };
        NAMES.iter().position(is_named).map(|bit| Self(1 << bit))
    }

    pub(crate) fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// What a policy is made of.
#[derive(Clone, Debug)]
pub(crate) enum PolicyTable {
    Arrows {
        shape: Vec<usize>,
        moves: Arc<Vec<Moves>>,
    },
    /// Action numbers or scores, and the move of each action. The board tells which they are.
    Numbers {
        table: Field,
        actions: Vec<Moves>,
    },
}

/// An arrow or several for each place of a board, to give to
/// [`Scene::with_policy`](crate::Scene::with_policy). It is cheap to clone.
///
/// ```
/// use mazeink::{DisplayParams, Field, Policy, Scene};
///
/// // Two places, and a score for going left and for going right. The second has a tie.
/// let policy = Policy::new(&Field::new(&[2, 2], vec![0.1, 0.9, 0.5, 0.5])?, "LR")?;
/// let scene = Scene::from(mazeink::Grid::<()>::new(2, 1)?).with_policy(&policy)?;
/// let png = mazeink::render(scene, &DisplayParams::default(), None)?.to_png()?;
/// # Ok::<(), mazeink::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Policy {
    pub(crate) table: PolicyTable,
    pub(crate) notes: Vec<Note>,
}

impl Policy {
    /// The policy of a table with an action's number for each place, or with a score for each action
    /// on its last axis. NaN and -1 are no action.
    ///
    /// `actions` says what action 0, 1 and so on mean: letters or arrows such as `LDRU`, or a list
    /// such as `N,NE,E,stay`.
    ///
    /// # Errors
    /// If `actions` is empty, or names an unknown move.
    pub fn new(table: &Field, actions: &str) -> Result<Self> {
        let names: Vec<&str> = if actions.trim().contains([',', ' ']) {
            actions.split([',', ' ']).filter(|name| !name.is_empty()).collect()
        } else {
            actions.trim().split_inclusive(|_| true).collect()
        };
        if names.is_empty() {
            let message = "the policy holds numbers, and libraries disagree on what they mean";
            return Err(Error::invalid(message, ORDERS));
        }
        let known = |name: &str| {
            let hint = "spell `actions` with U, D, L and R, or as a list such as N,NE,E,stay";
            Moves::named(name, true).ok_or_else(|| Error::invalid(format!("{name:?} is not a move"), hint))
        };
        let actions = names.into_iter().map(known).collect::<Result<_>>()?;
        Ok(Self { table: PolicyTable::Numbers { table: table.clone(), actions }, notes: table.notes.clone() })
    }

    /// What came up while its file was read.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The board that the policy itself stands for, with a wall wherever it has only `#` or NaN.
    ///
    /// # Errors
    /// If it has no rows and columns.
    pub fn board(&self) -> Result<Maze> {
        let (shape, moves) = self.moves(|shape| shape.len() == 2 || shape.len() == 3)?;
        board_of(&shape, |index| moves[index] == Moves::WALL)
    }

    pub(crate) fn placed_on(&self, maze: &Maze) -> Result<Placed<Moves>> {
        if let PolicyTable::Numbers { table: Field { shape, .. }, actions } = &self.table
            && !fits(shape, maze)
            && !fits(&shape[..shape.len() - 1], maze)
        {
            let has_scores = shape.len() > 2 && shape.ends_with(&[actions.len()]);
            return Err(misfit(&shape[..shape.len() - usize::from(has_scores)], maze, "policy"));
        }
        let (shape, moves) = self.moves(|shape| fits(shape, maze))?;
        Placed::new(&shape, moves, maze, "policy")
    }

    /// The moves of each place, and their shape. `fits` tells the shapes that could list places.
    fn moves(&self, fits: impl Fn(&[usize]) -> bool) -> Result<(Vec<usize>, Arc<Vec<Moves>>)> {
        let (Field { shape, numbers, .. }, actions) = match &self.table {
            PolicyTable::Arrows { shape, moves } => return Ok((shape.clone(), moves.clone())),
            PolicyTable::Numbers { table, actions } => (table, actions),
        };
        let (places, scores) = (&shape[..shape.len() - 1], shape[shape.len() - 1]);
        let chosen = |(index, &number): (usize, &f64)| match number {
            _ if number.is_nan() => Ok(Moves::WALL),
            -1.0 => Ok(Moves::NONE),
            _ if number >= 0.0 && number.fract() == 0.0 => actions.get(number as usize).copied().ok_or(index),
            _ => Err(index),
        };
        // The moves if each entry is an action's number, or else the first entry that is none.
        let by_number: Result<Vec<Moves>, usize> = numbers.iter().enumerate().map(chosen).collect();
        let count = actions.len();
        // Where both readings fit, a table of only 0 and 1 marks the chosen actions among all.
        let are_marks = count > 2 && numbers.iter().all(|&number| number == 0.0 || number == 1.0);
        if fits(places) && (!fits(shape) || scores == count && (by_number.is_err() || are_marks)) {
            if scores != count {
                let message =
                    format!("the policy has {scores} scores for each place, and there are {count} actions");
                return Err(Error::invalid(message, "give `actions` one move for each score"));
            }
            let moves = numbers.chunks(scores).map(|scores| best(scores, actions)).collect();
            return Ok((places.into(), Arc::new(moves)));
        }
        let moves = by_number.map_err(|index| {
            let (entry, number, last) = (index + 1, numbers[index], count - 1);
            Error::invalid(
                format!("entry {entry} of the policy is {number}, and the actions are 0 to {last}"),
                "give `actions` a move for each number, or put a score for each action on the last axis",
            )
        })?;
        Ok((shape.clone(), Arc::new(moves)))
    }
}

/// Every action whose score is the highest. Minus infinity rules an action out.
fn best(scores: &[f64], actions: &[Moves]) -> Moves {
    let highest = scores.iter().copied().fold(f64::NAN, f64::max);
    if highest.is_nan() {
        return Moves::WALL;
    }
    let least = if highest.is_finite() { highest - TIE * highest.abs() } else { f64::INFINITY };
    let chosen = scores.iter().zip(actions).filter(|&(&score, _)| score >= least);
    chosen.fold(Moves::NONE, |all, (_, &action)| all.with(action))
}
