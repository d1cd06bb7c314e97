//! The look of each symbol of a table.

use super::rules::Rules;
use crate::error::{Error, Result};
use crate::format::legend::Legend;
use crate::format::table::{Table, Vocabulary};
use crate::level::{Art, Kind, Theme, TileLook, TileType, Tiles, automatic_color};
use crate::picture::Color;

/// The symbols for wall and floor that keep the style's own colours under automatic ones.
const PLAIN: [&str; 8] = ["#", "1", "█", ".", " ", "0", "-", "_"];
/// In a robot's map, a grey from here up to floor is ground that was not seen.
const UNKNOWN_GREY: u8 = 64;

/// The types of a table's symbols, whose kinds are given. The grid is left empty.
pub(super) fn choose(table: &Table, kinds: &[Kind], rules: &Rules, legend: Option<&Legend>) -> Result<Tiles> {
    // A lone start or goal has the style's markers, unless all is coloured.
    let is_automatic = |kind: Kind| match &rules.colors {
        Some(colors) if colors.auto => true,
        _ => legend.is_some_and(|legend| legend.name().is_none()) && matches!(kind, Kind::Wall | Kind::Floor),
    };
    let commonest = |kind| {
        (0..kinds.len()).filter(|&id| kinds[id] == kind).rev().max_by_key(|&id| table.symbols[id].count)
    };
    let (usual_wall, usual_floor) = (commonest(Kind::Wall), commonest(Kind::Floor));
    // Symbols that mean the same are one tile, and get one colour.
    let same_as = |id: usize| {
        let text = &table.symbols[id].text;
        legend.and_then(|legend| legend.get(text)).map_or(text, |entry| &entry.same_as)
    };
    let is_only = |kind: Kind| {
        let mut tiles = (0..kinds.len()).filter(|&id| kinds[id] == kind).map(same_as);
        tiles.next().is_some_and(|first| tiles.all(|other| other == first))
    };
    let alone = [Kind::Wall, Kind::Floor].map(|kind| (kind, legend.is_some() && is_only(kind)));

    let mut types = Vec::new();
    for (id, (symbol, &kind)) in table.symbols.iter().zip(kinds).enumerate() {
        let text = symbol.text.as_str();
        let entry = legend.and_then(|legend| legend.get(text));
        let mut tile =
            TileType { symbol: text.into(), kind, ..entry.map(|it| it.tile.clone()).unwrap_or_default() };
        if let Some(costs) = rules.costs.as_ref().filter(|costs| costs.takes_values()) {
            // A number that cannot be a cost gets here only if the user named it a wall or an end.
            tile.cost = costs.of_symbol(text).unwrap_or(None).or(tile.cost);
        }
        let look = &mut tile.look;
        let number = entry.and_then(|entry| entry.number);
        match (&rules.tileset, number.or(text.parse().ok())) {
            (Some(tileset), Some(number)) => look.ground = Some(Art::Bitmap(tileset.tile(number)?)),
            (None, Some(_)) if number.is_some() => {
                return Err(Error::invalid(
                    "the legend numbers its tiles, but there is no sheet of them",
                    "give `tileset`",
                ));
            }
            _ => {}
        }
        if let Some(color) = rules.colors.as_ref().and_then(|colors| colors.listed(text)) {
            *look = TileLook { color: Some(color), sprite: look.sprite.take(), ..TileLook::default() };
        } else if let (Vocabulary::Greys, Kind::Wall, Ok(grey @ UNKNOWN_GREY..)) =
            (table.vocabulary, kind, text.parse())
        {
            look.color = look.color.or(Some(Color::rgb(grey, grey, grey)));
        } else if look.is_plain()
            && is_automatic(kind)
            && !is_plain(same_as(id), kind, table)
            && !alone.contains(&(kind, true))
        {
            look.color = Some(automatic_color(same_as(id), kind));
        }
        types.push(tile);
    }

    // Whatever is no wall and has no colour of its own stands on the floor.
    let own_floor = legend.and_then(Legend::floor).or(usual_floor.map(|id| &types[id]));
    let listed = own_floor.and_then(|floor| types.iter().find(|tile| tile.symbol == floor.symbol));
    let floor = listed.or(own_floor).map(|floor| floor.look.clone()).unwrap_or_default();
    let stands = |tile: &&mut TileType| match tile.kind {
        Kind::Wall => false,
        Kind::Floor => !tile.look.is_plain(),
        _ => true,
    };
    for TileType { look, .. } in types.iter_mut().filter(stands).filter(|tile| tile.look.color.is_none()) {
        look.color = floor.color;
        look.ground = look.ground.take().or(floor.ground.clone());
    }
    let theme = legend.or(rules.legend.as_ref()).map(Legend::theme).unwrap_or_default();
    let theme = Theme { cell: rules.tileset.as_ref().map(|tileset| tileset.tile_size), ..theme };
    Ok(Tiles { types, usual_wall, usual_floor, theme, ..Tiles::default() })
}

/// Whether a symbol is what plain wall or plain floor is usually written with.
pub(super) fn is_plain(symbol: &str, kind: Kind, table: &Table) -> bool {
    match kind {
        Kind::Wall => {
            PLAIN[..3].contains(&symbol) || (table.vocabulary == Vocabulary::MovingAi && symbol == "@")
        }
        Kind::Floor => PLAIN[3..].contains(&symbol),
        _ => false,
    }
}
