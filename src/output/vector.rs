//! A group as the paths and sprites that SVG and PDF draw.

use std::collections::{BTreeMap, BTreeSet};

use i_overlay::core::fill_rule::FillRule;
use i_overlay::float::overlay::OverlayOptions;
use i_overlay::float::simplify::SimplifyShape;
use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::limits;
use crate::picture::{
    Area, Canvas, Color, DrawList, DrawOp, Group, Mark, Path, Picture, Piece, Point, Rect, Sprite, joined,
};
use crate::raster::contours;

/// The most cells in a group that is united. Its one path must stay within what XML readers take.
const UNITED_CELLS: u64 = 45_000;
/// A group of more cells than this is joined a band at a time, so that memory stays bounded.
const BAND_CELLS: u64 = 1 << 18;

/// Where the origin of a group's content lies on the canvas, once it is stretched.
pub(super) fn origin(group: &Group) -> Point {
    group.offset + group.pivot * (1.0 - group.scale)
}

/// The steps that draw a group, with their paths joined, in the coordinates of its content. They come in
/// painting order: tier by tier, and within that band by band.
pub(super) fn steps(group: &Group, canvas: Area) -> impl Iterator<Item = DrawOp> {
    let area = group.shown(canvas);
    let height = area.height.div_ceil(group.cells().div_ceil(BAND_CELLS).max(1) as u32).max(1);
    let bands = (area.y..area.bottom()).step_by(height as usize).map(move |y| Area { y, height, ..area });
    let mut tiers = 0;
    for band in bands.clone() {
        group.content.visit(band, |marks, _, _| {
            tiers = DrawOp::tiers(marks).fold(tiers, |tiers, (tier, _)| tiers.max(tier + 1));
        });
    }
    (0..tiers).flat_map(move |tier| {
        bands.clone().flat_map(move |band| band_steps(group, area, band.within(area), tier))
    })
}

fn band_steps(group: &Group, area: Area, band: Area, tier: usize) -> Vec<DrawOp> {
    let mut list = DrawList::default();
    let overlap = Area { y: band.y - 1, height: band.height + 2, ..band }.within(area);
    // Opaque marks at the edge of a band are drawn in both bands, so that no seam shows. Any other
    // mark would be darker if drawn twice, and belongs to the band where it starts.
    let belongs = |mark: &Mark, bounds: Rect| {
        let top = (bounds.min.y.floor() as i32).max(area.y);
        bounds.overlaps(overlap.rect())
            && (mark.color().is_some_and(Color::is_opaque) || (band.y..band.bottom()).contains(&top))
    };
    group.content.visit(overlap, |marks, x, y| {
        let origin = Point::new(x as f32, y as f32);
        for (_, mark) in DrawOp::tiers(marks).filter(|&(own, _)| own == tier) {
            if belongs(mark, mark.bounds().moved(origin)) {
                list.add(mark.moved(origin));
            }
        }
    });
    if group.cells() > 0 && list.inks.len() > 1 && !group.united {
        trap(&mut list.inks);
    }
    for pieces in list.inks.values_mut() {
        *pieces = if group.united { vec![union(pieces)] } else { joined(std::mem::take(pieces)) };
    }
    list.into_operations().collect()
}

/// What fills and strokes cover together, as closed outlines that do not cross or overlap.
fn union(pieces: &[Piece]) -> Piece {
    let all: Vec<_> = pieces.iter().flat_map(|piece| contours(&piece.path, piece.pen)).collect();
    let mut options = OverlayOptions::default();
    // Rounding leaves slivers between pieces that meet, and a cutter would follow those.
    options.min_output_area = 0.05;
    let shapes = all.simplify_shape_custom(FillRule::NonZero, options, Default::default());
    let closed = |contour: Vec<[f64; 2]>| {
        Path::through(contour.iter().map(|&[x, y]| Point::new(x as f32, y as f32))).closed().0
    };
    Piece { path: Path(shapes.into_iter().flatten().flat_map(closed).collect()), pen: None }
}

/// Spreads each opaque colour under the fills beside it that are painted later, as printers trap
/// their inks. Where two fills only meet, a viewer blends each edge with the background, and shows
/// a seam.
fn trap(inks: &mut BTreeMap<Color, Vec<Piece>>) {
    let mut fills = Vec::new();
    for (&color, pieces) in inks.iter().filter(|(color, _)| color.is_opaque()) {
        let filled = pieces.iter().filter(|piece| piece.pen.is_none());
        fills.extend(filled.map(|piece| (color, piece, piece.path.bounds())));
    }
    // A bucket is as large as any fill, so a fill's neighbours lie in the nine buckets around it.
    let side = fills.iter().map(|(.., rect)| rect.size().x.max(rect.size().y)).fold(1.0, f32::max) + 1.0;
    let bucket = |rect: Rect| ((rect.min.x / side).floor() as i32, (rect.min.y / side).floor() as i32);
    let mut buckets: FxHashMap<_, Vec<(Color, Rect)>> = FxHashMap::default();
    let mut spread = Vec::new();
    for (color, piece, rect) in fills {
        let (x, y) = bucket(rect);
        let around = (-1..=1).flat_map(|right| (-1..=1).map(move |down| (x + right, y + down)));
        let earlier = around.filter_map(|place| buckets.get(&place)).flatten();
        let beside = earlier.filter(|&&(other, bounds)| other != color && share_a_side(rect, bounds));
        let below: BTreeSet<Color> = beside.map(|&(other, _)| other).collect();
        spread.extend(below.into_iter().map(|other| (other, piece.clone())));
        buckets.entry((x, y)).or_default().push((color, rect));
    }
    spread.into_iter().for_each(|(color, piece)| inks.entry(color).or_default().push(piece));
}

/// Whether two rectangles overlap or touch, at more than a corner.
fn share_a_side(a: Rect, b: Rect) -> bool {
    const ROUNDING: f32 = 0.05;
    let across = a.max.x.min(b.max.x) - a.min.x.max(b.min.x);
    let down = a.max.y.min(b.max.y) - a.min.y.max(b.min.y);
    across.min(down) > -ROUNDING && across.max(down) > ROUNDING
}

/// The rectangle to clip a sprite to, in its own coordinates, if it draws outside that.
pub(super) fn sprite_clip(sprite: &Sprite) -> Option<Rect> {
    let (bounds, drawn) = (sprite.bounds(), sprite.tree().root().abs_layer_bounding_box()?);
    let allowed = bounds.grown(bounds.size().length() / 1000.0);
    let drawn = Rect::new(drawn.x(), drawn.y(), drawn.width(), drawn.height());
    (sprite.words().is_none() && allowed.union(drawn) != allowed).then_some(bounds)
}

/// Refuses a PDF page that viewers would cut short: they stop at 200 inches a side.
pub(super) fn check_page(canvas: &Canvas) -> Result<()> {
    let (width, height) = canvas.size_in_points();
    let hint = "lower `cell`, `size` or `fit`, raise `dpi`, or use smaller `paper`";
    limits::at_most(width.max(height).round() as u64, 14_400, "points along a side of a PDF page", hint)
}

/// Refuses a group that is too large to unite.
pub(super) fn check_unions(picture: &Picture) -> Result<()> {
    let cells = picture.groups.iter().filter(|group| group.united).map(Group::cells).max().unwrap_or(0);
    limits::at_most(cells, UNITED_CELLS, "cells in a picture of outlines", "lower `size`, or drop `outlines`")
}
