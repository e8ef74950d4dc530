//! What a Star Pop level asks, and its fields in a level file.

use serde::{Deserialize, Serialize};

use super::fault::StarPopFault;
use crate::notation::TargetFields;
use crate::{Cell, ReadError};

/// What a level asks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Targets {
    /// The scores that earn one, two and three stars.
    pub stars: [u32; 3],
    /// Pops that earn three stars. Reading a level does not replay them.
    pub solution: Vec<Cell>,
}

impl Targets {
    /// Targets with the pops that reach the highest.
    pub fn new(stars: [u32; 3], solution: Vec<Cell>) -> Self {
        Self { stars, solution }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Fields {
    stars: Option<[u32; 3]>,
    #[serde(default)]
    solution: Vec<(usize, usize)>,
}

impl TargetFields for Targets {
    type Fields = Fields;

    fn from_fields(Fields { stars, solution }: &Fields) -> Result<Self, ReadError> {
        let pops = solution.iter().map(|&(row, column)| Cell::new(row, column));
        match stars {
            Some(stars) if stars.is_sorted() => Ok(Self::new(*stars, pops.collect())),
            Some(_) => Err(StarPopFault::FallingStars.into()),
            None => Err(StarPopFault::SolutionWithoutStars.into()),
        }
    }

    fn to_fields(&self) -> Fields {
        let solution = self.solution.iter().map(|cell| (cell.row, cell.column)).collect();
        Fields { stars: Some(self.stars), solution }
    }
}
