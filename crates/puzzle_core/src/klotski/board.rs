//! A valid Klotski position.

use std::sync::Arc;

use crate::{BoardError, Cell, Grid, Size};

/// What lies under the pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ground {
    /// Open to every piece.
    #[default]
    Floor,
    /// Open to none.
    Wall,
    /// Open only to pieces that have a goal.
    Gate,
}

/// A piece where it stands. Its place, like its goal, is the top-left corner of its bounding box.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    // Shared, since games and searches copy boards often.
    name: Arc<str>,
    shape: Arc<[Cell]>,
    place: Cell,
    goal: Option<Cell>,
}

impl Piece {
    /// A piece without a goal that covers `cells`. [`Board::new`] checks that they join up.
    pub fn new(name: &str, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        cells.sort_unstable();
        cells.dedup();
        let top = cells.first().map_or(0, |cell| cell.row);
        let left = cells.iter().map(|cell| cell.column).min().unwrap_or(0);
        let shape = cells.iter().map(|cell| Cell::new(cell.row - top, cell.column - left));
        Self { name: name.into(), shape: shape.collect(), place: Cell::new(top, left), goal: None }
    }

    /// The same piece with another goal, or none.
    #[must_use]
    pub fn with_goal(self, goal: Option<Cell>) -> Self {
        Self { goal, ..self }
    }

    /// The same piece somewhere else.
    #[must_use]
    pub fn with_place(self, place: Cell) -> Self {
        Self { place, ..self }
    }

    /// Its name in board text.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its cells as offsets from its place, in reading order.
    pub fn shape(&self) -> &[Cell] {
        &self.shape
    }

    /// The columns that it spans.
    pub fn width(&self) -> usize {
        self.shape.iter().map(|cell| cell.column + 1).max().unwrap_or(0)
    }

    /// The rows that it spans.
    pub fn height(&self) -> usize {
        self.shape.last().map_or(0, |cell| cell.row + 1)
    }

    /// Where it stands.
    pub fn place(&self) -> Cell {
        self.place
    }

    /// Where it must stand to win, if anywhere.
    pub fn goal(&self) -> Option<Cell> {
        self.goal
    }

    /// The cells that it covers, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells_at(self.place)
    }

    /// The cells that it would cover at `place`.
    pub fn cells_at(&self, place: Cell) -> impl Iterator<Item = Cell> {
        self.shape.iter().map(move |&offset| place.offset_by(offset))
    }

    pub(crate) fn may_enter(&self, ground: Ground) -> bool {
        match ground {
            Ground::Floor => true,
            Ground::Wall => false,
            Ground::Gate => self.goal.is_some(),
        }
    }
}

/// Ground and pieces that obey the rules. A piece keeps its index in [`Board::pieces`] as it moves.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    ground: Arc<Grid<Ground>>,
    pieces: Vec<Piece>,
}

impl Board {
    /// The most pieces that a board holds.
    pub const MAX_PIECES: usize = crate::board_error::MAX_PIECES;

    /// Checks a set-up.
    pub fn new(ground: Grid<Ground>, pieces: Vec<Piece>) -> Result<Self, BoardError> {
        if pieces.len() > Self::MAX_PIECES {
            return Err(BoardError::TooManyPieces(pieces.len()));
        }
        check_pieces(&ground, &pieces)?;
        check_goals(&ground, &pieces)?;
        Ok(Self { ground: Arc::new(ground), pieces })
    }

    /// The board's extent.
    pub fn size(&self) -> Size {
        self.ground.size()
    }

    /// The floor, walls and gates.
    pub fn ground(&self) -> &Grid<Ground> {
        &self.ground
    }

    /// The pieces.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// The index of the piece that covers `cell`.
    pub fn piece_at(&self, cell: Cell) -> Option<usize> {
        self.pieces.iter().position(|piece| piece.cells().any(|covered| covered == cell))
    }

    /// Whether every piece that has a goal stands on it.
    pub fn is_solved(&self) -> bool {
        self.pieces.iter().all(|piece| piece.goal.is_none_or(|goal| goal == piece.place))
    }

    /// A test of whether the piece at `index` could stand at a place while the others stay put.
    pub(crate) fn room_for(&self, index: usize) -> impl Fn(Cell) -> bool {
        let piece = &self.pieces[index];
        let mut open = Grid::from_fn(self.size(), |cell| piece.may_enter(self.ground[cell]));
        for (_, other) in self.pieces.iter().enumerate().filter(|&(other, _)| other != index) {
            other.cells().for_each(|cell| open[cell] = false);
        }
        move |place| piece.cells_at(place).all(|cell| open.get(cell) == Some(&true))
    }

    /// Moves a piece without checking the way or the place.
    pub(crate) fn put(&mut self, index: usize, place: Cell) {
        self.pieces[index].place = place;
    }
}

fn check_pieces(ground: &Grid<Ground>, pieces: &[Piece]) -> Result<(), BoardError> {
    let mut owners = Grid::filled(ground.size(), None);
    for (index, piece) in pieces.iter().enumerate() {
        let name = || piece.name().to_owned();
        if pieces[..index].iter().any(|other| other.name == piece.name) {
            return Err(BoardError::NameUsedTwice(name()));
        }
        for cell in piece.cells() {
            let open = ground.get(cell).is_some_and(|&ground| piece.may_enter(ground));
            if !open || owners[cell].replace(index).is_some() {
                return Err(BoardError::Blocked { piece: name(), cell });
            }
        }
        let first = piece.cells().next().ok_or_else(|| BoardError::EmptyPiece(name()))?;
        let body = ground.size().flood(first, |cell| owners[cell] == Some(index));
        if let Some(cell) = piece.cells().find(|cell| !body.contains(cell)) {
            return Err(BoardError::SplitPiece { piece: name(), cell });
        }
    }
    Ok(())
}

fn check_goals(ground: &Grid<Ground>, pieces: &[Piece]) -> Result<(), BoardError> {
    if pieces.iter().all(|piece| piece.goal.is_none()) {
        return Err(BoardError::NoGoal);
    }
    let mut claimed = Grid::filled(ground.size(), None);
    for piece in pieces {
        let name = || piece.name().to_owned();
        for cell in piece.goal.into_iter().flat_map(|goal| piece.cells_at(goal)) {
            match ground.get(cell) {
                None => return Err(BoardError::GoalOffBoard(name())),
                Some(Ground::Wall) => return Err(BoardError::GoalOnWall { piece: name(), cell }),
                Some(_) => {}
            }
            if let Some(other) = claimed[cell].replace(piece.name()) {
                return Err(BoardError::GoalsOverlap(other.to_owned(), name()));
            }
        }
    }
    Ok(())
}
