//! The sprites that need fonts: text, and drawings that may hold some.

use resvg::usvg::{Group, Node};

use super::fallback::{FontChain, Run};
use super::fonts::{Face, Fonts};
use super::style::TextStyle;
use crate::error::{Error, ErrorKind, Result};
use crate::limits;
use crate::picture::{Color, Rect, Sprite, SpriteData};

/// The most characters in a line of text.
const LINE_CHARACTERS: u64 = 1000;

impl Sprite {
    /// Reads an SVG, a PNG or a JPEG. An SVG's text is set in `fonts`.
    ///
    /// # Errors
    /// If the bytes are none of those, an image is huge, an SVG nests its effects very deeply, or it names
    /// another file, which is never opened.
    pub fn from_bytes(bytes: &[u8], fonts: &Fonts) -> Result<Self> {
        let chain = FontChain::new(fonts, Face::Regular);
        let drawing = SpriteData::read(bytes, &chain)?;
        check_glyphs(drawing.tree.root())?;
        Ok(SpriteData { note: chain.note(), ..drawing }.into())
    }

    /// Reads an SVG, even if its text has glyphs that we lack.
    pub(crate) fn from_any_svg(svg: &[u8]) -> Result<Self> {
        SpriteData::read(svg, &FontChain::new(&Fonts::new(), Face::Regular)).map(Self::from)
    }

    /// Sets a line of text or an emoji. The mouse and cheese emoji give the built-in drawings.
    ///
    /// # Errors
    /// If the text is blank, or none of `fonts` has one of its characters.
    pub fn text(text: &str, color: Color, fonts: &Fonts) -> Result<Self> {
        match text.trim_end_matches('\u{fe0f}') {
            "🐭" | "🐁" => Ok(Self::mouse()),
            "🧀" => Ok(Self::cheese()),
            _ => Self::label(text, color, fonts),
        }
    }

    /// As `text`, but always set in a font.
    pub(crate) fn label(text: &str, color: Color, fonts: &Fonts) -> Result<Self> {
        shape(text, TextStyle::new(Self::EM, color), fonts)?.ok_or_else(|| {
            Error::invalid(format!("the text {:?} is blank", tidy(text)), "give some visible characters")
        })
    }
}

/// A line of text as a sprite, or `None` if nothing of it shows. The style's size has no part in it.
pub(super) fn shape(text: &str, style: TextStyle, fonts: &Fonts) -> Result<Option<Sprite>> {
    const EM: f32 = Sprite::EM;
    let characters = text.chars().count() as u64;
    limits::at_most(characters, LINE_CHARACTERS, "characters of text", "use a shorter text")?;
    let TextStyle { face, color, tracking, spread, .. } = style;
    // A typeface was chosen for its own shapes.
    let spread = if fonts.typeface.is_some() { 0.0 } else { spread };
    let (text, chain) = (tidy(text), FontChain::new(fonts, face));
    let spans: String = chain.runs(&text).iter().map(Run::tspan).collect();
    let element = |look: &str| {
        format!(
            r#"<text xml:space="preserve" font-size="{EM}" letter-spacing="{}" {look}>{spans}</text>"#,
            tracking * EM
        )
    };
    // In a PDF, stroked letters become outlines, and the plain ones above them stay text. Both are
    // filled, since viewers move text by a part of a pixel.
    let stroke = format!(
        r#"fill="{color}" stroke="{color}" stroke-width="{}" stroke-linejoin="round""#,
        2.0 * spread * EM
    );
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1">{}{}</svg>"#,
        if spread > 0.0 { element(&stroke) } else { String::new() },
        element(&format!(r#"fill="{color}""#)),
    );
    let tree = SpriteData::read(svg.as_bytes(), &chain)?.tree;
    check_glyphs(tree.root())?;
    let (Some(Node::Text(line)), Some(ink)) =
        (tree.root().children().first(), tree.root().abs_stroke_bounding_box())
    else {
        return Ok(None);
    };
    // An em, centred on the capitals, so that texts of one size line up.
    let em = Rect::new(0.0, -0.865 * EM, line.bounding_box().right(), EM);
    let bounds = em.union(Rect::new(ink.x(), ink.y(), ink.width(), ink.height()));
    Ok(Some(SpriteData { tree, bounds, text: Some(text), note: chain.note() }.into()))
}

/// The text with single spaces between its words, and no control characters.
fn tidy(text: &str) -> String {
    let words = text.split(|character: char| {
        character.is_control() || matches!(character, ' ' | '\u{2028}' | '\u{2029}')
    });
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

fn check_glyphs(group: &Group) -> Result<()> {
    group.children().iter().try_for_each(|node| match node {
        Node::Group(group) => check_glyphs(group),
        Node::Text(text) => {
            let mut glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
            glyphs.find(|glyph| glyph.id.0 == 0).map_or(Ok(()), |missing| {
                let message = format!("no font has {:?}", missing.text);
                Err(Error::new(ErrorKind::MissingGlyph, message, "give `font` a font that has it"))
            })
        }
        Node::Path(_) | Node::Image(_) => Ok(()),
    })
}
