//! Stored text: RON, with the version of its format.

use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Something of the player's that is kept from one run of the game to the next.
pub trait Stored: Serialize + DeserializeOwned + Send + 'static {
    /// Raised whenever an older release could no longer read it whole.
    const VERSION: u32;

    /// What to keep when two copies of the game have each changed it, and `newer` was the later.
    fn merged_into(stored: Option<Self>, newer: Self) -> Self {
        let _ = stored;
        newer
    }
}

/// What is wrong with something that is stored.
#[derive(Debug)]
pub(crate) enum Problem {
    Damaged(String),
    Newer,
    Unreadable(io::Error),
    Unwritable(io::Error),
}

impl Problem {
    pub fn damaged(cause: impl std::fmt::Display) -> Self {
        Self::Damaged(puzzle_core::printable(&cause.to_string()))
    }
}

impl From<ron::error::SpannedError> for Problem {
    fn from(error: ron::error::SpannedError) -> Self {
        match error.code {
            // Its own message is advice for programmers.
            ron::Error::ExceededRecursionLimit => {
                Self::damaged(format!("{}: nested too deeply", error.span))
            }
            _ => Self::damaged(error),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    data: T,
}

#[derive(Deserialize)]
struct Version {
    version: u32,
}

pub(crate) fn to_text<T: Stored>(data: &T) -> io::Result<String> {
    let file = Versioned { version: T::VERSION, data };
    let style = ron::ser::PrettyConfig::new().depth_limit(5).new_line("\n");
    ron::ser::to_string_pretty(&file, style).map_err(io::Error::other)
}

/// As UTF-8, unless a byte-order mark says otherwise, as Windows editors may have it.
pub(crate) fn decode(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>, Problem> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text),
        (_, encoding, true) => Err(Problem::damaged(format!("not {}", encoding.name()))),
    }
}

pub(crate) fn parse<T: Stored>(bytes: &[u8]) -> Result<T, Problem> {
    parse_up_to(T::VERSION, bytes)
}

pub(crate) fn parse_up_to<T: DeserializeOwned>(version: u32, bytes: &[u8]) -> Result<T, Problem> {
    let text = decode(bytes)?;
    match ron::from_str::<Versioned<T>>(&text) {
        Ok(file) if file.version <= version => Ok(file.data),
        Ok(_) => Err(Problem::Newer),
        Err(error) => match ron::from_str::<Version>(&text) {
            Ok(file) if file.version > version => Err(Problem::Newer),
            _ => Err(error.into()),
        },
    }
}
