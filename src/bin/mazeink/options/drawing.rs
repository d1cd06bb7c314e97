//! The flags of `render`, `animate` and `montage` as scenes and the params to draw them with.

use std::path::Path;

use mazeink::{DisplayParams, Note, Paper, Scene, Style};

use super::look::drawing_params;
use super::search::Searches;
use super::source::{MazeSource, SourceOptions};
use crate::args::DrawArgs;
use crate::console::Console;
use crate::message::Result;

/// What all the pictures of a run share.
pub struct DrawSettings<'a> {
    pub source: MazeSource<'a>,
    searches: Searches,
    /// Without the title, the caption and the scale, which a montage gives to its sheet.
    pub params: DisplayParams,
}

impl<'a> DrawSettings<'a> {
    /// A picture is `in_motion` if it is animated, or drawn at a time.
    pub fn new(args: &'a DrawArgs, paper: Option<Paper>, in_motion: bool, console: Console) -> Result<Self> {
        let style = args.look.style.unwrap_or(match (in_motion, args.shows_search()) {
            (false, _) => Style::Print,
            (true, false) => Style::Demo,
            (true, true) => Style::Day,
        });
        let options = SourceOptions {
            border: args.look.border.or(Some(style.border())),
            in_motion,
            carve: in_motion && args.story.carve,
        };
        let source = MazeSource::new(&args.maze, options, console)?;
        let params = drawing_params(args, paper, style, source.fonts.clone())?;
        Ok(Self { source, searches: Searches::new(&args.search, args.maze.route.xy)?, params })
    }

    /// The scene of a file's maze or of a generated one, and the notes on that maze.
    pub fn scene(&self, file: Option<&Path>, seed: Option<u64>) -> Result<(Scene, Vec<Note>)> {
        let maze = self.searches.first(self.source.maze(file, seed)?)?;
        let notes = maze.notes().to_vec();
        Ok((self.searches.scene(maze), notes))
    }
}
