//! Recognising a game by its letters.

use crate::error::Result;
use crate::format::legend::Legend;
use crate::format::symbols::usual;
use crate::format::table::Table;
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

/// The legend of the game that a table belongs to: one that lists all its symbols, a start among them.
pub(super) fn recognize(table: &Table, extension: &str) -> Result<Option<Legend>> {
    let by_extension = GAMES.iter().filter(|game| game.extensions.contains(&extension));
    for game in by_extension.chain(GAMES.iter().filter(|game| (game.shows)(table))) {
        let legend: Legend = game.legend.parse()?;
        let kinds =
            || table.symbols.iter().map(|symbol| legend.get(&symbol.text).map(|entry| entry.tile.kind));
        if kinds().all(|kind| kind.is_some()) && kinds().any(|kind| kind == Some(Kind::Start)) {
            return Ok(Some(legend));
        }
    }
    Ok(None)
}
