//! From a table of symbols to a board, and to what each of its symbols means and looks like.

use super::kinds::{Decision, decide, locate, with_counts};
use super::{games, looks};
use crate::error::{Error, Note, NoteKind, Result};
use crate::format::marked_grid::{BoardBuilder, MarkedGrid};
use crate::format::reader::Reader;
use crate::format::table::{Symbol, Table, Thresholds, Vocabulary};
use crate::format::text::Excerpt;
use crate::grid::Directions;
use crate::level::{IdGrid, Kind, TileLook, TileType, Tiles};
use crate::limits;
use crate::picture::{Area, Color};

/// Unknown symbols in one table. Each has a look of its own.
const UNKNOWN_SYMBOLS: u64 = 1 << 12;

/// Gives a table its meaning. `file` is the text that it was found in, and `extension` that
/// file's, which may tell a game.
pub(crate) fn interpret(
    mut table: Table,
    file: Excerpt,
    reader: &Reader,
    extension: &str,
    notes: &mut Vec<Note>,
) -> Result<(MarkedGrid, Tiles)> {
    let game = games::of(&table, reader, extension, notes)?;
    let legend = game.as_ref().or(reader.symbol_legend());
    notes.extend(legend.iter().flat_map(|legend| legend.notes()).cloned());
    let Decision { kinds, is_game } = decide(&table, file, reader, legend, notes)?;
    if table.map.is_none() && reader.tileset.is_none() {
        let unknown = table.symbols.iter().zip(&kinds).filter(|(_, kind)| kind.is_none());
        let unknown = unknown.map(|(symbol, _)| symbol).collect();
        notes.extend(report_unknown(unknown, file, reader.strict, legend.is_some())?);
    }
    let mut tiles = looks::choose(&table, &kinds, is_game, reader, legend)?;
    let has_things = legend.is_some_and(|legend| legend.game().is_some()) || table.map.is_some();
    (tiles.is_game, tiles.of_characters) = (is_game || has_things, table.of_characters);

    let kinds: Vec<Kind> = tiles.types.iter().map(|meaning| meaning.kind).collect();
    let mut starts = table.symbols.iter().zip(&kinds).filter(|(_, kind)| **kind == Kind::Start);
    if let Some((first, _)) = starts.next().filter(|(first, _)| first.count > 1 || starts.next().is_some()) {
        let message = format!("only the first {} is the start, at {}", first.text, first.first);
        notes.push(NoteKind::Guess.note(message, "choose with `start`"));
    }
    for (list, _, name) in reader.lists() {
        if !table.symbols.iter().any(|symbol| list.contains(&symbol.text, table.of_characters)) {
            let message = format!("none of the {} is in the file", name.replace('_', " "));
            notes.push(NoteKind::Ignored.warning(message, format!("check `{name}`")));
        }
    }
    let board = board(&mut table, &kinds, notes)?;
    tiles.drawn_ends = table.named_ends.iter().filter(|end| end.is_drawn).filter_map(|end| end.pos).collect();
    tiles.grid = table.grid;
    if tiles.theme.background.is_some() {
        clear_outside(&mut tiles, &board)?;
    }
    if let Vocabulary::Greys(thresholds) = table.vocabulary {
        crop_to_seen(&mut tiles, table.width, thresholds, notes)?;
    }
    if let Some((layers, cell)) = table.map {
        let is_calm = layers.iter().any(|layer| layer.has_patches());
        (tiles.layers, tiles.theme.cell, tiles.theme.is_calm) = (Some(layers), Some(cell), is_calm);
    }
    Ok((board, tiles))
}

/// The one note that lists the unknown symbols, or the error that they are under `strict`.
fn report_unknown(
    unknown: Vec<&Symbol>,
    file: Excerpt,
    strict: bool,
    has_legend: bool,
) -> Result<Option<Note>> {
    let Some(&first) = unknown.first() else { return Ok(None) };
    let hint = "set `costs` to values if they are costs, or round them";
    limits::at_most(unknown.len() as u64, UNKNOWN_SYMBOLS, "symbols with no known meaning", hint)?;
    let (cause, hint) = match has_legend {
        true => ("the legend does not list", "add them to the legend's tiles"),
        false => ("no meaning is known for", "list every wall in `wall_tiles`, or give a `legend`"),
    };
    let message = format!("{cause} {}", with_counts(unknown));
    if strict {
        return Err(locate(first, file, Error::parse(message, format!("{hint}; or drop `strict`"))));
    }
    let message = format!("{message}, so each is drawn as it stands");
    Ok(Some(NoteKind::Guess.note(message, format!("to solve the level, {hint}"))))
}

/// The walls, the ends and the route.
fn board(table: &mut Table, kinds: &[Kind], notes: &mut Vec<Note>) -> Result<MarkedGrid> {
    let mut builder = BoardBuilder::new(table.width);
    builder.route = std::mem::take(&mut table.route);
    for first in (0..table.grid.len()).step_by(64) {
        let (mut word, count) = (0, (table.grid.len() - first).min(64));
        for (bit, index) in (first..first + count).enumerate() {
            let kind = kinds[table.grid.get(index)];
            word |= u64::from(kind == Kind::Wall) << bit;
            match kind {
                Kind::Floor | Kind::Wall => {}
                Kind::Start if builder.marks.start.is_some() => {}
                _ => builder.mark(kind, index)?,
            }
        }
        builder.walls.push_word(word, count);
    }
    let mut board = builder.finish();
    let marks = &mut board.marks;
    let has_marked_goal = !marks.goals.is_empty();
    for end in &table.named_ends {
        match (end.kind, end.pos.filter(|&pos| board.grid.index(pos).is_some())) {
            (Kind::Start, Some(pos)) if marks.start.is_none() => marks.start = Some(pos),
            (Kind::Start, Some(pos)) if marks.start == Some(pos) => {}
            (Kind::Goal, Some(pos)) if !has_marked_goal => marks.goals.push(pos),
            (Kind::Goal, Some(pos)) if marks.goals.binary_search(&pos).is_ok() => {}
            _ => notes.push(NoteKind::Ignored.warning(
                format!("{} was skipped", end.source),
                "give the row and the column of a cell on the board, and mark no other",
            )),
        }
    }
    marks.goals.sort_unstable();
    marks.goals.dedup();
    Ok(board)
}

/// Makes the blank cells that the player cannot reach show the background, and not the floor.
fn clear_outside(tiles: &mut Tiles, board: &MarkedGrid) -> Result<()> {
    let is_blank = |TileType { symbol, kind, look, .. }: &TileType| {
        *kind == Kind::Floor && [" ", "-", "_"].contains(&symbol.as_str()) && look.has_ground()
    };
    let blank: Vec<bool> = tiles.types.iter().map(is_blank).collect();
    let Some(start) = board.marks.start.filter(|_| blank.contains(&true)) else { return Ok(()) };
    let reached = board.grid.reach(start, Directions::Four);
    blank_out(tiles, TileType::default(), |id, index| blank[id] && !reached.bits().get(index))
}

/// Shows only the part of a robot's map that holds what the robot has seen.
fn crop_to_seen(tiles: &mut Tiles, width: usize, greys: Thresholds, notes: &mut Vec<Note>) -> Result<()> {
    let is_seen = |meaning: &TileType| meaning.kind != Kind::Wall || greys.kind(&meaning.symbol).is_some();
    let seen: Vec<bool> = tiles.types.iter().map(is_seen).collect();
    if !seen.contains(&false) {
        return Ok(());
    }
    let message = "ground that the robot has not seen is grey, and no route crosses it";
    notes.push(NoteKind::Guess.note(message, "list the greys that are walls in `wall_tiles`"));
    let cell =
        |index: usize| Area { x: (index % width) as i32, y: (index / width) as i32, width: 1, height: 1 };
    let cells = tiles.grid.iter().enumerate().filter(|&(_, id)| seen[id]).map(|(index, _)| cell(index));
    let Some(view) = cells.reduce(Area::union) else { return Ok(()) };
    tiles.view = Some(view);
    let look = TileLook { color: Some(Color::TRANSPARENT), ..TileLook::default() };
    let hidden = TileType { kind: Kind::Wall, look, ..TileType::default() };
    blank_out(tiles, hidden, |_, index| view.within(cell(index)).pixels() == 0)
}

/// Gives some cells a type that draws nothing, and that stands for no symbol of the file. `is_blank`
/// takes the id of a cell's type, and the cell's index.
fn blank_out(tiles: &mut Tiles, blank: TileType, is_blank: impl Fn(usize, usize) -> bool) -> Result<()> {
    let mut grid = IdGrid::default();
    for (index, id) in tiles.grid.iter().enumerate() {
        grid.push(if is_blank(id, index) { tiles.types.len() } else { id })?;
    }
    tiles.grid = grid;
    tiles.types.push(TileType { symbol: " ".into(), ..blank });
    Ok(())
}
