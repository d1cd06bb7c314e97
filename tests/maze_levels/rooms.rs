//! The `rooms` file.

use mazeink::{
    Directions, DisplayParams, End, ErrorKind, Mask, Maze, MazeFormat, Recipe, Shape, Style, Tiling, Writer,
};

use crate::common::draw;

fn saved(maze: &Maze) -> String {
    String::from_utf8(Writer::new(MazeFormat::Rooms).encode(maze).unwrap().bytes).unwrap()
}

#[test]
fn any_maze_is_read_back_to_the_same_pixels() {
    let base = || Recipe::new(5).size(7, 6);
    let mut recipes: Vec<Recipe> = Tiling::ALL.iter().map(|&tiling| base().tiling(tiling)).collect();
    recipes.extend([
        base().weave(0.9),
        base().cells(12, 10).clear(9).directions(Directions::Eight),
        Recipe::new(5).size(12, 12).mask(Mask::from_shape(Shape::Heart)),
        Recipe::new(5)
            .size(14, 14)
            .tiling(Tiling::Hex)
            .mask(Mask::from_text("8", &mazeink::Fonts::new()).unwrap()),
    ]);
    let moved =
        recipes.clone().into_iter().map(|recipe| recipe.braid(0.3).start(End::Random).goal(End::Farthest));
    let mut mazes: Vec<Maze> = moved.chain(recipes).map(|recipe| recipe.build().unwrap()).collect();
    mazes.push("#.###\n#...#\n###.#\n".parse().unwrap());
    for maze in mazes {
        let text = saved(&maze);
        let back: Maze = text.parse().unwrap();
        assert_eq!(saved(&back), text);
        for style in [Style::Print, Style::Thumbnail] {
            let params = DisplayParams::new(style).cell(8).solution(true).markers(mazeink::Markers::Arrows);
            assert!(draw(&back, &params) == draw(&maze, &params), "{text}");
        }
    }
}

#[test]
fn the_file_has_the_documented_form() {
    let text = "{\n  \"format\": \"mazeink-rooms\",\n  \"version\": 1,\n  \"tiling\": \"hex\",\n  \"start\": [0, 0],\n  \
        \"goal\": [1, 1],\n  \"woven\": false,\n  \"rooms\": [\n    [32,28],\n    [2,1]\n  ]\n}\n";
    let maze: Maze = text.parse().unwrap();
    assert_eq!((maze.path().len(), &*saved(&maze)), (2, text));

    let error = text.replace("\"version\": 1", "\"version\": 2").parse::<Maze>().unwrap_err();
    assert!(error.kind() == ErrorKind::Unsupported && error.message().contains("version 2"), "{error}");
    assert_eq!(text.replace("[2,1]", "[2,0]").parse::<Maze>().unwrap_err().kind(), ErrorKind::Parse);
    let error = text.replace("\"rooms\": [", "\"rooms\": 5, \"rest\": [").parse::<Maze>().unwrap_err();
    assert_eq!(error.message(), "line 8, column 12: the rooms cannot be \"5\"");
    for broken in [text.replacen(',', "", 1), text[..60].to_owned(), format!("{text}}}")] {
        let error = broken.parse::<Maze>().unwrap_err();
        assert!(
            error.message().contains("not JSON") && error.hint().starts_with("check the commas"),
            "{error}"
        );
    }
}
