//! Pictures and animations against those in `golden/`, pixel for pixel and delay for delay.
//!
//! `UPDATE_GOLDEN=1 cargo test --test golden` rewrites those that differ. That run never passes.

use crate::common::golden::Goldens;
use mazeink::*;

fn squares(cases: &mut Goldens) {
    let recipe = Recipe::new(5).size(5, 4);
    let maze = recipe.build().unwrap();
    let sealed = maze.clone().with_ends((0, 0), (1, 1)).unwrap();
    for &walls in Walls::ALL {
        for style in [Style::Print, Style::Demo, Style::Light, Style::Dark, Style::Thumbnail] {
            let params = DisplayParams::new(style).walls(walls).cell(16);
            cases.still(&format!("style-{style}-{walls}"), &maze, &params, None);
            cases.gif(&format!("style-{style}-{walls}"), &maze, &params.cell(12).speed(60.0));
        }
        let print = DisplayParams::default().walls(walls).cell(16);
        for &border in Border::ALL {
            cases.still(&format!("border-{border}-{walls}"), &maze, &print.clone().border(border), None);
        }
        cases.still(&format!("solution-{walls}"), &maze, &print.clone().solution(true), None);
        cases.still(&format!("heatmap-{walls}"), &maze, &print.clone().heatmap(true).solution(true), None);
        cases.still(&format!("even-{walls}"), recipe.clone().cells(8, 6).build().unwrap(), &print, None);

        let demo = DisplayParams::new(Style::Demo).walls(walls).cell(16).duration(4.0);
        for (phase, time) in [("ripple", 0.7), ("walk", 2.0), ("done", 4.0)] {
            cases.still(&format!("phase-{phase}-{walls}"), &maze, &demo, Some(time));
        }
        cases.still(&format!("phase-flood-{walls}"), &maze, &demo.clone().gesture(Gesture::Flood), Some(4.0));
        cases.still(&format!("phase-fizzle-{walls}"), &sealed, &demo, Some(3.5));

        let quick = demo.cell(12).duration(1.5).border(Border::Closed);
        cases.gif(&format!("walk-{walls}"), &maze, &quick.clone().gesture(Gesture::Walk).smooth(true));
        cases.gif(
            &format!("flood-{walls}"),
            &maze,
            &quick.clone().gesture(Gesture::Flood).cell(16).numbers(true),
        );
        cases.gif(&format!("fizzle-{walls}"), &sealed, &quick);
        cases.gif(
            &format!("carve-{walls}"),
            recipe.clone().carve(true).build().unwrap(),
            &quick.duration(4.0),
        );
    }
    let print = DisplayParams::default().cell(16);
    cases.still("markers-dots", &maze, &print.clone().markers(Markers::Dots), None);
    cases.still("markers-text", &maze, &print.clone().agent("♞").prize("Ж"), None);
    cases.still("markers-inner-goal", recipe.clone().goal(End::Center).build().unwrap(), &print, None);
    cases.still("skin-dashed", &maze, &print.clone().skin(LineSkin::Dashed), None);
    cases.still("skin-square", &maze, &print.clone().skin(LineSkin::Square).weight(8), None);
    cases.still(
        "averaged",
        crate::common::maze(1, 200, 150),
        &print.clone().fit(96, 96).solution(true),
        None,
    );
    let diagonal = recipe.clone().clear(6).directions(Directions::Eight).build().unwrap();
    cases.still("diagonal", diagonal, &print.walls(Walls::Fat).solution(true), None);
    let clear = DisplayParams::new(Style::Light).cell(12).speed(60.0).background(Color::TRANSPARENT);
    cases.gif("transparent", &maze, &clear);
}

fn boards(cases: &mut Goldens) {
    let bare = DisplayParams::new(Style::Thumbnail).cell(24);
    let values: [Value; 6] = [
        ().into(),
        Color::rgb(230, 80, 60).into(),
        128.into(),
        "Ω".into(),
        "🧀".into(),
        Sprite::mouse().into(),
    ];
    let board =
        Grid::from_fn(6, 2, |pos| values.get(pos.col).filter(|_| pos.row == pos.col % 2).cloned()).unwrap();
    cases.still("values", &board, &bare.clone().grid_lines(1), None);
    let walls = crate::common::maze(2, 4, 3).grid().unwrap().clone();
    let field = walls.reach((0, 0), Directions::Four);
    cases.still(
        "field-greys",
        field.map(|_, steps| steps * 12),
        &bare.clone().background(Color::rgb(0, 90, 160)),
        None,
    );
    cases.still("field-numbers", &field, &bare.clone().numbers(true), None);
    let red = bare.clone().wall_color(Color::rgb(220, 0, 0)).walls(Walls::Thin).weight(8);
    cases.still(
        "layers",
        Scene::from(&walls).layer(Layer::new(&walls, &red).offset((-1, 2)).opacity(0.6)),
        &bare,
        None,
    );
}

fn shapes(cases: &mut Goldens) {
    let recipe = Recipe::new(8).size(6, 5);
    let letters = Mask::from_text("LO", &Fonts::new()).unwrap();
    for (name, recipe, cell) in [
        ("hex", recipe.clone().tiling(Tiling::Hex), 14),
        ("triangle", recipe.clone().size(9, 4).tiling(Tiling::Triangle), 12),
        ("polar", recipe.clone().size(4, 4).tiling(Tiling::Polar), 10),
        ("weave", recipe.clone().weave(1.0), 15),
        ("mask", recipe.clone().size(24, 14).mask(letters), 5),
    ] {
        let maze = recipe.build().unwrap();
        let print = DisplayParams::default().cell(cell);
        cases.still(&format!("{name}-thin"), &maze, &print.clone().solution(true), None);
        cases.still(&format!("{name}-fat"), &maze, &print.walls(Walls::Fat).heatmap(true), None);
        let demo = DisplayParams::new(Style::Demo).cell(cell).duration(2.5);
        cases.gif(name, recipe.carve(true).build().unwrap(), &demo);
    }
}

#[test]
fn pictures_match_their_goldens() {
    let mut cases = Goldens::default();
    [squares, boards, shapes].iter().for_each(|add| add(&mut cases));
    cases.check("");
}
