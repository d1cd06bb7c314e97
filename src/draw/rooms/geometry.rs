//! The walls of a maze of rooms, and the paints on its floor.

use std::sync::Arc;

use super::corners::{Corners, RoomEdges};
use super::layout::RoomLayout;
use super::openings::{OpenSides, Openings};
use super::pipe::Pipe;
use super::room::{Corridor, Room};
use super::wall_style::{WallDrawing, WallStyle};
use super::woven::Woven;
use crate::draw::bend;
use crate::draw::geometry::{Geometry, Metrics, Overlay, Paint, WallContent, bits, strokes};
use crate::picture::{Cap, Color, Content, Group, Key, Mark, Path, Point, Rect, Verb};

/// Washes overlap by this much, so that no background shows between two colours.
const OVERLAP: f32 = 0.75;
/// The bits of a key that hold a set of sides, a smooth outline's door among them.
const SIDE_BITS: u32 = 7;
const SIDES: u32 = (1 << SIDE_BITS) - 1;
/// The bits of a key that hold the number of an overlay.
const NUMBER_BITS: u32 = 28;

/// A maze of rooms in pixels.
pub(super) struct RoomGeometry {
    pub layout: RoomLayout,
    pub style: WallStyle,
    pub openings: Openings,
    /// Whether the sides on the outside of the maze are drawn.
    pub has_border: bool,
    /// A smooth outline, in short parts.
    pub outline: Vec<Mark>,
    pub metrics: Metrics,
}

impl RoomGeometry {
    /// As [`RoomLayout::stamp_rooms`], for functions that need the geometry.
    fn stamp_rooms(
        self: &Arc<Self>,
        reach: f32,
        key: impl Fn(&Self, u32) -> Key + Send + Sync + 'static,
        stamp: impl Fn(&Self, &dyn Room, Key) -> Vec<Mark> + Send + Sync + 'static,
    ) -> Content {
        let (for_keys, for_stamps) = (self.clone(), self.clone());
        self.layout.stamp_rooms(
            reach,
            move |room| key(&for_keys, room),
            move |room, key| stamp(&for_stamps, room, key),
        )
    }

    /// A stamp on each room that is made from its edges, with arcs that begin `reach` from corners.
    fn stamp_edges(
        self: &Arc<Self>,
        reach: f32,
        carved: Option<u32>,
        is_stamped: impl Fn(u32) -> bool + Send + Sync + 'static,
        stamp: impl Fn(u32, &RoomEdges, &Corners) -> Vec<Mark> + Send + Sync + 'static,
    ) -> Content {
        let geometry = self.clone();
        let stamps = move |rect: Rect| {
            let layout = &geometry.layout;
            let near = layout.near(rect.grown(reach + geometry.style.wall + 2.0 * OVERLAP));
            if !near.iter().any(|&room| is_stamped(room)) {
                return Vec::new();
            }
            let edges_of = |&room: &u32| RoomEdges {
                pieces: layout.room(room).edges(layout.own_sides(room, geometry.has_border)),
                links: geometry.openings.of(room, carved).links,
            };
            let edges: Vec<RoomEdges> = near.iter().map(edges_of).collect();
            let corners = Corners::new(&edges, layout.at(0.0, 0.0), layout.spacing, reach);
            let stamped = near.iter().zip(&edges).filter(|&(&room, _)| is_stamped(room));
            stamped.map(|(&room, edges)| stamp(room, edges, &corners)).collect()
        };
        Content::Scatter { count: self.layout.rooms.topology.rooms(), stamps: Arc::new(stamps) }
    }

    /// A room's corridor, if that is narrower than the room.
    fn corridor<'a>(&self, room: &'a dyn Room) -> Option<Box<dyn Corridor + 'a>> {
        match self.style.drawing {
            WallDrawing::Woven { inset } => {
                Some(Box::new(Woven::new(room, self.layout.spacing.across, inset)))
            }
            WallDrawing::Pipes { radius } => Some(Box::new(Pipe { room, radius })),
            WallDrawing::Sides(_) | WallDrawing::Edges { .. } => None,
        }
    }

    /// Where an agent stands in a room with these open sides: at its centre, or in the tube beside that.
    fn standpoint(&self, room: &dyn Room, links: impl FnOnce() -> u32) -> Point {
        let WallDrawing::Pipes { radius } = self.style.drawing else { return room.centre() };
        Pipe { room, radius }.tight_bend(links()).unwrap_or(room.centre())
    }

    /// The walls, without the grid lines.
    pub(super) fn wall_lines(self: &Arc<Self>, carved: Option<u32>) -> Content {
        let WallStyle { wall, look, drawing, .. } = self.style;
        let lines = move |paths: Vec<Path>, cap| {
            paths.into_iter().map(|path| Mark::capped(path, wall, cap, look.wall)).collect()
        };
        let content = match drawing {
            WallDrawing::Sides(cap) => {
                let closed = move |maze: &Self, room| {
                    maze.layout.own_sides(room, maze.has_border) & !maze.openings.of(room, carved).links
                };
                self.stamp_rooms(
                    wall * if cap == Cap::Square { 0.71 } else { 0.5 },
                    move |maze, room| closed(maze, room).into(),
                    move |_, room, key| lines(bits(key as u32).map(|side| room.side(side)).collect(), cap),
                )
            }
            WallDrawing::Edges { reach } => {
                let walls =
                    move |_, edges: &RoomEdges, corners: &Corners| corners.walls(edges, wall, look.wall);
                self.stamp_edges(reach, carved, |_| true, walls)
            }
            WallDrawing::Woven { inset } => self.stamp_openings(carved, move |maze, room, open, _| {
                let woven = Woven::new(room, maze.layout.spacing.across, inset);
                lines(woven.walls(open.links, open.tunnels), Cap::Round)
            }),
            WallDrawing::Pipes { radius } => self.stamp_openings(carved, move |_, room, open, frame| {
                let pipe = Pipe { room, radius };
                let paths = [pipe.walls(open.links, open.tunnels), pipe.frame(frame, open.links)];
                lines(paths.concat(), Cap::Round)
            }),
        };
        with_marks(content, self.outline.clone())
    }

    /// A stamp on each room that is made from its open sides, and from its sides on the border if
    /// those frame the tint between tubes.
    fn stamp_openings(
        self: &Arc<Self>,
        carved: Option<u32>,
        stamp: impl Fn(&Self, &dyn Room, OpenSides, u32) -> Vec<Mark> + Send + Sync + 'static,
    ) -> Content {
        // The highest bit keeps a room with no openings from being blank.
        let key = move |maze: &Self, room| {
            let OpenSides { links, tunnels } = maze.openings.of(room, carved);
            let is_framed = maze.has_border && maze.style.tint.is_some() && maze.layout.rooms.rim().is_none();
            let frame = if is_framed {
                maze.layout.own_sides(room, true) & !maze.layout.own_sides(room, false)
            } else {
                0
            };
            Key::from(1 << (3 * SIDE_BITS) | frame << (2 * SIDE_BITS) | tunnels << SIDE_BITS | links)
        };
        self.stamp_rooms(self.style.wall / 2.0, key, move |maze, room, key| {
            let [links, tunnels, frame] = [0, 1, 2].map(|part| key as u32 >> (part * SIDE_BITS) & SIDES);
            stamp(maze, room, OpenSides { links, tunnels }, frame)
        })
    }

    /// The tint between tubes: the rooms' floors, or all within a smooth outline, less the tubes.
    fn ground(self: &Arc<Self>, carved: Option<u32>, tint: Color) -> Content {
        let content = self.stamp_openings(carved, move |maze, room, OpenSides { links, tunnels }, _| {
            let passages = [false].into_iter().chain((tunnels != 0).then_some(true));
            let tubes =
                passages.filter_map(|tunnel| Some(maze.corridor(room)?.floor(links, tunnel))).flatten();
            // All these marks merge into one shape, in which a path that runs anticlockwise cuts a hole.
            let holes = tubes.map(|tube| bend::reversed(&tube).closed());
            let floor = maze.layout.rooms.rim().is_none().then(|| room.floor(0.0));
            floor.into_iter().chain(holes).map(|path| Mark::fill(path, tint)).collect()
        });
        let enclosed =
            self.layout.rooms.rim().map(|rim| Mark::fill(self.layout.projection().enclosed(rim), tint));
        with_marks(content, enclosed.into_iter().collect())
    }

    fn marks(&self, room: &dyn Room, paint: Paint, links: u32, tunnel: bool) -> Vec<Mark> {
        match (paint, self.corridor(room)) {
            (Paint::Wash(color), Some(corridor)) if self.style.is_curved() => {
                wash(corridor.floor(links, tunnel), color)
            }
            (Paint::Floor(color) | Paint::Wash(color), Some(corridor)) => {
                fills(corridor.floor(links, tunnel), color)
            }
            (Paint::Floor(color), None) => vec![Mark::fill(room.floor(0.0), color)],
            (Paint::Wash(color), None) => vec![Mark::fill(room.floor(OVERLAP), color)],
            (Paint::Line { ways, pens, round }, corridor) => {
                // In a small answer, a line that dives under each bridge would fall apart into dashes.
                let dives = tunnel && self.metrics.look.bold_line.is_none();
                let paths = match corridor.filter(|_| dives) {
                    Some(corridor) => corridor.tunnel_line(ways, (self.metrics.wall + pens[0].0) / 2.0),
                    None if round || self.style.is_curved() => bend::through(
                        self.standpoint(room, || links),
                        &bits(ways).map(|side| room.doorway(side)).collect::<Vec<_>>(),
                    ),
                    None => room.line(ways),
                };
                strokes(&paths, pens)
            }
            (Paint::Label(_), _) if tunnel => Vec::new(),
            (Paint::Label(marks), _) => {
                let place = self.standpoint(room, || links);
                marks.iter().map(|mark| mark.moved(place)).collect()
            }
        }
    }
}

/// The scattered stamps of a maze with a smooth outline, and some marks that belong to no room.
fn with_marks(content: Content, marks: Vec<Mark>) -> Content {
    let Content::Scatter { count, stamps } = content else { return content };
    let bounded: Vec<(Rect, Mark)> = marks.into_iter().map(|mark| (mark.bounds(), mark)).collect();
    let with_marks = move |rect: Rect| {
        let mut stamps = stamps(rect);
        let near = bounded.iter().filter(|(bounds, _)| bounds.overlaps(rect));
        stamps.push(near.map(|(_, mark)| mark.clone()).collect());
        stamps
    };
    Content::Scatter { count, stamps: Arc::new(with_marks) }
}

fn fills(floors: Vec<Path>, color: Color) -> Vec<Mark> {
    let closed = |floor: Path| if floor.0.last() == Some(&Verb::Close) { floor } else { floor.closed() };
    floors.into_iter().map(|floor| Mark::fill(closed(floor), color)).collect()
}

/// Floors of any shape, grown by a stroke around them.
fn wash(floors: Vec<Path>, color: Color) -> Vec<Mark> {
    let rims: Vec<Mark> =
        floors.iter().map(|floor| Mark::stroke(floor.clone(), 2.0 * OVERLAP, color)).collect();
    [fills(floors, color), rims].concat()
}

impl Geometry for RoomGeometry {
    fn metrics(&self) -> &Metrics {
        &self.metrics
    }

    fn walls(self: Arc<Self>, carved: Option<u32>) -> WallContent {
        let look = self.style.look;
        let grid = (look.grid_lines > 0.0).then(|| {
            let lines = move |_: &Self, room: &dyn Room, key: Key| {
                let sides = bits(key as u32).map(|side| room.side(side)).filter(|path| !path.0.is_empty());
                sides.map(|path| Mark::stroke(path, look.grid_lines, look.grid)).collect()
            };
            let key = |maze: &Self, room| maze.layout.own_sides(room, true).into();
            Group::new("grid", self.stamp_rooms(look.grid_lines, key, lines))
        });
        let ground = self.style.tint.map(|tint| Group::new("ground", self.ground(carved, tint)));
        WallContent {
            under: ground.into_iter().chain(grid).collect(),
            ..WallContent::bare(self.wall_lines(carved))
        }
    }

    /// From its lowest bit up, a key holds the room's open sides, its number, and its tunnel's.
    fn overlay(self: Arc<Self>, overlay: Overlay) -> Content {
        let (sample, Overlay { number, paint }) = (overlay.sample(), overlay);
        if let (WallDrawing::Edges { reach }, Paint::Floor(_) | Paint::Wash(_)) =
            (self.style.drawing, &sample)
        {
            let number: Arc<dyn Fn(u32) -> u32 + Send + Sync> = number.into();
            let of_room = number.clone();
            let floor = move |room, edges: &RoomEdges, corners: &Corners| match paint(of_room(room)) {
                Paint::Floor(color) => fills(corners.floor(edges), color),
                Paint::Wash(color) => wash(corners.floor(edges), color),
                _ => Vec::new(),
            };
            return self.stamp_edges(reach, None, move |room| number(room) != 0, floor);
        }
        let reach = match sample {
            Paint::Line { pens, .. } => pens[0].0 / 2.0,
            Paint::Wash(_) => 2.0 * OVERLAP,
            Paint::Floor(_) | Paint::Label(_) => 0.0,
        };
        let has_corridors =
            matches!(self.style.drawing, WallDrawing::Woven { .. } | WallDrawing::Pipes { .. });
        let key = move |maze: &Self, room| {
            let rooms = &maze.layout.rooms;
            let below = if rooms.is_crossing(room) { number(rooms.tunnel(room)) } else { 0 };
            match (Key::from(below) << NUMBER_BITS | Key::from(number(room))) << SIDE_BITS {
                key if key != 0 && has_corridors => key | Key::from(maze.openings.of(room, None).links),
                key => key,
            }
        };
        self.stamp_rooms(reach, key, move |maze, room, key| {
            let [below, own] = [key >> SIDE_BITS >> NUMBER_BITS, key >> SIDE_BITS & ((1 << NUMBER_BITS) - 1)];
            let painted = [(below, true), (own, false)].into_iter().filter(|&(number, _)| number != 0);
            let marks = |(number, tunnel)| maze.marks(room, paint(number as u32), key as u32 & SIDES, tunnel);
            painted.flat_map(marks).collect()
        })
    }

    fn crossing(&self, from: u32, to: u32) -> Option<(Point, Point)> {
        let rooms = &self.layout.rooms;
        let [from, to] = [from, to].map(|node| rooms.room_of(node));
        Some(self.layout.room(from).doorway(rooms.topology.side_towards(from, to)?))
    }

    fn centre(&self, node: u32) -> Point {
        let room = self.layout.rooms.room_of(node);
        self.standpoint(&*self.layout.room(room), || self.openings.of(room, None).links)
    }

    fn bounds(&self, node: u32) -> Rect {
        let floor = self.layout.room(self.layout.rooms.room_of(node)).floor(0.0);
        floor.bounds().grown(self.layout.nudge + self.layout.overreach)
    }

    fn way(&self, from: u32, to: u32) -> u32 {
        let rooms = &self.layout.rooms;
        rooms.topology.side_towards(rooms.room_of(from), rooms.room_of(to)).map_or(0, |side| 1 << side)
    }

    fn shade(&self, report: &mut dyn FnMut(Point, f32)) {
        let (rooms, topology) = (&self.layout.rooms, &self.layout.rooms.topology);
        for room in 0..topology.rooms() as u32 {
            let open = rooms.links(room).count_ones() as f32 / topology.sides(topology.pos(room)) as f32;
            report(self.centre(room), if rooms.contains(room) { 0.75 - open / 2.0 } else { 0.0 });
        }
    }
}
