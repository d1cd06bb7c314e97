//! The look of each symbol of a table.

use crate::error::{Error, Result};
use crate::format::legend::{Entry, Legend};
use crate::format::reader::Reader;
use crate::format::symbols::{is_line_drawing, usual};
use crate::format::table::{MISSING, Table, Vocabulary};
use crate::level::{Art, Emblem, Kind, Theme, TileLook, TileType, Tiles, automatic_color, only_char};
use crate::picture::Color;

/// The symbols for wall and floor that keep the style's own colours under automatic ones.
const PLAIN_WALLS: [&str; 3] = ["#", "1", "█"];
const PLAIN_FLOORS: [&str; 5] = [".", " ", "0", "-", "_"];
/// The ground that a robot has not seen, in the grey that ROS gives it.
const UNSEEN: Color = Color::hex(0xcdcdcd);
/// With more kinds of strange symbol than this, a table is a mosaic, and no floor with things on it.
const KINDS_OF_THING: usize = 14;

/// What a table's symbols mean and look like, given their kinds. The grid is left empty.
pub(super) fn choose(
    table: &Table,
    kinds: &[Option<Kind>],
    is_game: bool,
    reader: &Reader,
    legend: Option<&Legend>,
) -> Result<Tiles> {
    let mut types = Vec::new();
    for (symbol, &kind) in table.symbols.iter().zip(kinds) {
        let listed = entry(legend, &symbol.text).map(|entry| entry.meaning.clone());
        types.push(TileType {
            symbol: symbol.text.clone(),
            kind: kind.unwrap_or_default(),
            is_unknown: kind.is_none(),
            count: symbol.count,
            ..listed.unwrap_or_default()
        });
    }
    if reader.invert {
        invert(&mut types, legend);
    }
    let commonest = |kind| {
        let known = (0..types.len()).filter(|&id| types[id].kind == kind && !types[id].is_unknown);
        // Spaces beside another floor are what lies outside the level.
        known.rev().max_by_key(|&id| (types[id].symbol != " " || legend.is_some(), types[id].count))
    };
    let (usual_wall, usual_floor) = (commonest(Kind::Wall), commonest(Kind::Floor));
    let theme = legend.or(reader.legend.as_ref()).map(Legend::theme).unwrap_or_default();
    let theme = Theme { cell: reader.tileset.as_ref().map(|tileset| tileset.tile_size), ..theme };
    let mut tiles = Tiles { types, usual_wall, usual_floor, theme, ..Tiles::default() };
    paint(&mut tiles.types, table, reader, legend)?;
    if table.map.is_none() && reader.tileset.is_none() {
        // A player with nowhere to go is shown as one, and not as the start of a maze.
        let is_aimless = is_game && !kinds.contains(&Some(Kind::Goal));
        add_emblems(&mut tiles, table, is_aimless, reader, legend);
    }
    stand_on_floor(&mut tiles, legend);
    Ok(tiles)
}

fn entry<'a>(legend: Option<&'a Legend>, symbol: &str) -> Option<&'a Entry> {
    legend?.get(symbol)
}

/// Swaps wall and floor. Marks and things stay what they are, and a game keeps the look of its walls.
fn invert(types: &mut [TileType], legend: Option<&Legend>) {
    let game = legend.filter(|legend| legend.name().is_some());
    let wall = types.iter().find(|meaning| meaning.kind == Kind::Wall).cloned().unwrap_or_default();
    let floor = game.and_then(Legend::floor).cloned().unwrap_or_default();
    for TileType { kind, look, name, .. } in types.iter_mut().filter(|meaning| !meaning.is_unknown) {
        let is_thing = game.is_some() && look.sprite.is_some();
        *kind = match *kind {
            Kind::Wall => Kind::Floor,
            Kind::Floor | Kind::Route if !is_thing => Kind::Wall,
            _ => continue,
        };
        if game.is_some() {
            *look = if *kind == Kind::Wall { wall.look.clone() } else { floor.look.clone() };
            *name = None;
        }
    }
}

/// Gives the symbols the costs, the tiles of a sheet and the colours that the user or the format asks for.
fn paint(types: &mut [TileType], table: &Table, reader: &Reader, legend: Option<&Legend>) -> Result<()> {
    let users_legend = legend.filter(|legend| legend.name().is_none());
    let is_automatic = |symbol: &str, kind| match &reader.colors {
        Some(colors) if colors.auto => symbol != MISSING,
        _ => entry(users_legend, symbol).is_some() && matches!(kind, Kind::Wall | Kind::Floor),
    };
    // Symbols that mean the same get one colour.
    let same_as = |symbol: &str| entry(legend, symbol).map_or(symbol, |entry| &entry.same_as).to_owned();
    // A legend's only wall, or only floor, needs no colour to tell it from others.
    let is_alone = |kind: Kind| {
        let known = types.iter().filter(|meaning| meaning.kind == kind && !meaning.is_unknown);
        let mut symbols = known.map(|meaning| same_as(&meaning.symbol));
        legend.is_some() && symbols.next().is_some_and(|first| symbols.all(|other| other == first))
    };
    let alone: Vec<Kind> = [Kind::Wall, Kind::Floor].into_iter().filter(|&kind| is_alone(kind)).collect();
    let keeps_style = |symbol: &str, kind| is_plain(&same_as(symbol), kind, table) || alone.contains(&kind);
    for TileType { symbol, kind, is_unknown, cost, look, .. } in types {
        if let Some(costs) = reader.costs.as_ref().filter(|costs| costs.takes_values()) {
            // A number that cannot be a cost gets here only if the user named it a wall or an end.
            *cost = costs.of_symbol(symbol).unwrap_or(None).or(*cost);
        }
        let number = entry(legend, symbol).and_then(|entry| entry.tile);
        if let Some((tileset, number)) = reader.tileset.as_ref().zip(number.or(symbol.parse().ok())) {
            look.ground = Some(Art::Bitmap(tileset.tile(number)?));
        } else if number.is_some() {
            let message = "the legend numbers its tiles, but there is no sheet of them";
            return Err(Error::invalid(message, "give `tileset`"));
        }
        let is_unseen = matches!(table.vocabulary, Vocabulary::Greys(greys) if greys.kind(symbol).is_none());
        if let color @ Some(_) = reader.colors.as_ref().and_then(|colors| colors.listed(symbol)) {
            *look = TileLook { color, sprite: look.sprite.take(), is_chosen: true, ..TileLook::default() };
        } else if is_unseen && *kind == Kind::Wall {
            look.color = look.color.or(Some(UNSEEN));
        } else if look.is_plain()
            && is_automatic(symbol, *kind)
            && (*is_unknown || !keeps_style(symbol, *kind))
        {
            look.color = Some(automatic_color(&same_as(symbol), *kind));
        }
    }
    Ok(())
}

/// Makes every symbol show that would otherwise pass for plain floor.
fn add_emblems(tiles: &mut Tiles, table: &Table, always: bool, reader: &Reader, legend: Option<&Legend>) {
    let Tiles { usual_wall, usual_floor, .. } = *tiles;
    let is_listed = |symbol: &str| entry(legend, symbol).is_some();
    let cost = |symbol: &str| reader.costs.as_ref()?.of_symbol(symbol).ok()?;
    let has_letters = table.vocabulary == Vocabulary::Usual && !reader.takes_values();
    let is_strange_floor = |id: usize, symbol: &str, kind: Kind| {
        let is_usual = usual(symbol) == Some(Kind::Floor) || is_plain(symbol, Kind::Floor, table);
        has_letters && kind == Kind::Floor && Some(id) != usual_floor && !is_usual && !is_listed(symbol)
    };
    // Ground with a cost is shaded by that, unless the level needs a picture of its own anyway.
    let needs_emblem = |(id, TileType { symbol, kind, is_unknown, look, .. }): (usize, &TileType)| {
        let is_strange = is_strange_floor(id, symbol, *kind) && cost(symbol).is_none() && !reader.invert;
        look.is_plain() && (*is_unknown || is_strange)
    };
    let strange = tiles.types.iter().enumerate().filter(|&entry| needs_emblem(entry)).count();
    if strange == 0 && !always {
        return;
    }
    tiles.theme.is_calm = tiles.theme.background.is_none();
    let joints = joints(table);
    let is_mosaic = strange > KINDS_OF_THING || (usual_floor.is_none() && strange > 4);
    let plain = tiles.types.iter_mut().enumerate().filter(|(_, meaning)| meaning.look.is_plain());
    for (id, TileType { symbol, kind, is_unknown, count, look, .. }) in plain {
        let is_outside = symbol == MISSING || (symbol == " " && *kind == Kind::Floor && legend.is_none());
        let is_usual_wall = Some(id) == usual_wall || only_char(symbol).is_some_and(is_line_drawing);
        if is_outside && Some(id) != usual_floor {
            look.color = Some(Color::TRANSPARENT);
        } else if *is_unknown || is_strange_floor(id, symbol, *kind) {
            let is_terrain = (*count > 2 && 2 * joints[id] >= *count) || is_mosaic;
            look.emblem = Some(if is_terrain { Emblem::Patch } else { Emblem::Token });
        } else if *kind == Kind::Wall && !is_usual_wall && !is_listed(symbol) {
            look.emblem = Some(Emblem::Patch);
        } else if matches!(kind, Kind::Start | Kind::Goal) {
            look.emblem = Some(Emblem::Token);
        }
    }
}

/// For each symbol, how many pairs of its cells touch.
fn joints(table: &Table) -> Vec<usize> {
    let mut joints = vec![0; table.symbols.len()];
    for row in 0..table.height() {
        for col in 0..table.width {
            let id = table.id_at(row, col);
            joints[id] += usize::from(col > 0 && table.id_at(row, col - 1) == id);
            joints[id] += usize::from(row > 0 && table.id_at(row - 1, col) == id);
        }
    }
    joints
}

/// Whatever is no wall and has no colour of its own stands on the floor.
fn stand_on_floor(tiles: &mut Tiles, legend: Option<&Legend>) {
    let own_floor = legend.and_then(Legend::floor).or(tiles.usual_floor.map(|id| &tiles.types[id]));
    let listed = own_floor.and_then(|floor| {
        tiles.types.iter().find(|meaning| meaning.symbol == floor.symbol && meaning.kind == Kind::Floor)
    });
    let floor = listed.or(own_floor).map(|floor| floor.look.clone()).unwrap_or_default();
    for TileType { kind, look, .. } in &mut tiles.types {
        let is_plain_floor = *kind == Kind::Floor && look.is_plain();
        if *kind != Kind::Wall && !is_plain_floor && look.color.is_none() {
            look.color = floor.color;
            look.ground = look.ground.take().or(floor.ground.clone());
        }
    }
}

/// Whether a symbol is what plain wall or plain floor is usually written with.
fn is_plain(symbol: &str, kind: Kind, table: &Table) -> bool {
    match kind {
        Kind::Wall if table.vocabulary == Vocabulary::MovingAi && symbol == "@" => true,
        Kind::Wall => PLAIN_WALLS.contains(&symbol),
        Kind::Floor => PLAIN_FLOORS.contains(&symbol),
        _ => false,
    }
}
