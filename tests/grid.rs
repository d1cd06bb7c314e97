//! Boards, and the questions that any board can answer.

use mazeink::{Algorithm, BitOrder, Bitboard, Directions, ErrorKind, Grid, Pos, Rng};

/// A board about a third full, with a random number in each wall.
fn scatter(rng: &mut Rng, width: usize, height: usize) -> Grid<u32> {
    Grid::from_fn(width, height, |_| (rng.pick(3) == 0).then(|| rng.next_u32())).unwrap()
}

fn any_board(rng: &mut Rng) -> Grid<u32> {
    let (width, height) = (1 + rng.pick(12), 1 + rng.pick(12));
    scatter(rng, width, height)
}

fn any_cell<T>(rng: &mut Rng, grid: &Grid<T>) -> Pos {
    Pos::new(rng.pick(grid.height()), rng.pick(grid.width()))
}

fn is_step(from: Pos, to: Pos, directions: Directions) -> bool {
    let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    if directions == Directions::Four { rows + cols == 1 } else { rows.max(cols) == 1 }
}

#[test]
fn algebra_covers_both_boards_at_any_offset() {
    let mut rng = Rng::new(1);
    for _ in 0..200 {
        let (a, b) = (any_board(&mut rng), any_board(&mut rng));
        let offset @ (down, right) = (rng.pick(31) as isize - 15, rng.pick(31) as isize - 15);
        let (top, left) = (down.min(0), right.min(0));
        let height = (a.height() as isize).max(down + b.height() as isize) - top;
        let width = (a.width() as isize).max(right + b.width() as isize) - left;
        let at = |grid: &Grid<u32>, row: isize, col: isize| grid.get((row as usize, col as usize)).copied();
        let expect = |rule: fn(Option<u32>, Option<u32>) -> Option<u32>| {
            let cell = |pos: Pos| {
                let (row, col) = (pos.row as isize + top, pos.col as isize + left);
                rule(at(&a, row, col), at(&b, row - down, col - right))
            };
            Grid::from_fn(width as usize, height as usize, cell).unwrap()
        };
        assert_eq!(a.and(&b, offset).unwrap(), expect(|a, b| if b.is_some() { a } else { None }));
        assert_eq!(a.or(&b, offset).unwrap(), expect(Option::or));
        assert_eq!(a.xor(&b, offset).unwrap(), expect(Option::xor));
        assert_eq!(a.diff(&b, offset).unwrap(), expect(|a, b| if b.is_some() { None } else { a }));
    }
}

#[test]
fn an_offset_too_far_to_cover_is_an_error() {
    let dot = Grid::from_rows([[true]]).unwrap();
    for offset in [(isize::MIN, 0), (0, isize::MAX), (1 << 15, -1 << 15)] {
        assert_eq!(dot.or(&dot, offset).unwrap_err().kind(), ErrorKind::TooLarge);
    }
}

#[test]
fn not_swaps_filled_and_empty() {
    let board = scatter(&mut Rng::new(2), 13, 7);
    let swapped = board.not(9);
    assert_eq!(swapped.count(), 13 * 7 - board.count());
    assert!(swapped.iter().all(|(pos, &value)| value == 9 && board.is_floor(pos)));
    assert_eq!(swapped.not(0).walls(), board.walls());
}

#[test]
fn bitboards_of_any_length_read_like_the_board() {
    let mut rng = Rng::new(3);
    for (width, height) in (1..=70).flat_map(|width| [(width, 1), (width, 5)]) {
        let board = scatter(&mut rng, width, height).walls();
        let mut cells: Vec<bool> =
            board.to_string().replace('\n', "").chars().map(|cell| cell == '#').collect();
        for order in [BitOrder::BigEndian, BitOrder::LittleEndian] {
            let nibble = |bits: &[bool]| bits.iter().fold(0, |sum, &bit| 2 * sum + u32::from(bit));
            let hex: String =
                cells.rchunks(4).rev().map(|bits| char::from_digit(nibble(bits), 16).unwrap()).collect();
            let bitboard: Bitboard = format!("0x{hex}").parse().unwrap();
            assert_eq!(board.to_bitboard(order), bitboard);
            assert_eq!(bitboard.to_string().parse::<Bitboard>().unwrap(), bitboard);
            assert_eq!(Grid::from_bitboard(&bitboard, width, height, order).unwrap(), board);
            cells.reverse();
        }
    }
}

#[test]
fn a_bitboard_must_be_a_number_that_fits() {
    for &order in BitOrder::ALL {
        assert!(Grid::from_bitboard(&Bitboard::from(63), 3, 2, order).is_ok());
        let error = Grid::from_bitboard(&Bitboard::from(64), 3, 2, order).unwrap_err();
        assert_eq!(error.message(), "the bitboard has 7 bits, but 3x2 is 6 cells");
    }
    for text in ["", "0x", "-1", "1.5", "ff"] {
        assert_eq!(text.parse::<Bitboard>().unwrap_err().kind(), ErrorKind::Parse, "{text:?}");
    }
}

#[test]
fn reach_holds_the_fewest_steps() {
    let mut rng = Rng::new(4);
    for &directions in [Directions::Four, Directions::Eight].iter().cycle().take(100) {
        let board = any_board(&mut rng);
        let start = any_cell(&mut rng, &board);
        let field = board.reach(start, directions);
        for (pos, _) in board.not(0).iter() {
            let nearest = field
                .iter()
                .filter(|&(from, _)| is_step(from, pos, directions))
                .map(|(_, steps)| steps)
                .min();
            let steps = if pos == start { Some(0) } else { nearest.map(|steps| steps + 1) };
            assert_eq!(field.get(pos).copied(), steps);
        }
        assert!(field.iter().all(|(pos, _)| board.is_floor(pos)));
    }
}

#[test]
fn a_path_is_legal_and_as_long_as_reach_says() {
    let mut rng = Rng::new(5);
    for &directions in [Directions::Four, Directions::Eight].iter().cycle().take(600) {
        let board = any_board(&mut rng);
        let (start, goal) = (any_cell(&mut rng, &board), any_cell(&mut rng, &board));
        let path = board.path(start, goal, directions);
        assert_eq!(path.len() as u32, board.reach(start, directions).get(goal).copied().unwrap_or(0));
        assert!(path.last().is_none_or(|&last| last == goal));
        for (&from, &to) in [start].iter().chain(&path).zip(&path) {
            assert!(is_step(from, to, directions) && board.is_floor(to));
        }
    }
}

#[test]
fn descending_a_field_retraces_the_path() {
    let mut rng = Rng::new(6);
    for &directions in [Directions::Four, Directions::Eight].iter().cycle().take(40) {
        let board = any_board(&mut rng);
        let start = any_cell(&mut rng, &board);
        let field = board.reach(start, directions);
        for (agent, _) in field.iter() {
            let mut route = [vec![start], board.path(start, agent, directions)].concat();
            route.reverse();
            assert_eq!(field.descend(agent, directions), route[1..]);
        }
        assert_eq!(field.descend((99, 99), directions), []);
    }
}

#[test]
fn nothing_is_reached_from_a_wall_or_from_off_the_board() {
    let board = Grid::from_rows([[false, true, false]]).unwrap();
    for start in [(0, 1), (1, 0), (usize::MAX, usize::MAX)] {
        assert_eq!(board.reach(start, Directions::Eight).count(), 0);
        assert_eq!(board.path(start, (0, 0), Directions::Eight), []);
        assert_eq!(board.path((0, 0), start, Directions::Eight), []);
    }
}

#[test]
fn a_diagonal_step_cuts_corners() {
    let board = Grid::from_rows([[false, true], [true, false]]).unwrap();
    assert_eq!(board.path((0, 0), (1, 1), Directions::Four), []);
    assert_eq!(board.path((0, 0), (1, 1), Directions::Eight), [Pos::new(1, 1)]);
}

#[test]
fn clear_empties_that_many_walls_or_all() {
    let mut rng = Rng::new(7);
    for count in [0, 1, 10, usize::MAX] {
        let before = scatter(&mut rng, 9, 9);
        let mut after = before.clone();
        let mut cleared = after.clear(count, &mut rng);
        cleared.sort();
        assert_eq!(cleared.len(), count.min(before.count()));
        assert_eq!(
            before.xor(&after, (0, 0)).unwrap().iter().map(|(pos, _)| pos).collect::<Vec<_>>(),
            cleared
        );
    }
}

#[test]
fn carving_again_gives_a_new_maze_of_the_new_value() {
    let (mut board, mut rng) = (Grid::new(15, 15).unwrap(), Rng::new(8));
    board.maze('a', &mut rng).unwrap();
    let first = board.walls();
    board.maze('b', &mut rng).unwrap();
    assert!(board.walls() != first && board.iter().all(|(_, &value)| value == 'b'));
}

#[test]
fn bad_sizes_and_places_are_errors() {
    assert_eq!(Grid::<()>::new(0, 3).unwrap_err().kind(), ErrorKind::Invalid);
    assert_eq!(Grid::<()>::new(usize::MAX, 2).unwrap_err().kind(), ErrorKind::TooLarge);
    assert_eq!(Grid::<()>::new((1 << 14) + 1, 1 << 14).unwrap_err().kind(), ErrorKind::TooLarge);
    let ragged = Grid::from_rows([vec![true, false], vec![true]]).unwrap_err();
    assert_eq!(ragged.message(), "row 1 has 1 cells, but row 0 has 2");
    let mut board = Grid::new(3, 2).unwrap();
    assert_eq!(board.set((2, 0), ()).unwrap_err().message(), "the cell 2,0 is off the board");
    let origin = board.maze_with((), Algorithm::Prim, (0, 3), &mut Rng::new(1)).unwrap_err();
    assert_eq!(origin.message(), "the origin 0,3 is off the board");
}
