//! Levels and queries in `data/levels.json`, recorded from p5.quadrille 3.5.0-rc.4 on p5.js 2.4.

use mazeink::{BitOrder, Bitboard, Directions, Generator, Grid, Pos, Recipe, Rng};
use serde_json::{Value, json};

fn levels() -> Vec<Value> {
    let levels: Vec<Value> = serde_json::from_str(include_str!("data/levels.json")).unwrap();
    assert!(!levels.is_empty());
    levels
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

fn pos(value: &Value) -> Pos {
    // A negative place is off the board, as a huge one is.
    let [row, col] = [0, 1].map(|axis| value[axis].as_i64().unwrap() as usize);
    Pos::new(row, col)
}

fn carve(level: &Value) -> Grid {
    let mut rng = Rng::with_generator(Generator::P5, level["seed"].as_u64().unwrap()).unwrap();
    let mut grid = Grid::new(number(&level["width"]), number(&level["height"])).unwrap();
    grid.maze((), &mut rng).unwrap();
    grid.clear(number(&level["cleared"]), &mut rng);
    grid
}

fn for_each_query(check: impl Fn(&Grid, &Value, Directions)) {
    for level in levels() {
        for query in level["queries"].as_array().unwrap() {
            check(&carve(&level), query, query["directions"].to_string().parse().unwrap());
        }
    }
}

#[test]
fn a_seed_carves_the_recorded_rows() {
    for level in levels() {
        assert_eq!(json!(carve(&level).to_string().lines().collect::<Vec<_>>()), level["rows"]);
    }
}

#[test]
fn a_recipe_carves_the_same_rows() {
    for level in levels() {
        let recipe = Recipe::new(level["seed"].as_u64().unwrap())
            .rng(Generator::P5)
            .cells(number(&level["width"]), number(&level["height"]))
            .clear(number(&level["cleared"]));
        assert_eq!(recipe.build().unwrap().grid(), Some(&carve(&level)));
    }
}

#[test]
fn both_bitboards_are_the_recorded_ones() {
    for level in levels() {
        let grid = carve(&level);
        for (key, order) in
            [("bitboard", BitOrder::BigEndian), ("bitboard_little_endian", BitOrder::LittleEndian)]
        {
            let text = level[key].as_str().unwrap();
            assert_eq!(grid.to_bitboard(order).to_string(), text);
            let bitboard: Bitboard = text.parse().unwrap();
            assert_eq!(Grid::from_bitboard(&bitboard, grid.width(), grid.height(), order).unwrap(), grid);
        }
    }
}

#[test]
fn reach_gives_the_recorded_fields() {
    for_each_query(|grid, query, directions| {
        let field = grid.reach(pos(&query["start"]), directions);
        let row = |row| (0..grid.width()).map(|col| field.get((row, col))).collect::<Vec<_>>();
        assert_eq!(json!((0..grid.height()).map(row).collect::<Vec<_>>()), query["reach"]);
    });
}

#[test]
fn path_gives_the_recorded_moves() {
    for_each_query(|grid, query, directions| {
        let recorded: Vec<Pos> = query["path"].as_array().unwrap().iter().map(pos).collect();
        assert_eq!(grid.path(pos(&query["start"]), pos(&query["goal"]), directions), recorded);
    });
}
