//! Whole processes, beside their peers where those are installed. It prints the tables of
//! `docs/performance.md`.
//!
//! `cargo bench` runs all of it but `flags`, and `cargo bench -- png gif` the parts that it names.

mod flags;
mod jobs;
mod ldtk;
mod process;
mod puzzles;
mod sizes;
mod table;

use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use jobs::{FAT, WAVE, gif, ours, png};
use mazeink::{Algorithm, Directions, Maze, Search, Solver};
use process::{footprint, medians, memory, run, times};
use table::{heading, ratio, row, title};

fn knossos(rooms: u32, cell: u32, more: &str) -> String {
    format!(
        "knossos generate -W {rooms} -H {rooms} --seed 1 {more} image -O peer.png --wall-size {cell} --passage-size {cell} --margin 0"
    )
}

fn peers(folder: &Path) {
    heading("job, and peer | ms | peer's ms | times as fast | MiB | peer's MiB");
    let fat = |rooms: u32, cell: u32| png(&format!("--size {rooms} --cell {cell} {FAT}"));
    let thin = png("--size 100 --cell 20 --border closed --margin 0 --markers none");
    let gifsicle = "gifsicle -O3 ours.gif -o peer.gif";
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
        ("A* on 12x9 as GIF; gifsicle re-encoding it", gif("--size 12x9 --solver astar"), gifsicle.into()),
        ("50x50 GIF of 7 s; gifsicle re-encoding it", gif(&format!("{WAVE} --duration 7")), gifsicle.into()),
    ] {
        let [own, theirs] = times([&ours, &peer], folder);
        row(name, &[own, theirs, ratio(theirs, own), memory(&ours, folder), memory(&peer, folder)]);
    }
    a_star();
}

fn everyday(folder: &Path) {
    heading("job | ms | MiB | bytes");
    for (name, line) in jobs::everyday() {
        one_job(name, &line, folder);
    }
    jobs::write_open_board(100, folder);
    jobs::write_plan(1000, 200, 100, folder);
    let agents = gif("open.txt --path plan.txt --duration 8");
    one_job("1,000 agents for 200 steps on 100x100 cells", &agents, folder);
    jobs::write_fields(100, 30, folder);
    let fields = gif("--values values.json --policy policy.json --actions LDRU");
    one_job("100 steps of 30x30 values with arrows, as GIF", &fields, folder);
}

fn one_job(name: &str, line: &str, folder: &Path) {
    let ([time], [memory, bytes]) = (times([line], folder), footprint(line, folder));
    row(name, &[time, memory, bytes]);
}

/// The columns of [`two_jobs`].
const TWO_JOBS: &str = "ms | then ms | ratio | MiB | then MiB";

fn two_jobs(name: &str, first: &str, second: &str, folder: &Path) {
    let [first_time, second_time] = times([first, second], folder);
    let [first_memory, second_memory] = [first, second].map(|line| memory(line, folder));
    row(name, &[first_time, second_time, ratio(second_time, first_time), first_memory, second_memory]);
}

/// Jobs that the fast paths do not serve, each after one that they do.
fn hard_cases(folder: &Path) {
    heading(&format!("an easy job, then a hard one | {TWO_JOBS}"));
    let [hex, polar] = ["hex --size 200", "polar --size 100"]
        .map(|tiling| png(&format!("--tiling {tiling} --fit 4000x4000")));
    two_jobs("200x200 hex, then 100 rings, at 4000 px", &hex, &polar, folder);
    let [fine, coarse] = [200, 10].map(|size| png(&format!("--size {size} --fit 9000x9000")));
    two_jobs("200x200, then 10x10, at 9000 px", &fine, &coarse, folder);
    let info = "mazeink info --seed 1 --size 400 --braid 0.5";
    let farthest = format!("{info} --start farthest --goal farthest");
    two_jobs("`info` of 400x400 with loops, then with both ends `farthest`", info, &farthest, folder);
    let [both, one] = ["", "--jobs 1"].map(|jobs| gif(&format!("--size 12x9 --solver astar {jobs}")));
    two_jobs("A* on 12x9 as GIF, on all cores and then on one", &both, &one, folder);
    let [near, far] = [10, 500]
        .map(|margin| gif(&format!("--size 20 --cell 8 --solver bfs,astar --duration 20 --margin {margin}")));
    two_jobs("Two panels for 20 s, with a margin of 10 and then 500 px", &near, &far, folder);

    for (name, items) in [("plain", ""), ("dungeons", "$!g>"), ("unknown", "k~Dq")] {
        jobs::write_levels(1000, items, name, folder);
    }
    let [plain, dungeons, unknown] = [("plain", ""), ("dungeons", "--legend roguelike"), ("unknown", "")]
        .map(|(levels, flags)| {
            format!(
                "mazeink render {levels} {flags} --style thumbnail --fit 128x128 -o {levels}-out/{{name}}.png"
            )
        });
    two_jobs("1,000 thumbnails of 30x30 levels, plain and then with sprites", &plain, &dungeons, folder);
    two_jobs("The same, plain and then with unknown symbols", &plain, &unknown, folder);
}

fn growth(folder: &Path) {
    heading(&format!("ten times the work | {TWO_JOBS}"));
    let fat = |rooms: u32| png(&format!("--size {rooms} --cell 4 {FAT}"));
    two_jobs("Cells, fat: 632x632 to 2000x2000 rooms, cell 4", &fat(632), &fat(2000), folder);
    let thin = |rooms: u32| png(&format!("--size {rooms} --cell 8"));
    two_jobs("Cells, thin: 316x316 to 1000x1000 rooms, cell 8", &thin(316), &thin(1000), folder);
    let frames =
        |flags: &str| [10, 100].map(|seconds| gif(&format!("{flags} --smooth --duration {seconds}")));
    let [short, long] = frames(WAVE);
    two_jobs("Frames: 50x50, 10 s to 100 s", &short, &long, folder);
    let [short, long] = frames("--size 30 --cell 6 --solver bfs,greedy,astar --counter");
    two_jobs("Frames of three panels: 30x30, 10 s to 100 s", &short, &long, folder);
    let [short, long] = [20, 200].map(|steps| {
        let name = format!("fields-{steps}");
        std::fs::create_dir(folder.join(&name)).unwrap();
        jobs::write_fields(steps, 30, &folder.join(&name));
        gif(&format!("--values {name}/values.json --policy {name}/policy.json --actions LDRU"))
    });
    two_jobs("30x30 values with arrows, as GIF: 20 to 200 steps", &short, &long, folder);
    let [few, many] =
        [10, 100].map(|levels| format!("mazeink render {} -o ours.png", ldtk::write_project(levels, folder)));
    two_jobs("A sheet of LDtk levels: 10 to 100", &few, &many, folder);
    puzzles::write_portrait(folder);
    let [coarse, fine] =
        ["29x39", "92x124"].map(|size| png(&format!("--photo portrait.png --size {size} --paper a3")));
    two_jobs("A portrait on A3: 29x39 to 92x124 rooms", &coarse, &fine, folder);
    let [few, many] = [30, 300].map(|count| {
        ours("book", &format!("--count {count} --title Mazes --printer kdp --cover cover.pdf"), "ours.pdf")
    });
    two_jobs("A book with its cover: 30 to 300 puzzles", &few, &many, folder);
    let [short, long] =
        [2000, 20_000].map(|rooms| format!("mazeink info --seed 1 --size {rooms}x2 --algorithm wilson"));
    two_jobs("`wilson`: 2000x2 to 20000x2", &short, &long, folder);

    jobs::write_open_board(8, folder);
    let [short, long] = [300, 3000]
        .map(|steps| gif(&format!("open.txt --duration 8 --path {}", jobs::write_walk(steps, 8, folder))));
    two_jobs("A random walk on 8x8, in 8 s: 300 to 3,000 steps", &short, &long, folder);
    jobs::write_open_board(500, folder);
    let [few, many] = [50_000, 500_000].map(|events| {
        gif(&format!(
            "open.txt --cell 2 --walls fat --duration 8 --trace {}",
            jobs::write_trace(events, 500, folder)
        ))
    });
    two_jobs("A trace's events: 50,000 to 500,000", &few, &many, folder);
    for format in ["blocks", "csv", "json", "rooms"] {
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
    let own = || {
        maze.clone()
            .with_search(&Search::new().solver(Solver::Astar))?
            .solve()
            .map(|solution| solution.steps())
    };
    let theirs = || {
        let steps = |&(row, col): &(usize, usize)| {
            let around =
                [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)];
            let open = |&(row, col): &(usize, usize)| row < SIDE && col < SIDE && is_floor[row * SIDE + col];
            around.into_iter().filter(open).map(|place| (place, 1))
        };
        let estimate = |&(row, col): &(usize, usize)| goal.0 - row + goal.1 - col;
        pathfinding::prelude::astar(&(0, 0), steps, estimate, |&place| place == goal).map(|(_, cost)| cost)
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

fn algorithms(folder: &Path) {
    heading("1000x1000, cell 1, fat | ms");
    for algorithm in Algorithm::ALL {
        row(
            algorithm.name(),
            &times([&png(&format!("--size 1000 --cell 1 {FAT} --algorithm {algorithm}"))], folder),
        );
    }
}

/// A part's name, its title in `docs/performance.md`, and what runs it.
type Part = (&'static str, &'static str, fn(&Path));

const PARTS: &[Part] = &[
    ("peers", "Beside the peers", peers),
    ("jobs", "Everyday jobs", everyday),
    ("hard", "Hard cases", hard_cases),
    ("growth", "Growth", growth),
    ("puzzles", "Puzzles", puzzles::all),
    ("algorithms", "Algorithms", algorithms),
    ("png", "PNG sizes", sizes::pngs),
    ("gif", "GIF sizes", sizes::gifs),
    ("flags", "Each flag at two sizes", flags::all),
];

fn main() -> std::io::Result<()> {
    let (switches, wanted): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|word| word.starts_with('-'));
    // `cargo test --all-targets` runs this too, without the flag, on a build not worth timing.
    if !switches.iter().any(|switch| switch == "--bench") {
        return Ok(());
    }
    let names: Vec<&str> = PARTS.iter().map(|(name, ..)| *name).collect();
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        return Err(std::io::Error::other(format!("there is no part {unknown}, only {}", names.join(", "))));
    }
    for &(name, words, part) in PARTS {
        if wanted.iter().any(|wanted| wanted == name) || (wanted.is_empty() && name != "flags") {
            let folder = tempfile::tempdir()?;
            process::drop_from_page_cache(folder.path());
            title(words);
            part(folder.path());
        }
    }
    Ok(())
}
