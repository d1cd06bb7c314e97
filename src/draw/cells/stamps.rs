//! Boards whose cells each have a look of their own. Equal looks are kept once.

use rustc_hash::FxHashMap;

use super::placed_board::PlacedBoard;
use crate::draw::digits::Digits;
use crate::draw::params::DisplayParams;
use crate::draw::scene::Values;
use crate::draw::skin::{Cell, Skin};
use crate::draw::value::Value;
use crate::error::{Error, Note, Result};
use crate::limits;
use crate::picture::{Color, Mark, Point, Sprite};

/// How many cells a mark may reach beyond its own. A patch depends on every cell within that reach.
const REACH: f32 = 4.0;

/// The marks of every cell of a board.
pub(super) struct CellStamps {
    /// For each cell of the bordered board, an index into `marks`.
    pub keys: Vec<u32>,
    pub marks: Vec<Vec<Mark>>,
    pub spill: f32,
}

impl CellStamps {
    pub(super) fn of_skin(placed: &PlacedBoard, values: &Values, skin: &dyn Skin) -> Result<Self> {
        Self::new(placed, values, |cell| Ok(skin.draw(cell)))
    }

    /// The look that each kind of value has as a fat cell.
    pub(super) fn of_values(
        placed: &PlacedBoard,
        values: &Values,
        params: &DisplayParams,
        notes: &mut Vec<Note>,
    ) -> Result<Self> {
        let look = &placed.look;
        let numbers = values.iter().flat_map(|grid| grid.iter()).filter_map(|(_, value)| value.number());
        let widest = numbers.filter(|_| params.numbers).max_by_key(|number| number.to_string().len());
        let mut digits = None;
        if let Some(widest) = widest {
            let all = Digits::load(look.wall, &params.fonts)?;
            digits = all.fitted(&widest.to_string(), 0.85 * look.cell, 0.55 * look.cell);
            notes.extend(digits.is_none().then(Digits::too_small));
        }

        let mut texts = FxHashMap::default();
        let square = |color| vec![Mark::rect((0.0, 0.0), (look.cell, look.cell), color)];
        let fitted = |sprite: &Sprite| vec![Mark::sprite(sprite, (look.centre, look.centre), look.sprite)];
        Self::new(placed, values, |cell| {
            Ok(match (cell.value(), &digits) {
                (Value::Wall, _) => square(look.wall),
                (Value::Color(color), _) => square(*color),
                (Value::Number(number), Some(digits)) => digits
                    .marks(&number.to_string())
                    .iter()
                    .map(|mark| mark.moved(Point::new(look.centre, look.centre)))
                    .collect(),
                (Value::Number(number), None) => {
                    square(Color::BLACK.mix(Color::WHITE, (*number).clamp(0, 255) as u8))
                }
                (Value::Image(sprite), _) => fitted(sprite),
                (Value::Text(text), _) if text.trim().is_empty() => Vec::new(),
                (Value::Text(text), _) => {
                    if !texts.contains_key(text) {
                        let sprite = Sprite::text(text, look.wall, &params.fonts)?;
                        notes.extend(sprite.note().cloned());
                        texts.insert(text.clone(), sprite);
                    }
                    fitted(&texts[text])
                }
            })
        })
    }

    fn new(
        placed: &PlacedBoard,
        values: &Values,
        mut draw: impl FnMut(&Cell) -> Result<Vec<Mark>>,
    ) -> Result<Self> {
        let (board, look) = (&placed.bordered.grid, &placed.look);
        let mut stamps =
            Self { keys: limits::buffer(board.cells(), 0)?, marks: vec![Vec::new()], spill: 0.0 };
        let mut known = FxHashMap::from_iter([(Vec::new(), 0)]);
        // While a maze is carved, any cell may be a wall.
        let is_carved = placed.interior.history.is_some();
        let cells = board.positions().enumerate().filter(|&(_, pos)| is_carved || board.is_wall(pos));
        for (index, pos) in cells {
            let value = values.as_ref().and_then(|values| values.get(placed.interior.own(pos)?));
            let value = value.unwrap_or(&Value::Wall);
            let cell =
                Cell { look, value, board, pos, inset: placed.bordered.inset, segment: placed.segment(pos) };
            let marks = draw(&cell)?;
            stamps.keys[index] = match known.get(&marks) {
                Some(&key) => key,
                None => *known.entry(marks.clone()).or_insert(stamps.add(marks, &cell)?),
            };
        }
        Ok(stamps)
    }

    fn add(&mut self, marks: Vec<Mark>, cell: &Cell) -> Result<u32> {
        for mark in &marks {
            let bounds = mark.bounds();
            let spill = (-bounds.min.x.min(bounds.min.y)).max(bounds.max.x.max(bounds.max.y) - cell.size());
            if !mark.is_finite() || spill > REACH * cell.size() {
                let (row, col) = (cell.row(), cell.col());
                return Err(Error::invalid(
                    format!("a mark of the cell {row},{col} is not within {REACH} cells of it"),
                    "make the `skin` give finite places, measured from the cell's own corner",
                ));
            }
            self.spill = self.spill.max(spill);
        }
        self.marks.push(marks);
        Ok(self.marks.len() as u32 - 1)
    }
}
