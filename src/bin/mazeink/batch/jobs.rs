//! The jobs of a run, settled and checked before any of them starts.

use std::path::{Path, PathBuf};

use super::inputs::{InputFile, Inputs};
use crate::args::{DrawArgs, Shard};
use crate::files;
use crate::message::{Message, Result};
use crate::options::MazeSource;
use crate::pattern::OutputPattern;
use crate::run_files::RunFiles;

/// The jobs are held in memory, and so are their outcomes: most of a kilobyte each.
const MOST_JOBS: u64 = 100_000;

/// One maze, and where its picture goes.
#[derive(Debug)]
pub struct Job {
    /// `None` for a generated maze.
    pub input: Option<InputFile>,
    pub seed: Option<u64>,
    pub output: OutputPattern,
}

impl Job {
    pub fn file(&self) -> Option<&Path> {
        self.input.as_ref().map(|input| input.path.as_path())
    }

    /// What messages call it.
    pub fn name(&self) -> String {
        let seed = self.seed.map(|seed| format!("seed {seed}"));
        self.file().map(files::input_name).into_iter().chain(seed).collect::<Vec<_>>().join(", ")
    }

    /// Adds to an error from reading its maze, since a folder may hold files that are no mazes.
    pub fn read_error(&self, mut error: Message) -> Message {
        if self.input.as_ref().is_some_and(|input| input.is_from_folder) {
            error.hint += "; if it is no maze, pick the others with `include`";
        }
        error
    }

    /// A job's shard depends on nothing but the job, so a new file moves no other to a new shard.
    /// The seed counts only if there are `many_seeds`, since a single one may have been drawn.
    pub(super) fn is_in(&self, shard: Shard, many_seeds: bool) -> bool {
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

/// Every file with every seed.
pub struct JobList {
    pub jobs: Vec<Job>,
    /// The files of a folder that `--include` does not pick.
    pub(super) left_out: Vec<InputFile>,
    /// Whether folders were listed in full, so that a file which was not found is known to be gone.
    pub(super) knows_all_files: bool,
    /// What kept some inputs from being listed.
    pub unreadable: Vec<Message>,
    /// Whether many mazes were asked for, even if that came to one.
    pub is_many: bool,
    /// With all the inputs, and as yet no output.
    pub run_files: RunFiles,
}

impl JobList {
    /// `named_files` are the inputs that flags and the config file name.
    pub fn new(
        args: &DrawArgs,
        source: &MazeSource,
        pattern: &OutputPattern,
        named_files: &[PathBuf],
    ) -> Result<Self> {
        let Inputs { files, left_out, unreadable, has_folder, is_partial } =
            Inputs::gather(&args.files, &args.many.include, args.checking.check)?;
        let seeds = seeds(args, source, files.len())?;
        pattern.check_values(!args.files.is_empty(), seeds != [None])?;
        let inputs: Vec<_> =
            if args.files.is_empty() { vec![None] } else { files.iter().map(Some).collect() };
        let job = |input: Option<&InputFile>, seed| Job {
            output: pattern.fill(input.map(|input| input.relative.as_path()), seed),
            input: input.cloned(),
            seed,
        };
        let opened = source.files_opened_for(files.iter().map(|input| input.path.as_path()));
        Ok(Self {
            jobs: inputs.iter().flat_map(|&input| seeds.iter().map(move |&seed| job(input, seed))).collect(),
            left_out,
            knows_all_files: has_folder && !is_partial,
            unreadable,
            is_many: has_folder || files.len() > 1 || args.many.seeds.is_some() || args.many.shard.is_some(),
            run_files: RunFiles::new(files.iter().map(|input| &input.path).chain(named_files).chain(&opened)),
        })
    }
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
    if args.files.iter().any(|file| files::is_stream(file)) {
        let text = "standard input cannot be read again for each of --seeds";
        return Err(Message::new(text, "save the maze to a file first"));
    }
    Ok((range.first..=range.last).map(Some).collect())
}
