//! The lines under improvement, and the passes that may improve them.

use std::cmp::Reverse;

use super::column::Column;
use super::goal::{Goal, Line};
use super::position::Position;
use super::style::{Guide, Style};
use crate::seeded::Seeded;

/// The parts of a round at which passes start to be guided, and at which only one lineage is left.
const FRESH_UNTIL: f64 = 0.15;
const RIVALS_UNTIL: f64 = 0.8;
const SWEEP: f32 = 0.05;

/// Rival lineages. The first few each save a different colour, and any more start over with those.
pub struct Field {
    goal: Goal,
    lineages: Vec<Lineage>,
    /// A line found without search, from which every lineage starts.
    plain: Line,
    round: usize,
    attempts: usize,
}

impl Field {
    /// As many lineages as `capacity`, the total width of a round's passes, can do justice to.
    pub fn new<C: Column>(root: &Position<C>, goal: Goal, plain: Line, capacity: f64) -> Self {
        let mut colours: Vec<usize> = (0..root.colours()).collect();
        colours.sort_by_key(|&colour| Reverse(root.counts[colour]));
        let count = (capacity.log2() * 0.5 - 2.0).max(1.0) as usize;
        let ranks = [0, 1, 2, 0, 1, 0].into_iter().cycle().take(count);
        let lineages =
            ranks.map(|rank| Lineage::new(colours[rank % colours.len()], &plain)).collect();
        Self { goal, lineages, plain, round: 0, attempts: 0 }
    }

    /// The indices of the lineages, best first.
    fn ranking(&self) -> Vec<usize> {
        let mut ranking: Vec<usize> = (0..self.lineages.len()).collect();
        ranking.sort_by_key(|&index| Reverse(self.lineages[index].best.gain));
        ranking
    }

    pub fn best(&self) -> &Line {
        &self.lineages[self.ranking()[0]].best
    }

    /// Offers a line to the lineage that it came of, or else to the best.
    pub fn adopt(&mut self, lineage: Option<usize>, line: &Line) {
        let (goal, index) = (self.goal, lineage.unwrap_or_else(|| self.ranking()[0]));
        let Lineage { best, richest, .. } = &mut self.lineages[index];
        if goal.merit(line.gain, line.remaining) > goal.merit(richest.gain, richest.remaining) {
            *richest = line.clone();
        }
        if line.gain > best.gain {
            *best = line.clone();
        }
    }

    /// The next pass to make, once so many `rounds` have gone by.
    pub fn attempt<C: Column>(
        &mut self,
        root: &Position<C>,
        rounds: f64,
        random: &mut Seeded,
    ) -> Attempt<C> {
        let mut ranking = self.ranking();
        if rounds as usize > self.round {
            self.round = rounds as usize;
            for &index in &ranking[1..] {
                self.lineages[index] = Lineage::new(self.lineages[index].held, &self.plain);
            }
        }
        self.attempts += 1;
        let progress = rounds.fract();
        if progress < FRESH_UNTIL {
            let index = self.attempts % self.lineages.len();
            return self.lineages[index].fresh_attempt(index, root, self.goal, random);
        }
        // A lineage that has yet to find its ending is judged as if it were half sure to.
        let prospects = |Lineage { best, richest, .. }: &Lineage| {
            let hoped =
                self.goal.merit(richest.gain, richest.remaining) + i64::from(self.goal.bonus(0));
            i64::from(best.gain) + hoped
        };
        ranking.sort_by_key(|&index| Reverse(prospects(&self.lineages[index])));
        let contenders = (ranking.len() as f64 * (1.0 - progress / RIVALS_UNTIL)).ceil().max(1.0);
        let index = ranking[self.attempts % contenders as usize];
        self.lineages[index].guided_attempt(index, root, self.goal, random)
    }
}

/// The best that has come of one plan: saving one colour.
struct Lineage {
    held: usize,
    best: Line,
    /// The line with the most [`Goal::merit`]. Most changes to a line spoil its ending, and this one
    /// keeps them until a new ending is found.
    richest: Line,
}

/// One pass to make.
pub struct Attempt<C> {
    pub lineage: usize,
    pub to_beat: u32,
    /// The moves kept from an earlier line, and the position after them.
    pub opening: Line,
    pub start: Position<C>,
    pub style: Style,
    /// The width, as a multiple of the usual.
    pub breadth: f64,
}

impl Lineage {
    fn new(held: usize, line: &Line) -> Self {
        Self { held, best: line.clone(), richest: line.clone() }
    }

    /// A pass from the root that owes nothing to earlier ones.
    fn fresh_attempt<C: Column>(
        &self,
        lineage: usize,
        root: &Position<C>,
        goal: Goal,
        random: &mut Seeded,
    ) -> Attempt<C> {
        let sweep = unit(root, goal) * pick(&[-SWEEP, SWEEP], random);
        let style = Style { faiths: [(self.held, 1.3), (0, 0.0)], sweep, ..Style::default() };
        Attempt {
            lineage,
            to_beat: self.best.gain,
            opening: Line::default(),
            start: root.clone(),
            style,
            breadth: 1.0,
        }
    }

    /// A pass that keeps the opening of a good line, and is guided by the rest.
    fn guided_attempt<C: Column>(
        &self,
        lineage: usize,
        root: &Position<C>,
        goal: Goal,
        random: &mut Seeded,
    ) -> Attempt<C> {
        let follows_richest = self.richest != self.best && random.below(2) == 0;
        let line = if follows_richest { &self.richest } else { &self.best };
        let kept = line.spots.len() * random.below(90).saturating_sub(15) / 100;
        let mut guide =
            Guide::new(unit(root, goal) * pick(&[0.0, 0.5, 1.0, 3.0, 3.0, 6.0], random));
        let (mut position, mut start, mut opening) = (root.clone(), root.clone(), Line::default());
        let mut greatest = (0, self.held, 0);
        guide.remember(&position);
        for (index, &spot) in line.spots.iter().enumerate() {
            let (size, colour) = position.play(spot, goal.collapse);
            guide.remember(&position);
            if index < kept {
                opening.spots.push(spot);
                opening.gain += goal.points(size);
                start = position.clone();
            } else {
                greatest = greatest.max((size, colour, position.tiles()));
            }
        }
        let (size, held, tiles_after) = greatest;
        guide.until = tiles_after + size * pick(&[5, 9, 12], random) / 10;
        let (other, faith) = (random.below(root.colours()), pick(&[0.0, 1.0, 1.5], random));
        let style = Style {
            faiths: [
                (held, faith),
                (other, if other == held { 0.0 } else { pick(&[0.0, 0.7 * faith], random) }),
            ],
            carefree: pick(&[-0.5, 0.0, 0.0, 0.7], random),
            sweep: unit(root, goal) * pick(&[-SWEEP, 0.0, 0.0, SWEEP], random),
            guide: Some(guide),
        };
        Attempt {
            lineage,
            to_beat: self.best.gain,
            opening,
            start,
            style,
            breadth: pick(&[0.3, 0.3, 1.0, 1.0, 3.0], random),
        }
    }
}

/// A small number of points on this board, by which leanings are measured.
fn unit<C: Column>(root: &Position<C>, goal: Goal) -> f32 {
    goal.ceiling(root) as f32 / (1.5 * root.tiles() as f32 + 20.0)
}

pub fn pick<T: Copy>(choices: &[T], random: &mut Seeded) -> T {
    choices[random.below(choices.len())]
}
