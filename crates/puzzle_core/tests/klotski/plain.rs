//! Breadth-first search straight on the rules: the reference that the solvers are compared with.

use std::collections::HashSet;

use puzzle_core::klotski::Ground;
use puzzle_core::klotski::{Board, Game, Metric};
use puzzle_core::{Cell, Direction, Grid};

/// The place of every piece.
type Position = Vec<Cell>;

/// Where `piece` can go from `position` for a cost of one.
fn destinations(board: &Board, position: &Position, piece: usize, metric: Metric) -> Vec<Position> {
    let (size, pieces) = (board.size(), board.pieces());
    let mut open = Grid::from_fn(size, |cell| match board.ground()[cell] {
        Ground::Floor => true,
        Ground::Gate => pieces[piece].goal().is_some(),
        _ => false,
    });
    for other in (0..pieces.len()).filter(|&other| other != piece) {
        pieces[other].cells_at(position[other]).for_each(|cell| open[cell] = false);
    }
    let fits = |place| pieces[piece].cells_at(place).all(|cell| open.get(cell) == Some(&true));
    let places = match metric {
        Metric::Moves => size.flood(position[piece], fits).split_off(1),
        _ => Direction::ALL
            .iter()
            .filter_map(|&way| size.neighbour(position[piece], way))
            .filter(|&place| fits(place))
            .collect(),
    };
    places
        .into_iter()
        .map(|place| [&position[..piece], &[place], &position[piece + 1..]].concat())
        .collect()
}

/// The positions of `game` in layers by distance. Like pieces without goals are interchangeable.
fn layers(game: &Game, metric: Metric) -> impl Iterator<Item = Vec<Position>> {
    let (board, pieces) = (game.board(), game.board().pieces());
    let traits = |index: usize| (pieces[index].shape(), pieces[index].goal());
    let kind = |index| (0..index).find(|&other| traits(other) == traits(index)).unwrap_or(index);
    let kinds: Vec<usize> = (0..pieces.len()).map(kind).collect();
    let mut seen = HashSet::new();
    let mut is_new = move |position: &Position| {
        let mut key: Vec<_> = kinds.iter().copied().zip(position.iter().copied()).collect();
        key.sort_unstable();
        seen.insert(key)
    };
    let mut first: Vec<Position> = vec![pieces.iter().map(|piece| piece.place()).collect()];
    if let (Metric::Moves, Some(free)) = (metric, game.free_piece()) {
        first.extend(destinations(board, &first[0], free, metric));
    }
    first.retain(&mut is_new);
    std::iter::successors(Some(first), move |layer| {
        let children = |position| {
            (0..pieces.len()).flat_map(move |piece| destinations(board, position, piece, metric))
        };
        let next: Vec<_> = layer.iter().flat_map(children).filter(&mut is_new).collect();
        (!next.is_empty()).then_some(next)
    })
}

/// The least cost of a solution, if there is one.
pub fn optimum(game: &Game, metric: Metric) -> Option<usize> {
    let is_solved = |position: &Position| {
        game.board()
            .pieces()
            .iter()
            .zip(position)
            .all(|(piece, &place)| piece.goal().is_none_or(|goal| goal == place))
    };
    layers(game, metric).position(|layer| layer.iter().any(is_solved))
}

/// How many positions can be reached, unless that is more than `most`.
pub fn positions(game: &Game, most: usize) -> Option<usize> {
    layers(game, Metric::Steps)
        .try_fold(0, |count, layer| Some(count + layer.len()).filter(|&count| count <= most))
}
