//! The pictures that a symbol can show, and the ones that are built in.

use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::{Arc, OnceLock};

use super::bitmap::Bitmap;
use crate::error::Result;
use crate::picture::{Color, Mark, Sprite};
use crate::text::Fonts;

/// A picture for a symbol.
#[derive(Clone, Debug)]
pub(crate) enum Art {
    /// An index into [`DRAWINGS`]. It is parsed when it is first drawn.
    BuiltIn(usize),
    Sprite(Sprite),
    /// Text in black and in white, of which [`on`](Self::on) picks the one that shows.
    Text([Sprite; 2]),
    Bitmap(Arc<Bitmap>),
}

// A sprite never changes once it is made, so a panic cannot leave one half done.
impl UnwindSafe for Art {}
impl RefUnwindSafe for Art {}

macro_rules! drawings {
    ($($name:literal)+) => {
        &[$(($name, include_str!(concat!("art/", $name, ".svg")))),+]
    };
}

/// The name and the SVG of each built-in drawing.
const DRAWINGS: &[(&str, &str)] = drawings![
    "bat" "bricks" "chest" "chomper" "coin" "crate" "crate-placed" "door" "flagstones" "ghost" "gift" "goblin"
    "grass" "hole" "ice" "key" "knight" "masonry" "pellet" "portal" "potion" "power-pellet" "scroll"
    "skater" "skull" "slime" "stairs-down" "stairs-up" "sword" "target" "trap" "tree" "water" "worker"
];

impl Art {
    pub(crate) fn built_in(name: &str) -> Option<Self> {
        DRAWINGS.iter().position(|&(known, _)| known == name).map(Self::BuiltIn)
    }

    pub(crate) fn names() -> Vec<&'static str> {
        DRAWINGS.iter().map(|&(name, _)| name).collect()
    }

    /// The picture as it is to be drawn on a colour.
    pub(crate) fn on(&self, behind: Color) -> Self {
        match self {
            Self::Text(inks) => Self::Sprite(inks[usize::from(behind.is_dark())].clone()),
            _ => self.clone(),
        }
    }

    /// A sprite to draw in a square of `side` pixels.
    pub(crate) fn sprite(&self, side: f32) -> Result<Sprite> {
        static PARSED: [OnceLock<Sprite>; DRAWINGS.len()] = [const { OnceLock::new() }; DRAWINGS.len()];
        match self {
            &Self::BuiltIn(index) => match PARSED[index].get() {
                Some(sprite) => Ok(sprite.clone()),
                None => {
                    let sprite = Sprite::from_bytes(DRAWINGS[index].1.as_bytes(), &Fonts::new())?;
                    Ok(PARSED[index].get_or_init(|| sprite).clone())
                }
            },
            Self::Sprite(sprite) | Self::Text([sprite, _]) => Ok(sprite.clone()),
            Self::Bitmap(bitmap) => {
                let size = bitmap.size() * (side / bitmap.size().x.max(bitmap.size().y));
                bitmap.sprite(size.x, size.y)
            }
        }
    }

    /// The picture, as large as fits a cell of `side` pixels.
    pub(crate) fn mark(&self, side: f32) -> Result<Mark> {
        Ok(Mark::sprite(&self.sprite(side)?, (side / 2.0, side / 2.0), side))
    }
}
