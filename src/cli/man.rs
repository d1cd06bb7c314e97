//! `man`: one manual page for all the commands.

use std::collections::HashSet;
use std::io::{self, Write};

use clap::{Arg, Command};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

/// Each command gets a section with its own flags. The groups of flags that commands share follow once.
pub fn write_page(all: &Command, out: &mut dyn Write) -> io::Result<()> {
    let man = Man::new(all.clone());
    man.render_title(out)?;
    man.render_name_section(out)?;
    man.render_synopsis_section(out)?;
    Roff::new().control("SH", ["DESCRIPTION"]).to_writer(out)?;
    write_examples(all, out)?;

    let commands = || all.get_subcommands().filter(|command| command.get_name() != "help");
    for command in commands() {
        let title = format!("mazeink {}", command.get_name());
        let usage = command.clone().render_usage().to_string();
        let about = command.get_about().unwrap_or_default();
        Roff::new()
            .control("SH", [title.to_uppercase().as_str()])
            .text([bold(usage.trim_start_matches("Usage: "))])
            .control("PP", [])
            .text([roman(format!("{about}."))])
            .to_writer(out)?;
        write_examples(command, out)?;
        let (shared, own): (Vec<&Arg>, Vec<&Arg>) =
            command.get_arguments().partition(|arg| arg.get_help_heading().is_some());
        let names: Vec<_> = shared.iter().filter_map(|arg| Some(format!("--{}", arg.get_long()?))).collect();
        if !names.is_empty() {
            let text = format!(
                "Besides its own flags, it takes these from the sections below: {}.",
                names.join(", ")
            );
            Roff::new().control("PP", []).text([roman(text)]).to_writer(out)?;
        }
        let own = own.into_iter().filter(|arg| arg.get_id() != "help");
        // Without their heading, the flags stay in the command's section.
        out.write_all(flags(own)?.replacen(".SH OPTIONS\n", "", 1).as_bytes())?;
    }

    let mut seen = HashSet::new();
    let shared = commands().flat_map(Command::get_arguments).filter(|arg| arg.get_help_heading().is_some());
    out.write_all(flags(shared.filter(|arg| seen.insert(arg.get_id())))?.as_bytes())
}

/// The text that help prints before and after the flags, with its lines kept.
fn write_examples(command: &Command, out: &mut dyn Write) -> io::Result<()> {
    let mut roff = Roff::new();
    for text in [command.get_before_help(), command.get_after_long_help().or(command.get_after_help())]
        .into_iter()
        .flatten()
    {
        roff.control("PP", []).control("nf", []).text([roman(text.to_string())]).control("fi", []);
    }
    roff.to_writer(out)
}

/// Some flags in roff, under their headings.
fn flags<'a>(args: impl Iterator<Item = &'a Arg>) -> io::Result<String> {
    let mut roff = Vec::new();
    let command = Command::new("mazeink").disable_help_flag(true).args(args);
    Man::new(command).render_options_section(&mut roff)?;
    Ok(String::from_utf8_lossy(&roff).into_owned())
}
