//! The numbers of a field, written in their places.

use std::sync::Arc;

use super::notation::Notation;
use super::sources::Scalars;
use crate::draw::digits::Digits;
use crate::draw::geometry::{Overlay, Paint};
use crate::picture::{Color, Mark, Point};
use crate::story::Moment;

/// Where the small numbers lie, in sides of the square that a place's labels may fill.
const CORNERS: [Point; 3] = [Point::new(-0.25, -0.3), Point::new(0.25, -0.3), Point::new(-0.25, 0.3)];

/// What lies on a node besides its number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::draw) enum Cover {
    /// Only its floor, which is dark or light.
    Floor { is_dark: bool },
    /// A route, which swells into a bead around the number.
    Route,
    /// Something that the number has to be lifted above, on a plate.
    Marker,
    /// A pin, which leaves no space for the number.
    Pin,
}

/// Where in a place a number stands, and how large it may be. Lengths are in sides of that square.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub centre: Point,
    pub width: f32,
    pub size: f32,
}

impl Slot {
    /// The slot of one of `count` numbers. The last is in the middle, and has less space `beside_arrows`.
    pub(super) fn new(index: usize, count: usize, beside_arrows: bool) -> Self {
        match CORNERS.get(index).filter(|_| index + 1 < count) {
            Some(&centre) => Self { centre, width: 0.34, size: 0.18 },
            None if count > 1 || beside_arrows => Self { centre: Point::default(), width: 0.56, size: 0.3 },
            None => Self { centre: Point::default(), width: 0.85, size: 0.55 },
        }
    }
}

/// One number in each place.
#[derive(Clone)]
pub(super) struct Text {
    pub scalars: Scalars,
    pub notation: Notation,
    /// For a light floor, and for a dark one.
    pub digits: Arc<[Digits; 2]>,
    /// From the place's centre, in pixels.
    pub offset: Point,
    pub plate: Color,
    pub bead: Color,
}

impl Text {
    /// The numbers at a moment: those that are `lifted` above the markers, or else the others.
    pub(super) fn overlay(
        &self,
        moment: Moment,
        lifted: bool,
        cover: impl Fn(u32) -> Cover + Send + Sync + 'static,
    ) -> Overlay {
        const COVERS: [Cover; 4] =
            [Cover::Floor { is_dark: false }, Cover::Floor { is_dark: true }, Cover::Route, Cover::Marker];
        let (Self { scalars, notation, digits, offset, plate, bead }, code) =
            (self.clone(), self.notation.coder());
        let number = move |node| {
            let Some(value) = scalars.at(node, moment) else { return 0 };
            let cover = cover(node);
            let look = COVERS
                .iter()
                .position(|&known| known == cover)
                .filter(|_| (cover == Cover::Marker) == lifted);
            look.map_or(0, |look| 1 + 4 * code(value) + look as u32)
        };
        Overlay::new(number, move |number| {
            let text = notation.text((number - 1) / 4);
            let (under, is_dark) = match COVERS[(number - 1) as usize % 4] {
                Cover::Floor { is_dark } => (Vec::new(), is_dark),
                Cover::Route => (vec![digits[0].bead(&text, bead)], bead.is_dark()),
                _ => (vec![digits[0].plate(&text, plate)], plate.is_dark()),
            };
            let marks = under.into_iter().chain(digits[usize::from(is_dark)].marks(&text));
            Paint::Label(marks.map(|mark: Mark| mark.moved(offset)).collect())
        })
    }
}
