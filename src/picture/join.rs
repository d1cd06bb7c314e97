//! Short pieces joined into long strokes and wide rectangles, for vector formats.

use std::collections::BTreeMap;

use super::mark::{Cap, Pen, Piece};
use super::path::{Path, Verb};
use super::plane::{Point, Rect};

/// The same shape as `pieces`, in one path for the fills and one for each pen.
pub(crate) fn joined(pieces: Vec<Piece>) -> Vec<Piece> {
    let mut by_pen = BTreeMap::new();
    for Piece { path, pen } in pieces {
        by_pen.entry(pen.map(Pen::key)).or_insert((pen, Vec::new())).1.push(path);
    }
    let join = |(pen, paths): (Option<Pen>, Vec<Path>)| Piece {
        path: pen.map_or_else(|| join_fills(&paths), |pen| join_strokes(&paths, pen.cap)),
        pen,
    };
    by_pen.into_values().map(join).filter(|piece| !piece.path.0.is_empty()).collect()
}

fn join_fills(paths: &[Path]) -> Path {
    let (mut rects, mut joined) = (Vec::new(), Path::default());
    for path in paths {
        match path.bounds() {
            bounds if *path == Path::rect(bounds) => rects.push(bounds),
            _ => joined.0.extend(&path.0),
        }
    }
    // Across first; then, with the axes swapped, down.
    let swap = |point: Point| Point::new(point.y, point.x);
    for _ in 0..2 {
        let order = |rect: &Rect| [rect.min.y, rect.max.y, rect.min.x].map(snap);
        rects.sort_by_key(order);
        rects.dedup_by(|next, run| {
            let goes_on = order(next)[..2] == order(run)[..2] && next.min.x <= run.max.x;
            if goes_on {
                *run = run.union(*next);
            }
            goes_on
        });
        rects.iter_mut().for_each(|rect| *rect = Rect { min: swap(rect.min), max: swap(rect.max) });
    }
    joined.0.extend(rects.into_iter().flat_map(|rect| Path::rect(rect).0));
    joined
}

/// A coordinate in sixteenths of a pixel, so that ends meet despite rounding.
fn snap(coordinate: f32) -> i32 {
    (coordinate * 16.0).round() as i32
}

fn is_straight_on(a: Point, b: Point) -> bool {
    a.unit().dot(b.unit()) > 0.999_99
}

/// Chains lines that share an end: straight on where they can, and with round caps around corners
/// too, where a round join looks the same.
fn join_strokes(paths: &[Path], cap: Cap) -> Path {
    // End `2 * i` is the start of line `i`, and `2 * i + 1` its finish.
    let mut ends = Vec::new();
    for (index, path) in paths.iter().enumerate() {
        let tips = [
            path.points().next().zip(path.points().nth(1)),
            path.points().next_back().zip(path.points().nth_back(1)),
        ];
        for (which, (tip, inner)) in tips.into_iter().flatten().enumerate() {
            ends.push(((snap(tip.y), snap(tip.x)), 2 * index + which, tip - inner));
        }
    }
    ends.sort_by_key(|&(place, ..)| place);
    let mut partner = vec![None; 2 * paths.len()];
    for meeting in ends.chunk_by(|a, b| a.0 == b.0) {
        for corners in [false, cap == Cap::Round] {
            for (index, &(_, a, heading)) in meeting.iter().enumerate() {
                let mut others = meeting[index + 1..].iter();
                let fits = |&&(_, b, other): &&(_, usize, Point)| {
                    partner[b].is_none() && (corners || is_straight_on(heading, other * -1.0))
                };
                if let (None, Some(&(_, b, _))) = (partner[a], others.find(fits)) {
                    (partner[a], partner[b]) = (Some(b), Some(a));
                }
            }
        }
    }

    let mut joined = Path::default();
    let mut used = vec![false; paths.len()];
    // Loose ends first; what is left then is loops.
    let loose = ends.iter().filter(|end| partner[end.1].is_none());
    for &(_, first, _) in loose.chain(&ends) {
        let mut chain = Path::default();
        let mut next = Some(first);
        while let Some(end) = next.filter(|end| !std::mem::replace(&mut used[end / 2], true)) {
            match end % 2 {
                0 => append(&mut chain, &paths[end / 2]),
                _ => append(&mut chain, &reversed(&paths[end / 2])),
            }
            next = partner[end ^ 1];
        }
        joined.0.append(&mut chain.0);
    }
    joined
}

/// Goes on along `line`. A straight piece that carries on from another just lengthens it.
fn append(chain: &mut Path, line: &Path) {
    for &verb in &line.0[usize::from(!chain.0.is_empty())..] {
        if let (Verb::Line(end), [.., before, Verb::Line(last)]) = (verb, chain.0.as_mut_slice())
            && before.end().is_some_and(|before| is_straight_on(*last - before, end - *last))
        {
            *last = end;
        } else {
            chain.0.push(verb);
        }
    }
}

fn reversed(line: &Path) -> Path {
    let start = line.points().next_back().map(Verb::Move);
    let back = line.0.windows(2).rev().filter_map(|pair| {
        let to = pair[0].end()?;
        Some(if let Verb::Cubic(a, b, _) = pair[1] { Verb::Cubic(b, a, to) } else { Verb::Line(to) })
    });
    Path(start.into_iter().chain(back).collect())
}
