//! The markers of one maze, and where each is at a moment.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::draw::bend;
use crate::draw::fields::Cover;
use crate::draw::indexed::{indexed, ranked_below};
use crate::picture::{Canvas, Content, Group, Mark, Marks, Point, Rect, Stamp, StampIndex};
use crate::story::Moment;

/// One agent at a moment.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::draw) struct Agent {
    /// Where it is, unless it is out of sight.
    pub at: Option<Point>,
    pub heading: Point,
    pub is_walking: bool,
    /// Whether its route has been followed to the end.
    pub is_done: bool,
}

impl Agent {
    pub(in crate::draw) fn waiting(at: Point) -> Self {
        Self { at: Some(at), heading: Point::new(1.0, 0.0), is_walking: false, is_done: false }
    }
}

/// Marks that move as one, by whole pixels, and never leave the canvas.
pub(super) struct Marker {
    marks: Marks,
    /// Where within a pixel its origin lies.
    fraction: Point,
    bounds: Rect,
    canvas: Point,
}

impl Marker {
    /// `marks` lie around the origin. At `home` they are exactly in place.
    pub(super) fn new(marks: Vec<Mark>, home: Point, canvas: &Canvas) -> Self {
        let fraction = Point::new(home.x - home.x.floor(), home.y - home.y.floor());
        let marks: Marks = marks.iter().map(|mark| mark.moved(fraction)).collect();
        let bounds = marks.iter().map(Mark::bounds).fold(Rect::around(fraction, 0.0), Rect::union);
        Self { marks, fraction, bounds, canvas: canvas.area().rect().max }
    }

    pub(super) fn at(&self, at: Point) -> Stamp {
        let (wanted, least, most) =
            (at - self.fraction, self.bounds.min * -1.0, self.canvas - self.bounds.max);
        let place = |wanted: f32, least: f32, most: f32| match least.ceil() <= most.floor() {
            true => wanted.round().clamp(least.ceil(), most.floor()) as i32,
            false => wanted.round() as i32,
        };
        let (x, y) = (place(wanted.x, least.x, most.x), place(wanted.y, least.y, most.y));
        Stamp { x, y, marks: self.marks.clone() }
    }
}

/// The markers of one agent.
#[derive(Default)]
pub(super) struct Cast {
    pub start: Option<Stamp>,
    pub goal: Option<Stamp>,
    /// What the goal turns into when the agent comes to it. A goal without this is a prize, which is taken.
    pub reached: Option<Stamp>,
    /// The agent in each direction that it can face, clockwise from straight up.
    pub agent: Arc<[Marker]>,
    /// Whether its route ends short of the goal, so that its pin stays in sight there.
    pub stops_short: bool,
}

impl Cast {
    /// The start, the goal and the agent, of which each may be out of sight.
    fn stamps(&self, moment: Moment, agent: Agent) -> [Option<Stamp>; 3] {
        if moment.carved.is_some() {
            return [None, None, None];
        }
        let goal = match &self.reached {
            Some(reached) if agent.is_done && !self.stops_short => Some(reached),
            None if !moment.prize => None,
            _ => self.goal.as_ref(),
        };
        let (turns, headings) = (bend::turns(agent.heading), self.agent.len() as f64);
        let facing = self.agent.get((turns * headings).round().rem_euclid(headings) as usize);
        // A pin that is not on its way would only hide its start or its goal.
        let shows = self.agent.len() == 1 || agent.is_walking || agent.is_done && self.stops_short;
        let figure = facing.zip(agent.at).filter(|_| shows).map(|(marker, at)| marker.at(at));
        [self.start.clone(), goal.cloned(), figure]
    }
}

/// All the markers of one maze.
#[derive(Default)]
pub(in crate::draw) struct MarkerSet {
    /// How far they may stand out from the maze.
    pub reach: f32,
    /// The markers that lie on the middle of a node.
    pub marked: Arc<FxHashMap<u32, Cover>>,
    /// Markers that would hide walls, and so lie under them.
    pub(super) underneath: Vec<Stamp>,
    pub(super) entrance: Option<Stamp>,
    pub(super) exit: Option<Stamp>,
    /// One for each agent.
    pub(super) casts: Vec<Cast>,
    /// The maze's own ends, where none of several agents has them.
    pub(super) spare_ends: Vec<Stamp>,
    /// A mark on each illegal move and collision, ranked by its step.
    pub(super) faults: Option<Arc<StampIndex>>,
}

impl MarkerSet {
    /// What the markers at the entrance and the exit cover.
    pub(in crate::draw) fn at_doors(&self) -> impl Iterator<Item = Rect> {
        self.entrance.iter().chain(&self.exit).map(Stamp::bounds)
    }

    /// What lies under the walls.
    pub(in crate::draw) fn underneath(&self) -> Group {
        Group::new("ends", Content::few(self.underneath.clone()))
    }

    /// What lies over the walls and the routes.
    pub(in crate::draw) fn groups(&self, moment: Moment, agents: &[Agent]) -> Vec<Group> {
        let mut stamps = [self.spare_ends.clone(), Vec::new(), Vec::new()];
        for (cast, &agent) in self.casts.iter().zip(agents) {
            stamps.iter_mut().zip(cast.stamps(moment, agent)).for_each(|(all, own)| all.extend(own));
        }
        let [starts, goals, agents] =
            stamps.map(|stamps| if stamps.len() > 1 { indexed(stamps) } else { Content::few(stamps) });
        let faults = match self.faults.clone().filter(|_| moment.route) {
            Some(faults) => ranked_below(faults, moment.moves.saturating_add(1)),
            None => Content::Empty,
        };
        let at_door = |stamp: &Option<Stamp>| Content::few(stamp.iter().cloned().collect());
        vec![
            Group::new("entrance", at_door(&self.entrance)),
            Group::new("exit", at_door(&self.exit)),
            Group::new("start", starts),
            Group::new("prize", goals),
            Group::new("faults", faults),
            Group::new("agent", agents),
        ]
    }

    /// Reports the starts, the goals and the agents that differ between two moments.
    pub(in crate::draw) fn changes(&self, states: [(Moment, Vec<Agent>); 2], report: &mut dyn FnMut(Rect)) {
        for (index, cast) in self.casts.iter().enumerate() {
            let [before, after] =
                states.each_ref().map(|(moment, agents)| cast.stamps(*moment, agents[index]));
            let differing = before.into_iter().zip(after).filter(|(before, after)| before != after);
            differing.flat_map(<[_; 2]>::from).flatten().for_each(|stamp| report(stamp.bounds().grown(1.0)));
        }
    }
}
