//! Which kind of output `-o` and `--to` ask for.

use std::path::{Path, is_separator};

use mazeink::{AnimationFormat, MazeFormat, StillFormat};

use super::commands::{AnimateArgs, BookArgs, ConvertArgs, RenderArgs};
use super::output_format::OutputFormat;
use crate::files;
use crate::message::{Message, Result, shown};
use crate::pattern::OutputPattern;

impl RenderArgs {
    pub fn still_format(&self) -> Result<StillFormat> {
        let output = &self.draw.output;
        if is_folder(output) {
            return Err(not_a_file(output, "png"));
        }
        self.to.or(StillFormat::from_path(output).ok()).ok_or_else(|| {
            match AnimationFormat::from_path(output) {
                Ok(format) => {
                    Message::new(format!("{format} is a format for animations"), "use mazeink animate")
                }
                Err(_) => unknown(output, ".png, .svg, .pdf, .jpg or .webp"),
            }
        })
    }
}

impl AnimateArgs {
    pub fn output_format(&self) -> Result<OutputFormat> {
        let output = &self.draw.output;
        let numbered = files::extension(output) == "png" && OutputPattern::has_frame_number(output);
        let named = || match AnimationFormat::from_path(output) {
            _ if numbered || is_folder(output) => Some(OutputFormat::Frames),
            format => format.ok().map(OutputFormat::Animation),
        };
        match self.to.or_else(named) {
            Some(OutputFormat::Frames) if files::is_stream(output) => Err(Message::new(
                "PNG frames cannot go to standard output",
                "give -o a folder, or use --to apng",
            )),
            Some(OutputFormat::Animation(format)) if is_folder(output) => {
                Err(not_a_file(output, format.name()))
            }
            Some(format) => Ok(format),
            None => Err(unknown(output, ".gif, .apng or .svg; for PNG frames, in / or as in frame-%04d.png")),
        }
    }
}

impl BookArgs {
    /// The format of an output: PDF, or that of a picture for each page if its name has a number.
    pub fn format_of(&self, path: &Path) -> Result<StillFormat> {
        match StillFormat::from_path(path) {
            _ if self.to.is_some() || files::is_stream(path) => Ok(StillFormat::Pdf),
            Ok(format) if format == StillFormat::Pdf || OutputPattern::has_frame_number(path) => Ok(format),
            _ => Err(Message::new(
                format!("a book is a PDF, but {} is not named as one", shown(path)),
                "end the name in .pdf, give --to pdf, or name a picture for each page as in page-%02d.png",
            )),
        }
    }
}

impl ConvertArgs {
    pub fn format(&self) -> Result<MazeFormat> {
        let named = match files::extension(&self.output).as_str() {
            "txt" => Some(MazeFormat::Blocks),
            "map" => Some(MazeFormat::MovingAi),
            "png" => Some(MazeFormat::Image),
            other => other.parse().ok(),
        };
        self.to.or(named).ok_or_else(|| {
            let names: Vec<_> = MazeFormat::ALL.iter().map(|format| format.name()).collect();
            Message::new("convert needs a format to write", format!("give --to one of {}", names.join(", ")))
        })
    }
}

fn is_folder(path: &Path) -> bool {
    !files::is_stream(path) && (path.to_string_lossy().ends_with(is_separator) || path.is_dir())
}

fn not_a_file(folder: &Path, extension: &str) -> Message {
    Message::new(
        format!("{} is a folder", shown(folder)),
        format!("name a file in it, such as maze.{extension}, or {{name}}.{extension} for each FILE"),
    )
}

fn unknown(output: &Path, endings: &str) -> Message {
    if files::is_stream(output) {
        return Message::new("standard output has no extension to pick the format", "give --to FORMAT");
    }
    Message::new(
        format!("cannot tell which format to write from the name {}", shown(output)),
        format!("give --to FORMAT, or end the name in {endings}"),
    )
}
