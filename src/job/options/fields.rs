//! The options that show numbers and directions in the places of a maze.

use std::str::FromStr;

use super::Options;
use super::declaration::{options, switch, value};
use super::files::{GivenFile, NamedFile};
use super::needs::{CANVASES, Need, need};
use crate::draw::Ramp;
use crate::error::{Error, Result};
use crate::named::FromText;

options! {
    FieldOptions in fields, "Numbers and arrows", CANVASES;
    /// A table of your own numbers to show as colour; CSV, JSON or .npy, with any steps on a first axis.
    /// With no maze, the table is the board. Several, each perhaps as NAME=FILE, stand side by side
    values: Vec<NamedFile> = value("FILE"),
    /// An arrow for each place; a table of arrows, letters, action numbers, or a score for each action
    policy: Option<GivenFile> = value("FILE"),
    /// What the policy's actions 0, 1, 2 and 3 mean; letters such as LDRU, or a list such as N,NE,E,stay
    actions: Option<String> = value("ORDER").needs(&[POLICY]),
    /// The colours of the values or the heat map [default: one that diverges, if they have both signs]
    ramp: Option<Ramp> = value("NAME").needs(&[COLORS]),
    /// The numbers at the ends of the ramp [default: the least and the most of all steps]
    range: Option<Span> = value("LO..HI").needs(&[COLORS]),
    /// The digits after the point, up to 6 [default: as many as tell the numbers apart]
    decimals: Option<u8> = value("N").needs(&[TEXT]),
    /// Which of a search's numbers each place shows, the last one large; g,h,f or fields of a trace
    show: Vec<String> = value("NAME").commas(),
    /// Point from each place to the one that the search reached it from
    arrows: bool = switch(),
}

const POLICY: Need =
    need("is for a policy of numbers", "give `policy`", |run| run.options.fields.policy.is_some());
const COLORS: Need = need("is for numbers that show as colour", "give `values` or `heatmap`", |run| {
    !run.options.fields.values.is_empty() || run.options.look.heatmap
});
const TEXT: Need = need("is for numbers that are written", "give `numbers` or `show`", |run| {
    run.options.look.numbers || !run.options.fields.show.is_empty()
});

impl FieldOptions {
    /// Whether the picture is there to explain some numbers or arrows.
    pub fn explains(&self) -> bool {
        !self.values.is_empty() || self.policy.is_some() || !self.show.is_empty() || self.arrows
    }
}

impl Options {
    /// Whether a table is the board, since no maze is read, or given a size or a shape.
    pub fn has_table_for_board(&self) -> bool {
        let Self { maze, shape, fields, .. } = self;
        let has_size = maze.size.is_some() || maze.cells.is_some() || maze.level.is_some();
        let has_maze = has_size || shape.tiling.is_some() || self.has_mask() || !self.run.input.is_empty();
        !has_maze && (!fields.values.is_empty() || fields.policy.is_some())
    }
}

/// `LO..HI`: two numbers.
#[derive(Clone, Copy, Debug)]
pub(in crate::job) struct Span(pub f64, pub f64);

impl FromText for Span {}

impl FromStr for Span {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let number = |text: &str| text.trim().parse().ok().filter(|number: &f64| number.is_finite());
        match text.split_once("..").and_then(|(least, most)| number(least).zip(number(most))) {
            Some((least, most)) if least < most && !text.contains("...") => Ok(Self(least, most)),
            _ => Err(Error::invalid(
                format!("{text:?} is not a range"),
                "write the lower number first, as in -1..0.5",
            )),
        }
    }
}
