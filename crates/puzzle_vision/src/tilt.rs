//! The angle at which a board may lie in a photograph.

use crate::plane::Plane;
use crate::pyramid::Pyramid;

const SAMPLES: f32 = 240.0;
/// The upright search reaches this many degrees each way.
const UPRIGHT: i32 = 12;

/// The commonest direction of edges, or of those square to them, that is not upright. In radians.
pub fn tilt(pyramid: &Pyramid) -> f32 {
    let step = (pyramid.size()[0].max(pyramid.size()[1]) / SAMPLES).max(1.0);
    let size = pyramid.size().map(|side| (side / step) as usize);
    let samples = pyramid.patch(Plane::scale([step; 2]), size);
    let light = |x: usize, y: usize| samples[y * size[0] + x][..3].iter().sum::<f32>();
    let mut votes = [0.0; 90];
    for (x, y) in (2..size[1]).flat_map(|y| (2..size[0]).map(move |x| (x - 2, y - 2))) {
        // Scharr's weights favour no direction.
        let smooth = |step: &dyn Fn(usize) -> f32| 3.0 * (step(0) + step(2)) + 10.0 * step(1);
        let across = smooth(&|row| light(x + 2, y + row) - light(x, y + row));
        let down = smooth(&|column| light(x + column, y + 2) - light(x + column, y));
        let degrees = down.atan2(across).to_degrees().round() as i32;
        votes[degrees.rem_euclid(90) as usize] += across.hypot(down);
    }
    let support = |degrees: &i32| -> f32 {
        (degrees - 3..=degrees + 3).map(|near| votes[near.rem_euclid(90) as usize]).sum()
    };
    let tilted = (-44..=45_i32).filter(|degrees| degrees.abs() >= UPRIGHT);
    (tilted.max_by(|a, b| support(a).total_cmp(&support(b))).unwrap_or(0) as f32).to_radians()
}
