//! What it costs to enter each place.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;

use crate::error::{Error, Result};
use crate::grid::Grid;
use crate::level::{canonical, number};

/// Within these, no sum over a whole board overflows or vanishes.
const FINITE_COSTS: RangeInclusive<f64> = 1e-12..=1e12;

/// The cost of entering each cell or room. A move costs its length times the cost of the place
/// that it enters. Other floor costs 1, and an infinite cost is a wall.
///
/// It parses from a list of tiles such as `~=5,T=3`, or from `values`, which takes each cell's own
/// number. Those two need the tiles of a file: give them to [`Reader::costs`](crate::Reader::costs).
///
/// ```
/// use mazeink::{Costs, Grid, Maze};
///
/// let mut mud = Grid::new(3, 2)?;
/// mud.set((0, 1), 9.0)?;
/// let maze = Maze::from(Grid::<()>::new(3, 2)?).with_ends((0, 0), (0, 2))?;
/// assert_eq!(maze.with_costs(&Costs::from(mud))?.solve()?.cost(), Some(4.0));
/// # Ok::<(), mazeink::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Costs(pub(super) CostRule);

/// Where costs come from.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum CostRule {
    Tiles(Vec<(String, f64)>),
    Values,
    Grid(Arc<Grid<f64>>),
}

impl Costs {
    /// Whether each cell's own number is its cost.
    pub(crate) fn takes_values(&self) -> bool {
        self.0 == CostRule::Values
    }

    /// The tiles that a list names.
    pub(super) fn tiles(&self) -> impl Iterator<Item = &str> {
        let tiles = if let CostRule::Tiles(tiles) = &self.0 { &tiles[..] } else { &[] };
        tiles.iter().map(|(tile, _)| tile.as_str())
    }

    /// The cost of a tile, if these costs name it.
    pub(crate) fn of_symbol(&self, symbol: &str) -> Result<Option<f64>> {
        match &self.0 {
            CostRule::Tiles(tiles) => {
                let symbol = canonical(symbol);
                Ok(tiles.iter().find(|(tile, _)| *tile == symbol).map(|&(_, cost)| cost))
            }
            CostRule::Values => number(symbol).map(check).transpose(),
            CostRule::Grid(_) => Ok(None),
        }
    }
}

/// Refuses a number that cannot be a cost.
pub(super) fn check(cost: f64) -> Result<f64> {
    if FINITE_COSTS.contains(&cost) || cost == f64::INFINITY {
        return Ok(cost);
    }
    Err(Error::invalid(
        format!("a cost cannot be {}", format!("{cost:?}").trim_end_matches(".0")),
        "use a positive number (from 1e-12 to 1e12), and inf for a wall",
    ))
}

/// An empty list, which leaves each tile the cost that the file's legend gives it.
impl Default for Costs {
    fn default() -> Self {
        Self(CostRule::Tiles(Vec::new()))
    }
}

/// A cost for each filled cell. The grid has the maze's width and height, in cells or in rooms.
impl From<Grid<f64>> for Costs {
    fn from(grid: Grid<f64>) -> Self {
        Self(CostRule::Grid(Arc::new(grid)))
    }
}

impl FromStr for Costs {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.trim().eq_ignore_ascii_case("values") {
            return Ok(Self(CostRule::Values));
        }
        let refuse = |why: String| {
            Error::invalid(why, "write `costs` as a list such as '~=5,T=3' or as the word values")
        };
        let (mut tiles, mut rest) = (Vec::<(String, f64)>::new(), text);
        while tiles.is_empty() || !rest.trim().is_empty() {
            // A tile has at least one character, so that it can be a comma or an equals sign.
            let Some((equals, _)) = rest.char_indices().skip(1).find(|&(_, sign)| sign == '=') else {
                return Err(refuse(format!("{rest:?} is not a tile and its cost")));
            };
            let (tile, cost) = (&rest[..equals], &rest[equals + 1..]);
            let tile = if tile.trim().is_empty() { " " } else { tile.trim() };
            let (cost, after) = cost.split_once(',').unwrap_or((cost, ""));
            if tile.len() > 1 && tile.contains(',') {
                return Err(refuse(format!("{tile:?} is not one tile")));
            }
            if tiles.iter().any(|(other, _)| *other == canonical(tile)) {
                return Err(refuse(format!("the tile {tile:?} has two costs")));
            }
            let cost = number(cost.trim()).ok_or_else(|| refuse(format!("{cost:?} is not a cost")))?;
            tiles.push((canonical(tile).into(), check(cost)?));
            rest = after;
        }
        Ok(Self(CostRule::Tiles(tiles)))
    }
}

/// The cost of each node of one maze.
#[derive(Debug)]
pub(crate) struct NodeCosts {
    /// A wall has 1, which is what it costs if it is ever cleared.
    pub costs: Vec<f64>,
    /// The lowest and the highest cost of floor.
    pub range: (f64, f64),
}
