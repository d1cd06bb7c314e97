//! Solvers, costs, and the user's own paths and traces.

use std::collections::HashSet;

use mazeink::{
    Costs, Directions, End, ErrorKind, Event, EventKind, Grid, Maze, NoteKind, Pos, Reader, Recipe, Rng,
    Search, Solution, Solver, Tiling,
};
use pathfinding::prelude::dijkstra;

const CHEAPEST: [Solver; 3] = [Solver::Dijkstra, Solver::Astar, Solver::Bidirectional];

fn solve(maze: &Maze, solver: Solver) -> Solution {
    maze.clone().with_search(&Search::new().solver(solver)).unwrap().solve().unwrap()
}

fn random_costs(maze: &Maze, rng: &mut Rng) -> Grid<f64> {
    Grid::from_fn(maze.width(), maze.height(), |_| Some([0.25, 1.0, 1.0, 3.0, 9.5][rng.pick(5)])).unwrap()
}

/// Checks every solver against the `pathfinding` crate. `moves` gives each move and its length.
fn assert_solved(maze: &Maze, costs: &Grid<f64>, moves: impl Fn(Pos) -> Vec<(Pos, f64)>) {
    let maze = maze.clone().with_costs(&Costs::from(costs.clone())).unwrap();
    let priced =
        |from: Pos| moves(from).into_iter().map(|(to, length)| (to, length * costs.get(to).unwrap()));
    let in_integers = |&from: &Pos| priced(from).map(|(to, cost)| (to, (cost * 1e9).round() as u64));
    let best =
        dijkstra(&maze.start(), in_integers, |&pos| pos == maze.goal()).map(|(_, cost)| cost as f64 / 1e9);
    let fewest = maze.stats().unwrap();
    for &solver in Solver::ALL {
        let solution = solve(&maze, solver);
        assert_eq!(solution.order().next(), Some(maze.start()), "{solver}");
        if solver != Solver::WallFollower {
            assert_eq!(solution.order().collect::<HashSet<_>>().len(), solution.expanded(), "{solver}");
        }
        let Some(cost) = solution.cost() else {
            assert!(
                best.is_none() || (solver == Solver::WallFollower && !fewest.perfect),
                "{solver} {maze:?}"
            );
            continue;
        };
        let (mut at, mut total) = (maze.start(), 0.0);
        for next in solution.path() {
            total += priced(at).find(|&(to, _)| to == next).expect("a legal move").1;
            at = next;
        }
        assert!(at == maze.goal() && (total - cost).abs() < 1e-9, "{solver}");
        if CHEAPEST.contains(&solver) {
            assert!((cost - best.unwrap()).abs() < 1e-6, "{solver}: {cost}, not {best:?}");
        } else if matches!(solver, Solver::Bfs | Solver::DeadEndFill) {
            assert_eq!(solution.steps(), fewest.steps, "{solver}");
        }
    }
}

#[test]
fn costs_on_random_boards_are_those_of_the_pathfinding_crate() {
    let mut rng = Rng::new(1);
    for (seed, &directions) in (0..240).zip(Directions::ALL.iter().cycle()) {
        let (width, height, walls) = (1 + rng.pick(14), 1 + rng.pick(14), rng.pick(4));
        let is_wall = |pos: Pos| (pos != Pos::default() && rng.pick(10) < walls).then_some(());
        let board = Grid::from_fn(width, height, is_wall).unwrap();
        let recipe = Recipe::new(seed).directions(directions).start(End::Random).goal(End::Random);
        let maze = recipe.apply(Maze::from(&board)).unwrap();
        assert_solved(&maze, &random_costs(&maze, &mut rng), |from| {
            let length = |to: Pos| match (to.row.abs_diff(from.row) + to.col.abs_diff(from.col), directions) {
                (1, _) | (2, Directions::Eight) => Some(1.0),
                (2, Directions::Octile | Directions::Any) => (board.is_floor((from.row, to.col))
                    && board.is_floor((to.row, from.col)))
                .then(|| 2f64.sqrt()),
                _ => None,
            };
            let near = |at: usize| at.saturating_sub(1)..at + 2;
            let around = near(from.row).flat_map(|row| near(from.col).map(move |col| Pos::new(row, col)));
            around.filter(|&to| board.is_floor(to)).filter_map(|to| Some((to, length(to)?))).collect()
        });
    }
}

#[test]
fn costs_on_every_tiling_are_those_of_the_pathfinding_crate() {
    let mut rng = Rng::new(2);
    for (seed, &tiling) in (0..120).zip(Tiling::ALL.iter().cycle()) {
        let recipe = Recipe::new(seed).tiling(tiling).size(7, 6).braid([0.0, 0.5, 1.0][seed as usize % 3]);
        let maze = recipe.start(End::Random).goal(End::Random).build().unwrap();
        let passages: Vec<_> = maze.passages().flat_map(|(a, b)| [(a, b), (b, a)]).collect();
        let moves = |from| passages.iter().filter(|way| way.0 == from).map(|way| (way.1, 1.0)).collect();
        assert_solved(&maze, &random_costs(&maze, &mut rng), moves);
    }
}

#[test]
fn every_solver_finds_the_one_route_of_a_woven_maze_and_it_replays_as_legal() {
    for seed in 0..10 {
        let maze = Recipe::new(seed).size(9, 9).weave(1.0).build().unwrap();
        for &solver in Solver::ALL {
            assert_eq!(solve(&maze, solver).path().collect::<Vec<_>>(), maze.path(), "{solver}");
        }
        let own = Search::new().strict(true).path([maze.start()].into_iter().chain(maze.path()));
        assert_eq!(
            maze.clone().with_search(&own).unwrap().solve().unwrap().paths()[0].steps,
            maze.path().len()
        );
    }
}

#[test]
fn each_solver_breaks_its_ties_the_same_way_for_good() {
    let maze: Maze = "S...\n.#..\n...G".parse().unwrap();
    let orders = Solver::ALL.iter().map(|&solver| {
        let solution = solve(&maze, solver);
        solution.order().map(|pos| format!("{}{} ", pos.row, pos.col)).collect::<String>()
    });
    let expected = [
        "00 10 01 20 02 21 12 03 22 13 23 ",
        "00 10 20 21 22 12 02 01 03 13 23 ",
        "00 10 01 20 02 21 12 03 22 13 23 ",
        "00 01 02 03 13 23 ",
        "00 10 20 21 22 23 ",
        "00 23 10 13 01 22 20 03 02 ",
        "00 01 02 03 13 23 ",
        "00 10 01 20 02 21 12 03 22 13 23 ",
    ];
    assert_eq!(orders.collect::<Vec<_>>(), expected);
}

#[test]
fn astar_crosses_open_ground_in_a_line() {
    let maze = Maze::from(Grid::<()>::new(60, 40).unwrap());
    for &directions in Directions::ALL {
        let solution = solve(&maze.clone().with_directions(directions).unwrap(), Solver::Astar);
        assert_eq!(solution.expanded(), solution.steps() + 1, "{directions}");
    }
}

#[test]
fn an_octile_path_on_a_grid_cuts_no_corner() {
    let board =
        Grid::from_rows([[false, true, false], [false, false, false], [false, false, false]]).unwrap();
    let path = board.path((0, 0), (2, 2), Directions::Octile);
    assert_eq!((path.len(), path[0]), (3, Pos::new(1, 0)));
    assert_eq!(board.reach((0, 0), Directions::Octile).descend((1, 1), Directions::Octile).len(), 2);
}

#[test]
fn a_wall_follower_that_circles_stops_with_a_note() {
    let maze: Maze = "S....\n.....\n..G..\n.....\n.....".parse().unwrap();
    let solution = solve(&maze, Solver::WallFollower);
    assert_eq!((solution.cost(), solution.expanded()), (None, 17));
    assert!(solution.no_route().unwrap().message().contains("went round in a circle"));
}

#[test]
fn costs_come_from_tiles_or_from_values() {
    let cost = |costs: &str, level: &str| -> mazeink::Result<Option<f64>> {
        let solution = Reader::new().costs(costs.parse()?).parse(level.as_bytes())?.solve()?;
        assert_eq!(solution.solver(), "dijkstra");
        Ok(solution.cost())
    };
    assert_eq!(cost("~=5,T=3", "S~G\n.T.").unwrap(), Some(6.0));
    assert_eq!(cost("~=1.5", "S~G\n.#.").unwrap(), Some(2.5));
    assert_eq!(cost("~=inf", "S~G\n.#.").unwrap(), None);
    assert_eq!(cost("values", "191\n121").unwrap(), Some(4.0));
    assert_eq!(cost("values", "1,inf,1\n1,0.5,2\n").unwrap(), Some(3.5));
    assert_eq!(cost("values", "1,0,1\n1,1,1\n").unwrap_err().position(), Some((1, 3)));
    // Of two goals, the cheaper counts.
    assert_eq!(cost("~=9", "G~S..G").unwrap(), Some(3.0));
}

#[test]
fn a_list_of_costs_is_checked() {
    for list in ["", "~", "~=", "~=0", "~=-1", "~=nan", "~=1e300", "~=2,~=3", "~=1,5,T=2", "~=x"] {
        assert_eq!(list.parse::<Costs>().unwrap_err().kind(), ErrorKind::Invalid, "{list:?}");
    }
    assert_eq!("~=5, T = 3,".parse::<Costs>().unwrap(), "~=5,T=3".parse().unwrap());
    assert!("==2,,=3, =4".parse::<Costs>().is_ok());
    let error = Recipe::new(1).build().unwrap().with_costs(&"~=2".parse().unwrap()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Unsupported);
}

/// The route along the top and down the right is legal; with its pairs swapped it is not.
fn level() -> Maze {
    "S..\n##.\n..G\n...".parse().unwrap()
}

fn with_paths(text: &str, search: Search) -> mazeink::Result<Maze> {
    level().with_search(&search.read_paths("p.txt", text.as_bytes())?)
}

fn steps_of(maze: &Maze) -> Vec<usize> {
    maze.solve().unwrap().paths().iter().map(|path| path.steps).collect()
}

#[test]
fn a_path_reads_the_same_however_a_program_prints_it() {
    for text in [
        "0,0\n0,1\n0,2\n1,2\n2,2\n",
        "\u{feff}0 0\r\n0  1\r\n\r\n0 2\r\n1 2\r\n2 2",
        "My route\nrow;col\n0;0\n0;1\n0;2\n1,0;2\n2;2\n;\n",
        "# x y\n0 0\n1 0\n2 0\n2 1\n2 2",
        ",step,X,Y\n0,0,0.0,0\n1,1,1,0\n2,2,2,0\n3,3,2,1\n4,4,\"2\",2",
        "[[0,0],[0,1],[0,2],[1,2],[2,2]]",
        "Path found (4 steps):\npath = [(0, 0), (0, 1),\n (0, 2), (1, 2), (2, 2),]\nDone.",
        "(0, 0)\n(0, 1)\n(0, 2)\n(1, 2)\n(2, 2)",
        "0: (0, 0)\n1: (0, 1)\n2: (0, 2)\n3: (1, 2)\n4: (2, 2)",
        "(0,0) -> (0,1) -> (0,2) -> (1,2) -> (2,2)",
        "[[0. 0.]\n [0. 1.]\n [0. 2.]\n [1. 2.]\n [2. 2.]]",
        "[(np.int64(0), np.int64(0)), (0, 1), (0, 2), (1, 2), (2, 2)]",
        "[P { x: 0, y: 0 }, P { x: 1, y: 0 }, P(x=2, y=0), {'x': 2, 'y': 1}, P { x: 2, y: 2 }]",
        "[{'x': 0, 'y': 0}, {'x': 1, 'y': 0}, {'x': 2, 'y': 0}, {'x': 2, 'y': 1}, {'x': 2, 'y': 2}]",
        r#"[{"x":0,"y":0},{"x":1,"y":0},{"x":2,"y":0},{"x":2,"y":1},{"y":2,"x":2}]"#,
        r#"{"start": [0,0], "cost": 4, "path": [[0,1],[0,2],[1,2],[2,2]]}"#,
        r#"{"Path": "RRDD"}"#,
        "RRDD",
        "Try 2\ne e\ns s\n",
        "['East', 'East', 'South', 'South']",
        "agents=1\nstarts=(0,0),\nsolution=\n0:(0,0),\n1:(1,0),\n2:(2,0),\n3:(2,1),\n4:(2,2),",
    ] {
        let maze =
            with_paths(text, Search::new().strict(true)).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(steps_of(&maze), [4], "{text}");
    }
}

#[test]
fn several_agents_come_from_lists_plans_or_a_column() {
    for text in [
        "[[[0,0],[0,1],[0,2]], [[3,0],[3,1],[3,1]]]",
        "[(0,0),(0,1),(0,2)]\n[(3,0),(3,1),(3,1)]",
        "0:(0,0),(0,3),\n1:(1,0),(1,3),\n2:(2,0),(1,3),\n",
        "Agent 0: (0,0)->(0,1)->(0,2)->\nAgent 1: (3,0)->(3,1)->(3,1)->",
        "t,agent,row,col\n0,a,0,0\n0,b,3,0\n1,a,0,1\n1,b,3,1\n2,a,0,2\n2,b,3,1",
    ] {
        let solution = with_paths(text, Search::new().strict(true)).unwrap().solve().unwrap();
        let figures: Vec<_> = solution.paths().iter().map(|path| (path.steps, path.cost)).collect();
        assert_eq!(figures, [(2, 2.0), (2, 1.0)], "{text}");
    }
}

#[test]
fn moves_between_the_rooms_of_a_maze_may_be_two_cells_long() {
    let maze: Maze = "S..\n##.\nG..".parse().unwrap();
    for moves in ["RRDDLL", "RDL"] {
        let search = Search::new().strict(true).read_paths("p", moves.as_bytes()).unwrap();
        assert_eq!(steps_of(&maze.clone().with_search(&search).unwrap()), [6]);
    }
}

#[test]
fn a_path_that_cannot_be_read_or_leaves_the_board_is_an_error_with_its_line() {
    for (text, message) in [
        ("", "line 1, column 1: the file holds no places"),
        ("0,0\n0,x\n", "line 2, column 1: \"x\" is not a row or a column"),
        ("0,x\n0,1\n", "line 1, column 1: \"x\" is not a row or a column"),
        ("n/a,0\n0,1\n", "line 1, column 1: \"n/a\" is not a row or a column"),
        ("row,col\n#REF!,0\n", "line 2, column 1: \"#REF!\" is not a row or a column"),
        ("row,col\n", "line 1, column 1: the file holds no places"),
        ("0,0\n0,1,2\n", "line 2, column 1: \"0,1,2\" is not a pair of numbers"),
        ("0,0\n0,-1\n", "line 2, column 1: -1 is off the board"),
        ("0,0\n\n9,1\n", "line 3, column 1: the place 9,1 is off the board"),
        ("[(0,0),\n (0,2.6)]", "line 2, column 2: the point 0,2.6 is off the board"),
        ("[0, 1, 12]", "line 1, column 8: the state 12 is off the board"),
        ("[[0,0,0], [0,1,1]]", "line 1, column 3: these brackets do not hold a pair of numbers"),
        ("{(0,0): (0,1), (1,2): (2,2)}", "line 1, column 1: this dict is not one chain of places"),
        ("[(0,0), (0,1,2)]", "line 1, column 9: these brackets do not hold a pair of numbers"),
        ("[(0,0), (0,1)", "line 1, column 1: this bracket is not closed"),
        ("[[0 0]\n ...\n [2 2]]", "line 2, column 2: the list was printed with a part left out"),
        ("RRXD", "line 1, column 3: \"X\" is not a move"),
        ("RRQD\nDD", "line 1, column 3: \"Q\" is not a move"),
        ("RR\nR", "line 2, column 1: move 3 leaves the maze at 0,2"),
        ("0:(0,0),(1,0),\n1:(1,0),", "line 2, column 1: this step has 1 agents, but the one before has 2"),
        ("0:(0,0),\n2:(1,0),", "line 2, column 1: step 2 comes after step 0"),
    ] {
        let error = with_paths(text, Search::new()).expect_err(text);
        assert_eq!(error.message(), format!("p.txt: {message}"));
        assert!(error.position().is_some());
    }
}

#[test]
fn an_illegal_move_is_a_warning_or_a_strict_error() {
    let text = "0,0\n1,0\n2,0\n3,1\n0,2\n";
    let maze = with_paths(text, Search::new()).unwrap();
    assert!(maze.notes().iter().all(|note| note.is_warning() && note.kind() == NoteKind::IllegalMove));
    let messages: Vec<_> = maze.notes().iter().map(|note| note.message()).collect();
    let expected = [
        "p.txt: line 2, column 1: step 1 of the path goes into a wall, from 0,0 to 1,0",
        "p.txt: line 4, column 1: step 3 of the path is diagonal, from 2,0 to 3,1",
        "p.txt: line 5, column 1: step 4 of the path is a jump, from 3,1 to 0,2",
    ];
    assert_eq!(messages, expected);
    assert!(!maze.solve().unwrap().paths()[0].legal);
    assert_eq!(with_paths(text, Search::new().strict(true)).unwrap_err().message(), expected[0]);
}

#[test]
fn a_path_that_is_legal_when_swapped_is_told_to_use_xy() {
    for text in ["0,0\n1,0\n2,0\n2,1\n", "2,2\n2,3\n"] {
        let error = with_paths(text, Search::new().strict(true)).unwrap_err();
        assert_eq!(error.hint(), "with each pair swapped the whole path is legal: set `xy`");
        assert!(with_paths(text, Search::new().strict(true).xy(true)).is_ok());
    }
    // A header outranks the setting.
    assert!(with_paths("row,col\n0,0\n0,1\n", Search::new().strict(true).xy(true)).is_ok());
}

#[test]
fn agents_collide_in_one_place_or_by_swapping() {
    let collisions = |text: &str| with_paths(text, Search::new()).unwrap().solve().unwrap().collisions();
    assert_eq!(collisions("[(0,0),(0,1)]\n[(0,1),(0,2)]"), 0);
    assert_eq!(collisions("[(0,0),(0,1)]\n[(0,2),(0,1)]"), 1);
    assert_eq!(collisions("[(0,0),(0,1)]\n[(0,1),(0,0)]"), 1);
    // One that has arrived is still in the way.
    assert_eq!(collisions("[(0,2)]\n[(0,0),(0,1),(0,2),(1,2)]"), 1);
    let error = with_paths("[(3,0)]\n[(0,0),(0,1)]\n[(0,2),(0,1)]", Search::new().strict(true)).unwrap_err();
    assert_eq!(error.message(), "paths 2 and 3 collide at 0,1 in step 1");
}

#[test]
fn only_ends_that_were_guessed_move_to_the_path() {
    let search = Search::new().path([(0, 1), (0, 2), (1, 2)]);
    let ends = |maze: Maze| maze.with_search(&search).map(|maze| [maze.start(), maze.goal()]).unwrap();
    assert_eq!(ends("...\n##.\n...".parse().unwrap()), [Pos::new(0, 1), Pos::new(1, 2)]);
    assert_eq!(ends(level()), [Pos::new(0, 0), Pos::new(2, 2)]);
}

fn with_trace(text: &str) -> mazeink::Result<Maze> {
    level().with_search(&Search::new().strict(true).read_trace("t.csv", text.as_bytes())?)
}

#[test]
fn a_trace_reads_the_same_as_csv_as_json_and_as_a_list_of_visits() {
    let json = r#"{"event":"open","row":0,"col":0,"value":null}
        {"event":"close","row":0,"col":0,"t":1,"note":[1]}
        {"Event":"CLOSE","x":1,"y":0,"t":2,"value":1.5}"#;
    for text in [
        "event,row,col,t,value\nopen,0,0,0,\nclose,0,0,1,0\nopen,0,1,1,1\nclose,0,1,2,1",
        "Run 3 (BFS)\n\nCol;Row;Event;Value\n0;0;close;0,5\n1;0;close;1,5\n",
        json,
        &format!("[{}]", json.replace('\n', ",")),
        "0,0\n0,1\n",
        "x,y\n0,0\n1,0\n",
        "[(0, 0), (0, 1)]",
        "visit (0, 0)\nvisit (0, 1)",
        "event,node,f\nopen,\"(0, 0)\",2\nclose,\"(0, 0)\",2\nopen,\"(0, 2)\",3\nclose,\"(0, 1)\",3",
        "event,cell,parent\npush,(0, 0),None\npop,(0, 0),None\npush,(0, 2),(0, 0)\nPOP,[0 1],(0, 0)",
        "event pos\nopened (0, 2)\nclosed (0, 0)\nclosed (0, 1)",
        "node,x,y\n7,0,0\n8,1,0",
        "{\"event\":\"expand\",\"pos\":[0,0]}\n{\"event\":\"visit\",\"node\":{\"x\":1,\"y\":0}}",
        "{'event': 'close', 'x': 0, 'y': 0, 'parent': None}\n{'event': 'close', 'pos': (0, 1), 'new': True}",
    ] {
        let solution = with_trace(text).unwrap_or_else(|error| panic!("{text}: {error}")).solve().unwrap();
        assert_eq!(solution.order().collect::<Vec<_>>(), [Pos::new(0, 0), Pos::new(0, 1)], "{text}");
        assert_eq!(solution.solver(), "trace");
    }
}

#[test]
fn a_trace_that_cannot_be_read_is_an_error_with_its_line() {
    for (text, message) in [
        ("event,row,col\n", "line 1, column 1: the file holds no events"),
        ("event,row,col\nopen,0,0\nshut,0,0", "line 3, column 1: \"shut\" is not an event"),
        ("event,row,col\nopen,0", "line 2, column 1: a row or a column is missing"),
        ("event,row,col\nopen,0,7", "line 2, column 1: the place 0,7 is off the board"),
        ("event,row,col,t\nopen,0,0,soon", "line 2, column 1: \"soon\" is not a number"),
        ("event,row,col,t\nopen,0,0,2\nopen,0,1,1", "line 3, column 1: the time goes back from 2 to 1"),
        ("event,pos\nopen,7", "line 2, column 1: \"7\" is not a place"),
        ("event,where\nopen,\"(0, 0)\"", "line 2, column 1: a row or a column is missing"),
        (
            "what,x,y\npop,0,0\npush,1,0",
            "line 3, column 1: \"push\" is an event, but no field is named event",
        ),
        ("close (0, 0)\nopen (0, 1)", "line 2, column 1: \"open\" is an event, but no field is named event"),
        ("[('open', (0, 1))]", "line 1, column 1: \"open\" is an event, but no field is named event"),
        ("{'pos': (0, 0)}\n{'pos': (0, 7)}", "line 2, column 1: the place 0,7 is off the board"),
        ("open,0,0\n", "line 1, column 1: \"open,0,0\" is not a pair of numbers"),
        ("{\"row\":0,\"col\":0}\n{\"row\":0,}", "line 2, column 10: this is not JSON: key must be a string"),
    ] {
        assert_eq!(with_trace(text).expect_err(text).message(), format!("t.csv: {message}"));
    }
}

#[test]
fn a_trace_that_searches_a_wall_gets_a_warning() {
    let text = "event,node\nclose,(0, 0)\nopen,(1, 0)\nclose,(1, 0)";
    let notes = |xy| {
        let search = Search::new().xy(xy).read_trace("t.csv", text.as_bytes()).unwrap();
        level().with_search(&search).unwrap().notes().to_vec()
    };
    let [note] = &notes(false)[..] else { panic!("one note") };
    let message = "t.csv: line 3, column 1: the search opens the wall at 1,0, the first of 2 events in walls";
    assert!(note.is_warning() && note.hint().ends_with("set `xy`"));
    assert_eq!([note.message(), with_trace(text).unwrap_err().message()], [message; 2]);
    assert_eq!(notes(true), []);
    assert!(with_trace("event,row,col\nfloor,1,0\nopen,1,0").is_ok());
}

#[test]
fn the_route_of_a_trace_is_its_last_plan_on_the_board_as_it_changed() {
    let events =
        |kind, places: &[(usize, usize)]| places.iter().map(|&at| Event::new(kind, at)).collect::<Vec<_>>();
    let search = [
        events(EventKind::Close, &[(0, 0)]),
        events(EventKind::Path, &[(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)]),
        events(EventKind::Wall, &[(1, 2)]),
        events(EventKind::Floor, &[(1, 0)]),
        events(EventKind::Path, &[(2, 2), (2, 1), (2, 0), (1, 0), (0, 0)]),
    ];
    let search = Search::new().strict(true).events(search.concat());
    let solution = level().with_search(&search).unwrap().solve().unwrap();
    assert_eq!(solution.path().collect::<Vec<_>>(), [(1, 0), (2, 0), (2, 1), (2, 2)].map(Pos::from));
    assert_eq!(level().with_search(&search.solver(Solver::Dfs)).unwrap_err().kind(), ErrorKind::Unsupported);
}

#[test]
fn no_damaged_file_makes_a_reader_panic() {
    let samples = [
        "[[(0,0),(0,1)],\n[(3,0)]]",
        "0:(0,0),(1,0),\n1:(1,0),(2,0),",
        "event,x,y,t\npath,0,0,1\nwall,1,0,2",
        "RRé DD",
        "event,pos\npush,(0, 1)\npop,\"[0, 1]\"",
        "{'event': 'open', 'pos': (0, 1)}",
        r#"{"start":[0,0],"path":[{"x":1,"y":0}]}"#,
        "[[0, 1, 2, 5, 8], [0, 1, 1]]",
        "{(0, 1): (0, 2), (0, 0): (0, 1)}",
        "x,y\n0.2,0.1\n1.5,0.4",
        "0:(0,0,UP)->(1,2):1,(1,0),\n1:(1,0),(2,0),",
        "type,pos,parent,g\nmove,(0, 1),(0, 0),inf\nclear\npath,(0, 2)\nscan,(0, 0),,2",
        r#"{"type":"open","x":1,"y":0,"f":Infinity,"id":3,"pId":3}"#,
    ];
    let mut rng = Rng::new(3);
    for sample in samples.iter().cycle().take(3000) {
        let mut bytes = sample.as_bytes().to_vec();
        for _ in 0..=rng.pick(3) {
            let (at, noise) = (rng.pick(bytes.len()), b"[](){},:\n\r\"-.9 e\xc3");
            bytes.splice(at..at + rng.pick(2), (rng.pick(4) > 0).then(|| noise[rng.pick(noise.len())]));
        }
        for search in [Search::new().read_paths("p", &bytes), Search::new().read_trace("t", &bytes)] {
            if let Err(error) = search.and_then(|search| level().with_search(&search)?.solve()) {
                assert!(error.position().is_some(), "{:?}: {error}", String::from_utf8_lossy(&bytes));
            }
        }
    }
}

#[test]
fn the_end_that_nobody_chose_moves_out_of_the_way() {
    let ends = |maze: Maze| {
        assert_eq!(maze.notes(), []);
        [maze.start(), maze.goal()]
    };
    for &tiling in Tiling::ALL {
        let recipe = Recipe::new(4).tiling(tiling).size(5, 4);
        let [start, goal] = ends(recipe.build().unwrap());
        assert_eq!(ends(recipe.clone().start(goal).build().unwrap()), [goal, start], "{tiling}");
        assert_eq!(ends(recipe.goal(start).build().unwrap()), [goal, start], "{tiling}");
    }
    assert_eq!(ends("G..\n#..".parse().unwrap()), [Pos::new(1, 2), Pos::new(0, 0)]);
    assert_eq!(ends("...\n#.S".parse().unwrap()), [Pos::new(1, 2), Pos::new(0, 0)]);
    // Two ends that were both chosen stay.
    let both = Recipe::new(0).start((2, 2)).apply(level()).unwrap();
    assert_eq!((both.start(), both.notes().len()), (both.goal(), 1));
}
