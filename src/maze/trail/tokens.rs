//! Lists of tokens, as people write them: `red,green,blue`, `2,4..20` or `a..z`.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result};
use crate::limits;
use crate::named::serde_as_text;

/// The most tokens in a list.
pub(super) const MOST_TOKENS: u64 = 1000;
/// The most characters in a token, which has to fit in a room.
const LONGEST_TOKEN: u64 = 40;

/// Numbers, letters or words, each of which takes one room. See [`Recipe::sequence`](crate::Recipe::sequence).
///
/// It parses from a list with commas. `FIRST..LAST` counts through whole numbers or letters, in
/// steps of one, or in the step that led to `FIRST`.
///
/// ```
/// use mazeink::Tokens;
///
/// assert_eq!("2,4..10".parse::<Tokens>()?.to_string(), "2,4,6,8,10");
/// assert_eq!("3..1, lift off".parse::<Tokens>()?.to_string(), "3,2,1,lift off");
/// # Ok::<(), mazeink::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tokens(pub(in crate::maze) Vec<String>);

/// What a range counts through.
#[derive(Clone, Copy)]
enum Scale {
    Numbers,
    Letters,
}

impl Scale {
    fn value(self, token: &str) -> Option<i64> {
        match self {
            Self::Numbers => token.parse::<i32>().ok().map(i64::from),
            Self::Letters => {
                token.parse::<char>().ok().filter(|letter| letter.is_alphabetic()).map(|letter| letter as i64)
            }
        }
    }

    fn token(self, value: i64) -> Option<String> {
        match self {
            Self::Numbers => Some(value.to_string()),
            Self::Letters => {
                char::from_u32(value as u32).filter(|letter| letter.is_alphabetic()).map(String::from)
            }
        }
    }
}

/// The tokens from `first` to `last`. Those `before` it, as far as they are of its kind, set the step.
fn range(before: &[String], first: &str, last: &str) -> Result<Vec<String>> {
    let refuse = |why: &str| {
        Error::invalid(
            format!("the range {first}..{last} {why}"),
            "write it as 1..10, 2,4..20 or a..z, or list every token",
        )
    };
    let ends = |scale: Scale| Some((scale, scale.value(first)?, scale.value(last)?));
    let (scale, from, to) = ends(Scale::Numbers)
        .or_else(|| ends(Scale::Letters))
        .ok_or_else(|| refuse("is not between two whole numbers or two letters"))?;
    let earlier: Vec<i64> = before.iter().rev().map_while(|token| scale.value(token)).take(2).collect();
    let step = match earlier[..] {
        [previous, other] if from - previous != previous - other => {
            return Err(refuse("follows uneven steps"));
        }
        [previous, ..] => from - previous,
        [] if to < from => -1,
        [] => 1,
    };
    if step == 0 || step.signum() == -(to - from).signum() {
        return Err(refuse(&format!("never ends in steps of {step}")));
    }
    let steps = (to - from) / step;
    check_count(steps as usize + 1)?;
    let tokens = (0..=steps).map(|index| scale.token(from + index * step));
    tokens.collect::<Option<_>>().ok_or_else(|| refuse("runs out of its alphabet"))
}

fn check_count(tokens: usize) -> Result<()> {
    limits::at_most(tokens as u64, MOST_TOKENS, "tokens in a list", "shorten the list")
}

impl FromStr for Tokens {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let items = text.split([',', '，', '、']).map(str::trim).filter(|item| !item.is_empty());
        let mut items = items.take(MOST_TOKENS as usize + 1);
        // Only the tokens since the last range can set a step.
        let (mut tokens, mut since_range) = (Vec::<String>::new(), 0);
        while let Some(item) = items.next() {
            let dotted = item.replace('…', "..").replace("...", "..");
            let counted = match dotted.split_once("..").map(|(first, last)| (first.trim(), last.trim())) {
                // As a book of sums writes it: 2, 4, ..., 20.
                Some(("", "")) => {
                    let first = tokens.pop().unwrap_or_default();
                    range(&tokens[since_range.min(tokens.len())..], &first, items.next().unwrap_or_default())?
                }
                Some((first, last)) => range(&tokens[since_range..], first, last)?,
                None => {
                    let (characters, hint) = (item.chars().count() as u64, "put commas between tokens");
                    limits::at_most(characters, LONGEST_TOKEN, "characters in a token", hint)?;
                    tokens.push(item.into());
                    continue;
                }
            };
            tokens.extend(counted);
            since_range = tokens.len();
            check_count(tokens.len())?;
        }
        check_count(tokens.len())?;
        if tokens.is_empty() {
            return Err(Error::invalid(
                "the list has no tokens",
                "write a list such as red,green,blue or 2,4..20",
            ));
        }
        Ok(Self(tokens))
    }
}

impl fmt::Display for Tokens {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.join(","))
    }
}

serde_as_text!(Tokens);
