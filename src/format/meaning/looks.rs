//! The look of each symbol of a table.

use super::rules::Rules;
use crate::error::{Error, Result};
use crate::format::legend::Legend;
use crate::format::symbols::{is_line_drawing, usual};
use crate::format::table::{MISSING, Table, Vocabulary};
use crate::level::{Art, Emblem, Kind, Theme, TileLook, TileType, Tiles, automatic_color, only_char};
use crate::picture::Color;

/// The symbols for wall and floor that keep the style's own colours under automatic ones.
const PLAIN: [&str; 8] = ["#", "1", "█", ".", " ", "0", "-", "_"];
/// The ground that a robot has not seen, in the grey that ROS gives it.
const UNSEEN: Color = Color::hex(0xcdcdcd);
/// With more kinds of strange symbol than this, a table is a mosaic, and no floor with things on it.
const KINDS_OF_THING: usize = 14;

/// The types of a table's symbols, whose kinds are given. The grid is left empty.
pub(super) fn choose(
    table: &Table,
    kinds: &[Option<Kind>],
    is_game: bool,
    rules: &Rules,
    legend: Option<&Legend>,
) -> Result<Tiles> {
    let mut types = Vec::new();
    for (symbol, &kind) in table.symbols.iter().zip(kinds) {
        let listed = legend.and_then(|legend| legend.get(&symbol.text)).map(|entry| entry.tile.clone());
        types.push(TileType {
            symbol: symbol.text.clone(),
            kind: kind.unwrap_or_default(),
            is_unknown: kind.is_none(),
            count: symbol.count,
            ..listed.unwrap_or_default()
        });
    }
    if rules.invert {
        invert(&mut types, legend);
    }
    let commonest = |kind| {
        let known = (0..types.len()).filter(|&id| types[id].kind == kind && !types[id].is_unknown);
        // Spaces beside another floor are what lies outside the level.
        known.rev().max_by_key(|&id| (types[id].symbol != " " || legend.is_some(), types[id].count))
    };
    let (usual_wall, usual_floor) = (commonest(Kind::Wall), commonest(Kind::Floor));
    let theme = legend.or(rules.legend.as_ref()).map(Legend::theme).unwrap_or_default();
    let theme = Theme { cell: rules.tileset.as_ref().map(|tileset| tileset.tile_size), ..theme };
    let mut tiles = Tiles { types, usual_wall, usual_floor, theme, ..Tiles::default() };
    paint(&mut tiles.types, table, rules, legend)?;
    if table.map.is_none() && rules.tileset.is_none() {
        // A player with nowhere to go is shown as one, and not as the start of a maze.
        let is_aimless = is_game && !kinds.contains(&Some(Kind::Goal));
        add_emblems(&mut tiles, table, is_aimless, rules, legend);
    }
    stand_on_floor(&mut tiles, legend);
    Ok(tiles)
}

/// Swaps wall and floor. Marks and things stay what they are, and a game keeps the look of its walls.
fn invert(types: &mut [TileType], legend: Option<&Legend>) {
    let game = legend.filter(|legend| legend.name().is_some());
    let wall =
        types.iter().find(|tile| tile.kind == Kind::Wall).map(|tile| tile.look.clone()).unwrap_or_default();
    let floor = game.and_then(Legend::floor).map(|tile| tile.look.clone()).unwrap_or_default();
    for tile in types.iter_mut().filter(|tile| !tile.is_unknown) {
        let is_thing = game.is_some() && tile.look.sprite.is_some();
        match tile.kind {
            Kind::Wall => tile.kind = Kind::Floor,
            Kind::Floor | Kind::Route if !is_thing => tile.kind = Kind::Wall,
            _ => continue,
        }
        if game.is_some() {
            (tile.look, tile.name) =
                (if tile.kind == Kind::Wall { wall.clone() } else { floor.clone() }, None);
        }
    }
}

/// Gives the types the costs, the tiles of a sheet and the colours that the user or the format asks for.
fn paint(types: &mut [TileType], table: &Table, rules: &Rules, legend: Option<&Legend>) -> Result<()> {
    let is_automatic = |tile: &TileType| match &rules.colors {
        Some(colors) if colors.auto => tile.symbol != MISSING,
        _ => {
            legend.is_some_and(|legend| legend.name().is_none() && legend.get(&tile.symbol).is_some())
                && matches!(tile.kind, Kind::Wall | Kind::Floor)
        }
    };
    // Symbols that mean the same are one tile, and get one colour.
    let same_as = |tile: &TileType| {
        legend
            .and_then(|legend| legend.get(&tile.symbol))
            .map_or(&tile.symbol, |entry| &entry.same_as)
            .clone()
    };
    let is_alone = |kind: Kind| {
        let mut tiles = types.iter().filter(|tile| tile.kind == kind && !tile.is_unknown).map(same_as);
        legend.is_some() && tiles.next().is_some_and(|first| tiles.all(|other| other == first))
    };
    let alone: Vec<Kind> = [Kind::Wall, Kind::Floor].into_iter().filter(|&kind| is_alone(kind)).collect();
    for tile in types {
        if let Some(costs) = rules.costs.as_ref().filter(|costs| costs.takes_values()) {
            // A number that cannot be a cost gets here only if the user named it a wall or an end.
            tile.cost = costs.of_symbol(&tile.symbol).unwrap_or(None).or(tile.cost);
        }
        let number = legend.and_then(|legend| legend.get(&tile.symbol)).and_then(|entry| entry.number);
        match (&rules.tileset, number.or(tile.symbol.parse().ok())) {
            (Some(tileset), Some(number)) => tile.look.ground = Some(Art::Bitmap(tileset.tile(number)?)),
            (None, Some(_)) if number.is_some() => {
                return Err(Error::invalid(
                    "the legend numbers its tiles, but there is no sheet of them",
                    "give `tileset`",
                ));
            }
            _ => {}
        }
        let is_unseen = matches!(table.vocabulary, Vocabulary::Greys(thresholds) if thresholds.kind(&tile.symbol).is_none());
        if let Some(color) = rules.colors.as_ref().and_then(|colors| colors.listed(&tile.symbol)) {
            tile.look = TileLook {
                color: Some(color),
                is_chosen: true,
                sprite: tile.look.sprite.take(),
                ..TileLook::default()
            };
        } else if is_unseen && tile.kind == Kind::Wall {
            tile.look.color = tile.look.color.or(Some(UNSEEN));
        } else if tile.look.is_plain()
            && is_automatic(tile)
            && (tile.is_unknown
                || !(is_plain(&same_as(tile), tile.kind, table) || alone.contains(&tile.kind)))
        {
            tile.look.color = Some(automatic_color(&same_as(tile), tile.kind));
        }
    }
    Ok(())
}

/// Makes every symbol show that would otherwise pass for plain floor.
fn add_emblems(tiles: &mut Tiles, table: &Table, always: bool, rules: &Rules, legend: Option<&Legend>) {
    let is_listed = |tile: &TileType| legend.is_some_and(|legend| legend.get(&tile.symbol).is_some());
    let has_cost = |tile: &TileType| {
        rules
            .costs
            .as_ref()
            .is_some_and(|costs| costs.of_symbol(&tile.symbol).is_ok_and(|cost| cost.is_some()))
    };
    let usual_floor = tiles.usual_floor;
    let is_strange_floor = |id: usize, tile: &TileType| {
        let is_odd = Some(id) != usual_floor
            && usual(&tile.symbol) != Some(Kind::Floor)
            && !is_plain(&tile.symbol, Kind::Floor, table);
        tile.kind == Kind::Floor
            && is_odd
            && !is_listed(tile)
            && table.vocabulary == Vocabulary::Usual
            && !rules.takes_values()
    };
    // Ground with a cost is shaded by that, unless the level needs a picture of its own anyway.
    let needs_emblem = |(id, tile): (usize, &TileType)| {
        tile.look.is_plain()
            && (tile.is_unknown || (is_strange_floor(id, tile) && !has_cost(tile) && !rules.invert))
    };
    let strange = tiles.types.iter().enumerate().filter(|&entry| needs_emblem(entry)).count();
    if strange == 0 && !always {
        return;
    }
    tiles.theme.is_calm = tiles.theme.background.is_none();
    let (joints, is_mosaic) =
        (joints(table), strange > KINDS_OF_THING || (usual_floor.is_none() && strange > 4));
    for (id, tile) in tiles.types.iter_mut().enumerate().filter(|(_, tile)| tile.look.is_plain()) {
        let is_outside =
            tile.symbol == MISSING || (tile.symbol == " " && tile.kind == Kind::Floor && legend.is_none());
        let is_usual_wall =
            Some(id) == tiles.usual_wall || only_char(&tile.symbol).is_some_and(is_line_drawing);
        if is_outside && Some(id) != usual_floor {
            tile.look.color = Some(Color::TRANSPARENT);
        } else if tile.is_unknown || is_strange_floor(id, tile) {
            let is_terrain = (tile.count > 2 && 2 * joints[id] >= tile.count) || is_mosaic;
            tile.look.emblem = Some(if is_terrain { Emblem::Patch } else { Emblem::Token });
        } else if tile.kind == Kind::Wall && !is_usual_wall && !is_listed(tile) {
            tile.look.emblem = Some(Emblem::Patch);
        } else if matches!(tile.kind, Kind::Start | Kind::Goal) {
            tile.look.emblem = Some(Emblem::Token);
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
        tiles.types.iter().find(|tile| tile.symbol == floor.symbol && tile.kind == Kind::Floor)
    });
    let floor = listed.or(own_floor).map(|floor| floor.look.clone()).unwrap_or_default();
    let stands = |tile: &&mut TileType| match tile.kind {
        Kind::Wall => false,
        Kind::Floor => !tile.look.is_plain(),
        _ => true,
    };
    for TileType { look, .. } in
        tiles.types.iter_mut().filter(stands).filter(|tile| tile.look.color.is_none())
    {
        look.color = floor.color;
        look.ground = look.ground.take().or(floor.ground.clone());
    }
}

/// Whether a symbol is what plain wall or plain floor is usually written with.
fn is_plain(symbol: &str, kind: Kind, table: &Table) -> bool {
    match kind {
        Kind::Wall => {
            PLAIN[..3].contains(&symbol) || (table.vocabulary == Vocabulary::MovingAi && symbol == "@")
        }
        Kind::Floor => PLAIN[3..].contains(&symbol),
        _ => false,
    }
}
