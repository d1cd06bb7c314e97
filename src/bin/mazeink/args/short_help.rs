//! `-h`: the everyday flags of a command, on one screen.

use clap::Arg;

use super::definition::definition;

/// The flags that each command's `-h` lists. A command that is not here lists all of its own.
const EVERYDAY: [(&str, &str); 6] = [
    ("render", "output config size seed level tiling shape solver style solution cell fit paper seeds check"),
    ("animate", "output size seed solver path trace style title counter fit duration carve"),
    ("book", "output answers-to count per-page answers title printer size seed level tiling shape paper"),
    ("montage", "output columns seeds include size tiling style solution title cell fit check"),
    ("convert", "output to border size seed tiling format legend wall-tiles start goal solution"),
    ("info", "json full size seed level tiling legend start goal costs solver path"),
];
/// The flags whose values are few enough to list.
const WITH_VALUES: [&str; 3] = ["style", "tiling", "to"];

/// The parser, with the other flags hidden and the everyday ones in one short list.
pub fn parser() -> clap::Command {
    EVERYDAY.iter().fold(definition().clone(), |all, (name, flags)| {
        all.mut_subcommand(name, |command| {
            command.mut_args(|arg| {
                let is_everyday = arg.get_long().is_none_or(|long| flags.split(' ').any(|flag| flag == long));
                shortened(arg.hide_short_help(!is_everyday))
            })
        })
    })
}

/// A flag without its heading, and with its help cut before the details.
fn shortened(arg: Arg) -> Arg {
    let help = arg.get_help().map(ToString::to_string).unwrap_or_default();
    let end = [" [default", "; "].iter().filter_map(|details| help.find(details)).min().unwrap_or(help.len());
    let lists_values = WITH_VALUES.contains(&arg.get_id().as_str());
    let arg = if arg.get_action().takes_values() { arg.hide_possible_values(!lists_values) } else { arg };
    arg.help(help[..end].to_owned()).help_heading(None)
}
