//! The positions that a beam has expanded, and the way to each.

use super::column::Column;
use super::groups::Spot;
use super::moves::{Listing, Moves};
use super::position::{Position, Positions};
use crate::star_pop::Collapse;

/// The layers whose positions are kept. A child of an older one is rebuilt from the start.
const KEPT_LAYERS: usize = 64;

/// A move from a position on the trail. The default is the way to the start.
#[derive(Clone, Copy, Debug, Default)]
pub struct Step {
    /// The position's index among those with `tiles` tiles.
    pub index: u32,
    pub tiles: u16,
    pub spot: Spot,
}

pub struct Trail<C> {
    start: Position<C>,
    collapse: Collapse,
    /// By tiles left.
    steps: Vec<Vec<Step>>,
    kept: Vec<(Positions<C>, Vec<Listing>)>,
    pub moves: Moves,
}

impl<C: Column> Trail<C> {
    /// For `root` and the positions that follow from it.
    pub fn new(root: &Position<C>, collapse: Collapse) -> Self {
        let kept = (0..KEPT_LAYERS).map(|_| (Positions::new(root.width), Vec::new())).collect();
        Self {
            start: root.clone(),
            collapse,
            steps: vec![Vec::new(); root.tiles() + 1],
            kept,
            moves: Moves::default(),
        }
    }

    /// The memory for each unit of a beam's width.
    pub fn bytes_per_width(root: &Position<C>) -> usize {
        let each_kept = Positions::<C>::bytes_each(root.width) + size_of::<Listing>();
        let kept = KEPT_LAYERS.min(root.tiles()) * each_kept;
        root.tiles() * size_of::<Step>() + kept + Moves::bytes_per_width(root.tiles())
    }

    pub fn restart(&mut self, start: &Position<C>, width: usize) {
        self.start = start.clone();
        self.moves.reset(width, start.tiles());
    }

    /// Begins the layer of `tiles` tiles, with room for `count` positions.
    pub fn open(&mut self, tiles: usize, count: usize) {
        self.steps[tiles].clear();
        self.steps[tiles].reserve_exact(count);
        let (positions, listings) = &mut self.kept[tiles % KEPT_LAYERS];
        positions.reset(count);
        listings.clear();
        listings.reserve_exact(count);
    }

    /// Records the `position` that `step` leads to, and returns its index and its moves.
    #[inline(always)]
    pub fn push(&mut self, position: &Position<C>, step: Step, tiles: usize) -> (u32, Listing) {
        let parent = layer_of_parent(step, tiles).map(|layer| {
            let ((positions, listings), index) = (&self.kept[layer], step.index as usize);
            (positions.columns(index), listings[index].clone())
        });
        let listing = self.moves.list(position, parent);
        let (positions, listings) = &mut self.kept[tiles % KEPT_LAYERS];
        positions.push(position);
        listings.push(listing.clone());
        self.steps[tiles].push(step);
        (self.steps[tiles].len() as u32 - 1, listing)
    }

    /// The way to each position of `tiles` tiles, in the last pass that had any.
    #[cfg(any(test, feature = "tuning"))]
    pub fn layer(&self, tiles: usize) -> &[Step] {
        &self.steps[tiles]
    }

    pub fn way_to(&self, mut step: Step) -> Vec<Spot> {
        let mut spots = Vec::new();
        while step.tiles > 0 {
            spots.push(step.spot);
            step = self.steps[usize::from(step.tiles)][step.index as usize];
        }
        spots.reverse();
        spots
    }

    /// The position of `tiles` tiles that `step` leads to.
    #[inline(always)]
    pub fn rebuild(&self, step: Step, tiles: usize) -> Position<C> {
        let Some(layer) = layer_of_parent(step, tiles) else { return self.replay(step) };
        let mut position = self.kept[layer].0.get(step.index as usize);
        position.play(step.spot, self.collapse);
        position
    }

    #[cold]
    fn replay(&self, step: Step) -> Position<C> {
        let mut position = self.start.clone();
        for spot in self.way_to(step) {
            position.play(spot, self.collapse);
        }
        position
    }
}

/// Where the position is kept from which `step` leaves so many `tiles`, if it still is.
#[inline(always)]
fn layer_of_parent(step: Step, tiles: usize) -> Option<usize> {
    let from = usize::from(step.tiles);
    (tiles + 1..tiles + KEPT_LAYERS).contains(&from).then_some(from % KEPT_LAYERS)
}
