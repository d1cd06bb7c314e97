//! A job's picture as a value, for front ends that show it or take its pixels.

use std::sync::Arc;

use super::outcome::{self, Outcome};
use super::run::Run;
use super::setting::Setting;
use super::task::Task;
use super::{Command, Job};
use crate::files::Files;

/// Between them, these formats suit every option of a still.
const STILL_FORMATS: &[&str] = &["png", "svg", "pdf", "jpg"];
/// The same for an animation. APNG comes first, since it has no limit on the frame rate.
const ANIMATION_FORMATS: &[&str] = &["apng", "gif"];

impl Job {
    /// Runs `render`, `animate` or `montage` for one picture, and puts that in the outcome's
    /// [`still`](Outcome::still) or [`animation`](Outcome::animation). Nothing is encoded or written.
    ///
    /// `output` is passed over. Unless `to` is set, the options have to suit some format, but no certain one.
    ///
    /// ```
    /// use std::sync::Arc;
    /// use mazeink::{Command, Job, Memory};
    ///
    /// let job = Job::new(Command::Render).with("fit", "64x48")?.with("outlines", true)?;
    /// let still = job.lay_out(Arc::new(Memory::new())).still.unwrap();
    /// assert_eq!(still.to_rgba()?.len(), 64 * 48 * 4);
    /// # Ok::<(), mazeink::Error>(())
    /// ```
    pub fn lay_out(&self, files: Arc<dyn Files>) -> Outcome {
        let formats = match self.command {
            Command::Render | Command::Montage => STILL_FORMATS,
            Command::Animate => ANIMATION_FORMATS,
            _ => return self.run(files),
        };
        let mut run = Run::new(files, self.progress.clone());
        run.keeps_picture = true;
        let is_sound = |job: &Job| Task::new(&run, job.command, &job.settings, &mut Vec::new()).is_ok();
        let suited = formats.iter().map(|format| self.streamed_as(format)).find(is_sound);
        outcome::of(&suited.unwrap_or_else(|| self.streamed_as(formats[0])), &run)
    }

    /// The job with `-` for its output, in this format unless it names one.
    fn streamed_as(&self, format: &str) -> Self {
        let mut job = self.clone();
        job.settings.retain(|setting| setting.option.name != "output");
        job.settings.extend(Setting::direct("output", &["-"]));
        if !job.settings.iter().any(|setting| setting.option.name == "to") {
            job.settings.extend(Setting::direct("to", &[format]));
        }
        job
    }
}
