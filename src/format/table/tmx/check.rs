//! Checking a map or a tileset before the `tiled` crate sees it.
//!
//! That crate inflates a layer however large it is, trusts the sizes that it is told, and opens
//! object templates. So it gets a copy with only the elements that tile layers need, whose sizes
//! have been checked, and whose layers are inflated already.

use std::fmt::{Display, Write};
use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use quick_xml::events::{BytesStart, Event};

use crate::error::{Error, Result};
use crate::format::text::{Excerpt, quote};
use crate::level::Kind;
use crate::limits;

/// Tiles in all the layers of a map. The `tiled` crate takes 16 bytes for each.
pub(super) const TILES: u64 = 1 << 24;
/// Elements other than the tiles of a layer, and how deeply they may nest.
const ELEMENTS: u64 = 1 << 18;
const DEPTH: u64 = 32;
/// No size or place in a map comes near this, and sums of a few such fit 32 bits.
const LARGEST: f64 = (1 << 24) as f64;
/// The side of the blocks in which an infinite layer is held.
pub(super) const CHUNK: i32 = 16;
const HINT: &str = "open the map in Tiled, and save it again";

/// Each element that is kept, with those that it may hold.
const KEPT: [(&str, &[&str]); 8] = [
    ("", &["map", "tileset"]),
    ("map", &["tileset", "layer", "group", "objectgroup"]),
    ("group", &["layer", "group", "objectgroup"]),
    ("tileset", &["image", "tile", "tileoffset"]),
    ("tile", &["image", "animation"]),
    ("animation", &["frame"]),
    ("layer", &["data"]),
    ("data", &["chunk"]),
];

/// What the check has found in a map and its tilesets.
#[derive(Default)]
pub(super) struct MapCheck {
    /// The number of each tileset's first tile.
    pub first_tiles: Vec<u32>,
    /// The objects that are named as a start or a goal, each with its name and its x and y in pixels.
    pub ends: Vec<(Kind, String, (f64, f64))>,
    /// Whether there are image layers or tiles placed as objects, which are not drawn.
    pub has_pictures: bool,
    is_infinite: bool,
    tiles: u64,
    elements: u64,
}

/// An element that is open, with its attributes.
struct OpenElement {
    name: String,
    attributes: Vec<(String, String)>,
}

impl OpenElement {
    fn new(start: &BytesStart) -> Result<Self> {
        let mut attributes = Vec::new();
        for attribute in start.attributes().with_checks(false).take(64) {
            let attribute = attribute.map_err(malformed)?;
            let key = String::from_utf8_lossy(attribute.key.as_ref()).into_owned();
            if !key.contains(':') && attributes.iter().all(|(known, _)| *known != key) {
                attributes.push((key, attribute.unescape_value().map_err(malformed)?.into_owned()));
            }
        }
        Ok(Self { name: String::from_utf8_lossy(start.name().as_ref()).into_owned(), attributes })
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.attributes.iter().find(|(known, _)| known == key).map(|(_, value)| value.as_str())
    }

    fn number(&self, key: &str) -> f64 {
        self.get(key).and_then(|value| value.parse().ok()).unwrap_or(0.0)
    }

    fn set(&mut self, key: &str, value: &str) {
        self.attributes.retain(|(known, _)| known != key);
        self.attributes.push((key.into(), value.into()));
    }

    /// The tiles that a layer or a chunk says it has.
    fn area(&self) -> u64 {
        self.number("width") as u64 * self.number("height") as u64
    }
}

fn malformed(cause: impl Display) -> Error {
    Error::parse(format!("this is not a whole Tiled file: {cause}"), HINT)
}

impl MapCheck {
    /// The copy of a map or a tileset that is safe to load.
    pub(super) fn copy(&mut self, xml: &str) -> Result<String> {
        let mut reader = quick_xml::Reader::from_str(xml);
        reader.expand_empty_elements(true);
        self.copy_events(&mut reader)
            .map_err(|error| Excerpt::new(xml).locate(reader.buffer_position().saturating_sub(1), error))
    }

    fn copy_events(&mut self, reader: &mut quick_xml::Reader<&[u8]>) -> Result<String> {
        let (mut copy, mut open, mut content) = (String::new(), Vec::<OpenElement>::new(), String::new());
        // The length of the copy after the last start tag.
        let mut opened_at = 0;
        loop {
            let parent = open.last().map_or("", |element| &element.name);
            match reader.read_event().map_err(malformed)? {
                Event::Start(start) => {
                    let mut element = OpenElement::new(&start)?;
                    let is_kept = KEPT
                        .iter()
                        .any(|&(name, children)| name == parent && children.contains(&&*element.name));
                    if !is_kept {
                        self.salvage(&element, parent, &mut content);
                        reader.read_to_end(start.name()).map_err(malformed)?;
                        continue;
                    }
                    limits::at_most(open.len() as u64, DEPTH, "nested groups", "flatten the layers")?;
                    self.admit(&mut element, parent)?;
                    let attributes = element
                        .attributes
                        .iter()
                        .filter(|(key, _)| key != "compression")
                        .map(|(key, value)| format!(" {key}=\"{}\"", quick_xml::escape::escape(value)));
                    copy += &format!("<{}{}>", element.name, attributes.collect::<String>());
                    content.clear();
                    open.push(element);
                    opened_at = copy.len();
                }
                Event::Text(text) if matches!(parent, "data" | "chunk") => {
                    content += &text.unescape().map_err(malformed)?
                }
                Event::CData(text) if matches!(parent, "data" | "chunk") => {
                    content += &String::from_utf8_lossy(&text)
                }
                Event::End(_) => {
                    let element =
                        open.pop().ok_or_else(|| malformed("a tag closes that was never opened"))?;
                    let sized_by = match (element.name.as_str(), open.last()) {
                        ("data", Some(layer)) if !self.is_infinite => Some((layer, &element)),
                        ("chunk", Some(data)) => Some((&element, data)),
                        _ => None,
                    };
                    if let Some((sized, data)) = sized_by {
                        let tiles = content.trim().trim_end_matches(',');
                        copy += &quick_xml::escape::escape(&plain_tiles(tiles, data, sized.area())?);
                    }
                    content.clear();
                    // The crate misreads some elements that are empty and yet have an end tag.
                    match std::mem::take(&mut opened_at) == copy.len() {
                        true => copy.insert(copy.len() - 1, '/'),
                        false => copy += &format!("</{}>", element.name),
                    }
                    if open.is_empty() {
                        return Ok(copy);
                    }
                }
                Event::Eof => return Err(malformed("it ends too soon")),
                _ => {}
            }
        }
    }

    /// Checks an element that is kept, and fills in what old files leave out.
    fn admit(&mut self, element: &mut OpenElement, parent: &str) -> Result<()> {
        self.elements += 1;
        limits::at_most(self.elements, ELEMENTS, "layers, chunks and described tiles", "use a smaller map")?;
        for (key, value) in &element.attributes {
            let is_size = ["x", "y", "margin", "spacing"].contains(&&**key)
                || ["width", "height", "offsetx", "offsety"].iter().any(|it| key.ends_with(it));
            let is_color = key.ends_with("color") || key == "trans";
            if (is_size && !value.parse().is_ok_and(|it: f64| it.abs() <= LARGEST))
                || (is_color && !value.is_ascii())
            {
                return Err(malformed(format!(
                    "the {key} of this {} cannot be {}",
                    element.name,
                    quote(value)
                )));
            }
        }
        match element.name.as_str() {
            "map" => self.is_infinite = element.get("infinite") == Some("1"),
            "tileset" => {
                self.first_tiles.extend((parent == "map").then(|| element.number("firstgid") as u32));
                // The image says how many tiles there are. The crate would make an entry for each.
                ["tilecount", "columns"].into_iter().for_each(|key| element.set(key, "0"));
                element.set("name", "");
            }
            "image" => ["width", "height"].into_iter().for_each(|key| element.set(key, "1")),
            // Its `tile` elements are copied as numbers.
            "data" if element.get("encoding").is_none() => element.set("encoding", "csv"),
            "layer" if !self.is_infinite => self.tiles += element.area(),
            "chunk" => {
                let blocks = |place: &str, size: &str| {
                    let first = element.number(place) as i32;
                    (first.rem_euclid(CHUNK) as u64 + element.number(size) as u64)
                        .next_multiple_of(CHUNK as u64)
                };
                self.tiles += blocks("x", "width") * blocks("y", "height");
            }
            _ => {}
        }
        limits::at_most(self.tiles, TILES, "tiles in all layers", "use a smaller map, or fewer layers")
    }

    /// Takes what is of use from an element that is left out.
    fn salvage(&mut self, element: &OpenElement, parent: &str, content: &mut String) {
        match (parent, element.name.as_str()) {
            ("data" | "chunk", "tile") => {
                content.truncate(content.trim_end().len());
                let _ = write!(content, "{},", element.get("gid").unwrap_or("0"));
            }
            ("objectgroup", "object") => {
                self.has_pictures |= element.get("gid").is_some();
                let named = ["name", "class", "type"]
                    .into_iter()
                    .filter_map(|key| element.get(key))
                    .find_map(|name| match name.to_ascii_lowercase().as_str() {
                        "start" | "player" | "spawn" => Some((Kind::Start, name)),
                        "goal" | "exit" | "end" => Some((Kind::Goal, name)),
                        _ => None,
                    });
                // The y of a tile object is its bottom edge, and that of any other object its top.
                let down = if element.get("gid").is_some() { -0.5 } else { 0.5 };
                let middle = (
                    element.number("x") + element.number("width") / 2.0,
                    element.number("y") + element.number("height") * down,
                );
                if let Some((kind, name)) =
                    named.filter(|&(kind, _)| self.ends.iter().all(|end| end.0 != kind))
                {
                    self.ends.push((kind, name.into(), middle));
                }
            }
            (_, "imagelayer") => self.has_pictures = true,
            _ => {}
        }
    }
}

/// The content of a layer or a chunk without its compression, if it holds `expected` tiles. It
/// inflates no more than that.
fn plain_tiles(content: &str, data: &OpenElement, expected: u64) -> Result<String> {
    let (found, plain) = if data.get("encoding") == Some("base64") {
        let bytes = STANDARD.decode(content).map_err(malformed)?;
        let inflater: Box<dyn Read> = match data.get("compression") {
            Some("zlib") => Box::new(flate2::bufread::ZlibDecoder::new(&bytes[..])),
            Some("gzip") => Box::new(flate2::bufread::GzDecoder::new(&bytes[..])),
            Some("zstd") => Box::new(ruzstd::decoding::StreamingDecoder::new(&bytes[..]).map_err(malformed)?),
            None | Some("") => Box::new(&bytes[..]),
            Some(other) => return Err(malformed(format!("{} is no known compression", quote(other)))),
        };
        let mut tiles = Vec::new();
        inflater.take(4 * expected + 4).read_to_end(&mut tiles).map_err(malformed)?;
        (tiles.len() as u64 / 4, STANDARD.encode(tiles))
    } else {
        (content.split(',').count() as u64, content.to_owned())
    };
    match found.cmp(&expected) {
        std::cmp::Ordering::Equal => Ok(plain),
        std::cmp::Ordering::Less => Err(malformed(format!("this layer has {found} of its {expected} tiles"))),
        std::cmp::Ordering::Greater => {
            Err(malformed(format!("this layer has more than its {expected} tiles")))
        }
    }
}
