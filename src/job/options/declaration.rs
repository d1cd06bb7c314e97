//! `Declaration`, and the `options!` macro that makes one for each field of a struct.

use std::ffi::OsString;
use std::fmt;

use super::Options;
use super::needs::Need;
use super::origin::Origin;
use super::values::{Field, FileUse, OptionValue};
use crate::error::Result;
use crate::job::Command;

/// Declares a group of options: a struct, and a [`Declaration`] for each of its fields.
///
/// The first line gives the struct, its field in `Options`, its heading in help, and the commands that
/// take its options. A field's doc comment is its help, whose details follow a `; ` or stand in
/// `[default: ...]`. After the type comes `switch()` or `value("NAME")`, with any of the builder
/// methods of [`Declaration`].
macro_rules! options {
    (
        $group:ident in $home:ident, $heading:literal, $commands:expr;
        $($(#[doc = $help:literal])+ $name:ident: $type:ty = $declared:expr,)+
    ) => {
        #[derive(Default)]
        pub(in crate::job) struct $group {
            $(pub $name: $type,)+
        }

        impl $group {
            pub(super) const DECLARATIONS: &[super::Declaration] = &[$(
                super::Declaration {
                    name: stringify!($name),
                    help: concat!($($help),+).trim_ascii_start(),
                    heading: $heading,
                    ..$declared.of_type::<$type>($commands, |options, texts, origin| {
                        options.$home.$name = super::values::Field::read(texts, origin)?;
                        Ok(())
                    })
                },
            )+];
        }
    };
}

pub(super) use options;

/// Reads an option's values, and stores them in its field.
type Assign = fn(&mut Options, &[OsString], &Origin) -> Result<()>;

/// What a front end has to know of one option.
pub struct Declaration {
    /// Its name in Rust and in Python, such as `wall_color`.
    pub name: &'static str,
    /// What it does, with its default.
    pub help: &'static str,
    /// The heading that it stands under in help.
    pub heading: &'static str,
    /// What help calls its value, such as `COLOR`. A switch has none.
    pub value_name: &'static str,
    /// The letter of its short flag.
    pub letter: Option<char>,
    /// What its value is.
    pub kind: ValueKind,
    /// The values that it takes, if they are a few names.
    pub names: &'static [&'static str],
    /// Whether it takes several values.
    pub is_list: bool,
    /// The commands that take it.
    pub commands: &'static [Command],
    /// The commands for which it is among the few options to show first.
    pub everyday: &'static [Command],
    /// Whether one text may hold several values, with commas between them.
    pub(in crate::job) has_commas: bool,
    /// Options that share one of these words settle the same thing, and exclude each other.
    pub(super) settles: &'static [&'static str],
    /// Whether it may be set beside those, and only overrides them where they are set further off.
    pub(in crate::job) combines: bool,
    pub(in crate::job) needs: &'static [Need],
    pub(in crate::job) scope: Scope,
    pub(in crate::job) assign: Assign,
    /// Tells whether a value names a file.
    pub(in crate::job) file_use: fn(&str) -> FileUse,
}

/// What an option's value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ValueKind {
    /// True or false.
    Switch,
    /// A whole number.
    Integer,
    /// Any number.
    Number,
    /// Text, which may be just a number.
    Text,
    /// The path of a file to read, or a word that stands for one.
    Input,
    /// The path of a file to write.
    Output,
}

/// Where an option may be set, from the narrowest choice of places to the widest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::job) enum Scope {
    /// It lets a run reach, replace or remove more files, so no file may set it.
    Permission,
    /// It says what one run does, and would be a trap in a file that many runs share.
    Run,
    /// It has one value for a whole book.
    Book,
    /// It has one value for a whole section of a book.
    Section,
    /// A book's puzzles may take a list of values in turn.
    Puzzle,
}

/// Begins the declaration of an option that is on or off.
pub(super) const fn switch() -> Declaration {
    value("")
}

/// Begins the declaration of an option whose value help calls `value_name`.
pub(super) const fn value(value_name: &'static str) -> Declaration {
    Declaration {
        name: "",
        help: "",
        heading: "",
        value_name,
        letter: None,
        kind: ValueKind::Switch,
        names: &[],
        is_list: false,
        commands: &[],
        everyday: &[],
        has_commas: false,
        settles: &[],
        combines: false,
        needs: &[],
        scope: Scope::Puzzle,
        assign: |_, _, _| Ok(()),
        file_use: |_| FileUse::None,
    }
}

impl Declaration {
    /// It is for these commands, and not for those of its group.
    pub(super) const fn only(self, commands: &'static [Command]) -> Self {
        Self { commands, ..self }
    }

    /// The short help of these commands lists it.
    pub(super) const fn everyday(self, everyday: &'static [Command]) -> Self {
        Self { everyday, ..self }
    }

    /// It is of use only where all of these hold.
    pub(super) const fn needs(self, needs: &'static [Need]) -> Self {
        Self { needs, ..self }
    }

    /// It excludes the other options that settle one of the same things.
    pub(super) const fn settles(self, settles: &'static [&'static str]) -> Self {
        Self { settles, ..self }
    }

    /// It may be set together with the other options that settle the same thing.
    pub(super) const fn combines(self) -> Self {
        Self { combines: true, ..self }
    }

    pub(super) const fn scope(self, scope: Scope) -> Self {
        Self { scope, ..self }
    }

    pub(super) const fn short(self, letter: char) -> Self {
        Self { letter: Some(letter), ..self }
    }

    /// `A,B` is two values.
    pub(super) const fn commas(self) -> Self {
        Self { has_commas: true, ..self }
    }

    /// Adds what follows from the option's field and its group.
    pub(super) const fn of_type<F: Field>(self, commands: &'static [Command], assign: Assign) -> Self {
        let commands = if self.commands.is_empty() { commands } else { self.commands };
        let (kind, names) = (F::Value::KIND, F::Value::NAMES);
        Self { commands, assign, kind, names, is_list: F::IS_LIST, file_use: F::Value::file_use, ..self }
    }

    /// Its name in a TOML file and after `--`, such as `wall-color`.
    pub fn key(&self) -> String {
        self.name.replace('_', "-")
    }

    /// Its help without the details.
    pub fn summary(&self) -> &'static str {
        let details = [" [default", "; "].iter().filter_map(|opening| self.help.find(opening)).min();
        &self.help[..details.unwrap_or(self.help.len())]
    }

    /// Whether the two are the same option, or settle the same thing.
    pub fn excludes(&self, other: &Self) -> bool {
        self.name == other.name || self.settles.iter().any(|thing| other.settles.contains(thing))
    }
}

impl fmt::Debug for Declaration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// The word that a mistyped one was most likely meant to be, if any is close.
pub(in crate::job) fn nearest<T: AsRef<str>>(typed: &str, known: impl IntoIterator<Item = T>) -> Option<T> {
    // The first measure rewards a shared beginning, and the second few slips of the hand.
    let likeness = |word: &T| {
        strsim::jaro_winkler(typed, word.as_ref())
            + strsim::normalized_damerau_levenshtein(typed, word.as_ref())
    };
    let best = known.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    best.filter(|word| {
        strsim::jaro_winkler(typed, word.as_ref()) > 0.8
            || strsim::damerau_levenshtein(typed, word.as_ref()) == 1
    })
}
