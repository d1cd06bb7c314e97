//! The directions of a field, as arrows in their places.

use std::sync::Arc;

use crate::draw::bend;
use crate::draw::geometry::{Geometry, bits};
use crate::field::{Moves, Placed};
use crate::picture::{Color, Mark, Path};
use crate::solve::Trace;
use crate::story::Moment;

/// The directions that an arrow can have: every 15 degrees, which suits squares, hexagons and triangles.
const HEADINGS: u32 = 24;
/// The bit, above those of the headings, for staying in place.
const STAY: u32 = 1 << HEADINGS;
/// The heading of each of a policy's eight moves, on a grid and on hexagons.
const ON_SQUARES: [u32; 8] = [0, 3, 6, 9, 12, 15, 18, 21];
const ON_HEXAGONS: [u32; 8] = [0, 2, 6, 10, 12, 14, 18, 22];

/// Some directions for each node at each moment.
#[derive(Clone)]
pub(super) enum Pointers {
    Policy {
        moves: Placed<Moves>,
        on_hexagons: bool,
    },
    /// Towards the node that each was reached from.
    Parents(Arc<Trace>),
}

impl Pointers {
    /// A bit for each heading, clockwise from straight up.
    pub(super) fn at(&self, node: u32, moment: Moment, geometry: &dyn Geometry) -> Option<u32> {
        match self {
            Self::Policy { moves, on_hexagons } => {
                let (moves, headings) =
                    (moves.at(node, moment.step)?.0, if *on_hexagons { ON_HEXAGONS } else { ON_SQUARES });
                let stays = if moves & Moves::STAY.0 == 0 { 0 } else { STAY };
                Some(bits(u32::from(moves) & 0xff).fold(stays, |all, bit| all | 1 << headings[bit]))
            }
            Self::Parents(trace) => {
                let parent = trace.parent(node, moment.known?).filter(|&parent| parent != node)?;
                let turns = bend::turns(geometry.centre(parent) - geometry.centre(node));
                Some(1 << ((turns * f64::from(HEADINGS)).round() as i32).rem_euclid(HEADINGS as i32))
            }
        }
    }
}

/// How arrows lie in a square.
#[derive(Clone, Copy)]
pub(super) struct ArrowShape {
    /// The side of the square, in pixels.
    pub side: f32,
    /// Whether they are only heads at its edge, which leave the middle to something else.
    pub at_edge: bool,
}

impl ArrowShape {
    /// A sample for a key, which points right or left.
    pub(super) fn sample(size: f32, points_back: bool, color: Color) -> Vec<Mark> {
        Self { side: 2.0 * size, at_edge: false }.marks(if points_back { 1 << 18 } else { 1 << 6 }, color)
    }

    /// Around the origin. A lone arrow runs through it, and several run out from it.
    pub(super) fn marks(self, headings: u32, color: Color) -> Vec<Mark> {
        let Self { side, at_edge } = self;
        let (is_alone, shaft) = (headings.count_ones() == 1, (0.055 * side).max(1.0));
        let mut marks = Vec::new();
        for heading in bits(headings & !STAY) {
            let ahead = Path::bearing(heading as f64 / f64::from(HEADINGS));
            // The tail and the tip from the middle, and the head's length and half its width.
            let (tail, tip, length, spread) = match (at_edge, is_alone) {
                (true, _) => (None, 0.46 / ahead.x.abs().max(ahead.y.abs()), 0.11, 0.075),
                (false, true) => (Some(-0.27), 0.29, 0.24, 0.14),
                (false, false) => (Some(0.0), 0.38, 0.18, 0.105),
            };
            let (neck, across) = (ahead * ((tip - length) * side), ahead.turned() * (spread * side));
            let head = [ahead * (tip * side), neck + across, neck - across];
            marks.push(Mark::fill(Path::polygon(head), color));
            if let Some(tail) = tail {
                marks.push(Mark::stroke(Path::through([ahead * (tail * side), neck]), shaft, color));
            }
        }
        if headings & STAY != 0 {
            let (y, radius) = if at_edge { (0.26, 0.045) } else { (0.0, 0.11) };
            marks.push(Mark::circle((0.0, y * side), radius * side, color));
        }
        marks
    }
}
