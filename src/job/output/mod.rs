//! Where a job's work goes: its names, what it may replace, checking, and what earlier runs left.

mod check;
mod format;
mod ledger;
mod pattern;
mod report;
mod sweep;
mod target;

pub use check::Finding;
pub(super) use format::{Format, no_output};
pub(super) use ledger::Ledger;
pub(super) use pattern::{Pattern, Placeholder, stem};
pub(super) use report::Report;
pub(super) use sweep::Sweep;
pub(super) use target::{Delivery, Tally, Target, print};
