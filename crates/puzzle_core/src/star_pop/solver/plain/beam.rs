//! Beam search: what one thread keeps from pass to pass.

use super::column::Column;
use super::judge::Judge;
use super::memo::Seen;
use super::parameters::{LARGEST_POOL, Parameters};
use super::pool::Pool;
use super::position::Position;
use super::shortlist::{Candidate, Shortlist};
use super::trail::Trail;

pub const SEEN_PER_WIDTH: usize = 32;

pub struct Beam<'a, C: Column> {
    pub judge: Judge<'a, C>,
    pub trail: Trail<C>,
    pub seen: Seen,
    pub pool: Pool<C>,
    /// The widest layer that is sure to fit in memory.
    pub widest: usize,
}

impl<'a, C: Column> Beam<'a, C> {
    /// For `root` and the positions that follow from it.
    pub fn new(root: &Position<C>, judge: Judge<'a, C>, memory_bytes: usize) -> Self {
        const FIXED_BYTES: usize = 640 << 10;
        let shortlists = root.tiles() * Shortlist::capacity(LARGEST_POOL) * size_of::<Candidate>();
        let seen = 2 * SEEN_PER_WIDTH * size_of::<u64>();
        let each = shortlists + seen + Pool::bytes_per_width(root) + Trail::bytes_per_width(root);
        Self {
            trail: Trail::new(root, judge.goal.collapse),
            pool: Pool::new(root, Parameters::of(judge.goal)),
            judge,
            seen: Seen::default(),
            widest: (memory_bytes.saturating_sub(FIXED_BYTES) / each).max(1),
        }
    }
}
