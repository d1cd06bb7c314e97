//! Legends: what each symbol of a level means and looks like. The built-in ones are TOML files too.

use std::collections::BTreeMap;
use std::path::Path;
use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;
use serde::Deserialize;
use toml::Spanned;

use super::text::{Excerpt, decode, quote};
use crate::error::{Error, Note, Result};
use crate::files::{Disk, Files};
use crate::level::{Art, Bitmap, Kind, Theme, TileLook, TileType, canonical, decode_sheet};
use crate::limits;
use crate::picture::{Color, Sprite};
use crate::text::Fonts;

/// Bytes in a legend file.
const LEGEND_BYTES: u64 = 1 << 20;
/// Pixels in all the images of a legend: 256 MiB when decoded.
const IMAGE_PIXELS: u64 = 1 << 26;
const SHAPE: &str = r##"under [tiles], write lines such as "#" = { kind = "wall", color = "navy" }"##;

/// The name and the text of each built-in legend.
const BUILT_IN: [(&str, &str); 6] = [
    ("so_long", include_str!("../level/legends/so_long.toml")),
    ("pacman", include_str!("../level/legends/pacman.toml")),
    ("sokoban", include_str!("../level/legends/sokoban.toml")),
    ("frozenlake", include_str!("../level/legends/frozenlake.toml")),
    ("roguelike", include_str!("../level/legends/roguelike.toml")),
    ("micromouse", include_str!("../level/legends/micromouse.toml")),
];

/// The meaning and the look of every symbol of a level. Clones share their sprites.
///
/// It parses from the name of a built-in legend: `so_long`, `pacman`, `sokoban`, `frozenlake`,
/// `roguelike`, or `micromouse`, which gives a contest's ends and colours to a maze of any format.
///
/// ```
/// use mazeink::{Fonts, Legend, Reader};
///
/// let toml = r#"
///     [tiles]
///     "W" = { kind = "wall", color = "navy" }
///     "~" = { kind = "floor", cost = 5, color = "skyblue", name = "water" }
///     "a" = { kind = "start", sprite = "knight" }
///     "z" = { kind = "goal", sprite = "★" }
/// "#;
/// let maze = Reader::new().legend(Legend::from_toml(toml, &Fonts::new())?).parse(b"aWz\n~~~\n")?;
/// assert_eq!(maze.path().len(), 4);
/// # Ok::<(), mazeink::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Legend(Arc<Entries>);

/// What a [`Legend`] holds.
#[derive(Debug)]
struct Entries {
    /// The name, if it is built in.
    name: Option<&'static str>,
    /// The name of the built-in legend that it extends.
    base: Option<&'static str>,
    symbols: FxHashMap<String, Entry>,
    theme: Theme,
    notes: Vec<Note>,
}

/// What a legend says of one symbol.
#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub meaning: TileType,
    /// The symbol whose `also` lists this one, or else its own.
    pub same_as: String,
    /// The number of its tile in a tileset.
    pub tile: Option<u32>,
}

/// A legend as its file has it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LegendFile {
    extends: Option<Spanned<String>>,
    background: Option<Spanned<String>>,
    wall_color: Option<Spanned<String>>,
    accent: Option<Spanned<String>>,
    #[serde(default)]
    tiles: BTreeMap<Spanned<String>, FileEntry>,
}

/// An entry as a legend's file has it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FileEntry {
    kind: Option<Kind>,
    name: Option<String>,
    cost: Option<Spanned<f64>>,
    #[serde(alias = "colour")]
    color: Option<Spanned<String>>,
    outline: Option<Spanned<String>>,
    ground: Option<Spanned<String>>,
    sprite: Option<Spanned<String>>,
    tile: Option<u32>,
    /// Other symbols that mean the same.
    #[serde(default)]
    also: Vec<Spanned<String>>,
    /// Other symbols of the same kind and look, each of which carries its own character.
    #[serde(default)]
    variants: Vec<Spanned<String>>,
}

impl Legend {
    /// Reads a legend file, and the sprites that it names beside it. Emoji are set in `fonts`.
    ///
    /// # Errors
    /// If a file cannot be read or understood, the legend is over 1 MiB, or no font has an emoji.
    pub fn open(path: impl AsRef<Path>, fonts: &Fonts) -> Result<Self> {
        Self::read(&Disk::default(), path, fonts)
    }

    /// As [`open`](Self::open), with the legend and its sprites taken from `files`.
    ///
    /// # Errors
    /// As [`open`](Self::open).
    pub fn read(files: &dyn Files, path: impl AsRef<Path>, fonts: &Fonts) -> Result<Self> {
        let path = path.as_ref();
        let bytes = files.read(path, LEGEND_BYTES)?;
        let folder = path.parent().map(|folder| (files, folder));
        Ok(Self(Arc::new(Loader::new(&decode(&bytes)?, folder, fonts).load()?)))
    }

    /// Reads the text of a legend. It opens no file, so its sprites are emoji or built in.
    ///
    /// # Errors
    /// As [`open`](Self::open).
    pub fn from_toml(text: &str, fonts: &Fonts) -> Result<Self> {
        limits::at_most(text.len() as u64, LEGEND_BYTES, "bytes in a legend", "list fewer tiles")?;
        Ok(Self(Arc::new(Loader::new(text, None, fonts).load()?)))
    }

    /// The names of the built-in legends.
    pub fn names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|&(name, _)| name)
    }

    pub(super) fn name(&self) -> Option<&'static str> {
        self.0.name
    }

    /// The name of the built-in legend that it is or extends.
    pub(super) fn game(&self) -> Option<&'static str> {
        self.0.name.or(self.0.base)
    }

    /// Whether it gives symbols their meanings, and not only colours to a maze.
    pub(super) fn has_symbols(&self) -> bool {
        !self.0.symbols.is_empty()
    }

    pub(super) fn get(&self, symbol: &str) -> Option<&Entry> {
        self.0.symbols.get(symbol)
    }

    /// The floor that things stand on: the first of the usual symbols for floor that it lists as such.
    pub(super) fn floor(&self) -> Option<&TileType> {
        let listed = [".", " ", "0", "F"].into_iter().filter_map(|symbol| self.get(symbol));
        listed.map(|entry| &entry.meaning).find(|meaning| meaning.kind == Kind::Floor)
    }

    pub(super) fn theme(&self) -> Theme {
        self.0.theme
    }

    pub(super) fn notes(&self) -> &[Note] {
        &self.0.notes
    }
}

impl FromStr for Legend {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        static LOADED: [OnceLock<Legend>; BUILT_IN.len()] = [const { OnceLock::new() }; BUILT_IN.len()];
        let letters = |name: &str| name.replace(['-', '_', ' '], "").to_ascii_lowercase();
        let Some(index) = Self::names().position(|known| letters(known) == letters(name)) else {
            let names = Self::names().collect::<Vec<_>>().join(", ");
            let hint = format!("name a .toml file, or choose from {names}");
            return Err(Error::invalid(format!("{name:?} is not a known legend"), hint));
        };
        if let Some(legend) = LOADED[index].get() {
            return Ok(legend.clone());
        }
        let (name, text) = BUILT_IN[index];
        let entries = Entries { name: Some(name), ..Loader::new(text, None, &Fonts::new()).load()? };
        Ok(LOADED[index].get_or_init(|| Self(Arc::new(entries))).clone())
    }
}

impl Entry {
    /// The same for another symbol.
    fn spelled(&self, symbol: &str) -> Self {
        Self { meaning: TileType { symbol: symbol.into(), ..self.meaning.clone() }, ..self.clone() }
    }

    /// The same for another symbol, which shows in its name and in its look.
    fn variant(&self, symbol: &str) -> Self {
        let mut variant = Self { same_as: symbol.into(), ..self.spelled(symbol) };
        variant.meaning.name = self.meaning.name.as_ref().map(|name| format!("{name} {symbol}"));
        variant.meaning.look.badge = true;
        variant
    }
}

/// Turns a legend's text into its entries.
struct Loader<'a> {
    text: &'a str,
    /// Where sprite files are looked for, if any may be opened.
    folder: Option<(&'a dyn Files, &'a Path)>,
    fonts: &'a Fonts,
    notes: Vec<Note>,
    /// The sprites that are loaded, by the name that the legend gives.
    loaded: FxHashMap<String, Art>,
    pixels: u64,
}

impl<'a> Loader<'a> {
    fn new(text: &'a str, folder: Option<(&'a dyn Files, &'a Path)>, fonts: &'a Fonts) -> Self {
        Self { text, folder, fonts, notes: Vec::new(), loaded: FxHashMap::default(), pixels: 0 }
    }

    fn load(mut self) -> Result<Entries> {
        let file: LegendFile = toml::from_str(self.text).map_err(|error| {
            let cause = error.message().replace('`', "\"").replace('\n', "; ");
            let offset = error.span().map_or(0, |span| span.start);
            Excerpt::new(self.text).fault(offset, format!("this is not a legend: {cause}"), SHAPE)
        })?;
        let settings = [&file.extends, &file.background, &file.wall_color, &file.accent];
        if file.tiles.is_empty() && settings.into_iter().all(Option::is_none) {
            return Err(Excerpt::new(self.text).fault(0, "the legend is empty", SHAPE));
        }
        let base = file.extends.as_ref().map(|name| self.base(name)).transpose()?;
        let mut theme = base.as_ref().map(Legend::theme).unwrap_or_default();
        theme.background = self.color(&file.background)?.or(theme.background);
        theme.wall_color = self.color(&file.wall_color)?.or(theme.wall_color);
        theme.accent = self.color(&file.accent)?.or(theme.accent);

        let mut own = FxHashMap::default();
        for (symbol, written) in &file.tiles {
            let same_as = canonical(symbol.get_ref()).into_owned();
            let replaced = base.as_ref().and_then(|base| base.get(&same_as));
            let meaning = self.meaning(written, replaced.map_or(Kind::Floor, |entry| entry.meaning.kind))?;
            let listed = Entry { meaning, same_as, tile: written.tile };
            let alike = std::iter::once(symbol).chain(&written.also).map(|symbol| (symbol, false));
            for (symbol, is_variant) in alike.chain(written.variants.iter().map(|symbol| (symbol, true))) {
                let text = canonical(symbol.get_ref());
                let entry = if is_variant { listed.variant(&text) } else { listed.spelled(&text) };
                if own.insert(text.into_owned(), entry).is_some() {
                    let message = format!("{} is listed twice", quote(symbol.get_ref()));
                    return Err(self.locate(symbol, Error::parse(message, "keep one")));
                }
            }
        }
        let mut symbols = FxHashMap::default();
        for (symbol, entry) in base.iter().flat_map(|base| &base.0.symbols) {
            // Symbols that meant the same as one that was replaced still do.
            symbols.insert(symbol.clone(), own.get(&entry.same_as).unwrap_or(entry).spelled(symbol));
        }
        symbols.extend(own);
        Ok(Entries { name: None, base: base.and_then(|base| base.name()), symbols, theme, notes: self.notes })
    }

    fn base(&self, name: &Spanned<String>) -> Result<Legend> {
        let hint = format!("extend one of {}", Legend::names().collect::<Vec<_>>().join(", "));
        name.get_ref().parse().map_err(|error: Error| self.locate(name, error.with_hint(hint)))
    }

    fn locate<T>(&self, value: &Spanned<T>, error: Error) -> Error {
        Excerpt::new(self.text).locate(value.span().start, error)
    }

    fn color(&self, text: &Option<Spanned<String>>) -> Result<Option<Color>> {
        text.as_ref().map(|text| text.get_ref().parse().map_err(|error| self.locate(text, error))).transpose()
    }

    fn meaning(&mut self, entry: &FileEntry, usual_kind: Kind) -> Result<TileType> {
        let cost = entry.cost.as_ref().map(|cost| *cost.get_ref());
        if let Some((written, cost)) = entry.cost.as_ref().zip(cost)
            && (cost <= 0.0 || cost.is_nan())
        {
            let error = Error::invalid(format!("a cost cannot be {cost}"), "use a positive number");
            return Err(self.locate(written, error));
        }
        let (color, outline) = (self.color(&entry.color)?, self.color(&entry.outline)?);
        let mut art = |name: &Option<Spanned<String>>| match name {
            Some(name) => self.art(name.get_ref()).map(Some).map_err(|error| self.locate(name, error)),
            None => Ok(None),
        };
        let (ground, sprite) = (art(&entry.ground)?, art(&entry.sprite)?);
        let look = TileLook { color, outline, ground, sprite, ..TileLook::default() };
        let kind = if cost == Some(f64::INFINITY) { Kind::Wall } else { entry.kind.unwrap_or(usual_kind) };
        Ok(TileType { kind, name: entry.name.clone(), cost, look, ..TileType::default() })
    }

    /// A built-in drawing, an image file, or a short text such as an emoji.
    fn art(&mut self, name: &str) -> Result<Art> {
        if let Some(art) = Art::built_in(name).or_else(|| self.loaded.get(name).cloned()) {
            return Ok(art);
        }
        if Path::new(name).extension().is_none() {
            if name.len() > 2 && name.is_ascii() {
                let hint =
                    format!("name an image file, give an emoji, or choose from {}", Art::names().join(", "));
                return Err(Error::invalid(format!("{} is not a built-in sprite", quote(name)), hint));
            }
            let sprite = Sprite::text(name, Color::BLACK, self.fonts)?;
            self.notes.extend(sprite.note().cloned());
            return Ok(Art::Text([sprite, Sprite::text(name, Color::WHITE, self.fonts)?]));
        }
        let Some((files, folder)) = self.folder else {
            let message = format!("a legend that is not a file cannot open {name:?}");
            return Err(Error::unsupported(message, "save the legend beside it"));
        };
        let bytes = files.read(&folder.join(name), limits::FILE_BYTES / 8)?;
        let art = if image::guess_format(&bytes).is_ok() {
            let image = decode_sheet(&bytes)?;
            self.pixels += u64::from(image.width()) * u64::from(image.height());
            limits::at_most(self.pixels, IMAGE_PIXELS, "pixels in a legend's sprites", "scale them down")?;
            Art::Bitmap(Arc::new(Bitmap::new(image)))
        } else {
            Art::Sprite(Sprite::from_bytes(&bytes, self.fonts)?)
        };
        self.loaded.insert(name.into(), art.clone());
        Ok(art)
    }
}
