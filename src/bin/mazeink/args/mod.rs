//! From the words that were typed, and a config file, to parsed flags.

mod commands;
mod config;
mod definition;
mod examples;
mod format;
mod invocation;
mod look;
mod maze;
mod rules;
mod search;
mod values;

pub use commands::{
    AnimateArgs, BookArgs, CheckArgs, Command, ConvertArgs, DiffArgs, DrawArgs, InfoArgs, RenderArgs,
};
pub use definition::{definition, is_given};
pub use format::OutputFormat;
pub use invocation::{Invocation, ParseFailure};
pub use look::LookArgs;
pub use maze::{FileArgs, MazeArgs};
pub use search::{OWN_PATH, SearchArgs};
pub use values::{CellArg, Shard, SizeArg, SpriteArg};
