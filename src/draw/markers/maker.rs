//! Which markers a maze gets, and their sizes and places.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::pins::Pins;
use super::set::{Cast, Marker, MarkerSet};
use super::shapes::{arrow, circle, dot, figure, target};
use crate::draw::fields::Cover;
use crate::draw::geometry::{Doorway, Metrics};
use crate::draw::palette::Palette;
use crate::draw::params::DisplayParams;
use crate::draw::placement::{arrow_length, marker_unit};
use crate::draw::stage::Stage;
use crate::draw::style::Markers;
use crate::draw::value::Value;
use crate::error::{Note, NoteKind, Result};
use crate::maze::Maze;
use crate::picture::{Canvas, Color, Mark, Point, Stamp, StampIndex};
use crate::solve::{Route, Trace};

/// The directions that a pin can face. Each is drawn once and copied.
const HEADINGS: u32 = 32;

/// In a smaller place than this, in pixels, a pin cannot stand beside a number.
const SMALLEST_WITH_BADGE: f32 = 36.0;

/// Sprites keep this size in pixels where cells are tiny, so that they can still be found.
const SMALLEST_SPRITE: f32 = 16.0;

/// How much of the accent a spot under the walls has, out of 255.
const HALO_SHARE: u8 = 110;

/// The kind of markers that a picture gets. Only pins can show several agents, or one that does not go
/// from the maze's start to its goal.
pub(super) fn kind_of(maze: &Maze, routes: &[Route], params: &DisplayParams) -> Markers {
    let joins_ends =
        |route: &Route| (route.nodes.first(), route.nodes.last()) == (Some(&maze.start), Some(&maze.goal));
    match params.chosen_markers() {
        kind if kind == Markers::None || routes.len() <= 1 && routes.iter().all(joins_ends) => kind,
        _ => Markers::Pins,
    }
}

/// Whether the start and the goal get a pin. With no search to begin or end there, an end that was only
/// guessed means nothing.
pub(super) fn shown_ends(maze: &Maze, params: &DisplayParams) -> [bool; 2] {
    [maze.guessed_ends.start, maze.guessed_ends.goal]
        .map(|is_guessed| !(is_guessed && params.needs.only_tables))
}

/// Fills a [`MarkerSet`].
struct MarkerMaker<'a> {
    stage: Stage<'a>,
    notes: &'a mut Vec<Note>,
    marked: FxHashMap<u32, Cover>,
    set: MarkerSet,
}

impl MarkerMaker<'_> {
    fn marker(&self, marks: Vec<Mark>, home: Point) -> Marker {
        Marker::new(marks, home, &self.stage.placement.canvas)
    }

    fn fixed(&self, marks: Vec<Mark>, at: Point) -> Stamp {
        self.marker(marks, at).at(at)
    }

    fn on_node(&self, marks: Vec<Mark>, node: u32) -> Stamp {
        self.fixed(marks, self.stage.geometry.centre(node))
    }

    /// A dot or a picture on a goal. A number there is lifted above it.
    fn prize(&mut self, marks: Vec<Mark>, node: u32) -> Stamp {
        self.marked.entry(node).or_insert(Cover::Marker);
        self.on_node(marks, node)
    }

    fn has_badges(&self) -> bool {
        self.stage.params.needs.badges && self.stage.geometry.metrics().label >= SMALLEST_WITH_BADGE
    }

    /// A pin on a node. Where that holds numbers or arrows, it moves aside into a corner if there is space.
    fn pin(&mut self, pins: Pins, node: u32, draw: impl Fn(Pins) -> Vec<Mark>) -> Stamp {
        if !self.has_badges() {
            self.marked.insert(node, Cover::Pin);
            return self.on_node(draw(pins), node);
        }
        let (side, centre) = (self.stage.geometry.metrics().label, self.stage.geometry.centre(node));
        let (badge, aside) = (Pins { radius: (0.19 * side).max(8.0), ..pins }, (0.32 * side).round());
        self.fixed(draw(badge), centre + Point::new(aside, aside))
    }

    /// A still is there to be solved, so no marker may hide its walls.
    fn keeps_walls_clear(&self) -> bool {
        !self.stage.moving && self.stage.placement.cell.is_some()
    }

    /// The side of an agent or a prize that is a picture.
    fn sprite_size(&self) -> f32 {
        let Stage { params, placement, geometry, .. } = self.stage;
        let (Canvas { width, height, .. }, usual) = (placement.canvas, geometry.metrics().look.sprite);
        let least = SMALLEST_SPRITE.min(width.min(height) as f32 / 4.0);
        if params.zoom.is_some() { usual } else { usual.max(least) }
    }

    /// The agent and the prize that the user chose, if any.
    fn own_figures(&mut self) -> Result<[Option<Vec<Mark>>; 2]> {
        let (size, params) = (self.sprite_size(), self.stage.params);
        let mut own = |value: &Option<Value>| {
            value.as_ref().map(|value| figure(value, size, params, self.notes)).transpose()
        };
        Ok([own(&params.agent)?, own(&params.prize)?])
    }

    /// Adds the one agent that stands at the start, and its prize.
    fn add_pair(&mut self, agent: Option<Vec<Mark>>, prize: Option<Vec<Mark>>) {
        let Stage { maze, geometry, .. } = self.stage;
        self.marked.extend(agent.is_some().then_some((maze.start, Cover::Marker)));
        let agent = agent.map(|marks| self.marker(marks, geometry.centre(maze.start))).into_iter().collect();
        let goal = prize.map(|marks| self.prize(marks, maze.goal));
        self.set.casts.push(Cast { goal, agent, ..Cast::default() });
    }

    /// Adds an arrow at each of `doors`, and gives the radius of a dot.
    ///
    /// Where cells are tiny, markers are made larger than a room so that they can be found, and could
    /// then hide walls. In a still, a dot keeps to its corridor and gets a pale halo under the walls instead.
    /// An arrow that the canvas pushes onto the maze goes under the walls too.
    fn add_arrows(&mut self, doors: [Option<Doorway>; 2]) -> f32 {
        let Stage { maze, params, placement, geometry, .. } = self.stage;
        let (Metrics { look, corridor, .. }, side) = (*geometry.metrics(), placement.longer_side());
        let unit = marker_unit(look.cell.into(), side) as f32;
        let oversized = self.keeps_walls_clear() && unit > look.cell.max(corridor);
        let pale = params.backdrop().mix(look.accent, HALO_SHARE);
        self.set.reach = doors[0].or(doors[1]).map_or(0.0, |_| arrow_length(look.cell.into(), side) as f32);
        let mut place = |door: Option<Doorway>, inward: bool, end: u32| {
            let Some(door) = door else {
                let halo = self.on_node(vec![circle(unit, pale)], end);
                self.set.underneath.extend(oversized.then_some(halo));
                return None;
            };
            let stamp = self.fixed(arrow(door.outward, inward, unit, look.wall), door.at);
            let pushed = (door.at - Point::new(stamp.x as f32, stamp.y as f32)).dot(door.outward);
            if oversized && pushed > 0.2 * unit + 2.0 * look.cell {
                self.set.underneath.push(self.fixed(arrow(door.outward, inward, unit, pale), door.at));
                return None;
            }
            Some(stamp)
        };
        (self.set.entrance, self.set.exit) =
            (place(doors[0], true, maze.start), place(doors[1], false, maze.goal));
        let radius =
            if unit > look.cell && !oversized { unit / 2.0 } else { (corridor * 0.4).min(unit / 2.0) };
        radius.max(1.0)
    }

    /// An end with no arrow gets a dot, and so does an agent that walks.
    fn add_dots(&mut self, [entrance, exit]: [Option<Doorway>; 2], middle: Color) -> Result<()> {
        let exit = exit.filter(|exit| entrance.is_none_or(|entrance| entrance.at != exit.at));
        let (radius, ring) = (self.add_arrows([entrance, exit]), self.stage.geometry.metrics().look.wall);
        let [agent, prize] = self.own_figures()?;
        self.add_pair(
            agent.or_else(|| (entrance.is_none() || self.stage.moving).then(|| dot(radius, ring, middle))),
            prize.or_else(|| exit.is_none().then(|| target(radius, ring, middle))),
        );
        Ok(())
    }

    /// A lone agent has the maze's ends, wherever it goes. Several have those of their routes.
    fn add_pins(&mut self, routes: &[Route], pins: Pins) -> Result<()> {
        let Stage { maze, params, geometry, .. } = self.stage;
        let colors = pins.palette.route_colors(params, maze.has_paths(), routes.len());
        // With no route to lead the eye, tiny pins get their halos.
        if routes.is_empty() {
            self.add_arrows([None; 2]);
        }
        let ends_of = |route: &Route| Some([*route.nodes.first()?, *route.nodes.last()?]);
        let ends: Vec<_> = if routes.len() > 1 {
            routes.iter().filter_map(ends_of).collect()
        } else {
            vec![[maze.start, maze.goal]]
        };
        let ([own_agent, own_prize], home) = (self.own_figures()?, geometry.centre(maze.start));
        // Beside badges, an agent is small enough to pass between the numbers in the corners.
        let walker = Pins { radius: pins.radius * if self.has_badges() { 0.65 } else { 1.0 }, ..pins };
        let figures = |&color: &Color| -> Arc<[Marker]> {
            let facing =
                |index| self.marker(walker.agent(color, f64::from(index) / f64::from(HEADINGS)), home);
            match &own_agent {
                Some(marks) => [self.marker(marks.clone(), home)].into(),
                None => (0..HEADINGS).map(facing).collect(),
            }
        };
        let figures: Vec<_> = colors.iter().take(pins.palette.agents.len()).map(figures).collect();
        let [has_start, has_goal] = shown_ends(maze, params);
        for (index, (&[start, goal], &color)) in ends.iter().zip(&colors).enumerate() {
            let mut cast = Cast {
                start: has_start.then(|| self.pin(pins, start, |pins| pins.start(color))),
                agent: figures[index % figures.len()].clone(),
                stops_short: routes.get(index).is_some_and(|route| route.nodes.last() != Some(&goal)),
                ..Cast::default()
            };
            if let Some(prize) = &own_prize {
                cast.goal = Some(self.prize(prize.clone(), goal));
            } else if has_goal {
                [cast.goal, cast.reached] =
                    [false, true].map(|reached| Some(self.pin(pins, goal, |pins| pins.goal(color, reached))));
            }
            self.set.casts.push(cast);
        }
        let (color, is_spare) = (params.foreground(), |node| !ends.as_flattened().contains(&node));
        let start = (maze.marks.start.is_some() && is_spare(maze.start))
            .then(|| self.pin(pins, maze.start, |pins| pins.start(color)));
        let goal = (!maze.marks.goals.is_empty() && is_spare(maze.goal))
            .then(|| self.pin(pins, maze.goal, |pins| pins.goal(color, false)));
        self.set.spare_ends = start.into_iter().chain(goal).collect();
        Ok(())
    }

    /// The agent and the prize as pictures, which stand outside the doors if the placement left space.
    fn add_sprites(&mut self) -> Result<()> {
        let Stage { maze, params, placement, geometry, moving, .. } = self.stage;
        let (metrics, figures, size) = (geometry.metrics(), params.figures(), self.sprite_size());
        let mut outside = [None, None];
        if let Some(surround) = placement.surround {
            let (side, length) = (surround.side(placement.extent), surround.arrow_length(placement.extent));
            let centres = surround.centres(maze, &**geometry, placement.area().rect());
            for end in 0..2 {
                let Some((door, centre)) = metrics.doorways[end].zip(centres[end]) else { continue };
                let mut marks = arrow(door.outward, end == 0, length / 1.6, metrics.look.wall);
                let picture = figure(&figures[end], side, params, self.notes)?;
                marks.extend(picture.iter().map(|mark| mark.moved(centre - door.at)));
                outside[end] = Some(self.fixed(marks, door.at));
            }
        }
        if params.chosen_markers() == Markers::Outside && outside.iter().all(Option::is_none) {
            self.notes.push(NoteKind::Adjusted.note(
                "the maze has no doors, so the pictures are inside it",
                "set `border` to open, or move `start` and `goal` to the edge",
            ));
        }
        // A picture goes inside the maze if it has no place outside. An agent that walks is inside too.
        let is_inside = [outside[0].is_none() || moving, outside[1].is_none()];
        let mut inside =
            |end: usize| is_inside[end].then(|| figure(&figures[end], size, params, self.notes)).transpose();
        let (agent, prize) = (inside(0)?, inside(1)?);
        [self.set.entrance, self.set.exit] = outside;
        if self.keeps_walls_clear() && size > metrics.look.sprite.max(metrics.corridor + 2.0 * metrics.wall) {
            let placed = |(marks, node): (Option<_>, u32)| Some(self.on_node(marks?, node));
            self.set.underneath =
                [(prize, maze.goal), (agent, maze.start)].into_iter().filter_map(placed).collect();
        } else {
            self.add_pair(agent, prize);
        }
        Ok(())
    }

    fn add_faults(&mut self, trace: &Trace, pins: Pins) {
        let illegal = trace
            .routes
            .iter()
            .flat_map(|route| route.illegal.iter().map(|&step| (route.delay + step, route.nodes[step])));
        let fault = |(step, node): (usize, u32)| (self.on_node(pins.fault(), node), step as u32);
        let faults: Vec<_> = illegal.chain(trace.collisions.iter().copied()).map(fault).collect();
        self.set.faults = (!faults.is_empty()).then(|| Arc::new(StampIndex::new(faults)));
    }
}

impl MarkerSet {
    /// A `search` comes with the pins that suit its routes.
    pub(in crate::draw) fn new(
        stage: Stage,
        search: Option<(&Trace, Pins)>,
        notes: &mut Vec<Note>,
    ) -> Result<Self> {
        let (Stage { maze, params, .. }, metrics) = (stage, stage.geometry.metrics());
        let mut maker = MarkerMaker { stage, notes, marked: FxHashMap::default(), set: Self::default() };
        let (routes, pins) = match search {
            Some((trace, pins)) => (trace.agents(), pins),
            None => (&[][..], Pins::fitting(metrics.corridor, Palette::of(params))),
        };
        match kind_of(maze, routes, params) {
            Markers::None => {}
            Markers::Arrows => maker.add_dots(metrics.doorways, metrics.look.wall)?,
            Markers::Dots => maker.add_dots([None; 2], metrics.look.accent)?,
            Markers::Pins => maker.add_pins(routes, pins)?,
            Markers::Sprites | Markers::Outside => maker.add_sprites()?,
        }
        if let Some((trace, _)) = search {
            maker.add_faults(trace, pins);
        }
        Ok(Self { marked: Arc::new(maker.marked), ..maker.set })
    }
}
