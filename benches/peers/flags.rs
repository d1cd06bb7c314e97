//! Each flag at two sizes, to find any whose time or memory grows faster than the maze.

use std::path::Path;

use crate::process::{self, run};
use crate::table::{heading, ratio, row};

/// A command, its output, a side in rooms, and flags to try one at a time. `N` stands for the side.
const CASES: [(&str, &str, u32, &[&str]); 7] = [
    (
        "render --cell 8",
        "ours.png",
        60,
        &[
            "--clear N",
            "--braid 0.5",
            "--difficulty hard",
            "--word MAZE --cell 12",
            "--sums add:20 --cell 24",
            "--reveal heart",
            "--weave 0.8",
            "--algorithm decoys",
            "--algorithm wilson",
            "--algorithm aldous-broder",
            "--algorithm kruskal",
            "--tiling hex",
            "--tiling triangle",
            "--tiling polar",
            "--shape heart",
            "--shape star --tiling hex",
            "--mask-text AB",
            "--mask-text AB --outline smooth",
            "--start farthest --goal farthest",
            "--start farthest --goal farthest --braid 0.5",
            "--start farthest --goal farthest --braid 1 --tiling hex",
            "--directions 8 --clear N --solution",
            "--solver astar",
            "--solver astar --cell 1",
            "--solver bfs,dfs",
            "--solver dead-end-fill",
            "--solver wall-follower",
            "--solver bidirectional",
            "--skin curved",
            "--skin pipes",
            "--skin curved --tiling hex",
            "--weight 15",
            "--grid-lines 1",
            "--pair bee",
            "--solution",
            "--heatmap",
            "--heatmap --tiling polar",
            "--numbers --cell 24",
            "--title A --caption B --counter --key --axes",
            "--scale 2",
            "--time 3",
            "--background transparent",
            "--ink black",
        ],
    ),
    (
        "render",
        "ours.svg",
        32,
        &["", "--outlines", "--heatmap", "--skin curved", "--shape heart", "--tiling polar"],
    ),
    ("render", "ours.pdf", 40, &["--solution", "--weave 0.8", "--numbers"]),
    ("render --cell 8", "ours.webp", 40, &[""]),
    (
        "animate --cell 8 --duration 4",
        "ours.gif",
        14,
        &[
            "",
            "--carve",
            "--smooth",
            "--gesture flood",
            "--tiling polar",
            "--shape heart",
            "--style day",
            "--solver bfs,astar --counter",
            "--background transparent",
            "--optimize",
        ],
    ),
    ("animate --cell 8 --duration 4", "ours.svg", 14, &["", "--style night --carve"]),
    ("info", "", 100, &["--full", "--braid 0.5 --full", "--solver astar"]),
];

/// The same for flags that say how many there are of something, with the usual number.
const COUNTS: [(&str, &str, u32); 8] = [
    ("render --size 8 --seeds 1..N", "many/{seed}.png", 100),
    ("render --size 8 --seeds 1..N --prune", "pruned/{seed}.png", 100),
    ("animate --size 3 --cell 4 --duration 1 --hold 0 --seeds 1..N", "frames/{seed}-%03d.png", 20),
    ("animate --seed 1 --size 10 --cell 8 --duration N", "ours.apng", 10),
    ("montage --size 8 --cell 6 --seeds 1..N", "ours.png", 100),
    ("book --seed 1 --count N", "ours.pdf", 30),
    ("book --seed 1 --count N --level 10", "ours.pdf", 10),
    ("book --seed 1 --count N --shape star --pair bee", "ours.pdf", 5),
];

fn compare(line: &str, out: &str, [few, many]: [u32; 2], folder: &Path) {
    let measure = |count: u32| {
        let output = if out.is_empty() { String::new() } else { format!("-o {out}") };
        let words = line.replace(" N", &format!(" {count}")).replace("..N", &format!("..{count}"));
        let line = format!("mazeink {words} {output}");
        let [memory, bytes] = process::footprint(&line, folder);
        [run(&line, folder), memory, bytes]
    };
    let ([time, memory, bytes], [more_time, more_memory, more_bytes]) = (measure(few), measure(many));
    let ratios = [ratio(more_time, time), ratio(more_memory, memory), ratio(more_bytes, bytes)];
    row(&format!("`{line}` {out}"), &[[time, more_time].as_slice(), &ratios].concat());
}

pub fn all(folder: &Path) {
    heading("ten times the rooms, or the count | ms | then ms | time ratio | memory ratio | bytes ratio");
    for (command, out, side, cases) in CASES {
        for flags in cases {
            let command =
                if flags.contains("--cell") { command.replace("--cell 8", "") } else { command.into() };
            compare(&format!("{command} --seed 1 --size N {flags}"), out, [side, side * 316 / 100], folder);
        }
    }
    COUNTS.iter().for_each(|&(line, out, count)| compare(line, out, [count, 10 * count], folder));
}
