//! Loading a map and its tilesets through the `tiled` crate, which sees only checked copies of them.

use std::cell::RefCell;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use tiled::Map;

use super::check::MapCheck;
use crate::error::{Error, Result};
use crate::files::Files;
use crate::format::text::decode;
use crate::limits;

/// Bytes in a map, and in all of its tilesets.
const XML_BYTES: u64 = 128 << 20;

/// Loads a map whose text is given, and the tilesets that it names. Those are added to `files`.
pub(super) fn load(
    source: &dyn Files,
    text: &str,
    path: &Path,
    files: &mut Vec<PathBuf>,
) -> Result<(Map, MapCheck)> {
    let too_long = |bytes: usize| {
        limits::at_most(bytes as u64, XML_BYTES, "bytes of map and tilesets", "compress the layers")
    };
    too_long(text.len())?;
    let mut check = MapCheck::default();
    let map = check.copy(text)?;
    // The loader takes a function that it may call again, and that has errors of its own kind.
    let state = RefCell::new((Some(map), check, files, text.len()));
    let failure = RefCell::new(None);
    let open = |named: &Path| {
        let (map, check, files, bytes) = &mut *state.borrow_mut();
        let copy = map.take().map(Ok).unwrap_or_else(|| {
            files.push(named.into());
            let file = source.read(named, XML_BYTES)?;
            *bytes += file.len();
            too_long(*bytes)?;
            decode(&file)
                .and_then(|text| check.copy(&text))
                .map_err(|error| error.about(&format!("{named:?}")))
        });
        copy.map(Cursor::new).map_err(|error| {
            failure.replace(Some(error));
            io::Error::other("unread")
        })
    };
    let loaded = tiled::Loader::with_reader(open).load_tmx_map(path);
    let map = loaded.map_err(|error| {
        let cause = error.to_string().replace(['\n', '`'], " ");
        failure.take().unwrap_or_else(|| {
            Error::parse(format!("the map cannot be read: {cause}"), "open it in Tiled, and save it again")
        })
    })?;
    Ok((map, state.into_inner().1))
}

/// The tilesets and images that a map names, as far as it can be read.
pub(crate) fn files_named_by(source: &dyn Files, path: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    let loaded =
        source.read(path, XML_BYTES).and_then(|bytes| load(source, &decode(&bytes)?, path, &mut files));
    for tileset in loaded.iter().flat_map(|(map, _)| map.tilesets()) {
        let own = tileset.tiles().filter_map(|(_, tile)| tile.image.clone());
        files.extend(tileset.image.clone().into_iter().chain(own).map(|image| image.source));
    }
    files
}
