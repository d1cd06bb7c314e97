//! `montage`: many mazes on one sheet, each with a caption.

use std::collections::HashSet;

use crate::error::{Error, Result};
use crate::files::{output_name, shown};
use crate::job::batch::{Batch, Item, summarize};
use crate::job::load::{Drawing, with_headings};
use crate::job::message::{Message, count, escaped, file_size};
use crate::job::outcome::Log;
use crate::job::output::Target;
use crate::job::task::Task;
use crate::parallel::map_in_parallel;
use crate::render::montage;

/// The library's limit, which is checked here before any maze is made.
const MOST_PICTURES: usize = 2500;
/// The side of each picture in pixels, unless told.
const DEFAULT_FIT: u32 = 256;

pub(super) fn run(task: &Task, log: &mut Log) -> Result<()> {
    let (options, mut drawing) = (&task.options, Drawing::new(task)?);
    log.say(&drawing.source.notes);
    if !options.sizes_maze() {
        drawing.params = drawing.params.fit(DEFAULT_FIT, DEFAULT_FIT);
    }
    let Batch { items, inputs, seed, .. } = Batch::new(task, &drawing.source)?;
    if items.len() > MOST_PICTURES {
        let message = format!("{} mazes are past the limit of {MOST_PICTURES} for one sheet", items.len());
        return Err(Error::too_large(message, "make several sheets"));
    }
    let target = Target::new(task, task.output()?, false)?;
    let path = target.claim_one(None, seed)?;

    let results = map_in_parallel(&items, task.threads(), |item| {
        let mut notes = Vec::new();
        match drawing.still(item, &mut notes) {
            Ok(still) => (Some(still), notes.iter().map(Message::from).collect()),
            Err(error) => (None, vec![Message::from(error)]),
        }
    });
    let is_whole = inputs.unreadable.is_empty() && results.iter().all(|(still, _)| still.is_some());
    log.say(inputs.unreadable);
    log.say(summarize(
        items
            .iter()
            .zip(&results)
            .flat_map(|(item, (_, messages))| messages.iter().map(move |message| (item, message))),
    ));
    // A sheet that lacks a maze would pass for a whole one.
    if !is_whole {
        return Ok(());
    }

    let stills = results.into_iter().filter_map(|(still, _)| still);
    let params = task.for_one_file(with_headings(drawing.params, options));
    let sheet = montage(stills.zip(captions(&items, seed.is_none())), options.run.columns, &params)?;
    let delivery = target.put(&path, |out| sheet.write(task.format.still(), out))?;
    let (name, mazes, size) = (output_name(&path), count(items.len(), "maze"), file_size(delivery.bytes));
    log.tally.commit([delivery])?;
    log.say(sheet.notes());
    log.wrote(format!("{name}: {mazes}, {}x{}, {size}", sheet.width(), sheet.height()), seed);
    Ok(())
}

/// A file goes by what `{path}` would be, or by its whole path if that does not tell it from the others.
fn captions(items: &[Item], seeds_differ: bool) -> impl Iterator<Item = String> {
    let mut seen = HashSet::new();
    let are_distinct = items.iter().all(|item| seen.insert((item.relative(), item.seed)));
    items.iter().map(move |item| {
        let name = item.input.as_ref().map(|input| if are_distinct { &input.relative } else { &input.path });
        let name = name.map(|name| shown(name).replace(std::path::MAIN_SEPARATOR, "/"));
        let seed = item.seed.filter(|_| seeds_differ || name.is_none()).map(|seed| format!("seed {seed}"));
        escaped(&name.into_iter().chain(seed).collect::<Vec<_>>().join(", "))
    })
}
