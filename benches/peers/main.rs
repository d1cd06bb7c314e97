//! Whole processes, beside their peers where those are installed. It prints the tables of
//! `docs/performance.md`.
//!
//! `cargo bench` runs all of it, and `cargo bench -- png gif` some parts.

mod process;

use std::path::Path;

use mazeink::Algorithm;
use process::{bytes, memory, run, times};

/// The picture that the peers draw.
const FAT: &str = "--walls fat --border closed --margin 0 --markers none";
const WAVE: &str = "--size 50x50 --cell 8 --border closed";

fn ours(command: &str, flags: &str, out: &str) -> String {
    let seed = if flags.contains("--seeds") { "" } else { "--seed 1" };
    format!("mazeink {command} {seed} {flags} -o {out}")
}

fn png(flags: &str) -> String {
    ours("render", flags, "ours.png")
}

fn gif(flags: &str) -> String {
    ours("animate", flags, "ours.gif")
}

fn knossos(rooms: u32, cell: u32, more: &str) -> String {
    format!(
        "knossos generate -W {rooms} -H {rooms} --seed 1 {more} image -O peer.png --wall-size {cell} --passage-size {cell} --margin 0"
    )
}

/// About three digits, or a dash for what could not be measured.
fn figure(value: Option<f64>) -> String {
    match value {
        Some(value) if value < 10.0 => format!("{value:.2}"),
        Some(value) if value < 100.0 => format!("{value:.1}"),
        Some(value) => format!("{value:.0}"),
        None => "-".into(),
    }
}

fn ratio(a: Option<f64>, b: Option<f64>) -> Option<f64> {
    Some(a? / b?)
}

fn heading(columns: &str) {
    println!("\n| {columns} |\n|{}", "---|".repeat(columns.split('|').count()));
}

fn row(name: &str, figures: &[Option<f64>]) {
    println!("| {name} | {} |", figures.iter().map(|&value| figure(value)).collect::<Vec<_>>().join(" | "));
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

fn jobs(folder: &Path) {
    heading("job | ms | MiB | bytes");
    let thumbnails = "--seeds 1..1000 --style thumbnail --fit 256x256";
    for (name, command, flags, out) in [
        ("1000x1000, cell 16, default style: a gigapixel", "render", "--size 1000 --cell 16", "ours.png"),
        ("50x50 GIF of 120 s", "animate", &format!("{WAVE} --duration 120"), "ours.gif"),
        ("1,000 thumbnails of 20x20 at 256x256", "render", thumbnails, "thumbs/{seed}.png"),
        ("A book of 100 puzzles of 30x30, with answers", "book", "--count 100 --size 30", "ours.pdf"),
        ("200x200 hex at 4000 px", "render", "--tiling hex --size 200 --cell 10", "ours.png"),
        ("100 rings at 4000 px", "render", "--tiling polar --size 100 --cell 10", "ours.png"),
        (
            "200x200 hex GIF of 10 s at 1000 px",
            "animate",
            "--tiling hex --size 200 --duration 10",
            "ours.gif",
        ),
    ] {
        let line = ours(command, flags, out);
        row(name, &[times([&line], folder)[0], memory(&line, folder), bytes(out, folder)]);
    }
}

fn scaling(folder: &Path) {
    heading("ten times the work | ms | then ms | ratio");
    let story = |seconds: u32| gif(&format!("{WAVE} --smooth --duration {seconds}"));
    for (name, small, large) in [
        (
            "Cells, fat: 632x632 to 2000x2000 rooms, cell 4",
            png(&format!("--size 632 --cell 4 {FAT}")),
            png(&format!("--size 2000 --cell 4 {FAT}")),
        ),
        (
            "Cells, thin: 316x316 to 1000x1000 rooms, cell 8",
            png("--size 316 --cell 8"),
            png("--size 1000 --cell 8"),
        ),
        ("Frames: 50x50, 30 s to 300 s", story(30), story(300)),
    ] {
        let [small, large] = times([&small, &large], folder);
        row(name, &[small, large, ratio(large, small)]);
    }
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

fn png_sizes(folder: &Path) {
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
    ] {
        let line = png(&flags.replace("FAT", FAT));
        let optimized = run(&format!("{line} --optimize"), folder).and(bytes("ours.png", folder));
        let own = run(&line, folder).and(bytes("ours.png", folder));
        let theirs = run("oxipng -o2 ours.png", folder).and(bytes("ours.png", folder));
        row(&format!("`{flags}`"), &[own, theirs, ratio(own, theirs), ratio(optimized, theirs)]);
    }
}

fn gif_sizes(folder: &Path) {
    heading("`animate` flags | bytes | after `gifsicle -O3` | ratio");
    for flags in [
        "--size 6x8",
        "--size 6x8 --walls fat",
        &format!("{WAVE} --duration 7"),
        "--size 12x8 --style light --smooth --carve",
        "--size 12x8 --style dark --background transparent",
        "--size 8 --gesture flood --numbers --algorithm prim",
        "--size 12 --tiling hex",
        "--size 8 --tiling polar",
        "--size 2 --walls fat --cell 12 --solution --markers none",
    ] {
        let own = run(&gif(flags), folder).and(bytes("ours.gif", folder));
        let theirs = run("gifsicle -O3 ours.gif -o peer.gif", folder).and(bytes("peer.gif", folder));
        row(&format!("`{flags}`"), &[own, theirs, ratio(own, theirs)]);
    }
}

type Part = (&'static str, fn(&Path));

const PARTS: [Part; 6] = [
    ("peers", peers),
    ("jobs", jobs),
    ("scaling", scaling),
    ("algorithms", algorithms),
    ("png", png_sizes),
    ("gif", gif_sizes),
];

fn main() -> std::io::Result<()> {
    let (flags, wanted): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|word| word.starts_with('-'));
    // `cargo test --all-targets` runs this too, without the flag, on a build not worth timing.
    if flags.iter().any(|flag| flag == "--bench") {
        let folder = tempfile::tempdir()?;
        let chosen = PARTS.iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|it| it == name));
        chosen.for_each(|(_, part)| part(folder.path()));
    }
    Ok(())
}
