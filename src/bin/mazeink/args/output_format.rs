//! `OutputFormat`: a still, an animation or numbered frames.

use mazeink::{AnimationFormat, StillFormat};

use super::values::Choices;

/// The kind of file that `render` or `animate` writes for each maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputFormat {
    Still(StillFormat),
    Animation(AnimationFormat),
    /// A numbered PNG for each frame.
    Frames,
}

impl OutputFormat {
    pub const PDF: Self = Self::Still(StillFormat::Pdf);
    pub const GIF: Self = Self::Animation(AnimationFormat::Gif);

    pub fn name(self) -> &'static str {
        match self {
            Self::Still(format) => format.name(),
            Self::Animation(format) => format.name(),
            Self::Frames => "png",
        }
    }

    pub(super) fn stills() -> Choices<StillFormat> {
        Choices::new(StillFormat::ALL.iter().copied(), StillFormat::name).alias("jpeg", StillFormat::Jpeg)
    }

    pub(super) fn animations() -> Choices<Self> {
        Choices::new(
            AnimationFormat::ALL.iter().copied().map(Self::Animation).chain([Self::Frames]),
            Self::name,
        )
    }
}
