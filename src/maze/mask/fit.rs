//! Fitting rooms into a smooth outline, so that a pencil can reach every one.

use std::collections::BTreeMap;

use i_overlay::core::overlay_rule::OverlayRule;
use kurbo::Point;

use crate::error::{Error, Result};
use crate::maze::bridges::bridges;
use crate::maze::rim::plane::{self, Contour};
use crate::maze::rim::{self, Cut, Rim};
use crate::maze::rooms::Rooms;
use crate::maze::sets::Sets;
use crate::maze::tiling::{Pattern, Topology};

/// The widths of bridge that are tried in turn, in breadths of a room. A slanting one needs more
/// than 1 to hold a chain of rooms.
const BRIDGE_WIDTHS: [f64; 6] = [1.0, 1.4, 1.8, 2.2, 2.6, 3.0];
/// Up to this many rooms behind a neck become part of the room before it, and the neck stays as it is.
const POCKET: usize = 3;

/// Rooms within an outline.
pub(super) struct Fit {
    pub rooms: Rooms,
    /// The separate parts that the outline had.
    pub pieces: usize,
}

/// The rooms within `outline`, which may be none. Specks and pinholes are dropped,
/// and pieces and narrow necks are bridged.
pub(super) fn fit(topology: Topology, pattern: &'static Pattern, outline: &[Contour]) -> Result<Fit> {
    let frame = [plane::rectangle(plane::bounds(outline))];
    let (mut parts, mut pieces) = (plane::combine(outline, OverlayRule::Union, &[]), None);
    let cell_area = topology.tiling.spec().row_pitch;
    let mut widths = BRIDGE_WIDTHS.into_iter();
    loop {
        for part in &mut parts {
            part.retain(|contour| !(-cell_area..cell_area / 4.0).contains(&plane::area(contour)));
        }
        let stored = rim::stored(&parts.concat());
        rim::check_size(&topology, stored.iter().map(Vec::len).sum())?;
        let contours = rim::contours(&stored);
        let cut = Cut::new(&topology, pattern, &contours);
        let inside = choose_rooms(&topology, &cut);
        let rooms = || (0..inside.len() as u32).filter(|&room| inside[room as usize]);

        let count = parts.len();
        parts.retain(|part| {
            let bounds = plane::bounds(part);
            let is_within = |at: Point| {
                bounds.contains(at) && part.iter().filter(|contour| plane::contains(contour, at)).count() == 1
            };
            rooms().any(|room| is_within(cut.room_centre(room)))
        });
        match parts.len() {
            0 => return Ok(Fit { rooms: Rooms::within(topology, |_| false), pieces: 0 }),
            left if left < count => continue,
            _ => {}
        }
        let pieces = *pieces.get_or_insert(count);
        let bridges = bridges(&topology, &inside, |a, b| cut.is_passable(a, b))?;
        if bridges.is_empty() {
            let rim = Rim::new(stored, &cut, |room| inside[room as usize], |a, b| cut.is_passable(a, b));
            let rooms = Rooms::within(topology, |room| inside[room as usize]).with_rim(Some(rim));
            return Ok(Fit { rooms, pieces });
        }
        let width = widths.next().ok_or_else(|| {
            Error::invalid(
                "the mask is too thin for a smooth outline",
                "raise `size`, or set `outline` to steps",
            )
        })?;
        let spans = bridges.iter().map(|bridge| bridge.ends.map(|end| cut.cell_centre(end)));
        let bands: Vec<Contour> = spans.map(|ends| band(ends, width * cut.breadth)).collect();
        let bands = plane::combine(&bands, OverlayRule::Intersect, &frame).concat();
        parts = plane::combine(&parts.concat(), OverlayRule::Union, &bands);
    }
}

/// For each cell, whether it is a room: it has space for a pencil, and is not in a pocket.
fn choose_rooms(topology: &Topology, cut: &Cut) -> Vec<bool> {
    let cells = 0..topology.rooms() as u32;
    let roomy: Vec<bool> = cells.clone().map(|cell| cut.is_roomy(cell)).collect();
    // Rooms that a pencil can pass between, and cells that the outline holds together at all.
    let (mut groups, mut parts) = (Sets::new(roomy.len()), Sets::new(roomy.len()));
    for cell in cells.clone() {
        for next in topology.neighbours(cell).filter(|&next| next < cell && cut.touches(cell, next)) {
            parts.join(cell, next);
            if roomy[cell as usize] && roomy[next as usize] && cut.is_passable(cell, next) {
                groups.join(cell, next);
            }
        }
    }
    let mut sizes: BTreeMap<u32, usize> = BTreeMap::new();
    for cell in cells.clone().filter(|&cell| roomy[cell as usize]) {
        *sizes.entry(groups.find(cell)).or_default() += 1;
    }
    let mut largest: BTreeMap<u32, (usize, u32)> = BTreeMap::new();
    for (&group, &size) in &sizes {
        let largest = largest.entry(parts.find(group)).or_default();
        *largest = (size, group).max(*largest);
    }
    sizes.retain(|&group, &mut size| size > POCKET || largest[&parts.find(group)].1 == group);
    cells.map(|cell| sizes.contains_key(&groups.find(cell))).collect()
}

/// A straight band with round ends.
fn band([from, to]: [Point; 2], width: f64) -> Contour {
    const STEPS: i32 = 16;
    let along = (to - from) * (width / 2.0 / from.distance(to));
    let half_circle = |centre: Point, along: kurbo::Vec2| {
        (0..=STEPS).map(move |step| {
            let (sin, cos) = libm::sincos(std::f64::consts::PI * f64::from(step) / f64::from(STEPS));
            centre + along * sin - along.turn_90() * cos
        })
    };
    half_circle(to, along).chain(half_circle(from, -along)).map(|at| [at.x, at.y]).collect()
}
