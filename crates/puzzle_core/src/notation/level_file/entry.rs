//! One level in a level file: the fields that all puzzles share, and those of the puzzle's target.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::notation::printable;
use crate::{ReadError, Words};

/// How a level's target is stored, in fields beside the level's name and board.
pub trait TargetFields: Sized {
    /// The names of the fields.
    const NAMES: &'static [&'static str];

    /// The fields' values, each of which may be missing.
    type Fields: Default;

    /// Reads the value of `name`, which is one of [`TargetFields::NAMES`].
    fn read_field<'de, M: MapAccess<'de>>(
        fields: &mut Self::Fields,
        name: &'static str,
        map: &mut M,
    ) -> Result<(), M::Error>;

    /// Checks the values. A level with none has no target.
    fn from_fields(fields: &Self::Fields) -> Result<Option<Self>, ReadError>;

    /// Each field's name, and its value in RON.
    fn to_fields(&self) -> Vec<(&'static str, String)>;
}

/// Reads the value of a field that may be given only once.
pub(crate) fn fill_once<'de, T: Deserialize<'de>, M: MapAccess<'de>>(
    slot: &mut Option<T>,
    name: &'static str,
    map: &mut M,
) -> Result<(), M::Error> {
    if slot.is_some() {
        return Err(M::Error::duplicate_field(name));
    }
    *slot = Some(map.next_value()?);
    Ok(())
}

pub(super) struct Entry<T: TargetFields> {
    pub id: String,
    pub name: Words,
    pub note: Words,
    pub board: String,
    pub target: T::Fields,
}

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum Field {
    Id,
    Name,
    Note,
    Board,
    Other(String),
}

// Not derived, since serde's `flatten` can neither read RON structs nor refuse unknown fields.
impl<'de, T: TargetFields> Deserialize<'de> for Entry<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Level", &[], EntryVisitor(PhantomData))
    }
}

struct EntryVisitor<T>(PhantomData<T>);

impl<'de, T: TargetFields> Visitor<'de> for EntryVisitor<T> {
    type Value = Entry<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a level")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Entry<T>, M::Error> {
        let (mut id, mut name, mut note, mut board) = (None::<String>, None, None, None);
        let mut target = T::Fields::default();
        while let Some(field) = map.next_key()? {
            match field {
                Field::Id => fill_once(&mut id, "id", &mut map)?,
                Field::Name => fill_once(&mut name, "name", &mut map)?,
                Field::Note => fill_once(&mut note, "note", &mut map)?,
                Field::Board => fill_once(&mut board, "board", &mut map)?,
                Field::Other(other) => match T::NAMES.iter().find(|&&known| known == other) {
                    Some(known) => T::read_field(&mut target, known, &mut map)?,
                    None => return Err(M::Error::unknown_field(&other, T::NAMES)),
                },
            }
        }
        Ok(Entry {
            id: printable(&id.unwrap_or_default()),
            name: name.unwrap_or_default(),
            note: note.unwrap_or_default(),
            board: board.ok_or_else(|| M::Error::missing_field("board"))?,
            target,
        })
    }
}
