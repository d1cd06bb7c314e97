//! Damaged files never panic. Set `MAZEINK_FUZZ` to a number of rounds for a longer run.

use mazeink::{
    DisplayParams, Fonts, InputFormat, Legend, MazeFormat, Reader, Recipe, Rng, TileColors, Tiling, Writer,
};

use super::samples::Sample;

pub fn rounds(usual: usize) -> usize {
    std::env::var("MAZEINK_FUZZ").map_or(usual, |rounds| rounds.parse().unwrap())
}

/// A copy with a few parts replaced, repeated or cut off.
pub fn damaged(original: &[u8], rng: &mut Rng) -> Vec<u8> {
    let slips = [
        "",
        "\n",
        "\r",
        " ",
        ",",
        "\"",
        "'",
        "[",
        "]",
        "{",
        "(",
        "/*",
        "#",
        "=",
        "-",
        "0",
        "1",
        "9",
        "F",
        "S",
        "@",
        "*",
        "$",
        "─",
        "┼",
        "é",
        "99999999999999999999",
        "4294967295",
        "-1",
        "1e999",
        "nan",
        "null",
        "<",
        ">",
        "\0",
    ];
    let mut bytes = original.to_vec();
    for _ in 0..=rng.pick(3) {
        let start = rng.pick(bytes.len() + 1);
        let end = bytes.len().min(start + rng.pick(4).pow(2));
        match rng.pick(12) {
            0 => bytes.truncate(start),
            1 => drop(bytes.splice(start..start, bytes[start..end].to_vec())),
            2 => {
                drop(bytes.splice(start..end, (start..end).map(|_| rng.pick(256) as u8).collect::<Vec<_>>()))
            }
            _ => drop(bytes.splice(start..end, slips[rng.pick(slips.len())].bytes())),
        }
    }
    bytes
}

#[test]
fn a_damaged_maze_file_is_read_or_refused_with_a_hint() {
    let (sample, mut rng) = (Sample::new(1, 3, 3), Rng::new(1));
    let mut files: Vec<Vec<u8>> = sample.files().into_iter().map(|file| file.bytes).collect();
    files.extend([
        sample.num().into(),
        Sample::new(2, 16, 16).maz(),
        include_bytes!("../data/levels/warehouse.xsb").into(),
        b"Title\n\n; 1\n#####\n#P.k~\n####\n\n; 2\nWGWGWG\nWG>>WG\nWGWGWG\n".into(),
        b",0,1,2,3,4\n0,-1,-1,7,,2\n1,0,0,0\n".into(),
        br##"{"levels":[{"w":2,"tiles":[1,0,0,2]},{"map":"#.\n.#"}]}"##.into(),
    ]);
    let recipes = [Recipe::new(1).tiling(Tiling::Polar), Recipe::new(1).weave(1.0), Recipe::new(1)];
    let rooms = Writer::new(MazeFormat::Rooms).solution(true);
    files.extend(recipes.map(|recipe| rooms.encode(&recipe.size(4, 4).build().unwrap()).unwrap().bytes));
    for (round, file) in files.iter().cycle().take(rounds(6000)).enumerate() {
        let reader = match rng.pick(8) {
            0 => Reader::new().input_format(InputFormat::ALL[rng.pick(InputFormat::ALL.len())]),
            1 => Reader::new().colors(TileColors::auto()),
            2 => Reader::new().costs("values".parse().unwrap()),
            3 => Reader::new().legend(Legend::names().nth(rng.pick(6)).unwrap().parse().unwrap()),
            _ => Reader::new(),
        };
        match reader.parse_pack(&damaged(file, &mut rng), None).map(|mut levels| levels.pop().unwrap()) {
            Ok(maze) if round % 7 == 0 => drop(
                mazeink::render(&maze, &DisplayParams::default().fit(24, 24), None)
                    .map(|still| still.to_rgba()),
            ),
            Ok(_) => {}
            Err(error) => assert!(!error.hint().is_empty()),
        }
    }
}

#[test]
fn a_damaged_legend_or_list_of_colours_is_read_or_refused_with_a_hint() {
    let mut rng = Rng::new(2);
    for _ in 0..rounds(6000) / 20 {
        let legend = damaged(include_bytes!("../../src/level/legends/sokoban.toml"), &mut rng);
        let colors = damaged(b"auto,~=rgb(1,2,3),,=red,==#123", &mut rng);
        let errors = [
            Legend::from_toml(&String::from_utf8_lossy(&legend), &Fonts::new()).err(),
            String::from_utf8_lossy(&colors).parse::<TileColors>().err(),
        ];
        assert!(errors.iter().flatten().all(|error| !error.hint().is_empty()));
    }
}
