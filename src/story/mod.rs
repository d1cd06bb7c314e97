//! Time to a moment: how far the wave, the trail and the agent have come.
//!
//! A story is told over node ids, and knows no geometry and no colour. Its clock counts ticks: in
//! one tick the wave spreads one step, or one wall is dug.

use crate::named::named_enum;

named_enum! {
    /// What the agent does.
    #[derive(Default)]
    pub enum Gesture as "gesture" {
        /// A wave finds the goal, then the agent walks there.
        #[default]
        Seek = "seek",
        /// The agent walks at once.
        Walk = "walk",
        /// A wave finds the goal, and stays on show with the path.
        Flood = "flood",
    }
}

/// The agent is this much slower than the wave.
const TICKS_PER_MOVE: f64 = 3.0;
/// Lifts a product such as 0.12 * 25 that falls just short of the tick that it means.
const SLACK: f64 = 1e-6;

pub(crate) struct Story {
    pub gesture: Gesture,
    /// Each node's steps from the start; more than any other where it is never reached.
    pub distance: Vec<u32>,
    /// The largest distance that is reached.
    pub farthest: u32,
    /// The reached nodes, nearest first. A story that is not played needs none.
    pub order: Vec<u32>,
    /// From the start to the goal, or empty.
    pub route: Vec<u32>,
    /// The steps of digging that come first.
    pub digs: u32,
}

/// Everything that varies with time.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Moment {
    /// While the maze is being dug, the steps done. Nothing else shows then.
    pub dug: Option<u32>,
    /// The distance of the wave's crest, while it shows.
    pub front: Option<u32>,
    /// The distances up to this one have been found.
    pub found: Option<u32>,
    /// Whether the moves still ahead show.
    pub trail: bool,
    pub moves: u32,
    /// How far the agent is into its next move, from 0 to 1.
    pub stride: f32,
    pub prize: bool,
}

impl Story {
    /// The ticks of ripple, and of walking.
    fn phases(&self) -> (f64, f64) {
        let steps = self.route.len().checked_sub(1).map(|steps| steps as f64);
        let flooded = if self.order.is_empty() { 0.0 } else { f64::from(self.farthest) + 1.0 };
        match (self.gesture, steps) {
            (Gesture::Seek, Some(steps)) => (steps, steps * TICKS_PER_MOVE),
            (Gesture::Walk, Some(steps)) => (0.0, steps * TICKS_PER_MOVE),
            (Gesture::Flood, Some(steps)) => (steps, 0.0),
            (Gesture::Walk, None) => (0.0, 0.0),
            (_, None) => (flooded, 0.0),
        }
    }

    pub(crate) fn ticks(&self) -> f64 {
        let (ripple, walk) = self.phases();
        f64::from(self.digs) + ripple + walk
    }

    pub(crate) fn moment(&self, ticks: f64) -> Moment {
        let since_dug = ticks + SLACK - f64::from(self.digs);
        if since_dug < 0.0 {
            return Moment { dug: Some((ticks + SLACK) as u32), ..Moment::default() };
        }
        let (ripple, walk) = self.phases();
        let front = Some(since_dug.min(ripple) as u32);
        let searching = Moment { front, found: front, prize: true, ..Moment::default() };
        if since_dug < ripple {
            searching
        } else if self.route.is_empty() {
            Moment::default()
        } else if self.gesture == Gesture::Flood {
            Moment { trail: true, ..searching }
        } else {
            let moved = (since_dug - ripple).min(walk) / TICKS_PER_MOVE;
            let (walking, found) = (since_dug - ripple < walk, Some(self.route.len() as u32 - 1));
            Moment {
                found,
                trail: walking,
                moves: moved as u32,
                stride: moved.fract() as f32,
                prize: walking,
                ..Moment::default()
            }
        }
    }

    /// The index of a node on the route.
    pub(crate) fn place_on_route(&self, node: u32) -> Option<u32> {
        let steps = self.distance[node as usize];
        (self.route.get(steps as usize) == Some(&node)).then_some(steps)
    }

    /// The nodes whose wave or trail may differ between two moments, or their number if `numbered`.
    pub(crate) fn changed(&self, a: Moment, b: Moment, numbered: bool) -> impl Iterator<Item = u32> {
        let between = |a: Option<u32>, b: Option<u32>| {
            let nearer =
                |steps: u32| self.order.partition_point(|&node| self.distance[node as usize] < steps);
            match a.max(b) {
                Some(far) if a != b => &self.order[nearer(a.min(b).unwrap_or(0))..nearer(far + 1)],
                _ => &[],
            }
        };
        let ahead = |moment: Moment| if moment.trail { moment.moves as usize + 1 } else { self.route.len() };
        let trail = &self.route[ahead(a).min(ahead(b))..ahead(a).max(ahead(b))];
        let numbers = if numbered { between(a.found, b.found) } else { &[] };
        [between(a.front, b.front), numbers, trail].into_iter().flatten().copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A corridor of five nodes, with the goal at the fourth or nowhere.
    fn corridor(gesture: Gesture, solvable: bool) -> Story {
        let route = if solvable { vec![0, 1, 2, 3] } else { Vec::new() };
        Story { gesture, distance: (0..5).collect(), farthest: 4, order: (0..5).collect(), route, digs: 0 }
    }

    #[test]
    fn each_gesture_lasts_as_long_as_the_rules_say() {
        let ticks = |solvable| {
            [Gesture::Seek, Gesture::Walk, Gesture::Flood].map(|it| corridor(it, solvable).ticks())
        };
        assert_eq!(ticks(true), [12.0, 9.0, 3.0]);
        assert_eq!(ticks(false), [5.0, 0.0, 5.0]);
    }

    #[test]
    fn seek_ripples_then_walks_then_eats_the_prize() {
        let at = |ticks| {
            let moment = corridor(Gesture::Seek, true).moment(ticks);
            (moment.front, moment.trail, moment.moves, moment.prize)
        };
        assert_eq!(at(2.9), (Some(2), false, 0, true));
        assert_eq!(at(3.0), (None, true, 0, true));
        assert_eq!(at(11.9), (None, true, 2, true));
        assert_eq!(at(12.0), (None, false, 3, false));
        assert_eq!(at(1e18), at(12.0));
    }

    #[test]
    fn a_fizzle_floods_all_and_then_hides_wave_and_prize() {
        let story = corridor(Gesture::Seek, false);
        assert_eq!(story.moment(4.9).front, Some(4));
        assert_eq!(story.moment(5.0), Moment::default());
    }

    #[test]
    fn a_move_that_falls_on_a_frame_is_not_lost_to_rounding() {
        assert_eq!(corridor(Gesture::Walk, true).moment(3.0_f64.next_down()).moves, 1);
    }
}
