//! The options of `render`, `animate` and `montage` as scenes, and the params to draw them with.

use super::look::{load_fonts, params};
use super::maybe::Maybe;
use super::search::Searches;
use super::source::MazeSource;
use super::tables::Tables;
use crate::draw::{DisplayParams, Scene, Style, Timestamp, joined};
use crate::error::{Note, Result};
use crate::job::Command;
use crate::job::batch::Item;
use crate::job::task::Task;
use crate::maze::Recipe;
use crate::render::{Still, render};

/// What all the pictures of a task share.
pub(in crate::job) struct Drawing<'a> {
    pub source: MazeSource<'a>,
    searches: Searches,
    tables: Tables<'a>,
    /// Each command adds the title, the caption and the scale itself, since a montage gives them to its sheet.
    pub params: DisplayParams,
    /// The instants that a still shows.
    times: Vec<Timestamp>,
    columns: Option<usize>,
}

impl<'a> Drawing<'a> {
    pub fn new(task: &'a Task) -> Result<Self> {
        let (options, times) = (&task.options, task.options.time.timestamps());
        let in_motion = task.command == Command::Animate || !times.is_empty();
        let style = options.look.style.unwrap_or(Style::usual(in_motion || options.fields.explains()));
        let fonts = load_fonts(task.run, options)?;
        let mut source = MazeSource::new(task.run, options, in_motion, &fonts)?;
        let tables = Tables::new(task.run, options, &mut source.notes)?;
        source.is_table = options.has_table_for_board();
        Ok(Self {
            source,
            tables,
            params: params(task, options, style, &fonts)?,
            searches: Searches::new(task.run, options)?,
            times,
            columns: options.run.columns.filter(|_| task.command != Command::Montage),
        })
    }

    /// The scene of one file or seed, with a panel for each algorithm, table of values and search. The notes on its
    /// mazes are added to `notes`.
    pub fn scene(&self, item: &Item, notes: &mut Vec<Note>) -> Result<Scene> {
        let mut mazes = Vec::new();
        if self.source.is_table {
            let recipe = self.source.recipe.clone().maybe(item.seed, Recipe::seed);
            for table in self.tables.panels() {
                mazes.push((table.name.to_owned(), recipe.apply(table.board()?)?, table));
            }
        } else {
            for (algorithm, maze) in self.source.mazes(item.input.as_ref(), item.seed)? {
                mazes.extend(
                    self.tables.panels().map(|table| (joined(&algorithm, table.name), maze.clone(), table)),
                );
            }
        }
        let (rows, mut panels) = (mazes.len(), Vec::new());
        for (name, maze, table) in mazes {
            for (search, maze) in self.searches.on(maze)? {
                notes.extend_from_slice(maze.notes());
                panels.push((joined(&name, &search), table.add_to(maze.into())?));
            }
        }
        // Panels that differ in two ways make a table.
        let table = (rows > 1 && panels.len() > rows && self.times.len() <= 1).then(|| panels.len() / rows);
        Ok(Scene::panels(panels)?
            .filmstrip(self.times.iter().copied())
            .maybe(self.columns.or(table), Scene::columns))
    }

    pub fn still(&self, item: &Item, params: &DisplayParams, notes: &mut Vec<Note>) -> Result<Still> {
        let still = render(self.scene(item, notes)?, params, None)?;
        notes.extend_from_slice(still.notes());
        Ok(still)
    }
}
