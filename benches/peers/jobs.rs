//! The command lines that several parts of the benchmark share, and the files that they read.

use std::fmt::Write as _;
use std::fs;
use std::path::Path;

use mazeink::{Directions, Grid, Pos, Rng};

/// The picture that the peers draw.
pub const FAT: &str = "--walls fat --border closed --margin 0 --markers none";
pub const WAVE: &str = "--size 50x50 --cell 8 --border closed";

const COVERED: &str =
    "--count 100 --level 1..10 --pair mouse --design playful --title Mazes --printer kdp --cover cover.pdf";

pub fn ours(command: &str, flags: &str, out: &str) -> String {
    let seed = if flags.contains("--seeds") { "" } else { "--seed 1" };
    format!("mazeink {command} {seed} {flags} -o {out}")
}

pub fn png(flags: &str) -> String {
    ours("render", flags, "ours.png")
}

pub fn gif(flags: &str) -> String {
    ours("animate", flags, "ours.gif")
}

/// Jobs that people run every day: a name, and a command line that ends in its output.
pub fn everyday() -> Vec<(&'static str, String)> {
    let thumbnails = "--seeds 1..1000 --style thumbnail --fit 256x256";
    let race = "--size 10x8 --braid 0.5 --solver bfs,greedy,astar --title Race --counter --key";
    vec![
        ("10x10, cell 12, fat", png(&format!("--size 10 --cell 12 {FAT}"))),
        ("100x100, cell 20, thin", png("--size 100 --cell 20")),
        ("1000x1000, cell 4, fat", png(&format!("--size 1000 --cell 4 {FAT}"))),
        ("1000x1000, cell 16, default style: a gigapixel", png("--size 1000 --cell 16")),
        ("30x30 on A4, with its solution", png("--size 30 --paper a4 --solution")),
        ("200x200 hex at 4000 px", png("--tiling hex --size 200 --cell 10")),
        ("100 rings at 4000 px", png("--tiling polar --size 100 --cell 10")),
        ("200x200 as SVG", ours("render", "--size 200", "ours.svg")),
        ("1,000 thumbnails of 20x20 at 256x256", ours("render", thumbnails, "thumbs/{seed}.png")),
        ("The default GIF", gif("")),
        ("The same in `demo`", gif("--style demo")),
        ("A race of three solvers on 10x8, with labels, as GIF", gif(race)),
        ("The same as SVG", ours("animate", race, "ours.svg")),
        ("50x50 GIF of 120 s", gif(&format!("{WAVE} --duration 120"))),
        ("200x200 hex GIF of 10 s at 1000 px", gif("--tiling hex --size 200 --duration 10")),
        ("The default animation as PNG frames", ours("animate", "", "frames/%04d.png")),
        ("A book of 100 puzzles of 30x30, with answers", ours("book", "--count 100 --size 30", "ours.pdf")),
        (
            "A book of 100 puzzles of levels 1 to 10 for KDP, with its cover",
            ours("book", COVERED, "ours.pdf"),
        ),
        ("A book of 100 puzzles of level 10", ours("book", "--count 100 --level 10", "ours.pdf")),
    ]
}

/// A square board where a quarter of the cells are walls, and a route joins two opposite corners.
pub fn scattered(side: usize) -> Grid {
    let board = |seed| {
        let mut rng = Rng::new(seed);
        Grid::from_fn(side, side, |_| (rng.pick(4) == 0).then_some(())).unwrap()
    };
    let is_crossed = |grid: &Grid| !grid.path((0, 0), (side - 1, side - 1), Directions::Four).is_empty();
    (1..).map(board).find(is_crossed).unwrap()
}

/// Writes `open.txt`: a square of floor in a wall.
pub fn write_open_board(side: usize, folder: &Path) {
    let (wall, floor) = ("#".repeat(side + 2) + "\n", format!("#{}#\n", ".".repeat(side)));
    fs::write(folder.join("open.txt"), [&wall[..], &floor.repeat(side), &wall].concat()).unwrap();
}

/// Writes a trace that opens and closes the cells of that board in reading order, and gives its name.
pub fn write_trace(events: usize, side: usize, folder: &Path) -> String {
    let mut trace = String::from("event,row,col\n");
    for event in 0..events {
        let (kind, cell) = (["open", "close"][event % 2], event / 2);
        writeln!(trace, "{kind},{},{}", 1 + cell / side, 1 + cell % side).unwrap();
    }
    let name = format!("trace-{events}.csv");
    fs::write(folder.join(&name), trace).unwrap();
    name
}

/// Writes a random walk from a corner of that board, and gives its name.
pub fn write_walk(steps: usize, side: usize, folder: &Path) -> String {
    let (mut rng, mut places) = (Rng::new(1), vec![(1, 1)]);
    while places.len() <= steps {
        let (row, col) = places[places.len() - 1];
        let (row, col) = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)][rng.pick(4)];
        if (1..=side).contains(&row) && (1..=side).contains(&col) {
            places.push((row, col));
        }
    }
    let name = format!("walk-{steps}.txt");
    fs::write(folder.join(&name), format!("{places:?}")).unwrap();
    name
}

/// Writes `values.json` and `policy.json`: a hill of values that widens step by step, and actions that keep changing.
pub fn write_fields(steps: usize, side: usize, folder: &Path) {
    let table = |entry: &dyn Fn(usize, usize, usize) -> f64| {
        let step = |step| (0..side).map(|row| (0..side).map(|col| entry(step, row, col)).collect()).collect();
        format!("{:?}", (0..steps).map(step).collect::<Vec<Vec<Vec<f64>>>>())
    };
    let hill = table(&|step, row, col| 1.0 / (1.0 + (row * row + col * col) as f64 / (10 + 9 * step) as f64));
    fs::write(folder.join("values.json"), hill).unwrap();
    fs::write(
        folder.join("policy.json"),
        table(&|step, row, col| ((step + 3 * row + 7 * col) / 10 % 4) as f64),
    )
    .unwrap();
}

/// Writes `plan.txt`: agents that drive round the rows of that board, ten to a row.
pub fn write_plan(agents: usize, steps: usize, side: usize, folder: &Path) {
    let mut plan = String::new();
    for step in 0..=steps {
        write!(plan, "{step}:").unwrap();
        // Each goes to and fro in a stretch of its own.
        let stretch = side / 10;
        let along = (step % (2 * stretch - 2)).abs_diff(stretch - 1);
        for agent in 0..agents {
            let Pos { row, col } = Pos::new(1 + agent / 10, 1 + agent % 10 * stretch + along);
            write!(plan, "({col},{row}),").unwrap();
        }
        plan.push('\n');
    }
    fs::write(folder.join("plan.txt"), plan).unwrap();
}

/// Writes levels of 30x30 into a folder of that name, with each of `items` in a few places.
pub fn write_levels(count: u64, items: &str, name: &str, folder: &Path) {
    fs::create_dir_all(folder.join(name)).unwrap();
    for seed in 0..count {
        let mut rng = Rng::new(seed);
        let mut tile = |row: usize, col: usize| match rng.pick(100) {
            _ if row.is_multiple_of(29) || col.is_multiple_of(29) => '#',
            _ if (row, col) == (1, 1) || (row, col) == (28, 28) => '.',
            ..30 => '#',
            roll => items.chars().nth(roll - 30).unwrap_or('.'),
        };
        let rows: String =
            (0..30).map(|row| (0..30).map(|col| tile(row, col)).chain(['\n']).collect::<String>()).collect();
        fs::write(folder.join(name).join(format!("{seed}.txt")), rows).unwrap();
    }
}
