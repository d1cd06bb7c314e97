//! The maps of level editors. Each reader fills in one [`model::Map`], which becomes a table of its
//! walls that carries the layers that draw it.

mod assets;
mod ldtk;
mod model;
mod tiled;

use self::assets::Assets;
use self::ldtk::Project;
use super::content::{Levels, Source};
use super::maze_format::InputFormat;
use super::reader::Reader;
use crate::error::Result;

impl Reader {
    /// The levels of a map or a project in one of the editors' formats.
    pub(super) fn levels_of_map<'a>(&'a self, format: InputFormat, source: Source<'a>) -> Result<Levels<'a>> {
        let project = if format == InputFormat::Ldtk { Some(Project::parse(source.text)?) } else { None };
        Ok(Levels::new(project.as_ref().map_or(1, Project::level_count), move |index, notes| {
            let mut assets = Assets::new(self, source.path);
            let map = match &project {
                Some(project) => project.level(index, &mut assets, notes)?,
                None => tiled::read(source.text, &mut assets, notes)?,
            };
            notes.append(&mut assets.warnings);
            Ok((format, map.into_table(self, notes)?.into()))
        }))
    }
}
