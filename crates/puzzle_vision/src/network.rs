//! Small convolutional networks, and the form in which they are stored.

/// Every layer has a multiple of this many outputs, so that its sums become vector instructions.
pub const LANES: usize = 16;

/// Values by row, then column, then channel.
#[derive(Clone, Debug)]
pub struct Tensor {
    pub size: [usize; 2],
    pub channels: usize,
    pub values: Vec<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A 4×4 kernel at every other place, rectified.
    Halve,
    /// A 3×3 kernel added to its input, rectified.
    Refine,
    /// One 4×4 kernel over the whole of a 4×4 input, rectified.
    Gather,
    /// A 1×1 kernel.
    Answer,
}

impl Role {
    /// The side of the kernel, its stride, and the padding.
    fn reach(self) -> [usize; 3] {
        match self {
            Self::Halve => [4, 2, 1],
            Self::Refine => [3, 1, 1],
            Self::Gather => [4, 1, 0],
            Self::Answer => [1, 1, 0],
        }
    }
}

/// The channels that go in, and the role and channels of each layer.
pub struct Shape(pub usize, pub &'static [(Role, usize)]);

#[derive(Clone)]
pub struct Layer {
    pub role: Role,
    pub inputs: usize,
    /// One row for each value under the kernel, with a weight for each output.
    pub weights: Vec<f32>,
    pub biases: Vec<f32>,
}

impl Layer {
    /// How many values are under the kernel.
    pub fn span(&self) -> usize {
        self.role.reach()[0].pow(2) * self.inputs
    }

    pub fn output_size(&self, input: [usize; 2]) -> [usize; 2] {
        let [kernel, stride, padding] = self.role.reach();
        input.map(|side| (side + 2 * padding - kernel) / stride + 1)
    }

    /// Each row of places under the kernel at `[x, y]`: where it starts in the kernel, where it
    /// starts in the input, and its length. Padding is left out.
    #[inline]
    pub fn runs(&self, input: [usize; 2], [x, y]: [usize; 2]) -> impl Iterator<Item = [usize; 3]> {
        let [kernel, stride, padding] = self.role.reach();
        let inside = |at: usize, side: usize| {
            padding.saturating_sub(at * stride)..kernel.min(side + padding - at * stride)
        };
        let columns = inside(x, input[0]);
        inside(y, input[1]).map(move |row| {
            let source = (y * stride + row - padding) * input[0] + x * stride + columns.start;
            [row * kernel + columns.start, source - padding, columns.len()]
        })
    }

    /// Turns the weighted sums into the layer's output.
    pub fn activate(&self, input: &Tensor, sums: &mut [f32]) {
        for place in sums.chunks_exact_mut(self.biases.len()) {
            place.iter_mut().zip(&self.biases).for_each(|(sum, bias)| *sum += bias);
        }
        if self.role == Role::Refine {
            sums.iter_mut().zip(&input.values).for_each(|(sum, value)| *sum += value);
        }
        if self.role != Role::Answer {
            sums.iter_mut().for_each(|sum| *sum = sum.max(0.0));
        }
    }

    fn run(&self, input: &Tensor) -> Tensor {
        let (size, channels) = (self.output_size(input.size), self.biases.len());
        let (lit, mut values) = (Lit::new(input), vec![0.0; size[0] * size[1] * channels]);
        for (at, sums) in values.chunks_mut(channels).enumerate() {
            let place = [at % size[0], at / size[0]];
            // As many sums at once as there are registers for.
            match channels / LANES {
                blocks if blocks % 3 == 0 => self.weigh::<{ 3 * LANES }>(&lit, place, sums),
                blocks if blocks % 2 == 0 => self.weigh::<{ 2 * LANES }>(&lit, place, sums),
                _ => self.weigh::<LANES>(&lit, place, sums),
            }
        }
        self.activate(input, &mut values);
        Tensor { size, channels, values }
    }

    #[inline(never)]
    fn weigh<const N: usize>(&self, input: &Lit, place: [usize; 2], outputs: &mut [f32]) {
        let (weights, blocks) = (self.weights.as_chunks::<N>().0, outputs.len() / N);
        for (block, outputs) in outputs.as_chunks_mut().0.iter_mut().enumerate() {
            let mut sums = [0.0; N];
            for [to, from, places] in self.runs(input.size, place) {
                let (to, first) = (to * self.inputs, from * self.inputs);
                for &(at, value) in &input.values[input.starts[from]..input.starts[from + places]] {
                    let row = &weights[(at as usize - first + to) * blocks + block];
                    sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += value * weight);
                }
            }
            *outputs = sums;
        }
    }
}

/// The values of a tensor that are not zero. After rectifying, that is under half of them.
struct Lit {
    size: [usize; 2],
    /// Each with its index in the tensor.
    values: Vec<(u32, f32)>,
    /// Where each place's values start, and where the last ends.
    starts: Vec<usize>,
}

impl Lit {
    fn new(tensor: &Tensor) -> Self {
        let (mut values, mut starts) = (vec![(0, 0.0); tensor.values.len()], vec![0]);
        let (mut at, mut count) = (0, 0);
        for place in tensor.values.chunks(tensor.channels) {
            for &value in place {
                // Without a branch, which could not be predicted.
                values[count] = (at, value);
                (at, count) = (at + 1, count + usize::from(value != 0.0));
            }
            starts.push(count);
        }
        Self { size: tensor.size, values, starts }
    }
}

#[derive(Clone)]
pub struct Network(pub Vec<Layer>);

impl Network {
    pub fn zeroed(&Shape(mut inputs, layers): &Shape) -> Self {
        let layer = |&(role, outputs): &(Role, usize)| {
            let weights = vec![0.0; role.reach()[0].pow(2) * inputs * outputs];
            let inputs = std::mem::replace(&mut inputs, outputs);
            Layer { role, inputs, weights, biases: vec![0.0; outputs] }
        };
        Self(layers.iter().map(layer).collect())
    }

    /// For each output in turn: its bias and its scale as `f32`, then a signed byte for each weight.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for layer in &self.0 {
            for (output, bias) in layer.biases.iter().enumerate() {
                let weights = layer.weights[output..].iter().step_by(layer.biases.len());
                let scale = weights.clone().fold(1e-9, |most, it| it.abs().max(most)) / 127.0;
                bytes.extend([bias.to_le_bytes(), scale.to_le_bytes()].as_flattened());
                bytes.extend(weights.map(|weight| (weight / scale).round() as i8 as u8));
            }
        }
        bytes
    }

    pub fn from_bytes(shape: &Shape, bytes: &[u8]) -> Self {
        let (mut network, mut bytes) = (Self::zeroed(shape), bytes.iter().copied());
        for layer in &mut network.0 {
            let outputs = layer.biases.len();
            for (output, bias) in layer.biases.iter_mut().enumerate() {
                let mut float = || f32::from_le_bytes([0; 4].map(|_| bytes.next().unwrap_or(0)));
                *bias = float();
                let scale = float();
                let weights = layer.weights[output..].iter_mut().step_by(outputs);
                weights.zip(&mut bytes).for_each(|(it, byte)| *it = f32::from(byte as i8) * scale);
            }
        }
        network
    }

    pub fn run(&self, input: Tensor) -> Tensor {
        self.0.iter().fold(input, |input, layer| layer.run(&input))
    }
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// The probabilities that `logits` stand for.
pub fn softmax<const N: usize>(logits: &[f32]) -> [f32; N] {
    let most = logits[..N].iter().copied().fold(f32::MIN, f32::max);
    let odds: [f32; N] = std::array::from_fn(|class| (logits[class] - most).exp());
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}
