//! The wrong tokens of a sequence, where the user has listed none.

use std::ops::RangeInclusive;

/// Letters take their decoys from the alphabet that most of them come from.
const ALPHABETS: [RangeInclusive<char>; 8] =
    ['A'..='Z', 'a'..='z', '0'..='9', 'А'..='Я', 'а'..='я', 'Α'..='Ρ', 'α'..='ρ', 'א'..='ת'];
/// A decoy among numbers is at most this far from the right one.
const NEAR: i64 = 3;

/// For each token, those that could be mistaken for it: other letters of its alphabet, or numbers
/// beside it. Where the sequence leaves none of those, its own tokens serve, out of their order.
pub(in crate::maze) fn usual_decoys(tokens: &[String], is_word: bool) -> Vec<Vec<String>> {
    let numbers: Option<Vec<i64>> =
        tokens.iter().map(|token| token.parse::<i32>().ok().map(i64::from)).collect();
    let numbers = numbers.filter(|_| !is_word);
    let letters = if is_word || tokens.iter().all(|token| token.chars().count() == 1) {
        other_letters(tokens)
    } else {
        Vec::new()
    };
    let decoys_for = |index: usize| {
        let mut others = match &numbers {
            Some(numbers) => other_numbers(numbers, numbers[index]),
            None => letters.clone(),
        };
        if others.len() < 3 {
            let reach = NEAR as usize + 1;
            others
                .extend_from_slice(&tokens[index.saturating_sub(reach)..tokens.len().min(index + reach + 1)]);
        }
        others
    };
    (0..tokens.len()).map(decoys_for).collect()
}

fn other_numbers(numbers: &[i64], right: i64) -> Vec<String> {
    let least = if numbers.iter().any(|&number| number < 0) { i64::MIN } else { 1 };
    let near = (right - NEAR).max(least)..=right + NEAR;
    near.filter(|number| !numbers.contains(number)).map(|number| number.to_string()).collect()
}

fn other_letters(letters: &[String]) -> Vec<String> {
    let share = |alphabet: &&RangeInclusive<char>| {
        letters.iter().filter(|letter| letter.starts_with(|first| alphabet.contains(&first))).count()
    };
    let alphabet = ALPHABETS.iter().max_by_key(share).filter(|alphabet| share(alphabet) > 0);
    let all = alphabet.into_iter().cloned().flatten().map(String::from);
    all.filter(|letter| !letters.contains(letter)).collect()
}
