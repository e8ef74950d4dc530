//! Sorting tiles into colours, with no palette known beforehand.

use puzzle_core::star_pop::Colour;

use crate::lattice::{Place, groups};
use crate::look::Look;

pub struct Tile {
    pub place: Place,
    pub look: Look,
}

/// Tiles of one colour, by their index.
pub struct Family {
    pub members: Vec<usize>,
    pub look: Look,
    /// How many groups they stand in.
    groups: usize,
}

pub struct Sorting {
    pub families: Vec<Family>,
    pub doubts: Vec<bool>,
    /// The share of tiles that were plainly like another.
    pub regularity: f32,
}

pub fn sort(tiles: &[Tile]) -> Sorting {
    let mut families = alike(tiles);
    let is_twin = |a: &Tile, b: &Tile| a.place != b.place && a.look.distance(&b.look) < TWINS;
    let alone = tiles.iter().filter(|tile| !tiles.iter().any(|other| is_twin(tile, other))).count();
    let mut doubts = vec![false; tiles.len()];
    while let Some((from, into)) = next_merger(&families, tiles.len()) {
        let moved = std::mem::take(&mut families[from].members);
        if families[from].look.distance(&families[into].look) > 0.06 {
            moved.iter().for_each(|&tile| doubts[tile] = true);
        }
        families[into] = Family::new(tiles, [&families[into].members[..], &moved].concat());
        families.swap_remove(from);
    }
    for (index, family) in families.iter().enumerate() {
        let others = || families.iter().enumerate().filter(|&(other, _)| other != index);
        let is_odd = tiles.len() >= MANY && family.is_slight(tiles.len());
        for &tile in &family.members {
            let own = tiles[tile].look.distance(&family.look);
            let is_near = |other: &Family| 0.6 * tiles[tile].look.distance(&other.look) < own;
            doubts[tile] |= is_odd || own > 0.1 || others().any(|(_, other)| is_near(other));
        }
    }
    // A few tiles left at the end may well all differ.
    let regularity = 1.0 - alone.saturating_sub(2) as f32 / tiles.len().max(1) as f32;
    Sorting { families, doubts, regularity }
}

/// Even in a photograph, nearly every tile has another this near in look.
const TWINS: f32 = 0.03;
/// Among this many tiles, every true colour is likely to have several groups.
const MANY: usize = 45;
/// No more families than this are weighed against each other.
const MOST_FAMILIES: usize = 60;

impl Family {
    fn new(tiles: &[Tile], members: Vec<usize>) -> Self {
        let look = Look::mean(members.iter().map(|&tile| tiles[tile].look));
        let groups = groups(members.iter().map(|&tile| tiles[tile].place).collect()).len();
        Self { members, look, groups }
    }

    /// Whether it may be a selected group, or tiles under a pointer or a spark.
    fn is_slight(&self, tiles: usize) -> bool {
        self.groups == 1 || self.members.len() <= (tiles / 30).max(2)
    }
}

/// Links tiles that differ by little more than this picture's noise, which follows uneven light.
fn alike(tiles: &[Tile]) -> Vec<Family> {
    let distances = |tile: &Tile| tiles.iter().map(|it| tile.look.distance(&it.look)).collect();
    let distances: Vec<Vec<f32>> = tiles.iter().map(distances).collect();
    let nth = |mut values: Vec<f32>, nth: usize| {
        let nth = nth.min(values.len() - 1);
        *values.select_nth_unstable_by(nth, f32::total_cmp).1
    };
    let nearest = distances.iter().map(|row| nth(row.clone(), 1)).collect();
    let mut reach = (2.5 * nth(nearest, tiles.len() / 2)).clamp(0.03, 0.055);
    loop {
        let (mut left, mut families) = ((0..tiles.len()).collect::<Vec<_>>(), Vec::new());
        while let Some(first) = left.pop() {
            let (mut members, mut next) = (vec![first], 0);
            while let Some(&tile) = members.get(next) {
                members.extend(left.extract_if(.., |other| distances[tile][*other] < reach));
                next += 1;
            }
            families.push(members);
        }
        if families.len() <= MOST_FAMILIES || reach > 1.0 {
            return families.into_iter().map(|members| Family::new(tiles, members)).collect();
        }
        reach *= 1.3;
    }
}

/// The family that is most likely a shade of a larger one, and that one.
fn next_merger(families: &[Family], tiles: usize) -> Option<(usize, usize)> {
    // Under 1 if the two are to be taken as one colour.
    let unlikeness = |small: &Family, large: &Family| {
        let (plain, hue) = (small.look.distance(&large.look), small.look.hue_distance(&large.look));
        let (most_plain, most_hue) = match (small.is_slight(tiles), tiles >= MANY) {
            (true, true) => (0.45, 0.5),
            (true, false) => (0.16, 0.25),
            (false, _) => (0.065, 0.3),
        };
        (plain / most_plain).hypot(hue / most_hue)
    };
    let pairs = (0..families.len()).flat_map(|a| (0..families.len()).map(move |b| (a, b)));
    let pairs =
        pairs.filter(|&(a, b)| (families[a].members.len(), a) < (families[b].members.len(), b));
    let scored = pairs.map(|(a, b)| (unlikeness(&families[a], &families[b]), (a, b)));
    let (unlikeness, pair) = scored.min_by(|a, b| a.0.total_cmp(&b.0))?;
    (unlikeness < 1.0 || families.len() > Colour::COUNT).then_some(pair)
}
