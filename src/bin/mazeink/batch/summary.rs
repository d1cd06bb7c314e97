//! Saying once what many jobs have to say.

use std::collections::HashMap;

use super::Job;
use crate::message::{Level, Remark};

/// Names each remark's job, in the jobs' order. Equal remarks become one, but every file that
/// failed is named.
pub fn summarize<'a>(remarks: impl IntoIterator<Item = (&'a Job, &'a Remark)>) -> Vec<Remark> {
    let mut groups: Vec<(&Job, &Remark, usize)> = Vec::new();
    let mut places = HashMap::new();
    for (job, remark) in remarks {
        let failed_file = job.file.as_ref().filter(|_| remark.level == Level::Error);
        let place = *places.entry((remark, failed_file)).or_insert(groups.len());
        match groups.get_mut(place) {
            Some((.., others)) => *others += 1,
            None => groups.push((job, remark, 0)),
        }
    }
    let named = |(job, remark, others): (&Job, &Remark, usize)| {
        let subject = if others == 0 { job.name() } else { format!("{} and {others} more", job.name()) };
        remark.level.remark(remark.message.clone().about(subject))
    };
    groups.into_iter().map(named).collect()
}
