//! The solver, path and trace flags as the library's [`Search`].

use mazeink::{Maze, Scene, Search, Solver};

use super::maybe::Maybe;
use crate::args::{OWN_PATH, SearchArgs};
use crate::files;
use crate::message::Result;

/// The searches that a run shows of each maze: one, or one for each solver of a race.
pub struct Searches {
    /// All but the solver.
    search: Search,
    solvers: Vec<Solver>,
}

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
        Ok(Self { search, solvers: args.solver.clone() })
    }

    /// The maze with the first search, which is as a rule the only one.
    pub fn first(&self, maze: Maze) -> Result<Maze> {
        Ok(maze.with_search(&self.search.clone().maybe(self.solvers.first().copied(), Search::solver))?)
    }

    /// The maze once for each of the other searches.
    pub fn others(&self, maze: &Maze) -> Result<Vec<Maze>> {
        let with_solver = |&solver| Ok(maze.clone().with_search(&self.search.clone().solver(solver))?);
        self.solvers.iter().skip(1).map(with_solver).collect()
    }

    /// The scene of a maze that has the first search: a race, if there are several solvers.
    pub fn scene(&self, maze: Maze) -> Scene {
        Scene::from(maze).maybe((self.solvers.len() > 1).then(|| self.solvers.clone()), Scene::race)
    }
}
