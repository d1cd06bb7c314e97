//! Hidden pictures: a maze whose solution passes every room of a figure, and few others.
//!
//! A thin route is laid through the figure. Figure and ground are then filled with loops by one
//! random process, so that they look alike. The figure's loops become part of the route, and the
//! ground's are cut into false ways.

mod false_ways;
mod strands;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use self::false_ways::Tree;
use self::strands::{Block, Strands, block_at, within};
use super::course::Course;
use crate::error::Result;
use crate::grid::Grid;
use crate::maze::bridges::bridges_between;
use crate::maze::carver::{Carver, RoomGraph};
use crate::maze::rng::Rng;
use crate::maze::sets::Sets;
use crate::maze::square::SquareRooms;

/// How often each block is stirred. With more, fewer rooms of the figure stay off the route.
const SWEEPS: usize = 128;
/// The share of rooms that strands pass straight through. Joining them adds some, which gives the
/// third that a backtracker's maze has.
const STRAIGHT_SHARE: f64 = 0.28;
/// What cutting the ground's loops into false ways adds to its share.
const STRAIGHTENED: f64 = 0.04;
/// How many steps within the figure are as bad as one across the ground.
const GROUND_COST: usize = 1000;

/// Carves a perfect maze whose solution covers the filled rooms of `figure`.
pub(in crate::maze) fn reveal(
    carver: &mut Carver<SquareRooms>,
    course: Course,
    figure: &Grid,
    rng: &mut Rng,
) -> Result<()> {
    let rooms = &carver.graph;
    let blocks: Vec<Block> = rooms.rooms().filter_map(|room| block_at(rooms, room)).collect();

    // A route that goes in must come out, so it can paint only what is two rooms thick.
    let mut painted = vec![false; rooms.ids()];
    for block in blocks.iter().filter(|block| block.iter().all(|&room| figure.is_wall(rooms.pos(room)))) {
        block.iter().for_each(|&room| painted[room as usize] = true);
    }
    let thin_route = cheapest_route(rooms, course, &painted, rng);
    bridge_pieces(rooms, &thin_route, &mut painted)?;
    thin_route.iter().for_each(|&room| painted[room as usize] = true);

    // Strands cannot help running straighter where the ground is narrow. A trial tells how straight
    // they will be there, so that those in the figure can be the same.
    let unpainted: Vec<bool> = painted.iter().map(|is_painted| !is_painted).collect();
    let trial = Strands::new(rooms, STRAIGHT_SHARE).stir(&within(&blocks, &unpainted), SWEEPS / 8, rng);

    let mut strands = Strands::new(rooms, trial.max(STRAIGHT_SHARE) + STRAIGHTENED);
    thin_route.windows(2).for_each(|step| strands.rooms.set_link(step[0], step[1], true));
    strands.stir(&within(&blocks, &painted), SWEEPS, rng);
    strands.join_to(course.origin, &blocks, &mut painted, rng);
    let route = strands.follow(course.origin);

    let mut is_ground = vec![true; painted.len()];
    route.iter().for_each(|&room| is_ground[room as usize] = false);
    let ground = within(&blocks, &is_ground);
    strands.straight_share = STRAIGHT_SHARE;
    strands.stir(&ground, SWEEPS, rng);
    strands.join(ground, rng);

    // Opening the walls outwards from the start keeps the secret in an animation of the carving too.
    let tree = Tree::around(&route, &strands, rng);
    let mut todo = vec![course.origin];
    while let Some(room) = todo.pop() {
        if room != course.origin {
            carver.open(tree.parent[room as usize], room);
        }
        let around = strands.rooms.around(room);
        todo.extend(around.into_iter().filter(|&next| tree.parent[next as usize] == room));
    }
    Ok(())
}

/// The route between the ends that crosses the least ground. Random costs make it wind.
fn cheapest_route(rooms: &SquareRooms, course: Course, painted: &[bool], rng: &mut Rng) -> Vec<u32> {
    let mut towards_goal = vec![None; rooms.ids()];
    let mut queue = BinaryHeap::from([Reverse((0, course.goal, course.goal))]);
    while let Some(Reverse((cost, room, from))) = queue.pop() {
        if towards_goal[room as usize].is_some() {
            continue;
        }
        towards_goal[room as usize] = Some(from);
        for next in rooms.around(room) {
            if rooms.is_inside(next) && towards_goal[next as usize].is_none() {
                let unit = if painted[next as usize] { 1 } else { GROUND_COST };
                let step = unit as u64 * (1 + rng.pick(4) as u64).pow(2);
                queue.push(Reverse((cost + step, next, room)));
            }
        }
    }
    let onward = |&room: &u32| towards_goal[room as usize].filter(|_| room != course.goal);
    std::iter::successors(Some(course.origin), onward).collect()
}

/// Paints the shortest bridges, two rooms wide, to the pieces that the route does not pass.
fn bridge_pieces(rooms: &SquareRooms, route: &[u32], painted: &mut [bool]) -> Result<()> {
    // Here a room stands for the block whose top left room it is.
    let block = |room: u32| block_at(rooms, room).unwrap_or_default();
    let is_block = |room: &u32| block_at(rooms, *room).is_some();
    let is_whole = |room: u32| is_block(&room) && block(room).iter().all(|&room| painted[room as usize]);
    let whole: Vec<bool> = (0..rooms.ids() as u32).map(is_whole).collect();

    let mut pieces = Sets::new(rooms.ids());
    for step in route.windows(2) {
        for room in [0, 1, rooms.width + 1].map(|offset| step[0].min(step[1]) - offset) {
            if whole[room as usize] && step.iter().all(|end| block(room).contains(end)) {
                // No room has the id 0, so it can stand for the route.
                pieces.join(room, 0);
            }
        }
    }
    let sources = rooms.rooms().filter(|&room| whole[room as usize]).collect();
    let neighbours = |room: u32| rooms.around(room).into_iter().filter(is_block);
    for bridge in bridges_between(pieces, &whole, sources, neighbours, |ends| ends)? {
        bridge.rooms.into_iter().flat_map(block).for_each(|room| painted[room as usize] = true);
    }
    Ok(())
}
