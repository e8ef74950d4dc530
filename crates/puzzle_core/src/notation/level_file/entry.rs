//! One level in a level file: the fields that all puzzles share, and those of the puzzle's target.
//!
//! Serde's `flatten` can neither read RON structs nor refuse unknown fields. So [`Sieve`] takes the
//! shared fields out as they pass, and shows the target a struct of the rest.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{DeserializeSeed, Error, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};

use crate::Words;
use crate::notation::{TargetFields, printable};

pub(super) struct Entry<T: TargetFields> {
    pub id: String,
    pub name: Words,
    pub note: Words,
    pub board: String,
    pub target: Option<T::Fields>,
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

    fn visit_map<M: MapAccess<'de>>(self, map: M) -> Result<Entry<T>, M::Error> {
        let mut sieve = Sieve { map, shared: Shared::default(), waiting: None, known: &[] };
        sieve.waiting = sieve.next_of_target()?;
        let has_target = sieve.waiting.is_some();
        let target = has_target.then(|| T::Fields::deserialize(&mut sieve)).transpose()?;
        let Shared { id, name, note, board } = sieve.shared;
        Ok(Entry {
            id: printable(&id.unwrap_or_default()),
            name: name.unwrap_or_default(),
            note: note.unwrap_or_default(),
            board: board.ok_or_else(|| M::Error::missing_field("board"))?,
            target,
        })
    }
}

#[derive(Default)]
struct Shared {
    id: Option<String>,
    name: Option<Words>,
    note: Option<Words>,
    board: Option<String>,
}

struct Sieve<M> {
    map: M,
    shared: Shared,
    /// A field of the target whose name has been read, but not passed on.
    waiting: Option<String>,
    /// The names of the target's fields.
    known: &'static [&'static str],
}

impl<'de, M: MapAccess<'de>> Sieve<M> {
    fn next_of_target(&mut self) -> Result<Option<String>, M::Error> {
        let Self { map, shared, .. } = self;
        while let Some(field) = map.next_key()? {
            match field {
                Field::Id => fill_once(&mut shared.id, "id", map)?,
                Field::Name => fill_once(&mut shared.name, "name", map)?,
                Field::Note => fill_once(&mut shared.note, "note", map)?,
                Field::Board => fill_once(&mut shared.board, "board", map)?,
                Field::Other(name) => return Ok(Some(name)),
            }
        }
        Ok(None)
    }
}

fn fill_once<'de, T: Deserialize<'de>, M: MapAccess<'de>>(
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

impl<'de, M: MapAccess<'de>> MapAccess<'de> for Sieve<M> {
    type Error = M::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, M::Error> {
        let name =
            if self.waiting.is_some() { self.waiting.take() } else { self.next_of_target()? };
        let pass_on = |name: String| match self.known.contains(&&*name) {
            true => seed.deserialize(name.into_deserializer()),
            false => Err(M::Error::unknown_field(&name, self.known)),
        };
        name.map(pass_on).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, M::Error> {
        self.map.next_value_seed(seed)
    }
}

impl<'de, M: MapAccess<'de>> Deserializer<'de> for &mut Sieve<M> {
    type Error = M::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, M::Error> {
        visitor.visit_map(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, M::Error> {
        self.known = fields;
        visitor.visit_map(self)
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}
