//! Making a maze of a given hardness, from 1 to 10: picking its size, and trying mazes until one
//! has that level.

use std::cmp::Ordering;

use super::algorithm::Aim;
use super::carver::RoomGraph;
use super::hardness::efforts_of;
use super::mask::Mask;
use super::maze::Maze;
use super::recipe::Recipe;
use super::tiling::Topology;
use crate::error::{Error, Result};
use crate::limits;

/// The columns and rows of square rooms for each level. Other shapes get about as many rooms.
const SIZES: [(usize, usize); 10] =
    [(5, 5), (6, 7), (8, 9), (10, 12), (12, 15), (15, 19), (18, 24), (22, 29), (26, 34), (30, 40)];
/// Fewer rooms than this do not show a mask's outline.
const FEWEST_UNDER_MASK: f64 = 60.0;
/// The sizes that are tried in turn, each with this factor more or fewer rooms than the last.
const RESIZINGS: usize = 8;
const RESIZE_FACTOR: f64 = 1.5;

/// A maze of the wanted level, or whether those that were tried were mostly easier or harder.
type Attempt = Result<Maze, Ordering>;

impl Recipe {
    pub(super) fn build_at_level(&self, level: u8) -> Result<Maze> {
        let mut miss = None;
        if self.size.is_some() {
            match self.attempt(level)? {
                Ok(maze) => return Ok(maze),
                Err(ordering) => miss = Some(ordering),
            }
        }
        let mut scale = 1.0;
        for _ in 0..RESIZINGS {
            let (width, height) = self.size_for_level(level, scale)?;
            match (self.clone().size(width, height).attempt(level), miss) {
                (Ok(Err(Ordering::Greater)), _) => scale /= RESIZE_FACTOR,
                (Ok(Err(_)), _) => scale *= RESIZE_FACTOR,
                (Ok(Ok(maze)), None) => return Ok(maze),
                (Err(error), None) => return Err(error),
                (Err(_), Some(_)) => break,
                (Ok(Ok(_)), Some(miss)) => {
                    let fault = if miss == Ordering::Greater { "large" } else { "small" };
                    let size = if self.tiling.has_rings() {
                        height.to_string()
                    } else {
                        format!("{width}x{height}")
                    };
                    return Err(Error::invalid(
                        format!("this size is too {fault} for level {level}"),
                        format!("set `size` to {size}, or change `level`"),
                    ));
                }
            }
        }
        Err(Error::invalid(
            format!("no maze of level {level} was found with these choices"),
            "change `level`, shorten `word`, drop `algorithm`, lower `braid`, or choose another `goal`",
        ))
    }

    /// The size for a level, with `scale` times its usual number of rooms.
    pub(super) fn size_for_level(&self, level: u8, scale: f64) -> Result<(usize, usize)> {
        limits::within("level", level.into(), 1.0..=10.0)?;
        let (columns, rows) = SIZES[usize::from(level) - 1];
        let mut rooms = (columns * rows) as f64;
        if self.tiling.has_rings() {
            let is_enough = |rings| {
                Topology::new(self.tiling, rings, rings).map(|it| it.rooms() as f64 >= 0.85 * rooms * scale)
            };
            let rings = (2..).find(|&rings| is_enough(rings).unwrap_or(true)).unwrap_or(2);
            return Ok((rings, rings));
        }
        // The proportions to keep, and the rooms that they hold.
        let (width, height, held) = if self.mask.is_some() {
            let own = Self { size: None, ..self.clone() }.walled_rooms(&mut Vec::new())?;
            let held = own.rooms().count() as f64;
            // Letters need more than half of their usual rooms to be read.
            rooms = rooms.max(if self.mask.as_ref().is_some_and(Mask::is_text) {
                held / 2.0
            } else {
                FEWEST_UNDER_MASK
            });
            (own.width() as f64, own.height() as f64, held)
        } else {
            let width = columns as f64 * self.tiling.spec().row_pitch;
            (width, rows as f64, width * rows as f64)
        };
        let side = |length: f64| ((length * (rooms * scale / held).sqrt()).round() as usize).max(2);
        Ok((side(width), side(height)))
    }

    /// Tries mazes of this recipe's own size. After each miss, the decoys are made to tempt more or less.
    fn attempt(&self, level: u8) -> Result<Attempt> {
        let (usual, efforts) = (self.size_for_level(level, 1.0)?, efforts_of(level));
        let nodes = self.dimensions()?.map_or(0, |it| it.nodes);
        if level < 10 && nodes > 256 * (usual.0 * usual.1) as u64 {
            return Ok(Err(Ordering::Greater));
        }
        let uncarved = self.uncarved()?;
        let letters = self.word.as_ref().map_or(0, |word| word.chars().count());
        // The solution's own length may make up half of the effort.
        let mut aim = Aim {
            lure: 0.05 + 0.095 * f64::from(level),
            longest: efforts.end.saturating_mul(2).max(letters + 4),
        };
        let mut balance = 0;
        for index in 0..self.tries()? {
            let mut rng = self.candidate(index)?;
            let maze = self.generate(uncarved.as_ref(), aim, &mut rng)?;
            let hardness = maze.hardness()?;
            if hardness.effort() >= efforts.end {
                (balance, aim.lure) = (balance + 1, (aim.lure - 0.1).max(0.0));
            } else if hardness.effort() < efforts.start {
                (balance, aim.lure) = (balance - 1, (aim.lure + 0.1).min(1.0));
            } else if hardness.offers_choice() && hardness.length >= letters + 2 {
                return self.add_word(maze, &mut rng).map(Ok);
            }
        }
        Ok(Err(if balance > 0 { Ordering::Greater } else { Ordering::Less }))
    }
}
