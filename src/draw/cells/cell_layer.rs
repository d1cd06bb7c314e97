//! The filled cells of one board, and its grid lines.

use std::sync::Arc;

use super::interior::Interior;
use super::placed_board::PlacedBoard;
use super::stamps::CellStamps;
use crate::draw::geometry::WallContent;
use crate::draw::look::Look;
use crate::draw::params::{AnySkin, DisplayParams};
use crate::draw::scene::Values;
use crate::draw::skin::{LineSkin, Segment};
use crate::draw::style::Walls;
use crate::error::{Note, NoteKind, Result};
use crate::grid::Pos;
use crate::maze::{BorderedGrid, Maze};
use crate::picture::{CellGrid, Content, Group, Key, Lattice, Mark, Rect};

/// Thin walls need a pixel for the wall and one on each side.
const THIN_CELL: u32 = 3;
/// Among thin walls, the key of a pillar that stands alone. Those of segments begin at 8.
const POST: Key = 1;

/// One board's walls, or the values that its cells hold, ready to become groups of a picture.
pub(in crate::draw) struct CellLayer {
    pub(super) board: PlacedBoard,
    drawing: CellDrawing,
}

/// How the filled cells are drawn.
enum CellDrawing {
    Squares,
    Lines(LineSkin),
    Stamps(CellStamps),
}

impl CellLayer {
    pub(in crate::draw) fn new(
        maze: &Maze,
        values: &Values,
        bordered: BorderedGrid,
        params: &DisplayParams,
        mesh: CellGrid,
        notes: &mut Vec<Note>,
    ) -> Result<Self> {
        let walls = choose_walls(maze, values.is_some(), &bordered, params, mesh.0.width, notes);
        let board = PlacedBoard {
            interior: Interior::new(maze, &bordered),
            bordered,
            mesh,
            look: Look::new(params, walls, mesh.0.width.into())?,
            has_posts: !maze.generated,
        };
        let drawing = match (&params.skin, walls, values) {
            (Some(AnySkin::Custom(skin)), ..) => {
                CellDrawing::Stamps(CellStamps::of_skin(&board, values, &*skin.0)?)
            }
            (_, Walls::Thin, _) => CellDrawing::Lines(params.line_skin().unwrap_or_default()),
            (_, Walls::Fat, Some(_)) => {
                CellDrawing::Stamps(CellStamps::of_values(&board, values, params, notes)?)
            }
            (_, Walls::Fat, None) => CellDrawing::Squares,
        };
        Ok(Self { board, drawing })
    }

    /// Rectangles that cover all that differs from another board of the same size and place.
    pub(in crate::draw) fn differences(&self, other: &Self) -> Vec<Rect> {
        let marks = |layer: &Self, pos: Pos| {
            let mut key = [0];
            layer.keys(None, pos.row, pos.col, &mut key);
            (key != [0]).then(|| layer.stamp(key[0]))
        };
        let (board, spill) = (&self.board, self.spill().max(other.spill()));
        let same_look = board.look.walls == other.board.look.walls;
        let cells = board.bordered.grid.positions();
        let differing = cells.filter(|&pos| !same_look || marks(self, pos) != marks(other, pos));
        differing.map(|pos| board.mesh.cell(pos.row as i32, pos.col as i32).rect().grown(spill)).collect()
    }

    /// How far a wall may reach beyond its cell.
    pub(super) fn spill(&self) -> f32 {
        let Look { cell, weight, .. } = self.board.look;
        match &self.drawing {
            CellDrawing::Squares => 0.0,
            CellDrawing::Lines(_) => (cell * 1.6).max(cell + weight * 1.42) / 2.0 + 0.5,
            CellDrawing::Stamps(stamps) => stamps.spill,
        }
    }

    pub(in crate::draw) fn content(self: Arc<Self>, carved: Option<u32>) -> WallContent {
        let kinds = match &self.drawing {
            CellDrawing::Squares => 2,
            CellDrawing::Lines(_) | CellDrawing::Stamps(_) => Key::MAX,
        };
        let keys = move |layer: &Self, row, col, keys: &mut [Key]| layer.keys(carved, row, col, keys);
        let mut content = WallContent::bare(self.lattice(self.spill(), kinds, keys, Self::stamp));
        if self.board.look.grid_lines > 0.0 {
            let lines = Group::new("grid", self.lattice(0.0, 5, Self::grid_keys, Self::grid_stamp));
            match self.board.look.walls {
                Walls::Fat => content.over.push(lines),
                Walls::Thin => content.under.push(lines),
            }
        }
        content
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
            mesh: self.board.mesh,
            rows: self.board.bordered.grid.height(),
            cols: self.board.bordered.grid.width(),
            spill,
            kinds,
            keys: Arc::new(move |row, col, out| keys(&for_keys, row, col, out)),
            stamp: Arc::new(move |key| stamp(&for_stamps, key)),
        })
    }

    fn keys(&self, carved: Option<u32>, row: usize, first: usize, keys: &mut [Key]) {
        let (grid, interior) = (&self.board.bordered.grid, &self.board.interior);
        let start = row * grid.width() + first;
        for (chunk, start) in keys.chunks_mut(64).zip((start..).step_by(64)) {
            let word = grid.bits().word(start, chunk.len());
            chunk.iter_mut().enumerate().for_each(|(bit, key)| *key = word >> bit & 1);
        }
        let places = (first..).map(|col| Pos::new(row, col));
        if carved.is_some() {
            for (key, pos) in keys.iter_mut().zip(places.clone()) {
                *key = interior.is_wall(grid, pos, carved).into();
            }
        }
        match &self.drawing {
            CellDrawing::Squares => {}
            CellDrawing::Lines(_) => {
                let key_of = |Segment { horizontal, flush }| {
                    8 + 4 * Key::from(horizontal) + 2 * Key::from(flush[0]) + Key::from(flush[1])
                };
                for (key, pos) in keys.iter_mut().zip(places) {
                    *key *= match self.board.segment(pos) {
                        Some(segment) => key_of(segment),
                        None if self.board.shows_post(pos) => POST,
                        None => 0,
                    };
                }
            }
            CellDrawing::Stamps(stamps) => {
                keys.iter_mut().zip(&stamps.keys[start..]).for_each(|(key, &own)| *key *= Key::from(own));
            }
        }
    }

    fn stamp(&self, key: Key) -> Vec<Mark> {
        let look = &self.board.look;
        match &self.drawing {
            CellDrawing::Squares => vec![Mark::rect((0.0, 0.0), (look.cell, look.cell), look.wall)],
            CellDrawing::Lines(_) if key == POST => vec![self.board.post()],
            CellDrawing::Lines(skin) => {
                skin.marks(Segment { horizontal: key & 4 != 0, flush: [key & 2 != 0, key & 1 != 0] }, look)
            }
            CellDrawing::Stamps(stamps) => stamps.marks[key as usize].clone(),
        }
    }

    fn grid_keys(&self, row: usize, first: usize, keys: &mut [Key]) {
        for (col, key) in (first..).zip(keys) {
            let [_, bottom, _, right] = self.board.edges(Pos::new(row, col));
            *key = 1 + Key::from(bottom) + 2 * Key::from(right);
        }
    }

    /// A cell draws its own share of the lines around it. An odd pixel goes to the top and the left.
    fn grid_stamp(&self, key: Key) -> Vec<Mark> {
        let Look { cell, grid_lines, grid, .. } = self.board.look;
        let near = self.board.look.snapped(grid_lines / 2.0);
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
    bordered: &BorderedGrid,
    params: &DisplayParams,
    cell: u32,
    notes: &mut Vec<Note>,
) -> Walls {
    let told = params.given_walls();
    let usual = if has_values || cell < THIN_CELL { Walls::Fat } else { params.style.preset().walls };
    if told.unwrap_or(usual) == Walls::Fat {
        return Walls::Fat;
    }
    let Some(pos) = bordered.parity.misdrawn(&bordered.grid) else { return Walls::Thin };
    if told.is_none() && !maze.generated {
        return Walls::Fat;
    }
    if !matches!(params.skin, Some(AnySkin::Custom(_))) {
        let place = |index: usize, length: usize| index.saturating_sub(bordered.inset).min(length - 1);
        let named = Pos::new(place(pos.row, maze.height()), place(pos.col, maze.width()));
        let message = match bordered.grid.is_wall(pos) {
            false if bordered.doors.iter().flatten().any(|door| door.pos == pos) => {
                format!("thin walls close the door beside {named}, which is not a room")
            }
            true => format!("thin walls do not show the wall on the room at {named}"),
            false => format!("thin walls make the open pillar at {named} look closed"),
        };
        notes.push(NoteKind::Misdrawn.warning(message, "set `walls` to fat"));
    }
    Walls::Thin
}
