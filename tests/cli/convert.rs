use super::sandbox::{LEVEL, Sandbox};

#[test]
fn data_goes_to_standard_output_and_nothing_else_is_said() {
    let run = Sandbox::new().pipe(LEVEL.as_bytes(), "convert - --to underscores -q").exits(0);
    assert_eq!((&*run.stdout, &*run.stderr), (" _ _ _ \n|_  | |\n|_ _ _|\n", ""));
}

#[test]
fn a_drawn_seed_is_printed_and_repeats_the_maze() {
    let here = Sandbox::new();
    let drawn = here.ok("convert --to blocks");
    let given = here.ok(&format!("convert --to blocks --seed {}", drawn.seed()));
    assert_eq!((given.stdout, &*given.stderr), (drawn.stdout, ""));
}

#[test]
fn the_board_is_written_as_stored_unless_a_border_is_given() {
    let here = Sandbox::new();
    assert_eq!(here.ok("convert --size 2x1 --to blocks").stdout, "...\n");
    assert_eq!(here.ok("convert --size 2x1 --to blocks --border closed").stdout, "#####\n#...#\n#####\n");
}

#[test]
fn the_extension_picks_the_format() {
    let here = Sandbox::new().with("level.txt", LEVEL);
    for (name, format) in [("a.CSV", "csv"), ("a.txt", "blocks"), ("a.map", "movingai"), ("a.png", "image")] {
        here.ok(&format!("convert level.txt -o {name}"));
        assert_eq!(here.read(name), here.ok(&format!("convert level.txt --to {format}")).data);
    }
    here.refuses("convert level.txt", "give --to one of blocks");
}

#[test]
fn the_file_flags_reach_the_reader_and_the_writer() {
    for (input, flags, expected) in [
        ("1,1,0\n1,1,1\n", "--invert --to blocks", "..#\n...\n"),
        ("0,3,7\n0,0,0\n", "--wall-tiles 7 --to blocks", "..#\n...\n"),
        ("4\n", "--format bitboard --cells 3x2 --bit-order little --to blocks", "..#\n...\n"),
        ("..#\n...\n", "--to bitboard", "8\n"),
        ("..#\n...\n", "--to bitboard --bit-order little", "4\n"),
    ] {
        assert_eq!(
            Sandbox::new().pipe(input.as_bytes(), &format!("convert - {flags}")).exits(0).stdout,
            expected
        );
    }
}

#[test]
fn a_shaped_maze_is_refused() {
    Sandbox::new().refuses("convert --tiling hex -o a.txt", "only a plain square maze");
}
