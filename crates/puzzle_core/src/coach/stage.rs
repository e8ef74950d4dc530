//! How a puzzle describes the parts of a line.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::Phrase;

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
