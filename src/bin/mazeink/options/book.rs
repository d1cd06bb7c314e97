//! The flags of `book`, and the tables of its file, as the library's [`Book`].

use mazeink::{Book, DisplayParams, Fonts, FrontPage, Recipe, Section, Style};

use super::look::{load_image, look_params};
use super::maybe::Maybe;
use super::source::{MazeSource, SourceOptions};
use crate::args::{BookArgs, FrontImage, FrontTable, Invocation, MazeArgs, ParsedSection};
use crate::console::Console;
use crate::message::{Message, Result};
use crate::progress::Progress;

/// Sets what a [`Book`] without sections and a [`Section`] both take, from the flags of `$variants`.
/// The two have builder methods of the same names, but no trait in common.
macro_rules! with_puzzles {
    ($builder:expr, $variants:expr) => {{
        let (first, others) = (&$variants[0], &$variants[1..]);
        let BookArgs { layout, maze, .. } = first.args;
        let builder = $builder
            .maybe(layout.count, |it, count| it.count(count))
            .maybe(layout.per_page, |it, count| it.per_page(count))
            .maybe(maze.size.and_then(|ramp| ramp.ends()), |it, (a, b)| it.sizes((a.0, a.1), (b.0, b.1)))
            .maybe(maze.difficulty.and_then(|ramp| ramp.ends()), |it, (a, b)| it.difficulties(a, b))
            .maybe(maze.level.and_then(|ramp| ramp.ends()), |it, (a, b)| it.levels(a.0, b.0));
        let builder =
            others.iter().fold(builder, |it, other| it.alternate(other.recipe.clone(), &other.params));
        let captions = $variants.iter().filter_map(|variant| variant.args.layout.caption.as_deref());
        captions.fold(builder, |it, caption| it.caption(caption))
    }};
}

/// What all the sections of a book share.
pub struct BookBuilder<'a> {
    pub seed: u64,
    pub fonts: Fonts,
    pub progress: &'a Progress,
    pub console: Console<'a>,
}

/// One of the kinds of puzzle that a section takes in turn.
struct VariantArgs<'a> {
    args: &'a BookArgs,
    recipe: Recipe,
    params: DisplayParams,
}

impl BookBuilder<'_> {
    /// The whole book. `args` are the flags in force outside any section.
    pub fn build(&self, args: &BookArgs, invocation: &Invocation) -> Result<Book> {
        let own = match &invocation.sections[..] {
            [only @ ParsedSection { table: None, .. }] => self.variants(only)?,
            _ => vec![self.variant(args)?],
        };
        let mut book = Book::new(own[0].recipe.clone(), &own[0].params);
        if invocation.sections.iter().all(|section| section.table.is_none()) {
            book = with_puzzles!(book, own);
        }
        for table in &invocation.front {
            book = book.front(self.front_page(table)?);
        }
        for (section, table) in invocation.sections.iter().filter_map(|it| Some((it, it.table.as_ref()?))) {
            let variants = self.variants(section).map_err(|message| message.about(&table.place))?;
            let section = Section::new(variants[0].recipe.clone(), &variants[0].params)
                .maybe(table.name.as_deref(), Section::name)
                .maybe(table.text.as_deref(), Section::text);
            book = book.section(with_puzzles!(section, variants));
        }
        let layout = &args.layout;
        Ok(layout
            .label
            .iter()
            .fold(book, |book, label| book.label(label.label, &label.words))
            .maybe(layout.answers, Book::answers)
            .maybe(layout.title.as_deref(), Book::title)
            .maybe(layout.subtitle.as_deref(), Book::subtitle)
            .maybe(layout.author.as_deref(), Book::author)
            .maybe(layout.copyright.as_deref(), Book::copyright)
            .maybe(layout.design, Book::design)
            .maybe(layout.puzzle_label.as_deref(), Book::puzzle_label)
            .maybe(layout.answer_label.as_deref(), Book::answer_label)
            .worksheet(layout.worksheet)
            .maybe(layout.printer, Book::printer)
            .bleed(layout.bleed)
            .maybe(layout.gutter, Book::gutter)
            .maybe(layout.first_page, Book::first_page)
            .maybe(layout.first_number, Book::first_number))
    }

    fn variants<'a>(&self, section: &'a ParsedSection) -> Result<Vec<VariantArgs<'a>>> {
        let all: Vec<&BookArgs> = section.variants.iter().filter_map(Invocation::book_args).collect();
        let ramps = |MazeArgs { size, difficulty, level, .. }: &MazeArgs| {
            (
                size.and_then(|it| it.ends()),
                difficulty.and_then(|it| it.ends()),
                level.and_then(|it| it.ends()),
            )
        };
        if all.iter().any(|args| ramps(&args.maze) != ramps(&all[0].maze)) {
            return Err(Message::new(
                "a list cannot hold a ramp",
                "give the key either FIRST..LAST or a list of values",
            ));
        }
        all.into_iter().map(|args| self.variant(args)).collect()
    }

    fn variant<'a>(&self, args: &'a BookArgs) -> Result<VariantArgs<'a>> {
        let style = args.look.style.unwrap_or(Style::Print);
        let options =
            SourceOptions { border: args.look.border.or(Some(style.border())), ..SourceOptions::default() };
        let source = MazeSource::with_fonts(&args.maze, options, self.fonts.clone(), self.console)?;
        let params = look_params(&args.look, style, self.fonts.clone())?
            .paper(args.page.sheet())
            .maybe(args.page.width, DisplayParams::width)
            .maybe(args.page.dpi, DisplayParams::dpi);
        let recipe = source.recipe.seed(args.maze.seed.unwrap_or(self.seed));
        Ok(VariantArgs { args, recipe, params: self.progress.attach(params) })
    }

    fn front_page(&self, table: &FrontTable) -> Result<FrontPage> {
        let load = |FrontImage { path, place }: &FrontImage| {
            load_image(path, &self.fonts).map_err(|message| message.under_key(place, "image"))
        };
        let image = table.image.as_ref().map(load).transpose()?;
        Ok(FrontPage::new()
            .maybe(table.heading.as_deref(), FrontPage::heading)
            .maybe(table.text.as_deref(), FrontPage::text)
            .maybe(image, FrontPage::image))
    }
}
