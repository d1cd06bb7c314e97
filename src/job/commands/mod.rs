//! A file for each command. `render` and `animate` share `draw`.

#[cfg(feature = "pdf")]
mod book;
mod build;
mod convert;
mod diff;
mod draw;
mod info;
#[cfg(feature = "pdf")]
mod manifest;
mod montage;

use super::Command;
use super::outcome::Log;
use super::task::Task;

/// Does a task. An error that ends it joins its other messages, and all are fitted to its options.
pub(super) fn attempt(task: &Task, log: &mut Log) {
    let before = log.outcome.messages.len();
    let done = match task.command {
        Command::Render | Command::Animate => draw::run(task, log),
        #[cfg(feature = "pdf")]
        Command::Book => book::run(task, log),
        #[cfg(not(feature = "pdf"))]
        Command::Book => {
            Err(crate::Error::unsupported("this build cannot make books", "turn on mazeink's pdf feature"))
        }
        Command::Montage => montage::run(task, log),
        Command::Convert => convert::run(task, log),
        Command::Info => info::run(task, log),
        Command::Diff => diff::run(task, log),
        // Each of its figures fits its own messages.
        Command::Build => return build::run(task, log).unwrap_or_else(|error| log.say([error])),
    };
    log.say(done.err());
    let own = log.outcome.messages.split_off(before);
    log.say(own.into_iter().map(|message| task.fit(message)));
}
