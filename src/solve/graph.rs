//! The graph that searches run on, and plain breadth-first search over it.

use std::collections::VecDeque;

use super::log::Observer;
use crate::error::Result;
use crate::limits;

/// The distance of a node that the wave never comes to.
pub(crate) const UNREACHED: u32 = u32::MAX;

/// The nodes that a search runs between.
#[derive(Clone, Copy)]
pub(crate) struct Ends {
    pub start: u32,
    pub goal: u32,
}

impl Ends {
    /// A goal that is no node, so that a search expands all that it can reach.
    pub(crate) fn without_goal(start: u32) -> Self {
        Self { start, goal: u32::MAX }
    }
}

/// Nodes numbered from zero, and the steps between them.
pub(crate) trait Graph {
    fn nodes(&self) -> usize;

    /// Whether an agent can stand on the node.
    fn is_open(&self, node: u32) -> bool;

    /// Visits the open nodes one step away, in the order that breaks ties between paths.
    fn neighbours(&self, node: u32, visit: impl FnMut(u32));

    fn degree(&self, node: u32) -> usize {
        let mut degree = 0;
        self.neighbours(node, |_| degree += 1);
        degree
    }

    /// The fewest steps from `start` to each node.
    fn distances(&self, start: u32) -> Vec<u32> {
        self.flood_into(vec![UNREACHED; self.nodes()], Ends::without_goal(start), &mut ())
    }

    /// As `distances`, and reports each node as it is reached, nearest first. Running out of
    /// memory is an error.
    fn try_flood(&self, start: u32, mut reached: impl FnMut(u32)) -> Result<Vec<u32>> {
        let distance = limits::buffer(self.nodes(), UNREACHED)?;
        Ok(self.flood_into(distance, Ends::without_goal(start), &mut reached))
    }

    /// Searches breadth first until the goal is expanded. Every `distance` begins as [`UNREACHED`].
    fn flood_into<O: Observer>(&self, mut distance: Vec<u32>, ends: Ends, observer: &mut O) -> Vec<u32> {
        let mut queue = VecDeque::new();
        if self.is_open(ends.start) {
            distance[ends.start as usize] = 0;
            queue.push_back(ends.start);
        }
        while let Some(node) = queue.pop_front() {
            let steps = distance[node as usize];
            observer.close(node, steps.into());
            if node == ends.goal {
                break;
            }
            self.neighbours(node, |next| {
                if distance[next as usize] == UNREACHED {
                    distance[next as usize] = steps + 1;
                    // Of several parents, it is the one that the route would go back by.
                    let parent = if O::KEEPS_PARENTS { self.downhill(&distance, next) } else { None };
                    observer.open(next, (steps + 1).into(), parent);
                    queue.push_back(next);
                }
            });
        }
        distance
    }

    /// The first neighbour that is one step nearer to the start.
    fn downhill(&self, distance: &[u32], node: u32) -> Option<u32> {
        let wanted = distance[node as usize].checked_sub(1)?;
        let mut found = None;
        self.neighbours(node, |next| {
            if distance[next as usize] == wanted {
                found.get_or_insert(next);
            }
        });
        found
    }

    /// A shortest route with both its ends, or nothing if the wave never came to `goal`. Running out
    /// of memory is an error.
    fn try_route(&self, distance: &[u32], goal: u32) -> Result<Vec<u32>> {
        let length = distance[goal as usize].checked_add(1).unwrap_or(0);
        Ok(self.route_into(limits::reserve(length as usize)?, distance, goal))
    }

    /// Fills an empty list with the route.
    fn route_into(&self, mut route: Vec<u32>, distance: &[u32], goal: u32) -> Vec<u32> {
        let last = (distance[goal as usize] != UNREACHED).then_some(goal);
        route.extend(std::iter::successors(last, |&node| self.downhill(distance, node)));
        route.reverse();
        route
    }
}
