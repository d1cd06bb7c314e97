//! A skin of your own: hedges, with a flower here and there.

use mazeink::{Cap, Cell, Color, DisplayParams, Mark, Recipe, Style};

fn hedge(cell: &Cell) -> Vec<Mark> {
    let (size, (x, y)) = (cell.size(), cell.center());
    let mut marks = vec![Mark::circle((x, y), size * 0.62, cell.color())];
    for (rows, cols) in [(0, 1), (1, 0)].into_iter().filter(|&(rows, cols)| cell.is_wall_beside((rows, cols)))
    {
        let next = (x + cols as f32 * size, y + rows as f32 * size);
        marks.push(Mark::line(&[(x, y), next], size * 0.9, Cap::Round, cell.color()));
    }
    if (cell.row() * 5 + cell.col() * 3) % 7 == 0 {
        marks.push(Mark::circle((x, y), size * 0.2, Color::rgb(255, 170, 200)));
    }
    marks
}

fn main() -> mazeink::Result<()> {
    let params = DisplayParams::new(Style::Light)
        .skin(hedge)
        .wall_color("seagreen".parse()?)
        .background("cornsilk".parse()?);
    mazeink::render(Recipe::new(9).size(11, 7).build()?, &params, None)?.save("skin.png")
}
