//! The maps of level editors. Each reader fills in one [`model::Map`], which becomes a table of its
//! walls that carries the layers that draw it.

mod assets;
mod ldtk;
mod model;
mod sheets;
mod tiled;

use std::rc::Rc;

use self::assets::Assets;
pub(super) use self::sheets::SheetCache;
use super::content::{Source, Unread, each};
use super::maze_format::InputFormat;
use super::reader::Reader;
use crate::error::Result;

impl Reader {
    /// The levels of a map or a project in one of the editors' formats.
    pub(super) fn levels_of_map<'a>(
        &'a self,
        format: InputFormat,
        source: Source<'a>,
    ) -> Result<Vec<Unread<'a>>> {
        let assets = move || Assets::new(&*self.files, &self.sheets, source.path, self.rules.strict);
        if format != InputFormat::Ldtk {
            return Ok(each([source.text], move |text, notes| {
                let map = tiled::read(text, &mut assets(), &self.hidden_layers, notes)?;
                Ok((format, map.into_table(self, notes)?.into()))
            }));
        }
        let project = Rc::new(ldtk::Project::parse(source.text)?);
        Ok(each(0..project.level_count(), move |index, notes| {
            let map = project.level(index, &mut assets(), &self.hidden_layers, notes)?;
            Ok((format, map.into_table(self, notes)?.into()))
        }))
    }
}
