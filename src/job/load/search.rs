//! The options for solvers, paths and traces as the library's [`Search`].

use super::maybe::Maybe;
use crate::draw::Scene;
use crate::error::Result;
use crate::files::input_name;
use crate::job::options::Options;
use crate::job::run::Run;
use crate::maze::{Maze, Search};
use crate::solve::Solver;

/// The searches that a task shows of each maze: one, or one for each solver of a race.
pub(in crate::job) struct Searches {
    /// All but the solver.
    search: Search,
    solvers: Vec<Solver>,
}

impl Searches {
    /// Reads the files of paths and events.
    pub fn new(run: &Run, options: &Options) -> Result<Self> {
        let route = &options.route;
        let mut search = Search::new().xy(route.xy).strict(route.strict);
        for path in &route.path {
            search = match &path.0 {
                Some(file) => run.load(file, |bytes| search.read_paths(&input_name(&file.path), &bytes))?,
                None => search.own_path(),
            };
        }
        if let Some(file) = &route.trace {
            search = run.load(file, |bytes| search.read_trace(&input_name(&file.path), &bytes))?;
        }
        Ok(Self { search, solvers: route.solver.clone() })
    }

    /// The maze with the first search, which is as a rule the only one.
    pub fn first(&self, maze: Maze) -> Result<Maze> {
        maze.with_search(&self.search.clone().maybe(self.solvers.first().copied(), Search::solver))
    }

    /// The maze once for each of the other searches.
    pub fn others(&self, maze: &Maze) -> Result<Vec<Maze>> {
        let with_solver = |&solver| maze.clone().with_search(&self.search.clone().solver(solver));
        self.solvers.iter().skip(1).map(with_solver).collect()
    }

    /// The scene of a maze that has the first search: a race, if there are several solvers.
    pub fn scene(&self, maze: Maze) -> Scene {
        Scene::from(maze).maybe((self.solvers.len() > 1).then(|| self.solvers.clone()), Scene::race)
    }
}
