//! The parts that a book is made of: front pages, and sections of puzzles.

use derive_setters::Setters;

use crate::draw::{DisplayParams, Markers, Value};
use crate::maze::{Difficulty, Recipe};
use crate::picture::Sprite;

/// A page before the contents or after the key, such as the rules. Long text runs on to further pages,
/// and a few words, such as a dedication, are centred.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct FrontPage {
    pub(super) heading: String,
    pub(super) text: String,
    pub(super) image: Option<Sprite>,
}

impl FrontPage {
    /// A page with nothing on it yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The words at its head.
    pub fn heading(self, heading: &str) -> Self {
        Self { heading: heading.into(), ..self }
    }

    /// Its text. Lines are wrapped, and each newline starts a new one.
    pub fn text(self, text: &str) -> Self {
        Self { text: text.into(), ..self }
    }

    /// A picture below the text, as large as fits.
    pub fn image(self, image: Sprite) -> Self {
        Self { image: Some(image), ..self }
    }

    /// Whether its text is a few words to centre, and not prose.
    pub(super) fn is_brief(&self) -> bool {
        self.text.trim_end().lines().count() <= 6 && self.text.chars().count() <= 200
    }
}

/// A run of puzzles in a [`Book`](crate::Book), which has an opening page and a line in the
/// contents if it has a name.
///
/// Its mazes follow from its recipes' seeds and its name, so other sections do not affect them.
#[derive(Clone, Debug, Setters)]
#[setters(generate = false, strip_option)]
#[must_use]
pub struct Section {
    pub(super) name: String,
    pub(super) text: String,
    /// Never empty.
    pub(super) variants: Vec<Variant>,
    pub(super) captions: Vec<String>,
    /// A picture behind each page of puzzles, stretched to the page's edges. It takes the place of the
    /// design's own border.
    #[setters(generate)]
    pub(super) frame: Option<Sprite>,
    /// The number of puzzles.
    #[setters(generate)]
    pub(super) count: usize,
    /// The puzzles on a page.
    #[setters(generate)]
    pub(super) per_page: usize,
    pub(super) sizes: Option<[(usize, usize); 2]>,
    pub(super) difficulties: Option<[Difficulty; 2]>,
    pub(super) levels: Option<[u8; 2]>,
}

/// One of the kinds of puzzle that a section takes in turn.
#[derive(Clone, Debug)]
pub(super) struct Variant {
    pub recipe: Recipe,
    pub params: DisplayParams,
}

impl Variant {
    /// Whether its ends are shown as pictures.
    pub(super) fn has_pictures(&self) -> bool {
        matches!(self.params.chosen_markers(), Markers::Outside | Markers::Sprites)
    }

    /// Its agent and its prize, to be shown large. Text is no picture. `line_art` overrides the params'.
    pub(super) fn pair(&self, line_art: Option<bool>) -> Option<[Sprite; 2]> {
        let params = self.params.clone().markers(Markers::Outside);
        match params.line_art(line_art.unwrap_or(self.params.line_art)).figures() {
            [Value::Image(agent), Value::Image(prize)]
                if self.has_pictures() && agent.words().or(prize.words()).is_none() =>
            {
                Some([agent, prize])
            }
            _ => None,
        }
    }

    /// Puts the user's own pictures where a pair's go, unless the params say where.
    pub(super) fn move_pictures_outside(&mut self) {
        let DisplayParams { markers, agent, prize, .. } = &mut self.params;
        if agent.iter().chain(&*prize).any(|figure| matches!(figure, Value::Image(_) | Value::Text(_))) {
            markers.get_or_insert(Markers::Outside);
        }
    }
}

impl Section {
    /// Twenty puzzles, one to a page. The paper, the margin and the resolution are the book's.
    pub fn new(recipe: Recipe, params: &DisplayParams) -> Self {
        Self {
            name: String::new(),
            text: String::new(),
            variants: vec![Variant { recipe, params: params.clone() }],
            captions: Vec::new(),
            frame: None,
            count: 20,
            per_page: 1,
            sizes: None,
            difficulties: None,
            levels: None,
        }
    }

    /// Its name.
    pub fn name(self, name: &str) -> Self {
        Self { name: name.trim().into(), ..self }
    }

    /// A few words for its opening page.
    pub fn text(self, text: &str) -> Self {
        Self { text: text.into(), ..self }
    }

    /// The `(width, height)` in rooms of the first puzzle and of the last. The rest lie evenly between.
    pub fn sizes(self, first: (usize, usize), last: (usize, usize)) -> Self {
        Self { sizes: Some([first, last]), ..self }
    }

    /// The difficulty of the first puzzle and of the last. Each grade gets an equal share.
    pub fn difficulties(self, first: Difficulty, last: Difficulty) -> Self {
        Self { difficulties: Some([first, last]), ..self }
    }

    /// The [level](Recipe::level) of the first puzzle and of the last. Each level gets an equal share.
    pub fn levels(self, first: u8, last: u8) -> Self {
        Self { levels: Some([first, last]), ..self }
    }

    /// Adds another kind of puzzle. The kinds are taken in turn.
    pub fn alternate(mut self, recipe: Recipe, params: &DisplayParams) -> Self {
        self.variants.push(Variant { recipe, params: params.clone() });
        self
    }

    /// Adds a line to print above a puzzle. Several are taken in turn.
    pub fn caption(mut self, caption: &str) -> Self {
        self.captions.push(caption.into());
        self
    }

    pub(super) fn has_name(&self) -> bool {
        !self.name.is_empty()
    }
}
