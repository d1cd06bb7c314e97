//! What a filled cell can hold.

use std::sync::Arc;

use crate::picture::{Color, Sprite};

/// What a filled cell holds, for drawing. A [`Grid`](crate::Grid) of anything that converts to it
/// can be drawn.
///
/// Each has a look as a fat cell. Thin walls ignore it.
///
/// ```
/// use mazeink::{Color, Grid, Value};
///
/// let mut board: Grid<Value> = Grid::new(8, 8)?;
/// board.set((0, 1), "♞".into())?;
/// board.set((4, 4), Color::BLACK.into())?;
/// # Ok::<(), mazeink::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Value {
    /// A square of the wall colour.
    Wall,
    /// A square of this colour.
    Color(Color),
    /// A grey square, from black at 0 to white at 255; or, with
    /// [`numbers`](crate::DisplayParams::numbers), the digits.
    Number(i64),
    /// Text or an emoji, in the wall colour.
    Text(Arc<str>),
    /// A drawing or an image.
    #[serde(skip)]
    Image(Sprite),
}

impl Value {
    pub(super) fn number(&self) -> Option<i64> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }
}

impl From<()> for Value {
    fn from((): ()) -> Self {
        Self::Wall
    }
}

impl From<Color> for Value {
    fn from(color: Color) -> Self {
        Self::Color(color)
    }
}

impl From<Sprite> for Value {
    fn from(sprite: Sprite) -> Self {
        Self::Image(sprite)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl From<char> for Value {
    fn from(character: char) -> Self {
        character.to_string().into()
    }
}

macro_rules! from_numbers {
    ($($number:ty),+) => {$(
        impl From<$number> for Value {
            fn from(number: $number) -> Self {
                Self::Number(number.into())
            }
        }
    )+};
}

from_numbers!(u8, u16, u32, i32, i64);
