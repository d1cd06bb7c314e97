//! The lines of routes as stamps, one for each piece of their curves.
//!
//! A piece is ranked by its place on its route, so a line that grows is indexed only once.

use std::ops::Range;
use std::sync::Arc;

use super::curve::Curves;
use super::pen::RoutePen;
use crate::draw::bend::Cubic;
use crate::draw::indexed::{SharedMarks, without_repeats};
use crate::picture::{Color, Content, Stamp, StampIndex};
use crate::story::Moment;

/// Up to this many routes run side by side in a corridor. More share its middle.
const LANES: usize = 4;

/// Every piece of the lines of one trace.
pub(super) struct Pieces {
    pen: RoutePen,
    /// The colour of each agent, and that of illegal steps.
    colors: Vec<Color>,
    fault: Color,
    /// A pair for each episode, or else one for all routes. The second holds the illegal steps: a long
    /// jump would make the index of all the others coarse.
    indexes: Vec<[Arc<StampIndex>; 2]>,
}

impl Pieces {
    pub(super) fn new(curves: &Curves, pen: RoutePen, colors: Vec<Color>, fault: Color) -> Self {
        let (pieces, routes) =
            (Self { pen, colors, fault, indexes: Vec::new() }, 0..curves.trace.routes.len());
        let indexes = match curves.trace.episodes {
            true => routes.map(|episode| pieces.index(curves, episode..episode + 1)).collect(),
            false => vec![pieces.index(curves, routes)],
        };
        Self { indexes, ..pieces }
    }

    fn stamp(&self, piece: Cubic, agent: usize, is_illegal: bool) -> Stamp {
        let lanes = if self.colors.len() > LANES { 1 } else { self.colors.len() };
        let aside = ((agent % lanes) as f32 - (lanes - 1) as f32 / 2.0) * self.pen.width;
        self.pen.stamp(piece, aside, if is_illegal { self.fault } else { self.colors[agent] })
    }

    fn index(&self, curves: &Curves, routes: Range<usize>) -> [Arc<StampIndex>; 2] {
        let (mut ranked, mut shared) = ([Vec::new(), Vec::new()], SharedMarks::default());
        for (agent, curve) in curves.of(routes).enumerate() {
            let mut add = |piece: Cubic, rank: usize, is_illegal: bool| {
                if piece.start() != piece.end() {
                    let stamp = shared.share(self.stamp(piece, agent, is_illegal));
                    ranked[usize::from(is_illegal)].push((stamp, rank as u32));
                }
            };
            for piece in (0..curve.pieces()).filter(|&piece| !curves.is_in_tunnel(curve, piece)) {
                add(curve.piece(piece), piece, curve.is_illegal(piece / 2));
            }
            // A route between the maze's own ends runs on through their doors.
            let ends = [
                (curve.route.nodes.first(), curves.maze.start, 0),
                (curve.route.nodes.last(), curves.maze.goal, curve.pieces().max(1) - 1),
            ];
            for ((node, end, rank), doorway) in ends.into_iter().zip(curve.geometry.metrics().doorways) {
                if let Some(doorway) = doorway.filter(|_| node == Some(&end)) {
                    add(Cubic::line(curve.geometry.centre(end), doorway.at), rank, false);
                }
            }
        }
        ranked.iter_mut().for_each(|pieces| pieces.sort_by_key(|&(_, rank)| rank));
        ranked.map(without_repeats)
    }

    /// The first `shown` pieces of the routes that are under way. Lines that are `growing` at a moment
    /// also get a tip, from their last whole piece to their agent.
    pub(super) fn content(
        &self,
        curves: &Curves,
        routes: Range<usize>,
        shown: u32,
        growing: Option<Moment>,
    ) -> Content {
        let ([legal, illegal], mut tips) = (self.indexes[routes.start].clone(), Vec::new());
        for (agent, curve) in curves.of(routes).enumerate() {
            if let Some((piece, share)) =
                growing.and_then(|moment| curve.progress(moment.moves, moment.stride))
                && !curves.is_in_tunnel(curve, piece)
            {
                tips.push(self.stamp(curve.piece(piece).split(share)[0], agent, curve.is_illegal(piece / 2)));
            }
        }
        Content::Stamps(Arc::new(move |rect| {
            legal.near(rect, shown).chain(illegal.near(rect, shown)).chain(tips.clone()).collect()
        }))
    }
}
