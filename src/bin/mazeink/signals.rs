//! Leaving no temporary file behind when the process is told to stop.
//!
//! If a handler cannot be installed, the work is still worth doing, so that is not an error.

use std::sync::Once;

pub use platform::postponed;

/// Call this before a file is written.
pub fn clean_up_on_interrupt() {
    static WATCH: Once = Once::new();
    WATCH.call_once(platform::watch);
}

#[cfg(unix)]
mod platform {
    use std::io::{IsTerminal, stderr};
    use std::sync::Arc;
    use std::sync::atomic::{AtomicUsize, Ordering};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
    use signal_hook::{flag, iterator::Signals, low_level::emulate_default_handler};

    fn caught() -> impl Iterator<Item = i32> {
        // Away from a terminal, catching a hang-up would undo `nohup`.
        [SIGINT, SIGTERM, SIGXFSZ].into_iter().chain(stderr().is_terminal().then_some(SIGHUP))
    }

    fn act_on(signal: i32) {
        // Once caught, a file-size limit makes the write fail like any other.
        if signal != SIGXFSZ {
            mazeink::discard_unfinished_files();
            // Dying of the signal, not exiting, lets a shell's loop stop too.
            let _ = emulate_default_handler(signal);
        }
    }

    pub fn watch() {
        let Ok(mut signals) = Signals::new(caught()) else { return };
        let _ = std::thread::Builder::new().spawn(move || signals.forever().for_each(act_on));
    }

    /// Does a run's last, brief write, and acts on a signal only after it. That needs no thread,
    /// which would be a tenth of a small picture's time.
    pub fn postponed<T>(write: impl FnOnce() -> T) -> T {
        let last = Arc::new(AtomicUsize::new(0));
        caught().for_each(|signal| drop(flag::register_usize(signal, last.clone(), signal as usize)));
        let written = write();
        if let signal @ 1.. = last.load(Ordering::SeqCst) {
            act_on(signal as i32);
        }
        written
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
