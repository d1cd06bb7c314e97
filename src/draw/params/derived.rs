//! The walls, the markers, the pace and the labels that follow from the params.

use super::settings::{AnySkin, DisplayParams};
use crate::draw::skin::LineSkin;
use crate::draw::style::{Markers, Walls};
use crate::draw::value::Value;
use crate::maze::{Border, Maze};
use crate::picture::Sprite;

/// Ticks in a second, and fewer where there are numbers or arrows to be read.
const SPEED: f64 = 24.0;
const READING_SPEED: f64 = 3.0;

impl DisplayParams {
    /// Ticks in a second, and the most seconds that an animation lasts, where no pace is given.
    pub(crate) fn usual_pace(&self) -> (f64, f64) {
        (if self.needs.explains { READING_SPEED } else { SPEED }, self.style.preset().longest)
    }

    /// The skin, if it is one of ours.
    pub(crate) fn line_skin(&self) -> Option<LineSkin> {
        if let Some(AnySkin::Line(skin)) = self.skin { Some(skin) } else { None }
    }

    /// The kind of walls that the user asked for, by name or by a skin of ours.
    pub(crate) fn given_walls(&self) -> Option<Walls> {
        self.walls.or(self.line_skin().map(|_| Walls::Thin))
    }

    /// The outer wall of a grid.
    pub(crate) fn border_of(&self, maze: &Maze) -> Border {
        let preset = self.style.preset();
        self.border.unwrap_or(if maze.generated { preset.border } else { preset.file_border })
    }

    /// The agent and the prize: the user's, or else the built-in ones.
    pub(crate) fn figures(&self) -> [Value; 2] {
        let is_large = self.pair.is_some() || self.line_art || self.chosen_markers() == Markers::Outside;
        let [agent, prize] = match is_large {
            true => self.pair.unwrap_or_default().sprites(self.line_art),
            false => [Sprite::mouse(), Sprite::cheese()],
        };
        [self.agent.clone().unwrap_or(agent.into()), self.prize.clone().unwrap_or(prize.into())]
    }

    pub(crate) fn chosen_markers(&self) -> Markers {
        match self.markers {
            Some(markers) => markers,
            None if self.pair.is_some() || self.marker_size.is_some() || self.line_art => Markers::Outside,
            None if self.agent.is_some() || self.prize.is_some() => Markers::Sprites,
            None => self.style.preset().markers,
        }
    }

    /// Whether a field colours the floor, so that the search cannot.
    pub(crate) fn colors_floor(&self) -> bool {
        self.heatmap || self.needs.color_bar
    }

    /// The words above the picture, and those below it.
    pub(crate) fn headings(&self) -> [Option<&str>; 2] {
        [self.title.as_deref(), self.caption.as_deref()]
    }

    /// Whether there are labels that run across the whole picture.
    pub(crate) fn has_wide_labels(&self) -> bool {
        self.headings().iter().any(Option::is_some) || self.key || self.needs.color_bar
    }

    /// Whether any words stand around the maze.
    pub(crate) fn has_labels(&self) -> bool {
        self.has_wide_labels() || self.counter || self.axes
    }
}
