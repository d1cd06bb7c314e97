//! Leaving no temporary file behind when the process is told to stop.
//!
//! On Unix no handler is installed. The signals are blocked while temporary files exist, and let
//! through once those are gone, so each then does what the parent process meant it to do.
//!
//! Both functions must be called while the process has one thread, since a new thread takes over
//! the blocked signals of the one that starts it. If they fail, the work is still worth doing.

use std::sync::Once;

pub use platform::postponed;

/// From now on, a signal that ends the process first removes the unfinished files.
pub fn clean_up_on_interrupt() {
    static WATCH: Once = Once::new();
    WATCH.call_once(platform::watch);
}

#[cfg(unix)]
mod platform {
    use std::{fs, thread};

    use nix::sys::signal::Signal::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    use nix::sys::signal::{SigSet, Signal, raise};

    /// Blocks the signals that ask a process to stop, and returns them.
    fn block() -> SigSet {
        let stopping = SIGHUP | SIGINT | SIGQUIT | SIGTERM;
        // SIGXFSZ stays blocked for good. A file-size limit then makes the write fail like any other.
        let _ = (stopping | SIGXFSZ).thread_block();
        stopping
    }

    pub fn watch() {
        let stopping = block();
        let wait = move || {
            while let Ok(signal) = stopping.wait() {
                if !is_ignored(signal) {
                    mazeink::discard_unfinished_files();
                    // Dying of the signal, not exiting, lets a shell's loop stop too.
                    let _ = SigSet::from(signal).thread_unblock().and_then(|()| raise(signal));
                    // The first process of a container survives a signal that it has no handler for.
                    std::process::exit(128 + signal as i32);
                }
            }
        };
        if thread::Builder::new().spawn(wait).is_err() {
            let _ = stopping.thread_unblock();
        }
    }

    /// Does a brief write, and lets a signal through only after it. That saves the thread that
    /// waits for signals, which would cost a tenth of a small picture's time.
    pub fn postponed<T>(write: impl FnOnce() -> T) -> T {
        let stopping = block();
        let written = write();
        let _ = stopping.thread_unblock();
        written
    }

    /// Linux delivers a blocked signal even if it is ignored, as under `nohup`. The BSDs and macOS
    /// drop it, and have no such file.
    fn is_ignored(signal: Signal) -> bool {
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:")).unwrap_or_default();
        u128::from_str_radix(mask.trim(), 16).is_ok_and(|mask| mask >> (signal as u32 - 1) & 1 == 1)
    }
}

#[cfg(not(unix))]
mod platform {
    pub fn watch() {
        let _ = ctrlc::set_handler(|| {
            mazeink::discard_unfinished_files();
            std::process::exit(130);
        });
    }

    pub fn postponed<T>(write: impl FnOnce() -> T) -> T {
        super::clean_up_on_interrupt();
        write()
    }
}
