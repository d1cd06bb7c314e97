//! Recognising a game by its letters.

use crate::error::{Note, NoteKind, Result};
use crate::format::legend::Legend;
use crate::format::reader::Reader;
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
    reader: &Reader,
    extension: &str,
    notes: &mut Vec<Note>,
) -> Result<Option<Legend>> {
    let named = GAMES.iter().find(|game| game.extensions.contains(&extension)).map(|game| game.legend);
    let game = match (reader.symbol_legend(), named) {
        (Some(given), Some(name)) if given.game() != Some(name) => overruling(given, name.parse()?, table),
        _ if reader.table_setting().is_none() && table.vocabulary == Vocabulary::Usual => {
            recognize(table, named)?
        }
        _ => None,
    };
    if let Some(name) = game.as_ref().and_then(Legend::name) {
        let message = format!("the symbols were read as those of {name}");
        notes.push(match reader.symbol_legend() {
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

/// The legend of the game that a table belongs to. It is the one `named` by the extension if that finds a wall.
fn recognize(table: &Table, named: Option<&str>) -> Result<Option<Legend>> {
    if let Some(legend) = named.map(str::parse).transpose()?
        && kinds(&legend, table).any(|kind| kind == Some(Kind::Wall))
    {
        return Ok(Some(legend));
    }
    for game in GAMES.iter().filter(|game| (game.shows)(table)) {
        let legend: Legend = game.legend.parse()?;
        if fits(&legend, table) {
            return Ok(Some(legend));
        }
    }
    Ok(None)
}

/// The file's `own` legend, if the one that was `given` was written for another game: it lacks one of
/// the symbols, or disagrees about a wall or an end.
fn overruling(given: &Legend, own: Legend, table: &Table) -> Option<Legend> {
    let agrees = kinds(given, table)
        .zip(kinds(&own, table))
        .all(|(given, own)| given.is_some() && (given == own || own == Some(Kind::Floor)));
    (!agrees && fits(&own, table)).then_some(own)
}

/// Whether a legend lists all of a table's symbols, a start among them.
fn fits(legend: &Legend, table: &Table) -> bool {
    kinds(legend, table).all(|kind| kind.is_some())
        && kinds(legend, table).any(|kind| kind == Some(Kind::Start))
}

fn kinds(legend: &Legend, table: &Table) -> impl Iterator<Item = Option<Kind>> {
    table.symbols.iter().map(|symbol| legend.get(&symbol.text).map(|entry| entry.meaning.kind))
}
