//! What all the finished boards of a puzzle add up to.

use std::collections::{BTreeMap, HashMap};

use super::entry::Finish;
use crate::play::session::origin::Origin;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Totals {
    /// By game and board, since one that is ended again after an undo is one game and at most one win.
    boards: HashMap<(u64, u64), [u32; 5]>,
    sums: [i64; 5],
    /// The greatest, since two summaries of one player's games overlap.
    surplus: Option<[i64; 5]>,
    /// The most of each of the puzzle's own feats, by id.
    pub feats: BTreeMap<String, u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Counts {
    pub games: u32,
    pub wins: u32,
    pub unaided_wins: u32,
    /// Those on the puzzle's own boards, which earn an achievement.
    pub skilled_wins: u32,
    pub moves: u32,
}

impl Totals {
    pub fn counts(&self) -> Counts {
        let surplus = self.surplus.unwrap_or_default();
        let count = |index: usize| {
            self.sums[index].saturating_add(surplus[index]).clamp(0, u32::MAX.into()) as u32
        };
        let [games, wins, unaided_wins, skilled_wins, moves] = std::array::from_fn(count);
        Counts { games, wins, unaided_wins, skilled_wins, moves }
    }

    /// Without any surplus, in the order of [`Counts`].
    pub fn sums(&self) -> [i64; 5] {
        self.sums
    }

    pub fn add(&mut self, finish: &Finish) {
        if !finish.counts() {
            return;
        }
        let is_unaided = finish.is_won && finish.help.is_none();
        let is_skilled = is_unaided && !finish.source.origin.is_outside();
        let counts = [1, finish.is_won.into(), is_unaided.into(), is_skilled.into(), finish.moves];
        let known = self.boards.entry((finish.game, finish.board)).or_default();
        for ((sum, known), count) in self.sums.iter_mut().zip(known).zip(counts) {
            *sum += i64::from(count.saturating_sub(*known));
            *known = count.max(*known);
        }
        self.add_feats(&finish.feats);
    }

    pub fn add_opening(&mut self, surplus: [i64; 5], feats: &BTreeMap<String, u32>) {
        let known = self.surplus.unwrap_or(surplus);
        self.surplus = Some(std::array::from_fn(|index| known[index].max(surplus[index])));
        self.add_feats(feats);
    }

    fn add_feats(&mut self, feats: &BTreeMap<String, u32>) {
        for (feat, &measure) in feats {
            let best = self.feats.entry(feat.clone()).or_default();
            *best = measure.max(*best);
        }
    }
}

impl Finish {
    /// A game in which the solver moved counts for nothing, and nor does a test in the editor.
    pub fn counts(&self) -> bool {
        !self.help.others_moves && self.source.origin != Origin::Editor
    }
}
