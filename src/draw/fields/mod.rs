//! Fields in a picture. A field gives each place a number or some directions, perhaps changing with
//! time, and shows as colour, text or arrows. It may be the user's table, or come from a search.

mod arrows;
mod drawing;
mod key;
mod needs;
mod notation;
mod scale;
mod sources;
mod text;

pub(super) use drawing::FieldDrawing;
pub(super) use key::field_key;
pub(crate) use key::{color_bar, shared_range};
pub(super) use text::Cover;
