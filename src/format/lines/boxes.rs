//! Box-drawing characters, light, heavy or double, at any pitch.
//!
//! A line of text may hold posts and the walls between them, or rooms, or as little as a row of
//! posts whose arms meet.

use super::gcd::gcd;
use super::posts::floor;
use crate::error::{Error, ErrorKind, Result};
use crate::format::marked_grid::{MarkedGrid, RowBuilder};
use crate::format::text::{Excerpt, FileLine};
use crate::grid::{Directions, Grid, Pos};
use crate::level::Kind;
use crate::limits;

const UP: u8 = 1;
const DOWN: u8 = 2;
const LEFT: u8 = 4;
const RIGHT: u8 = 8;
/// For each set of arms, the characters that have them. The first is the one that is written.
const GLYPHS: [&str; 16] = [
    "·",
    "╵╹",
    "╷╻",
    "│┃║┆┇┊┋╎╏╽╿",
    "╴╸",
    "┘┙┚┛╛╜╝╯",
    "┐┑┒┓╕╖╗╮",
    "┤┥┦┧┨┩┪┫╡╢╣",
    "╶╺",
    "└┕┖┗╘╙╚╰",
    "┌┍┎┏╒╓╔╭",
    "├┝┞┟┠┡┢┣╞╟╠",
    "─━═┄┅┈┉╌╍╼╾",
    "┴┵┶┷┸┹┺┻╧╨╩",
    "┬┭┮┯┰┱┲┳╤╥╦",
    "┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬",
];
/// Characters in the rectangle that a drawing covers.
const CHARACTERS: u64 = 1 << 26;

pub(crate) fn is_line(character: char) -> bool {
    ('─'..='╿').contains(&character)
}

fn arms(character: char) -> u8 {
    if !is_line(character) {
        return 0;
    }
    GLYPHS.iter().position(|glyphs| glyphs.contains(character)).unwrap_or(0) as u8
}

/// One character of a drawing.
#[derive(Clone, Copy, Default)]
struct Glyph {
    arms: u8,
    /// What it marks, if it is no line.
    kind: Kind,
}

impl Glyph {
    fn has(self, arms: u8) -> bool {
        self.arms & arms != 0
    }
}

/// A drawing as a rectangle of glyphs.
struct GlyphGrid<'a> {
    lines: Vec<FileLine<'a>>,
    indent: usize,
    width: usize,
    glyphs: Vec<Glyph>,
}

impl<'a> GlyphGrid<'a> {
    fn new(excerpt: Excerpt<'a>) -> Result<Self> {
        let indent = excerpt.indent();
        let width = excerpt.filled().map(|line| line.after(indent).chars().count()).max().unwrap_or(0);
        let last = excerpt.filled().last().map_or(0, |line| line.number);
        // Blank lines are open rows, unless one stands after every line.
        let is_doubled = excerpt.filled().zip(excerpt.filled().skip(1)).all(|(a, b)| a.number + 1 < b.number);
        let rows = || {
            excerpt
                .lines()
                .take_while(|line| line.number <= last)
                .filter(|line| !(is_doubled && line.is_blank()))
        };
        // A line costs as much as 32 characters.
        let size = (rows().count() as u64).saturating_mul(width.max(32) as u64);
        limits::at_most(size, CHARACTERS, "characters in a drawing", "use a denser format such as blocks")?;
        let (lines, mut glyphs) = (rows().collect::<Vec<_>>(), Vec::new());
        for line in &lines {
            let padded = line.after(indent).chars().chain(std::iter::repeat(' '));
            for (at, character) in padded.take(width).enumerate() {
                glyphs.push(match (arms(character), floor(character)) {
                    (0, Some(kind)) => Glyph { arms: 0, kind },
                    (0, None) => {
                        let message = format!("{character:?} is neither a line nor a mark");
                        return Err(line.fault(indent + at, message, "draw with lines, spaces, S, G and *"));
                    }
                    (arms, _) => Glyph { arms, kind: Kind::Floor },
                });
            }
        }
        Ok(Self { lines, indent, width, glyphs })
    }

    fn locate(&self, index: usize, error: Error) -> Error {
        self.lines[index / self.width].locate(self.indent + index % self.width, error)
    }

    /// The characters from one post to the next, across and down. Whatever is not a plain
    /// level line stands in a column of posts, and whatever is not a plain upright one in a row.
    fn pitch(&self) -> (usize, usize) {
        let mut pitch = (self.width - 1, self.lines.len() - 1);
        for (index, glyph) in self.glyphs.iter().enumerate().filter(|(_, glyph)| glyph.arms != 0) {
            if glyph.arms != LEFT | RIGHT {
                pitch.0 = gcd(pitch.0, index % self.width);
            }
            if glyph.arms != UP | DOWN {
                pitch.1 = gcd(pitch.1, index / self.width);
            }
        }
        // Straight walls do not show their posts, so a bare corridor has the usual pitch of 4 by 2.
        let (across, down) = pitch;
        match (across + 1 == self.width, down + 1 == self.lines.len()) {
            (true, _) if down == 2 && across.is_multiple_of(4) => (4, 2),
            (_, true) if across == 4 && down.is_multiple_of(2) => (4, 2),
            _ => pitch,
        }
    }

    /// What lies between the post at `first` and the next, `pitch` glyphs on, `stride` apart.
    fn side(&self, first: usize, pitch: usize, stride: usize, (onward, back): (u8, u8)) -> Result<Kind> {
        let between = || (1..pitch).map(|step| self.glyphs[first + step * stride]);
        if pitch == 1 {
            // The end of a straight line has an arm too many, where the set has no half lines.
            let reaches = |from: Glyph, arm, to: Glyph, other| {
                from.has(arm) && (to.has(other) || (to.arms == 0 && from.arms != onward | back))
            };
            let (from, to) = (self.glyphs[first], self.glyphs[first + stride]);
            return Ok(Kind::wall_if(reaches(from, onward, to, back) || reaches(to, back, from, onward)));
        }
        match between().filter(|glyph| glyph.arms != 0).count() {
            0 => Ok(mark_among(between())),
            drawn if drawn + 1 == pitch => Ok(Kind::Wall),
            _ => {
                let hint = "run the line from post to post, or remove it";
                Err(self.locate(first + stride, Error::parse("this wall is only partly drawn", hint)))
            }
        }
    }
}

/// The end that some glyphs mark, or else the route, or else floor.
fn mark_among(glyphs: impl Iterator<Item = Glyph>) -> Kind {
    glyphs.map(|glyph| glyph.kind).max_by_key(|kind| kind.spell([0, 0, 3, 2, 1])).unwrap_or_default()
}

pub(crate) fn read(excerpt: Excerpt) -> Result<MarkedGrid> {
    let drawing = GlyphGrid::new(excerpt)?;
    let (width, height) = (drawing.width, drawing.lines.len());
    if width.min(height) < 2 {
        return Err(excerpt.fault(0, "these lines enclose no room", "draw at least ┌─┐ above └─┘"));
    }
    let (across, down) = drawing.pitch();
    let is_post =
        |index: usize| (index % width).is_multiple_of(across) && (index / width).is_multiple_of(down);
    let is_end = |index: usize| matches!(drawing.glyphs[index].kind, Kind::Start | Kind::Goal);
    if let Some(index) = (0..drawing.glyphs.len()).find(|&index| is_end(index) && is_post(index)) {
        let error = Error::parse(
            "this mark stands where a post should",
            "put marks in the rooms, on lines of their own",
        );
        return Err(drawing.locate(index, error));
    }
    Grid::check_size(2 * (width - 1) / across + 1, 2 * (height - 1) / down + 1)?;

    let mut builder = RowBuilder::default();
    let push = |builder: &mut RowBuilder, index, kind| {
        builder.push(kind).map_err(|error| drawing.locate(index, error))
    };
    for row in (0..height).step_by(down) {
        let posts = || (0..width).step_by(across).map(|col| (row * width + col, col + 1 < width));

        for (post, has_next) in posts() {
            push(&mut builder, post, Kind::Wall)?;
            if has_next {
                push(&mut builder, post, drawing.side(post, across, 1, (RIGHT, LEFT))?)?;
            }
        }
        builder.end_row()?;
        if row + 1 == height {
            break;
        }

        for (post, has_next) in posts() {
            push(&mut builder, post + width, drawing.side(post, down, width, (DOWN, UP))?)?;
            if has_next {
                let inside = (1..down).flat_map(|row| &drawing.glyphs[post + row * width..][1..across]);
                push(&mut builder, post + width + 1, mark_among(inside.copied()))?;
            }
        }
        builder.end_row()?;
    }
    builder.finish()
}

pub(crate) fn write(board: &MarkedGrid) -> Result<Vec<u8>> {
    let (grid, mut text) = (&board.grid, String::new());
    for row in 0..grid.height() {
        for (col, cell) in board.row(row).enumerate() {
            match (row % 2, col % 2) {
                (0, 0) => {
                    let around = Directions::Four.steps().iter().map(|&step| Pos::new(row, col).step(step));
                    let arms = around.zip([UP, DOWN, LEFT, RIGHT]).filter(|&(pos, _)| grid.is_wall(pos));
                    let arms: u8 = arms.map(|(_, arm)| arm).sum();
                    text.extend(GLYPHS[usize::from(arms)].chars().next());
                }
                (_, 0) => text.push(cell.spell([' ', '│', 'S', 'G', '*'])),
                _ => text.push_str(cell.spell(["   ", "───", " S ", " G ", " * "])),
            }
        }
        text.push('\n');
    }
    // A straight wall does not show its posts, so rooms with few walls could be read as one.
    match read(Excerpt::new(&text)) {
        Ok(again) if again.grid == *grid => Ok(text.into_bytes()),
        Err(error) if error.kind() == ErrorKind::TooLarge => Err(error),
        _ => Err(Error::unsupported(
            "the box format cannot show where so few walls part the rooms",
            "write posts or blocks",
        )),
    }
}
