//! GIF: one global palette, no dithering, and frames that hold only what changed.

mod lzw;
mod palette;
mod screen;

use std::io::Write;

use palette::Census;
use screen::Screen;

use super::{Playback, Work, refused};
use crate::picture::Movie;
use crate::raster::Reel;
use crate::{Error, Result, limits};

/// The palette index that keeps the pixel below, or shows the page.
const CLEAR: u8 = 0;

pub(super) fn write(movie: &dyn Movie, playback: &Playback, work: &Work, out: &mut dyn Write) -> Result<()> {
    let canvas = movie.picture(0).canvas;
    canvas.check(u16::MAX.into(), limits::FRAME_PIXELS, "a GIF")?;
    playback
        .check_rate(50.0, "GIF counts in hundredths of a second, and browsers play a delay under 2 as 10")?;

    let mut reel = Reel::new(movie)?;
    let mut census = Census::default();
    let shots =
        playback.survey(movie, &mut reel, 100, work, |pixels, area| census.add(pixels, area, canvas.width));
    let palette = census.palette(canvas.matte);

    let mut encoder =
        gif::Encoder::new(out, canvas.width as u16, canvas.height as u16, &palette.rgb).map_err(failed)?;
    match playback.plays {
        0 => encoder.set_repeat(gif::Repeat::Infinite),
        1 => Ok(()),
        // The count is of repeats, not of plays.
        plays => encoder.set_repeat(gif::Repeat::Finite(plays - 1)),
    }
    .map_err(failed)?;

    // A frame is written when the next is known, since that decides what it must wipe on leaving.
    let mut screen = Screen::new(canvas.area(), !canvas.background.is_opaque())?;
    screen.draw(&reel.show(0), reel.pixels(), &palette);
    for (index, shot) in shots.iter().enumerate() {
        let changed = shots.get(index + 1).map(|next| reel.show(next.frame)).unwrap_or_default();
        for (part, &delay) in shot.delays.iter().enumerate() {
            let wipe = screen.to_wipe(&changed, reel.pixels()).filter(|_| part + 1 == shot.delays.len());
            encoder
                .write_lzw_pre_encoded_frame(&gif::Frame { delay, ..screen.frame(wipe) })
                .map_err(failed)?;
        }
        screen.draw(&changed, reel.pixels(), &palette);
        work.report(movie.frames() + shot.frame + 1, 2 * movie.frames());
    }
    encoder.into_inner().map(drop).map_err(failed)
}

fn failed(error: gif::EncodingError) -> Error {
    match error {
        gif::EncodingError::Io(error) => error.into(),
        other => refused(other),
    }
}
