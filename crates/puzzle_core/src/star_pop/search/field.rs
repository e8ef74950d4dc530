//! The rival lineages of one search, and whose turn it is.

use std::cmp::Reverse;

use super::column::Column;
use super::goal::{Goal, Line};
use super::lineage::{Attempt, Lineage};
use super::position::Position;
use crate::seeded::Seeded;

/// The parts of a round at which passes start to be guided, and at which only one lineage is left.
const FRESH_UNTIL: f64 = 0.15;
const RIVALS_UNTIL: f64 = 0.8;

/// The first few lineages each save a different colour, and any more start over with those.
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

    /// The next pass to make and its lineage, once so many `rounds` have gone by.
    pub fn attempt<C: Column>(
        &mut self,
        root: &Position<C>,
        rounds: f64,
        random: &mut Seeded,
    ) -> (usize, Attempt<C>) {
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
            return (index, self.lineages[index].fresh_attempt(root, self.goal, random));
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
        (index, self.lineages[index].guided_attempt(root, self.goal, random))
    }
}
