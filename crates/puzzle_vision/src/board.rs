//! A board as read from one lattice, to be weighed against others.

use crate::lattice::Lattice;

#[derive(Clone)]
pub struct Board {
    pub lattice: Lattice,
    pub cells: Vec<u8>,
    pub doubts: Vec<bool>,
    /// From 0 to 1, how much it looks like a board of the puzzle.
    pub quality: f32,
    /// About how many cells bear that out.
    pub support: f32,
}
