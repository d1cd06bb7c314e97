//! `Batch`: every input with every seed, settled before any maze is made.

use std::collections::HashMap;
use std::path::Path;

use super::inputs::{InputFile, Inputs};
use super::load::MazeSource;
use super::message::{Message, Severity};
use super::options::Shard;
use super::task::Task;
use crate::error::{Error, Result};
use crate::files::{input_name, is_stream};

/// The items are held in memory, and so is what came of them: most of a kilobyte each.
const MOST_ITEMS: u64 = 100_000;

/// One maze of a batch.
pub(super) struct Item {
    /// `None` for a generated maze.
    pub input: Option<InputFile>,
    pub seed: Option<u64>,
}

impl Item {
    /// What `{path}` stands for.
    pub fn relative(&self) -> Option<&Path> {
        self.input.as_ref().map(|input| input.relative.as_path())
    }

    /// Its file, as messages name it.
    pub fn file_name(&self) -> Option<String> {
        self.input.as_ref().map(|input| input_name(&input.path))
    }

    /// What messages call it.
    pub fn name(&self) -> String {
        let seed = self.seed.map(|seed| format!("seed {seed}"));
        self.file_name().into_iter().chain(seed).collect::<Vec<_>>().join(", ")
    }

    /// An item's shard depends on nothing but the item, so a new file moves no other to a new shard.
    /// The seed counts only if there are `many_seeds`, since a single one may have been drawn.
    pub fn is_in(&self, shard: Shard, many_seeds: bool) -> bool {
        // FNV-1a, over the same bytes on every platform.
        let parts = self.relative().into_iter().flatten();
        let bytes = parts.flat_map(|part| part.as_encoded_bytes().iter().chain(b"/"));
        let hash = bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, &byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        });
        let seed = if many_seeds { self.seed.unwrap_or(0) } else { 0 };
        // The high half of the hash is the better mixed one.
        (hash >> 32).wrapping_add(seed) % shard.count == shard.number - 1
    }
}

pub(super) struct Batch {
    pub items: Vec<Item>,
    pub inputs: Inputs,
    /// The one seed of all the items, which may have been drawn.
    pub seed: Option<u64>,
    /// Whether many mazes were asked for, even if that came to one.
    pub is_many: bool,
}

impl Batch {
    pub fn new(task: &Task, source: &MazeSource) -> Result<Self> {
        let (given, many) = (&task.options.run.input, &task.options.many);
        let is_checking = task.options.checking.check;
        let inputs = Inputs::gather(task.run, given, &many.include, is_checking)?;
        let (seed, seeds) = match many.seeds {
            Some(range) => {
                let count = (range.last - range.first).saturating_add(1);
                if count.saturating_mul(inputs.files.len().max(1) as u64) > MOST_ITEMS {
                    let message = format!("`seeds` can make at most {MOST_ITEMS} mazes in one run");
                    return Err(Error::too_large(message, "give a shorter range"));
                }
                if given.iter().any(|file| is_stream(&file.path)) {
                    let message = "standard input cannot be read again for each of `seeds`";
                    return Err(Error::invalid(message, "save the maze to a file first"));
                }
                (None, (range.first..=range.last).map(Some).collect())
            }
            None => source.seed_if_needed().map(|seed| (seed, vec![seed]))?,
        };
        let files = if given.is_empty() { vec![None] } else { inputs.files.iter().map(Some).collect() };
        let items = files
            .iter()
            .flat_map(|&input| seeds.iter().map(move |&seed| Item { input: input.cloned(), seed }));
        let is_many =
            inputs.has_folder || inputs.files.len() > 1 || many.seeds.is_some() || many.shard.is_some();
        Ok(Self { items: items.collect(), inputs, seed, is_many })
    }
}

/// Names each message's item, in order. Equal messages become one, but every file that failed is named.
pub(super) fn summarize<'a>(lists: impl IntoIterator<Item = (&'a Item, &'a Vec<Message>)>) -> Vec<Message> {
    let mut groups: Vec<(&Item, &Message, usize)> = Vec::new();
    let mut places = HashMap::new();
    for (item, messages) in lists {
        for message in messages {
            let failed_file = (message.severity() == Severity::Error).then(|| item.file_name());
            let place = *places.entry((message, failed_file)).or_insert(groups.len());
            match groups.get_mut(place) {
                Some((.., others)) => *others += 1,
                None => groups.push((item, message, 0)),
            }
        }
    }
    let named = |(item, message, others): (&Item, &Message, usize)| {
        let subject = if others == 0 { item.name() } else { format!("{} and {others} more", item.name()) };
        message.clone().about(&subject)
    };
    groups.into_iter().map(named).collect()
}
