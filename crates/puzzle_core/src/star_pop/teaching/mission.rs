//! What a line of play does for the mission.

use crate::star_pop::{Game, Goal, Move, Progress};
use crate::teaching::words;
use crate::{Puzzle, Words};

/// Why the first move of `line` is made, where the line finishes a mission that is still open.
pub(in crate::star_pop) fn reason(game: &Game, line: &[Move]) -> Option<Words> {
    if game.is_mission_done() {
        return None;
    }
    let mut later = game.clone();
    later.play(line.first()?).ok()?;
    let gains: Vec<Words> = game.progress().zip(later.progress()).filter_map(gain).collect();
    let mut to_go = 0;
    while !later.is_mission_done() {
        to_go += 1;
        later.play(line.get(to_go)?).ok()?;
    }
    let then = match to_go {
        0 => words!("The mission is then done.", "任务就完成了。"),
        1 => words!("One more move does the mission.", "再走一步就能完成任务。"),
        _ => words!("{to_go} more moves do the mission.", "再走 {to_go} 步就能完成任务。"),
    };
    if gains.is_empty() {
        let (english, chinese) = (then.english(), then.chinese());
        return Some(words!("That prepares the way. {english}", "这一步先铺路，{chinese}"));
    }
    let english = gains.iter().map(Words::english).collect::<Vec<_>>().join(" and ");
    let chinese = gains.iter().map(Words::chinese).collect::<Vec<_>>().join("，");
    Some(Words::new(
        format!("That {english}. {}", then.english()),
        format!("这一步{chinese}。{}", then.chinese()),
    ))
}

/// What a move did for one goal. Every move scores and takes tiles, so those go unsaid.
fn gain((before, after): (Progress, Progress)) -> Option<Words> {
    let count = after.got.checked_sub(before.got).filter(|&count| count > 0)?;
    let (plural, size) = (if count == 1 { "" } else { "s" }, after.got);
    Some(match after.goal {
        _ if before.missing() == 0 => return None,
        Goal::Stones(_) => words!("breaks {count} stone{plural}", "敲碎 {count} 块石头"),
        Goal::Gems(_) => words!("brings down {count} gem{plural}", "收下 {count} 颗宝石"),
        Goal::Colour(colour, _) => {
            let (colour, hue) = super::explain::COLOURS[colour.index()];
            words!("takes {count} {colour}", "消去 {count} 颗{hue}星")
        }
        Goal::Group(_) if after.missing() == 0 => {
            words!("pops a group of {size}", "一次消去 {size} 颗")
        }
        Goal::Group(_) | Goal::Clear | Goal::Score(_) => return None,
    })
}
