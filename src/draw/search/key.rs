//! What each colour of a picture means.

use super::carving::RoleColors;
use super::drawing::{CLOSED_ALPHA, OPEN_ALPHA, scan_dot};
use super::ghosts::FADED;
use super::pen::RoutePen;
use super::routes::TRAIL_ALPHA;
use super::wash::COST_ALPHAS;
use crate::draw::bend::Cubic;
use crate::draw::fields::field_key;
use crate::draw::level::styled_tiles;
use crate::draw::markers::{Pins, marker_key};
use crate::draw::palette::Palette;
use crate::draw::panels::PanelPlan;
use crate::draw::params::DisplayParams;
use crate::draw::style::{SearchStyle, Visited};
use crate::error::Result;
use crate::layout::KeyEntry;
use crate::maze::{Maze, Role, Workings};
use crate::picture::{Color, Mark, Path, Point, Rect};
use crate::story::{Gesture, Timeline};

/// The most agents that a key names one by one. Past that, colours repeat.
const NAMED_AGENTS: usize = 6;

/// A sample of each thing that a picture shows, with its meaning. Samples lie around the origin,
/// and are `size` high.
pub(crate) fn key_entries(
    panel: &PanelPlan,
    params: &DisplayParams,
    moving: bool,
    size: f32,
) -> Result<Vec<KeyEntry>> {
    let (maze, wall) = (&panel.scene.maze, params.foreground());
    let pins = Pins { radius: size * 0.6, palette: Palette::of(params) };
    if let Some(workings) = maze.history.as_ref().and_then(|history| history.workings.as_ref()) {
        return Ok(carving_key(workings, params, pins, size));
    }
    let routes = panel.timeline.as_ref().map_or(&[][..], |timeline| timeline.trace.agents());
    let (mut entries, has_tiles) =
        (marker_key(maze, routes, params, pins, moving)?, styled_tiles(maze).is_some());
    if let Some((least, most)) = maze.cost_range().filter(|(least, most)| least < most && !has_tiles) {
        let shades =
            [0, COST_ALPHAS[COST_ALPHAS.len() - 1]].map(|alpha| wall.faded(alpha).over(params.backdrop()));
        entries.push((ramp(&shades, COST_ALPHAS.len() as u32 + 1, size), format!("cost {least} to {most}")));
    }
    if let Some(timeline) = &panel.timeline {
        entries.extend(search_key(maze, timeline, params, pins, moving, size));
    }
    entries.extend(field_key(&panel.scene, params, size)?);
    if entries.is_empty() && !has_tiles {
        entries.push((square(wall, size), "wall".into()));
    }
    Ok(entries)
}

fn carving_key(workings: &Workings, params: &DisplayParams, pins: Pins, size: f32) -> Vec<KeyEntry> {
    let colors = RoleColors::of(params);
    let kept = workings.kept.map(|role| match role {
        Role::Set(_) => (ramp(&[0, 1, 2].map(|set| colors.color(Role::Set(set))), 3, 0.8 * size), "sets"),
        Role::Stack => (square(colors.color(role), size), "stack"),
        Role::Frontier => (square(colors.color(role), size), "frontier"),
        _ => (square(colors.color(role), size), "walk"),
    });
    let entries = [(pins.frontier(size * 0.42), "digging here")].into_iter().chain(kept);
    entries.map(|(marks, meaning)| (marks, meaning.into())).collect()
}

fn search_key(
    maze: &Maze,
    Timeline { trace, gesture, .. }: &Timeline,
    params: &DisplayParams,
    pins: Pins,
    moving: bool,
    size: f32,
) -> Vec<KeyEntry> {
    let (palette, accent, routes) = (pins.palette, params.accent_color(), trace.agents());
    let (style, shown) = (SearchStyle::of(maze, trace, params, moving), moving || maze.names_search());
    let searches = shown && trace.ticks() > 0 && *gesture != Gesture::Walk;
    let mut entries = Vec::new();
    let mut add =
        |shown: bool, marks: Vec<Mark>, meaning: &str| entries.extend(shown.then(|| (marks, meaning.into())));
    if style.visited == Visited::Ramp {
        let frontier = match params.needs.inscribed {
            true => pins.outline(size * 1.2, maze.rooms().is_some(), palette.frontier),
            false => pins.frontier(size * 0.42),
        };
        add(searches, frontier, "frontier");
        add(searches && !params.colors_floor(), ramp(&palette.ramp, 12, size), "expanded, first to last");
    } else {
        add(searches, square(accent.faded(OPEN_ALPHA), size), "frontier");
        add(searches, square(accent.faded(CLOSED_ALPHA), size), "expanded");
    }
    add(style.trail && moving && !routes.is_empty(), square(accent.faded(TRAIL_ALPHA), size), "route ahead");

    let line = |pen: RoutePen, reach: f32, color: Color| {
        let [left, right] = [-reach, reach].map(|x| Point::new(x * size, 0.0));
        pen.marks(Cubic::line(left, right), Point::default(), color)
    };
    let colors = palette.route_colors(params, maze.has_paths(), routes.len());
    let has_lines = (params.solution || shown && !style.trail) && routes.len() <= NAMED_AGENTS;
    for (index, (route, &color)) in routes.iter().zip(&colors).enumerate() {
        let name = match &route.name {
            _ if routes.len() == 1 => "route".into(),
            Some(name) => format!("agent {name}"),
            None => format!("agent {}", index + 1),
        };
        add(has_lines, line(RoutePen::bold(size, 1, palette, f32::round), 0.7, color), &name);
    }
    add(searches && trace.has_scans(), scan_dot(1.6 * size, params.foreground()), "scanned");

    let (thin, faded) = (RoutePen::thin(1.6 * size), colors[0].faded(FADED));
    let dashes = |color| line(thin.dashed(0.9 * size), 0.9, color);
    let stops_short = routes.iter().any(|route| route.nodes.last() != Some(&maze.goal));
    let has_plan = trace.plans.iter().any(|plan| plan.dropped.is_none_or(|tick| moving && tick > plan.made));
    add((moving || stops_short) && has_plan, dashes(colors[0]), "plan");
    add(trace.plans.iter().any(|plan| plan.dropped.is_some()), dashes(faded), "earlier plan");
    add(trace.has_wall_changes() && !trace.schedule.is_empty(), square(palette.new_wall, size), "new wall");
    add(trace.episodes && trace.routes.len() > 1, line(thin, 0.9, faded), "earlier episodes");

    let illegal = trace.routes.iter().any(|route| !route.illegal.is_empty()).then_some("illegal move");
    let collision = (!trace.collisions.is_empty()).then_some("collision");
    let faults: Vec<_> = illegal.into_iter().chain(collision).collect();
    add(!faults.is_empty(), pins.fault(), &faults.join(" or "));
    entries
}

fn square(color: Color, size: f32) -> Vec<Mark> {
    vec![Mark::fill(Path::rounded(Rect::around(Point::default(), size / 2.0), size / 5.0), color)]
}

/// A bar of colours side by side, each on whole pixels.
fn ramp(stops: &[Color], steps: u32, size: f32) -> Vec<Mark> {
    let (width, height) = ((3.0 * size / steps as f32).round().max(1.0), (size * 0.4).round() * 2.0);
    let left = |step: u32| step as f32 * width - (steps as f32 * width / 2.0).round();
    let band =
        |step| Mark::rect((left(step), -height / 2.0), (width, height), Color::along(stops, step, steps));
    (0..steps).map(band).collect()
}
