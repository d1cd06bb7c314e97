//! A whole look from one hue, given as the first argument.

use mazeink::{Color, DisplayParams, Recipe, Style};

fn main() -> mazeink::Result<()> {
    let hue = std::env::args().nth(1).and_then(|hue| hue.parse().ok()).unwrap_or(265.0);
    let shade = |hue: f64, saturation: u8, lightness: u8| {
        format!("hsl({hue} {saturation}% {lightness}%)").parse::<Color>()
    };
    let params = DisplayParams::new(Style::Light)
        .background(shade(hue, 60, 92)?)
        .wall_color(shade(hue, 50, 25)?)
        .accent(shade(hue + 80.0, 90, 55)?)
        .solution(true);
    mazeink::render(Recipe::new(2).size(12, 8).build()?, &params, None)?.save("palette.png")
}
