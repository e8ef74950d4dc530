//! Reads Star Pop, Klotski and Numbers boards from screenshots and photographs.
//!
//! A small network for each puzzle surveys the picture at many scales, and says where tiles are and
//! how far off their centres it looked. A lattice is snapped to that, and the puzzle's rules choose
//! the likeliest board on it.
//!
//! ```
//! use puzzle_vision::{Guidance, Kind, Picture, PictureError, read};
//!
//! let blank = Picture::from_rgba(64, 64, vec![255; 64 * 64 * 4])?;
//! let answer = read(Kind::Klotski, &blank, Guidance::default());
//! assert_eq!(answer, Err(PictureError::NoBoard(Kind::Klotski)));
//! # Ok::<(), PictureError>(())
//! ```

mod assignment;
mod board;
mod error;
#[doc(hidden)]
mod features;
#[doc(hidden)]
mod klotski;
#[doc(hidden)]
mod lattice;
mod look;
#[doc(hidden)]
mod network;
#[doc(hidden)]
mod numbers;
mod picture;
#[doc(hidden)]
mod plane;
mod puzzles;
#[doc(hidden)]
mod pyramid;
mod reader;
mod reading;
mod search;
mod snap;
mod star_pop;
mod survey;
mod tilt;

pub use error::{MAX_BYTES, PictureError};
pub use picture::{Picture, is_picture};
pub use reader::read;
pub use reading::{Guidance, Kind, Reading};

/// What the trainer shares with the reader, so that a network is taught what it will be shown.
#[doc(hidden)]
pub mod learning {
    pub use crate::features::{CHROMA, features};
    pub use crate::klotski::Part;
    pub use crate::lattice::Lattice;
    pub use crate::network::{LANES, Layer, Network, Role, Shape, Tensor, sigmoid, softmax};
    pub use crate::numbers::numeral;
    pub use crate::plane::{Plane, Point};
    pub use crate::pyramid::Pyramid;
    pub use crate::survey::{SURVEYOR, output};
}
