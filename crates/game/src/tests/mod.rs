//! Tests of the whole app without a window. Those with one are in `tests/window.rs`.

mod boards;
mod coaching;
mod devices;
mod editing;
mod feel;
mod harness;
mod layout;
mod missions;
mod numbers;
mod own_levels;
mod parcels;
mod presentation;
mod progress;
mod random_input;
mod speech;
mod storage;
mod teaching;
mod transfer;

mod arrivals;
mod desktop;
mod layers;
mod unfinished_games;
