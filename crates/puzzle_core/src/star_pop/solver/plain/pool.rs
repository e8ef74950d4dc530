//! Choosing the positions of one layer, by promise and by variety.

use super::column::Column;
use super::memo::Seen;
use super::parameters::{LARGEST_POOL, Parameters};
use super::position::{Position, Positions};
use super::shortlist::Candidate;
use super::stop::Stop;
use super::trail::Trail;
use super::variety::Variety;

/// A candidate, with the index of its position in the pool.
pub type Choice = (Candidate, usize);

pub struct Pool<C> {
    pub positions: Positions<C>,
    distinct: Seen,
    variety: Variety,
    parameters: &'static Parameters,
}

impl<C: Column> Pool<C> {
    /// For positions that follow from `root`.
    pub fn new(root: &Position<C>, parameters: &'static Parameters) -> Self {
        Self {
            positions: Positions::new(root.width),
            distinct: Seen::default(),
            variety: Variety::new(),
            parameters,
        }
    }

    pub fn bytes_per_width(root: &Position<C>) -> usize {
        const TABLES: usize = 128;
        LARGEST_POOL * (Positions::<C>::bytes_each(root.width) + 2 * size_of::<Choice>() + TABLES)
    }

    /// Up to `width` of the `candidates`, which have so many `tiles` and come best first. `None` if
    /// it is time to stop.
    #[inline(always)]
    pub fn choose(
        &mut self,
        candidates: Vec<Candidate>,
        tiles: usize,
        width: usize,
        trail: &Trail<C>,
        stop: &Stop,
    ) -> Option<Vec<Choice>> {
        self.positions.reset(candidates.len());
        self.distinct.reset(4 * candidates.len());
        let mut pool = Vec::with_capacity(candidates.len());
        for (count, candidate) in candidates.into_iter().enumerate() {
            if count % 256 == 255 && stop.is_due() {
                return None;
            }
            let position = trail.rebuild(candidate.step, tiles);
            if self.distinct.improves(position.key(), candidate.gain) {
                self.positions.push(&position);
                pool.push((candidate, pool.len()));
            }
        }
        if pool.len() <= width {
            return Some(pool);
        }
        let unit =
            self.parameters.variety * (pool[0].0.promise - pool[pool.len() * 3 / 4].0.promise);
        self.variety.reset(pool.len());
        let mut ranked = Vec::with_capacity(pool.len());
        for &(candidate, index) in &pool {
            let credit = self.variety.credit(self.positions.columns(index));
            ranked.push((candidate.promise + unit * credit, index));
        }
        ranked.select_nth_unstable_by(width, |a, b| b.0.total_cmp(&a.0));
        Some(ranked[..width].iter().map(|&(_, index)| pool[index]).collect())
    }
}
