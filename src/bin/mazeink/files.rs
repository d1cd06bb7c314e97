//! File names as messages show them, and reading small files whole.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::message::{Message, Result, shown};

/// The same as for maze files. It also makes an endless stream end.
const MOST_BYTES: u64 = 512 << 20;

/// Whether a path is `-`, which stands for standard input or output.
pub fn is_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Whether writing to `path` makes a regular file, and so cannot be kept waiting by a reader.
pub fn is_regular_output(path: &Path) -> bool {
    !is_stream(path) && path.metadata().map_or(true, |file| file.is_file())
}

/// The inverse of [`OsStr::as_encoded_bytes`](std::ffi::OsStr::as_encoded_bytes).
pub fn os_string(bytes: &[u8]) -> OsString {
    #[cfg(unix)]
    return std::os::unix::ffi::OsStringExt::from_vec(bytes.to_vec());
    #[cfg(not(unix))]
    return String::from_utf8_lossy(bytes).into_owned().into();
}

/// An input as messages name it.
pub fn input_name(path: &Path) -> String {
    if is_stream(path) { "standard input".into() } else { shown(path) }
}

/// An output as messages name it.
pub fn output_name(path: &Path) -> String {
    if is_stream(path) { "standard output".into() } else { shown(path) }
}

/// The extension in lower case, or nothing.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// The content of a file, or of standard input.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut fill = |source: &mut dyn Read| Ok(source.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64);
    let length: io::Result<u64> = if is_stream(path) {
        fill(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| match file.metadata()?.len() {
            0..=MOST_BYTES => fill(&mut file),
            length => Ok(length),
        })
    };
    if length.map_err(|error| Message::io("read", path, error))? > MOST_BYTES {
        return Err(
            Message::new("the file is past the limit of 512 MiB", "use a smaller one").about_file(path)
        );
    }
    Ok(bytes)
}
