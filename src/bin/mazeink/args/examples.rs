//! What help prints above and below the flags. The tests run every example.
//!
//! Both `-h` and `--help` open with a command's two first examples. `--help` ends with more.

/// Puts the examples between a command's description and its usage.
pub const TEMPLATE: &str =
    "{about-with-newline}\n{before-help}{usage-heading} {usage}\n\n{all-args}{after-help}";

pub const SEE_HELP: &str = "These are the everyday flags. --help lists them all, with more examples.";

pub const EXIT_CODES: &str = "Exit codes: 0 done or the same, 1 a difference was found, 2 an error.";

pub const MAZEINK: &str = "\
Examples:
  mazeink render -o maze.png
  mazeink animate --solver astar -o search.gif";

pub const RENDER: &str = "\
Examples:
  mazeink render --seed 7 --size 25x35 --paper a4 -o puzzle.pdf
  mazeink render --seeds 1..20 --style thumbnail --fit 256 -o 'th/{seed}.png'";

pub const MORE_RENDER: &str = "\
More examples:
  The answer to the puzzle above:
    mazeink render --seed 7 --size 25x35 --paper a4 --solution -o answer.pdf
  A round maze:
    mazeink render --tiling polar --size 12 -o round.svg
  A check that the thumbnails above are current:
    mazeink render --seeds 1..20 --style thumbnail --fit 256 -o 'th/{seed}.png' --check

Every switch has an opposite, such as --no-solution, to override a config file.";

pub const ANIMATE: &str = "\
Examples:
  mazeink animate -o maze.gif
  mazeink animate --solver bfs,astar --size 10x8 --braid 0.5 -o race.gif";

pub const MORE_ANIMATE: &str = "\
More examples:
  Five seconds for a dark page, played once:
    mazeink animate --style night --background transparent --duration 5 --plays 1 -o dark.gif
  How the search works:
    mazeink animate --gesture flood --numbers --algorithm prim -o search.apng
  Frames for a video encoder:
    mazeink animate --carve --duration 2 -o frames/

Every switch has an opposite, such as --no-smooth, to override a config file.";

pub const BOOK: &str = "\
Examples:
  mazeink book --count 12 --level 1..6 --paper letter -o book.pdf
  mazeink book --count 1 --title Friday -o sheet.pdf --answers-to key.pdf";

pub const MORE_BOOK: &str = "\
--size, --level and --difficulty also take a ramp from the first puzzle to the last: FIRST..LAST.

More examples:
  Puzzles that get harder, four to a page:
    mazeink book --count 12 --per-page 4 --difficulty easy..hard -o small.pdf

Every switch has an opposite, such as --no-bleed, to override a config file.";

pub const MONTAGE: &str = "\
Examples:
  mazeink montage --seeds 1..12 --size 8 --columns 4 -o sheet.png
  mazeink montage --seeds 1..6 --tiling hex --size 6 --title Hex -o hex.svg";

pub const MORE_MONTAGE: &str = "\
More examples:
  A folder of levels:
    mazeink convert --seed 1 --size 8 -o levels/first.txt
    mazeink montage levels --style thumbnail --fit 128 -o levels.png";

pub const CONVERT: &str = "\
Examples:
  mazeink convert --size 8x6 --seed 1 --to posts -o maze.txt
  mazeink convert maze.txt --to csv";

pub const MORE_CONVERT: &str = "\
More examples:
  A board of one pixel a cell, with an outer wall:
    mazeink convert maze.txt --border closed -o board.png";

pub const INFO: &str = "\
Examples:
  mazeink info --seed 7 --start farthest --goal farthest
  mazeink info --seed 7 --size 4 --json --full";

pub const MORE_INFO: &str = "\
More examples:
  How much of a maze with loops each solver expands:
    mazeink info --seed 7 --braid 0.5 --solver bfs,astar,greedy";

pub const DIFF: &str = "\
Examples:
  mazeink diff old.png new.png
  mazeink diff old.png new.webp --tolerance 2 -o difference.png";

pub const COMPLETIONS: &str = "\
Examples:
  mazeink completions bash > mazeink.bash
  mazeink completions zsh > _mazeink";

pub const MAN: &str = "\
Examples:
  mazeink man > mazeink.1
  mazeink man | man -l -";
