//! Positions and moves on any board: walls, gates, bent pieces and several goals.

mod bitboards;
mod floor;
mod layout;
mod masks;
mod packed;
mod packing;
mod range;

pub(super) use floor::{Floor, Slide};
pub(super) use layout::{CELLS, Kind, Layout, Spot, at};
pub(super) use packed::{Packed, with_words};
pub(super) use packing::Packing;
