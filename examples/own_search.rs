//! Any program's search can be shown. This one is the `pathfinding` crate's A*, which is watched
//! through the function that it calls for each place that it expands.

use std::collections::HashSet;

use mazeink::{DisplayParams, Event, EventKind, Pos, Recipe, Search, Style};

fn main() -> mazeink::Result<()> {
    let maze = Recipe::new(5).size(14, 9).braid(0.6).build()?;
    let (start, goal) = (maze.start(), maze.goal());
    let moves: Vec<(Pos, Pos)> = maze.passages().flat_map(|(a, b)| [(a, b), (b, a)]).collect();

    let (mut events, mut seen) = (vec![Event::new(EventKind::Open, start)], HashSet::from([start]));
    let successors = |&place: &Pos| {
        events.push(Event::new(EventKind::Close, place));
        let next: Vec<_> = moves.iter().filter(|(from, _)| *from == place).map(|&(_, to)| (to, 1)).collect();
        let new = next.iter().filter(|&&(to, _)| seen.insert(to));
        events.extend(new.map(|&(to, _)| Event::new(EventKind::Open, to)));
        next
    };
    let estimate = |place: &Pos| place.row.abs_diff(goal.row) + place.col.abs_diff(goal.col);
    let found = pathfinding::prelude::astar(&start, successors, estimate, |&place| place == goal);
    events
        .extend(found.into_iter().flat_map(|(path, _)| path).map(|place| Event::new(EventKind::Path, place)));

    let maze = maze.with_search(&Search::new().events(events))?;
    mazeink::animate(&maze, &DisplayParams::new(Style::Day))?.save("own_search.gif")
}
