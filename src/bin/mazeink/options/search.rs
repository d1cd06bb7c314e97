//! The solver, path and trace flags as the library's [`Search`].

use mazeink::{Maze, Search};

use crate::args::{OWN_PATH, SearchArgs};
use crate::files;
use crate::message::Result;

/// The searches that a run shows of each maze: one, or one for each solver of a race.
pub struct Searches(Vec<Search>);

impl Searches {
    /// Reads the files of paths and events. With `xy`, their pairs are `x,y`.
    pub fn new(args: &SearchArgs, xy: bool) -> Result<Self> {
        let mut search = Search::new().xy(xy).strict(args.strict);
        for path in &args.path {
            search = match path.as_os_str() == OWN_PATH {
                true => search.own_path(),
                false => search.read_paths(&files::input_name(path), &files::read(path)?)?,
            };
        }
        if let Some(path) = &args.trace {
            search = search.read_trace(&files::input_name(path), &files::read(path)?)?;
        }
        let solvers = args.solver.iter().map(|&solver| search.clone().solver(solver));
        Ok(Self(if args.solver.is_empty() { vec![search] } else { solvers.collect() }))
    }

    /// The maze once for each search. There is always at least one.
    pub fn apply(&self, maze: Maze) -> Result<Vec<Maze>> {
        let copies = std::iter::repeat_n(maze, self.0.len()).zip(&self.0);
        copies.map(|(maze, search)| Ok(maze.with_search(search)?)).collect()
    }
}
