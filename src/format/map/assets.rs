//! The files that a map names. One that cannot be read is a warning, and the map is drawn without it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::de::DeserializeOwned;

use crate::error::{Error, ErrorKind, Note, NoteKind, Result};
use crate::format::json_document::offset_of;
use crate::format::reader::Reader;
use crate::format::text::{Excerpt, decode};
use crate::level::{Bitmap, Sheet, SheetPart};
use crate::limits;

/// Bytes in all the tilesets and templates of a map, which are all kept while it is read.
const TILESET_BYTES: u64 = 8 << 20;
/// Bytes in a map.
pub(super) const TEXT_BYTES: u64 = 128 << 20;
/// Files that one map names.
const FILES: u64 = 1 << 12;
/// Pixels in all the images and tiles that one map uses.
const PIXELS: u64 = 1 << 26;
/// Warnings for one map. A folder of images that has moved would give hundreds.
const WARNINGS: usize = 5;

/// Opens what one map names, within the limits.
pub(super) struct Assets<'a> {
    pub reader: &'a Reader,
    /// The map's own file. A map that has none can open nothing.
    map: Option<&'a Path>,
    sheets: FxHashMap<PathBuf, Option<Arc<Sheet>>>,
    opened: u64,
    text_bytes: u64,
    pixels: u64,
    pub warnings: Vec<Note>,
}

impl<'a> Assets<'a> {
    pub(super) fn new(reader: &'a Reader, map: Option<&'a Path>) -> Self {
        let (sheets, warnings) = Default::default();
        Self { reader, map, sheets, opened: 0, text_bytes: 0, pixels: 0, warnings }
    }

    /// The path of a file that is named in the file at `beside`, or in the map itself.
    pub(super) fn locate(&self, beside: Option<&Path>, name: &str) -> PathBuf {
        let folder = beside.or(self.map).and_then(Path::parent).unwrap_or(Path::new(""));
        folder.join(name.replace('\\', "/"))
    }

    pub(super) fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>> {
        if self.map.is_none() {
            let message = format!("a map that is no file cannot open {path:?}");
            return Err(Error::unsupported(message, "give the map's path"));
        }
        self.reader.file_system().read(path, limit)
    }

    /// What was `opened`, or `None` with a warning that says what is `lost` without it.
    fn tolerate<T>(&mut self, opened: Result<T>, lost: &str) -> Result<Option<T>> {
        self.opened += 1;
        limits::at_most(self.opened, FILES, "files that a map names", "pack the images into sheets")?;
        match opened {
            Err(error) if error.kind() != ErrorKind::TooLarge => self.do_without(error, lost),
            opened => opened.map(Some),
        }
    }

    /// Gives `None` with a warning, for a fault that the map can be drawn in spite of.
    pub(super) fn do_without<T>(&mut self, error: Error, lost: &str) -> Result<Option<T>> {
        if self.reader.strict {
            return Err(error);
        }
        let warning = NoteKind::Ignored.warning(format!("{}, so {lost}", error.message()), error.hint());
        if self.warnings.len() < WARNINGS && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
        Ok(None)
    }

    /// A tileset or a template, as `parse` reads it.
    pub(super) fn document<T>(
        &mut self,
        path: &Path,
        lost: &str,
        parse: fn(Excerpt) -> Result<T>,
    ) -> Result<Option<T>> {
        let Some(bytes) = self.tolerate(self.read(path, TEXT_BYTES), lost)? else { return Ok(None) };
        self.text_bytes += bytes.len() as u64;
        let things = "bytes in a map's tilesets and templates";
        limits::at_most(self.text_bytes, TILESET_BYTES, things, "use smaller tilesets")?;
        let parsed = decode(&bytes).and_then(|text| parse(Excerpt::new(&text)));
        self.tolerate(parsed.map_err(|error| error.about(&path.display().to_string())), lost)
    }

    pub(super) fn sheet(&mut self, path: &Path) -> Result<Option<Arc<Sheet>>> {
        if let Some(known) = self.sheets.get(path) {
            return Ok(known.clone());
        }
        let decode =
            |bytes| self.reader.sheets.decode(bytes).map_err(|error| error.about(&format!("{path:?}")));
        let decoded = self.read(path, limits::FILE_BYTES / 8).and_then(decode);
        let sheet = self.tolerate(decoded, "what it shows is drawn in plain colours")?;
        self.spend(sheet.as_ref().map_or(0, |sheet| sheet.pixels()))?;
        self.sheets.insert(path.into(), sheet.clone());
        Ok(sheet)
    }

    /// A part of an image, or `None` if the image is missing or has no such part.
    pub(super) fn cut(&mut self, path: &Path, part: SheetPart) -> Result<Option<Arc<Bitmap>>> {
        let Some(sheet) = self.sheet(path)? else { return Ok(None) };
        if !sheet.holds(part) {
            let message = format!("a tile lies outside the image {path:?}");
            let error = Error::parse(message, "check the tileset in the editor");
            return self.do_without(error, "it is drawn in a plain colour");
        }
        // A tile costs at least as much as one of 16 by 16.
        self.spend((u64::from(part.size.0) * u64::from(part.size.1)).max(256))?;
        Ok(Some(sheet.tile(part)))
    }

    pub(super) fn spend(&mut self, pixels: u64) -> Result<()> {
        self.pixels = self.pixels.saturating_add(pixels);
        limits::at_most(self.pixels, PIXELS, "pixels in a map's images and tiles", "use smaller tilesets")
    }
}

/// Reads an editor's JSON, once it is known to be within the limits.
pub(super) fn from_json<T: DeserializeOwned>(file: Excerpt, editor: &str, objects: u64) -> Result<T> {
    let text = file.text;
    let hint = "split the map, or compress its layers";
    limits::at_most(text.len() as u64, TEXT_BYTES, "bytes in a map", hint)?;
    limits::at_most(text.matches('{').count() as u64, objects, "objects in a map", "use a smaller map")?;
    limits::at_most(text.matches(',').count() as u64, 1 << 25, "numbers in a map", "use a smaller map")?;
    T::deserialize(&mut serde_json::Deserializer::from_str(text))
        .map_err(|error| file.locate(offset_of(&error, text), malformed(editor, error)))
}

/// The error for a file that its editor would not have written.
pub(super) fn malformed(editor: &str, cause: impl ToString) -> Error {
    let cause = cause.to_string().replace(['\n', '`'], "\"");
    let cause = cause.split(" at line ").next().unwrap_or(&cause);
    let hint = format!("open it in {editor}, and save it again");
    Error::parse(format!("this is not a whole {editor} file: {cause}"), hint)
}
