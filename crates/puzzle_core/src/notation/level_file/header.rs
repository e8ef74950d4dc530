//! The two fields that say who can read a level file.

use std::fmt;

use serde::de::{DeserializeSeed, Error, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::syntax;

/// Whichever of the version and the puzzle could be read, however faulty the rest of the file is.
#[derive(Default)]
pub(super) struct Header {
    pub version: Option<u64>,
    pub puzzle: Option<String>,
}

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum Field {
    Version,
    Puzzle,
    #[serde(other)]
    Other,
}

impl Header {
    pub fn read(text: &str) -> Self {
        let mut header = Self::default();
        // Any fault is found again, and reported, when the whole file is read.
        let _ = syntax::parse(text, &mut header);
        header
    }
}

impl<'de> DeserializeSeed<'de> for &mut Header {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_struct("Pack", &[], self)
    }
}

impl<'de> Visitor<'de> for &mut Header {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a level file")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<(), M::Error> {
        while self.version.is_none() || self.puzzle.is_none() {
            match map.next_key()?.ok_or_else(|| M::Error::missing_field("version"))? {
                Field::Version => self.version = Some(map.next_value()?),
                Field::Puzzle => self.puzzle = Some(map.next_value()?),
                Field::Other => _ = map.next_value::<IgnoredAny>()?,
            }
        }
        Ok(())
    }
}
