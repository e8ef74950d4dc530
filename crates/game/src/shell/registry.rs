//! The puzzles that have been added, as the shell sees them.

use bevy::prelude::*;
use puzzle_core::{ReadError, Words};

use super::ui::Widget;

/// A puzzle's name in files and on the command line, and the prefix of its translations.
pub(crate) type PuzzleId = &'static str;

/// Takes the player to a board or a screen.
pub(crate) type Opener = Box<dyn FnOnce(&mut World) + Send + Sync>;

/// What the shell can ask of a puzzle without knowing its type.
#[derive(Clone, Copy)]
pub(crate) struct PuzzleEntry {
    pub id: PuzzleId,
    /// A picture that stands for the puzzle, with sides this long.
    pub emblem: fn(f32) -> Widget,
    pub unfinished: fn(&World) -> Option<Unfinished>,
    /// Opens the unfinished game, or else the puzzle's usual first board.
    pub resume: fn(&mut World),
    /// The board of a seed, if the puzzle deals from seeds alone.
    pub deal: fn(u64) -> Option<Opener>,
    /// One level of a file, by its number if the file has several.
    pub read_level: fn(&[u8], Option<usize>) -> Result<Opener, ReadError>,
    /// Whatever was pasted or dropped.
    pub receive: fn(&[u8]) -> Result<Opener, ReadError>,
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
    /// The unfinished game that was played most recently.
    pub fn last_played(&self, world: &World) -> Option<(PuzzleEntry, Unfinished)> {
        let games = self.iter().filter_map(|puzzle| Some((*puzzle, (puzzle.unfinished)(world)?)));
        games.max_by_key(|(_, game)| game.last_played)
    }
}
