//! The angles at which a board may lie.

use crate::plane::Plane;
use crate::pyramid::Pyramid;

const SAMPLES: f32 = 240.0;
/// A sweep finds boards within this many degrees of its own angle.
const REACH: i32 = 10;

/// Upright, and the commonest other direction of edges, in radians. The likelier comes first.
pub fn angles(pyramid: &Pyramid) -> [f32; 2] {
    let step = (pyramid.size()[0].max(pyramid.size()[1]) / SAMPLES).max(1.0);
    let size = pyramid.size().map(|side| (side / step) as usize);
    let samples = pyramid.patch(Plane::scale([step; 2]), size);
    let light = |x: usize, y: usize| samples[y * size[0] + x][..3].iter().sum::<f32>();
    // Edges that are square to each other vote together.
    let mut votes = [0.0; 90];
    for (x, y) in (2..size[1]).flat_map(|y| (2..size[0]).map(move |x| (x - 2, y - 2))) {
        // Scharr's weights favour no direction.
        let smooth = |step: &dyn Fn(usize) -> f32| 3.0 * (step(0) + step(2)) + 10.0 * step(1);
        let across = smooth(&|row| light(x + 2, y + row) - light(x, y + row));
        let down = smooth(&|column| light(x + column, y + 2) - light(x + column, y));
        let degrees = down.atan2(across).to_degrees().round() as i32;
        votes[degrees.rem_euclid(90) as usize] += across.hypot(down);
    }
    let support = |degrees: i32| -> f32 {
        (degrees - 3..=degrees + 3).map(|near| votes[near.rem_euclid(90) as usize]).sum()
    };
    let others = (-44..=45_i32).filter(|degrees| degrees.abs() >= REACH);
    let tilt = others.max_by(|&a, &b| support(a).total_cmp(&support(b))).unwrap_or(0);
    // Most pictures are upright, and round tiles that touch have their clearest edges on the diagonals.
    let order =
        if tilt.abs() < 35 && support(tilt) > 1.6 * support(0) { [tilt, 0] } else { [0, tilt] };
    order.map(|degrees| (degrees as f32).to_radians())
}
