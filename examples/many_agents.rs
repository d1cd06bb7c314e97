//! One search from the cheese shows every mouse its way.

use mazeink::{Color, Directions, DisplayParams, Grid, Layer, Markers, Rng, Scene, Style, Value, Walls};

fn main() -> mazeink::Result<()> {
    let (width, height, cheese) = (21, 13, (6, 10));
    let mut board = Grid::new(width, height)?;
    board.maze((), &mut Rng::new(11))?;
    let field = board.reach(cheese, Directions::Four);

    let (mut trails, mut figures) = (Grid::new(width, height)?, Grid::<Value>::new(width, height)?);
    for mouse in [(0, 0), (0, 20), (12, 0), (12, 20)] {
        for step in field.descend(mouse, Directions::Four) {
            trails.set(step, Color::rgb(255, 209, 102))?;
        }
        figures.set(mouse, "🐭".into())?;
    }
    figures.set(cheese, "🧀".into())?;

    let params = DisplayParams::new(Style::Demo).markers(Markers::None).margin(10);
    let fat = params.clone().walls(Walls::Fat).grid_lines(0).zoom(1.2);
    let scene =
        Scene::from(&board).layer(Layer::new(&trails, &fat).opacity(0.5)).layer(Layer::new(&figures, &fat));
    mazeink::render(scene, &params, None)?.save("many_agents.png")
}
