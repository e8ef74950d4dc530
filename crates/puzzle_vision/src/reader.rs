//! From a picture and the player's guidance to a reading.

use crate::lattice::Lattice;
use crate::plane::{Point, distance};
use crate::puzzles::read_cells;
use crate::pyramid::Pyramid;
use crate::search::find;
use crate::snap::settle;
use crate::survey::Surveyor;
use crate::{Guidance, Kind, Picture, PictureError, Reading, klotski};

/// Under this quality the board itself is in doubt, and with it every cell.
const TRUSTED: f32 = 0.6;

/// Finds and reads a board of `kind`. With corners given, it always reads something.
pub fn read(kind: Kind, picture: &Picture, guidance: Guidance) -> Result<Reading, PictureError> {
    let size = guidance.size.filter(|_| kind != Kind::Klotski);
    if let Some(size) = size.filter(|size| !size.iter().all(|side| kind.sides().contains(side))) {
        return Err(PictureError::Size(kind, size));
    }
    if guidance.corners.is_some_and(|corners| !is_convex(corners)) {
        return Err(PictureError::Corners);
    }
    let surveyor = Surveyor { kind, pyramid: Pyramid::new(picture) };
    let [width, height] = surveyor.pyramid.size();
    let within =
        |corners, size| read_cells(&surveyor, settle(&surveyor, Lattice::within(corners, size)));
    let board = match guidance.corners.map(|all| all.map(|[x, y]| [x * width, y * height])) {
        Some(corners) => within(corners, size.unwrap_or_else(|| count_cells(&surveyor, corners))),
        None => {
            let found = find(&surveyor, None).ok_or(PictureError::NoBoard(kind))?;
            match size.filter(|&size| size != found.lattice.size) {
                Some(size) => within(found.lattice.corners(), size),
                None => found,
            }
        }
    };
    let found = board.lattice.corners().map(|[x, y]| [x / width, y / height]);
    let found = found.map(|corner| corner.map(|at| at.clamp(0.0, 1.0)));
    let places = board.lattice.places().zip(board.doubts);
    let doubtful = places.filter(|&(_, is_doubtful)| is_doubtful || board.quality < TRUSTED);
    Ok(Reading {
        kind,
        corners: guidance.corners.unwrap_or(found),
        size: board.lattice.size,
        cells: board.cells,
        doubtful: doubtful.map(|([x, y], _)| [y as usize, x as usize]).collect(),
    })
}

/// The columns and rows between `corners`, or the usual ones if no board is seen there.
fn count_cells(surveyor: &Surveyor, corners: [Point; 4]) -> [usize; 2] {
    let found = || find(surveyor, Some(corners)).map(|board| board.lattice);
    match surveyor.kind {
        Kind::Klotski => klotski::SIZE,
        Kind::Numbers => found().map_or([4, 4], |lattice| lattice.size),
        // The corners may take in empty rows and columns.
        Kind::StarPop => found().map_or([10, 10], |lattice| {
            let [a, b, c, d] = corners.map(|corner| lattice.plane.inverse().at(corner));
            let sides = [distance(a, b) + distance(d, c), distance(a, d) + distance(b, c)];
            let (least, most) = Kind::StarPop.sides().into_inner();
            sides.map(|twice| ((twice / 2.0).round() as usize).clamp(least, most))
        }),
    }
}

fn is_convex(corners: [Point; 4]) -> bool {
    let bends = [0, 1, 2, 3].map(|first| {
        let [a, b, c] = [0, 1, 2].map(|next| corners[(first + next) % 4]);
        (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0])
    });
    let is_one_way = |sign: f32| bends.iter().all(|bend| bend.is_finite() && bend * sign > 0.0);
    is_one_way(1.0) || is_one_way(-1.0)
}
