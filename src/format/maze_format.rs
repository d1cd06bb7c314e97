//! The kinds of maze file: `InputFormat` lists those that are read, and `MazeFormat` those that
//! are written too.

use crate::named::named_enum;

named_enum! {
    /// A kind of maze file that is both written and read. [`InputFormat`] has those that are only read too.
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
        /// Box-drawing characters, light, heavy or double.
        Box = "box",
        /// Versioned JSON that holds a maze of any shape.
        Rooms = "rooms",
    }
}

impl MazeFormat {
    /// Whether it draws the walls between rooms, and so cannot hold just any board.
    pub(super) fn draws_lines(self) -> bool {
        InputFormat::from(self).draws_lines()
    }

    /// Whether it has a way to write the start, the goal and a route.
    pub(super) fn holds_marks(self) -> bool {
        matches!(self, Self::Blocks | Self::Posts | Self::Box | Self::Csv | Self::Json | Self::Rooms)
    }
}

named_enum! {
    /// A kind of maze file that can be read.
    pub enum InputFormat as "maze format" {
        /// As [`MazeFormat::Blocks`].
        Blocks = "blocks",
        /// As [`MazeFormat::Underscores`].
        Underscores = "underscores",
        /// As [`MazeFormat::Posts`].
        Posts = "posts",
        /// As [`MazeFormat::MovingAi`].
        MovingAi = "movingai",
        /// As [`MazeFormat::Csv`].
        Csv = "csv",
        /// As [`MazeFormat::Json`].
        Json = "json",
        /// As [`MazeFormat::Bitboard`].
        Bitboard = "bitboard",
        /// As [`MazeFormat::Image`].
        Image = "image",
        /// As [`MazeFormat::Box`].
        Box = "box",
        /// As [`MazeFormat::Rooms`].
        Rooms = "rooms",
        /// Rows in a program's source.
        Literal = "literal",
        /// A NumPy array of two dimensions.
        Npy = "npy",
        /// A grey image such as a robot's map, in which only near-white is floor.
        Pgm = "pgm",
        /// A map of the Tiled editor. It needs the `tmx` feature.
        Tmx = "tmx",
        /// A hex digit for each room, with a bit for each of its walls.
        Hex = "hex",
        /// A micromouse maze with a byte for each room.
        Maz = "maz",
        /// A micromouse maze with a line for each room.
        Num = "num",
        /// The CSV of pyamaze, with a line for each room.
        Pyamaze = "pyamaze",
        /// A picture of a square maze with thin walls.
        Picture = "picture",
    }
}

impl From<MazeFormat> for InputFormat {
    fn from(format: MazeFormat) -> Self {
        match format {
            MazeFormat::Blocks => Self::Blocks,
            MazeFormat::Underscores => Self::Underscores,
            MazeFormat::Posts => Self::Posts,
            MazeFormat::MovingAi => Self::MovingAi,
            MazeFormat::Csv => Self::Csv,
            MazeFormat::Json => Self::Json,
            MazeFormat::Bitboard => Self::Bitboard,
            MazeFormat::Image => Self::Image,
            MazeFormat::Box => Self::Box,
            MazeFormat::Rooms => Self::Rooms,
        }
    }
}

impl InputFormat {
    pub(super) fn draws_lines(self) -> bool {
        matches!(self, Self::Underscores | Self::Posts | Self::Box)
    }

    /// Whether it lists the walls of each room.
    pub(super) fn lists_walls(self) -> bool {
        matches!(self, Self::Hex | Self::Maz | Self::Num | Self::Pyamaze)
    }

    pub(super) fn is_binary(self) -> bool {
        matches!(self, Self::Image | Self::Picture | Self::Npy | Self::Pgm | Self::Maz)
    }
}
