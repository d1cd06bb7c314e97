//! The options of `render`, `animate` and `montage` as scenes, and the params to draw them with.

use super::look::{load_fonts, params};
use super::maybe::Maybe;
use super::search::Searches;
use super::source::MazeSource;
use crate::draw::{DisplayParams, Scene, Style, Timestamp, joined};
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
    /// The instants that a still shows.
    times: Vec<Timestamp>,
    columns: Option<usize>,
}

impl<'a> Drawing<'a> {
    pub fn new(task: &'a Task) -> Result<Self> {
        let (options, times) = (&task.options, task.options.time.timestamps());
        let in_motion = task.command == Command::Animate || !times.is_empty();
        let style = options.look.style.unwrap_or(Style::usual(in_motion));
        let fonts = load_fonts(task.run, options)?;
        Ok(Self {
            source: MazeSource::new(task.run, options, in_motion, &fonts)?,
            params: params(task, options, style, &fonts)?,
            searches: Searches::new(task.run, options)?,
            times,
            columns: options.run.columns.filter(|_| task.command != Command::Montage),
        })
    }

    /// The scene of one file or seed, with a panel for each algorithm and search. The notes on its
    /// mazes are added to `notes`.
    pub fn scene(&self, item: &Item, notes: &mut Vec<Note>) -> Result<Scene> {
        let mazes = self.source.mazes(item.input.as_ref(), item.seed)?;
        let (rows, mut panels) = (mazes.len(), Vec::new());
        for (algorithm, maze) in mazes {
            for (search, maze) in self.searches.on(maze)? {
                notes.extend_from_slice(maze.notes());
                panels.push((joined(&algorithm, &search), Scene::from(maze)));
            }
        }
        // Panels that differ in two ways make a table.
        let table = (rows > 1 && panels.len() > rows && self.times.len() <= 1).then(|| panels.len() / rows);
        Ok(Scene::panels(panels)?
            .filmstrip(self.times.iter().copied())
            .maybe(self.columns.or(table), Scene::columns))
    }

    pub fn still(&self, item: &Item, notes: &mut Vec<Note>) -> Result<Still> {
        let still = render(self.scene(item, notes)?, &self.params, None)?;
        notes.extend_from_slice(still.notes());
        Ok(still)
    }
}
