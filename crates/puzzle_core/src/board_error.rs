//! Why a set-up is not a valid board.

use crate::Cell;
use crate::words::phrase_enum;

/// The most rows, and the most columns, of a board.
pub(crate) const MAX_SIDE: usize = 32;
/// The most pieces on a board.
pub(crate) const MAX_PIECES: usize = 128;
/// The most colours on a board.
pub(crate) const MAX_COLOURS: usize = 9;

phrase_enum! {
    /// Why a set-up is not a valid board of pieces or tiles. Pieces are given by name.
    ///
    /// A puzzle with other faults to report makes a [`ReadError`](crate::ReadError) of a message.
    #[derive(thiserror::Error)]
    #[non_exhaustive]
    pub enum BoardError {
        Size { width: usize, height: usize } => "board-size", most = MAX_SIDE;
        TooManyPieces(count: usize) => "board-too-many-pieces", most = MAX_PIECES;
        EmptyPiece(piece: String) => "board-empty-piece";
        NameUsedTwice(piece: String) => "board-name-used-twice";
        SplitPiece { piece: String, cell: Cell } => "board-split-piece";
        Blocked { piece: String, cell: Cell } => "board-blocked";
        NoGoal => "board-no-goal";
        GoalOffBoard(piece: String) => "board-goal-off-board";
        GoalOnWall { piece: String, cell: Cell } => "board-goal-on-wall";
        GoalsOverlap(first: String, second: String) => "board-goals-overlap";
        Colours(count: usize) => "board-colours", most = MAX_COLOURS;
        FloatingTile(cell: Cell) => "board-floating-tile";
        NoTiles => "board-no-tiles";
    }
}
