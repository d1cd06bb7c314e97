//! Posts joined by dashes and bars, at any pitch.

use crate::error::{Error, Note, Result};
use crate::format::marked_grid::{BoardBuilder, MarkedGrid, open_side, ragged};
use crate::format::symbols::mark;
use crate::format::text::{Excerpt, FileLine, blank_line};
use crate::grid::{Grid, Pos};
use crate::level::Kind;

pub(crate) fn is_post(character: char) -> bool {
    matches!(character, '+' | 'o' | 'O')
}

/// Where the posts stand, as the first line has them.
struct PostGrid {
    indent: usize,
    pitch: usize,
    /// The characters from the first post to the last.
    length: usize,
}

pub(crate) fn read(excerpt: Excerpt, notes: &mut Vec<Note>) -> Result<MarkedGrid> {
    let first = excerpt.filled().next().ok_or_else(|| excerpt.empty_file())?;
    let lattice = PostGrid::of(first)?;
    let cols = lattice.length / lattice.pitch * 2 + 1;
    Grid::check_size(cols, 3)?;
    let mut builder = BoardBuilder::new(cols);
    let (mut previous, mut wants_posts) = (first, true);
    let (mut short, mut blank) = (None, None);
    for line in excerpt.filled() {
        if line.indent() < lattice.indent {
            return Err(line.locate(line.indent(), ragged("this line starts left of the first post".into())));
        }
        let text = line.after(lattice.indent);
        let after_blank = line.number > previous.number + 1;
        if !wants_posts && after_blank && text.starts_with(is_post) {
            // A row that is open from side to side has nothing to show.
            lattice.push(&mut builder, line, "", false)?;
            (short, wants_posts) = (short.or(Some(line.number - 1)), true);
        } else if after_blank {
            blank = blank.or(Some(previous.number + 1));
        }
        lattice.push(&mut builder, line, text, wants_posts)?;
        if line.text.chars().count() < lattice.indent + lattice.length {
            short = short.or(Some(line.number));
        }
        (previous, wants_posts) = (line, !wants_posts);
    }
    if wants_posts || previous.number == first.number {
        let error = Error::parse("the maze stops before its bottom wall", "end with a line of posts");
        return Err(error.at(previous.number + 1, 1));
    }
    notes.extend(blank.map(blank_line).into_iter().chain(short.map(open_side)));
    Ok(builder.finish())
}

impl PostGrid {
    fn of(line: FileLine) -> Result<Self> {
        let indent = line.indent();
        let text = line.after(indent);
        let Some(gap) = text.chars().skip(1).position(is_post).filter(|&gap| gap > 0) else {
            let hint = "start with a line such as +---+---+";
            return Err(line.fault(indent, "this is not a line of posts", hint));
        };
        // Rounded up, so that a missing last post is reported as one.
        let length = (text.chars().count() - 1).next_multiple_of(gap + 1) + 1;
        Ok(Self { indent, pitch: gap + 1, length })
    }

    /// Adds the row of cells that a line of posts or of rooms draws.
    fn push(&self, builder: &mut BoardBuilder, line: FileLine, text: &str, posts: bool) -> Result<()> {
        let mut characters = text.chars();
        let mut between = None;
        for at in 0..self.length {
            let locate = |error| line.locate(self.indent + at, error);
            let character = characters.next().unwrap_or(' ');
            if at % self.pitch > 0 {
                between = Some(span(between, character, posts).map_err(locate)?);
                continue;
            }
            let cell = match character {
                _ if posts && is_post(character) => Kind::Wall,
                _ if posts => return Err(locate(misplaced(character, "a post"))),
                '|' => Kind::Wall,
                _ => floor(character).ok_or_else(|| locate(misplaced(character, "a bar or a space")))?,
            };
            if let Some(cell) = between.take() {
                builder.push(cell).map_err(|error| line.locate(self.indent + at - self.pitch / 2, error))?;
            }
            builder.push(cell).map_err(locate)?;
        }
        if characters.next().is_some() {
            let error = ragged("this line runs past the last post".into());
            return Err(line.locate(self.indent + self.length, error));
        }
        Ok(())
    }
}

/// An open cell: empty, marked, or with a solution drawn through it.
pub(super) fn floor(character: char) -> Option<Kind> {
    match character {
        ' ' | '.' | '·' | '\u{a0}' => Some(Kind::Floor),
        '*' => Some(Kind::Route),
        _ => mark(character),
    }
}

/// What the characters between two posts or bars stand for, given one more of them.
fn span(so_far: Option<Kind>, character: char, posts: bool) -> Result<Kind> {
    let cell = match character {
        '-' if posts => Kind::Wall,
        '+' if !posts => Kind::Route,
        _ => floor(character).ok_or_else(|| {
            misplaced(character, if posts { "a dash or a space" } else { "a space or a mark" })
        })?,
    };
    match (so_far, cell) {
        (None, _) | (Some(Kind::Wall), Kind::Wall) => Ok(cell),
        (Some(Kind::Wall), _) | (_, Kind::Wall) => Err(Error::parse(
            "this wall is only partly drawn",
            "run the dashes from post to post, or remove them",
        )),
        (Some(Kind::Floor), cell) | (Some(cell), Kind::Floor) => Ok(cell),
        (Some(Kind::Route), cell) | (Some(cell), Kind::Route) => Ok(cell),
        _ => Err(Error::parse("this room has two marks", "keep one")),
    }
}

fn misplaced(character: char, wanted: &str) -> Error {
    let found = if character == ' ' { "nothing".into() } else { format!("{character:?}") };
    let hint = "line it up with the posts of the first line";
    Error::parse(format!("{found} stands where {wanted} should"), hint)
}

/// Draws rooms three characters wide, with these walls between them, and what `post` gives for each corner.
pub(super) fn draw(
    board: &MarkedGrid,
    bar: &str,
    dashes: &str,
    post: impl Fn(Pos) -> &'static str,
) -> String {
    let mut text = String::new();
    for row in 0..board.grid.height() {
        for (col, cell) in board.row(row).enumerate() {
            text += match (row % 2, col % 2) {
                (0, 0) => post(Pos::new(row, col)),
                (_, 0) => cell.spell([" ", bar, "S", "G", "*"]),
                _ => cell.spell(["   ", dashes, " S ", " G ", " * "]),
            };
        }
        text.push('\n');
    }
    text
}

pub(crate) fn write(board: &MarkedGrid) -> Vec<u8> {
    draw(board, "|", "---", |_| "+").into_bytes()
}
