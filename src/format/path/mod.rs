//! Path files: the routes that a user's program prints.

mod brackets;
pub(super) mod moves;
mod paths;

use self::brackets::Scanner;
pub(super) use self::brackets::place_in;
use self::paths::Paths;
use super::records::{self, Locator, is_comment, skipped};
use super::text::{Excerpt, decode};
use crate::error::{Note, Result};
use crate::grid::Pos;
use crate::limits;
use crate::maze::{Search, Walk};

impl Search {
    /// Adds the paths in a file, an agent for each. `name` is what messages call the file.
    ///
    /// A path is a pair on each line, with or without a header; a JSON or Python list of pairs; or
    /// letters from the start, `UDLR` or `NESW`. A list of lists is several agents, and so is a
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
        let (walks, notes) = read_file(name, bytes, |excerpt, notes| read(name, excerpt, notes))?;
        Ok(walks.into_iter().fold(self.with_notes(notes), Self::with_walk))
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
        .and_then(|text| read(Excerpt::new(&text).unfenced(&["```", "~~~"], &mut notes), &mut notes));
    Ok((content.map_err(|error| error.about(name))?, notes.iter().map(|note| note.about(name)).collect()))
}

pub(super) fn read(name: &str, excerpt: Excerpt, notes: &mut Vec<Note>) -> Result<Vec<Walk>> {
    let mut paths = Paths::new(name);
    let lines = || excerpt.filled().filter(|line| !is_comment(line.text));
    let last = lines().last().map_or("", |line| line.text);
    if let Some(json) = records::json_objects(excerpt, notes) {
        let mut locator = Locator::new(json);
        for value in records::json_values(json) {
            if let Some(moves) = take_json(&mut paths, value?, &mut locator)? {
                return Ok(vec![moves]);
            }
        }
    } else if records::has_header(excerpt) {
        records::for_each_row(excerpt, notes, |record| paths.take_record(&record))?;
    } else if brackets::is_plan(excerpt) {
        brackets::read_plan(excerpt, &mut paths)?;
    } else if moves::is_moves(last) || !lines().any(|line| line.text.contains(|it: char| it.is_ascii_digit()))
    {
        let first = lines().find(|line| moves::is_mostly_moves(line.text)).map_or(0, |line| line.number);
        let remark = lines().find(|line| line.number < first && line.text.contains(char::is_alphanumeric));
        notes.extend(remark.map(|line| skipped(line.number)));
        let (mut steps, mut locator) = (paths.file.like(), Locator::new(excerpt));
        lines()
            .filter(|line| line.number >= first)
            .try_for_each(|it| moves::read(it.text, &mut locator, &mut steps))?;
        if !steps.items.is_empty() {
            return Ok(vec![Walk::Moves(steps)]);
        }
    } else if is_bracketed(excerpt) {
        brackets::read_lists(excerpt, &mut paths, notes)?;
    } else {
        records::for_each_row(excerpt, notes, |record| paths.take_record(&record))?;
    }
    if paths.is_empty() {
        return Err(excerpt.fault(0, "the file holds no places", "write a row,col pair on each line"));
    }
    Ok(paths.agents.into_iter().map(Walk::Places).collect())
}

/// Whether the places are written in brackets, and not as a table.
pub(super) fn is_bracketed(excerpt: Excerpt) -> bool {
    !records::has_header(excerpt) && excerpt.filled().any(|line| brackets::opens_list(line.text))
}

/// Takes a place, a list of places or of such lists, or an object with one under `path`. What
/// is there may also be a string of moves, which is returned.
fn take_json(paths: &mut Paths, value: &str, locator: &mut Locator) -> Result<Option<Walk>> {
    let members = records::members(value);
    let list = ["path", "paths", "route", "moves"].iter().find_map(|&key| members.get(key).copied());
    match list.unwrap_or(value) {
        list if moves::is_moves(list) => {
            let mut steps = paths.file.like();
            moves::read(list, locator, &mut steps)?;
            return Ok(Some(Walk::Moves(steps)));
        }
        list if list.starts_with('{') => records::visit_object(list, locator, |it| paths.take_record(&it))?,
        list if list.contains('{') => {
            for item in records::items(list) {
                for object in records::items(item) {
                    records::visit_object(object, locator, |record| paths.take_record(&record))?;
                }
                if item.starts_with('[') {
                    paths.end_path();
                }
            }
        }
        list => {
            let agent = paths.agents.len();
            Scanner::default().scan(list, locator, &mut |found| found.add_to(paths))?;
            // `info --full` gives the start apart from the path.
            let start = members.get("start").and_then(|it| serde_json::from_str::<(usize, usize)>(it).ok());
            if let (Some(start), [path]) = (start.map(Pos::from), &mut paths.agents[agent..])
                && path.items[0] != start
            {
                path.items.insert(0, start);
                path.positions.insert(0, path.positions[0]);
            }
        }
    }
    Ok(None)
}
