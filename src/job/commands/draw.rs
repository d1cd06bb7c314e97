//! `render` and `animate`: a file for each maze.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::error::{Error, Note, Result};
use crate::files::{output_name, shown};
use crate::job::batch::{Batch, Item, summarize};
use crate::job::load::{Drawing, each_level, with_headings};
use crate::job::message::{Message, count, file_size};
use crate::job::outcome::Log;
use crate::job::output::{Format, Placeholder, Sweep, Tally, Target};
use crate::job::task::Task;
use crate::parallel::map_in_parallel;
use crate::render::animate;

/// GitHub shows no larger image from another site.
const LARGE_GIF: u64 = 5_000_000;

/// What came of one maze. Nothing is said while it is drawn, so that the order is always the same.
#[derive(Default)]
struct Drawn {
    /// Its files and their size in a few words, or `None` if it failed.
    summary: Option<String>,
    messages: Vec<Message>,
    tally: Tally,
}

pub(super) fn run(task: &Task, log: &mut Log) -> Result<()> {
    let (options, mut drawing) = (&task.options, Drawing::new(task)?);
    log.say(&drawing.source.notes);
    let target = Target::new(task, task.output()?, task.format == Format::Frames)?;
    let batch = Batch::new(task, &drawing.source)?;
    claim_first_files(task, &batch, &target)?;
    let has_seeds = options.many.seeds.is_some();
    let (own, others): (Vec<&Item>, Vec<&Item>) = batch
        .items
        .iter()
        .partition(|item| options.many.shard.is_none_or(|shard| item.is_in(shard, has_seeds)));

    // Whole mazes share out better than the parts of one.
    let params = with_headings(drawing.params, options);
    drawing.params = if own.len() == 1 { task.for_one_file(params) } else { params.threads(1) };
    if options.run.input.is_empty() && !drawing.source.is_table {
        preflight(&drawing, task.format)?;
    }
    let started = AtomicUsize::new(0);
    let results = map_in_parallel(&own, task.threads(), |item| {
        task.report(started.fetch_add(1, Ordering::Relaxed) as f64 / own.len() as f64);
        draw(task, &drawing, &target, item)
    });

    let mut sweep = Sweep::new(&target).covering(&batch.inputs, has_seeds);
    for item in others {
        sweep.add(item.relative(), item.seed, false);
    }
    // The pictures of the levels that were not picked are no orphans.
    let is_whole = options.reading.pick.is_none() || !target.pattern.has_levels();
    for (item, drawn) in own.iter().zip(&results) {
        sweep.add(item.relative(), item.seed, is_whole && drawn.summary.is_some());
    }
    log.sweeps.push(sweep);

    let messages = results.iter().map(|drawn| &drawn.messages);
    // One generated maze needs no name.
    let is_named = batch.is_many || !options.run.input.is_empty();
    let messages = if is_named {
        summarize(own.into_iter().zip(messages))
    } else {
        messages.flatten().cloned().collect()
    };
    let unreadable = batch.inputs.unreadable.len();
    let failures = unreadable + results.iter().filter(|drawn| drawn.summary.is_none()).count();
    log.say(batch.inputs.unreadable);
    log.say(messages);

    let (mut tally, mut summary) = (Tally::default(), None);
    for drawn in results {
        tally.absorb(drawn.tally);
        summary = drawn.summary;
    }
    if batch.is_many {
        summary = Some(format!("{}: {}", count(tally.files, "file"), file_size(tally.bytes)));
        log.failed = (failures > 0).then(|| count(failures, if unreadable == 0 { "maze" } else { "input" }));
    }
    if let Some(summary) = summary {
        log.wrote(summary, batch.seed);
    }
    log.tally.absorb(tally);
    Ok(())
}

/// The frames after the first are claimed with each animation, which alone knows how many it has.
fn claim_first_files(task: &Task, batch: &Batch, target: &Target) -> Result<()> {
    let (pattern, has_input) = (&target.pattern, !task.options.run.input.is_empty());
    let has_seeds = task.options.many.seeds.is_some();
    pattern.check_values(has_input, has_seeds || batch.seed.is_some())?;
    if has_seeds && !pattern.has(Placeholder::Seed) {
        let hint = "put {seed} in `output`, as in 'maze-{seed}.png', or use mazeink montage";
        return Err(Error::invalid("`seeds` needs a file for each seed", hint));
    }
    let hint = match (pattern.has(Placeholder::Path), pattern.has(Placeholder::Name)) {
        (true, _) => "rename one of them, or leave one out with `include`",
        (_, true) => "give their folder as `input` and put {path} in `output`, or rename one of them",
        _ if has_input => "put {name} or {path} in `output`",
        _ => "give each a place of its own in `output`",
    };
    batch.items.iter().try_for_each(|item| {
        target.claim(&pattern.fill(item.relative(), item.seed).path(0), &item.name(), hint)
    })
}

/// Refuses a generated maze that is too large for its picture, before it is carved.
fn preflight(drawing: &Drawing, format: Format) -> Result<()> {
    let (recipe, params) = (&drawing.source.recipe, &drawing.params);
    match format {
        Format::Animation(format) => format.preflight(recipe, params),
        _ => format.still().preflight(recipe, params),
    }
}

fn draw(task: &Task, drawing: &Drawing, target: &Target, item: &Item) -> Drawn {
    let (mut drawn, mut notes) = (Drawn::default(), Vec::new());
    let written = write_levels(task, drawing, target, item, &mut notes, &mut drawn.tally);
    // Every panel of a race may give the same note.
    for message in notes.iter().map(Message::from) {
        if !drawn.messages.contains(&message) {
            drawn.messages.push(message);
        }
    }
    let size = file_size(drawn.tally.bytes);
    if task.format == Format::GIF && drawn.tally.bytes > LARGE_GIF {
        drawn.messages.push(Message::warning(
            format!("the GIF is {size}, and many sites stop at 5 MB"),
            "lower `cell`, `size`, `fps` or `duration`, or drop `smooth`",
        ));
    }
    match written {
        Ok(what) => drawn.summary = Some(format!("{what}, {size}")),
        Err(error) => drawn.messages.push(error.into()),
    }
    drawn.tally.findings.iter_mut().for_each(|finding| finding.level = item.file_name());
    drawn
}

/// As [`write`], once for each level of the item's file if the output has `{n}`.
fn write_levels(
    task: &Task,
    drawing: &Drawing,
    target: &Target,
    item: &Item,
    notes: &mut Vec<Note>,
    tally: &mut Tally,
) -> Result<String> {
    if !target.pattern.has_levels() {
        return write(task.format, drawing, target, (item, 0), notes, tally);
    }
    let (pattern, levels) = (target.pattern.fill(item.relative(), item.seed), drawing.levels(item)?);
    let first = task.options.reading.pick.map_or(0, |number| number - 1);
    let hint = "put a dash between {n} and the other placeholders in `output`";
    (first.max(1)..first + levels.len())
        .try_for_each(|index| target.claim(&pattern.path(index), &item.name(), hint))?;
    let mut written = each_level(&levels, notes, |index, level, notes| {
        write(task.format, drawing, target, (level, first + index), notes, tally)
    })?;
    Ok(match written.len() {
        1 => written.swap_remove(0),
        count => format!("{} to {}", shown(&pattern.path(0)), shown(&pattern.path(count - 1))),
    })
}

/// Writes or checks the files of one maze, which has an index among the levels of its file, and names
/// them and their picture in a few words.
fn write(
    format: Format,
    drawing: &Drawing,
    target: &Target,
    (item, level): (&Item, usize),
    notes: &mut Vec<Note>,
    tally: &mut Tally,
) -> Result<String> {
    let pattern = target.pattern.fill(item.relative(), item.seed);
    let (path, mut name) = (pattern.path(level), output_name(&pattern.path(level)));
    if let Format::Still(format) = format {
        let still = drawing.sheet(item, notes)?;
        tally.put_still(target, &path, &still, format)?;
        return Ok(format!("{name}: {}x{}", still.width(), still.height()));
    }
    let animation = animate(drawing.scene(item, notes)?, &drawing.params)?;
    notes.extend_from_slice(animation.notes());
    let frames = animation.frame_count();
    if let Format::Animation(format) = format {
        tally.put_animation(target, &path, &animation, format)?;
    } else {
        let hint = "put a dash between the placeholder and the frame number in `output`";
        (1..frames).try_for_each(|frame| target.claim(&pattern.path(frame), &item.name(), hint))?;
        tally.commit(animation.encode_frames(|frame, png| target.put_bytes(&pattern.path(frame), png))?)?;
        if frames > 1 {
            name = format!("{name} to {}", shown(&pattern.path(frames - 1)));
        }
    }
    let seconds = frames as f64 / animation.playback.fps;
    Ok(format!("{name}: {}x{}, {seconds:.1} s", animation.width(), animation.height()))
}
