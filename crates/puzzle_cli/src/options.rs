//! The options that several generators share.

use std::hash::{BuildHasher, RandomState};

use clap::Args;

#[derive(Args)]
pub struct Seed {
    /// The same seed always gives the same board [default: a random one, which is printed]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
}

impl Seed {
    /// The `seed` that was used, unless the user gave it and so knows it.
    pub fn if_picked(&self, seed: u64) -> Option<u64> {
        self.seed.is_none().then_some(seed)
    }

    pub fn or_random(&self) -> u64 {
        // Short enough to type again, and for JavaScript to read exactly.
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32)
    }
}

/// The width and the height of `15x10`.
pub fn sides(text: &str) -> Result<(usize, usize), &'static str> {
    let sides = text.split_once(['x', 'X', '×']);
    let sides = sides.and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()));
    sides.ok_or("expected the width and the height, as in 15x10")
}
