//! Chooses deflate's literals and matches for a list of runs.
//!
//! zlib takes the longest match. On flat colour that is often a far one, whose distance costs a
//! dozen bits, where repeating the last byte costs next to nothing. So this looks for the cheapest
//! codes, as a shortest path through the runs. Its time follows the runs, not the bytes.

use std::ops::Range;

use libflate::lz77::Code;

use super::runs::{KEY_RUNS, Run, Runs};

/// The lengths that a match may have.
const SHORTEST: usize = 3;
const LONGEST: usize = 258;
/// How many earlier places are tried from each index.
const TRIES: usize = 2;
/// Within a match of more runs than this, no other is looked for until just before its end.
const GOOD_MATCH_RUNS: usize = 6;

/// About what each code takes in a picture of a maze, in half bits.
mod cost {
    pub const LITERAL: u32 = 12;

    pub fn of_match(length: usize, distance: usize) -> u32 {
        let length = if length == super::LONGEST { 4 } else { 9 + 2 * (((length - 3) | 4).ilog2() - 2) };
        length + if distance == 1 { 3 } else { 7 + 2 * (((distance - 1) | 2).ilog2() - 1) }
    }
}

/// The cheapest known way to code all bytes up to a place.
///
/// Its last step fills some bytes of one run, and may then take a match.
#[derive(Clone, Copy)]
struct Way {
    cost: u32,
    /// The way that the last step starts from.
    from: u32,
    end: usize,
    /// Zero if the step takes no match.
    length: u16,
    distance: u16,
}

/// Where a match at a run may begin: at its start, or `lead` bytes before that.
#[derive(Clone, Copy)]
struct Opening {
    from: usize,
    cost: u32,
    lead: usize,
    /// The longest match that has been taken from here.
    longest: usize,
}

/// The search for the cheapest codes. It keeps its buffers from one stretch of runs to the next.
#[derive(Default)]
pub(super) struct Matcher {
    /// Two for each run of the stretch: one way to its start, and one to somewhere inside it.
    ways: Vec<Option<Way>>,
    openings: Vec<Opening>,
    stretch: Range<usize>,
}

impl Matcher {
    /// Appends the codes for a stretch of runs, which must not include the last.
    pub(super) fn code(&mut self, runs: &mut Runs, stretch: Range<usize>, codes: &mut Vec<Code>) {
        self.stretch = stretch.clone();
        self.ways.clear();
        self.ways.resize(2 * (stretch.len() + 1), None);
        self.ways[0] =
            Some(Way { cost: 0, from: 0, end: runs.list[stretch.start].start, length: 0, distance: 0 });
        // The runs of the match that reaches farthest.
        let mut farthest = 0..0;
        for at in stretch.clone() {
            runs.index(at);
            if farthest.len() > GOOD_MATCH_RUNS && at + 1 < farthest.end {
                continue;
            }
            self.arrive(&runs.list, at);
            for index in 0..KEY_RUNS.len() {
                self.openings.iter_mut().for_each(|opening| opening.longest = SHORTEST - 1);
                let ends = runs
                    .earlier(at, index)
                    .take(TRIES)
                    .map(|earlier| self.try_match(&runs.list, at, earlier));
                let end = ends.max().unwrap_or(at);
                if end > farthest.end {
                    farthest = at..end;
                }
                // The short key would hardly find a better match than one that holds the whole long key.
                if end >= at + KEY_RUNS[0] {
                    break;
                }
            }
        }
        self.arrive(&runs.list, stretch.end);
        self.trace_back(&runs.list, codes);
    }

    /// The index of the way to a run's start. The way to its inside is the next.
    fn way_to(&self, run: usize) -> usize {
        2 * (run - self.stretch.start)
    }

    fn offer(&mut self, index: usize, way: Way) {
        // Of two ways that cost nearly the same, the one that gets farther is better.
        let slack = |a: &Way, b: &Way| if a.end < b.end { cost::of_match(LONGEST, 1) / 2 } else { 0 };
        if self.ways[index].is_none_or(|old| way.cost + slack(&way, &old) < old.cost + slack(&old, &way)) {
            self.ways[index] = Some(way);
        }
    }

    /// Fills the run before `at` from each way into it, and lists where a match at `at` may begin.
    fn arrive(&mut self, list: &[Run], at: usize) {
        let (here, end) = (self.way_to(at), list[at].start);
        self.openings.clear();
        for from in here.saturating_sub(2)..here {
            let Some(way) = self.ways[from] else { continue };
            let (rest, is_new) = (end - way.end, from % 2 == 0);
            let cost = |count| way.cost + Fill::new(count, is_new).cost();
            self.offer(here, Way { cost: cost(rest), from: from as u32, end, length: 0, distance: 0 });
            let lead = if rest > LONGEST { (rest - usize::from(is_new)) % LONGEST } else { rest };
            if (1..LONGEST).contains(&lead) {
                self.openings.push(Opening { from, cost: cost(rest - lead), lead, longest: 0 });
            }
        }
        self.openings.extend(self.ways[here].map(|way| Opening {
            from: here,
            cost: way.cost,
            lead: 0,
            longest: 0,
        }));
    }

    /// Offers the matches that line `at` up with an `earlier` run, and returns the run that the
    /// longest ends in.
    fn try_match(&mut self, list: &[Run], at: usize, earlier: usize) -> usize {
        let (own, other, start) = (&list[at..self.stretch.end], &list[earlier..], list[at].start);
        let is_same =
            |(a, b): &(&Run, &Run)| (a.byte, a.length) == (b.byte, b.length) && a.start - start < LONGEST;
        let whole = own.iter().zip(other).take_while(is_same).count();
        if whole == 0 {
            return at;
        }
        let shared = |a: &Run, b: &Run| if a.byte == b.byte { a.length.min(b.length) as usize } else { 0 };
        let before = shared(&list[at - 1], &list[earlier - 1]);
        let end = list[at + whole].start + own.get(whole).map_or(0, |run| shared(run, &other[whole]));
        let (distance, mut reached) = (start - other[0].start, at);
        for index in 0..self.openings.len() {
            let Opening { from, cost, lead, longest } = self.openings[index];
            let (begin, end) = (start - lead, end.min(start - lead + LONGEST));
            if lead > before || end - begin <= longest {
                continue;
            }
            self.openings[index].longest = end - begin;
            let way = |end: usize| {
                let cost = cost + cost::of_match(end - begin, distance);
                Way { cost, from: from as u32, end, length: (end - begin) as u16, distance: distance as u16 }
            };
            let last = (at..=at + whole).rfind(|&run| list[run].start <= end).unwrap_or(at);
            if end > list[last].start {
                self.offer(self.way_to(last) + 1, way(end));
            }
            // Cut short at the start of a run, it may lead to a better next match.
            for run in (last.max(at + 2) - 1..=last).filter(|&run| list[run].start - begin > longest) {
                self.offer(self.way_to(run), way(list[run].start));
            }
            reached = reached.max(last);
        }
        reached
    }

    /// Appends the codes of the cheapest way to the end of the stretch.
    fn trace_back(&self, list: &[Run], codes: &mut Vec<Code>) {
        let (first, mut index) = (codes.len(), self.way_to(self.stretch.end));
        while let Some(way) = self.ways[index].filter(|_| index > 0) {
            index = way.from as usize;
            if way.length > 0 {
                codes.push(Code::Pointer { length: way.length, backward_distance: way.distance });
            }
            let filled = way.end - usize::from(way.length) - self.ways[index].map_or(0, |before| before.end);
            Fill::new(filled, index % 2 == 0)
                .push_backwards(list[self.stretch.start + index / 2].byte, codes);
        }
        codes[first..].reverse();
    }
}

/// The codes for some bytes of one run: literals, and then matches with the byte just before.
struct Fill {
    literals: usize,
    longest_matches: usize,
    /// The length of one more match, or zero.
    rest: usize,
}

impl Fill {
    /// At the start of a run the byte `is_new`, and takes a literal.
    fn new(count: usize, is_new: bool) -> Self {
        let first = count.min(is_new.into());
        let (longest_matches, rest) = ((count - first) / LONGEST, (count - first) % LONGEST);
        let short = if rest < SHORTEST { rest } else { 0 };
        Self { literals: first + short, longest_matches, rest: rest - short }
    }

    fn cost(&self) -> u32 {
        let rest = if self.rest > 0 { cost::of_match(self.rest, 1) } else { 0 };
        self.literals as u32 * cost::LITERAL + self.longest_matches as u32 * cost::of_match(LONGEST, 1) + rest
    }

    fn push_backwards(&self, byte: u8, codes: &mut Vec<Code>) {
        let repeat = |length: usize| Code::Pointer { length: length as u16, backward_distance: 1 };
        codes.extend((self.rest > 0).then(|| repeat(self.rest)));
        codes.resize(codes.len() + self.longest_matches, repeat(LONGEST));
        codes.resize(codes.len() + self.literals, Code::Literal(byte));
    }
}
