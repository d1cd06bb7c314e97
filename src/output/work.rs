//! How hard to work on a file, on how many threads, and whom to tell.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use crate::Result;

#[derive(Clone, Default)]
pub(crate) struct Work {
    /// Zero for as many as there are cores.
    pub threads: usize,
    pub optimize: bool,
    pub progress: Option<Arc<dyn Fn(f64) + Send + Sync>>,
}

/// Jobs for each thread between two hand-overs: enough to even out their lengths.
const BATCH: usize = 16;
/// Each worker keeps tiles of its own, so more would cost more memory than they save time.
const MOST_THREADS: usize = 16;

impl Work {
    pub(crate) fn report(&self, done: usize, total: usize) {
        if let Some(progress) = &self.progress {
            progress(done as f64 / total as f64);
        }
    }

    /// How many workers are worth starting for so many jobs.
    pub(crate) fn workers(&self, jobs: usize) -> usize {
        match self.threads {
            _ if jobs < 2 => 1,
            0 => thread::available_parallelism().map_or(1, usize::from).min(jobs).min(MOST_THREADS),
            threads => threads.min(jobs).min(MOST_THREADS),
        }
    }
}

/// Runs jobs `0..count` with a thread for each worker, and hands over the results in order. Only a
/// batch of them is held at a time.
pub(crate) fn in_order<W: Send, R: Send>(
    workers: &mut [W],
    count: usize,
    job: impl Fn(&mut W, usize) -> R + Sync,
    mut take: impl FnMut(usize, R) -> Result<()>,
) -> Result<()> {
    let batch = BATCH * workers.len();
    let Some((own, others)) = workers.split_first_mut() else { return Ok(()) };
    for start in (0..count).step_by(batch) {
        let next = AtomicUsize::new(start);
        let drain = |worker: &mut W| -> Vec<(usize, R)> {
            let claims = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            claims
                .take_while(|&index| index < count.min(start + batch))
                .map(|index| (index, job(worker, index)))
                .collect()
        };
        let mut results = thread::scope(|scope| {
            // A thread that cannot start just leaves its share to the others.
            let spawn = |worker| thread::Builder::new().spawn_scoped(scope, || drain(worker)).ok();
            let threads: Vec<_> = others.iter_mut().filter_map(spawn).collect();
            let mut results = drain(own);
            for thread in threads {
                results.extend(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            results
        });
        results.sort_unstable_by_key(|&(index, _)| index);
        results.into_iter().try_for_each(|(index, result)| take(index, result))?;
    }
    Ok(())
}
