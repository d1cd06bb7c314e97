//! The settings of an encoder that change no pixel.

use std::sync::Arc;

use crate::parallel::threads_for;

/// How many threads an encoder uses, how hard it compresses, and where it reports progress.
#[derive(Clone, Default)]
pub(crate) struct EncodeOptions {
    /// Zero for as many as there are cores.
    pub threads: usize,
    pub optimize: bool,
    pub progress: Option<Arc<dyn Fn(f64) + Send + Sync>>,
}

/// Each worker keeps patches of its own, so more would cost more memory than they save time.
const MOST_THREADS: usize = 16;

impl EncodeOptions {
    pub(crate) fn report(&self, done: usize, total: usize) {
        if let Some(progress) = &self.progress {
            progress(done as f64 / total as f64);
        }
    }

    /// How many workers are worth starting for so many jobs.
    pub(crate) fn workers(&self, jobs: usize) -> usize {
        threads_for(jobs, self.threads).min(MOST_THREADS)
    }
}
