//! Thin walls do not show a wall that stands on a room, so the wave seems to stop at nothing. Fat
//! walls show it.

use mazeink::{Directions, DisplayParams, Gesture, Grid, Rng, Style, Walls};

fn main() -> mazeink::Result<()> {
    let mut board = Grid::new(11, 9)?;
    board.maze((), &mut Rng::new(42))?;
    // The route's moves end on a slot and a room by turns.
    let room = board.path((0, 0), (8, 10), Directions::Four)[15];
    board.set(room, ())?;

    for walls in [Walls::Thin, Walls::Fat] {
        let params = DisplayParams::new(Style::Demo).walls(walls).gesture(Gesture::Flood).duration(1.0);
        let still = mazeink::render(&board, &params, Some(0.99))?;
        still.notes().iter().for_each(|note| println!("{walls}: {note}"));
        still.save(format!("wall_on_a_room_{walls}.png"))?;
    }
    Ok(())
}
