//! The lessons that are done, and the rating that the training has earned.

use std::collections::{BTreeMap, BTreeSet};

use puzzle_core::teaching::{Pick, Training};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Learning {
    pub lessons_done: BTreeSet<String>,
    steps_done: BTreeSet<(String, usize)>,
    /// The longest history that an earlier release kept, with the id of its entry.
    opening: Option<(Training, u64)>,
    /// By the order of their entries: the seed, the exercise, and whether it was solved.
    attempts: BTreeMap<(i64, u64), (u64, Pick, bool)>,
}

impl Learning {
    /// Where to take up a lesson: at its first step that is not done, or at its start if it is done.
    pub fn next_step(&self, lesson: &str) -> usize {
        let is_done = |step: &usize| self.steps_done.contains(&(lesson.into(), *step));
        if self.lessons_done.contains(lesson) { 0 } else { (0..).take_while(is_done).count() }
    }

    /// Every attempt, in the order of their times. `seed` is for a player who has made none.
    pub fn training(&self, seed: u64) -> Training {
        let seed = self.attempts.values().next().map_or(seed, |&(first, ..)| first);
        let mut training =
            self.opening.clone().map_or_else(|| Training::new(seed), |(opening, _)| opening);
        self.attempts.values().for_each(|&(_, pick, is_solved)| training.record(pick, is_solved));
        training
    }

    pub fn add_step(&mut self, lesson: &str, step: usize, is_last: bool) {
        self.steps_done.insert((lesson.into(), step));
        self.lessons_done.extend(is_last.then(|| lesson.into()));
    }

    pub fn add_attempt(&mut self, order: (i64, u64), attempt: (u64, Pick, bool)) {
        self.attempts.insert(order, attempt);
    }

    pub fn add_opening(&mut self, training: &Training, id: u64) {
        let both = self.opening.take().into_iter().chain([(training.clone(), id)]);
        self.opening = both.max_by_key(|(training, id)| (training.attempts(), *id));
    }
}
