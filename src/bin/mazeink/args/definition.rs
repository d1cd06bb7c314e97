//! The flags as clap describes them, for the code that treats all flags alike.

use std::sync::LazyLock;

use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, CommandFactory};

use super::commands::Command;

/// The flags whose values are files to write. Every other path that a flag holds is an input.
pub const OUTPUT_FLAGS: [&str; 4] = ["output", "answers_to", "manifest", "report"];

/// Every command with all of its flags. A plain run builds only its own, and never calls this.
pub fn definition() -> &'static clap::Command {
    static ALL: LazyLock<clap::Command> = LazyLock::new(|| {
        let mut all = Command::command();
        all.build();
        all
    });
    &ALL
}

/// The parser, in which each switch `--NAME` also has a `--no-NAME`. Of the two, the last counts.
pub fn with_negations() -> clap::Command {
    definition().get_subcommands().filter(|it| it.get_name() != "help").fold(
        Command::command(),
        |all, command| {
            let switches =
                command.get_arguments().filter(|arg| matches!(arg.get_action(), ArgAction::SetTrue));
            let negations = switches.filter_map(|switch| {
                // clap wants names that last as long as the process.
                let name: &str = format!("no-{}", switch.get_long()?).leak();
                Some(
                    Arg::new(name)
                        .long(name)
                        .action(ArgAction::SetTrue)
                        .overrides_with(switch.get_id())
                        .hide(true),
                )
            });
            all.mut_subcommand(command.get_name(), |command| command.args(negations))
        },
    )
}

/// The definition of `--flag`, if `command` has it.
pub fn find_flag<'a>(command: &'a clap::Command, flag: &str) -> Option<&'a Arg> {
    command.get_arguments().find(|arg| arg.get_long() == Some(flag))
}

/// The flags that settle the same thing as `arg`, itself included: `cell`, `fit` and `paper`.
pub fn rivals<'a>(command: &'a clap::Command, arg: &Arg) -> Vec<&'a str> {
    let groups: Vec<_> =
        command.get_groups().filter(|group| group.get_args().any(|id| id == arg.get_id())).collect();
    let is_rival = |other: &&Arg| {
        other.get_id() == arg.get_id()
            || groups.iter().any(|group| group.get_args().any(|id| id == other.get_id()))
    };
    command.get_arguments().filter(is_rival).filter_map(Arg::get_long).collect()
}

/// Whether `--flag` was given.
pub fn is_given(matches: &ArgMatches, flag: &str) -> bool {
    let id = flag.replace('-', "_");
    matches.ids().any(|known| *known == id) && matches.value_source(&id) == Some(ValueSource::CommandLine)
}
