//! What pieces, ways and parts of the board are called.

use crate::klotski::{Board, Character, Ground, Piece, cast};
use crate::{Cell, Direction, Phrase, phrase};

/// What each piece of one board is called.
pub(in crate::klotski) struct Names {
    /// Standing alone, as in a list.
    labels: Vec<Phrase>,
    /// Within a sentence.
    mentions: Vec<Phrase>,
    /// On the piece in a small diagram.
    marks: Vec<Phrase>,
    /// Whether the goal is Cao Cao's way out.
    pub has_exit: bool,
}

impl Names {
    /// By what a player sees: the story's names, or else the shapes.
    pub fn by_looks(start: &Board) -> Self {
        let Some(characters) = cast(start.pieces()) else {
            return Self::by_shapes(start);
        };
        let mention = |&character: &Character| match character {
            Character::Soldier => phrase!("klotski-a-soldier"),
            general => general.name(),
        };
        let mark = |character: &Character| phrase!(format!("{}-mark", character.name().id()));
        Self {
            labels: characters
                .iter()
                .map(
                    |&it| {
                        if it == Character::Soldier {
                            phrase!("klotski-soldier")
                        } else {
                            it.name()
                        }
                    },
                )
                .collect(),
            mentions: characters.iter().map(mention).collect(),
            marks: characters.iter().map(mark).collect(),
            has_exit: start.pieces().iter().any(|piece| is_bound_for_an_edge(start, piece)),
        }
    }

    /// By the story's names where the board has only letters, or else by the board's own.
    pub fn in_print(start: &Board) -> Self {
        let is_letter = |piece: &Piece| piece.name().len() == 1;
        if cast(start.pieces()).is_some() && start.pieces().iter().all(is_letter) {
            return Self::by_looks(start);
        }
        let own: Vec<_> = start.pieces().iter().map(|it| Phrase::verbatim(it.name())).collect();
        Self { labels: own.clone(), mentions: own.clone(), marks: own, has_exit: false }
    }

    fn by_shapes(start: &Board) -> Self {
        let shapes: Vec<_> = start.pieces().iter().map(shape).collect();
        let of_shape = |text: Phrase, shape: &str| {
            text.with("shape", shape).with("name", phrase!(format!("klotski-shape-{shape}")))
        };
        let label = |shape: &&str| of_shape(phrase!("klotski-piece-label"), shape);
        let mention = |shape: &&str| match shapes.iter().filter(|&other| other == shape).count() {
            1 => of_shape(phrase!("klotski-the-piece"), shape),
            _ => of_shape(phrase!("klotski-a-piece"), shape),
        };
        Self {
            labels: shapes.iter().map(label).collect(),
            mentions: shapes.iter().map(mention).collect(),
            marks: vec![Phrase::verbatim(""); shapes.len()],
            has_exit: false,
        }
    }

    pub fn label(&self, piece: usize) -> &Phrase {
        &self.labels[piece]
    }

    pub fn mark(&self, piece: usize) -> &Phrase {
        &self.marks[piece]
    }

    pub fn mention(&self, piece: usize) -> &Phrase {
        &self.mentions[piece]
    }
}

fn is_bound_for_an_edge(board: &Board, piece: &Piece) -> bool {
    let is_at_edge =
        |cell| Direction::ALL.iter().any(|&it| board.size().neighbour(cell, it).is_none());
    piece.goal().is_some_and(|goal| piece.cells_at(goal).any(is_at_edge))
}

fn shape(piece: &Piece) -> &'static str {
    let (width, height, cells) = (piece.width(), piece.height(), piece.shape().len());
    match (width, height) {
        _ if piece.goal().is_some() => "goal-piece",
        (1, 1) => "single",
        (1, 2) => "upright-bar",
        (2, 1) => "lying-bar",
        (1, _) => "tall-bar",
        (_, 1) => "wide-bar",
        (2, 2) if cells == 3 => "corner-piece",
        _ if cells < width * height => "bent-piece",
        _ if width == height => "square",
        _ => "slab",
    }
}

/// A path, leg by leg: `left 2, up`.
pub(in crate::klotski) fn way(path: &[Direction]) -> Phrase {
    let leg =
        |steps: &[Direction]| phrase!("klotski-leg", way = steps[0].name(), cells = steps.len());
    Phrase::list(phrase!("klotski-between-legs"), path.chunk_by(|a, b| a == b).map(leg))
}

/// Where `to` lies from `from`: `down and left`.
pub(super) fn bearing(from: Cell, to: Cell) -> Phrase {
    let along = |from: usize, to: usize, less: Direction| {
        (from != to).then(|| if to < from { less } else { less.opposite() }.name())
    };
    match (along(from.row, to.row, Direction::Up), along(from.column, to.column, Direction::Left)) {
        (Some(vertical), Some(horizontal)) => phrase!("klotski-bearing", vertical, horizontal),
        (vertical, horizontal) => vertical.or(horizontal).unwrap_or_else(|| Phrase::verbatim("")),
    }
}

/// The part of the floor in which `piece` would stand at `place`, by the edges that it touches.
pub(super) fn region(board: &Board, piece: &Piece, place: Cell) -> Phrase {
    let floor = || board.ground().iter().filter(|(_, ground)| **ground == Ground::Floor);
    let side = |start: usize, length: usize, of: fn(Cell) -> usize| {
        let is_first = floor().all(|(cell, _)| of(cell) >= start);
        let is_last = floor().all(|(cell, _)| of(cell) < start + length);
        i8::from(is_last) - i8::from(is_first)
    };
    let vertical = side(place.row, piece.height(), |cell| cell.row);
    match (vertical, side(place.column, piece.width(), |cell| cell.column)) {
        (-1, -1) => phrase!("klotski-region-top-left"),
        (-1, 0) => phrase!("klotski-region-top-middle"),
        (-1, _) => phrase!("klotski-region-top-right"),
        (0, -1) => phrase!("klotski-region-middle-left"),
        (0, 0) => phrase!("klotski-region-centre"),
        (0, _) => phrase!("klotski-region-middle-right"),
        (_, -1) => phrase!("klotski-region-bottom-left"),
        (_, 0) => phrase!("klotski-region-bottom-middle"),
        (_, _) => phrase!("klotski-region-bottom-right"),
    }
}
