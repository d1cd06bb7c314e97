//! Dijkstra's search from the start and from the goal, which take turns until they meet.

use super::best_first::{Frontier, dijkstra, in_order_of_arrival};
use super::tree::Tree;
use crate::solve::{Ends, Observer, Terrain};

const FORWARD: usize = 0;
const BACKWARD: usize = 1;

pub(super) fn search(terrain: &impl Terrain, ends: Ends, observer: &mut impl Observer) -> Option<Vec<u32>> {
    let Ends { start, goal } = ends;
    if start == goal || !terrain.is_open(goal) {
        return dijkstra(terrain, ends, observer);
    }
    observer.open(goal, 0.0, None);
    let mut rank = in_order_of_arrival();
    let mut trees = [start, goal].map(|root| Tree::new(terrain.nodes(), root));
    let mut frontiers = [Frontier::default(), Frontier::default()];
    frontiers[FORWARD].push(start, rank(0.0));
    frontiers[BACKWARD].push(goal, rank(0.0));

    let (mut meeting, mut best_cost) = (None, f64::INFINITY);
    for side in [FORWARD, BACKWARD].into_iter().cycle() {
        // The first meeting need not be the cheapest, but no later one can beat this sum.
        let lowest = [FORWARD, BACKWARD].map(|side| {
            let best = frontiers[side].best(&trees[side]);
            best.map_or(f64::INFINITY, |node| trees[side].cost[node as usize])
        });
        if lowest[FORWARD] + lowest[BACKWARD] >= best_cost {
            break;
        }
        let node = frontiers[side].pop(&mut trees[side])?;
        observer.close(node, lowest[side]);
        terrain.moves(node, |next, length| {
            // The backward search finds moves that are walked the other way.
            let entered = if side == FORWARD { next } else { node };
            let cost = lowest[side] + length * terrain.entry_cost(entered);
            if trees[side].improve(next, node, cost) {
                frontiers[side].push(next, rank(cost));
                let rest = trees[1 - side].cost[next as usize];
                if rest == f64::INFINITY {
                    observer.open(next, cost, Some(node));
                } else if cost + rest < best_cost {
                    (meeting, best_cost) = (Some(next), cost + rest);
                }
            }
        });
    }
    let mut route = trees[FORWARD].route_to(meeting?);
    route.extend(trees[BACKWARD].route_to(meeting?).iter().rev().skip(1));
    Some(route)
}
