//! The sizes past which work is refused, and the checks that numbers pass on their way in.

use std::ops::RangeInclusive;

use crate::error::{Error, Result};

/// Cells on a board. It keeps every index within 32 bits.
pub(crate) const CELLS: u64 = 1 << 28;
/// Rooms of a shaped maze: as many as the largest board has.
pub(crate) const ROOMS: u64 = CELLS / 4;
/// Pixels in a still, which is streamed.
pub(crate) const PIXELS: u64 = 1 << 32;
/// Pixels in a picture that has to be held whole: 512 MiB of RGBA.
pub(crate) const HELD_PIXELS: u64 = 1 << 27;
/// Pixels in a frame of an animation, which is held about twice.
pub(crate) const FRAME_PIXELS: u64 = 1 << 26;
/// Pixels along one side. An `f32` still resolves 1/32 px there.
pub(crate) const SIDE: u64 = 1 << 18;
/// Cells in a vector picture, whose marks are all gathered to be joined.
pub(crate) const VECTOR_CELLS: u64 = 1 << 23;
/// Frames in an animation. Six digits name them all.
pub(crate) const FRAMES: u64 = 1_000_000;
/// Levels in one file.
pub(crate) const PACK_LEVELS: u64 = 10_000;
/// Bytes in an input file.
pub(crate) const FILE_BYTES: u64 = 512 << 20;

/// Refuses `count` things when `limit` is the most allowed. `u64::MAX` is too many to count.
pub(crate) fn at_most(count: u64, limit: u64, things: &str, hint: &str) -> Result<()> {
    if count <= limit {
        return Ok(());
    }
    let count = if count == u64::MAX { "the number of".into() } else { count.to_string() };
    Err(Error::too_large(format!("{count} {things} is past the limit of {limit}"), hint))
}

/// Refuses a setting that is outside its range, or NaN.
pub(crate) fn within(setting: &str, value: f64, range: RangeInclusive<f64>) -> Result<f64> {
    if range.contains(&value) {
        return Ok(value);
    }
    // Only a number with very many digits is shown with an exponent.
    let value = format!("{value:?}");
    Err(Error::invalid(
        format!("{} cannot be {}", setting.replace('_', " "), value.trim_end_matches(".0")),
        format!("give `{setting}` a number from {} to {}", range.start(), range.end()),
    ))
}

/// A buffer whose size a user chose: running out of memory is then an error, not an abort.
pub(crate) fn buffer<T: Clone>(len: usize, value: T) -> Result<Vec<T>> {
    let mut buffer = reserve(len)?;
    buffer.resize(len, value);
    Ok(buffer)
}

/// Refuses work that would take about so many bytes, if the memory is not there. It stands before
/// code whose allocations would abort.
pub(crate) fn afford(bytes: u64) -> Result<()> {
    const TRIFLE: u64 = 16 << 20;
    if bytes > TRIFLE {
        // Untouched, it costs nothing. Unseen, the compiler would leave it out.
        std::hint::black_box(reserve::<u8>(bytes.try_into().unwrap_or(usize::MAX))?);
    }
    Ok(())
}

/// An empty buffer with space for `len` items, or an error.
pub(crate) fn reserve<T>(len: usize) -> Result<Vec<T>> {
    let mut buffer = Vec::new();
    buffer.try_reserve_exact(len).map_err(|_| {
        let mebibytes = len.saturating_mul(size_of::<T>()) >> 20;
        Error::too_large(
            format!("{mebibytes} MiB of memory is not available"),
            "use a smaller maze or picture, or allow more memory",
        )
    })?;
    Ok(buffer)
}
