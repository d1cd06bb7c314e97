//! A progress bar that appears only on a terminal, and only once the work has proved long.

use std::io::{self, IsTerminal};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::Job;

/// Shorter work would only make the bar flicker.
const DELAY: Duration = Duration::from_millis(300);
const STEPS: u64 = 1000;

/// The progress of a run. Its bar is cleared when this is dropped.
pub struct Progress(Option<Arc<LazyBar>>);

/// A bar that is made only once it is due to be shown.
struct LazyBar {
    started: Instant,
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    pub fn new() -> Self {
        let shown = io::stderr().is_terminal();
        Self(shown.then(|| Arc::new(LazyBar { started: Instant::now(), bar: OnceLock::new() })))
    }

    /// Lets a job move the bar.
    pub fn attach(&self, job: Job) -> Job {
        match self.0.clone() {
            Some(lazy) => job.on_progress(move |share| lazy.set(share)),
            None => job,
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = self.0.as_ref().and_then(|lazy| lazy.bar.get()) {
            bar.finish_and_clear();
        }
    }
}

impl LazyBar {
    fn set(&self, share: f64) {
        if self.started.elapsed() >= DELAY {
            self.bar.get_or_init(new_bar).set_position((share * STEPS as f64) as u64);
        }
    }
}

fn new_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%, {eta} left");
    ProgressBar::new(STEPS).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
