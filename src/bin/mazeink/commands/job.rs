//! One job of `render` or `animate`, from its maze to its files.

use mazeink::{Animation, Note, Scene, StillFormat};

use crate::args::OutputFormat;
use crate::batch::{Batch, Job};
use crate::finding::Check;
use crate::message::{Diagnostic, Message, Result, Severity, file_size};
use crate::options::DrawSettings;
use crate::pattern::OutputPattern;
use crate::sink::Sink;
use crate::{files, signals};

/// GitHub shows no larger image from another site.
const LARGE_GIF: u64 = 5_000_000;
/// The file of a picture with no more pixels than this can be made in memory, and written at once.
const SMALL_STILL: u64 = 1 << 24;

/// Runs jobs, with the settings that they all share.
pub struct JobRunner<'a> {
    pub batch: &'a Batch,
    pub drawing: DrawSettings<'a>,
    pub format: OutputFormat,
    pub check: Option<Check>,
    /// The moment that a still shows.
    pub time: Option<f64>,
    /// The frame rate of an animation.
    pub fps: f64,
}

/// What came of a job. Nothing is printed while it runs, so that the order is always the same.
pub struct Outcome {
    /// The picture in a few words, or `None` if the job failed.
    pub made: Option<String>,
    pub diagnostics: Vec<Diagnostic>,
    pub sink: Sink,
}

impl Outcome {
    /// Keeps each note once, though every panel of a race may give it.
    fn note(&mut self, notes: &[Note]) {
        for diagnostic in notes.iter().map(Diagnostic::from) {
            if !self.diagnostics.contains(&diagnostic) {
                self.diagnostics.push(diagnostic);
            }
        }
    }
}

impl JobRunner<'_> {
    /// Refuses a generated maze that is too large for its picture, before it is carved.
    pub fn preflight(&self) -> Result<()> {
        let (recipe, params) = (&self.drawing.source.recipe, &self.drawing.params);
        Ok(match self.format {
            OutputFormat::Still(format) => format.preflight(recipe, params),
            OutputFormat::Animation(format) => format.preflight(recipe, params),
            OutputFormat::Frames => StillFormat::Png.preflight(recipe, params),
        }?)
    }

    pub fn run(&self, job: &Job) -> Outcome {
        let mut outcome = Outcome { made: None, diagnostics: Vec::new(), sink: Sink::new(self.check) };
        let made = match self.format {
            OutputFormat::Still(format) => self.draw_still(job, format, &mut outcome),
            _ => self.draw_animation(job, &mut outcome),
        };
        match made {
            Ok(made) => outcome.made = Some(made),
            Err(message) => outcome.diagnostics.push(Severity::Error.of(message)),
        }
        for finding in &mut outcome.sink.findings {
            finding.level = job.file().map(files::input_name);
        }
        outcome
    }

    fn scene(&self, job: &Job, outcome: &mut Outcome) -> Result<Scene> {
        let (scene, notes) = self.drawing.scene(job.file(), job.seed).map_err(|it| job.read_error(it))?;
        outcome.note(&notes);
        Ok(scene)
    }

    fn draw_still(&self, job: &Job, format: StillFormat, outcome: &mut Outcome) -> Result<String> {
        let still = mazeink::render(self.scene(job, outcome)?, &self.drawing.params, self.time)?;
        outcome.note(still.notes());
        let (path, sink) = (job.output.path(0), &mut outcome.sink);
        let is_small = u64::from(still.width()) * u64::from(still.height()) <= SMALL_STILL;
        if self.batch.jobs.len() == 1 && is_small && files::is_regular_output(&path) {
            let bytes = still.encode(format)?;
            signals::postponed(|| sink.put_and_commit(&path, |out| Ok(out.write_all(&bytes)?)))?;
        } else {
            signals::clean_up_on_interrupt();
            sink.put_and_commit(&path, |out| still.write(format, out))?;
        }
        Ok(format!("{}x{}", still.width(), still.height()))
    }

    fn draw_animation(&self, job: &Job, outcome: &mut Outcome) -> Result<String> {
        let animation = mazeink::animate(self.scene(job, outcome)?, &self.drawing.params)?;
        outcome.note(animation.notes());
        signals::clean_up_on_interrupt();
        if let OutputFormat::Animation(format) = self.format {
            let bytes =
                outcome.sink.put_and_commit(&job.output.path(0), |out| animation.write(format, out))?;
            if self.format == OutputFormat::GIF && bytes > LARGE_GIF {
                outcome.diagnostics.push(Severity::Warning.of(Message::new(
                    format!("the GIF is {}, and many sites stop at 5 MB", file_size(bytes)),
                    "lower `cell`, `size`, `fps` or `duration`, or drop `smooth`",
                )));
            }
        } else {
            self.batch.add_frames(job, animation.frame_count())?;
            self.put_frames(&animation, &job.output, &mut outcome.sink)?;
        }
        let seconds = animation.frame_count() as f64 / self.fps;
        Ok(format!("{}x{}, {seconds:.1} s", animation.width(), animation.height()))
    }

    fn put_frames(&self, animation: &Animation, pattern: &OutputPattern, sink: &mut Sink) -> Result<()> {
        if self.check.is_some() {
            for (index, frame) in (0..).map_while(|index| animation.frame(index)).enumerate() {
                sink.put(&pattern.path(index), |out| frame.write(StillFormat::Png, out))?;
            }
        } else {
            // The library writes several at once.
            animation.save_frames(|index| pattern.path(index))?;
            (0..animation.frame_count()).for_each(|index| sink.count_saved(&pattern.path(index)));
        }
        Ok(())
    }
}
