//! Values, policies and a search's numbers, from the command line.

use super::sandbox::Sandbox;

fn gridworld() -> Sandbox {
    let here = Sandbox::new().with("map.txt", "...\n.#.\n").with("v.csv", "0.5,0.7,1\n0.3,,-1\n");
    here.with("arrows.txt", "→→→\n↑#↑\n").with("actions.csv", "2,2,2\n3,0,3\n")
}

#[test]
fn a_table_with_no_maze_is_the_board_and_needs_no_seed() {
    let here = gridworld();
    let picture = |flags: &str| here.ok(&format!("render {flags} --cell 12 --to png -o -")).data;
    assert!(picture("--values v.csv") == picture("map.txt --values v.csv --style day"));
    assert!(picture("--policy arrows.txt") == picture("map.txt --policy actions.csv --actions LDRU"));
    here.ok("render --values v.csv --cell 12 -o v.png");
    here.ok("render --values v.csv --cell 12 -o v.png --check");
}

#[test]
fn each_option_of_a_field_changes_the_picture() {
    let here = gridworld();
    let picture = |flags: &str| here.ok(&format!("render map.txt --cell 40 --to png -o - {flags}")).data;
    let values = picture("--values v.csv --numbers");
    for flags in ["--ramp viridis", "--range -2..2", "--decimals 3", "--policy arrows.txt"] {
        assert!(picture(&format!("--values v.csv --numbers {flags}")) != values, "{flags}");
    }
    let search = picture("--solver astar --show f");
    for flags in ["--show g", "--show g,h,f", "--show f --arrows"] {
        assert!(picture(&format!("--solver astar {flags}")) != search, "{flags}");
    }
}

#[test]
fn a_table_that_cannot_be_used_is_named_with_the_cause() {
    let here = gridworld().with("t.csv", "1,2\n3,4\n5,6\n").with("bad.csv", "1,2,3\n4,five,6\n");
    here.refuses("render map.txt --values t.csv -o a.png", "t.csv: the table has the shape 3 by 2")
        .says("transposing");
    here.refuses("render --values bad.csv -o a.png", "bad.csv: line 2, column 3");
    here.refuses("render --policy actions.csv -o a.png", "give --actions their order");
    here.refuses("render map.txt --ramp viridis -o a.png", "give --values or --heatmap");
    here.refuses("render --values v.csv --range 2..1 -o a.png", "is not a range");
}

#[test]
fn several_tables_are_named_panels_with_one_range() {
    let here = gridworld().with("a.csv", "0,1\n").with("b.csv", "0,100\n");
    let svg = here.ok("render --values Early=a.csv --values b.csv --to svg -o -").stdout;
    assert!(
        [">Early<", ">b<", ">100<"].iter().all(|text| svg.matches(text).count() == 1)
            && !svg.contains(">0.2<")
    );
}
