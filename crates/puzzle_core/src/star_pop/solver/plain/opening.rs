//! The part of a good line that a pass keeps.

use std::ops::Range;

use super::column::Column;
use super::goal::{Goal, Line};
use super::groups::{Group, Spot};
use super::position::Position;

/// Those of `spots` that neither touch the `spared` columns nor depend on a move that does, and the
/// position after them.
///
/// Moves far apart can be played in any order. So a pass can redo one part of the board, however
/// early the line played there, and need not find the rest again.
pub fn opening<C: Column>(
    root: &Position<C>,
    goal: Goal,
    spots: &[Spot],
    spared: Range<usize>,
) -> (Line, Position<C>) {
    let (mut line, mut start, mut original) = (Line::default(), root.clone(), root.clone());
    for &spot in spots {
        let group = Group::at(&original, spot);
        let columns = &original.columns[group.first..=group.last];
        // Columns that the original has emptied may still stand to the left.
        let shift = (0..=start.width.saturating_sub(original.width))
            .find(|shift| start.columns[group.first + shift..].starts_with(columns))
            .filter(|shift| {
                (group.first + shift..=group.last + shift).all(|x| !spared.contains(&x))
            });
        if let Some(shift) = shift {
            let spot = Spot { x: spot.x + shift as u8, ..spot };
            let same = Group::at(&start, spot);
            if same.size == group.size {
                start.pop(&same, goal.collapse);
                line.spots.push(spot);
                line.gain += goal.points(same.size);
            }
        }
        original.pop(&group, goal.collapse);
    }
    (line, start)
}
