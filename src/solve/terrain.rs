//! What a solver may know of a graph beyond its steps: costs, estimates and directions.

use super::graph::Graph;

/// A graph whose moves have costs, and whose nodes lie in a plane. Every move can be made both ways.
pub(crate) trait Terrain: Graph {
    /// Visits each neighbour, in the order of [`Graph::neighbours`], with the length of the move.
    fn moves(&self, node: u32, visit: impl FnMut(u32, f64));

    /// What entering the node costs, for each unit of a move's length. It is positive.
    fn entry_cost(&self, node: u32) -> f64;

    /// An estimate of the cost from any node to `goal`. A* expands no node twice, so its route is
    /// sure to be the cheapest only if no move lowers the estimate by more than the move costs.
    fn estimate(&self, goal: u32) -> impl Fn(u32) -> f64;

    /// Where each side of the node leads, clockwise, with `None` for a wall.
    fn sides(&self, node: u32) -> Vec<Option<u32>>;

    /// The cost of one move, or `None` if there is no such move.
    fn move_cost(&self, from: u32, to: u32) -> Option<f64> {
        let mut cost = None;
        self.moves(from, |next, length| {
            if next == to {
                cost = Some(length * self.entry_cost(to));
            }
        });
        cost
    }
}
