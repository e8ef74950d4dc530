//! How long each stage of a timed board has taken of late.

use std::sync::Arc;

use bevy::prelude::*;
use puzzle_core::Phrase;

use super::entry::Entry;
use super::journal::Progress;
use crate::interface::theme::rgb;
use crate::play::board::catalogue::Catalogue;
use crate::play::board::playable::{Playable, Split};
use crate::play::session::state::Session;

/// So many of the latest games are looked at.
const GAMES: usize = 12;
/// They are sought among no more than this many, so that years of other games cost no time.
const MOST_SEARCHED: usize = 5_000;

/// Times are in hundredths of a second.
#[derive(Clone)]
pub(crate) struct SplitForm {
    pub name: Phrase,
    pub average: u32,
    pub best: u32,
}

impl<P: Playable> Progress<'_, P> {
    /// The latest games of a category that were played without help, and whose moves have times.
    pub(crate) fn timed_games(
        &self,
        category: &str,
        catalogue: &Catalogue<P>,
    ) -> impl Iterator<Item = (u64, Session<P>)> {
        let past = &self.summary().past;
        let replay = move |entry: &Arc<Entry>| {
            let finish =
                entry.finish().filter(|it| it.source.category == category && it.help.is_none())?;
            let moves = past.moves(entry.id).filter(|it| it.times.last() > Some(&0))?;
            Some((finish.game, moves.replay(&finish.source, catalogue).ok()?))
        };
        past.all().take(MOST_SEARCHED).filter_map(replay).take(GAMES)
    }

    /// Of the [`timed_games`](Self::timed_games), but for the one with the id `except`.
    pub(crate) fn split_forms(
        &self,
        category: &str,
        except: Option<u64>,
        catalogue: &Catalogue<P>,
    ) -> Vec<SplitForm> {
        let others = self.timed_games(category, catalogue).filter(|&(id, _)| Some(id) != except);
        let games = Vec::from_iter(others.map(|(_, session)| session.split_times()));
        let form = |(index, (split, _)): (usize, &(Split, u32))| {
            let times = || games.iter().filter_map(|game| Some(game.get(index)?.1));
            let average = times().map(u64::from).sum::<u64>() / times().count() as u64;
            SplitForm {
                name: split.name.clone(),
                average: average as u32,
                best: times().min().unwrap_or(0),
            }
        };
        games.first().into_iter().flatten().enumerate().map(form).collect()
    }
}

/// The colour of a split, the same wherever it is shown.
pub(crate) fn split_colour(index: usize) -> Color {
    rgb([0x4fcf9f, 0x6aa8f7, 0xb98cf2, 0xf2a65a][index % 4])
}
