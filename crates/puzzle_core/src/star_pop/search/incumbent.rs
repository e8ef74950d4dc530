//! A line under improvement, and the passes that may improve it.
//!
//! The figures here were chosen by mean score on dealt boards, as the `tune` example measures it.

use super::column::Column;
use super::goal::{Goal, Line};
use super::position::Position;
use super::style::{Guide, Style};
use crate::seeded::Seeded;
use crate::star_pop::Scoring;

/// In [`unit`]s: the sweep of a pass that has one, and the pulls of a guide.
const SWEEP: f32 = 0.05;
const PULLS: [f32; 6] = [0.0, 0.5, 1.0, 3.0, 3.0, 6.0];
const BREADTHS: [f64; 5] = [0.3, 0.3, 1.0, 1.0, 3.0];

/// The leanings that suit one way of scoring. A fresh pass takes the first of each list, and a
/// guided pass any.
struct Temper {
    faith: &'static [f32],
    carefree: &'static [f32],
    /// The most of a line, in percent, that a guided pass keeps.
    longest_opening: usize,
}

impl Temper {
    fn of(goal: Goal) -> Self {
        match goal.scoring {
            // This bonus falls gently with the tiles left, and a wide beam wins most of it late on.
            Some(Scoring::Popstar) => {
                Self { faith: &[1.5, 0.7, 2.0], carefree: &[0.75, 0.4], longest_opening: 45 }
            }
            _ => Self {
                faith: &[1.3, 0.0, 1.0],
                carefree: &[0.0, 0.0, -0.5, 0.7],
                longest_opening: 75,
            },
        }
    }
}

/// The best that has come of one plan: saving one colour.
pub struct Incumbent {
    pub held: usize,
    pub best: Line,
    /// The line with the most [`Goal::merit`]. Most changes to a line spoil its ending, and this one
    /// keeps them until a new ending is found.
    pub richest: Line,
}

/// One pass to make.
pub struct Attempt<C> {
    pub to_beat: u32,
    /// The moves kept from an earlier line, and the position after them.
    pub opening: Line,
    pub start: Position<C>,
    pub style: Style,
    /// The width, as a multiple of the usual.
    pub breadth: f64,
}

impl Incumbent {
    pub fn new(held: usize, line: &Line) -> Self {
        Self { held, best: line.clone(), richest: line.clone() }
    }

    /// A pass from the root that owes nothing to earlier ones.
    pub fn fresh_attempt<C: Column>(
        &self,
        root: &Position<C>,
        goal: Goal,
        random: &mut Seeded,
    ) -> Attempt<C> {
        let temper = Temper::of(goal);
        let style = Style {
            faiths: [(self.held, temper.faith[0]), (0, 0.0)],
            certainty: certainty(root, random),
            carefree: temper.carefree[0],
            sweep: unit(root, goal) * pick(&[-SWEEP, SWEEP], random),
            guide: None,
        };
        Attempt {
            to_beat: self.best.gain,
            opening: Line::default(),
            start: root.clone(),
            style,
            breadth: 1.0,
        }
    }

    /// A pass that keeps the opening of a good line, and is guided by the rest.
    pub fn guided_attempt<C: Column>(
        &self,
        root: &Position<C>,
        goal: Goal,
        random: &mut Seeded,
    ) -> Attempt<C> {
        let temper = Temper::of(goal);
        let line = pick(&[&self.best, &self.richest], random);
        // Where only a clear board earns the bonus, a new ending is the cheapest gain there is.
        let lacks_ending = self.best.remaining > 0 && goal.scoring == Some(Scoring::Samegame);
        let mends_ending = lacks_ending && random.below(3) > 0;
        let percent_kept = match mends_ending {
            true => 35 + random.below(45),
            false => random.below(temper.longest_opening + 15).saturating_sub(15),
        };
        let mut guide = Guide::new(unit(root, goal) * pick(&PULLS, random));
        let (mut position, mut start, mut opening) = (root.clone(), root.clone(), Line::default());
        let mut great_pop = (0, self.held, 0);
        guide.remember(&position);
        for (index, &spot) in line.spots.iter().enumerate() {
            let (size, colour) = position.play(spot, goal.collapse);
            guide.remember(&position);
            if index < line.spots.len() * percent_kept / 100 {
                opening.spots.push(spot);
                opening.gain += goal.points(size);
                start = position.clone();
            } else {
                great_pop = great_pop.max((size, colour, position.tiles()));
            }
        }
        let (size, held, tiles_after) = great_pop;
        guide.until = tiles_after + size * pick(&[5, 9, 12], random) / 10;
        let (other, faith) = (random.below(root.colours()), pick(temper.faith, random));
        let other_faith = if other == held { 0.0 } else { pick(&[0.0, 0.7 * faith], random) };
        let style = Style {
            faiths: [(held, faith), (other, other_faith)],
            certainty: certainty(&start, random),
            carefree: if mends_ending {
                pick(&[-1.0, -0.3], random)
            } else {
                pick(temper.carefree, random)
            },
            sweep: unit(root, goal) * pick(&[-SWEEP, 0.0, 0.0, SWEEP], random),
            guide: Some(guide),
        };
        let breadth = pick(&BREADTHS, random) * if lacks_ending { 0.5 } else { 1.0 };
        Attempt { to_beat: self.best.gain, opening, start, style, breadth }
    }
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
