//! Size checks that run before a maze is carved, so that a hopeless job fails at once.

use crate::draw::{self, DisplayParams};
use crate::error::Result;
use crate::maze::Recipe;
use crate::output::{AnimationFormat, StillFormat};

impl StillFormat {
    /// Tells at once if the recipe's maze would be too large for this format, or for the params'
    /// budget. Passing is no promise: a maze right at a limit may still be refused when drawn.
    ///
    /// ```
    /// use mazeink::{DisplayParams, Recipe, StillFormat};
    ///
    /// let huge = Recipe::new(1).size(8000, 8000);
    /// assert!(StillFormat::Png.preflight(&huge, &DisplayParams::default()).is_ok());
    /// assert!(StillFormat::Svg.preflight(&huge, &DisplayParams::default()).is_err());
    /// ```
    pub fn preflight(self, recipe: &Recipe, params: &DisplayParams) -> Result<()> {
        let Some(dimensions) = recipe.dimensions()? else { return Ok(()) };
        self.check(&draw::least_canvas(dimensions, params)?, dimensions.nodes)
    }
}

impl AnimationFormat {
    /// As [`StillFormat::preflight`], and also if the frame rate is too high for this format.
    pub fn preflight(self, recipe: &Recipe, params: &DisplayParams) -> Result<()> {
        let Some(dimensions) = recipe.dimensions()? else { return Ok(()) };
        self.check(&draw::least_canvas(dimensions, params)?, params.fps.unwrap_or_default())
    }
}
