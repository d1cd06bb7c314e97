//! The pages of a whole book: the words that each one shows, set in the book's design.

use rustc_hash::FxHashMap;

use super::book::{Book, Label};
use super::design::{BookDesign, Grade, Opener, PageFrame, Plate, Title};
use super::front_matter::{self, ContentsLine};
use super::page::Page;
use super::plan::{PageKind, Plan};
use super::puzzles::{Puzzle, rank};
use super::section::{Section, Variant};
use super::sheet;
use super::slots::slots;
use crate::draw::Value;
use crate::error::Result;
use crate::maze::Difficulty;
use crate::picture::{Point, Rect, Sprite};
use crate::text::Align;

/// A whole book that is planned, and whose puzzles are made.
#[derive(Clone, Copy)]
pub(super) struct WholeBook<'a> {
    pub book: &'a Book,
    pub design: &'a dyn BookDesign,
    pub plan: &'a Plan,
    pub puzzles: &'a [Puzzle],
}

impl WholeBook<'_> {
    pub(super) fn set(&self, page: &mut Page, kind: &PageKind) -> Result<()> {
        let Self { book, design, .. } = *self;
        let [title, subtitle, author, copyright] =
            [&book.title, &book.subtitle, &book.author, &book.copyright]
                .map(|it| it.as_deref().unwrap_or_default());
        let frame = |page: &mut Page, heading| {
            design.frame(page, &PageFrame { heading, running: title, ..PageFrame::default() })
        };
        match kind {
            PageKind::Title => {
                let pairs = &pairs(book.sections());
                design.title_page(page, &Title { title, subtitle, author, pairs, seed: book.seed() })
            }
            PageKind::Copyright => front_matter::copyright(page, design, copyright),
            PageKind::Plate { index } => {
                let (front, pairs) = (&book.fronts[*index], &pairs(book.sections()));
                design.plate(
                    page,
                    &Plate { heading: &front.heading, text: &front.text, pairs, seed: book.seed() },
                )
            }
            PageKind::Front { index, lines, has_image } => {
                frame(page, &book.fronts[*index].heading)?;
                front_matter::front(page, design, &book.fronts[*index], lines, *has_image);
                Ok(())
            }
            PageKind::Contents(entries) => {
                frame(page, book.word(Label::Contents))?;
                let entries: Vec<_> = entries.clone().map(|index| self.entry(index)).collect();
                front_matter::contents(page, design, &entries)
            }
            PageKind::Opener { section } => self.opener(page, *section),
            PageKind::Puzzles(range) => self.puzzles(page, &self.puzzles[range.clone()]),
            PageKind::Answers(range) => {
                frame(page, book.word(Label::Answers))?;
                self.answers(page, &self.puzzles[range.clone()])
            }
        }
    }

    fn of_section(&self, section: usize) -> &[Puzzle] {
        let start = |section| self.puzzles.partition_point(|puzzle| puzzle.section < section);
        &self.puzzles[start(section)..start(section + 1)]
    }

    /// A section's name, or else the numbers of its puzzles.
    fn name(&self, section: usize) -> String {
        match self.book.sections()[section].name.as_str() {
            "" => span(self.of_section(section).iter().map(|puzzle| puzzle.number)),
            name => name.into(),
        }
    }

    /// Such as "Level 1–3", or blank.
    fn levels(&self, puzzles: &[Puzzle]) -> String {
        match span(puzzles.iter().filter_map(|puzzle| puzzle.level.map(usize::from))).as_str() {
            "" => String::new(),
            levels => format!("{} {levels}", self.book.word(Label::Level)),
        }
    }

    /// The entry of a section, or after the last of them, of the key.
    fn entry(&self, index: usize) -> ContentsLine {
        let page = self.book.first_page.unwrap_or(1) + self.plan.starts[index];
        let section = (index < self.book.sections().len()).then_some(index);
        ContentsLine {
            numeral: section.map(|index| self.design.numeral(index)).unwrap_or_default(),
            name: section.map_or(self.book.word(Label::Answers).into(), |index| self.name(index)),
            details: self.levels(self.of_section(index)),
            page,
            color: self.design.accent(section),
        }
    }

    fn opener(&self, page: &mut Page, section: usize) -> Result<()> {
        let (puzzles, sections) = (self.of_section(section), &self.book.sections()[section..=section]);
        let opener = Opener {
            section,
            name: &self.name(section),
            text: &sections[0].text,
            levels: &self.levels(puzzles),
            pairs: &pairs(sections),
            recipe: &sections[0].variants[0].recipe.clone().seed(puzzles[0].seed),
            params: puzzles[0].params(self.book),
        };
        self.design.opener(page, &opener)
    }

    fn puzzles(&self, page: &mut Page, puzzles: &[Puzzle]) -> Result<()> {
        let (Self { book, design, .. }, first) = (*self, &puzzles[0]);
        let (section, (_, face)) = (&book.sections()[first.section], design.faces());
        let title = book.title.as_deref().unwrap_or_default();
        let heading = format!("{} {}", book.puzzle_label, first.number);
        let running = if section.name.is_empty() { title } else { &section.name };
        let (heading, running, grade) = match section.per_page {
            1 => (heading.as_str(), running, self.grade(first)),
            _ => (running, "", None),
        };
        design.frame(page, &PageFrame { heading, running, section: Some(first.section), grade })?;
        let mut body = design.body(page);
        if book.worksheet {
            sheet::name_and_date(page, book, face, &mut body)?;
        }
        let places = match (section.per_page, self.of_section(first.section).last()) {
            (2.., Some(last)) => {
                let shape = sheet::proportions(last, last.params(book))?;
                let mark = |it: Grade| if it.words.is_empty() { "★".repeat(it.marks) } else { it.words };
                self.labelled(page, body, section.per_page, shape, puzzles, |puzzle| {
                    let grade = self.grade(puzzle).map(mark).unwrap_or_default();
                    [format!("{} {}", book.puzzle_label, puzzle.number), grade]
                })?
            }
            _ => vec![body],
        };
        for (puzzle, mut slot) in puzzles.iter().zip(places) {
            sheet::caption(page, puzzle, face, 17.0 / (section.per_page as f32).sqrt().sqrt(), &mut slot)?;
            let renderer =
                sheet::fit(page, book, puzzle, &sheet::unsolved(book, puzzle), slot, &book.puzzle_label)?;
            page.maze(&renderer, slot.min);
        }
        Ok(())
    }

    fn answers(&self, page: &mut Page, puzzles: &[Puzzle]) -> Result<()> {
        let Self { book, design, .. } = *self;
        let label = book.answer_label.as_ref().unwrap_or(&book.puzzle_label);
        let words = |puzzle: &Puzzle| {
            let details = format!("{} {}{}", book.word(Label::Page), puzzle.page, self.spelled(puzzle));
            [format!("{label} {}", puzzle.number), details]
        };
        // One grid serves the whole key, and most mazes are square or a little taller.
        let (body, shape) = (design.body(page), Point::new(1.0, 1.1));
        let slots = self.labelled(page, body, book.answers_per_page(), shape, puzzles, words)?;
        for (puzzle, slot) in puzzles.iter().zip(slots) {
            let own = puzzle.params(book);
            let colored = own.clone().accent(own.accent.unwrap_or(design.accent(Some(puzzle.section))));
            let params = sheet::legible_answer(page, &colored, puzzle, slot);
            let renderer = sheet::fit(page, book, puzzle, &params, slot, "answer")?;
            // Each hangs from its heading.
            page.maze(&renderer, slot.min - Point::new(0.0, renderer.covered.min.y.max(0.0)));
        }
        Ok(())
    }

    /// What a puzzle's solution spells, after a dot, if that is short enough for its answer's heading.
    fn spelled(&self, puzzle: &Puzzle) -> String {
        let letters: FxHashMap<_, _> = puzzle.maze.letters().collect();
        if letters.is_empty() || self.book.answers_per_page() > 6 {
            return String::new();
        }
        let word: Vec<&str> = puzzle.maze.path().iter().filter_map(|pos| letters.get(pos).copied()).collect();
        if word.len() <= 10 { format!(" · {}", word.concat()) } else { String::new() }
    }

    /// Divides the body into slots, and heads each puzzle's with a name and some small print.
    fn labelled(
        &self,
        page: &mut Page,
        body: Rect,
        count: usize,
        shape: Point,
        puzzles: &[Puzzle],
        words: impl Fn(&Puzzle) -> [String; 2],
    ) -> Result<Vec<Rect>> {
        let ((heading, text), units) = (self.design.faces(), 18.0 / (count as f32).sqrt().sqrt());
        let small = page.style(text, 0.82 * units, page.tint(page.foreground, 65));
        let size = page.style(heading, units, page.foreground).size;
        let slots = slots(body, count, shape, 1.3 * size, 1.7 * size)?;
        for (puzzle, slot) in puzzles.iter().zip(&slots) {
            let (style, [name, details]) =
                (page.style(heading, units, self.design.accent(Some(puzzle.section))), words(puzzle));
            let name = page.line(&name, style, 0.5 * slot.size().x)?;
            let details = page.line(&details, small, slot.size().x - name.width() - 0.7 * size)?;
            let width = name.width() + if details.width() > 0.0 { 0.7 * size + details.width() } else { 0.0 };
            let left = Point::new(slot.centre().x - width / 2.0, slot.min.y - 0.6 * size);
            page.add(name.mark(left, Align::Left));
            page.add(details.mark(left + Point::new(width, 0.0), Align::Right));
        }
        Ok(slots)
    }

    fn grade(&self, puzzle: &Puzzle) -> Option<Grade> {
        let (marks, out_of) = match puzzle.level {
            Some(level) => (level.into(), 10),
            None => (rank(puzzle.difficulty?) + 1, Difficulty::ALL.len()),
        };
        Some(Grade { words: self.levels(std::slice::from_ref(puzzle)), marks, out_of })
    }
}

/// Such as "3–7" or "3", or blank if there are no numbers.
fn span(numbers: impl Iterator<Item = usize>) -> String {
    match numbers.map(|it| (it, it)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))) {
        Some((least, most)) if least < most => format!("{least}–{most}"),
        Some((only, _)) => only.to_string(),
        None => String::new(),
    }
}

/// The different agents and prizes that some sections show as pictures.
fn pairs(sections: &[Section]) -> Vec<[Sprite; 2]> {
    let mut pairs = Vec::new();
    for Variant { params, .. } in sections.iter().flat_map(|it| &it.variants).filter(|it| it.has_pictures()) {
        let sprite = |figure: Value| match figure {
            Value::Image(sprite) => Some(sprite),
            Value::Text(text) => Sprite::text(&text, params.foreground(), &params.fonts).ok(),
            _ => None,
        };
        if let [Some(agent), Some(prize)] = params.figures().map(sprite)
            && let pair = [agent, prize]
            && !pairs.contains(&pair)
        {
            pairs.push(pair);
        }
    }
    pairs
}
