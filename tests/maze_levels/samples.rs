//! Seeded mazes, and each way in which people write one down.

use mazeink::{Border, Grid, Maze, MazeFormat, Pos, Recipe, Rng, Writer};

/// A maze inside its outer wall, with two different rooms for its ends.
pub struct Sample {
    pub grid: Grid,
    pub start: Pos,
    pub goal: Pos,
}

/// A file's name and content, and the ends that it should be read with.
pub struct Written {
    pub kind: &'static str,
    pub bytes: Vec<u8>,
    pub ends: (Pos, Pos),
}

pub fn walled(maze: &Maze, border: Border) -> Grid {
    let file = Writer::new(MazeFormat::Csv).border(border).encode(maze).unwrap();
    mazeink::Reader::new().parse(&file.bytes).unwrap().grid().unwrap().clone()
}

pub fn noted(maze: &Maze, words: &str) -> bool {
    maze.notes().iter().any(|note| note.message().contains(words))
}

fn cell(row: usize, col: usize) -> Pos {
    Pos::new(2 * row + 1, 2 * col + 1)
}

impl Sample {
    pub fn new(seed: u64, cols: usize, rows: usize) -> Self {
        let mut rng = Rng::new(seed);
        let algorithm = mazeink::Algorithm::ALL[rng.pick(mazeink::Algorithm::ALL.len())];
        let recipe = Recipe::new(seed).size(cols, rows).algorithm(algorithm).braid([0.0, 0.4][rng.pick(2)]);
        let first = rng.pick(cols * rows);
        let [start, goal] = [first, (first + 1 + rng.pick(cols * rows - 1)) % (cols * rows)]
            .map(|room| cell(room / cols, room % cols));
        Self { grid: walled(&recipe.build().unwrap(), Border::Closed), start, goal }
    }

    pub fn random(seed: u64) -> Self {
        let mut rng = Rng::new(seed + 1000);
        Self::new(seed, 3 + rng.pick(12), 3 + rng.pick(12))
    }

    fn size(&self) -> (usize, usize) {
        (self.grid.width() / 2, self.grid.height() / 2)
    }

    /// Each row, spelled with symbols for wall, floor, start and goal.
    pub fn rows(&self, [wall, floor, start, goal]: [&str; 4], between: &str) -> Vec<String> {
        let symbol = |pos: Pos| match pos {
            _ if self.grid.is_wall(pos) => wall,
            _ if pos == self.start => start,
            _ if pos == self.goal => goal,
            _ => floor,
        };
        let row = |row| (0..self.grid.width()).map(|col| symbol(Pos::new(row, col))).collect::<Vec<_>>();
        (0..self.grid.height()).map(|index| row(index).join(between)).collect()
    }

    pub fn text(&self, symbols: [&str; 4], between: &str) -> String {
        self.rows(symbols, between).join("\n") + "\n"
    }

    /// Whether a room has a wall to its north, east, south and west.
    fn walls(&self, row: usize, col: usize) -> [u8; 4] {
        let Pos { row, col } = cell(row, col);
        [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)]
            .map(|pos| self.grid.is_wall(pos).into())
    }

    fn bits(&self, row: usize, col: usize) -> u8 {
        self.walls(row, col).iter().rfold(0, |bits, wall| 2 * bits + wall)
    }

    pub fn maz(&self) -> Vec<u8> {
        let (cols, rows) = self.size();
        (0..cols).flat_map(|col| (0..rows).rev().map(move |row| self.bits(row, col))).collect()
    }

    pub fn num(&self) -> String {
        let (cols, rows) = self.size();
        let line = |x: usize, y: usize| {
            let [north, east, south, west] = self.walls(rows - 1 - y, x);
            format!("{x} {y} {north} {east} {south} {west}\n")
        };
        (0..cols).flat_map(|x| (0..rows).map(move |y| line(x, y))).collect()
    }

    pub fn hex(&self) -> String {
        let (cols, rows) = self.size();
        (0..rows)
            .map(|row| (0..cols).map(|col| format!("{:X}", self.bits(row, col))).collect::<String>() + "\n")
            .collect()
    }

    fn pyamaze(&self) -> String {
        let (cols, rows) = self.size();
        let line = |row: usize, col: usize| {
            let [north, east, south, west] = self.walls(row, col).map(|wall| 1 - wall);
            format!("\"({}, {})\",{east},{west},{north},{south}\n", row + 1, col + 1)
        };
        let lines = (0..cols).flat_map(|col| (0..rows).map(move |row| line(row, col)));
        "  cell  ,E,W,N,S\n".to_owned() + &lines.collect::<String>()
    }

    /// `glyphs` has a character for each set of arms: up 1, down 2, left 4 and right 8.
    fn boxed(&self, glyphs: &str, (across, down): (usize, usize)) -> String {
        let ((cols, rows), glyphs) = (self.size(), glyphs.chars().collect::<Vec<_>>());
        let wall = |row: usize, col: usize| usize::from(self.grid.is_wall((row, col)));
        let glyph = |y: usize, x: usize| {
            let (row, col) = (2 * (y / down), 2 * (x / across));
            glyphs[match (y % down, x % across) {
                (0, 0) => {
                    wall(row.wrapping_sub(1), col)
                        + 2 * wall(row + 1, col)
                        + 4 * wall(row, col.wrapping_sub(1))
                        + 8 * wall(row, col + 1)
                }
                (0, _) => 12 * wall(row, col + 1),
                (_, 0) => 3 * wall(row + 1, col),
                _ => 0,
            }]
        };
        (0..=rows * down)
            .map(|y| (0..=cols * across).map(|x| glyph(y, x)).collect::<String>() + "\n")
            .collect()
    }

    fn npy(&self, description: &str, by_columns: bool, item: impl Fn(bool) -> Vec<u8>) -> Vec<u8> {
        let (width, height) = (self.grid.width(), self.grid.height());
        let order = if by_columns { "True" } else { "False" };
        let place = |index| {
            if by_columns { (index % height, index / height) } else { (index / width, index % width) }
        };
        let items: Vec<u8> =
            (0..width * height).flat_map(|index| item(self.grid.is_wall(place(index)))).collect();
        [
            npy_header(&format!(
                "{{'descr': '{description}', 'fortran_order': {order}, 'shape': ({height}, {width}), }}"
            )),
            items,
        ]
        .concat()
    }

    /// The maze in every kind of file that holds any size.
    pub fn files(&self) -> Vec<Written> {
        let ((cols, rows), (width, height)) = (self.size(), (self.grid.width(), self.grid.height()));
        let (marked, corners) = ((self.start, self.goal), (cell(0, 0), cell(rows - 1, cols - 1)));
        let (start, goal, bits) = (self.start, self.goal, ["1", "0", "0", "0"]);
        let wrapped = |symbols, between, before: &str, after: &str| {
            self.rows(symbols, between)
                .iter()
                .map(|row| format!("  {before}{row}{after}\n"))
                .collect::<String>()
        };
        let header = format!("{width} {height}\n{} {}\n{} {}\n", start.col, start.row, goal.col, goal.row);
        let trailer = format!("\n{},{}\n{},{}\n", start.col / 2, start.row / 2, goal.col / 2, goal.row / 2);
        let (light, heavy, double) = (" ╵╷│╴┘┐┤╶└┌├─┴┬┼", " ╹╻┃╸┛┓┫╺┗┏┣━┻┳╋", " ║║║═╝╗╣═╚╔╠═╩╦╬");
        let texts = [
            ("A to B", self.text(["#", " ", "A", "B"], ""), marked),
            ("P to E", self.text(["#", ".", "P", "E"], ""), marked),
            ("S to X", self.text(["#", ".", "S", "X"], ""), marked),
            ("rogue", self.text(["#", ".", "@", ">"], ""), marked),
            ("stars", self.text(["*", " ", "S", "E"], ""), marked),
            ("letters", self.text(["W", "_", "S", "G"], ""), marked),
            ("letters apart", self.text(["w", "c", "S", "G"], " "), marked),
            ("spaced", self.text(["#", ".", "S", "G"], " "), marked),
            ("spaced blanks", self.text(["#", " ", "S", "G"], " "), marked),
            ("2 to 3", self.text(["1", "0", "2", "3"], ","), marked),
            ("2 to 3 in digits", self.text(["1", "0", "2", "3"], ""), marked),
            ("ring of zeros", self.text(["0", "1", "2", "3"], ","), marked),
            ("words", self.text(["wall", "open", "start", "goal"], ","), marked),
            ("so_long", self.text(["1", "0", "P", "E"], ""), marked),
            ("pacman", self.text(["%", " ", "P", "."], ""), marked),
            ("header", header.clone() + &self.text(bits, " "), marked),
            ("header of digits", header + &self.text(bits, ""), marked),
            ("python", format!("# [walls]\nmaze = [\n{}]\n", wrapped(bits, ", ", "[", "],  # row")), corners),
            (
                "one line",
                format!("grid = np.array([[{}]])", self.rows(["True", "False", "2", "3"], ",").join("],[")),
                marked,
            ),
            (
                "strings",
                format!("const level = [\n{}];", wrapped(["#", " ", "S", "G"], "", "'", "',")),
                marked,
            ),
            (
                "c",
                format!("/* {{1}} */\nint m[{height}][{width}] = {{\n{}}};", wrapped(bits, ",", "{", "},")),
                corners,
            ),
            (
                "characters",
                format!("char[][] m = {{\n{}}};", wrapped(["'#'", "' '", "'S'", "'E'"], ", ", "{", "},")),
                marked,
            ),
            ("rust", format!("let m = vec![\n{}];", wrapped(bits, ", ", "vec![", "],")), corners),
            ("numpy's print", format!("[[{}]]", self.rows(bits, " ").join("]\n [")), corners),
            (
                "plain pgm",
                format!("P2\n{width} {height}\n255\n{}", self.text(["205", "254", "254", "254"], " ")),
                corners,
            ),
            ("hex", self.hex(), corners),
            ("hex with ends", self.hex().to_lowercase() + &trailer, marked),
            ("pyamaze", self.pyamaze(), (corners.1, corners.0)),
            ("light", self.boxed(light, (4, 1)), corners),
            ("tight", self.boxed(light, (1, 1)), corners),
            ("heavy", self.boxed(heavy, (2, 1)), corners),
            ("double", self.boxed(double, (3, 2)), corners),
            ("wide", self.boxed(light, (6, 3)), corners),
        ];
        let greys = self
            .rows(["\0", "~", "~", "~"], "")
            .concat()
            .bytes()
            .map(|byte| if byte == 0 { 0 } else { 254 })
            .collect::<Vec<u8>>();
        let binary = [
            ("npy of integers", self.npy("<i8", false, |wall| i64::from(wall).to_le_bytes().into())),
            ("npy of floats", self.npy(">f4", true, |wall| f32::from(wall).to_be_bytes().into())),
            ("npy of booleans", self.npy("|b1", false, |wall| vec![wall.into()])),
            ("pgm", [format!("P5\n# map\n{width} {height}\n255\n").into_bytes(), greys].concat()),
        ];
        let texts = texts.into_iter().map(|(kind, text, ends)| Written { kind, bytes: text.into(), ends });
        texts.chain(binary.into_iter().map(|(kind, bytes)| Written { kind, bytes, ends: corners })).collect()
    }
}

pub fn npy_header(header: &str) -> Vec<u8> {
    [b"\x93NUMPY\x01\0", &(header.len() as u16).to_le_bytes()[..], header.as_bytes()].concat()
}
