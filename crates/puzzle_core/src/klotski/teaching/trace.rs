//! Where every piece stands all through a line.

use crate::klotski::{Board, Move, Piece};
use crate::teaching::Mark;
use crate::{Cell, Direction};

/// A line of moves, replayed once.
pub(super) struct Trace<'a> {
    pub board: &'a Board,
    pub line: &'a [Move],
    /// For each piece, its place after each of its own moves, with the number of moves made by then.
    stops: Vec<Vec<(usize, Cell)>>,
}

impl<'a> Trace<'a> {
    /// The line is cut before a move that has no piece or leaves the board.
    pub fn new(board: &'a Board, line: &'a [Move]) -> Self {
        let mut stops: Vec<_> =
            board.pieces().iter().map(|piece| vec![(0, piece.place())]).collect();
        let mut follow = |index: usize, action: &Move| {
            let stops = stops.get_mut(action.piece)?;
            let step = |place, &step| board.size().neighbour(place, step);
            let end = action.path.iter().try_fold(stops.last()?.1, step)?;
            stops.push((index + 1, end));
            Some(())
        };
        let followed = (0..).zip(line).map_while(|(index, action)| follow(index, action)).count();
        Self { board, line: &line[..followed], stops }
    }

    pub fn piece(&self, index: usize) -> &Piece {
        &self.board.pieces()[index]
    }

    /// Where `piece` stands once `made` moves have been made.
    pub fn place(&self, piece: usize, made: usize) -> Cell {
        let stops = &self.stops[piece];
        stops[stops.partition_point(|&(when, _)| when <= made) - 1].1
    }

    /// `piece` as it stands now, going to where it is once `made` moves have been made.
    pub fn mark(&self, piece: usize, made: usize) -> Mark {
        let (body, place) = (self.piece(piece), self.place(piece, made));
        Mark::new(body.cells(), body.cells_at(place).filter(|_| place != body.place()))
    }

    /// The moves for which the piece of the move at `index` then stays put.
    pub fn rest_after(&self, index: usize) -> usize {
        let stops = &self.stops[self.line[index].piece];
        let next = stops.get(stops.partition_point(|&(when, _)| when <= index + 1));
        next.map_or(self.line.len(), |&(when, _)| when - 1) - (index + 1)
    }

    /// Every cell that the piece of the move at `index` covers on its way.
    pub fn swept(&self, index: usize) -> Vec<Cell> {
        let Move { piece, path } = &self.line[index];
        let places = path.iter().scan(self.place(*piece, index), |place, &step| {
            *place = self.board.size().neighbour(*place, step)?;
            Some(*place)
        });
        places.flat_map(|place| self.piece(*piece).cells_at(place)).collect()
    }

    /// The cells that the move at `index` leaves empty.
    pub fn vacated(&self, index: usize) -> Vec<Cell> {
        let mover = self.line[index].piece;
        let cells = |made| self.piece(mover).cells_at(self.place(mover, made));
        cells(index).filter(|&cell| cells(index + 1).all(|covered| covered != cell)).collect()
    }

    /// How many cells `piece` is from its goal after `made` moves, if it has one.
    pub fn distance(&self, piece: usize, made: usize) -> Option<usize> {
        Some(apart(self.place(piece, made), self.piece(piece).goal()?))
    }

    pub fn is_solved(&self, made: usize) -> bool {
        (0..self.stops.len()).all(|piece| self.distance(piece, made).unwrap_or(0) == 0)
    }

    /// For each piece that lies across the way of the only goal piece and is then left behind for
    /// good: the index of the move by which that happens, and the piece.
    pub fn passings(&self) -> Vec<(usize, usize)> {
        let Some((hero, way)) = self.escape() else { return Vec::new() };
        let front = |piece: usize, made: usize| {
            let (place, piece) = (self.place(piece, made), self.piece(piece));
            match way {
                Direction::Down => (place.row + piece.height()) as isize,
                Direction::Up => -(place.row as isize),
                Direction::Right => (place.column + piece.width()) as isize,
                Direction::Left => -(place.column as isize),
            }
        };
        let is_vertical = matches!(way, Direction::Up | Direction::Down);
        let breadth = |piece: &Piece| if is_vertical { piece.width() } else { piece.height() };
        let bars = (0..self.stops.len()).filter(|&it| it != hero && breadth(self.piece(it)) > 1);
        let passing = |bar: usize| {
            let last_ahead = (0..=self.line.len()).rfind(|&at| front(bar, at) > front(hero, at))?;
            (last_ahead < self.line.len()).then_some((last_ahead, bar))
        };
        bars.filter_map(passing).collect()
    }

    /// The only goal piece, and the only side of the board that its goal touches.
    fn escape(&self) -> Option<(usize, Direction)> {
        let mut heroes = (0..self.stops.len()).filter(|&it| self.piece(it).goal().is_some());
        let hero = heroes.next().filter(|_| heroes.next().is_none())?;
        let (piece, size) = (self.piece(hero), self.board.size());
        let goal = piece.goal()?;
        let touches =
            |&side: &Direction| piece.cells_at(goal).any(|it| size.neighbour(it, side).is_none());
        let mut sides = Direction::ALL.into_iter().filter(touches);
        Some((hero, sides.next().filter(|_| sides.next().is_none())?))
    }
}

pub(super) fn apart(a: Cell, b: Cell) -> usize {
    a.row.abs_diff(b.row) + a.column.abs_diff(b.column)
}
