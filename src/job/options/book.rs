//! The options that say what goes on a book's pages.

use std::str::FromStr;

use super::declaration::Scope::{Book as WholeBook, Section};
use super::declaration::{options, switch, value};
use super::files::{GivenFile, OutputFile};
use super::needs::{Need, need};
use crate::draw::Length;
use crate::error::{Error, Result};
use crate::job::Command::Book;
use crate::named::FromText;
use crate::print::{Design, Label, Printer, Stock};

options! {
    BookOptions in book, "Book", &[Book];
    /// How many puzzles; 1 makes a worksheet [default: 20]
    count: Option<usize> = value("N").everyday(&[Book]).scope(Section),
    /// Puzzles to a page [default: 1]
    per_page: Option<usize> = value("N").everyday(&[Book]).scope(Section),
    /// Answers to a page; 0 for no answer key [default: 4, or 2 in large print]
    answers: Option<usize> = value("N").everyday(&[Book]).scope(WholeBook),
    /// Put the answer key in a PDF of its own
    answers_to: Option<OutputFile> = value("FILE").everyday(&[Book]).scope(WholeBook).needs(&[ANSWERS]),
    /// Also write the wrap-round cover: a PDF for the printer, or a picture to look at
    cover: Option<OutputFile> = value("FILE").everyday(&[Book]).scope(WholeBook),
    /// The words on the back of the cover
    blurb: Option<String> = value("TEXT").scope(WholeBook),
    /// Your own picture as the whole front of the cover
    cover_image: Option<GivenFile> = value("FILE").scope(WholeBook),
    /// Also write the commands that remake each puzzle alone
    manifest: Option<OutputFile> = value("FILE").scope(WholeBook),
    /// A line under the title, on the title page and the cover
    subtitle: Option<String> = value("TEXT").scope(WholeBook),
    /// The name on the title page and the cover
    author: Option<String> = value("TEXT").scope(WholeBook),
    /// The notice on the back of the title page
    copyright: Option<String> = value("TEXT").scope(WholeBook),
    /// The look of the pages and the cover [default: plain, unless the book has sections]
    design: Option<Design> = value("NAME").scope(WholeBook),
    /// Put lines for a name and a date on each page
    worksheet: bool = switch().scope(WholeBook),
    /// Your own picture behind each page of puzzles, stretched to its edges
    frame: Option<GivenFile> = value("FILE").scope(Section),
    /// Leave the back of each page of puzzles blank, for felt pens
    single_sided: bool = switch().scope(WholeBook),
    /// Set all type at 16 pt or more, with heavy walls and a dark answer key
    large_print: bool = switch().scope(WholeBook),
    /// Take this printer's margins, bleed and ink, and refuse what it would reject
    printer: Option<Printer> = value("NAME").everyday(&[Book]).scope(WholeBook),
    /// The printer's paper, which settles the spine [default: white, or premium-color for colour ink]
    stock: Option<Stock> = value("NAME").scope(WholeBook),
    /// Your words for contents, answers, page, level, name, date or mazes; as in contents=Inhalt
    label: Vec<Wording> = value("NAME=WORDS").scope(WholeBook),
    /// The word before a puzzle's number [default: Maze]
    puzzle_label: Option<String> = value("TEXT").scope(WholeBook),
    /// The word before an answer's number [default: Answer]
    answer_label: Option<String> = value("TEXT").scope(WholeBook),
    /// Add 0.125 in to the outer edges, for a printer that trims
    bleed: bool = switch().scope(WholeBook),
    /// The margin at the spine [default: by the number of pages]
    gutter: Option<Length> = value("LEN").scope(WholeBook),
    /// The number of the first page [default: 1]
    first_page: Option<usize> = value("N").scope(WholeBook),
    /// The number of the first puzzle [default: 1]
    first_number: Option<usize> = value("N").scope(WholeBook),
}

const ANSWERS: Need = need("has no answer key to write", "give `answers` more than 0", |run| {
    run.options.book.answers != Some(0)
});

/// `NAME=WORDS`: what a book prints in place of one of its English labels.
#[derive(Clone, Debug)]
pub(in crate::job) struct Wording {
    pub label: Label,
    pub words: String,
}

impl FromText for Wording {}

impl FromStr for Wording {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let refusal =
            || Error::invalid(format!("{text:?} has no ="), "write NAME=WORDS, as in contents=Inhalt");
        let (label, words) = text.split_once('=').ok_or_else(refusal)?;
        Ok(Self { label: label.trim().parse()?, words: words.trim().into() })
    }
}
