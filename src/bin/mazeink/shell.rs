//! Command lines written out for a POSIX shell.

use std::ffi::{OsStr, OsString};

/// A flag's name, and its value unless it is a switch.
pub type Flag = (String, Option<OsString>);

/// The words that give a flag.
pub fn flag_words((name, value): &Flag) -> Vec<OsString> {
    let flag = OsString::from(format!("--{name}"));
    match value {
        None => vec![flag],
        Some(value) if value.as_encoded_bytes().starts_with(b"-") => {
            vec![[&*flag, value].join(OsStr::new("="))]
        }
        Some(value) => vec![flag, value.clone()],
    }
}

/// The words, each quoted so that a shell passes it on as it is. A name that is not UTF-8 is kept.
pub fn line(words: impl IntoIterator<Item = OsString>) -> Vec<u8> {
    words.into_iter().map(|word| quote(word.as_encoded_bytes())).collect::<Vec<_>>().join(&b' ')
}

fn quote(word: &[u8]) -> Vec<u8> {
    if !word.is_empty() && word.iter().all(|byte| byte.is_ascii_alphanumeric() || b"-_.,/".contains(byte)) {
        return word.into();
    }
    let parts: Vec<&[u8]> = word.split(|&byte| byte == b'\'').collect();
    [b"'", &parts.join(&br"'\''"[..])[..], b"'"].concat()
}
