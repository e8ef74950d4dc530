//! How a puzzle describes the parts of a line.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{Cell, Phrase};

/// A part of a line that ends at a position which a person can recognise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stage {
    /// Its moves, as indices into the line.
    pub moves: Range<usize>,
    /// A few words for a list.
    pub title: Phrase,
    /// A sentence that says what it achieves.
    pub aim: Phrase,
}

impl Stage {
    /// The stage that is made of `moves`.
    pub fn new(moves: Range<usize>, title: Phrase, aim: Phrase) -> Self {
        Self { moves, title, aim }
    }
}

/// A move as a list writes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MoveName {
    /// What is moved, such as "Ma Chao".
    pub piece: Phrase,
    /// What is done with it, such as "down 2".
    pub way: Phrase,
}

impl MoveName {
    /// Pairs the two.
    pub fn new(piece: Phrase, way: Phrase) -> Self {
        Self { piece, way }
    }
}

/// Something on the board that the coach is talking about.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mark {
    /// The cells of a piece or a group, as the board stands.
    pub cells: Vec<Cell>,
    /// The cells that it is going to. There are none where it stays, or vanishes.
    pub to: Vec<Cell>,
}

impl Mark {
    /// What is on `cells`, and is going `to` others.
    pub fn new(cells: impl IntoIterator<Item = Cell>, to: impl IntoIterator<Item = Cell>) -> Self {
        Self { cells: cells.into_iter().collect(), to: to.into_iter().collect() }
    }
}

/// A sentence, and the things on the board that it is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Remark {
    /// It is true of the board as it stands.
    pub words: Phrase,
    /// What it speaks of.
    pub marks: Vec<Mark>,
}

impl Remark {
    /// Pairs the two.
    pub fn new(words: Phrase, marks: impl IntoIterator<Item = Mark>) -> Self {
        Self { words, marks: marks.into_iter().collect() }
    }
}

impl From<Phrase> for Remark {
    fn from(words: Phrase) -> Self {
        Self::new(words, [])
    }
}
