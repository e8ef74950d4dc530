//! The times of one kind of timed board, and their averages as speed solvers count them.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use super::entry::{Solve, SolveTime};
use crate::interface::locale::Locale;
use crate::interface::numerals::hundredths;
use crate::tr;

/// The first attempts at the boards of one kind, such as one size.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Series {
    /// By the order of their entries.
    solves: BTreeMap<(i64, u64), SolveTime>,
    /// A board counts the first time only: after that the player knows it.
    boards: HashMap<u64, (i64, u64)>,
    best: BTreeMap<usize, u32>,
}

impl Series {
    /// The single time, and the averages of so many.
    pub const SPANS: [usize; 5] = [1, 5, 12, 50, 100];

    /// The latest first.
    pub fn times(&self) -> impl Iterator<Item = SolveTime> {
        self.solves.values().rev().copied()
    }

    /// The mean of the last `span` times. Of several, the best and the worst twentieth are left out.
    pub fn average(&self, span: usize) -> Option<SolveTime> {
        average(self.times(), span)
    }

    /// The best average of `span` times that there has been.
    pub fn best(&self, span: usize) -> Option<SolveTime> {
        self.best.get(&span).copied().map(SolveTime::Hundredths)
    }

    /// The latest first, each with when it was, in milliseconds since 1970.
    pub(crate) fn dated(&self) -> impl Iterator<Item = (i64, SolveTime)> {
        self.solves.iter().rev().map(|(&(at, _), &time)| (at, time))
    }

    /// The [`average`](Self::average) as it stood at that time.
    pub(crate) fn average_at(&self, span: usize, at: i64) -> Option<SolveTime> {
        average(self.solves.range(..=(at, u64::MAX)).rev().map(|(_, &time)| time), span)
    }

    pub(crate) fn has_board(&self, board: u64) -> bool {
        self.boards.contains_key(&board)
    }

    /// The averages that a next solve of this time would complete.
    pub(crate) fn averages_with(&self, time: SolveTime) -> BTreeMap<usize, u32> {
        let of = |span| match average([time].into_iter().chain(self.times()), span)? {
            SolveTime::Hundredths(average) => Some((span, average)),
            SolveTime::NotFinished => None,
        };
        Self::SPANS.into_iter().filter_map(of).collect()
    }

    pub(crate) fn add(&mut self, solve: &Solve, order: (i64, u64)) {
        let first = self.boards.entry(solve.board).or_insert(order);
        if order <= *first {
            self.solves.remove(&std::mem::replace(first, order));
            self.solves.insert(order, solve.time);
        }
        self.add_best(&solve.averages);
    }

    pub(crate) fn add_best(&mut self, averages: &BTreeMap<usize, u32>) {
        for (&span, &average) in averages {
            let best = self.best.entry(span).or_insert(average);
            *best = average.min(*best);
        }
    }
}

fn average(latest_first: impl Iterator<Item = SolveTime>, span: usize) -> Option<SolveTime> {
    let mut times =
        Some(Vec::from_iter(latest_first.take(span))).filter(|it| it.len() == span.max(1))?;
    times.sort_unstable();
    let trimmed = if span > 2 { span.div_ceil(20) } else { 0 };
    let counted = &times[trimmed..times.len() - trimmed];
    let hundredths = |time: &SolveTime| time.hundredths().map(u64::from);
    let (sum, count) = (counted.iter().map(hundredths).sum::<Option<u64>>(), counted.len() as u64);
    Some(sum.map_or(SolveTime::NotFinished, |sum| {
        SolveTime::Hundredths(((sum + count / 2) / count) as u32)
    }))
}

impl From<Duration> for SolveTime {
    fn from(time: Duration) -> Self {
        Self::Hundredths((time.as_millis() / 10).try_into().unwrap_or(u32::MAX))
    }
}

impl SolveTime {
    /// As a stopwatch shows it: `9.05` or `1:09.05`. No time at all is a dash.
    pub fn shown(time: impl Into<Option<Self>>, locale: &Locale) -> String {
        match time.into() {
            None => "–".to_owned(),
            Some(Self::NotFinished) => tr!(locale, "not-finished"),
            Some(Self::Hundredths(time)) => hundredths(time),
        }
    }

    /// In hundredths of a second, if it was finished.
    pub fn hundredths(self) -> Option<u32> {
        if let Self::Hundredths(time) = self { Some(time) } else { None }
    }
}
