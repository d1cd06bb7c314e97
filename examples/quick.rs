//! A maze in a few lines: a puzzle to print, and its story as a GIF.

use mazeink::{DisplayParams, Recipe, Style};

fn main() -> mazeink::Result<()> {
    let maze = Recipe::new(42).size(12, 8).build()?;
    mazeink::render(&maze, &DisplayParams::new(Style::Print), None)?.save("quick.png")?;
    mazeink::animate(&maze, &DisplayParams::new(Style::Demo))?.save("quick.gif")
}
