//! File sizes beside those that oxipng and gifsicle make of the same pictures.

use std::path::Path;

use mazeink::Rng;

use crate::jobs::{FAT, WAVE, gif, png};
use crate::process::{bytes, run};
use crate::table::{heading, ratio, row};

const ROOMS: [usize; 11] = [5, 6, 8, 10, 15, 20, 30, 40, 60, 100, 200];
const CELLS: [usize; 11] = [4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 48];
const LOOKS: [&str; 12] = [
    "",
    "FAT",
    "--walls fat",
    "--markers none",
    "--solution",
    "--heatmap",
    "--tiling hex",
    "--style thumbnail",
    "--style dark",
    "--style demo",
    "--style day --solver astar",
    "--style night --solution",
];

fn size(line: &str, file: &str, folder: &Path) -> Option<f64> {
    run(line, folder).and(bytes(file, folder))
}

fn png_bytes(line: &str, folder: &Path) -> [Option<f64>; 2] {
    [line, "oxipng -o2 ours.png"].map(|line| size(line, "ours.png", folder))
}

fn gif_bytes(line: &str, folder: &Path) -> [Option<f64>; 2] {
    [size(line, "ours.gif", folder), size("gifsicle -O3 ours.gif -o peer.gif", "peer.gif", folder)]
}

/// Compares so many pictures of up to `side` pixels, and counts those whose ratio is over `bound`.
fn random_looks(name: &str, count: usize, side: usize, bound: f64, sizes: impl Fn(&str) -> [Option<f64>; 2]) {
    let mut rng = Rng::new(1);
    let draw = || (ROOMS[rng.pick(ROOMS.len())], CELLS[rng.pick(CELLS.len())], LOOKS[rng.pick(LOOKS.len())]);
    let measure = |(rooms, cell, look)| {
        let flags = format!("--size {rooms} --cell {cell} {look}");
        let [own, theirs] = sizes(&flags.replace("FAT", FAT));
        Some((ratio(own, theirs)?, flags))
    };
    let looks = std::iter::repeat_with(draw).filter(|(rooms, cell, _)| rooms * cell <= side);
    let Some(mut ratios) = looks.take(count).map(measure).collect::<Option<Vec<_>>>() else { return };
    ratios.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (over, (worst, flags)) =
        (ratios.iter().filter(|(ratio, _)| *ratio > bound).count(), &ratios[count - 1]);
    heading(&format!("random looks, and the worst | median ratio | worst | share over {bound}"));
    let figures = [ratios[count / 2].0, *worst, over as f64 / count as f64];
    row(&format!("{count} {name}; `{}`", flags.trim()), &figures.map(Some));
}

pub fn pngs(folder: &Path) {
    heading("`render` flags | bytes | after `oxipng -o2` | ratio | ratio with `--optimize`");
    for flags in [
        "--size 10 --cell 12 FAT",
        "--size 100 --cell 20 FAT",
        "--size 1000 --cell 4 FAT",
        "--size 1000 --cell 1 FAT",
        "--size 20",
        "--size 100 --cell 20",
        "--size 30 --paper a4 --solution",
        "--size 20 --style thumbnail --fit 256x256",
        "--size 6x8 --style demo",
        "--size 30 --style dark --heatmap",
        "--size 30 --tiling hex",
        "--size 15 --tiling polar",
        "--size 20 --style day --solver astar",
    ] {
        let line = png(&flags.replace("FAT", FAT));
        let [own, theirs] = png_bytes(&line, folder);
        // Zopfli takes half a minute on the larger ones.
        let is_small = theirs.is_some_and(|bytes| bytes < 10_000.0);
        let optimized = if is_small { size(&format!("{line} --optimize"), "ours.png", folder) } else { None };
        row(&format!("`{flags}`"), &[own, theirs, ratio(own, theirs), ratio(optimized, theirs)]);
    }
    random_looks("PNGs", 40, 2000, 1.1, |flags| png_bytes(&png(flags), folder));
}

pub fn gifs(folder: &Path) {
    heading("`animate` flags | bytes | after `gifsicle -O3` | ratio");
    for flags in [
        "--size 6x8",
        "--size 6x8 --style demo",
        "--size 6x8 --walls fat",
        &format!("{WAVE} --duration 7"),
        "--size 12x8 --style light --smooth --carve",
        "--size 12x8 --style dark --background transparent",
        "--size 8 --gesture flood --numbers --algorithm prim",
        "--size 12 --tiling hex",
        "--size 8 --tiling polar",
        "--size 12x9 --solver astar",
        "--size 10x8 --style night --counter",
        "--size 2 --walls fat --cell 12 --solution --markers none",
    ] {
        let [own, theirs] = gif_bytes(&gif(flags), folder);
        row(&format!("`{flags}`"), &[own, theirs, ratio(own, theirs)]);
    }
    random_looks("GIFs", 40, 400, 1.05, |flags| gif_bytes(&gif(flags), folder));
}
