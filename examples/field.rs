//! A field of distances is a board too, so it draws itself: as greys, or with its numbers.

use mazeink::{Color, Directions, DisplayParams, Grid, Layer, Rng, Scene, Style};

fn main() -> mazeink::Result<()> {
    let mut board = Grid::new(15, 11)?;
    board.maze((), &mut Rng::new(7))?;
    let field = board.reach((0, 0), Directions::Four);

    let params = DisplayParams::new(Style::Thumbnail).cell(30).wall_color(Color::rgb(19, 138, 114));
    let greys = field.map(|_, steps| steps * 3);
    mazeink::render(&greys, &params.clone().background(Color::rgb(19, 138, 114)), None)?
        .save("field_greys.png")?;

    let numbers = Layer::new(&field, &params.clone().numbers(true).wall_color(Color::BLACK));
    mazeink::render(Scene::from(&board).layer(numbers), &params, None)?.save("field_numbers.png")
}
