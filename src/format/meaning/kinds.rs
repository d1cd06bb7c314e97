//! Which symbols are wall, floor, start and goal, and which are unknown.

use std::cmp::Reverse;

use super::evidence::{Basis, Evidence};
use crate::error::{Error, Note, NoteKind, Result};
use crate::format::legend::Legend;
use crate::format::reader::Reader;
use crate::format::symbols::{mark, usual};
use crate::format::table::{MISSING, Symbol, Table, Vocabulary};
use crate::format::text::{Excerpt, quote};
use crate::level::{Kind, only_char};

/// Symbols that a message lists.
const LISTED: usize = 12;

/// The kinds of a table's symbols.
pub(super) struct Decision {
    /// For each symbol its kind, or `None` if it is unknown.
    pub kinds: Vec<Option<Kind>>,
    /// Whether the table is a game's level, and not a plain maze of walls and floor.
    pub is_game: bool,
}

/// `file` is the text that the table was found in.
pub(super) fn decide(
    table: &Table,
    file: Excerpt,
    reader: &Reader,
    legend: Option<&Legend>,
    notes: &mut Vec<Note>,
) -> Result<Decision> {
    let mut evidence = Evidence { table, kinds: Vec::new(), bases: Vec::new() };
    let has_letters = legend.is_none() && table.vocabulary == Vocabulary::Usual;
    for symbol in &table.symbols {
        let own = own_kind(&symbol.text, table.vocabulary, reader, legend);
        let told =
            told_kind(&symbol.text, own, table, reader).map_err(|error| locate(symbol, file, error))?;
        let is_told = told.is_some() || (own.is_some() && !has_letters);
        evidence.kinds.push(told.or(own));
        evidence.bases.push(if is_told { Basis::Told } else { Basis::Usual });
    }
    let stated = evidence.kinds.clone();
    let is_open = legend.is_none() && reader.walls.is_none() && !reader.takes_values();
    if is_open && matches!(table.vocabulary, Vocabulary::Usual | Vocabulary::Numbered) {
        evidence.find_terrain();
    }
    let mut reason = None;
    if has_letters && !reader.takes_values() {
        weigh_letters(&mut evidence);
        reason = if is_open && !reader.invert { evidence.find_polarity() } else { None };
    }
    let has_things = reader.walls.is_none() && evidence.has_unknown();
    let is_game = has_things || evidence.has_player();
    // A map shows its own tiles, so which of them is the ground matters only beside a wall.
    if table.map.is_none() || evidence.has_repeated(Kind::Wall) {
        notes.extend(describe_guesses(&evidence, &stated, reason));
    }

    let mut kinds = evidence.kinds;
    if reader.walls.is_some() {
        // The user has listed every wall, so the rest is floor, or an end if none is known.
        let found = kinds.clone();
        let is_lacking = |kind: Kind| !found.contains(&Some(kind));
        for ((kind, stated), symbol) in kinds.iter_mut().zip(stated).zip(&table.symbols) {
            let rest = stated.filter(|&end| is_lacking(end)).unwrap_or(Kind::Floor);
            *kind = kind.or((symbol.text != MISSING).then_some(rest));
        }
    }
    Ok(Decision { kinds, is_game })
}

/// Reads the letters as those of a plain maze if that explains them all, and else as a game's.
fn weigh_letters(evidence: &mut Evidence) {
    if evidence.has_unknown() {
        evidence.doubt_weak_walls(false);
    }
    evidence.find_ends_of_maze();
    if evidence.has_unknown() {
        evidence.find_ends_of_game();
        evidence.doubt_weak_walls(true);
        evidence.doubt_weak_floors();
    }
}

/// The note for the symbols that the table's own evidence gave a new meaning.
fn describe_guesses(evidence: &Evidence, stated: &[Option<Kind>], reason: Option<&str>) -> Option<Note> {
    let changed = evidence.ids().filter(|&id| evidence.kinds[id] != stated[id]).filter_map(|id| {
        let role = evidence.kinds[id]?.spell(["floor", "a wall", "the start", "the goal", "a route"]);
        Some(format!("{} as {role}", name(evidence.text(id))))
    });
    let changed: Vec<String> = changed.take(LISTED).collect();
    let since = reason.map(|reason| format!(", since {reason}")).unwrap_or_default();
    let message = format!("the symbols were read with {}{since}", changed.join(", "));
    let hint = "say otherwise with `wall_tiles` and `start_tiles` and `goal_tiles`";
    (!changed.is_empty()).then(|| NoteKind::Guess.note(message, hint))
}

/// The kind that the user's lists or costs give a symbol. It then has that meaning alone.
fn told_kind(symbol: &str, own: Option<Kind>, table: &Table, reader: &Reader) -> Result<Option<Kind>> {
    if let Some((_, kind, _)) = reader.lists().find(|(list, ..)| list.contains(symbol, table.of_characters)) {
        return Ok(Some(kind));
    }
    let cost_of = |symbol| reader.costs.as_ref().map_or(Ok(None), |costs| costs.of_symbol(symbol));
    let cost = cost_of(symbol).map_err(|error| {
        let hint = format!("list it in `wall_tiles` if it is a wall, or {}", error.hint());
        Error::invalid(error.message(), hint)
    })?;
    // A 1 is a wall only as the opposite of 0, so it is floor if the costs make 0 a wall.
    let is_zero_wall = || cost_of("0").is_ok_and(|cost| cost == Some(f64::INFINITY));
    Ok(match (own, cost) {
        (_, Some(cost)) => Some(Kind::wall_if(cost.is_infinite())),
        (Some(Kind::Start), _) if reader.starts.is_some() => Some(Kind::Floor),
        (Some(Kind::Goal), _) if reader.goals.is_some() => Some(Kind::Floor),
        _ => (symbol == "1" && reader.symbol_legend().is_none() && is_zero_wall()).then_some(Kind::Floor),
    })
}

/// The kind that the legend or the format gives a symbol.
fn own_kind(symbol: &str, vocabulary: Vocabulary, reader: &Reader, legend: Option<&Legend>) -> Option<Kind> {
    if let Some(legend) = legend {
        return legend.get(symbol).map(|entry| entry.meaning.kind);
    }
    match vocabulary {
        Vocabulary::Usual if reader.walls.is_some() => {
            only_char(symbol).and_then(mark).or(usual(symbol).filter(|&kind| kind == Kind::Floor))
        }
        _ if reader.walls.is_some() => Some(Kind::Floor),
        Vocabulary::Usual => usual(symbol),
        Vocabulary::MovingAi => match only_char(symbol)?.to_ascii_uppercase() {
            '.' | 'G' | 'S' => Some(Kind::Floor),
            '@' | 'O' | 'T' | 'W' => Some(Kind::Wall),
            _ => None,
        },
        Vocabulary::Greys(thresholds) => Some(thresholds.kind(symbol).unwrap_or(Kind::Wall)),
        Vocabulary::Numbered => (symbol == "0").then_some(Kind::Floor),
        Vocabulary::Filled => Some(Kind::wall_if(symbol != "0")),
    }
}

/// Places an error at a symbol's first cell.
pub(super) fn locate(symbol: &Symbol, file: Excerpt, error: Error) -> Error {
    match symbol.place {
        Some(place) => file.point_at(place, error),
        None => error.about(&format!("cell {}", symbol.first)),
    }
}

fn name(symbol: &str) -> String {
    if symbol == MISSING { "the cells that are left out".into() } else { quote(symbol) }
}

/// Some symbols with their counts, the commonest first.
pub(super) fn with_counts(mut symbols: Vec<&Symbol>) -> String {
    symbols.sort_by_key(|symbol| Reverse(symbol.count));
    let with_count = |symbol: &&Symbol| format!("{} ({})", name(&symbol.text), symbol.count);
    let mut parts: Vec<String> = symbols.iter().take(LISTED).map(with_count).collect();
    parts.extend((symbols.len() > LISTED).then(|| format!("{} more", symbols.len() - LISTED)));
    parts.join(", ")
}
