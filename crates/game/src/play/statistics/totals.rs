//! What all the finished games of a puzzle add up to.

use std::collections::{BTreeMap, HashSet};
use std::marker::PhantomData;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::feats::OwnFeats;
use crate::platform::schedule::{Respond, Step};
use crate::platform::store::{Store, Stored};
use crate::play::celebration::is_success;
use crate::play::moves::Finished;
use crate::play::playable::Playable;
use crate::play::session::{Origin, Play};
use crate::play::transfer::kinds::carry_by;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Totals<P: Playable> {
    /// Boards played to their end, where each of a run counts.
    pub games: u32,
    pub wins: u32,
    pub wins_without_hints: u32,
    pub moves: u32,
    /// The most of each of the puzzle's own feats, by id.
    pub bests: BTreeMap<String, u32>,
    #[serde(skip)]
    puzzle: PhantomData<P>,
}

impl<P: Playable> Default for Totals<P> {
    fn default() -> Self {
        Self {
            games: 0,
            wins: 0,
            wins_without_hints: 0,
            moves: 0,
            bests: default(),
            puzzle: PhantomData,
        }
    }
}

impl<P: Playable> Stored for Totals<P> {
    const VERSION: u32 = 1;
}

impl<P: Playable> Totals<P> {
    /// Adding would count twice the games that both copies know.
    fn most(self, other: Self) -> Self {
        let more = Self {
            games: other.games.saturating_sub(self.games),
            wins: other.wins.saturating_sub(self.wins),
            wins_without_hints: other.wins_without_hints.saturating_sub(self.wins_without_hints),
            moves: other.moves.saturating_sub(self.moves),
            ..other
        };
        self.plus(&more)
    }

    fn plus(mut self, more: &Self) -> Self {
        self.games = self.games.saturating_add(more.games);
        self.wins = self.wins.saturating_add(more.wins);
        self.wins_without_hints = self.wins_without_hints.saturating_add(more.wins_without_hints);
        self.moves = self.moves.saturating_add(more.moves);
        for (feat, &best) in &more.bests {
            let kept = self.bests.entry(feat.clone()).or_default();
            *kept = best.max(*kept);
        }
        self
    }
}

fn file_name<P: Playable>() -> String {
    format!("statistics-{}", P::ID)
}

pub(super) fn plugin<P: Playable>(app: &mut App) {
    carry_by(app, file_name::<P>(), Totals::<P>::most, load::<P>);
    app.init_resource::<Totals<P>>()
        .add_systems(Startup, load::<P>)
        .add_systems(Respond, count::<P>.in_set(Step::Follow).run_if(on_message::<Finished<P>>));
}

fn load<P: Playable>(store: Res<Store>, mut totals: ResMut<Totals<P>>) {
    *totals = store.load(&file_name::<P>()).unwrap_or_default();
}

fn count<P: Playable>(
    (play, own): (Res<Play<P>>, Option<Res<OwnFeats<P>>>),
    store: Res<Store>,
    mut totals: ResMut<Totals<P>>,
    mut counted: Local<HashSet<(u64, String, bool)>>,
) {
    if play.help.others_moves || play.origin == Origin::Editor {
        return;
    }
    // A board that is ended again, after an undo, is one game and at most one win.
    let board = play.game.restarted().save();
    let is_new = counted.insert((play.id, board.clone(), false));
    let is_new_win = is_success(&play) && counted.insert((play.id, board, true));
    let is_skilled = !play.help.hints && play.origin != Origin::Given;
    let bests = own.iter().filter(|_| is_skilled).flat_map(|own| {
        own.feats
            .iter()
            .map(|feat| (feat.id.to_owned(), (own.measure)(&play.game, feat.id, play.mode())))
    });
    let more = Totals::<P> {
        games: is_new.into(),
        wins: is_new_win.into(),
        wins_without_hints: (is_new_win && is_skilled).into(),
        moves: if is_new { play.game.moves().len() as u32 } else { 0 },
        bests: bests.collect(),
        puzzle: PhantomData,
    };
    *totals = std::mem::take(&mut *totals).plus(&more);
    // It is added to what is stored, which another open copy may have added to as well.
    store.transact(&format!("{}/{}", file_name::<P>(), rand::random::<u64>()), move |folder| {
        folder.update(&file_name::<P>(), |stored: Option<Totals<P>>| {
            stored.unwrap_or_default().plus(&more)
        })
    });
}
