//! Pictures of searches and paths, the words around them, and layers that change.

use crate::common::golden::Goldens;
use crate::common::{board, draw, maze, pixels};
use image::{Rgba, RgbaImage};
use mazeink::*;

fn looped() -> Maze {
    Recipe::new(9).size(7, 5).algorithm(Algorithm::GrowingTree).braid(0.3).build().unwrap()
}

fn solved(maze: &Maze, solver: Solver) -> Maze {
    maze.clone().with_search(&Search::new().solver(solver)).unwrap()
}

fn at_end(maze: Maze) -> Scene {
    Scene::from(maze).filmstrip([Timestamp::End])
}

fn day() -> DisplayParams {
    DisplayParams::new(Style::Day).cell(12)
}

/// The pixel in the middle of a cell.
fn at(still: &Still, pos: (usize, usize)) -> Rgba<u8> {
    let (left, top, width, height) = still.cell_rect(pos).unwrap();
    pixels(still)[(left + width / 2, top + height / 2)]
}

fn is_red(pixel: &Rgba<u8>) -> bool {
    pixel[0] > 200 && pixel[1] < 70 && pixel[2] < 70
}

/// WCAG's relative luminance.
fn luminance(pixel: Rgba<u8>) -> f64 {
    let linear = |channel: u8| match f64::from(channel) / 255.0 {
        low if low <= 0.04045 => low / 12.92,
        high => libm::pow((high + 0.055) / 1.055, 2.4),
    };
    0.2126 * linear(pixel[0]) + 0.7152 * linear(pixel[1]) + 0.0722 * linear(pixel[2])
}

fn contrast(a: Rgba<u8>, b: Rgba<u8>) -> f64 {
    let [a, b] = [a, b].map(|pixel| luminance(pixel) + 0.05);
    a.max(b) / a.min(b)
}

#[test]
fn searches_match_their_goldens() {
    let mut goldens = Goldens::default();
    for &solver in Solver::ALL {
        goldens.still(&format!("solver-{solver}"), at_end(solved(&looped(), solver)), &day(), None);
    }
    for style in [Style::Day, Style::Night] {
        let params = DisplayParams::new(style).cell(12).duration(2.0);
        let astar = solved(&looped(), Solver::Astar);
        goldens.gif(style.name(), &astar, &params);
        goldens.still(&format!("{style}-still"), looped(), &params, None);
        goldens.still(&format!("{style}-fat"), &astar, &params.clone().walls(Walls::Fat), Some(1.5));
        let race = Scene::from(looped()).race([Solver::Bfs, Solver::Greedy]);
        let labelled = params.title("Two ways").caption("One clock").counter(true).key(true).axes(true);
        goldens.still(&format!("{style}-race"), race, &labelled, Some(0.9));
    }
    let recipe = Recipe::new(3).size(6, 4).algorithm(Algorithm::Prim);
    for &tiling in Tiling::ALL.iter().filter(|&&tiling| tiling != Tiling::Square) {
        let shaped = solved(&recipe.clone().tiling(tiling).build().unwrap(), Solver::Dijkstra);
        goldens.still(tiling.name(), shaped, &day().duration(2.0), Some(1.6));
    }
    goldens.still(
        "weave",
        solved(&recipe.size(6, 6).weave(1.0).build().unwrap(), Solver::Bfs),
        &day().cell(16),
        None,
    );
    goldens.still(
        "print",
        solved(&looped(), Solver::Astar),
        &DisplayParams::default().cell(16).numbers(true),
        None,
    );

    let yard = Maze::from(board("....... ..#.#.. ..#.... ......."));
    let paths = Search::new().path([(0, 0), (1, 0), (1, 1), (1, 2), (1, 3), (2, 3), (3, 3), (3, 6)]).path([
        (0, 6),
        (0, 5),
        (1, 5),
        (2, 5),
        (2, 4),
        (2, 3),
        (1, 3),
        (0, 3),
        (0, 2),
    ]);
    goldens.still("paths", yard.with_search(&paths).unwrap(), &day().cell(32).key(true), None);
    let tiles = (1..=5).map(|seed| {
        let still =
            render(maze(seed, 3 + seed as usize, 4), &DisplayParams::new(Style::Thumbnail), None).unwrap();
        (still, format!("level {}", "x".repeat(seed as usize * seed as usize)))
    });
    let sheet = montage(tiles, Some(3), &DisplayParams::default().title("Levels")).unwrap();
    goldens.0.insert("montage.png".into(), sheet.to_png().unwrap());
    goldens.check("searches");
}

#[test]
fn the_ramp_shows_the_order_in_grey_and_numbers_can_be_read_on_it() {
    // A search that finds nothing, so that no route covers the corridor.
    let corridor = Maze::from(board(&format!("{}#.", ".".repeat(40))));
    for (style, darkens) in [(Style::Day, true), (Style::Night, false)] {
        let params = DisplayParams::new(style).walls(Walls::Fat).cell(8).markers(Markers::None);
        let still = render(at_end(solved(&corridor, Solver::Dijkstra)), &params, None).unwrap();
        let ramp: Vec<_> = (0..40).step_by(3).map(|col| at(&still, (0, col))).collect();
        assert!(
            ramp.windows(2).all(|pair| (luminance(pair[0]) > luminance(pair[1])) == darkens),
            "{style}: {ramp:?}"
        );

        let words = |params: DisplayParams| {
            let image = draw(board("..."), &params);
            *image
                .pixels()
                .max_by(|a, b| contrast(**a, image[(0, 0)]).total_cmp(&contrast(**b, image[(0, 0)])))
                .unwrap()
        };
        let ground = pixels(&still)[(0, 0)];
        let (title, caption) =
            (words(params.clone().title("III").scale(4)), words(params.caption("III").scale(4)));
        assert!(contrast(caption, ground) >= 4.5, "{style}");
        assert!(ramp.iter().all(|&color| contrast(title, color) >= 4.5), "{style}");
    }
}

#[test]
fn only_an_illegal_move_is_red() {
    let yard = Maze::from(board("... .#. ..."));
    for style in [Style::Print, Style::Day, Style::Night] {
        let has_red = |path: [(usize, usize); 3]| {
            let maze = yard.clone().with_search(&Search::new().path(path)).unwrap();
            draw(maze, &DisplayParams::new(style).cell(20)).pixels().any(is_red)
        };
        assert!(!has_red([(0, 0), (0, 1), (0, 2)]), "{style}");
        assert!(has_red([(1, 0), (1, 1), (1, 2)]), "{style}: through a wall");
        assert!(has_red([(0, 0), (2, 2), (2, 1)]), "{style}: a jump");
    }
}

#[test]
fn a_trace_raises_and_removes_walls_when_it_says() {
    let events = [(EventKind::Close, 0), (EventKind::Wall, 1), (EventKind::Floor, 3)];
    let events =
        events.into_iter().zip(1..).map(|((kind, col), time)| Event::new(kind, (0, col)).time(time.into()));
    let maze = Maze::from(board("...#.")).with_search(&Search::new().events(events)).unwrap();
    let params = day().wall_color(Color::BLACK).markers(Markers::None).speed(1.0);
    let walls = |time| {
        let still = render(&maze, &params, Some(time)).unwrap();
        [1, 3].map(|col| at(&still, (0, col)) == Rgba([0, 0, 0, 255]))
    };
    assert_eq!([walls(1.0), walls(2.0), walls(3.0)], [[false, true], [true, true], [true, false]]);
}

#[test]
fn in_a_race_the_solver_that_expands_less_ends_first() {
    let open = Maze::from(Grid::<()>::new(15, 15).unwrap()).with_ends((7, 0), (7, 14)).unwrap();
    let race =
        animate(Scene::from(open).race([Solver::Bfs, Solver::Astar]), &day().cell(6).fps(4.0)).unwrap();
    let frames: Vec<RgbaImage> = race.frames().map(|frame| pixels(&frame)).collect();
    let last_change = |half: u32| {
        let part = |frame| {
            image::imageops::crop_imm(frame, half * race.width() / 2, 0, race.width() / 2, race.height())
                .to_image()
        };
        frames.windows(2).rposition(|pair| part(&pair[0]) != part(&pair[1])).unwrap()
    };
    assert!(last_change(1) < last_change(0) * 3 / 4);
}

#[test]
fn the_end_time_is_the_last_frame() {
    for style in [Style::Demo, Style::Day] {
        let params = DisplayParams::new(style).cell(8).counter(true);
        let last = animate(looped(), &params).unwrap().frames().next_back().unwrap();
        assert!(pixels(&last) == pixels(&render(at_end(looped()), &params, None).unwrap()), "{style}");
    }
}

#[test]
fn a_scale_enlarges_the_same_layout() {
    let params = DisplayParams::default().walls(Walls::Fat).cell(5).markers(Markers::None);
    let (small, large) = (draw(looped(), &params), draw(looped(), &params.clone().scale(3)));
    assert!(large.enumerate_pixels().all(|(x, y, pixel)| *pixel == small[(x / 3, y / 3)]));
    let labelled = day().title("A title that has to be wrapped over more than one line").key(true);
    let [small, large] = [1, 2].map(|times| render(looped(), &labelled.clone().scale(times), None).unwrap());
    assert_eq!((large.width(), large.height()), (2 * small.width(), 2 * small.height()));
    assert_eq!(render(looped(), &params.scale(17), None).unwrap_err().kind(), ErrorKind::Invalid);
}

#[test]
fn labels_stay_inside_a_canvas_that_was_asked_for() {
    let params = day()
        .title("A long title, which has to be wrapped")
        .caption("Under it")
        .counter(true)
        .key(true)
        .axes(true);
    for (width, height) in [(200, 260), (640, 300), (300, 900)] {
        let image = draw(solved(&looped(), Solver::Astar), &params.clone().fit(width, height));
        let [left, top, right, bottom] = crate::common::ink_box(&image);
        assert_eq!(image.dimensions(), (width, height));
        assert!(left > 0 && top > 0 && right < width && bottom < height, "{width}x{height}");
    }
    let error = render(looped(), &params.fit(100, 40), None).unwrap_err();
    assert!(error.message().contains("no space"), "{error}");
}

#[test]
fn a_counters_words_never_move() {
    let animation = animate(solved(&looped(), Solver::Bfs), &day().counter(true).fps(2.0)).unwrap();
    // The last word of the counter is the lowest, rightmost ink.
    let end_of_line = |frame: Still| {
        let image = pixels(&frame);
        let line = image::imageops::crop_imm(&image, 0, image.height() - 30, image.width(), 30).to_image();
        (crate::common::ink_box(&line)[2], line)
    };
    let lines: Vec<_> = animation.frames().map(end_of_line).collect();
    // It is "expanded" during the search, and "steps" after it.
    assert_eq!(lines.chunk_by(|a, b| a.0 == b.0).count(), 2);
    assert!(lines[0].1 != lines[lines.len() - 1].1);
}

#[test]
fn a_timed_layer_shows_its_board_of_each_time_in_every_format() {
    let params = DisplayParams::new(Style::Thumbnail).cell(4).duration(1.0).fps(5.0).hold(0.0);
    let colors = [Color::rgb(255, 0, 0), Color::rgb(0, 200, 0)];
    let board_at = move |seconds: f64| {
        let col = (seconds * 5.0).round() as usize;
        Grid::from_fn(6, 1, |pos| (pos.col == col).then_some(colors[col % 2])).unwrap()
    };
    let scene = Scene::from(maze(1, 4, 3)).layer(Layer::timed(board_at, &params).offset((-1, 0)));
    let frames =
        crate::common::frames(&animate(&scene, &params).unwrap().encode(AnimationFormat::Apng).unwrap());
    assert_eq!(frames.len(), 6);
    for (index, (frame, _)) in frames.iter().enumerate() {
        assert_eq!(frame[(4 * index as u32 + 1, 1)].0, colors[index % 2].to_rgba());
        assert!(
            *frame == pixels(&render(&scene, &params, Some(index as f64 / 5.0)).unwrap()),
            "frame {index}"
        );
    }
    let growing = Layer::timed(|seconds| Grid::<()>::new(1 + seconds as usize, 1).unwrap(), &params);
    assert!(animate(Scene::from(maze(1, 4, 3)).layer(growing), &params).is_err());
}

#[test]
fn params_come_back_whole_from_json() {
    let params =
        day().title("Ж").skin(LineSkin::Dashed).accent(Color::rgba(1, 2, 3, 4)).margin(Length::mm(3.0));
    let params = params.agent("♞").duration(3.0).solution(true);
    let back: DisplayParams = serde_json::from_str(&serde_json::to_string(&params).unwrap()).unwrap();
    assert!(draw(looped(), &back) == draw(looped(), &params));
    assert!(serde_json::from_str::<DisplayParams>(r#"{"wals": "fat"}"#).is_err());
    assert!(serde_json::to_string(&params.skin(|_: &Cell| Vec::new())).is_err());
}

#[test]
fn a_board_of_values_takes_diagonal_steps() {
    let values = board(".# #.").map(|_, ()| Color::BLACK);
    let params = DisplayParams::default().solution(true);
    assert_eq!(render(&values, &params, None).unwrap_err().kind(), ErrorKind::NoRoute);
    assert!(render(Scene::from(&values).with_directions(Directions::Eight).unwrap(), &params, None).is_ok());
}

#[test]
fn a_long_route_hides_no_wall_however_small_the_cells() {
    let winding = maze(1, 80, 80);
    let steps = winding.solve().unwrap().steps();
    for cell in [1, 2, 3, 6] {
        let params = DisplayParams::default().walls(Walls::Fat).cell(cell).markers(Markers::None);
        let params = params.accent(Color::rgb(255, 0, 0)).border(Border::Closed);
        let (plain, shown) = (draw(&winding, &params), draw(solved(&winding, Solver::Astar), &params));
        let hides_a_wall = |(before, after): (&Rgba<u8>, &Rgba<u8>)| before[0] == 0 && is_red(after);
        assert!(!plain.pixels().zip(shown.pixels()).any(hides_a_wall), "cell {cell}");
        assert!(shown.pixels().filter(|it| is_red(it)).count() >= steps * cell as usize, "cell {cell}");
    }
}

/// The most contrast that any pixel of a cell has with the cell's corner.
fn best_contrast(still: &Still, pos: (usize, usize)) -> f64 {
    let ((left, top, width, height), image) = (still.cell_rect(pos).unwrap(), pixels(still));
    let cell = image::imageops::crop_imm(&image, left, top, width, height).to_image();
    cell.pixels().map(|&pixel| contrast(pixel, cell[(2, 2)])).fold(1.0, f64::max)
}

#[test]
fn colours_that_nobody_chose_keep_their_contrast_on_any_background() {
    let corridor = Maze::from(board(".....#")).with_ends((0, 0), (0, 4)).unwrap();
    for &style in Style::ALL {
        for background in ["#123", "black", "white", "ivory", "#777", "#e5484d", "#218bff"] {
            let params = DisplayParams::new(style).background(background.parse().unwrap()).walls(Walls::Fat);
            let params = params.cell(40).zoom(0.6).border(Border::None).grid_lines(0).agent("M").prize("W");
            let still = render(&corridor, &params, None).unwrap();
            let floor = at(&still, (0, 2));
            assert!(contrast(at(&still, (0, 5)), floor) >= 3.0, "the wall of {style} on {background}");
            assert!(best_contrast(&still, (0, 0)) >= 3.0, "the agent of {style} on {background}");
            let solved = render(&corridor, &params.solution(true), None).unwrap();
            assert!(contrast(at(&solved, (0, 2)), floor) >= 1.4, "the route of {style} on {background}");
        }
    }
}

#[test]
fn a_legends_text_shows_by_day_and_by_night() {
    let legend =
        Legend::from_toml("[tiles]\n'k' = { sprite = 'K' }\n'.' = { kind = 'floor' }", &Fonts::new())
            .unwrap();
    let level = Reader::new().legend(legend).parse(b".....\n..k..\n.....\n").unwrap();
    for style in [Style::Day, Style::Night] {
        let still = render(&level, &DisplayParams::new(style).cell(40), None).unwrap();
        assert!(best_contrast(&still, (1, 2)) >= 7.0, "{style}");
    }
}

#[test]
fn a_level_too_long_to_draw_at_the_size_of_its_key_still_gets_one() {
    let legend = "[tiles]\n'k' = { sprite = 'K' }\n'.' = { kind = 'floor' }";
    let reader = Reader::new().legend(Legend::from_toml(legend, &Fonts::new()).unwrap());
    let level = reader.parse(format!("k{}\n", ".".repeat(20_000)).repeat(3).as_bytes()).unwrap();
    assert!(render(&level, &DisplayParams::default().fit(400, 400).key(true), None).is_ok());
}

#[test]
fn a_counter_says_whether_it_counts_cells_or_rooms() {
    let words = |maze: Maze| {
        let svg = render(solved(&maze, Solver::Astar), &day().counter(true), None).unwrap();
        String::from_utf8(svg.encode(StillFormat::Svg).unwrap()).unwrap()
    };
    assert!(words(looped()).contains("cells expanded"));
    assert!(words(Recipe::new(1).size(5, 4).tiling(Tiling::Hex).build().unwrap()).contains("rooms expanded"));
}

#[test]
fn an_agent_and_a_prize_of_ones_own_show_among_any_markers() {
    let colors = [Color::rgb(1, 200, 3), Color::rgb(200, 2, 200)];
    for markers in [Markers::Arrows, Markers::Dots, Markers::Pins, Markers::Sprites] {
        let params = DisplayParams::default().markers(markers).agent(colors[0]).prize(colors[1]);
        let still = render(maze(1, 3, 3), &params, None).unwrap();
        assert_eq!([(0, 0), (4, 4)].map(|pos| at(&still, pos).0), colors.map(Color::to_rgba), "{markers}");
    }
}

#[test]
fn the_solution_is_the_route_of_the_solver_that_was_named() {
    let open = Maze::from(Grid::<()>::new(5, 5).unwrap());
    let params = DisplayParams::default().walls(Walls::Fat).markers(Markers::None).solution(true);
    let params = params.accent(Color::rgb(255, 0, 0)).gesture(Gesture::Walk);
    let wandering = solved(&open, Solver::Dfs);
    assert!(wandering.path().len() > open.path().len());
    for maze in [open, wandering] {
        let (still, route) = (render(&maze, &params, None).unwrap(), maze.path());
        let is_on_line = |pos: &Pos| {
            let (left, top, width, height) = still.cell_rect(*pos).unwrap();
            image::imageops::crop_imm(&pixels(&still), left + 4, top + 4, width - 8, height - 8)
                .to_image()
                .pixels()
                .any(is_red)
        };
        let cells = (1..25).map(|index| Pos::new(index / 5, index % 5));
        assert!(cells.into_iter().all(|pos| is_on_line(&pos) == route.contains(&pos)));
    }
}

#[test]
fn every_pin_has_an_entry_in_the_key() {
    // A path that stops short of the goal gets pins, though the style has none.
    let yard = Maze::from(board(".... ....")).with_ends((0, 0), (1, 3)).unwrap();
    let short = yard.with_search(&Search::new().path([(0, 0), (0, 1)])).unwrap();
    for style in [Style::Print, Style::Light, Style::Day] {
        let still = render(&short, &DisplayParams::new(style).key(true), None).unwrap();
        let svg = String::from_utf8(still.encode(StillFormat::Svg).unwrap()).unwrap();
        assert!(
            ["start", "goal", "agent", "route"].iter().all(|word| svg.contains(&format!(">{word}<"))),
            "{style}"
        );
        assert!(best_contrast(&still, (1, 3)) > 3.0, "{style}: the maze's own goal shows");
    }
}

#[test]
fn a_stream_turns_as_the_route_does() {
    // One corner. The stream lies as far to either side of the route's arc.
    let corner = solved(
        &Maze::from(board("..... ####. ...#. .#.#. ...#.")).with_ends((0, 0), (4, 4)).unwrap(),
        Solver::Bfs,
    );
    let still = render(corner, &day().cell(40).walls(Walls::Thin).border(Border::Closed), None).unwrap();
    let ((left, top, ..), image) = (still.cell_rect((0, 4)).unwrap(), pixels(&still));
    let floor = at(&still, (4, 0));
    let diagonal: Vec<_> = (0..52).map(|step| image[(left + 50 - step, top - 11 + step)]).collect();
    let stream = diagonal.iter().position(|&pixel| pixel != floor).unwrap();
    let route = diagonal.iter().position(|&pixel| luminance(pixel) < 0.05).unwrap();
    assert!((5..=9).contains(&(route - stream)), "{stream} to {route}");
}
