//! The options of `book`, and the tables of its file, as the library's [`Book`].

use super::look::{load_fonts, load_image, params};
use super::maybe::Maybe;
use super::source::MazeSource;
use crate::draw::{DisplayParams, Style};
use crate::error::{Error, Note, Result};
use crate::job::options::{GivenFile, Options};
use crate::job::task::{SectionPlan, Task};
use crate::job::toml_file::Table;
use crate::maze::Recipe;
use crate::picture::Sprite;
use crate::print::{Book, FrontPage, Section};
use crate::text::Fonts;

/// Sets what a [`Book`] without sections and a [`Section`] both take, from a list of [`Kind`]s.
/// The two have builder methods of the same names, but no trait in common.
macro_rules! with_puzzles {
    ($builder:expr, $kinds:expr) => {{
        let Options { book, maze, .. } = $kinds[0].options;
        let builder = $builder
            .maybe(book.count, |builder, count| builder.count(count))
            .maybe(book.per_page, |builder, count| builder.per_page(count))
            .maybe(maze.size.and_then(|ramp| ramp.ends()), |builder, (a, b)| {
                builder.sizes((a.0, a.1), (b.0, b.1))
            })
            .maybe(maze.difficulty.and_then(|ramp| ramp.ends()), |builder, (a, b)| builder.difficulties(a, b))
            .maybe(maze.level.and_then(|ramp| ramp.ends()), |builder, (a, b)| builder.levels(a.0, b.0));
        let builder = $kinds[1..]
            .iter()
            .fold(builder, |builder, kind| builder.alternate(kind.recipe.clone(), &kind.params));
        let captions = $kinds.iter().filter_map(|kind| kind.options.labels.caption.as_deref());
        captions.fold(builder, |builder, caption| builder.caption(caption))
    }};
}

/// What all the sections of a book share.
struct Loader<'a> {
    task: &'a Task<'a>,
    seed: u64,
    fonts: Fonts,
    notes: &'a mut Vec<Note>,
}

/// One of the kinds of puzzle that a section takes in turn.
struct Kind<'a> {
    options: &'a Options,
    recipe: Recipe,
    params: DisplayParams,
}

/// `seed` serves each section that has none. The notes on the files that are loaded go into `notes`.
pub(in crate::job) fn load_book(task: &Task, seed: u64, notes: &mut Vec<Note>) -> Result<Book> {
    let mut loader = Loader { task, seed, fonts: load_fonts(task.run, &task.options)?, notes };
    let mut book = match &task.sections[..] {
        [only @ SectionPlan { table: None, .. }] => {
            let kinds = loader.kinds(only)?;
            let frame = loader.image(kinds[0].options.book.frame.as_ref())?;
            with_puzzles!(Book::new(kinds[0].recipe.clone(), &kinds[0].params), kinds)
                .maybe(frame, Book::frame)
        }
        _ => loader.kind(&task.options).map(|kind| Book::new(kind.recipe, &kind.params))?,
    };
    let tables = |name| task.book_file.as_ref().map_or(Ok(&[][..]), |file| file.tables(name));
    for table in tables("front")? {
        book = book.front(loader.page(table)?);
    }
    for table in tables("back")? {
        book = book.back(loader.page(table)?);
    }
    // Where `cover` is no table, it is the option.
    book = loader.cover(book, tables("cover").unwrap_or_default())?;
    for section in &task.sections {
        let Some(table) = &section.table else { continue };
        let kinds = loader.kinds(section)?;
        let section = Section::new(kinds[0].recipe.clone(), &kinds[0].params)
            .maybe(table.text("name")?.as_deref(), Section::name)
            .maybe(table.text("text")?.as_deref(), Section::text)
            .maybe(loader.image(kinds[0].options.book.frame.as_ref())?, Section::frame);
        book = book.section(with_puzzles!(section, kinds));
    }
    let layout = &task.options.book;
    Ok(layout
        .label
        .iter()
        .fold(book, |book, wording| book.label(wording.label, &wording.words))
        .maybe(layout.answers, Book::answers)
        .maybe(task.options.labels.title.as_deref(), Book::title)
        .maybe(layout.subtitle.as_deref(), Book::subtitle)
        .maybe(layout.author.as_deref(), Book::author)
        .maybe(layout.copyright.as_deref(), Book::copyright)
        .maybe(layout.design, Book::design)
        .maybe(layout.puzzle_label.as_deref(), Book::puzzle_label)
        .maybe(layout.answer_label.as_deref(), Book::answer_label)
        .worksheet(layout.worksheet)
        .single_sided(layout.single_sided)
        .large_print(layout.large_print)
        .maybe(layout.printer, Book::printer)
        .maybe(layout.stock, Book::stock)
        .bleed(layout.bleed)
        .maybe(layout.gutter, Book::gutter)
        .maybe(layout.first_page, Book::first_page)
        .maybe(layout.first_number, Book::first_number))
}

impl Loader<'_> {
    fn kinds<'s>(&mut self, section: &'s SectionPlan) -> Result<Vec<Kind<'s>>> {
        let ramps = |Options { maze, .. }: &Options| {
            let sizes = maze.size.and_then(|ramp| ramp.ends());
            (sizes, maze.difficulty.and_then(|ramp| ramp.ends()), maze.level.and_then(|ramp| ramp.ends()))
        };
        if section.variants.windows(2).any(|pair| ramps(&pair[0].options) != ramps(&pair[1].options)) {
            let error = Error::invalid(
                "a list cannot hold a ramp",
                "give the key either FIRST..LAST or a list of values",
            );
            let origin = section.table.as_ref().map(|table| table.origin.clone());
            return Err(origin.unwrap_or_default().blame(error));
        }
        section.variants.iter().map(|variant| self.kind(&variant.options)).collect()
    }

    fn kind<'s>(&mut self, options: &'s Options) -> Result<Kind<'s>> {
        let style = options.look.style.unwrap_or(Style::Print);
        let source = MazeSource::new(self.task.run, options, false, &self.fonts)?;
        self.notes.extend(source.notes);
        let params = self.task.for_one_file(params(self.task, options, style, &self.fonts)?);
        Ok(Kind { options, recipe: source.recipe.seed(options.maze.seed.unwrap_or(self.seed)), params })
    }

    fn image(&self, file: Option<&GivenFile>) -> Result<Option<Sprite>> {
        file.map(|file| load_image(self.task.run, file, &self.fonts)).transpose()
    }

    /// The options beat the keys of the `[cover]` table.
    fn cover(&self, book: Book, tables: &[Table]) -> Result<Book> {
        let options = &self.task.options.book;
        let (mut blurb, mut image) = (options.blurb.clone(), options.cover_image.clone());
        if let Some(second) = tables.get(1) {
            return Err(second
                .origin
                .blame(Error::invalid("a book has one cover", "keep one table, as [cover]")));
        }
        if let Some(table) = tables.first() {
            table.check_keys(&["blurb", "image"])?;
            (blurb, image) = (blurb.or(table.text("blurb")?), image.or(table.file("image")?));
        }
        Ok(book.maybe(blurb.as_deref(), Book::blurb).maybe(self.image(image.as_ref())?, Book::cover_image))
    }

    fn page(&self, table: &Table) -> Result<FrontPage> {
        table.check_keys(&["heading", "text", "image"])?;
        let image = self.image(table.file("image")?.as_ref())?;
        Ok(FrontPage::new()
            .maybe(table.text("heading")?.as_deref(), FrontPage::heading)
            .maybe(table.text("text")?.as_deref(), FrontPage::text)
            .maybe(image, FrontPage::image))
    }
}
