//! Flags that a command has, but that this run cannot use.
//!
//! Typed, such a flag is an error. In a config file it is passed over, so that one file serves
//! every command.

use std::path::PathBuf;

use clap::ArgMatches;
use mazeink::{MazeFormat, StillFormat, Tiling};

use super::{Command, DrawArgs, MazeArgs, OutputFormat, is_given};
use crate::files;
use crate::message::{Message, Result};

#[derive(Clone, Copy)]
pub struct Rule {
    pub flags: &'static [&'static str],
    /// Follows the flag's name.
    why: &'static str,
    /// What to do, other than to drop the flag.
    remedy: &'static str,
}

const fn rule(flags: &'static [&'static str], why: &'static str, remedy: &'static str) -> Rule {
    Rule { flags, why, remedy }
}

const GENERATED_ONLY: Rule = rule(
    &["size", "algorithm", "braid", "difficulty", "tiling", "weave", "mask", "mask-text", "carve"],
    "is for generated mazes, and this one comes from a file",
    "leave out FILE",
);
const NO_FILE: Rule = rule(&["format", "wall-tiles"], "is for reading a maze file", "give a FILE");
const NOTHING_TO_INVERT: Rule = rule(&["invert"], "is for a maze file or a mask", "give one");
const NO_BITBOARD: Rule = rule(&["bit-order"], "is for bitboards", "read or write one");
const SIZE_RAMP: Rule = rule(&["size"], "takes a ramp only in a book", "give one size");
const DIFFICULTY_RAMP: Rule = rule(&["difficulty"], "takes a ramp only in a book", "give one level");
const RINGS: Rule = rule(&["size"], "is the number of rings in a polar maze", "give one number");
const NO_FOLDER: Rule = rule(&["include"], "picks the files of a folder", "give a folder as FILE");
const NO_PAPER: Rule = rule(&["landscape"], "turns the paper, and there is none", "give --paper");
const NO_MATTE: Rule = rule(&["matte"], "is for formats without full transparency", "write GIF or JPEG");
const NO_SHRINKING: Rule = rule(&["optimize"], "cannot shrink this format", "write PNG, APNG or GIF");
const NO_CHECK: Rule = rule(&["tolerance"], "is for comparing pixels", "give --check and a raster format");
const NOTHING_TO_CHECK: Rule = rule(&["check"], "compares files, not standard output", "give -o a file");
const NO_LOOP: Rule = rule(&["plays"], "cannot be kept in PNG frames", "write GIF or APNG");
const ONE_FILE: Rule = rule(&["prune"], "removes old frames or a batch's orphans", "write one of those");
const NO_CELLS: Rule = rule(&["skin"], "is for plain square mazes", "leave out the shape");
const NO_WRITING: Rule = rule(&["prune"], "removes files, and --check changes nothing", "drop --check");
const NO_KEY: Rule = rule(&["answers-to"], "has no answer key to write", "give --answers more than 0");

/// Each rule, and whether it holds.
type Cases = Vec<(bool, Rule)>;

/// The rules that hold for this command as it was given.
pub fn unusable(command: &Command) -> Result<Vec<Rule>> {
    let cases = match command {
        Command::Render(args) => drawing(&args.draw, args.output_format()?),
        Command::Animate(args) => {
            let format = args.output_format()?;
            [drawing(&args.draw, format), vec![(format == OutputFormat::Frames, NO_LOOP)]].concat()
        }
        Command::Book(args) => {
            let own = vec![
                (args.layout.answers == Some(0), NO_KEY),
                (args.outputs().any(|(_, path)| files::is_stream(path)), NOTHING_TO_CHECK),
                (true, NO_BITBOARD),
            ];
            [source(&args.maze, false), encoding(args.output_format()?), own].concat()
        }
        Command::Convert(args) => {
            one_maze(&args.maze, args.file.as_slice(), args.format()? == MazeFormat::Bitboard)
        }
        Command::Info(args) => one_maze(&args.maze, args.file.as_slice(), false),
        Command::Diff(_) | Command::Completions { .. } => Vec::new(),
    };
    Ok(cases.into_iter().filter_map(|(holds, rule)| holds.then_some(rule)).collect())
}

/// Fails on the first flag that was typed in spite of a rule.
pub fn refuse(rules: &[Rule], typed: &ArgMatches) -> Result<()> {
    rules.iter().try_for_each(|Rule { flags, why, remedy }| {
        match flags.iter().find(|flag| is_given(typed, flag)) {
            Some(flag) => Err(Message::new(format!("--{flag} {why}"), format!("{remedy}, or drop --{flag}"))),
            None => Ok(()),
        }
    })
}

fn source(maze: &MazeArgs, from_file: bool) -> Cases {
    let mut sizes = maze.size.iter().flat_map(|ramp| ramp.last.into_iter().chain([ramp.first]));
    let tiled = maze.shape.tiling.is_some_and(|tiling| tiling != Tiling::Square);
    let shaped = tiled || maze.has_mask() || maze.shape.weave.is_some_and(|weave| weave > 0.0);
    vec![
        (from_file, GENERATED_ONLY),
        (shaped && !from_file, NO_CELLS),
        (!from_file && maze.shape.mask.is_none(), NO_FILE),
        (!from_file && !maze.has_mask(), NOTHING_TO_INVERT),
        (maze.shape.tiling == Some(Tiling::Polar) && sizes.any(|size| size.0 != size.1), RINGS),
    ]
}

fn one_maze(maze: &MazeArgs, files: &[PathBuf], writes_bitboard: bool) -> Cases {
    let own = vec![
        (files.is_empty() && !writes_bitboard, NO_BITBOARD),
        (maze.size.is_some_and(|ramp| ramp.last.is_some()), SIZE_RAMP),
        (maze.difficulty.is_some_and(|ramp| ramp.last.is_some()), DIFFICULTY_RAMP),
    ];
    [source(maze, !files.is_empty()), own].concat()
}

fn encoding(format: OutputFormat) -> Cases {
    use OutputFormat::{Animation, Frames, Still};
    vec![
        (!matches!(format, OutputFormat::GIF | Still(StillFormat::Jpeg)), NO_MATTE),
        (!matches!(format, Still(StillFormat::Png) | Animation(_) | Frames), NO_SHRINKING),
    ]
}

fn drawing(args: &DrawArgs, format: OutputFormat) -> Cases {
    let own = vec![
        (!args.many.include.is_empty() && !args.files.iter().any(|file| file.is_dir()), NO_FOLDER),
        (args.canvas.paper(format).is_none(), NO_PAPER),
        (!args.many.check || format.is_vector(), NO_CHECK),
        (files::is_stream(&args.output), NOTHING_TO_CHECK),
        (format != OutputFormat::Frames && !args.output.to_string_lossy().contains('{'), ONE_FILE),
        (args.many.check, NO_WRITING),
    ];
    [one_maze(&args.maze, &args.files, false), encoding(format), own].concat()
}
