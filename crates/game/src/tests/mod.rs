//! Tests of the whole app without a window. Those with one are in `tests/window`.

mod boards;
mod coaching;
mod conformance;
mod devices;
mod editing;
mod fair_results;
mod feel;
mod harness;
mod journal;
mod layout;
mod migration;
mod missions;
mod numbers;
mod own_levels;
mod presentation;
mod progress;
mod random_input;
mod speech;
mod storage;
mod teaching;
mod transfer;
mod two_copies;

mod arrivals;
mod desktop;
mod unfinished_games;
