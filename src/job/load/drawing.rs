//! The options of `render`, `animate` and `montage` as scenes, and the params to draw them with.

use super::look::{load_fonts, params};
use super::search::Searches;
use super::source::{MazeSource, SourceOptions};
use crate::draw::{DisplayParams, Scene, Style};
use crate::error::{Note, Result};
use crate::job::Command;
use crate::job::batch::Item;
use crate::job::task::Task;
use crate::render::{Still, render};

/// What all the pictures of a task share.
pub(in crate::job) struct Drawing<'a> {
    pub source: MazeSource<'a>,
    searches: Searches,
    /// Without the title, the caption and the scale, which a montage gives to its sheet.
    pub params: DisplayParams,
    /// The moment that a still shows.
    time: Option<f64>,
}

impl<'a> Drawing<'a> {
    pub fn new(task: &'a Task) -> Result<Self> {
        let (options, time) = (&task.options, task.options.time.time.map(|seconds| seconds.0));
        let in_motion = task.command == Command::Animate || time.is_some();
        let style = options.look.style.unwrap_or(Style::usual(in_motion));
        let fonts = load_fonts(task.run, options)?;
        let extra = SourceOptions { border: Some(style.border()), in_motion };
        Ok(Self {
            source: MazeSource::new(task.run, options, extra, &fonts)?,
            params: params(task, options, style, &fonts)?,
            searches: Searches::new(task.run, options)?,
            time,
        })
    }

    /// The scene of one maze. The notes on that maze are added to `notes`.
    pub fn scene(&self, item: &Item, notes: &mut Vec<Note>) -> Result<Scene> {
        let maze = self.searches.first(self.source.maze(item.input.as_ref(), item.seed)?)?;
        notes.extend_from_slice(maze.notes());
        Ok(self.searches.scene(maze))
    }

    pub fn still(&self, item: &Item, notes: &mut Vec<Note>) -> Result<Still> {
        let still = render(self.scene(item, notes)?, &self.params, self.time)?;
        notes.extend_from_slice(still.notes());
        Ok(still)
    }
}
