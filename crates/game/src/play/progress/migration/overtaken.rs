//! Earlier releases kept no versions, so only its moves tell which state of a game is the later.

use std::collections::HashSet;
use std::sync::Arc;

use crate::play::board::playable::Playable;
use crate::play::progress::documents::Revision;
use crate::play::progress::entry::{Entry, Fact, Moves};
use crate::play::progress::summary::Summary;

/// `entries`, less each unfinished game that has since been played on, finished or discarded; and
/// with the closing of each game in `known` that they have gone on from.
pub(super) fn without_overtaken<P: Playable>(
    mut entries: Vec<Entry>,
    known: &Summary,
) -> Vec<Entry> {
    let mut theirs = Summary::default();
    let unfinished = entries.iter().filter_map(Revision::of).map(|it| it.subject);
    let games: HashSet<u64> = unfinished.chain(known.games().map(|(it, _)| it.subject)).collect();
    let endings: HashSet<u64> = entries
        .iter()
        .filter(|it| it.finish().is_some_and(|it| games.contains(&it.game)))
        .map(|it| it.id)
        .collect();
    for entry in &entries {
        let is_wanted = match entry.fact {
            Fact::Replay { of, .. } => endings.contains(&of),
            _ => endings.contains(&entry.id) || Revision::of(entry).is_some(),
        };
        if is_wanted {
            theirs.add(&Arc::new(entry.clone()));
        }
    }
    let is_closed = |game: Revision| {
        known.documents.of(game.subject).any(|it| it.document.is_none() && it.at > game.at)
    };
    entries.retain(|entry| {
        let game = Revision::of(entry).filter(|it| it.game().is_some());
        game.is_none_or(|game| !is_closed(game) && !is_overtaken::<P>(game, known))
    });
    let overtaken = known.games().filter(|&(game, _)| is_overtaken::<P>(game, &theirs));
    entries.extend(overtaken.map(|(game, _)| Entry::derived(game.at, P::ID, game.with(None))));
    entries
}

/// Whether `others` have a later state of the same game that has all its moves, and more.
fn is_overtaken<P: Playable>(game: Revision, others: &Summary) -> bool {
    let states =
        others.documents.of(game.subject).filter_map(|it| Some((it.at, &it.game()?.moves)));
    let endings =
        others.past.of_game(game.subject).filter_map(|it| Some((it.at, others.past.moves(it.id)?)));
    let leads_to = |later: &Moves| {
        let (from, to) = (P::load(&game.game()?.moves.code).ok()?, P::load(&later.code).ok()?);
        let goes_on = to.moves().len() > from.moves().len() && to.moves().starts_with(from.moves());
        Some(goes_on && from.restarted() == to.restarted())
    };
    states.chain(endings).any(|(at, later)| at >= game.at && leads_to(later) == Some(true))
}
