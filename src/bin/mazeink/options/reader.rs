//! The flags for input files as the library's [`Reader`].

use std::path::Path;

use mazeink::{Fonts, Legend, Reader, Tileset};

use super::maybe::Maybe;
use crate::args::{FileArgs, MazeArgs, SizeArg, is_legend_name};
use crate::files;
use crate::message::{Message, Result};

/// A reader with the flags that serve a mask as well as a maze.
pub fn board_reader(args: &FileArgs) -> Reader {
    Reader::new()
        .maybe(args.format, Reader::input_format)
        .maybe(args.wall_tiles.as_deref(), Reader::wall_tiles)
}

/// The reader of FILE, as yet without its legend.
pub fn maze_reader(MazeArgs { file, cells, .. }: &MazeArgs) -> Result<Reader> {
    let tileset = file.tileset.as_deref().map(|path| load_tileset(path, file.tile_size)).transpose()?;
    Ok(board_reader(file)
        .invert(file.invert)
        .maybe(file.bit_order, Reader::bit_order)
        .maybe(*cells, |reader, SizeArg(width, height)| reader.cells(width, height))
        .maybe(file.start_tiles.as_deref(), Reader::start_tiles)
        .maybe(file.goal_tiles.as_deref(), Reader::goal_tiles)
        .maybe(file.costs.clone(), Reader::costs)
        .maybe(file.colors.clone(), Reader::colors)
        .maybe(tileset, Reader::tileset)
        .maybe(file.layer.as_deref(), Reader::layer))
}

/// A built-in legend, or the user's own from a file.
pub fn load_legend(value: &Path, fonts: &Fonts) -> Result<Legend> {
    match value.to_str() {
        Some(name) if is_legend_name(name) => Ok(name.parse()?),
        _ => Legend::open(value, fonts).map_err(|error| Message::from(error).about_file(value)),
    }
}

fn load_tileset(path: &Path, tile_size: Option<u32>) -> Result<Tileset> {
    let refusal = || Message::new("--tileset does not say how large its tiles are", "give `tile_size`");
    let tile_size = tile_size.ok_or_else(refusal)?;
    Tileset::from_bytes(&files::read(path)?, tile_size).map_err(|error| Message::from(error).about_file(path))
}
