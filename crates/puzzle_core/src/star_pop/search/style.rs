//! How one pass leans, so that passes over one board find different lines.

use super::column::{Bits, Column};
use super::features::Features;
use super::network::Activity;
use super::patterns::LANES;
use super::position::Position;

/// What a pass adds to the network's forecast.
pub struct Style {
    /// Two colours to save for great pops, each with how much more of it to expect than the network
    /// does, which learned from a far narrower search.
    pub faiths: [(usize, f32); 2],
    /// The part of the first colour to count on, of what the network expects to be lost.
    pub certainty: f32,
    /// The share of the end bonus to disregard.
    pub carefree: f32,
    /// Points for each column that a tile stands right of the middle. This works the board from one
    /// side, so that rivals in the beam have faced the same difficulties.
    pub sweep: f32,
    pub guide: Option<Guide>,
}

impl Style {
    /// The points added for how the tiles lie.
    #[inline(always)]
    pub fn leaning<C: Column>(&self, position: &Position<C>) -> f32 {
        let mut points = self.guide.as_ref().map_or(0.0, |guide| guide.points(position));
        if self.sweep != 0.0 {
            let places = (1 - position.width as i32..).step_by(2);
            let heights = position.used().iter().map(|column| i32::from(column.occupied().count()));
            let moment: i32 = heights.zip(places).map(|(height, place)| height * place).sum();
            points += self.sweep * 0.5 * moment as f32;
        }
        points
    }

    /// The points added to, or taken from, the forecast for position `lane`.
    #[inline(always)]
    pub fn hope(&self, features: &Features<LANES>, activity: &Activity<LANES>, lane: usize) -> f32 {
        let mut points = -self.carefree * activity.bonus_share[lane] * features.bonus[lane];
        let [(held, _), _] = self.faiths;
        points +=
            self.certainty * (1.0 - activity.shares[held][lane]) * features.stakes[held][lane];
        for (colour, faith) in self.faiths {
            let share = activity.shares[colour][lane];
            points += (1.0 - self.certainty)
                * faith
                * (share.sqrt() - share)
                * features.stakes[colour][lane];
        }
        points
    }
}

/// A pull towards the columns that a good line passed through, at whatever time.
///
/// The beam then repeats that line on most of the board, in any order, and spends its width on local
/// changes to it.
pub struct Guide {
    /// By a hash of a column's tiles and place.
    known: Vec<bool>,
    pull: f32,
    /// It lets go below this many tiles. After its great pop any other line has only strange columns,
    /// and must not lose its place for that.
    pub until: usize,
}

impl Guide {
    const SLOTS: usize = 1 << 13;

    /// `pull` is the points for each known column.
    pub fn new(pull: f32) -> Self {
        Self { known: vec![false; Self::SLOTS], pull, until: 0 }
    }

    pub fn remember<C: Column>(&mut self, position: &Position<C>) {
        position.column_hashes().for_each(|hash| self.known[hash as usize % Self::SLOTS] = true);
    }

    #[inline(always)]
    fn points<C: Column>(&self, position: &Position<C>) -> f32 {
        if position.tiles() < self.until {
            return 0.0;
        }
        let known = &self.known[..Self::SLOTS];
        let strange =
            position.column_hashes().map(|hash| u32::from(!known[hash as usize % Self::SLOTS]));
        -self.pull * strange.sum::<u32>() as f32
    }
}
