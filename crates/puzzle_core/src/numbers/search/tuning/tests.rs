//! The slopes are those of the network that the beam uses.

use super::gradient::{Gradient, Judged};
use super::learner::untrained;
use super::*;
use crate::numbers::generate;
use crate::numbers::search::network::{Network, UNITS};

#[test]
fn a_small_step_along_the_slopes_changes_a_value_as_they_say() {
    let size = Size::new(5, 4).unwrap();
    let network = untrained(7, &mut Seeded::new(1));
    let estimate = Estimate::new(&network, size);
    let boards = [1, 2].map(|seed| generate(size, seed).unwrap().tiles);
    let difference = |estimate: &Estimate| {
        let [one, other] =
            boards.each_ref().map(|it| Judged::new(estimate, &estimate.squares(it)).value);
        one - other
    };
    let squares = boards.each_ref().map(|tiles| estimate.squares(tiles));
    let (mut gradient, mut slopes) = (Gradient::new(size), vec![0.0; network.tables.len]);
    gradient.add(&estimate, &squares.each_ref().map(|it| Judged::new(&estimate, it)), &[1.0, -1.0]);
    gradient.pass_to(&network, &mut slopes);
    let singles = network.tables.rows * UNITS;
    // Each step is long enough to show through the rounding.
    for (part, expected) in
        [(0..singles / 3, 0.1), (singles / 3..singles, 0.1), (singles..slopes.len(), 8.0)]
    {
        let mut weights = network.weights.clone();
        let length: f32 = slopes[part.clone()].iter().map(|slope| slope * slope).sum();
        part.for_each(|index| weights[index] += expected * slopes[index] / length);
        let stepped = Estimate::new(&Network { weights, ..network }, size);
        let ratio = (difference(&stepped) - difference(&estimate)) / expected;
        assert!((0.7..1.4).contains(&ratio), "{ratio} of {expected}");
    }
}

#[test]
fn a_seed_decides_the_file_and_only_known_frames_are_trained() {
    let file = |seed| train(7, 6, seed, drop).unwrap();
    assert!(file(1) == file(1) && file(1) != file(2));
    assert!(Network::from_file(7, &file(1)).is_some());
    assert_eq!(train(5, 6, 1, drop), None);
}
