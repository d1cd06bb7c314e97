//! Path files: the routes that a user's program prints.

mod lists;
pub(super) mod moves;
mod paths;
mod plan;

use self::paths::Paths;
use super::records::brackets::Scanner;
use super::records::{Locator, data_lines, json, remark_above, table};
use super::text::{Excerpt, decode};
use crate::error::{Note, Result};
use crate::grid::Pos;
use crate::limits;
use crate::maze::{Axes, Search, Walk, Waypoint};

impl Search {
    /// Adds the paths in a file, an agent for each. `name` is what messages call the file.
    ///
    /// A path is a pair on each line, with or without a header; a JSON or Python list of pairs; a
    /// list of states; or letters from the start, `UDLR` or `NESW`. A list of lists is several agents, and so is a
    /// plan with lines such as `3:(x,y),(x,y),`.
    ///
    /// ```
    /// use mazeink::{Maze, Search};
    ///
    /// let search = Search::new().read_paths("mine.txt", b"[(0, 0), (1, 0), (1, 1)]")?;
    /// let maze = "S#\n.G".parse::<Maze>()?.with_search(&search)?;
    /// assert_eq!(maze.solve()?.paths()[0].steps, 2);
    /// # Ok::<(), mazeink::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the file is none of those, with the [`position`](crate::Error::position) of the fault, or if it
    /// has more than 2<sup>23</sup> places or 2<sup>16</sup> agents.
    pub fn read_paths(self, name: &str, bytes: &[u8]) -> Result<Self> {
        let ((walks, are_episodes), notes) =
            read_file(name, bytes, |excerpt, notes| read(name, excerpt, notes))?;
        let search = if are_episodes { self.episodes(true) } else { self };
        Ok(walks.into_iter().fold(search.with_notes(notes), Self::with_walk))
    }
}

/// Runs a reader on a file's text, and makes its error and its notes name the file.
pub(super) fn read_file<T>(
    name: &str,
    bytes: &[u8],
    read: impl FnOnce(Excerpt, &mut Vec<Note>) -> Result<T>,
) -> Result<(T, Vec<Note>)> {
    let mut notes = Vec::new();
    let content = limits::at_most(bytes.len() as u64, limits::FILE_BYTES, "bytes", "use a smaller file")
        .and_then(|()| decode(bytes))
        .and_then(|text| read(Excerpt::new(&text).unfenced(&mut notes), &mut notes));
    Ok((content.map_err(|error| error.about(name))?, notes.iter().map(|note| note.about(name)).collect()))
}

/// The paths in a file, and whether it says that they are episodes.
pub(super) fn read(name: &str, excerpt: Excerpt, notes: &mut Vec<Note>) -> Result<(Vec<Walk>, bool)> {
    let mut paths = Paths::new(name);
    let lines = || data_lines(excerpt);
    let last = lines().last().map_or("", |line| line.text);
    let has_digits = || lines().any(|line| line.text.contains(|sign: char| sign.is_ascii_digit()));
    if let Some(objects) = json::objects(excerpt, notes) {
        let mut locator = Locator::new(objects);
        for value in json::values(objects) {
            if let Some(moves) = take_json(&mut paths, value?, &mut locator)? {
                return Ok((vec![moves], false));
            }
        }
    } else if table::has_header(excerpt) {
        table::for_each_row(excerpt, notes, |record| paths.take_record(&record))?;
    } else if plan::is_plan(excerpt) {
        plan::read(excerpt, &mut paths)?;
    } else if moves::is_moves(last) || !has_digits() {
        let first = lines().find(|line| moves::is_mostly_moves(line.text)).map_or(0, |line| line.number);
        notes.extend(remark_above(excerpt, first));
        let texts = lines().filter(|line| line.number >= first).map(|line| line.text);
        let steps = moves::read(texts, &mut Locator::new(excerpt), paths.file.like())?;
        if !steps.items.is_empty() {
            return Ok((vec![Walk::Moves(steps)], false));
        }
    } else if lists::is_states(excerpt) {
        lists::read_states(excerpt, &mut paths)?;
    } else if is_bracketed(excerpt) {
        lists::read_lists(excerpt, &mut paths, notes)?;
    } else {
        table::for_each_row(excerpt, notes, |record| paths.take_record(&record))?;
    }
    if paths.is_empty() {
        return Err(excerpt.fault(0, "the file holds no places", "write a row,col pair on each line"));
    }
    paths.check_states()?;
    Ok((paths.agents.into_iter().map(Walk::Places).collect(), paths.are_episodes))
}

/// Whether a text is only a list of places, and not a table or JSON objects.
pub(super) fn is_list(excerpt: Excerpt) -> bool {
    lists::is_states(excerpt) || is_bracketed(excerpt)
}

/// Whether the places are written in brackets, and not as a table.
fn is_bracketed(excerpt: Excerpt) -> bool {
    !table::has_header(excerpt) && excerpt.filled().any(|line| lists::opens_list(line.text))
}

/// Takes a place, a list of places or of such lists, or an object with one under `path`. What
/// is there may also be a string of moves, which is returned.
fn take_json(paths: &mut Paths, value: &str, locator: &mut Locator) -> Result<Option<Walk>> {
    let members = json::members(value);
    let names = ["path", "paths", "route", "moves", "states", "episodes"];
    let list = names.iter().find_map(|&name| members.get(name).copied());
    paths.are_episodes |= list.is_some() && list == members.get("episodes").copied();
    let list = list.unwrap_or(value);
    if moves::is_moves(list) {
        return Ok(Some(Walk::Moves(moves::read([list], locator, paths.file.like())?)));
    } else if list.contains('{') {
        for item in json::items(list) {
            for object in json::items(item) {
                json::visit_object(object, locator, |record| paths.take_record(&record))?;
            }
            if item.starts_with('[') {
                paths.end_path();
            }
        }
        return Ok(None);
    }
    let agent = paths.agents.len();
    Scanner::default().scan(list, locator, &mut |found| paths.take(found))?;
    // `info --full` gives the start apart from the path.
    let start = members.get("start").and_then(|start| serde_json::from_str::<(usize, usize)>(start).ok());
    if let (Some(start), [path]) = (start.map(Pos::from).map(Waypoint::from), &mut paths.agents[agent..])
        && path.axes != Axes::States
        && path.items[0] != start
    {
        path.items.insert(0, start);
        path.positions.insert(0, path.positions[0]);
    }
    Ok(None)
}
