//! A robot's map, as ROS keeps it: a grey image, and a YAML file that says how to read the greys.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use image::codecs::pnm::PnmDecoder;
use image::{DynamicImage, ImageReader};

use super::model::{Table, Thresholds, Vocabulary};
use crate::error::{Error, Result};
use crate::files::Files;
use crate::format::csv::bare;
use crate::format::text::{Excerpt, FileLine, decode, quote};
use crate::grid::Grid;
use crate::limits;

/// Bytes in the YAML file, which has seven short lines.
const YAML_BYTES: u64 = 1 << 16;
/// Bytes of decoded pixels.
const IMAGE_BYTES: u64 = 1 << 28;

/// Whether a file starts as a PGM does, and not as a title or a row may.
pub(crate) fn is_pgm(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'2' | b'5', space, ..] if space.is_ascii_whitespace())
        && PnmDecoder::new(Cursor::new(bytes)).is_ok()
}

/// What a map's YAML file says.
pub(crate) struct Description {
    image: PathBuf,
    pub thresholds: Thresholds,
}

/// The line that gives a key its value, and that value.
fn entry<'a>(yaml: Excerpt<'a>, key: &str) -> Option<(FileLine<'a>, &'a str)> {
    yaml.filled().take(64).find_map(|line| {
        let value = line.text.trim_start().strip_prefix(key)?.trim_start().strip_prefix(':')?;
        Some((line, bare(value.split(" #").next().unwrap_or(value))))
    })
}

pub(crate) fn is_description(text: Excerpt) -> bool {
    entry(text, "image").is_some()
        && ["resolution", "free_thresh"].iter().any(|key| entry(text, key).is_some())
}

impl Description {
    fn parse(yaml: Excerpt) -> Result<Self> {
        let fault = |line: FileLine, value: &str, hint| {
            line.fault(line.indent(), format!("{} cannot stand here", quote(value)), hint)
        };
        let share = |key: &str, usual: f64| match entry(yaml, key) {
            None => Ok(usual),
            Some((line, value)) => {
                let share = value.parse().ok().filter(|share| (0.0..=1.0).contains(share));
                share.ok_or_else(|| fault(line, value, "write a number from 0 to 1"))
            }
        };
        let negate = match entry(yaml, "negate") {
            None | Some((_, "0" | "false" | "False")) => false,
            Some((_, "1" | "true" | "True")) => true,
            Some((line, value)) => return Err(fault(line, value, "write 0 or 1")),
        };
        if let Some((line, value @ "raw")) = entry(yaml, "mode") {
            return Err(fault(line, value, "save the map in the trinary mode"));
        }
        let Some((_, image)) = entry(yaml, "image").filter(|(_, image)| !image.is_empty()) else {
            return Err(yaml.fault(0, "this names no image", "add a line such as image: map.pgm"));
        };
        let usual = Thresholds::default();
        let (free, occupied) = (share("free_thresh", usual.free)?, share("occupied_thresh", usual.occupied)?);
        Ok(Self { image: image.into(), thresholds: Thresholds { negate, free, occupied } })
    }

    /// The description that lies beside an image, under the same name, if there is one.
    pub(crate) fn beside(image: &Path, files: &dyn Files) -> Result<Option<Self>> {
        for path in ["yaml", "yml"].map(|extension| image.with_extension(extension)) {
            let Ok(bytes) = files.read(&path, YAML_BYTES) else { continue };
            let Ok(text) = decode(&bytes) else { continue };
            if is_description(Excerpt::new(&text)) {
                let found = Self::parse(Excerpt::new(&text))
                    .map_err(|error| error.about(&path.display().to_string()))?;
                // It may describe a twin of this image in another format, whose greys may differ.
                let is_twin = found.image.file_stem() == image.file_stem()
                    && found.image.extension() != image.extension();
                return Ok((!is_twin).then_some(found));
            }
        }
        Ok(None)
    }
}

/// Reads the image that a YAML file names.
pub(crate) fn read_described(
    yaml: Excerpt,
    path: Option<&Path>,
    files: &dyn Files,
) -> Result<Table<'static>> {
    let Description { image, thresholds } = Description::parse(yaml)?;
    let Some(path) = path else {
        let message = "a ROS map that is not read from a file cannot find its image";
        return Err(Error::unsupported(message, "give the map's path"));
    };
    let open = |name: &Path| files.read(&path.with_file_name("").join(name), limits::FILE_BYTES);
    // The path is often that of the robot which saved the map, and the image has moved with the YAML.
    let bytes = open(&image).or_else(|error| match image.file_name() {
        Some(name) if name != image => open(name.as_ref()).map_err(|_| error),
        _ => Err(error),
    })?;
    read(&bytes, thresholds)
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::parse(format!("the map's image cannot be read: {cause}"), "check that it is whole")
}

/// An image as a table of its greys.
pub(crate) fn read(bytes: &[u8], thresholds: Thresholds) -> Result<Table<'static>> {
    let reader = || ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let (width, height) = reader()?.into_dimensions().map_err(damaged)?;
    let pixels = Grid::check_size(width as usize, height as usize)?;
    limits::at_most(pixels as u64, limits::HELD_PIXELS, "pixels", "use a smaller map")?;
    if is_pgm(bytes) && pixels > bytes.len() {
        return Err(damaged("pixels are missing"));
    }
    let decoder = reader()?.into_decoder().map_err(damaged)?;
    let size = image::ImageDecoder::total_bytes(&decoder);
    limits::at_most(size, IMAGE_BYTES, "bytes of pixels", "save the map in grey, with 8 bits a pixel")?;
    limits::afford(2 * size)?;
    let greys = DynamicImage::from_decoder(decoder).map_err(damaged)?.into_luma8();
    let table =
        Table::of_numbers(width as usize, greys.iter().map(|&grey| grey.into()), |grey| grey.to_string())?;
    Ok(Table { vocabulary: Vocabulary::Greys(thresholds), ..table })
}
