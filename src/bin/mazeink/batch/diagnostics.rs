//! Saying once what many jobs have to say.

use std::collections::HashMap;

use super::jobs::Job;
use crate::message::{Diagnostic, Severity};

/// Names each diagnostic's job, in the jobs' order. Equal diagnostics become one, but every file that
/// failed is named.
pub fn summarize<'a>(diagnostics: impl IntoIterator<Item = (&'a Job, &'a Diagnostic)>) -> Vec<Diagnostic> {
    let mut groups: Vec<(&Job, &Diagnostic, usize)> = Vec::new();
    let mut places = HashMap::new();
    for (job, diagnostic) in diagnostics {
        let failed_file = (diagnostic.severity == Severity::Error).then(|| job.file());
        let place = *places.entry((diagnostic, failed_file)).or_insert(groups.len());
        match groups.get_mut(place) {
            Some((.., others)) => *others += 1,
            None => groups.push((job, diagnostic, 0)),
        }
    }
    let named = |(job, diagnostic, others): (&Job, &Diagnostic, usize)| {
        let subject = if others == 0 { job.name() } else { format!("{} and {others} more", job.name()) };
        diagnostic.severity.of(diagnostic.message.clone().about(subject))
    };
    groups.into_iter().map(named).collect()
}
