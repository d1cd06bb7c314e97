//! The options as a JSON schema, and as the reference page.

use std::fmt::Write;

use serde_json::{Map, Value, json};

use super::options::{Declaration, Scope, ValueKind};
use super::{Command, Job};

impl Job {
    /// A JSON schema whose `properties` are the options, by their keys. It describes a job, a config file,
    /// a book's file and a `mazeink.toml`.
    ///
    /// Beside the standard keywords, each option has `x-kind`, `x-value-name`, `x-heading`, `x-commands` and
    /// `x-list`, for front ends that make forms or type stubs of it.
    pub fn schema() -> Value {
        let mut properties: Map<String, Value> =
            Declaration::all().map(|option| (option.key(), property(option))).collect();
        let commands: Vec<_> = Command::ALL.iter().map(|command| command.name()).collect();
        properties.insert(
            "command".into(),
            json!({ "description": "What a figure is [default: render]", "enum": commands }),
        );
        // In a book's file it may be the `[cover]` table.
        if let Some(cover) = properties.get_mut("cover") {
            cover["type"] = json!(["string", "object"]);
        }
        let tables = json!({ "type": "array", "items": { "$ref": "#" } });
        json!({
            "$schema": "http://json-schema.org/draft-07/schema#",
            "title": "mazeink",
            "type": "object",
            "properties": properties,
            "patternProperties": { "^(figure|section)$": tables },
        })
    }

    /// Every option in Markdown tables.
    pub fn reference() -> String {
        let options: Vec<_> = Declaration::all().collect();
        let mut page = String::from(INTRODUCTION);
        for group in options.chunk_by(|a, b| a.heading == b.heading) {
            let _ = write!(page, "\n## {}\n\n| option | meaning | for |\n|---|---|---|\n", group[0].heading);
            group.iter().for_each(|option| page += &row(option));
        }
        page
    }
}

const INTRODUCTION: &str = "\
# Options

Each option is a flag (`--wall-color navy`), a key of a TOML file (`wall-color = \"navy\"`) and a keyword in
Python (`wall_color=\"navy\"`). LEN is a number of pixels, or a number with `pt`, `mm` or `in`. COLOR is any CSS
colour. \"In motion\" means `animate`, and `render --time`. `mazeink schema --markdown` prints this page.
";

fn property(option: &Declaration) -> Value {
    let (kind, one) = match option.kind {
        _ if !option.names.is_empty() => ("name", json!({ "enum": names(option) })),
        ValueKind::Switch => ("switch", json!({ "type": "boolean" })),
        ValueKind::Integer => ("integer", json!({ "type": "integer", "minimum": 0 })),
        ValueKind::Number => ("number", json!({ "type": "number" })),
        ValueKind::Text => ("text", json!({ "type": ["string", "number"] })),
        ValueKind::Input => ("input", json!({ "type": "string" })),
        ValueKind::Output => ("output", json!({ "type": "string" })),
    };
    let takes_turns = option.scope == Scope::Puzzle && option.commands.contains(&Command::Book);
    let mut forms = vec![one.clone()];
    forms.extend((option.is_list || takes_turns).then(|| json!({ "type": "array", "items": one })));
    forms.extend(option.has_commas.then(|| json!({ "type": "string", "pattern": "," })));
    let mut property = if forms.len() == 1 { one } else { json!({ "anyOf": forms }) };
    property["description"] = option.help.into();
    property["x-kind"] = kind.into();
    property["x-value-name"] = option.value_name.into();
    property["x-heading"] = option.heading.into();
    property["x-commands"] = option.commands.iter().map(|command| command.name()).collect();
    property["x-list"] = option.is_list.into();
    property
}

/// A name such as 8 may be written as a number too.
fn names(option: &Declaration) -> Vec<Value> {
    let numbers = option.names.iter().filter_map(|name| name.parse::<u64>().ok()).map(Value::from);
    option.names.iter().map(|&name| name.into()).chain(numbers).collect()
}

fn row(option: &Declaration) -> String {
    let spelled = match option.name {
        "input" => "FILE".into(),
        _ => format!("--{} {}", option.key(), option.value_name),
    };
    let short = option.letter.map(|letter| format!("`-{letter}`, ")).unwrap_or_default();
    let mut sentences =
        vec![option.help.replace(['\\'], "\\\\").replace('*', "\\*").replace('~', "\\~").replace('|', "\\|")];
    if !option.names.is_empty() {
        sentences.push(format!("One of `{}`", option.names.join("`, `")));
    }
    sentences.extend(option.is_list.then(|| "Repeatable".into()));
    sentences.extend((option.scope == Scope::Permission).then(|| "It can only be typed".into()));
    let commands: Vec<_> = option.commands.iter().map(|command| command.name()).collect();
    let commands = if commands.len() == Command::ALL.len() { "all".into() } else { commands.join(", ") };
    format!("| {short}`{}` | {} | {commands} |\n", spelled.trim_end(), sentences.join(". "))
}
