//! Whole processes, beside their peers where those are installed. It prints the tables of
//! `docs/performance.md`.
//!
//! `cargo bench` runs all of it, and `cargo bench -- png gif` some parts. `MAZEINK_EARLIER` may
//! name the binary of an earlier release, which `jobs` then runs beside this one.

mod flags;
mod jobs;
mod process;
mod sizes;
mod table;

use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use jobs::{FAT, WAVE, gif, ours, png};
use mazeink::{Algorithm, Directions, Maze, Search, Solver};
use process::{footprint, medians, memory, run, times};
use table::{heading, ratio, row};

fn knossos(rooms: u32, cell: u32, more: &str) -> String {
    format!(
        "knossos generate -W {rooms} -H {rooms} --seed 1 {more} image -O peer.png --wall-size {cell} --passage-size {cell} --margin 0"
    )
}

fn peers(folder: &Path) {
    heading("job, and peer | ms | peer's ms | times as fast | MiB | peer's MiB");
    let fat = |rooms: u32, cell: u32| png(&format!("--size {rooms} --cell {cell} {FAT}"));
    let thin = png("--size 100 --cell 20 --border closed --margin 0 --markers none");
    for (name, ours, peer) in [
        ("10x10, cell 12, fat; knossos", fat(10, 12), knossos(10, 12, "")),
        ("100x100, cell 20, fat; knossos", fat(100, 20), knossos(100, 20, "")),
        ("100x100, cell 20, thin; knossos, fat", thin, knossos(100, 20, "")),
        ("1000x1000, cell 4, fat; knossos", fat(1000, 4), knossos(1000, 4, "-A growing-tree")),
        (
            "1000x1000, cell 1, fat; Mazeir",
            fat(1000, 1),
            "mazeir-cli orthogonal 1000 1000 -s 1 -d peer.png".into(),
        ),
        (
            "50x50 GIF of 7 s; gifsicle re-encoding it",
            gif(&format!("{WAVE} --duration 7")),
            "gifsicle -O3 ours.gif -o peer.gif".into(),
        ),
    ] {
        let [own, theirs] = times([&ours, &peer], folder);
        row(name, &[own, theirs, ratio(theirs, own), memory(&ours, folder), memory(&peer, folder)]);
    }
}

/// Each everyday job, and its ratios to the earlier release.
fn everyday(folder: &Path) {
    heading("job | ms | MiB | bytes | time / earlier | memory / earlier | bytes / earlier");
    for (name, line) in jobs::everyday() {
        let earlier = line.replacen("mazeink", "earlier", 1);
        let [time, old_time] = times([&line, &earlier], folder);
        let ([memory, bytes], [old_memory, old_bytes]) =
            (footprint(&line, folder), footprint(&earlier, folder));
        row(
            name,
            &[time, memory, bytes, ratio(time, old_time), ratio(memory, old_memory), ratio(bytes, old_bytes)],
        );
    }
}

fn one_job(name: &str, line: &str, folder: &Path) {
    let ([time], [memory, bytes]) = (times([line], folder), footprint(line, folder));
    row(name, &[time, memory, bytes]);
}

fn two_jobs(name: &str, first: &str, second: &str, folder: &Path) {
    let [first, second] = times([first, second], folder);
    row(name, &[first, second, ratio(second, first)]);
}

/// Jobs that the fast paths do not serve, each after one that they do.
fn hard_cases(folder: &Path) {
    heading("an easy job, then a hard one | ms | then ms | ratio");
    let [hex, polar] =
        ["hex --size 200", "polar --size 100"].map(|it| png(&format!("--tiling {it} --fit 4000x4000")));
    two_jobs("200x200 hex, then 100 rings, at 4000 px", &hex, &polar, folder);
    let [fine, coarse] = [200, 10].map(|size| png(&format!("--size {size} --fit 9000x9000")));
    two_jobs("200x200, then 10x10, at 9000 px", &fine, &coarse, folder);
    for size in [40, 400] {
        let info = format!("mazeink info --seed 1 --size {size} --braid 0.5");
        let name = format!("`info` of {size}x{size} with loops, then with both ends `farthest`");
        two_jobs(&name, &info, &format!("{info} --start farthest --goal farthest"), folder);
    }
    run(&ours("render", "", "plain.png"), folder);
    let oxipng = "oxipng -o6 plain.png --out peer.png";
    two_jobs("`oxipng -o6` on the default PNG, then `--optimize`", oxipng, &png("--optimize"), folder);
}

fn scaling(folder: &Path) {
    heading("ten times the work | ms | then ms | ratio");
    let fat = |rooms: u32| png(&format!("--size {rooms} --cell 4 {FAT}"));
    two_jobs("Cells, fat: 632x632 to 2000x2000 rooms, cell 4", &fat(632), &fat(2000), folder);
    let thin = |rooms: u32| png(&format!("--size {rooms} --cell 8"));
    two_jobs("Cells, thin: 316x316 to 1000x1000 rooms, cell 8", &thin(316), &thin(1000), folder);
    let frames =
        |flags: &str| [30, 300].map(|seconds| gif(&format!("{flags} --smooth --duration {seconds}")));
    let [short, long] = frames(WAVE);
    two_jobs("Frames: 50x50, 30 s to 300 s", &short, &long, folder);
    let [short, long] = frames("--size 30 --cell 6 --solver bfs,greedy,astar --counter");
    two_jobs("Frames of three panels: 30x30, 30 s to 300 s", &short, &long, folder);

    jobs::write_open_board(500, folder);
    let [few, many] = [50_000, 500_000].map(|events| {
        gif(&format!(
            "open.txt --cell 2 --walls fat --duration 8 --trace {}",
            jobs::write_trace(events, 500, folder)
        ))
    });
    two_jobs("A trace's events: 50,000 to 500,000", &few, &many, folder);
    for format in ["blocks", "csv", "json", "box", "rooms"] {
        let [small, large] = [316, 1000].map(|rooms| {
            let file =
                format!("maze-{rooms}.{}", if ["csv", "json"].contains(&format) { format } else { "txt" });
            run(&ours("convert", &format!("--size {rooms} --to {format}"), &file), folder);
            format!("mazeink info {file} --json")
        });
        two_jobs(&format!("Reading `{format}`: 316x316 to 1000x1000 rooms"), &small, &large, folder);
    }
}

/// A* in this process, since the `pathfinding` crate is no program.
fn a_star() {
    const SIDE: usize = 512;
    heading("A* across 512x512 cells, a quarter of them walls | ms | `pathfinding` ms | times as fast");
    let (grid, goal) = (jobs::scattered(SIDE), (SIDE - 1, SIDE - 1));
    let is_floor: Vec<bool> =
        (0..SIDE * SIDE).map(|cell| grid.is_floor((cell / SIDE, cell % SIDE))).collect();
    let maze = Maze::from(&grid).with_ends((0, 0), goal).unwrap();
    let own = || maze.clone().with_search(&Search::new().solver(Solver::Astar))?.solve().map(|it| it.steps());
    let theirs = || {
        let steps = |&(row, col): &(usize, usize)| {
            let around =
                [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)];
            let open = |&(row, col): &(usize, usize)| row < SIDE && col < SIDE && is_floor[row * SIDE + col];
            around.into_iter().filter(open).map(|place| (place, 1))
        };
        let estimate = |&(row, col): &(usize, usize)| goal.0 - row + goal.1 - col;
        pathfinding::prelude::astar(&(0, 0), steps, estimate, |&place| place == goal).map(|it| it.1)
    };
    assert_eq!(theirs(), Some(grid.path((0, 0), goal, Directions::Four).len()));
    assert_eq!(own().ok(), theirs());
    let [own, theirs] = medians(|index| {
        let start = Instant::now();
        black_box(if index == 0 { own().ok() } else { theirs() });
        Some(start.elapsed().as_secs_f64() * 1000.0)
    });
    row("Four directions", &[own, theirs, ratio(theirs, own)]);
}

fn searches(folder: &Path) {
    a_star();
    heading("job | ms | MiB | bytes");
    let race = "--size 10x8 --braid 0.5 --solver bfs,greedy,astar --title Race --counter --key";
    one_job("A race of three solvers on 10x8, with labels, as GIF", &gif(race), folder);
    one_job("The same as SVG", &ours("animate", race, "ours.svg"), folder);
    jobs::write_open_board(100, folder);
    jobs::write_plan(1000, 200, 100, folder);
    one_job(
        "1,000 agents for 200 steps on 100x100 cells",
        &gif("open.txt --path plan.txt --duration 8"),
        folder,
    );

    heading("the same changes on more pixels | ms | then ms | ratio");
    let panels =
        |margin: u32| gif(&format!("--size 20 --cell 8 --solver bfs,astar --duration 120 --margin {margin}"));
    two_jobs("Two panels for 120 s, with a margin of 10 and then 500 px", &panels(10), &panels(500), folder);
}

fn levels(folder: &Path) {
    heading("1,000 thumbnails of 30x30 levels at 128x128 | plain ms | ms | ratio");
    let thumbnails = |levels: &str, flags: &str| {
        format!(
            "mazeink render {levels} {flags} --style thumbnail --fit 128x128 -o {levels}-out/{{name}}.png"
        )
    };
    for (name, items) in [("plain", ""), ("coloured", "kD~~~"), ("dungeons", "$!g>")] {
        jobs::write_levels(1000, items, name, folder);
    }
    let plain = thumbnails("plain", "");
    two_jobs("`--colors auto`", &plain, &thumbnails("coloured", "--colors auto"), folder);
    two_jobs("`--legend roguelike`", &plain, &thumbnails("dungeons", "--legend roguelike"), folder);
}

fn books(folder: &Path) {
    heading("book, with its key | ms | MiB | bytes");
    one_job("100 puzzles of level 10", &ours("book", "--count 100 --level 10", "ours.pdf"), folder);
    one_job("1,000 plain puzzles", &ours("book", "--count 1000", "ours.pdf"), folder);
}

fn algorithms(folder: &Path) {
    heading("1000x1000, cell 1, fat | ms");
    for algorithm in Algorithm::ALL {
        row(
            algorithm.name(),
            &times([&png(&format!("--size 1000 --cell 1 {FAT} --algorithm {algorithm}"))], folder),
        );
    }
}

type Part = (&'static str, fn(&Path));

const PARTS: [Part; 11] = [
    ("peers", peers),
    ("jobs", everyday),
    ("hard", hard_cases),
    ("scaling", scaling),
    ("flags", flags::all),
    ("searches", searches),
    ("levels", levels),
    ("books", books),
    ("algorithms", algorithms),
    ("png", sizes::pngs),
    ("gif", sizes::gifs),
];

fn main() -> std::io::Result<()> {
    let (switches, wanted): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|word| word.starts_with('-'));
    // `cargo test --all-targets` runs this too, without the flag, on a build not worth timing.
    if switches.iter().any(|it| it == "--bench") {
        let folder = tempfile::tempdir()?;
        process::drop_from_page_cache(folder.path());
        let chosen = PARTS.iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|it| it == name));
        chosen.for_each(|(_, part)| part(folder.path()));
    }
    Ok(())
}
