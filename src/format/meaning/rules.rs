//! What the user has said about a level's symbols.

use crate::error::{Error, Result};
use crate::format::legend::Legend;
use crate::level::{Kind, TileColors, Tileset, canonical, number, only_char};
use crate::maze::Costs;

/// The settings of a reader that bear on symbols.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rules {
    pub invert: bool,
    pub strict: bool,
    pub walls: Option<SymbolList>,
    pub starts: Option<SymbolList>,
    pub goals: Option<SymbolList>,
    pub costs: Option<Costs>,
    pub legend: Option<Legend>,
    pub colors: Option<TileColors>,
    pub tileset: Option<Tileset>,
}

impl Rules {
    /// Each list, with the kind that it gives and the name of its setting. A symbol in two
    /// lists gets the kind of the earlier.
    pub(crate) fn lists(&self) -> impl Iterator<Item = (&SymbolList, Kind, &'static str)> {
        let lists = [
            (&self.starts, Kind::Start, "start_tiles"),
            (&self.goals, Kind::Goal, "goal_tiles"),
            (&self.walls, Kind::Wall, "wall_tiles"),
        ];
        lists.into_iter().filter_map(|(list, kind, setting)| Some((list.as_ref()?, kind, setting)))
    }

    pub(crate) fn check(&self) -> Result<()> {
        match self.lists().find(|(list, ..)| list.characters.is_empty() && list.items.is_empty()) {
            Some((_, _, setting)) => Err(Error::invalid(
                format!("the list of {} is empty", setting.replace('_', " ")),
                format!("give `{setting}` characters such as #TW, or numbers such as 1,2,17"),
            )),
            None => Ok(()),
        }
    }

    /// The legend, if it lists symbols.
    pub(crate) fn tile_legend(&self) -> Option<&Legend> {
        self.legend.as_ref().filter(|legend| legend.has_tiles())
    }

    /// Whether the legend is the built-in one of this name, or extends it.
    pub(crate) fn has_legend(&self, name: &str) -> bool {
        self.legend.as_ref().and_then(Legend::game) == Some(name)
    }

    pub(crate) fn takes_values(&self) -> bool {
        self.costs.as_ref().is_some_and(Costs::takes_values)
    }

    /// The first setting that only a table of tiles can use. With one, any symbol may be a tile.
    pub(crate) fn table_setting(&self) -> Option<&'static str> {
        let others = [
            (self.tile_legend().is_some(), "legend"),
            (self.tileset.is_some(), "tileset"),
            (self.takes_values(), "costs"),
        ];
        let listed = self.lists().map(|(.., setting)| setting).last();
        listed.or(others.into_iter().find_map(|(is_set, setting)| is_set.then_some(setting)))
    }

    /// Whether a list or the legend names a character.
    pub(crate) fn names(&self, character: char) -> bool {
        self.lists().any(|(list, ..)| list.characters.contains(&character))
            || self
                .tile_legend()
                .is_some_and(|legend| legend.get(character.encode_utf8(&mut [0; 4])).is_some())
    }
}

/// Symbols as a user lists them: characters such as `#TW`, or items with commas such as `1,2,17`.
#[derive(Clone, Debug)]
pub(crate) struct SymbolList {
    characters: Vec<char>,
    items: Vec<String>,
    has_numbers: bool,
}

impl From<&str> for SymbolList {
    fn from(list: &str) -> Self {
        let items: Vec<&str> = list.split(',').map(str::trim).filter(|item| !item.is_empty()).collect();
        let characters = match list.contains(',') && !items.is_empty() {
            true => items.iter().filter_map(|item| only_char(item)).collect(),
            false => list.chars().collect(),
        };
        let has_numbers = items.iter().any(|item| number(item).is_some());
        Self {
            characters,
            has_numbers,
            items: items.into_iter().map(|item| canonical(item).into()).collect(),
        }
    }
}

impl SymbolList {
    pub(crate) fn contains(&self, symbol: &str, of_characters: bool) -> bool {
        // Among numbers, "17" is one tile; in "#1", or among characters, each digit is one.
        let is_listed = |character: char| {
            self.characters.contains(&character)
                && (of_characters || !character.is_ascii_digit() || !self.has_numbers)
        };
        only_char(symbol).is_some_and(is_listed) || self.items.iter().any(|item| item == symbol)
    }
}
