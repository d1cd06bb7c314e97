//! What is drawn: a maze, and perhaps more boards over it.

use std::sync::Arc;

use super::{DisplayParams, Value};
use crate::Result;
use crate::grid::{Grid, Pos};
use crate::maze::{Maze, Rooms};

/// What [`render`](crate::render) and [`animate`](crate::animate) draw. A [`Maze`], [`Rooms`] or
/// any [`Grid`] of [`Value`]s converts to one, so you name it only to add layers.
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
    pub(super) layers: Vec<Layer>,
}

/// What a board's cells hold, unless all are plain walls.
pub(super) type Values = Option<Arc<Grid<Value>>>;

fn values<T: Clone + Into<Value>>(grid: &Grid<T>) -> Values {
    let plain = grid.iter().all(|(_, value)| value.clone().into() == Value::Wall);
    (!plain).then(|| Arc::new(grid.map(|_, value| value.clone().into())))
}

impl Scene {
    /// Adds a board above the walls and the earlier layers, and below all else. Its cells are
    /// only drawn: they block no route. The canvas grows to hold it.
    pub fn layer(mut self, layer: Layer) -> Self {
        self.layers.push(layer);
        self
    }

    /// The same scene between other ends, as [`Maze::with_ends`].
    ///
    /// # Errors
    /// If an end is off the board.
    pub fn with_ends(self, start: impl Into<Pos>, goal: impl Into<Pos>) -> Result<Self> {
        Ok(Self { maze: self.maze.with_ends(start, goal)?, ..self })
    }
}

impl From<Maze> for Scene {
    fn from(maze: Maze) -> Self {
        Self { maze, values: None, layers: Vec::new() }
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
#[derive(Clone, Debug)]
#[must_use]
pub struct Layer {
    pub(super) maze: Maze,
    pub(super) values: Values,
    pub(super) params: DisplayParams,
    pub(super) offset: (isize, isize),
    pub(super) opacity: f64,
}

impl Layer {
    /// An opaque layer whose first cell lies on the maze's.
    pub fn new<T: Clone + Into<Value>>(grid: &Grid<T>, params: &DisplayParams) -> Self {
        Self { maze: grid.into(), values: values(grid), params: params.clone(), offset: (0, 0), opacity: 1.0 }
    }

    /// Moves it down by some rows and right by some columns. Either may be negative.
    pub fn offset(self, (rows, cols): (isize, isize)) -> Self {
        Self { offset: (rows, cols), ..self }
    }

    /// How much it hides, from 0 to 1.
    pub fn opacity(self, opacity: f64) -> Self {
        Self { opacity, ..self }
    }
}
