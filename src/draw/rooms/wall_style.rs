//! How the walls of a maze of rooms are drawn, and how wide they and the corridors are.

use crate::draw::footprint::Spacing;
use crate::draw::geometry::{Doorway, Metrics};
use crate::draw::look::Look;
use crate::draw::params::DisplayParams;
use crate::draw::skin::LineSkin;
use crate::draw::style::Walls;
use crate::error::Result;
use crate::limits;
use crate::maze::Rooms;
use crate::maze::rim::NARROWEST;
use crate::picture::{Cap, Color};

// Shares of a room's breadth.
/// Fat walls beside corridors that are narrower than their rooms.
const FAT_CORRIDOR_WALL: f32 = 0.16;
/// Fat walls that are curved, or within a smooth outline, where some passages are narrow.
const FAT_CURVED_WALL: f32 = 0.25;
/// From a tube's middle to its wall. The gaps between tubes are then too narrow to be taken for ways.
const PIPE_RADIUS: f32 = 0.38;
/// The same where tunnels must show, or where rings or a smooth outline bring rooms closer together.
const SLIM_PIPE_RADIUS: f32 = 0.32;
/// How far a smooth outline moves out, to stay clear of the tubes.
const PIPE_OUTSET: f32 = 0.18;

/// The most of a side that a tube takes, so that two can leave a hexagon side by side.
const PIPE_SHARE: f32 = 0.9;
/// A smooth outline is this much heavier than thin walls, so that the shape stands out.
const OUTLINE_WEIGHT: f32 = 2.0;
/// Curved walls are this much heavier than the style's, so that their fillets do not look like blots.
const CURVED_WEIGHT: f32 = 1.5;

/// How much of the walls' colour, in 255ths, tints the gaps between tubes.
const TINT: u8 = 48;

/// The ways to draw the walls.
#[derive(Clone, Copy)]
pub(super) enum WallDrawing {
    /// A line along each closed side.
    Sides(Cap),
    /// A line along each standing edge, with arcs that begin up to `reach` from their corners.
    Edges { reach: f32 },
    /// Square corridors that keep `inset` from their rooms' sides.
    Woven { inset: f32 },
    /// Tubes, with `radius` from the middle to the wall.
    Pipes { radius: f32 },
}

/// A drawing with its colours and widths, in pixels.
#[derive(Clone, Copy)]
pub(super) struct WallStyle {
    pub drawing: WallDrawing,
    pub look: Look,
    pub wall: f32,
    /// The width of a smooth outline, and how far outside its true place it is drawn.
    pub outline: f32,
    pub outset: f32,
    /// The colour between tubes, where the gaps are wide enough to be taken for ways.
    pub tint: Option<Color>,
    /// The clear width of the narrowest corridor.
    corridor: f32,
    spacing: Spacing,
}

impl WallStyle {
    pub(super) fn new(rooms: &Rooms, params: &DisplayParams, cell: f64) -> Result<Self> {
        let skin = params.line_skin();
        let walls = params.given_walls().unwrap_or(params.style.preset().walls);
        let mut look = Look::new(params, walls, cell)?;
        if params.grid_lines.is_none() {
            look.grid_lines = 0.0;
        }
        let (tiling, is_fat, is_smooth) = (rooms.tiling(), walls == Walls::Fat, rooms.rim().is_some());
        let spacing = Spacing::new(tiling, cell);
        let (breadth, side) = (spacing.breadth(), spacing.across * tiling.spec().shortest_side as f32);
        let is_curved = skin == Some(LineSkin::Curved);
        let drawing = if skin == Some(LineSkin::Pipes) || rooms.woven && (is_curved || is_smooth) {
            let share =
                if is_smooth || rooms.woven || tiling.has_rings() { SLIM_PIPE_RADIUS } else { PIPE_RADIUS };
            let radius = (share * breadth).min(PIPE_SHARE * side / 2.0);
            WallDrawing::Pipes {
                radius: (breadth / 2.0 - look.snapped(breadth / 2.0 - radius)).min(side / 2.0),
            }
        } else if rooms.woven {
            WallDrawing::Woven { inset: (spacing.across * if is_fat { 0.22 } else { 0.18 }).round() }
        } else if is_curved || is_smooth {
            WallDrawing::Edges { reach: if is_curved { side / 2.0 } else { 0.0 } }
        } else {
            WallDrawing::Sides(if is_fat && tiling.is_square() { Cap::Square } else { Cap::Round })
        };
        let (fat, between_walls, outset) = match drawing {
            WallDrawing::Sides(_) => (tiling.spec().fat_wall, breadth, 0.0),
            WallDrawing::Edges { .. } if is_smooth => (FAT_CURVED_WALL, NARROWEST as f32 * breadth, 0.0),
            WallDrawing::Edges { .. } => (FAT_CURVED_WALL, breadth, 0.0),
            WallDrawing::Woven { inset } => (FAT_CORRIDOR_WALL, breadth - 2.0 * inset, 0.0),
            WallDrawing::Pipes { radius } => (FAT_CORRIDOR_WALL, 2.0 * radius, PIPE_OUTSET * breadth),
        };
        let wall = match drawing {
            _ if is_fat && params.weight.is_some() => {
                limits::within("weight", look.weight.into(), 0.0..=8.0 * cell.max(1.0))? as f32
            }
            _ if is_fat => (fat * breadth).round().max(1.0),
            WallDrawing::Edges { .. } if is_curved && params.weight.is_none() => {
                look.snapped(CURVED_WEIGHT * look.weight)
            }
            _ => look.weight,
        };
        // It must stay within the half cell that is kept free around the maze.
        let outline = (OUTLINE_WEIGHT * look.weight)
            .min((look.cell - 2.0 * outset).min(FAT_CURVED_WALL * breadth))
            .max(wall);
        // Opaque where it can be, as printers ask.
        let background = params.paper_color();
        let tint = look.wall.faded(TINT);
        let tint = if background.is_opaque() { tint.over(background) } else { tint };
        let has_wide_gaps =
            matches!(drawing, WallDrawing::Pipes { .. }) && (is_smooth || !tiling.is_square());
        let tint = has_wide_gaps.then_some(tint);
        Ok(Self { tint, drawing, look, wall, outline, outset, corridor: between_walls - wall, spacing })
    }

    /// Whether routes turn along arcs.
    pub(super) fn is_curved(&self) -> bool {
        match self.drawing {
            WallDrawing::Edges { reach } => reach > 0.0,
            WallDrawing::Pipes { .. } => true,
            WallDrawing::Sides(_) | WallDrawing::Woven { .. } => false,
        }
    }

    pub(super) fn metrics(&self, doorways: [Option<Doorway>; 2]) -> Metrics {
        let Self { look, wall, corridor, spacing, .. } = *self;
        let pitch = spacing.across.max(spacing.down);
        // An arc comes and goes with the walls of the rooms around its corner.
        let arcs = if let WallDrawing::Edges { reach } = self.drawing { reach } else { 0.0 };
        Metrics {
            look,
            wall,
            corridor,
            label: corridor * 0.8,
            grain: pitch * 1.5,
            dig_reach: pitch + wall + arcs,
            walls_on_top: true,
            doorways,
        }
    }
}
