//! The images that maps name, each decoded once.

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::files::Files;
use crate::level::Sheet;
use crate::limits;

/// Pixels in all the images and tiles that one map uses, and in those that are kept between maps.
pub(super) const PIXELS: u64 = 1 << 26;

/// The images that were decoded, so that the maps of a batch share them. Clones share the cache.
#[derive(Clone, Default)]
pub(crate) struct SheetCache(Arc<Mutex<FxHashMap<Vec<u8>, Arc<Sheet>>>>);

impl SheetCache {
    /// An image is known by its bytes, so one that has changed is decoded anew.
    pub(super) fn get(&self, files: &dyn Files, path: &Path) -> Result<Arc<Sheet>> {
        let bytes = files.read(path, limits::FILE_BYTES / 8)?;
        let mut sheets = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(sheet) = sheets.get(&bytes) {
            return Ok(sheet.clone());
        }
        if sheets.iter().map(|(bytes, sheet)| sheet.pixels() + bytes.len() as u64).sum::<u64>() > PIXELS / 4 {
            sheets.clear();
        }
        let sheet = Arc::new(Sheet::decode(&bytes).map_err(|error| error.about(&format!("{path:?}")))?);
        sheets.insert(bytes, sheet.clone());
        Ok(sheet)
    }
}

impl std::fmt::Debug for SheetCache {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("..")
    }
}
