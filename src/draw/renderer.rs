//! Everything that is settled before the first frame, and the picture at any time.

use std::sync::Arc;

use super::cells::GridBuilder;
use super::digits::Digits;
use super::downsampled::Downsampled;
use super::geometry::{Geometry, GeometryBuilder, Overlay};
use super::markers::MarkerSet;
use super::params::Pace;
use super::placement::Placement;
use super::rooms::RoomBuilder;
use super::{DisplayParams, Look, Markers, Scene, overlays};
use crate::grid::search::Graph;
use crate::maze::{Board, Maze};
use crate::picture::{Canvas, Content, Group, Movie, Picture, Point, Rect};
use crate::story::{Moment, Story};
use crate::{Error, ErrorKind, Note, Result, limits};

/// Ticks in a second, unless the story would then outlast `LONGEST` seconds.
const SPEED: f64 = 24.0;
const LONGEST: f64 = 20.0;

pub(crate) struct Renderer {
    pub canvas: Canvas,
    /// What the maze and its arrows overlay.
    #[cfg_attr(not(feature = "pdf"), expect(dead_code, reason = "only books set text beside a maze"))]
    pub covered: Rect,
    pub notes: Vec<Note>,
    /// The story's length in seconds.
    pub duration: f64,
    speed: f64,
    maze: Maze,
    geometry: Arc<dyn Geometry>,
    /// Only a picture that shows the search has one.
    story: Option<Arc<Story>>,
    markers: MarkerSet,
    digits: Option<Arc<Digits>>,
    heatmap: bool,
    solution: bool,
    smooth: bool,
}

impl Renderer {
    /// Only a `moving` show has pictures at a time.
    pub(crate) fn new(scene: &Scene, params: &DisplayParams, moving: bool) -> Result<Self> {
        let (maze, mut notes) = (&scene.maze, Vec::new());
        let (layout, geometry) = set_stage(scene, params, moving, &mut notes)?;
        let metrics = geometry.metrics();
        if let Some(dpi) = layout.canvas.dpi {
            let to_solve = Some(metrics.corridor).filter(|_| !params.solution && !moving);
            notes.extend(Look::print_warnings(dpi, metrics.wall, to_solve));
        }

        let holds_numbers =
            scene.values.iter().flat_map(|grid| grid.iter()).any(|(_, it)| it.number().is_some());
        let numbers = params.numbers && !holds_numbers;
        let searches = moving || params.solution || params.heatmap || numbers;
        let story = searches.then(|| search(maze, params, moving)).transpose()?;
        let is_marked = params.chosen_markers() != Markers::None;
        let on_wall = || !(maze.board.is_open(maze.start) && maze.board.is_open(maze.goal));
        if story.as_ref().map_or_else(|| is_marked && on_wall(), |story| story.route.is_empty()) {
            let why = maze.no_route();
            if params.solution {
                let message = format!("there is no solution: {}", why.message());
                return Err(Error::new(ErrorKind::NoRoute, message, why.hint()));
            }
            notes.push(why);
        }
        let mut digits = None;
        if let Some(story) = story.as_ref().filter(|_| numbers) {
            digits = Digits::new(story.farthest.into(), metrics.label, metrics.look.wall)?.map(Arc::new);
            notes.extend(digits.is_none().then(Digits::too_small));
        }

        let ticks = story.as_ref().filter(|_| moving).map_or(0.0, Story::ticks);
        let speed = match params.pace {
            Some(Pace::Speed(speed)) => limits::within("speed", speed, 1e-3..=1e12)?,
            Some(Pace::Duration(seconds)) => {
                ticks.max(1.0) / limits::within("duration", seconds, 1e-3..=1e6)?
            }
            None => SPEED.max(ticks / LONGEST),
        };
        let side = layout.extent.0.max(layout.extent.1);
        let markers = MarkerSet::new(maze, &*geometry, params, (&layout.canvas, side), moving, &mut notes)?;
        notes.dedup();
        Ok(Self {
            canvas: layout.canvas,
            covered: layout.area().rect().grown(markers.reach),
            notes,
            duration: ticks / speed,
            speed,
            maze: maze.clone(),
            geometry,
            story: story.map(Arc::new),
            markers,
            digits,
            heatmap: params.heatmap,
            solution: params.solution,
            smooth: params.smooth,
        })
    }

    fn moment(&self, time: Option<f64>) -> Moment {
        match (&self.story, time) {
            // From its last instant on, the story is over, whatever rounding says.
            (Some(story), Some(time)) if time >= self.duration * (1.0 - 1e-12) => story.moment(story.ticks()),
            (Some(story), Some(time)) => story.moment(time * self.speed),
            (story, _) => {
                Moment { found: story.as_ref().map(|it| it.farthest), prize: true, ..Moment::default() }
            }
        }
    }

    /// The node that the last step of digging came to.
    fn head(&self, moment: Moment) -> Option<u32> {
        self.maze.history.as_ref()?.heads.get((moment.dug? as usize).checked_sub(1)?).copied()
    }

    /// Where the agent stands, unless it is out of sight.
    fn agent(&self, moment: Moment) -> Option<Point> {
        let route = self.story.as_ref().map_or(&[][..], |story| &story.route);
        let here = route.get(moment.moves as usize).copied().unwrap_or(self.maze.start);
        let next = route.get(moment.moves as usize + 1).copied().unwrap_or(here);
        let stride = if self.smooth { moment.stride } else { 0.0 };
        let nearest = if stride < 0.5 { here } else { next };
        let hidden = moment.dug.is_some() || self.maze.rooms().is_some_and(|rooms| rooms.is_tunnel(nearest));
        (!hidden).then(|| self.geometry.centre(here).towards(self.geometry.centre(next), stride))
    }

    pub(crate) fn picture(&self, time: Option<f64>) -> Picture {
        let (moment, geometry) = (self.moment(time), &self.geometry);
        let look = geometry.metrics().look;
        let story = self.story.as_ref().filter(|_| moment.dug.is_none());
        let group = |name, content: Option<Content>| Group::new(name, content.unwrap_or(Content::Empty));
        let covered = |name, overlay: Option<Overlay>| {
            group(name, overlay.map(|overlay| geometry.clone().overlay(overlay)))
        };

        let digger = self.head(moment).map(|head| overlays::digger(head, look.accent));
        let wave = story.zip(moment.front).map(|(story, front)| overlays::wave(story, front, look.accent));
        let trail =
            story.filter(|_| moment.trail).map(|story| overlays::trail(story, moment.moves, look.accent));
        let floor = vec![covered("wave", wave.or(digger)), covered("trail", trail)];
        let walls = geometry.clone().walls(moment.dug);

        let heat = story.filter(|_| self.heatmap).map(|story| overlays::heat(story, look.wall));
        let solution =
            story.filter(|_| self.solution).map(|story| overlays::solution(story, geometry, self.heatmap));
        let numbers = story.zip(moment.found).zip(self.digits.as_ref());
        let numbers = numbers.map(|((story, found), digits)| overlays::numbers(story, found, digits));
        let MarkerSet { arrows: [entrance, exit], agent, prize, .. } = &self.markers;

        let mut groups = vec![covered("heatmap", heat)];
        groups.extend(if geometry.metrics().walls_on_top { [floor, walls] } else { [walls, floor] }.concat());
        groups.extend([
            covered("solution", solution),
            covered("numbers", numbers),
            group("entrance", entrance.clone()),
            group("exit", exit.clone()),
            group(
                "prize",
                prize.as_ref().filter(|_| moment.prize).map(|it| it.at(geometry.centre(self.maze.goal))),
            ),
            group("agent", agent.as_ref().zip(self.agent(moment)).map(|(agent, at)| agent.at(at))),
        ]);
        Picture { canvas: self.canvas, groups }
    }

    /// Reports rectangles that overlay all that differs between two moments, the earlier first.
    fn changes(&self, before: Moment, after: Moment, report: &mut dyn FnMut(Rect)) {
        let (geometry, Some(story)) = (&self.geometry, &self.story) else { return };
        match (before.dug, after.dug, &self.maze.history) {
            (Some(from), Some(to), Some(history)) => {
                let heads = &history.heads[(from as usize).saturating_sub(1)..to as usize];
                heads
                    .iter()
                    .for_each(|&head| report(geometry.bounds(head).grown(geometry.metrics().dig_reach)));
            }
            (Some(_), ..) => report(self.canvas.area().rect()),
            (None, ..) => {
                story
                    .changed(before, after, self.digits.is_some())
                    .for_each(|node| report(geometry.bounds(node)));
                let places = [before, after].map(|moment| self.agent(moment));
                if let Some(agent) = self.markers.agent.as_ref().filter(|_| places[0] != places[1]) {
                    places.into_iter().flatten().for_each(|at| report(agent.bounds_at(at)));
                }
                if let Some(prize) = self.markers.prize.as_ref().filter(|_| before.prize != after.prize) {
                    report(prize.bounds_at(geometry.centre(self.maze.goal)));
                }
            }
        }
    }
}

fn set_stage(
    scene: &Scene,
    params: &DisplayParams,
    moving: bool,
    notes: &mut Vec<Note>,
) -> Result<(Placement, Arc<dyn Geometry>)> {
    let builder: Box<dyn GeometryBuilder> = match &scene.maze.board {
        Board::Cells(grid, _) => Box::new(GridBuilder::new(scene, grid, params)?),
        Board::Rooms(rooms) => Box::new(RoomBuilder::new(scene, rooms, params)?),
    };
    let layout = Placement::new(builder.footprint(), params, moving)?;
    let area = layout.area();
    if let Some(cell) = layout.cell {
        return Ok((layout, builder.build(cell, (area.x, area.y), notes)?));
    }
    if !scene.layers.is_empty() || scene.maze.history.is_some() && moving {
        return Err(Error::unsupported(
            "the maze has more cells than pixels, so neither layers nor carving can show",
            "raise `fit`, lower `size`, or drop `carve`",
        ));
    }
    let extent = builder.footprint().extent(Placement::MODEL_CELL);
    let model = builder.build(Placement::MODEL_CELL, (0, 0), &mut Vec::new())?;
    Ok((layout, Arc::new(Downsampled::new(model, extent, scene.maze.board.nodes(), area)?)))
}

fn search(maze: &Maze, params: &DisplayParams, moving: bool) -> Result<Story> {
    maze.board.afford(if moving { 10 } else { 5 })?;
    let (mut order, mut last) = (Vec::new(), None);
    let distance = maze.board.flood(maze.start, |node| {
        last = Some(node);
        order.extend(moving.then_some(node));
    });
    Ok(Story {
        gesture: params.gesture,
        farthest: last.map_or(0, |node| distance[node as usize]),
        route: maze.board.route(&distance, maze.goal),
        digs: maze.history.as_ref().map_or(0, |history| history.heads.len() as u32),
        distance,
        order,
    })
}

/// A show, cut into frames.
pub(crate) struct FrameSequence {
    pub show: Renderer,
    pub fps: f64,
    pub frames: usize,
}

impl FrameSequence {
    fn time(&self, frame: usize) -> Option<f64> {
        Some(frame as f64 / self.fps)
    }
}

impl Movie for FrameSequence {
    fn frames(&self) -> usize {
        self.frames
    }

    fn picture(&self, frame: usize) -> Picture {
        self.show.picture(self.time(frame))
    }

    fn changes(&self, frame: usize, report: &mut dyn FnMut(Rect)) {
        let [before, after] = [frame - 1, frame].map(|frame| self.show.moment(self.time(frame)));
        self.show.changes(before, after, report);
    }
}
