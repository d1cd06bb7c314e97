//! Box-drawing characters, light, heavy or double, at any pitch.
//!
//! A line of text may hold posts and the walls between them, or rooms, or as little as a row of
//! posts whose arms meet.

use super::gcd;
use super::posts::{draw, floor};
use crate::error::{Error, ErrorKind, Result};
use crate::format::marked_grid::{BoardBuilder, MarkedGrid};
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
        // Blank lines are open rows, unless one stands after every line.
        let is_double_spaced = excerpt.is_double_spaced();
        let rows = || excerpt.lines_to_last().filter(|line| !(is_double_spaced && line.is_blank()));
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

    /// The characters from one post to the next, across and down. Any line but a plain horizontal one
    /// stands in a column of posts, and any but a plain vertical one in a row of them.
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
        let hint = "put marks in the rooms, on lines of their own";
        return Err(drawing.locate(index, Error::parse("this mark stands where a post should", hint)));
    }
    let cols = 2 * (width - 1) / across + 1;
    Grid::check_size(cols, 2 * (height - 1) / down + 1)?;

    let mut builder = BoardBuilder::new(cols);
    let mut push = |index, kind| builder.push(kind).map_err(|error| drawing.locate(index, error));
    for row in (0..height).step_by(down) {
        let posts = || (0..width).step_by(across).map(|col| (row * width + col, col + 1 < width));
        for (post, has_next) in posts() {
            push(post, Kind::Wall)?;
            if has_next {
                push(post, drawing.side(post, across, 1, (RIGHT, LEFT))?)?;
            }
        }
        // The rooms below those posts.
        for (post, has_next) in posts().filter(|_| row + 1 < height) {
            push(post + width, drawing.side(post, down, width, (DOWN, UP))?)?;
            if has_next {
                let inside = (1..down).flat_map(|row| &drawing.glyphs[post + row * width..][1..across]);
                push(post + width + 1, mark_among(inside.copied()))?;
            }
        }
    }
    Ok(builder.finish())
}

pub(crate) fn write(board: &MarkedGrid) -> Result<Vec<u8>> {
    let text = draw(board, "│", "───", |post: Pos| {
        let around = Directions::Four.steps().iter().zip([UP, DOWN, LEFT, RIGHT]);
        let arms: u8 =
            around.filter(|&(&step, _)| board.grid.is_wall(post.step(step))).map(|(_, arm)| arm).sum();
        let glyphs = GLYPHS[usize::from(arms)];
        &glyphs[..glyphs.ceil_char_boundary(1)]
    });
    // A straight wall does not show its posts, so rooms with few walls could be read as one.
    match read(Excerpt::new(&text)) {
        Ok(again) if again.grid == board.grid => Ok(text.into_bytes()),
        Err(error) if error.kind() == ErrorKind::TooLarge => Err(error),
        _ => Err(Error::unsupported(
            "the box format cannot show where so few walls part the rooms",
            "write posts or blocks",
        )),
    }
}
