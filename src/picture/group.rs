//! One named part of a picture. It holds no list of shapes: it tells which marks lie in an area.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::lattice::Lattice;
use super::mark::Mark;
use super::merge::{DrawList, DrawOp};
use super::plane::{Area, Point, Rect};
use super::stamp::Stamp;

/// Content with a name, an opacity, a place on the canvas and perhaps a clip.
#[derive(Clone)]
pub(crate) struct Group {
    /// Its id in vector formats.
    pub name: &'static str,
    pub opacity: f32,
    /// Where the content's origin lies on the canvas. Raster formats round it to whole pixels.
    pub offset: Point,
    /// A stretch about `pivot`, near 1, that gives a length which whole pixels cannot. Only
    /// vector formats apply it.
    pub scale: f32,
    /// The point of the content that the stretch leaves in place.
    pub pivot: Point,
    /// Whether vector formats draw each colour as the closed outlines of its union.
    pub united: bool,
    /// The part of the content that shows, measured from the content's origin.
    pub clip: Option<Area>,
    pub content: Content,
}

/// The marks of a group, in one of the forms that can be asked for an area at a time.
#[derive(Clone)]
pub(crate) enum Content {
    Empty,
    Lattice(Lattice),
    /// A function that gives at least the stamps that touch a rectangle, always in one order.
    Stamps(Arc<dyn Fn(Rect) -> Vec<Stamp> + Send + Sync>),
    /// Many pieces of which no two are alike, so that keeping patches of them would not pay.
    Scatter {
        count: usize,
        /// Gives at least those that touch a rectangle.
        stamps: Arc<dyn Fn(Rect) -> Vec<Vec<Mark>> + Send + Sync>,
    },
}

impl Group {
    pub(crate) fn new(name: &'static str, content: Content) -> Self {
        Self {
            name,
            opacity: 1.0,
            offset: Point::default(),
            scale: 1.0,
            pivot: Point::default(),
            united: false,
            clip: None,
            content,
        }
    }

    /// Marks that stay where they are.
    pub(crate) fn fixed(name: &'static str, marks: Vec<Mark>) -> Self {
        let stamp = (!marks.is_empty()).then(|| Stamp { x: 0, y: 0, marks: marks.into() });
        Self::new(name, Content::few(stamp.into_iter().collect()))
    }

    /// The places that may hold marks, where those are many.
    pub(crate) fn cells(&self) -> u64 {
        match &self.content {
            Content::Lattice(lattice) => lattice.rows as u64 * lattice.cols as u64,
            Content::Scatter { count, .. } => *count as u64,
            Content::Empty | Content::Stamps(_) => 0,
        }
    }

    /// An area of the canvas, measured from the content's origin.
    pub(crate) fn local(&self, area: Area) -> Area {
        area.moved(-self.offset.x.round() as i32, -self.offset.y.round() as i32)
    }

    /// The part of an area of the content that the clip lets through.
    pub(crate) fn within_clip(&self, area: Area) -> Area {
        self.clip.map_or(area, |clip| clip.within(area))
    }

    /// The part of the content that shows in an area of the canvas.
    pub(crate) fn shown(&self, area: Area) -> Area {
        self.within_clip(self.local(area))
    }

    /// What touches an area of the canvas, in painting order, measured from the area's corner.
    pub(crate) fn gather(&self, area: Area) -> Vec<DrawOp> {
        let (area, mut by_tier) = (self.local(area), BTreeMap::<usize, DrawList>::new());
        let view = area.moved(-area.x, -area.y).rect();
        self.content.visit(area, |marks, x, y| {
            let offset = Point::new((x - area.x) as f32, (y - area.y) as f32);
            for (tier, mark) in DrawOp::tiers(marks) {
                if mark.bounds().moved(offset).overlaps(view) {
                    by_tier.entry(tier).or_default().add(mark.moved(offset));
                }
            }
        });
        by_tier.into_values().flat_map(DrawList::into_operations).collect()
    }
}

impl Content {
    /// Stamps that are too few to need an index.
    pub(crate) fn few(stamps: Vec<Stamp>) -> Self {
        if stamps.is_empty() { Self::Empty } else { Self::Stamps(Arc::new(move |_| stamps.clone())) }
    }

    /// The same marks as stamps, which need not lie on the cells of the picture's lattices.
    pub(crate) fn into_stamps(self) -> Self {
        Self::Stamps(Arc::new(move |rect| {
            let mut stamps = Vec::new();
            self.visit(Area::around(rect), |marks, x, y| {
                stamps.push(Stamp { x, y, marks: marks.to_vec().into() })
            });
            stamps
        }))
    }

    /// Visits at least the stamps that touch an area: the marks of each, and the pixel of their origin.
    pub(crate) fn visit(&self, area: Area, mut visit: impl FnMut(&[Mark], i32, i32)) {
        match self {
            Self::Empty => {}
            Self::Stamps(stamps) => {
                stamps(area.rect()).iter().for_each(|stamp| visit(&stamp.marks, stamp.x, stamp.y))
            }
            Self::Scatter { stamps, .. } => stamps(area.rect()).iter().for_each(|marks| visit(marks, 0, 0)),
            Self::Lattice(lattice) => {
                let (rows, cols) = lattice.near(area.rect());
                let mut stamps = FxHashMap::default();
                let mut keys = vec![0; cols.len()];
                for row in rows.filter(|_| !cols.is_empty()) {
                    (lattice.keys)(row, cols.start, &mut keys);
                    for (col, &key) in cols.clone().zip(&keys).filter(|&(_, &key)| key != 0) {
                        let cell = lattice.mesh.cell(row as i32, col as i32);
                        visit(stamps.entry(key).or_insert_with(|| (lattice.stamp)(key)), cell.x, cell.y);
                    }
                }
            }
        }
    }
}
