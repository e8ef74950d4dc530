//! The rival incumbents of one search, and whose turn it is.

use std::cmp::Reverse;

use super::column::Column;
use super::goal::{Goal, Line};
use super::incumbent::{Attempt, Incumbent};
use super::position::Position;
use crate::seeded::Seeded;

/// The parts of a round at which passes start to be guided, and at which only one incumbent is left.
const FRESH_UNTIL: f64 = 0.15;
const RIVALS_UNTIL: f64 = 0.8;

/// The first few incumbents each save a different colour, and any more start over with those.
pub struct Population {
    goal: Goal,
    incumbents: Vec<Incumbent>,
    /// A line found without search, from which every incumbent starts.
    plain: Line,
    round: usize,
    attempts: usize,
}

impl Population {
    /// As many incumbents as `capacity`, the total width of a round's passes, can do justice to.
    pub fn new<C: Column>(root: &Position<C>, goal: Goal, plain: Line, capacity: f64) -> Self {
        let mut colours: Vec<usize> = (0..root.colours()).collect();
        colours.sort_by_key(|&colour| Reverse(root.counts[colour]));
        let count = (capacity.log2() * 0.5 - 2.0).max(1.0) as usize;
        let ranks = [0, 1, 2, 0, 1, 0].into_iter().cycle().take(count);
        let incumbents =
            ranks.map(|rank| Incumbent::new(colours[rank % colours.len()], &plain)).collect();
        Self { goal, incumbents, plain, round: 0, attempts: 0 }
    }

    /// The indices of the incumbents, best first.
    fn ranking(&self) -> Vec<usize> {
        let mut ranking: Vec<usize> = (0..self.incumbents.len()).collect();
        ranking.sort_by_key(|&index| Reverse(self.incumbents[index].best.gain));
        ranking
    }

    pub fn best(&self) -> &Line {
        &self.incumbents[self.ranking()[0]].best
    }

    /// Offers a line to the incumbent that it came of, or else to the best.
    pub fn adopt(&mut self, incumbent: Option<usize>, line: &Line) {
        let (goal, index) = (self.goal, incumbent.unwrap_or_else(|| self.ranking()[0]));
        let Incumbent { best, richest, .. } = &mut self.incumbents[index];
        if goal.merit(line.gain, line.remaining) > goal.merit(richest.gain, richest.remaining) {
            *richest = line.clone();
        }
        if line.gain > best.gain {
            *best = line.clone();
        }
    }

    /// The next pass to make and its incumbent, once so many `rounds` have gone by.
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
                self.incumbents[index] = Incumbent::new(self.incumbents[index].held, &self.plain);
            }
        }
        self.attempts += 1;
        let progress = rounds.fract();
        if progress < FRESH_UNTIL {
            let index = self.attempts % self.incumbents.len();
            return (index, self.incumbents[index].fresh_attempt(root, self.goal, random));
        }
        // An incumbent that has yet to find its ending is judged as if it were half sure to.
        let prospects = |Incumbent { best, richest, .. }: &Incumbent| {
            let hoped =
                self.goal.merit(richest.gain, richest.remaining) + i64::from(self.goal.bonus(0));
            i64::from(best.gain) + hoped
        };
        ranking.sort_by_key(|&index| Reverse(prospects(&self.incumbents[index])));
        let contenders = (ranking.len() as f64 * (1.0 - progress / RIVALS_UNTIL)).ceil().max(1.0);
        let index = ranking[self.attempts % contenders as usize];
        (index, self.incumbents[index].guided_attempt(root, self.goal, random))
    }
}
