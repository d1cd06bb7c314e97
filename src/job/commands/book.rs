//! `book`: a PDF of puzzles, its answer key, its cover and its manifest.

use std::path::Path;

use super::manifest::manifest;
use crate::error::{Error, Result};
use crate::files::{input_name, is_stream, output_name, shown};
use crate::job::load::load_book;
use crate::job::message::{Message, count, file_size};
use crate::job::outcome::Log;
use crate::job::output::{Delivery, Format, Pattern, Sweep, Target, stem};
use crate::job::task::Task;
use crate::output::StillFormat;
use crate::print::{Cover, Part, Volume};
use crate::render::Still;

const OWN_FILE: &str = "give each a file of its own";

/// A file to write, or a numbered file for each page.
struct Output<'a> {
    /// The option that names it, for messages.
    option: String,
    target: Target<'a>,
    /// With only the page's number left open.
    pattern: Pattern,
    content: Content,
}

/// What goes into an output.
#[derive(Clone, Copy)]
enum Content {
    Pages(Part, StillFormat),
    Cover(StillFormat),
    Manifest,
}

/// Tells an output's content from its path.
type ContentOf<'a> = &'a dyn Fn(&Path) -> Result<Content>;

pub(super) fn run(task: &Task, log: &mut Log) -> Result<()> {
    let file = task.options.run.input.first();
    let seed = task.options.given_or_drawn_seed().map_err(|error| match file {
        Some(file) => error.with_hint(format!("write seed = N at the top of {}", input_name(&file.path))),
        None => error,
    })?;
    let mut notes = Vec::new();
    let book = load_book(task, seed, &mut notes)?;
    let outputs = claim_outputs(task, seed)?;
    let about_file = |error: Error| match file {
        Some(file) => error.about(&input_name(&file.path)),
        None => error,
    };
    let volume = book.build().map_err(about_file)?;
    let cover = task.options.book.cover.as_ref().map(|_| volume.cover(interior(task)));
    let cover = cover.transpose().map_err(about_file)?;

    let (mut deliveries, mut written) = (Vec::new(), Vec::new());
    for output in &outputs {
        let (own, first) = (put(task, &volume, cover.as_ref(), output)?, output.pattern.path(1));
        let size = file_size(own.iter().map(|delivery| delivery.bytes).sum());
        if let Content::Pages(part, format) = output.content {
            let pages = volume.page_count(part);
            let name = match format {
                StillFormat::Pdf => output_name(&first),
                _ => format!("{} to {}", shown(&first), shown(&output.pattern.path(pages))),
            };
            written.push(format!("{name}: {}, {size}", count(pages, "page")));
        } else if let (Content::Cover(_), Some(cover)) = (output.content, &cover) {
            let (name, spine, stock) = (output_name(&first), cover.spine(), volume.stock());
            written.push(format!("{name}: a spine of {spine:.3} in for {stock} stock, {size}"));
        }
        deliveries.extend(own);
    }
    log.tally.commit(deliveries)?;
    for output in &outputs {
        let mut sweep = Sweep::new(&output.target);
        sweep.add(file.map(|file| stem(&file.path).as_ref()), Some(seed), true);
        log.sweeps.push(sweep);
    }
    notes.dedup();
    log.say(notes.iter().chain(volume.notes()).chain(cover.iter().flat_map(Cover::notes)));
    log.say(drawn_seed_note(task, seed));
    log.wrote(written.join("; "), Some(seed));
    Ok(())
}

/// The pages that are bound.
fn interior(task: &Task) -> Part {
    if task.options.book.answers_to.is_some() { Part::Puzzles } else { Part::Whole }
}

/// The outputs that were asked for, in the order in which to write them.
fn claim_outputs<'a>(task: &Task<'a>, seed: u64) -> Result<Vec<Output<'a>>> {
    let (run, book) = (&task.options.run, &task.options.book);
    let pages = |part| move |path: &Path| Ok(Content::Pages(part, Format::of_book(path, run.to.as_deref())?));
    let cover = |path: &Path| {
        Ok(Content::Cover(if is_stream(path) { StillFormat::Pdf } else { StillFormat::from_path(path)? }))
    };
    let wanted: [(_, ContentOf); 4] = [
        (&run.output, &pages(interior(task))),
        (&book.answers_to, &pages(Part::Answers)),
        (&book.cover, &cover),
        (&book.manifest, &|_| Ok(Content::Manifest)),
    ];
    let mut outputs = Vec::new();
    for (file, content_of) in wanted {
        let Some(file) = file.as_ref().map(|file| &file.0) else { continue };
        let content = content_of(&file.path)?;
        let is_numbered = matches!(content, Content::Pages(_, format) if format != StillFormat::Pdf);
        let target = Target::new(task, file, is_numbered)?;
        let pattern =
            target.pattern.for_one_maze(run.input.first().map(|file| file.path.as_path()), Some(seed))?;
        let option = format!("`{}`", file.origin.name);
        target.claim(&pattern.path(1), &option, OWN_FILE)?;
        outputs.push(Output { option, target, pattern, content });
    }
    // What goes down a pipe cannot be taken back, so it goes last.
    outputs.sort_by_key(|output| output.target.is_pipe(&output.pattern.path(1)));
    Ok(outputs)
}

fn put(
    task: &Task,
    volume: &Volume,
    cover: Option<&Cover>,
    Output { option, target, pattern, content }: &Output,
) -> Result<Vec<Delivery>> {
    let (part, format) = match *content {
        Content::Manifest => {
            return Ok(vec![target.put_bytes(&pattern.path(1), &manifest(volume.puzzles(), task))?]);
        }
        Content::Cover(format) => {
            let put_cover = |cover: &Cover| target.put(&pattern.path(1), |out| cover.write(format, out));
            return cover.into_iter().map(put_cover).collect();
        }
        Content::Pages(part, StillFormat::Pdf) => {
            return Ok(vec![target.put(&pattern.path(1), |out| volume.write(part, out))?]);
        }
        Content::Pages(part, format) => (part, format),
    };
    let last = volume.page_count(part);
    (2..=last).try_for_each(|number| target.claim(&pattern.path(number), option, OWN_FILE))?;
    let pages = (1..).zip(volume.page_indices(part).filter_map(|index| volume.page(index)));
    let put_page = |(number, page): (usize, Still)| {
        task.report(number as f64 / last as f64);
        target.put(&pattern.path(number), |out| page.write(format, out))
    };
    pages.map(put_page).collect()
}

/// A book's file is run again and again, so it should hold the seed that was drawn for it.
fn drawn_seed_note(task: &Task, seed: u64) -> Option<Message> {
    let file = input_name(&task.options.run.input.first()?.path);
    let mut variants = task.sections.iter().flat_map(|section| &section.variants);
    variants.any(|variant| variant.options.maze.seed.is_none()).then(|| {
        Message::note(
            format!("{file} has no seed, so its puzzles change on every run"),
            format!("to keep these, write seed = {seed} at the top of the file"),
        )
    })
}
