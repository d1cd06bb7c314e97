//! Which symbols are wall, floor, start and goal.

use std::cmp::Reverse;

use super::hint;
use super::infer::Inference;
use super::rules::Rules;
use crate::error::{Error, Note, NoteKind, Result};
use crate::format::legend::Legend;
use crate::format::symbols::{mark, usual};
use crate::format::table::{Symbol, Table, Vocabulary};
use crate::format::text::{Excerpt, quote};
use crate::level::{Kind, only_char};

/// The darkest grey that is floor. Robots write 254 for free space, and 205 for the unknown.
const FREE_GREY: u8 = 230;
/// Symbols that a message lists.
pub(super) const LISTED: usize = 12;

/// The kind of each symbol of a table. `file` is the text that the table was found in.
pub(super) fn decide(
    table: &Table,
    file: Excerpt,
    rules: &Rules,
    legend: Option<&Legend>,
    notes: &mut Vec<Note>,
) -> Result<Vec<Kind>> {
    let mut inference = Inference { table, kinds: Vec::new(), told: Vec::new() };
    for symbol in &table.symbols {
        let own = own_kind(&symbol.text, table.vocabulary, rules, legend);
        let told =
            told_kind(&symbol.text, own, table, rules).map_err(|error| locate(symbol, 0, file, error))?;
        inference.kinds.push(told.or(own));
        inference.told.push(told.is_some());
    }
    let is_open = legend.is_none() && rules.walls.is_none() && table.vocabulary == Vocabulary::Usual;
    if is_open && !rules.takes_values() {
        inference.run(rules.invert, notes);
    }

    // Where the user gave symbols a cost or a look, they are meant to be there.
    let colors = rules.colors.as_ref();
    let takes_any = rules.costs.is_some() && !rules.takes_values()
        || rules.tileset.is_some()
        || colors.is_some_and(|it| it.auto);
    let is_meant = |symbol: &Symbol| {
        legend.is_none() && (takes_any || colors.is_some_and(|it| it.listed(&symbol.text).is_some()))
    };
    let unknown = || {
        table
            .symbols
            .iter()
            .zip(&inference.kinds)
            .filter_map(|(symbol, kind)| kind.is_none().then_some(symbol))
    };
    if let Some(symbol) = unknown().find(|symbol| !is_meant(symbol)) {
        let error = match legend {
            Some(_) => Error::parse(
                format!("the legend does not list {}", with_counts(unknown())),
                "add each to the legend's tiles, or use another `legend`",
            ),
            None => Error::parse(
                format!(
                    "{} is not a wall, floor or mark; the symbols are {}",
                    quote(&symbol.text),
                    with_counts(table.symbols.iter())
                ),
                hint::for_unknown(table, &inference.kinds),
            ),
        };
        return Err(locate(symbol, 0, file, error));
    }
    if unknown().next().is_some() {
        let hint = "list all of the walls in `wall_tiles` if some of those are walls";
        notes.push(NoteKind::Guess.note(format!("{} were read as floor", with_counts(unknown())), hint));
    }
    let inverted = |kind: Kind| match kind {
        Kind::Wall | Kind::Floor | Kind::Route if rules.invert => Kind::wall_if(kind != Kind::Wall),
        _ => kind,
    };
    Ok(inference.kinds.iter().map(|kind| inverted(kind.unwrap_or(Kind::Floor))).collect())
}

/// The kind that the user's lists or costs give a symbol.
fn told_kind(symbol: &str, own: Option<Kind>, table: &Table, rules: &Rules) -> Result<Option<Kind>> {
    if let Some((_, kind, _)) = rules.lists().find(|(list, ..)| list.contains(symbol, table.of_characters)) {
        return Ok(Some(kind));
    }
    let cost_of = |symbol| rules.costs.as_ref().map_or(Ok(None), |costs| costs.of_symbol(symbol));
    let cost = cost_of(symbol).map_err(|error| {
        Error::invalid(
            error.message(),
            format!("list it in `wall_tiles` if it is a wall, or {}", error.hint()),
        )
    })?;
    // A 1 is a wall only as the opposite of 0.
    let is_opposite = || {
        symbol == "1"
            && rules.tile_legend().is_none()
            && cost_of("0").is_ok_and(|it| it == Some(f64::INFINITY))
    };
    Ok(match (own, cost) {
        (Some(Kind::Start), _) if rules.starts.is_some() => Some(Kind::Floor),
        (Some(Kind::Goal), _) if rules.goals.is_some() => Some(Kind::Floor),
        (Some(Kind::Start | Kind::Goal), _) => None,
        (_, None) if is_opposite() => Some(Kind::Floor),
        (_, cost) => cost.map(|cost| Kind::wall_if(cost.is_infinite())),
    })
}

/// The kind that the legend or the format gives a symbol.
fn own_kind(symbol: &str, vocabulary: Vocabulary, rules: &Rules, legend: Option<&Legend>) -> Option<Kind> {
    if let Some(legend) = legend {
        return legend.get(symbol).map(|entry| entry.tile.kind);
    }
    match vocabulary {
        Vocabulary::Usual if rules.walls.is_some() => only_char(symbol).and_then(mark).or(Some(Kind::Floor)),
        _ if rules.walls.is_some() => Some(Kind::Floor),
        Vocabulary::Usual => usual(symbol),
        Vocabulary::MovingAi => match only_char(symbol)?.to_ascii_uppercase() {
            '.' | 'G' | 'S' => Some(Kind::Floor),
            '@' | 'O' | 'T' | 'W' => Some(Kind::Wall),
            _ => None,
        },
        Vocabulary::Greys => symbol.parse().ok().map(|grey: u8| Kind::wall_if(grey < FREE_GREY)),
        #[cfg(feature = "tmx")]
        Vocabulary::Floor => Some(Kind::Floor),
        #[cfg(feature = "tmx")]
        Vocabulary::Filled => Some(Kind::wall_if(symbol != "0")),
    }
}

/// Places an error at a symbol's first cell, or at its second.
pub(super) fn locate(symbol: &Symbol, nth: usize, file: Excerpt, error: Error) -> Error {
    match symbol.places[nth] {
        Some(place) => file.point_at(place, error),
        None => error.about(&format!("cell {}", symbol.first)),
    }
}

/// Some symbols with their counts, the commonest first.
pub(super) fn with_counts<'a>(symbols: impl Iterator<Item = &'a Symbol<'a>>) -> String {
    let mut symbols: Vec<&Symbol> = symbols.collect();
    symbols.sort_by_key(|symbol| Reverse(symbol.count));
    let mut parts: Vec<String> =
        symbols.iter().take(LISTED).map(|it| format!("{} ({})", quote(&it.text), it.count)).collect();
    parts.extend((symbols.len() > LISTED).then(|| format!("{} more", symbols.len() - LISTED)));
    parts.join(", ")
}
