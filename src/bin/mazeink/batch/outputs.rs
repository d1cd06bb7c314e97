//! The files of a batch: which job writes which, and which fit OUT but are no job's.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::inputs::InputFile;
use super::jobs::{Job, JobList};
use super::orphans::Orphan;
use crate::args::{DrawArgs, OutputFormat};
use crate::message::{Message, Result};
use crate::options::MazeSource;
use crate::pattern::{Fitting, OutputPattern, Placeholder};
use crate::run_files::RunFiles;

/// The jobs of one run of `render` or `animate`, each with files of its own.
pub struct Batch {
    /// The jobs to do, which with `--shard` are only some.
    pub jobs: Vec<Job>,
    /// The jobs that are left to the other shards.
    others: Vec<Job>,
    /// The files of a folder that `--include` does not pick.
    left_out: Vec<InputFile>,
    /// Whether a maze file that was not found is known to be gone.
    knows_all_files: bool,
    /// What kept some inputs from being listed.
    pub unreadable: Vec<Message>,
    /// Whether many files were asked for, even if that came to one.
    pub is_many: bool,
    pattern: OutputPattern,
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
        let parse = if format == OutputFormat::Frames { OutputPattern::frames } else { OutputPattern::file };
        let pattern = parse(&args.output)?;
        let JobList { jobs, left_out, knows_all_files, unreadable, is_many, mut run_files } =
            JobList::new(args, source, &pattern, named_files)?;
        if args.many.seeds.is_some() && !pattern.has(Placeholder::Seed) {
            let hint = "put {seed} in OUT, as in 'maze-{seed}.png', or use mazeink montage";
            return Err(Message::new("--seeds needs a file for each seed", hint));
        }
        let (jobs, others): (Vec<Job>, Vec<Job>) = jobs
            .into_iter()
            .partition(|job| args.many.shard.is_none_or(|shard| job.is_in(shard, args.many.seeds.is_some())));

        let hint = match (pattern.has(Placeholder::Path), pattern.has(Placeholder::Name)) {
            (true, _) => "rename one of them, or leave one out with `include`",
            (_, true) => "give their folder as FILE and put {path} in OUT, or rename one of them",
            _ if args.files.is_empty() => "give each seed a place of its own in OUT",
            _ => "put {name} or {path} in OUT",
        };
        for job in jobs.iter().chain(&others) {
            run_files.add_output(&job.output.path(0), &job.name(), hint)?;
        }
        let run_files = Mutex::new(run_files);
        Ok(Self { jobs, others, left_out, knows_all_files, unreadable, is_many, pattern, run_files })
    }

    /// Records that a job writes `count` frames, unless one of them is an input or another job's.
    pub fn add_frames(&self, job: &Job, count: usize) -> Result<()> {
        let (mut run_files, name) = (self.run_files(), job.name());
        let hint = "put a dash between the placeholder and the frame number in OUT";
        (1..count).try_for_each(|frame| run_files.add_output(&job.output.path(frame), &name, hint))
    }

    /// The files that fit OUT, but that no job of any shard writes or reads. It cannot be known how
    /// many frames a `failed` job has, so all of those are left out too. So are the pictures of the
    /// files that `--include` does not pick.
    pub fn orphans<'a>(&'a self, failed: impl Iterator<Item = &'a Job>) -> Vec<Orphan> {
        let mut left_out: HashMap<&Path, Vec<&Path>> = HashMap::new();
        for InputFile { path, relative, .. } in &self.left_out {
            left_out.entry(self.pattern.source_name(relative)).or_default().push(path);
        }
        let inputs = self.jobs.iter().chain(&self.others).filter_map(|job| job.input.as_ref());
        let drawn: HashSet<&Path> = inputs.map(|input| self.pattern.source_name(&input.relative)).collect();

        let orphan = |Fitting { path, source_names, .. }| {
            let names = || source_names.iter().map(PathBuf::as_path);
            let is_drawn = names().any(|name| drawn.contains(name));
            // A picture that lies among the levels is left out too, but is not its own level.
            let is_level = |file: &&Path| file.canonicalize().ok() != path.canonicalize().ok();
            let undrawn = names().filter(|name| !drawn.contains(name));
            let is_left_out = undrawn.filter_map(|name| left_out.get(name)).flatten().any(is_level);
            let is_level_gone = self.knows_all_files && !source_names.is_empty() && !is_drawn;
            (!is_left_out).then_some(Orphan { path, is_level_gone })
        };
        let unused = self.unused(&self.pattern, first_frames(self.others.iter().chain(failed)), false);
        unused.into_iter().filter_map(orphan).collect()
    }

    /// The frames that a longer animation of one of the `done` jobs left.
    pub fn stale_frames(&self, done: &[&Job]) -> Vec<PathBuf> {
        // One job's own pattern spells out more of the folders, so less has to be listed.
        let pattern = if let [only] = done { &only.output } else { &self.pattern };
        self.unused(pattern, first_frames(done.iter().copied()), true).into_iter().map(|it| it.path).collect()
    }

    /// The files on disk that fit `pattern` and that this run does not write. If `belong` is true it keeps
    /// those of the jobs with these `first_frames`, and otherwise all the others.
    fn unused(&self, pattern: &OutputPattern, first_frames: HashSet<PathBuf>, belong: bool) -> Vec<Fitting> {
        let mut found: Vec<Fitting> = pattern.on_disk();
        found.retain(|file| file.first_frames.iter().any(|first| first_frames.contains(first)) == belong);
        self.run_files().exclude_from(&mut found);
        found
    }

    pub fn run_files(&self) -> MutexGuard<'_, RunFiles> {
        self.run_files.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn first_frames<'a>(jobs: impl Iterator<Item = &'a Job>) -> HashSet<PathBuf> {
    jobs.map(|job| job.output.path(0)).collect()
}
