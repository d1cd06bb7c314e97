//! `info`: a maze in figures, for people or as JSON.

use std::io::{self, Write};

use serde::ser::{Error as _, SerializeMap};
use serde::{Serialize, Serializer};
use serde_json::value::to_raw_value;

use mazeink::{Maze, Pos, Stats, Tiling};
use serde_json::{Value, json};

use crate::args::{InfoArgs, Invocation};
use crate::message::Result;
use crate::options::{MazeSource, SourceOptions};
use crate::{Status, console};

/// A figure under its JSON key.
type Fact = (&'static str, Value);

pub fn run(args: &InfoArgs, invocation: &Invocation) -> Result<Status> {
    let console = invocation.console();
    let source = MazeSource::new(
        &args.maze,
        SourceOptions { border: args.border, ..SourceOptions::default() },
        console,
    )?;
    let seed = source.seed_if_needed(args.file.is_some())?;
    let maze = source.maze(args.file.as_deref(), seed)?;
    let stats = maze.stats()?;
    console.report_all(maze.notes().iter().chain(&stats.no_route));

    let facts = facts(&maze, &stats, seed);
    if args.json || args.full {
        console::write_data(|out| write_json(out, &facts, args.full.then_some(&maze)))?;
    } else {
        console::print_lines(facts.iter().filter_map(line))?;
    }
    Ok(Status::Done)
}

fn facts(maze: &Maze, stats: &Stats, seed: Option<u64>) -> Vec<Fact> {
    let tiling = maze.rooms().map_or(Tiling::default(), |rooms| rooms.tiling());
    vec![
        ("width", json!(maze.width())),
        ("height", json!(maze.height())),
        ("unit", json!(if maze.grid().is_some() { "cells" } else { "rooms" })),
        ("tiling", json!(tiling.name())),
        ("seed", json!(seed)),
        ("start", pair(maze.start())),
        ("goal", pair(maze.goal())),
        ("steps", json!(stats.steps)),
        ("reachable", json!(stats.reachable)),
        ("perfect", json!(stats.perfect)),
        ("dead_ends", json!(stats.dead_ends)),
        ("junctions", json!(stats.junctions)),
        ("decisions", json!(stats.decisions)),
        ("difficulty", json!(stats.difficulty)),
    ]
}

fn pair(pos: Pos) -> Value {
    json!([pos.row, pos.col])
}

/// A fact for people. A place is written as `--start` takes it.
fn line((key, value): &Fact) -> Option<String> {
    let text = match value {
        Value::Null => return None,
        Value::Bool(yes) => if *yes { "yes" } else { "no" }.into(),
        other => other.to_string().trim_matches(['"', '[', ']']).to_owned(),
    };
    Some(format!("{:<11} {text}", key.replace('_', " ")))
}

/// Streamed, because the distances of a large board would not fit in memory as JSON values.
fn write_json(out: &mut dyn Write, facts: &[Fact], full: Option<&Maze>) -> mazeink::Result<()> {
    // First what can fail, so that no half of an object is printed.
    let full = full.map(|maze| maze.reach().map(|reach| (maze, reach))).transpose()?;
    let mut json = serde_json::Serializer::pretty(&mut *out);
    let mut write = || {
        let mut object = json.serialize_map(None)?;
        facts.iter().try_for_each(|(key, value)| object.serialize_entry(key, &OneLine(value)))?;
        if let Some((maze, reach)) = &full {
            let (rows, cols) = (0..maze.height(), 0..maze.width());
            if let Some(grid) = maze.grid() {
                let symbol = |row, col| if grid.is_wall((row, col)) { '#' } else { '.' };
                let text = |row| cols.clone().map(|col| symbol(row, col)).collect::<String>();
                object.serialize_entry("rows", &Lines(|| rows.clone().map(text)))?;
            }
            let distances = |row| cols.clone().map(|col| reach.get((row, col))).collect::<Vec<_>>();
            object.serialize_entry("reach", &Lines(|| rows.clone().map(distances)))?;
            object.serialize_entry("path", &Lines(|| maze.path().into_iter().map(pair)))?;
        }
        object.end()
    };
    write().map_err(io::Error::from)?;
    Ok(writeln!(out)?)
}

/// A value that stays on one line in indented JSON.
struct OneLine<T>(T);

impl<T: Serialize> Serialize for OneLine<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        to_raw_value(&self.0).map_err(S::Error::custom)?.serialize(serializer)
    }
}

/// A list with an item on each line. The items are made as they are written.
struct Lines<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Lines<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0().map(OneLine))
    }
}
