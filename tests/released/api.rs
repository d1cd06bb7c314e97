//! A program that uses every public item of release 76f8b50. It only has to keep compiling.
#![allow(dead_code)]

use std::fmt::{Debug, Display, LowerHex};
use std::hash::Hash;
use std::io::{Read, Write};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use mazeink::*;

/// Wraps each function of a type in one with the released signature. Generics go in square brackets.
macro_rules! signatures {
    ($owner:ident: $($name:ident $([$($generic:tt)*])? ($($arg:ident: $type:ty),*) $(-> $result:ty)?;)*) => {
        const _: () = {
            $(fn $name $(<$($generic)*>)? ($($arg: $type),*) $(-> $result)? { $owner::$name($($arg),*) })*
        };
    };
}

/// As `signatures`, for functions that a constant may call.
macro_rules! const_signatures {
    ($owner:ident: $($name:ident($($arg:ident: $type:ty),*) -> $result:ty;)*) => {
        const _: () = { $(const fn $name($($arg: $type),*) -> $result { $owner::$name($($arg),*) })* };
    };
}

/// Asserts that each of the types has these bounds.
macro_rules! implement {
    ($($type:ty),+ => $($bounds:tt)+) => {
        const _: fn() = || {
            fn check<T: $($bounds)+>() {}
            $(check::<$type>();)+
        };
    };
}

/// An enum whose variants have names on the command line, and those variants.
macro_rules! named {
    ($($type:ident: $($variant:ident)+;)+) => {$(
        implement!($type => Copy + Debug + Display + FromStr<Err = Error> + Eq + Hash);
        implement!($type => Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
        const _: (&[$type], &[&str]) = ($type::ALL, &[$($type::$variant.name()),+]);
    )+};
}

named! {
    Algorithm: Backtracker Prim Kruskal Wilson AldousBroder Eller HuntAndKill GrowingTree BinaryTree
        Sidewinder Division;
    AnimationFormat: Gif Apng;
    BitOrder: BigEndian LittleEndian;
    Border: None Closed Open;
    Difficulty: Easy Medium Hard;
    Directions: Four Eight;
    Generator: Xoshiro P5;
    Gesture: Seek Walk Flood;
    LineSkin: Round Square Dashed;
    Markers: None Arrows Dots Sprites;
    MazeFormat: Blocks Underscores Posts MovingAi Csv Json Bitboard Image;
    StillFormat: Png Svg Pdf Jpeg Webp;
    Style: Print Demo Light Dark Thumbnail;
    Tiling: Square Hex Triangle Polar;
    Walls: Fat Thin;
}

const CAPS: [Cap; 3] = [Cap::Round, Cap::Square, Cap::Butt];
const COLORS: [Color; 3] = [Color::BLACK, Color::WHITE, Color::TRANSPARENT];
const PAPERS: [Paper; 5] = [Paper::A3, Paper::A4, Paper::A5, Paper::LETTER, Paper::LEGAL];
const PARTS: [Part; 3] = [Part::Whole, Part::Puzzles, Part::Answers];
const ENDS: [End; 8] = {
    use End::*;
    [At(Pos { row: 0, col: 0 }), TopLeft, TopRight, BottomLeft, BottomRight, Center, Random, Farthest]
};
const ERROR_KINDS: [ErrorKind; 7] = {
    use ErrorKind::*;
    [Invalid, TooLarge, Unsupported, Parse, MissingGlyph, NoRoute, Io]
};

fn values(color: Color, number: i64, text: Arc<str>, sprite: Sprite) -> [Value; 5] {
    [Value::Wall, Value::Color(color), Value::Number(number), Value::Text(text), Value::Image(sprite)]
}

fn fields(encoded: Encoded, puzzle: Puzzle, stats: Stats) {
    let _: (Vec<u8>, Vec<Note>) = (encoded.bytes, encoded.notes);
    let _: (usize, u64, Option<(usize, usize)>) = (puzzle.number, puzzle.seed, puzzle.size);
    let _: (Option<Difficulty>, Maze) = (puzzle.difficulty, puzzle.maze);
    let Stats { steps, reachable, dead_ends, junctions, decisions, difficulty, perfect, no_route, .. } =
        stats;
    let _: [usize; 6] = [steps, reachable, dead_ends, junctions, decisions, difficulty];
    let _: (bool, Option<Note>) = (perfect, no_route);
}

fn result(it: Result<u8, String>) -> std::result::Result<u8, String> {
    it
}

struct OwnSkin;

impl Skin for OwnSkin {
    fn draw(&self, _: &Cell<'_>) -> Vec<Mark> {
        Vec::new()
    }
}

fn closure_as_skin(draw: impl Fn(&Cell) -> Vec<Mark> + Send + Sync + 'static) -> Box<dyn Skin> {
    Box::new(draw)
}

fn any_grid<T, V: Clone + Into<Value>>(grid: Grid<T>, values: Grid<V>, place: impl Into<Pos>) {
    let _ = format!("{grid} {grid:?}");
    let _ =
        (Maze::from(&grid), Maze::from(grid), Scene::from(&values), Scene::from(values), End::from(place));
}

implement!(
    Bitboard, Cap, Color, Comparison, Encoded, End, ErrorKind, Grid, Grid<u32>, Length, Mask, Maze, Note, Paper,
    Part, Pos, Puzzle, Reader, Recipe, Rng, Rooms, Stats, Writer
    => Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe
);
implement!(
    Animation, Book, DisplayParams, Fonts, Grid<Value>, Layer, Mark, Scene, Sprite, Still, Value
    => Clone + Debug + Send + Sync + Unpin
);
implement!(Cell, Error, Volume => Debug + Send + Sync + Unpin);
implement!(Box<dyn Skin> => Send + Sync);
implement!(Cap, Color, End, ErrorKind, Length, Paper, Part, Pos => Copy + PartialEq);
implement!(Encoded, End, ErrorKind, Grid, Note, Stats => Eq);
implement!(Grid<f64> => PartialEq);
implement!(Bitboard, Cap, Color, Mark, Part, Pos, Rooms, Sprite, Value => Eq + Hash);
implement!(Cap, Color, Pos => Ord);
implement!(Algorithm, BitOrder, Directions, Generator, Gesture, LineSkin, Style, Tiling => Default);
implement!(DisplayParams, Fonts, Pos, Reader => Default);
implement!(Bitboard, Color, Comparison, Length, Note, Paper, Pos => Display);
implement!(Bitboard, Color, End, Length, Maze, Paper => FromStr<Err = Error>);
implement!(Bitboard => LowerHex + From<u128>);
implement!(Error => std::error::Error + From<std::io::Error>);
implement!(LineSkin => Skin);
implement!(f64, i32, u32 => Into<Length>);
implement!((usize, usize) => Into<Pos>);
implement!(Rooms => Into<Maze>);
implement!(Maze, &Maze, Rooms, &Scene => Into<Scene>);
implement!((), Color, Sprite, &str, String, char, u8, u16, u32, i32, i64 => Into<Value>);

signatures! { mazeink:
    animate(scene: impl Into<Scene>, params: &DisplayParams) -> Result<Animation>;
    compare(expected: &[u8], actual: &[u8], tolerance: u8) -> Result<Comparison>;
    discard_unfinished_files();
    render(scene: impl Into<Scene>, params: &DisplayParams, time: Option<f64>) -> Result<Still>;
    write_file(path: impl AsRef<Path>, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()>;
}

signatures! { Algorithm:
    fits_any_shape(it: Algorithm) -> bool;
}

signatures! { Animation:
    width(it: &Animation) -> u32;
    height(it: &Animation) -> u32;
    notes(it: &Animation) -> &[Note];
    duration(it: &Animation) -> f64;
    frame_count(it: &Animation) -> usize;
    frame(it: &Animation, index: usize) -> Option<Still>;
    save(it: &Animation, path: impl AsRef<Path>) -> Result<()>;
    save_frames(it: &Animation, path: impl Fn(usize) -> PathBuf + Sync) -> Result<()>;
    write(it: &Animation, format: AnimationFormat, out: impl Write) -> Result<()>;
    encode(it: &Animation, format: AnimationFormat) -> Result<Vec<u8>>;
    to_gif(it: &Animation) -> Result<Vec<u8>>;
}

signatures! { AnimationFormat:
    from_path(path: impl AsRef<Path>) -> Result<AnimationFormat>;
    preflight(it: AnimationFormat, recipe: &Recipe, params: &DisplayParams) -> Result<()>;
}

signatures! { Book:
    new(recipe: Recipe, params: &DisplayParams) -> Book;
    count(it: Book, count: usize) -> Book;
    per_page(it: Book, per_page: usize) -> Book;
    answers(it: Book, per_page: usize) -> Book;
    title(it: Book, title: &str) -> Book;
    puzzle_label(it: Book, label: &str) -> Book;
    answer_label(it: Book, label: &str) -> Book;
    sizes(it: Book, first: (usize, usize), last: (usize, usize)) -> Book;
    difficulties(it: Book, first: Difficulty, last: Difficulty) -> Book;
    bleed(it: Book, bleed: bool) -> Book;
    gutter(it: Book, gutter: impl Into<Length>) -> Book;
    first_page(it: Book, number: usize) -> Book;
    first_number(it: Book, number: usize) -> Book;
    build(it: &Book) -> Result<Volume>;
}

signatures! { Cell:
    row(it: &Cell) -> isize;
    col(it: &Cell) -> isize;
    value['a](it: &'a Cell) -> &'a Value;
    is_wall_beside(it: &Cell, offset: (isize, isize)) -> bool;
    size(it: &Cell) -> f32;
    center(it: &Cell) -> (f32, f32);
    weight(it: &Cell) -> f32;
    color(it: &Cell) -> Color;
    segment(it: &Cell) -> Option<[(f32, f32); 2]>;
}

const_signatures! { Color:
    rgb(red: u8, green: u8, blue: u8) -> Color;
    rgba(red: u8, green: u8, blue: u8, alpha: u8) -> Color;
    to_rgba(it: Color) -> [u8; 4];
}

signatures! { Comparison:
    is_same(it: &Comparison) -> bool;
    to_png(it: &Comparison) -> Result<Option<Vec<u8>>>;
}

signatures! { DisplayParams:
    new(style: Style) -> DisplayParams;
    walls(it: DisplayParams, walls: Walls) -> DisplayParams;
    skin(it: DisplayParams, skin: impl Skin + 'static) -> DisplayParams;
    weight(it: DisplayParams, weight: impl Into<Length>) -> DisplayParams;
    border(it: DisplayParams, border: Border) -> DisplayParams;
    margin(it: DisplayParams, margin: impl Into<Length>) -> DisplayParams;
    background(it: DisplayParams, color: Color) -> DisplayParams;
    wall_color(it: DisplayParams, color: Color) -> DisplayParams;
    accent(it: DisplayParams, color: Color) -> DisplayParams;
    matte(it: DisplayParams, color: Color) -> DisplayParams;
    grid_lines(it: DisplayParams, weight: impl Into<Length>) -> DisplayParams;
    markers(it: DisplayParams, markers: Markers) -> DisplayParams;
    agent(it: DisplayParams, agent: impl Into<Value>) -> DisplayParams;
    prize(it: DisplayParams, prize: impl Into<Value>) -> DisplayParams;
    zoom(it: DisplayParams, zoom: f64) -> DisplayParams;
    fonts(it: DisplayParams, fonts: Fonts) -> DisplayParams;
    solution(it: DisplayParams, solution: bool) -> DisplayParams;
    heatmap(it: DisplayParams, heatmap: bool) -> DisplayParams;
    numbers(it: DisplayParams, numbers: bool) -> DisplayParams;
    cell(it: DisplayParams, pixels: u32) -> DisplayParams;
    fit(it: DisplayParams, width: u32, height: u32) -> DisplayParams;
    paper(it: DisplayParams, paper: Paper) -> DisplayParams;
    dpi(it: DisplayParams, dpi: f64) -> DisplayParams;
    gesture(it: DisplayParams, gesture: Gesture) -> DisplayParams;
    speed(it: DisplayParams, speed: f64) -> DisplayParams;
    duration(it: DisplayParams, seconds: f64) -> DisplayParams;
    smooth(it: DisplayParams, smooth: bool) -> DisplayParams;
    fps(it: DisplayParams, fps: f64) -> DisplayParams;
    hold(it: DisplayParams, seconds: f64) -> DisplayParams;
    plays(it: DisplayParams, plays: u16) -> DisplayParams;
    max_pixels(it: DisplayParams, pixels: u64) -> DisplayParams;
    threads(it: DisplayParams, threads: usize) -> DisplayParams;
    optimize(it: DisplayParams, optimize: bool) -> DisplayParams;
    progress(it: DisplayParams, report: impl Fn(f64) + Send + Sync + 'static) -> DisplayParams;
}

signatures! { Error:
    kind(it: &Error) -> ErrorKind;
    message(it: &Error) -> &str;
    hint(it: &Error) -> &str;
    position(it: &Error) -> Option<(usize, usize)>;
}

signatures! { Fonts:
    new() -> Fonts;
    with_font(it: Fonts, bytes: Vec<u8>) -> Result<Fonts>;
    with_system(it: Fonts, system: bool) -> Fonts;
}

signatures! { Grid:
    and[T: Clone](it: &Grid<T>, other: &Grid<T>, offset: (isize, isize)) -> Result<Grid<T>>;
    or[T: Clone](it: &Grid<T>, other: &Grid<T>, offset: (isize, isize)) -> Result<Grid<T>>;
    xor[T: Clone](it: &Grid<T>, other: &Grid<T>, offset: (isize, isize)) -> Result<Grid<T>>;
    diff[T: Clone](it: &Grid<T>, other: &Grid<T>, offset: (isize, isize)) -> Result<Grid<T>>;
    not[T: Clone](it: &Grid<T>, value: T) -> Grid<T>;
    from_bitboard(bitboard: &Bitboard, width: usize, height: usize, order: BitOrder) -> Result<Grid>;
    to_bitboard[T](it: &Grid<T>, order: BitOrder) -> Bitboard;
    from_rows[R: AsRef<[bool]>](rows: impl IntoIterator<Item = R>) -> Result<Grid>;
    new[T](width: usize, height: usize) -> Result<Grid<T>>;
    width[T](it: &Grid<T>) -> usize;
    height[T](it: &Grid<T>) -> usize;
    get[T](it: &Grid<T>, pos: impl Into<Pos>) -> Option<&T>;
    is_wall[T](it: &Grid<T>, pos: impl Into<Pos>) -> bool;
    is_floor[T](it: &Grid<T>, pos: impl Into<Pos>) -> bool;
    remove[T](it: &mut Grid<T>, pos: impl Into<Pos>) -> bool;
    count[T](it: &Grid<T>) -> usize;
    iter[T](it: &Grid<T>) -> impl Iterator<Item = (Pos, &T)>;
    walls[T](it: &Grid<T>) -> Grid;
    map[T, U: Clone](it: &Grid<T>, change: impl FnMut(Pos, &T) -> U) -> Grid<U>;
    from_fn[T: Clone](width: usize, height: usize, cell: impl FnMut(Pos) -> Option<T>) -> Result<Grid<T>>;
    set[T: Clone](it: &mut Grid<T>, pos: impl Into<Pos>, value: T) -> Result<()>;
    reach[T](it: &Grid<T>, start: impl Into<Pos>, directions: Directions) -> Grid<u32>;
    path[T](it: &Grid<T>, start: impl Into<Pos>, goal: impl Into<Pos>, directions: Directions) -> Vec<Pos>;
    descend(it: &Grid<u32>, from: impl Into<Pos>, directions: Directions) -> Vec<Pos>;
    maze[T: Clone](it: &mut Grid<T>, value: T, rng: &mut Rng) -> Result<()>;
    maze_with[T: Clone](it: &mut Grid<T>, value: T, algorithm: Algorithm, origin: impl Into<Pos>, rng: &mut Rng) -> Result<()>;
    clear[T](it: &mut Grid<T>, count: usize, rng: &mut Rng) -> Vec<Pos>;
}

signatures! { Layer:
    new[T: Clone + Into<Value>](grid: &Grid<T>, params: &DisplayParams) -> Layer;
    offset(it: Layer, offset: (isize, isize)) -> Layer;
    opacity(it: Layer, opacity: f64) -> Layer;
}

const_signatures! { Length:
    px(pixels: f64) -> Length;
    pt(points: f64) -> Length;
    mm(millimetres: f64) -> Length;
    inches(inches: f64) -> Length;
}

signatures! { Mark:
    rect(corner: (f32, f32), size: (f32, f32), color: Color) -> Mark;
    circle(center: (f32, f32), radius: f32, color: Color) -> Mark;
    polygon(corners: &[(f32, f32)], color: Color) -> Mark;
    line(points: &[(f32, f32)], weight: f32, cap: Cap, color: Color) -> Mark;
    sprite(sprite: &Sprite, center: (f32, f32), size: f32) -> Mark;
}

signatures! { Mask:
    from_grid[T](grid: &Grid<T>) -> Mask;
    inverted(it: &Mask) -> Mask;
    from_sprite(sprite: &Sprite) -> Result<Mask>;
    from_text(text: &str, fonts: &Fonts) -> Result<Mask>;
}

signatures! { Maze:
    with_ends(it: Maze, start: impl Into<Pos>, goal: impl Into<Pos>) -> Result<Maze>;
    grid(it: &Maze) -> Option<&Grid>;
    rooms(it: &Maze) -> Option<&Rooms>;
    width(it: &Maze) -> usize;
    height(it: &Maze) -> usize;
    start(it: &Maze) -> Pos;
    goal(it: &Maze) -> Pos;
    path(it: &Maze) -> Vec<Pos>;
    reach(it: &Maze) -> Result<Grid<u32>>;
    notes(it: &Maze) -> &[Note];
    stats(it: &Maze) -> Result<Stats>;
}

signatures! { Note:
    message(it: &Note) -> &str;
    hint(it: &Note) -> &str;
    is_warning(it: &Note) -> bool;
}

const_signatures! { Paper:
    mm(width: f64, height: f64) -> Paper;
    inches(width: f64, height: f64) -> Paper;
    landscape(it: Paper) -> Paper;
}

const_signatures! { Pos:
    new(row: usize, col: usize) -> Pos;
}

signatures! { Reader:
    new() -> Reader;
    format(it: Reader, format: MazeFormat) -> Reader;
    invert(it: Reader, invert: bool) -> Reader;
    wall_tiles(it: Reader, tiles: &str) -> Reader;
    cells(it: Reader, width: usize, height: usize) -> Reader;
    bit_order(it: Reader, bit_order: BitOrder) -> Reader;
    parse(it: &Reader, bytes: &[u8]) -> Result<Maze>;
    read(it: &Reader, source: impl Read) -> Result<Maze>;
    open(it: &Reader, path: impl AsRef<Path>) -> Result<Maze>;
}

signatures! { Recipe:
    new(seed: u64) -> Recipe;
    seed(it: Recipe, seed: u64) -> Recipe;
    rng(it: Recipe, generator: Generator) -> Recipe;
    size(it: Recipe, width: usize, height: usize) -> Recipe;
    cells(it: Recipe, width: usize, height: usize) -> Recipe;
    algorithm(it: Recipe, algorithm: Algorithm) -> Recipe;
    tiling(it: Recipe, tiling: Tiling) -> Recipe;
    mask(it: Recipe, mask: Mask) -> Recipe;
    weave(it: Recipe, weave: f64) -> Recipe;
    braid(it: Recipe, braid: f64) -> Recipe;
    clear(it: Recipe, clear: usize) -> Recipe;
    difficulty(it: Recipe, difficulty: Difficulty) -> Recipe;
    start(it: Recipe, start: impl Into<End>) -> Recipe;
    goal(it: Recipe, goal: impl Into<End>) -> Recipe;
    ends_at_edge(it: Recipe, ends_at_edge: bool) -> Recipe;
    directions(it: Recipe, directions: Directions) -> Recipe;
    carve(it: Recipe, carve: bool) -> Recipe;
    build(it: &Recipe) -> Result<Maze>;
    apply(it: &Recipe, maze: Maze) -> Result<Maze>;
}

signatures! { Rng:
    new(seed: u64) -> Rng;
    with_generator(generator: Generator, seed: u64) -> Result<Rng>;
    next_u32(it: &mut Rng) -> u32;
    pick(it: &mut Rng, count: usize) -> usize;
    shuffle[T](it: &mut Rng, items: &mut [T]);
}

signatures! { Rooms:
    new(tiling: Tiling, width: usize, height: usize) -> Result<Rooms>;
    from_grid[T](grid: &Grid<T>) -> Result<Rooms>;
    to_grid(it: &Rooms) -> Result<Grid>;
    tiling(it: &Rooms) -> Tiling;
    width(it: &Rooms) -> usize;
    height(it: &Rooms) -> usize;
    iter(it: &Rooms) -> impl Iterator<Item = Pos>;
    neighbors(it: &Rooms, room: impl Into<Pos>) -> Vec<Pos>;
    carve(it: &mut Rooms, a: impl Into<Pos>, b: impl Into<Pos>) -> Result<()>;
    linked(it: &Rooms, a: impl Into<Pos>, b: impl Into<Pos>) -> bool;
}

signatures! { Scene:
    layer(it: Scene, layer: Layer) -> Scene;
    with_ends(it: Scene, start: impl Into<Pos>, goal: impl Into<Pos>) -> Result<Scene>;
}

signatures! { Sprite:
    mouse() -> Sprite;
    cheese() -> Sprite;
    from_bytes(bytes: &[u8], fonts: &Fonts) -> Result<Sprite>;
    text(text: &str, color: Color, fonts: &Fonts) -> Result<Sprite>;
    note(it: &Sprite) -> Option<&Note>;
}

signatures! { Still:
    width(it: &Still) -> u32;
    height(it: &Still) -> u32;
    notes(it: &Still) -> &[Note];
    save(it: &Still, path: impl AsRef<Path>) -> Result<()>;
    write(it: &Still, format: StillFormat, out: impl Write) -> Result<()>;
    encode(it: &Still, format: StillFormat) -> Result<Vec<u8>>;
    to_png(it: &Still) -> Result<Vec<u8>>;
    to_rgba(it: &Still) -> Result<Vec<u8>>;
}

signatures! { StillFormat:
    from_path(path: impl AsRef<Path>) -> Result<StillFormat>;
    preflight(it: StillFormat, recipe: &Recipe, params: &DisplayParams) -> Result<()>;
}

signatures! { Style:
    border(it: Style) -> Border;
}

signatures! { Volume:
    puzzles(it: &Volume) -> &[Puzzle];
    notes(it: &Volume) -> &[Note];
    page_count(it: &Volume, part: Part) -> usize;
    save(it: &Volume, part: Part, path: impl AsRef<Path>) -> Result<()>;
    write(it: &Volume, part: Part, out: impl Write) -> Result<()>;
    to_pdf(it: &Volume, part: Part) -> Result<Vec<u8>>;
}

signatures! { Writer:
    new(format: MazeFormat) -> Writer;
    border(it: Writer, border: Border) -> Writer;
    bit_order(it: Writer, bit_order: BitOrder) -> Writer;
    encode(it: &Writer, maze: &Maze) -> Result<Encoded>;
}
