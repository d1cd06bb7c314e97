//! The longest route of a maze: the two places that are farthest apart.

use std::cmp::Reverse;

use crate::error::Result;
use crate::solve::{Graph, UNREACHED};

/// A route's steps, and the indices of its two ends among the candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct FarPair {
    steps: u32,
    from: usize,
    to: usize,
}

/// The first of the candidates that are farthest by `distance`, unless none is reached.
fn farthest_index(distance: &[u32], candidates: &[u32]) -> Option<usize> {
    let steps = |index: &usize| distance[candidates[*index] as usize];
    (0..candidates.len()).filter(|index| steps(index) != UNREACHED).min_by_key(|index| Reverse(steps(index)))
}

/// The first of the candidates that are farthest from `from`, or else `from` itself.
pub(super) fn farthest(graph: &impl Graph, from: u32, candidates: &[u32]) -> Result<u32> {
    let distance = graph.try_flood(from, |_| {})?;
    Ok(farthest_index(&distance, candidates).map_or(from, |index| candidates[index]))
}

/// The first pair of candidates that are farthest apart, on a graph with loops too.
///
/// The result is that of a search from every candidate. But one search bounds how far every other
/// candidate can be from anything, which rules most of them out.
pub(super) fn farthest_pair(graph: &impl Graph, candidates: &[u32]) -> Result<Option<(u32, u32)>> {
    // For each candidate that is left: its index, and the least and most steps to its farthest.
    let mut left: Vec<(usize, u32, u32)> = (0..candidates.len()).map(|index| (index, 0, UNREACHED)).collect();
    let mut best: Option<FarPair> = None;
    for turn in 0.. {
        // A far candidate raises the best, and a central one tightens the bounds.
        let next = match turn % 2 {
            0 => left.iter().min_by_key(|&&(.., most)| Reverse(most)),
            _ => left.iter().min_by_key(|&&(_, least, _)| least),
        };
        let Some(&(from, ..)) = next else { break };
        let distance = graph.try_flood(candidates[from], |_| {})?;
        let to = farthest_index(&distance, candidates).unwrap_or(from);
        let span = FarPair { steps: distance[candidates[to] as usize], from, to };
        let merit = |span: &FarPair| (span.steps, Reverse(span.from));
        let leader = std::cmp::max_by_key(best.unwrap_or(span), span, merit);
        best = Some(leader);
        left.retain_mut(|(index, least, most)| {
            let steps = distance[candidates[*index] as usize];
            if steps != UNREACHED {
                (*least, *most) =
                    ((*least).max(steps).max(span.steps - steps), (*most).min(span.steps + steps));
            }
            *index != from && (*most, Reverse(*index)) > merit(&leader)
        });
    }
    Ok(best.map(|span| (candidates[span.from], candidates[span.to])))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Directions, Floor, Grid};
    use crate::maze::Rng;

    #[test]
    fn the_farthest_pair_is_the_one_that_a_search_from_every_candidate_finds() {
        let mut rng = Rng::new(1);
        for &directions in Directions::ALL.iter().cycle().take(300) {
            let (width, height, walls) = (1 + rng.pick(9), 1 + rng.pick(9), rng.pick(5));
            let grid = Grid::from_fn(width, height, |_| (rng.pick(10) < walls).then_some(())).unwrap();
            let floor = Floor(&grid, directions);
            let candidates: Vec<u32> =
                (0..floor.nodes() as u32).filter(|&node| floor.is_open(node) && rng.pick(4) > 0).collect();
            let pairs = candidates.iter().map(|&from| (from, farthest(&floor, from, &candidates).unwrap()));
            let plain = pairs.min_by_key(|&(from, to)| Reverse(floor.distances(from)[to as usize]));
            assert_eq!(farthest_pair(&floor, &candidates).unwrap(), plain, "{grid:?}");
        }
    }
}
