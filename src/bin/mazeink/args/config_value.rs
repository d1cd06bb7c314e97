//! The value of a key in a TOML file: its text, and what to say if its flag does not take it.

use std::error::Error;
use std::ffi::OsString;

use clap::Arg;
use clap::error::{ContextKind, ContextValue};
use toml::de::DeValue;

use crate::message::{Message, Result};

/// What help calls the values that are numbers.
const NUMBERS: [&str; 4] = ["N", "PX", "SECONDS", "SHARE"];

/// A string or a number, as it would be typed.
pub fn text_of(value: &DeValue) -> Option<String> {
    match value {
        DeValue::String(text) => Some(text.to_string()),
        DeValue::Float(number) => Some(number.as_str().into()),
        DeValue::Integer(number) => Some(
            i128::from_str_radix(number.as_str(), number.radix())
                .map_or_else(|_| number.to_string(), |number| number.to_string()),
        ),
        _ => None,
    }
}

/// What a message calls a value that has no text.
pub fn kind_of(value: &DeValue) -> String {
    match value {
        DeValue::Boolean(value) => value.to_string(),
        DeValue::Array(_) => "a list".into(),
        other => format!("a {}", other.type_str()),
    }
}

/// The error for a value that has no text.
pub fn wrong_type(arg: &Arg, key: &str, value: &DeValue) -> Message {
    let wanted = if NUMBERS.contains(&value_name(arg)) { "a number" } else { "text" };
    Message::new(format!("{key} takes {wanted}, not {}", kind_of(value)), usage(arg, key))
}

/// Parses one setting alone, so that a bad value can be given its line.
pub fn validated(arg: &Arg, key: &str, words: Vec<OsString>) -> Result<Vec<OsString>> {
    let alone = clap::Command::new("config").no_binary_name(true).disable_help_flag(true).arg(arg);
    let Err(error) = alone.try_get_matches_from(&words) else { return Ok(words) };
    if let Some(Message { text, hint, .. }) = error.source().and_then(|cause| cause.downcast_ref()) {
        return Err(Message::new(format!("{key}: {text}"), hint));
    }
    let value = match error.get(ContextKind::InvalidValue) {
        Some(ContextValue::String(value)) => format!("{value:?}"),
        _ => "that".into(),
    };
    let cause = error.source().map(|cause| format!(": {cause}")).unwrap_or_default();
    let guess = error.get(ContextKind::SuggestedValue).map(|it| format!("did you mean {it}? If not, "));
    Err(Message::new(format!("{key} cannot be {value}{cause}"), guess.unwrap_or_default() + &usage(arg, key)))
}

/// How to write a key: with one of its names, or else as its flag's help has it.
fn usage(arg: &Arg, key: &str) -> String {
    let choices = arg.get_possible_values();
    let names: Vec<_> = choices.iter().filter(|it| !it.is_hide_set()).map(|it| it.get_name()).collect();
    if !names.is_empty() {
        return format!("choose from {}", names.join(", "));
    }
    let (value, help) = (value_name(arg), arg.get_help().map(ToString::to_string).unwrap_or_default());
    let quote = if NUMBERS.contains(&value) { "" } else { "\"" };
    format!("write {key} = {quote}{value}{quote} ({})", help.split(" [default").next().unwrap_or_default())
}

fn value_name(arg: &Arg) -> &str {
    arg.get_value_names().and_then(<[_]>::first).map_or("VALUE", |name| name.as_str())
}
