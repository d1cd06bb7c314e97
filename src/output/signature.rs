//! The few bytes of metadata that say mazeink wrote a picture, and the test for them.
//!
//! A signature holds no path, date or version, so equal pictures stay equal files.

use std::io::{self, Read};

/// What a GIF's comment and a PDF's creator say.
pub(super) const NAME: &str = "mazeink";
/// An empty private chunk before the pixels: 12 bytes, where a text chunk would add a tenth to
/// a thumbnail. The last capital tells editors to drop it when they change the picture.
pub(super) const PNG_CHUNK: [u8; 4] = *b"mzNK";
/// For JPEG and WebP: Exif data whose only tag, Software, is our name.
pub(super) const EXIF: &[u8] = b"II*\0\x08\0\0\0\x01\0\x31\x01\x02\0\x08\0\0\0\x1a\0\0\0\0\0\0\0mazeink\0";
/// The first element of an SVG.
pub(crate) const SVG_SIGNATURE: &str = "<metadata>mazeink</metadata>";
const GIF_COMMENT: &[u8] = b"\x21\xfe\x07mazeink\0";

/// Enough for any header of ours, with a palette of 256 colours and their alphas.
const HEAD_BYTES: u64 = 2048;
/// A WebP or a PDF is signed at its end. None of ours is larger than this.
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
    if bytes.starts_with(b"%PDF") || bytes.get(8..16) == Some(b"WEBPVP8X") {
        file.take(WHOLE_BYTES).read_to_end(&mut bytes)?;
    }
    Ok(match &bytes[..] {
        [0x89, b'P', b'N', b'G', ..] => after(&bytes, &[&[0; 4][..], &PNG_CHUNK].concat()).is_some(),
        [b'G', b'I', b'F', ..] => after(&bytes, GIF_COMMENT).is_some(),
        [0xff, 0xd8, ..] => after(&bytes, EXIF).is_some(),
        [b'R', b'I', b'F', b'F', ..] => bytes.ends_with(EXIF),
        [b'<', b's', b'v', b'g', ..] => after(&bytes, b">")
            .is_some_and(|rest| rest.trim_ascii_start().starts_with(SVG_SIGNATURE.as_bytes())),
        [b'%', b'P', b'D', b'F', ..] => {
            pdf_info(&bytes).is_some_and(|info| after(info, format!("/Creator({NAME})").as_bytes()).is_some())
        }
        _ => false,
    })
}

/// The document's own information dictionary, which its last trailer names.
fn pdf_info(pdf: &[u8]) -> Option<&[u8]> {
    let number = after_last(pdf, b"/Info ")?.split(|&byte| byte == b' ').next()?;
    let object = after_last(pdf, &[b"\n", number, b" 0 obj\n"].concat())?;
    Some(&object[..object.len() - after(object, b"\nendobj\n")?.len()])
}

fn after<'a>(bytes: &'a [u8], needle: &[u8]) -> Option<&'a [u8]> {
    bytes.windows(needle.len()).position(|window| window == needle).map(|at| &bytes[at + needle.len()..])
}

fn after_last<'a>(bytes: &'a [u8], needle: &[u8]) -> Option<&'a [u8]> {
    bytes.windows(needle.len()).rposition(|window| window == needle).map(|at| &bytes[at + needle.len()..])
}
