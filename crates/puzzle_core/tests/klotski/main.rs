//! The Klotski solvers, the distance table, the generator and the shipped levels.

mod boards;
mod distances;
mod generating;
mod known;
#[path = "../support/languages.rs"]
mod languages;
mod levels;
mod limits;
mod pens;
mod plain;
mod solving;
