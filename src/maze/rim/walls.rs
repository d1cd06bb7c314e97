//! Which room each piece belongs to, and which edges between pieces are walls.
//!
//! A piece too small to be a room joins a room through its widest edge. So a wall never runs close
//! beside the outline, and the walls across it run on to meet it.

use std::collections::BTreeMap;

use super::cut::{Beyond, Cut, SAME};
use crate::maze::sets::Sets;

/// What an edge of a piece is to its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Boundary {
    /// A part of the outline.
    Outline,
    /// A seam between two pieces of the room.
    Seam,
    /// A wall that always stands.
    Wall,
    /// A wall that stands unless this side of the room is open.
    Side(usize),
}

/// The owner of each piece, and the meaning of each edge.
pub(super) struct RimWalls {
    pub owners: Vec<Option<u32>>,
    pub boundaries: Vec<Boundary>,
}

impl RimWalls {
    /// `can_link` tells whether two neighbouring rooms may be joined by a passage.
    pub(super) fn new(cut: &Cut, is_room: impl Fn(u32) -> bool, can_link: impl Fn(u32, u32) -> bool) -> Self {
        let room = |piece: usize| {
            let cell = cut.pieces[piece].cell;
            (is_room(cell) && cut.main_piece(cell) == Some(piece)).then_some(cell)
        };
        let boundary = |edge: usize| {
            let rooms = room(cut.edges[edge].piece).zip(cut.room_beyond(edge).filter(|&next| is_room(next)));
            let side =
                rooms.filter(|&(a, b)| can_link(a, b)).and_then(|(a, b)| cut.topology.side_towards(a, b));
            match cut.edges[edge].beyond {
                Beyond::Outside => Boundary::Outline,
                _ => side.map_or(Boundary::Wall, Boundary::Side),
            }
        };
        let mut walls = Self {
            owners: (0..cut.pieces.len()).map(room).collect(),
            boundaries: (0..cut.edges.len()).map(boundary).collect(),
        };
        walls.adopt_slivers(cut);
        let corners = corners(cut);
        while corners.iter().filter(|edges| walls.tidy_corner(cut, edges)).count() > 0 {}
        walls
    }

    /// Joins each ownerless piece to one room, by the widest edges first.
    fn adopt_slivers(&mut self, cut: &Cut) {
        let twins = (0..cut.edges.len()).filter_map(|edge| Some((edge, cut.edges[edge].twin()?)));
        let mut twins: Vec<(usize, usize)> = twins.filter(|(edge, twin)| edge < twin).collect();
        twins.sort_by_key(|&(edge, _)| -(cut.edges[edge].line.length() / SAME / 10.0).round() as i64);
        let mut sets = Sets::new(cut.pieces.len());
        for (edge, twin) in twins {
            let [a, b] = [edge, twin].map(|edge| sets.find(cut.edges[edge].piece as u32));
            let owners = [a, b].map(|root| self.owners[root as usize]);
            if owners.contains(&None) && sets.join(a, b) {
                self.owners[sets.find(a) as usize] = owners[0].or(owners[1]);
                (self.boundaries[edge], self.boundaries[twin]) = (Boundary::Seam, Boundary::Seam);
            }
        }
        self.owners =
            (0..cut.pieces.len() as u32).map(|piece| self.owners[sets.find(piece) as usize]).collect();
    }

    /// Drops a wall that ends at a corner within one room, and lets a wall that only carries on
    /// from a side open with that side. Says whether it changed anything.
    fn tidy_corner(&mut self, cut: &Cut, edges: &[usize]) -> bool {
        let standing: Vec<usize> =
            edges.iter().copied().filter(|&edge| self.boundaries[edge] != Boundary::Seam).collect();
        let twin = |edge: usize| cut.edges[edge].twin();
        let owner = |edge: usize| self.owners[cut.edges[edge].piece];
        let walls = standing.iter().filter(|&&edge| self.boundaries[edge] == Boundary::Wall);
        let Some((wall, back)) = walls.copied().find_map(|wall| Some((wall, twin(wall)?))) else {
            return false;
        };
        let new = match standing[..] {
            [_] if owner(wall) == owner(back) => [Boundary::Seam; 2],
            // Both edges start at the corner, so the wall lies in the same room as the other edge's twin.
            [a, b] => match (a + b - wall, twin(a + b - wall)) {
                (side, Some(side_back))
                    if matches!(self.boundaries[side], Boundary::Side(_))
                        && [owner(side_back), owner(side)] == [owner(wall), owner(back)] =>
                {
                    [self.boundaries[side_back], self.boundaries[side]]
                }
                _ => return false,
            },
            _ => return false,
        };
        [self.boundaries[wall], self.boundaries[back]] = new;
        true
    }
}

/// For each point where edges meet, those that start there.
fn corners(cut: &Cut) -> Vec<Vec<usize>> {
    // A multiple of 6, so that the tiling's own corners lie safely in the middle of a step.
    const STEPS: f64 = 768.0;
    let mut corners: BTreeMap<[i64; 2], Vec<usize>> = BTreeMap::new();
    for (index, edge) in cut.edges.iter().enumerate() {
        let place = [edge.line.p0.x, edge.line.p0.y / cut.row_pitch()];
        corners.entry(place.map(|along| (along * STEPS).round() as i64)).or_default().push(index);
    }
    corners.into_values().collect()
}
