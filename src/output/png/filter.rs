//! PNG's filters, which turn a scanline into its difference from the one above.

/// Which scanlines take PNG's Up filter. It turns one that repeats into zeros.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Filter {
    Never,
    Repeats,
    Always,
}

/// PNG's numbers for its filters.
const NONE: u8 = 0;
const UP: u8 = 2;

/// What takes filtered scanlines, each after its filter's number.
pub(super) trait ByteSink {
    fn push_bytes(&mut self, bytes: &[u8]);

    /// Takes one byte so many times.
    fn push_run(&mut self, byte: u8, count: usize);
}

impl ByteSink for Vec<u8> {
    fn push_bytes(&mut self, bytes: &[u8]) {
        self.extend(bytes);
    }

    fn push_run(&mut self, byte: u8, count: usize) {
        self.resize(self.len() + count, byte);
    }
}

/// A row of pixels as the PNG stores it.
#[derive(Clone, Copy)]
pub(super) struct Scanline<'a> {
    pub bytes: &'a [u8],
    /// Whether it is known to be the same as the one above, which saves comparing them.
    pub is_repeat: bool,
}

/// Filters the scanlines of one band, in order.
pub(super) struct LineFilter {
    filter: Filter,
    above: Vec<u8>,
    /// Whether the line above is all zeros. Its repeats need no filter, and so make one long run.
    is_blank: bool,
}

impl LineFilter {
    pub(super) fn new(filter: Filter) -> Self {
        Self { filter, above: Vec::new(), is_blank: false }
    }

    pub(super) fn apply(&mut self, Scanline { bytes, is_repeat }: Scanline, sink: &mut impl ByteSink) {
        // A band does not know the line above its first.
        let may_use_up = self.filter != Filter::Never && !self.above.is_empty();
        if may_use_up && (is_repeat || bytes == self.above) {
            sink.push_run(if self.is_blank { NONE } else { UP }, 1);
            return sink.push_run(0, bytes.len());
        }
        if may_use_up && self.filter == Filter::Always {
            self.above.iter_mut().zip(bytes).for_each(|(above, byte)| *above = byte.wrapping_sub(*above));
            sink.push_run(UP, 1);
            sink.push_bytes(&self.above);
        } else {
            sink.push_run(NONE, 1);
            sink.push_bytes(bytes);
        }
        bytes.clone_into(&mut self.above);
        self.is_blank = bytes.iter().all(|&byte| byte == 0);
    }
}
