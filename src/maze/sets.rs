//! Union-find: which rooms are already joined.

/// Disjoint sets of the numbers below some count.
pub(crate) struct Sets {
    /// Each member's parent, or at a root minus the size of its set.
    parent: Vec<i32>,
}

impl Sets {
    pub(crate) fn new(members: usize) -> Self {
        Self { parent: vec![-1; members] }
    }

    pub(crate) fn find(&mut self, mut member: u32) -> u32 {
        while let Ok(parent) = u32::try_from(self.parent[member as usize]) {
            let Ok(grandparent) = u32::try_from(self.parent[parent as usize]) else { return parent };
            self.parent[member as usize] = grandparent as i32;
            member = grandparent;
        }
        member
    }

    /// Merges two members' sets, and says whether they were apart.
    pub(crate) fn join(&mut self, a: u32, b: u32) -> bool {
        let (a, b) = (self.find(a) as usize, self.find(b) as usize);
        if a != b {
            let (large, small) = if self.parent[a] <= self.parent[b] { (a, b) } else { (b, a) };
            self.parent[large] += self.parent[small];
            self.parent[small] = large as i32;
        }
        a != b
    }
}
