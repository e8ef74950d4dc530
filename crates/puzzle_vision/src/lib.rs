//! Reads Star Pop, Klotski and Numbers boards from screenshots and photographs.

mod error;
mod picture;
mod reading;

pub use error::PictureError;
pub use picture::{MAX_BYTES, Picture, is_picture};
pub use reading::{Guidance, Kind, Reading};

/// Reads the board within the corners given. Every cell is doubtful.
pub fn read(kind: Kind, picture: &Picture, guidance: Guidance) -> Result<Reading, PictureError> {
    let corners = guidance.corners.ok_or(PictureError::NoBoard(kind))?;
    let size @ [columns, rows] = match kind {
        Kind::StarPop => guidance.size.unwrap_or([10, 10]),
        Kind::Klotski => [4, 5],
        Kind::Numbers => guidance.size.unwrap_or([4, 4]),
    };
    if !size.iter().all(|side| kind.sides().contains(side)) {
        return Err(PictureError::Size(kind, size));
    }
    let doubtful: Vec<_> = (0..columns * rows).map(|at| [at / columns, at % columns]).collect();
    let ([width, height], pixels) = (picture.size().map(|side| side as usize), picture.rgba());
    let colour = |&[row, column]: &[usize; 2]| {
        let mix = |a: [f32; 2], b: [f32; 2], t: f32| [0, 1].map(|i| a[i] + (b[i] - a[i]) * t);
        let (u, v) = ((column as f32 + 0.5) / columns as f32, (row as f32 + 0.5) / rows as f32);
        let [x, y] = mix(mix(corners[0], corners[1], u), mix(corners[3], corners[2], u), v);
        let place = |at: f32, side: usize| ((at * side as f32) as usize).min(side - 1);
        match pixels[place(y, height) * width + place(x, width)].map(|value| value > 140) {
            [true, false, false, _] => 1,
            [true, true, false, _] => 2,
            [false, true, false, _] => 3,
            [true, false, true, _] => 5,
            _ => 4,
        }
    };
    let cells = match kind {
        Kind::StarPop => doubtful.iter().map(colour).collect(),
        _ => vec![0; columns * rows],
    };
    Ok(Reading { kind, corners, size, cells, doubtful })
}
