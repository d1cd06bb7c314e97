//! `Task`: a command with the options that are in force for it, once every file of settings is read.

use super::Command;
use super::message::Message;
use super::options::{Context, Declaration, GivenFile, Need, Options, Scope};
use super::output::{Format, no_output};
use super::run::Run;
use super::setting::{self, Rank, Setting, in_force};
use super::toml_file::{Keys, Table};
use crate::draw::DisplayParams;
use crate::error::{Error, Result};
use crate::files::{EntryKind, input_name, is_stream};

/// The most combinations of list values in a book. Each loads its own pictures and masks.
const MOST_VARIANTS: usize = 2000;
/// The tables of a book's file. The first may be the option of that name instead.
const BOOK_TABLES: &[&str] = &["cover", "front", "section", "back"];
/// The keys of a `[[section]]` that are no options.
const SECTION_KEYS: &[&str] = &["name", "text"];

pub(super) struct Task<'a> {
    pub run: &'a Run,
    pub command: Command,
    /// For a book, those outside any section.
    pub options: Options,
    pub settings: Vec<Setting>,
    pub format: Format,
    has_folder: bool,
    /// The top of a book's file.
    pub book_file: Option<Table>,
    /// A book's sections. One that has no `[[section]]` counts as a single one.
    pub sections: Vec<SectionPlan>,
}

/// A run of a book's puzzles.
pub(super) struct SectionPlan {
    pub table: Option<Table>,
    /// The options of the first puzzle, the second and so on, until the section's lists repeat.
    pub variants: Vec<Variant>,
}

/// The settings that are of use at one turn, and their values.
pub(super) struct Variant {
    pub options: Options,
    pub settings: Vec<Setting>,
}

/// Each setting that was looked at, with the first of its needs that is not met.
type Verdicts = Vec<(Setting, Option<Need>)>;

impl<'a> Task<'a> {
    /// Reads the config file and the book's file that the settings name, and judges every option.
    pub fn new(
        run: &'a Run,
        command: Command,
        given: &[Setting],
        messages: &mut Vec<Message>,
    ) -> Result<Self> {
        let for_command = |setting: &Setting| setting.option.commands.contains(&command);
        let mut settings: Vec<Setting> =
            given.iter().filter(|setting| for_command(setting)).cloned().collect();
        let own = setting::read(&in_force(&settings), 0)?;
        check_inputs(command, &own)?;
        settings.iter().flat_map(Setting::inputs).for_each(|file| run.note_input(&file));
        if let Some(file) = &own.run.config {
            let keys = Keys { rank: Rank::Config, command: None, scope: Scope::Book, others: &[] };
            settings.extend(
                Table::read(run, file)?.settings(run, keys, messages)?.into_iter().filter(for_command),
            );
        }
        let book_file = own.run.input.first().filter(|_| command == Command::Book);
        let book_file = book_file.map(|file| Table::read(run, file)).transpose()?;
        if let Some(table) = &book_file {
            let others = if table.tables("cover").is_ok() { BOOK_TABLES } else { &BOOK_TABLES[1..] };
            let keys = Keys { rank: Rank::Book, command: Some(command), scope: Scope::Book, others };
            settings.extend(table.settings(run, keys, messages)?);
        }
        check_standard_input(&in_force(&settings))?;

        let mut task = Self {
            run,
            command,
            format: Format::of(run, command, &own)?,
            has_folder: own.run.input.iter().any(|file| run.kind_of(file) == Some(EntryKind::Folder)),
            options: own,
            settings: Vec::new(),
            book_file,
            sections: Vec::new(),
        };
        let mut verdicts = Verdicts::new();
        Variant { options: task.options, settings: task.settings } =
            task.variant(&settings, 0, &mut verdicts)?;
        if command == Command::Book {
            verdicts.clear();
            task.sections = task.plan_sections(&settings, &mut verdicts, messages)?;
        }
        enforce(&verdicts, messages)?;
        Ok(task)
    }

    /// The settings in force, less the keys that are of no use at this turn.
    fn variant(&self, settings: &[Setting], turn: usize, verdicts: &mut Verdicts) -> Result<Variant> {
        let all = in_force(settings);
        // What can be used depends on the other options, so it is known only with all of them read.
        let options = setting::read(&all, turn)?;
        let mut settings = Vec::new();
        for setting in all {
            let Some(value) = setting.texts(turn).last() else { continue };
            let unmet = self.unmet_need(setting.option, &options, &value.to_string_lossy());
            match verdicts.iter_mut().find(|(seen, _)| {
                seen.option.name == setting.option.name && seen.origin.line == setting.origin.line
            }) {
                Some((_, verdict)) => *verdict = verdict.and(unmet),
                None => verdicts.push((setting.clone(), unmet)),
            }
            if unmet.is_none() || setting.rank == Rank::Direct {
                settings.push(setting);
            }
        }
        Ok(Variant { options: setting::read(&settings, turn)?, settings })
    }

    fn unmet_need(&self, option: &Declaration, options: &Options, value: &str) -> Option<Need> {
        let context = Context {
            command: self.command,
            options,
            format: self.format,
            has_folder: self.has_folder,
            value,
        };
        option.needs.iter().find(|need| !(need.is_met)(&context)).copied()
    }

    fn plan_sections(
        &self,
        inherited: &[Setting],
        verdicts: &mut Verdicts,
        messages: &mut Vec<Message>,
    ) -> Result<Vec<SectionPlan>> {
        let tables = self.book_file.as_ref().map_or(Ok(&[][..]), |file| file.tables("section"))?;
        let tables = if tables.is_empty() { vec![None] } else { tables.iter().map(Some).collect() };
        let (mut sections, mut total) = (Vec::new(), 0);
        for table in tables {
            let mut settings = inherited.to_vec();
            if let Some(table) = table {
                let keys = Keys {
                    rank: Rank::Section,
                    command: Some(Command::Book),
                    scope: Scope::Section,
                    others: SECTION_KEYS,
                };
                settings.extend(table.settings(self.run, keys, messages)?);
            }
            let settings = in_force(&settings);
            let repeats_after =
                |turns: &usize| settings.iter().all(|setting| turns.is_multiple_of(setting.turns.len()));
            let turns = (1..=MOST_VARIANTS - total).find(repeats_after).ok_or_else(|| {
                Error::too_large(
                    format!("the book's lists come to more than {MOST_VARIANTS} combinations"),
                    "shorten the lists, or give those of one section the same length",
                )
            })?;
            total += turns;
            let variants =
                (0..turns).map(|turn| self.variant(&settings, turn, verdicts)).collect::<Result<_>>()?;
            sections.push(SectionPlan { table: table.cloned(), variants });
        }
        Ok(sections)
    }

    /// Fits a message to this task: its hint names only options that are of use, and a key stays a key.
    pub fn fit(&self, message: Message) -> Message {
        let variants = self.sections.iter().flat_map(|section| &section.variants);
        let settings: Vec<_> =
            self.settings.iter().chain(variants.flat_map(|variant| &variant.settings)).collect();
        let setting_of =
            |option: &Declaration| settings.iter().find(|setting| setting.option.name == option.name);
        let is_usable = |option: &Declaration| {
            let is_free = option.commands.contains(&self.command)
                && self.unmet_need(option, &self.options, "").is_none()
                && !settings.iter().any(|setting| setting.option.excludes(option));
            is_free || setting_of(option).is_some() || option.scope == Scope::Permission
        };
        message.with_usable_options(is_usable).with_keys(|option| {
            let (file, _) = setting_of(option)?.origin.line.as_ref()?;
            Some(format!("{} (set in {})", option.key(), input_name(file)))
        })
    }

    /// The file or the pattern to write.
    pub fn output(&self) -> Result<&GivenFile> {
        self.options.run.output.as_ref().map(|output| &output.0).ok_or_else(no_output)
    }

    /// The most threads to work on, or 0 for one on each core.
    pub fn threads(&self) -> usize {
        self.options.many.jobs.map_or(0, |threads| usize::from(threads).min(1024))
    }

    /// Tells the front end what share of the work is done.
    pub fn report(&self, share: f64) {
        if let Some(progress) = self.run.progress.as_ref().filter(|_| !self.options.run.quiet) {
            progress(share);
        }
    }

    /// Lets the encoder of a task's only file report the progress, and use all of its threads.
    pub fn for_one_file(&self, params: DisplayParams) -> DisplayParams {
        match self.run.progress.clone().filter(|_| !self.options.run.quiet) {
            Some(progress) => params.progress(move |share| progress(share)),
            None => params,
        }
        .threads(self.threads())
    }
}

fn check_inputs(command: Command, options: &Options) -> Result<()> {
    let (count, wanted) = match command {
        Command::Render | Command::Animate | Command::Montage => (0..=usize::MAX, ""),
        Command::Diff => (2..=2, "two files"),
        _ => (0..=1, "one file at most"),
    };
    if !count.contains(&options.run.input.len()) {
        return Err(Error::invalid(format!("{command} takes {wanted}"), format!("give {wanted} as `input`")));
    }
    Ok(())
}

fn check_standard_input(settings: &[Setting]) -> Result<()> {
    if settings.iter().flat_map(Setting::inputs).filter(|file| is_stream(&file.path)).count() > 1 {
        return Err(Error::invalid("standard input can be read only once", "name a file for all but one -"));
    }
    Ok(())
}

/// Fails on the first setting that is of no use at any turn, unless many runs share it.
fn enforce(verdicts: &Verdicts, messages: &mut Vec<Message>) -> Result<()> {
    for (setting, need) in verdicts.iter().filter(|(setting, _)| !setting.rank.is_shared()) {
        let Some(Need { why, remedy, is_warning, .. }) = need else { continue };
        let (name, or) = (setting.spelled(), if remedy.is_empty() { "" } else { ", or " });
        let error =
            setting.blame(Error::unsupported(format!("{name} {why}"), format!("{remedy}{or}drop {name}")));
        if !is_warning {
            return Err(error);
        }
        messages.push(Message::warning(error.message(), error.hint()));
    }
    Ok(())
}
