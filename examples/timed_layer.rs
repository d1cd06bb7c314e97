//! A layer that changes with time: a cat patrols the top row while the mouse finds its way.

use mazeink::{DisplayParams, Grid, Layer, Recipe, Scene, Style};

fn main() -> mazeink::Result<()> {
    let maze = Recipe::new(4).size(8, 5).build()?;
    let (params, width) = (DisplayParams::new(Style::Light).duration(6.0), maze.width());
    let nobody: Grid<&str> = Grid::new(width, 1)?;
    let cat_at = move |seconds: f64| {
        // Five cells in a second, to the right and back again.
        let col = ((seconds * 5.0) as usize % (2 * width - 2)).abs_diff(width - 1);
        Grid::from_fn(width, 1, |pos| (pos.col == col).then_some("😼")).unwrap_or_else(|_| nobody.clone())
    };
    let scene = Scene::from(maze).layer(Layer::timed(cat_at, &params).offset((-2, 0)));
    mazeink::render(&scene, &params, Some(2.0))?.save("timed_layer.png")?;
    mazeink::animate(&scene, &params)?.save("timed_layer.gif")
}
