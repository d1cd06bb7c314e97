//! The kinds of maze file: `InputFormat` lists those that are read, and `MazeFormat` those that
//! are written too.

use crate::named::named_enum;

/// Declares both enums from one list, so that whatever is written can be read.
macro_rules! formats {
    (
        read_and_written { $($(#[$doc:meta])* $format:ident = $name:literal,)+ }
        only_read { $($only_read:tt)+ }
    ) => {
        named_enum! {
            /// A kind of maze file that is both written and read. [`InputFormat`] has those that are only read too.
            pub enum MazeFormat as "maze format" { $($(#[$doc])* $format = $name,)+ }
        }

        named_enum! {
            /// A kind of maze file that can be read.
            pub enum InputFormat as "maze format" { $($(#[$doc])* $format = $name,)+ $($only_read)+ }
        }

        impl From<MazeFormat> for InputFormat {
            fn from(format: MazeFormat) -> Self {
                match format {
                    $(MazeFormat::$format => Self::$format,)+
                }
            }
        }
    };
}

formats! {
    read_and_written {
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
        /// One pixel a cell, dark for a wall. PNG is written; JPEG, WebP, GIF and BMP are read too.
        Image = "image",
        /// Box-drawing characters, light, heavy or double.
        Box = "box",
        /// Versioned JSON that holds a maze of any shape.
        Rooms = "rooms",
    }
    only_read {
        /// Rows in a program's source.
        Literal = "literal",
        /// A NumPy array of two dimensions.
        Npy = "npy",
        /// A grey image such as a robot's map, in which only near-white is floor.
        Pgm = "pgm",
        /// The YAML file of a ROS map, which names its image.
        Ros = "ros",
        /// A map of the Tiled editor. It needs the `tmx` feature.
        Tmx = "tmx",
        /// The same as JSON.
        Tmj = "tmj",
        /// A project of the LDtk editor. It needs the `tmx` feature too.
        Ldtk = "ldtk",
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

/// How a format tells where the walls are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Family {
    /// By a value for each cell or pixel. Only such a file can be inverted.
    Values,
    /// By listing the walls of each room.
    Walls,
    /// By drawing the walls between rooms in text, so it cannot hold just any board.
    Lines,
}

impl InputFormat {
    pub(super) fn family(self) -> Family {
        match self {
            Self::Blocks | Self::MovingAi | Self::Csv | Self::Json | Self::Literal => Family::Values,
            Self::Bitboard | Self::Npy | Self::Pgm | Self::Image | Self::Picture => Family::Values,
            Self::Ros | Self::Tmx | Self::Tmj | Self::Ldtk => Family::Values,
            Self::Hex | Self::Maz | Self::Num | Self::Pyamaze | Self::Rooms => Family::Walls,
            Self::Underscores | Self::Posts | Self::Box => Family::Lines,
        }
    }

    /// Whether it is bare rows, which may stand among other text.
    pub(super) fn is_rows(self) -> bool {
        matches!(self, Self::Blocks | Self::Csv) || self.family() == Family::Lines
    }

    /// Whether it is an editor's map, with layers and pictures of its own.
    pub(super) fn is_map(self) -> bool {
        matches!(self, Self::Tmx | Self::Tmj | Self::Ldtk)
    }

    /// Whether its bytes are not to be decoded as text.
    pub(super) fn is_binary(self) -> bool {
        matches!(self, Self::Image | Self::Picture | Self::Npy | Self::Pgm | Self::Maz)
    }
}

impl MazeFormat {
    /// Whether it has a way to write the start, the goal and a route.
    pub(super) fn holds_marks(self) -> bool {
        match self {
            Self::Blocks | Self::Posts | Self::Box | Self::Csv | Self::Json | Self::Rooms => true,
            Self::Underscores | Self::MovingAi | Self::Bitboard | Self::Image => false,
        }
    }
}
