//! Deciding what each symbol of a table means and looks like.
//!
//! What the user lists comes first, then a legend, then the format's own vocabulary, and then strong
//! evidence from the table itself. Every other symbol stays unknown: drawing it needs no meaning.

mod ends;
mod evidence;
mod games;
mod interpret;
mod kinds;
mod looks;
mod polarity;

pub(super) use interpret::interpret;
