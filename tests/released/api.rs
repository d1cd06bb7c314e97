//! The names that the README, `docs/` and `examples/` of release f1d5fb9 show, with the signatures that
//! they had. It only has to keep compiling. Other public names are free to change.
#![allow(dead_code)]

use std::fmt::Display;
use std::path::Path;
use std::str::FromStr;

use mazeink::*;

/// Wraps each function of a type in one with the released signature. Generics go in square brackets.
macro_rules! signatures {
    ($owner:ident: $($name:ident $([$($generic:tt)*])? ($($arg:ident: $type:ty),*) $(-> $result:ty)?;)*) => {
        const _: () = {
            $(fn $name $(<$($generic)*>)? ($($arg: $type),*) $(-> $result)? { $owner::$name($($arg),*) })*
        };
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

const STYLES: [Style; 5] = [Style::Print, Style::Demo, Style::Light, Style::Day, Style::Thumbnail];
const WALLS: [Walls; 2] = [Walls::Fat, Walls::Thin];
const DIRECTIONS: [Directions; 2] = [Directions::Four, Directions::Eight];
const EVENT_KINDS: [EventKind; 3] = [EventKind::Open, EventKind::Close, EventKind::Path];
const LOOKS: (Cap, Color, Gesture, Markers) = (Cap::Round, Color::BLACK, Gesture::Flood, Markers::None);
const SHAPES: (Shape, Tiling, LineSkin) = (Shape::Star, Tiling::Hex, LineSkin::Curved);

fn types(_: Reader, _: Writer, _: Legend, _: TileColors, _: Tileset) {}

fn fields(pos: Pos) -> (usize, usize) {
    (pos.row, pos.col)
}

fn closure_as_skin(draw: impl Fn(&Cell) -> Vec<Mark> + Send + Sync + 'static) -> impl Skin {
    draw
}

implement!(BitOrder, DisplayParams => Default);
implement!(DisplayParams, Grid<&str> => Clone);
implement!(Pos => Copy + Eq + std::hash::Hash + From<(usize, usize)>);
implement!(Walls => Copy);
implement!(Grid, Note, Walls => Display);
implement!(Bitboard, Color => FromStr<Err = Error>);
implement!(Error => std::error::Error + From<std::io::Error>);
implement!(LineSkin => Skin);
implement!(Costs => From<Grid<f64>>);
implement!(Scene => From<Maze>);
implement!(&Maze, &Grid, &Grid<u32>, &Grid<Color>, &Scene => Into<Scene>);
implement!(Color, &str, char, u32 => Into<Value>);
implement!(i32 => Into<Length>);

signatures! { mazeink:
    animate(scene: impl Into<Scene>, params: &DisplayParams) -> Result<Animation>;
    render(scene: impl Into<Scene>, params: &DisplayParams, time: Option<f64>) -> Result<Still>;
}

signatures! { Animation:
    save(animation: &Animation, path: impl AsRef<Path>) -> Result<()>;
}

signatures! { Cell:
    row(cell: &Cell) -> isize;
    col(cell: &Cell) -> isize;
    is_wall_beside(cell: &Cell, offset: (isize, isize)) -> bool;
    size(cell: &Cell) -> f32;
    center(cell: &Cell) -> (f32, f32);
    weight(cell: &Cell) -> f32;
    color(cell: &Cell) -> Color;
    segment(cell: &Cell) -> Option<[(f32, f32); 2]>;
}

signatures! { Color:
    rgb(red: u8, green: u8, blue: u8) -> Color;
}

signatures! { DisplayParams:
    new(style: Style) -> DisplayParams;
    walls(params: DisplayParams, walls: Walls) -> DisplayParams;
    skin(params: DisplayParams, skin: impl Skin + 'static) -> DisplayParams;
    margin(params: DisplayParams, margin: impl Into<Length>) -> DisplayParams;
    background(params: DisplayParams, color: Color) -> DisplayParams;
    wall_color(params: DisplayParams, color: Color) -> DisplayParams;
    accent(params: DisplayParams, color: Color) -> DisplayParams;
    grid_lines(params: DisplayParams, weight: impl Into<Length>) -> DisplayParams;
    markers(params: DisplayParams, markers: Markers) -> DisplayParams;
    zoom(params: DisplayParams, zoom: f64) -> DisplayParams;
    solution(params: DisplayParams, solution: bool) -> DisplayParams;
    numbers(params: DisplayParams, numbers: bool) -> DisplayParams;
    cell(params: DisplayParams, pixels: u32) -> DisplayParams;
    gesture(params: DisplayParams, gesture: Gesture) -> DisplayParams;
    duration(params: DisplayParams, seconds: f64) -> DisplayParams;
}

signatures! { Event:
    new(kind: EventKind, place: impl Into<Pos>) -> Event;
}

signatures! { Grid:
    new[T](width: usize, height: usize) -> Result<Grid<T>>;
    from_bitboard(bitboard: &Bitboard, width: usize, height: usize, order: BitOrder) -> Result<Grid>;
    from_rows[R: AsRef<[bool]>](rows: impl IntoIterator<Item = R>) -> Result<Grid>;
    from_fn[T: Clone](width: usize, height: usize, cell: impl FnMut(Pos) -> Option<T>) -> Result<Grid<T>>;
    map[T, U: Clone](grid: &Grid<T>, change: impl FnMut(Pos, &T) -> U) -> Grid<U>;
    set[T: Clone](grid: &mut Grid<T>, pos: impl Into<Pos>, value: T) -> Result<()>;
    reach[T](grid: &Grid<T>, start: impl Into<Pos>, directions: Directions) -> Grid<u32>;
    path[T](grid: &Grid<T>, start: impl Into<Pos>, goal: impl Into<Pos>, directions: Directions) -> Vec<Pos>;
    descend(grid: &Grid<u32>, from: impl Into<Pos>, directions: Directions) -> Vec<Pos>;
    maze[T: Clone](grid: &mut Grid<T>, value: T, rng: &mut Rng) -> Result<()>;
    clear[T](grid: &mut Grid<T>, count: usize, rng: &mut Rng) -> Vec<Pos>;
}

signatures! { Layer:
    new[T: Clone + Into<Value>](grid: &Grid<T>, params: &DisplayParams) -> Layer;
    timed[T: Clone + Into<Value>](grid_at: impl Fn(f64) -> Grid<T> + Send + Sync + 'static, params: &DisplayParams) -> Layer;
    offset(layer: Layer, offset: (isize, isize)) -> Layer;
    opacity(layer: Layer, opacity: f64) -> Layer;
}

signatures! { Mark:
    circle(center: (f32, f32), radius: f32, color: Color) -> Mark;
    line(points: &[(f32, f32)], weight: f32, cap: Cap, color: Color) -> Mark;
}

signatures! { Mask:
    from_shape(shape: Shape) -> Mask;
}

signatures! { Maze:
    width(maze: &Maze) -> usize;
    start(maze: &Maze) -> Pos;
    goal(maze: &Maze) -> Pos;
    passages(maze: &Maze) -> impl Iterator<Item = (Pos, Pos)>;
    with_search(maze: Maze, search: &Search) -> Result<Maze>;
}

signatures! { Recipe:
    new(seed: u64) -> Recipe;
    size(recipe: Recipe, width: usize, height: usize) -> Recipe;
    tiling(recipe: Recipe, tiling: Tiling) -> Recipe;
    mask(recipe: Recipe, mask: Mask) -> Recipe;
    braid(recipe: Recipe, braid: f64) -> Recipe;
    clear(recipe: Recipe, clear: usize) -> Recipe;
    directions(recipe: Recipe, directions: Directions) -> Recipe;
    build(recipe: &Recipe) -> Result<Maze>;
}

signatures! { Rng:
    new(seed: u64) -> Rng;
}

signatures! { Scene:
    layer(scene: Scene, layer: Layer) -> Scene;
    race(scene: Scene, solvers: impl IntoIterator<Item = Solver>) -> Scene;
}

signatures! { Search:
    new() -> Search;
    events(search: Search, events: impl IntoIterator<Item = Event>) -> Search;
}

signatures! { Still:
    notes(still: &Still) -> &[Note];
    save(still: &Still, path: impl AsRef<Path>) -> Result<()>;
    to_png(still: &Still) -> Result<Vec<u8>>;
}
