//! The rival incumbents of one search, and whose turn it is.

use std::cmp::Reverse;

use super::column::Column;
use super::goal::{Goal, Line};
use super::incumbent::{Attempt, Incumbent};
use super::position::Position;
use crate::Seeded;

/// The share of the work that goes on beginning new incumbents.
const FRESH_SHARE: f32 = 0.15;
/// The share of the best gain that an incumbent must lead by, to get e times a rival's effort.
const RIVALRY: f32 = 0.025;
/// The part of an incumbent's effort that still counts after it has gained.
const EFFORT_AFTER_GAIN: f32 = 0.7;
/// A colour is worth saving if it has this share of the commonest one's tiles.
const RIVAL_COLOUR: f32 = 0.8;

pub struct Population {
    goal: Goal,
    incumbents: Vec<Incumbent>,
    pub best: Line,
    /// The colours, commonest first.
    colours: Vec<usize>,
    /// The work of all passes, and of those that began an incumbent.
    pub work: u64,
    fresh_work: u64,
    /// The fresh passes so far.
    fresh: usize,
}

impl Population {
    /// `plain` is a line found without search.
    pub fn new<C: Column>(root: &Position<C>, goal: Goal, plain: Line) -> Self {
        let mut colours: Vec<usize> = (0..root.colours()).collect();
        colours.sort_by_key(|&colour| Reverse(root.counts[colour]));
        Self {
            goal,
            incumbents: Vec::new(),
            best: plain,
            colours,
            work: 0,
            fresh_work: 0,
            fresh: 0,
        }
    }

    pub fn offer(&mut self, line: &Line) {
        if line.gain > self.best.gain {
            self.best = line.clone();
        }
    }

    /// Takes in the `lines` that came of an `attempt`, and the `work` that it took.
    pub fn report<C>(&mut self, attempt: &Attempt<C>, lines: &[Line], work: u64) {
        self.work += work;
        lines.iter().for_each(|line| self.offer(line));
        let index = match attempt.incumbent {
            Some(index) => index,
            None => {
                self.fresh_work += work;
                let Some(line) = lines.first() else { return };
                self.incumbents.push(Incumbent::new(attempt.style.faiths[0].0, line));
                self.incumbents.len() - 1
            }
        };
        let (goal, incumbent) = (self.goal, &mut self.incumbents[index]);
        let before = incumbent.prospects(goal);
        lines.iter().for_each(|line| incumbent.adopt(line, goal));
        incumbent.effort += work as f32;
        if incumbent.prospects(goal) > before {
            incumbent.effort *= EFFORT_AFTER_GAIN;
        }
    }

    /// The next pass to make.
    pub fn attempt<C: Column>(&mut self, root: &Position<C>, random: &mut Seeded) -> Attempt<C> {
        let goal = self.goal;
        let wants_fresh = (self.fresh_work as f32) < FRESH_SHARE * self.work as f32;
        let unit = RIVALRY * (self.best.gain.max(goal.bonus(0))) as f32;
        let priority = |incumbent: &Incumbent| {
            incumbent.prospects(goal)
                - unit * libm::logf(incumbent.effort / self.work as f32 + 0.03)
        };
        let ranked = self.incumbents.iter().map(priority).enumerate();
        match ranked.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|_| !wants_fresh) {
            Some((index, _)) => self.incumbents[index].guided_attempt(index, root, goal, random),
            None => {
                let held = self.colour_to_hold(root, random);
                Attempt {
                    is_wary: self.incumbents.is_empty(),
                    ..Attempt::fresh(root, goal, held, random)
                }
            }
        }
    }

    /// Commoner colours, and those that have done well, are tried more often.
    fn colour_to_hold<C: Column>(&mut self, root: &Position<C>, random: &mut Seeded) -> usize {
        self.fresh += 1;
        let leader = self
            .incumbents
            .iter()
            .max_by(|a, b| a.prospects(self.goal).total_cmp(&b.prospects(self.goal)));
        if let Some(leader) = leader.filter(|_| random.below(10) < 3) {
            return leader.held;
        }
        let rank = [1, 0, 1, 2, 0, 1, 3][self.fresh % 7] % self.colours.len();
        let (colour, commonest) = (self.colours[rank], self.colours[0]);
        let is_rival =
            f32::from(root.counts[colour]) >= RIVAL_COLOUR * f32::from(root.counts[commonest]);
        if is_rival { colour } else { commonest }
    }
}
