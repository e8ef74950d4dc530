//! Packs of levels.

use super::error::ReadError;
use super::fault::ReadFault;
use super::level::{Level, Notation};
use super::level_file;
use super::reader::Reader;
use crate::Words;

/// Levels in playing order.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pack<P: Notation> {
    /// Its name, which may be empty.
    pub name: Words,
    /// The levels.
    pub levels: Vec<Level<P>>,
}

impl<P: Notation> Pack<P> {
    /// A pack of `levels`.
    pub fn new(name: Words, levels: Vec<Level<P>>) -> Self {
        Self { name, levels }
    }

    /// Reads a level file, and nothing else. A fault in any level is an error.
    pub fn from_ron(bytes: &[u8]) -> Result<Self, ReadError> {
        let levels = Reader::new(bytes).read_each()?;
        if !levels.is_level_file() {
            return Err(ReadFault::NotALevelFile.into());
        }
        Ok(Self::new(levels.name(), levels.collect::<Result<_, _>>()?))
    }

    /// The pack as a level file, which holds each game's starting board.
    pub fn to_ron(&self) -> String {
        level_file::write(&self.name, &self.levels)
    }
}
