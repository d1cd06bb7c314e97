//! The workings of a carving algorithm as colour on the rooms.

use std::sync::Arc;

use crate::draw::geometry::{Geometry, Overlay, Paint, painted};
use crate::draw::palette::Palette;
use crate::draw::params::DisplayParams;
use crate::draw::stage::Stage;
use crate::draw::style::Walls;
use crate::maze::{Role, Workings};
use crate::picture::{Color, Group};
use crate::story::Moment;

/// The hues of sets, in turn. Each is far from the few before it.
const SETS: [u32; 12] = [
    0x2f7df6, 0xf59e0b, 0x10b981, 0xec4899, 0x8b5cf6, 0x84cc16, 0x06b6d4, 0xef4444, 0xd946ef, 0xeab308,
    0x14b8a6, 0xf97316,
];
/// How much of its hue a set has out of 255, on a light ground and on a dark one, where it would turn muddy.
const SET_SHARES: [u8; 2] = [140, 215];
/// How much of the walls' colour an untouched room has.
const UNTOUCHED_SHARE: u8 = 64;

/// The colour of each role.
#[derive(Clone, Copy)]
pub(super) struct RoleColors {
    palette: Palette,
    backdrop: Color,
    wall: Color,
}

impl RoleColors {
    pub(super) fn of(params: &DisplayParams) -> Self {
        Self { palette: Palette::of(params), backdrop: params.backdrop(), wall: params.wall_ink() }
    }

    pub(super) fn color(self, role: Role) -> Color {
        let share = SET_SHARES[usize::from(self.backdrop.luma() < 128)];
        let hue = |color: Color| self.backdrop.mix(color.opaque(), share);
        match role {
            Role::Untouched | Role::Done => self.backdrop.mix(self.wall.opaque(), UNTOUCHED_SHARE),
            Role::Stack => self.palette.ramp[2],
            Role::Frontier => hue(self.palette.frontier),
            Role::Walk => self.palette.glow,
            Role::Set(set) => hue(Color::hex(SETS[set as usize % SETS.len()])),
        }
    }
}

/// Paints each room by what it is to the algorithm.
pub(super) struct CarvingDrawing {
    pub workings: Arc<Workings>,
    geometry: Arc<dyn Geometry>,
    colors: RoleColors,
    /// Whether a room is a whole cell of wall until it is dug, so that its paint must lie over the walls.
    pub covers_walls: bool,
}

impl CarvingDrawing {
    /// `None` unless the maze's history has its workings.
    pub(super) fn new(Stage { maze, params, geometry, .. }: Stage) -> Option<Self> {
        let (workings, metrics) = (maze.history.as_ref()?.workings.clone()?, geometry.metrics());
        let covers_walls = metrics.look.walls == Walls::Fat && !metrics.walls_on_top;
        Some(Self { workings, geometry: geometry.clone(), colors: RoleColors::of(params), covers_walls })
    }

    pub(super) fn group(&self, moment: Moment) -> Group {
        let (workings, colors, covers_walls) = (self.workings.clone(), self.colors, self.covers_walls);
        let overlay = moment.carved.map(|steps| {
            let number = move |node| match workings.role(node, steps) {
                Role::Done => 0,
                Role::Untouched if covers_walls => 0,
                Role::Set(set) => Role::Set(set % SETS.len() as u32).code() + 1,
                role => role.code() + 1,
            };
            Overlay::new(number, move |number| {
                let color = colors.color(Role::of_code(number - 1));
                if covers_walls { Paint::Floor(color) } else { Paint::Wash(color) }
            })
        });
        painted(&self.geometry, "workings", overlay)
    }
}
