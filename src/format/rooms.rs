//! The `rooms` file: versioned JSON that holds any maze, whatever its shape.

use std::collections::BTreeSet;
use std::fmt::Write;

use serde::de::DeserializeOwned;
use serde_json::json;

use super::json_document::{JsonDocument, items};
use super::route::OwnRoute;
use super::table::json;
use super::text::quote;
use crate::error::{Error, Result};
use crate::grid::{Directions, Grid, Pos};
use crate::limits;
use crate::maze::{Board, MarkedEnds, Maze, Rooms, Tiling};

const VERSION: u64 = 1;
/// The value of the key `format`, by which a file of any version is known.
const NAME: &str = "mazeink-rooms";
/// Rows of rooms. Each is held apart while the file is read.
const ROWS: u64 = 1 << 22;
/// Bytes in any value but the rows.
const VALUE_BYTES: u64 = 16 << 20;
const HINT: &str = "convert the maze to rooms again, or see the schema in docs/maze-files.md";

/// Whether a document is a `rooms` file, and not a plain array of rows that has a version.
pub(super) fn is_rooms(document: &JsonDocument) -> bool {
    let has = |key| document.members.get(key).is_some();
    let has_name = document.members.get("format").is_some_and(|name| name.trim_matches('"') == NAME);
    has_name || (has("version") && has("tiling") && !has("rows"))
}

/// The value under a key, if it is there.
fn optional<T: DeserializeOwned>(document: &JsonDocument, key: &str) -> Result<Option<T>> {
    let Some(value) = document.members.get(key) else { return Ok(None) };
    limits::at_most(value.len() as u64, VALUE_BYTES, &format!("bytes under the key {key:?}"), HINT)?;
    serde_json::from_str(value).map_err(|_| wrong(document, key, value))
}

fn wrong(document: &JsonDocument, key: &str, value: &str) -> Error {
    document.point_at(value, Error::parse(format!("the {key} cannot be {}", quote(value)), HINT))
}

fn required<T: DeserializeOwned>(document: &JsonDocument, key: &str) -> Result<T> {
    optional(document, key)?.ok_or_else(|| missing(document, key))
}

fn missing(document: &JsonDocument, key: &str) -> Error {
    document.point_at(document.root, Error::parse(format!("the key {key:?} is missing"), HINT))
}

pub(super) fn read(document: &JsonDocument) -> Result<Maze> {
    let version: u64 = required(document, "version")?;
    if version != VERSION {
        let message =
            format!("this rooms file is of version {version}, and this release reads version {VERSION}");
        return Err(Error::unsupported(message, "use a newer mazeink"));
    }
    let tiling: Tiling = required(document, "tiling")?;
    let mut maze = match (document.members.get("cells"), document.members.get("rooms")) {
        (Some(cells), None) if tiling.is_square() => read_cells(document, cells)?,
        (_, Some(rooms)) if rooms.starts_with('[') => read_rooms(document, tiling, rooms)?.into(),
        (_, Some(rooms)) => return Err(wrong(document, "rooms", rooms)),
        _ => return Err(missing(document, "rooms")),
    };
    let end = |key| required::<(usize, usize)>(document, key).map(Pos::from);
    let (start, goal) = (end("start")?, end("goal")?);
    maze = maze.with_ends(start, goal)?;
    maze.has_marked_ends = true;
    if let Some(goals) = optional::<Vec<(usize, usize)>>(document, "goals")? {
        let goals: BTreeSet<Pos> = goals.into_iter().map(Pos::from).collect();
        goals.iter().try_for_each(|&goal| maze.board.node(goal, "goal").map(drop))?;
        maze.marks = MarkedEnds { start: Some(start), goals: goals.into_iter().collect() };
    }
    if let Some(directions) = optional::<Directions>(document, "directions")? {
        maze = maze.with_directions(directions)?;
    }
    if let Some(OwnRoute::Listed(cells)) = document.members.get("path").and_then(json::route) {
        maze.own_route = (cells.len() > 1).then(|| cells.into());
    }
    Ok(maze)
}

fn read_cells(document: &JsonDocument, cells: &str) -> Result<Maze> {
    let table = json::read_rows(document, cells)?;
    if let Some(symbol) = table.symbols.iter().find(|symbol| !["#", "."].contains(&&*symbol.text)) {
        let hint = "write # for a wall and . for floor";
        let error = Error::parse(format!("{} is not a cell", quote(&symbol.text)), hint);
        return Err(document.point_at(symbol.place.unwrap_or(cells), error));
    }
    let wall = table.find("#");
    let grid = Grid::from_bits(table.width, table.grid.iter().map(|id| Some(id) == wall).collect());
    let maze = Maze::adopt(grid, MarkedEnds::default());
    Ok(Maze {
        walled: optional(document, "walled")?.unwrap_or(maze.walled),
        odd_rooms: optional(document, "odd_rooms")?.unwrap_or(maze.odd_rooms),
        generated: optional(document, "generated")?.unwrap_or(false),
        ..maze
    })
}

fn read_rooms(document: &JsonDocument, tiling: Tiling, rooms: &str) -> Result<Rooms> {
    let (mut rows, mut count) = (Vec::new(), 0);
    for row in items(rooms) {
        count += row.matches(',').count() as u64 + 1;
        limits::at_most(count, limits::ROOMS, "rooms", "use a smaller maze")?;
        limits::at_most(rows.len() as u64, ROWS, "rows of rooms", "use a smaller maze")?;
        let error = |_| document.point_at(row, Error::parse("this is not a row of rooms", HINT));
        rows.push(serde_json::from_str::<Vec<Option<u8>>>(row).map_err(error)?);
    }
    let mut rooms = Rooms::from_sides(tiling, &rows, optional(document, "woven")?.unwrap_or(false))?;
    if let Some(outline) = optional(document, "outline")? {
        rooms = rooms.with_outline(outline)?;
    }
    rooms.with_face(optional(document, "face")?.unwrap_or_default())
}

/// `route` is written under the key `path`, unless it is empty.
pub(super) fn write(maze: &Maze, route: &[Pos]) -> Vec<u8> {
    let pair = |pos: Pos| format!("[{}, {}]", pos.row, pos.col);
    let tiling = maze.rooms().map_or(Tiling::Square, Rooms::tiling);
    let mut members = vec![
        ("format", format!("{NAME:?}")),
        ("version", VERSION.to_string()),
        ("tiling", format!("\"{tiling}\"")),
        ("start", pair(maze.start())),
        ("goal", pair(maze.goal())),
    ];
    match &maze.board {
        Board::Cells(grid, directions) => members.extend([
            ("directions", format!("\"{directions}\"")),
            ("walled", maze.walled.to_string()),
            ("odd_rooms", maze.odd_rooms.to_string()),
            ("generated", maze.generated.to_string()),
            ("cells", array_of_lines(grid.to_string().lines().map(|row| format!("\"{row}\"")))),
        ]),
        Board::Rooms(rooms) => {
            members.push(("woven", rooms.woven.to_string()));
            members.push(("rooms", array_of_lines(rooms.sides().map(|row| json!(row).to_string()))));
            members.extend(rooms.outline().map(|outline| ("outline", json!(outline).to_string())));
            if !rooms.face().is_empty() {
                members.push(("face", json!(rooms.face()).to_string()));
            }
        }
    }
    for (key, places) in [("goals", &maze.marks.goals[..]), ("path", route)] {
        let pairs = || places.iter().map(|&pos| pair(pos)).collect::<Vec<_>>().join(", ");
        members.extend((!places.is_empty()).then(|| (key, format!("[{}]", pairs()))));
    }
    let mut text = String::from("{");
    for (key, value) in members {
        let _ = write!(text, "\n  \"{key}\": {value},");
    }
    text.pop();
    (text + "\n}\n").into_bytes()
}

/// An array with each item on a line of its own.
fn array_of_lines(items: impl Iterator<Item = String>) -> String {
    let lines: String = items.map(|item| format!("\n    {item},")).collect();
    format!("[{}\n  ]", lines.trim_end_matches(','))
}
