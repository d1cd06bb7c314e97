//! The library's options as flags, and parsed flags as a [`Job`].

use std::ffi::{OsStr, OsString};

use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::{ContextKind, ErrorKind};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, ValueHint, value_parser};
use clap_complete::Shell;

use super::examples::{self, EXIT_CODES, SEE_HELP, TEMPLATE};
use crate::job::option_named;
use crate::{Command, Declaration, Error, Job, ValueKind};

/// An option with no more names than this lists them in `-h` too.
const FEW_NAMES: usize = 7;

/// Which flags a parser is built with.
#[derive(Clone, Copy, PartialEq)]
enum Detail {
    /// None, since another command is being run.
    Bare,
    /// Those of `-h`.
    Everyday,
    /// Those of `--help`.
    All,
    /// Also a `--no-NAME` for each switch. Of the two, the last counts.
    WithNegations,
}

/// The parser of a command line. Only the command that it names gets its flags, which saves time.
pub fn parser(words: &[OsString]) -> clap::Command {
    let wants_short_help = words.iter().any(|word| word == "-h");
    mazeink(|command| match words.get(1) {
        Some(name) if name == command.name() && wants_short_help => Detail::Everyday,
        Some(name) if name == command.name() => Detail::WithNegations,
        Some(name) if name == "help" => Detail::All,
        _ => Detail::Bare,
    })
}

/// Every command with all of its flags.
pub fn everything() -> clap::Command {
    let mut all = mazeink(|_| Detail::All);
    all.build();
    all
}

/// The job that the flags ask for, with its options in the order in which they were typed.
pub fn job(command: Command, matches: &ArgMatches) -> crate::Result<Job> {
    let mut given = Vec::new();
    let is_typed = |id: &str| {
        matches.try_contains_id(id).is_ok() && matches.value_source(id) == Some(ValueSource::CommandLine)
    };
    for option in command.options() {
        let (name, negation) = (option.name, negation(option));
        if is_typed(name) {
            let texts = matches.get_raw(name).into_iter().flatten().map(OsString::from).collect();
            given.push((matches.index_of(name), option, texts));
        } else if option.kind == ValueKind::Switch && is_typed(&negation) {
            given.push((matches.index_of(&negation), option, Vec::new()));
        }
    }
    given.sort_by_key(|(index, ..)| *index);
    given.into_iter().try_fold(Job::new(command), |job, (_, option, texts)| job.with_texts(option, texts))
}

/// The error for a flag that only other commands take, where clap would suggest an unrelated one.
pub fn misplaced(usage: &clap::Error, words: &[OsString]) -> Option<Error> {
    let command: Command = words.get(1)?.to_str()?.parse().ok()?;
    let flag = usage.get(ContextKind::InvalidArg).filter(|_| usage.kind() == ErrorKind::UnknownArgument)?;
    let flag = flag.to_string();
    let option = Declaration::find(flag.strip_prefix("--no-").or(flag.strip_prefix("--"))?)?;
    let refusal = option_named(option.name, command, &[]).err()?;
    Some(Error::invalid(format!("{flag} is not a flag of {command}"), refusal.hint()))
}

fn mazeink(detail: impl Fn(Command) -> Detail) -> clap::Command {
    let plain = |name| examples::described(clap::Command::new(name)).help_template(TEMPLATE);
    let shell = Arg::new("shell").value_name("SHELL").required(true).value_parser(value_parser!(Shell));
    let markdown = Arg::new("markdown").long("markdown").action(ArgAction::SetTrue);
    plain("mazeink")
        .version(env!("CARGO_PKG_VERSION"))
        .after_help(EXIT_CODES)
        .max_term_width(110)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(
            Command::ALL.iter().map(|&command| with_flags(plain(command.name()), command, detail(command))),
        )
        .subcommand(plain("schema").arg(markdown.help("Print the reference page instead")))
        .subcommand(plain("completions").arg(shell.help("The shell to write it for")))
        .subcommand(plain("man"))
}

fn with_flags(parser: clap::Command, command: Command, detail: Detail) -> clap::Command {
    let mut parser = parser.after_help(SEE_HELP).args_override_self(true).allow_negative_numbers(true);
    if let Some(inputs) = examples::inputs_in_usage(command) {
        parser = parser.override_usage(format!("mazeink {command} [OPTIONS] {inputs}"));
    }
    for option in command.options().filter(|_| detail != Detail::Bare) {
        let flag = flag(option, command);
        parser = match detail {
            Detail::Everyday if flag.is_positional() => parser.arg(flag),
            Detail::Everyday => {
                let hides_names = option.names.len() > FEW_NAMES;
                let flag =
                    flag.help(option.summary()).help_heading(None).hide(!option.everyday.contains(&command));
                parser.arg(if hides_names { flag.hide_possible_values(true) } else { flag })
            }
            _ => parser.arg(flag),
        };
        if detail != Detail::All && option.kind == ValueKind::Switch {
            let opposite = Arg::new(negation(option)).long(negation(option)).action(ArgAction::SetTrue);
            parser = parser.arg(opposite.overrides_with(option.name).hide(true));
        }
    }
    parser
}

fn flag(option: &'static Declaration, command: Command) -> Arg {
    let arg = match option.name {
        "input" => examples::input(command),
        name => Arg::new(name)
            .help(option.help)
            .long(option.key())
            .short(option.letter)
            .help_heading(option.heading),
    };
    if option.kind == ValueKind::Switch {
        return arg.action(ArgAction::SetTrue);
    }
    let is_path = matches!(option.kind, ValueKind::Input | ValueKind::Output);
    // A list of symbols, a place or a range may begin with a minus.
    let may_have_minus =
        option.kind == ValueKind::Text && !matches!(option.value_name, "TEXT" | "NAME" | "KIND");
    let arg = if arg.is_positional() { arg } else { arg.value_name(option.value_name) };
    arg.value_parser(AnyText(option.names))
        .value_hint(if is_path { ValueHint::AnyPath } else { ValueHint::Other })
        .action(if option.is_list { ArgAction::Append } else { ArgAction::Set })
        .allow_hyphen_values(may_have_minus)
}

fn negation(option: &Declaration) -> String {
    format!("no-{}", option.key())
}

/// Takes any value, since the job judges it, and tells help and completions which names there are.
#[derive(Clone)]
struct AnyText(&'static [&'static str]);

impl TypedValueParser for AnyText {
    type Value = OsString;

    fn parse_ref(&self, _: &clap::Command, _: Option<&Arg>, text: &OsStr) -> Result<OsString, clap::Error> {
        Ok(text.into())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        (!self.0.is_empty()).then(|| Box::new(self.0.iter().map(PossibleValue::new)) as _)
    }
}
