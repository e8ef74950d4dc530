//! From a file or raw pixels to a picture of a working size.

use std::fmt;
use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits, RgbImage};
use serde::{Deserialize, Serialize};

use crate::error::{MAX_BYTES, MAX_PIXELS, PictureError};

/// The longer side of a picture is shrunk to this.
const WORKING_SIDE: u32 = 1600;

/// Whether `bytes` start as a PNG, JPEG or WebP file does. Twelve bytes are enough to tell.
pub fn is_picture(bytes: &[u8]) -> bool {
    format(bytes).is_some()
}

fn format(bytes: &[u8]) -> Option<ImageFormat> {
    let known = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP];
    image::guess_format(bytes).ok().filter(|format| known.contains(format))
}

/// An upright, opaque picture of at most 1,600 pixels a side.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Packed", into = "Packed")]
pub struct Picture(RgbImage);

impl Picture {
    /// Decodes a PNG, JPEG or WebP file, unless it is past 20 MiB or 50 megapixels.
    pub fn decode(bytes: &[u8]) -> Result<Self, PictureError> {
        if bytes.len() > MAX_BYTES {
            return Err(PictureError::TooManyBytes);
        }
        let format = format(bytes).ok_or(PictureError::UnknownFormat)?;
        let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
        reader.limits(Limits::default());
        let mut decoder = reader.into_decoder().map_err(|_| PictureError::Damaged)?;
        check_size(decoder.dimensions().into())?;
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let decoded = DynamicImage::from_decoder(decoder).map_err(|_| PictureError::Damaged)?;
        let size = [decoded.width(), decoded.height()];
        let pixels = match decoded.color().has_alpha() {
            true => on_white(decoded.into_rgba8().into_raw()),
            false => decoded.into_rgb8().into_raw(),
        };
        let mut upright = DynamicImage::from(Self::from_rgb(size, pixels)?.0);
        upright.apply_orientation(orientation);
        Ok(Self(upright.into_rgb8()))
    }

    /// Takes four bytes for each pixel, row by row, as a clipboard gives them.
    pub fn from_rgba(width: u32, height: u32, pixels: Vec<u8>) -> Result<Self, PictureError> {
        check_size([width, height])?;
        if pixels.len() != width as usize * height as usize * 4 {
            return Err(PictureError::Damaged);
        }
        Self::from_rgb([width, height], on_white(pixels))
    }

    fn from_rgb([width, height]: [u32; 2], pixels: Vec<u8>) -> Result<Self, PictureError> {
        check_size([width, height])?;
        let whole = RgbImage::from_raw(width, height, pixels).ok_or(PictureError::Damaged)?;
        Ok(Self(if width.max(height) > WORKING_SIDE { shrunk(&whole) } else { whole }))
    }

    /// The width and the height.
    pub fn size(&self) -> [u32; 2] {
        self.0.dimensions().into()
    }

    /// Four bytes for each pixel, row by row.
    pub fn to_rgba(&self) -> Vec<u8> {
        self.rgba().into_flattened()
    }

    pub(crate) fn rgba(&self) -> Vec<[u8; 4]> {
        self.0.pixels().map(|pixel| [pixel[0], pixel[1], pixel[2], u8::MAX]).collect()
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Picture").field(&self.size()).finish()
    }
}

fn check_size([width, height]: [u32; 2]) -> Result<(), PictureError> {
    match u64::from(width) * u64::from(height) {
        0 => Err(PictureError::Damaged),
        1..=MAX_PIXELS => Ok(()),
        _ => Err(PictureError::TooManyPixels([width, height])),
    }
}

/// Drops the alpha, in place, as a page would show the picture.
fn on_white(mut pixels: Vec<u8>) -> Vec<u8> {
    let count = pixels.len() / 4;
    for pixel in 0..count {
        let alpha = u32::from(pixels[pixel * 4 + 3]);
        for channel in 0..3 {
            let ink = u32::from(!pixels[pixel * 4 + channel]);
            pixels[pixel * 3 + channel] = !((ink * alpha / 255) as u8);
        }
    }
    pixels.truncate(count * 3);
    pixels
}

/// Averages by area, which keeps thin lines, and needs no more room than one row.
fn shrunk(whole: &RgbImage) -> RgbImage {
    let scale = f64::from(WORKING_SIDE) / f64::from(whole.width().max(whole.height()));
    let side = |side: u32| ((f64::from(side) * scale).round() as u32).max(1);
    let mut small = RgbImage::new(side(whole.width()), side(whole.height()));
    let (columns, rows) =
        (shares(whole.width(), small.width()), shares(whole.height(), small.height()));
    let mut line = vec![0.0; whole.width() as usize * 3];
    for (row, pixels) in rows.iter().zip(small.rows_mut()) {
        line.fill(0.0);
        for &(y, share) in row {
            let source = &whole.as_raw()[y * line.len()..];
            line.iter_mut().zip(source).for_each(|(sum, &value)| *sum += share * f32::from(value));
        }
        for (column, pixel) in columns.iter().zip(pixels) {
            for (channel, value) in pixel.0.iter_mut().enumerate() {
                let sum: f32 = column.iter().map(|&(x, share)| share * line[x * 3 + channel]).sum();
                *value = (sum + 0.5) as u8;
            }
        }
    }
    small
}

/// For each of `to` places along a side, the places among `from` that it covers, and their shares.
fn shares(from: u32, to: u32) -> Vec<Vec<(usize, f32)>> {
    let step = f64::from(from) / f64::from(to);
    let covered = |place: u32| {
        let (start, end) = (f64::from(place) * step, f64::from(place + 1) * step);
        let share = |at: f64| ((end.min(at + 1.0) - start.max(at)) / step) as f32;
        let places = start as usize..(end.ceil() as usize).min(from as usize);
        places.map(|at| (at, share(at as f64))).collect()
    };
    (0..to).map(covered).collect()
}

/// The pixels as one hexadecimal string, which text formats carry far faster than a list of numbers.
#[derive(Serialize, Deserialize)]
struct Packed {
    size: [u32; 2],
    rgb: String,
}

impl From<Picture> for Packed {
    fn from(picture: Picture) -> Self {
        let digit = |nibble: u8| char::from(b"0123456789abcdef"[usize::from(nibble)]);
        let digits = picture.0.iter().flat_map(|byte| [digit(byte >> 4), digit(byte & 15)]);
        Self { size: picture.size(), rgb: digits.collect() }
    }
}

impl TryFrom<Packed> for Picture {
    type Error = PictureError;

    fn try_from(packed: Packed) -> Result<Self, PictureError> {
        let nibble = |digit: u8| char::from(digit).to_digit(16).map(|value| value as u8);
        let byte = |&[high, low]: &[u8; 2]| Some(nibble(high)? << 4 | nibble(low)?);
        let pixels: Option<_> = packed.rgb.as_bytes().as_chunks().0.iter().map(byte).collect();
        Self::from_rgb(packed.size, pixels.ok_or(PictureError::Damaged)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packing_keeps_every_value_and_a_bad_pack_is_refused() {
        let pixels = (0..=255).flat_map(|value| [value, !value, 7, 255]).collect();
        let picture = Picture::from_rgba(32, 8, pixels).unwrap();
        assert_eq!(Packed::from(picture.clone()).try_into(), Ok(picture));
        for rgb in ["00ff", "00ffzz"] {
            let packed = Packed { size: [1, 1], rgb: rgb.to_owned() };
            assert_eq!(Picture::try_from(packed), Err(PictureError::Damaged));
        }
    }
}
