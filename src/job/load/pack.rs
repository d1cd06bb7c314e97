//! A file of several levels, as an item for each or as one sheet of them all.

use std::sync::Arc;

use super::drawing::Drawing;
use super::look::without_headings;
use crate::error::{Error, Note, Result};
use crate::job::batch::Item;
use crate::job::inputs::InputFile;
use crate::limits;
use crate::render::{MONTAGE_PICTURES, Still, montage};

impl Drawing<'_> {
    /// An item for each level of an item's file, which is read once. Any other item is its own one level.
    pub fn levels(&self, item: &Item) -> Result<Vec<Item>> {
        let Some(input) = item.input.as_ref().filter(|input| input.level.is_none()) else {
            return Ok(vec![Item { input: item.input.clone(), seed: item.seed }]);
        };
        let level = |maze| Item {
            input: Some(InputFile { level: Some(Arc::new(maze)), ..input.clone() }),
            seed: item.seed,
        };
        Ok(self.source.read(input, true)?.into_iter().map(level).collect())
    }

    /// The picture of an item. That of a pack is a sheet of all its levels, so that a check sees an edit to any.
    pub fn sheet(&self, item: &Item, notes: &mut Vec<Note>) -> Result<Still> {
        if self.source.is_for_one_level() {
            return self.still(item, &self.params, notes);
        }
        let levels = self.levels(item)?;
        if let [only] = &levels[..] {
            return self.still(only, &self.params, notes);
        }
        let hint = "put {n} in `output` for a picture of each, or choose one with `pick`";
        limits::at_most(levels.len() as u64, MONTAGE_PICTURES, "levels on one sheet", hint)?;
        let params = without_headings(&self.params);
        let stills = each_level(&levels, notes, |_, level, notes| self.still(level, &params, notes))?;
        let captions = (1..=levels.len()).map(|number| number.to_string());
        let sheet = montage(stills.into_iter().zip(captions), None, &self.params)?;
        notes.extend_from_slice(sheet.notes());
        Ok(sheet)
    }
}

/// Does something for each level, given its index. A note or an error names its level, unless all have it.
pub(in crate::job) fn each_level<T>(
    levels: &[Item],
    notes: &mut Vec<Note>,
    mut work: impl FnMut(usize, &Item, &mut Vec<Note>) -> Result<T>,
) -> Result<Vec<T>> {
    let name = |index: usize| format!("level {}", index + 1);
    let (mut results, mut lists) = (Vec::new(), Vec::new());
    for (index, level) in levels.iter().enumerate() {
        let mut own = Vec::new();
        let result = work(index, level, &mut own);
        let named = |error: Error| if levels.len() > 1 { error.about(&name(index)) } else { error };
        results.push(result.map_err(named)?);
        lists.push(own);
    }
    let is_common = |note: &&Note| lists.iter().all(|list| list.contains(note));
    let common: Vec<Note> = lists.first().into_iter().flatten().filter(is_common).cloned().collect();
    notes.extend_from_slice(&common);
    for (index, list) in lists.iter().enumerate() {
        notes.extend(list.iter().filter(|note| !common.contains(note)).map(|note| note.about(&name(index))));
    }
    Ok(results)
}
