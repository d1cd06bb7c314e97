//! A walk through a graph, and the places where several walks collide.

/// The nodes that one agent walks.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Route {
    /// One node for each step, with both ends. A repeated node is a wait.
    pub nodes: Vec<u32>,
    /// The running total at each node, or empty if every step costs 1.
    pub costs: Vec<f64>,
    /// The indices in `nodes` that are a wall, or that are come to by a jump. They ascend.
    pub illegal: Vec<usize>,
}

impl Route {
    /// A legal route whose steps all cost 1.
    pub(crate) fn plain(nodes: Vec<u32>) -> Self {
        Self { nodes, ..Self::default() }
    }

    pub(crate) fn steps(&self) -> usize {
        self.nodes.len().saturating_sub(1)
    }

    /// The cost of the first `steps` steps, or of all if there are fewer.
    pub(crate) fn cost(&self, steps: usize) -> f64 {
        let steps = steps.min(self.steps());
        self.costs.get(steps).copied().unwrap_or(steps as f64)
    }
}
