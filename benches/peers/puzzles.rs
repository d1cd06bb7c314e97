//! Hidden pictures, portraits and trails.

use std::path::Path;

use mazeink::{DisplayParams, Fonts, Grid, Sprite, Style, Value};

use crate::jobs::{ours, png};
use crate::one_job;
use crate::table::heading;

pub fn all(folder: &Path) {
    heading("puzzle | ms | MiB | bytes");
    write_portrait(folder);
    for (name, line) in [
        ("A hidden picture of 40x40 on A4", ours("render", "--reveal cat --size 40 --paper a4", "ours.pdf")),
        ("A hidden picture of 200x200, cell 8", png("--reveal cat --size 200 --cell 8 --solution")),
        ("A portrait on A3", ours("render", "--photo portrait.png --paper a3", "ours.pdf")),
        ("A portrait of 200x200, cell 8", png("--photo portrait.png --size 200 --cell 8")),
        ("A sequence of 1,000 in 200x200, cell 12", png("--sequence 1..1000 --size 200 --cell 12")),
        ("Sums in 200x200 as PDF", ours("render", "--sums add:20 --size 200", "ours.pdf")),
    ] {
        one_job(name, &line, folder);
    }
}

/// Writes `portrait.png`: the gallery's portrait at 1,600 pixels, in place of a photograph.
pub fn write_portrait(folder: &Path) {
    let face = Sprite::from_bytes(include_bytes!("../../examples/portrait.svg"), &Fonts::new()).unwrap();
    let board = Grid::from_fn(1, 1, |_| Some(Value::from(face.clone()))).unwrap();
    let params = DisplayParams::new(Style::Thumbnail).cell(1600);
    mazeink::render(board, &params, None).unwrap().save(folder.join("portrait.png")).unwrap();
}
