//! The greatest common divisor, by which the pitch of a drawing is found.

pub(crate) fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
