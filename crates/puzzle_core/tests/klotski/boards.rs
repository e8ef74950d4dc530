//! Boards to test on, and checks of an answer against the rules.

use std::time::Duration;

use puzzle_core::klotski::{Answer, Board, Game, Ground, Metric, Move};
use puzzle_core::{Budget, Cell, Grid, Puzzle, Size};

use super::pens::{Dice, Packing};
use super::plain;

pub const METRICS: [Metric; 2] = [Metric::Moves, Metric::Steps];
pub const CLASSIC: &str = "BAAC/BAAC/DEEF/DGHF/I..J";

/// More time than any machine needs.
pub fn ample() -> Budget {
    Budget::new(Duration::from_secs(3600))
}

pub fn game(text: &str) -> Game {
    text.parse().unwrap()
}

/// A board small enough for the plain search: a third are of the classic kind, and the others
/// have walls, gates, bent pieces and up to three goals.
pub fn small_board(seed: u64) -> Board {
    let mut dice = Dice::new(seed);
    loop {
        let board =
            if seed.is_multiple_of(3) { classic_board(&mut dice) } else { shaped_board(&mut dice) };
        let fits = |board: &Board| {
            plain::positions(&Game::new(board.clone()), 1500).is_some_and(|count| count > 20)
        };
        if let Some(board) = board.filter(|board| !board.is_solved() && fits(board)) {
            return board;
        }
    }
}

fn classic_board(dice: &mut Dice) -> Option<Board> {
    let size = Size::new(4, 5).unwrap();
    let mut packing = Packing::new(Grid::filled(size, Ground::Floor));
    let [place, goal] = [(); 2].map(|()| Cell::new(dice.below(4), dice.below(3)));
    packing.add_square(place, goal);
    packing.fill(size.cells().collect(), 1 + dice.below(3), 2, dice);
    Some(packing.board())
}

fn shaped_board(dice: &mut Dice) -> Option<Board> {
    let size = Size::new(2 + dice.below(5), 2 + dice.below(4)).unwrap();
    let grounds = [Ground::Wall, Ground::Gate, Ground::Floor];
    let mut packing = Packing::new(Grid::from_fn(size, |_| grounds[dice.below(14).min(2)]));
    packing.fill(size.cells().collect(), 1 + dice.below(5), 6, dice);
    let (ground, mut pieces) = packing.parts();
    for _ in 0..1 + dice.below(3) {
        let index = dice.below(pieces.len().max(1));
        let piece = pieces.get_mut(index)?;
        let mut near = |at: usize| (at + dice.below(5)).saturating_sub(2);
        *piece = piece
            .clone()
            .with_goal(Some(Cell::new(near(piece.place().row), near(piece.place().column))));
    }
    Board::new(ground, pieces).ok()
}

/// `board` after some random slides, which never win it.
pub fn wander(board: &Board, dice: &mut Dice) -> Game {
    let mut game = Game::new(board.clone());
    for _ in 0..dice.below(80) {
        let piece = dice.below(board.pieces().len());
        let reach = game.board().reach(piece);
        let path = reach.path_to(reach.places()[dice.below(reach.places().len())]).unwrap();
        let mut next = game.clone();
        if next.play(&Move { piece, path }).is_ok() && !next.is_over() {
            game = next;
        }
    }
    game
}

/// Replays a solution and returns its cost.
pub fn cost(game: &Game, moves: &[Move], metric: Metric) -> usize {
    let mut end = Game::new(game.board().clone());
    for action in moves {
        end.play(action).unwrap();
    }
    assert!(end.is_over(), "the line does not reach the goal");
    assert_eq!(end.moves(), moves, "runs were merged or erased");
    let is_free = moves.first().is_some_and(|first| Some(first.piece) == game.free_piece());
    if metric == Metric::Moves { moves.len() - usize::from(is_free) } else { end.steps() }
}

/// The cost of a proven answer, or `None` for an unsolvable board.
pub fn proven(game: &Game, answer: &Answer, metric: Metric) -> Option<usize> {
    match answer {
        Answer::Solved { moves, optimal: true, .. } => Some(cost(game, moves, metric)),
        Answer::Unsolvable => None,
        other => panic!("not proven: {other:?}"),
    }
}
