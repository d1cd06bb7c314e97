//! Many mazes in one run: which jobs there are, where each writes, and running them side by side.

mod inputs;
mod pattern;
mod plan;
mod pool;
mod summary;

pub use pattern::Pattern;
pub use plan::{Job, Plan};
pub use pool::run_all;
pub use summary::summarize;
