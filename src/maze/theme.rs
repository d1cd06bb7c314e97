//! What a puzzle holds beside its walls: a trail, a hidden figure, or the tones of a portrait.

use std::sync::Arc;

use super::maze::Maze;
use super::photo::Tones;
use crate::grid::{Grid, Pos};

/// A letter, a number, a word or an equation that lies in a room.
#[derive(Debug)]
pub(crate) struct Token {
    pub node: u32,
    pub text: String,
}

/// A plain maze has none of these.
#[derive(Clone, Debug, Default)]
pub(crate) struct Theme {
    /// Those of a trail, right and wrong, sorted by node.
    pub tokens: Arc<[Token]>,
    /// Whether the right tokens are the letters of a word.
    pub spells_word: bool,
    /// The rooms that the solution was made to paint.
    pub figure: Option<Arc<Grid>>,
    pub tones: Option<Arc<Tones>>,
}

impl Maze {
    /// Every token of a [`word`](crate::Recipe::word), a [`sequence`](crate::Recipe::sequence) or
    /// [`sums`](crate::Recipe::sums), with the decoys, in reading order.
    pub fn letters(&self) -> impl Iterator<Item = (Pos, &str)> {
        self.theme.tokens.iter().map(|token| (self.board.pos(token.node), token.text.as_str()))
    }

    /// The tokens that the solution passes, in its order.
    pub fn trail(&self) -> Vec<&str> {
        let tokens = &self.theme.tokens;
        let index_of = |node: u32| tokens.binary_search_by_key(&node, |token| token.node).ok();
        let route = if tokens.is_empty() { Vec::new() } else { self.route_nodes() };
        route.into_iter().filter_map(index_of).map(|index| tokens[index].text.as_str()).collect()
    }

    /// The letters that the solution spells, if the maze was made with a [`word`](crate::Recipe::word).
    pub fn word(&self) -> Option<Vec<&str>> {
        self.theme.spells_word.then(|| self.trail())
    }

    /// The figure that the maze was made to [`reveal`](crate::Recipe::reveal), with a cell for each room.
    pub fn figure(&self) -> Option<&Grid> {
        self.theme.figure.as_deref()
    }
}
