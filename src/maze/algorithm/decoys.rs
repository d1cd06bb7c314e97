//! Decoys: the solution is laid first, and false paths then grow from it in turn, so that each
//! gets deep. Most begin where they seem to lead nearer to an end than the solution does.

use super::course::Course;
use crate::maze::carver::{Carver, RoomGraph};
use crate::maze::rng::Rng;

/// The rooms of the solution for each false path that starts from it.
const SPACING: usize = 4;
/// A false path forks at one room in so many, which gives it the texture of the solution.
const FORK_ODDS: usize = 5;
/// Cutting off smaller loops would make the solution straighter than the rest, and give it away.
const SHORTEST_CUT: usize = 6;
/// Walks that are tried for one that is long enough.
const WALKS: usize = 4;

pub(super) fn decoys(carver: &mut Carver<impl RoomGraph>, course: Course, rng: &mut Rng) {
    let solution = lay_solution(&carver.graph, course, rng);
    let mut visited = carver.graph.outside();
    solution.iter().for_each(|&room| visited[room as usize] = true);
    solution.windows(2).for_each(|pair| carver.open(pair[0], pair[1]));

    // No false path begins at the goal. A short solution is still cut into three stretches.
    let choosing: Vec<usize> = (0..solution.len() - 1).collect();
    let mut decoys = Vec::new();
    for stretch in choosing.chunks((choosing.len() / 3).clamp(1, SPACING)) {
        let turning = choose_turning(&carver.graph, course, &solution, stretch, &visited, rng);
        decoys.extend(turning.map(|(from, to)| Decoy::begin(carver, &mut visited, from, to)));
    }
    while !decoys.is_empty() {
        decoys.retain_mut(|decoy| decoy.grow(carver, &mut visited, rng));
    }

    // The solution may wall in rooms that no decoy has come to.
    for &from in &solution {
        while let Some(to) = carver.graph.pick_neighbour(from, rng, |next| !visited[next as usize]) {
            let mut decoy = Decoy::begin(carver, &mut visited, from, to);
            while decoy.grow(carver, &mut visited, rng) {}
        }
    }
}

/// A winding route from the origin to the goal, about as long as the course asks.
///
/// A long random walk wanders all over the maze. Cutting off its small loops first keeps that
/// shape, and leaves space beside it for the decoys.
fn lay_solution(graph: &impl RoomGraph, course: Course, rng: &mut Rng) -> Vec<u32> {
    let wanted = course.aim.solution_length(graph.rooms().count());
    let mut route = Vec::new();
    for _ in 0..WALKS {
        if route.len() < 2 * wanted {
            route = std::cmp::max_by_key(route, walk(graph, course, rng), Vec::len);
        }
    }

    const OFF_ROUTE: u32 = u32::MAX;
    let mut index_of = vec![OFF_ROUTE; graph.ids()];
    let mut longest_cut = 2 * SHORTEST_CUT;
    while route.len() > wanted && longest_cut < 16 * route.len() {
        (0..).zip(&route).for_each(|(index, &room)| index_of[room as usize] = index);
        let mut spare = route.len() - wanted;
        let (mut kept, mut index) = (Vec::new(), 0);
        while let Some(&room) = route.get(index) {
            kept.push(room);
            let ahead = graph.around(room).into_iter().map(|next| index_of[next as usize] as usize);
            let cuts = ahead.filter_map(|ahead| ahead.checked_sub(index + 1));
            let cut =
                cuts.filter(|&cut| (SHORTEST_CUT..=longest_cut.min(spare)).contains(&cut)).max().unwrap_or(0);
            // The odds fall with `spare`, so that the cuts are spread along the whole route.
            let is_taken = cut > 0 && rng.pick(route.len() - index) < 2 * spare && rng.pick(3) == 0;
            let cut = if is_taken { cut } else { 0 };
            spare -= cut;
            index += 1 + cut;
        }
        route.iter().for_each(|&room| index_of[room as usize] = OFF_ROUTE);
        route = kept;
        longest_cut += longest_cut / 2;
    }
    route
}

/// The route that a backtracker has on its stack when it comes to the goal.
fn walk(graph: &impl RoomGraph, course: Course, rng: &mut Rng) -> Vec<u32> {
    let mut visited = graph.outside();
    let mut stack = vec![course.origin];
    while let Some(&room) = stack.last().filter(|&&room| room != course.goal) {
        visited[room as usize] = true;
        match graph.pick_neighbour(room, rng, |next| !visited[next as usize]) {
            Some(next) => stack.push(next),
            None => drop(stack.pop()),
        }
    }
    if stack.is_empty() { vec![course.origin] } else { stack }
}

/// A way off one stretch of the solution, which tempts or does not as the course's odds decide.
fn choose_turning(
    graph: &impl RoomGraph,
    course: Course,
    solution: &[u32],
    stretch: &[usize],
    visited: &[bool],
    rng: &mut Rng,
) -> Option<(u32, u32)> {
    let should_tempt = rng.chance(course.aim.lure);
    // People also work backwards. A turning seldom tempts both ways, so a coin says which counts more.
    let (forward_weight, backward_weight) = if rng.flip() { (3, 2) } else { (2, 3) };
    let distance = |a: u32, b: u32| graph.centre(a).distance_squared(graph.centre(b));
    let mut turnings = Vec::new();
    for &index in stretch {
        let (from, next, previous) =
            (solution[index], solution[index + 1], solution[index.saturating_sub(1)]);
        for to in graph.around(from).into_iter().filter(|&to| !visited[to as usize]) {
            let is_nearer = |than: u32, end: u32| distance(to, end) < distance(than, end);
            let pull = forward_weight * i32::from(is_nearer(next, course.goal))
                + backward_weight * i32::from(is_nearer(previous, course.origin));
            // A turning into a single room would be no trap.
            let leads_on = graph.around(to).into_iter().any(|beyond| !visited[beyond as usize]);
            turnings.push(((leads_on, if should_tempt { pull } else { -pull }), (from, to)));
        }
    }
    rng.shuffle(&mut turnings);
    turnings.into_iter().max_by_key(|&(merit, _)| merit).map(|(_, turning)| turning)
}

/// A false path that is growing.
struct Decoy {
    /// Its rooms that may still lead on, the newest last.
    active: Vec<u32>,
}

impl Decoy {
    fn begin(carver: &mut Carver<impl RoomGraph>, visited: &mut [bool], from: u32, to: u32) -> Self {
        carver.open(from, to);
        visited[to as usize] = true;
        Self { active: vec![to] }
    }

    /// Adds one room, and says whether there was any left to add.
    fn grow(&mut self, carver: &mut Carver<impl RoomGraph>, visited: &mut [bool], rng: &mut Rng) -> bool {
        if rng.pick(FORK_ODDS) == 0 {
            let (fork, newest) = (rng.pick(self.active.len()), self.active.len() - 1);
            self.active.swap(fork, newest);
        }
        while let Some(&room) = self.active.last() {
            if let Some(next) = carver.graph.pick_neighbour(room, rng, |next| !visited[next as usize]) {
                carver.open(room, next);
                visited[next as usize] = true;
                self.active.push(next);
                return true;
            }
            self.active.pop();
        }
        false
    }
}
