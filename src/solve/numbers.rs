//! The named numbers that a search gives its nodes.

use std::sync::Arc;

/// One of the numbers that a search gives its nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Column {
    /// A solver's g, or the value that the user's program gave.
    Value,
    /// A solver's h.
    Estimate,
    /// A solver's f, by which it picks the next node.
    Priority,
    /// Another of the user's numbers, by its index in the log.
    Logged(usize),
}

/// Which numbers a search has, and how those that are not in its log are worked out.
#[derive(Clone, Default)]
pub(crate) struct Numbers {
    pub(super) columns: Vec<(String, Column)>,
    estimate: Option<Arc<dyn Fn(u32) -> f64 + Send + Sync>>,
    /// Whether the priority is the estimate alone.
    is_greedy: bool,
}

impl Numbers {
    /// Those of a solver with no estimate, for which h is 0.
    pub(crate) fn uninformed() -> Self {
        let columns = [("g", Column::Value), ("h", Column::Estimate), ("f", Column::Priority)];
        Self { columns: columns.map(|(name, column)| (name.into(), column)).into(), ..Self::default() }
    }

    pub(crate) fn informed(estimate: impl Fn(u32) -> f64 + Send + Sync + 'static, is_greedy: bool) -> Self {
        Self { estimate: Some(Arc::new(estimate)), is_greedy, ..Self::uninformed() }
    }

    /// Those of a user's log, whose columns have these names.
    pub(crate) fn logged(has_value: bool, names: impl Iterator<Item = String>) -> Self {
        let value = has_value.then(|| ("value".into(), Column::Value));
        let others = names.enumerate().map(|(index, name)| (name, Column::Logged(index)));
        Self { columns: value.into_iter().chain(others).collect(), ..Self::default() }
    }

    pub(super) fn estimate(&self, node: u32) -> f64 {
        self.estimate.as_ref().map_or(0.0, |estimate| estimate(node))
    }

    pub(super) fn priority(&self, node: u32, cost: f64) -> f64 {
        self.estimate(node) + if self.is_greedy { 0.0 } else { cost }
    }
}

/// The least and the most of some numbers.
pub(crate) fn span(numbers: impl Iterator<Item = f64>) -> Option<(f64, f64)> {
    numbers
        .map(|number| (number, number))
        .reduce(|(least, most), (number, _)| (least.min(number), most.max(number)))
}
