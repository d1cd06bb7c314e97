//! The fonts that text may use.

use std::fmt;

use resvg::usvg::FontData;
use resvg::usvg::fontdb::Database;
use skrifa::{FontRef, MetadataProvider};

use crate::error::{Error, Result};

/// The fonts that text may use. Each character comes from the first that has it: the typeface if
/// there is one, the embedded DejaVu, the added fonts in order, and then perhaps the system's.
///
/// DejaVu covers Latin, Greek and Cyrillic, chess pieces and many symbols.
#[derive(Clone, Default)]
#[must_use]
pub struct Fonts {
    pub(super) typeface: Option<FontData>,
    pub(super) fallbacks: Vec<FontData>,
    pub(super) system: bool,
}

/// One of the embedded faces: DejaVu Sans, or Libertinus Serif. A user's typeface stands in for all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(not(feature = "pdf"), allow(dead_code, reason = "only books use the serif faces"))]
pub(crate) enum Face {
    Regular,
    Bold,
    Serif,
    SerifBold,
    Italic,
}

impl Face {
    pub(super) fn data(self) -> FontData {
        // Libertinus is cut down to Latin, Greek and Cyrillic, by fontTools' `pyftsubset --no-hinting --name-IDs='*'
        // --unicodes=20-17f,218-21b,370-3ff,400-45f,490-491,1e00-1eff,2000-206f,20ac,2122`.
        let bytes: &'static [u8] = match self {
            Self::Regular => dejavu::sans::regular(),
            Self::Bold => dejavu::sans::bold(),
            Self::Serif => include_bytes!("libertinus/LibertinusSerif-Regular.otf"),
            Self::SerifBold => include_bytes!("libertinus/LibertinusSerif-Semibold.otf"),
            Self::Italic => include_bytes!("libertinus/LibertinusSerif-Italic.otf"),
        };
        FontData::new(bytes, 0)
    }
}

impl Fonts {
    /// The embedded fonts alone, which draw the same on every machine.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets all text in this TrueType or OpenType font. The others fill in what it lacks.
    ///
    /// # Errors
    /// If the bytes are not a font, or it has no letters, as a font of emoji has none.
    pub fn with_typeface(self, bytes: Vec<u8>) -> Result<Self> {
        let typeface = checked(bytes, "typeface")?;
        if !has_letters(typeface.as_bytes()) {
            let hint = "give `typeface` a font for text, and `font` one of emoji or symbols";
            return Err(Error::invalid("this font has no letters to set text in", hint));
        }
        Ok(Self { typeface: Some(typeface), ..self })
    }

    /// Adds a TrueType or OpenType font, for the characters that earlier ones lack.
    ///
    /// # Errors
    /// If the bytes are not a font.
    pub fn with_font(mut self, bytes: Vec<u8>) -> Result<Self> {
        self.fallbacks.push(checked(bytes, "font")?);
        Ok(self)
    }

    /// Whether the system's fonts are the last resort. A picture that uses one depends on the
    /// machine, and carries a note that says so.
    pub fn with_system(self, system: bool) -> Self {
        Self { system, ..self }
    }
}

fn checked(bytes: Vec<u8>, setting: &str) -> Result<FontData> {
    let mut database = Database::new();
    database.load_font_data(bytes.clone());
    if !database.is_empty() {
        return Ok(FontData::new(bytes, 0));
    }
    let message = if bytes.starts_with(b"wOF") { "this is a WOFF web font" } else { "this is not a font" };
    Err(Error::parse(message, format!("give `{setting}` a TrueType or OpenType file")))
}

fn has_letters(bytes: &[u8]) -> bool {
    /// A few emoji, such as Ⓜ, count as letters.
    const FEWEST: usize = 10;
    FontRef::from_index(bytes, 0).is_ok_and(|font| {
        let characters = font.charmap().mappings().filter_map(|(code, _)| char::from_u32(code));
        characters.filter(|character| character.is_alphabetic()).take(FEWEST).count() == FEWEST
    })
}

impl fmt::Debug for Fonts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Fonts")
            .field("typeface", &self.typeface.is_some())
            .field("fallbacks", &self.fallbacks.len())
            .field("system", &self.system)
            .finish()
    }
}
