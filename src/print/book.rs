//! The choices that make a book.

use derive_setters::Setters;
use rustc_hash::FxHashMap;

use super::printer::{Printer, Stock};
use super::section::{FrontPage, Section};
use crate::draw::{DisplayParams, Length};
use crate::maze::{Difficulty, Recipe};
use crate::named::named_enum;
use crate::picture::Sprite;

named_enum! {
    /// The look of a [`Book`]'s pages and of its cover.
    pub enum Design as "design" {
        /// For children: round letters, bright borders and pictures.
        Playful = "playful",
        /// For adults: a serif face, fine rules and white space.
        Classic = "classic",
        /// Mazes and their numbers, with no ornament.
        Plain = "plain",
    }
}

named_enum! {
    /// A word that a [`Book`] prints by itself, and that a book in another language replaces.
    pub enum Label as "label" {
        /// "Contents", at the head of the contents.
        Contents = "contents",
        /// "Answers", at the head of the key.
        Answers = "answers",
        /// "page", before a puzzle's page in the key.
        Page = "page",
        /// "Level", before a puzzle's level.
        Level = "level",
        /// "Name", on a worksheet.
        Name = "name",
        /// "Date", on a worksheet.
        Date = "date",
        /// "mazes", after their number on the cover.
        Mazes = "mazes",
    }
}

/// Numbered puzzles with their answers at the back, as a PDF that a printer accepts.
///
/// Each puzzle's seed is hashed from the recipe's and its index, and no two puzzles are alike.
///
/// ```
/// use mazeink::{Book, DisplayParams, Paper, Part, Recipe};
///
/// let params = DisplayParams::default().paper(Paper::LETTER);
/// let volume = Book::new(Recipe::new(7), &params).count(8).sizes((8, 10), (24, 30)).title("Λαβύρινθοι").build()?;
/// assert_eq!(volume.page_count(Part::Whole), 8 + 2);
/// let pdf: Vec<u8> = volume.to_pdf(Part::Whole)?;
/// # Ok::<(), mazeink::Error>(())
/// ```
///
/// Sections and front pages make it a *whole book*, with a title page, contents and an opening page for
/// each section. [`Volume::cover`](crate::Volume::cover) makes its cover.
///
/// ```
/// use mazeink::{Book, DisplayParams, FrontPage, Pair, Part, Recipe, Section};
///
/// let (recipe, params) = (Recipe::new(7), DisplayParams::default());
/// let book = Book::new(recipe.clone(), &params)
///     .title("Mazes for Rainy Days")
///     .front(FrontPage::new().heading("How to play").text("Never cross a line."))
///     .section(Section::new(recipe, &params.pair(Pair::Bee)).name("Warming up").count(4).levels(1, 2));
/// // The title, the rules, the contents, the section's opening, its puzzles and the key.
/// assert_eq!(book.build()?.page_count(Part::Whole), 4 + 4 + 1);
/// # Ok::<(), mazeink::Error>(())
/// ```
#[derive(Clone, Debug, Setters)]
#[setters(strip_option)]
#[must_use]
pub struct Book {
    /// The puzzles of a book with no sections. Its first params are those of the pages.
    #[setters(skip)]
    pub(super) own: Section,
    #[setters(skip)]
    pub(super) sections: Vec<Section>,
    #[setters(skip)]
    pub(super) fronts: Vec<FrontPage>,
    #[setters(skip)]
    pub(super) backs: Vec<FrontPage>,
    #[setters(skip)]
    pub(super) words: Words,
    /// The look of its pages. Unless told, a book with no sections, front pages or back pages is plain. Any
    /// other is playful if a puzzle has pictures at its ends, and else classic.
    pub(super) design: Option<Design>,
    /// A picture to be the whole front of the cover, title and all. It fills the front and its bleed, and
    /// what does not fit is cut off.
    pub(super) cover_image: Option<Sprite>,
    /// The answers on a page, or 0 for no key. Unless told it is 4, or 2 in large print.
    pub(super) answers: Option<usize>,
    /// Whether the pages are sheets to hand out, each with lines for a name and a date.
    pub(super) worksheet: bool,
    /// Whether each page of puzzles is on the right and has a blank back, so that felt pens spoil nothing.
    pub(super) single_sided: bool,
    /// Whether all type is 16 pt or more, with heavy walls and a dark key.
    pub(super) large_print: bool,
    /// Who prints it. For KDP and Lulu the ink is black, unless the params say otherwise.
    pub(super) printer: Option<Printer>,
    /// The paper that it is printed on. Unless told, that is white for black ink and premium for colour.
    /// A colour stock makes the ink colour.
    pub(super) stock: Option<Stock>,
    /// Whether pages run 1/8 in past the cut at the top, the bottom and the outer edge. For Lulu
    /// they always do, on all four sides, and for KDP they do if a background or a frame reaches the edge.
    pub(super) bleed: bool,
    /// The margin at the spine. Unless told, it grows with the number of the last page.
    #[setters(into)]
    pub(super) gutter: Option<Length>,
    /// The number of the first page. Odd pages are on the right.
    pub(super) first_page: Option<usize>,
    /// The number of the first puzzle.
    pub(super) first_number: Option<usize>,
}

/// The words that a book is given to print. A text that it lacks is empty.
#[derive(Clone, Debug, Default)]
pub(super) struct Words {
    pub title: String,
    pub subtitle: String,
    pub author: String,
    pub copyright: String,
    pub blurb: String,
    pub puzzle_label: String,
    pub answer_label: Option<String>,
    pub labels: FxHashMap<Label, String>,
}

fn empty_if_blank(text: &str) -> String {
    if text.trim().is_empty() { String::new() } else { text.into() }
}

/// The puzzles of a book with no sections. Each of these is as [`Section`]'s.
impl Book {
    /// Twenty puzzles, one to a page, on the params' paper or else A4.
    pub fn new(recipe: Recipe, params: &DisplayParams) -> Self {
        Self {
            own: Section::new(recipe, params),
            sections: Vec::new(),
            fronts: Vec::new(),
            backs: Vec::new(),
            words: Words { puzzle_label: "Maze".into(), ..Words::default() },
            design: None,
            cover_image: None,
            answers: None,
            worksheet: false,
            single_sided: false,
            large_print: false,
            printer: None,
            stock: None,
            bleed: false,
            gutter: None,
            first_page: None,
            first_number: None,
        }
    }

    /// The number of puzzles. One makes a single sheet, with even margins and no numbers.
    pub fn count(self, count: usize) -> Self {
        Self { own: self.own.count(count), ..self }
    }

    /// The puzzles on a page.
    pub fn per_page(self, per_page: usize) -> Self {
        Self { own: self.own.per_page(per_page), ..self }
    }

    /// The `(width, height)` in rooms of the first puzzle and of the last. The rest lie evenly between.
    pub fn sizes(self, first: (usize, usize), last: (usize, usize)) -> Self {
        Self { own: self.own.sizes(first, last), ..self }
    }

    /// The difficulty of the first puzzle and of the last. Each grade gets an equal share.
    pub fn difficulties(self, first: Difficulty, last: Difficulty) -> Self {
        Self { own: self.own.difficulties(first, last), ..self }
    }

    /// The [level](Recipe::level) of the first puzzle and of the last. Each level gets an equal share.
    pub fn levels(self, first: u8, last: u8) -> Self {
        Self { own: self.own.levels(first, last), ..self }
    }

    /// Adds another kind of puzzle. The kinds are taken in turn.
    pub fn alternate(self, recipe: Recipe, params: &DisplayParams) -> Self {
        Self { own: self.own.alternate(recipe, params), ..self }
    }

    /// Adds a line to print above a puzzle. Several are taken in turn.
    pub fn caption(self, caption: &str) -> Self {
        Self { own: self.own.caption(caption), ..self }
    }

    /// A picture behind each page of puzzles, stretched to the page's edges.
    pub fn frame(self, picture: Sprite) -> Self {
        Self { own: self.own.frame(picture), ..self }
    }
}

/// What makes it a whole book.
impl Book {
    /// Adds a section. The sections take the place of the book's own puzzles.
    pub fn section(mut self, section: Section) -> Self {
        self.sections.push(section);
        self
    }

    /// Adds a page between the title and the contents.
    pub fn front(mut self, page: FrontPage) -> Self {
        self.fronts.push(page);
        self
    }

    /// Adds a page after the key.
    pub fn back(mut self, page: FrontPage) -> Self {
        self.backs.push(page);
        self
    }
}

/// The words that it prints.
impl Book {
    /// The title.
    pub fn title(mut self, title: &str) -> Self {
        self.words.title = empty_if_blank(title);
        self
    }

    /// The words below the title, on the title page and on the cover.
    pub fn subtitle(mut self, subtitle: &str) -> Self {
        self.words.subtitle = empty_if_blank(subtitle);
        self
    }

    /// The name on the title page and on the cover.
    pub fn author(mut self, author: &str) -> Self {
        self.words.author = empty_if_blank(author);
        self
    }

    /// The small print on the back of the title page.
    pub fn copyright(mut self, notice: &str) -> Self {
        self.words.copyright = empty_if_blank(notice);
        self
    }

    /// The words on the back of the cover.
    pub fn blurb(mut self, blurb: &str) -> Self {
        self.words.blurb = empty_if_blank(blurb);
        self
    }

    /// The word before a puzzle's number, in place of "Maze".
    pub fn puzzle_label(mut self, label: &str) -> Self {
        self.words.puzzle_label = label.into();
        self
    }

    /// The word before an answer's number, in place of "Answer", or in any design but the plain
    /// one of the puzzle's label.
    pub fn answer_label(mut self, label: &str) -> Self {
        self.words.answer_label = Some(label.into());
        self
    }

    /// Replaces one of the other words that the book prints.
    pub fn label(mut self, label: Label, words: &str) -> Self {
        self.words.labels.insert(label, words.into());
        self
    }
}
