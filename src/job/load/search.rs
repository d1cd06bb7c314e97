//! The options for solvers, paths and traces as the library's [`Search`].

use super::maybe::Maybe;
use crate::draw::check_panels;
use crate::error::Result;
use crate::files::input_name;
use crate::job::options::{NamedFile, Options};
use crate::job::run::Run;
use crate::maze::{Maze, Search};

/// The searches that a task shows of each maze: one, or one for each trace and solver of a race.
pub(in crate::job) struct Searches(Vec<(String, Search)>);

impl Searches {
    /// Reads the files of paths and events.
    pub fn new(run: &Run, options: &Options) -> Result<Self> {
        let route = &options.route;
        let mut search = Search::new().xy(route.xy).strict(route.strict).episodes(route.episodes);
        for path in &route.path {
            search = match &path.0 {
                Some(file) => run.load(file, |bytes| search.read_paths(&input_name(&file.path), &bytes))?,
                None => search.own_path(),
            };
        }
        check_panels(route.trace.len() + route.solver.len())?;
        let mut searches = Vec::new();
        for NamedFile { name, file } in &route.trace {
            let traced =
                run.load(file, |bytes| search.clone().read_trace(&input_name(&file.path), &bytes))?;
            searches.push((name.clone(), traced));
        }
        for &solver in &route.solver {
            let heuristic = route.heuristic.filter(|_| solver.is_informed());
            searches.push((
                solver.title().into(),
                search.clone().solver(solver).maybe(heuristic, Search::heuristic),
            ));
        }
        match &mut searches[..] {
            [] => searches.push((String::new(), search.maybe(route.heuristic, Search::heuristic))),
            [(name, _)] => name.clear(),
            _ => {}
        }
        Ok(Self(searches))
    }

    /// The maze once for each search, with its name if there are several. There is at least one.
    pub fn on(&self, mut maze: Maze) -> Result<Vec<(String, Maze)>> {
        let mut searched = Vec::new();
        for (name, search) in &self.0 {
            let own = maze.clone().with_search(search)?;
            // Where a trace brings the ends, the solvers that it races run between the same.
            (maze.start, maze.goal) = (own.start, own.goal);
            searched.push((name.clone(), own));
        }
        Ok(searched)
    }
}
