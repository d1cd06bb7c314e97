//! What help prints above and below the flags. The tests run every example.
//!
//! Both `-h` and `--help` open with a command's two first examples. `--help` ends with more.

use clap::{Arg, Command};

/// Adds a command's description and its examples.
pub fn described(command: Command) -> Command {
    let (about, first, more) = match command.get_name() {
        "render" => ("Draw one picture: PNG, SVG, PDF, JPEG or WebP", RENDER, MORE_RENDER),
        "animate" => ("Show a maze being solved: GIF, APNG, SVG, video or PNG frames", ANIMATE, MORE_ANIMATE),
        "book" => ("Make a PDF of many puzzles with their answer key", BOOK, MORE_BOOK),
        "montage" => ("Put many mazes on one sheet, each with a caption", MONTAGE, MORE_MONTAGE),
        "convert" => ("Write a maze as a maze file", CONVERT, MORE_CONVERT),
        "info" => ("Print a maze's size, ends, solution length and statistics", INFO, MORE_INFO),
        "build" => ("Renew or check all the pictures that a mazeink.toml lists", BUILD, EXIT_CODES),
        "diff" => ("Compare two pictures or animations by their pixels", DIFF, EXIT_CODES),
        "schema" => ("Print the JSON schema of the options, for editors", SCHEMA, ""),
        "completions" => ("Print a shell's completion script", COMPLETIONS, ""),
        "man" => ("Print the manual page, in roff", MAN, ""),
        _ => ("Draw mazes: print-ready puzzles, small animations and fast thumbnails", MAZEINK, ""),
    };
    let command = command.about(about).before_help(first);
    if more.is_empty() { command } else { command.after_long_help(more) }
}

/// The files that follow a command.
pub fn input(command: crate::Command) -> Arg {
    use crate::Command::{Book, Build, Convert, Diff, Info};
    let (name, help) = match command {
        Book => ("BOOK.toml", "A TOML file of these options, with the book's pages and sections"),
        Build => ("FILE", "The list of figures [default: mazeink.toml]"),
        Diff => ("FILE", "The picture that is expected, and the one to compare with it"),
        Convert | Info => ("FILE", "A maze file, or - for standard input [default: a maze is generated]"),
        _ => ("FILE", "Maze files, folders, or - for standard input [default: a generated maze]"),
    };
    Arg::new("input").value_name(name).help(help)
}

/// The files that follow a command, if it does not take any number of them.
pub fn inputs_in_usage(command: crate::Command) -> Option<&'static str> {
    use crate::Command::{Book, Build, Convert, Diff, Info};
    match command {
        Book => Some("[BOOK.toml]"),
        Build | Convert | Info => Some("[FILE]"),
        Diff => Some("<FILE> <FILE>"),
        _ => None,
    }
}

/// Puts the examples between a command's description and its usage.
pub const TEMPLATE: &str =
    "{about-with-newline}\n{before-help}{usage-heading} {usage}\n\n{all-args}{after-help}";

pub const SEE_HELP: &str = "These are the everyday flags. --help lists them all, with more examples.";

pub const EXIT_CODES: &str = "Exit codes: 0 done or the same, 1 a difference was found, 2 an error.";

const MAZEINK: &str = "\
Examples:
  mazeink render -o maze.png
  mazeink animate --solver astar -o search.gif";

const RENDER: &str = "\
Examples:
  mazeink render --seed 7 --size 25x35 --paper a4 -o puzzle.pdf
  mazeink render --seeds 1..20 --style thumbnail --fit 256 -o 'th/{seed}.png'";

const MORE_RENDER: &str = "\
More examples:
  The answer to the puzzle above:
    mazeink render --seed 7 --size 25x35 --paper a4 --solution -o answer.pdf
  A round maze:
    mazeink render --tiling polar --size 12 -o round.svg
  A check that the thumbnails above are current:
    mazeink render --seeds 1..20 --style thumbnail --fit 256 -o 'th/{seed}.png' --check

Every switch has an opposite, such as --no-solution, to override a config file.";

const ANIMATE: &str = "\
Examples:
  mazeink animate -o maze.gif
  mazeink animate --solver bfs,astar --size 10x8 --braid 0.5 -o race.gif";

const MORE_ANIMATE: &str = "\
More examples:
  Five seconds for a dark page, played once:
    mazeink animate --style night --background transparent --duration 5 --plays 1 -o dark.gif
  How the search works:
    mazeink animate --gesture flood --numbers --algorithm prim -o search.apng
  Frames for a video encoder:
    mazeink animate --carve --duration 2 -o frames/

Every switch has an opposite, such as --no-smooth, to override a config file.";

const BOOK: &str = "\
Examples:
  mazeink book --count 12 --level 1..6 --paper letter -o book.pdf
  mazeink book --count 1 --title Friday -o sheet.pdf --answers-to key.pdf";

const MORE_BOOK: &str = "\
--size, --level and --difficulty also take a ramp from the first puzzle to the last: FIRST..LAST.

More examples:
  Puzzles that get harder, four to a page:
    mazeink book --count 12 --per-page 4 --difficulty easy..hard -o small.pdf

Every switch has an opposite, such as --no-bleed, to override a config file.";

const MONTAGE: &str = "\
Examples:
  mazeink montage --seeds 1..12 --size 8 --columns 4 -o sheet.png
  mazeink montage --seeds 1..6 --tiling hex --size 6 --title Hex -o hex.svg";

const MORE_MONTAGE: &str = "\
More examples:
  A folder of levels:
    mazeink convert --seed 1 --size 8 -o levels/first.txt
    mazeink montage levels --style thumbnail --fit 128 -o levels.png";

const CONVERT: &str = "\
Examples:
  mazeink convert --size 8x6 --seed 1 --to posts -o maze.txt
  mazeink convert maze.txt --to csv";

const MORE_CONVERT: &str = "\
More examples:
  A board of one pixel a cell, with an outer wall:
    mazeink convert maze.txt --border closed -o board.png";

const INFO: &str = "\
Examples:
  mazeink info --seed 7 --start farthest --goal farthest
  mazeink info --seed 7 --size 4 --json --full";

const MORE_INFO: &str = "\
More examples:
  How much of a maze with loops each solver expands:
    mazeink info --seed 7 --braid 0.5 --solver bfs,astar,greedy";

const BUILD: &str = "\
Examples:
  mazeink build --prune
  mazeink build --check --report report";

const SCHEMA: &str = "\
Examples:
  mazeink schema > mazeink.schema.json
  mazeink schema --markdown > options.md";

const DIFF: &str = "\
Examples:
  mazeink diff old.png new.png
  mazeink diff old.png new.webp --tolerance 2 -o difference.png";

const COMPLETIONS: &str = "\
Examples:
  mazeink completions bash > mazeink.bash
  mazeink completions zsh > _mazeink";

const MAN: &str = "\
Examples:
  mazeink man > mazeink.1
  mazeink man | man -l -";
