//! Positions and moves on any board: walls, gates, bent pieces and several goals.

mod floor;
mod layout;
mod packed;
mod range;

pub(super) use floor::{Floor, Slide};
pub(super) use layout::{CELLS, Kind, Layout, Spot};
pub(super) use packed::{Packed, Packing, with_words};
