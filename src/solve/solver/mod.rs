//! The ways to search for a route. Each is written once, over any [`Terrain`].
//!
//! Ties are broken by the order of a node's neighbours, so a search is the same on every platform.

mod best_first;
mod bfs;
mod bidirectional;
mod dead_end_fill;
mod dfs;
mod tree;
mod wall_follower;

use super::{Ends, Observer, Terrain};
use crate::named::named_enum;

named_enum! {
    /// A way to search for the route from the start to the goal.
    pub enum Solver as "solver" {
        /// Breadth first. It finds the fewest steps, and ignores costs.
        Bfs = "bfs",
        /// Depth first. It finds some route.
        Dfs = "dfs",
        /// Cheapest first. It finds the cheapest route.
        Dijkstra = "dijkstra",
        /// A*: Dijkstra's search, drawn towards the goal. It finds the cheapest route.
        Astar = "astar",
        /// Whatever looks nearest to the goal first. It finds some route.
        Greedy = "greedy",
        /// Dijkstra's search from both ends in turn. It finds the cheapest route.
        Bidirectional = "bidirectional",
        /// Keeps its left hand on the wall. Where there are loops, it may miss the goal.
        WallFollower = "wall-follower",
        /// Fills dead ends until only routes are left, and takes the one with the fewest steps.
        DeadEndFill = "dead-end-fill",
    }
}

impl Solver {
    /// Its name in a label.
    pub(crate) const fn title(self) -> &'static str {
        match self {
            Self::Bfs => "Breadth-first",
            Self::Dfs => "Depth-first",
            Self::Dijkstra => "Dijkstra",
            Self::Astar => "A*",
            Self::Greedy => "Greedy",
            Self::Bidirectional => "Bidirectional",
            Self::WallFollower => "Wall follower",
            Self::DeadEndFill => "Dead-end fill",
        }
    }

    /// Whether it goes by an estimate, and so takes a [`Heuristic`](crate::Heuristic).
    pub const fn is_informed(self) -> bool {
        matches!(self, Self::Astar | Self::Greedy)
    }

    /// The nodes of the route that it finds, with both ends.
    pub(crate) fn run(
        self,
        terrain: &impl Terrain,
        ends: Ends,
        observer: &mut impl Observer,
    ) -> Option<Vec<u32>> {
        if !terrain.is_open(ends.start) {
            return None;
        }
        observer.open(ends.start, 0.0, None);
        match self {
            Self::Bfs => bfs::search(terrain, ends, observer),
            Self::Dfs => dfs::search(terrain, ends, observer),
            Self::Dijkstra => best_first::dijkstra(terrain, ends, observer),
            Self::Astar => best_first::astar(terrain, ends, observer),
            Self::Greedy => best_first::greedy(terrain, ends, observer),
            Self::Bidirectional => bidirectional::search(terrain, ends, observer),
            Self::WallFollower => wall_follower::search(terrain, ends, observer),
            Self::DeadEndFill => dead_end_fill::search(terrain, ends, observer),
        }
    }
}
