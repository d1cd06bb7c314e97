//! The params that a level's look chooses.

use crate::draw::length::Length;
use crate::draw::params::{CanvasSize, DisplayParams};
use crate::draw::style::{Markers, Style, Walls};
use crate::draw::value::Value;
use crate::error::Result;
use crate::grid::Pos;
use crate::level::{Kind, Theme, TileType, Tiles};
use crate::maze::{Border, Maze};
use crate::picture::Color;

/// A map is drawn at its tiles' own size, unless a side would then have more pixels than this.
const NATURAL_SIDE: usize = 10_000;
/// The pixels that the player's sprite is made for when it walks.
const AGENT_SIDE: f32 = 256.0;

/// Fills in what a level's look chooses, wherever the user has not.
pub(in crate::draw) fn add_defaults(maze: &Maze, params: &mut DisplayParams, moving: bool) -> Result<()> {
    let Some(tiles) = &maze.tiles else { return Ok(()) };
    let theme = tiles.theme;
    if !tiles.has_looks() && theme == Theme::default() {
        return Ok(());
    }
    params.background = params.background.or(theme.background);
    params.wall_color = params.wall_color.or(theme.wall_color);
    params.accent = params.accent.or(theme.accent);
    params.border = params.border.or(Some(Border::None));
    if !tiles.has_looks() {
        return Ok(());
    }
    if params.line_skin().is_none() {
        params.walls = params.walls.or(Some(Walls::Fat));
    }
    params.grid_lines = params.grid_lines.or(Some(Length::px(0.0)));
    // With no style asked for, a map comes out as its editor would export it.
    let is_to_scale = matches!(params.size, Some(CanvasSize::Paper(_))) || params.width.is_some();
    if let Some(cell) = theme.cell.filter(|_| params.style == Style::default() && !moving && !is_to_scale) {
        let fits = maze.width().max(maze.height()).saturating_mul(cell as usize) <= NATURAL_SIDE;
        params.size = params.size.or(fits.then_some(CanvasSize::Cell(cell.into())));
        params.margin = params.margin.or(Some(Length::px(0.0)));
        params.background = params.background.or(Some(Color::TRANSPARENT));
    }
    choose_markers(maze, tiles, params, moving)
}

/// Leaves out the markers of ends that the level shows by itself, and lets its own player walk.
fn choose_markers(maze: &Maze, tiles: &Tiles, params: &mut DisplayParams, moving: bool) -> Result<()> {
    let has_own_markers =
        params.markers.is_some() || params.chosen_markers() != params.style.preset().markers;
    let [start, goal] =
        [(maze.start, Kind::Start), (maze.goal, Kind::Goal)].map(|(node, kind)| end_tile(tiles, node, kind));
    // An end that was only guessed is not worth a marker on top of a game's own picture.
    let is_pictured = tiles.is_game || tiles.theme.cell.is_some() || start.is_some();
    let is_quiet = |is_guessed: bool| is_guessed && !params.solution && !moving && is_pictured;
    let start_shows =
        start.is_some() || tiles.drawn_ends.contains(&maze.start()) || is_quiet(maze.guessed_ends.start);
    let goal_shows =
        goal.is_some() || tiles.drawn_ends.contains(&maze.goal()) || is_quiet(maze.guessed_ends.goal);
    match start.and_then(|tile| tile.look.sprite.as_ref()) {
        _ if has_own_markers => {}
        Some(player) if moving => {
            params.agent = Some(Value::Image(player.on(params.backdrop()).sprite(AGENT_SIDE)?));
            params.prize = goal.map(|_| Value::Color(Color::TRANSPARENT));
            params.zoom = params.zoom.or(Some(1.0));
        }
        // A search paints over a tile's colour, though not over its sprite.
        None if maze.names_search() => {}
        _ if start_shows && goal_shows && !moving => params.markers = Some(Markers::None),
        _ => {}
    }
    // A marker would make up an end that the level does not have, or hide one that a map draws.
    let is_drawn = |end: Pos| tiles.drawn_ends.contains(&end) && !moving && !has_own_markers;
    let marks_start = maze.has_start() && !is_drawn(maze.start());
    let marks_goal = maze.has_goal() && !is_drawn(maze.goal());
    if !(marks_start && marks_goal) && params.markers != Some(Markers::None) {
        let usual = params.chosen_markers();
        params.markers =
            Some(if matches!(usual, Markers::None | Markers::Pins) { Markers::Dots } else { usual });
        let nothing = |is_there: bool| (!is_there).then_some(Value::Color(Color::TRANSPARENT));
        params.agent = nothing(marks_start).or(params.agent.take());
        params.prize = nothing(marks_goal).or(params.prize.take());
    }
    Ok(())
}

/// The tile under an end, if its look tells it from the floor as that end.
pub(super) fn end_tile(tiles: &Tiles, node: u32, kind: Kind) -> Option<&TileType> {
    let tile = &tiles.types[tiles.grid.get(node as usize)];
    let floor = tiles.usual_floor.and_then(|id| tiles.types[id].look.color);
    let stands_out = tile.look.sprite.is_some()
        || tile.look.emblem.is_some()
        || tile.look.color != floor
        || (tiles.theme.cell.is_some() && tile.look.ground.is_some());
    (tile.kind == kind && stands_out).then_some(tile)
}
