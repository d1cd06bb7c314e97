//! A book's file: a config file for `book` that also has `[[front]]` pages and `[[section]]`s.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches};
use toml::de::DeValue;

use super::config::{Config, Entry, Setting};
use crate::message::{Message, Result};

/// The flags that have one value for the whole book.
const OF_THE_BOOK: [&str; 28] = [
    "title",
    "subtitle",
    "author",
    "copyright",
    "design",
    "typeface",
    "font",
    "ink",
    "paper",
    "landscape",
    "dpi",
    "margin",
    "printer",
    "bleed",
    "gutter",
    "worksheet",
    "answers",
    "label",
    "puzzle-label",
    "answer-label",
    "first-page",
    "first-number",
    "answers-to",
    "manifest",
    "check",
    "report",
    "tolerance",
    "quiet",
];
/// The flags that have one value for a whole section.
const OF_A_SECTION: [&str; 3] = ["count", "per-page", "seed"];
/// The most front pages, and the most sections.
const MOST_TABLES: usize = 500;

/// What a book's file says.
#[derive(Default)]
pub struct BookFile {
    /// The keys at the top, which hold for each section that lacks them.
    pub settings: Vec<Setting>,
    pub front: Vec<FrontTable>,
    pub sections: Vec<SectionTable>,
}

/// A `[[front]]` table: a page before the puzzles.
#[derive(Default)]
pub struct FrontTable {
    pub heading: Option<String>,
    pub text: Option<String>,
    pub image: Option<FrontImage>,
}

/// The `image` key of a `[[front]]` table.
pub struct FrontImage {
    pub path: PathBuf,
    /// The file and the line, for messages.
    pub place: String,
}

/// A `[[section]]` table: a run of puzzles.
#[derive(Default)]
pub struct SectionTable {
    pub name: Option<String>,
    /// For its opening page.
    pub text: Option<String>,
    pub settings: Vec<Setting>,
    /// The file and the line, for messages.
    pub place: String,
}

impl BookFile {
    /// `book` is that command's definition. Keys that `typed` overrides are left out, and the inputs
    /// that any key names are added to `named_files`.
    pub fn read(
        path: &Path,
        book: &'static clap::Command,
        typed: &ArgMatches,
        named_files: &mut Vec<PathBuf>,
    ) -> Result<Self> {
        let config = Config::read(path)?;
        let table = config.parse()?;
        let flags = || book.get_arguments().filter_map(Arg::get_long);
        let takes_turns = |flag: &str| !OF_THE_BOOK.contains(&flag) && !OF_A_SECTION.contains(&flag);

        let top = config.entries(&table);
        top.iter().try_for_each(|entry| entry.check_key(flags().chain(["front", "section"])))?;
        let mut file = Self {
            settings: config.settings(&top, book, typed, named_files, takes_turns)?,
            ..Self::default()
        };

        for (_, entries) in tables(&config, &top, "front")? {
            entries.iter().try_for_each(|entry| entry.check_key(["heading", "text", "image"].into_iter()))?;
            let image = match entries.iter().find(|entry| entry.name == "image") {
                Some(it) => Some(FrontImage { path: config.beside(&it.text()?), place: it.place.clone() }),
                None => None,
            };
            named_files.extend(image.as_ref().map(|image| image.path.clone()));
            file.front.push(FrontTable {
                heading: text(&entries, "heading")?,
                text: text(&entries, "text")?,
                image,
            });
        }
        for (place, entries) in tables(&config, &top, "section")? {
            for entry in &entries {
                entry.check_key(flags().chain(["name", "text"]))?;
                if OF_THE_BOOK.contains(&entry.name.as_str()) {
                    let hint = match entry.name.as_str() {
                        "title" => "a section has a name: write name = \"...\"",
                        _ => "move it to the top of the file, above the first [[table]]",
                    };
                    return Err(Message::new(format!("{} is for the whole book", entry.key), hint)
                        .about(&entry.place));
                }
            }
            let settings = config.settings(&entries, book, typed, named_files, takes_turns)?;
            file.sections.push(SectionTable {
                name: text(&entries, "name")?,
                text: text(&entries, "text")?,
                settings,
                place,
            });
        }
        Ok(file)
    }
}

/// The place and the entries of each `[[name]]` table. A single `[name]` counts as one.
fn tables<'t>(config: &Config, top: &[Entry<'t>], name: &str) -> Result<Vec<(String, Vec<Entry<'t>>)>> {
    let mut found = Vec::new();
    for entry in top.iter().filter(|entry| entry.name == name) {
        let values = match entry.value {
            DeValue::Array(values) => {
                values.iter().map(|it| (config.place(it.span().start), it.get_ref())).collect()
            }
            one => vec![(entry.place.clone(), one)],
        };
        for (place, value) in values {
            let DeValue::Table(table) = value else {
                let hint = format!("write [[{name}]] on a line of its own, and its keys below it");
                return Err(Message::new(format!("{name} is not a table"), hint).about(place));
            };
            if found.len() == MOST_TABLES {
                let text = format!("a book can have at most {MOST_TABLES} [[{name}]] tables");
                return Err(Message::new(text, "make several books of it").about(place));
            }
            found.push((place, config.entries(table)));
        }
    }
    Ok(found)
}

fn text(entries: &[Entry], name: &str) -> Result<Option<String>> {
    entries.iter().find(|entry| entry.name == name).map(Entry::text).transpose()
}
