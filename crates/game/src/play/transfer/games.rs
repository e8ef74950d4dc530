//! Merging another copy's games, finished and unfinished.

use std::io;

use super::kinds::Theirs;
use crate::platform::store::{Folder, parse};
use crate::play::playable::Playable;
use crate::play::saves::saved::Saved;

/// Of two states of one game the later is kept. If both were played on, they become two games.
pub(crate) fn merge_unfinished<P: Playable>(
    folder: &Folder,
    files: &[Theirs],
) -> io::Result<usize> {
    let subfolder = format!("games/{}", P::ID);
    let unfinished = folder.entries::<Saved<P::Mode>>(&subfolder);
    let finished = folder.entries::<Saved<P::Mode>>(&format!("finished/{}", P::ID));
    let readable: Vec<Saved<P::Mode>> =
        files.iter().filter_map(|(_, bytes)| parse(bytes).ok()).collect();
    for theirs in &readable {
        if unfinished.iter().chain(&finished).any(|(_, ours)| leads_to::<P>(theirs, ours)) {
            continue;
        }
        folder.put_entry(&format!("{subfolder}/{:016x}", rand::random::<u64>()), theirs)?;
        for (name, _) in unfinished.iter().filter(|(_, ours)| leads_to::<P>(ours, theirs)) {
            folder.remove_entry(name)?;
        }
    }
    Ok(readable.len())
}

/// A finished game's name is its id and its result, so one that we have is the same game.
pub(crate) fn merge_finished<P: Playable>(folder: &Folder, files: &[Theirs]) -> io::Result<usize> {
    let read = |(stem, bytes): &Theirs| {
        let result: u32 = stem.rsplit('-').next()?.parse().ok()?;
        let saved: Saved<P::Mode> = parse(bytes).ok()?;
        Some((format!("finished/{}/{:016x}-{result}", P::ID, saved.id), saved))
    };
    let readable: Vec<_> = files.iter().filter_map(read).collect();
    for (name, saved) in readable.iter().filter(|(name, _)| !folder.has_entry(name)) {
        folder.put_entry(name, saved)?;
    }
    Ok(readable.len())
}

fn leads_to<P: Playable>(earlier: &Saved<P::Mode>, later: &Saved<P::Mode>) -> bool {
    let is_on_the_way = || match (P::load(&earlier.code), P::load(&later.code)) {
        (Ok(from), Ok(to)) => {
            from.restarted() == to.restarted() && to.moves().starts_with(from.moves())
        }
        _ => false,
    };
    earlier.id == later.id && (earlier.code == later.code || is_on_the_way())
}
