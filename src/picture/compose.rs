//! Pictures, pictures placed on other pictures, and movies of them.

use super::canvas::Canvas;
use super::group::{Content, Group};
use super::plane::{Area, Point, Rect};

/// Groups of marks over a background. It is cheap to make: groups work out their marks on demand.
#[derive(Clone)]
pub(crate) struct Picture {
    pub canvas: Canvas,
    /// From the bottom up.
    pub groups: Vec<Group>,
}

impl Picture {
    /// A cell of its first lattice, if it has one.
    pub(crate) fn cell(&self) -> Option<Area> {
        self.groups.iter().find_map(|group| match &group.content {
            Content::Lattice(lattice) => Some(lattice.mesh.0),
            _ => None,
        })
    }

    /// The groups that may show in an area, from the bottom up. On a sheet of many pictures they are few.
    pub(crate) fn groups_in(&self, area: Area) -> Vec<&Group> {
        let shows =
            |group: &&Group| !matches!(group.content, Content::Empty) && group.shown(area).pixels() > 0;
        self.groups.iter().filter(shows).collect()
    }

    /// Puts another picture on top, with its corner at a point. Its background is left out.
    pub(crate) fn place(&mut self, other: Self, corner: Point) {
        let moved = |group: Group| Group { offset: group.offset + corner, ..group };
        self.groups.extend(other.groups.into_iter().map(moved));
    }

    /// The same picture cut to its canvas, so that it reaches no farther when it is placed.
    pub(crate) fn clipped(mut self) -> Self {
        for group in &mut self.groups {
            group.clip = Some(group.shown(self.canvas.area()));
        }
        self
    }
}

/// The pictures of an animation, and what changes from one to the next.
///
/// All have the same canvas and the same groups. From one frame to the next a group may only
/// change its keys or its stamps, or become empty, so that patches drawn for one frame serve them all.
/// A lattice that the first frame lacks has cells of the same size as those that it has.
pub(crate) trait Movie: Send + Sync {
    fn frames(&self) -> usize;

    fn picture(&self, frame: usize) -> Picture;

    /// Reports rectangles that cover all that differs between `frame - 1` and `frame`.
    fn changes(&self, frame: usize, report: &mut dyn FnMut(Rect));
}
