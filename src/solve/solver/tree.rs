//! The search tree: the best known way to each node.

/// For each node that has been seen, the cost of coming to it and the node that it is come to from.
pub(super) struct Tree {
    /// Infinite until the node is seen.
    pub cost: Vec<f64>,
    parent: Vec<u32>,
    pub closed: Vec<bool>,
    root: u32,
}

impl Tree {
    pub(super) fn new(nodes: usize, root: u32) -> Self {
        let mut cost = vec![f64::INFINITY; nodes];
        cost[root as usize] = 0.0;
        Self { cost, parent: vec![0; nodes], closed: vec![false; nodes], root }
    }

    /// Marks a node as expanded, and says whether that is new.
    #[inline]
    pub(super) fn close(&mut self, node: u32) -> bool {
        !std::mem::replace(&mut self.closed[node as usize], true)
    }

    #[inline]
    pub(super) fn attach(&mut self, node: u32, parent: u32, cost: f64) {
        self.cost[node as usize] = cost;
        self.parent[node as usize] = parent;
    }

    /// Attaches a node that is not closed, if that makes it cheaper, and says whether it did.
    #[inline]
    pub(super) fn improve(&mut self, node: u32, parent: u32, cost: f64) -> bool {
        // The same lengths added in another order differ in their last bits, which is no gain.
        let improves = cost * (1.0 + 1e-12) < self.cost[node as usize] && !self.closed[node as usize];
        if improves {
            self.attach(node, parent, cost);
        }
        improves
    }

    /// The nodes from the root to `node`.
    pub(super) fn route_to(&self, node: u32) -> Vec<u32> {
        let parent = |&node: &u32| (node != self.root).then(|| self.parent[node as usize]);
        let mut route: Vec<u32> = std::iter::successors(Some(node), parent).collect();
        route.reverse();
        route
    }
}
