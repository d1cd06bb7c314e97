//! `diff`: whether two pictures or animations show the same.

use std::path::Path;

use mazeink::Comparison;

use crate::args::{DiffArgs, Invocation};
use crate::console::{self, Console};
use crate::files;
use crate::message::{Message, Result, Severity, shown};
use crate::pattern::OutputPattern;
use crate::run_files::RunFiles;
use crate::sink::Sink;
use crate::{Status, signals};

pub fn run(args: &DiffArgs, invocation: &Invocation) -> Result<Status> {
    check_paths(args)?;
    let comparison = compare(args)?;
    if comparison.is_same() {
        return Ok(Status::Done);
    }
    let console = invocation.console();
    let verdict =
        format!("{} and {} differ: {comparison}", files::input_name(&args.a), files::input_name(&args.b));
    if args.quiet || args.output.as_deref().is_some_and(files::is_stream) {
        console.say(verdict);
    } else {
        console::print_lines([verdict])?;
    }
    if let Some(output) = &args.output {
        write_picture(&comparison, output, console)?;
    }
    Ok(Status::Different)
}

fn check_paths(args: &DiffArgs) -> Result<()> {
    if files::is_stream(&args.a) && files::is_stream(&args.b) {
        return Err(Message::new("standard input cannot be both A and B", "name a file for one of them"));
    }
    let Some(output) = &args.output else { return Ok(()) };
    if !files::is_stream(output) && files::extension(output) != "png" {
        let text = format!("the difference is a PNG, but {} is not named as one", shown(output));
        return Err(Message::new(text, "end the name in .png"));
    }
    OutputPattern::file(output)?.check_values(false, false)?;
    RunFiles::new([&args.a, &args.b]).add_output(output, "-o", "")
}

fn compare(args: &DiffArgs) -> Result<Comparison> {
    let (a, b) = (files::read(&args.a)?, files::read(&args.b)?);
    mazeink::compare(&a, &b, args.tolerance).map_err(|error| {
        // The library is given bytes, and cannot name the file. The one at fault also fails alone.
        let fails = |bytes: &[u8]| mazeink::compare(bytes, bytes, 0).is_err();
        let subject = match (fails(&a), fails(&b)) {
            (true, _) => files::input_name(&args.a),
            (_, true) => files::input_name(&args.b),
            _ => format!("{} and {}", files::input_name(&args.a), files::input_name(&args.b)),
        };
        Message::from(error).about(subject)
    })
}

fn write_picture(comparison: &Comparison, output: &Path, console: Console) -> Result<()> {
    let Some(png) = comparison.to_png()? else {
        let message = Message::new(
            "PDFs and very large SVGs have no picture of their difference",
            "render both as PNG to see it",
        );
        console.report(Severity::Note.of(message));
        return Ok(());
    };
    signals::clean_up_on_interrupt();
    Sink::default().put_and_commit(output, |out| Ok(out.write_all(&png)?))?;
    console.say(format_args!("wrote {}", files::output_name(output)));
    Ok(())
}
