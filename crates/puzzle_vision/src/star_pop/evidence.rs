//! Telling tiles from the scene behind them.

use std::collections::BTreeSet;

use crate::lattice::{Lattice, Place, centre};
use crate::look::{Look, MIDDLE};
use crate::pyramid::Pyramid;
use crate::survey::Survey;

/// Cells this near in look are the same thing.
const SAME: f32 = 0.045;
/// How unlikely it must be that a colour lies only on top, for it to be taken as empty cells.
const SURPRISE: f32 = 8.0;

/// For each cell of a survey, a score that is positive for a tile.
pub struct Evidence {
    pub lattice: Lattice,
    pub looks: Vec<Look>,
    pub scores: Vec<f32>,
}

impl Evidence {
    /// Cells that look the same vote together, and one that is like no other is suspect.
    pub fn new(pyramid: &Pyramid, survey: &Survey) -> Self {
        let lattice = survey.lattice;
        let looks: Vec<_> =
            lattice.places().map(|it| Look::at(pyramid, &lattice, it, MIDDLE)).collect();
        let is_shown = |place| {
            let [x, y] = lattice.plane.at(centre(place));
            (0.0..pyramid.size()[0]).contains(&x) && (0.0..pyramid.size()[1]).contains(&y)
        };
        let shown: Vec<_> = lattice.places().map(is_shown).collect();
        let mut likes = vec![Vec::new(); looks.len()];
        for (a, b) in (0..looks.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            if shown[a] && shown[b] && looks[a].distance(&looks[b]) < SAME {
                likes[a].push(b);
                likes[b].push(a);
            }
        }
        let score = |cell: usize| {
            let own = survey.sights[cell].evidence();
            let votes: f32 = likes[cell].iter().map(|&it| survey.sights[it].evidence()).sum();
            let vote = (votes + 0.3 * own - 1.2) / (likes[cell].len() + 1) as f32;
            if shown[cell] { 0.5 * own + vote } else { -9.0 }
        };
        let mut evidence = Self { lattice, scores: (0..looks.len()).map(score).collect(), looks };
        evidence.drop_scenery(&likes);
        evidence
    }

    /// Some programs draw empty cells as blank tiles. No true tile ever rests on those. And a
    /// wall or a bar may pass for tiles, but has whole lines to itself.
    fn drop_scenery(&mut self, likes: &[Vec<usize>]) {
        let is_tile: Vec<_> = self.scores.iter().map(|&score| score > 0.0).collect();
        let tiles = || (0..is_tile.len()).filter(|&cell| is_tile[cell]);
        let above = |cell: usize| cell.checked_sub(self.lattice.size[0]).filter(|&it| is_tile[it]);
        let (count, tops) = (tiles().count(), tiles().filter(|&it| above(it).is_none()).count());
        for cell in tiles() {
            let kin = || likes[cell].iter().copied().filter(|&it| is_tile[it]).chain([cell]);
            let is_unlike =
                |other: usize| self.looks[other].distance(&self.looks[cell]) > 2.0 * SAME;
            let surprise = kin().count() as f32 * (count as f32 / tops as f32).ln();
            let is_sky = || surprise > SURPRISE && !kin().filter_map(above).any(is_unlike);
            let is_wall = |axis: usize| {
                let line =
                    |cell: usize| [cell % self.lattice.size[0], cell / self.lattice.size[0]][axis];
                let lines: BTreeSet<_> = kin().map(line).collect();
                let has_others = || tiles().any(|it| lines.contains(&line(it)) && is_unlike(it));
                kin().count() >= 4 * lines.len() && lines.len() <= 2 && !has_others()
            };
            let is_few = kin().count() <= 2 * self.lattice.size[0].max(self.lattice.size[1]);
            if kin().count() + 8 < count && (is_sky() || is_few && (is_wall(0) || is_wall(1))) {
                self.scores[cell] = -1.0;
            }
        }
    }

    /// The score of each height, from 0 to `most`, of a column that stands on `foot`.
    pub fn heights(&self, [x, y]: Place, most: usize) -> Vec<f32> {
        let cells = (0..most as i32).map_while(|up| self.lattice.index([x, y - up]));
        let sums = cells.scan(0.0, |sum, cell| {
            *sum += self.scores[cell];
            Some(*sum)
        });
        [0.0].into_iter().chain(sums).collect()
    }
}
