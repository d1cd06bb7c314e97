//! An image: one pixel a cell, an enlargement of that, or a picture of thin walls.

use super::gcd;
use super::picture::{self, FoundMaze};
use super::pixels::{self, PICTURE_PIXELS, Tone, UNSCALED, is_photo};
use crate::error::{Error, Note, NoteKind, Result};
use crate::format::maze_format::InputFormat;
use crate::format::reader::Reader;
use crate::grid::{Bits, Grid};
use crate::limits;

pub(crate) use super::pixels::is_image;

/// Pixels along a side of a picture that is searched for walls.
const PICTURE_SIDE: u64 = 1 << 14;

/// The size that the user expects, if they gave one, settles the scale.
pub(crate) fn read(bytes: &[u8], reader: &Reader, notes: &mut Vec<Note>) -> Result<Grid> {
    let Reader { format, invert, cells, .. } = *reader;
    // The first pixel that is neither clearly dark nor clearly light.
    let (mut walls, mut unclear) = (Bits::default(), None);
    let info = pixels::decode(bytes, |samples, channels| {
        for (Tone { light, .. }, alpha) in samples.chunks_exact(channels).map(pixels::tone) {
            if alpha >= 128 && (64..192).contains(&light) {
                unclear.get_or_insert(walls.len());
            }
            walls.push(alpha >= 128 && (light < 128) != invert);
        }
    })?;
    let grid = Grid::from_bits(info.width, walls);
    let (width, height) = (grid.width(), grid.height());
    if info.animated {
        let hint = "save the frame that you want as a still";
        notes.push(NoteKind::Ignored.note("only the first frame was read", hint));
    }
    let exact = if info.unscaled && cells.is_none() { 1 } else { exact_scale(&grid) };
    let is_picture = format.map_or(is_photo(bytes), |format| format == InputFormat::Picture);
    let may_be_picture = format.is_none() && cells.is_none() && !info.unscaled && is_coarse(&grid);
    if (is_picture || may_be_picture)
        && let Some(FoundMaze { grid, pitch, .. }) = read_picture(bytes, &grid, is_picture, exact)?
    {
        let (cols, rows) = (grid.width() / 2, grid.height() / 2);
        let message =
            format!("the picture was read as {cols}x{rows} rooms, with walls {pitch:.1} pixels apart");
        notes.push(NoteKind::Guess.note(message, "set `format` to image if each pixel is a cell"));
        return Ok(grid);
    }

    if let Some(first) = unclear.map(|index| grid.pos(index)) {
        let message =
            format!("some pixels, from {first}, are neither dark nor light, and went to the nearer");
        notes.push(NoteKind::Guess.warning(message, "draw walls in black and floor in white"));
    }
    let scale = match cells {
        Some((cols, _)) => width.checked_div(cols).filter(|&scale| scale > 1 && exact.is_multiple_of(scale)),
        // Below three cells a side there is no maze, only a plain picture.
        None => (exact > 1 && width.min(height) / exact >= 3).then_some(exact),
    };
    let has_margin = || grid.count() > 0 && grid.rim().all(|pos| grid.is_floor(pos));
    if may_be_picture && width.min(height) >= 32 && has_margin() {
        notes.push(NoteKind::Guess.warning(
            "no lattice of thin walls fits the picture, so its pixels are cells, and its margin is floor",
            "crop the margin, give `start` and `goal`, or set `format` to image",
        ));
    }
    let Some(scale) = scale else { return Ok(grid) };
    let (cols, rows) = (width / scale, height / scale);
    let message = format!("the image was read at {scale} pixels a cell, as {cols}x{rows} cells");
    notes.push(NoteKind::Guess.note(message, format!("set `cells` to {width}x{height} to keep every pixel")));
    Grid::from_fn(cols, rows, |pos| grid.get((pos.row * scale, pos.col * scale)).copied())
}

/// Whether some rows change between dark and light less often than those of a maze of pixels do.
fn is_coarse(pixels: &Grid) -> bool {
    let (width, height) = (pixels.width(), pixels.height());
    let rows = || (0..height).step_by((height / 32) | 1);
    let changes =
        |row| (1..width).filter(|&col| pixels.is_wall((row, col)) != pixels.is_wall((row, col - 1))).count();
    width.min(height) >= 9 && 3 * rows().map(changes).sum::<usize>() < rows().count() * width
}

/// The maze of thin walls that a picture shows. Unless it is `known` to be such a picture, this is `None`
/// where squares of `exact` pixels are better taken for cells.
fn read_picture(bytes: &[u8], pixels: &Grid, known: bool, exact: usize) -> Result<Option<FoundMaze>> {
    let (width, hint) = (pixels.width(), "scale the picture down");
    let side = width.max(pixels.height()) as u64;
    let fits = limits::at_most(pixels.cells() as u64, PICTURE_PIXELS, "pixels in a picture", hint)
        .and(limits::at_most(side, PICTURE_SIDE, "pixels along a picture's side", hint));
    if fits.is_err() && !known {
        return Ok(None);
    }
    fits?;
    let mut tones = Vec::with_capacity(pixels.cells());
    pixels::decode(bytes, |samples, channels| {
        // As it would show on white paper.
        let shown = |(tone, alpha): (Tone, u8)| {
            let faded = |value: u8| (u32::from(value) * u32::from(alpha) / 255) as u8;
            Tone { light: 255 - faded(255 - tone.light), chroma: faded(tone.chroma) }
        };
        tones.extend(samples.chunks_exact(channels).map(pixels::tone).map(shown));
    })?;
    // With no margin, walls that are a few cells apart are a board with wide corridors.
    let is_finer = |found: &FoundMaze| found.pitch > exact as f64 * if found.has_margin { 3.0 } else { 5.0 };
    match picture::find(&tones, width) {
        Some(found) => Ok((known || is_finer(&found)).then_some(found)),
        None if known || picture::is_line_drawing(&tones, width) => Err(Error::parse(
            "no square lattice of walls fits this picture",
            "use an upright picture of a plain square maze, or set `format` to image if each pixel is a cell",
        )),
        None => Ok(None),
    }
}

/// The side of the largest squares that tile the picture, each all wall or all floor.
fn exact_scale(grid: &Grid) -> usize {
    let mut scale = gcd(grid.width(), grid.height());
    for pos in grid.positions() {
        if scale == 1 {
            break;
        }
        for (step, place) in [((0, -1), pos.col), ((-1, 0), pos.row)] {
            if grid.is_wall(pos) != grid.is_wall(pos.step(step)) {
                scale = gcd(scale, place);
            }
        }
    }
    scale
}

pub(crate) fn write(grid: &Grid) -> Result<Vec<u8>> {
    let stride = grid.width().div_ceil(8);
    let mut samples = limits::buffer(stride * grid.height(), 0_u8)?;
    for pos in grid.positions().filter(|&pos| grid.is_floor(pos)) {
        samples[pos.row * stride + pos.col / 8] |= 0x80 >> (pos.col % 8);
    }
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, grid.width() as u32, grid.height() as u32);
    encoder.set_depth(png::BitDepth::One);
    let encode = || {
        encoder.add_text_chunk(UNSCALED.into(), "1".into())?;
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&samples)?;
        writer.finish()
    };
    encode().map_err(std::io::Error::from)?;
    Ok(bytes)
}
