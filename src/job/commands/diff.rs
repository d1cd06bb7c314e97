//! `diff`: whether two pictures or animations show the same.

use crate::compare::{Comparison, compare};
use crate::error::{Error, Result};
use crate::files::{extension, input_name, is_stream, output_name, shown};
use crate::job::message::{Message, escaped};
use crate::job::options::GivenFile;
use crate::job::outcome::Log;
use crate::job::output::{Target, print};
use crate::job::task::Task;
use crate::limits::FILE_BYTES;

pub(super) fn run(task: &Task, log: &mut Log) -> Result<()> {
    let [a, b] = &task.options.run.input[..] else { return Ok(()) };
    let output = task.output().ok().map(|output| claim(task, output)).transpose()?;
    let comparison = compare_files(task, a, b)?;
    if comparison.is_same() {
        return Ok(());
    }
    log.outcome.is_different = true;
    let verdict = format!("{} and {} differ: {comparison}", input_name(&a.path), input_name(&b.path));
    let is_piped = output.as_ref().is_some_and(|(_, path)| is_stream(path));
    if !task.options.run.quiet && !is_piped {
        print(task.run, &mut |out| Ok(writeln!(out, "{}", escaped(&verdict))?))?;
    }
    let Some((target, path)) = output else { return Ok(()) };
    match comparison.to_png()? {
        Some(png) => {
            log.tally.commit([target.put_bytes(&path, &png)?])?;
            log.outcome.summary =
                Some(if is_piped { verdict } else { format!("wrote {}", output_name(&path)) });
        }
        None => log.say([Message::note(
            "PDFs and very large SVGs have no picture of their difference",
            "render both as PNG to see it",
        )]),
    }
    Ok(())
}

fn claim<'a>(task: &Task<'a>, output: &GivenFile) -> Result<(Target<'a>, std::path::PathBuf)> {
    if !is_stream(&output.path) && extension(&output.path) != "png" {
        let message = format!("the difference is a PNG, but {} is not named as one", shown(&output.path));
        return Err(Error::invalid(message, "end the name in .png"));
    }
    let target = Target::new(task, output, false)?;
    let path = target.claim_one(None, None)?;
    Ok((target, path))
}

fn compare_files(task: &Task, a: &GivenFile, b: &GivenFile) -> Result<Comparison> {
    let (first, second) = (task.run.read(a, FILE_BYTES)?, task.run.read(b, FILE_BYTES)?);
    compare(&first, &second, task.options.checking.tolerance.unwrap_or(0)).map_err(|error| {
        // The comparison is given bytes, and cannot name the file. The one at fault also fails alone.
        let fails = |bytes: &[u8]| compare(bytes, bytes, 0).is_err();
        match (fails(&first), fails(&second)) {
            (true, _) => a.blame(error),
            (_, true) => b.blame(error),
            _ => error.about(&format!("{} and {}", input_name(&a.path), input_name(&b.path))),
        }
    })
}
