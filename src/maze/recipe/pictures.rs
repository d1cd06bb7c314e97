//! Recipes with a picture: a figure that the solution reveals, or a photograph that the walls show.

use std::sync::Arc;

use super::Recipe;
use crate::error::{Error, Result};
use crate::grid::{Directions, Grid, Pos};
use crate::limits;
use crate::maze::mask::MOST_HIDING_ROOMS;
use crate::maze::{End, Maze, Rng};

/// How many places are drawn for an end of a hidden picture. The one nearest to the figure is kept.
const END_DRAWS: usize = 12;

impl Recipe {
    /// The option that gives the maze a picture, if one does.
    pub(super) fn picture_option(&self) -> Option<&'static str> {
        if self.reveal.is_some() { Some("reveal") } else { self.photo.is_some().then_some("photo") }
    }

    /// Refuses the choices that would spoil the picture.
    pub(super) fn check_picture(&self) -> Result<()> {
        let Some(option) = self.picture_option() else { return Ok(()) };
        let hides = self.reveal.is_some();
        let has_farthest = [self.start, self.goal].contains(&Some(End::Farthest));
        let has_diagonals = self.directions.is_some_and(|directions| directions != Directions::Four);
        let clashes = [
            (!self.tiling.is_square(), "needs square rooms", "set `tiling` to square"),
            (self.mask.is_some(), "fills a whole rectangle", "drop `shape`, `mask` and `mask_text`"),
            (self.weave > 0.0, "cannot be woven", "drop `weave`"),
            (self.clear > 0, "needs all of its walls", "drop `clear`"),
            (
                self.photo.is_some() && self.tokens_to_pass() > 0,
                "has no space for a trail",
                "drop `word`, `sequence` and `sums`",
            ),
            (hides && self.braid > 0.0, "can have no short cuts", "drop `braid`"),
            (hides && has_diagonals, "can have no short cuts", "drop `directions`"),
            (hides && self.algorithm.is_some(), "is carved in a way of its own", "drop `algorithm`"),
            (hides && has_farthest, "needs its ends before it is carved", "choose another `start` or `goal`"),
        ];
        let kind = if hides { "a hidden picture" } else { "a portrait" };
        match clashes.into_iter().find(|&(does_clash, ..)| does_clash) {
            Some((_, why, hint)) => {
                Err(Error::unsupported(format!("{kind} {why}"), format!("{hint}, or drop `{option}`")))
            }
            None => Ok(()),
        }
    }

    /// Fits the pictures to a maze that is not carved yet.
    pub(super) fn add_pictures(&self, maze: &mut Maze) -> Result<()> {
        let size = maze.size_in_rooms();
        if let Some(photo) = &self.photo {
            maze.theme.tones = Some(Arc::new(photo.tones(size)?));
        }
        if let Some(mask) = &self.reveal {
            let rooms = (size.0 * size.1) as u64;
            limits::at_most(rooms, MOST_HIDING_ROOMS as u64, "rooms in a hidden picture", "lower `size`")?;
            maze.theme.figure = Some(Arc::new(mask.to_figure().rooms(size)?));
            maze.notes.extend(mask.note.clone());
            if mask.is_text() {
                // The route reads from left to right.
                let row = size.1 / 2 * 2;
                maze.start = maze.board.node(Pos::new(row, 0), "start")?;
                maze.goal = maze.board.node(Pos::new(row, 2 * size.0 - 2), "goal")?;
            }
        }
        Ok(())
    }

    /// Chooses the ends of a maze that is not carved yet. Those that vary with the seed keep near to
    /// a hidden figure, since the way to it is painted too.
    pub(super) fn plan_ends(
        &self,
        maze: &mut Maze,
        [start, goal]: [Option<End>; 2],
        rng: &mut Rng,
    ) -> Result<()> {
        let Some(figure) = maze.theme.figure.clone() else {
            return maze.choose_ends(start, goal, self.ends_at_edge, rng);
        };
        let mut draws = Vec::new();
        for _ in 0..END_DRAWS {
            let mut drawn = maze.clone();
            drawn.choose_ends(start, goal, self.ends_at_edge, rng)?;
            draws.push([drawn.start(), drawn.goal()]);
        }
        let [start, goal] = [0, 1].map(|end| {
            draws.iter().map(|ends| ends[end]).min_by_key(|&cell| steps_to(&figure, cell)).map(End::At)
        });
        if start == goal {
            return Err(Error::invalid(
                "a hidden picture needs two different ends",
                "choose another `start` or `goal`",
            ));
        }
        maze.choose_ends(start, goal, self.ends_at_edge, rng)
    }
}

/// The steps from a cell's room to the nearest room of the figure.
fn steps_to(figure: &Grid, cell: Pos) -> Option<usize> {
    figure.iter().map(|(room, _)| room.row.abs_diff(cell.row / 2) + room.col.abs_diff(cell.col / 2)).min()
}
