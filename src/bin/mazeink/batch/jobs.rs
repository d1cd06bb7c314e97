//! The jobs of a run, settled and checked before any of them starts.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::inputs::{Input, Inputs};
use crate::args::{DrawArgs, OutputFormat, Shard};
use crate::files;
use crate::message::{Message, Result};
use crate::options::MazeSource;
use crate::pattern::{Fitting, Pattern, Placeholder};
use crate::run_files::RunFiles;

/// The jobs are held in memory, and so are their outcomes: most of a kilobyte each.
const MOST_JOBS: u64 = 100_000;

/// One maze, and where its picture goes.
#[derive(Debug)]
pub struct Job {
    /// `None` for a generated maze.
    pub input: Option<Input>,
    pub seed: Option<u64>,
    pub output: Pattern,
}

impl Job {
    pub fn file(&self) -> Option<&std::path::Path> {
        self.input.as_ref().map(|input| input.path.as_path())
    }

    /// What messages call it.
    pub fn name(&self) -> String {
        let seed = self.seed.map(|seed| format!("seed {seed}"));
        self.file().map(files::input_name).into_iter().chain(seed).collect::<Vec<_>>().join(", ")
    }

    /// A job's shard depends on nothing but the job, so a new file moves no other to a new shard.
    /// The seed counts only if there are `many_seeds`, since a single one may have been drawn.
    fn is_in(&self, shard: Shard, many_seeds: bool) -> bool {
        // FNV-1a, over the same bytes on every platform.
        let parts = self.input.iter().flat_map(|input| &input.relative);
        let bytes = parts.flat_map(|part| part.as_encoded_bytes().iter().chain(b"/"));
        let hash = bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, &byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        });
        let seed = if many_seeds { self.seed.unwrap_or(0) } else { 0 };
        // The high half of the hash is the better mixed one.
        (hash >> 32).wrapping_add(seed) % shard.count == shard.number - 1
    }
}

/// Every file with every seed: the jobs of one run of `render` or `animate`.
pub struct Batch {
    /// The jobs to do, which with `--shard` are only some.
    pub jobs: Vec<Job>,
    /// The jobs that are left to the other shards.
    others: Vec<Job>,
    /// What kept some inputs from being listed.
    pub unreadable: Vec<Message>,
    /// Whether many files were asked for, even if that came to one.
    pub is_many: bool,
    pattern: Pattern,
    /// The frames after the first are added by each job, which alone knows how many it has.
    run_files: Mutex<RunFiles>,
}

impl Batch {
    /// `named_files` are the inputs that flags and the config file name.
    pub fn new(
        args: &DrawArgs,
        format: OutputFormat,
        source: &MazeSource,
        named_files: &[PathBuf],
    ) -> Result<Self> {
        let parse = if format == OutputFormat::Frames { Pattern::frames } else { Pattern::file };
        let pattern = parse(&args.output)?;
        let Inputs { files, unreadable, has_folder } = Inputs::gather(&args.files, &args.many.include)?;
        let seeds = seeds(args, source, files.len())?;
        pattern.check_values(!args.files.is_empty(), seeds != [None])?;
        check_seeds(args, &pattern)?;

        let inputs: Vec<_> =
            if args.files.is_empty() { vec![None] } else { files.iter().map(Some).collect() };
        let job = |input: Option<&Input>, seed| Job {
            output: pattern.fill(input.map(|input| input.relative.as_path()), seed),
            input: input.cloned(),
            seed,
        };
        let all = inputs.iter().flat_map(|&input| seeds.iter().map(move |&seed| job(input, seed)));
        let (jobs, others): (Vec<Job>, Vec<Job>) = all
            .partition(|job| args.many.shard.is_none_or(|shard| job.is_in(shard, args.many.seeds.is_some())));

        let mut run_files = RunFiles::new(files.iter().map(|input| &input.path).chain(named_files));
        let hint = match (pattern.has(Placeholder::Path), pattern.has(Placeholder::Name)) {
            (true, _) => "rename one of them, or leave one out with `include`",
            (_, true) => "give their folder as FILE and put {path} in OUT, or rename one of them",
            _ if args.files.is_empty() => "give each seed a place of its own in OUT",
            _ => "put {name} or {path} in OUT",
        };
        for job in jobs.iter().chain(&others) {
            run_files.add_output(&job.output.path(0), &job.name(), hint)?;
        }
        let is_many = has_folder || files.len() > 1 || args.many.seeds.is_some() || args.many.shard.is_some();
        Ok(Self { jobs, others, unreadable, is_many, pattern, run_files: Mutex::new(run_files) })
    }

    /// Records that a job writes `count` frames, unless one of them is an input or another job's.
    pub fn add_frames(&self, job: &Job, count: usize) -> Result<()> {
        let (mut run_files, name) = (self.run_files(), job.name());
        let hint = "put a dash between the placeholder and the frame number in OUT";
        (1..count).try_for_each(|frame| run_files.add_output(&job.output.path(frame), &name, hint))
    }

    /// The files that fit OUT, but that no job of any shard writes or reads. It cannot be known how
    /// many frames a `failed` job has, so all of those are left out too.
    pub fn orphans<'a>(&'a self, failed: impl Iterator<Item = &'a Job>) -> Vec<PathBuf> {
        self.unused(&self.pattern, first_frames(self.others.iter().chain(failed)), false)
    }

    /// The frames that a longer animation of one of the `done` jobs left.
    pub fn stale_frames(&self, done: &[&Job]) -> Vec<PathBuf> {
        // One job's own pattern spells out more of the folders, so less has to be listed.
        let pattern = if let [only] = done { &only.output } else { &self.pattern };
        self.unused(pattern, first_frames(done.iter().copied()), true)
    }

    /// The files that fit `pattern`, are not the run's, and do or do not `belong` to one of some jobs.
    fn unused(&self, pattern: &Pattern, first_frames: HashSet<PathBuf>, belong: bool) -> Vec<PathBuf> {
        let mut found: Vec<Fitting> = pattern.on_disk();
        found.retain(|file| file.first_frames.iter().any(|first| first_frames.contains(first)) == belong);
        self.run_files().exclude_from(&mut found);
        found.into_iter().map(|file| file.path).collect()
    }

    pub fn run_files(&self) -> MutexGuard<'_, RunFiles> {
        self.run_files.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn first_frames<'a>(jobs: impl Iterator<Item = &'a Job>) -> HashSet<PathBuf> {
    jobs.map(|job| job.output.path(0)).collect()
}

fn seeds(args: &DrawArgs, source: &MazeSource, file_count: usize) -> Result<Vec<Option<u64>>> {
    let Some(range) = args.many.seeds else {
        return Ok(vec![source.seed_if_needed(!args.files.is_empty(), args.checking.check)?]);
    };
    if (range.last - range.first).saturating_add(1).saturating_mul(file_count.max(1) as u64) > MOST_JOBS {
        return Err(Message::new(
            format!("--seeds can make at most {MOST_JOBS} mazes in one run"),
            "give a shorter range",
        ));
    }
    Ok((range.first..=range.last).map(Some).collect())
}

/// Refuses `--seeds` where they cannot each have a file.
fn check_seeds(args: &DrawArgs, pattern: &Pattern) -> Result<()> {
    let (text, hint) = if args.many.seeds.is_none() {
        return Ok(());
    } else if !pattern.has(Placeholder::Seed) {
        ("--seeds needs a file for each seed", "put {seed} in OUT, as in 'maze-{seed}.png'")
    } else if args.files.iter().any(|file| files::is_stream(file)) {
        ("standard input cannot be read again for each of --seeds", "save the maze to a file first")
    } else {
        return Ok(());
    };
    Err(Message::new(text, hint))
}
