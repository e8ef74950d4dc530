//! Beam search: what one thread keeps from [`Pass`] to pass.

use super::column::Column;
use super::goal::Line;
use super::incumbent::Attempt;
use super::judge::Judge;
use super::memo::Seen;
use super::pass::{MOST_BREADTH, POOL, Pass};
use super::position::{Position, Positions};
use super::shortlist::{Candidate, Shortlist};
use super::stop::Stop;
use super::trail::Trail;
use super::variety::Variety;

const SEEN_PER_WIDTH: usize = 32;

pub struct Beam<'a, C: Column> {
    pub judge: Judge<'a, C>,
    pub trail: Trail<C>,
    pub seen: Seen,
    /// The positions of the layer that is being chosen from.
    pub pool: Positions<C>,
    pub distinct: Seen,
    pub variety: Variety,
}

impl<'a, C: Column> Beam<'a, C> {
    /// For `root` and the positions that follow from it.
    pub fn new(root: &Position<C>, judge: Judge<'a, C>) -> Self {
        Self {
            trail: Trail::new(root, judge.goal.collapse),
            judge,
            pool: Positions::new(root.width),
            seen: Seen::default(),
            distinct: Seen::default(),
            variety: Variety::new(),
        }
    }

    /// The widest beam from `root` that is sure to fit in `memory_bytes`.
    pub fn affordable_width(root: &Position<C>, memory_bytes: usize) -> usize {
        const FIXED_BYTES: usize = 640 << 10;
        let shortlists = root.tiles() * Shortlist::capacity(POOL) * size_of::<Candidate>();
        let tables = 2 * (SEEN_PER_WIDTH + 8 * POOL) * size_of::<u64>();
        let pool = POOL * Positions::<C>::bytes_each(root.width);
        let each = shortlists + tables + pool + Trail::bytes_per_width(root);
        memory_bytes.saturating_sub(FIXED_BYTES) / (MOST_BREADTH * each)
    }

    /// The lines with the most gain and the most merit, of those that were played to the end, and
    /// the work that it took.
    pub fn run(&mut self, attempt: &Attempt<C>, width: usize, stop: &Stop) -> (Vec<Line>, u64) {
        self.trail.restart(&attempt.start);
        self.seen.reset(SEEN_PER_WIDTH * width + 1024);
        Pass::new(self, attempt, width, stop).run()
    }
}
