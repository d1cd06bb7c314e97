//! The commands, and the flags that are their own. Doc comments here are the help text. On a
//! struct one would replace its command's description, so structs have plain comments.

use std::path::PathBuf;

use clap::{Args, Parser, value_parser};
use clap_complete::Shell;
use mazeink::{Border, Design, Length, MazeFormat, Printer, StillFormat};

use super::examples::{self, EXIT_CODES, SEE_HELP, TEMPLATE};
use super::look::{CanvasArgs, LabelArgs, LookArgs, PaperArgs, StoryArgs};
use super::maze::MazeArgs;
use super::output_format::OutputFormat;
use super::search::SearchArgs;
use super::values::{BookLabelArg, Choices, Seeds, Shard, TimeArg, choices, parsed};

/// Draw mazes: print-ready puzzles, small animations and fast thumbnails
#[derive(Debug, Parser)]
// Deferred, so that a run pays for building the flags of one command only.
#[command(name = "mazeink", version, defer = true, args_override_self = true, max_term_width = 110)]
#[command(before_help = examples::MAZEINK, help_template = TEMPLATE, after_help = EXIT_CODES)]
pub enum Command {
    /// Draw one picture: PNG, SVG, PDF, JPEG or WebP
    #[command(before_help = examples::RENDER, after_long_help = examples::MORE_RENDER)]
    #[command(help_template = TEMPLATE, after_help = SEE_HELP, allow_negative_numbers = true)]
    Render(Box<RenderArgs>),
    /// Show a maze being solved: GIF, APNG, SVG or PNG frames
    #[command(before_help = examples::ANIMATE, after_long_help = examples::MORE_ANIMATE)]
    #[command(help_template = TEMPLATE, after_help = SEE_HELP, allow_negative_numbers = true)]
    Animate(Box<AnimateArgs>),
    /// Make a PDF of many puzzles with their answer key
    #[command(before_help = examples::BOOK, after_long_help = examples::MORE_BOOK)]
    #[command(help_template = TEMPLATE, after_help = SEE_HELP, allow_negative_numbers = true)]
    Book(Box<BookArgs>),
    /// Put many mazes on one sheet, each with a caption
    #[command(before_help = examples::MONTAGE, after_long_help = examples::MORE_MONTAGE)]
    #[command(help_template = TEMPLATE, after_help = SEE_HELP, allow_negative_numbers = true)]
    Montage(Box<MontageArgs>),
    /// Write a maze as a maze file
    #[command(before_help = examples::CONVERT, after_long_help = examples::MORE_CONVERT)]
    #[command(help_template = TEMPLATE, after_help = SEE_HELP, allow_negative_numbers = true)]
    Convert(Box<ConvertArgs>),
    /// Print a maze's size, ends, solution length and statistics
    #[command(before_help = examples::INFO, after_long_help = examples::MORE_INFO)]
    #[command(help_template = TEMPLATE, after_help = SEE_HELP, allow_negative_numbers = true)]
    Info(Box<InfoArgs>),
    /// Compare two pictures or animations by their pixels
    #[command(before_help = examples::DIFF, help_template = TEMPLATE, after_help = EXIT_CODES)]
    Diff(DiffArgs),
    /// Print a shell's completion script
    #[command(before_help = examples::COMPLETIONS, help_template = TEMPLATE)]
    Completions {
        /// The shell to write it for
        shell: Shell,
    },
    /// Print the manual page, in roff
    #[command(before_help = examples::MAN, help_template = TEMPLATE)]
    Man,
}

// The flags of every command that takes a maze.
#[derive(Args, Debug)]
#[group(skip)]
pub struct CommonArgs {
    /// A TOML file of settings under the flags' names; flags override it
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Print no notes, warnings or progress
    #[arg(short, long)]
    pub quiet: bool,
}

// The flags that `render` and `animate` share.
#[derive(Args, Debug)]
#[group(skip)]
pub struct DrawArgs {
    /// Maze files, folders of them, or - for standard input [default: a maze is generated]
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Where to write, or - for standard output; may hold {seed}, {name} and {path}
    #[arg(short, long, value_name = "OUT")]
    pub output: PathBuf,
    /// Spend much more time on a smaller PNG, APNG or GIF
    #[arg(long)]
    pub optimize: bool,
    #[command(flatten)]
    pub common: CommonArgs,
    #[command(flatten)]
    pub maze: MazeArgs,
    #[command(flatten)]
    pub search: SearchArgs,
    #[command(flatten)]
    pub look: LookArgs,
    #[command(flatten)]
    pub labels: LabelArgs,
    #[command(flatten)]
    pub canvas: CanvasArgs,
    #[command(flatten)]
    pub story: StoryArgs,
    #[command(flatten)]
    pub many: ManyArgs,
    #[command(flatten)]
    pub checking: CheckArgs,
}

impl DrawArgs {
    /// Whether the flags ask for a solver or for costs, or bring the user's own routes.
    pub fn shows_search(&self) -> bool {
        !self.search.solver.is_empty() || self.search.has_own_data() || self.maze.file.costs.is_some()
    }
}

// The flags for batches, and for keeping their files current.
#[derive(Args, Debug)]
#[group(skip)]
#[command(next_help_heading = "Many files")]
pub struct ManyArgs {
    /// One maze for each seed from A to B; put {seed} in OUT
    #[arg(long, value_name = "A..B", group = "seeding")]
    pub seeds: Option<Seeds>,
    /// In a folder, take only the files that match, such as '*.txt' or '*.{txt,csv}'; may be repeated
    #[arg(long, value_name = "GLOB")]
    pub include: Vec<String>,
    /// Draw only the Kth of N parts of the batch, as one job of a CI matrix
    #[arg(long, value_name = "K/N")]
    pub shard: Option<Shard>,
    /// The most threads to work on [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
    /// Remove mazeink's own pictures that fit OUT but are not this run's
    #[arg(long)]
    pub prune: bool,
}

// The flags that compare a run's files with those on disk.
#[derive(Args, Debug)]
#[group(skip)]
#[command(next_help_heading = "Checking")]
pub struct CheckArgs {
    /// Only tell whether the files are current; lists the stale, missing and orphaned ones, and exits 1 if there are any
    #[arg(long)]
    pub check: bool,
    /// With --check, write report.md and pictures of what changed into this folder
    #[arg(long, value_name = "DIR")]
    pub report: Option<PathBuf>,
    /// With --check, how far a colour channel may be off, from 0 to 255 [default: 0]
    #[arg(long, value_name = "N")]
    pub tolerance: Option<u8>,
}

// The flags of `render`.
#[derive(Args, Debug)]
#[group(skip)]
pub struct RenderArgs {
    #[command(flatten)]
    pub draw: DrawArgs,
    /// The format to write, whatever OUT's extension
    #[arg(long, value_name = "FORMAT", value_parser = OutputFormat::stills(), help_heading = None)]
    pub to: Option<StillFormat>,
    /// Draw the animation's frame at this time, or end for the last one
    #[arg(long, value_name = "SECONDS", help_heading = "Time")]
    pub time: Option<TimeArg>,
}

// The flags of `montage`.
#[derive(Args, Debug)]
#[group(skip)]
#[command(mut_arg("output", |arg| arg.help("Where to write the sheet, or - for standard output")))]
#[command(mut_arg("seeds", |arg| arg.help("One maze for each seed from A to B")))]
#[command(mut_arg("fit", |arg| arg.help("The pixels of each picture [default: 256x256]")))]
#[command(mut_args(|arg| {
    let is_hidden = NOT_FOR_A_SHEET.iter().any(|flag| arg.get_id() == flag);
    arg.hide(is_hidden)
}))]
pub struct MontageArgs {
    /// Pictures in a row [default: enough to make the sheet about square]
    #[arg(long, value_name = "N")]
    pub columns: Option<usize>,
    #[command(flatten)]
    pub render: RenderArgs,
}

/// The flags of `render` that `montage` refuses.
pub const NOT_FOR_A_SHEET: [&str; 4] = ["prune", "shard", "paper", "landscape"];

// The flags of `animate`.
#[derive(Args, Debug)]
#[group(skip)]
pub struct AnimateArgs {
    #[command(flatten)]
    pub draw: DrawArgs,
    /// The format to write, whatever OUT's extension; png is numbered frames
    #[arg(long, value_name = "FORMAT", value_parser = OutputFormat::animations(), help_heading = None)]
    pub to: Option<OutputFormat>,
    /// Frames in a second [default: 25]
    #[arg(long, value_name = "N", help_heading = "Time")]
    pub fps: Option<f64>,
    /// How long the last frame stays [default: 1; 2.5 in the day and night styles]
    #[arg(long, value_name = "SECONDS", help_heading = "Time")]
    pub hold: Option<f64>,
    /// How many times it plays [default: 0, for ever]
    #[arg(long, value_name = "N", help_heading = "Time")]
    pub plays: Option<u16>,
}

// The flags of `book`.
#[derive(Args, Debug)]
#[group(skip)]
pub struct BookArgs {
    /// A TOML file of these flags, [[front]] pages and [[section]]s
    #[arg(value_name = "BOOK.toml")]
    pub file: Option<PathBuf>,
    /// The PDF to write, - for standard output, or pictures such as page-%02d.png
    #[arg(short, long, value_name = "OUT")]
    pub output: PathBuf,
    /// The format to write, whatever OUT's extension
    #[arg(long, value_name = "FORMAT", value_parser = Choices::new([OutputFormat::PDF], OutputFormat::name))]
    pub to: Option<OutputFormat>,
    /// Put the answer key in a PDF of its own
    #[arg(long, value_name = "FILE")]
    pub answers_to: Option<PathBuf>,
    /// Also write the commands that remake each puzzle alone
    #[arg(long, value_name = "FILE")]
    pub manifest: Option<PathBuf>,
    #[command(flatten)]
    pub common: CommonArgs,
    #[command(flatten)]
    pub layout: LayoutArgs,
    #[command(flatten)]
    pub maze: MazeArgs,
    #[command(flatten)]
    pub look: LookArgs,
    #[command(flatten)]
    pub page: PaperArgs,
    #[command(flatten)]
    pub checking: CheckArgs,
}

impl BookArgs {
    /// The files to write.
    pub fn outputs(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.output].into_iter().chain(&self.answers_to).chain(&self.manifest)
    }
}

// The flags that say what goes on a book's pages.
#[derive(Args, Debug)]
#[group(skip)]
#[command(next_help_heading = "Book")]
pub struct LayoutArgs {
    /// How many puzzles; 1 makes a worksheet [default: 20]
    #[arg(long, value_name = "N")]
    pub count: Option<usize>,
    /// Puzzles to a page [default: 1]
    #[arg(long, value_name = "N")]
    pub per_page: Option<usize>,
    /// Answers to a page; 0 for no answer key [default: 4]
    #[arg(long, value_name = "N")]
    pub answers: Option<usize>,
    /// The book's title
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
    /// A line under the title, on the title page
    #[arg(long, value_name = "TEXT")]
    pub subtitle: Option<String>,
    /// The name on the title page
    #[arg(long, value_name = "TEXT")]
    pub author: Option<String>,
    /// The notice on the back of the title page
    #[arg(long, value_name = "TEXT")]
    pub copyright: Option<String>,
    /// The look of the title page, the headings and the page numbers
    #[arg(long, value_name = "NAME", value_parser = choices!(Design))]
    pub design: Option<Design>,
    /// A line of text with each puzzle
    #[arg(long, value_name = "TEXT")]
    pub caption: Option<String>,
    /// Put lines for a name and a date on each page
    #[arg(long)]
    pub worksheet: bool,
    /// Take this printer's margins, bleed and ink, and refuse what it would reject
    #[arg(long, value_name = "NAME", value_parser = choices!(Printer))]
    pub printer: Option<Printer>,
    /// Your words for contents, answers, page, level, name or date, as in contents=Inhalt; may be repeated
    #[arg(long, value_name = "NAME=WORDS")]
    pub label: Vec<BookLabelArg>,
    /// The word before a puzzle's number [default: Maze]
    #[arg(long, value_name = "TEXT")]
    pub puzzle_label: Option<String>,
    /// The word before an answer's number [default: Answer]
    #[arg(long, value_name = "TEXT")]
    pub answer_label: Option<String>,
    /// Add 0.125 in to the outer edges, for a printer that trims
    #[arg(long)]
    pub bleed: bool,
    /// The margin at the spine [default: by the number of pages]
    #[arg(long, value_name = "LEN", value_parser = parsed::<Length>)]
    pub gutter: Option<Length>,
    /// The number of the first page [default: 1]
    #[arg(long, value_name = "N")]
    pub first_page: Option<usize>,
    /// The number of the first puzzle [default: 1]
    #[arg(long, value_name = "N")]
    pub first_number: Option<usize>,
}

// The flags of `convert`.
#[derive(Args, Debug)]
#[group(skip)]
pub struct ConvertArgs {
    /// A maze file, or - for standard input [default: a maze is generated]
    pub file: Option<PathBuf>,
    /// The format to write [default: by OUT's extension]
    #[arg(long, value_name = "FORMAT", value_parser = choices!(MazeFormat))]
    pub to: Option<MazeFormat>,
    /// Where to write; - is standard output
    #[arg(short, long, value_name = "OUT", default_value = "-")]
    pub output: PathBuf,
    /// Draw the shortest route in the text
    #[arg(long)]
    pub solution: bool,
    /// An outer wall to add [default: the board as it is stored]
    #[arg(long, value_name = "KIND", value_parser = choices!(Border))]
    pub border: Option<Border>,
    #[command(flatten)]
    pub common: CommonArgs,
    #[command(flatten)]
    pub maze: MazeArgs,
}

// The flags of `info`.
#[derive(Args, Debug)]
#[group(skip)]
pub struct InfoArgs {
    /// A maze file, or - for standard input [default: a maze is generated]
    pub file: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// Print JSON that also holds the rows, the distances and the path
    #[arg(long)]
    pub full: bool,
    /// The border that it will be drawn with: an open one keeps farthest ends at the edge
    #[arg(long, value_name = "KIND", value_parser = choices!(Border))]
    pub border: Option<Border>,
    #[command(flatten)]
    pub common: CommonArgs,
    #[command(flatten)]
    pub maze: MazeArgs,
    #[command(flatten)]
    pub search: SearchArgs,
}

// The flags of `diff`.
#[derive(Args, Debug)]
#[group(skip)]
pub struct DiffArgs {
    /// The picture or animation that is expected, or - for standard input
    pub a: PathBuf,
    /// The one to compare with it
    pub b: PathBuf,
    /// How far a colour channel may be off, from 0 to 255
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub tolerance: u8,
    /// If they differ, write a PNG of A, the difference in red, and B
    #[arg(short, long, value_name = "DIFF.png")]
    pub output: Option<PathBuf>,
    /// Print nothing but errors: the exit code tells
    #[arg(short, long)]
    pub quiet: bool,
}
