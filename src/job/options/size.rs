//! The options that size a picture or a page.

use std::str::FromStr;

use super::Options;
use super::declaration::{Scope, options, switch, value};
use super::needs::{CANVASES, Need, PICTURES, need};
use super::values::Size;
use crate::draw::{Length, Paper};
use crate::error::{Error, Result};
use crate::job::Command::{self, Animate, Book, Montage, Render};
use crate::job::output::Format;
use crate::named::FromText;

/// A montage is as large as its pictures, and so has no paper.
const ON_PAPER: &[Command] = &[Render, Animate, Book];

options! {
    SizeOptions in size, "Picture size", PICTURES;
    /// The side of a cell
    cell: Option<CellSide> = value("LEN").settles(&["canvas", "span"]).only(CANVASES).everyday(&[Render, Montage]),
    /// Exactly this many pixels, with the maze centred [default in a montage: 256x256 for each]
    fit: Option<Size<u32>> = value("WxH").settles(&["canvas", "span"]).only(CANVASES).everyday(CANVASES),
    /// Draw the same layout N times as large, for dense screens
    scale: Option<u32> = value("N").only(CANVASES),
    /// a0 to a6, letter, legal, tabloid, or WxH in inches, mm or pt [default for a PDF: a4]
    paper: Option<Paper> = value("NAME").settles(&["canvas"]).only(ON_PAPER).everyday(&[Render, Book]).scope(Scope::Book),
    /// Make the maze exactly this wide, such as 150mm
    width: Option<Length> = value("LEN").settles(&["span"]),
    /// Turn the paper on its side
    landscape: bool = switch().only(ON_PAPER).scope(Scope::Book).needs(&[PAPER]),
    /// Pixels to the inch [default on paper: 300]
    dpi: Option<f64> = value("N").scope(Scope::Book),
}

const PAPER: Need =
    need("turns the paper, and there is none", "size the picture with `paper` alone", |run| {
        run.options.paper(run.command, run.format).is_some()
    });

impl Options {
    /// The paper in force, the right way round. A book is on A4 unless told, and so is a PDF with no size.
    pub(in crate::job) fn paper(&self, command: Command, format: Format) -> Option<Paper> {
        let needs_one = command == Book || (command == Render && format == Format::PDF && !self.sizes_maze());
        let paper = self.size.paper.or(needs_one.then_some(Paper::A4))?;
        Some(if self.size.landscape { paper.landscape() } else { paper })
    }
}

/// The side of a cell.
#[derive(Clone, Copy, Debug)]
pub(in crate::job) enum CellSide {
    Pixels(u32),
    Length(Length),
}

impl FromText for CellSide {}

impl FromStr for CellSide {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text.parse().map(Self::Pixels).or_else(|_| text.parse().map(Self::Length))
    }
}
