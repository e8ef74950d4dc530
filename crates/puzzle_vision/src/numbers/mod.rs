//! Reading a Numbers board, on which each number comes once.

pub mod numeral;
mod spots;

use numeral::Glance;
use puzzle_core::numbers::SIDES;
use spots::glances;

use crate::assignment::assign;
use crate::board::Board;
use crate::lattice::{Lattice, Place, places};
use crate::pyramid::Pyramid;
use crate::survey::{Survey, Surveyor};

/// What a cell that reads clearly adds to an outline's score.
const WORTH: f32 = 3.5;
/// Two cells are doubtful if swapping them costs less than this.
const MARGIN: f32 = 4.5;

/// The probability that a cell holds `tile`, on a board of `count` cells.
fn chance(glance: &Glance, tile: usize, count: usize) -> f32 {
    match tile {
        // Some programs print 0, or the last number, in the gap.
        0 => glance.blank + glance.numbers[0] + 0.2 * glance.numbers.get(count).unwrap_or(&0.0),
        _ => glance.numbers[tile],
    }
}

fn score(chance: f32) -> f32 {
    (chance + 2e-4).ln()
}

/// The likeliest tile of each cell, and the score of every tile in every cell.
fn deal(cells: &[&Glance]) -> (Vec<usize>, Vec<Vec<f32>>) {
    let count = cells.len();
    let scores = |glance| (0..count).map(|tile| score(chance(glance, tile, count))).collect();
    let scores: Vec<Vec<f32>> = cells.iter().copied().map(scores).collect();
    (assign(count, count, |cell, tile| -scores[cell][tile]), scores)
}

pub fn outline(pyramid: &Pyramid, survey: &Survey) -> Option<Lattice> {
    let (lattice, glances) = (&survey.lattice, glances(pyramid, survey, false));
    let cells = |[x, y]: Place, size| {
        places(size).filter_map(move |[dx, dy]| lattice.index([x + dx, y + dy]))
    };
    let worth = |cell: usize| WORTH + 0.3 * survey.sights[cell].evidence();
    // A window scores at most what it would if numbers could repeat, so few need be dealt.
    let mut windows = Vec::new();
    for size in SIDES.flat_map(|rows| SIDES.map(move |columns| [columns, rows])) {
        let room = [0, 1].map(|axis| (lattice.size[axis] + 1).saturating_sub(size[axis]));
        let count = size[0] * size[1];
        let best = |it| (0..count).map(|tile| chance(it, tile, count)).fold(0.0, f32::max);
        let bests: Vec<_> = glances.iter().map(|glance| score(best(glance))).collect();
        let bound = |first| cells(first, size).map(|it| bests[it] + worth(it)).sum::<f32>();
        let has_one_gap =
            |&first: &Place| cells(first, size).filter(|&it| glances[it].blank > 0.8).count() < 3;
        windows.extend(places(room).filter(has_one_gap).map(|first| (bound(first), first, size)));
    }
    windows.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut best = (0.0, None);
    for &(bound, first, size) in windows.iter().take(40) {
        if bound > best.0 {
            let (tiles, scores) =
                deal(&cells(first, size).map(|it| &glances[it]).collect::<Vec<_>>());
            let read: f32 = scores.iter().zip(tiles).map(|(scores, tile)| scores[tile]).sum();
            let total = read + cells(first, size).map(worth).sum::<f32>();
            if total > best.0 {
                best = (total, Some(lattice.window(first, size)));
            }
        }
    }
    best.1
}

pub fn read(surveyor: &Surveyor, lattice: Lattice) -> Board {
    let survey = surveyor.survey_within(lattice);
    let glances = glances(&surveyor.pyramid, &survey, true);
    let (tiles, scores) = deal(&glances.iter().collect::<Vec<_>>());
    let own = |cell: usize| scores[cell][tiles[cell]];
    let swap_cost =
        |a: usize, b: usize| own(a) + own(b) - scores[a][tiles[b]] - scores[b][tiles[a]];
    let cells = 0..tiles.len();
    let is_doubtful =
        |a: usize| own(a) < -3.0 || cells.clone().any(|b| a != b && swap_cost(a, b) < MARGIN);
    let support: f32 = cells.clone().map(|cell| own(cell).exp()).sum();
    // A few numbers in order are found in many a picture, so a small board must look like one too.
    let unlike =
        survey.sights.iter().map(|sight| 1.0 - sight.fit()).sum::<f32>() / tiles.len() as f32;
    Board {
        lattice,
        cells: tiles.iter().map(|&tile| tile as u8).collect(),
        doubts: cells.clone().map(is_doubtful).collect(),
        quality: (support - 3.0 * unlike) / tiles.len() as f32,
        support,
    }
}
