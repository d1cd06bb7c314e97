//! Pairs in brackets, as programs print them: JSON, Python, NumPy, Rust, and multi-agent plans.

use super::paths::Paths;
use crate::error::{Error, Note, Result};
use crate::format::records::{Field, Locator, coordinate, is_comment, skipped};
use crate::format::text::{Excerpt, FileLine, quote};
use crate::grid::Pos;
use crate::limits;
use crate::maze::{Axes, FilePosition};

const OPENING: [char; 3] = ['(', '[', '{'];
const CLOSING: [char; 3] = [')', ']', '}'];
const PAIR_HINT: &str = "write each place as two whole numbers, such as (3, 4)";
/// A list of agents' lists of `np.int64(3)` pairs is four deep.
const DEEPEST: u64 = 16;

/// What a scanner finds.
pub(super) enum Found {
    Place(Pos, Axes, FilePosition),
    /// A list of places has ended.
    EndOfList,
}

impl Found {
    pub(super) fn add_to(self, paths: &mut Paths) -> Result<()> {
        match self {
            Self::Place(place, axes, position) => return paths.push(paths.current, place, axes, position),
            Self::EndOfList => paths.end_path(),
        }
        Ok(())
    }
}

/// A bracket that has not been closed yet.
struct Bracket {
    position: FilePosition,
    /// Each number directly inside, with the field that it was named as.
    numbers: Vec<(Option<Field>, usize)>,
    /// The name that was given to the next number.
    name: Option<Field>,
    holds_places: bool,
}

/// Reads nested brackets a piece at a time. Text outside of them is a label, and is passed over.
#[derive(Default)]
pub(super) struct Scanner {
    open: Vec<Bracket>,
}

impl Scanner {
    pub(super) fn scan(
        &mut self,
        mut text: &str,
        locator: &mut Locator,
        found: &mut dyn FnMut(Found) -> Result<()>,
    ) -> Result<()> {
        let is_in_word = |it: char| it.is_alphanumeric() || "+-−._?".contains(it);
        while let Some(first) = text.chars().next() {
            let word = text.find(|it| !is_in_word(it)).unwrap_or(text.len());
            let (token, rest) = text.split_at(word.max(first.len_utf8()));
            let position = locator.find(token);
            if OPENING.contains(&first) {
                limits::at_most(self.open.len() as u64 + 1, DEEPEST, "nested brackets", PAIR_HINT)
                    .map_err(|error| position.locate(error))?;
                self.open.push(Bracket { position, numbers: Vec::new(), name: None, holds_places: false });
            } else if CLOSING.contains(&first) {
                let stray = || position.locate(Error::parse("this bracket closes none", "remove it"));
                let bracket = self.open.pop().ok_or_else(stray)?;
                self.close(&bracket, found).map_err(|error| bracket.position.locate(error))?;
            } else if let Some(bracket) = self.open.last_mut().filter(|_| word > 0 && !rest.starts_with('>'))
            {
                let follower = rest.trim_start_matches([' ', '"', '\'']).chars().next();
                match follower.filter(|_| first.is_alphabetic()) {
                    Some('=' | ':') => bracket.name = Field::named(token),
                    // The name of a type, as in `Point(3, 4)`.
                    Some('(' | '{') => {}
                    _ if token == "..." => {
                        let error =
                            Error::parse("the list was printed with a part left out", "print all of it");
                        return Err(position.locate(error));
                    }
                    _ => bracket.push(coordinate(token).map_err(|error| position.locate(error))?),
                }
            }
            text = rest;
        }
        Ok(())
    }

    fn close(&mut self, bracket: &Bracket, found: &mut dyn FnMut(Found) -> Result<()>) -> Result<()> {
        let refuse = |why| Err(Error::parse(why, PAIR_HINT));
        let (place, axes) = match (&bracket.numbers[..], bracket.holds_places) {
            ([], true) => return found(Found::EndOfList),
            ([], false) => return Ok(()),
            // A number in a wrapper, as in `np.int64(3)`.
            (&[(_, number)], false) if !self.open.is_empty() => {
                self.open.last_mut().into_iter().for_each(|outer| outer.push(number));
                return Ok(());
            }
            (&[(Some(Field::Row), row), (Some(Field::Col), col)], false)
            | (&[(Some(Field::Col), col), (Some(Field::Row), row)], false) => {
                (Pos::new(row, col), Axes::Named)
            }
            (&[(_, row), (_, col)], false) => (Pos::new(row, col), Axes::Unnamed),
            (_, true) => return refuse("this list holds both pairs and single numbers"),
            (_, false) => return refuse("these brackets do not hold a pair of numbers"),
        };
        self.open.last_mut().into_iter().for_each(|outer| outer.holds_places = true);
        found(Found::Place(place, axes, bracket.position))
    }

    fn finish(&self) -> Result<()> {
        let error = || Error::parse("this bracket is not closed", "check that the file is whole");
        self.open.last().map_or(Ok(()), |bracket| Err(bracket.position.locate(error())))
    }
}

impl Bracket {
    fn push(&mut self, number: usize) {
        // Three are enough to tell that it is no pair.
        if self.numbers.len() < 3 {
            self.numbers.push((self.name.take(), number));
        }
    }
}

/// The one pair that a text holds, with brackets or without.
pub(in crate::format) fn place_in(text: &str) -> Option<(Pos, Axes)> {
    let (text, mut scanner, mut places) = (format!("({text})"), Scanner::default(), Vec::new());
    let scanned = scanner.scan(&text, &mut Locator::new(Excerpt::new(&text)), &mut |found| {
        if let Found::Place(place, axes, _) = found {
            places.push((place, axes));
        }
        Ok(())
    });
    places.pop().filter(|_| places.is_empty() && scanned.is_ok() && scanner.open.is_empty())
}

/// Whether a line holds a pair in brackets, or opens a list that goes on below.
pub(super) fn opens_list(line: &str) -> bool {
    if is_comment(line) || !line.contains(OPENING) {
        return false;
    }
    let (mut scanner, mut has_place) = (Scanner::default(), false);
    let scanned = scanner.scan(line, &mut Locator::new(Excerpt::new(line)), &mut |_| {
        has_place = true;
        Ok(())
    });
    let is_labelled = line.trim_start().starts_with(char::is_alphabetic);
    has_place || !is_labelled || (scanned.is_ok() && !scanner.open.is_empty())
}

/// Reads a list of pairs, a list of such lists, or a line such as `Agent 0: (1,2)->(1,3)` for each.
pub(super) fn read_lists(excerpt: Excerpt, paths: &mut Paths, notes: &mut Vec<Note>) -> Result<()> {
    let (mut scanner, mut locator, mut remark) = (Scanner::default(), Locator::new(excerpt), None);
    for line in excerpt.filled().filter(|line| !is_comment(line.text)) {
        let text = line.text.trim_start();
        if scanner.open.is_empty() {
            if text.get(..5).is_some_and(|word| word.eq_ignore_ascii_case("agent")) && text.contains("->") {
                paths.end_path();
            }
            if !opens_list(text) {
                if text.starts_with(|it: char| it.is_ascii_digit()) && !paths.is_empty() {
                    let message = format!("{} is not in brackets, as the other places are", quote(text));
                    return Err(line.fault(line.indent(), message, PAIR_HINT));
                }
                remark = remark.or(text.contains(char::is_alphanumeric).then_some(line.number));
                continue;
            }
        }
        scanner.scan(text, &mut locator, &mut |found| found.add_to(paths))?;
    }
    notes.extend(remark.map(skipped));
    scanner.finish()
}

/// The step and the pairs of a line such as `3:(0,5),(0,4),`.
fn plan_line<'a>(line: &FileLine<'a>) -> Option<(usize, &'a str)> {
    let (step, pairs) = line.text.split_once(':')?;
    pairs.trim_start().starts_with('(').then_some((step.trim().parse().ok()?, pairs))
}

/// Whether the text is a multi-agent plan, and not a numbered list of one agent's places.
pub(super) fn is_plan(excerpt: Excerpt) -> bool {
    let first = excerpt.filled().find_map(|line| plan_line(&line));
    first.is_some_and(|(_, pairs)| pairs.trim_end().ends_with(',') || pairs.matches('(').count() > 1)
}

/// Reads a line for each step, with an `x,y` pair for each agent. Planners write settings above it.
pub(super) fn read_plan(excerpt: Excerpt, paths: &mut Paths) -> Result<()> {
    let (mut locator, mut previous) = (Locator::new(excerpt), None);
    let hint = "write a line such as 3:(x,y),(x,y), for each step";
    let lines = excerpt.filled().skip_while(|line| plan_line(line).is_none());
    for line in lines.filter(|line| !is_comment(line.text)) {
        let refuse = |message: String| line.fault(line.indent(), message, hint);
        let (step, pairs) =
            plan_line(&line).ok_or_else(|| refuse(format!("{} is not a step", quote(line.text.trim()))))?;
        let (mut scanner, mut agents) = (Scanner::default(), 0);
        scanner.scan(pairs, &mut locator, &mut |found| {
            let Found::Place(Pos { row: x, col: y }, _, position) = found else { return Ok(()) };
            agents += 1;
            paths.push(agents - 1, Pos::new(y, x), Axes::Named, position)
        })?;
        scanner.finish()?;
        match previous.replace((step, agents)) {
            Some((_, before)) if agents != before => {
                return Err(refuse(format!(
                    "this step has {agents} agents, but the one before has {before}"
                )));
            }
            Some((before, _)) if step.checked_sub(1) != Some(before) => {
                return Err(refuse(format!("step {step} comes after step {before}")));
            }
            _ => {}
        }
    }
    Ok(())
}
