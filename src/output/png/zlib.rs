//! zlib compressors that are used again, since each is a large block to allocate.
//!
//! With a new one for each picture, a long batch fragments the heap, and its memory grows with every file.

use std::cell::RefCell;

use zlib_rs::{Deflate, DeflateConfig, DeflateFlush, Status};

/// A band may try a few methods side by side.
const MOST_SPARES: usize = 4;
/// A compressor holds two windows of at most 32 KiB.
const MOST_HELD: u64 = 64 << 10;

thread_local! {
    static SPARES: RefCell<Vec<(DeflateConfig, Deflate)>> = const { RefCell::new(Vec::new()) };
}

/// A compressor that gives the same bytes as a new one.
pub(super) fn take(config: DeflateConfig) -> Deflate {
    let spare = SPARES.with_borrow_mut(|spares| {
        let index = spares.iter().position(|(spare, _)| *spare == config)?;
        Some(spares.remove(index).1)
    });
    spare.and_then(wiped).unwrap_or_else(|| Deflate::new_with_config(config))
}

/// Keeps a compressor for this thread's next picture.
pub(super) fn give_back(config: DeflateConfig, deflate: Deflate) {
    SPARES.with_borrow_mut(|spares| {
        spares.insert(0, (config, deflate));
        spares.truncate(MOST_SPARES);
    });
}

/// A reset leaves the old input in the window, where it could sway the choice of a stream's last match.
/// So as many zeros are passed through first.
fn wiped(mut deflate: Deflate) -> Option<Deflate> {
    let zeros = vec![0; deflate.total_in().min(MOST_HELD) as usize];
    deflate.reset();
    // The stream has to end, since a reset does not close an open block.
    let status = deflate.compress(&zeros, &mut [0; 4 << 10], DeflateFlush::Finish).ok()?;
    deflate.reset();
    (status == Status::StreamEnd).then_some(deflate)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::Rng;

    fn compressed(deflate: &mut Deflate, input: &[u8]) -> Vec<u8> {
        let mut output = vec![0; 2 * input.len() + 64];
        deflate.compress(input, &mut output, DeflateFlush::Finish).unwrap();
        output.truncate(deflate.total_out() as usize);
        output
    }

    #[test]
    fn a_compressor_that_is_used_again_gives_the_bytes_of_a_new_one() {
        let mut rng = Rng::new(1);
        for level in [1, 3, 6, 9] {
            let config = DeflateConfig { level, window_bits: -10, mem_level: 2, ..DeflateConfig::default() };
            for _ in 0..200 {
                let input: Vec<u8> = (0..1 + rng.pick(3000)).map(|_| rng.pick(2) as u8).collect();
                let mut deflate = take(config);
                assert!(
                    compressed(&mut deflate, &input)
                        == compressed(&mut Deflate::new_with_config(config), &input)
                );
                give_back(config, deflate);
            }
        }
    }
}
