//! A level shipped as one number. Each pair of hex digits is a row of eight cells.

use mazeink::{BitOrder, DisplayParams, Grid, Style};

const LEVEL: &str = "0x405e10f7047c11c0";

fn main() -> mazeink::Result<()> {
    let board = Grid::from_bitboard(&LEVEL.parse()?, 8, 8, BitOrder::default())?;
    print!("{board}");
    mazeink::render(&board, &DisplayParams::new(Style::Light).solution(true), None)?.save("bitboard.png")
}
