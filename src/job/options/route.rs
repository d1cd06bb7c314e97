//! The options that say where a route runs, and which search finds it.

use std::ffi::OsStr;

use super::declaration::{ValueKind, options, switch, value};
use super::files::{GivenFile, NamedFile};
use super::needs::{MAZES, Need, SEARCHES, need};
use super::origin::Origin;
use super::values::{FileUse, OptionValue};
use crate::error::Result;
use crate::grid::Directions;
use crate::job::Command::{Animate, Convert, Info, Montage, Render};
use crate::maze::End;
use crate::named::FromText;
use crate::solve::{Heuristic, Solver};

options! {
    RouteOptions in route, "Route", MAZES;
    /// Where the route begins; ROW,COL from 0, a corner such as top-left, top, bottom, left, right, center,
    /// random or farthest [default: the first room]
    start: Option<End> = value("PLACE").everyday(&[Convert, Info]),
    /// Where it ends; a place as for the start [default: the last room]
    goal: Option<End> = value("PLACE").everyday(&[Convert, Info]),
    /// 8 allows diagonal steps; octile gives them their true length, and cuts no corner; any also lets your own routes take straight lines of any length [default: 4]
    directions: Option<Directions> = value("N"),
    /// Pairs in the start, the goal, paths and traces are X,Y and not ROW,COL
    xy: bool = switch(),
    /// How the route is found; A,B,C shows several side by side [default: bfs, or dijkstra with costs]
    solver: Vec<Solver> = value("NAME").commas().settles(&["search"]).combines().only(SEARCHES).everyday(&[Render, Animate, Info]),
    /// How astar and greedy estimate the way that is left [default: its length with no walls]
    heuristic: Option<Heuristic> = value("NAME").only(SEARCHES).needs(&[ESTIMATES]),
    /// A route of your own to draw and walk, or own for the one in FILE
    path: Vec<PathSource> = value("FILE").only(SEARCHES).everyday(&[Animate, Info]),
    /// The paths are tries of one agent, which show in turn and do not collide
    episodes: bool = switch().only(SEARCHES).needs(&[PATHS]),
    /// A search to replay, as your program logged it; CSV or JSON lines of event, row and col. Several, or one and a solver, race, and NAME=FILE labels a panel
    trace: Vec<NamedFile> = value("FILE").settles(&["search"]).combines().only(SEARCHES).everyday(&[Animate]),
    /// Fail on a symbol with no known meaning or a missing tileset; and on an illegal move, a collision or an
    /// event in a wall, in a path or a trace
    strict: bool = switch().only(&[Render, Animate, Montage, Convert, Info]).needs(&[OWN_DATA]),
}

const OWN_DATA: Need = need("judges your own levels and routes", "give `input`, `path` or `trace`", |run| {
    run.is_from_file() || !run.options.route.path.is_empty() || !run.options.route.trace.is_empty()
});
const PATHS: Need = need("is for your own paths", "give `path`", |run| !run.options.route.path.is_empty());
const ESTIMATES: Need = need("is for A* and greedy search", "set `solver` to astar or greedy", |run| {
    let RouteOptions { solver, trace, .. } = &run.options.route;
    solver.iter().any(|solver| solver.is_informed()) || (solver.is_empty() && trace.is_empty())
});

impl FromText for End {}

/// A file of routes, or `None` for the route in the maze's own file.
pub(in crate::job) struct PathSource(pub Option<GivenFile>);

const OWN: &str = "own";

impl OptionValue for PathSource {
    const KIND: ValueKind = ValueKind::Input;

    fn read(text: &OsStr, origin: &Origin) -> Result<Self> {
        Ok(Self(if text == OWN { None } else { Some(GivenFile::read(text, origin)?) }))
    }

    fn file_use(text: &str) -> FileUse {
        if text == OWN { FileUse::None } else { GivenFile::file_use(text) }
    }
}
