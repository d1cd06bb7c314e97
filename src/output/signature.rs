//! The few bytes of metadata that say mazeink wrote a picture, and the test for them.
//!
//! A signature holds no path, date or version, so equal pictures stay equal files.

use std::io::{self, Read};
use std::ops::Range;

/// What a GIF's comment and a PDF's creator say.
pub(super) const NAME: &str = "mazeink";
/// An empty private chunk before the pixels: 12 bytes, where a text chunk would add a tenth to
/// a thumbnail. The last capital tells editors to drop it when they change the picture.
pub(super) const PNG_CHUNK: [u8; 4] = *b"mzNK";
/// For JPEG and WebP: Exif data whose only tag, Software, is our name.
pub(super) const EXIF: &[u8] = b"II*\0\x08\0\0\0\x01\0\x31\x01\x02\0\x08\0\0\0\x1a\0\0\0\0\0\0\0mazeink\0";
/// The first element of an SVG.
pub(crate) const SVG_SIGNATURE: &str = "<metadata>mazeink</metadata>";
/// A video's comment, before the checksum of the frames that it was made from, in hexadecimal.
pub(super) const VIDEO_COMMENT: &str = "mazeink frames ";
pub(super) const VIDEO_CHECKSUM_DIGITS: usize = 8;
const GIF_COMMENT: &[u8] = b"\x21\xfe\x07mazeink\0";

/// Enough for any header of ours, with a palette of 256 colours and their alphas.
const HEAD_BYTES: u64 = 2048;
/// A WebP, a PDF or a video is signed further on. None of ours is larger than this.
const WHOLE_BYTES: u64 = crate::limits::FILE_BYTES;

/// Whether a file is a picture, an animation or a book that mazeink wrote.
///
/// Each carries a small mark in its format's metadata. A document that only embeds such a file is
/// not marked, nor is a maze file, even in the `image` format.
///
/// ```
/// use mazeink::{DisplayParams, Recipe};
///
/// let png = mazeink::render(Recipe::new(1).build()?, &DisplayParams::default(), None)?.to_png()?;
/// assert!(mazeink::is_marked(&png[..])?);
/// assert!(!mazeink::is_marked(&b"drawn with mazeink"[..])?);
/// # Ok::<(), mazeink::Error>(())
/// ```
///
/// # Errors
/// If reading fails.
pub fn is_marked(mut file: impl Read) -> io::Result<bool> {
    let mut bytes = Vec::new();
    file.by_ref().take(HEAD_BYTES).read_to_end(&mut bytes)?;
    if bytes.starts_with(b"%PDF") || bytes.get(8..16) == Some(b"WEBPVP8X") || is_video(&bytes) {
        file.take(WHOLE_BYTES).read_to_end(&mut bytes)?;
    }
    Ok(naming_of(&bytes).is_some())
}

/// How the name of a picture came about. A picture that was given a name of its own is never pruned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Naming {
    /// The mark that every encoder writes.
    Plain,
    Pattern,
}

/// What a file's mark says, if it has one.
pub(crate) fn naming_of(file: &[u8]) -> Option<Naming> {
    [Naming::Plain, Naming::Pattern].into_iter().find(|&naming| find(file, naming).is_some())
}

/// Changes the mark of a file that has one. The two marks have the same length, so nothing else moves.
pub(crate) fn set_naming(file: &mut [u8], naming: Naming) {
    if let Some((start, new)) = naming_of(file).and_then(|old| find(file, old)).zip(mark(file, naming)) {
        file[start..][..new.len()].copy_from_slice(&new);
    }
}

/// The bytes that mark a file of this format. Under a pattern, our name has a capital.
fn mark(file: &[u8], naming: Naming) -> Option<Vec<u8>> {
    let mut mark = match (file, naming) {
        // The chunk's length, its name and its checksum.
        ([0x89, b'P', b'N', b'G', ..], Naming::Plain) => return Some(b"\0\0\0\0mzNK\x3e\x9a\xe7\xd7".into()),
        ([0x89, b'P', b'N', b'G', ..], Naming::Pattern) => {
            return Some(b"\0\0\0\0mzPK\xea\xdb\xd8\x08".into());
        }
        ([b'G', b'I', b'F', ..], _) => GIF_COMMENT.to_vec(),
        ([0xff, 0xd8, ..] | [b'R', b'I', b'F', b'F', ..], _) => EXIF.to_vec(),
        ([b'<', b's', b'v', b'g', ..], _) => SVG_SIGNATURE.into(),
        ([b'%', b'P', b'D', b'F', ..], _) => format!("/Creator({NAME})").into(),
        _ if is_video(file) => VIDEO_COMMENT.into(),
        _ => return None,
    };
    if naming == Naming::Pattern {
        let name = position(&mark, NAME.as_bytes())?;
        mark[name].make_ascii_uppercase();
    }
    Some(mark)
}

/// Where a file's mark begins, if it is this one.
fn find(file: &[u8], naming: Naming) -> Option<usize> {
    let mark = mark(file, naming)?;
    let within = match file {
        [b'R', ..] => file.len().checked_sub(mark.len())?..file.len(),
        [b'<', ..] => {
            let first_element = file.len() - file[position(file, b">")? + 1..].trim_ascii_start().len();
            first_element..first_element + mark.len()
        }
        [b'%', ..] => pdf_info(file)?,
        _ if is_video(file) => 0..file.len(),
        _ => 0..file.len().min(HEAD_BYTES as usize),
    };
    Some(within.start + position(file.get(within)?, &mark)?)
}

/// Whether a file begins as an MP4 or a WebM does.
pub(crate) fn is_video(bytes: &[u8]) -> bool {
    bytes.get(4..12) == Some(b"ftypisom") || bytes.starts_with(b"\x1a\x45\xdf\xa3")
}

/// The checksum of the frames that one of our videos was made from.
pub(crate) fn video_checksum(bytes: &[u8]) -> Option<&[u8]> {
    let start = find(bytes, naming_of(bytes)?)? + VIDEO_COMMENT.len();
    bytes.get(start..)?.get(..VIDEO_CHECKSUM_DIGITS)
}

/// The document's own information dictionary, which its last trailer names.
fn pdf_info(pdf: &[u8]) -> Option<Range<usize>> {
    let number = pdf[after_last(pdf, b"/Info ")?..].split(|&byte| byte == b' ').next()?;
    let start = after_last(pdf, &[b"\n", number, b" 0 obj\n"].concat())?;
    Some(start..start + position(&pdf[start..], b"\nendobj\n")?)
}

pub(super) fn position(bytes: &[u8], needle: &[u8]) -> Option<usize> {
    bytes.windows(needle.len()).position(|window| window == needle)
}

fn after_last(bytes: &[u8], needle: &[u8]) -> Option<usize> {
    bytes.windows(needle.len()).rposition(|window| window == needle).map(|at| at + needle.len())
}
