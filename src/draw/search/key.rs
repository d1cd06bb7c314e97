//! What each colour of a picture means.

use super::carving::RoleColors;
use super::curve::Cubic;
use super::drawing::{CLOSED_ALPHA, OPEN_ALPHA, scan_dot};
use super::field::COST_ALPHAS;
use super::ghosts::GhostPen;
use super::routes::{RoutePen, TRAIL_ALPHA};
use crate::draw::fields::field_key;
use crate::draw::markers::{Pins, marker_key};
use crate::draw::palette::Palette;
use crate::draw::params::DisplayParams;
use crate::draw::scene::Scene;
use crate::draw::style::{RouteStyle, SearchStyle, Visited};
use crate::error::Result;
use crate::maze::Role;
use crate::picture::{Color, Mark, Path, Point, Rect};
use crate::story::{Gesture, Timeline};

/// The most agents that a key names one by one. Past that, colours repeat.
const NAMED_AGENTS: usize = 6;

/// A sample of each thing that a picture shows, with its meaning. Samples lie around the origin,
/// and are `size` high.
pub(crate) fn key_entries(
    scene: &Scene,
    timeline: Option<&Timeline>,
    params: &DisplayParams,
    moving: bool,
    size: f32,
) -> Result<Vec<(Vec<Mark>, String)>> {
    let maze = &scene.maze;
    let has_tiles = maze.tiles.as_ref().is_some_and(|tiles| tiles.has_looks());
    let (palette, accent, wall) = (Palette::of(params), params.accent_color(), params.foreground());
    let pins = Pins { radius: size * 0.6, palette };
    let square = |color| {
        vec![Mark::fill(Path::rounded(Rect::around(Point::default(), size / 2.0), size / 5.0), color)]
    };
    let pen = RoutePen::bold(size, 1, palette, f32::round);
    let line = |color| {
        pen.marks(
            Cubic::line(Point::new(-0.7 * size, 0.0), Point::new(0.7 * size, 0.0)),
            Point::default(),
            color,
        )
    };
    let routes = timeline.map_or(&[][..], |timeline| timeline.trace.agents());
    let colors = palette.route_colors(params, maze.has_paths(), routes.len());

    if let Some(workings) = maze.history.as_ref().and_then(|history| history.workings.as_ref()) {
        let colors = RoleColors::of(params);
        let kept = workings.kept.map(|role| match role {
            Role::Set(_) => (ramp(&[0, 1, 2].map(|set| colors.color(Role::Set(set))), 3, 0.8 * size), "sets"),
            Role::Stack => (square(colors.color(role)), "stack"),
            Role::Frontier => (square(colors.color(role)), "frontier"),
            _ => (square(colors.color(role)), "walk"),
        });
        let entries = [(pins.frontier(size * 0.42), "digging here")].into_iter().chain(kept);
        return Ok(entries.map(|(marks, meaning)| (marks, meaning.into())).collect());
    }
    let mut entries = marker_key(maze, routes, params, pins, moving)?;
    let mut add =
        |shown: bool, marks: Vec<Mark>, meaning: &str| entries.extend(shown.then(|| (marks, meaning.into())));
    if let Some((least, most)) = maze.cost_range().filter(|(least, most)| least < most && !has_tiles) {
        let shades =
            [0, COST_ALPHAS[COST_ALPHAS.len() - 1]].map(|alpha| wall.faded(alpha).over(params.backdrop()));
        add(true, ramp(&shades, COST_ALPHAS.len() as u32 + 1, size), &format!("cost {least} to {most}"));
    }
    if let Some(Timeline { trace, gesture, .. }) = timeline {
        let shown = moving || maze.names_search();
        let searches = shown && trace.ticks() > 0 && *gesture != Gesture::Walk;
        let style = SearchStyle::of(maze, trace, params, moving);
        if style.visited == Visited::Ramp {
            let frontier = match params.needs.inscribed {
                true => pins.outline(size * 1.2, maze.rooms().is_some(), palette.frontier),
                false => pins.frontier(size * 0.42),
            };
            add(searches, frontier, "frontier");
            add(
                searches && !params.heatmap && !params.needs.color_bar,
                ramp(&palette.ramp, 12, size),
                "expanded, first to last",
            );
        } else {
            add(searches, square(accent.faded(OPEN_ALPHA)), "frontier");
            add(searches, square(accent.faded(CLOSED_ALPHA)), "expanded");
            add(moving && !routes.is_empty(), square(accent.faded(TRAIL_ALPHA)), "route ahead");
        }
        let has_lines = params.solution || shown && style.route == RouteStyle::Line;
        for (index, &color) in colors.iter().enumerate().filter(|_| routes.len() <= NAMED_AGENTS) {
            let name = match routes {
                [_, _, ..] => format!(
                    "agent {}",
                    routes[index].name.clone().unwrap_or_else(|| (index + 1).to_string().into())
                ),
                _ => "route".into(),
            };
            add(has_lines && !routes.is_empty(), line(color), &name);
        }
        let (ghost, [left, right]) =
            (GhostPen::new(1.6 * size, colors[0]), [-0.9, 0.9].map(|x| Point::new(x * size, 0.0)));
        let dashes = |color| ghost.dashed(Cubic::line(left, right), 0.9 * size, Point::default(), color);
        add(searches && trace.has_scans(), scan_dot(1.6 * size, wall), "scanned");
        add(
            (moving || routes.iter().any(|route| route.nodes.last() != Some(&maze.goal)))
                && trace.plans.iter().any(|plan| plan.dropped.is_none_or(|tick| moving && tick > plan.made)),
            dashes(ghost.color),
            "plan",
        );
        add(trace.plans.iter().any(|plan| plan.dropped.is_some()), dashes(ghost.faded), "earlier plan");
        add(trace.has_wall_changes() && !trace.schedule.is_empty(), square(palette.new_wall), "new wall");
        let earlier = ghost.solid(Cubic::line(left, right), Point::default(), ghost.faded);
        add(trace.episodes && trace.routes.len() > 1, vec![earlier], "earlier episodes");
        let faults = [
            ("illegal move", trace.routes.iter().any(|route| !route.illegal.is_empty())),
            ("collision", !trace.collisions.is_empty()),
        ];
        let faults: Vec<_> = faults.into_iter().filter_map(|(name, occurs)| occurs.then_some(name)).collect();
        add(!faults.is_empty(), pins.fault(), &faults.join(" or "));
    }
    entries.extend(field_key(scene, params, size)?);
    if entries.is_empty() && !has_tiles {
        entries.push((square(wall), "wall".into()));
    }
    Ok(entries)
}

/// A bar of colours side by side, each on whole pixels.
fn ramp(stops: &[Color], steps: u32, size: f32) -> Vec<Mark> {
    let (width, height) = ((3.0 * size / steps as f32).round().max(1.0), (size * 0.4).round() * 2.0);
    let left = |step: u32| step as f32 * width - (steps as f32 * width / 2.0).round();
    (0..steps)
        .map(|step| {
            Mark::rect((left(step), -height / 2.0), (width, height), Color::along(stops, step, steps))
        })
        .collect()
}
