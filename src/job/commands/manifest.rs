//! The commands that remake each puzzle of a book alone.

use crate::draw::Markers;
use crate::job::options::{Scope, Size};
use crate::job::setting::Setting;
use crate::job::task::Task;
use crate::job::{Command, shell};
use crate::print::Puzzle;

/// Options that `render` has too, but that are about the book and not about a puzzle's PDF.
const NOT_FOR_A_PUZZLE: [&str; 7] = ["quiet", "check", "report", "tolerance", "title", "caption", "matte"];

/// One line for a POSIX shell for each puzzle. What a file set is written out, so that the commands
/// outlive that file.
pub(super) fn manifest(puzzles: &[Puzzle], book: &Task) -> Vec<u8> {
    let digits = puzzles.last().map_or(1, |puzzle| puzzle.number.to_string().len());
    let line = |puzzle: &Puzzle| {
        let variant =
            book.sections.get(puzzle.section).and_then(|section| section.variants.get(puzzle.variant));
        let (options, shared) =
            variant.map_or((&book.options, &book.settings), |variant| (&variant.options, &variant.settings));
        let mut settings = own_settings(puzzle);
        // A book always has paper, but a puzzle that is sized by its width has none to turn.
        let has_paper = options.size.paper.is_some() || options.size.width.is_none();
        let applies = |Setting { option, .. }: &&Setting| {
            option.commands.contains(&Command::Render)
                && (option.scope > Scope::Run || option.name == "root")
                && !NOT_FOR_A_PUZZLE.contains(&option.name)
                && (has_paper || option.name != "landscape")
                && !settings.iter().any(|own| own.option.excludes(option))
        };
        let inherited: Vec<_> = shared.iter().filter(applies).cloned().collect();
        settings.extend(inherited);
        settings.extend(Setting::direct("output", &[&format!("puzzle-{:0digits$}.pdf", puzzle.number)]));
        [shell::command_line(Command::Render, &settings, puzzle.variant), b"\n".to_vec()].concat()
    };
    puzzles.iter().flat_map(line).collect()
}

fn own_settings(puzzle: &Puzzle) -> Vec<Setting> {
    let values = [
        ("seed", Some(puzzle.seed.to_string())),
        ("size", puzzle.size.map(|(width, height)| Size(width, height).to_string())),
        ("difficulty", puzzle.difficulty.map(|difficulty| difficulty.to_string())),
        ("level", puzzle.level.map(|level| level.to_string())),
        ("start", puzzle.ends.map(|(start, _)| start.to_string())),
        ("goal", puzzle.ends.map(|(_, goal)| goal.to_string())),
        ("markers", puzzle.markers_outside.then(|| Markers::Outside.to_string())),
    ];
    values.into_iter().filter_map(|(name, value)| Setting::direct(name, &[&value?])).collect()
}
