//! Why a picture gives no board.

use std::fmt;
use std::sync::LazyLock;

use puzzle_core::{Phrase, Texts, phrase};
use serde::{Deserialize, Serialize};

use crate::Kind;

/// The largest file that is decoded.
pub const MAX_BYTES: usize = 20 << 20;
pub(crate) const MAX_PIXELS: u64 = 50_000_000;

/// Why a picture gives no board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum PictureError {
    /// The file is past [`MAX_BYTES`].
    TooManyBytes,
    /// A picture of this width and height is past 50 megapixels.
    TooManyPixels([u32; 2]),
    /// The file is not PNG, JPEG or WebP.
    UnknownFormat,
    /// The file does not decode, or the pixels do not fill the size.
    Damaged,
    /// Nothing in the picture looks like a board of this puzzle.
    NoBoard(Kind),
    /// The corners given are not those of a convex quadrilateral.
    Corners,
    /// No board of this puzzle has the columns and rows given.
    Size(Kind, [usize; 2]),
}

impl PictureError {
    /// What to tell the player.
    pub fn phrase(&self) -> Phrase {
        match *self {
            Self::TooManyBytes => phrase!("picture-too-many-bytes", most = MAX_BYTES >> 20),
            Self::TooManyPixels([width, height]) => {
                phrase!("picture-too-many-pixels", width, height, most = MAX_PIXELS / 1_000_000)
            }
            Self::UnknownFormat => phrase!("picture-unknown-format"),
            Self::Damaged => phrase!("picture-damaged"),
            Self::NoBoard(kind) => phrase!("picture-no-board", puzzle = kind.id()),
            Self::Corners => phrase!("picture-corners"),
            Self::Size(kind, [width, height]) => {
                let (least, most) = kind.sides().into_inner();
                phrase!("picture-size", width, height, least, most)
            }
        }
    }
}

static ENGLISH: LazyLock<Texts> = LazyLock::new(|| {
    let mut texts = Texts::default();
    texts.add(Texts::ENGLISH, include_str!("../../../assets/locales/en/core-pictures.ftl"));
    texts
});

impl fmt::Display for PictureError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&ENGLISH.word(Texts::ENGLISH, &self.phrase()))
    }
}

impl std::error::Error for PictureError {}
