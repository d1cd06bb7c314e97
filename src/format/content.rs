//! Finding the levels in a file, and handing each to the reader of its format.

use std::path::Path;
use std::rc::Rc;

use super::json_document::JsonDocument;
use super::lines::{boxes, image, posts, underscores};
use super::marked_grid::MarkedGrid;
use super::maze_format::InputFormat;
use super::reader::Reader;
use super::source::extension;
use super::table::{
    Table, Thresholds, blocks, delimited, header, json, literal, movingai, npy, ros, sokoban,
};
use super::text::Excerpt;
use super::walls::{hex, micromouse, pyamaze};
use super::{bitboard, csv, detect, find, rooms};
use crate::error::{Error, ErrorKind, Note, NoteKind, Result};
use crate::maze::Maze;

/// A file that is being read.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub bytes: &'a [u8],
    /// Empty if the format is binary.
    pub text: Excerpt<'a>,
    pub path: Option<&'a Path>,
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

/// A level that was found. It is read by calling it, so that picking one does not read the rest.
pub(super) type Unread<'a> = Box<dyn FnOnce(&mut Vec<Note>) -> Result<Parsed<'a>> + 'a>;

/// A function that reads each of some items, as a list of levels.
pub(super) fn each<'a, T: 'a>(
    items: impl IntoIterator<Item = T>,
    read: impl Fn(T, &mut Vec<Note>) -> Result<Parsed<'a>> + 'a,
) -> Vec<Unread<'a>> {
    let read = Rc::new(read);
    let level = |item: T| -> Unread<'a> {
        let read = read.clone();
        Box::new(move |notes| read(item, notes))
    };
    items.into_iter().map(level).collect()
}

impl Reader {
    /// The levels of a text. There is at least one.
    pub(super) fn levels_of_text<'a>(
        &'a self,
        source: Source<'a>,
        notes: &mut Vec<Note>,
    ) -> Result<Vec<Unread<'a>>> {
        let mut fence_notes = Vec::new();
        let fenced = source.text.unfenced(&["```", "~~~"], &mut fence_notes);
        let names_tiles = self.rules.table_setting().is_some();
        let format = self.format.or_else(|| detect::of_document(fenced, self.cells.is_some(), names_tiles));
        match format.filter(|format| !format.is_rows()) {
            Some(format) => {
                notes.append(&mut fence_notes);
                self.levels_as(format, Source { text: fenced, ..source }, notes)
            }
            None => self.levels_of_rows(source, notes),
        }
    }

    /// The levels of a file whose format is known.
    pub(super) fn levels_as<'a>(
        &'a self,
        format: InputFormat,
        source: Source<'a>,
        notes: &mut Vec<Note>,
    ) -> Result<Vec<Unread<'a>>> {
        match format {
            InputFormat::Json | InputFormat::Rooms | InputFormat::Tmj | InputFormat::Ldtk => {
                self.levels_of_json(source, notes)
            }
            InputFormat::Literal => levels_of_source(source.text, notes),
            InputFormat::Tmx => self.levels_of_map(format, source),
            _ => Ok(each([source], move |source, notes| self.read_as(format, source, notes))),
        }
    }

    /// Reads a file, or some rows of one, in a format that holds one level.
    fn read_as<'a>(
        &self,
        format: InputFormat,
        source: Source<'a>,
        notes: &mut Vec<Note>,
    ) -> Result<Parsed<'a>> {
        let (Source { bytes, text, path }, invert) = (source, self.rules.invert);
        let content = match format {
            InputFormat::Csv => delimited::read(text, notes)?.into(),
            InputFormat::MovingAi => movingai::read(text, notes)?.into(),
            InputFormat::Npy => npy::read(bytes)?.into(),
            InputFormat::Underscores => Content::Board(underscores::read(text, notes)?),
            InputFormat::Posts => Content::Board(posts::read(text, notes)?),
            InputFormat::Box => Content::Board(boxes::read(text)?),
            InputFormat::Hex => Content::Board(hex::read(text, notes)?),
            InputFormat::Maz => Content::Board(micromouse::read_maz(bytes)?),
            InputFormat::Num => Content::Board(micromouse::read_num(text, notes)?),
            InputFormat::Pyamaze => Content::Board(pyamaze::read(text, notes)?),
            InputFormat::Ros => {
                let description = ros::Description::parse(text)?;
                let path = path.ok_or_else(|| {
                    Error::unsupported(
                        "a ROS map that is not read from a file cannot find its image",
                        "give the map's path",
                    )
                })?;
                ros::read(&description.image_bytes(path, &*self.files)?, description.thresholds)?.into()
            }
            InputFormat::Pgm | InputFormat::Image | InputFormat::Picture => {
                let may_be_map = self.format.is_none() || format == InputFormat::Pgm;
                let beside =
                    path.filter(|_| may_be_map).map(|path| ros::Description::beside(path, &*self.files));
                if let Some(description) = beside.transpose()?.flatten() {
                    return Ok((InputFormat::Ros, ros::read(bytes, description.thresholds)?.into()));
                } else if format == InputFormat::Pgm {
                    ros::read(bytes, Thresholds::default())?.into()
                } else {
                    Content::Board(MarkedGrid::unmarked(image::read(
                        bytes,
                        self.format,
                        invert,
                        self.cells,
                        notes,
                    )?))
                }
            }
            InputFormat::Bitboard => {
                let grid = bitboard::read(text, self.cells, self.bit_order, notes)?;
                Content::Board(MarkedGrid::unmarked(if invert { grid.not(()) } else { grid }))
            }
            _ => blocks::read(text, self.format.is_some(), notes)?.into(),
        };
        Ok((format, content))
    }

    /// The tables and the drawings that stand in a text.
    fn levels_of_rows<'a>(&'a self, source: Source<'a>, notes: &mut Vec<Note>) -> Result<Vec<Unread<'a>>> {
        let text = source.text;
        let is_sokoban =
            self.rules.has_legend("sokoban") || sokoban::EXTENSIONS.contains(&&*extension(source.path));
        if is_sokoban && self.format.is_none_or(|format| format == InputFormat::Blocks) {
            let levels = sokoban::levels(text);
            if !levels.is_empty() {
                return Ok(each(levels, |level, _| Ok((InputFormat::Blocks, sokoban::read(level)?.into()))));
            }
        }
        if csv::below_declaration(text).1.is_some() {
            return Ok(each([source], |source, notes| self.read_as(InputFormat::Csv, source, notes)));
        }
        let mut tables = find::tables(text, &|character| self.rules.names(character));
        if text.filled().next().is_none() {
            return Err(text.fault(
                0,
                "there is no maze: the file is empty",
                "give a file with rows of cells",
            ));
        } else if tables.is_empty() && self.format.is_none() {
            let hint = "give a file with rows of cells, or set `format` to blocks if every line is a row";
            return Err(text.fault(
                0,
                "there is no maze: no lines of this text look like the rows of a table",
                hint,
            ));
        } else if tables.is_empty() {
            tables.push(text);
        }
        notes.extend(find::skipped(text, &tables));
        // Each table, with the text between it and the one before.
        let above =
            |index: usize| text.apart(index.checked_sub(1).map(|before| tables[before]), tables[index]);
        let levels: Vec<_> = (0..tables.len()).map(|index| (above(index), tables[index])).collect();
        Ok(each(levels, move |(above, rows), notes| {
            let mut parsed = self.read_rows(Source { text: rows, ..source }, notes)?;
            if let (_, Content::Table(table)) = &mut parsed {
                header::apply(above, table, notes)?;
            }
            Ok(parsed)
        }))
    }

    /// Reads rows as drawn lines if they fit such a format, and else as a table.
    fn read_rows<'a>(&self, rows: Source<'a>, notes: &mut Vec<Note>) -> Result<Parsed<'a>> {
        if let Some(format) = self.format {
            return self.read_as(format, rows, notes);
        }
        let names_tiles = self.rules.table_setting().is_some();
        if let Some(format) = detect::of_drawing(rows.text).filter(|_| !names_tiles) {
            let mut own_notes = Vec::new();
            match self.read_as(format, rows, &mut own_notes) {
                Err(error) if error.kind() == ErrorKind::Parse && !self.rules.strict => notes.push(NoteKind::Guess.note(
                    format!("each character was read as a cell, since this does not fit the {format} format: {}", error.message()),
                    format!("if it should, {}", error.hint()),
                )),
                outcome => {
                    notes.append(&mut own_notes);
                    return outcome;
                }
            }
        }
        self.read_as(detect::of_table(rows.text, names_tiles), rows, notes)
    }

    /// The levels of JSON, or else of the source or the rows that only looked like it.
    fn levels_of_json<'a>(&'a self, source: Source<'a>, notes: &mut Vec<Note>) -> Result<Vec<Unread<'a>>> {
        let (text, mut own_notes) = (source.text, Vec::new());
        let document = match JsonDocument::parse(text, &mut own_notes) {
            Ok(document) => document,
            Err(error) if self.format.is_some() || error.kind() != ErrorKind::Parse => return Err(error),
            Err(_) if literal::is_meant(text) => {
                if !text.text.trim_end().ends_with([']', ')', ';']) {
                    notes.push(
                        NoteKind::Ignored
                            .note("the text after the table was skipped", "keep it in a file of its own"),
                    );
                }
                return levels_of_source(text, notes);
            }
            Err(error) if text.text.contains('"') || literal::is_attempted(text) => return Err(error),
            Err(error) => return self.levels_of_rows(source, notes).map_err(|_| error),
        };
        notes.append(&mut own_notes);
        let has = |key| document.get(key).is_some();
        let format = self.format.unwrap_or(if rooms::is_rooms(&document) {
            InputFormat::Rooms
        } else if has("jsonVersion") || has("layerInstances") {
            InputFormat::Ldtk
        } else if has("tiledversion") || (has("layers") && has("tilewidth")) {
            InputFormat::Tmj
        } else {
            InputFormat::Json
        });
        match format {
            InputFormat::Rooms => Ok(each([document], move |document, _| {
                Ok((format, Content::Maze(Box::new(rooms::read(&document)?))))
            })),
            InputFormat::Json => Ok(each(json::find(&document)?, move |found, notes| {
                Ok((format, found.read(&document, notes)?.into()))
            })),
            _ => self.levels_of_map(format, Source { text: text.since_part(document.root), ..source }),
        }
    }

    #[cfg(not(feature = "tmx"))]
    fn levels_of_map<'a>(&'a self, _: InputFormat, _: Source<'a>) -> Result<Vec<Unread<'a>>> {
        Err(Error::unsupported(
            "this build does not read the maps of editors",
            "turn on the crate's tmx feature",
        ))
    }
}

/// The tables in a program's source.
fn levels_of_source<'a>(text: Excerpt<'a>, notes: &mut Vec<Note>) -> Result<Vec<Unread<'a>>> {
    Ok(each(literal::find(text, notes)?, move |found, _| {
        Ok((InputFormat::Literal, found.read(text)?.into()))
    }))
}
