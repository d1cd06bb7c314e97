//! The options that say which files a run reads and writes.

use std::str::FromStr;

use super::declaration::{Scope, options, switch, value};
use super::files::{GivenFile, OutputFile};
use super::needs::{CANVASES, MAZES, Need, need};
use crate::error::{Error, Result};
use crate::files::is_stream;
use crate::job::Command::{self, Animate, Book, Build, Convert, Diff, Info, Montage, Render};
use crate::job::output::{Format, Pattern};
use crate::named::FromText;
use crate::output::{AnimationFormat, StillFormat};

const WRITERS: &[Command] = &[Render, Animate, Book, Montage, Convert, Diff];
const CHECKERS: &[Command] = &[Render, Animate, Book, Montage, Build];

options! {
    RunOptions in run, "Files", Command::ALL;
    /// The files to read, or - for standard input; render, animate and montage also take folders
    input: Vec<GivenFile> = value("FILE").scope(Scope::Run),
    /// Where to write, or - for standard output; the extension picks the format, and a placeholder such as
    /// {seed} is filled in: seed, name, path, or n for a level's number
    output: Option<OutputFile> = value("OUT").short('o').only(WRITERS).everyday(WRITERS).scope(Scope::Run),
    /// The format to write, whatever OUT's extension; for animate, png means numbered frames
    to: Option<String> = value("FORMAT").only(&[Render, Animate, Book, Montage, Convert]).everyday(&[Convert]).scope(Scope::Run),
    /// Spend much more time on a smaller PNG, APNG or GIF
    optimize: bool = switch().only(CANVASES).needs(&[CAN_SHRINK]),
    /// How many pictures of a montage, or how many panels, stand in a row [default: chosen to suit their shape]
    columns: Option<usize> = value("N").only(&[Render, Animate, Montage]).everyday(&[Montage]),
    /// Print one JSON object
    json: bool = switch().only(&[Info]).everyday(&[Info]),
    /// Print JSON that also holds the rows, the distances and the path
    full: bool = switch().only(&[Info]).everyday(&[Info]),
    /// A TOML file of these options; flags override it
    config: Option<GivenFile> = value("FILE").only(MAZES).everyday(&[Render]).scope(Scope::Run),
    /// Let files name what is in this folder too; otherwise they reach only the project
    root: Vec<OutputFile> = value("DIR").scope(Scope::Permission),
    /// Replace files that mazeink did not write, even if their names were not typed
    overwrite: bool = switch().only(&[Render, Animate, Book, Montage, Convert, Build]).scope(Scope::Permission),
    /// Print no notes, warnings or progress
    quiet: bool = switch().short('q').everyday(&[Diff]).scope(Scope::Book),
}

options! {
    ManyOptions in many, "Many files", CANVASES;
    /// One maze for each seed from A to B
    seeds: Option<Seeds> = value("A..B").settles(&["seed"]).everyday(&[Render, Montage]),
    /// In a folder, take only the files that match; such as '*.txt' or '*.{txt,csv}'
    include: Vec<String> = value("GLOB").everyday(&[Montage]).needs(&[FOLDER]),
    /// Draw only the Kth of N parts of the batch, as one job of a CI matrix
    shard: Option<Shard> = value("K/N").only(&[Render, Animate]).needs(&[BATCH]),
    /// The most threads to work on [default: one for each core]
    jobs: Option<u16> = value("N").only(&[Render, Animate, Montage, Build]),
    /// Remove the pictures that earlier runs left; those of deleted levels, and extra frames or pages
    prune: bool = switch()
        .only(&[Render, Animate, Book, Build])
        .everyday(&[Build])
        .scope(Scope::Permission)
        .needs(&[NOT_CHECKING, PATTERN, WHOLE_RANGE]),
}

options! {
    CheckOptions in checking, "Checking", CHECKERS;
    /// Only tell whether the files are current; lists the stale, missing and orphaned ones, and exits 1 if
    /// there are any
    check: bool = switch().everyday(&[Render, Montage, Build]).scope(Scope::Book).needs(&[WRITES_FILES]),
    /// Write report.md and pictures of what changed into this folder
    report: Option<OutputFile> = value("DIR").everyday(&[Build]).scope(Scope::Book).needs(&[CHECKING]),
    /// How far a colour channel may be off, from 0 to 255 [default: 0]
    tolerance: Option<u8> = value("N")
        .only(&[Render, Animate, Book, Montage, Build, Diff])
        .everyday(&[Diff])
        .scope(Scope::Book)
        .needs(&[CHECKING, PIXELS]),
}

const CAN_SHRINK: Need = need("cannot shrink this format", "write PNG, APNG or GIF", |run| {
    matches!(
        run.format,
        Format::Still(StillFormat::Png)
            | Format::Animation(AnimationFormat::Gif | AnimationFormat::Apng)
            | Format::Frames
    )
});
const FOLDER: Need = need("picks the files of a folder", "give a folder as `input`", |run| run.has_folder);
const BATCH: Need = need("parts a batch, and this is one maze", "give `seeds` or `input`", |run| {
    run.is_from_file() || run.options.many.seeds.is_some()
});
const NOT_CHECKING: Need =
    need("removes files, and `check` changes nothing", "drop `check`", |run| !run.options.checking.check);
const PATTERN: Need =
    need("removes old frames or pages, or a batch's orphans", "write one of those", |run| {
        let output = run.options.run.output.as_ref();
        run.format == Format::Frames || output.is_none_or(|output| Pattern::is_open(&output.0.path))
    });
const WHOLE_RANGE: Need = need(
    "removes nothing, since only a whole folder or a range of seeds has orphans",
    "give the folder as `input`, or give `seeds`",
    |run| {
        let is_numbered =
            run.options.run.output.as_ref().is_none_or(|output| Pattern::has_number(&output.0.path));
        run.has_folder || run.options.many.seeds.is_some() || run.format == Format::Frames || is_numbered
    },
)
.or_warn();
const WRITES_FILES: Need = need("compares files, not standard output", "write to files", |run| {
    !run.options.run.output.as_ref().is_some_and(|output| is_stream(&output.0.path))
});
const CHECKING: Need =
    need("is for comparing files", "give `check`", |run| run.options.checking.check || run.command == Diff);
const PIXELS: Need =
    need("is for pixels, and a PDF is compared by its bytes", "", |run| run.format != Format::PDF);

/// A range of seeds: `A..B`, with both included.
#[derive(Clone, Copy, Debug)]
pub(in crate::job) struct Seeds {
    pub first: u64,
    pub last: u64,
}

impl FromText for Seeds {}

impl FromStr for Seeds {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match two_numbers(text, "..") {
            Some((first, last)) if first <= last => Ok(Self { first, last }),
            _ => Err(Error::invalid(
                format!("{text:?} is not a range of seeds"),
                "write the lowest and the highest, as in 1..100",
            )),
        }
    }
}

/// `K/N`: one of the parts of a batch, counted from 1.
#[derive(Clone, Copy, Debug)]
pub(in crate::job) struct Shard {
    pub number: u64,
    pub count: u64,
}

impl FromText for Shard {}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match two_numbers(text, "/") {
            Some((number, count)) if (1..=count).contains(&number) => Ok(Self { number, count }),
            _ => Err(Error::invalid(
                format!("{text:?} is not a shard"),
                "write K/N with K from 1 to N, as in 2/4",
            )),
        }
    }
}

/// The whole numbers on the two sides of a separator.
fn two_numbers(text: &str, between: &str) -> Option<(u64, u64)> {
    let (first, second) = text.split_once(between)?;
    first.trim().parse().ok().zip(second.trim().parse().ok())
}
