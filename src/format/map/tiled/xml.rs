//! Tiled's XML, respelled as its JSON, so that one schema serves both.

use quick_xml::events::{BytesStart, Event};
use serde_json::{Map, Value};

use super::broken;
use crate::error::Result;
use crate::format::map::assets::TEXT_BYTES;
use crate::format::text::{Excerpt, quote};
use crate::limits;

/// Layers, objects and described tiles in one file, whether it is XML or JSON.
pub(super) const ELEMENTS: u64 = 1 << 18;
/// How deeply elements may nest.
const DEPTH: u64 = 32;

/// An element that is open.
struct Element {
    name: String,
    members: Map<String, Value>,
    /// The tiles of a layer or a chunk.
    text: String,
}

pub(super) fn to_json(xml: Excerpt) -> Result<Value> {
    limits::at_most(xml.text.len() as u64, TEXT_BYTES, "bytes in a map", "compress its layers")?;
    let mut reader = quick_xml::Reader::from_str(xml.text);
    reader.expand_empty_elements(true);
    read_root(&mut reader).map_err(|error| xml.locate(reader.buffer_position().saturating_sub(1), error))
}

/// An attribute's value in the type that the JSON gives it, if it is one that is read.
fn typed(name: &str, text: &str) -> Result<Option<Value>> {
    Ok(Some(match name {
        "name" | "type" | "class" | "source" | "template" | "orientation" | "renderorder" | "draworder"
        | "encoding" | "compression" | "tintcolor" | "trans" | "mode" | "objectalignment"
        | "tilerendersize" | "fillmode" | "image" => text.into(),
        "visible" | "repeatx" | "repeaty" => (text != "0" && text != "false").into(),
        "x" | "y" | "width" | "height" | "tilewidth" | "tileheight" | "tilecount" | "margin" | "spacing"
        | "offsetx" | "offsety" | "opacity" | "rotation" | "firstgid" | "gid" | "id" | "tileid" => {
            match (text.trim().parse::<i64>(), text.trim().parse::<f64>()) {
                (Ok(whole), _) => whole.into(),
                (_, Ok(number)) if number.is_finite() => number.into(),
                _ => return Err(broken(format!("its {name} cannot be {}", quote(text)))),
            }
        }
        _ => return Ok(None),
    }))
}

fn read_root(reader: &mut quick_xml::Reader<&[u8]>) -> Result<Value> {
    let (mut open, mut count) = (Vec::<Element>::new(), 0);
    loop {
        match (reader.read_event().map_err(broken)?, open.last_mut()) {
            // The oldest encoding has an element for each cell.
            (Event::Start(start), Some(parent))
                if parent.holds_tiles() && start.name().as_ref() == b"tile" =>
            {
                let gid = start.try_get_attribute("gid").map_err(broken)?;
                parent.text += &gid.as_ref().map_or("0".into(), |gid| String::from_utf8_lossy(&gid.value));
                parent.text.push(',');
                reader.read_to_end(start.name()).map_err(broken)?;
            }
            (Event::Start(start), _) => {
                count += 1;
                limits::at_most(count, ELEMENTS, "layers, objects and described tiles", "use a smaller map")?;
                limits::at_most(open.len() as u64, DEPTH, "nested groups", "flatten the layers")?;
                open.push(Element::new(&start)?);
            }
            (Event::Text(text), Some(parent)) if parent.holds_tiles() => {
                parent.text += text.unescape().map_err(broken)?.trim()
            }
            (Event::CData(text), Some(parent)) if parent.holds_tiles() => {
                parent.text += &String::from_utf8_lossy(&text)
            }
            (Event::End(_), _) => match (open.pop(), open.last_mut()) {
                (Some(element), Some(parent)) => parent.adopt(element),
                (Some(root), None) => return Ok(Value::Object(root.members)),
                (None, _) => return Err(broken("a tag closes that was never opened")),
            },
            (Event::Eof, _) => return Err(broken("it ends too soon")),
            _ => {}
        }
    }
}

impl Element {
    fn new(start: &BytesStart) -> Result<Self> {
        let mut members = Map::new();
        for attribute in start.attributes().with_checks(false).take(64) {
            let attribute = attribute.map_err(broken)?;
            let name = String::from_utf8_lossy(attribute.key.as_ref());
            if let Some(value) = typed(&name, &attribute.unescape_value().map_err(broken)?)? {
                members.insert(name.into_owned(), value);
            }
        }
        let name = String::from_utf8_lossy(start.name().as_ref()).into_owned();
        Ok(Self { name, members, text: String::new() })
    }

    fn holds_tiles(&self) -> bool {
        self.name == "data" || self.name == "chunk"
    }

    /// Puts a finished child where the JSON has it.
    fn adopt(&mut self, Self { name, mut members, text }: Self) {
        let list = match (self.name.as_str(), name.as_str()) {
            ("map" | "group", "layer" | "objectgroup" | "imagelayer" | "group") => {
                members.insert("type".into(), if name == "layer" { "tilelayer" } else { &name }.into());
                "layers"
            }
            ("map", "tileset") => "tilesets",
            ("objectgroup", "object") => "objects",
            ("tileset", "tile") => "tiles",
            ("animation", "frame") => "animation",
            ("data", "chunk") => {
                members.insert("data".into(), text.into());
                "chunks"
            }
            ("template", "tileset" | "object") | ("tileset", "tileoffset") => {
                self.members.insert(name, members.into());
                return;
            }
            (_, "image") => {
                for (attribute, key) in [("source", "image"), ("trans", "transparentcolor")] {
                    self.members.extend(members.remove(attribute).map(|value| (key.into(), value)));
                }
                return;
            }
            ("layer", "data") | ("tile", "animation") => {
                if name == "data" && !text.is_empty() {
                    members.insert(name, text.into());
                }
                self.members.extend(members);
                return;
            }
            _ => return,
        };
        if let Value::Array(items) = self.members.entry(list).or_insert(Value::Array(Vec::new())) {
            items.push(members.into());
        }
    }
}
