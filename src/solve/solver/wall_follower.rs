//! The wall follower: it walks with its left hand on the wall. Its route is that walk without the
//! detours from which it came back.

use super::tree::Tree;
use crate::solve::{Ends, Observer, Terrain};

pub(super) fn search(terrain: &impl Terrain, ends: Ends, observer: &mut impl Observer) -> Option<Vec<u32>> {
    let Ends { start, goal } = ends;
    let mut tree = Tree::new(terrain.nodes(), start);
    let (mut previous, mut node) = (start, start);
    let mut first_move_along_wall = None;
    loop {
        let is_new = tree.close(node);
        observer.close(node, tree.cost[node as usize]);
        if node == goal {
            return Some(tree.route_to(goal));
        }
        let sides = terrain.sides(node);
        // It turns on from the side that it came in by, or from the first wall that it meets.
        let is_following = first_move_along_wall.is_some() || !is_new;
        let hand = sides.iter().position(|&side| side == is_following.then_some(previous));
        let next = match hand {
            Some(hand) => sides.iter().cycle().skip(hand + 1).take(sides.len()).find_map(|&side| side)?,
            // In the open it keeps to the first side, until it meets a wall or its own track.
            None => sides[0]?,
        };
        // Each move along a wall decides the next, so a circle closes where it began.
        if first_move_along_wall == Some((node, next)) {
            return None;
        }
        first_move_along_wall = first_move_along_wall.or(hand.map(|_| (node, next)));
        let parent = (!tree.closed[next as usize]).then_some(node);
        if parent.is_some() {
            tree.attach(next, node, tree.cost[node as usize] + terrain.move_cost(node, next)?);
        }
        observer.open(next, tree.cost[next as usize], parent);
        (previous, node) = (node, next);
    }
}
