//! The images that maps name, each decoded once.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::format::source::read_named;
use crate::level::Sheet;
use crate::limits;

/// Pixels in all the images and tiles that one map uses, and in those that are kept between maps.
pub(super) const PIXELS: u64 = 1 << 26;

/// The images that were decoded, so that the maps of a batch share them. Clones share the cache.
#[derive(Clone, Default)]
pub(crate) struct SheetCache(Arc<Mutex<FxHashMap<PathBuf, CachedSheet>>>);

/// A sheet, and when its file was last changed.
type CachedSheet = (Arc<Sheet>, Option<SystemTime>);

impl SheetCache {
    pub(super) fn get(&self, path: &Path) -> Result<Arc<Sheet>> {
        let modified = path.metadata().and_then(|metadata| metadata.modified()).ok();
        let mut sheets = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((sheet, _)) = sheets.get(path).filter(|(_, then)| *then == modified) {
            return Ok(sheet.clone());
        }
        if sheets.values().map(|(sheet, _)| sheet.pixels()).sum::<u64>() > PIXELS / 4 {
            sheets.clear();
        }
        let bytes = read_named(path, limits::FILE_BYTES / 8)?;
        let sheet = Arc::new(Sheet::decode(&bytes).map_err(|error| error.about(&format!("{path:?}")))?);
        sheets.insert(path.into(), (sheet.clone(), modified));
        Ok(sheet)
    }
}

impl std::fmt::Debug for SheetCache {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("..")
    }
}
