//! How one pass leans, so that passes over one board find different lines.

use super::column::Column;
use super::features::Features;
use super::guide::Guide;
use super::network::Activity;
use super::position::Position;

/// What a pass adds to the network's forecast.
pub struct Style {
    /// Two colours to save for great pops, each with how much more of it to expect than the network
    /// does. This keeps a pass to its plan while the great pop is still far off.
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
            let heights = position.used().iter().map(|column| column.height() as i32);
            let moment: i32 = heights.zip(places).map(|(height, place)| height * place).sum();
            points += self.sweep * 0.5 * moment as f32;
        }
        points
    }

    /// The points added to, or taken from, the forecast for position `lane`.
    #[inline(always)]
    pub fn hope(&self, features: &Features, activity: &Activity, lane: usize) -> f32 {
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
