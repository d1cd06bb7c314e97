//! What help prints below the flags. The tests run every example.

pub const MORE: &str = "These are the everyday flags. --help lists all of them, with examples.";

pub const MAZEINK: &str = "\
Examples:
  mazeink render -o maze.png
  mazeink animate -o maze.gif
  mazeink book --count 20 -o book.pdf

Exit codes: 0 done or the same, 1 a difference was found, 2 an error.";

pub const RENDER: &str = "\
Examples:
  A puzzle for a sheet of A4, and its answer:
    mazeink render --seed 7 --size 25x35 --paper a4 -o puzzle.pdf
    mazeink render --seed 7 --size 25x35 --paper a4 --solution -o answer.pdf
  A round maze:
    mazeink render --tiling polar --size 12 -o round.svg
  Thumbnails, and a check that they are current:
    mazeink render --seeds 1..20 --style thumbnail --fit 256x256 -o 'thumbs/{seed}.png'
    mazeink render --seeds 1..20 --style thumbnail --fit 256x256 -o 'thumbs/{seed}.png' --check";

pub const ANIMATE: &str = "\
Examples:
  The mouse and the cheese:
    mazeink animate -o maze.gif
  Five seconds for a dark page, played once:
    mazeink animate --style dark --background transparent --duration 5 --plays 1 -o dark.gif
  How the search works:
    mazeink animate --gesture flood --numbers --algorithm prim -o search.apng
  Frames for a video encoder:
    mazeink animate --carve --duration 2 -o frames/";

pub const BOOK: &str = "\
--size and --difficulty also take a ramp from the first puzzle to the last: FIRST..LAST.

Examples:
  Puzzles that grow and get harder:
    mazeink book --count 12 --size 10x10..30x30 --difficulty easy..hard --paper letter -o book.pdf
  A worksheet, with its answer in another file:
    mazeink book --count 1 --title 'Friday maze' -o sheet.pdf --answers-to key.pdf";

pub const CONVERT: &str = "\
Examples:
  A new maze as text, and that file as CSV:
    mazeink convert --size 8x6 --seed 1 --to posts -o maze.txt
    mazeink convert maze.txt --to csv";

pub const INFO: &str = "\
Examples:
  The longest route in a maze:
    mazeink info --seed 7 --start farthest --goal farthest
  Everything, for a script:
    mazeink info --seed 7 --size 4 --json --full";

pub const DIFF: &str = "\
Exits 0 if they show the same, 1 if they differ, and 2 on an error.

Examples:
  Two formats, the same pixels:
    mazeink render --seed 1 -o old.png
    mazeink render --seed 1 -o new.webp
    mazeink diff old.png new.webp -o difference.png";

pub const COMPLETIONS: &str = "\
Examples:
  For bash, to be saved as ~/.local/share/bash-completion/completions/mazeink:
    mazeink completions bash";

pub const MAN: &str = "\
Examples:
  mazeink man > mazeink.1";
