//! The presets that params start from.

use crate::maze::Border;
use crate::named::named_enum;
use crate::picture::Color;

named_enum! {
    /// A preset look. Every other param overrides it.
    #[derive(Default)]
    pub enum Style as "style" {
        /// Thin black walls on white, with an entrance, an exit and arrows.
        #[default]
        Print = "print",
        /// The original sketch: a mouse and a cheese on green.
        Demo = "demo",
        /// For GitHub's light theme.
        Light = "light",
        /// For GitHub's dark theme. It differs from `Light` in colour only.
        Dark = "dark",
        /// Fat walls and nothing else.
        Thumbnail = "thumbnail",
        /// For a search in a README, on a light page: a ramp of colour, a bright frontier, and a
        /// route that draws itself. It is the usual style in motion.
        Day = "day",
        /// As `Day`, on a dark page.
        Night = "night",
    }
}

named_enum! {
    /// How walls are drawn.
    pub enum Walls as "kind of wall" {
        /// Each filled cell is a square. On a shaped maze, walls are heavy lines.
        Fat = "fat",
        /// Lines that run from pillar to pillar.
        Thin = "thin",
    }
}

named_enum! {
    /// What shows the start and the goal.
    pub enum Markers as "kind of marker" {
        /// Nothing.
        None = "none",
        /// Arrows at the entrance and the exit. An end with no door gets a dot.
        Arrows = "arrows",
        /// A dot and a target.
        Dots = "dots",
        /// The agent and the prize.
        Sprites = "sprites",
        /// The agent and the prize as large pictures, beside the entrance and the exit.
        Outside = "outside",
        /// A ring, a star, and an agent that faces its way.
        Pins = "pins",
    }
}

/// How the places that a search has visited show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Visited {
    /// As squares of the accent, which are strongest on the frontier.
    Squares,
    /// On a ramp from first to last, behind a frontier of dots.
    Ramp,
}

/// How a search shows.
#[derive(Clone, Copy)]
pub(super) struct SearchStyle {
    pub visited: Visited,
    /// Whether the route shows as squares ahead of the agent. If not, its line grows behind the agent.
    pub trail: bool,
    /// Whether a route's line is a bold curve, along which the agent glides. If not, the line is a plain
    /// one for print, and the agent hops from node to node.
    pub curve: bool,
    /// Whether it stays on show once the agent sets off.
    pub stays: bool,
}

impl SearchStyle {
    /// The original sketch's, which can show only a wave and its one route.
    const SKETCH: Self = Self { visited: Visited::Squares, trail: true, curve: false, stays: false };
    pub(super) const FULL: Self = Self { visited: Visited::Ramp, trail: false, curve: true, stays: true };
}

/// What a style chooses. Lengths are in cells.
#[derive(Clone, Copy)]
pub(super) struct Preset {
    pub cell: u32,
    pub walls: Walls,
    pub border: Border,
    /// The border of a board that we did not carve.
    pub file_border: Border,
    pub markers: Markers,
    pub weight: f64,
    pub margin: f64,
    /// The weight of the lines between fat cells.
    pub grid_lines: f64,
    /// Whether lines keep to whole pixels.
    pub snap: bool,
    pub background: Color,
    pub wall: Color,
    /// The colour of the walls, where they are to be quieter than the text.
    pub quiet_wall: Option<Color>,
    pub accent: Color,
    pub grid: Color,
    pub fat_zoom: f64,
    pub thin_zoom: f64,
    /// The floor, if it differs from the background.
    pub floor: Option<Color>,
    /// Whether a search has many colours, and not shades of the accent.
    pub colorful: bool,
    /// How much of the background is mixed into labels that matter less, out of 255.
    pub muting: u8,
    /// How plain breadth-first search shows.
    pub wave: SearchStyle,
    /// The seconds that the last frame stays, and the most that an animation lasts before it.
    pub hold: f64,
    pub longest: f64,
}

const PRINT: Preset = Preset {
    cell: 24,
    walls: Walls::Thin,
    border: Border::Open,
    file_border: Border::Open,
    markers: Markers::Arrows,
    weight: 1.0 / 6.0,
    margin: 0.5,
    grid_lines: 0.0,
    snap: true,
    background: Color::WHITE,
    wall: Color::BLACK,
    // It prints as a middle grey, apart from both the walls and the paper.
    accent: Color::hex(0xe5484d),
    grid: Color::hex(0xb0b0b0),
    fat_zoom: 0.9,
    thin_zoom: 1.4,
    quiet_wall: None,
    floor: None,
    colorful: false,
    muting: 0,
    wave: SearchStyle::SKETCH,
    hold: 1.0,
    longest: 20.0,
};

const DEMO: Preset = Preset {
    cell: 30,
    walls: Walls::Thin,
    border: Border::None,
    file_border: Border::None,
    markers: Markers::Sprites,
    weight: 7.0 / 30.0,
    margin: 0.0,
    grid_lines: 0.5 / 30.0,
    snap: false,
    background: Color::hex(0x138a72),
    wall: Color::hex(0x0b332b),
    accent: Color::hex(0xffd166),
    grid: Color::hex(0xff4500),
    fat_zoom: 0.78,
    thin_zoom: 1.2,
    ..PRINT
};

const LIGHT: Preset = Preset {
    cell: 20,
    markers: Markers::Sprites,
    weight: 0.2,
    wall: Color::hex(0x24292f),
    accent: Color::hex(0x218bff),
    grid: Color::hex(0xd0d7de),
    ..PRINT
};

const DARK: Preset = Preset {
    background: Color::hex(0x0d1117),
    wall: Color::hex(0xc9d1d9),
    accent: Color::hex(0x388bfd),
    grid: Color::hex(0x30363d),
    ..LIGHT
};

const THUMBNAIL: Preset = Preset {
    cell: 6,
    walls: Walls::Fat,
    border: Border::None,
    file_border: Border::None,
    markers: Markers::None,
    margin: 0.0,
    ..LIGHT
};

const DAY: Preset = Preset {
    cell: 20,
    border: Border::Closed,
    file_border: Border::None,
    markers: Markers::Pins,
    weight: 0.2,
    wall: Color::hex(0x222a44),
    quiet_wall: Some(Color::hex(0x4d5775)),
    accent: Color::hex(0x171d4d),
    grid: Color::hex(0xd5dbe6),
    floor: Some(Color::hex(0xf3f5fa)),
    colorful: true,
    muting: 56,
    wave: SearchStyle::FULL,
    hold: 2.5,
    longest: 8.0,
    ..PRINT
};

const NIGHT: Preset = Preset {
    background: Color::hex(0x0d1117),
    wall: Color::hex(0xd3dbf2),
    quiet_wall: Some(Color::hex(0x76819f)),
    accent: Color::hex(0x3ff0d0),
    grid: Color::hex(0x2a3140),
    floor: Some(Color::hex(0x121722)),
    ..DAY
};

impl Style {
    /// The style to use unless told: [`Print`](Self::Print) for a still, and [`Day`](Self::Day) for an
    /// animation, a picture at a time, or a figure of values or arrows.
    pub const fn usual(in_motion: bool) -> Self {
        if in_motion { Self::Day } else { Self::Print }
    }

    /// The style of the same kind for a dark background, or for a light one.
    pub(super) fn for_background(self, is_dark: bool) -> Self {
        match (self.preset().colorful, is_dark) {
            (true, true) => Self::Night,
            (true, false) => Self::Day,
            (false, true) => Self::Dark,
            (false, false) => Self::Light,
        }
    }

    /// The seconds that the last frame stays, by default. It is longer where the search stays on show.
    pub(crate) fn hold(self) -> f64 {
        self.preset().hold
    }

    /// The border that the style gives a square maze.
    pub fn border(self) -> Border {
        self.preset().border
    }

    pub(super) fn preset(self) -> &'static Preset {
        match self {
            Self::Print => &PRINT,
            Self::Demo => &DEMO,
            Self::Light => &LIGHT,
            Self::Dark => &DARK,
            Self::Thumbnail => &THUMBNAIL,
            Self::Day => &DAY,
            Self::Night => &NIGHT,
        }
    }
}
