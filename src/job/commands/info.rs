//! `info`: a maze in figures, for people or as JSON.

use std::io::{self, Write};

use serde::ser::{Error as _, SerializeMap};
use serde::{Serialize, Serializer};
use serde_json::value::to_raw_value;
use serde_json::{Value, json};

use crate::error::Result;
use crate::grid::Pos;
use crate::job::load::{MazeSource, Searches};
use crate::job::outcome::Log;
use crate::job::output::print;
use crate::job::task::Task;
use crate::level::Symbol;
use crate::maze::{Maze, Solution, Stats, Tiling};

/// A figure under its JSON key.
type Fact = (&'static str, Value);

pub(super) fn run(task: &Task, log: &mut Log) -> Result<()> {
    let (options, searches) = (&task.options.run, Searches::new(task.run, &task.options)?);
    let (maze, seed) = MazeSource::only_maze(task, log)?;
    let mazes = searches.on(maze)?;
    let solutions = mazes.iter().map(|(_, maze)| maze.solve()).collect::<Result<Vec<_>>>()?;
    let maze = &mazes[0].1;
    let (solution, stats) = (&solutions[0], maze.stats()?);
    let mut notes: Vec<_> = maze.notes().iter().collect();
    notes.extend(
        mazes[1..].iter().flat_map(|(_, other)| other.notes()).filter(|note| !maze.notes().contains(note)),
    );
    log.say(notes.into_iter().chain(solutions.iter().find_map(Solution::no_route)));
    log.outcome.seed = seed;

    let of_file =
        if options.input.is_empty() { Vec::new() } else { file_facts(maze, options.json || options.full) };
    let facts = [maze_facts(maze, &stats, solution, seed), search_facts(&solutions), of_file].concat();
    print(task.run, &mut |out| {
        if options.json || options.full {
            return write_json(out, &facts, options.full.then_some((maze, solution)));
        }
        Ok(facts.iter().flat_map(lines).try_for_each(|line| writeln!(out, "{line}"))?)
    })
}

fn maze_facts(maze: &Maze, stats: &Stats, solution: &Solution, seed: Option<u64>) -> Vec<Fact> {
    let tiling = maze.rooms().map_or(Tiling::default(), |rooms| rooms.tiling());
    vec![
        ("width", json!(maze.width())),
        ("height", json!(maze.height())),
        ("unit", json!(if maze.grid().is_some() { "cells" } else { "rooms" })),
        ("tiling", json!(tiling.name())),
        ("seed", json!(seed)),
        ("start", json!(maze.has_start().then(|| pair(maze.start())))),
        ("goal", json!(maze.has_goal().then(|| pair(maze.goal())))),
        ("steps", json!(steps(solution))),
        ("reachable", json!(stats.reachable)),
        ("perfect", json!(stats.perfect)),
        ("dead_ends", json!(stats.dead_ends)),
        ("junctions", json!(stats.junctions)),
        ("decisions", json!(stats.decisions)),
        ("difficulty", json!(stats.difficulty)),
        ("level", json!(stats.level)),
        ("wasted", json!(stats.wasted)),
        ("traps", json!(stats.traps)),
    ]
}

/// The steps of the route, 0 if there is none, and nothing if that cannot be told.
fn steps(solution: &Solution) -> Option<usize> {
    (!solution.is_undecided()).then(|| solution.steps())
}

/// What the maze's file holds. People are told only what is out of the ordinary, and by the notes.
fn file_facts(maze: &Maze, is_json: bool) -> Vec<Fact> {
    let figures = |symbol: Symbol| {
        (symbol.text.to_owned(), json!({ "count": symbol.count, "kind": symbol.kind.name() }))
    };
    let levels = (is_json || maze.levels() > 1).then(|| ("levels", json!(maze.levels())));
    let symbols = is_json.then(|| ("symbols", Value::Object(maze.symbols().map(figures).collect())));
    levels.into_iter().chain(symbols).collect()
}

/// The figures of the first search. Those of a race are listed too, for each solver.
fn search_facts(solutions: &[Solution]) -> Vec<Fact> {
    let first = &solutions[0];
    let mut facts = vec![
        ("solver", json!(first.solver())),
        ("cost", number(first.cost())),
        ("expanded", json!(first.expanded())),
    ];
    if solutions.len() > 1 {
        let figures = |found: &Solution| {
            let (steps, cost) = (steps(found), number(found.cost()));
            json!({ "solver": found.solver(), "steps": steps, "cost": cost, "expanded": found.expanded() })
        };
        facts.push(("solvers", solutions.iter().map(figures).collect()));
    }
    if !first.paths().is_empty() {
        let paths = first.paths().iter();
        let figures = paths
            .map(|path| json!({ "steps": path.steps, "cost": number(Some(path.cost)), "legal": path.legal }));
        facts.extend([("paths", figures.collect()), ("collisions", json!(first.collisions()))]);
    }
    facts
}

/// A cost, with no ".0" if it is whole.
fn number(cost: Option<f64>) -> Value {
    match cost {
        Some(cost) if cost == cost as u64 as f64 => json!(cost as u64),
        other => json!(other),
    }
}

fn pair(pos: Pos) -> Value {
    json!([pos.row, pos.col])
}

/// A fact for people: no line if it has no value, and a line for each object in a list.
fn lines((key, value): &Fact) -> Vec<String> {
    let values = match value {
        Value::Null => &[],
        Value::Array(items) if items.iter().all(Value::is_object) => &items[..],
        one => std::slice::from_ref(one),
    };
    values.iter().map(|value| format!("{:<11} {}", key.replace('_', " "), text(value))).collect()
}

/// A value for people. A place is written as `start` takes it.
fn text(value: &Value) -> String {
    match value {
        Value::Bool(yes) => if *yes { "yes" } else { "no" }.into(),
        Value::Null => "none".into(),
        Value::Object(fields) => {
            let name = fields.get("solver").map(|name| format!("{}: ", text(name))).unwrap_or_default();
            let figures = fields.iter().filter(|(key, _)| *key != "solver");
            let figures: Vec<_> = figures.map(|(key, value)| format!("{key} {}", text(value))).collect();
            name + &figures.join(", ")
        }
        other => other.to_string().trim_matches(['"', '[', ']']).to_owned(),
    }
}

/// Streamed, because the distances of a large board would not fit in memory as JSON values.
fn write_json(out: &mut dyn Write, facts: &[Fact], full: Option<(&Maze, &Solution)>) -> Result<()> {
    // First what can fail, so that no half of an object is printed.
    let full = full.map(|(maze, solution)| maze.reach().map(|reach| (maze, solution, reach))).transpose()?;
    let mut json = serde_json::Serializer::pretty(&mut *out);
    let mut write = || {
        let mut object = json.serialize_map(None)?;
        facts.iter().try_for_each(|(key, value)| object.serialize_entry(key, &OneLine(value)))?;
        if let Some((maze, solution, reach)) = &full {
            let (rows, cols) = (0..maze.height(), 0..maze.width());
            if let Some(grid) = maze.grid() {
                let symbol = |row, col| if grid.is_wall((row, col)) { '#' } else { '.' };
                let text = |row| cols.clone().map(|col| symbol(row, col)).collect::<String>();
                object.serialize_entry("rows", &Lines(|| rows.clone().map(text)))?;
            }
            let distances = |row| cols.clone().map(|col| reach.get((row, col))).collect::<Vec<_>>();
            object.serialize_entry("reach", &Lines(|| rows.clone().map(distances)))?;
            object.serialize_entry("path", &Lines(|| solution.path().map(pair)))?;
            object.serialize_entry("order", &Lines(|| solution.order().map(pair)))?;
            if maze.letters().next().is_some() {
                let letters = || maze.letters().map(|(pos, letter)| (pos.row, pos.col, letter));
                object.serialize_entry("letters", &Lines(letters))?;
            }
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
