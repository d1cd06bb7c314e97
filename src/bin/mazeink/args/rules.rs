//! Flags that a command has, but that this run cannot use.
//!
//! Typed, such a flag is an error or gets a warning. In a config file it is passed over, so that one file serves
//! every command.

use std::path::PathBuf;

use clap::ArgMatches;
use mazeink::{LineSkin, MazeFormat, StillFormat, Tiling};

use super::commands::{Command, DrawArgs, NOT_FOR_A_SHEET, RenderArgs};
use super::config::Setting;
use super::definition::is_given;
use super::look::LookArgs;
use super::maze::MazeArgs;
use super::output_format::OutputFormat;
use super::search::SearchArgs;
use crate::files;
use crate::message::{Diagnostic, Message, Result, Severity};

/// Why some flags are of no use.
#[derive(Clone, Copy, PartialEq)]
pub struct Rule {
    pub flags: &'static [&'static str],
    /// Follows the flag's name.
    why: &'static str,
    /// What to do, other than to drop the flag. It is empty if nothing else helps.
    remedy: &'static str,
    /// `None` if a typed flag has its effect, and only a config file's key is passed over.
    severity: Option<Severity>,
}

impl Rule {
    /// Whether typing `--flag` would be of no use.
    pub fn is_against(&self, flag: &str) -> bool {
        self.severity.is_some() && self.flags.contains(&flag)
    }
}

const fn rule(flags: &'static [&'static str], why: &'static str, remedy: &'static str) -> Rule {
    Rule { flags, why, remedy, severity: Some(Severity::Error) }
}

/// A flag that works when it is typed. In a config file the same key is meant for other runs.
const fn ignored_in_config(flags: &'static [&'static str]) -> Rule {
    Rule { flags, why: "", remedy: "", severity: None }
}

const GENERATED_ONLY: Rule = rule(
    &[
        "size",
        "algorithm",
        "braid",
        "difficulty",
        "level",
        "tiling",
        "weave",
        "shape",
        "mask",
        "mask-text",
        "outline",
        "carve",
    ],
    "is for generated mazes, and this one comes from a file",
    "leave out FILE",
);
const NO_FILE: Rule = rule(&["format", "wall-tiles"], "is for reading a maze file or a mask", "give one");
const NO_LEVEL: Rule = rule(
    &["legend", "start-tiles", "goal-tiles", "costs", "colors", "tileset", "tile-size", "layer"],
    "is for the tiles of a maze file, and this maze is generated",
    "give a FILE",
);
const NO_TILESET: Rule = rule(&["tile-size"], "is the size of a sheet's tiles", "give --tileset");
const NOTHING_TO_INVERT: Rule = rule(&["invert"], "is for a maze file or a mask", "give one");
const NO_BITBOARD: Rule = rule(&["bit-order"], "is for bitboards", "give one as FILE");
const SIZE_RAMP: Rule = rule(&["size"], "takes a ramp only in a book", "give one size");
const DIFFICULTY_RAMP: Rule = rule(&["difficulty"], "takes a ramp only in a book", "give one grade");
const LEVEL_RAMP: Rule = rule(&["level"], "takes a ramp only in a book", "give one level");
const RINGS: Rule = rule(&["size"], "is the number of rings in a polar maze", "give one number");
const NO_FOLDER: Rule = rule(&["include"], "picks the files of a folder", "give a folder as FILE");
const NO_PAPER: Rule =
    rule(&["landscape"], "turns the paper, and there is none", "size the picture with --paper alone");
const NO_MATTE: Rule = rule(&["matte"], "is for formats without full transparency", "write GIF or JPEG");
const NOT_VECTOR: Rule = rule(&["outlines"], "is for a still in a vector format", "render an SVG or a PDF");
const NO_SHRINKING: Rule = rule(&["optimize"], "cannot shrink this format", "write PNG, APNG or GIF");
const NO_CHECK: Rule = rule(&["tolerance", "report"], "is for comparing files", "give --check");
const NO_PIXELS: Rule = rule(&["tolerance"], "is for pixels, and a PDF is compared by its bytes", "");
const NOTHING_TO_CHECK: Rule = rule(&["check"], "compares files, not standard output", "write to files");
const NO_LOOP: Rule = rule(&["plays"], "cannot be kept in PNG frames", "write GIF or APNG");
const ONE_FILE: Rule = rule(&["prune"], "removes old frames or a batch's orphans", "write one of those");
const DRAWN_SEED: Rule =
    rule(&["prune"], "would remove the pictures of every seed but a drawn one", "give --seed or --seeds");
const ONE_MAZE: Rule = rule(&["shard"], "parts a batch, and this is one maze", "give --seeds or FILEs");
const NOT_PLAIN_SQUARES: Rule =
    rule(&["skin"], "of this kind is for plain square mazes", "use round, curved or pipes");
const NO_MASK: Rule =
    rule(&["outline"], "is the outer wall of a shape", "give --shape, --mask or --mask-text");
const ONE_SHEET: Rule =
    rule(&NOT_FOR_A_SHEET, "is not for a montage, which is one file as large as its pictures", "");
const NO_WRITING: Rule = rule(&["prune"], "removes files, and --check changes nothing", "drop `check`");
const NO_KEY: Rule = rule(&["answers-to"], "has no answer key to write", "give --answers more than 0");
const NOTHING_TO_JUDGE: Rule =
    rule(&["strict"], "judges the moves of your own routes", "give --path or --trace");
const NO_TIME: Rule = Rule {
    severity: Some(Severity::Warning),
    ..rule(
        &["carve", "gesture", "smooth", "duration", "speed"],
        "has no effect without --time",
        "give --time",
    )
};

/// Each rule, and whether it holds.
type Cases = Vec<(bool, Rule)>;

/// The rules that hold for this command as it was given.
pub fn unusable(command: &Command) -> Result<Vec<Rule>> {
    let cases = match command {
        Command::Render(args) => {
            [still(args)?, files_of_a_batch(&args.draw, OutputFormat::Still(args.still_format()?))].concat()
        }
        Command::Animate(args) => {
            let format = args.output_format()?;
            let own = vec![(format == OutputFormat::Frames, NO_LOOP)];
            [drawing(&args.draw, format), files_of_a_batch(&args.draw, format), own].concat()
        }
        Command::Montage(args) => [vec![(true, ONE_SHEET)], still(&args.render)?].concat(),
        Command::Book(args) => {
            let format = args.format_of(&args.output)?;
            let own = vec![
                (args.layout.answers == Some(0), NO_KEY),
                (args.outputs().any(|path| files::is_stream(path)), NOTHING_TO_CHECK),
                (true, Rule { remedy: "", ..NO_BITBOARD }),
                (true, Rule { remedy: "", ..NO_LEVEL }),
                (format != StillFormat::Jpeg, Rule { remedy: "", ..NO_MATTE }),
                (format == StillFormat::Pdf, NO_PIXELS),
                (!matches!(format, StillFormat::Svg | StillFormat::Pdf), NOT_VECTOR),
                (!args.checking.check, NO_CHECK),
            ];
            [own, source(&args.maze, false), look(&args.look, &args.maze, false)].concat()
        }
        Command::Convert(args) => {
            let maze = one_maze(&args.maze, args.file.as_slice(), args.format()? == MazeFormat::Bitboard);
            // The solution in a config file is for pictures.
            [maze, vec![(true, ignored_in_config(&["solution"]))]].concat()
        }
        Command::Info(args) => {
            [one_maze(&args.maze, args.file.as_slice(), false), search(&args.search)].concat()
        }
        Command::Diff(_) | Command::Completions { .. } | Command::Man => Vec::new(),
    };
    Ok(cases.into_iter().filter_map(|(holds, rule)| holds.then_some(rule)).collect())
}

/// Fails on the first flag that was typed in spite of a rule, or else returns the warnings.
pub fn enforce(rules: &[Rule], typed: &ArgMatches) -> Result<Vec<Diagnostic>> {
    let mut warnings = Vec::new();
    for Rule { flags, why, remedy, severity } in rules {
        for flag in flags.iter().filter(|flag| is_given(typed, flag)) {
            let or = if remedy.is_empty() { "" } else { ", or " };
            let message = Message::new(format!("--{flag} {why}"), format!("{remedy}{or}drop --{flag}"));
            match severity {
                Some(Severity::Error) => return Err(message),
                _ => warnings.extend(severity.map(|severity| severity.of(message))),
            }
        }
    }
    Ok(warnings)
}

/// Fails on the first key of a book's file that a rule is against. Unlike a config file, that file
/// serves one command, so a key which has no effect is a mistake.
pub fn enforce_on_keys(rules: &[Rule], settings: &[Setting]) -> Result<()> {
    let refusing = || rules.iter().filter(|rule| rule.severity == Some(Severity::Error));
    // A switch that is set to false asks for nothing.
    for Setting { flag, place, .. } in
        settings.iter().filter(|it| it.turns.iter().any(|words| !words.is_empty()))
    {
        if let Some(Rule { why, .. }) = refusing().find(|rule| rule.flags.contains(flag)) {
            return Err(Message::new(format!("{flag} {why}"), format!("take {flag} out")).about(place));
        }
    }
    Ok(())
}

/// The rules that are in every one of the lists.
pub fn common(mut lists: Vec<Vec<Rule>>) -> Vec<Rule> {
    let mut common = lists.pop().unwrap_or_default();
    common.retain(|rule| lists.iter().all(|list| list.contains(rule)));
    common
}

fn source(maze: &MazeArgs, from_file: bool) -> Cases {
    let mut sizes = maze.size.iter().flat_map(|ramp| ramp.last.into_iter().chain([ramp.first]));
    vec![
        (from_file, GENERATED_ONLY),
        (!maze.has_mask(), NO_MASK),
        (!from_file, NO_LEVEL),
        (maze.file.tileset.is_none(), NO_TILESET),
        (!from_file && maze.shape.mask.is_none(), NO_FILE),
        (!from_file && !maze.has_mask(), NOTHING_TO_INVERT),
        (maze.shape.tiling.is_some_and(Tiling::has_rings) && sizes.any(|size| size.0 != size.1), RINGS),
    ]
}

fn one_maze(maze: &MazeArgs, files: &[PathBuf], writes_bitboard: bool) -> Cases {
    let own = vec![
        (files.is_empty() && !writes_bitboard, NO_BITBOARD),
        (maze.size.is_some_and(|ramp| ramp.last.is_some()), SIZE_RAMP),
        (maze.difficulty.is_some_and(|ramp| ramp.last.is_some()), DIFFICULTY_RAMP),
        (maze.level.is_some_and(|ramp| ramp.last.is_some()), LEVEL_RAMP),
    ];
    [source(maze, !files.is_empty()), own].concat()
}

fn look(look: &LookArgs, maze: &MazeArgs, from_file: bool) -> Cases {
    let tiled = maze.shape.tiling.is_some_and(|tiling| !tiling.is_square());
    let shaped =
        !from_file && (tiled || maze.has_mask() || maze.shape.weave.is_some_and(|weave| weave > 0.0));
    vec![
        (shaped && matches!(look.skin, Some(LineSkin::Square | LineSkin::Dashed)), NOT_PLAIN_SQUARES),
        (shaped && look.skin == Some(LineSkin::Round), ignored_in_config(&["skin"])),
    ]
}

fn search(args: &SearchArgs) -> Cases {
    vec![(!args.has_own_data(), NOTHING_TO_JUDGE)]
}

fn encoding(format: OutputFormat) -> Cases {
    use OutputFormat::{Animation, Frames, Still};
    use mazeink::AnimationFormat::{Apng, Gif};
    vec![
        (!matches!(format, OutputFormat::GIF | Still(StillFormat::Jpeg)), NO_MATTE),
        (!matches!(format, Still(StillFormat::Svg | StillFormat::Pdf)), NOT_VECTOR),
        (!matches!(format, Still(StillFormat::Png) | Animation(Gif | Apng) | Frames), NO_SHRINKING),
    ]
}

fn still(args: &RenderArgs) -> Result<Cases> {
    let format = OutputFormat::Still(args.still_format()?);
    Ok([drawing(&args.draw, format), vec![(args.time.is_none(), NO_TIME)]].concat())
}

fn drawing(args: &DrawArgs, format: OutputFormat) -> Cases {
    let own = vec![
        (!args.files.iter().any(|file| file.is_dir()), NO_FOLDER),
        (args.canvas.paper(format).is_none(), NO_PAPER),
        (format == OutputFormat::PDF, NO_PIXELS),
        (!args.checking.check, NO_CHECK),
        (files::is_stream(&args.output), NOTHING_TO_CHECK),
    ];
    let look = look(&args.look, &args.maze, !args.files.is_empty());
    [one_maze(&args.maze, &args.files, false), look, search(&args.search), encoding(format), own].concat()
}

/// The rules of the commands that write a file for each maze.
fn files_of_a_batch(args: &DrawArgs, format: OutputFormat) -> Cases {
    let output = args.output.to_string_lossy();
    let has_seed = args.maze.seed.is_some() || args.many.seeds.is_some();
    let is_labelled = args.labels.has_more_than_title() || args.shows_search();
    vec![
        (format != OutputFormat::Frames && !output.contains('{'), ONE_FILE),
        (output.contains("{seed}") && !has_seed, DRAWN_SEED),
        (args.files.is_empty() && args.many.seeds.is_none(), ONE_MAZE),
        (args.checking.check, NO_WRITING),
        // By itself, the title in a config file is a book's.
        (!is_labelled, ignored_in_config(&["title"])),
    ]
}
