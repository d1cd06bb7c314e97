//! Trying mazes until one is as hard as asked. A `difficulty` keeps the easiest, the median or the
//! hardest of several. A `level` names a grade from 1 to 10, which also picks the size.

use std::cmp::Ordering;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::Recipe;
use crate::error::{Error, NoteKind, Result};
use crate::limits;
use crate::maze::algorithm::Aim;
use crate::maze::carver::RoomGraph;
use crate::maze::hardness::efforts_of;
use crate::maze::mask::{FEWEST_ROOMS, Mask};
use crate::maze::maze::Maze;
use crate::maze::rng::{Rng, derive_seed};
use crate::maze::tiling::Topology;
use crate::named::named_enum;

named_enum! {
    /// Which of a seed's candidates to keep, by the effort that [`Stats::level`](crate::Stats::level) follows.
    pub enum Difficulty as "difficulty" {
        /// The least effort.
        Easy = "easy",
        /// The median effort.
        Medium = "medium",
        /// The most effort.
        Hard = "hard",
    }
}

/// The mazes that a difficulty chooses among. Changing it would change the mazes of old seeds.
const CANDIDATES: usize = 15;
/// A search among candidates ends after so many mazes, or after so many cells or rooms in all.
const TRIES: u64 = 300;
const TRIED_NODES: u64 = 1 << 21;
/// Hiding a picture takes about so many times as long as plain carving.
const HIDING_COST: u64 = 64;

/// The columns and rows of square rooms for each grade. Other shapes get about as many rooms.
const SIZES: [(usize, usize); 10] =
    [(5, 5), (6, 7), (8, 9), (10, 12), (12, 15), (15, 19), (18, 24), (22, 29), (26, 34), (30, 40)];
/// The sizes that are tried in turn, each with this factor more or fewer rooms than the last.
const RESIZINGS: usize = 8;
const RESIZE_FACTOR: f64 = 1.5;

/// A maze without its trail, and the random numbers that are left for that.
type Found = (Maze, Rng);
/// A maze of the wanted grade, or whether those that were tried were mostly easier or harder.
type Attempt = Result<Found, Ordering>;

impl Recipe {
    /// The random numbers for one of the mazes that a grade or a difficulty chooses among.
    fn candidate(&self, index: u64) -> Result<Rng> {
        Rng::with_generator(self.generator, derive_seed(self.generator, self.seed, index))
    }

    /// How many candidates are made before a search gives up.
    fn tries(&self) -> Result<u64> {
        let nodes = self.dimensions()?.map_or(1, |dimensions| dimensions.nodes.max(1));
        let cost = if self.reveal.is_some() { HIDING_COST } else { 1 };
        Ok((TRIED_NODES / nodes / cost).clamp(2, TRIES))
    }

    pub(super) fn build_at_difficulty(&self, difficulty: Difficulty) -> Result<Found> {
        let uncarved = self.uncarved()?;
        let (lure, rank) = match difficulty {
            Difficulty::Easy => (0.0, 0),
            Difficulty::Medium => (0.5, 1),
            Difficulty::Hard => (1.0, 2),
        };
        let aim = Aim { lure, ..self.aim() };
        let (mut ranked, mut most_choice) = (Vec::new(), 0);
        for index in 0..self.tries()?.max(CANDIDATES as u64) {
            let hardness = self.generate(uncarved.as_ref(), aim, &mut self.candidate(index)?)?.hardness()?;
            // A tiny maze may never offer a full choice. Then those that come nearest are ranked.
            let choice = if hardness.offers_choice() { 2 } else { hardness.decisions.min(1) };
            if choice > most_choice {
                (ranked, most_choice) = (Vec::new(), choice);
            }
            if choice == most_choice {
                ranked.push((hardness.effort(), index));
            }
            if most_choice == 2 && ranked.len() == CANDIDATES {
                break;
            }
        }
        ranked.sort_unstable();
        let (_, index) = ranked[rank * (ranked.len() - 1) / 2];
        let mut rng = self.candidate(index)?;
        let mut maze = self.generate(uncarved.as_ref(), aim, &mut rng)?;
        if most_choice == 0 {
            let message = "this maze has no space for a wrong turning";
            maze.notes.push(NoteKind::Adjusted.warning(message, "raise `size`"));
        }
        Ok((maze, rng))
    }

    pub(super) fn build_at_grade(&self, grade: u8) -> Result<Found> {
        if self.size.is_none() {
            return self.find_size(grade)?.map(|(_, found)| found).ok_or_else(|| self.out_of_reach(grade));
        }
        let fault = match self.attempt(grade)? {
            Ok(found) => return Ok(found),
            Err(Ordering::Greater) => "large",
            Err(_) => "small",
        };
        Err(match self.find_size(grade) {
            Ok(Some((size, _))) => Error::invalid(
                format!("this size is too {fault} for level {grade}"),
                format!("set `size` to {}, or change `level`", self.spell_size(size)),
            ),
            _ => self.out_of_reach(grade),
        })
    }

    /// Tries the grade's usual size, and then larger or smaller ones.
    fn find_size(&self, grade: u8) -> Result<Option<((usize, usize), Found)>> {
        let (mut scale, mut misses) = (1.0, FxHashMap::default());
        for _ in 0..RESIZINGS {
            let size = self.size_for_grade(grade, scale)?;
            let miss = match misses.entry(size) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => match self.clone().size(size.0, size.1).attempt(grade)? {
                    Ok(found) => return Ok(Some((size, found))),
                    Err(miss) => *new.insert(miss),
                },
            };
            scale = if miss == Ordering::Greater { scale / RESIZE_FACTOR } else { scale * RESIZE_FACTOR };
        }
        Ok(None)
    }

    /// Why no size gave the grade. If a text, a figure or a trail is the cause, it names a grade that works.
    fn out_of_reach(&self, grade: u8) -> Error {
        let needs = [
            (self.mask.as_ref().is_some_and(Mask::is_text), "text"),
            (self.reveal.is_some(), "figure"),
            (self.tokens_to_pass() > 0, "trail"),
        ];
        if let Some((_, cause)) = needs.into_iter().find(|&(is_there, _)| is_there)
            && let Some(higher) =
                (grade + 1..=10).find(|&higher| matches!(self.find_size(higher), Ok(Some(_))))
        {
            let size = if self.size.is_some() { ", and drop `size`" } else { "" };
            return Error::invalid(
                format!("this {cause} needs a longer route than level {grade} has"),
                format!("set `level` to {higher}{size}"),
            );
        }
        Error::invalid(
            format!("no maze of level {grade} was found with these choices"),
            "change `level`, shorten `word`, drop `algorithm`, lower `braid`, or choose another `goal`",
        )
    }

    /// The size for a grade, with `scale` times its usual number of rooms.
    pub(super) fn size_for_grade(&self, grade: u8, scale: f64) -> Result<(usize, usize)> {
        limits::within("level", grade.into(), 1.0..=10.0)?;
        let (columns, rows) = SIZES[usize::from(grade) - 1];
        let mut rooms = (columns * rows) as f64;
        if self.tiling.has_rings() {
            let is_enough = |rings| {
                Topology::new(self.tiling, rings, rings)
                    .map(|topology| topology.rooms() as f64 >= 0.85 * rooms * scale)
            };
            let rings = (2..).find(|&rings| is_enough(rings).unwrap_or(true)).unwrap_or(2);
            return Ok((rings, rings));
        }
        // The proportions to keep, the rooms that they hold, and the fewest rooms that will do.
        let whole = |(width, height): (usize, usize)| (width as f64, height as f64, (width * height) as f64);
        let ((width, height, held), fewest) = if let Some(mask) = &self.mask {
            let own = Self { size: None, ..self.clone() }.walled_rooms(&mut Vec::new())?;
            let fewest = if mask.is_text() { mask.to_figure().fewest_rooms() } else { 0.0 };
            rooms = rooms.max(if mask.is_text() { fewest } else { FEWEST_ROOMS });
            ((own.width() as f64, own.height() as f64, own.rooms().count() as f64), fewest)
        } else if let Some(figure) = &self.reveal {
            let least = whole(figure.to_figure().least_size()?);
            (least, least.2)
        } else if let Some(photo) = &self.photo {
            (whole(photo.usual_size()), 0.0)
        } else {
            let width = columns as f64 * self.tiling.spec().row_pitch;
            ((width, rows as f64, width * rows as f64), 0.0)
        };
        let stretch = ((rooms * scale).max(fewest) / held).sqrt();
        let side = |length: f64| ((length * stretch).round() as usize).max(2);
        Ok((side(width), side(height)))
    }

    /// Tries mazes of this recipe's own size. After each miss, the decoys are made to tempt more or less.
    fn attempt(&self, grade: u8) -> Result<Attempt> {
        let (usual, efforts) = (self.size_for_grade(grade, 1.0)?, efforts_of(grade));
        let nodes = self.dimensions()?.map_or(0, |dimensions| dimensions.nodes);
        let tokens = self.tokens_to_pass();
        if grade < 10 && nodes > 256 * (usual.0 * usual.1) as u64 || tokens / 4 >= efforts.end {
            return Ok(Err(Ordering::Greater));
        }
        let uncarved = self.uncarved()?;
        // The solution's own length may make up half of the effort.
        let mut aim = Aim {
            lure: 0.05 + 0.095 * f64::from(grade),
            longest: efforts.end.saturating_mul(2).max(tokens + 4),
            ..self.aim()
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
            } else if hardness.offers_choice() && hardness.length >= tokens + 2 {
                return Ok(Ok((maze, rng)));
            }
        }
        Ok(Err(if balance > 0 { Ordering::Greater } else { Ordering::Less }))
    }
}
