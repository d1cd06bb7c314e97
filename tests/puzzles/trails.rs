//! Words, sequences and sums along the solution.

use std::collections::{HashMap, HashSet};

use mazeink::{
    Book, DisplayParams, ErrorKind, Mask, Maze, Paper, Pos, Recipe, Shape, StillFormat, Sums, Tiling, Tokens,
};

use super::{numbers_in_hint, route, ways};
use crate::common::{ink_box, pixels};

fn tokens(text: &str) -> Tokens {
    text.parse().unwrap()
}

/// Every kind of board, from several seeds.
fn boards() -> impl Iterator<Item = Recipe> {
    (0..4).flat_map(|seed| {
        let recipe = Recipe::new(seed);
        let others =
            [recipe.clone().weave(0.6), recipe.clone().level(5), recipe.mask(Mask::from_shape(Shape::Heart))];
        Tiling::ALL.iter().map(move |&tiling| Recipe::new(seed).tiling(tiling)).chain(others)
    })
}

/// The tokens along each way from the start into a dead end, for those that leave the solution.
fn wrong_ways(maze: &Maze) -> Vec<Vec<&str>> {
    let (ways, tokens): (_, HashMap<Pos, &str>) = (ways(maze), maze.letters().collect());
    let (mut found, mut todo) = (Vec::new(), vec![(maze.start(), maze.start(), Vec::new())]);
    while let Some((place, from, mut passed)) = todo.pop() {
        passed.extend(tokens.get(&place).copied());
        if place == maze.goal() {
            continue;
        }
        let onward: Vec<Pos> = ways[&place].iter().copied().filter(|&next| next != from).collect();
        if onward.is_empty() {
            found.push(passed.clone());
        }
        todo.extend(onward.into_iter().map(|next| (next, place, passed.clone())));
    }
    found
}

/// Whether an equation is true, and the largest number in it.
fn check(equation: &str) -> (bool, i64) {
    let numbers: Vec<i64> =
        equation.split(['+', '-', '×', '÷', '=']).map(|part| part.parse().unwrap()).collect();
    let [a, b, c] = numbers[..] else { panic!("{equation}") };
    let holds = [('+', a + b == c), ('-', a - b == c), ('×', a * b == c), ('÷', a == b * c)];
    (holds.iter().any(|&(sign, holds)| equation.contains(sign) && holds), a.max(b).max(c))
}

#[test]
fn lists_count_through_numbers_and_letters() {
    for (text, list) in [
        ("2,4..10", "2,4,6,8,10"),
        ("2, 4, 6, ..., 11", "2,4,6,8,10"),
        ("2,4,…,8", "2,4,6,8"),
        ("3..-1", "3,2,1,0,-1"),
        ("30,20..0", "30,20,10,0"),
        ("1..3,10..12", "1,2,3,10,11,12"),
        ("go,A,C..G,", "go,A,C,E,G"),
        (" red , light blue ", "red,light blue"),
        ("5..5", "5"),
    ] {
        assert_eq!(tokens(text).to_string(), list);
    }
    for text in [
        "",
        " , ",
        "1,2,4..64",
        "5,3..9",
        "2,2..4",
        "1..z",
        "0.5..3",
        "A..z",
        "1..5000",
        "...",
        "1..",
        &"x".repeat(41),
    ] {
        assert!(text.parse::<Tokens>().is_err(), "{text}");
    }
}

#[test]
fn only_the_solution_holds_the_whole_sequence() {
    for recipe in boards() {
        for list in ["2,4..20", "1..12", "red,green,blue,red"] {
            let maze = recipe.clone().sequence(tokens(list)).build().unwrap();
            let (sequence, whole) = (tokens(list).to_string(), maze.trail());
            assert_eq!(whole.join(","), sequence);
            assert!(maze.stats().unwrap().perfect && maze.letters().count() > whole.len() + 3, "{recipe:?}");
            assert!(wrong_ways(&maze).iter().all(|passed| *passed != whole), "{list} {recipe:?}");
        }
    }
}

#[test]
fn the_decoys_of_even_numbers_are_odd_unless_others_are_listed() {
    let decoys = |recipe: Recipe| -> HashSet<String> {
        let maze = recipe.build().unwrap();
        let route = route(&maze);
        maze.letters().filter(|(place, _)| !route.contains(place)).map(|(_, token)| token.into()).collect()
    };
    let odd = decoys(Recipe::new(1).sequence(tokens("2,4..20")));
    assert!(
        odd.len() > 4 && odd.iter().all(|token| token.parse::<u8>().unwrap() % 2 == 1 || token == "22"),
        "{odd:?}"
    );
    assert_eq!(
        decoys(Recipe::new(1).word("bbbb").decoys(tokens("d,p"))),
        ["d", "p"].map(String::from).into()
    );
}

#[test]
fn a_word_is_the_sequence_of_its_letters() {
    let recipe = Recipe::new(2).level(4);
    let [word, sequence] =
        [recipe.clone().word("C AT"), recipe.sequence(tokens("C,A,T"))].map(|recipe| recipe.build().unwrap());
    assert_eq!((word.word(), sequence.word()), (Some(sequence.trail()), None));
}

#[test]
fn the_solution_holds_true_sums_and_every_wrong_way_a_false_one() {
    let kinds = ["add:20", "subtract:10", "multiply:100", "divide:50", "add,subtract,multiply,divide:5"];
    for (recipe, kind) in boards().zip(kinds.into_iter().cycle()) {
        let maze = recipe.clone().sums(kind.parse().unwrap()).build().unwrap();
        let (route, largest) = (route(&maze), kind.split(':').nth(1).unwrap().parse().unwrap());
        for (place, equation) in maze.letters() {
            assert!(
                check(equation).0 == route.contains(&place) && check(equation).1 <= largest,
                "{equation}"
            );
        }
        assert!(maze.trail().len() >= 3, "{recipe:?}");
        assert!(wrong_ways(&maze).iter().all(|passed| passed.iter().any(|sum| !check(sum).0)), "{recipe:?}");
    }
    for text in ["add", "plus:10", "add:4", "add:1001", "add:-5", ":10"] {
        assert!(text.parse::<Sums>().is_err(), "{text}");
    }
}

#[test]
fn each_decision_is_between_a_true_sum_and_false_ones() {
    let maze = Recipe::new(3).tiling(Tiling::Hex).sums("add:20".parse().unwrap()).build().unwrap();
    let (ways, route, sums): (_, _, HashMap<Pos, &str>) =
        (ways(&maze), route(&maze), maze.letters().collect());
    let mut decisions = 0;
    for step in route.windows(2) {
        for turning in ways[&step[0]].iter().filter(|next| !route.contains(next)) {
            assert!(!check(sums[turning]).0 && (step[1] == maze.goal() || check(sums[&step[1]]).0));
            decisions += 1;
        }
    }
    assert!(decisions >= 4);
}

#[test]
fn a_sequence_that_is_too_long_names_a_size_or_a_level_that_holds_it() {
    let recipe = Recipe::new(1).sequence(tokens("1..100"));
    assert_eq!(recipe.build().unwrap().trail().len(), 100);
    let size = numbers_in_hint(&recipe.clone().size(6, 6).build().unwrap_err());
    assert_eq!(recipe.clone().size(size[0], size[1]).build().unwrap().trail().len(), 100);
    let level = numbers_in_hint(&recipe.clone().level(2).build().unwrap_err())[0];
    assert_eq!(recipe.level(level as u8).build().unwrap().trail().len(), 100);
}

#[test]
fn the_page_of_a_word_has_a_blank_for_each_letter() {
    let params = DisplayParams::default().paper(Paper::A5).dpi(60.0);
    let book = Book::new(Recipe::new(1).size(6, 6).word("ICE CREAM"), &params).count(1).build().unwrap();
    let page = pixels(&book.page(0).unwrap());
    let lowest = ink_box(&page)[3] - 1;
    let row: Vec<bool> = (0..page.width()).map(|x| page.get_pixel(x, lowest)[0] < 255).collect();
    assert_eq!(row.split(|is_ink| !is_ink).filter(|run| !run.is_empty()).count(), 8);
}

#[test]
fn trails_that_clash_are_errors() {
    let (recipe, sums) = (|| Recipe::new(1), || "add:10".parse().unwrap());
    for recipe in [
        recipe().word("A").sums(sums()),
        recipe().word("A").sequence(tokens("1..3")),
        recipe().decoys(tokens("d")),
        recipe().sums(sums()).decoys(tokens("d")),
    ] {
        assert_eq!(recipe.build().unwrap_err().kind(), ErrorKind::Unsupported);
    }
}

#[test]
fn sums_are_legible_within_their_rooms_and_stay_text() {
    let (recipe, params) = (Recipe::new(1).size(8, 8), DisplayParams::default());
    let maze = Recipe::new(1).sums("multiply:144".parse().unwrap()).build().unwrap();
    let page = mazeink::render(&maze, &params.clone().paper(Paper::A4), None).unwrap();
    assert!(page.notes().is_empty() && page.encode(StillFormat::Pdf).is_ok());
    let svg = String::from_utf8(page.encode(StillFormat::Svg).unwrap()).unwrap();
    assert!(svg.contains(&format!(">{}</text>", maze.trail()[0].split('=').next().unwrap())));

    // No token touches a wall: beside each of the bare maze's walls, the two pictures are the same.
    let bare = recipe.algorithm(mazeink::Algorithm::Decoys).build().unwrap();
    let [with, without] = [&maze, &bare].map(|maze| crate::common::draw(maze, &params));
    let is_wall = |x: u32, y: u32| without.get_pixel_checked(x, y).is_some_and(|pixel| pixel[0] < 255);
    let inked: Vec<_> =
        with.enumerate_pixels().filter(|&(x, y, pixel)| pixel != without.get_pixel(x, y)).collect();
    assert!(inked.len() > 5000);
    assert!(inked.iter().all(|&(x, y, _)| !(is_wall(x - 1, y)
        || is_wall(x + 1, y)
        || is_wall(x, y - 1)
        || is_wall(x, y + 1))));
}
