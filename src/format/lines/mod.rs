//! Files whose walls are drawn as lines, in text or in a picture.

pub(super) mod boxes;
pub(super) mod image;
mod ink;
mod picture;
mod pixels;
pub(super) mod posts;
pub(super) mod underscores;

/// The greatest common divisor, by which the pitch of a drawing is found.
fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
