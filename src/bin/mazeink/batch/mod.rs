//! Many mazes in one run: which jobs there are, where each writes, and what earlier runs left.

mod diagnostics;
mod inputs;
mod jobs;
mod orphans;

pub use diagnostics::summarize;
pub use jobs::{Batch, Job};
pub use orphans::{describe_unmarked, prune, stale_frames_warning};
