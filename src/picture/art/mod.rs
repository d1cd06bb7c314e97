//! The built-in pairs of pictures: someone to start the maze, and something to find.
//!
//! The drawings hold only lines and Bézier curves, since circles and arcs would pass through the
//! platform's trigonometry. All share one outline colour, from which their line art follows.

use std::sync::OnceLock;

use super::sprite::Sprite;
use crate::named::named_enum;

named_enum! {
    /// An agent and its prize, drawn to be shown large.
    ///
    /// ```
    /// use mazeink::{DisplayParams, Pair};
    ///
    /// let params = DisplayParams::default().pair(Pair::Bee).line_art(true);
    /// ```
    #[derive(Default)]
    pub enum Pair as "pair of pictures" {
        /// A mouse and a cheese.
        #[default]
        Mouse = "mouse",
        /// A rabbit and a carrot.
        Rabbit = "rabbit",
        /// A bee and a flower.
        Bee = "bee",
        /// A dog and a bone.
        Dog = "dog",
        /// A cat and a ball of yarn.
        Cat = "cat",
        /// A penguin and a fish.
        Penguin = "penguin",
        /// A rocket and a planet.
        Rocket = "rocket",
        /// A ship and a treasure.
        Ship = "ship",
    }
}

/// The colour of every outline.
const OUTLINE: &str = "33283a";

impl Pair {
    /// The agent and the prize: in colour, or as black outlines to colour in.
    pub(crate) fn sprites(self, line_art: bool) -> [Sprite; 2] {
        static SPRITES: [[OnceLock<[Sprite; 2]>; 2]; Pair::ALL.len()] =
            [const { [const { OnceLock::new() }; 2] }; Pair::ALL.len()];
        let sprite =
            |svg: &str| Sprite::built_in(if line_art { as_line_art(svg) } else { svg.into() }.as_bytes());
        SPRITES[self as usize][usize::from(line_art)].get_or_init(|| self.drawings().map(sprite)).clone()
    }

    fn drawings(self) -> [&'static str; 2] {
        match self {
            Self::Mouse => [include_str!("pairs/mouse.svg"), include_str!("pairs/cheese.svg")],
            Self::Rabbit => [include_str!("pairs/rabbit.svg"), include_str!("pairs/carrot.svg")],
            Self::Bee => [include_str!("pairs/bee.svg"), include_str!("pairs/flower.svg")],
            Self::Dog => [include_str!("pairs/dog.svg"), include_str!("pairs/bone.svg")],
            Self::Cat => [include_str!("pairs/cat.svg"), include_str!("pairs/yarn.svg")],
            Self::Penguin => [include_str!("pairs/penguin.svg"), include_str!("pairs/fish.svg")],
            Self::Rocket => [include_str!("pairs/rocket.svg"), include_str!("pairs/planet.svg")],
            Self::Ship => [include_str!("pairs/ship.svg"), include_str!("pairs/treasure.svg")],
        }
    }
}

/// The drawing with its outlines black, and every other colour white.
fn as_line_art(svg: &str) -> String {
    let parts = svg.split('"').map(|part| match part.strip_prefix('#') {
        Some(OUTLINE) => "#000",
        Some(_) => "#fff",
        None => part,
    });
    parts.collect::<Vec<_>>().join("\"")
}
