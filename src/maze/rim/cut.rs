//! A tiling cut by an outline: the pieces that are left of its cells, and how they touch.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use i_overlay::core::overlay_rule::OverlayRule;
use kurbo::{Line, Point, Rect};

use super::piece::{roomiest, split_at_neck};
use super::plane::{self, Contour, edges};
use crate::grid::Pos;
use crate::maze::tiling::{Pattern, Topology};

/// Points nearer than this are one. Cutting rounds by less.
pub(super) const SAME: f64 = 1e-4;
/// A piece that is thinner than this is left by rounding, and is dropped.
const HAIRLINE: f64 = 1e-3;
/// The least width of a passage, in breadths of a room.
pub(crate) const NARROWEST: f64 = 0.56;
/// How far a pencil's path keeps from every wall, in breadths.
const CLEARANCE: f64 = NARROWEST / 2.0;
/// The same in lengths of a side, so that a hexagon's own sides are wide enough.
const SIDE_CLEARANCE: f64 = 0.42;

/// One connected part of a cell that lies inside the outline.
pub(super) struct Piece {
    pub cell: u32,
    /// Its edges, clockwise, among those of the [`Cut`].
    pub edges: Range<usize>,
    /// Where a pencil has the most space, and its distance from there to the nearest edge.
    pub centre: Point,
    pub clearance: f64,
}

/// A straight part of a piece's boundary.
pub(super) struct PieceEdge {
    pub piece: usize,
    pub line: Line,
    pub beyond: Beyond,
}

/// What lies on the other side of an edge.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Beyond {
    Outside,
    /// The same stretch of a side, as an edge of another piece.
    Edge(usize),
    /// A whole cell that is too far from the outline to be a piece.
    Cell(u32),
}

impl PieceEdge {
    pub(super) fn twin(&self) -> Option<usize> {
        if let Beyond::Edge(twin) = self.beyond { Some(twin) } else { None }
    }
}

/// The cells on and beside an outline, as pieces.
pub(crate) struct Cut<'a> {
    pub(super) topology: &'a Topology,
    pattern: &'static Pattern,
    pub(super) outline: &'a [Contour],
    /// For each cell, whether its middle is inside.
    pub(super) covered: Vec<bool>,
    /// The pieces of each cell that the outline touches, and of its neighbours.
    pub(super) cells: BTreeMap<u32, Range<usize>>,
    pub(super) pieces: Vec<Piece>,
    pub(super) edges: Vec<PieceEdge>,
    /// The width of the largest circle in a whole cell.
    pub(crate) breadth: f64,
    /// How far a pencil's path must keep from every wall.
    pub(super) clearance: f64,
}

impl<'a> Cut<'a> {
    pub(crate) fn new(topology: &'a Topology, pattern: &'static Pattern, outline: &'a [Contour]) -> Self {
        let spec = topology.tiling.spec();
        let breadth = f64::from((spec.breadth)(1.0, spec.row_pitch as f32));
        let mut cut = Self {
            topology,
            pattern,
            outline,
            covered: Vec::with_capacity(topology.rooms()),
            cells: BTreeMap::new(),
            pieces: Vec::new(),
            edges: Vec::new(),
            breadth,
            clearance: (CLEARANCE * breadth).min(SIDE_CLEARANCE * spec.shortest_side),
        };
        (0..topology.height).for_each(|row| cut.cover_row(row));
        let contours = cut.contours();
        contours.keys().for_each(|&cell| cut.add_pieces(cell, &contours));
        (0..cut.edges.len()).for_each(|edge| cut.edges[edge].beyond = cut.find_beyond(edge));
        cut
    }

    pub(super) fn row_pitch(&self) -> f64 {
        self.topology.tiling.spec().row_pitch
    }

    pub(crate) fn cell_centre(&self, cell: u32) -> Point {
        self.topology.centre(cell)
    }

    /// The straight pieces of the outline.
    pub(super) fn lines(&self) -> impl Iterator<Item = Line> + use<'a> {
        self.outline.iter().flat_map(|contour| edges(contour))
    }

    /// The edges of some pieces.
    fn edges_of(&self, pieces: &Range<usize>) -> impl Iterator<Item = usize> {
        pieces.clone().flat_map(|piece| self.pieces[piece].edges.clone())
    }

    fn corner(&self, pos: Pos, corner: usize) -> [f64; 2] {
        let (x, y) = self.pattern.room(pos).corners[corner];
        [pos.col as f64 + f64::from(x) / 6.0, (pos.row as f64 + f64::from(y) / 6.0) * self.row_pitch()]
    }

    /// A cell's corners, clockwise.
    fn corners(&self, cell: u32) -> Contour {
        let pos = self.topology.pos(cell);
        let count = self.pattern.room(pos).corners.len();
        plane::clockwise((0..count).map(|corner| self.corner(pos, corner)).collect())
    }

    /// The cell beyond the side that a clockwise edge of a piece runs along.
    fn side_under(&self, cell: u32, line: Line) -> Option<u32> {
        let pos = self.topology.pos(cell);
        let side = self.pattern.room(pos).sides.iter().position(|side| {
            let [from, to] = side.ends.map(|corner| plane::point(self.corner(pos, corner)));
            [line.p0, line.p1].iter().all(|&end| plane::distance(Line::new(from, to), end) < SAME)
        })?;
        let is_clockwise = (line.p1 - line.p0).cross(self.cell_centre(cell) - line.p0) > 0.0;
        self.topology.beyond(pos, side).filter(|_| is_clockwise)
    }

    fn cover_row(&mut self, row: usize) {
        let y = (row as f64 + 0.5) * self.row_pitch();
        let mut crossings: Vec<f64> = self.lines().filter_map(|line| plane::crossing(line, y)).collect();
        crossings.sort_by(f64::total_cmp);
        for cell in self.topology.row(row) {
            let middle = self.cell_centre(cell as u32).x;
            self.covered.push(crossings.partition_point(|&x| x < middle) % 2 == 1);
        }
    }

    /// At least the cells that the outline touches.
    fn touched(&self) -> BTreeSet<u32> {
        let [left, right, above] = self.pattern.overhang().map(|sixths| sixths / 6.0 + HAIRLINE);
        let mut touched = BTreeSet::new();
        for line in self.lines() {
            let steps = line.length().ceil();
            for step in 0..steps as u32 {
                let [from, to] = [step, step + 1].map(|at| line.p0.lerp(line.p1, f64::from(at) / steps));
                let Rect { x0, y0, x1, y1 } = Rect::from_points(from, to);
                for row in (y0 / self.row_pitch() - above) as usize..=(y1 / self.row_pitch() + above) as usize
                {
                    let cols = (x0 - right) as usize..=(x1 + left) as usize;
                    touched.extend(cols.filter_map(|col| self.topology.id(Pos::new(row, col))));
                }
            }
        }
        touched
    }

    /// The contours of the pieces of each cell that is touched or lies beside one that is.
    fn contours(&self) -> BTreeMap<u32, Vec<Contour>> {
        let touched: Vec<u32> = self.touched().into_iter().collect();
        let mut contours = BTreeMap::new();
        for cell in touched.iter().flat_map(|&cell| self.topology.neighbours(cell)) {
            contours
                .insert(cell, self.covered[cell as usize].then(|| self.corners(cell)).into_iter().collect());
        }
        // A row is cut out first, so that a cell is cut from few edges.
        for row in touched.chunk_by(|&a, &b| self.topology.pos(a).row == self.topology.pos(b).row) {
            let cells: Vec<Contour> = row.iter().map(|&cell| self.corners(cell)).collect();
            let strip = plane::rectangle(plane::bounds(&cells).inflate(0.1, 0.1));
            let strip = plane::combine(self.outline, OverlayRule::Intersect, &[strip]).concat();
            for (&cell, corners) in row.iter().zip(cells) {
                let parts = plane::combine(&strip, OverlayRule::Intersect, &[corners]);
                let outer = parts.into_iter().filter_map(|part| part.into_iter().next());
                let is_solid = |part: &Contour| {
                    plane::area(part) > HAIRLINE * edges(part).map(Line::length).sum::<f64>()
                };
                contours.insert(cell, self.split_at_necks(cell, outer.filter(is_solid).collect()));
            }
        }
        contours
    }

    /// Where a notch of the outline comes close to a cell's side, what lies to its left and to its
    /// right become two pieces. Otherwise a pocket could be left behind a gap that no pencil passes.
    fn split_at_necks(&self, cell: u32, mut todo: Vec<Contour>) -> Vec<Contour> {
        let mut pieces = Vec::new();
        while let Some(contour) = todo.pop() {
            let is_side = |line: Line| self.side_under(cell, line).is_some();
            match split_at_neck(&contour, NARROWEST * self.breadth, is_side) {
                Some(halves) => todo.extend(halves),
                None => pieces.push(contour),
            }
        }
        pieces
    }

    /// An edge along a side is split wherever a piece beyond it has a corner, so that edges pair up.
    fn add_pieces(&mut self, cell: u32, contours: &BTreeMap<u32, Vec<Contour>>) {
        let first_piece = self.pieces.len();
        for contour in &contours[&cell] {
            let (piece, first_edge) = (self.pieces.len(), self.edges.len());
            for line in edges(contour) {
                let beyond = self.side_under(cell, line).and_then(|next| contours.get(&next));
                let corners = beyond.into_iter().flatten().flatten().copied().map(plane::point);
                let is_within = |&at: &Point| {
                    plane::distance(line, at) < SAME && at.distance(line.p0).min(at.distance(line.p1)) > SAME
                };
                let mut stops: Vec<Point> = corners.filter(is_within).chain([line.p0, line.p1]).collect();
                stops.sort_by(|a, b| a.distance(line.p0).total_cmp(&b.distance(line.p0)));
                let parts = stops.windows(2).map(|ends| Line::new(ends[0], ends[1]));
                self.edges.extend(parts.map(|line| PieceEdge { piece, line, beyond: Beyond::Outside }));
            }
            let (centre, clearance) = roomiest(contour, self.cell_centre(cell), self.breadth);
            self.pieces.push(Piece { cell, edges: first_edge..self.edges.len(), centre, clearance });
        }
        self.cells.insert(cell, first_piece..self.pieces.len());
    }

    fn find_beyond(&self, edge: usize) -> Beyond {
        let PieceEdge { piece, line, .. } = self.edges[edge];
        // An edge across a neck has its twin in the same cell.
        let cell = self.pieces[piece].cell;
        let next = self.side_under(cell, line).unwrap_or(cell);
        let Some(pieces) = self.cells.get(&next) else {
            return if self.covered[next as usize] { Beyond::Cell(next) } else { Beyond::Outside };
        };
        let is_twin = |&other: &usize| {
            let PieceEdge { piece: other_piece, line: other, .. } = self.edges[other];
            other_piece != piece && other.p0.distance(line.p1).max(other.p1.distance(line.p0)) < 2.0 * SAME
        };
        self.edges_of(pieces).find(is_twin).map_or(Beyond::Outside, Beyond::Edge)
    }

    /// The piece of a cell with the most space. Only that one can be the cell's room.
    pub(super) fn main_piece(&self, cell: u32) -> Option<usize> {
        let pieces = self.cells.get(&cell)?.clone();
        pieces.max_by(|&a, &b| self.pieces[a].clearance.total_cmp(&self.pieces[b].clearance))
    }

    /// Whether enough of a cell is inside to make a room.
    pub(crate) fn is_roomy(&self, cell: u32) -> bool {
        if !self.cells.contains_key(&cell) {
            return self.covered[cell as usize];
        }
        let least = 1.05 * CLEARANCE * self.breadth;
        self.main_piece(cell).is_some_and(|piece| self.pieces[piece].clearance >= least)
    }

    /// Whether any of a cell is inside.
    pub(crate) fn covers(&self, cell: u32) -> bool {
        self.cells.get(&cell).map_or(self.covered[cell as usize], |pieces| !pieces.is_empty())
    }

    /// The middle of a cell's room.
    pub(crate) fn room_centre(&self, cell: u32) -> Point {
        self.main_piece(cell).map_or(self.cell_centre(cell), |piece| self.pieces[piece].centre)
    }

    /// The cell beyond an edge, if the edge leads into that cell's main piece.
    pub(super) fn room_beyond(&self, edge: usize) -> Option<u32> {
        match self.edges[edge].beyond {
            Beyond::Outside => None,
            Beyond::Cell(cell) => Some(cell),
            Beyond::Edge(twin) => {
                let piece = self.edges[twin].piece;
                (self.main_piece(self.pieces[piece].cell) == Some(piece)).then_some(self.pieces[piece].cell)
            }
        }
    }

    /// Whether a pencil can go straight from the middle of one room to that of its neighbour.
    pub(crate) fn is_passable(&self, a: u32, b: u32) -> bool {
        let path = Line::new(self.room_centre(a), self.room_centre(b));
        [(a, b), (b, a)].into_iter().all(|(from, to)| {
            let mut edges = self.main_piece(from).map_or(0..0, |piece| self.pieces[piece].edges.clone());
            edges.all(|edge| {
                let line = self.edges[edge].line;
                if plane::cross(path, line) {
                    self.room_beyond(edge) == Some(to)
                } else {
                    plane::gap(path, line) >= self.clearance
                }
            })
        })
    }

    /// Whether a cell has any piece that borders on one of its neighbour's.
    pub(crate) fn touches(&self, a: u32, b: u32) -> bool {
        let Some(pieces) = self.cells.get(&a) else { return self.covered[a as usize] && self.is_roomy(b) };
        self.edges_of(pieces).any(|edge| match self.edges[edge].beyond {
            Beyond::Outside => false,
            Beyond::Cell(cell) => cell == b,
            Beyond::Edge(twin) => self.pieces[self.edges[twin].piece].cell == b,
        })
    }
}
