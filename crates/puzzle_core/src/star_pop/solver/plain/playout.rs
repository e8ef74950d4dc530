//! Playing to the end with next to no thought, which is the answer when there is no time.

use super::column::Column;
use super::goal::{Goal, Line};
use super::groups::Groups;
use super::position::Position;

/// Plays from the left, keeping the `held` colour for last.
pub fn playout<C: Column>(mut position: Position<C>, goal: Goal, held: usize) -> Line {
    let mut line = Line::default();
    while position.moves_left > 0 {
        let spare = Groups::of(&position).find(|group| group.colour != held);
        let largest = || Groups::of(&position).max_by_key(|group| group.size);
        let Some(group) = spare.filter(|_| position.moves_left > 1).or_else(largest) else {
            break;
        };
        line.spots.push(group.spot);
        line.gain += goal.points(group.size);
        position.pop(&group, goal.collapse);
    }
    line.remaining = position.tiles();
    line.gain += goal.bonus(line.remaining);
    line
}
