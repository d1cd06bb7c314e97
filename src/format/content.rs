//! Finding the levels in a file, and handing each to the reader of its format.

use std::path::Path;

use super::json_document::JsonDocument;
use super::lines::{boxes, image, posts, underscores};
use super::marked_grid::MarkedGrid;
use super::maze_format::InputFormat;
use super::reader::Reader;
use super::table::{
    Table, Thresholds, blocks, delimited, header, json, literal, movingai, npy, ros, sokoban,
};
use super::text::Excerpt;
use super::walls::{hex, micromouse, pyamaze};
use super::{bitboard, csv, detect, find, rooms};
use crate::error::{ErrorKind, Note, NoteKind, Result};
use crate::files;
use crate::maze::Maze;

/// A file that is being read.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub bytes: &'a [u8],
    /// Empty if the format is binary.
    pub text: Excerpt<'a>,
    pub path: Option<&'a Path>,
}

impl Source<'_> {
    /// In lower case, or empty.
    pub(super) fn extension(self) -> String {
        self.path.map(files::extension).unwrap_or_default()
    }
}

/// What a level holds, as its format's reader gives it.
pub(super) enum Content<'a> {
    /// Symbols that still need a meaning.
    Table(Box<Table<'a>>),
    Board(MarkedGrid),
    Maze(Box<Maze>),
}

impl<'a> From<Table<'a>> for Content<'a> {
    fn from(table: Table<'a>) -> Self {
        Self::Table(Box::new(table))
    }
}

/// A level's content, with the format that it turned out to have.
pub(super) type Parsed<'a> = (InputFormat, Content<'a>);

type ReadLevel<'a> = dyn Fn(usize, &mut Vec<Note>) -> Result<Parsed<'a>> + 'a;

/// The levels that were found in a file. They are read one by one, so that picking one does not read the rest.
pub(super) struct Levels<'a> {
    /// At least 1.
    pub count: usize,
    /// Reads the level with an index.
    pub read: Box<ReadLevel<'a>>,
}

impl<'a> Levels<'a> {
    pub(super) fn new(count: usize, read: impl Fn(usize, &mut Vec<Note>) -> Result<Parsed<'a>> + 'a) -> Self {
        Self { count, read: Box::new(read) }
    }
}

impl Reader {
    pub(super) fn levels_of_text<'a>(
        &'a self,
        source: Source<'a>,
        notes: &mut Vec<Note>,
    ) -> Result<Levels<'a>> {
        let mut fence_notes = Vec::new();
        let fenced = source.text.unfenced(&mut fence_notes);
        let needs_table = self.table_setting().is_some();
        let format = self.format.or_else(|| detect::of_document(fenced, self.cells.is_some(), needs_table));
        let Some(format) = format.filter(|format| !format.is_rows()) else {
            return self.levels_of_rows(source, notes);
        };
        notes.append(&mut fence_notes);
        let source = Source { text: fenced, ..source };
        match format {
            InputFormat::Json | InputFormat::Rooms | InputFormat::Tmj | InputFormat::Ldtk => {
                self.levels_of_json(source, notes)
            }
            InputFormat::Literal => levels_of_code(fenced, notes),
            InputFormat::Tmx => self.levels_of_map(format, source),
            _ => Ok(self.one_level(format, source)),
        }
    }

    pub(super) fn one_level<'a>(&'a self, format: InputFormat, source: Source<'a>) -> Levels<'a> {
        Levels::new(1, move |_, notes| self.read_as(format, source, notes))
    }

    /// Reads a file, or some rows of one, in a format that holds one level.
    fn read_as<'a>(
        &self,
        format: InputFormat,
        file: Source<'a>,
        notes: &mut Vec<Note>,
    ) -> Result<Parsed<'a>> {
        let Source { bytes, text, path } = file;
        // An image with a robot's YAML file beside it is that robot's map.
        let may_be_map =
            format == InputFormat::Pgm || (format == InputFormat::Image && self.format.is_none());
        if let Some(path) = path.filter(|_| may_be_map)
            && let Some(description) = ros::Description::beside(path, &*self.file_system())?
        {
            return Ok((InputFormat::Ros, ros::read(bytes, description.thresholds)?.into()));
        }
        let content = match format {
            InputFormat::Csv => delimited::read(text, notes)?.into(),
            InputFormat::MovingAi => movingai::read(text, notes)?.into(),
            InputFormat::Npy => npy::read(bytes)?.into(),
            InputFormat::Ros => ros::read_described(text, path, &*self.file_system())?.into(),
            InputFormat::Pgm => ros::read(bytes, Thresholds::default())?.into(),
            InputFormat::Underscores => Content::Board(underscores::read(text, notes)?),
            InputFormat::Posts => Content::Board(posts::read(text, notes)?),
            InputFormat::Box => Content::Board(boxes::read(text)?),
            InputFormat::Hex => Content::Board(hex::read(text, notes)?),
            InputFormat::Maz => Content::Board(micromouse::read_maz(bytes)?),
            InputFormat::Num => Content::Board(micromouse::read_num(text, notes)?),
            InputFormat::Pyamaze => Content::Board(pyamaze::read(text, notes)?),
            InputFormat::Image | InputFormat::Picture => {
                Content::Board(MarkedGrid::unmarked(image::read(bytes, self, notes)?))
            }
            InputFormat::Bitboard => {
                let grid = bitboard::read(text, self.cells, self.bit_order, notes)?;
                Content::Board(MarkedGrid::unmarked(if self.invert { grid.not(()) } else { grid }))
            }
            _ => blocks::read(text, self.format.is_some(), notes)?.into(),
        };
        Ok((format, content))
    }

    /// The tables and the drawings that stand in a text.
    fn levels_of_rows<'a>(&'a self, source: Source<'a>, notes: &mut Vec<Note>) -> Result<Levels<'a>> {
        let text = source.text;
        let is_sokoban = self.has_legend("sokoban") || sokoban::EXTENSIONS.contains(&&*source.extension());
        if is_sokoban && self.format.is_none_or(|format| format == InputFormat::Blocks) {
            let levels = sokoban::levels(text);
            if !levels.is_empty() {
                return Ok(Levels::new(levels.len(), move |index, _| {
                    Ok((InputFormat::Blocks, sokoban::read(levels[index])?.into()))
                }));
            }
        }
        if csv::below_declaration(text).1.is_some() {
            return Ok(self.one_level(InputFormat::Csv, source));
        } else if text.filled().next().is_none() {
            return Err(text.empty_file());
        }
        let mut tables = find::tables(text, &|character| self.names(character));
        if tables.is_empty() && self.format.is_none() {
            let message = "there is no maze: no lines of this text look like the rows of a table";
            let hint = "give a file with rows of cells, or set `format` to blocks if every line is a row";
            return Err(text.fault(0, message, hint));
        } else if tables.is_empty() {
            tables.push(text);
        }
        notes.extend(find::skipped(text, &tables));
        Ok(Levels::new(tables.len(), move |index, notes| {
            let mut parsed = self.read_rows(Source { text: tables[index], ..source }, notes)?;
            if let (_, Content::Table(table)) = &mut parsed {
                header::apply(text.between_parts(tables[..index].last(), tables[index]), table, notes)?;
            }
            Ok(parsed)
        }))
    }

    /// Reads rows as drawn lines if they fit such a format, and else as a table.
    fn read_rows<'a>(&self, rows: Source<'a>, notes: &mut Vec<Note>) -> Result<Parsed<'a>> {
        if let Some(format) = self.format {
            return self.read_as(format, rows, notes);
        }
        let needs_table = self.table_setting().is_some();
        if let Some(format) = detect::of_drawing(rows.text).filter(|_| !needs_table) {
            let earlier_notes = notes.len();
            let error = match self.read_as(format, rows, notes) {
                Err(error) if error.kind() == ErrorKind::Parse && !self.strict => error,
                outcome => return outcome,
            };
            let cause = format!("this does not fit the {format} format: {}", error.message());
            let message = format!("each character was read as a cell, since {cause}");
            notes.truncate(earlier_notes);
            notes.push(NoteKind::Guess.note(message, format!("if it should, {}", error.hint())));
        }
        self.read_as(detect::of_table(rows.text, needs_table), rows, notes)
    }

    /// The levels of JSON, or else of the code or the rows that only looked like it.
    fn levels_of_json<'a>(&'a self, source: Source<'a>, notes: &mut Vec<Note>) -> Result<Levels<'a>> {
        let (text, mut own_notes) = (source.text, Vec::new());
        let document = match JsonDocument::parse(text, &mut own_notes) {
            Ok(document) => document,
            Err(error) if self.format.is_some() || error.kind() != ErrorKind::Parse => return Err(error),
            Err(_) if literal::is_meant(text) => {
                if !text.text.trim_end().ends_with([']', ')', ';']) {
                    let hint = "keep it in a file of its own";
                    notes.push(NoteKind::Ignored.note("the text after the table was skipped", hint));
                }
                return levels_of_code(text, notes);
            }
            Err(error) if text.text.contains('"') || literal::is_attempted(text) => return Err(error),
            Err(error) => return self.levels_of_rows(source, notes).map_err(|_| error),
        };
        notes.append(&mut own_notes);
        let format = self.format.unwrap_or_else(|| detect::of_json(&document));
        match format {
            InputFormat::Rooms => {
                Ok(Levels::new(1, move |_, _| Ok((format, Content::Maze(Box::new(rooms::read(&document)?))))))
            }
            InputFormat::Json => {
                let tables = json::find(&document)?;
                Ok(Levels::new(tables.len(), move |index, notes| {
                    Ok((format, tables[index].read(&document, notes)?.into()))
                }))
            }
            _ => self.levels_of_map(format, Source { text: text.since_part(document.root), ..source }),
        }
    }

    #[cfg(not(feature = "tmx"))]
    fn levels_of_map<'a>(&'a self, _: InputFormat, _: Source<'a>) -> Result<Levels<'a>> {
        let hint = "turn on the crate's tmx feature";
        Err(crate::Error::unsupported("this build does not read the maps of editors", hint))
    }
}

/// The tables in a program's code.
fn levels_of_code<'a>(text: Excerpt<'a>, notes: &mut Vec<Note>) -> Result<Levels<'a>> {
    let tables = literal::find(text, notes)?;
    Ok(Levels::new(tables.len(), move |index, _| {
        Ok((InputFormat::Literal, tables[index].read(text)?.into()))
    }))
}
