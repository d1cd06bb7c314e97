//! The files of values and of a policy.

use crate::draw::{Scene, check_panels};
use crate::error::{Error, Note, Result};
use crate::field::{Field, Policy};
use crate::files::input_name;
use crate::job::options::{GivenFile, NamedFile, Options};
use crate::job::run::Run;
use crate::maze::Maze;

/// The tables that a task shows on each maze, each with its file.
pub(super) struct Tables<'a> {
    values: Vec<(Field, &'a NamedFile)>,
    policy: Option<(Policy, &'a GivenFile)>,
}

/// The tables of one panel.
#[derive(Clone, Copy)]
pub(super) struct PanelTables<'a> {
    /// It is empty unless there are several.
    pub name: &'a str,
    values: Option<(&'a Field, &'a GivenFile)>,
    policy: Option<(&'a Policy, &'a GivenFile)>,
}

impl<'a> Tables<'a> {
    /// Reads the files, and adds what came up to `notes`.
    pub fn new(run: &Run, options: &'a Options, notes: &mut Vec<Note>) -> Result<Self> {
        let (fields, mut tables) = (&options.fields, Self { values: Vec::new(), policy: None });
        let mut add_notes = |own: &[Note], file: &GivenFile| {
            notes.extend(own.iter().map(|note| note.about(&input_name(&file.path))))
        };
        check_panels(fields.values.len())?;
        for named in &fields.values {
            let values = run.load(&named.file, |bytes| Field::parse(&bytes))?;
            add_notes(values.notes(), &named.file);
            tables.values.push((values, named));
        }
        if let Some(file) = &fields.policy {
            let policy = run.load(file, |bytes| Policy::parse(&bytes, fields.actions.as_deref()))?;
            add_notes(policy.notes(), file);
            tables.policy = Some((policy, file));
        }
        Ok(tables)
    }

    /// One for each table of values, and at least one.
    pub fn panels(&self) -> impl Iterator<Item = PanelTables<'_>> {
        (0..self.values.len().max(1)).map(|index| {
            let values = self.values.get(index);
            PanelTables {
                name: values.filter(|_| self.values.len() > 1).map_or("", |(_, named)| &named.name),
                values: values.map(|(values, named)| (values, &named.file)),
                policy: self.policy.as_ref().map(|(policy, file)| (policy, *file)),
            }
        })
    }
}

impl PanelTables<'_> {
    /// The board that the tables stand for.
    pub fn board(self) -> Result<Maze> {
        match (self.values, self.policy) {
            (Some((values, file)), _) => values.board().map_err(|error| file.blame(error)),
            (None, Some((policy, file))) => policy.board().map_err(|error| file.blame(error)),
            (None, None) => Err(Error::invalid("there is no board", "give `values` or `policy`")),
        }
    }

    pub fn add_to(self, mut scene: Scene) -> Result<Scene> {
        if let Some((values, file)) = self.values {
            scene = scene.with_values(values).map_err(|error| file.blame(error))?;
        }
        if let Some((policy, file)) = self.policy {
            scene = scene.with_policy(policy).map_err(|error| file.blame(error))?;
        }
        Ok(scene)
    }
}
