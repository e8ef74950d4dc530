//! What a line of play does for the mission.

use super::explain::colour_name;
use crate::star_pop::{Game, Goal, Move, Progress};
use crate::{Phrase, Puzzle, phrase};

/// Why the first move of `line` is made, where the line finishes a mission that is still open.
pub(in crate::star_pop) fn reason(game: &Game, line: &[Move]) -> Option<Phrase> {
    if game.is_mission_done() {
        return None;
    }
    let mut later = game.clone();
    later.play(line.first()?).ok()?;
    let gains: Vec<Phrase> = game.progress().zip(later.progress()).filter_map(gain).collect();
    let mut to_go = 0;
    while !later.is_mission_done() {
        to_go += 1;
        later.play(line.get(to_go)?).ok()?;
    }
    if gains.is_empty() {
        return Some(phrase!("star-pop-reason-prepares", moves = to_go));
    }
    let gains = Phrase::list(phrase!("star-pop-between-gains"), gains);
    Some(phrase!("star-pop-reason-gains", gains, moves = to_go))
}

/// What a move did for one goal. Every move scores and takes tiles, so those go unsaid.
fn gain((before, after): (Progress, Progress)) -> Option<Phrase> {
    let count = after.got.checked_sub(before.got).filter(|&count| count > 0)?;
    Some(match after.goal {
        _ if before.missing() == 0 => return None,
        Goal::Stones(_) => phrase!("star-pop-gain-stones", count),
        Goal::Gems(_) => phrase!("star-pop-gain-gems", count),
        Goal::Colour(colour, _) => {
            phrase!("star-pop-gain-colour", count, colour = colour_name(colour))
        }
        Goal::Group(_) if after.missing() == 0 => phrase!("star-pop-gain-group", size = after.got),
        Goal::Group(_) | Goal::Clear | Goal::Score(_) => return None,
    })
}
