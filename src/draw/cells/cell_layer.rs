//! The filled cells of one board, and its grid lines.

use std::sync::Arc;

use super::stamps::Stamps;
use crate::draw::params::AnySkin;
use crate::draw::scene::Values;
use crate::draw::skin::Segment;
use crate::draw::{DisplayParams, LineSkin, Look, Walls};
use crate::grid::Pos;
use crate::maze::{BorderedGrid, History, Maze};
use crate::picture::{CellGrid, Content, Group, Key, Lattice, Mark, Point};
use crate::{Note, Result};

/// Thin walls need a pixel for the wall and one on each side.
const THIN_CELL: u32 = 3;

pub(super) struct CellLayer {
    pub frame: BorderedGrid,
    /// The columns and the rows of the board inside the frame.
    pub board: (usize, usize),
    pub mesh: CellGrid,
    pub look: Look,
    pub history: Option<Arc<History>>,
    drawing: CellDrawing,
}

enum CellDrawing {
    Squares,
    Lines(LineSkin),
    Stamps(Stamps),
}

impl CellLayer {
    pub(super) fn new(
        maze: &Maze,
        values: &Values,
        frame: BorderedGrid,
        params: &DisplayParams,
        mesh: CellGrid,
        notes: &mut Vec<Note>,
    ) -> Result<Self> {
        let walls = choose_walls(maze, values.is_some(), &frame, params, mesh.0.width, notes);
        let mut cell_layer = Self {
            frame,
            board: (maze.width(), maze.height()),
            mesh,
            look: Look::new(params, walls, mesh.0.width.into())?,
            history: maze.history.clone(),
            drawing: CellDrawing::Squares,
        };
        cell_layer.drawing = match (&params.skin, walls, values) {
            (Some(AnySkin::Custom(skin)), ..) => {
                CellDrawing::Stamps(Stamps::of_skin(&cell_layer, values, &*skin.0)?)
            }
            (Some(AnySkin::Line(skin)), Walls::Thin, _) => CellDrawing::Lines(*skin),
            (_, Walls::Thin, _) => CellDrawing::Lines(LineSkin::default()),
            (_, Walls::Fat, Some(_)) => {
                CellDrawing::Stamps(Stamps::of_values(&cell_layer, values, params, notes)?)
            }
            (_, Walls::Fat, None) => CellDrawing::Squares,
        };
        Ok(cell_layer)
    }

    /// The middle of a cell of the framed board.
    pub(super) fn centre(&self, pos: Pos) -> Point {
        let (CellGrid(first), Look { cell, centre, .. }) = (self.mesh, self.look);
        Point::new(
            first.x as f32 + pos.col as f32 * cell + centre,
            first.y as f32 + pos.row as f32 * cell + centre,
        )
    }

    /// Whether the framed board ends above a cell, below it, to its left and to its right.
    pub(super) fn edges(&self, Pos { row, col }: Pos) -> [bool; 4] {
        [row == 0, row + 1 == self.frame.grid.height(), col == 0, col + 1 == self.frame.grid.width()]
    }

    #[inline]
    pub(super) fn segment(&self, pos: Pos) -> Option<Segment> {
        let [top, bottom, left, right] = self.edges(pos);
        match self.frame.parity.wall_lines(pos) {
            (true, false) => Some(Segment { level: true, flush: [left, right] }),
            (false, true) => Some(Segment { level: false, flush: [top, bottom] }),
            _ => None,
        }
    }

    /// The cell of the board under a cell of the framed one.
    pub(super) fn inner(&self, pos: Pos) -> Option<Pos> {
        let inset = self.frame.inset as isize;
        Some(pos.step((-inset, -inset))).filter(|pos| pos.col < self.board.0 && pos.row < self.board.1)
    }

    /// How far a wall may reach beyond its cell.
    pub(super) fn spill(&self) -> f32 {
        match &self.drawing {
            CellDrawing::Squares => 0.0,
            CellDrawing::Lines(_) => {
                (self.look.cell * 1.6).max(self.look.cell + self.look.weight * 1.42) / 2.0 + 0.5
            }
            CellDrawing::Stamps(stamps) => stamps.spill,
        }
    }

    /// From the bottom up.
    pub(super) fn groups(self: Arc<Self>, dug: Option<u32>) -> Vec<Group> {
        let kinds = match &self.drawing {
            CellDrawing::Squares => 2,
            CellDrawing::Lines(_) | CellDrawing::Stamps(_) => Key::MAX,
        };
        let walls = self.lattice(
            self.spill(),
            kinds,
            move |it, row, col, keys| it.keys(dug, row, col, keys),
            Self::stamp,
        );
        let mut groups = vec![Group::new("walls", walls)];
        if self.look.grid_lines > 0.0 {
            let lines = Group::new("grid", self.lattice(0.0, 5, Self::grid_keys, Self::grid_stamp));
            groups.insert(usize::from(self.look.walls == Walls::Fat), lines);
        }
        groups
    }

    fn lattice(
        self: &Arc<Self>,
        spill: f32,
        kinds: Key,
        keys: impl Fn(&Self, usize, usize, &mut [Key]) + Send + Sync + 'static,
        stamp: fn(&Self, Key) -> Vec<Mark>,
    ) -> Content {
        let (for_keys, for_stamps) = (self.clone(), self.clone());
        Content::Lattice(Lattice {
            mesh: self.mesh,
            rows: self.frame.grid.height(),
            cols: self.frame.grid.width(),
            spill,
            kinds,
            keys: Arc::new(move |row, col, out| keys(&for_keys, row, col, out)),
            stamp: Arc::new(move |key| stamp(&for_stamps, key)),
        })
    }

    fn keys(&self, dug: Option<u32>, row: usize, first: usize, keys: &mut [Key]) {
        let start = row * self.frame.grid.width() + first;
        for (chunk, start) in keys.chunks_mut(64).zip((start..).step_by(64)) {
            let word = self.frame.grid.bits().word(start, chunk.len());
            chunk.iter_mut().enumerate().for_each(|(bit, key)| *key = word >> bit & 1);
        }
        let places = (first..).map(|col| Pos::new(row, col));
        if let (Some(history), Some(steps)) = (&self.history, dug) {
            for (key, pos) in keys.iter_mut().zip(places.clone()) {
                let stands = |pos: Pos| history.stands(pos.row * self.board.0 + pos.col, steps).into();
                *key = self.inner(pos).map_or(*key, stands);
            }
        }
        match &self.drawing {
            CellDrawing::Squares => {}
            CellDrawing::Lines(_) => {
                let key_of = |Segment { level, flush }| {
                    8 + 4 * Key::from(level) + 2 * Key::from(flush[0]) + Key::from(flush[1])
                };
                keys.iter_mut()
                    .zip(places)
                    .for_each(|(key, pos)| *key *= self.segment(pos).map_or(0, key_of));
            }
            CellDrawing::Stamps(stamps) => {
                keys.iter_mut().zip(&stamps.keys[start..]).for_each(|(key, &own)| *key *= Key::from(own));
            }
        }
    }

    fn stamp(&self, key: Key) -> Vec<Mark> {
        match &self.drawing {
            CellDrawing::Squares => {
                vec![Mark::rect((0.0, 0.0), (self.look.cell, self.look.cell), self.look.wall)]
            }
            CellDrawing::Lines(skin) => {
                skin.marks(Segment { level: key & 4 != 0, flush: [key & 2 != 0, key & 1 != 0] }, &self.look)
            }
            CellDrawing::Stamps(stamps) => stamps.marks[key as usize].clone(),
        }
    }

    fn grid_keys(&self, row: usize, first: usize, keys: &mut [Key]) {
        for (col, key) in (first..).zip(keys) {
            let [_, bottom, _, right] = self.edges(Pos::new(row, col));
            *key = 1 + Key::from(bottom) + 2 * Key::from(right);
        }
    }

    /// A cell draws its own share of the lines around it. An odd pixel goes to the top and the left.
    fn grid_stamp(&self, key: Key) -> Vec<Mark> {
        let Look { cell, grid_lines, grid, .. } = self.look;
        let near = self.look.snapped(grid_lines / 2.0);
        let [bottom, right] = [1, 2].map(|bit| if (key - 1) & bit == 0 { grid_lines - near } else { near });
        let strips = [
            (0.0, 0.0, cell, near),
            (0.0, 0.0, near, cell),
            (0.0, cell - bottom, cell, bottom),
            (cell - right, 0.0, right, cell),
        ];
        let drawn = strips.into_iter().filter(|&(.., width, height)| width * height > 0.0);
        drawn.map(|(x, y, width, height)| Mark::rect((x, y), (width, height), grid)).collect()
    }
}

/// Fat or thin, with a warning where thin walls would mislead.
fn choose_walls(
    maze: &Maze,
    has_values: bool,
    frame: &BorderedGrid,
    params: &DisplayParams,
    cell: u32,
    notes: &mut Vec<Note>,
) -> Walls {
    let told = params.walls.or(matches!(params.skin, Some(AnySkin::Line(_))).then_some(Walls::Thin));
    let usual = if has_values || cell < THIN_CELL { Walls::Fat } else { params.style.preset().walls };
    if told.unwrap_or(usual) == Walls::Fat {
        return Walls::Fat;
    }
    let Some(pos) = frame.parity.misdrawn(&frame.grid) else { return Walls::Thin };
    if told.is_none() && !maze.generated {
        return Walls::Fat;
    }
    if !matches!(params.skin, Some(AnySkin::Custom(_))) {
        let place = |index: usize, length: usize| index.saturating_sub(frame.inset).min(length - 1);
        let named = Pos::new(place(pos.row, maze.height()), place(pos.col, maze.width()));
        let message = match frame.grid.is_wall(pos) {
            false if frame.doors.iter().flatten().any(|door| door.pos == pos) => {
                format!("thin walls close the door beside {named}, which is not a room")
            }
            true => format!("thin walls do not show the wall on the room at {named}"),
            false => format!("thin walls make the open pillar at {named} look closed"),
        };
        notes.push(Note::warning(message, "set `walls` to fat"));
    }
    Walls::Thin
}
