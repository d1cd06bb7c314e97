//! Hints in the command line's words, less the advice that this run could not follow.
//!
//! A hint names a setting in backticks, and may list alternatives:
//! ``raise `weight`, lower `size`, or use larger `paper` ``.

/// What is left of the advice to lower `size`, for a maze that comes from a file.
const SMALLER_MAZE: &str = "use a smaller maze";

/// How a flag stands in the run that a hint is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlagState<'a> {
    Given,
    Available,
    /// This other flag was given, and the two cannot go together.
    Displaced(&'a str),
    /// The command lacks it, or this run would refuse it.
    Refused,
}

/// Writes each setting as its flag: `wall_tiles` is `--wall-tiles`.
pub fn with_flags(hint: &str) -> String {
    with_flags_or_keys(hint, |_| None)
}

/// As [`with_flags`], but a setting that comes from a file stays a key, and that file is named.
pub fn with_flags_or_keys<'a>(hint: &str, file_of: impl Fn(&str) -> Option<&'a str>) -> String {
    let (mut text, mut rest, mut files) = (String::new(), hint, Vec::new());
    while let Some((before, after)) = rest.split_once('`') {
        let is_setting =
            |word: &str| word.len() > 1 && word.bytes().all(|it| it.is_ascii_lowercase() || it == b'_');
        let (spelled, after) = match after.split_once('`') {
            Some((setting, after)) if is_setting(setting) => {
                let flag = setting.replace('_', "-");
                let file = file_of(&flag);
                files.extend(file.filter(|file| !files.contains(file)));
                (if file.is_some() { format!("`{flag}`") } else { format!("--{flag}") }, after)
            }
            // This backtick is a symbol of the user's file.
            _ => ("`".into(), after),
        };
        (text, rest) = (text + before + &spelled, after);
    }
    if files.is_empty() { text + rest } else { format!("{text}{rest} (set in {})", files.join(" and ")) }
}

/// Drops or rewords the alternatives that name a flag which is of no use in this run.
pub fn followable<'a>(hint: &str, state: impl Fn(&str) -> FlagState<'a>) -> String {
    let all = alternatives(hint);
    let mut kept: Vec<_> = all.iter().filter_map(|it| it.reworded(hint, &state)).collect();
    if kept.is_empty() || kept == all {
        return hint.into();
    }
    kept.sort_by_key(|it| it.rest == SMALLER_MAZE);
    let phrase = |same_verb: &[Alternative]| {
        let settings: Vec<_> = same_verb.iter().map(|it| it.rest.clone()).collect();
        format!("{}{}", same_verb[0].verb, list(&settings, " or "))
    };
    list(&kept.chunk_by(|a, b| a.verb == b.verb).map(phrase).collect::<Vec<_>>(), ", or ")
}

/// The items with commas between them, and `or` before the last.
fn list(items: &[String], or: &str) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => format!("{}{or}{last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// One thing that a hint suggests, parted before its first setting.
#[derive(Clone, PartialEq)]
struct Alternative<'a> {
    verb: &'a str,
    rest: String,
}

/// Parts a hint at its commas and at each "or" that is next to a setting.
fn alternatives(hint: &str) -> Vec<Alternative<'_>> {
    let mut found: Vec<Alternative> = Vec::new();
    for (index, clause) in hint.split(", or ").enumerate() {
        let mut rest = clause;
        let mut separator = "";
        while !rest.is_empty() {
            let cuts = [", ", " or "].into_iter().filter_map(|it| Some((rest.find(it)?, it)));
            let (end, next_separator) = cuts.min().unwrap_or((rest.len(), ""));
            let part = &rest[..end];
            let (verb, named) = part.split_at(part.find('`').unwrap_or(0));
            let starts_clause = separator.is_empty() && index > 0;
            match found.last_mut() {
                Some(last) if !starts_clause && (!part.contains('`') || verb == "not ") => {
                    last.rest += &format!("{separator}{part}");
                }
                Some(&mut Alternative { verb: shared, .. }) if part.starts_with('`') => {
                    found.push(Alternative { verb: shared, rest: part.into() });
                }
                _ => found.push(Alternative { verb, rest: named.into() }),
            }
            (rest, separator) = (&rest[end + next_separator.len()..], next_separator);
        }
    }
    found
}

impl Alternative<'_> {
    /// This alternative as the run can follow it, if it can.
    fn reworded<'a>(&self, hint: &str, state: impl Fn(&str) -> FlagState<'a>) -> Option<Self> {
        let Some(setting) = self.rest.split('`').nth(1) else { return Some(self.clone()) };
        match (self.verb, setting, state(&setting.replace('_', "-"))) {
            ("lower ", "size", FlagState::Refused) => Some(Self { verb: "", rest: SMALLER_MAZE.into() }),
            (_, _, FlagState::Refused) => None,
            (
                "lower " | "raise ",
                _,
                FlagState::Displaced(other @ ("size" | "cells" | "cell" | "fit" | "width")),
            ) => {
                let rest = self.rest.replacen(setting, other, 1);
                (!hint.contains(&format!("`{other}`"))).then_some(Self { rest, ..*self })
            }
            ("lower " | "raise " | "use larger ", _, FlagState::Displaced(_)) => None,
            ("drop ", _, FlagState::Available | FlagState::Displaced(_)) => None,
            _ => Some(self.clone()),
        }
    }
}
