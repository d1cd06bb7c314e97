//! The rules of drawing, read off the pixels.

use std::collections::BTreeSet;

use crate::common::{board, draw, ink_box, maze};
use image::{Rgba, RgbaImage};
use mazeink::*;

const BLACK: Rgba<u8> = Rgba([0, 0, 0, 255]);
const WHITE: Rgba<u8> = Rgba([255; 4]);

fn plain() -> DisplayParams {
    DisplayParams::default().border(Border::None).markers(Markers::None).margin(0).cell(10)
}

/// How many separate pieces the pixels that pass a test make, side to side.
fn pieces(image: &RgbaImage, passes: impl Fn(&Rgba<u8>) -> bool) -> usize {
    let mut left: BTreeSet<_> =
        image.enumerate_pixels().filter(|it| passes(it.2)).map(|it| (it.0, it.1)).collect();
    let mut count = 0;
    while let Some(first) = left.pop_first() {
        count += 1;
        let mut todo = vec![first];
        while let Some((x, y)) = todo.pop() {
            let around = [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
            todo.extend(around.into_iter().filter(|place| left.remove(place)));
        }
    }
    count
}

#[test]
fn a_fat_picture_at_one_pixel_a_cell_is_the_board() {
    let maze = maze(1, 40, 30);
    let image = draw(&maze, &plain().cell(1).walls(Walls::Fat));
    let read = Grid::from_fn(79, 59, |pos| (image[(pos.col as u32, pos.row as u32)] == BLACK).then_some(()));
    assert_eq!(&read.unwrap(), maze.grid().unwrap());
}

#[test]
fn a_thin_wall_ends_round_at_a_pillar_and_flush_at_the_edge() {
    let image = draw(board("... ##. ..."), &plain().walls(Walls::Thin).weight(8).margin(5));
    assert_eq!(ink_box(&image), [5, 16, 24, 24]);
    assert_eq!((image[(5, 16)], image[(23, 16)]), (BLACK, WHITE));
}

#[test]
fn a_translucent_wall_is_no_darker_at_a_joint() {
    for &skin in LineSkin::ALL {
        let image = draw(maze(2, 6, 6), &plain().skin(skin).weight(4).wall_color(Color::rgba(0, 0, 0, 128)));
        assert_eq!(image.pixels().map(|pixel| pixel[0]).min(), Some(127), "{skin}");
    }
}

#[test]
fn walls_of_every_kind_draw_the_same_thin() {
    let (walls, thin) = (maze(3, 4, 4).grid().unwrap().clone(), plain().walls(Walls::Thin));
    for value in [Color::WHITE.into(), 200.into(), "x".into(), Value::from(Sprite::mouse())] {
        assert!(draw(walls.map(|_, ()| value.clone()), &thin) == draw(&walls, &thin), "{value:?}");
    }
}

#[test]
fn a_border_adds_one_ring_to_fat_and_thin_alike() {
    for (&walls, border) in
        Walls::ALL.iter().flat_map(|walls| [(walls, Border::Closed), (walls, Border::Open)])
    {
        assert_eq!(draw(maze(1, 4, 3), &plain().walls(walls).border(border)).dimensions(), (90, 70));
    }
}

#[test]
fn the_strip_of_an_even_size_stays_the_outer_wall_when_walls_are_cleared() {
    for seed in 0..10 {
        let maze = Recipe::new(seed).cells(10, 8).clear(12).build().unwrap();
        assert_eq!(draw(maze, &plain().border(Border::Closed)).dimensions(), (110, 90), "seed {seed}");
    }
}

#[test]
fn ends_that_make_no_puzzle_get_a_note() {
    let said = |recipe: Recipe| {
        let maze = recipe.build().unwrap();
        let still = render(&maze, &DisplayParams::default(), None).unwrap();
        maze.notes().iter().chain(still.notes()).map(|note| note.message().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(said(Recipe::new(1).start((0, 0)).goal((0, 0))), ["the start and the goal are both at 0,0"]);
    assert_eq!(said(Recipe::new(1).goal((1, 1))), ["the goal 1,1 is on a wall"]);
    let outwards = Recipe::new(1).tiling(Tiling::Polar).start(End::Center).build().unwrap();
    assert_eq!((outwards.start().row, outwards.goal().row), (0, 9));
}

#[test]
fn a_layer_measures_real_units_at_the_pictures_resolution() {
    let layer = Layer::new(&board(". # ."), &plain().weight(Length::pt(1.0)));
    let scene = Scene::from(board(". . .")).layer(layer);
    let [_, top, _, bottom] = ink_box(&draw(scene, &plain().dpi(288.0)));
    assert_eq!(bottom - top, 4);
}

#[test]
fn a_sealed_board_gets_doors_and_no_second_wall() {
    let sealed = board("##### #...# ###.# #...# #####");
    let image = draw(&sealed, &plain().walls(Walls::Fat).border(Border::Open));
    assert_eq!(image.dimensions(), (50, 50));
    assert_eq!([(15, 5), (35, 45), (25, 5)].map(|place| image[place]), [WHITE, WHITE, BLACK]);
}

#[test]
fn a_board_that_thin_would_misdraw_is_fat_unless_told_and_then_warns() {
    let blocked = board("... ... ..#");
    assert!(draw(&blocked, &plain()) == draw(&blocked, &plain().walls(Walls::Fat)));
    let still = render(&blocked, &plain().walls(Walls::Thin), None).unwrap();
    let said: Vec<_> = still.notes().iter().map(Note::to_string).collect();
    assert_eq!(said, ["thin walls do not show the wall on the room at 2,2; set `walls` to fat"]);
}

#[test]
fn a_sealed_maze_of_any_shape_is_one_wall_around_one_floor() {
    let letter = Mask::from_text("S", &Fonts::new()).unwrap();
    for (&tiling, seed) in Tiling::ALL.iter().flat_map(|tiling| (0..4).map(move |seed| (tiling, seed))) {
        let recipe = Recipe::new(seed).size(7, 5).tiling(tiling);
        let masked = seed == 3 && tiling != Tiling::Polar;
        let maze = if masked { recipe.size(16, 16).mask(letter.clone()) } else { recipe }.build().unwrap();
        for &walls in Walls::ALL {
            let image = draw(&maze, &plain().walls(walls).weight(3).border(Border::Closed).margin(2));
            let counts = (pieces(&image, |pixel| pixel[0] < 128), pieces(&image, |pixel| pixel[0] >= 128));
            assert_eq!(counts, (1, 2), "{tiling} {walls}, seed {seed}: one wall; one floor, and the outside");
        }
    }
}

#[test]
fn the_solution_is_one_line_that_touches_no_wall() {
    for &tiling in Tiling::ALL {
        let maze = Recipe::new(4).size(7, 6).tiling(tiling).build().unwrap();
        let params = plain().cell(16).border(Border::Open).accent(Color::rgb(255, 0, 0));
        let (bare, solved) = (draw(&maze, &params), draw(&maze, &params.solution(true)));
        assert_eq!(pieces(&solved, |pixel| pixel[0] > pixel[1].saturating_add(127)), 1, "{tiling}");
        assert!(
            bare.pixels().zip(solved.pixels()).all(|(bare, solved)| *bare == WHITE || bare == solved),
            "{tiling}"
        );
    }
}

#[test]
fn a_solution_that_does_not_exist_is_an_error() {
    let error = render(board(".#."), &plain().solution(true), None).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::NoRoute);
    assert_eq!(error.message(), "there is no solution: the goal 0,2 cannot be reached from the start 0,0");
}

#[test]
fn light_and_dark_differ_in_colour_only() {
    let inked = |style| {
        DisplayParams::new(style)
            .background(Color::WHITE)
            .wall_color(Color::BLACK)
            .accent(Color::BLACK)
            .solution(true)
    };
    assert!(draw(maze(1, 5, 5), &inked(Style::Light)) == draw(maze(1, 5, 5), &inked(Style::Dark)));
}

#[test]
fn fit_gives_that_canvas_with_the_maze_centred_and_crisp() {
    let image =
        draw(maze(1, 20, 20), &DisplayParams::new(Style::Thumbnail).border(Border::Closed).fit(300, 256));
    assert_eq!((image.dimensions(), ink_box(&image)), ((300, 256), [27, 5, 273, 251]));
    assert_eq!(image.pixels().map(|pixel| pixel.0).collect::<BTreeSet<_>>().len(), 2);
}

#[test]
fn a_maze_averaged_down_has_no_moire() {
    for (tiling, side) in
        [(Tiling::Square, 97), (Tiling::Square, 199), (Tiling::Square, 390), (Tiling::Hex, 150)]
    {
        let maze = Recipe::new(1).size(200, 200).tiling(tiling).build().unwrap();
        let image = draw(maze, &plain().fit(side, side));
        let rows = side / 4..3 * side / 4;
        let mean = |x| rows.clone().map(|y| u32::from(image[(x, y)][0])).sum::<u32>() / rows.len() as u32;
        let means: BTreeSet<u32> = (4..side - 4).map(mean).collect();
        let (least, most) = (means.first().unwrap(), means.last().unwrap());
        assert!(most - least < 24 && (90..150).contains(least), "{tiling} in {side}: {least} to {most}");
    }
}

#[test]
fn a4_is_2480_by_3508_with_even_walls_and_its_dpi() {
    let still = render(maze(1, 20, 28), &DisplayParams::default().paper(Paper::A4), None).unwrap();
    let image = crate::common::pixels(&still);
    assert_eq!(image.dimensions(), (2480, 3508));
    let [left, top, right, bottom] = ink_box(&image);
    assert!(left.abs_diff(2480 - right) <= 2 && top.abs_diff(3508 - bottom) <= 2 && left.min(top) >= 150);
    assert!(left < 220, "as large as fits, but it starts at {left}");
    // Through the middle of a row of rooms, every wall is crossed squarely.
    let row: Vec<_> = (0..2480).map(|x| image[(x, 1754 + 53)]).collect();
    let walls = row.chunk_by(PartialEq::eq).filter(|run| run[0] != WHITE);
    assert_eq!(walls.map(|run| (run[0].0, run.len())).collect::<BTreeSet<_>>(), [(BLACK.0, 9)].into());

    let png = png::Decoder::new(std::io::Cursor::new(still.to_png().unwrap())).read_info().unwrap();
    assert_eq!(png.info().pixel_dims.unwrap().xppu, 11811);
}

#[test]
fn paper_warns_of_hairlines_and_of_corridors_too_narrow_for_a_pencil() {
    let said = |side, params: DisplayParams| -> Vec<String> {
        let still = render(maze(1, side, side), &params.paper(Paper::A5), None).unwrap();
        still.notes().iter().map(|note| note.message().into()).collect()
    };
    assert_eq!(said(30, DisplayParams::default()), [""; 0]);
    assert_eq!(
        said(30, plain().weight(Length::pt(0.5))),
        ["the walls are 0.48 pt wide, and printers need 0.75"]
    );
    assert_eq!(said(80, DisplayParams::default()), ["the corridors are 1.0 mm wide, and a pencil needs 2"]);
}

#[test]
fn a_layer_has_its_own_params_offset_and_opacity() {
    let red = plain().walls(Walls::Fat).wall_color(Color::rgb(255, 0, 0));
    let layer = Layer::new(&board("##"), &red).offset((0, -1)).opacity(0.5);
    let image = draw(Scene::from(board("#.")).layer(layer), &plain());
    assert_eq!(image.dimensions(), (30, 10));
    let shown = [5, 15, 25].map(|x| image[(x, 5)].0.map(|channel| channel / 2 * 2));
    assert_eq!(shown, [[254, 128, 128, 254], [128, 0, 0, 254], [254; 4]]);
}

#[test]
fn a_skin_sees_rows_columns_and_neighbours() {
    let skin = |cell: &Cell| {
        let color = Color::rgb(cell.row() as u8, cell.col() as u8, cell.is_wall_beside((0, 1)).into());
        vec![Mark::rect((0.0, 0.0), (cell.size(), cell.size()), color)]
    };
    let image = draw(board("... .##"), &plain().skin(skin));
    assert_eq!([15, 25].map(|x| image[(x, 15)].0), [[1, 1, 1, 255], [1, 2, 0, 255]]);
}

#[test]
fn a_glyph_that_no_font_has_is_an_error_and_not_a_box() {
    let error = render(maze(1, 2, 2), &plain().markers(Markers::Sprites).agent("迷"), None).unwrap_err();
    assert_eq!((error.kind(), error.message()), (ErrorKind::MissingGlyph, "no font has \"迷\""));
}

#[test]
fn the_mouse_and_cheese_emoji_are_the_built_in_drawings() {
    let demo = DisplayParams::new(Style::Demo);
    assert!(draw(maze(1, 2, 2), &demo.clone().agent("🐭").prize("🧀")) == draw(maze(1, 2, 2), &demo));
}

#[test]
fn an_svg_sprite_cannot_pull_in_a_file() {
    let svg = br#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><image href="golden/values.png"/></svg>"#;
    assert_eq!(Sprite::from_bytes(svg, &Fonts::new()).unwrap_err().kind(), ErrorKind::Unsupported);
}

#[test]
fn a_png_sprite_keeps_to_its_square_across_tiles() {
    let png = render(board("#"), &plain().walls(Walls::Fat), None).unwrap().to_png().unwrap();
    let square = Sprite::from_bytes(&png, &Fonts::new()).unwrap();
    let scene = Scene::from(board("..... ..... ..... ..... .....")).with_ends((2, 2), (2, 2)).unwrap();
    let params = plain().markers(Markers::Sprites).agent(square.clone()).prize(square).zoom(1.6);
    assert_eq!(ink_box(&draw(scene, &params)), [17, 17, 33, 33]);
}

#[test]
fn a_mask_is_dark_inside_and_its_pieces_are_bridged() {
    let svg = br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 4"><path d="M0 0h4v4H0zM6 0h4v4H6z"/></svg>"#;
    let mask = Mask::from_sprite(&Sprite::from_bytes(svg, &Fonts::new()).unwrap()).unwrap();
    let maze = Recipe::new(1).size(10, 10).mask(mask).build().unwrap();
    assert_eq!((maze.width(), maze.height(), maze.stats().unwrap().reachable), (10, 4, 16 + 16 + 2));
    assert_eq!(maze.notes()[0].message(), "the mask falls into 2 pieces, which are joined by bridges");
}

#[test]
fn the_route_through_a_word_runs_from_its_first_letter_to_its_last() {
    let maze = Recipe::new(1).mask(Mask::from_text("Hi", &Fonts::new()).unwrap()).build().unwrap();
    assert_eq!((maze.start().col, maze.goal().col), (0, maze.width() - 1));
}

#[test]
fn markers_hide_no_wall_of_a_large_maze() {
    let large = Recipe::new(1).size(120, 120).start((100, 100)).goal((50, 150)).build().unwrap();
    for (maze, markers) in
        [(&large, Markers::Dots), (&large, Markers::Sprites), (&maze(1, 120, 120), Markers::Arrows)]
    {
        let params = plain().cell(3).border(Border::Open);
        let (bare, marked) = (draw(maze, &params), draw(maze, &params.markers(markers)));
        assert!(bare != marked, "{markers} can be found");
        let is_wall = |pixel: &Rgba<u8>| *pixel == BLACK;
        let lost = bare.pixels().zip(marked.pixels()).filter(|(a, b)| is_wall(a) && !is_wall(b)).count();
        let gained = bare.pixels().zip(marked.pixels()).filter(|(a, b)| !is_wall(a) && is_wall(b)).count();
        // A dot's own ring is as dark as a wall, and stays within its room.
        assert!(lost == 0 && gained <= 12, "{markers}: {lost} lost, {gained} gained");
    }
}

#[test]
fn numbers_show_over_markers_and_the_solution() {
    let (maze, params) = (maze(1, 4, 4), plain().cell(40).numbers(true).accent(Color::rgb(0, 0, 90)));
    let bare = render(&maze, &params, None).unwrap();
    let (expected, covered) =
        (crate::common::pixels(&bare), draw(&maze, &params.solution(true).markers(Markers::Sprites)));
    for pos in maze.path().into_iter().chain([maze.start()]) {
        let (left, top, side, _) = bare.cell_rect(pos).unwrap();
        // The middle of a cell lies within its number.
        for (x, y) in
            (0..100).map(|index| (left + side / 2 - 5 + index % 10, top + side / 2 - 5 + index / 10))
        {
            assert_eq!(covered[(x, y)], expected[(x, y)], "at {pos}");
        }
    }
}

#[test]
fn a_style_that_cuts_a_levels_own_wall_says_how_to_keep_it() {
    let level: Maze = "#####\n#...#\n###.#\n#...#\n#####\n".parse().unwrap();
    let light = DisplayParams::new(Style::Light);
    let notes = |params: &DisplayParams| render(&level, params, None).unwrap().notes().to_vec();
    let [note] = &notes(&light)[..] else { panic!("one note is expected") };
    assert!(note.kind() == NoteKind::Misdrawn && note.hint().contains("`border` closed"), "{note}");
    assert_eq!(notes(&light.border(Border::Closed)), []);
}

#[test]
fn a_cell_in_millimetres_is_exactly_that_long() {
    let still = render(maze(1, 5, 5), &plain().cell_length(Length::mm(2.25)), None).unwrap();
    let svg = String::from_utf8(still.encode(StillFormat::Svg).unwrap()).unwrap();
    assert!(svg.contains(r#"width="20.25mm""#), "{}", &svg[..200]);
}

#[test]
fn a_chain_of_errors_names_the_cause_once() {
    let error = Reader::new().open("no/such/file").unwrap_err();
    let cause = std::error::Error::source(&error).unwrap().to_string();
    assert!(error.message().contains(&cause));
    assert_eq!(error.to_string(), "cannot read no/such/file; check the path");
}

fn file(rows: &str) -> Maze {
    rows.replace(' ', "\n").parse().unwrap()
}

/// A small file with marked ends: open ground, scattered walls, lone pillars or a maze, with or
/// without an outer wall.
fn random_rows(rng: &mut Rng) -> Vec<Vec<char>> {
    let (width, height, kind) = (3 + rng.pick(4), 3 + rng.pick(3), rng.pick(4));
    let carved = maze(rng.pick(1000) as u64, 3, 3);
    let mut rows: Vec<Vec<bool>> = match kind {
        0 => vec![vec![false; width]; height],
        1 => (0..height).map(|_| (0..width).map(|_| rng.pick(4) == 0).collect()).collect(),
        2 => (0..5).map(|row| (0..5).map(|col| row * col % 2 == 1 && rng.pick(3) > 0).collect()).collect(),
        _ => {
            (0..5).map(|row| (0..5).map(|col| carved.grid().unwrap().is_wall((row, col))).collect()).collect()
        }
    };
    let last = (rows.len() - 1, rows[0].len() - 1);
    let inset = rng.pick(2);
    if inset == 1 {
        rows = rows.into_iter().map(|row| [vec![true], row, vec![true]].concat()).collect();
        rows = [vec![vec![true; last.1 + 3]], rows, vec![vec![true; last.1 + 3]]].concat();
        rows[0][1] = rng.pick(2) == 0;
    }
    let mut rows: Vec<Vec<char>> =
        rows.iter().map(|row| row.iter().map(|&wall| if wall { '#' } else { '.' }).collect()).collect();
    (rows[inset][inset], rows[last.0 + inset][last.1 + inset]) = ('S', 'G');
    rows
}

#[test]
fn a_new_wall_or_a_moved_end_changes_the_picture_of_a_file_in_every_style() {
    let mut rng = Rng::new(21);
    let text = |rows: &[Vec<char>]| rows.iter().map(String::from_iter).collect::<Vec<_>>().join(" ");
    for &style in Style::ALL.iter().cycle().take(6 * Style::ALL.len()) {
        let (rows, params) = (random_rows(&mut rng), DisplayParams::new(style).cell(6));
        let before = draw(file(&text(&rows)), &params);
        let cells = (0..rows.len()).flat_map(|row| (0..rows[0].len()).map(move |col| (row, col)));
        for (row, col) in cells.filter(|&(row, col)| rows[row][col] == '.') {
            for symbol in ['#', ['S', 'G'][rng.pick(2)]] {
                let mut changed = rows.clone();
                changed
                    .iter_mut()
                    .flatten()
                    .filter(|cell| **cell == symbol && symbol != '#')
                    .for_each(|end| *end = '.');
                changed[row][col] = symbol;
                let after = draw(file(&text(&changed)), &params);
                assert!(before != after, "{style}: {} and {}", text(&rows), text(&changed));
            }
        }
    }
}

#[test]
fn an_open_grid_has_fat_cells_in_every_style() {
    for rows in ["...G .#.. S...", "S.... .#... ..... ...#. ....G", "....... .S...G. .......", "S...G"] {
        for &style in Style::ALL {
            let params = DisplayParams::new(style);
            assert!(
                draw(file(rows), &params) == draw(file(rows), &params.walls(Walls::Fat)),
                "{style}: {rows}"
            );
        }
    }
}

#[test]
fn a_lone_pillar_in_a_files_maze_shows_among_thin_walls() {
    let maze = file("......... .#####.#. .....#.#. .#.###.#. .........");
    let still = render(&maze, &plain(), None).unwrap();
    let image = crate::common::pixels(&still);
    assert_eq!([image[(15, 35)], image[(11, 31)], image[(25, 11)]], [BLACK, WHITE, WHITE]);
    for skin in [LineSkin::Curved, LineSkin::Pipes] {
        let still = render(&maze, &plain().skin(skin), None).unwrap();
        let (x, y, side, _) = still.cell_rect((3, 1)).unwrap();
        assert_eq!(crate::common::pixels(&still)[(x + side / 2, y + side / 2)], BLACK, "{skin}");
    }
}

#[test]
fn a_file_that_marks_its_ends_keeps_its_walls_unless_a_border_is_given() {
    let level = file("####### #S....# #.###.# #....G# #######");
    for params in [DisplayParams::default(), DisplayParams::default().skin(LineSkin::Curved)] {
        let usual = draw(&level, &params);
        assert!(usual == draw(&level, &params.clone().border(Border::Closed)));
        assert!(usual != draw(&level, &params.border(Border::Open)));
    }
}

#[test]
fn a_thumbnail_shows_only_ends_that_are_marked() {
    let shows_ends = |rows| {
        let params = DisplayParams::new(Style::Thumbnail);
        draw(file(rows), &params) != draw(file(rows), &params.markers(Markers::None))
    };
    assert!(shows_ends("S.# ..G") && !shows_ends("..# ..."));
}

#[test]
fn an_end_and_its_line_lie_inside_a_pipe_that_turns_tightly() {
    let recipe = Recipe::new(120).tiling(Tiling::Hex).size(9, 9).algorithm(Algorithm::Decoys);
    let params = DisplayParams::default().skin(LineSkin::Pipes).border(Border::Closed).markers(Markers::None);
    let walls = draw(recipe.build().unwrap(), &params);
    for marked in [params.clone().solution(true), params.markers(Markers::Dots)] {
        let image = draw(recipe.build().unwrap(), &marked);
        // Outside the tubes the ground is tinted.
        let covered = walls.pixels().zip(image.pixels()).filter(|(before, after)| before != after);
        assert_eq!(covered.filter(|(before, _)| before[0] < 220).count(), 0);
    }
}

#[test]
fn a_weight_sets_the_fat_walls_of_rooms() {
    let params = DisplayParams::default().walls(Walls::Fat);
    let hex = Recipe::new(1).size(3, 3).tiling(Tiling::Hex).build().unwrap();
    let ink =
        |weight| draw(&hex, &params.clone().weight(weight)).pixels().filter(|&&pixel| pixel == BLACK).count();
    assert!(ink(12) > ink(6) * 3 / 2);
}

#[test]
fn a_weight_that_open_ground_cannot_use_gets_a_note() {
    let notes = |rows| render(file(rows), &DisplayParams::default().weight(3), None).unwrap().notes().len();
    assert_eq!([notes("S.. ... ..G"), notes("S.. ##. G..")], [1, 0]);
}
