//! The boards that a scene puts over its maze.

use std::sync::Arc;

use super::cells::CellLayer;
use super::params::DisplayParams;
use super::scene::{Layer, LayerBoard};
use crate::error::{Error, Note, Result};
use crate::limits;
use crate::maze::{Border, BorderedGrid};
use crate::picture::{CellGrid, Group, Rect};

/// Cells in all the distinct boards of a layer that changes with time. They are all held.
const CHANGING_CELLS: u64 = 1 << 24;

/// A [`Layer`] on the canvas, at each time that will be drawn.
pub(super) struct PlacedLayer {
    opacity: f32,
    /// In order of time. There is only one, unless the layer changes.
    keyframes: Vec<Keyframe>,
}

/// A board that shows from some time on.
struct Keyframe {
    seconds: f64,
    groups: Vec<Group>,
    /// What differs from the one before.
    changes: Vec<Rect>,
}

impl PlacedLayer {
    /// `first` is the maze's first cell, and `times` are the seconds that will be drawn, in order.
    pub(super) fn new(
        layer: &Layer,
        params: &DisplayParams,
        first: CellGrid,
        times: impl Iterator<Item = f64>,
        notes: &mut Vec<Note>,
    ) -> Result<Self> {
        let mesh = CellGrid(first.cell(layer.offset.0 as i32, layer.offset.1 as i32));
        let params = DisplayParams { size: params.size, dpi: params.dpi, ..layer.params.clone() };
        let opacity = limits::within("opacity", layer.opacity, 0.0..=1.0)? as f32;
        let mut draw = |board: &LayerBoard| {
            let bare = BorderedGrid::new(&board.maze, &board.walls, Border::None);
            CellLayer::new(&board.maze, &board.values, bare, &params, mesh, notes).map(Arc::new)
        };
        let Some(board_at) = &layer.board_at else {
            let groups = draw(&layer.board)?.content(None).groups(false);
            let only = Keyframe { seconds: 0.0, groups, changes: Vec::new() };
            return Ok(Self { opacity, keyframes: vec![only] });
        };

        let size = |board: &LayerBoard| (board.maze.width(), board.maze.height());
        let (mut keyframes, mut shown) = (Vec::new(), None);
        for seconds in times {
            let board = board_at.0(seconds);
            if size(&board) != size(&layer.board) {
                let message = format!("a layer's board has another size at {seconds} s than at the start");
                return Err(Error::invalid(message, "give a board of one size at every time"));
            }
            if shown.as_ref().is_some_and(|(before, _): &(LayerBoard, Arc<CellLayer>)| *before == board) {
                continue;
            }
            let cells = (keyframes.len() as u64 + 1) * board.walls.cells() as u64;
            let hint = "lower `fps` or `duration`";
            limits::at_most(cells, CHANGING_CELLS, "cells in the boards of a layer", hint)?;
            let drawn = draw(&board)?;
            let changes = shown.map_or_else(Vec::new, |(_, before)| drawn.differences(&before));
            // Each board numbers its keys anew, so its marks have to be known by their content.
            let as_stamps = |group: Group| Group { content: group.content.into_stamps(), ..group };
            let groups = drawn.clone().content(None).groups(false).into_iter().map(as_stamps).collect();
            keyframes.push(Keyframe { seconds, groups, changes });
            shown = Some((board, drawn));
        }
        Ok(Self { opacity, keyframes })
    }

    /// The number of keyframes that have begun, and at least one.
    fn begun(&self, seconds: f64) -> usize {
        self.keyframes.partition_point(|keyframe| keyframe.seconds <= seconds).max(1)
    }

    pub(super) fn groups(&self, seconds: f64) -> impl Iterator<Item = Group> {
        let keyframe = self.keyframes.get(self.begun(seconds) - 1);
        let groups = keyframe.into_iter().flat_map(|keyframe| &keyframe.groups);
        groups.map(|group| Group { name: "layer", opacity: self.opacity, ..group.clone() })
    }

    /// Rectangles that cover all that differs between two times, the earlier first.
    pub(super) fn changes(&self, before: f64, after: f64) -> impl Iterator<Item = Rect> {
        let keyframes = self.keyframes.iter().take(self.begun(after)).skip(self.begun(before));
        keyframes.flat_map(|keyframe| keyframe.changes.iter().copied())
    }
}
