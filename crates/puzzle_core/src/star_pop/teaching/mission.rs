//! What a line of play does for the mission.

use super::explain::{colour_name, taken_by};
use crate::star_pop::{Game, Goal, Move, Progress};
use crate::teaching::Remark;
use crate::{Phrase, Puzzle, phrase};

/// What the first move of `line` does for a mission that is still open, or else which later move
/// it prepares.
pub(in crate::star_pop) fn reason(game: &Game, line: &[Move]) -> Option<Remark> {
    let mut later = game.clone();
    for (moves, action) in line.iter().enumerate() {
        let before = Some(later.clone()).filter(|it| !it.is_mission_done())?;
        later.play(action).ok()?;
        let gains: Vec<Phrase> = before.progress().zip(later.progress()).filter_map(gain).collect();
        if gains.is_empty() {
            continue;
        }
        let gains = Phrase::list(phrase!("star-pop-between-gains"), gains);
        return Some(match moves {
            0 if later.is_mission_done() => phrase!("star-pop-reason-completes", gains).into(),
            0 => phrase!("star-pop-reason-gains", gains).into(),
            _ => Remark::new(
                phrase!("star-pop-reason-prepares", gains, moves),
                taken_by(game, line, moves),
            ),
        });
    }
    None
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
