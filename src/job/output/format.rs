//! Which kind of file `output` and `to` ask for.

use std::path::{Path, is_separator};

use super::pattern::Pattern;
use crate::error::{Error, Result};
use crate::files::{EntryKind, extension, is_stream, shown};
use crate::format::MazeFormat;
use crate::job::Command;
use crate::job::options::Options;
use crate::job::run::Run;
use crate::output::{AnimationFormat, StillFormat};

/// The kind of file that a job writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::job) enum Format {
    Still(StillFormat),
    Animation(AnimationFormat),
    /// A numbered PNG for each frame.
    Frames,
    Maze(MazeFormat),
    /// The command has no choice of format.
    Fixed,
}

impl Format {
    pub const PDF: Self = Self::Still(StillFormat::Pdf);
    pub const GIF: Self = Self::Animation(AnimationFormat::Gif);

    pub fn of(run: &Run, command: Command, options: &Options) -> Result<Self> {
        let to = options.run.to.as_ref().map(|name| name.to_ascii_lowercase());
        let (to, output) = (to.as_deref(), options.run.output.as_ref().map(|output| &output.0));
        let (path, is_folder) = match (command, output) {
            (Command::Info | Command::Build | Command::Diff, _) => return Ok(Self::Fixed),
            (Command::Convert, _) => {
                return maze(output.map(|output| output.path.as_path()), to).map(Self::Maze);
            }
            (_, None) => return Err(no_output()),
            (_, Some(output)) => {
                let has_slash = output.path.to_string_lossy().ends_with(is_separator);
                (&output.path, has_slash || run.kind_of(output) == Some(EntryKind::Folder))
            }
        };
        let format = match command {
            Command::Animate => animation(path, to, is_folder)?,
            Command::Book => Self::Still(Self::of_book(path, to)?),
            _ => Self::Still(still(path, to, is_folder)?),
        };
        match format {
            Self::Still(format) if is_folder && command != Command::Book => {
                Err(not_a_file(path, format.name()))
            }
            Self::Animation(format) if is_folder => Err(not_a_file(path, format.name())),
            _ => Ok(format),
        }
    }

    /// The format of each still. Frames are PNGs.
    pub fn still(self) -> StillFormat {
        if let Self::Still(format) = self { format } else { StillFormat::Png }
    }

    /// The format of one of a book's outputs: PDF, or that of a picture for each page if its name has a number.
    pub fn of_book(path: &Path, to: Option<&str>) -> Result<StillFormat> {
        match (to, StillFormat::from_path(path)) {
            (Some(to), _) if to.eq_ignore_ascii_case("pdf") => Ok(StillFormat::Pdf),
            (None, _) if is_stream(path) => Ok(StillFormat::Pdf),
            (None, Ok(format)) if format == StillFormat::Pdf || Pattern::has_number(path) => Ok(format),
            _ => Err(Error::invalid(
                format!("a book is a PDF, but {} is not named as one", to.map_or(shown(path), String::from)),
                "end the name in .pdf, set `to` to pdf, or name a picture for each page as in page-%02d.png",
            )),
        }
    }
}

fn still(output: &Path, to: Option<&str>, is_folder: bool) -> Result<StillFormat> {
    if let Some(to) = to {
        return to.replace("jpeg", "jpg").parse().map_err(about_to);
    }
    match (StillFormat::from_path(output), AnimationFormat::from_path(output)) {
        (Ok(format), _) => Ok(format),
        _ if is_folder => Ok(StillFormat::Png),
        (_, Ok(format)) => {
            Err(Error::invalid(format!("{format} is a format for animations"), "use mazeink animate"))
        }
        _ => Err(unknown(output, &endings(StillFormat::ALL))),
    }
}

fn animation(output: &Path, to: Option<&str>, is_folder: bool) -> Result<Format> {
    match to {
        Some("png") if is_stream(output) => Err(Error::invalid(
            "PNG frames cannot go to standard output",
            "give `output` a folder, or set `to` to apng",
        )),
        Some("png") => Ok(Format::Frames),
        Some(to) => to.parse().map(Format::Animation).map_err(about_to),
        None if is_folder || (extension(output) == "png" && Pattern::has_number(output)) => {
            Ok(Format::Frames)
        }
        None => AnimationFormat::from_path(output).map(Format::Animation).map_err(|_| {
            unknown(
                output,
                &format!("{}; for PNG frames, in / or as in frame-%04d.png", endings(AnimationFormat::ALL)),
            )
        }),
    }
}

fn maze(output: Option<&Path>, to: Option<&str>) -> Result<MazeFormat> {
    if let Some(to) = to {
        return to.parse().map_err(about_to);
    }
    match output.map(extension).unwrap_or_default().as_str() {
        "txt" => Ok(MazeFormat::Blocks),
        "map" => Ok(MazeFormat::MovingAi),
        "png" => Ok(MazeFormat::Image),
        other => other.parse().map_err(|_| {
            let names: Vec<_> = MazeFormat::ALL.iter().map(|format| format.name()).collect();
            Error::invalid(
                "convert needs a format to write",
                format!("give `to` one of {}", names.join(", ")),
            )
        }),
    }
}

pub(in crate::job) fn no_output() -> Error {
    Error::invalid("there is no file to write", "give `output` its name")
}

fn about_to(error: Error) -> Error {
    error.about("`to`").of_option("to")
}

fn endings(formats: &[impl ToString]) -> String {
    formats.iter().map(|format| format!(".{}", format.to_string())).collect::<Vec<_>>().join(", ")
}

fn not_a_file(folder: &Path, extension: &str) -> Error {
    Error::invalid(
        format!("{} is a folder", shown(folder)),
        format!("name a file in it, such as maze.{extension}, or {{name}}.{extension} for each input"),
    )
}

fn unknown(output: &Path, endings: &str) -> Error {
    if is_stream(output) {
        return Error::invalid("standard output has no extension to pick the format", "give `to` a format");
    }
    Error::invalid(
        format!("cannot tell which format to write from the name {}", shown(output)),
        format!("give `to` a format, or end the name in one of {endings}"),
    )
}
