//! The kinds of maze file.

use crate::named::named_enum;

named_enum! {
    /// A kind of maze file.
    pub enum MazeFormat as "maze format" {
        /// One character a cell: `#` for a wall, `.` for floor, `S` and `G` for the ends.
        Blocks = "blocks",
        /// Underscores and bars, as Games::Maze writes them.
        Underscores = "underscores",
        /// Posts joined by dashes and bars, as in micromouse files.
        Posts = "posts",
        /// A map of the Moving AI benchmarks.
        MovingAi = "movingai",
        /// Rows of 0 and 1, with commas between.
        Csv = "csv",
        /// An array of rows of 0 and 1.
        Json = "json",
        /// One integer with a bit for each cell. It does not hold its size.
        Bitboard = "bitboard",
        /// One pixel a cell, dark for a wall. PNG is written; GIF and BMP are read too.
        Image = "image",
    }
}

impl MazeFormat {
    /// Whether it draws the walls between rooms, and so cannot hold just any board.
    pub(super) fn draws_lines(self) -> bool {
        matches!(self, Self::Underscores | Self::Posts)
    }
}
