//! From a table of symbols to a board and its tiles.

use super::hint::setting;
use super::infer::rank;
use super::kinds::{decide, locate, with_counts};
use super::rules::Rules;
use super::{games, looks};
use crate::error::{Note, NoteKind, Result};
use crate::format::legend::Legend;
use crate::format::marked_grid::{MarkCollector, MarkedGrid, second_start};
use crate::format::table::{Table, Vocabulary};
use crate::format::text::{Excerpt, quote};
use crate::grid::{Bits, Directions, Grid, Pos};
use crate::level::{IdGrid, Kind, TileType, Tiles};

/// Gives a table its meaning. `file` is the text that it was found in, and `extension` that
/// file's, which may tell a game.
pub(crate) fn interpret(
    mut table: Table,
    file: Excerpt,
    rules: &Rules,
    extension: &str,
    notes: &mut Vec<Note>,
) -> Result<(MarkedGrid, Tiles)> {
    let may_be_game =
        rules.table_setting().is_none() && table.vocabulary == Vocabulary::Usual && !rules.invert;
    let game = match (table.game, rules.tile_legend()) {
        (Some(name), _) => Some(name.parse()?),
        (None, Some(given)) => games::overruling(given, &table, extension)?,
        (None, None) if may_be_game => games::recognize(&table, extension)?,
        (None, None) => None,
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
    let legend = game.as_ref().or(rules.tile_legend());
    notes.extend(legend.iter().flat_map(|legend| legend.notes()).cloned());
    let kinds = decide(&table, file, rules, legend, notes)?;
    let mut tiles = looks::choose(&table, &kinds, rules, legend)?;

    // In a game level, S may be any sort of tile, so a second one is no fault.
    let is_strict = legend.is_none() && rules.lists().next().is_none();
    let mut starts = table
        .symbols
        .iter()
        .zip(&kinds)
        .filter_map(|(symbol, &kind)| (kind == Kind::Start).then_some(symbol));
    if let Some(first) = starts.next()
        && let Some((second, nth)) =
            (first.count > 1).then_some((first, 1)).or(starts.next().map(|it| (it, 0)))
    {
        if is_strict {
            return Err(locate(second, nth, file, second_start(first.first)));
        }
        let message = format!("only the first {} is the start, at {}", first.text, first.first);
        notes.push(NoteKind::Guess.note(message, "choose with `start`"));
    }
    let board = board(&mut table, &kinds, notes)?;
    add_notes(&table, &tiles, rules, notes);
    tiles.grid = table.grid;
    if tiles.theme.background.is_some() {
        clear_outside(&mut tiles, &board)?;
    }
    if let Some((layers, cell)) = table.map {
        (tiles.layers, tiles.theme.cell) = (Some(layers), Some(cell));
    }
    Ok((board, tiles))
}

/// The walls, the ends and the route.
fn board(table: &mut Table, kinds: &[Kind], notes: &mut Vec<Note>) -> Result<MarkedGrid> {
    let mut found = MarkCollector { route: std::mem::take(&mut table.route), ..MarkCollector::default() };
    let mut walls = Bits::default();
    for first in (0..table.grid.len()).step_by(64) {
        let (mut word, count) = (0, (table.grid.len() - first).min(64));
        for (bit, index) in (first..first + count).enumerate() {
            let kind = kinds[table.grid.get(index)];
            word |= u64::from(kind == Kind::Wall) << bit;
            if !matches!(kind, Kind::Floor | Kind::Wall)
                && (kind != Kind::Start || found.marks.start.is_none())
            {
                found.add(kind, Pos::new(index / table.width, index % table.width))?;
            }
        }
        walls.push_word(word, count);
    }
    let (grid, MarkCollector { mut marks, route }) = (Grid::from_bits(table.width, walls), found);
    for end in &table.named_ends {
        match (end.kind, end.pos.filter(|&pos| grid.index(pos).is_some())) {
            (Kind::Start, Some(pos)) if marks.start.is_none_or(|it| it == pos) => marks.start = Some(pos),
            (Kind::Goal, Some(pos)) if marks.goals.is_empty() => marks.goals.push(pos),
            (Kind::Goal, Some(pos)) if marks.goals.contains(&pos) => {}
            _ => notes.push(NoteKind::Ignored.warning(
                format!("{} was skipped", end.source),
                "write it as [row, col] of a cell on the board, and mark no other",
            )),
        }
    }
    Ok(MarkedGrid { grid, marks, route })
}

/// Notes on what the user's lists leave out or leave unseen.
fn add_notes(table: &Table, tiles: &Tiles, rules: &Rules, notes: &mut Vec<Note>) {
    let has = |kind| tiles.types.iter().any(|tile| tile.kind == kind);
    for (list, _, name) in rules.lists() {
        if !table.symbols.iter().any(|symbol| list.contains(&symbol.text, table.of_characters)) {
            let message = format!("none of the {} is in the file", name.replace('_', " "));
            notes.push(NoteKind::Ignored.warning(message, format!("check `{name}`")));
        }
    }
    if !has(Kind::Wall) && has(Kind::Route) {
        notes.push(NoteKind::Guess.warning(
            "there are no walls: * and + are read as a drawn solution",
            "list them in `wall_tiles` if they are walls",
        ));
    }
    if table.vocabulary == Vocabulary::Greys && tiles.has_looks() && rules.table_setting().is_none() {
        let message = "grey pixels were read as unknown ground, which is a wall";
        notes.push(NoteKind::Guess.note(message, "list the greys that are walls in `wall_tiles`"));
    }
    if rules.walls.is_none() || table.vocabulary != Vocabulary::Usual {
        return;
    }
    let floors = || (0..tiles.types.len()).filter(|&id| tiles.types[id].kind == Kind::Floor);
    let is_likely_start = |&id: &usize| table.symbols[id].count == 1 && rank(&table.symbols[id].text) < 0;
    if let Some(id) =
        floors().find(is_likely_start).filter(|_| !has(Kind::Start) && table.named_ends.is_empty())
    {
        notes.push(NoteKind::Guess.note(
            format!("the one {} was read as floor", quote(&table.symbols[id].text)),
            format!(
                "if it is the start, give {} and name the goal in `goal_tiles`",
                setting("start_tiles", &[id], table)
            ),
        ));
    }
    let is_unseen = |&id: &usize| {
        Some(id) != tiles.usual_floor && !looks::is_plain(&tiles.types[id].symbol, Kind::Floor, table)
    };
    if !tiles.has_looks() && rules.costs.is_none() && floors().any(|id| is_unseen(&id)) {
        let unseen = with_counts(floors().filter(is_unseen).map(|id| &table.symbols[id]));
        notes.push(
            NoteKind::Ignored
                .note(format!("{unseen} are drawn as plain floor"), "set `colors` to auto to see them"),
        );
    }
}

/// Makes the blank cells that the player cannot reach show the background, and not the floor.
fn clear_outside(tiles: &mut Tiles, board: &MarkedGrid) -> Result<()> {
    let is_blank = |tile: &TileType| {
        tile.kind == Kind::Floor && [" ", "-", "_"].contains(&&*tile.symbol) && tile.look.has_ground()
    };
    let blank: Vec<bool> = tiles.types.iter().map(is_blank).collect();
    let Some(start) = board.marks.start.filter(|_| blank.contains(&true)) else { return Ok(()) };
    let (reached, outside) = (board.grid.reach(start, Directions::Four), tiles.types.len());
    let mut grid = IdGrid::default();
    for (id, pos) in tiles.grid.iter().zip(board.grid.positions()) {
        grid.push(if blank[id] && reached.get(pos).is_none() { outside } else { id })?;
    }
    tiles.grid = grid;
    tiles.types.push(TileType { symbol: " ".into(), ..TileType::default() });
    Ok(())
}
