//! What a level asks of the player, as fields of a level file.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::error::ReadError;

/// How a level's target is stored: in fields beside the level's name and board.
pub trait TargetFields: Sized {
    /// A struct with named fields, none of which is `id`, `name`, `note` or `board`.
    ///
    /// A level with none of them has no target, and one with any other field is refused.
    type Fields: Serialize + DeserializeOwned;

    /// Checks the values.
    fn from_fields(fields: &Self::Fields) -> Result<Self, ReadError>;

    /// The values to write.
    fn to_fields(&self) -> Self::Fields;

    /// The oldest version of level files that can hold this target.
    fn format_version(&self) -> u64 {
        1
    }
}

#[derive(Serialize, Deserialize)]
pub struct NoFields {}

/// For levels that ask only to be solved.
impl TargetFields for () {
    type Fields = NoFields;

    fn from_fields(_: &NoFields) -> Result<Self, ReadError> {
        Ok(())
    }

    fn to_fields(&self) -> NoFields {
        NoFields {}
    }
}

#[derive(Serialize, Deserialize)]
pub struct Par {
    par: usize,
}

/// The field `par`: the fewest moves that solve the board.
impl TargetFields for usize {
    type Fields = Par;

    fn from_fields(fields: &Par) -> Result<Self, ReadError> {
        Ok(fields.par)
    }

    fn to_fields(&self) -> Par {
        Par { par: *self }
    }
}
