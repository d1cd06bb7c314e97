//! Work on a thread of its own, so that Python goes on running and can act on Ctrl-C.

use std::any::Any;
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, Once, mpsc};
use std::thread;
use std::time::Duration;

use pyo3::prelude::*;

use crate::{Error, raise};

/// How often Python gets to look for signals.
const POLL: Duration = Duration::from_millis(50);
/// How long stopped work may take to tidy up, before Python goes on without it.
const GRACE: Duration = Duration::from_millis(500);
/// As much as a main thread has on Linux.
const STACK_BYTES: usize = 8 << 20;

/// Tells work that nobody waits for it any more.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Ends the work if it was told to stop. Its stack unwinds, which removes its unfinished files.
    pub fn check(&self) {
        if self.0.load(Ordering::Relaxed) {
            panic::resume_unwind(Box::new("stopped"));
        }
    }
}

/// Does the work with the GIL released. Its error, or its panic, is raised as `mazeink.Error`.
pub fn interruptible<T: Send + 'static>(
    py: Python,
    work: impl FnOnce(Stop) -> mazeink::Result<T> + Send + 'static,
) -> PyResult<T> {
    // Panics are raised and not printed. The hook belongs to this module alone.
    static SILENCE: Once = Once::new();
    SILENCE.call_once(|| panic::set_hook(Box::new(|_| {})));

    let (stop, (sender, receiver)) = (Stop::default(), mpsc::channel());
    let seen = stop.clone();
    let caught = move || sender.send(panic::catch_unwind(panic::AssertUnwindSafe(|| work(seen)))).is_ok();
    thread::Builder::new().stack_size(STACK_BYTES).spawn(caught)?;
    // Only what is `Sync` can be used while the GIL is released.
    let receiver = Mutex::new(receiver);
    let wait = |time| py.detach(|| receiver.lock().ok()?.recv_timeout(time).ok());
    loop {
        if let Some(result) = wait(POLL) {
            return result.map_err(|panic| bug(&*panic))?.map_err(raise);
        }
        if let Err(interrupt) = py.check_signals() {
            stop.0.store(true, Ordering::Relaxed);
            if wait(GRACE).is_none() {
                // The interpreter may end before the work notices.
                let discard = py.import("mazeink._native")?.getattr("discard_unfinished")?;
                py.import("atexit")?.call_method1("register", (discard,))?;
            }
            return Err(interrupt);
        }
    }
}

fn bug(panic: &(dyn Any + Send)) -> PyErr {
    let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
    let message = format!("internal error: {}", cause.unwrap_or("no cause is known"));
    Error::new_err((message, "this is a bug in mazeink: please report it"))
}
