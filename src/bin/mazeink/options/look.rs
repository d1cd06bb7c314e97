//! The look, size and time flags as [`DisplayParams`].

use std::path::Path;

use mazeink::{DisplayParams, Fonts, Paper, Sprite, Style, Value};

use super::maybe::Maybe;
use crate::args::{CellArg, DrawArgs, LookArgs, SizeArg, SpriteArg};
use crate::files;
use crate::message::{Message, Result};

/// The look that `render`, `animate` and `book` share.
pub fn look_params(args: &LookArgs, style: Style, fonts: Fonts) -> Result<DisplayParams> {
    let load =
        |figure: &Option<SpriteArg>| figure.as_ref().map(|figure| load_sprite(figure, &fonts)).transpose();
    Ok(DisplayParams::new(style)
        .maybe(args.walls, DisplayParams::walls)
        .maybe(args.skin, DisplayParams::skin)
        .maybe(args.weight, DisplayParams::weight)
        .maybe(args.border, DisplayParams::border)
        .maybe(args.margin, DisplayParams::margin)
        .maybe(args.background, DisplayParams::background)
        .maybe(args.wall_color, DisplayParams::wall_color)
        .maybe(args.accent, DisplayParams::accent)
        .maybe(args.matte, DisplayParams::matte)
        .maybe(args.ink, DisplayParams::ink)
        .maybe(args.grid_lines, DisplayParams::grid_lines)
        .maybe(args.markers, DisplayParams::markers)
        .maybe(load(&args.agent)?, DisplayParams::agent)
        .maybe(load(&args.prize)?, DisplayParams::prize)
        .maybe(args.pair, DisplayParams::pair)
        .maybe(args.marker_size, DisplayParams::marker_size)
        .line_art(args.line_art)
        .outlines(args.outlines)
        .solution(args.solution)
        .heatmap(args.heatmap)
        .numbers(args.numbers)
        .fonts(fonts))
}

/// The look, with the size and the story of `render` and `animate`.
pub fn drawing_params(
    args: &DrawArgs,
    paper: Option<Paper>,
    style: Style,
    fonts: Fonts,
) -> Result<DisplayParams> {
    let DrawArgs { canvas, labels, story, .. } = args;
    Ok(look_params(&args.look, style, fonts)?
        .maybe(canvas.cell, |params, cell| match cell {
            CellArg::Pixels(pixels) => params.cell(pixels),
            CellArg::Length(length) => params.cell_length(length),
        })
        .maybe(canvas.fit, |params, SizeArg(width, height)| params.fit(width, height))
        .maybe(paper, DisplayParams::paper)
        .maybe(canvas.page.width, DisplayParams::width)
        .maybe(canvas.page.dpi, DisplayParams::dpi)
        .maybe(story.gesture, DisplayParams::gesture)
        .maybe(story.speed, DisplayParams::speed)
        .maybe(story.duration, DisplayParams::duration)
        .counter(labels.counter)
        .key(labels.key)
        .axes(labels.axes)
        .smooth(story.smooth)
        .optimize(args.optimize))
}

/// Adds what applies to a file as a whole: to a picture, or to a montage's sheet.
pub fn with_headings(params: DisplayParams, args: &DrawArgs) -> DisplayParams {
    params
        .maybe(args.labels.title.as_deref(), DisplayParams::title)
        .maybe(args.labels.caption.as_deref(), DisplayParams::caption)
        .maybe(args.canvas.scale, DisplayParams::scale)
}

fn load_sprite(figure: &SpriteArg, fonts: &Fonts) -> Result<Value> {
    match figure {
        SpriteArg::Text(text) => Ok(text.as_str().into()),
        SpriteArg::File(path) => load_image(path, fonts).map(Value::from),
    }
}

/// An SVG or a PNG file.
pub fn load_image(path: &Path, fonts: &Fonts) -> Result<Sprite> {
    Sprite::from_bytes(&files::read(path)?, fonts).map_err(|error| Message::from(error).about_file(path))
}
