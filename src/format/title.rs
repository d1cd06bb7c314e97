//! Telling words from rows of symbols.

use super::symbols::is_value;

/// Whether two different letters stand together.
pub(super) fn has_word(line: &str) -> bool {
    line.chars().zip(line.chars().skip(1)).any(|(a, b)| a != b && a.is_alphabetic() && b.is_alphabetic())
}

/// How many characters of a text are in words.
pub(super) fn letters_in_words(text: &str) -> usize {
    let words = text.split(|symbol: char| !symbol.is_alphabetic()).filter(|letters| is_word(letters));
    words.map(|word| word.chars().count()).sum()
}

/// Whether a string in a list is a name or a phrase, and no row.
pub(super) fn is_name(text: &str) -> bool {
    text.contains(char::is_lowercase) && 2 * letters_in_words(text) > text.chars().count()
}

/// Whether some letters could be read aloud. A row's symbols repeat, and seldom include a vowel.
fn is_word(letters: &str) -> bool {
    let lower: Vec<char> = letters.chars().take(32).flat_map(char::to_lowercase).collect();
    let distinct = (0..lower.len()).filter(|&index| !lower[..index].contains(&lower[index])).count();
    distinct >= 3
        && lower.iter().any(|&letter| "aeiouy".contains(letter) || !letter.is_ascii())
        && !lower.windows(3).any(|three| three[0] == three[1] && three[1] == three[2])
        && !is_value(letters)
}
