//! Which pass of the tide one thread makes next, and how much of its time they deserve.

use std::time::Duration;

use super::beam::shorten;
use super::tide::{Pass, tide, widest};
use super::trim::trim;
use super::weights::{BeamWeights, TideWeights};
use super::{Effort, Line, Task};

const FIRST_WIDTH: usize = 32;
/// A wider layer would take too long to choose, which cannot be cancelled.
const WIDEST: usize = 1 << 16;
/// With this many moves from a position, tides get as much time as all else. With fewer, far more.
const EVEN_MOVES: f64 = 9.0;
const MOST_SHARE: f64 = 6.0;
/// The most work of a pass, as a share of that of all before it.
const GROWTH: f64 = 0.4;

#[derive(Default)]
pub(super) struct Tides {
    pub spent: Duration,
    /// The positions that they have seen, and the moves from those.
    positions: usize,
    moves: usize,
    /// A line that owes nothing to the best one, and may yet overtake it.
    challenger: Option<Line>,
}

impl Tides {
    /// Whether they are behind `others`, the time of all other work on a known line.
    pub(super) fn is_due(&self, others: Duration) -> bool {
        let tightness = EVEN_MOVES * (self.positions + 1) as f64 / (self.moves + 1) as f64;
        self.spent < others.mul_f64(tightness.powi(3).min(MOST_SHARE))
    }

    /// A pass from the start, or one along the challenger or the best line.
    pub(super) fn run(&mut self, task: &Task, best: &Line, effort: &mut Effort) -> Option<Line> {
        let is_fresh = effort.random.below(3) == 0;
        let held = self.challenger.take().or_else(|| (!is_fresh).then(|| best.clone()));
        let line = held.as_ref().map_or(&[][..], |line| &line.slides);
        let longest = held.as_ref().map_or(best.cost * 4 / 3, |line| line.cost) + 1;
        let kept = effort.random.below(line.len()).saturating_sub(line.len() / 4);
        let layers =
            held.as_ref().map_or(best.cost, |it| it.cost * (line.len() - kept) / line.len());
        let width = self.width(layers, effort).min(widest(task, longest, effort.memory_bytes));

        let (positions, moves) = (effort.positions, effort.moves);
        let weights = TideWeights::draw(task, &mut effort.random);
        let found =
            (width > 0).then(|| tide(task, Pass { line, kept, width, longest }, weights, effort));
        self.positions += effort.positions - positions;
        self.moves += effort.moves - moves;

        let found = found
            .flatten()
            .filter(|line| held.as_ref().is_none_or(|held| line.cost < held.cost))?;
        let weights = BeamWeights::draw(&mut effort.random);
        let found = shorten(task, trim(task, found, effort), (width / 16).max(16), weights, effort);
        let gains_much = held.is_none_or(|held| found.cost * 32 < held.cost * 31);
        let may_overtake = (best.cost..best.cost * 5 / 4).contains(&found.cost);
        self.challenger = (gains_much && may_overtake).then(|| found.clone());
        Some(found)
    }

    /// The width that the next pass has earned, or that there is time for.
    fn width(&self, layers: usize, effort: &Effort) -> usize {
        let affordable = effort.deadline.remaining().div_duration_f64(self.spent) * 0.8;
        let positions = self.positions as f64 * affordable.min(GROWTH);
        (positions as usize / layers.max(1)).clamp(FIRST_WIDTH, WIDEST)
    }
}
