//! Masks, built-in shapes, smooth outlines and the curved skins.

pub mod pixels;

use mazeink::*;

/// The rooms that an SVG of 100 by 100 units leaves of 10 by 10.
fn rooms_under(svg: &str) -> Vec<Pos> {
    let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{svg}</svg>"#);
    let mask = Mask::from_sprite(&Sprite::from_bytes(svg.as_bytes(), &Fonts::new()).unwrap()).unwrap();
    Recipe::new(1).size(10, 10).mask(mask).build().unwrap().rooms().unwrap().iter().collect()
}

#[test]
fn a_mask_keeps_every_part_whatever_its_colours() {
    let figure = |ground: &str, top: &str, foot: &str| {
        rooms_under(&format!(
            r#"<path d="M0 0H100V100H0Z" fill="{ground}"/>
               <path d="M20 10H80V50H20Z" fill="{top}"/><path d="M40 50H60V90H40Z" fill="{foot}"/>"#
        ))
    };
    let black_on_white = figure("white", "black", "black");
    assert_eq!(black_on_white.len(), 24 + 8);
    for (ground, top, foot) in [
        ("none", "white", "white"),
        ("none", "yellow", "navy"),
        ("white", "navy", "yellow"),
        ("white", "pink", "pink"),
        ("black", "white", "red"),
        ("teal", "orange", "black"),
    ] {
        assert_eq!(figure(ground, top, foot), black_on_white, "{top} and {foot} on {ground}");
    }
}

#[test]
fn a_dark_figure_that_reaches_the_corners_is_not_taken_for_the_ground() {
    let letter =
        r#"<path d="M0 0H100V100H0Z" fill="white"/><path d="M0 0H30V70H100V100H0ZM70 0H100V70H70Z"/>"#;
    assert_eq!(rooms_under(letter).len(), 100 - 28);
}

#[test]
fn a_polar_solution_swerves_through_a_room_that_splits() {
    // The only passage runs from the rim straight in to the hub, past the splits at rings 1 and 2.
    let mut rooms = Rooms::new(Tiling::Polar, 0, 4).unwrap();
    (0..3).for_each(|ring| rooms.carve((ring, 0), (ring + 1, 0)).unwrap());
    let params = DisplayParams::default().cell(40).solution(true).markers(Markers::None);
    let image = crate::common::draw(rooms, &params.accent(Color::rgb(255, 0, 0)));
    let is_red = |&(x, y): &(u32, u32)| image[(x, y)].0 == [255, 0, 0, 255];
    let widths = (0..image.height()).map(|y| (0..image.width()).map(|x| (x, y)).filter(is_red).count());
    // The line is 12 or 13 pixels wide. A sideways jog makes a row of it three times that.
    assert!(widths.max().is_some_and(|widest| (12..28).contains(&widest)));
}

/// Rooms are 24 pixels apart, and the pencil is 7 wide: 2 mm where rooms are 7 mm.
fn assert_perfect_to_a_pencil(recipe: Recipe, skin: LineSkin, mut holes: Option<usize>, case: &str) {
    let params = DisplayParams::default().cell(12).margin(12).markers(Markers::None).skin(skin);
    let mut maze = recipe.build().unwrap();
    // A face is holes with a drawing in each, which is no wall.
    let stored = Writer::new(MazeFormat::Rooms).encode(&maze).unwrap().bytes;
    let mut stored: serde_json::Value = serde_json::from_slice(&stored).unwrap();
    if stored.as_object_mut().unwrap().remove("face").is_some() {
        maze = Reader::new().read(stored.to_string().as_bytes()).unwrap();
        holes = Some(stored["outline"].as_array().unwrap().len() - 1);
    }
    let image = crate::common::draw(maze, &params);
    assert_eq!(pixels::fault(&image, 7.0, holes), None, "{case}, {skin}");
}

const SKINS: [LineSkin; 3] = [LineSkin::Round, LineSkin::Curved, LineSkin::Pipes];
const MASKED_TILINGS: [Tiling; 3] = [Tiling::Square, Tiling::Hex, Tiling::Triangle];

#[test]
fn every_shape_is_a_perfect_maze_to_a_pencil() {
    for (index, &shape) in Shape::ALL.iter().enumerate() {
        let (tiling, size) = (MASKED_TILINGS[index % 3], 12 + index % 7);
        let recipe = Recipe::new(index as u64).size(size, size).tiling(tiling).mask(Mask::from_shape(shape));
        assert_perfect_to_a_pencil(recipe, SKINS[index / 3 % 3], Some(0), &format!("{tiling} {shape}"));
    }
}

#[test]
fn a_notch_that_nears_a_wall_leaves_no_pocket() {
    for (seed, size, tiling) in [(118, 20, Tiling::Square), (124, 14, Tiling::Triangle)] {
        let recipe = Recipe::new(seed).size(size, size).tiling(tiling).mask(Mask::from_shape(Shape::Flower));
        assert_perfect_to_a_pencil(recipe, LineSkin::Round, Some(0), tiling.name());
    }
}

#[test]
fn the_curved_skins_keep_every_tiling_perfect() {
    for (&tiling, skin) in Tiling::ALL.iter().flat_map(|it| [(it, LineSkin::Curved), (it, LineSkin::Pipes)]) {
        let recipe = Recipe::new(3).size(7, 5).tiling(tiling).goal(End::BottomRight);
        // The gaps between square pipes are bare paper, though no part of the maze.
        let has_bare_gaps = tiling.is_square() && skin == LineSkin::Pipes;
        assert_perfect_to_a_pencil(recipe, skin, (!has_bare_gaps).then_some(0), tiling.name());
    }
}

#[test]
fn a_smooth_word_is_bridged_and_keeps_its_holes() {
    let word = Mask::from_text("Oi", &Fonts::new()).unwrap().outline(MaskOutline::Smooth);
    assert_perfect_to_a_pencil(Recipe::new(2).size(24, 24).mask(word), LineSkin::Round, Some(1), "Oi");
}

#[test]
fn the_pixels_give_away_a_loop() {
    let params = DisplayParams::default().cell(12).margin(12).markers(Markers::None);
    let braided = Recipe::new(1).size(10, 10).mask(Mask::from_shape(Shape::Circle)).braid(1.0);
    assert!(pixels::fault(&crate::common::draw(braided.build().unwrap(), &params), 7.0, Some(0)).is_some());
}

#[test]
fn a_shape_too_small_for_a_room_is_an_error() {
    let star = Recipe::new(1).mask(Mask::from_shape(Shape::Star));
    for (size, tiling) in [(0, Tiling::Square), (1, Tiling::Square), (1, Tiling::Hex), (2001, Tiling::Square)]
    {
        assert!(star.clone().size(size, size).tiling(tiling).build().is_err(), "{size} {tiling}");
    }
}

#[test]
fn shapes_and_skins_match_their_goldens() {
    let mut cases = crate::common::golden::Goldens::default();
    let shaped = |shape, size| Recipe::new(4).size(size, size).mask(Mask::from_shape(shape));
    let print = DisplayParams::default().cell(12);
    let (solved, heat) = (print.clone().solution(true), print.clone().heatmap(true));
    let steps = Mask::from_shape(Shape::Heart).outline(MaskOutline::Steps);
    for (name, recipe, params) in [
        ("heart", shaped(Shape::Heart, 12), solved.clone()),
        ("heart-steps", shaped(Shape::Heart, 12).mask(steps), print.clone().skin(LineSkin::Curved)),
        ("star-hex", shaped(Shape::Star, 15).tiling(Tiling::Hex), heat.clone()),
        ("cat-curved", shaped(Shape::Cat, 12), solved.clone().skin(LineSkin::Curved)),
        ("fish-pipes", shaped(Shape::Fish, 15).weave(0.7), solved.clone().skin(LineSkin::Pipes)),
        ("square-curved", Recipe::new(4).size(8, 7), heat.clone().skin(LineSkin::Curved)),
        ("square-pipes", Recipe::new(4).size(8, 7), solved.skin(LineSkin::Pipes)),
        ("polar-pipes", Recipe::new(4).size(5, 5).tiling(Tiling::Polar), heat.skin(LineSkin::Pipes)),
    ] {
        cases.still(name, recipe.build().unwrap(), &params, None);
    }
    let demo = DisplayParams::new(Style::Demo).cell(10).duration(2.0).skin(LineSkin::Curved);
    cases.gif("carve-curved", shaped(Shape::Circle, 6).carve(true).build().unwrap(), &demo);
    cases.check("shapes");
}
