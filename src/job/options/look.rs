//! The options for walls, colours, markers and the words around a picture.

use super::declaration::{Scope, options, switch, value};
use super::files::{Figure, GivenFile};
use super::needs::{CANVASES, MAZES, Need, PICTURES, need};
use crate::draw::{Length, LineSkin, Markers, Style, Walls};
use crate::job::Command::{Animate, Book, Convert, Montage, Render};
use crate::job::output::Format;
use crate::maze::Border;
use crate::output::StillFormat;
use crate::picture::{Color, Ink, Pair};

options! {
    LookOptions in look, "Look", PICTURES;
    /// A preset that the other options override [default: print; day in motion, and with values or arrows]
    style: Option<Style> = value("NAME").everyday(CANVASES),
    /// Filled squares, or lines
    walls: Option<Walls> = value("KIND"),
    /// The kind of line that thin walls are drawn with
    skin: Option<LineSkin> = value("NAME").needs(&[PLAIN_SQUARES]),
    /// The width of thin walls, or of any in a shaped maze
    weight: Option<Length> = value("LEN").needs(&[LINES]),
    /// The outer wall; an open one has an entrance and an exit
    border: Option<Border> = value("KIND").only(MAZES).everyday(&[Convert]),
    /// The space around the maze
    margin: Option<Length> = value("LEN").scope(Scope::Book),
    /// Any CSS colour, or transparent
    background: Option<Color> = value("COLOR"),
    /// The colour of walls, arrows and text
    wall_color: Option<Color> = value("COLOR"),
    /// The colour of the wave, the trail and the solution
    accent: Option<Color> = value("COLOR"),
    /// What translucent pixels blend onto in GIF and JPEG
    matte: Option<Color> = value("COLOR").needs(&[NO_ALPHA]),
    /// black keeps to grey and black, and leaves no RGB in a PDF
    ink: Option<Ink> = value("KIND").scope(Scope::Book),
    /// Write the walls of an SVG or a PDF as the closed outlines of their union, for a cutter
    outlines: bool = switch().needs(&[VECTORS]),
    /// Outline every cell with lines this wide; 0 for none
    grid_lines: Option<Length> = value("LEN"),
    /// What shows the start and the goal
    markers: Option<Markers> = value("KIND"),
    /// What walks the maze; an emoji, text, or an SVG, PNG or JPEG file
    agent: Option<Figure> = value("FIGURE"),
    /// What waits at the goal; a figure as for the agent
    prize: Option<Figure> = value("FIGURE"),
    /// A built-in agent and prize, for markers that are outside or sprites
    pair: Option<Pair> = value("NAME"),
    /// Draw the built-in agent and prize as outlines, to colour in
    line_art: bool = switch(),
    /// The size of markers that stand outside the maze
    marker_size: Option<Length> = value("LEN"),
    /// Draw the route; the shortest, unless a solver finds another
    solution: bool = switch().only(&[Render, Animate, Book, Montage, Convert]).everyday(&[Render, Montage, Convert]),
    /// Colour the floor by its distance from the start, or by a trace's values
    heatmap: bool = switch(),
    /// Write the values in the cells, or else the distances
    numbers: bool = switch(),
    /// A .ttf or .otf file to set all text in, embedded where the format can
    typeface: Option<GivenFile> = value("FILE").only(MAZES).scope(Scope::Book),
    /// A .ttf or .otf file only for characters that the typeface lacks; system fonts come last, with a note
    font: Vec<GivenFile> = value("FILE").only(MAZES).scope(Scope::Book),
}

options! {
    LabelOptions in labels, "Labels", CANVASES;
    /// Text above the picture, or a book's title
    title: Option<String> = value("TEXT").only(PICTURES).everyday(&[Animate, Book, Montage]).scope(Scope::Book),
    /// Text below the picture, or a line with each puzzle of a book
    caption: Option<String> = value("TEXT").only(PICTURES),
    /// Count the steps of the values or the places expanded, and then the route's steps or cost
    counter: bool = switch().everyday(&[Animate]),
    /// Say what each colour means
    key: bool = switch(),
    /// Number the rows and the columns
    axes: bool = switch(),
}

const LINES: Need = need("has no effect on fat walls, which are whole cells", "set `walls` to thin", |run| {
    let LookOptions { style, walls, skin, .. } = &run.options.look;
    let is_fat =
        walls.map_or(*style == Some(Style::Thumbnail) && skin.is_none(), |walls| walls == Walls::Fat);
    !is_fat || run.options.is_shaped()
});
const PLAIN_SQUARES: Need =
    need("of this kind is for plain square mazes", "use round, curved or pipes", |run| {
        let is_shaped = run.options.is_shaped();
        run.is_from_file()
            || !is_shaped
            || !matches!(run.options.look.skin, Some(LineSkin::Square | LineSkin::Dashed))
    });
const NO_ALPHA: Need = need("is for formats without full transparency", "write GIF or JPEG", |run| {
    matches!(run.format, Format::GIF | Format::Still(StillFormat::Jpeg))
});
const VECTORS: Need = need("is for a still in a vector format", "render an SVG or a PDF", |run| {
    matches!(run.format, Format::Still(StillFormat::Svg | StillFormat::Pdf))
});
