//! A mask as pixels.

/// How much of each pixel is inside, row by row. From 128 up counts as inside.
#[derive(Debug)]
pub(super) struct Bitmap {
    pub width: usize,
    pub height: usize,
    levels: Vec<u8>,
}

impl Bitmap {
    pub(super) fn new(width: usize, levels: Vec<u8>) -> Self {
        Self { width, height: levels.len() / width, levels }
    }

    pub(super) fn inverted(&self) -> Self {
        Self::new(self.width, self.levels.iter().map(|level| !level).collect())
    }

    pub(super) fn is_inside(&self, row: usize, col: usize) -> bool {
        self.levels[row * self.width + col] >= 128
    }
}
