//! Animated PNG: every colour kept, and each frame cropped to what changed.

use std::io::Write;

use png::{BlendOp, Compression, DisposeOp};
use rustc_hash::FxHashSet;

use super::error::png_error;
use super::playback::Reel;
use super::png::{PixelFormat, begin, header};
use crate::error::Result;
use crate::limits;
use crate::picture::{Area, Color};

pub(super) fn write(reel: &Reel, out: &mut dyn Write) -> Result<()> {
    let Reel { canvas, playback, options, .. } = *reel;
    // A multiple of a whole frame rate makes its delays exact.
    let fps = playback.fps;
    let ticks_per_second = if fps.fract() == 0.0 { (1000.0 / fps).ceil() * fps } else { 1000.0 } as u16;

    let mut colors = FxHashSet::from_iter([Color::TRANSPARENT]);
    let (distinct, mut frame_buffer) = reel.first_pass(ticks_per_second, |pixels, changed| {
        if colors.len() <= PixelFormat::PALETTE {
            for row in changed.iter().flat_map(|area| area.rows(canvas.width)) {
                colors.extend(pixels[row].chunk_by(PartialEq::eq).map(|run| run[0]));
            }
        }
    })?;
    // ffmpeg misplaces cropped frames of fewer than 8 bits a pixel.
    let format = PixelFormat::holding(colors, Color::TRANSPARENT).in_whole_bytes();

    let mut encoder = header(&canvas, &format, out);
    let count = distinct.iter().map(|frame| frame.delays.len() as u32).sum();
    encoder.set_animated(count, playback.plays.into()).map_err(png_error)?;
    encoder.set_compression(if options.optimize { Compression::High } else { Compression::Balanced });
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = begin(encoder)?;

    let mut shown = limits::buffer(canvas.area().pixels(), Color::TRANSPARENT)?;
    for frame in &distinct {
        let area = frame_buffer.show(frame.index).into_iter().reduce(Area::union).unwrap_or(canvas.area());
        let (blend, data) =
            delta(&mut shown, frame_buffer.pixels(), area, canvas.width, &format, frame.index == 0)?;
        for &delay in &frame.delays {
            writer.set_frame_position(0, 0).map_err(png_error)?;
            writer.set_frame_dimension(area.width, area.height).map_err(png_error)?;
            writer.set_frame_position(area.x as u32, area.y as u32).map_err(png_error)?;
            writer.set_frame_delay(delay, ticks_per_second).map_err(png_error)?;
            writer.set_blend_op(blend).map_err(png_error)?;
            writer.set_dispose_op(DisposeOp::None).map_err(png_error)?;
            writer.write_image_data(&data).map_err(png_error)?;
        }
        reel.report_written(frame);
    }
    writer.finish().map_err(png_error)
}

/// The scanlines that take `shown` to `next` within `area`, and how they are to be blended.
fn delta(
    shown: &mut [Color],
    next: &[Color],
    area: Area,
    stride: u32,
    format: &PixelFormat,
    first: bool,
) -> Result<(BlendOp, Vec<u8>)> {
    // Unchanged pixels can be left transparent only if the others cover what was there.
    let covers = |row: std::ops::Range<usize>| {
        shown[row.clone()].iter().zip(&next[row]).all(|(old, new)| old == new || new.is_opaque())
    };
    let over = !first && area.rows(stride).all(covers);
    let mut data = limits::reserve(format.row_bytes(area.width) * area.height as usize)?;
    let to_write = |(&old, &new): (&Color, &Color)| if over && old == new { Color::TRANSPARENT } else { new };
    let mut line = Vec::new();
    for row in area.rows(stride) {
        let (old, new) = (&mut shown[row.clone()], &next[row]);
        line.clear();
        line.extend(old.iter().zip(new).map(to_write));
        format.pack(&line, &mut data);
        old.copy_from_slice(new);
    }
    Ok((if over { BlendOp::Over } else { BlendOp::Source }, data))
}
