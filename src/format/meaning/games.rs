//! Recognising a game by its letters.

use super::rules::Rules;
use crate::error::{Note, NoteKind, Result};
use crate::format::legend::Legend;
use crate::format::table::{Table, Vocabulary, sokoban};
use crate::level::Kind;

/// A game with a built-in legend.
struct Game {
    legend: &'static str,
    extensions: &'static [&'static str],
    /// Whether a table has the symbols that give the game away.
    shows: fn(&Table) -> bool,
}

const GAMES: [Game; 5] = [
    Game {
        legend: "sokoban",
        extensions: &sokoban::EXTENSIONS,
        shows: |table| {
            let count = |symbols: &[&str]| symbols.iter().map(|symbol| table.count(symbol)).sum::<usize>();
            let has_boxes = count(&["$"]) > 0 || (count(&["*"]) > 0 && count(&["@"]) == 1);
            count(&["#"]) > 1 && count(&["@", "+"]) == 1 && has_boxes && count(&["$"]) == count(&[".", "+"])
        },
    },
    Game {
        legend: "so_long",
        extensions: &["ber"],
        shows: |table| ["1", "P", "E", "C"].iter().all(|symbol| table.count(symbol) > 0),
    },
    Game {
        legend: "pacman",
        extensions: &["lay"],
        shows: |table| {
            let has = |symbol| table.count(symbol) > 0;
            table.count("P") == 1 && has(".") && (has("o") || (has("%") && has(" ")))
        },
    },
    Game {
        legend: "frozenlake",
        extensions: &[],
        shows: |table| table.count("S") == 1 && table.count("G") > 0 && table.count("F") > 1,
    },
    Game {
        legend: "roguelike",
        extensions: &[],
        // Many games have a lone @. Stairs, potions, scrolls and weapons tell a dungeon.
        shows: |table| {
            let has_dungeon_things = [">", "!", "?", ")"].iter().any(|symbol| table.count(symbol) > 0);
            table.count("@") == 1 && table.count("#") > 1 && has_dungeon_things
        },
    },
];

/// The built-in legend to read a table by, in place of any that the user gave.
pub(super) fn of(
    table: &Table,
    rules: &Rules,
    extension: &str,
    notes: &mut Vec<Note>,
) -> Result<Option<Legend>> {
    let game = match rules.tile_legend() {
        Some(given) => overruling(given, table, extension)?,
        None if rules.table_setting().is_none() && table.vocabulary == Vocabulary::Usual => {
            recognize(table, extension)?
        }
        None => None,
    };
    if let Some(name) = game.as_ref().and_then(Legend::name) {
        let message = format!("the symbols were read as those of {name}");
        notes.push(match rules.tile_legend() {
            Some(_) => NoteKind::Ignored.note(
                format!("{message}, since the legend does not suit a .{extension} file"),
                format!("to change them, begin a legend with extends = \"{name}\""),
            ),
            None => {
                NoteKind::Guess.note(message, "choose another `legend`, or list the walls in `wall_tiles`")
            }
        });
    }
    Ok(game)
}

/// The legend of the game that a table belongs to. Its extension is enough if the walls agree.
fn recognize(table: &Table, extension: &str) -> Result<Option<Legend>> {
    if let Some(game) = GAMES.iter().find(|game| game.extensions.contains(&extension)) {
        let legend: Legend = game.legend.parse()?;
        if kinds(&legend, table).any(|kind| kind == Some(Kind::Wall)) {
            return Ok(Some(legend));
        }
    }
    for game in GAMES.iter().filter(|game| (game.shows)(table)) {
        let legend: Legend = game.legend.parse()?;
        if fits(&legend, table) {
            return Ok(Some(legend));
        }
    }
    Ok(None)
}

/// The legend of the game that a file's extension names, if the user's was written for another: it
/// does not extend the game's, and lacks one of the symbols or disagrees about a wall or an end.
fn overruling(given: &Legend, table: &Table, extension: &str) -> Result<Option<Legend>> {
    let name = GAMES.iter().find(|game| game.extensions.contains(&extension)).map(|game| game.legend);
    let Some(name) = name.filter(|&name| given.game() != Some(name)) else { return Ok(None) };
    let own: Legend = name.parse()?;
    let agrees = kinds(given, table)
        .zip(kinds(&own, table))
        .all(|(given, own)| given.is_some() && (given == own || own == Some(Kind::Floor)));
    Ok((!agrees && fits(&own, table)).then_some(own))
}

/// Whether a legend lists all of a table's symbols, a start among them.
fn fits(legend: &Legend, table: &Table) -> bool {
    kinds(legend, table).all(|kind| kind.is_some())
        && kinds(legend, table).any(|kind| kind == Some(Kind::Start))
}

fn kinds(legend: &Legend, table: &Table) -> impl Iterator<Item = Option<Kind>> {
    table.symbols.iter().map(|symbol| legend.get(&symbol.text).map(|entry| entry.tile.kind))
}
