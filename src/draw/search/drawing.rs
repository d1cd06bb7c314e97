//! What the renderer asks of either way to draw a search.

use crate::maze::Maze;
use crate::picture::{Group, Point, Rect};
use crate::story::Moment;

/// The groups that show a search at a moment. Each method gives the same groups at every moment.
pub(in crate::draw) trait SearchDrawing: Send + Sync {
    /// What is painted from wall to wall, under the walls.
    fn ground(&self, moment: Moment) -> Vec<Group>;

    /// What is painted on the nodes' own floor.
    fn floor(&self, moment: Moment) -> Vec<Group>;

    /// The routes, which lie over the walls.
    fn routes(&self, moment: Moment) -> Vec<Group>;

    /// The markers of its own, which lie over the numbers.
    fn markers(&self, moment: Moment) -> Vec<Group>;

    /// Where the maze's one agent stands, unless it is out of sight.
    fn agent(&self, moment: Moment) -> Option<Point>;

    /// Whether a line or a marker of its own may lie on a node.
    fn covers(&self, node: u32) -> bool;

    /// Reports rectangles that cover all that differs between two moments after carving.
    fn changes(&self, before: Moment, after: Moment, report: &mut dyn FnMut(Rect));
}

impl Maze {
    /// The node that carving has come to after so many steps.
    pub(super) fn carving_head(&self, steps: Option<u32>) -> Option<u32> {
        self.history.as_ref()?.cursors().get((steps? as usize).checked_sub(1)?).copied()
    }

    /// Whether a node lies under a bridge, where nothing shows.
    pub(super) fn is_tunnel(&self, node: u32) -> bool {
        self.rooms().is_some_and(|rooms| rooms.is_tunnel(node))
    }
}
