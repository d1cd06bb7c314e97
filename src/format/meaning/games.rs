//! Recognising a game by its letters.

use crate::error::Result;
use crate::format::legend::Legend;
use crate::format::symbols::usual;
use crate::format::table::{Table, sokoban};
use crate::level::Kind;

/// A game with a built-in legend.
struct Game {
    legend: &'static str,
    extensions: &'static [&'static str],
    /// Whether a table has the symbols that give the game away.
    shows: fn(&Table) -> bool,
}

/// Sokoban is not among them: its rows have to be found in a way of their own.
const GAMES: [Game; 4] = [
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
        // A lone @ with one letter beside it is a start and a goal, and no game.
        shows: |table| {
            let is_thing = |text: &str| !["#", ".", " ", "@", "*", "+"].contains(&text);
            let things =
                table.symbols.iter().filter(|symbol| is_thing(&symbol.text)).map(|symbol| symbol.count);
            table.count("@") == 1
                && table.count("#") > 1
                && (table.count(">") > 0 || things.sum::<usize>() > 1 && !has_marks(table))
        },
    },
];

/// Whether a table marks its ends with the usual letters, and has nothing else.
fn has_marks(table: &Table) -> bool {
    table.symbols.iter().all(|symbol| usual(&symbol.text).is_some())
}

/// The legend of the game that a table belongs to.
pub(super) fn recognize(table: &Table, extension: &str) -> Result<Option<Legend>> {
    let by_extension = GAMES.iter().filter(|game| game.extensions.contains(&extension));
    for game in by_extension.chain(GAMES.iter().filter(|game| (game.shows)(table))) {
        let legend: Legend = game.legend.parse()?;
        if fits(&legend, table) {
            return Ok(Some(legend));
        }
    }
    Ok(None)
}

/// The legend of the game that a file's extension names, if the user's was written for another: it
/// does not extend the game's, and lacks one of the symbols or disagrees about a wall or an end.
pub(super) fn overruling(given: &Legend, table: &Table, extension: &str) -> Result<Option<Legend>> {
    let name = GAMES.iter().find(|game| game.extensions.contains(&extension)).map(|game| game.legend);
    let name = name.or(sokoban::EXTENSIONS.contains(&extension).then_some("sokoban"));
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
