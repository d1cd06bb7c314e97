//! Sprites: drawings, images and text. Each is kept as an SVG tree, so a back end meets one kind.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::io::Cursor;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};
use resvg::usvg::{self, FontResolver, Group, ImageHrefResolver, ImageKind, Node, Resolvers, Tree};

use super::plane::Rect;
use crate::error::{Error, Note, Result};
use crate::limits;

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
pub struct Sprite(Arc<SpriteData>);

/// What a [`Sprite`] holds.
pub(crate) struct SpriteData {
    pub tree: Tree,
    /// The part of the tree that is fitted into a cell.
    pub bounds: Rect,
    /// The words, if it is a line of text.
    pub text: Option<String>,
    pub note: Option<Note>,
}

/// Pixels in an image within a sprite. It is decoded whole, and shown in one cell.
const IMAGE_PIXELS: u64 = 1 << 24;
/// Groups with an opacity, a clip, a mask or a filter, one inside another. Each takes a pixmap of
/// its own while it is drawn.
const NESTED_EFFECTS: u64 = 32;

impl SpriteData {
    /// Reads an SVG, a PNG or a JPEG.
    pub(crate) fn read(bytes: &[u8], fonts: &dyn FontResolver) -> Result<Self> {
        let tree = match image::guess_format(bytes) {
            Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)) => {
                let image = decode_image(bytes, IMAGE_PIXELS)?;
                let size = format!(r#"width="{}" height="{}""#, image.width(), image.height());
                let svg = format!(
                    r#"<svg xmlns="http://www.w3.org/2000/svg" {size}><image href="image" {size}/></svg>"#
                );
                let image = match format {
                    ImageFormat::Jpeg => ImageKind::JPEG(plain_jpeg(&image)?.into()),
                    _ => ImageKind::PNG(bytes.to_vec().into()),
                };
                parse_tree(svg.as_bytes(), fonts, Some(&image))?
            }
            _ => parse_tree(bytes, fonts, None)?,
        };
        let things = "nested groups with an opacity, a clip, a mask or a filter";
        let hint = "ungroup the drawing, or save it as PNG";
        limits::at_most(nested_effects(tree.root()), NESTED_EFFECTS, things, hint)?;
        let bounds = Rect::new(0.0, 0.0, tree.size().width(), tree.size().height());
        Ok(Self { tree, bounds, text: None, note: None })
    }
}

impl From<SpriteData> for Sprite {
    fn from(drawing: SpriteData) -> Self {
        Self(Arc::new(drawing))
    }
}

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

    pub(super) fn built_in(svg: &[u8]) -> Self {
        let drawing = SpriteData::read(svg, Resolvers::default().font);
        drawing.expect("the built-in drawings are valid, as the golden tests show").into()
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

    /// The words of a text sprite.
    pub(crate) fn words(&self) -> Option<&str> {
        self.0.text.as_deref()
    }

    /// What takes the tree's coordinates into `rect`.
    pub(crate) fn transform_to(&self, rect: Rect) -> usvg::Transform {
        let (from, to) = (self.bounds(), rect.size());
        let (sx, sy) = (to.x / from.size().x, to.y / from.size().y);
        let (tx, ty) = (rect.min.x - from.min.x * sx, rect.min.y - from.min.y * sy);
        usvg::Transform::from_row(sx, 0.0, 0.0, sy, tx, ty)
    }
}

pub(crate) fn escape_xml(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Decodes an image of at most so many pixels, and turns it the way that its camera was held.
pub(crate) fn decode_image(bytes: &[u8], most_pixels: u64) -> Result<DynamicImage> {
    let broken = |error: image::ImageError| {
        Error::parse(format!("the image is broken: {error}"), "save it again as PNG or JPEG")
    };
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    let mut decoder = reader.into_decoder().map_err(broken)?;
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    limits::at_most(pixels, most_pixels, "pixels in a sprite, mask or photo", "scale the image down")?;
    let orientation = decoder.orientation().map_err(broken)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(broken)?;
    image.apply_orientation(orientation);
    Ok(image)
}

/// A JPEG of the pixels alone. A camera's own file would take its place and date into an SVG, and
/// its orientation, which some viewers apply and others do not.
fn plain_jpeg(image: &DynamicImage) -> Result<Vec<u8>> {
    const QUALITY: u8 = 92;
    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut jpeg, QUALITY);
    encoder.encode_image(&image.to_rgb8()).map_err(std::io::Error::other)?;
    Ok(jpeg)
}

/// Parses an SVG that can open no file. Any image that it names is `image`, if there is one.
fn parse_tree(svg: &[u8], font: &dyn FontResolver, image: Option<&ImageKind>) -> Result<Tree> {
    let refusal = Mutex::new(None);
    let refuse = |error| {
        *refusal.lock().unwrap_or_else(PoisonError::into_inner) = Some(error);
        None
    };
    let embedded = ImageHrefResolver::default_data_resolver();
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|mime, data, options, resolvers| {
            match image::guess_format(&data).map(|_| decode_image(&data, IMAGE_PIXELS)) {
                Ok(Err(error)) => refuse(error),
                _ => embedded(mime, data, options, resolvers),
            }
        }),
        resolve_string: Box::new(|href, _, _| match image {
            Some(image) => Some(image.clone()),
            None => refuse(Error::unsupported(
                format!("the SVG refers to {href:?}, and other files are never opened"),
                "embed the image in the SVG",
            )),
        }),
    };
    let tree = Tree::from_data(svg, &usvg::Options::default(), &Resolvers { image_href, font })
        .map_err(unreadable)?;
    refusal.into_inner().unwrap_or_else(PoisonError::into_inner).map_or(Ok(tree), Err)
}

fn unreadable(error: usvg::Error) -> Error {
    match error {
        usvg::Error::SvgzFeatureNotEnabled => Error::parse(
            "this is compressed with gzip, as an .svgz file is",
            "unpack it, or save it as plain SVG",
        ),
        usvg::Error::ElementsLimitReached
        | usvg::Error::ParsingFailed(usvg::roxmltree::Error::NodesLimitReached) => Error::too_large(
            "the SVG has too many elements, or nests them too deeply",
            "simplify it, or save it as PNG",
        ),
        _ => Error::parse(
            format!("this is not an SVG, a PNG or a JPEG: {error}"),
            "save it as plain SVG, or as PNG",
        ),
    }
}

/// The most groups that are drawn apart at one time, counting those in masks, patterns and images.
fn nested_effects(group: &Group) -> u64 {
    let within = group.children().iter().map(|node| {
        let mut deepest = if let Node::Group(group) = node { nested_effects(group) } else { 0 };
        node.subroots(|root| deepest = deepest.max(nested_effects(root)));
        deepest
    });
    u64::from(group.should_isolate()) + within.max().unwrap_or(0)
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
