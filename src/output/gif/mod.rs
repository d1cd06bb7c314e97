//! GIF: one global palette, no dithering, and frames that hold only what changed.

mod delta;
mod lzw;
mod palette;
mod screen;

use std::io::Write;

use delta::Delta;
use lzw::Lzw;
use palette::Histogram;
use screen::Screen;

use super::{EncodeOptions, Playback, refused, signature};
use crate::parallel::in_order;
use crate::picture::Movie;
use crate::raster::FrameBuffer;
use crate::{Error, Result};

/// The palette index that keeps the pixel below, or shows the page.
const CLEAR: u8 = 0;
/// Frames are drawn one after another, and that is about half of the work. More threads would wait.
const CODERS: usize = 3;
/// Threads take frames in batches of this size, so that they seldom have to wake each other.
const BATCH_BYTES: usize = 256 << 10;

pub(super) fn write(
    movie: &dyn Movie,
    playback: &Playback,
    work: &EncodeOptions,
    out: &mut dyn Write,
) -> Result<()> {
    let canvas = movie.picture(0).canvas;
    let mut frame_buffer = FrameBuffer::new(movie)?;
    let mut histogram = Histogram::default();
    let shots = playback.survey(movie, &mut frame_buffer, 100, work, |pixels, changed| {
        histogram.add(pixels, changed, canvas.width)
    });
    let palette = histogram.palette(canvas.matte);

    let mut encoder =
        gif::Encoder::new(out, canvas.width as u16, canvas.height as u16, &palette.rgb).map_err(failed)?;
    match playback.plays {
        0 => encoder.set_repeat(gif::Repeat::Infinite),
        1 => Ok(()),
        // The count is of repeats, not of plays.
        plays => encoder.set_repeat(gif::Repeat::Finite(plays - 1)),
    }
    .map_err(failed)?;
    encoder
        .write_raw_extension(gif::Extension::Comment.into(), &[signature::NAME.as_bytes()])
        .map_err(failed)?;

    let mut screen = Screen::new(canvas.area(), !canvas.background.is_opaque(), work.optimize)?;
    let tick = (100.0 / playback.fps).round() as u16;
    // A frame is made when the next is known, since that decides what it must wipe on leaving.
    let mut frames = |index: usize| {
        if index == 0 {
            screen.draw(&frame_buffer.show(0), frame_buffer.pixels(), &palette);
        }
        let changed = shots.get(index + 1).map(|next| frame_buffer.show(next.frame)).unwrap_or_default();
        let wipe = screen.to_wipe(&changed, frame_buffer.pixels());
        let mut delays = shots[index].delays.clone();
        if let Some((wipe, paint)) = wipe.zip(screen.to_paint()) {
            split_for_wipe(&mut delays, tick, paint.union(wipe).pixels().saturating_sub(2 * wipe.pixels()));
        }
        let last = delays.len() - 1;
        let parts = delays.into_iter().enumerate();
        let frames: Vec<_> =
            parts.map(|(part, delay)| screen.frame(wipe.filter(|_| part == last), delay)).collect();
        screen.draw(&changed, frame_buffer.pixels(), &palette);
        work.report(movie.frames() + shots[index].frame + 1, 2 * movie.frames());
        frames
    };
    let mut frames = (0..shots.len()).flat_map(&mut frames);
    let batches = std::iter::from_fn(|| {
        let (mut batch, mut bytes) = (Vec::new(), 0);
        while let Some((frame, delta)) = (bytes < BATCH_BYTES).then(|| frames.next()).flatten() {
            bytes += delta.bytes() + size_of_val(&frame);
            batch.push((frame, delta));
        }
        (bytes > 0).then_some(batch)
    });
    let code = |lzw: &mut Lzw, batch: Vec<(gif::Frame<'static>, Delta)>| -> Vec<gif::Frame<'static>> {
        batch
            .into_iter()
            .map(|(frame, delta)| gif::Frame { buffer: delta.encode(lzw, work.optimize).into(), ..frame })
            .collect()
    };
    let mut coders: Vec<Lzw> = (0..work.workers(CODERS)).map(|_| Lzw::default()).collect();
    in_order(&mut coders, batches, code, |_, frames| {
        frames.iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame).map_err(failed))
    })?;
    encoder.into_inner().map(drop).map_err(failed)
}

/// A frame wipes its whole rectangle, which the next must paint again, and wipes in its turn. So
/// the rectangle would only ever grow. Once `waste` pixels are wiped for nothing, the wipe gets a
/// small frame of its own: one `tick` long if there is time, or else as short as browsers honour.
fn split_for_wipe(delays: &mut Vec<u16>, tick: u16, waste: usize) {
    const SHORTEST: u16 = 2;
    let Some(last) = delays.last_mut() else { return };
    let pays =
        |&(tail, least_waste): &(u16, usize)| waste > least_waste && last.saturating_sub(tail) >= SHORTEST;
    if let Some((tail, _)) = [(tick, 1 << 10), (SHORTEST, 1 << 15)].into_iter().find(pays) {
        *last -= tail;
        delays.push(tail);
    }
}

fn failed(error: gif::EncodingError) -> Error {
    match error {
        gif::EncodingError::Io(error) => error.into(),
        other => refused(other),
    }
}
