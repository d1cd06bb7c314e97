//! `build`: every figure that a `mazeink.toml` lists.

use crate::error::{Error, Result};
use crate::files::input_name;
use crate::job::Command;
use crate::job::message::{count, file_size};
use crate::job::options::{GivenFile, Origin, Scope};
use crate::job::outcome::Log;
use crate::job::setting::{Rank, Setting};
use crate::job::task::Task;
use crate::job::toml_file::{Keys, Table};

const DEFAULT_FILE: &str = "mazeink.toml";
const COMMANDS: [Command; 4] = [Command::Render, Command::Animate, Command::Montage, Command::Book];

pub(super) fn run(task: &Task, log: &mut Log) -> Result<()> {
    let default = GivenFile { path: DEFAULT_FILE.into(), origin: Origin::direct("input") };
    let file = task.options.run.input.first().unwrap_or(&default);
    let top = Table::read(task.run, file)?;
    let keys = Keys { rank: Rank::Project, command: None, scope: Scope::Run, others: &["figure", "command"] };
    let mut shared = settings_of(task, &top, keys, log)?;
    // What was typed holds for each figure that can use it, whatever the file says.
    let typed = task.settings.iter().filter(|setting| setting.option.name != "input");
    shared.extend(typed.map(|setting| Setting { rank: Rank::Build, ..setting.clone() }));
    if !task.options.checking.check {
        // This keeps a book's file or a config file from turning one figure into a check.
        shared.extend(Setting::direct("check", &[]));
    }
    let figures = top.tables("figure")?;
    if figures.is_empty() {
        let hint = "write [[figure]] on a line of its own, and below it output = \"maze.png\" and a seed or an input";
        return Err(Error::invalid(format!("{} lists no figure", input_name(&file.path)), hint));
    }

    // All figures are planned first, so that none replaces a file that a later one's options name.
    let mut logs: Vec<Log> = figures.iter().map(|_| Log::default()).collect();
    let tasks: Vec<_> =
        figures.iter().zip(&mut logs).map(|(figure, log)| plan(task, &top, &shared, figure, log)).collect();
    let mut failures = 0;
    for ((figure, planned), mut own) in figures.iter().zip(tasks).zip(logs) {
        match planned {
            Ok(task) => super::attempt(&task, &mut own),
            Err(error) => own.say([error]),
        }
        failures += usize::from(own.outcome.is_failure());
        let (place, file) = (figure.origin.place(), format!("{}: line ", input_name(&file.path)));
        for message in own.outcome.messages {
            let message = message.with_keys(|option| {
                (option.scope != Scope::Permission && option.name != "check").then(|| option.key())
            });
            log.say([if message.opens_with(&file) { message } else { message.about(&place) }]);
        }
        log.tally.absorb(own.tally);
        log.sweeps.extend(own.sweeps);
    }
    log.failed = (failures > 0).then(|| count(failures, "figure"));
    log.wrote(format!("{}: {}", count(log.tally.files, "file"), file_size(log.tally.bytes)), None);
    Ok(())
}

fn plan<'a>(
    build: &Task<'a>,
    top: &Table,
    shared: &[Setting],
    figure: &Table,
    log: &mut Log,
) -> Result<Task<'a>> {
    let name = figure.text("command")?.or(top.text("command")?).unwrap_or_else(|| "render".into());
    let command =
        COMMANDS.into_iter().find(|command| command.name().eq_ignore_ascii_case(&name)).ok_or_else(|| {
            Error::invalid(
                format!("{name:?} is not a command for a figure"),
                "choose from render, animate, montage, book",
            )
        })?;
    let keys = Keys { rank: Rank::Figure, command: Some(command), scope: Scope::Run, others: &["command"] };
    let settings = [shared, &settings_of(build, figure, keys, log)?].concat();
    Task::new(build.run, command, &settings, &mut log.outcome.messages)
}

/// One build checks all of its figures or none, so no table may say which.
fn settings_of(build: &Task, table: &Table, keys: Keys, log: &mut Log) -> Result<Vec<Setting>> {
    let settings = table.settings(build.run, keys, &mut log.outcome.messages)?;
    match settings.iter().find(|setting| matches!(setting.option.name, "check" | "report")) {
        Some(setting) => {
            let message = format!("{} cannot be set in this file", setting.spelled());
            Err(setting.blame(Error::invalid(message, "type it with mazeink build")))
        }
        None => Ok(settings),
    }
}
