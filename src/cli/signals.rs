//! Leaving no temporary file behind when the process is told to stop.

use crate::Disk;

/// From now on, a signal that ends the process first removes the unfinished files.
///
/// No handler is installed. The signals are blocked, and let through once the files are gone, so each
/// then does what the parent process meant it to do. A new thread takes over the blocked signals of the
/// one that starts it, so this must be called while there is only one.
#[cfg(unix)]
pub fn clean_up_on_interrupt() {
    use nix::sys::signal::Signal::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    use nix::sys::signal::{SigSet, raise};

    let stopping = SIGHUP | SIGINT | SIGQUIT | SIGTERM;
    // SIGXFSZ stays blocked for good. A file-size limit then makes the write fail like any other.
    let _ = (stopping | SIGXFSZ).thread_block();
    let wait = move || {
        while let Ok(signal) = stopping.wait() {
            if !is_ignored(signal as u32) {
                Disk::discard_unfinished();
                // Dying of the signal, not exiting, lets a shell's loop stop too.
                let _ = SigSet::from(signal).thread_unblock().and_then(|()| raise(signal));
                // The first process of a container survives a signal that it has no handler for.
                std::process::exit(128 + signal as i32);
            }
        }
    };
    if std::thread::Builder::new().spawn(wait).is_err() {
        let _ = stopping.thread_unblock();
    }
}

/// Linux delivers a blocked signal even if it is ignored, as under `nohup`. The BSDs and macOS drop it, and
/// have no such file. The only other way to ask is `sigaction`, which is unsafe.
#[cfg(unix)]
fn is_ignored(signal: u32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:")).unwrap_or_default();
    u128::from_str_radix(mask.trim(), 16).is_ok_and(|mask| mask >> (signal - 1) & 1 == 1)
}

/// From now on, Ctrl-C first removes the unfinished files.
#[cfg(not(unix))]
pub fn clean_up_on_interrupt() {
    let _ = ctrlc::set_handler(|| {
        Disk::discard_unfinished();
        std::process::exit(130);
    });
}
