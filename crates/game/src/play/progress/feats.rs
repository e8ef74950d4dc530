//! What a puzzle says about its own achievements.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::play::board::playable::Playable;

/// Something that a game can do more or less of, such as the size of its largest group.
///
/// Its texts are `<ID>-feat-<id>`, a name, and `<ID>-feat-<id>-why`, which is given the `$count`.
#[derive(Clone, Copy, Debug)]
pub struct Feat {
    pub(super) id: &'static str,
    pub(super) marks: [u32; 3],
}

impl Feat {
    /// `marks` earn bronze, silver and gold. The `id` is stored, so keep it.
    pub const fn new(id: &'static str, marks: [u32; 3]) -> Self {
        Self { id, marks }
    }
}

/// A puzzle with achievements of its own.
pub trait Accomplished: Playable {
    /// Six at most.
    const FEATS: &[Feat];

    /// How much of the feat with this id a finished game has done. The player's best is kept.
    ///
    /// Only games played without hints, on the puzzle's own boards, are measured.
    fn measure(&self, feat: &str, mode: Option<&Self::Mode>) -> u32;
}

#[derive(Resource)]
pub(crate) struct OwnFeats<P: Playable> {
    pub feats: &'static [Feat],
    pub measure: fn(&P, &str, Option<&P::Mode>) -> u32,
}

pub(crate) fn plugin<P: Accomplished>(app: &mut App) {
    app.insert_resource(OwnFeats::<P> { feats: P::FEATS, measure: P::measure });
}

impl<P: Playable> OwnFeats<P> {
    pub fn measure_all(&self, game: &P, mode: Option<&P::Mode>) -> BTreeMap<String, u32> {
        let measures =
            self.feats.iter().map(|feat| (feat.id.to_owned(), (self.measure)(game, feat.id, mode)));
        measures.filter(|&(_, measure)| measure > 0).collect()
    }
}
