//! The order of a GIF's colours. A frame that uses only low indices gets shorter codes.

/// Orders `count` colours, given those that each frame uses.
///
/// It fills the places from the last to the first, each with the colour that the frames need least. A frame
/// that uses that colour has long codes anyway, so it does not count for the remaining places.
pub(super) fn order(count: usize, mut frames: Vec<Vec<usize>>) -> Vec<usize> {
    // Each frame shares one unit among its colours, so simple frames weigh the most.
    let share = |frame: &[usize]| (1 << 32) / frame.len() as u64;
    let mut weights = vec![0; count];
    for frame in &mut frames {
        frame.sort_unstable();
        frame.dedup();
        frame.iter().for_each(|&color| weights[color] += share(frame));
    }
    let mut colors: Vec<usize> = (0..count).collect();
    for place in (0..count).rev() {
        let lightest = (0..=place).min_by_key(|&at| weights[colors[at]]).unwrap_or(place);
        colors.swap(lightest, place);
        for frame in frames.extract_if(.., |frame| frame.binary_search(&colors[place]).is_ok()) {
            frame.iter().for_each(|&color| weights[color] -= share(&frame));
        }
    }
    colors
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_common_colour_goes_behind_those_that_make_whole_frames() {
        // Colour 0 is in the most frames, but each of those has a rare colour too.
        let frames = vec![vec![0, 1], vec![0, 2], vec![0, 3], vec![4, 5], vec![5, 4, 4], vec![]];
        let mut first = order(6, frames)[..2].to_vec();
        first.sort_unstable();
        assert_eq!(first, [4, 5]);
    }
}
