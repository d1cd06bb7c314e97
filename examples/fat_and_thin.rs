//! One board, drawn fat and thin side by side: the look lives in the params.

use mazeink::{DisplayParams, Grid, Layer, Markers, Rng, Scene, Style, Walls};

fn main() -> mazeink::Result<()> {
    let mut board = Grid::new(11, 15)?;
    board.maze((), &mut Rng::new(42))?;

    let params = DisplayParams::new(Style::Demo).markers(Markers::None).margin(15);
    let beside = Layer::new(&board, &params.clone().walls(Walls::Thin)).offset((0, 12));
    let scene = Scene::from(&board).layer(beside);
    mazeink::render(scene, &params.walls(Walls::Fat), None)?.save("fat_and_thin.png")
}
