//! What an option needs to be of use, and the lists of commands that declarations share.
//!
//! Given directly, an option whose need is not met is an error. In a file that many runs share, it is passed over.

use super::Options;
use crate::job::Command::{self, Animate, Book, Convert, Info, Montage, Render};
use crate::job::output::Format;

/// The commands that make or read a maze.
pub(super) const MAZES: &[Command] = &[Render, Animate, Book, Montage, Convert, Info];
/// Those that draw.
pub(super) const PICTURES: &[Command] = &[Render, Animate, Book, Montage];
/// Those that draw each maze on a canvas of its own.
pub(super) const CANVASES: &[Command] = &[Render, Animate, Montage];
/// Those that show a search.
pub(super) const SEARCHES: &[Command] = &[Render, Animate, Montage, Info];

/// What a [`Need`] can look at.
#[derive(Clone, Copy)]
pub(in crate::job) struct Context<'a> {
    pub command: Command,
    pub options: &'a Options,
    pub format: Format,
    /// Whether one of the inputs is a folder.
    pub has_folder: bool,
    /// The option's own value, as text.
    pub value: &'a str,
}

impl Context<'_> {
    /// Whether the maze is read. A book's input is no maze.
    pub fn is_from_file(&self) -> bool {
        self.command != Book && !self.options.run.input.is_empty() || self.options.has_table_for_board()
    }
}

/// A condition without which an option has no effect.
#[derive(Clone, Copy)]
pub(in crate::job) struct Need {
    pub is_met: fn(&Context) -> bool,
    /// Follows the option's name.
    pub why: &'static str,
    /// What to do, other than to drop the option. It is empty if nothing else helps.
    pub remedy: &'static str,
    /// Whether the run goes on without it.
    pub is_warning: bool,
}

pub(super) const fn need(why: &'static str, remedy: &'static str, is_met: fn(&Context) -> bool) -> Need {
    Need { is_met, why, remedy, is_warning: false }
}

impl Need {
    pub(super) const fn or_warn(self) -> Self {
        Self { is_warning: true, ..self }
    }
}

pub(super) const GENERATED: Need =
    need("is for generated mazes, and this one comes from a file", "leave out `input`", |run| {
        !run.is_from_file()
    });
