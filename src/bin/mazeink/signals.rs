//! Leaving no temporary file behind when the process is told to stop.
//!
//! If a handler cannot be installed, the work is still worth doing, so that is not an error.

/// Call this once, before the first file is written.
#[cfg(unix)]
pub fn clean_up_on_interrupt() {
    use std::io::{IsTerminal, stderr};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
    use signal_hook::{iterator::Signals, low_level::emulate_default_handler};

    // Away from a terminal, catching a hang-up would undo `nohup`.
    let hang_up = stderr().is_terminal().then_some(SIGHUP);
    let Ok(mut signals) = Signals::new([SIGINT, SIGTERM, SIGXFSZ].into_iter().chain(hang_up)) else { return };
    let _ = std::thread::Builder::new().spawn(move || {
        // Once caught, a file-size limit makes the write fail like any other.
        for signal in signals.forever().filter(|&signal| signal != SIGXFSZ) {
            mazeink::discard_unfinished_files();
            // Dying of the signal, not exiting, lets a shell's loop stop too.
            let _ = emulate_default_handler(signal);
        }
    });
}

/// Call this once, before the first file is written.
#[cfg(not(unix))]
pub fn clean_up_on_interrupt() {
    let _ = ctrlc::set_handler(|| {
        mazeink::discard_unfinished_files();
        std::process::exit(130);
    });
}
