//! A picture that has been pasted, dropped or opened.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use bevy::prelude::*;
use puzzle_vision::{Picture, PictureError};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::platform::exchange::Exchanged;

/// The last one, until a puzzle has taken it.
#[derive(Resource, Clone, Serialize, Deserialize)]
pub(crate) enum ArrivedPicture {
    File(Bytes),
    /// Its size, and its pixels as RGBA.
    Pixels([u32; 2], Bytes),
}

impl ArrivedPicture {
    pub fn of(answer: &Exchanged) -> Option<Self> {
        match answer {
            Exchanged::File { contents: Ok(bytes), .. } if puzzle_vision::is_picture(bytes) => {
                Some(Self::File(Bytes(bytes[..].into())))
            }
            Exchanged::Pixels(size, rgba) => Some(Self::Pixels(*size, Bytes(rgba[..].into()))),
            _ => None,
        }
    }

    pub fn decode(&self) -> Result<Picture, PictureError> {
        match self {
            Self::File(bytes) => Picture::decode(bytes),
            &Self::Pixels([width, height], ref rgba) => {
                Picture::from_rgba(width, height, rgba.to_vec())
            }
        }
    }
}

/// Goes to a browser's worker as Base64, since a list of millions of numbers would hold up the page.
#[derive(Clone, Deref)]
pub(crate) struct Bytes(pub Arc<[u8]>);

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        STANDARD.encode(&self.0).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Bytes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = STANDARD.decode(String::deserialize(deserializer)?);
        bytes.map(|bytes| Self(bytes.into())).map_err(serde::de::Error::custom)
    }
}
