//! The best candidates that have one number of tiles left.

use super::trail::Step;

/// A position waiting to be expanded. Only the way to it is kept, since most never will be.
#[derive(Clone, Copy, Debug, Default)]
pub struct Candidate {
    pub step: Step,
    /// The points from the root to here.
    pub gain: u32,
    /// `gain`, plus the points foreseen from here.
    pub promise: f32,
    /// The hunch that `promise` rests on, or 0 if the position itself was judged.
    pub hunch: u32,
    pub parent_promise: f32,
}

pub struct Shortlist {
    candidates: Vec<Candidate>,
    /// What a candidate must promise to have a chance.
    pub floor: f32,
}

impl Shortlist {
    pub const EMPTY: Self = Self { candidates: Vec::new(), floor: f32::NEG_INFINITY };

    /// The most candidates held at once for a beam of `width`.
    pub fn capacity(width: usize) -> usize {
        width + width / 2 + 1
    }

    #[inline(always)]
    pub fn offer(&mut self, candidate: Candidate, width: usize) {
        if candidate.promise > self.floor {
            if self.candidates.is_empty() {
                self.candidates.reserve_exact(Self::capacity(width));
            }
            self.candidates.push(candidate);
            if self.candidates.len() >= Self::capacity(width) {
                self.trim(width);
            }
        }
    }

    fn trim(&mut self, width: usize) {
        if self.candidates.len() > width {
            let best_first = |a: &Candidate, b: &Candidate| b.promise.total_cmp(&a.promise);
            self.floor = self.candidates.select_nth_unstable_by(width, best_first).1.promise;
            self.candidates.truncate(width);
        }
    }

    /// Empties the list, and returns the best `width`, best first.
    pub fn take(&mut self, width: usize) -> Vec<Candidate> {
        self.trim(width);
        let mut candidates = std::mem::replace(self, Self::EMPTY).candidates;
        candidates.sort_unstable_by(|a, b| b.promise.total_cmp(&a.promise));
        candidates
    }
}
