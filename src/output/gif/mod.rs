//! GIF: one global palette, no dithering, and frames that hold only what changed.

mod delta;
mod lzw;
mod order;
mod palette;
mod screen;

use std::io::Write;

use delta::Delta;
use lzw::Lzw;
use palette::Histogram;
use screen::Screen;

use super::error::gif_error;
use super::playback::Reel;
use super::signature;
use crate::error::Result;
use crate::parallel::in_order;

/// One thread finds what each frame changes, and that is about half of the work. More threads would wait.
const CODERS: usize = 3;
/// Threads take frames in batches of this size, so that they seldom have to wake each other.
const BATCH_BYTES: usize = 256 << 10;

pub(super) fn write(reel: &Reel, out: &mut dyn Write) -> Result<()> {
    let Reel { canvas, playback, options, .. } = *reel;
    let mut histogram = Histogram::default();
    let (distinct, mut frame_buffer) =
        reel.first_pass(100, |pixels, changed| histogram.add(pixels, changed, canvas.width))?;
    let has_alpha = !canvas.background.is_opaque();
    let palette = histogram.palette(canvas.matte, has_alpha);

    let mut encoder =
        gif::Encoder::new(out, canvas.width as u16, canvas.height as u16, &palette.rgb).map_err(gif_error)?;
    match playback.plays {
        0 => encoder.set_repeat(gif::Repeat::Infinite),
        1 => Ok(()),
        // The count is of repeats, not of plays.
        plays => encoder.set_repeat(gif::Repeat::Finite(plays - 1)),
    }
    .map_err(gif_error)?;
    encoder
        .write_raw_extension(gif::Extension::Comment.into(), &[signature::NAME.as_bytes()])
        .map_err(gif_error)?;

    let mut screen = Screen::new(canvas.area(), has_alpha, options.optimize)?;
    let tick = (100.0 / playback.fps).round() as u16;
    // A frame is made only after the next is drawn, since it must wipe what turns transparent in that one.
    let mut frames = |index: usize| {
        if index == 0 {
            screen.draw(&frame_buffer.show(0), frame_buffer.pixels(), &palette);
        }
        let changed = distinct.get(index + 1).map(|next| frame_buffer.show(next.index)).unwrap_or_default();
        let wipe = screen.to_wipe(&changed, frame_buffer.pixels());
        let mut delays = distinct[index].delays.clone();
        if let Some((wipe, paint)) = wipe.zip(screen.to_paint()) {
            split_for_wipe(&mut delays, tick, paint.union(wipe).pixels().saturating_sub(2 * wipe.pixels()));
        }
        let last = delays.len() - 1;
        let parts = delays.into_iter().enumerate();
        let frames: Vec<_> =
            parts.map(|(part, delay)| screen.frame(wipe.filter(|_| part == last), delay)).collect();
        screen.draw(&changed, frame_buffer.pixels(), &palette);
        reel.report_written(&distinct[index]);
        frames
    };
    let mut frames = (0..distinct.len()).flat_map(&mut frames);
    let batches = std::iter::from_fn(|| {
        let (mut batch, mut bytes) = (Vec::new(), 0);
        while bytes < BATCH_BYTES
            && let Some((frame, delta)) = frames.next()
        {
            bytes += delta.bytes() + size_of_val(&frame);
            batch.push((frame, delta));
        }
        (bytes > 0).then_some(batch)
    });
    let code = |lzw: &mut Lzw, batch: Vec<(gif::Frame<'static>, Delta)>| -> Vec<gif::Frame<'static>> {
        batch
            .into_iter()
            .map(|(frame, delta)| gif::Frame { buffer: delta.encode(lzw, options.optimize).into(), ..frame })
            .collect()
    };
    let mut coders: Vec<Lzw> = (0..options.workers(CODERS)).map(|_| Lzw::default()).collect();
    in_order(&mut coders, batches, code, |_, frames| {
        frames.iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame).map_err(gif_error))
    })?;
    encoder.into_inner().map(drop).map_err(gif_error)
}

/// Splits a frame's delay, so that a small frame of its own does the wiping.
///
/// GIF's background disposal wipes a frame's whole rectangle. The next frame has to paint that
/// again, so the rectangle would only grow. A split pays once `waste` pixels are wiped needlessly.
/// The extra frame lasts one `tick` if there is time, or else the least that browsers honour.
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
