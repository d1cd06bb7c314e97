//! Many mazes in one run: which jobs there are, where each writes, and running them side by side.

mod diagnostics;
mod inputs;
mod pattern;
mod plan;
mod pool;

pub use diagnostics::summarize;
pub use pattern::Pattern;
pub use plan::{Batch, Job};
pub use pool::run_all;
