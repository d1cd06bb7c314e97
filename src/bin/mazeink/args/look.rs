//! The flags that say how a maze looks and moves. Doc comments here are the help text.

use clap::{Args, ValueHint};
use mazeink::{Border, Color, Gesture, Ink, Length, LineSkin, Markers, Pair, Paper, Style, Walls};

use super::output_format::OutputFormat;
use super::values::{CellArg, SizeArg, SpriteArg, choices, parsed};

// The flags for walls, colours and markers.
#[derive(Args, Debug)]
#[group(skip)]
#[command(next_help_heading = "Look")]
pub struct LookArgs {
    /// A preset that the other flags override [default: print; in motion demo, or day for a search]
    #[arg(long, value_name = "NAME", value_parser = choices!(Style))]
    pub style: Option<Style>,
    /// Filled squares, or lines
    #[arg(long, value_name = "KIND", value_parser = choices!(Walls))]
    pub walls: Option<Walls>,
    /// The kind of line that thin walls are drawn with
    #[arg(long, value_name = "NAME", value_parser = choices!(LineSkin))]
    pub skin: Option<LineSkin>,
    /// The width of thin walls: pixels, or a number with pt, mm or in
    #[arg(long, value_name = "LEN", value_parser = parsed::<Length>)]
    pub weight: Option<Length>,
    /// The outer wall; an open one has an entrance and an exit
    #[arg(long, value_name = "KIND", value_parser = choices!(Border))]
    pub border: Option<Border>,
    /// The space around the maze
    #[arg(long, value_name = "LEN", value_parser = parsed::<Length>)]
    pub margin: Option<Length>,
    /// Any CSS colour, or transparent
    #[arg(long, value_name = "COLOR", value_parser = parsed::<Color>)]
    pub background: Option<Color>,
    /// The colour of walls, arrows and text
    #[arg(long, value_name = "COLOR", value_parser = parsed::<Color>)]
    pub wall_color: Option<Color>,
    /// The colour of the wave, the trail and the solution
    #[arg(long, value_name = "COLOR", value_parser = parsed::<Color>)]
    pub accent: Option<Color>,
    /// What translucent pixels blend onto in GIF and JPEG
    #[arg(long, value_name = "COLOR", value_parser = parsed::<Color>)]
    pub matte: Option<Color>,
    /// black keeps to grey and black, and leaves no RGB in a PDF
    #[arg(long, value_name = "KIND", value_parser = choices!(Ink).alias("colour", Ink::Color))]
    pub ink: Option<Ink>,
    /// Write the walls of an SVG or a PDF as the closed outlines of their union, for a cutter
    #[arg(long)]
    pub outlines: bool,
    /// Outline every cell with lines this wide; 0 for none
    #[arg(long, value_name = "LEN", value_parser = parsed::<Length>)]
    pub grid_lines: Option<Length>,
    /// What shows the start and the goal
    #[arg(long, value_name = "KIND", value_parser = choices!(Markers))]
    pub markers: Option<Markers>,
    /// What walks the maze: an emoji, text, or an SVG or PNG file
    #[arg(long, value_name = "FIGURE", value_hint = ValueHint::FilePath)]
    pub agent: Option<SpriteArg>,
    /// What waits at the goal, as for --agent
    #[arg(long, value_name = "FIGURE", value_hint = ValueHint::FilePath)]
    pub prize: Option<SpriteArg>,
    /// A built-in agent and prize, for --markers outside or sprites
    #[arg(long, value_name = "NAME", value_parser = choices!(Pair))]
    pub pair: Option<Pair>,
    /// Draw the built-in agent and prize as outlines, to colour in
    #[arg(long)]
    pub line_art: bool,
    /// The size of the pictures of --markers outside
    #[arg(long, value_name = "LEN", value_parser = parsed::<Length>)]
    pub marker_size: Option<Length>,
    /// Draw the shortest route
    #[arg(long)]
    pub solution: bool,
    /// Colour the floor by its distance from the start
    #[arg(long)]
    pub heatmap: bool,
    /// Write the distances in the cells
    #[arg(long)]
    pub numbers: bool,
}

// The flags for the words around a picture.
#[derive(Args, Debug)]
#[group(skip)]
#[command(next_help_heading = "Labels")]
pub struct LabelArgs {
    /// Text above the picture
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
    /// Text below the picture
    #[arg(long, value_name = "TEXT")]
    pub caption: Option<String>,
    /// Count the places expanded, and then the route's steps or cost
    #[arg(long)]
    pub counter: bool,
    /// Say what each colour means
    #[arg(long)]
    pub key: bool,
    /// Number the rows and the columns
    #[arg(long)]
    pub axes: bool,
}

impl LabelArgs {
    /// Whether a label other than the title is asked for.
    pub fn has_more_than_title(&self) -> bool {
        // Every field is named, so that a new one cannot be forgotten.
        let Self { title: _, caption, counter, key, axes } = self;
        caption.is_some() || *counter || *key || *axes
    }
}

// The flags that size a picture.
#[derive(Args, Debug)]
#[group(skip)]
#[command(next_help_heading = "Picture size")]
pub struct CanvasArgs {
    /// The side of a cell: pixels, or a number with pt, mm or in
    #[arg(long, value_name = "LEN", groups = ["canvas", "span"])]
    pub cell: Option<CellArg>,
    /// Exactly this many pixels, with the maze centred
    #[arg(long, value_name = "WxH", groups = ["canvas", "span"])]
    pub fit: Option<SizeArg<u32>>,
    /// Draw the same layout N times as large, for dense screens
    #[arg(long, value_name = "N")]
    pub scale: Option<u32>,
    #[command(flatten)]
    pub page: PaperArgs,
}

impl CanvasArgs {
    /// Whether a flag other than the paper says how large the maze is.
    pub fn sizes_maze(&self) -> bool {
        self.cell.is_some() || self.fit.is_some() || self.page.width.is_some()
    }

    /// The paper in force, if any. A PDF with no size is A4.
    pub fn paper(&self, format: OutputFormat) -> Option<Paper> {
        (self.page.paper.is_some() || (!self.sizes_maze() && format == OutputFormat::PDF))
            .then(|| self.page.sheet())
    }
}

// The flags that size a page.
#[derive(Args, Debug)]
#[group(skip)]
#[command(next_help_heading = "Picture size")]
pub struct PaperArgs {
    /// a0 to a6, letter, legal, tabloid, or WxH in inches, mm or pt [default for a PDF: a4]
    #[arg(long, value_name = "NAME", value_parser = parsed::<Paper>, group = "canvas")]
    pub paper: Option<Paper>,
    /// Make the maze exactly this wide, such as 150mm
    #[arg(long, value_name = "LEN", value_parser = parsed::<Length>, group = "span")]
    pub width: Option<Length>,
    /// Turn the paper on its side
    #[arg(long)]
    pub landscape: bool,
    /// Pixels to the inch [default on paper: 300]
    #[arg(long, value_name = "N")]
    pub dpi: Option<f64>,
}

impl PaperArgs {
    /// The paper, the right way round.
    pub fn sheet(&self) -> Paper {
        let paper = self.paper.unwrap_or(Paper::A4);
        if self.landscape { paper.landscape() } else { paper }
    }
}

// The flags that say what an animation shows, and how fast.
#[derive(Args, Debug)]
#[group(skip)]
#[command(next_help_heading = "Time")]
pub struct StoryArgs {
    /// Search and then walk, only walk, or only search [default: seek]
    #[arg(long, value_name = "NAME", value_parser = choices!(Gesture))]
    pub gesture: Option<Gesture>,
    /// The wave's steps in a second [default: 24, or enough to end in 20 seconds; 8 in day and night]
    #[arg(long, value_name = "N", group = "pace")]
    pub speed: Option<f64>,
    /// The length of the story, without the hold
    #[arg(long, value_name = "SECONDS", group = "pace")]
    pub duration: Option<f64>,
    /// Open the story with the maze being dug
    #[arg(long)]
    pub carve: bool,
    /// Let the agent glide between cells
    #[arg(long)]
    pub smooth: bool,
}
