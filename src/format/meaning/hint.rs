//! The settings to suggest for a table that has a symbol with no meaning.

use std::cmp::Reverse;

use super::infer::{rank, ring_counts};
use super::kinds::LISTED;
use crate::format::symbols::usual;
use crate::format::table::Table;
use crate::level::{Kind, number};

/// The settings that would most likely read a table rightly, as they can be typed.
pub(super) fn for_unknown(table: &Table, kinds: &[Option<Kind>]) -> String {
    let values = costs_from_values(table);
    // Few mazes have so much more wall than floor.
    if let Some(values) = values.as_ref().filter(|_| table.count("1") > 4 * table.count("0")) {
        return format!("if the numbers are costs, give {values}; else list the walls in `wall_tiles`");
    }
    let ends = [("start_tiles", Kind::Start), ("goal_tiles", Kind::Goal)]
        .map(|(name, kind)| likely_end(table, kinds, kind).map(|id| (name, id)));
    let mut walls = likely_walls(table, kinds);
    walls.retain(|&id| ends.iter().flatten().all(|&(_, end)| end != id));
    let unknown = || (0..kinds.len()).filter(|&id| kinds[id].is_none());
    let rarity = |&id: &usize| Reverse(table.symbols[id].count);
    if walls.is_empty() {
        walls.extend(unknown().min_by_key(rarity));
    }
    let mut hint = format!("correct it, or give {}", setting("wall_tiles", &walls, table));
    for (name, id) in ends.into_iter().flatten().filter(|(_, id)| !walls.contains(id)) {
        hint += &format!(" {}", setting(name, &[id], table));
    }
    hint += " `colors` auto (with every kind of wall listed), or a `legend`";
    let ground =
        unknown().filter(|id| !walls.contains(id) && table.symbols[*id].count > 1).min_by_key(rarity);
    let listed = ground.map(|id| typed("costs", &format!("{}=5", table.symbols[id].text)));
    match values.or(listed) {
        Some(costs) => format!("{hint}; for ground that costs more to cross, give {costs}"),
        None => hint,
    }
}

/// The settings that read a table of numbers as costs, if it is such a table.
fn costs_from_values(table: &Table) -> Option<String> {
    let numbers = table.symbols.iter().map(|symbol| number(&symbol.text)).collect::<Option<Vec<f64>>>()?;
    let walls: Vec<usize> = (0..numbers.len()).filter(|&id| numbers[id] <= 0.0).take(LISTED).collect();
    Some(match walls[..] {
        [] => "`costs` values".into(),
        _ => format!("`costs` values {}", setting("wall_tiles", &walls, table)),
    })
}

fn likely_walls(table: &Table, kinds: &[Option<Kind>]) -> Vec<usize> {
    let (ids, ring) = (0..kinds.len(), ring_counts(table));
    // In a ring with no floor, every symbol that repeats is some sort of wall.
    let gaps: usize = ids.clone().filter(|&id| kinds[id] == Some(Kind::Floor)).map(|id| ring[id]).sum();
    let is_closed = gaps <= 2 && kinds.contains(&Some(Kind::Floor));
    let is_wall = |&id: &usize| kinds[id].map_or(is_closed && ring[id] > 1, |kind| kind == Kind::Wall);
    ids.filter(is_wall).take(LISTED).collect()
}

/// The symbol to name as the start or the goal, unless one of the usual letters marks that one cell.
fn likely_end(table: &Table, kinds: &[Option<Kind>], end: Kind) -> Option<usize> {
    let lone = || (0..kinds.len()).filter(|&id| table.symbols[id].count == 1);
    let is_unmarked = |&id: &usize| usual(&table.symbols[id].text).is_none_or(|kind| kind == Kind::Wall);
    if let Some(known) = lone().find(|&id| kinds[id] == Some(end)) {
        return Some(known).filter(is_unmarked);
    }
    let strength = |id: usize| rank(&table.symbols[id].text) * if end == Kind::Start { -1 } else { 1 };
    let likely = lone().filter(is_unmarked).filter(|&id| strength(id) > 0);
    likely.max_by_key(|&id| (kinds[id] != Some(Kind::Wall), strength(id)))
}

/// A setting with a list of symbols, quoted for a shell.
pub(super) fn setting(name: &str, ids: &[usize], table: &Table) -> String {
    let symbols: Vec<&str> = ids.iter().map(|&id| table.symbols[id].text.as_str()).collect();
    typed(name, &symbols.join(if table.of_characters { "" } else { "," }))
}

fn typed(name: &str, value: &str) -> String {
    let joint = if value.starts_with('-') { '=' } else { ' ' };
    format!("`{name}`{joint}'{}'", value.replace('\'', r"'\''"))
}
