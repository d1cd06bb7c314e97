//! The flags that say what a level's tiles mean.

use image::{Rgba, RgbaImage};
use serde_json::json;

use super::sandbox::{LEVEL, RED_SQUARE, Sandbox};

const DUNGEON: &str = "WWWWW\nWa~zW\nW...W\nWWWWW\n";
const TILES: &str = "--wall-tiles W --start-tiles a --goal-tiles z";
const LEGEND: &str = r#"[tiles]
W = { kind = "wall" }
"." = { kind = "floor" }
"~" = { kind = "floor", cost = 9, sprite = "water.svg" }
a = { kind = "start" }
z = { kind = "goal" }
"#;

fn folder() -> Sandbox {
    Sandbox::new().with("a.txt", DUNGEON).with("art/legend.toml", LEGEND).with("art/water.svg", RED_SQUARE)
}

fn has_red(here: &Sandbox, name: &str) -> bool {
    here.pixels(name).pixels().any(|pixel| pixel.0 == [255, 0, 0, 255])
}

#[test]
fn short_forms_give_walls_ends_costs_and_colours() {
    let here = folder();
    let info = here.json(&format!("info a.txt --json {TILES} --costs ~=2"));
    assert_eq!([&info["start"], &info["goal"], &info["cost"]], [&json!([1, 1]), &json!([1, 3]), &json!(3)]);
    here.ok(&format!("render a.txt {TILES} --colors ~=red -o a.png"));
    assert!(has_red(&here, "a.png"));
    here.refuses("render --colors auto -o b.png", "give FILE");
}

#[test]
fn a_legend_is_a_name_or_a_file_in_a_config_file_too() {
    let here =
        folder().with("art/a.toml", "legend = 'legend.toml'").with("art/b.toml", "legend = 'roguelike'");
    assert_eq!(here.json("info a.txt --json --config art/a.toml")["steps"], 4);
    here.ok("montage a.txt --legend art/legend.toml -o a.png");
    assert!(has_red(&here, "a.png"));
    here.pipe(b"####\n#@>#\n####\n", "info - --config art/b.toml").exits(0);
    here.refuses("info a.txt --legend sokobam", "sokoban");
}

#[test]
fn what_a_legend_or_a_map_opens_is_an_input() {
    let map = r#"<map version="1.10" orientation="orthogonal" width="3" height="1" tilewidth="2" tileheight="2">
<tileset firstgid="1" name="t" tilewidth="2" tileheight="2" tilecount="2" columns="2">
<image source="a.png" width="4" height="2"/></tileset>
<layer name="walls" width="3" height="1"><data encoding="csv">0,0,1</data></layer></map>"#;
    let here = folder().with("m.tmx", map).with("b.csv", "1,1,1\n0,0,0\n").with("a.csv", "0,0\n");
    RgbaImage::from_pixel(4, 2, Rgba([255, 0, 0, 255])).save(here.path("a.png")).unwrap();
    for line in [
        "render a.txt --legend art/legend.toml -o art/water.svg",
        "convert a.txt --legend art/legend.toml --to csv -o art/water.svg",
        "render m.tmx -o a.png",
        "render b.csv --tileset a.png --tile-size 2 -o a.png",
    ] {
        here.refuses(line, "both an input and an output");
    }
    here.refuses("render a.csv m.tmx -o {name}.png", "a.png would be replaced");
    here.ok("render m.tmx --layer walls -o m.png");
    here.ok("render b.csv --tileset a.png --tile-size 2 -o b.png");
    assert!(has_red(&here, "m.png") && has_red(&here, "b.png"));
    here.refuses("render b.csv --tileset a.png -o c.png", "give --tile-size");
}

#[test]
fn labels_can_be_read_on_any_background() {
    let here = Sandbox::new().with("dungeon.txt", "#####\n#@.>#\n#####\n").with("a.txt", LEVEL);
    // The darkest and the lightest green in the title's rows.
    let range = |flags: &str| {
        here.ok(&format!("render --title Entry --cell 20 -o a.png {flags}"));
        let image = here.pixels("a.png");
        let greens = || image.rows().take(32).flatten().filter(|it| it[3] == 255).map(|it| it[1]);
        (greens().min().unwrap(), greens().max().unwrap())
    };
    assert_eq!(range("dungeon.txt --legend roguelike --style thumbnail").1, 0xd1);
    assert_eq!(range("a.txt --style night --background white"), (0x2a, 255));
    assert_eq!(range("a.txt --border open --wall-color #004080"), (0x40, 255));
    assert_eq!(range("a.txt --border open --wall-color white --background transparent"), (255, 255));
}

#[test]
fn a_key_has_each_meaning_once_with_all_of_its_looks() {
    let tile = |symbol: char, color: &str, name: &str| {
        format!("{symbol} = {{ kind = 'floor', color = '{color}', name = '{name}' }}\n")
    };
    // How much ink the words of the key take, and whether it shows the second tile's colour.
    let key = |second: &str| {
        let legend = format!("[tiles]\n{}{}", tile('a', "red", "moat"), tile('b', "#0000fe", second));
        let here = Sandbox::new().with("a.txt", "ab\nab\n").with("l.toml", legend);
        here.ok("render a.txt --legend l.toml --style thumbnail --key -o a.png");
        let image = here.pixels("a.png");
        let below = || image.rows().skip(32).flatten();
        (below().filter(|it| it[0] < 200 && it[2] < 200).count(), below().any(|it| it.0 == [0, 0, 254, 255]))
    };
    let ((once, has_both), (twice, _)) = (key("moat"), key("moa t"));
    assert!(has_both && once > 0 && 3 * once < 2 * twice, "{once}, {twice}");
}

#[test]
fn a_sprite_fills_one_cell_under_every_skin() {
    let here = folder();
    let red = |skin: &str| {
        here.ok(&format!(
            "render a.txt --legend art/legend.toml --walls thin --cell 20 --skin {skin} -o a.png"
        ));
        here.pixels("a.png").pixels().filter(|pixel| pixel.0 == [255, 0, 0, 255]).count()
    };
    for skin in ["round", "curved", "pipes"] {
        let pixels = red(skin);
        assert!((100..=400).contains(&pixels), "{skin}: {pixels}");
    }
}

const LAVA: &str = "########\n#P.L..G#\n#..LL..#\n########\n";
const PACK: &str = "########\n#@ $  .#\n########\n\n#######\n#.$ @ #\n#######\n";

#[test]
fn unknown_symbols_are_drawn_and_counted_but_not_guessed_through() {
    let here = Sandbox::new().with("a.txt", LAVA).with("b.lay", "%%%%%\n%P G%\n%%%%%\n");
    here.ok("render a.txt -o a.png").says("no meaning is known for \"L\" (3)");
    let info = here.json("info a.txt --json");
    assert_eq!((&info["steps"], &info["levels"]), (&json!(null), &json!(1)));
    assert_eq!(info["symbols"]["L"], json!({ "count": 3, "kind": "unknown" }));
    assert_eq!(here.json("info b.lay --json")["goal"], json!(null));

    here.refuses("render a.txt --strict -o b.png", "line 2, column 4");
    here.refuses(
        "render a.txt --solution -o b.png",
        "--wall-tiles '#L' if they are walls, or --wall-tiles '#' if",
    );
    assert_eq!(here.json("info a.txt --json --wall-tiles #")["steps"], 5);
}

#[test]
fn a_pack_is_one_sheet_or_a_picture_for_each_level() {
    let here = Sandbox::new().with("a.xsb", PACK).with("b.xsb", PACK.replace(".$ @ ", ". $ @"));
    here.ok("render a.xsb -o sheet.png");
    here.run("render b.xsb -o sheet.png --check").exits(1);
    here.ok("render a.xsb -o each/{name}-{n}.png");
    here.ok("render a.xsb --pick 2 -o each/a-2.png --check");
    here.ok("render a.xsb --pick 2 -o each/{name}-{n}.png --check");
    here.ok("animate a.xsb --duration 0.2 --cell 8 -o each/{n}.gif");
    assert_eq!(
        here.files(),
        ["a.xsb", "b.xsb", "each/1.gif", "each/2.gif", "each/a-1.png", "each/a-2.png", "sheet.png"]
    );

    here.ok("info a.xsb").says("only the first of the file's 2 levels");
    assert_eq!(here.json("info a.xsb --json --pick 2")["width"], 7);
    here.refuses("render a.xsb --pick 3 -o c.png", "from 1 to 2");
    here.refuses("convert a.xsb -o {n}.txt", "--pick");
    here.refuses("render --seed 1 -o {n}.png", "a level of an input");

    let here = here.with("a.xsb", &PACK[..27]);
    here.run("render a.xsb -o each/{name}-{n}.png --check").exits(1);
}

#[test]
fn a_montage_puts_level_2_before_level_10() {
    let here = Sandbox::new().with("in/level2.txt", LEVEL).with("in/level10.txt", LAVA);
    let sheet = |inputs: &str| {
        here.ok(&format!("montage {inputs} --fit 32x32 -o a.png"));
        here.pixels("a.png")
    };
    let natural = sheet("in/level2.txt in/level10.txt");
    assert!(sheet("in") == natural && sheet("in/level10.txt in/level2.txt") == natural);
}

#[test]
fn a_layer_of_a_map_can_be_hidden() {
    let layer = |name: &str| {
        format!(r#"<layer name="{name}" width="2" height="1"><data encoding="csv">1,0</data></layer>"#)
    };
    let map = format!(
        r#"<map width="2" height="1" tilewidth="2" tileheight="2">
<tileset firstgid="1" tilewidth="2" tileheight="2"><image source="a.png"/></tileset>{}{}</map>"#,
        layer("roof"),
        layer("walls")
    );
    let here = Sandbox::new().with("m.tmx", map);
    RgbaImage::from_pixel(2, 2, Rgba([255, 0, 0, 255])).save(here.path("a.png")).unwrap();
    here.ok("render m.tmx --hide-layer roof -o one.png");
    here.ok("render m.tmx --hide-layer roof --hide-layer walls -o none.png");
    assert!(has_red(&here, "one.png") && !has_red(&here, "none.png"));
}
