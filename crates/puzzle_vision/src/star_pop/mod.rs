//! Reading a Star Pop board, whose tiles repeat and rest on each other.

mod colours;
mod evidence;

mod palette;

use colours::{Tile, sort};
use evidence::Evidence;

use crate::Kind;
use crate::board::Board;
use crate::lattice::{Lattice, Place, neighbours};
use crate::look::{Look, WHOLE};
use crate::pyramid::Pyramid;
use crate::survey::{Survey, Surveyor};

/// A cell is doubtful if a column that differs there scores within this of the best.
const MARGIN: f32 = 1.5;

/// The index and the value of the greatest of `scores`.
fn greatest(scores: &[f32]) -> (usize, f32) {
    scores.iter().copied().enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
}

pub fn outline(pyramid: &Pyramid, survey: &Survey) -> Option<Lattice> {
    let (evidence, most) = (Evidence::new(pyramid, survey), *Kind::StarPop.sides().end());
    let [columns, rows] = survey.lattice.size.map(|side| side as i32);
    let mut best = (0.0, None);
    for floor in 0..rows {
        let stacks: Vec<_> =
            (0..columns).map(|x| greatest(&evidence.heights([x, floor], most))).collect();
        for left in 0..stacks.len() {
            let (mut total, mut tallest) = (0.0, 0);
            for (width, &(height, score)) in (1..=most).zip(&stacks[left..]) {
                // Columns close up, so an empty one between others is rare.
                total += if height == 0 { -6.0 } else { score };
                tallest = tallest.max(height);
                if total > best.0 {
                    let first = [left as i32, floor + 1 - tallest as i32];
                    best = (total, Some(survey.lattice.window(first, [width, tallest])));
                }
            }
        }
    }
    best.1
}

pub fn read(surveyor: &Surveyor, lattice: Lattice) -> Board {
    let survey = surveyor.survey(lattice.grown());
    let evidence = Evidence::new(&surveyor.pyramid, &survey);
    let wider = |[x, y]: Place| [x + 1, y + 1];
    let [columns, rows] = lattice.size;
    let stacks = (0..columns).map(|x| evidence.heights(wider([x as i32, rows as i32 - 1]), rows));
    let stacks: Vec<_> = stacks.collect();
    let mut heights: Vec<_> = stacks.iter().map(|scores| greatest(scores).0).collect();
    if heights.iter().all(|&height| height == 0) {
        // The player says that there is a board here, so the colours are the best that can be given.
        heights.fill(rows);
    }
    let (mut tiles, mut doubts) = (Vec::new(), Vec::new());
    for place @ [x, y] in lattice.places() {
        let (scores, level) = (&stacks[x as usize], rows - y as usize);
        let (without, with) = scores.split_at(level);
        // Tiles just outside suggest that the board goes on.
        let is_outside_tile = |beside: &Place| {
            let cell = evidence.lattice.index(wider(*beside));
            lattice.index(*beside).is_none() && cell.is_some_and(|it| evidence.scores[it] > -0.5)
        };
        let is_cut = neighbours(place).iter().any(is_outside_tile);
        doubts.push(is_cut || (greatest(with).1 - greatest(without).1).abs() < MARGIN);
        let cell = evidence.lattice.index(wider(place)).filter(|_| level <= heights[x as usize]);
        tiles.extend(cell.map(|cell| Tile { place, look: evidence.looks[cell] }));
    }
    let mut sorting = sort(&tiles);
    if sorting.families.len() == 1 {
        // One large emblem may hide all but the rim of each colour.
        tiles
            .iter_mut()
            .for_each(|it| it.look = Look::at(&surveyor.pyramid, &lattice, it.place, WHOLE));
        sorting = sort(&tiles);
    }
    let colours: Vec<_> = sorting.families.iter().map(|family| family.look.tint()).collect();
    let mut cells = vec![0; lattice.area()];
    for (family, number) in sorting.families.iter().zip(palette::numbers(&colours)) {
        for &tile in &family.members {
            let [x, y] = tiles[tile].place.map(|at| at as usize);
            cells[y * columns + x] = number;
            doubts[y * columns + x] |= sorting.doubts[tile];
        }
    }
    let fit: f32 = tiles.iter().map(|tile| survey.at(wider(tile.place)).fit()).sum();
    let variety = if colours.len() > 1 && rows > 1 { 1.0 } else { 0.5 };
    let support = fit * sorting.regularity * variety;
    // A handful of like things is found in many a picture.
    Board { lattice, cells, doubts, quality: support / (tiles.len() as f32 + 5.0), support }
}
