//! What is drawn: a maze, and perhaps more boards over it.

use std::sync::Arc;

use derive_setters::Setters;

use super::panels::Panels;
use super::params::{DisplayParams, Opaque};
use super::value::Value;
use crate::error::Result;
use crate::field::{Field, Moves, Placed, Policy};
use crate::grid::{Directions, Grid, Pos};
use crate::maze::{Board, Maze, Rooms};

/// What [`render`](crate::render) and [`animate`](crate::animate) draw. A [`Maze`], [`Rooms`] or
/// any [`Grid`] of [`Value`]s converts to one, so you name it only to add layers or panels.
///
/// ```
/// use mazeink::{DisplayParams, Grid, Layer, Recipe, Scene, Style};
///
/// let mut coins = Grid::new(3, 1)?;
/// coins.set((0, 2), "★")?;
/// let params = DisplayParams::new(Style::Light);
/// let scene = Scene::from(Recipe::new(1).build()?).layer(Layer::new(&coins, &params).offset((4, 6)));
/// let png = mazeink::render(scene, &params, None)?.to_png()?;
/// # Ok::<(), mazeink::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Scene {
    pub(super) maze: Maze,
    pub(super) values: Values,
    pub(super) tables: Tables,
    pub(super) layers: Vec<Layer>,
    pub(super) panels: Panels,
}

/// The user's own tables in a scene.
#[derive(Clone, Debug, Default)]
pub(super) struct Tables {
    pub values: Option<Placed<f64>>,
    pub policy: Option<Placed<Moves>>,
}

impl Tables {
    pub(super) fn is_empty(&self) -> bool {
        self.values.is_none() && self.policy.is_none()
    }

    /// How many numbers each place is to show, of the table's values and those that `show` names.
    pub(super) fn numbers_named(&self, params: &DisplayParams) -> usize {
        params.show.len() + usize::from(params.numbers && self.values.is_some())
    }

    pub(super) fn last_step(&self) -> u32 {
        let values = self.values.as_ref().map_or(0, Placed::last_step);
        values.max(self.policy.as_ref().map_or(0, Placed::last_step))
    }
}

/// What a board's cells hold, unless all are plain walls.
pub(super) type Values = Option<Arc<Grid<Value>>>;

fn values<T: Clone + Into<Value>>(grid: &Grid<T>) -> Values {
    let plain = grid.iter().all(|(_, value)| value.clone().into() == Value::Wall);
    (!plain).then(|| Arc::new(grid.map(|_, value| value.clone().into())))
}

/// Whether a route may step across the corner of a cell.
pub(super) fn has_diagonals(maze: &Maze) -> bool {
    matches!(maze.board, Board::Cells(_, directions) if directions != Directions::Four)
}

impl Scene {
    /// Adds a board above the walls and the earlier layers, and below all else. Its cells are
    /// only drawn: they block no route. The canvas grows to hold it.
    pub fn layer(mut self, layer: Layer) -> Self {
        self.layers.push(layer);
        self
    }

    /// The same scene with the steps that an agent may take on its grid.
    ///
    /// # Errors
    /// If a shaped maze is asked for diagonal steps.
    pub fn with_directions(self, directions: Directions) -> Result<Self> {
        self.with_mazes(|maze| maze.with_directions(directions))
    }

    /// The same scene between other ends, as [`Maze::with_ends`].
    ///
    /// # Errors
    /// If an end is off the board.
    pub fn with_ends(self, start: impl Into<Pos>, goal: impl Into<Pos>) -> Result<Self> {
        let (start, goal) = (start.into(), goal.into());
        self.with_mazes(|maze| maze.with_ends(start, goal))
    }

    /// The same scene with a colour for each value, and a colour bar. With
    /// [`numbers`](DisplayParams::numbers), the values are written too. In motion, each step takes a tick.
    ///
    /// # Errors
    /// If the table does not have the shape of the maze.
    pub fn with_values(mut self, values: &Field) -> Result<Self> {
        self.tables.values = Some(values.placed_on(&self.maze)?);
        for (_, panel) in &mut self.panels.scenes {
            panel.tables.values = Some(values.placed_on(&panel.maze)?);
        }
        Ok(self)
    }

    /// The same scene with the arrows of a policy. In motion, each step takes a tick.
    ///
    /// # Errors
    /// If the policy does not have the shape of the maze, or has a number that is no action.
    pub fn with_policy(mut self, policy: &Policy) -> Result<Self> {
        self.tables.policy = Some(policy.placed_on(&self.maze)?);
        for (_, panel) in &mut self.panels.scenes {
            panel.tables.policy = Some(policy.placed_on(&panel.maze)?);
        }
        Ok(self)
    }

    /// The same scene with a change to its maze, and to that of each panel.
    fn with_mazes(mut self, change: impl Fn(Maze) -> Result<Maze>) -> Result<Self> {
        for (_, scene) in &mut self.panels.scenes {
            scene.maze = change(scene.maze.clone())?;
        }
        Ok(Self { maze: change(self.maze)?, ..self })
    }

    /// The same scene, whose carving shows the work of its algorithm step by step.
    pub(crate) fn with_workings(self) -> Result<Self> {
        self.with_mazes(Maze::with_workings)
    }

    pub(crate) fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Whether `numbers` means the search's own. It does not if the board holds numbers, or the scene has a
    /// table of values: those are written instead.
    pub(super) fn writes_distances(&self, params: &DisplayParams) -> bool {
        params.numbers
            && self.tables.values.is_none()
            && !self.values.iter().flat_map(|grid| grid.iter()).any(|(_, value)| value.number().is_some())
    }
}

impl From<Maze> for Scene {
    fn from(maze: Maze) -> Self {
        Self { maze, values: None, tables: Tables::default(), layers: Vec::new(), panels: Panels::default() }
    }
}

impl From<&Maze> for Scene {
    fn from(maze: &Maze) -> Self {
        maze.clone().into()
    }
}

impl From<&Self> for Scene {
    fn from(scene: &Self) -> Self {
        scene.clone()
    }
}

impl From<Rooms> for Scene {
    fn from(rooms: Rooms) -> Self {
        Maze::from(rooms).into()
    }
}

impl<T: Clone + Into<Value>> From<&Grid<T>> for Scene {
    fn from(grid: &Grid<T>) -> Self {
        Self { values: values(grid), ..Maze::from(grid).into() }
    }
}

impl<T: Clone + Into<Value>> From<Grid<T>> for Scene {
    fn from(grid: Grid<T>) -> Self {
        Self::from(&grid)
    }
}

/// A board with a look of its own, to draw over a [`Scene`].
///
/// Of its params, those about cells count: the style, `walls`, `skin`, `weight`, `wall_color`, `grid_lines`,
/// `zoom`, `fonts` and `numbers`.
#[derive(Clone, Debug, Setters)]
#[setters(generate = false)]
#[must_use]
pub struct Layer {
    pub(super) board: LayerBoard,
    /// Set if the board changes with time.
    pub(super) board_at: Option<Opaque<dyn Fn(f64) -> LayerBoard + Send + Sync>>,
    pub(super) params: DisplayParams,
    /// Moves it down by some rows and right by some columns. Either may be negative.
    #[setters(generate)]
    pub(super) offset: (isize, isize),
    /// How much it hides, from 0 to 1.
    #[setters(generate)]
    pub(super) opacity: f64,
}

/// The cells of a layer at one time.
#[derive(Clone, Debug)]
pub(super) struct LayerBoard {
    pub maze: Maze,
    pub walls: Grid,
    pub values: Values,
}

impl LayerBoard {
    fn new<T: Clone + Into<Value>>(grid: &Grid<T>) -> Self {
        Self { maze: grid.into(), walls: grid.walls(), values: values(grid) }
    }
}

impl PartialEq for LayerBoard {
    fn eq(&self, other: &Self) -> bool {
        self.walls == other.walls && self.values == other.values
    }
}

impl Layer {
    /// An opaque layer whose first cell lies on the maze's.
    pub fn new<T: Clone + Into<Value>>(grid: &Grid<T>, params: &DisplayParams) -> Self {
        let board = LayerBoard::new(grid);
        Self { board, board_at: None, params: params.clone(), offset: (0, 0), opacity: 1.0 }
    }

    /// A layer that changes with time. `board_at` gives its board for a time in seconds, always
    /// of one size. A picture with no time shows the board at 0.
    ///
    /// It is called once for each frame, before anything is drawn. The boards that differ may
    /// hold 2<sup>24</sup> cells in all.
    pub fn timed<T: Clone + Into<Value>>(
        board_at: impl Fn(f64) -> Grid<T> + Send + Sync + 'static,
        params: &DisplayParams,
    ) -> Self {
        let first = Self::new(&board_at(0.0), params);
        Self { board_at: Some(Opaque(Arc::new(move |seconds| LayerBoard::new(&board_at(seconds))))), ..first }
    }
}
