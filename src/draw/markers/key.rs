//! What the markers of a picture mean.

use super::maker::{kind_of, shown_ends};
use super::pins::Pins;
use super::shapes::{dot, figure, target};
use crate::draw::level::styled_tiles;
use crate::draw::params::DisplayParams;
use crate::draw::style::Markers;
use crate::draw::value::Value;
use crate::error::Result;
use crate::layout::KeyEntry;
use crate::maze::{Border, Maze};
use crate::solve::Route;
use crate::story::Gesture;

/// A sample of each marker that a picture shows, at the size of `pins`, with its meaning.
pub(in crate::draw) fn marker_key(
    maze: &Maze,
    routes: &[Route],
    params: &DisplayParams,
    pins: Pins,
    moving: bool,
) -> Result<Vec<KeyEntry>> {
    let (radius, wall, kind) = (pins.radius, params.wall_ink(), kind_of(maze, routes, params));
    let dots = |middle| [None, Some(target(radius, wall, middle)), Some(dot(radius, wall, middle))];
    let picture = |value: &Value| figure(value, 2.4 * radius, params, &mut Vec::new());
    let [start, mut goal, mut agent] = match kind {
        // A level's own tiles name its player and its goal.
        _ if kind != Markers::Pins && styled_tiles(maze).is_some() => return Ok(Vec::new()),
        Markers::None => return Ok(Vec::new()),
        // Arrows at doors speak for themselves.
        Markers::Arrows if params.border_of(maze) == Border::Open => {
            [None, None, moving.then(|| dot(radius, wall, wall))]
        }
        Markers::Arrows => dots(wall),
        Markers::Dots => dots(params.accent_color()),
        Markers::Pins => {
            let colors = pins.palette.route_colors(params, maze.has_paths(), routes.len());
            let color = if routes.len() > 1 { params.foreground() } else { colors[0] };
            let stops_short = matches!(routes, [route] if route.nodes.last() != Some(&maze.goal));
            let walks = moving && !routes.is_empty() && params.gesture != Gesture::Flood;
            let agent = (walks || stops_short).then(|| pins.agent(color, 0.25));
            [Some(pins.start(color)), Some(pins.goal(color, true)), agent]
        }
        Markers::Sprites | Markers::Outside => {
            let [agent, prize] = params.figures();
            [None, Some(picture(&prize)?), Some(picture(&agent)?)]
        }
    };
    agent = params.agent.as_ref().map(picture).transpose()?.or(agent);
    goal = params.prize.as_ref().map(picture).transpose()?.or(goal);
    let agent_name = if moving || start.is_some() { "agent" } else { "start" };
    let [has_start, has_goal] = shown_ends(maze, params);
    let (start, goal) = (start.filter(|_| has_start), goal.filter(|_| has_goal));
    let named = [(start, "start"), (agent, agent_name), (goal, "goal")];
    Ok(named.into_iter().filter_map(|(marks, name)| Some((marks?, name.into()))).collect())
}
