//! Deciding what each symbol of a table means and looks like.
//!
//! What the user lists comes first, then a legend, then the format's own vocabulary. What is left
//! is inferred, with a note, or is an error.

mod games;
mod hint;
mod infer;
mod kinds;
mod level;
mod looks;
mod rules;

pub(super) use level::interpret;
pub(super) use rules::Rules;
