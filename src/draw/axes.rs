//! Row and column numbers around a maze.

use super::renderer::Renderer;
use crate::error::Result;
use crate::maze::Board;
use crate::picture::{Mark, Point};
use crate::text::{Align, Fonts, Line, TextStyle};

/// The width of a digit, and half of its height, in ems.
const DIGIT: Point = Point::new(0.64, 0.365);
/// The space between a number and the maze, in ems.
const GAP: f32 = 0.5;

/// The space that the numbers of a maze of this size take to its left, and above it.
pub(crate) fn axes_space(rows: usize, em: f32) -> Point {
    Point::new((rows.to_string().len() as f32 * DIGIT.x + GAP) * em, (2.0 * DIGIT.y + GAP) * em)
}

/// The first of 1, 2, 5, 10, 20 and so on at which numbers that are `pitch` apart get `space` each.
fn interval(pitch: f32, space: f32) -> usize {
    let mut rounds = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    rounds.find(|&interval| interval as f32 * pitch >= space).unwrap_or(usize::MAX)
}

impl Renderer {
    /// Rows are numbered on the left and columns on top. A round maze has its rings numbered on
    /// the left, beside their first rooms, and the rooms of its rim around it.
    pub(crate) fn axes(&self, em: f32, style: TextStyle, fonts: &Fonts) -> Result<Vec<Mark>> {
        let (covered, board) = (self.covered, &self.scene.maze.board);
        let (cols, rows) = board.size();
        let first_of = |row: usize| match board {
            Board::Cells(..) => row * cols,
            Board::Rooms(rooms) => rooms.topology.row(row).start,
        };
        let centre = |node: usize| self.geometry.centre(node as u32);
        let is_round = rows > 1 && first_of(1) != cols;
        // Triangles point up and down in turn, so a row's middle lies between two of them.
        let y_of = |row: usize| match is_round {
            true => centre(first_of(row)).y,
            false => self.geometry.bounds(first_of(row) as u32).centre().y,
        };
        let mut marks = Vec::new();
        let mut write = |number: usize, middle: Point, align| -> Result<()> {
            let baseline = Point::new(middle.x, (middle.y + DIGIT.y * em).round());
            marks.extend(Line::new(&number.to_string(), style, fonts)?.mark(baseline, align));
            Ok(())
        };

        let row_pitch = (y_of(rows - 1) - y_of(0)).abs() / (rows - 1).max(1) as f32;
        for row in (0..rows).step_by(interval(row_pitch, 1.3 * em)) {
            if (covered.min.y..=covered.max.y).contains(&y_of(row)) {
                write(row, Point::new(covered.min.x - GAP * em, y_of(row)), Align::Right)?;
            }
        }
        let first = if is_round { first_of(rows - 1) } else { 0 };
        let col_pitch = match is_round {
            true => covered.size().x * std::f32::consts::PI / cols as f32,
            false => (centre(cols - 1).x - centre(0).x) / (cols - 1).max(1) as f32,
        };
        let widest = cols.to_string().len() as f32 * DIGIT.x * em;
        for col in (0..cols).step_by(interval(col_pitch, widest + 0.7 * em)) {
            let room = centre(first + col);
            if is_round {
                let outward = (room - covered.centre()).unit();
                let reach = covered.size().x / 2.0 + (GAP + DIGIT.y) * em;
                // The numbers of the rings stand on the left.
                if outward.x > -0.8 {
                    write(col, covered.centre() + outward * reach, Align::Center)?;
                }
            } else if (covered.min.x..=covered.max.x).contains(&room.x) {
                write(col, Point::new(room.x, covered.min.y - (GAP + DIGIT.y) * em), Align::Center)?;
            }
        }
        Ok(marks)
    }
}
