//! Games as text: board text, level files and share codes.
//!
//! [`Reader`] reads them all. The rest of this module is what a puzzle needs to implement
//! [`Notation`]: it is handed a [`Sheet`] of cells and the [`Keys`] beside them, and is spared
//! encodings, separators, titles, checksums and the layout of level files.

mod bits;
mod characters;
mod encoding;
mod error;
mod fault;
mod game_id;
mod keys;
mod level;
mod level_file;
mod limits;
mod link;
mod pack;
mod reader;
mod share_code;
mod sheet;
mod standard;
mod target;
mod text;
mod writing;

pub use bits::{BitReader, BitWriter, damaged_code};
pub use characters::printable;
pub(crate) use characters::{excerpt, is_name};
pub use error::ReadError;
pub(crate) use game_id::GameId;
pub use keys::Keys;
pub use level::{Fit, Level, Notation};
pub use limits::{MAX_INPUT_BYTES, MAX_LEVELS, MAX_NAME_CHARS, MAX_NOTE_CHARS};
pub use pack::Pack;
pub use reader::{Levels, Reader};
pub use share_code::replay;
pub use sheet::{Mark, Sheet};
pub(crate) use standard::parse_and_display;
pub use target::TargetFields;
