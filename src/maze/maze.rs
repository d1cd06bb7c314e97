//! A board together with its start and goal.

use std::sync::Arc;

use super::board::Board;
use super::costs::NodeCosts;
use super::history::History;
use super::rooms::Rooms;
use super::search::Search;
use super::structure::{Parity, gaps};
use super::theme::Theme;
use crate::error::{Note, Result};
use crate::grid::{Directions, Grid, Pos};
use crate::solve::{Ends, Graph, Solver, UNREACHED};

/// The start and the goals that a file marks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct MarkedEnds {
    pub start: Option<Pos>,
    /// In reading order. The nearest counts.
    pub goals: Vec<Pos>,
}

/// Which ends nothing chose, so that they are only the first and the last open place.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct GuessedEnds {
    pub start: bool,
    pub goal: bool,
}

/// A board or a set of rooms, with a start and a goal. It is cheap to clone.
///
/// Get one from a [`Recipe`](crate::Recipe), from a file through a [`Reader`](crate::Reader), or
/// from your own [`Grid`] or [`Rooms`].
///
/// ```
/// use mazeink::{Grid, Maze};
///
/// let board = Grid::from_rows([[false, true, false], [false, false, false]])?;
/// let maze = Maze::from(&board).with_ends((0, 0), (0, 2))?;
/// assert_eq!(maze.path().len(), 4);
/// # Ok::<(), mazeink::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Maze {
    pub(crate) board: Board,
    pub(crate) start: u32,
    pub(crate) goal: u32,
    /// What a file marked, for as long as the ends are those.
    pub(crate) marks: MarkedEnds,
    /// Whether its file marks an end, even if that has been moved since.
    pub(crate) has_marked_ends: bool,
    pub(crate) guessed_ends: GuessedEnds,
    pub(crate) costs: Option<Arc<NodeCosts>>,
    pub(crate) search: Search,
    pub(crate) theme: Theme,
    /// Whether a grid's rooms are at odd rows and columns.
    pub(crate) odd_rooms: bool,
    /// Whether a grid brings its own outer wall.
    pub(crate) walled: bool,
    /// Whether its file numbers rooms and not cells, from 1, as paths made for it then do.
    pub(crate) numbers_rooms: bool,
    /// Whether one of our algorithms carved it.
    pub(crate) generated: bool,
    pub(crate) history: Option<Arc<History>>,
    pub(crate) notes: Vec<Note>,
    /// The symbols of a level that was read from a table.
    pub(crate) tiles: Option<Arc<crate::level::Tiles>>,
    /// The route that its file holds, with both ends.
    pub(crate) own_route: Option<Arc<[Pos]>>,
    /// The levels in its file.
    pub(crate) levels: usize,
}

impl Maze {
    /// A maze from its first open node to its last.
    pub(super) fn new(board: Board) -> Self {
        let (start, goal) = match &board {
            Board::Rooms(rooms) => rooms.usual_ends(),
            Board::Cells(..) => {
                (board.open_nodes().next().unwrap_or(0), board.open_nodes().next_back().unwrap_or(0))
            }
        };
        Self {
            board,
            start,
            goal,
            marks: MarkedEnds::default(),
            has_marked_ends: false,
            guessed_ends: GuessedEnds { start: true, goal: true },
            costs: None,
            theme: Theme::default(),
            search: Search::default(),
            odd_rooms: false,
            walled: false,
            numbers_rooms: false,
            generated: false,
            history: None,
            notes: Vec::new(),
            tiles: None,
            own_route: None,
            levels: 1,
        }
    }

    /// A board that one of our algorithms carved.
    pub(super) fn generated(board: Board) -> Self {
        Self { generated: true, guessed_ends: GuessedEnds::default(), ..Self::new(board) }
    }

    /// A board from elsewhere. Its outer wall, its parity and the ends it does not mark are found.
    pub(crate) fn adopt(grid: Grid, marks: MarkedEnds) -> Self {
        let mut marked: Vec<Pos> = marks.goals.iter().copied().chain(marks.start).collect();
        marked.sort_unstable();
        let gaps = gaps(&grid, &marked);
        let fits = |odd| Parity::both(odd).misdrawn(&grid).is_none();
        // An outer wall with many gaps still shifts the rooms.
        let mostly_walled =
            2 * (0..grid.width()).filter(|&col| grid.is_wall((0, col))).count() > grid.width();
        let odd_rooms = gaps.is_some() || (mostly_walled && !fits(false) && fits(true));
        let node = |pos: Pos| (pos.row * grid.width() + pos.col) as u32;
        let (start, goal) = match (marks.start, marks.goals.first(), gaps.as_deref()) {
            (None, None, Some(&[first, second])) => (Some(first), Some(second)),
            (None, Some(&goal), Some(&[only])) => (Some(only), Some(goal)),
            (Some(start), None, Some(&[only])) => (Some(start), Some(only)),
            (start, goal, _) => (start, goal.copied()),
        };
        let guessed_ends = GuessedEnds { start: start.is_none(), goal: goal.is_none() };
        let (start, goal) = (start.map(node), goal.map(node));
        let plain = Self::new(Board::Cells(Arc::new(grid), Directions::Four));
        // An end that is only guessed keeps out of the other's way.
        let start = start.unwrap_or(if goal == Some(plain.start) { plain.goal } else { plain.start });
        let goal = goal.unwrap_or(if start == plain.goal { plain.start } else { plain.goal });
        let (has_marked_ends, walled) = (!marked.is_empty(), gaps.is_some());
        let mut maze = Self { start, goal, marks, has_marked_ends, guessed_ends, odd_rooms, walled, ..plain };
        maze.aim_at_nearest_goal();
        maze
    }

    pub(super) fn ends(&self) -> Ends {
        Ends { start: self.start, goal: self.goal }
    }

    /// Of several goals that a file marks, picks the one that is cheapest to reach.
    pub(super) fn aim_at_nearest_goal(&mut self) {
        if self.marks.goals.len() > 1 {
            let goals = self.marks.goals.iter().filter_map(|&goal| self.board.node(goal, "goal").ok());
            let mut rank = self.board.distances(self.start);
            if self.is_weighted() {
                // Dijkstra's search expands the cheapest first.
                let mut expanded = 0;
                Solver::Dijkstra.run(&self.terrain(), Ends::without_goal(self.start), &mut |node: u32| {
                    rank[node as usize] = expanded;
                    expanded += 1;
                });
            }
            self.goal = goals.min_by_key(|&goal| rank[goal as usize]).unwrap_or(self.goal);
        }
    }

    /// The same maze between other ends. [`Recipe::apply`](crate::Recipe::apply) can also choose
    /// them at random, by corner or by distance.
    ///
    /// # Errors
    /// If an end is off the board. An end on a wall is allowed, and has no route.
    pub fn with_ends(mut self, start: impl Into<Pos>, goal: impl Into<Pos>) -> Result<Self> {
        self.start = self.board.node(start.into(), "start")?;
        self.goal = self.board.node(goal.into(), "goal")?;
        (self.marks, self.guessed_ends) = Default::default();
        Ok(self)
    }

    /// The cells, if this is a plain square maze or any other board.
    pub fn grid(&self) -> Option<&Grid> {
        match &self.board {
            Board::Cells(grid, _) => Some(grid),
            Board::Rooms(_) => None,
        }
    }

    /// The rooms, if this is a hex, triangle, polar, woven or masked maze.
    pub fn rooms(&self) -> Option<&Rooms> {
        match &self.board {
            Board::Cells(..) => None,
            Board::Rooms(rooms) => Some(rooms),
        }
    }

    /// The columns of [`grid`](Self::grid) or of [`rooms`](Self::rooms).
    pub fn width(&self) -> usize {
        self.board.size().0
    }

    /// The rows of [`grid`](Self::grid) or of [`rooms`](Self::rooms).
    pub fn height(&self) -> usize {
        self.board.size().1
    }

    /// Where the agent starts.
    pub fn start(&self) -> Pos {
        self.board.pos(self.start)
    }

    /// Where the route ends.
    pub fn goal(&self) -> Pos {
        self.board.pos(self.goal)
    }

    /// The moves from start to goal, in the form of [`Grid::path`], as the maze's solver finds them.
    pub fn path(&self) -> Vec<Pos> {
        self.route_nodes().iter().skip(1).map(|&node| self.board.pos(node)).collect()
    }

    /// The steps from the start to each cell or room. A crossing has those of its upper passage.
    pub fn reach(&self) -> Result<Grid<u32>> {
        let distance = self.board.try_flood(self.start, |_| {})?;
        match &self.board {
            Board::Cells(grid, _) => Ok(grid.with_distances(distance)),
            Board::Rooms(rooms) => Grid::from_fn(self.width(), self.height(), |pos| {
                let steps = distance[rooms.id(pos)? as usize];
                (steps != UNREACHED).then_some(steps)
            }),
        }
    }

    /// Each pair of places that one move joins, once, in reading order. A tunnel joins the two
    /// rooms at its ends.
    pub fn passages(&self) -> impl Iterator<Item = (Pos, Pos)> {
        let is_place = |&node: &u32| !self.rooms().is_some_and(|rooms| rooms.is_tunnel(node));
        self.board.open_nodes().filter(is_place).flat_map(move |from| {
            let mut ends = Vec::new();
            match self.rooms() {
                Some(rooms) => rooms.linked_to(from, |next| ends.push(next)),
                None => self.board.neighbours(from, |next| ends.push(next)),
            }
            ends.retain(|&to| to > from);
            ends.sort_unstable();
            ends.into_iter().map(move |to| (self.board.pos(from), self.board.pos(to)))
        })
    }

    /// What came up while the maze was made or read.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }
}

/// The ends are the two gaps in the board's outer wall, or else its first and last open cell.
impl<T> From<&Grid<T>> for Maze {
    fn from(grid: &Grid<T>) -> Self {
        Self::adopt(grid.walls(), MarkedEnds::default())
    }
}

impl<T> From<Grid<T>> for Maze {
    fn from(grid: Grid<T>) -> Self {
        Self::from(&grid)
    }
}

/// The ends are the first and the last room; on a polar maze, the rim and the centre. Plain square
/// rooms become a grid, and are then addressed in cells.
impl From<Rooms> for Maze {
    fn from(rooms: Rooms) -> Self {
        Self::new(match rooms.to_grid() {
            Ok(grid) => Board::Cells(Arc::new(grid), Directions::Four),
            Err(_) => Board::Rooms(Arc::new(rooms)),
        })
    }
}
