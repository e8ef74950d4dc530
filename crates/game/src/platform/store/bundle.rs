//! Many of the player's files as one, to be carried to another copy of the game.

use std::collections::BTreeMap;
use std::io;

use serde::{Deserialize, Serialize};

use super::folder::Folder;
use super::format::{Problem, Stored, parse, to_text};
use crate::platform::files::{read_at_most, ron_files};

const FIRST_LINE: &str = "// Popslide progress";
pub(crate) const MOST_BYTES: usize = 64 << 20;

/// Files exactly as they were stored, by their paths within the player's folder.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Bundle(BTreeMap<String, Contents>);

#[derive(Serialize, Deserialize)]
enum Contents {
    Text(String),
    /// A level file may be in another encoding.
    Bytes(Vec<u8>),
}

impl Stored for Bundle {
    const VERSION: u32 = 1;
}

pub(crate) fn is_bundle(bytes: &[u8]) -> bool {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).starts_with(FIRST_LINE.as_bytes())
}

impl Bundle {
    pub fn read(bytes: &[u8]) -> Result<Self, Problem> {
        match bytes.len() > MOST_BYTES {
            true => Err(Problem::Unreadable(io::ErrorKind::FileTooLarge.into())),
            false => parse(bytes),
        }
    }

    pub fn to_bytes(&self) -> io::Result<Vec<u8>> {
        let text = format!("{FIRST_LINE}\n{}\n", to_text(self)?);
        (text.len() <= MOST_BYTES).then(|| text.into()).ok_or(io::ErrorKind::FileTooLarge.into())
    }

    /// Adds the files of `subfolder`, which is empty or ends in `/`, whose paths are `wanted`.
    pub fn gather(
        &mut self,
        folder: &Folder,
        subfolder: &str,
        wanted: impl Fn(&str) -> bool,
    ) -> io::Result<()> {
        for file in ron_files(&folder.path().join(subfolder)) {
            let name = file.path.file_name().unwrap_or_default().to_string_lossy();
            let path = format!("{subfolder}{name}");
            if wanted(&path) {
                let text = String::from_utf8(read_at_most(&file.path, MOST_BYTES + 1)?);
                let contents =
                    text.map_or_else(|it| Contents::Bytes(it.into_bytes()), Contents::Text);
                self.0.insert(path, contents);
            }
        }
        Ok(())
    }

    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(path, contents)| match contents {
            Contents::Text(text) => (path.as_str(), text.as_bytes()),
            Contents::Bytes(bytes) => (path.as_str(), bytes.as_slice()),
        })
    }
}
