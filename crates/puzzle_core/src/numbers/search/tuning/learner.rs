//! A network in training: its first weights, and Adam's steps from them.

use crate::Seeded;
use crate::numbers::search::network::{Network, Place, Tables, UNITS};

pub struct Learner {
    pub network: Network,
    /// The slope of the loss by each weight, since the last step.
    pub slopes: Vec<f32>,
    /// Running means of each slope and of its square.
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: i32,
}

/// A network that knows only that far tiles cost more. Each hidden unit watches the tiles near
/// some place, or those that belong near it, for some ways that they have to go.
pub fn untrained(side: usize, random: &mut Seeded) -> Network {
    let tables = Tables::new(side);
    let mut weights = vec![0.0; tables.len];
    let mut draw = || random.below(2001) as f32 / 1000.0 - 1.0;
    let places: Vec<_> = (0..side * side).map(|index| Place(index / side, index % side)).collect();
    let apart =
        |one: Place, other: Place| [one.0 as f32 - other.0 as f32, one.1 as f32 - other.1 as f32];
    for unit in 0..UNITS {
        let centre = [(); 2].map(|()| (draw() + 1.0) * (side - 1) as f32 / 2.0);
        let reach = [(); 2].map(|()| 1.2 * (side as f32 / 2.0).powf(draw() * 0.7 + 0.3));
        let tastes = [(); 2].map(|()| [(); 5].map(|()| draw()));
        let near = |place: Place| {
            let [up, left] = apart(place, Place(0, 0));
            (-((up - centre[0]) / reach[0]).powi(2) - ((left - centre[1]) / reach[1]).powi(2)).exp()
        };
        for (&home, &at) in places.iter().flat_map(|home| places.iter().map(move |at| (home, at))) {
            let [up, left] = apart(home, at);
            let traits = [up, left, up.abs(), left.abs(), (up.abs() + left.abs()).min(1.0)];
            let [by_place, by_home, lines] = tables.of_tile(home, at);
            for (product, (rows, place)) in
                [(by_place, at), (by_home, home)].into_iter().enumerate()
            {
                let taste: f32 =
                    traits.iter().zip(tastes[product]).map(|(it, taste)| it * taste).sum();
                weights[rows[0] * UNITS + unit] = near(place);
                weights[rows[1] * UNITS + unit] =
                    taste * if unit % 2 == product { 0.15 } else { 0.02 };
            }
            weights[lines[0] * UNITS + unit] = 0.1 * draw();
            weights[lines[1] * UNITS + unit] = 0.1 * draw();
            weights[tables.of_way(home, at)] = 1.2 * up.hypot(left).powf(1.3);
        }
        weights[tables.of_output(Place(0, 0))[0] * UNITS + unit] = 0.1 * draw();
    }
    Network { tables, weights }
}

impl Learner {
    pub fn new(network: Network) -> Self {
        let [slopes, means, squares] = [(); 3].map(|()| vec![0.0; network.tables.len]);
        Self { network, slopes, means, squares, steps: 0 }
    }

    #[inline(always)]
    pub fn step(&mut self, rate: f32) {
        const KEPT: [f32; 2] = [0.9, 0.998];
        self.steps += 1;
        let rate =
            rate * (1.0 - KEPT[1].powi(self.steps)).sqrt() / (1.0 - KEPT[0].powi(self.steps));
        let tables = self.network.tables;
        let by_gap = tables.of_output(Place(0, 0))[1] * UNITS;
        let singles = tables.rows * UNITS;
        // The gap's own output weights multiply large sums, so they move more gently.
        for (range, share) in [(0..by_gap, 1.0), (by_gap..singles, 0.3), (singles..tables.len, 1.0)]
        {
            let moments =
                self.means[range.clone()].iter_mut().zip(&mut self.squares[range.clone()]);
            let weights =
                self.network.weights[range.clone()].iter_mut().zip(&mut self.slopes[range]);
            for ((weight, slope), (mean, square)) in weights.zip(moments) {
                // The small addends keep unused weights' moments from the slow, subnormal numbers.
                *mean = KEPT[0] * *mean + (1.0 - KEPT[0]) * *slope + 1e-20;
                *square = KEPT[1] * *square + (1.0 - KEPT[1]) * *slope * *slope + 1e-20;
                *weight -= rate * share * *mean / (square.sqrt() + 1e-2);
                *slope = 0.0;
            }
        }
    }
}
