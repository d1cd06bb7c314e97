//! The same picture a whole number of times as large, for dense screens.

use std::sync::Arc;

use super::canvas::Canvas;
use super::compose::Picture;
use super::group::{Content, Group};
use super::lattice::{CellGrid, Lattice};
use super::mark::Mark;
use super::plane::Point;
use super::stamp::Stamp;

impl Picture {
    /// Every length in pixels is multiplied. A picture with a physical size keeps it.
    pub(crate) fn scaled(self, times: u32) -> Self {
        if times == 1 {
            return self;
        }
        let Canvas { width, height, dpi, .. } = self.canvas;
        let dpi = dpi.map(|dpi| dpi * f64::from(times));
        let group = |group: Group| Group {
            offset: Point::new(group.offset.x.round(), group.offset.y.round()) * times as f32,
            clip: group.clip.map(|clip| clip.scaled(times)),
            content: scaled(group.content.clone(), times),
            ..group
        };
        Self {
            canvas: Canvas { width: width * times, height: height * times, dpi, ..self.canvas },
            groups: self.groups.into_iter().map(group).collect(),
        }
    }
}

fn scaled(content: Content, times: u32) -> Content {
    let factor = times as f32;
    let grow = move |marks: &[Mark]| -> Vec<Mark> { marks.iter().map(|mark| mark.scaled(factor)).collect() };
    match content {
        Content::Empty => Content::Empty,
        Content::Lattice(Lattice { mesh, spill, stamp, rows, cols, kinds, keys }) => {
            let (mesh, stamp) = (CellGrid(mesh.0.scaled(times)), Arc::new(move |key| grow(&stamp(key))));
            Content::Lattice(Lattice { mesh, spill: spill * factor, stamp, rows, cols, kinds, keys })
        }
        Content::Stamps(stamps) => Content::Stamps(Arc::new(move |rect| {
            let grown = |stamp: Stamp| Stamp {
                x: stamp.x * times as i32,
                y: stamp.y * times as i32,
                marks: grow(&stamp.marks).into(),
            };
            stamps(rect.scaled(1.0 / factor).grown(1.0)).into_iter().map(grown).collect()
        })),
        Content::Scatter { count, stamps } => Content::Scatter {
            count,
            stamps: Arc::new(move |rect| {
                stamps(rect.scaled(1.0 / factor)).iter().map(|marks| grow(marks)).collect()
            }),
        },
    }
}
