//! The jobs of a run, settled and checked before any of them starts.

use std::collections::HashSet;
use std::path::PathBuf;

use super::inputs::{Input, Inputs};
use super::pattern::{Field, Pattern};
use crate::args::{DrawArgs, OutputFormat};
use crate::files::{self, RunFiles};
use crate::message::{Message, Result};
use crate::options::MazeSource;

/// The plan is held in memory, and so are the outcomes: most of a kilobyte a job.
const MOST_JOBS: u64 = 100_000;

/// One maze, and where its picture goes.
#[derive(Debug)]
pub struct Job {
    /// `None` for a generated maze.
    pub file: Option<PathBuf>,
    pub seed: Option<u64>,
    pub output: Pattern,
}

impl Job {
    fn new(input: Option<&Input>, seed: Option<u64>, pattern: &Pattern) -> Self {
        let output = pattern.fill(|field| match (field, input) {
            (Field::Seed, _) => seed.unwrap_or_default().to_string().into(),
            (Field::Name, Some(input)) => input.name().into(),
            (Field::Path, Some(input)) => input.relative.clone().into(),
            (_, None) => "".into(),
        });
        Self { file: input.map(|input| input.path.clone()), seed, output }
    }

    /// What messages call it.
    pub fn name(&self) -> String {
        let seed = self.seed.map(|seed| format!("seed {seed}"));
        self.file.as_deref().map(files::input_name).into_iter().chain(seed).collect::<Vec<_>>().join(", ")
    }

    /// Its file; or its first frame, and the frames that are already there.
    fn paths(&self) -> impl Iterator<Item = PathBuf> {
        let first = self.output.path(0);
        let others: Vec<_> = self.output.on_disk().into_iter().filter(|path| *path != first).collect();
        [first].into_iter().chain(others)
    }
}

pub struct Batch {
    pub jobs: Vec<Job>,
    /// What kept some inputs from being listed.
    pub unreadable: Vec<Message>,
    /// Whether many files were asked for, even if that came to one.
    pub is_batch: bool,
    pattern: Pattern,
    run_files: RunFiles,
}

impl Batch {
    /// Every file with every seed.
    pub fn new(args: &DrawArgs, format: OutputFormat, source: &MazeSource) -> Result<Self> {
        let pattern = if format == OutputFormat::Frames {
            Pattern::frames(&args.output)
        } else {
            Pattern::file(&args.output)
        }?;
        let Inputs { files, unreadable, has_folder } = Inputs::gather(&args.files, &args.many.include)?;
        let seeds = seeds(args, source, files.len())?;
        check_fields(args, &pattern, seeds != [None])?;

        let inputs: Vec<_> =
            if args.files.is_empty() { vec![None] } else { files.iter().map(Some).collect() };
        let pairs = inputs.iter().flat_map(|&input| seeds.iter().map(move |&seed| (input, seed)));
        let jobs: Vec<Job> = pairs.map(|(input, seed)| Job::new(input, seed, &pattern)).collect();

        let named = args.maze.inputs().chain(args.look.inputs()).chain(args.common.config.as_deref());
        let mut run_files = RunFiles::new(files.iter().map(|input| input.path.as_path()).chain(named));
        let hint = match (pattern.has(Field::Path), pattern.has(Field::Name)) {
            (true, _) => "rename one of them, or leave one out with --include",
            (_, true) => "give their folder as FILE and put {path} in OUT, or rename one of them",
            _ => "put {name} or {path} in OUT",
        };
        for job in &jobs {
            let name = job.name();
            job.paths().try_for_each(|path| run_files.add_output(&path, &name, hint))?;
        }
        let is_batch = has_folder || files.len() > 1 || args.many.seeds.is_some();
        Ok(Self { jobs, unreadable, is_batch, pattern, run_files })
    }

    /// The files that fit OUT, but that no job writes or reads.
    pub fn orphans(&self) -> Vec<PathBuf> {
        let owned: HashSet<PathBuf> = self.jobs.iter().flat_map(Job::paths).collect();
        let mut found = self.pattern.on_disk();
        found.retain(|path| !owned.contains(path) && !self.run_files.is_input(path));
        found
    }
}

fn seeds(args: &DrawArgs, source: &MazeSource, file_count: usize) -> Result<Vec<Option<u64>>> {
    let Some(range) = args.many.seeds else {
        let seed = source.seed_if_needed(!args.files.is_empty())?;
        if args.many.check && seed.is_some() {
            source.require_given_seed()?;
        }
        return Ok(vec![seed]);
    };
    if (range.last - range.first).saturating_add(1).saturating_mul(file_count.max(1) as u64) > MOST_JOBS {
        return Err(Message::new(
            format!("--seeds can make at most {MOST_JOBS} mazes in one run"),
            "give a shorter range",
        ));
    }
    Ok((range.first..=range.last).map(Some).collect())
}

/// Refuses a placeholder that has no value, and seeds that have no placeholder.
fn check_fields(args: &DrawArgs, pattern: &Pattern, has_seed: bool) -> Result<()> {
    let (text, hint) = if args.files.is_empty() && (pattern.has(Field::Name) || pattern.has(Field::Path)) {
        ("{name} and {path} in OUT stand for a FILE, and there is none", "give a FILE, or use {seed}")
    } else if pattern.has(Field::Seed) && !has_seed {
        ("{seed} in OUT has no seed to stand for", "give --seed, or use {name}")
    } else if args.many.seeds.is_some() && !pattern.has(Field::Seed) {
        ("--seeds needs a file for each seed", "put {seed} in OUT, as in 'maze-{seed}.png'")
    } else if args.many.seeds.is_some() && args.files.iter().map(PathBuf::as_path).any(files::is_stream) {
        ("standard input cannot be read again for each of --seeds", "save the maze to a file first")
    } else {
        return Ok(());
    };
    Err(Message::new(text, hint))
}
