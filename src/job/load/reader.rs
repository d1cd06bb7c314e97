//! The options for input files as the library's [`Reader`].

use super::maybe::Maybe;
use crate::error::{Error, Result};
use crate::format::{Legend, Reader};
use crate::job::options::{GivenFile, Options, Size};
use crate::job::run::Run;
use crate::level::Tileset;
use crate::text::Fonts;

/// A reader with the options that serve a mask as well as a maze.
pub(super) fn board_reader(options: &Options) -> Reader {
    Reader::new()
        .maybe(options.reading.format, Reader::input_format)
        .maybe(options.reading.wall_tiles.as_deref(), Reader::wall_tiles)
}

/// The reader of the job's inputs.
pub(super) fn maze_reader(run: &Run, options: &Options, fonts: &Fonts) -> Result<Reader> {
    let reading = &options.reading;
    let tileset =
        reading.tileset.as_ref().map(|file| load_tileset(run, file, reading.tile_size)).transpose()?;
    let legend = reading.legend.as_ref().map(|legend| match (legend.name(), &legend.0) {
        (Some(name), file) => name.parse().map_err(|error| file.origin.blame(error)),
        (None, file) => {
            Legend::read(&*run.reader_of(file), &file.path, fonts).map_err(|error| file.blame(error))
        }
    });
    let reader =
        reading.hide_layer.iter().fold(board_reader(options), |reader, name| reader.hide_layer(name));
    Ok(reader
        .strict(options.route.strict)
        .maybe(reading.pick, Reader::pick)
        .invert(reading.invert)
        .maybe(reading.bit_order, Reader::bit_order)
        .maybe(options.maze.cells, |reader, Size(width, height)| reader.cells(width, height))
        .maybe(reading.start_tiles.as_deref(), Reader::start_tiles)
        .maybe(reading.goal_tiles.as_deref(), Reader::goal_tiles)
        .maybe(reading.costs.clone(), Reader::costs)
        .maybe(reading.colors.clone(), Reader::colors)
        .maybe(tileset, Reader::tileset)
        .maybe(legend.transpose()?, Reader::legend)
        .maybe(reading.layer.as_deref(), Reader::layer))
}

fn load_tileset(run: &Run, file: &GivenFile, tile_size: Option<u32>) -> Result<Tileset> {
    let refusal = || Error::invalid("`tileset` does not say how large its tiles are", "give `tile_size`");
    let tile_size = tile_size.ok_or_else(refusal)?;
    run.load(file, |bytes| Tileset::from_bytes(&bytes, tile_size))
}
