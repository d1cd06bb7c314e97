//! Routes and traces as programs make them: any angle, fractions, states, episodes, planners' files and robots.

use mazeink::{
    Directions, Event, EventKind, Heuristic, Maze, Pos, Reader, Recipe, Search, Solution, Solver, Tiling,
};

fn file(rows: &str) -> Maze {
    rows.replace(' ', "\n").parse().unwrap()
}

fn paths(text: &str) -> Search {
    Search::new().read_paths("p", text.as_bytes()).unwrap()
}

fn trace(text: &str) -> Search {
    Search::new().read_trace("t", text.as_bytes()).unwrap()
}

/// The solution of a search that must have no fault.
fn solved(maze: &Maze, search: Search) -> Solution {
    maze.clone().with_search(&search.strict(true)).unwrap().solve().unwrap()
}

fn places(solution: &Solution) -> Vec<(usize, usize)> {
    solution.path().map(|pos| (pos.row, pos.col)).collect()
}

fn steps(solution: &Solution) -> Vec<usize> {
    solution.paths().iter().map(|path| path.steps).collect()
}

fn plain() -> Maze {
    file("S......... ....##.... ....##.... ....##.... .........G")
}

#[test]
fn a_lower_estimate_expands_more_for_a_route_of_the_same_cost() {
    let maze = plain().with_directions(Directions::Octile).unwrap();
    let [octile, euclidean, zero] = [Heuristic::Octile, Heuristic::Euclidean, Heuristic::Zero]
        .map(|heuristic| solved(&maze, Search::new().heuristic(heuristic)));
    assert_eq!(octile.solver(), "astar");
    assert!(octile.expanded() < euclidean.expanded() && euclidean.expanded() < zero.expanded());
    assert!((octile.cost().unwrap() - zero.cost().unwrap()).abs() < 1e-9);
    assert!(maze.with_search(&Search::new().solver(Solver::Bfs).heuristic(Heuristic::Zero)).is_err());
}

#[test]
fn the_straight_line_never_misleads_astar_on_any_tiling() {
    for (seed, &tiling) in (0..24).zip(Tiling::ALL.iter().cycle()) {
        let maze = Recipe::new(seed).tiling(tiling).size(7, 6).braid(1.0).build().unwrap();
        let straight = solved(&maze, Search::new().heuristic(Heuristic::Euclidean));
        assert_eq!(straight.steps(), maze.path().len(), "{tiling}");
        let by_rows = maze.with_search(&Search::new().heuristic(Heuristic::Manhattan));
        assert_eq!(by_rows.is_ok(), tiling == Tiling::Square);
    }
}

#[test]
fn a_leg_of_any_angle_costs_its_length_times_the_ground() {
    let any = |maze: Maze| maze.with_directions(Directions::Any).unwrap();
    assert_eq!(solved(&any(plain()), paths("[(0,0),(0,6),(4,9)]")).paths()[0].cost, 11.0);
    let swamp = Reader::new().costs("~=3".parse().unwrap()).parse(b"S.~~G").unwrap();
    assert_eq!(solved(&any(swamp), paths("[(0,0),(0,4)]")).paths()[0].cost, 8.0);
    // It may graze a corner, but not cross a wall.
    assert!(solved(&any(file("S# .G")), paths("[(0,0),(1,1)]")).paths()[0].legal);
    let error = any(plain()).with_search(&paths("[(0,0),(4,9)]").strict(true)).unwrap_err();
    assert!(error.message().ends_with("step 1 of the path goes through a wall, from 0,0 to 4,9"), "{error}");
    let theta =
        trace("event,pos,parent\nclose,(0, 0),\nopen,(0, 6),(0, 0)\npath,(4, 9)\npath,(0, 6)\npath,(0, 0)");
    assert_eq!(solved(&any(plain()), theta).cost(), Some(11.0));
}

#[test]
fn a_jump_has_no_cost_and_its_warning_names_the_setting() {
    let maze = plain().with_search(&paths("[[0,0],[0,4]]")).unwrap();
    assert!(maze.notes()[0].hint().starts_with("set `directions` to any"));
    assert_eq!(maze.solve().unwrap().paths()[0].cost, f64::INFINITY);
}

#[test]
fn fractions_are_points_between_the_centres_of_cells() {
    let maze = file("S.. ##. G..");
    let from_file = solved(&maze, paths("x,y\n-0.25,0\n1.75,0\n1.75,2.0\n0.25,2"));
    let from_memory =
        solved(&maze, Search::new().points([(0.0, -0.25), (0.0, 1.75), (2.0, 1.75), (2.0, 0.25)]));
    for solution in [from_file, from_memory] {
        assert_eq!((solution.paths()[0].cost, solution.paths()[0].steps), (5.5, 3));
    }
    assert!(
        !maze.clone().with_search(&paths("0,0\n0.2,1.4\n2,1.4")).unwrap().solve().unwrap().paths()[0].legal
    );
    for number in [f64::NAN, f64::INFINITY, -1e300] {
        assert!(maze.clone().with_search(&Search::new().points([(0.5, number)])).is_err());
    }
}

#[test]
fn a_flat_list_of_whole_numbers_is_states() {
    let maze = file("S.. ##. G..");
    let texts = [
        "[0, 1, 2, 5]",
        "[0 1 2 5]",
        "0\n1\n2\n5\n",
        "0,1,2,5",
        "step,state\n0,0\n1,1\n2,2\n3,5",
        r#"{"states": [0,1,2,5]}"#,
        "[np.int64(0), np.int64(1), 2, 5]",
    ];
    for search in texts.into_iter().map(paths).chain([Search::new().states([0, 1, 2, 5])]) {
        assert_eq!(places(&solved(&maze, search.events([]).xy(true))), [(0, 1), (0, 2), (1, 2)]);
    }
    assert_eq!(solved(&maze, trace("[0, 1, 2, 5]")).order().last(), Some(Pos::new(1, 2)));
}

#[test]
fn a_path_through_a_pyamaze_maze_counts_rooms_from_one() {
    let maze: Maze =
        "cell,E,W,N,S\n\"(1, 1)\",0,0,0,1\n\"(2, 1)\",1,0,1,0\n\"(1, 2)\",0,0,0,1\n\"(2, 2)\",0,1,1,0\n"
            .parse()
            .unwrap();
    for text in ["[(2, 2), (2, 1), (1, 1)]", "{(2, 1): (1, 1), (2, 2): (2, 1)}", "3,3\n3,2\n3,1\n2,1\n1,1"] {
        assert_eq!(
            places(&solved(&maze, paths(text).events([]))),
            [(3, 2), (3, 1), (2, 1), (1, 1)],
            "{text}"
        );
    }
}

#[test]
fn episodes_do_not_collide() {
    let (maze, lists) = (file("S.. ..G"), "[[[0,0],[0,1],[0,1]], [[0,0],[0,1],[1,1],[1,2]]]");
    assert!(maze.clone().with_search(&paths(lists)).unwrap().notes()[0].hint().contains("`episodes`"));
    let table = "episode,state\n1,0\n1,1\n1,1\n9,0\n9,1\n9,4\n9,5";
    for search in [paths(lists).episodes(true), paths(table), paths(&format!("{{\"episodes\": {lists}}}"))] {
        assert_eq!(steps(&solved(&maze, search)), [2, 3]);
    }
    assert!(Search::new().read_paths("p", b"episode,agent,row,col\n1,a,0,0\n1,b,1,0").is_err());
}

#[test]
fn a_planners_targets_and_headings_are_no_agents() {
    let maze = file("... ... ...");
    for text in [
        "solution=\n0:(0,0)->(0,2):-1,(2,0)->(2,2):-1,\n1:(0,1)->(0,2):0,(2,1)->(2,2):1,\n",
        "0:(0,0,X_PLUS),(2,2,X_MINUS),\n1:(1,0,X_PLUS),(2,2,Y_MINUS),\n",
    ] {
        assert_eq!(steps(&solved(&maze, paths(text))), [1, 1], "{text}");
    }
}

#[test]
fn agents_keep_the_numbers_of_their_file() {
    let search = paths("Agent 0: (0,0)->(0,1)->\nAgent 7: (0,2)->(0,1)->").strict(true);
    assert_eq!(
        file("...").with_search(&search).unwrap_err().message(),
        "agents 0 and 7 collide at 0,1 in step 1"
    );
}

#[test]
fn an_event_may_be_a_type_and_expand_then_close_is_one_expansion() {
    let posthoc = r#"{"version": "1.4.0", "events": [
        {"type": "source", "id": 1, "x": 1, "y": 0}, {"type": "destination", "id": 3, "x": 0, "y": 1},
        {"type": "expand", "id": 1, "x": 1, "y": 0}, {"type": "generate", "id": 2, "pId": 1, "x": 2, "y": 0},
        {"type": "close", "id": 1, "x": 1, "y": 0}]}"#;
    for text in [posthoc, "type,x,y\nexpand,1,0\ngenerate,2,0\nclose,1,0"] {
        assert_eq!(solved(&file("... ..."), trace(text)).order().collect::<Vec<_>>(), [Pos::new(0, 1)]);
    }
    let maze = file("... ...").with_search(&trace(posthoc)).unwrap();
    assert_eq!([maze.start(), maze.goal()], [Pos::new(0, 1), Pos::new(1, 0)]);
    // A type that is no event is just another field.
    assert_eq!(solved(&file("... ..."), trace("type,x,y\ngrass,1,0\nsand,2,0")).expanded(), 2);
}

#[test]
fn infinity_as_python_prints_it_is_read() {
    for text in [
        r#"{"event": "close", "pos": [0, 1], "value": Infinity, "g": -Infinity, "h": NaN, "note": "\"inf"}"#,
        "{'event': 'close', 'pos': (0, 1), 'value': inf, 'g': -inf, 'info': nan}",
        "event,row,col,value,g\nclose,0,1,Infinity,inf",
    ] {
        assert_eq!(solved(&plain(), trace(text)).expanded(), 1, "{text}");
    }
}

#[test]
fn the_ends_of_a_file_hold_against_a_search_that_runs_backwards() {
    let closes = "event,row,col\nclose,0,2\nclose,0,1\nclose,0,0\n";
    for path in ["path,0,0\npath,0,1\npath,0,2", "path,0,2\npath,0,1\npath,0,0"] {
        for rows in ["S.G ...", "S.. ...", "..G ..."] {
            assert_eq!(
                places(&solved(&file(rows), trace(&format!("{closes}{path}")))),
                [(0, 1), (0, 2)],
                "{rows}"
            );
        }
    }
    assert_eq!(file("S.. ...").with_search(&trace(closes)).unwrap().goal(), Pos::new(0, 2));
}

/// A robot plans along the top, meets a new wall there, and goes round it.
pub fn robot() -> Maze {
    use EventKind::{Clear, Close, Move, Open, Path, Scan, Wall};
    let story: [(EventKind, &[(usize, usize)]); 10] = [
        (Close, &[(0, 0), (0, 1), (0, 2), (0, 3)]),
        (Open, &[(2, 0)]),
        (Path, &[(0, 0), (0, 1), (0, 2), (0, 3)]),
        (Move, &[(0, 1)]),
        (Wall, &[(0, 2)]),
        (Clear, &[(0, 0)]),
        (Scan, &[(2, 3)]),
        (Close, &[(0, 1), (1, 1), (1, 2), (1, 3), (0, 3)]),
        (Path, &[(0, 3), (1, 3), (1, 2), (1, 1), (0, 1)]),
        (Move, &[(1, 1), (1, 2), (1, 3), (0, 3)]),
    ];
    let events =
        story.iter().flat_map(|&(kind, places)| places.iter().map(move |&place| Event::new(kind, place)));
    file("S..G .... ....").with_search(&Search::new().events(events).strict(true)).unwrap()
}

#[test]
fn the_route_of_a_robot_is_where_it_went() {
    assert_eq!(places(&robot().solve().unwrap()), [(0, 1), (1, 1), (1, 2), (1, 3), (0, 3)]);
    let error =
        file("S.G").with_search(&trace("event,row,col\nwall,0,1\nmove,0,1").strict(true)).unwrap_err();
    assert_eq!(error.message(), "t: line 3, column 1: step 1 of the agent goes into a wall, from 0,0 to 0,1");
}

#[test]
fn named_numbers_must_be_one_for_each_event() {
    let search = Search::new().events([Event::new(EventKind::Close, (0, 0))]);
    assert!(plain().with_search(&search.clone().numbers("f", [2.0])).is_ok());
    assert!(plain().with_search(&search.numbers("f", [2.0, 3.0])).is_err());
}
