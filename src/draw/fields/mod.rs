//! Fields in a picture. A field gives each place a number or some directions, perhaps changing with
//! time, and shows as colour, text or arrows. It may be the user's table, or come from a search.

mod arrows;
mod drawing;
mod needs;
mod notation;
mod ramp;
mod sources;
mod text;

pub(super) use drawing::{FieldDrawing, field_key};
pub(crate) use drawing::{color_bar, shared_range};
pub(crate) use needs::Needs;
pub use ramp::Ramp;
pub(super) use sources::Tables;
pub(super) use text::Cover;
