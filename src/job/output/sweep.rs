//! What earlier runs left: the files that fit a pattern, but that this run does not write.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::check::{Finding, Problem};
use super::pattern::{Filling, Pattern};
use super::target::Target;
use crate::error::Result;
use crate::files::{Files, shown};
use crate::job::inputs::Inputs;
use crate::job::message::{Message, count};
use crate::job::outcome::Outcome;
use crate::job::run::Run;
use crate::limits::FILE_BYTES;
use crate::output::{Naming, naming_of};

/// What a run knows of the files that fit one pattern.
///
/// A placeholder has orphans only if the run covers its whole range: `{path}` and `{name}` with a folder,
/// `{seed}` with a range of seeds, and the number of a frame or a page always.
pub(in crate::job) struct Sweep {
    files: Arc<dyn Files>,
    pattern: Pattern,
    /// Each maze of the run, and whether all of its files are known.
    mazes: HashMap<Filling, bool>,
    has_all_sources: bool,
    has_all_seeds: bool,
    /// Whether a maze file that was not found is known to be gone.
    knows_all_sources: bool,
    /// The files of a folder that `include` does not pick, by the name that their pictures would have.
    left_out: HashMap<PathBuf, Vec<PathBuf>>,
}

struct Orphan {
    path: PathBuf,
    is_level_gone: bool,
    /// Whether mazeink wrote it under a pattern, and so may remove it.
    is_ours: bool,
}

impl Sweep {
    pub fn new(target: &Target) -> Self {
        Self {
            files: target.files.clone(),
            pattern: target.pattern.clone(),
            mazes: HashMap::new(),
            has_all_sources: false,
            has_all_seeds: false,
            knows_all_sources: false,
            left_out: HashMap::new(),
        }
    }

    /// For a run over these inputs, and perhaps over a range of seeds.
    pub fn covering(mut self, inputs: &Inputs, has_all_seeds: bool) -> Self {
        for input in &inputs.left_out {
            if let Some(source) = self.pattern.filling(Some(&input.relative), None).source {
                let place = input.files.entry(&input.path).map(|entry| entry.place).unwrap_or_default();
                self.left_out.entry(source).or_default().push(place);
            }
        }
        let knows_all_sources = inputs.has_folder && !inputs.is_partial;
        Self { has_all_sources: inputs.has_folder, has_all_seeds, knows_all_sources, ..self }
    }

    /// Adds a maze of the run. It is not known which files belong to one that failed, or to another shard's.
    pub fn add(&mut self, relative: Option<&Path>, seed: Option<u64>, is_done: bool) {
        self.mazes.insert(self.pattern.filling(relative, seed), is_done);
    }

    /// Adds the orphans to the findings.
    pub fn check(&self, run: &Run, outcome: &mut Outcome) {
        let mut orphans = self.orphans(run, self.has_all_sources, self.has_all_seeds);
        // Two figures' patterns may fit one file.
        let listed: HashSet<&Path> = outcome.findings.iter().map(Finding::path).collect();
        orphans.retain(|orphan| !listed.contains(orphan.path.as_path()));
        outcome.messages.extend(unmarked_note(&orphans));
        let finding =
            |Orphan { path, is_level_gone, .. }| Finding::new(path, Problem::Orphan { is_level_gone });
        outcome.findings.extend(orphans.into_iter().map(finding));
    }

    /// Removes the orphans that are ours.
    pub fn prune(&self, run: &Run, outcome: &mut Outcome) -> Result<()> {
        let orphans = self.orphans(run, self.has_all_sources, self.has_all_seeds);
        outcome.messages.extend(unmarked_note(&orphans));
        for Orphan { path, is_ours, .. } in orphans {
            if is_ours {
                self.files.remove(&path)?;
                outcome.removed.push(path);
            } else {
                outcome.kept.push(path);
            }
        }
        Ok(())
    }

    /// A warning about the frames or pages that a longer run left, if there are any.
    pub fn warn_of_leftovers(&self, run: &Run) -> Option<Message> {
        let leftovers = if self.pattern.is_numbered() { self.orphans(run, false, false) } else { Vec::new() };
        let (first, them) = (shown(&leftovers.first()?.path), count(leftovers.len(), "picture"));
        let hint = match leftovers.iter().all(|leftover| leftover.is_ours) {
            true => "give `prune` to remove them, or use an empty folder",
            false => "remove them yourself, or use an empty folder",
        };
        Some(Message::warning(format!("the folder still holds {them} of an earlier run, from {first}"), hint))
    }

    fn orphans(&self, run: &Run, of_any_source: bool, of_any_seed: bool) -> Vec<Orphan> {
        let sources: HashSet<_> = self.mazes.keys().map(|maze| &maze.source).collect();
        let seeds: HashSet<_> = self.mazes.keys().map(|maze| maze.seed).collect();
        let is_covered = |way: &Filling| {
            let has_seed = of_any_seed || way.seed.is_none() || seeds.contains(&way.seed);
            has_seed && (of_any_source || sources.contains(&way.source))
        };
        let mut orphans = Vec::new();
        for (path, ways) in self.pattern.fitting_files(&*self.files) {
            let Ok(entry) = self.files.entry(&path) else { continue };
            // A picture that lies among the levels is left out too, but is not its own level.
            let is_left_out = |way: &Filling| {
                let levels = way.source.as_ref().and_then(|source| self.left_out.get(source));
                !sources.contains(&way.source)
                    && levels.into_iter().flatten().any(|level| *level != entry.place)
            };
            let is_spared = |way: &Filling| self.mazes.get(way) == Some(&false) || is_left_out(way);
            if run.ledger().holds(&entry) || ways.iter().any(is_spared) || !ways.iter().any(is_covered) {
                continue;
            }
            let naming = self.files.read(&path, FILE_BYTES).ok().and_then(|file| naming_of(&file));
            if naming != Some(Naming::Plain) {
                let is_level_gone =
                    self.knows_all_sources && !ways.iter().any(|way| sources.contains(&way.source));
                orphans.push(Orphan { path, is_level_gone, is_ours: naming.is_some() });
            }
        }
        orphans
    }
}

fn unmarked_note(orphans: &[Orphan]) -> Option<Message> {
    let unmarked: Vec<_> = orphans.iter().filter(|orphan| !orphan.is_ours).collect();
    let (first, them) = (shown(&unmarked.first()?.path), count(unmarked.len(), "orphan"));
    let text = format!("`prune` leaves {them} without mazeink's mark, such as {first}");
    Some(Message::note(text, "remove or move such files yourself"))
}
