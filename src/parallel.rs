//! The thread pool: jobs run side by side, and their results come back in order.
//!
//! The encoders stream: they need results in order while later jobs run, few of them waiting, and a cache
//! for each thread. rayon offers none of the three. The calling thread works too, so wasm32 needs no other.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError, mpsc};
use std::thread;

use crate::error::Result;

/// Results that other threads may leave for the one that writes, while that does a job of its own.
const WAITING: usize = 32;

/// How many threads to use for so many jobs. With 0 `threads` there is one for each core.
pub(crate) fn threads_for(jobs: usize, threads: usize) -> usize {
    match threads {
        _ if jobs < 2 => 1,
        0 => thread::available_parallelism().map_or(1, usize::from).min(jobs),
        _ => threads.min(jobs),
    }
}

/// Calls `job` on each item, on at most so many `threads`, and returns the results in the items' order.
pub(crate) fn map_in_parallel<T: Sync, R: Send>(
    items: &[T],
    threads: usize,
    job: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    map_with_workers(&mut vec![(); threads_for(items.len(), threads)], items.iter(), |(), item| job(item))
}

/// As [`in_order`], but returns all the results.
pub(crate) fn map_with_workers<W: Send, T, R: Send>(
    workers: &mut [W],
    items: impl Iterator<Item = T> + Send,
    job: impl Fn(&mut W, T) -> R + Sync,
) -> Vec<R> {
    let mut results = Vec::new();
    let keep = |_, result| {
        results.push(result);
        Ok(())
    };
    // Only `keep` could make it fail.
    let _ = in_order(workers, items, job, keep);
    results
}

/// Does a job for each item, with a thread for each worker, and hands over the results in order.
/// Items are made as they are needed, and few results wait at a time.
pub(crate) fn in_order<W: Send, T, R: Send>(
    workers: &mut [W],
    items: impl Iterator<Item = T> + Send,
    job: impl Fn(&mut W, T) -> R + Sync,
    mut take: impl FnMut(usize, R) -> Result<()>,
) -> Result<()> {
    let Some((own, others)) = workers.split_first_mut() else { return Ok(()) };
    let items = Mutex::new(items.fuse().enumerate());
    let work = &|worker: &mut W| {
        let (index, item) = items.lock().unwrap_or_else(PoisonError::into_inner).next()?;
        Some((index, job(worker, item)))
    };
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::sync_channel(WAITING);
        for worker in others {
            let sender = sender.clone();
            let run = move || std::iter::from_fn(|| work(worker)).try_for_each(|result| sender.send(result));
            // A thread that cannot start just leaves its share to the others.
            let _ = thread::Builder::new().spawn_scoped(scope, run);
        }
        drop(sender);
        let (mut waiting, mut due) = (BTreeMap::new(), 0);
        while let Some((index, result)) = receiver
            .try_recv()
            .ok()
            .or_else(|| if waiting.len() < WAITING { work(own) } else { None })
            .or_else(|| receiver.recv().ok())
        {
            waiting.insert(index, result);
            while let Some(result) = waiting.remove(&due) {
                take(due, result)?;
                due += 1;
            }
        }
        Ok(())
    })
}
