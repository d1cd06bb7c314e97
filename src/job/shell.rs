//! A job as a line for a POSIX shell.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use super::Command;
use super::options::ValueKind;
use super::setting::Setting;

/// Each word is quoted so that a shell passes it on as it is. A name that is not UTF-8 is kept.
pub(super) fn command_line(command: Command, settings: &[Setting], turn: usize) -> Vec<u8> {
    let flags = settings.iter().flat_map(|setting| words(setting, turn));
    let all = ["mazeink".into(), command.name().into()].into_iter().chain(flags);
    all.map(|word: OsString| quote(word.as_encoded_bytes())).collect::<Vec<_>>().join(&b' ')
}

fn words(setting: &Setting, turn: usize) -> Vec<OsString> {
    let (option, texts) = (setting.option, setting.texts(turn));
    let long = OsString::from(format!("--{}", option.key()));
    let flag = option.letter.map_or(long.clone(), |letter| format!("-{letter}").into());
    if option.kind == ValueKind::Switch {
        return vec![if texts.is_empty() { format!("--no-{}", option.key()).into() } else { flag }];
    }
    let with_value = |text: &OsString| {
        let is_like_a_flag = text.len() > 1 && text.as_encoded_bytes().starts_with(b"-");
        match (option.name == "input", is_like_a_flag) {
            (true, true) => vec![Path::new(".").join(text).into()],
            (true, false) => vec![text.clone()],
            (false, true) => vec![[&*long, text].join(OsStr::new("="))],
            (false, false) => vec![flag.clone(), text.clone()],
        }
    };
    if option.has_commas && !texts.is_empty() {
        return with_value(&texts.join(OsStr::new(",")));
    }
    texts.iter().flat_map(with_value).collect()
}

fn quote(word: &[u8]) -> Vec<u8> {
    if !word.is_empty() && word.iter().all(|byte| byte.is_ascii_alphanumeric() || b"-_.,/".contains(byte)) {
        return word.into();
    }
    let parts: Vec<&[u8]> = word.split(|&byte| byte == b'\'').collect();
    [b"'", &parts.join(&br"'\''"[..])[..], b"'"].concat()
}
