//! What all the parts of a picture are made from.

use std::sync::Arc;

use super::geometry::Geometry;
use super::params::DisplayParams;
use super::placement::Placement;
use super::scene::Scene;
use crate::maze::Maze;

/// One scene whose size is settled.
#[derive(Clone, Copy)]
pub(super) struct Stage<'a> {
    pub scene: &'a Scene,
    /// The scene's maze.
    pub maze: &'a Maze,
    /// They have been through [`Scene::with_defaults`].
    pub params: &'a DisplayParams,
    pub placement: &'a Placement,
    pub geometry: &'a Arc<dyn Geometry>,
    /// Whether it has pictures at a time. Only then do agents walk.
    pub moving: bool,
}
