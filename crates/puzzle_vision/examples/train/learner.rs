//! Backpropagation. Hidden weights step by orthogonalised momentum (Muon), and the rest by Adam.

use puzzle_vision::learning::{Layer, Network, Role, Shape, Tensor};

use crate::matrix::{add_transposed_product, product, transposed};
use crate::scenes::Dice;

const RATE: f32 = 0.005;
const DECAY: f32 = 0.06;

/// Gradients summed over a batch, and their running averages.
struct Moments {
    gradient: Vec<f32>,
    mean: Vec<f32>,
    square: Vec<f32>,
}

impl Moments {
    fn new(count: usize) -> Self {
        Self { gradient: vec![0.0; count], mean: vec![0.0; count], square: vec![0.0; count] }
    }

    fn adam(&mut self, values: &mut [f32], rate: f32) {
        for (at, value) in values.iter_mut().enumerate() {
            let gradient = std::mem::take(&mut self.gradient[at]);
            self.mean[at] += 0.1 * (gradient - self.mean[at]);
            self.square[at] += 0.01 * (gradient * gradient + 1e-12 - self.square[at]);
            // Denormal numbers are very slow.
            self.mean[at] += 1e-20;
            *value -= 0.5 * rate * self.mean[at] / (self.square[at].sqrt() + 1e-4);
        }
    }

    fn muon(&mut self, weights: &mut [f32], columns: usize, rate: f32) {
        let ahead = |(mean, gradient): (&mut f32, &mut f32)| {
            *mean = 0.92 * *mean + *gradient + 1e-8;
            0.92 * *mean + std::mem::take(gradient)
        };
        let mut step: Vec<_> = self.mean.iter_mut().zip(&mut self.gradient).map(ahead).collect();
        let length = step.iter().map(|it| it * it).sum::<f32>().sqrt();
        step.iter_mut().for_each(|value| *value /= length);
        // Newton and Schulz's iteration brings every singular value near to 1.
        for _ in 0..5 {
            let mut gram = vec![0.0; columns * columns];
            add_transposed_product(&mut gram, &step, &step, columns);
            let mut factor = product(&gram, &gram, columns);
            factor.iter_mut().zip(&gram).for_each(|(it, gram)| *it = 2.0315 * *it - 4.775 * gram);
            factor.iter_mut().step_by(columns + 1).for_each(|diagonal| *diagonal += 3.4445);
            step = product(&step, &factor, columns);
        }
        let scale = 0.2 * ((weights.len() / columns) as f32).sqrt();
        weights
            .iter_mut()
            .zip(step)
            .for_each(|(it, step)| *it -= rate * (scale * step + DECAY * *it));
    }
}

struct Notes {
    weights: Moments,
    biases: Moments,
    transposed: Vec<f32>,
    /// What was under the kernel at each place, in the last lesson.
    unfolded: Vec<f32>,
}

pub struct Learner {
    pub network: Network,
    notes: Vec<Notes>,
}

fn places([columns, rows]: [usize; 2]) -> impl Iterator<Item = [usize; 2]> {
    (0..rows).flat_map(move |y| (0..columns).map(move |x| [x, y]))
}

/// [`Layer::runs`], counted in values.
fn runs(layer: &Layer, input: &Tensor, place: [usize; 2]) -> impl Iterator<Item = [usize; 3]> {
    layer.runs(input.size, place).map(|run| run.map(|places| places * input.channels))
}

impl Learner {
    pub fn new(shape: &Shape, dice: &mut Dice) -> Self {
        let mut network = Network::zeroed(shape);
        let notes = |layer: &mut Layer| {
            let gain = if matches!(layer.role, Role::Refine | Role::Answer) { 0.3 } else { 1.0 };
            let reach = gain * (6.0 / layer.span() as f32).sqrt();
            layer.weights.fill_with(|| dice.around(reach));
            Notes {
                weights: Moments::new(layer.weights.len()),
                biases: Moments::new(layer.biases.len()),
                transposed: transposed(&layer.weights, layer.biases.len()),
                unfolded: Vec::new(),
            }
        };
        Self { notes: network.0.iter_mut().map(notes).collect(), network }
    }

    /// Adds one lesson to the batch. `mark` gives the gradient of the loss at the outputs.
    pub fn study(&mut self, input: Tensor, mark: impl FnOnce(&[f32]) -> Vec<f32>) {
        let mut seen = vec![input];
        for (index, (layer, notes)) in self.network.0.iter().zip(&mut self.notes).enumerate() {
            let (size, channels) = (layer.output_size(seen[index].size), layer.biases.len());
            notes.unfolded.resize(size[0] * size[1] * layer.span(), 0.0);
            for (place, under) in places(size).zip(notes.unfolded.chunks_mut(layer.span())) {
                under.fill(0.0);
                for [to, from, length] in runs(layer, &seen[index], place) {
                    under[to..to + length]
                        .copy_from_slice(&seen[index].values[from..from + length]);
                }
            }
            let mut values = product(&notes.unfolded, &layer.weights, channels);
            layer.activate(&seen[index], &mut values);
            seen.push(Tensor { size, channels, values });
        }
        let mut blame = mark(&seen[seen.len() - 1].values);
        for (index, (layer, notes)) in self.network.0.iter().zip(&mut self.notes).enumerate().rev()
        {
            let (input, output) = (&seen[index], &seen[index + 1]);
            if layer.role != Role::Answer {
                blame
                    .iter_mut()
                    .zip(&output.values)
                    .for_each(|(it, &value)| *it *= f32::from(value > 0.0));
            }
            blame.chunks(output.channels).for_each(|place| add(&mut notes.biases.gradient, place));
            add_transposed_product(
                &mut notes.weights.gradient,
                &notes.unfolded,
                &blame,
                output.channels,
            );
            if index == 0 {
                break;
            }
            let unfolded = product(&blame, &notes.transposed, layer.span());
            if layer.role != Role::Refine {
                blame = vec![0.0; input.values.len()];
            }
            for (place, under) in places(output.size).zip(unfolded.chunks(layer.span())) {
                for [from, to, length] in runs(layer, input, place) {
                    add(&mut blame[to..to + length], &under[from..]);
                }
            }
        }
    }

    /// Ends a batch, when `done` of the training is behind.
    pub fn step(&mut self, done: f32) {
        let rate = RATE * (done * 50.0 + 0.02).min(1.0).min((1.0 - done) * 1.4);
        for (layer, notes) in self.network.0.iter_mut().zip(&mut self.notes) {
            match layer.role {
                Role::Answer => notes.weights.adam(&mut layer.weights, rate),
                _ => notes.weights.muon(&mut layer.weights, layer.biases.len(), rate),
            }
            notes.biases.adam(&mut layer.biases, rate);
            notes.transposed = transposed(&layer.weights, layer.biases.len());
        }
    }
}

fn add(sums: &mut [f32], values: &[f32]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value);
}
