//! Reading a Klotski board.

mod part;
mod seams;
mod tiling;

use std::array::from_fn;

pub use part::Part;
pub use tiling::SIZE;
use tiling::{CELLS, Scores, likeliest};

use crate::board::Board;
use crate::lattice::{Lattice, Place, places};
use crate::look::{Look, WHOLE};
use crate::network::softmax;
use crate::plane::Plane;
use crate::pyramid::Pyramid;
use crate::survey::{Sight, Survey, Surveyor, output};

/// A cell is doubtful if a tiling that differs there scores within this of the best.
const MARGIN: f32 = 5.0;

/// Cells this near in look are the same thing.
const SAME: f32 = 0.03;

fn scores(sight: Sight) -> [f32; Part::COUNT] {
    softmax(&sight.0[output::PARTS..]).map(|chance: f32| (chance + 1e-4).ln())
}

pub fn outline(survey: &Survey) -> Option<Lattice> {
    let sights = |[x, y]: Place| -> Vec<Sight> {
        places(SIZE).map(|[dx, dy]| survey.at([x + dx, y + dy])).collect()
    };
    let evidence = |first| sights(first).iter().map(Sight::evidence).sum::<f32>();
    let room = [0, 1].map(|axis| (survey.lattice.size[axis] + 3).saturating_sub(SIZE[axis]));
    let mut windows: Vec<_> = places(room).map(|[x, y]| [x - 1, y - 1]).collect();
    windows.sort_by(|&a, &b| evidence(b).total_cmp(&evidence(a)));
    let score = |first: Place| {
        let sights = sights(first);
        (evidence(first) / 2.0 + likeliest(&from_fn(|cell| scores(sights[cell]))).score, first)
    };
    let (_, first) = windows.into_iter().take(5).map(score).max_by(|a, b| a.0.total_cmp(&b.0))?;
    Some(survey.lattice.window(first, SIZE))
}

pub fn read(surveyor: &Surveyor, lattice: Lattice) -> Board {
    let (seen, fit) = in_mirrors(surveyor, lattice);
    let mut scores = seen;
    weigh_likes(&mut scores, &surveyor.pyramid, &lattice);
    let first = likeliest(&scores);
    seams::weigh(&mut scores, &surveyor.pyramid, &lattice, &first.pieces);
    let best = likeliest(&scores);
    let chances: [f32; CELLS] = from_fn(|cell| seen[cell][best.parts[cell] as usize].exp());
    let quality = (fit * chances.iter().sum::<f32>() / CELLS as f32).sqrt();
    let is_doubtful = |cell: usize| {
        let mut otherwise = scores;
        otherwise[cell][best.parts[cell] as usize] = f32::NEG_INFINITY;
        chances[cell] < 0.15 || likeliest(&otherwise).score > best.score - MARGIN
    };
    let doubts = (0..CELLS).map(is_doubtful).collect();
    Board { lattice, cells: best.pieces.to_vec(), doubts, quality, support: quality * CELLS as f32 }
}

/// Uses the cells that look the same as each other.
fn weigh_likes(scores: &mut Scores, pyramid: &Pyramid, lattice: &Lattice) {
    let looks: Vec<_> = places(SIZE).map(|it| Look::at(pyramid, lattice, it, WHOLE)).collect();
    let likes = |cell: usize, reach: f32| -> Vec<usize> {
        (0..CELLS).filter(|&other| looks[cell].distance(&looks[other]) < reach).collect()
    };
    let [gaps, singles] =
        [Part::Empty, Part::Single].map(|part| scores.map(|it| it[part as usize]));
    let soldiers = |cell| likes(cell, 1.5 * SAME).iter().filter(|&&it| singles[it] > -1.5).count();
    let are_soldiers_alike = (0..CELLS).any(|cell| soldiers(cell) >= 3);
    for (cell, scores) in scores.iter_mut().enumerate() {
        // Like cells are all gaps or all pieces, and there are seldom more than two gaps.
        let likes = likes(cell, SAME);
        let count = likes.len().max(1) as f32;
        let shared = likes.iter().map(|&other| gaps[other]).sum::<f32>() / count;
        scores[Part::Empty as usize] =
            shared.midpoint(gaps[cell]) - 1.5 * (count - 2.0).clamp(0.0, 2.0);
        if are_soldiers_alike && soldiers(cell) < 2 {
            scores[Part::Single as usize] -= 2.0;
        }
    }
}

/// The mean scores and fit of four mirror images, whose mistakes tend to differ.
fn in_mirrors(surveyor: &Surveyor, lattice: Lattice) -> (Scores, f32) {
    let (mut mean, mut fit) = ([[0.0; Part::COUNT]; CELLS], 0.0);
    for flips in places([2, 2]) {
        let far = [0, 1].map(|axis| flips[axis] * SIZE[axis] as i32);
        let mirror = Plane::scale(flips.map(|flip| (1 - 2 * flip) as f32));
        let plane = lattice.window(far, SIZE).plane.after(mirror);
        let survey = surveyor.survey_within(Lattice { plane, size: SIZE });
        for (place, mean) in places(SIZE).zip(&mut mean) {
            let sight = survey.at([0, 1].map(|axis| (far[axis] - flips[axis] - place[axis]).abs()));
            let seen = scores(sight);
            for (part, mean) in Part::ALL.into_iter().zip(mean) {
                *mean += seen[part.mirrored(flips.map(|flip| flip == 1)) as usize] / 4.0;
            }
            fit += sight.fit() / (4 * CELLS) as f32;
        }
    }
    (mean, fit)
}
