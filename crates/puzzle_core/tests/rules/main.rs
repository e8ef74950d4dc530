//! The plain rules of both puzzles, against examples and against second, simpler statements of them.

#[path = "../support/games.rs"]
mod games;

mod klotski;
mod star_pop;

use puzzle_core::{Notation, Puzzle, Reader};

fn game<P: Notation>(text: &str) -> P {
    Reader::new(text).read().unwrap().game
}

/// Undoing leaves exactly the game that the earlier moves make, all the way back to the start.
fn undo_restores<P: Puzzle>(mut game: P)
where
    P::Outcome: PartialEq,
{
    let mut replayed = game.restarted();
    let mut history = Vec::new();
    for action in game.moves() {
        history.push((replayed.clone(), action.clone(), replayed.play(action).unwrap()));
    }
    assert_eq!(replayed, game);
    while let Some((before, action, outcome)) = history.pop() {
        assert_eq!(game.undo(), Some((action, outcome)));
        assert_eq!(game, before);
    }
    assert_eq!(game.undo(), None);
}
