//! `--report`: a check's findings as Markdown, with pictures of what changed.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::console::escaped;
use crate::finding::{Finding, Problem};
use crate::message::{Diagnostic, Message, Result, count, shown};
use crate::run_files::RunFiles;
use crate::sink::Sink;
use crate::{files, signals};

/// With no more findings and errors than this, the text stays within the 65,536 characters of a
/// comment on GitHub, unless names are very long.
const MOST_LISTED: usize = 100;
/// The pictures of a finding, in the order in which it holds them.
const VIEWS: [&str; 3] = ["before", "difference", "after"];
const TEXT_FILE: &str = "report.md";
/// How every report begins.
const HEADING: &str = "## mazeink: ";

/// What a report tells.
pub struct Report<'a> {
    pub checked: usize,
    pub findings: &'a [Finding],
    pub errors: &'a [Diagnostic],
    /// The command that mends the files, if one can.
    pub renewal: Option<&'a str>,
}

impl Report<'_> {
    /// Writes `report.md` and its pictures into `folder`, in place of those of an earlier report.
    pub fn write(&self, folder: &Path, run_files: &mut RunFiles) -> Result<()> {
        signals::clean_up_on_interrupt();
        let mut old_pictures = earlier_text(folder).map_or(Vec::new(), |text| linked_pictures(&text, folder));
        let mut sink = Sink::default();
        let mut put = |name: &str, content: &[u8]| {
            let path = folder.join(name);
            run_files.add_output(&path, "--report", "give --report a folder of its own")?;
            sink.put(&path, |out| Ok(out.write_all(content)?))
        };
        for (index, finding) in self.findings.iter().take(MOST_LISTED).enumerate() {
            for (view, png) in VIEWS.iter().zip(&finding.pictures) {
                png.as_ref().map(|png| put(&picture_name(index, finding, view), png)).transpose()?;
            }
        }
        put(TEXT_FILE, markdown(self).as_bytes())?;
        sink.commit()?;
        run_files.exclude_from(&mut old_pictures);
        old_pictures.iter().try_for_each(|path| match fs::remove_file(path) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(Message::io("remove", path, error)),
            _ => Ok(()),
        })
    }
}

/// Whether `folder` has a `report.md` that is not a report of ours.
pub fn is_taken(folder: &Path) -> bool {
    folder.join(TEXT_FILE).exists() && earlier_text(folder).is_none()
}

/// The text of the report that `folder` holds.
fn earlier_text(folder: &Path) -> Option<String> {
    let path = Some(folder.join(TEXT_FILE)).filter(|path| path.is_file())?;
    String::from_utf8(files::read(&path).ok()?).ok().filter(|text| text.starts_with(HEADING))
}

/// The pictures that a report's tables show. A link that [`picture_name`] cannot have made is passed over.
fn linked_pictures(text: &str, folder: &Path) -> Vec<PathBuf> {
    let is_ours = |name: &&str| {
        let stem = VIEWS.iter().find_map(|view| name.strip_suffix(".png")?.strip_suffix(view));
        stem.is_some_and(|stem| stem.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-'))
    };
    let rows = text.lines().filter(|line| line.starts_with("| !["));
    rows.flat_map(|row| row.split(['(', ')'])).filter(is_ours).map(|name| folder.join(name)).collect()
}

/// A name that is safe in a link and on every file system. The number keeps it apart from others.
fn picture_name(index: usize, finding: &Finding, view: &str) -> String {
    let stem = finding.path.file_stem().unwrap_or_default().to_string_lossy();
    let stem: String =
        stem.chars().take(40).map(|it| if it.is_ascii_alphanumeric() { it } else { '-' }).collect();
    format!("{}-{stem}-{view}.png", index + 1)
}

fn markdown(Report { checked, findings, errors, renewal }: &Report) -> String {
    let checked = count(*checked, "file");
    let mut blocks = vec![match (findings.len(), errors.len()) {
        (0, 0) => format!("{HEADING}no difference in {checked}"),
        (found, 0) => format!("{HEADING}{} in {checked}", count(found, "difference")),
        (found, failed) => {
            format!("{HEADING}{}, and {} in {checked}", count(failed, "error"), count(found, "difference"))
        }
    }];
    let listed = errors.iter().take(MOST_LISTED);
    blocks.extend(listed.map(|error| format!("**Error:** {}", plain(&error.message.to_string()))));
    if let Some(renewal) = renewal {
        let fence = "`".repeat(longest_backticks(renewal).max(2) + 1);
        blocks.push(format!(
            "To renew the files, run this and commit the result:\n\n{fence}sh\n{renewal}\n{fence}"
        ));
    }
    blocks.extend(findings.iter().take(MOST_LISTED).enumerate().map(|(index, it)| describe(index, it)));
    let unlisted = findings.len().saturating_sub(MOST_LISTED) + errors.len().saturating_sub(MOST_LISTED);
    blocks.extend((unlisted > 0).then(|| format!("The log of the run lists {unlisted} more.")));
    blocks.join("\n\n") + "\n"
}

fn describe(index: usize, finding: &Finding) -> String {
    let (label, sentence) = match &finding.problem {
        Problem::Stale(how) => ("Stale", format!("It has changed: {}.", plain(how))),
        Problem::Missing => ("Missing", "There is no such file yet.".into()),
        Problem::Orphan { is_level_gone: true } => ("Orphan", "Its level is gone.".into()),
        Problem::Orphan { .. } => ("Orphan", "Nothing draws this file any more.".into()),
    };
    let level = finding.level.as_ref().map(|level| format!(", from {}", code(level))).unwrap_or_default();
    let mut text = format!("### {label}: {}{level}\n\n{sentence}", code(&shown(&finding.path)));
    let views: Vec<_> =
        VIEWS.iter().zip(&finding.pictures).filter_map(|(view, png)| png.as_ref().and(Some(*view))).collect();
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
