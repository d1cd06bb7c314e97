//! With eight directions, a route may cut corners.

use mazeink::{Directions, DisplayParams, Recipe, Style, Walls};

fn main() -> mazeink::Result<()> {
    let maze = Recipe::new(5).size(12, 8).clear(30).directions(Directions::Eight).build()?;
    let params = DisplayParams::new(Style::Light).walls(Walls::Fat).solution(true);
    mazeink::render(&maze, &params, None)?.save("diagonals.png")
}
