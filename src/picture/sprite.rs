//! Drawings, images and text. All become an SVG tree, so that every back end meets one kind.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::io::Cursor;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use resvg::usvg::{self, Group, ImageHrefResolver, ImageKind, Node, Resolvers, Tree};

use super::{Color, Rect};
use crate::text::Fonts;
use crate::{Error, ErrorKind, Note, Result, limits};

/// A small picture: a drawing, an image, an emoji or some text. It is cheap to clone, and only
/// clones are equal.
///
/// ```
/// use mazeink::{Color, DisplayParams, Fonts, Sprite, Style};
///
/// let knight = Sprite::text("♞", Color::WHITE, &Fonts::new())?;
/// let params = DisplayParams::new(Style::Demo).agent(knight);
/// # Ok::<(), mazeink::Error>(())
/// ```
#[derive(Clone)]
pub struct Sprite(Arc<Drawing>);

struct Drawing {
    tree: Tree,
    /// The part of the tree that is fitted into a cell.
    bounds: Rect,
    text: Option<String>,
    note: Option<Note>,
}

/// Pixels in an image within a sprite. It is decoded whole, and shown in one cell.
const IMAGE_PIXELS: u64 = 1 << 24;

impl Sprite {
    /// The font size of a text sprite, whose baseline starts at the origin.
    pub(crate) const EM: f32 = 100.0;

    /// The built-in mouse.
    pub fn mouse() -> Self {
        static MOUSE: LazyLock<Sprite> = LazyLock::new(|| Sprite::built_in(include_bytes!("art/mouse.svg")));
        MOUSE.clone()
    }

    /// The built-in cheese.
    pub fn cheese() -> Self {
        static CHEESE: LazyLock<Sprite> =
            LazyLock::new(|| Sprite::built_in(include_bytes!("art/cheese.svg")));
        CHEESE.clone()
    }

    fn built_in(svg: &[u8]) -> Self {
        Self::parse(svg, &Fonts::new(), None)
            .expect("the built-in drawings are valid, as the golden tests show")
    }

    /// Reads an SVG or a PNG. An SVG's text is set in `fonts`.
    ///
    /// # Errors
    /// If the bytes are neither, an image is huge, or an SVG names another file, which is never
    /// opened.
    pub fn from_bytes(bytes: &[u8], fonts: &Fonts) -> Result<Self> {
        if !bytes.starts_with(b"\x89PNG") {
            return Self::parse(bytes, fonts, None);
        }
        let (width, height) = check_image(bytes)?;
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"><image href="png" width="{width}" height="{height}"/></svg>"#
        );
        Self::parse(svg.as_bytes(), fonts, Some(bytes))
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
        limits::at_most(text.chars().count() as u64, 1000, "characters of text", "use a shorter text")?;
        let text = text
            .split(|it: char| it.is_control() || it == ' ')
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join(" ");
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"><text font-size="{}" fill="{color}">{}</text></svg>"#,
            Self::EM,
            escape(&text)
        );
        let (tree, note) = parse_tree(svg.as_bytes(), fonts, None)?;
        check_glyphs(&tree)?;
        let (Some(Node::Text(line)), Some(ink)) =
            (tree.root().children().first(), tree.root().abs_stroke_bounding_box())
        else {
            return Err(Error::invalid(
                format!("the text {text:?} is blank"),
                "give some visible characters",
            ));
        };
        // An em, centred on the capitals, so that texts of one size line up.
        let em = Rect::new(0.0, -0.865 * Self::EM, line.bounding_box().right(), Self::EM);
        let bounds = em.union(Rect::new(ink.x(), ink.y(), ink.width(), ink.height()));
        Ok(Self(Arc::new(Drawing { tree, bounds, text: Some(text), note })))
    }

    fn parse(svg: &[u8], fonts: &Fonts, png: Option<&[u8]>) -> Result<Self> {
        let (tree, note) = parse_tree(svg, fonts, png)?;
        check_glyphs(&tree).map(|()| Self::whole(tree, note))
    }

    /// An SVG, even if its text has glyphs that we lack.
    pub(crate) fn as_it_is(svg: &[u8]) -> Result<Self> {
        parse_tree(svg, &Fonts::new(), None).map(|(tree, note)| Self::whole(tree, note))
    }

    fn whole(tree: Tree, note: Option<Note>) -> Self {
        let bounds = Rect::new(0.0, 0.0, tree.size().width(), tree.size().height());
        Self(Arc::new(Drawing { tree, bounds, text: None, note }))
    }

    /// Says so if the sprite took a glyph from a system font.
    pub fn note(&self) -> Option<&Note> {
        self.0.note.as_ref()
    }

    pub(crate) fn tree(&self) -> &Tree {
        &self.0.tree
    }

    pub(crate) fn bounds(&self) -> Rect {
        self.0.bounds
    }

    /// The words of a text sprite, escaped for XML.
    pub(crate) fn xml_text(&self) -> Option<String> {
        self.0.text.as_deref().map(escape)
    }

    /// What takes the tree's coordinates into `rect`.
    pub(crate) fn transform_to(&self, rect: Rect) -> usvg::Transform {
        let (from, to) = (self.bounds(), rect.size());
        let (sx, sy) = (to.x / from.size().x, to.y / from.size().y);
        usvg::Transform::from_row(
            sx,
            0.0,
            0.0,
            sy,
            rect.min.x - from.min.x * sx,
            rect.min.y - from.min.y * sy,
        )
    }
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// The size of an image that is small enough to decode, and that does decode.
fn check_image(bytes: &[u8]) -> Result<(u32, u32)> {
    let broken = |error: image::ImageError| {
        Error::parse(format!("the image is broken: {error}"), "save it again as PNG")
    };
    let reader = || image::ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let (width, height) = reader()?.into_dimensions().map_err(broken)?;
    limits::at_most(
        u64::from(width) * u64::from(height),
        IMAGE_PIXELS,
        "pixels in a sprite or mask",
        "scale the image down",
    )?;
    reader()?.decode().map_err(broken)?;
    Ok((width, height))
}

/// Parses an SVG that can open no file. Any image that it names is `png`, if there is one.
fn parse_tree(svg: &[u8], fonts: &Fonts, png: Option<&[u8]>) -> Result<(Tree, Option<Note>)> {
    let refusal = Mutex::new(None);
    let refuse = |error| {
        *refusal.lock().unwrap_or_else(PoisonError::into_inner) = Some(error);
        None
    };
    let embedded = ImageHrefResolver::default_data_resolver();
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|mime, data, options, resolvers| {
            match image::guess_format(&data).map(|_| check_image(&data)) {
                Ok(Err(error)) => refuse(error),
                _ => embedded(mime, data, options, resolvers),
            }
        }),
        resolve_string: Box::new(|href, _, _| match png {
            Some(png) => Some(ImageKind::PNG(Arc::new(png.to_vec()))),
            None => refuse(Error::unsupported(
                format!("the SVG refers to {href:?}, and other files are never opened"),
                "embed the image in the SVG",
            )),
        }),
    };
    let resolver = fonts.resolver();
    let tree = Tree::from_data(svg, &usvg::Options::default(), &Resolvers { image_href, font: &resolver })
        .map_err(|error| {
            Error::parse(
                format!("this is neither an SVG nor a PNG: {error}"),
                "save it as plain SVG, or as PNG",
            )
        })?;
    if let Some(error) = refusal.into_inner().unwrap_or_else(PoisonError::into_inner) {
        return Err(error);
    }
    let note = resolver.borrowed().map(|character| {
        Note::new(
            format!("{character:?} comes from a system font, so the picture depends on this machine"),
            "name the font's file with `font`",
        )
    });
    Ok((tree, note))
}

fn check_glyphs(tree: &Tree) -> Result<()> {
    let hint = "give `font` a font that has it";
    missing_glyph(tree.root())
        .map_or(Ok(()), |it| Err(Error::new(ErrorKind::MissingGlyph, format!("no font has {it:?}"), hint)))
}

fn missing_glyph(group: &Group) -> Option<&str> {
    group.children().iter().find_map(|node| match node {
        Node::Group(group) => missing_glyph(group),
        Node::Text(text) => {
            let mut glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
            glyphs.find(|glyph| glyph.id.0 == 0).map(|glyph| glyph.text.as_str())
        }
        Node::Path(_) | Node::Image(_) => None,
    })
}

impl PartialEq for Sprite {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Sprite {}

impl Hash for Sprite {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}

impl fmt::Debug for Sprite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sprite").field("text", &self.0.text).finish_non_exhaustive()
    }
}
