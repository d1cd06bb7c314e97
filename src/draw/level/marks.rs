//! The marks of each kind of cell in a level, from the cell's top left corner.

use crate::draw::params::DisplayParams;
use crate::error::Result;
use crate::grid::Directions;
use crate::level::{Emblem, Kind, TileLook, TileType, Tiles, automatic_color, emblem_color};
use crate::picture::{Color, Key, Mark, Point, Rect};
use crate::text::{Align, Face, Fonts, Line, TextStyle};

/// The marks of each of a level's types, and last those of a plain wall.
pub(super) struct TypeMarks {
    pub grounds: Vec<Vec<Mark>>,
    pub items: Vec<Vec<Mark>>,
}

impl TypeMarks {
    pub(super) fn new(tiles: &Tiles, cell: f32, params: &DisplayParams) -> Result<Self> {
        let (mut grounds, mut items, backdrop) = (Vec::new(), Vec::new(), params.backdrop());
        let plain_wall = TileType { kind: Kind::Wall, ..TileType::default() };
        for TileType { look, kind, symbol, .. } in tiles.types.iter().chain([&plain_wall]) {
            let behind = look.color.map_or(backdrop, |color| color.over(backdrop));
            let is_bare_wall = *kind == Kind::Wall && look.is_plain() && tiles.layers.is_none();
            let color = if is_bare_wall { Some(params.wall_ink()) } else { look.color };
            // Under an outline, the colour fills that shape and not the cell.
            let fill = color.filter(|_| look.outline.is_none());
            let mut ground = Vec::from_iter(fill.map(|color| Mark::rect((0.0, 0.0), (cell, cell), color)));
            ground.extend(look.ground.as_ref().map(|art| art.on(behind).mark(cell)).transpose()?);
            let mut item =
                Vec::from_iter(look.sprite.as_ref().map(|art| art.on(behind).mark(cell)).transpose()?);
            if look.badge {
                item.extend(badge_marks(symbol, cell));
            }
            if let Some(emblem) = look.emblem {
                let marks =
                    emblem.marks(symbol, *kind, emblem_color(symbol, *kind), Rect::new(0.0, 0.0, cell, cell));
                *if emblem == Emblem::Patch { &mut ground } else { &mut item } = marks;
            }
            grounds.push(ground);
            items.push(item);
        }
        Ok(Self { grounds, items })
    }
}

/// A symbol on a disc in the lower right corner. The disc's colour tells symbols apart where the
/// cell is too small to read, or the font lacks the character.
fn badge_marks(symbol: &str, cell: f32) -> Vec<Mark> {
    let radius = 0.28 * cell;
    let middle = cell - radius;
    let style = TextStyle::new(1.5 * radius, Color::BLACK).face(Face::Bold);
    let letter = Line::new(symbol, style, &Fonts::new()).ok().and_then(|line| {
        let line = line.shrunk_to(1.5 * radius);
        line.mark(Point::new(middle, middle + 0.33 * line.size()), Align::Center)
    });
    let disc = Mark::circle((middle, middle), radius, automatic_color(symbol, Kind::Floor));
    std::iter::once(disc).chain(letter).collect()
}

/// A cell's share of a rounded shape with an edge. `around` has a bit for each neighbour that is
/// part of the shape, in the order of [`Directions::Eight`].
pub(super) fn outline_marks(look: &TileLook, around: Key, cell: f32) -> Vec<Mark> {
    let Some(edge) = look.outline else { return Vec::new() };
    let steps = Directions::Eight.steps();
    let is_joined =
        |step| steps.iter().position(|&other| other == step).is_some_and(|bit| around >> bit & 1 == 1);
    let shape = |inset: f32, color: Color| {
        // Along each axis, the part of the cell before its middle, across it, or after it.
        let part = |way: isize| match way {
            0 => (inset, cell - 2.0 * inset),
            _ => (if way < 0 { 0.0 } else { (cell / 2.0).floor() }, (cell / 2.0).ceil()),
        };
        let is_filled = |&&(down, across): &&(isize, isize)| {
            [(down, across), (down, 0), (0, across)].into_iter().all(|step| step == (0, 0) || is_joined(step))
        };
        let arms = steps.iter().filter(is_filled).map(|&(down, across)| {
            let ((x, width), (y, height)) = (part(across), part(down));
            Mark::rect((x, y), (width, height), color)
        });
        arms.chain([Mark::circle((cell / 2.0, cell / 2.0), cell / 2.0 - inset, color)]).collect::<Vec<_>>()
    };
    let (inset, weight) =
        ((cell * 0.17).round().min(((cell - 1.0) / 3.0).floor()), (cell * 0.09).round().max(1.0));
    let mut marks = shape(inset, edge);
    if cell > 2.0 * (inset + weight) {
        marks.extend(shape(inset + weight, look.color.unwrap_or(Color::BLACK)));
    }
    marks
}
