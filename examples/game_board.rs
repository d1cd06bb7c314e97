//! Any filled cell is a wall, so chess pieces block a king's walk.

use mazeink::{Color, Directions, DisplayParams, Grid, Layer, Scene, Style, Value};

fn main() -> mazeink::Result<()> {
    let mut pieces = Grid::<Value>::new(8, 8)?;
    for (place, piece) in
        [((1, 5), '♜'), ((2, 2), '♞'), ((3, 3), '♟'), ((3, 4), '♟'), ((4, 5), '♝'), ((4, 3), '♛')]
    {
        pieces.set(place, piece.into())?;
    }
    let (king, goal) = ((7, 1), (0, 6));
    let mut route = Grid::new(8, 8)?;
    for step in pieces.path(king, goal, Directions::Eight) {
        route.set(step, Color::rgb(60, 170, 90))?;
    }
    pieces.set(king, '♔'.into())?;

    let dark_squares =
        Grid::from_fn(8, 8, |pos| ((pos.row + pos.col) % 2 == 1).then_some(Color::rgb(200, 160, 115)))?;
    let params = DisplayParams::new(Style::Thumbnail).cell(48).background(Color::rgb(243, 224, 190));
    let scene = Scene::from(&dark_squares)
        .layer(Layer::new(&route, &params).opacity(0.6))
        .layer(Layer::new(&pieces, &params));
    mazeink::render(scene, &params, None)?.save("game_board.png")
}
