//! An input, what should come of it, and how far the network is from that.

use std::collections::BTreeMap;

use puzzle_vision::learning::{Tensor, sigmoid, softmax};

/// What one output, or ten from it on, should say.
pub enum Aim {
    Whether(bool),
    OneOfTen(usize),
    /// A value, and the weight of its error.
    Value(f32, f32),
}

pub struct Lesson {
    pub input: Tensor,
    /// The name of each aim, and its place among the outputs.
    pub aims: Vec<(&'static str, usize, Aim)>,
}

/// For each name, the sum of errors and their count.
pub type Errors = BTreeMap<&'static str, (f32, f32)>;

/// The gradient of the loss at `outputs`.
pub fn mark(aims: &[(&'static str, usize, Aim)], outputs: &[f32], errors: &mut Errors) -> Vec<f32> {
    let mut gradient = vec![0.0; outputs.len()];
    for &(name, at, ref aim) in aims {
        let error = match *aim {
            Aim::Whether(truth) => {
                gradient[at] = sigmoid(outputs[at]) - f32::from(truth);
                f32::from(gradient[at].abs() > 0.5)
            }
            Aim::OneOfTen(class) => {
                gradient[at..at + 10].copy_from_slice(&softmax::<10>(&outputs[at..]));
                gradient[at + class] -= 1.0;
                f32::from(gradient[at + class] < -0.5)
            }
            Aim::Value(value, weight) => {
                gradient[at] = weight * (outputs[at] - value).clamp(-1.0, 1.0);
                (outputs[at] - value).abs()
            }
        };
        let (sum, count) = errors.entry(name).or_default();
        (*sum, *count) = (*sum + error, *count + 1.0);
    }
    // Denormal numbers are very slow.
    gradient.iter().map(|&slope| if slope.abs() < 1e-7 { 0.0 } else { slope }).collect()
}
