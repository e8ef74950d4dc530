//! From a batch of positions to the points that each may still yield.

use super::batch::Batch;
use super::column::Column;
use super::features::Features;
use super::goal::Goal;
use super::network::{Activity, Network};
use super::position::Position;
use super::style::Style;
use crate::cpu::Cpu;

/// Push up to [`LANES`] positions, measure them, foresee, and read the results by lane.
pub struct Judge<'a, C: Column> {
    pub goal: Goal,
    network: &'a Network,
    pub cpu: Cpu,
    batch: Box<Batch<C>>,
    pub features: Box<Features>,
    pub activity: Box<Activity>,
}

impl<'a, C: Column> Judge<'a, C> {
    /// A judge of `root` and the positions that follow from it.
    pub fn new(root: &Position<C>, goal: Goal, network: &'a Network, cpu: Cpu) -> Self {
        let batch = Box::new(Batch::new(root.width));
        let features = Box::new(Features::new(root.colours()));
        Self { goal, network, cpu, batch, features, activity: Box::new(Activity::new()) }
    }

    /// The positions pushed and not yet measured.
    #[inline(always)]
    pub fn waiting(&self) -> usize {
        self.batch.len
    }

    #[inline(always)]
    pub fn push(&mut self, position: &Position<C>) {
        self.features.bonus[self.batch.len] = self.goal.best_bonus(position) as f32;
        self.batch.push(position);
    }

    /// Fills in `features`, and empties the batch.
    #[inline(never)]
    pub fn measure(&mut self) {
        let (features, batch) = (&mut *self.features, &mut *self.batch);
        self.cpu.run_wide(
            #[inline(always)]
            |_| features.measure(batch, self.goal),
        );
        self.batch.len = 0;
    }

    /// Fills in `activity`.
    #[inline(never)]
    pub fn foresee(&mut self) {
        let (network, features, activity) = (self.network, &*self.features, &mut *self.activity);
        self.cpu.run_wide(
            #[inline(always)]
            |arithmetic| network.foresee(features, activity, arithmetic),
        );
    }

    /// The points that a pass of this `style` hopes for from position `lane`.
    #[inline(always)]
    pub fn hope(&self, style: &Style, lane: usize) -> f32 {
        self.activity.points[lane] + style.hope(&self.features, &self.activity, lane)
    }
}
