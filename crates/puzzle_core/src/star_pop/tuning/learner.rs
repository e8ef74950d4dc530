//! Gradient descent on a network's weights.

use crate::seeded::Seeded;
use crate::star_pop::Colour;
use crate::star_pop::search::cpu::Arithmetic;
use crate::star_pop::search::features::{BOARD_INPUTS, COLOUR_INPUTS, Features};
use crate::star_pop::search::network::{Activity, Network, Row, UNITS, part};

/// The points that each colour yields, and then the end bonus.
pub type Yield = [f32; Colour::COUNT + 1];
pub const BONUS: usize = Colour::COUNT;

/// A position, and what a search found it to be worth.
#[derive(Clone)]
pub struct Lesson {
    pub features: Features<1>,
    pub worth: Yield,
}

/// Good surprises weigh this much, and bad ones the rest of 1: a beam holds many positions that look
/// alike, and lives on the luckiest.
const OPTIMISM: f32 = 0.88;

const ZERO: Network = Network([[0.0; UNITS]; part::END]);

/// A network in training, with the running means that the Adam method keeps.
pub struct Learner {
    pub network: Network,
    gradient: Network,
    mean: Network,
    mean_square: Network,
    steps: i32,
    activity: Activity<1>,
}

impl Learner {
    pub fn new(network: Network) -> Self {
        Self {
            network,
            gradient: ZERO,
            mean: ZERO,
            mean_square: ZERO,
            steps: 0,
            activity: Activity::new(),
        }
    }

    /// Small random weights to start from.
    pub fn untrained(random: &mut Seeded) -> Network {
        let mut network = ZERO;
        for (index, row) in network.0.iter_mut().enumerate() {
            let spread = match index {
                ..part::UNITS_TO_VIEW => 0.3,
                part::UNITS_TO_VIEW..part::VIEW_TO_READER => 0.1,
                _ => 0.02,
            };
            row.fill_with(|| spread * (random.below(2001) as f32 / 1000.0 - 1.0));
        }
        network
    }

    /// Adds one lesson to the gradient.
    #[inline(always)]
    pub fn study(&mut self, Lesson { features, worth }: &Lesson, arithmetic: Arithmetic) {
        let activity = &mut self.activity;
        self.network.foresee::<1, UNITS>(features, activity, arithmetic);
        let [foreseen] = activity.points;
        let row = |units: &[[f32; 1]; UNITS]| -> Row { std::array::from_fn(|unit| units[unit][0]) };
        let (pooled, view, reader) =
            (row(&activity.pooled), row(&activity.view), row(&activity.reader));
        let at_stake = features.bonus[0] + features.stakes.as_flattened().iter().sum::<f32>();
        let lucky = worth.iter().sum::<f32>() > foreseen;
        let weight = if lucky { OPTIMISM } else { 1.0 - OPTIMISM } / (at_stake + 500.0);
        let (weights, gradient) = (&self.network.0, &mut self.gradient.0);

        // Each `to_…` is the slope of the loss along that layer's output.
        let mut to_shares = [0.0; Colour::COUNT];
        let mut to_reader = [0.0; UNITS];
        for colour in 0..features.colours {
            let points = activity.shares[colour][0] * features.stakes[colour][0];
            to_shares[colour] = weight * (points - worth[colour]);
            add_scaled(&mut to_reader, &row(&activity.units[colour]), to_shares[colour]);
        }
        let to_bonus = weight * (activity.bonus_share[0] * features.bonus[0] - worth[BONUS]);
        add_scaled(&mut gradient[part::READER], &to_reader, 1.0);
        add_scaled(&mut gradient[part::VIEW_TO_BONUS], &view, to_bonus);

        let mut to_view = [0.0; UNITS];
        for unit in 0..UNITS {
            add_scaled(&mut gradient[part::VIEW_TO_READER + unit], &to_reader, view[unit]);
            to_view[unit] = dot(&weights[part::VIEW_TO_READER + unit], &to_reader);
        }
        add_scaled(&mut to_view, &weights[part::VIEW_TO_BONUS], to_bonus);
        let to_view = where_active(to_view, &view);

        let mut to_pooled = [0.0; UNITS];
        for unit in 0..UNITS {
            add_scaled(&mut gradient[part::UNITS_TO_VIEW + unit], &to_view, pooled[unit]);
            to_pooled[unit] = dot(&weights[part::UNITS_TO_VIEW + unit], &to_view);
        }
        let mut to_common = [0.0; UNITS];
        for (colour, &to_share) in to_shares.iter().enumerate().take(features.colours) {
            let mut to_units = to_pooled;
            add_scaled(&mut to_units, &reader, to_share);
            let to_units = where_active(to_units, &row(&activity.units[colour]));
            add_scaled(&mut to_common, &to_units, 1.0);
            for input in 0..COLOUR_INPUTS {
                let [value] = features.of_colour[colour][input];
                add_scaled(&mut gradient[part::COLOUR_TO_UNITS + input], &to_units, value);
            }
        }
        for input in 0..BOARD_INPUTS {
            let [value] = features.of_board[input];
            add_scaled(&mut gradient[part::BOARD_TO_UNITS + input], &to_common, value);
            add_scaled(&mut gradient[part::BOARD_TO_VIEW + input], &to_view, value);
        }
    }

    /// Moves the weights against the gradient gathered since the last step.
    #[inline(always)]
    pub fn step(&mut self, rate: f32) {
        self.steps += 1;
        let rate = rate * (1.0 - 0.995f32.powi(self.steps)).sqrt();
        let weights = self.network.0.as_flattened_mut();
        let slopes = self.gradient.0.as_flattened_mut();
        let means = self.mean.0.as_flattened_mut();
        let squares = self.mean_square.0.as_flattened_mut();
        for index in 0..weights.len() {
            // The small addition keeps the means of idle weights clear of slow subnormal numbers.
            let slope = std::mem::take(&mut slopes[index]) + 1e-15;
            means[index] += 0.1 * (slope - means[index]);
            squares[index] += 0.005 * (slope * slope - squares[index]);
            weights[index] -= rate * means[index] / (squares[index].sqrt() + 1e-6);
        }
    }
}

#[inline(always)]
fn where_active(mut slopes: Row, outputs: &Row) -> Row {
    for unit in 0..UNITS {
        slopes[unit] = if outputs[unit] > 0.0 { slopes[unit] } else { 0.0 };
    }
    slopes
}

#[inline(always)]
fn add_scaled(sum: &mut Row, row: &Row, scale: f32) {
    for unit in 0..UNITS {
        sum[unit] += row[unit] * scale;
    }
}

/// Summed in a fixed order that suits vector instructions.
#[inline(always)]
fn dot(first: &Row, second: &Row) -> f32 {
    let mut sums = [0.0; 8];
    for (first, second) in first.as_chunks::<8>().0.iter().zip(second.as_chunks::<8>().0) {
        for index in 0..8 {
            sums[index] += first[index] * second[index];
        }
    }
    let halves: [f32; 4] = std::array::from_fn(|index| sums[index] + sums[index + 4]);
    (halves[0] + halves[2]) + (halves[1] + halves[3])
}
