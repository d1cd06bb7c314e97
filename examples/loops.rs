//! Clearing walls makes loops, and so a shorter way through.

use mazeink::{Directions, DisplayParams, Grid, Rng, Walls};

fn main() -> mazeink::Result<()> {
    let mut rng = Rng::new(3);
    let mut board = Grid::new(31, 21)?;
    board.maze((), &mut rng)?;
    let steps = |board: &Grid| board.path((0, 0), (20, 30), Directions::Four).len();

    let before = steps(&board);
    board.clear(25, &mut rng);
    println!("{before} steps became {}", steps(&board));

    let params = DisplayParams::default().walls(Walls::Fat).cell(14).solution(true);
    mazeink::render(&board, &params, None)?.save("loops.png")
}
