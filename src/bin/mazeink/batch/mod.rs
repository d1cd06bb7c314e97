//! Many mazes in one run: which jobs there are, where each writes, and what earlier runs left.

mod diagnostics;
mod inputs;
mod jobs;
mod orphans;
mod outputs;

pub use diagnostics::summarize;
pub use jobs::{Job, JobList};
pub use orphans::{Orphan, describe_unmarked, prune, stale_frames_warning};
pub use outputs::Batch;
