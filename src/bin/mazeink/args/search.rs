//! The flags that say which search is shown. Doc comments here are the help text.

use std::path::PathBuf;

use clap::Args;
use mazeink::Solver;

use super::values::choices;

// The flags that pick a solver, or bring the user's own routes and searches.
#[derive(Args, Debug)]
#[group(skip)]
#[command(next_help_heading = "Route")]
pub struct SearchArgs {
    /// How the route is found; A,B,C shows several side by side [default: bfs, or dijkstra with costs]
    #[arg(long, value_name = "NAME", value_parser = choices!(Solver), value_delimiter = ',', group = "searcher")]
    pub solver: Vec<Solver>,
    /// A route of your own to draw and walk, or own for the one in FILE; may be repeated
    #[arg(long, value_name = "FILE")]
    pub path: Vec<PathBuf>,
    /// A search to replay, as your program logged it: CSV or JSON lines of event, row and col
    #[arg(long, value_name = "FILE", group = "searcher")]
    pub trace: Option<PathBuf>,
    /// Fail on an illegal move, a collision or an event in a wall, in --path or --trace
    #[arg(long)]
    pub strict: bool,
}

impl SearchArgs {
    /// Whether the user brought a route or a search.
    pub fn has_own_data(&self) -> bool {
        !self.path.is_empty() || self.trace.is_some()
    }
}
