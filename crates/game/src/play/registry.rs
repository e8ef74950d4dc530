//! The puzzles that have been added, as the shell sees them.

use std::sync::Arc;

use bevy::prelude::*;
use puzzle_core::{ReadError, Reader, Words};

use crate::interface::screen::PuzzleId;
use crate::interface::ui::Widget;

/// Takes the player to a board or a screen.
pub(crate) type Opener = Box<dyn FnOnce(&mut World) + Send + Sync>;

/// What the shell can ask of a puzzle without knowing its type.
#[derive(Clone)]
pub(crate) struct PuzzleEntry {
    pub id: PuzzleId,
    /// A picture that stands for the puzzle, with sides this long.
    pub emblem: Arc<dyn Fn(f32) -> Widget + Send + Sync>,
    pub unfinished: fn(&World) -> Option<Unfinished>,
    /// Opens the unfinished game, or else the puzzle's usual first board.
    pub resume: fn(&mut World),
    /// The board of a seed.
    pub deal: fn(u64) -> Opener,
    /// The chosen level of a file, or its only one; if the puzzle has a notation.
    pub read_level: Option<fn(Reader) -> Result<Opener, ReadError>>,
    /// Whatever was pasted, dropped or opened; if the puzzle has a notation.
    pub receive: Option<fn(&[u8]) -> Result<Opener, ReadError>>,
}

/// A game that can be continued.
pub(crate) struct Unfinished {
    pub title: Words,
    /// Milliseconds since 1970.
    pub last_played: i64,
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

    /// The unfinished game that was played most recently.
    pub fn last_played(&self, world: &World) -> Option<(PuzzleEntry, Unfinished)> {
        let games =
            self.iter().filter_map(|puzzle| Some((puzzle.clone(), (puzzle.unfinished)(world)?)));
        games.max_by_key(|(_, game)| game.last_played)
    }
}

pub(crate) fn sending(message: impl Message) -> Opener {
    Box::new(|world| _ = world.write_message(message))
}
