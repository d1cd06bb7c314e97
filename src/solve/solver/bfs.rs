//! Breadth-first search, one expansion at a time. It finds the same route as the wave.

use crate::solve::{Ends, Graph, Observer, UNREACHED};

pub(super) fn search(graph: &impl Graph, ends: Ends, observer: &mut impl Observer) -> Option<Vec<u32>> {
    let distance = graph.flood_into(vec![UNREACHED; graph.nodes()], ends, observer);
    let route = graph.route_into(Vec::new(), &distance, ends.goal);
    (!route.is_empty()).then_some(route)
}
