//! Where glyphs come from: the embedded font, then the user's, then perhaps the system's.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::{LazyLock, Mutex, PoisonError};

use resvg::usvg::fontdb::Database;
use resvg::usvg::{Font, FontData, FontKey, FontResolver, FontdbResolver};

use crate::{Error, Result};

/// The fonts that text may use. DejaVu Sans is embedded and always comes first; it covers Latin,
/// Greek and Cyrillic, chess pieces and many symbols.
#[derive(Clone, Default)]
#[must_use]
pub struct Fonts {
    extra: Vec<FontData>,
    system: bool,
}

impl Fonts {
    /// The embedded font alone, which draws the same on every machine.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a TrueType or OpenType font, for the characters that earlier ones lack.
    ///
    /// # Errors
    /// If the bytes are not a font.
    pub fn with_font(mut self, bytes: Vec<u8>) -> Result<Self> {
        let mut check = Database::new();
        check.load_font_data(bytes.clone());
        if check.is_empty() {
            return Err(Error::parse("this is not a font", "give `font` a TrueType or OpenType file"));
        }
        self.extra.push(FontData::new(bytes, 0));
        Ok(self)
    }

    /// Whether the system's fonts are the last resort. A picture that uses one depends on the
    /// machine, and carries a note that says so.
    pub fn with_system(self, system: bool) -> Self {
        Self { system, ..self }
    }

    pub(crate) fn resolver(&self) -> Resolver<'_> {
        Resolver { fonts: self, asked_of_system: Mutex::default() }
    }
}

impl fmt::Debug for Fonts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Fonts").field("extra", &self.extra.len()).field("system", &self.system).finish()
    }
}

/// Scanned only when a glyph is first looked for there. usvg looks for a face like the one that
/// failed, so the embedded one comes first here too.
static SYSTEM: LazyLock<FontdbResolver> = LazyLock::new(|| {
    FontdbResolver::new(|| {
        let mut faces = Database::new();
        faces.load_font_data(dejavu::sans::regular().to_vec());
        faces.load_system_fonts();
        faces
    })
});
/// Set in the keys of our own fonts, which count from the embedded one.
const OWN: u64 = 1 << 63;

pub(crate) struct Resolver<'a> {
    fonts: &'a Fonts,
    asked_of_system: Mutex<BTreeSet<char>>,
}

impl Resolver<'_> {
    /// The first character that a system font had to supply.
    pub(crate) fn borrowed(&self) -> Option<char> {
        self.asked_of_system.lock().unwrap_or_else(PoisonError::into_inner).first().copied()
    }
}

impl FontResolver for Resolver<'_> {
    fn select_font(&self, _: &Font) -> Option<FontKey> {
        Some(FontKey(OWN))
    }

    fn select_fallback(&self, character: char, font: &Font, used: &[FontKey]) -> Option<FontKey> {
        let mut own = (0..=self.fonts.extra.len() as u64).map(|index| FontKey(OWN | index));
        own.find(|key| !used.contains(key)).or_else(|| {
            let used: Vec<_> =
                [FontKey(0)].iter().chain(used).copied().filter(|key| key.0 & OWN == 0).collect();
            let key = self.fonts.system.then(|| SYSTEM.select_fallback(character, font, &used))??;
            self.asked_of_system.lock().unwrap_or_else(PoisonError::into_inner).insert(character);
            Some(key)
        })
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        match key.0.checked_sub(OWN) {
            Some(0) => Some(FontData::new(dejavu::sans::regular(), 0)),
            Some(index) => self.fonts.extra.get(index as usize - 1).cloned(),
            None => SYSTEM.load(key),
        }
    }
}
