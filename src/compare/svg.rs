//! An SVG file read back, to be compared.

use image::RgbaImage;
use resvg::usvg::roxmltree::Document;

use crate::error::{Error, ErrorKind, Result};
use crate::output::SVG_SIGNATURE;
use crate::picture::{Color, Sprite};
use crate::raster::{render_sprite, straighten};

/// An SVG that is parsed, but not drawn yet.
pub(super) struct Svg {
    sprite: Sprite,
    /// Its width and height in millimetres, if it gives them so.
    pub paper: Option<[f64; 2]>,
}

impl Svg {
    /// One that is sized for paper is read at the size of its view box, which is that of the PNG.
    pub(super) fn parse(bytes: &[u8]) -> Result<Self> {
        let resized = str::from_utf8(bytes).ok().and_then(in_pixels);
        let sprite = match Sprite::from_any_svg(resized.as_ref().map_or(bytes, |(text, _)| text.as_bytes())) {
            Err(error) if error.kind() == ErrorKind::Parse => return Err(unknown()),
            sprite => sprite?,
        };
        Ok(Self { sprite, paper: resized.map(|(_, paper)| paper) })
    }

    pub(super) fn size(&self) -> (u32, u32) {
        let size = self.sprite.bounds().size();
        (size.x.ceil() as u32, size.y.ceil() as u32)
    }

    pub(super) fn draw(&self) -> Result<RgbaImage> {
        let pixmap = render_sprite(&self.sprite, self.sprite.bounds()).ok_or_else(unknown)?;
        let pixels: Vec<_> = straighten(&pixmap).into_iter().map(Color::to_rgba).collect();
        RgbaImage::from_raw(pixmap.width(), pixmap.height(), pixels.into_flattened()).ok_or_else(unknown)
    }
}

/// If an SVG is sized in millimetres: its text with the size of its view box instead, and those millimetres.
fn in_pixels(svg: &str) -> Option<(String, [f64; 2])> {
    let (tag, rest) = svg.split_once('>')?;
    let alone = format!("{tag}/>");
    let document = Document::parse(&alone).ok()?;
    let root = document.root_element();
    let view = root.attribute("viewBox")?.split_whitespace().skip(2);
    let (mut tag, mut paper) = (tag.to_owned(), [0.0; 2]);
    for ((name, pixels), side) in ["width", "height"].into_iter().zip(view).zip(&mut paper) {
        let length = root.attribute(name)?;
        *side = length.strip_suffix("mm")?.parse().ok()?;
        tag = tag.replace(&format!(r#"{name}="{length}""#), &format!(r#"{name}="{pixels}""#));
    }
    Some((format!("{tag}>{rest}"), paper))
}

/// Whether a file is an SVG that moves. Drawing it shows only its last frame.
pub(super) fn is_animated(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).is_ok_and(|text| text.contains("<style>") && text.contains("@keyframes"))
}

/// Whether two files are SVGs of the same text, but for their line ends and the signature.
pub(super) fn same_text(a: &[u8], b: &[u8]) -> bool {
    fn lines(bytes: &[u8]) -> Option<impl Iterator<Item = &str>> {
        let text = str::from_utf8(bytes).ok().filter(|text| text.starts_with("<svg"))?;
        Some(text.lines().filter(|&line| line != SVG_SIGNATURE))
    }
    lines(a).zip(lines(b)).is_some_and(|(a, b)| a.eq(b))
}

fn unknown() -> Error {
    Error::parse("this is not a picture that can be compared", "use PNG, APNG, GIF, JPEG, WebP, BMP or SVG")
}
