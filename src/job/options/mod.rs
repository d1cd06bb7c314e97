//! Every option of a job, each declared once: its type, its help, and where it applies.
//!
//! Flags, TOML keys, help, the reference page and the schema all follow from these declarations.

#[cfg(feature = "pdf")]
mod book;
mod declaration;
mod fields;
mod files;
mod look;
mod maze;
mod needs;
mod origin;
mod reading;
mod route;
mod run;
mod size;
mod time;
mod values;

pub use declaration::{Declaration, ValueKind};
pub(super) use declaration::{Scope, nearest};
pub(super) use fields::Span;
pub(super) use files::{Figure, GivenFile, NamedFile};
pub(super) use needs::{Context, Need};
pub(super) use origin::Origin;
pub(super) use run::Shard;
pub(super) use size::CellSide;
pub(super) use values::{FileUse, OptionValue, Size};

use super::Command;

/// Declares `Options`, which holds each group of options, and the list of all their declarations.
macro_rules! groups {
    ($($(#[$meta:meta])* $name:ident: $group:ty,)+) => {
        /// The values of all the options, with their types.
        #[derive(Default)]
        pub(super) struct Options {
            $($(#[$meta])* pub $name: $group,)+
        }

        const GROUPS: &[&[Declaration]] = &[$($(#[$meta])* <$group>::DECLARATIONS,)+];
    };
}

groups! {
    run: run::RunOptions,
    #[cfg(feature = "pdf")]
    book: book::BookOptions,
    maze: maze::MazeOptions,
    shape: maze::ShapeOptions,
    reading: reading::ReadingOptions,
    route: route::RouteOptions,
    look: look::LookOptions,
    fields: fields::FieldOptions,
    labels: look::LabelOptions,
    size: size::SizeOptions,
    time: time::TimeOptions,
    many: run::ManyOptions,
    checking: run::CheckOptions,
}

impl Declaration {
    /// Every option, in the order of help.
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        GROUPS.iter().copied().flatten()
    }

    /// The option of a name, in any letter case and with dashes or underscores.
    pub fn find(name: &str) -> Option<&'static Self> {
        let name = name.to_ascii_lowercase().replace('-', "_");
        Self::all().find(|option| option.name == name)
    }
}

impl Command {
    /// The options that it takes, in the order of help.
    pub fn options(self) -> impl Iterator<Item = &'static Declaration> {
        Declaration::all().filter(move |option| option.commands.contains(&self))
    }
}

impl Options {
    /// Whether the maze is to fill a shape, a picture or a text.
    pub fn has_mask(&self) -> bool {
        self.shape.shape.is_some() || self.shape.mask.is_some() || self.shape.mask_text.is_some()
    }

    /// Whether the solution is to paint a shape, a picture or a text.
    pub fn hides_figure(&self) -> bool {
        self.shape.reveal.is_some() || self.shape.reveal_text.is_some()
    }

    /// Whether the maze is to be made of rooms, and not of a grid's cells.
    fn is_shaped(&self) -> bool {
        self.shape.tiling.is_some_and(|tiling| !tiling.is_square())
            || self.shape.weave.is_some_and(|weave| weave > 0.0)
            || self.has_mask()
    }

    /// Whether something other than the paper says how large the maze is drawn.
    pub fn sizes_maze(&self) -> bool {
        self.size.cell.is_some() || self.size.fit.is_some() || self.size.width.is_some()
    }
}
