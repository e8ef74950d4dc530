//! What one thread of the guided search does next.

use std::sync::Mutex;
use std::time::Duration;

use web_time::Instant;

use super::beam::shorten;
use super::explore::explore;
use super::glide::glide;
use super::ladder::Ladder;
use super::tides::Tides;
use super::trim::trim;
use super::weights::{BeamWeights, Weights};
use super::{Effort, Line, Task};
use crate::klotski::shaped::Slide;
use crate::parallel::lock;

/// The width of the first beams over a new line.
const NARROW: usize = 16;
/// A beam that gains nothing still changes the line, so it is widened only once in so many times.
const TRIES_AT_A_WIDTH: usize = 6;
/// Once a line is known, an attempt has this many times less patience: a slow one finds a long line.
const HASTE: usize = 6;

/// The slides with which a failed attempt came nearest to the goal. Threads share them, so that a
/// way with several hard places is found a place at a time.
pub(super) struct Lead {
    slides: Vec<Slide>,
    steps_left: usize,
}

impl Lead {
    pub(super) const NONE: Self = Self { slides: Vec::new(), steps_left: usize::MAX };
}

pub(super) struct Worker {
    pub effort: Effort,
    /// The attempts that have found nothing. Each has more patience than the last.
    failures: u32,
    ladder: Ladder,
    /// The time spent on beams that did not shorten the best line, and on new lines.
    polishing: Duration,
    exploring: Duration,
    tides: Tides,
}

impl Worker {
    pub(super) fn new(effort: Effort) -> Self {
        let (polishing, exploring) = Default::default();
        Self {
            effort,
            failures: 0,
            ladder: Ladder::default(),
            polishing,
            exploring,
            tides: Tides::default(),
        }
    }

    /// One piece of work: a tide, a beam over a known line or a new line, whichever is most behind.
    pub(super) fn improve(
        &mut self,
        task: &Task,
        known: Option<Line>,
        lead: &Mutex<Lead>,
    ) -> Option<Line> {
        let started = Instant::now();
        let line = match known {
            Some(known) if self.tides.is_due(self.polishing + self.exploring) => {
                let line = self.tides.run(task, &known, &mut self.effort);
                self.tides.spent += started.elapsed();
                line
            }
            Some(known) if self.polishing <= self.exploring => {
                let best_cost = known.cost;
                let line = self.climb(task, known);
                if line.cost >= best_cost {
                    self.polishing += started.elapsed();
                }
                return Some(line);
            }
            _ => {
                let line = self.new_line(task, known.as_ref(), lead);
                if known.is_some() {
                    self.exploring += started.elapsed();
                }
                line
            }
        };
        line.inspect(|line| self.ladder.put(0, line.clone()))
    }

    /// One beam over the line whose turn it is.
    fn climb(&mut self, task: &Task, best: Line) -> Line {
        let (rung, line) = self.ladder.take(best);
        let cost = line.cost;
        let line = self.polish(task, line, Ladder::width(rung));
        let climbs = line.cost == cost && self.effort.random.below(TRIES_AT_A_WIDTH) == 0;
        self.ladder.put(rung + usize::from(climbs), line.clone());
        line
    }

    fn polish(&mut self, task: &Task, line: Line, width: usize) -> Line {
        let weights = BeamWeights::draw(&mut self.effort.random);
        let line = shorten(task, line, width, weights, &mut self.effort);
        trim(task, line, &mut self.effort)
    }

    /// A line found from the start, or from some point of the `known` one, or else of the lead.
    fn new_line(&mut self, task: &Task, known: Option<&Line>, lead: &Mutex<Lead>) -> Option<Line> {
        let random = &mut self.effort.random;
        let mut slides =
            known.map_or_else(|| lock(lead).slides.clone(), |line| line.slides.clone());
        let kept = match random.below(if known.is_some() { 2 } else { 5 }) {
            0 => 0,
            1 => random.below(slides.len()),
            _ => slides.len(),
        };
        slides.truncate(kept);
        let weights = Weights::draw(task, random);
        let patience = (weights.patience as f32 * 1.15_f32.powi(self.failures as i32)) as usize;
        let patience = if known.is_some() { patience / HASTE } else { patience };
        let start = task.after(&slides);
        // Once a line is known, only a shorter one is of use.
        let glides =
            weights.giants_above.is_none() && random.below(8) < if known.is_some() { 7 } else { 3 };
        slides.extend(match glides {
            true => glide(task, &start, weights.for_gliding(random), patience, &mut self.effort)
                .unwrap_or_default(),
            false => explore(task, &start, weights, patience, &mut self.effort)?,
        });
        let steps_left = task.steps_left(&task.after(&slides));
        if steps_left > 0 {
            self.failures += u32::from(!self.effort.is_over());
            let mut lead = lock(lead);
            if steps_left <= lead.steps_left {
                *lead = Lead { slides, steps_left };
            }
            return None;
        }
        let mut line = trim(task, task.line(slides), &mut self.effort);
        // A raw line wanders, so it is worth narrow beams for as long as they gain much.
        loop {
            let cost = line.cost;
            line = self.polish(task, line, NARROW);
            if line.cost * 50 >= cost * 49 {
                return Some(line);
            }
        }
    }
}
