//! Breadth-first search, one expansion at a time. It finds the same route as the wave.

use std::collections::VecDeque;

use crate::solve::graph::{Graph, UNREACHED};
use crate::solve::log::Observer;
use crate::solve::terrain::Ends;

pub(super) fn search<O: Observer>(graph: &impl Graph, ends: Ends, observer: &mut O) -> Option<Vec<u32>> {
    let Ends { start, goal } = ends;
    let mut distance = vec![UNREACHED; graph.nodes()];
    distance[start as usize] = 0;
    let mut queue = VecDeque::from([start]);
    loop {
        let node = queue.pop_front()?;
        let steps = distance[node as usize];
        observer.close(node, steps.into());
        if node == goal {
            return Some(graph.route(&distance, goal));
        }
        graph.neighbours(node, |next| {
            if distance[next as usize] == UNREACHED {
                distance[next as usize] = steps + 1;
                // Of several parents, it is the one that the route would go back by.
                let parent = if O::KEEPS_PARENTS { graph.downhill(&distance, next) } else { None };
                observer.open(next, (steps + 1).into(), parent);
                queue.push_back(next);
            }
        });
    }
}
