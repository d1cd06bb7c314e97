//! The colours of a level that depend on the params: a calm floor, walls that recede, and the user's own walls.

use std::sync::Arc;

use crate::draw::params::DisplayParams;
use crate::level::{Kind, TileLook, Tiles};
use crate::picture::Color;

/// What the background is mixed with, on a light page and on a dark one, and the shares out of 255
/// that give the floor and the walls.
const ON_LIGHT: [(Color, u8); 2] = [(Color::hex(0x8a7a5c), 26), (Color::hex(0x2a3350), 210)];
const ON_DARK: [(Color, u8); 2] = [(Color::hex(0x9fb0d8), 20), (Color::hex(0x9fb0d8), 100)];

/// The colours of plain floor and plain wall in a level whose other symbols are to stand out.
pub(super) fn calm(params: &DisplayParams) -> [Color; 2] {
    let backdrop = params.backdrop();
    let [floor, wall] =
        if backdrop.luma() < 128 { ON_DARK } else { ON_LIGHT }.map(|(tint, share)| backdrop.mix(tint, share));
    [floor, params.wall_color.unwrap_or(wall)]
}

/// The tiles as these params colour them.
pub(super) fn colored(tiles: Arc<Tiles>, params: &DisplayParams) -> Arc<Tiles> {
    let own_walls = params
        .wall_color
        .filter(|&color| Some(color) != tiles.theme.wall_color && tiles.theme.cell.is_none());
    if !tiles.theme.is_calm && own_walls.is_none() {
        return tiles;
    }
    let (mut tiles, [floor, wall]) = (Arc::unwrap_or_clone(tiles), calm(params));
    for (id, tile) in tiles.types.iter_mut().enumerate() {
        let look = &mut tile.look;
        // Where a user's legend has several kinds of wall, they stay apart.
        let is_the_wall = tile.kind == Kind::Wall
            && !look.is_chosen
            && (tiles.usual_wall == Some(id) || look.outline.is_some());
        match own_walls.filter(|_| is_the_wall) {
            Some(color) if look.outline.is_some() => look.outline = Some(color),
            Some(color) => {
                *look = TileLook { color: Some(color), sprite: look.sprite.take(), ..TileLook::default() }
            }
            None if tiles.theme.is_calm && !look.has_ground() => {
                look.color =
                    Some(if tile.kind == Kind::Wall && tiles.layers.is_none() { wall } else { floor });
            }
            None => {}
        }
    }
    Arc::new(tiles)
}
