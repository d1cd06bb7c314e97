//! Word mazes: the solution passes the letters of a word in order, and wrong ways hold others.

use std::ops::RangeInclusive;
use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use super::hardness::RoomView;
use super::maze::{Letter, Maze};
use super::rng::Rng;
use crate::error::{Error, Result};
use crate::grid::Pos;
use crate::limits;
use crate::solve::Graph;

/// The most characters in a word.
const LONGEST: u64 = 1000;
/// Wrong ways take their letters from the alphabet that most of the word's come from.
const ALPHABETS: [RangeInclusive<char>; 8] =
    ['A'..='Z', 'a'..='z', '0'..='9', 'А'..='Я', 'а'..='я', 'Α'..='Ρ', 'α'..='ρ', 'א'..='ת'];

impl Maze {
    /// The letters of a maze with a [`word`](crate::Recipe::word), in reading order.
    pub fn letters(&self) -> impl Iterator<Item = (Pos, &str)> {
        self.letters.iter().map(|letter| (self.board.pos(letter.node), letter.text.as_str()))
    }

    /// Spreads the word's letters evenly along the solution, and others as thickly over the rest.
    pub(super) fn with_word(mut self, word: &str, rng: &mut Rng) -> Result<Self> {
        let word = split(word)?;
        let view = RoomView::new(&self);
        let can_hold = |&node: &u32| {
            let is_crossing = self.rooms().is_some_and(|rooms| rooms.is_crossing(rooms.room_of(node)));
            view.is_open(node) && !is_crossing && node != self.start && node != self.goal
        };
        let route = self.run_solver(&mut ()).unwrap_or_default().nodes;
        let places: Vec<u32> = route.iter().copied().filter(can_hold).collect();
        if places.len() < word.len() {
            return Err(Error::invalid(
                format!("the solution has space for only {} of the {} letters", places.len(), word.len()),
                "shorten `word`, raise `size`, or choose another `goal`",
            ));
        }
        let place = |index: usize| places[(2 * index + 1) * places.len() / (2 * word.len())];
        let mut letters: Vec<Letter> = word
            .iter()
            .enumerate()
            .map(|(index, text)| Letter { node: place(index), text: text.clone() })
            .collect();

        // Walking outwards from the start, a wrong way gets a letter after about as many rooms
        // as the solution does, so that their spacing gives nothing away.
        let (others, spacing) = (other_letters(&word), (places.len() / word.len()) as u32);
        let mut order = Vec::new();
        let distance = self.board.try_flood(self.start, |node| order.push(node))?;
        let (mut since_letter, mut on_route) =
            (limits::buffer(distance.len(), 0)?, vec![false; distance.len()]);
        route.iter().for_each(|&node| on_route[node as usize] = true);
        for node in order {
            let before = self.board.downhill(&distance, node).map_or(0, |it| since_letter[it as usize]);
            let since = before + u32::from(can_hold(&node));
            since_letter[node as usize] = if on_route[node as usize] {
                spacing / 2 + rng.pick(spacing.div_ceil(2) as usize) as u32
            } else if since >= spacing && can_hold(&node) {
                letters.push(Letter { node, text: others[rng.pick(others.len())].clone() });
                0
            } else {
                since
            };
        }
        letters.sort_unstable_by_key(|letter| letter.node);
        self.letters = Arc::from(letters);
        Ok(self)
    }
}

/// The letters of a word or a phrase, without its spaces.
fn split(word: &str) -> Result<Vec<String>> {
    limits::at_most(word.chars().count() as u64, LONGEST, "characters in the word", "shorten `word`")?;
    let words = word.split(|it: char| it.is_whitespace() || it.is_control());
    let letters: Vec<String> = words.flat_map(|word| word.graphemes(true)).map(String::from).collect();
    if letters.is_empty() {
        return Err(Error::invalid("the word has no letters", "give `word` some letters"));
    }
    Ok(letters)
}

/// Letters like the word's that are not in it; or its own, where no others are known.
fn other_letters(word: &[String]) -> Vec<String> {
    let share = |alphabet: &&RangeInclusive<char>| {
        word.iter().filter(|letter| letter.starts_with(|it| alphabet.contains(&it))).count()
    };
    let alphabet = ALPHABETS.iter().max_by_key(share).filter(|alphabet| share(alphabet) > 0);
    let all = alphabet.into_iter().cloned().flatten().map(String::from);
    let others: Vec<String> = all.filter(|letter| !word.contains(letter)).collect();
    if others.is_empty() { word.to_vec() } else { others }
}
