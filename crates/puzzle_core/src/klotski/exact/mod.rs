//! Breadth-first search, which proves what it finds.

mod archive;
mod arena;
mod halt;
mod layers;
mod space;
mod start;
mod table;

pub(super) use arena::Arena;
pub(super) use halt::{Halt, Until};
pub(super) use layers::Layers;
pub(super) use space::{Key, Node, Space};
pub(super) use start::Starts;
pub(super) use table::Table;
