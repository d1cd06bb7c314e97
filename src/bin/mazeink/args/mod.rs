//! From the words that were typed, and a config file, to parsed flags.

mod book_file;
mod commands;
mod config;
mod config_value;
mod definition;
mod examples;
mod format;
mod invocation;
mod look;
mod maze;
mod output_format;
mod parse;
mod rules;
mod search;
mod short_help;
mod values;

pub use book_file::{FrontImage, FrontTable};
pub use commands::{
    AnimateArgs, BookArgs, CheckArgs, Command, ConvertArgs, DiffArgs, DrawArgs, InfoArgs, MontageArgs,
    RenderArgs,
};
pub use definition::{definition, is_given};
pub use invocation::{Invocation, ParsedSection};
pub use look::LookArgs;
pub use maze::{FileArgs, MazeArgs, ShapeArgs};
pub use output_format::OutputFormat;
pub use parse::{ParseFailure, parse};
pub use search::SearchArgs;
pub use values::{CellArg, OWN_PATH, Shard, SizeArg, SpriteArg, is_legend_name};
