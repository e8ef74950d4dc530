//! The puzzles that have been added, as the shell sees them.

use std::sync::Arc;

use bevy::prelude::*;
use puzzle_core::{Fit, ReadError, Reader};

use crate::interface::screen::PuzzleId;
use crate::interface::ui::{Action, Widget};

/// What the shell can ask of a puzzle without knowing its type.
#[derive(Clone)]
pub(crate) struct PuzzleEntry {
    pub id: PuzzleId,
    /// A picture that stands for the puzzle, with sides this long.
    pub emblem: Arc<dyn Fn(f32) -> Widget + Send + Sync>,
    /// Opens the unfinished game, or else the puzzle's usual first board.
    pub resume: Action,
    /// The board of a seed.
    pub deal: fn(u64) -> Action,
    /// The chosen level of a file, or its only one; if the puzzle has a notation.
    pub read_level: Option<fn(Reader) -> Result<Action, ReadError>>,
    /// Whatever was pasted, dropped or opened, with how well it fits; if the puzzle has a notation.
    pub receive: Option<fn(&[u8]) -> (Fit, Result<Action, ReadError>)>,
    /// Reads the picture that has arrived, if the puzzle can be read from one.
    pub read_picture: Option<Action>,
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Puzzles(Vec<PuzzleEntry>);

impl Puzzles {
    pub fn entry(&mut self, id: PuzzleId) -> &mut PuzzleEntry {
        self.iter_mut().find(|puzzle| puzzle.id == id).expect("a puzzle is added before its parts")
    }

    /// Whether there is any use in pasting or opening something.
    pub fn can_receive(&self) -> bool {
        self.iter().any(|puzzle| puzzle.receive.is_some())
    }
}
