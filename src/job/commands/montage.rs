//! `montage`: many mazes on one sheet, each with a caption.

use std::collections::HashSet;
use std::path::Path;

use crate::error::{Error, Result};
use crate::files::{output_name, shown};
use crate::job::batch::{Batch, Item, summarize};
use crate::job::load::{Drawing, with_headings};
use crate::job::message::{Message, count, escaped, file_size};
use crate::job::outcome::Log;
use crate::job::output::Target;
use crate::job::task::Task;
use crate::parallel::map_in_parallel;
use crate::render::{MONTAGE_PICTURES, montage};

/// The side of each picture in pixels, unless told.
const DEFAULT_FIT: u32 = 256;

pub(super) fn run(task: &Task, log: &mut Log) -> Result<()> {
    let (options, mut drawing) = (&task.options, Drawing::new(task)?);
    log.say(&drawing.source.notes);
    if !options.sizes_maze() {
        drawing.params = drawing.params.fit(DEFAULT_FIT, DEFAULT_FIT);
    }
    let Batch { mut items, inputs, seed, .. } = Batch::new(task, &drawing.source)?;
    sort_naturally(&mut items);
    if items.len() as u64 > MONTAGE_PICTURES {
        let message = format!("{} mazes are past the limit of {MONTAGE_PICTURES} for one sheet", items.len());
        return Err(Error::too_large(message, "make several sheets"));
    }
    let target = Target::new(task, task.output()?, false)?;
    let path = target.claim_one(None, seed)?;

    let results = map_in_parallel(&items, task.threads(), |item| {
        let mut notes = Vec::new();
        match drawing.still(item, &drawing.params, &mut notes) {
            Ok(still) => (Some(still), notes.iter().map(Message::from).collect()),
            Err(error) => (None, vec![Message::from(error)]),
        }
    });
    let is_whole = inputs.unreadable.is_empty() && results.iter().all(|(still, _)| still.is_some());
    log.say(inputs.unreadable);
    log.say(summarize(items.iter().zip(results.iter().map(|(_, messages)| messages))));
    // A sheet that lacks a maze would pass for a whole one.
    if !is_whole {
        return Ok(());
    }

    let stills = results.into_iter().filter_map(|(still, _)| still);
    let params = task.for_one_file(with_headings(drawing.params, options));
    let sheet = montage(stills.zip(captions(&items, seed.is_none())), options.run.columns, &params)?;
    let before = log.tally.bytes;
    log.tally.put_still(&target, &path, &sheet, task.format.still())?;
    let (name, mazes, size) =
        (output_name(&path), count(items.len(), "maze"), file_size(log.tally.bytes - before));
    log.say(sheet.notes());
    log.wrote(format!("{name}: {mazes}, {}x{}, {size}", sheet.width(), sheet.height()), seed);
    Ok(())
}

/// Puts level2 before level10, in a folder or in what a shell has sorted. An order that someone chose stays.
fn sort_naturally(items: &mut [Item]) {
    let name = |item: &Item| item.file_name().unwrap_or_default();
    let folder = |item: &Item| item.input.as_ref().and_then(|input| input.path.parent().map(Path::to_owned));
    // Most locales sort without regard to case or punctuation.
    let collated =
        |item: &Item| name(item).to_lowercase().replace(|symbol: char| !symbol.is_alphanumeric(), "");
    for siblings in items.chunk_by_mut(|a, b| folder(a) == folder(b)) {
        if siblings.is_sorted_by_key(name) || siblings.is_sorted_by_key(collated) {
            siblings.sort_by_cached_key(|item| with_padded_numbers(&name(item)));
        }
    }
}

/// A name in which numbers compare by their value.
fn with_padded_numbers(name: &str) -> Vec<u8> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let zeros = |run: &[u8]| if run[0].is_ascii_digit() { 20_usize.saturating_sub(run.len()) } else { 0 };
    runs.flat_map(|run| std::iter::repeat_n(b'0', zeros(run)).chain(run.iter().copied())).collect()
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
