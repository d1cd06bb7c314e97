//! `report`: a check's findings as Markdown, with pictures of what changed.

use std::path::PathBuf;

use super::check::{Finding, Problem};
use super::target::{REPORT_HEADING, Tally, Target};
use crate::error::Result;
use crate::files::shown;
use crate::job::message::{count, escaped};
use crate::job::outcome::Outcome;
use crate::job::task::Task;
use crate::limits::FILE_BYTES;
use crate::output::naming_of;

/// With no more findings and errors than this, the text stays within the 65,536 characters of a
/// comment on GitHub, unless names are very long.
const MOST_LISTED: usize = 100;
/// The pictures of a finding, in the order in which it holds them.
const VIEWS: [&str; 3] = ["before", "difference", "after"];
const TEXT_FILE: &str = "report.md";
const OWN_FOLDER: &str = "give `report` a folder of its own";

/// The folder of a report that is yet to be written.
pub(in crate::job) struct Report<'a> {
    target: Target<'a>,
    folder: PathBuf,
}

impl<'a> Report<'a> {
    /// Claims `report.md` before any work is done, if a report is wanted.
    pub fn new(task: &Task<'a>) -> Result<Option<Self>> {
        let Some(folder) = &task.options.checking.report else { return Ok(None) };
        let (target, folder) = (Target::folder(task, &folder.0), folder.0.path.clone());
        target.claim(&folder.join(TEXT_FILE), "`report`", OWN_FOLDER)?;
        Ok(Some(Self { target, folder }))
    }

    /// Writes `report.md` and its pictures, in place of those of an earlier report.
    pub fn write(&self, checked: usize, outcome: &Outcome) -> Result<()> {
        let (Self { target, folder }, text_file) = (self, self.folder.join(TEXT_FILE));
        let earlier = target.files.read(&text_file, FILE_BYTES).unwrap_or_default();
        let (mut deliveries, mut sections) = (Vec::new(), Vec::new());
        for (index, finding) in outcome.findings.iter().take(MOST_LISTED).enumerate() {
            let mut views = Vec::new();
            for (view, png) in VIEWS.into_iter().zip(finding.pictures()) {
                let (Some(png), path) = (png, folder.join(picture_name(index, finding, view))) else {
                    continue;
                };
                target.claim(&path, "`report`", OWN_FOLDER)?;
                deliveries.push(target.put_bytes(&path, &png)?);
                views.push(view);
            }
            sections.push(describe(index, finding, &views));
        }
        deliveries.push(target.put_bytes(&text_file, markdown(checked, outcome, sections).as_bytes())?);
        Tally::default().commit(deliveries)?;
        for path in linked_pictures(&String::from_utf8_lossy(&earlier)).map(|name| folder.join(name)) {
            let is_unused = target
                .files
                .entry(&path)
                .is_ok_and(|entry| !entry.is_link && !target.run.ledger().holds(&entry));
            if is_unused && target.files.read(&path, FILE_BYTES).is_ok_and(|file| naming_of(&file).is_some())
            {
                target.files.remove(&path)?;
            }
        }
        Ok(())
    }
}

/// The pictures that a report's tables show. A link that [`picture_name`] cannot have made is passed over.
fn linked_pictures(text: &str) -> impl Iterator<Item = &str> {
    let is_ours = |name: &&str| {
        let stem = VIEWS.iter().find_map(|view| name.strip_suffix(".png")?.strip_suffix(view));
        stem.is_some_and(|stem| stem.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-'))
    };
    let rows = text.lines().filter(|line| line.starts_with("| !["));
    rows.flat_map(|row| row.split(['(', ')'])).filter(is_ours)
}

/// A name that is safe in a link and on every file system. The number keeps it apart from others.
fn picture_name(index: usize, finding: &Finding, view: &str) -> String {
    let stem = finding.path.file_stem().unwrap_or_default().to_string_lossy();
    let stem: String = stem
        .chars()
        .take(40)
        .map(|letter| if letter.is_ascii_alphanumeric() { letter } else { '-' })
        .collect();
    format!("{}-{stem}-{view}.png", index + 1)
}

fn markdown(checked: usize, outcome: &Outcome, sections: Vec<String>) -> String {
    let Outcome { findings, renewal, .. } = outcome;
    let (checked, errors) = (count(checked, "file"), outcome.errors().collect::<Vec<_>>());
    let verdict = match (findings.len(), errors.len()) {
        (0, 0) => "no difference".into(),
        (found, 0) => count(found, "difference"),
        (found, failed) => format!("{}, and {}", count(failed, "error"), count(found, "difference")),
    };
    let mut blocks = vec![format!("{REPORT_HEADING}{verdict} in {checked}")];
    let listed = errors.iter().take(MOST_LISTED);
    blocks.extend(listed.map(|error| format!("**Error:** {}", plain(&error.to_string()))));
    if let Some(renewal) = renewal {
        let fence = "`".repeat(longest_backticks(renewal).max(2) + 1);
        blocks.push(format!(
            "To renew the files, run this and commit the result:\n\n{fence}sh\n{renewal}\n{fence}"
        ));
    }
    blocks.extend(sections);
    let unlisted = findings.len().saturating_sub(MOST_LISTED) + errors.len().saturating_sub(MOST_LISTED);
    blocks.extend((unlisted > 0).then(|| format!("The log of the run lists {unlisted} more.")));
    blocks.join("\n\n") + "\n"
}

fn describe(index: usize, finding: &Finding, views: &[&str]) -> String {
    let (label, sentence) = match &finding.problem {
        Problem::Stale(how) => ("Stale", format!("It has changed: {}.", plain(how))),
        Problem::Missing => ("Missing", "There is no such file yet.".into()),
        Problem::Orphan { is_level_gone: true } => ("Orphan", "Its level is gone.".into()),
        Problem::Orphan { .. } => ("Orphan", "Nothing draws this file any more.".into()),
    };
    let level = finding.level.as_ref().map(|level| format!(", from {}", code(level))).unwrap_or_default();
    let mut text = format!("### {label}: {}{level}\n\n{sentence}", code(&shown(&finding.path)));
    if !views.is_empty() {
        let images: Vec<_> =
            views.iter().map(|view| format!("![{view}]({})", picture_name(index, finding, view))).collect();
        text += &format!(
            "\n\n| {} |\n|{}\n| {} |",
            views.join(" | "),
            "---|".repeat(views.len()),
            images.join(" | ")
        );
    }
    text
}

/// Text that Markdown shows as it is.
fn plain(text: &str) -> String {
    let mut plain = String::new();
    for character in escaped(text).chars() {
        plain.extend(r"\`*_[]<>&|~#$@!".contains(character).then_some('\\'));
        plain.push(character);
    }
    plain
}

/// Text as a code span.
fn code(text: &str) -> String {
    let (fence, pad) = ("`".repeat(longest_backticks(text) + 1), if text.contains('`') { " " } else { "" });
    format!("{fence}{pad}{}{pad}{fence}", escaped(text))
}

fn longest_backticks(text: &str) -> usize {
    text.split(|character| character != '`').map(str::len).max().unwrap_or(0)
}
