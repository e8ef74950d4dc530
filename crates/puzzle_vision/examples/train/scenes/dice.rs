//! Random choices, and random colours.

use std::array::from_fn;

/// Red, green and blue from 0 to 1.
pub type Rgb = [f32; 3];
pub const BLACK: Rgb = [0.0; 3];
pub const WHITE: Rgb = [1.0; 3];

pub fn mix(a: Rgb, b: Rgb, share: f32) -> Rgb {
    from_fn(|channel| a[channel] + (b[channel] - a[channel]) * share)
}

/// Towards white for a positive `amount`, and towards black for a negative one.
pub fn shade(colour: Rgb, amount: f32) -> Rgb {
    mix(colour, if amount > 0.0 { WHITE } else { BLACK }, amount.abs())
}

pub fn difference(a: Rgb, b: Rgb) -> f32 {
    ((0..3).map(|channel| (a[channel] - b[channel]).powi(2)).sum::<f32>() / 3.0).sqrt()
}

/// The hue is in turns from red.
pub fn hsv(hue: f32, saturation: f32, value: f32) -> Rgb {
    [5.0, 3.0, 1.0].map(|start| {
        let at = (start + hue * 6.0).rem_euclid(6.0);
        value * (1.0 - saturation * at.min(4.0 - at).clamp(0.0, 1.0))
    })
}

/// SplitMix64. A copy makes the same choices again, which is how tiles come to share a style.
#[derive(Clone, Copy)]
pub struct Dice(pub u64);

impl Dice {
    pub fn fork(&mut self) -> Self {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(mixed ^ mixed >> 31)
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * (self.fork().0 >> 40) as f32 / (1 << 24) as f32
    }

    /// Up to `reach` either side of 0.
    pub fn around(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    /// Even on a logarithmic scale.
    pub fn scale(&mut self, low: f32, high: f32) -> f32 {
        self.between(low.ln(), high.ln()).exp()
    }

    pub fn chance(&mut self, chance: f32) -> bool {
        self.between(0.0, 1.0) < chance
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.fork().0 % bound as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).rev().for_each(|last| items.swap(last, self.below(last + 1)));
    }

    pub fn vivid(&mut self) -> Rgb {
        hsv(
            self.between(0.0, 1.0),
            self.between(0.5, 1.2).min(1.0),
            self.between(0.55, 1.1).min(1.0),
        )
    }

    pub fn wood(&mut self) -> Rgb {
        hsv(self.between(0.04, 0.12), self.between(0.25, 0.75), self.between(0.3, 0.97))
    }

    /// A colour such as programs use: often a grey, or very dark, or very pale.
    pub fn colour(&mut self) -> Rgb {
        let hue = self.between(0.0, 1.0);
        match self.below(8) {
            0 => [self.between(-0.3, 1.3).clamp(0.0, 1.0); 3],
            1 => hsv(hue, self.between(0.0, 0.06), self.between(0.75, 1.0)),
            2 => hsv(hue, self.between(0.0, 0.9), self.between(0.0, 0.35)),
            3 => hsv(hue, self.between(0.05, 0.45), self.between(0.8, 1.0)),
            4 => self.wood(),
            5 => hsv(hue, self.between(0.0, 0.7), self.between(0.2, 0.9)),
            _ => self.vivid(),
        }
    }

    /// A colour at least `gap` from each of `others`, if one turns up.
    pub fn unlike(&mut self, others: &[Rgb], gap: f32) -> Rgb {
        let is_apart = |colour: &Rgb| others.iter().all(|&it| difference(*colour, it) >= gap);
        (0..40).map(|_| self.colour()).find(is_apart).unwrap_or(WHITE)
    }
}
