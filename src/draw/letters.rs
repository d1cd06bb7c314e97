//! The letters of a word maze, each in the middle of its room.

use std::collections::hash_map::Entry;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::geometry::Geometry;
use super::params::DisplayParams;
use crate::error::{Note, NoteKind, Result};
use crate::maze::Maze;
use crate::picture::{Content, Group, Mark, Point, Stamp, StampIndex};
use crate::text::{Align, Face, Line, TextStyle};

/// Smaller letters than this, in pixels, are hard to read.
const LEGIBLE: f32 = 7.0;

/// Each letter lies on a disc of the background where the solution could run through it.
pub(super) fn letters(
    maze: &Maze,
    geometry: &dyn Geometry,
    params: &DisplayParams,
    notes: &mut Vec<Note>,
) -> Result<Group> {
    let room = geometry.metrics().corridor;
    let style = TextStyle::new(room * 0.6, params.foreground()).face(Face::Bold);
    let (mut lines, mut stamps) = (FxHashMap::default(), Vec::new());
    for letter in maze.letters.iter() {
        let line = match lines.entry(&letter.text) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                new.insert(Line::new(&letter.text, style, &params.fonts)?.shrunk_to(room * 0.8))
            }
        };
        notes.extend(line.note().cloned());
        let centre = geometry.centre(letter.node);
        let within = Point::new(centre.x.fract(), centre.y.fract());
        let disc = params.solution.then(|| Mark::circle((within.x, within.y), room * 0.4, params.backdrop()));
        let text = line.mark(within + Point::new(0.0, 0.365 * line.size()), Align::Center);
        let marks = disc.into_iter().chain(text).collect();
        stamps.push((Stamp { x: centre.x as i32, y: centre.y as i32, marks }, 0));
    }
    if stamps.is_empty() {
        return Ok(Group::new("letters", Content::Empty));
    }
    if room * 0.6 < LEGIBLE {
        notes.push(
            NoteKind::Illegible
                .warning("the rooms are too small to read letters in", "raise `cell`, or lower `size`"),
        );
    }
    let index = StampIndex::new(stamps);
    Ok(Group::new("letters", Content::Stamps(Arc::new(move |rect| index.near(rect, 1).collect()))))
}
