//! The shortest way to bring a few tiles somewhere, whatever becomes of the others.

use std::collections::VecDeque;

use super::Board;
use super::board::GAP;
use crate::Direction;

/// The cells of the gap and of two tiles. Where only one tile matters, the last is off the board.
pub(super) type Places = [usize; 3];

/// Steps that bring one or two tiles to their cells, and move nothing that is `kept`.
pub(super) fn route(board: &Board, targets: &[(u8, usize)], kept: &[bool]) -> Vec<Direction> {
    let (tiles, cells): (Vec<u8>, Vec<usize>) = targets.iter().copied().unzip();
    route_until(board, &tiles, kept, |places| places[1..].starts_with(&cells))
}

/// Of the shortest ways it is the first in a fixed order, so the rest of it is chosen again from
/// any position along it.
pub(super) fn route_until(
    board: &Board,
    tiles: &[u8],
    kept: &[bool],
    is_goal: impl Fn(Places) -> bool,
) -> Vec<Direction> {
    let (area, approaches) = (board.size().area(), board.approaches());
    let place = |slot: usize| tiles.get(slot).map_or(area, |&tile| board.place_of(tile));
    let start = [board.place_of(GAP), place(0), place(1)];
    let index = |[gap, first, second]: Places| (second % area * area + first) * area + gap;
    let slid = |places: Places, from: usize| {
        let [_, first, second] = places.map(|at| if at == from { places[0] } else { at });
        [from, first, second]
    };
    // One more than the cell that the gap was on before, and 0 for what has not been reached.
    let mut came_from = vec![0u8; area.pow(1 + tiles.len() as u32)];
    came_from[index(start)] = u8::MAX;
    let mut queue = VecDeque::from([start]);
    let mut places = loop {
        let places = queue.pop_front().expect("the unfinished cells leave room enough");
        if is_goal(places) {
            break places;
        }
        for &(from, _) in approaches[places[0]].iter().filter(|(from, _)| !kept[*from]) {
            let next = slid(places, from);
            if came_from[index(next)] == 0 {
                came_from[index(next)] = places[0] as u8 + 1;
                queue.push_back(next);
            }
        }
    };
    let mut steps = Vec::new();
    while places != start {
        let before = usize::from(came_from[index(places)]) - 1;
        steps.extend(approaches[before].iter().find(|it| it.0 == places[0]).map(|it| it.1));
        places = slid(places, before);
    }
    steps.reverse();
    steps
}
