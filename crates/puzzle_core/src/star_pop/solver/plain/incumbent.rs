//! A line under improvement, and the passes that may improve it.
//!
//! The figures here were chosen on dealt boards, by mean score and by the gain of each kind of pass
//! for its work. The score changes little when any one of them is doubled.

use std::ops::Range;

use super::column::Column;
use super::goal::{Goal, Line};
use super::guide::Guide;
use super::opening::opening;
use super::parameters::Parameters;
use super::position::Position;
use super::style::Style;
use crate::seeded::Seeded;
use crate::star_pop::{Collapse, Scoring};

/// In [`unit`]s: the sweep of a pass that has one, and the pulls of a guide.
const SWEEP: f32 = 0.05;
const PULLS: [f32; 6] = [0.0, 0.5, 1.0, 3.0, 3.0, 6.0];
const BREADTHS: [f64; 5] = [0.3, 0.3, 1.0, 1.0, 2.0];

/// The best that has come of one fresh pass.
pub struct Incumbent {
    pub held: usize,
    pub best: Line,
    /// The line with the most [`Goal::merit`]. Most changes to a line spoil its ending, and this one
    /// keeps them until a new ending is found.
    pub richest: Line,
    /// The work spent on it, less some for each gain.
    pub effort: f32,
}

/// One pass to make.
pub struct Attempt<C> {
    /// The index of the incumbent to improve, or `None` to begin one.
    pub incumbent: Option<usize>,
    pub to_beat: u32,
    /// The moves kept from an earlier line, and the position after them.
    pub opening: Line,
    pub start: Position<C>,
    pub style: Style,
    /// The width, as a multiple of the usual.
    pub breadth: f64,
    /// Whether to finish a line by playout now and then, in case the pass is cut short.
    pub is_wary: bool,
}

impl<C: Column> Attempt<C> {
    /// A pass from the root that owes nothing to earlier ones, and saves the `held` colour.
    pub fn fresh(root: &Position<C>, goal: Goal, held: usize, random: &mut Seeded) -> Self {
        let parameters = Parameters::of(goal);
        let style = Style {
            faiths: [(held, parameters.faith[0]), (0, 0.0)],
            certainty: certainty(root, random),
            carefree: parameters.carefree[0],
            sweep: unit(root, goal) * parameters.first_sweep * pick(&[-SWEEP, SWEEP], random),
            guide: None,
        };
        Self {
            incumbent: None,
            to_beat: 0,
            opening: Line::default(),
            start: root.clone(),
            style,
            breadth: parameters.breadth,
            is_wary: false,
        }
    }
}

impl Incumbent {
    pub fn new(held: usize, line: &Line) -> Self {
        Self { held, best: line.clone(), richest: line.clone(), effort: 0.0 }
    }

    pub fn adopt(&mut self, line: &Line, goal: Goal) {
        if goal.merit(line.gain, line.remaining)
            > goal.merit(self.richest.gain, self.richest.remaining)
        {
            self.richest = line.clone();
        }
        if line.gain > self.best.gain {
            self.best = line.clone();
        }
    }

    /// Its gain, if it were half sure to find an ending for its richest line.
    pub fn prospects(&self, goal: Goal) -> f32 {
        let hoped =
            goal.merit(self.richest.gain, self.richest.remaining) + i64::from(goal.bonus(0));
        0.5 * (self.best.gain as f32 + hoped as f32)
    }

    /// A pass that keeps part of a good line, and is guided by the rest. `index` is this incumbent's.
    pub fn guided_attempt<C: Column>(
        &self,
        index: usize,
        root: &Position<C>,
        goal: Goal,
        random: &mut Seeded,
    ) -> Attempt<C> {
        let parameters = Parameters::of(goal);
        let line = pick(&[&self.best, &self.richest], random);
        // Where only a clear board earns the bonus, a new ending is the cheapest gain there is.
        let lacks_ending = line.remaining > 0 && goal.scoring == Some(Scoring::Samegame);
        let mends_ending =
            lacks_ending && random.below(3) < 1 + usize::from(self.best.remaining > 0);
        let whole_end =
            random.below(if mends_ending { 2 } else { parameters.whole_end_every }) == 0;
        let (percent_kept, spared) = match (mends_ending, whole_end) {
            (_, false) => (
                parameters.longest_opening - 25 + random.below(40),
                some_columns(root.width, random),
            ),
            (true, true) => (35 + random.below(45), 0..0),
            (false, true) => {
                (random.below(parameters.longest_opening + 15).saturating_sub(15), 0..0)
            }
        };
        let kept = line.spots.len() * percent_kept / 100;
        let (opening, start) = opening(root, goal, &line.spots[..kept], spared);
        let mut guide = Guide::new(unit(root, goal) * parameters.pull * pick(&PULLS, random));
        let (mut position, mut great_pop) = (root.clone(), (0, self.held, 0));
        guide.remember(&position);
        for &spot in &line.spots {
            let (size, colour) = position.play(spot, goal.collapse);
            guide.remember(&position);
            if size <= start.counts[colour].into() {
                great_pop = great_pop.max((size, colour, position.tiles()));
            }
        }
        let (size, held, tiles_after) = great_pop;
        guide.until = tiles_after + size * pick(&[5, 9, 12], random) / 10;
        let (other, faith) = (random.below(root.colours()), pick(parameters.faith, random));
        let other_faith = if other == held { 0.0 } else { pick(&[0.0, 0.7 * faith], random) };
        let style = Style {
            faiths: [(held, faith), (other, other_faith)],
            certainty: certainty(&start, random),
            carefree: if mends_ending {
                pick(&[-1.0, -0.3], random)
            } else {
                pick(parameters.carefree, random)
            },
            sweep: unit(root, goal) * pick(&[-SWEEP, 0.0, 0.0, SWEEP], random),
            // Where rows close up, any change alters every column to its right.
            guide: (goal.collapse == Collapse::Columns).then_some(guide),
        };
        let breadth =
            parameters.breadth * pick(&BREADTHS, random) * if mends_ending { 0.7 } else { 1.0 };
        Attempt {
            incumbent: Some(index),
            to_beat: self.best.gain,
            opening,
            start,
            style,
            breadth,
            is_wary: false,
        }
    }
}

/// Up to four neighbouring columns, with those at the edges as likely as any.
fn some_columns(width: usize, random: &mut Seeded) -> Range<usize> {
    let more = random.below(4);
    let last = random.below(width + more);
    last.saturating_sub(more)..last + 1
}

/// The networks have seldom seen a great pop on a very large board, so some passes there insist.
fn certainty<C: Column>(start: &Position<C>, random: &mut Seeded) -> f32 {
    if start.tiles() > 300 { pick(&[0.0, 0.6, 0.95], random) } else { 0.0 }
}

/// A small number of points on this board, by which leanings are measured.
fn unit<C: Column>(root: &Position<C>, goal: Goal) -> f32 {
    goal.ceiling(root) as f32 / (1.5 * root.tiles() as f32 + 20.0)
}

pub fn pick<T: Copy>(choices: &[T], random: &mut Seeded) -> T {
    choices[random.below(choices.len())]
}
