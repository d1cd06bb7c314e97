//! Handing a file to the reader of its format.

use std::path::Path;

use super::detect::detect;
use super::json_document::JsonDocument;
use super::lines::{boxes, image, posts, underscores};
use super::marked_grid::MarkedGrid;
use super::maze_format::InputFormat;
use super::reader::Reader;
use super::source::extension;
use super::table::header::Header;
use super::table::{Table, blocks, delimited, json, literal, movingai, npy, pgm, sokoban};
use super::text::Excerpt;
use super::walls::{hex, micromouse, pyamaze};
use super::{bitboard, rooms};
use crate::error::{Note, Result};
use crate::maze::Maze;

/// A file that is being read.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub bytes: &'a [u8],
    /// Empty if the format is binary.
    pub text: Excerpt<'a>,
    pub path: Option<&'a Path>,
}

/// What a file holds, as its format's reader gives it.
pub(super) enum FileContent<'a> {
    /// Symbols that still need a meaning.
    Table(Table<'a>),
    Board(MarkedGrid),
    Maze(Box<Maze>),
}

/// A file's content, with the format that it turned out to have.
type Parsed<'a> = (InputFormat, FileContent<'a>);

impl Reader {
    /// Finds the maze in a text, and its format.
    pub(super) fn read_text<'a>(&self, source: Source<'a>, notes: &mut Vec<Note>) -> Result<Parsed<'a>> {
        let is_level = self.rules.table_setting().is_some();
        // In a game level, a row of tildes is water.
        let text =
            source.text.unfenced(if self.rules.has_tiles() { &["```"] } else { &["```", "~~~"] }, notes);
        if let Some(level) = self.sokoban_level(text, source.path) {
            let table =
                Table { game: (!is_level).then_some("sokoban"), ..sokoban::read(text, level, notes)? };
            return Ok((InputFormat::Blocks, FileContent::Table(table)));
        }
        let format_of = |text| self.format.unwrap_or_else(|| detect(text, self.cells.is_some(), is_level));
        if let Some((header, below)) = Header::split(text)
            && let format @ (InputFormat::Blocks | InputFormat::Csv) = format_of(below)
        {
            let mut table = self.read_rows(format, below, notes)?;
            header.apply(&mut table, notes)?;
            return Ok((format, FileContent::Table(table)));
        }
        self.read_as(format_of(text), Source { text, ..source }, notes)
    }

    pub(super) fn read_as<'a>(
        &self,
        format: InputFormat,
        source: Source<'a>,
        notes: &mut Vec<Note>,
    ) -> Result<Parsed<'a>> {
        let (Source { bytes, text, .. }, invert) = (source, self.rules.invert);
        let content = match format {
            InputFormat::Json | InputFormat::Rooms => return self.read_json(text, notes),
            InputFormat::Blocks | InputFormat::Csv => {
                FileContent::Table(self.read_rows(format, text, notes)?)
            }
            InputFormat::MovingAi => FileContent::Table(movingai::read(text, notes)?),
            InputFormat::Literal => FileContent::Table(literal::read(text, notes)?),
            InputFormat::Npy => FileContent::Table(npy::read(bytes)?),
            InputFormat::Pgm => FileContent::Table(pgm::read(bytes)?),
            InputFormat::Tmx => FileContent::Table(self.read_map(source, notes)?),
            InputFormat::Underscores => FileContent::Board(underscores::read(text, notes)?),
            InputFormat::Posts => FileContent::Board(posts::read(text, notes)?),
            InputFormat::Box => FileContent::Board(boxes::read(text, notes)?),
            InputFormat::Hex => FileContent::Board(hex::read(text, notes)?),
            InputFormat::Maz => FileContent::Board(micromouse::read_maz(bytes)?),
            InputFormat::Num => FileContent::Board(micromouse::read_num(text, notes)?),
            InputFormat::Pyamaze => FileContent::Board(pyamaze::read(text, notes)?),
            InputFormat::Image | InputFormat::Picture => {
                let grid = image::read(bytes, self.format, invert, self.cells, notes)?;
                FileContent::Board(MarkedGrid::unmarked(grid))
            }
            InputFormat::Bitboard => {
                let grid = bitboard::read(text, self.cells, self.bit_order, notes)?;
                FileContent::Board(MarkedGrid::unmarked(if invert { grid.not(()) } else { grid }))
            }
        };
        Ok((format, content))
    }

    /// Reads CSV or blocks.
    fn read_rows<'a>(
        &self,
        format: InputFormat,
        text: Excerpt<'a>,
        notes: &mut Vec<Note>,
    ) -> Result<Table<'a>> {
        match format {
            InputFormat::Csv => delimited::read(text, self.rules.has_tiles(), notes),
            _ => {
                let (is_level, names) = (self.rules.table_setting().is_some(), |it| self.rules.names(it));
                let hints =
                    blocks::Hints { names: is_level.then_some(&names), keeps_spaces: self.format.is_some() };
                blocks::read(text, hints, notes)
            }
        }
    }

    /// The lines of the first level, if the legend, the extension or the content says Sokoban.
    fn sokoban_level<'a>(&self, text: Excerpt<'a>, path: Option<&Path>) -> Option<Excerpt<'a>> {
        let is_named = self.rules.has_legend("sokoban");
        let is_open = self.rules.table_setting().is_none() && !self.rules.invert;
        let is_known = is_named || sokoban::EXTENSIONS.contains(&&*extension(path));
        let may_be = (is_open || is_known && self.rules.tile_legend().is_some())
            && self.format.is_none_or(|format| format == InputFormat::Blocks);
        may_be.then(|| sokoban::first_level(text, is_known, |it| self.rules.names(it))).flatten()
    }

    /// Reads JSON, or else the literal that only looked like it.
    fn read_json<'a>(&self, text: Excerpt<'a>, notes: &mut Vec<Note>) -> Result<Parsed<'a>> {
        let mut own_notes = Vec::new();
        let document = match JsonDocument::parse(text, &mut own_notes) {
            Ok(document) => document,
            Err(_) if self.format.is_none() && literal::is_meant(text) => {
                return Ok((InputFormat::Literal, FileContent::Table(literal::read(text, notes)?)));
            }
            Err(error) => return Err(error),
        };
        notes.append(&mut own_notes);
        Ok(match self.format.map_or(rooms::is_rooms(&document), |format| format == InputFormat::Rooms) {
            true => (InputFormat::Rooms, FileContent::Maze(Box::new(rooms::read(&document)?))),
            false => (InputFormat::Json, FileContent::Table(json::read(&document, notes)?)),
        })
    }

    #[cfg(feature = "tmx")]
    fn read_map(&self, source: Source, notes: &mut Vec<Note>) -> Result<Table<'static>> {
        let (layer, lists_walls) = (self.layer.as_deref(), self.rules.walls.is_some());
        super::table::tmx::read(
            source.text.text,
            source.path,
            layer,
            lists_walls,
            (&*self.files, &self.sheets),
            notes,
        )
    }

    #[cfg(not(feature = "tmx"))]
    fn read_map(&self, _: Source, _: &mut Vec<Note>) -> Result<Table<'static>> {
        let hint = "turn on the crate's tmx feature";
        Err(crate::error::Error::unsupported("this build does not read Tiled maps", hint))
    }
}
