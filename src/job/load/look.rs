//! The options for the look, the size and the time as [`DisplayParams`].

use super::maybe::Maybe;
use crate::draw::{DisplayParams, Style, Value};
use crate::error::{ErrorKind, Result};
use crate::files::{EntryKind, extension};
use crate::job::options::{CellSide, Figure, GivenFile, Options, Size, Span};
use crate::job::run::Run;
use crate::job::task::Task;
use crate::picture::Sprite;
use crate::text::Fonts;

/// All but what [`with_headings`] adds. An option that the command does not take is never set.
pub(super) fn params(task: &Task, options: &Options, style: Style, fonts: &Fonts) -> Result<DisplayParams> {
    let Options { look, fields, labels, size, time, .. } = options;
    let load = |figure: &Option<Figure>| {
        figure.as_ref().map(|figure| load_figure(task.run, figure, fonts)).transpose()
    };
    Ok(DisplayParams::new(style)
        .maybe(look.walls, DisplayParams::walls)
        .maybe(look.skin, DisplayParams::skin)
        .maybe(look.weight, DisplayParams::weight)
        .maybe(look.border, DisplayParams::border)
        .maybe(look.margin, DisplayParams::margin)
        .maybe(look.background, DisplayParams::background)
        .maybe(look.wall_color, DisplayParams::wall_color)
        .maybe(look.accent, DisplayParams::accent)
        .maybe(look.matte, DisplayParams::matte)
        .maybe(look.ink, DisplayParams::ink)
        .maybe(look.grid_lines, DisplayParams::grid_lines)
        .maybe(look.markers, DisplayParams::markers)
        .maybe(load(&look.agent)?, DisplayParams::agent)
        .maybe(load(&look.prize)?, DisplayParams::prize)
        .maybe(look.pair, DisplayParams::pair)
        .maybe(look.marker_size, DisplayParams::marker_size)
        .line_art(look.line_art)
        .outlines(look.outlines)
        .solution(look.solution)
        .heatmap(look.heatmap)
        .numbers(look.numbers)
        .maybe(fields.ramp, DisplayParams::ramp)
        .maybe(fields.range, |params, Span(least, most)| params.range(least, most))
        .maybe(fields.decimals, DisplayParams::decimals)
        .show(fields.show.iter().map(|name| name.trim()))
        .arrows(fields.arrows)
        .fonts(fonts.clone())
        .counter(labels.counter)
        .key(labels.key)
        .axes(labels.axes)
        .maybe(size.cell, |params, cell| match cell {
            CellSide::Pixels(pixels) => params.cell(pixels),
            CellSide::Length(length) => params.cell_length(length),
        })
        .maybe(size.fit, |params, Size(width, height)| params.fit(width, height))
        .maybe(options.paper(task.command, task.format), DisplayParams::paper)
        .maybe(size.width, DisplayParams::width)
        .maybe(size.dpi, DisplayParams::dpi)
        .maybe(time.gesture, DisplayParams::gesture)
        .maybe(time.speed, DisplayParams::speed)
        .maybe(time.duration, DisplayParams::duration)
        .maybe(time.fps, DisplayParams::fps)
        .maybe(time.hold, DisplayParams::hold)
        .maybe(time.plays, DisplayParams::plays)
        .smooth(time.smooth)
        .optimize(options.run.optimize))
}

/// Adds what applies to a file as a whole: to a picture, or to a montage's sheet.
pub(in crate::job) fn with_headings(params: DisplayParams, options: &Options) -> DisplayParams {
    params
        .maybe(options.labels.title.as_deref(), DisplayParams::title)
        .maybe(options.labels.caption.as_deref(), DisplayParams::caption)
        .maybe(options.size.scale, DisplayParams::scale)
}

/// Takes that away again, for the pictures on a sheet.
pub(super) fn without_headings(params: &DisplayParams) -> DisplayParams {
    DisplayParams { title: None, caption: None, scale: None, ..params.clone() }
}

fn load_figure(run: &Run, Figure(file): &Figure, fonts: &Fonts) -> Result<Value> {
    let text = file.path.to_string_lossy();
    let is_file = match run.reader_of(file).entry(&file.path) {
        Ok(entry) => entry.kind == EntryKind::File,
        // No file can have such a name.
        Err(error) if error.kind() == ErrorKind::Io => false,
        // It is out of reach, which is an error unless it is only a symbol such as a slash.
        Err(_) => text.chars().any(char::is_alphanumeric),
    };
    if is_file || Figure::is_named_like_a_picture(&file.path) {
        load_image(run, file, fonts).map(Value::from)
    } else {
        Ok(text.as_ref().into())
    }
}

pub(super) fn load_image(run: &Run, file: &GivenFile, fonts: &Fonts) -> Result<Sprite> {
    run.load(file, |bytes| Sprite::from_bytes(&bytes, fonts))
}

/// The typeface or the built-in font, then the user's other fonts, then the system's.
pub(super) fn load_fonts(run: &Run, options: &Options) -> Result<Fonts> {
    let mut fonts = Fonts::new().with_system(true);
    if let Some(file) = &options.look.typeface {
        fonts = load_font(run, file, |bytes| fonts.with_typeface(bytes))?;
    }
    for file in &options.look.font {
        fonts = load_font(run, file, |bytes| fonts.with_font(bytes))?;
    }
    Ok(fonts)
}

/// Other programs take a font's name, so a value that looks like one gets a hint of its own.
fn load_font(run: &Run, file: &GivenFile, add: impl FnOnce(Vec<u8>) -> Result<Fonts>) -> Result<Fonts> {
    run.load(file, add).map_err(|error| {
        let is_missing = run.kind_of(file) == Some(EntryKind::Missing);
        if is_missing && !matches!(extension(&file.path).as_str(), "ttf" | "otf" | "ttc") {
            return error.with_hint("give the path of a .ttf or .otf file, not the name of a font");
        }
        error
    })
}
