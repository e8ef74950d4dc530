//! The row-by-row method.

use std::collections::HashSet;

use puzzle_core::Puzzle;
use puzzle_core::numbers::Technique::{Circle, LineUp, Park, Place, Turn, Untangle};
use puzzle_core::numbers::{Game, generate, row_by_row};

use crate::{every_size, size};

#[test]
fn each_stage_reaches_its_targets_and_leaves_finished_rows_alone() {
    let mut used = HashSet::new();
    for (size, seed) in every_size().flat_map(|size| (0..3).map(move |seed| (size, seed))) {
        let mut game = Game::new(generate(size, seed).unwrap());
        for stage in row_by_row(game.board()).unwrap() {
            for &way in &stage.steps {
                let (_, from, _) = game.play(&way.into()).unwrap().slid[0];
                assert!(from.row >= stage.row, "{}", game.start());
            }
            for &(number, cell) in &stage.targets {
                assert_eq!(game.board().get(cell), Some(number));
            }
            used.insert(stage.technique);
        }
        assert!(game.is_over(), "{}", game.start());
    }
    assert_eq!(used, HashSet::from([Place, Park, LineUp, Untangle, Turn, Circle]));
    assert_eq!(row_by_row(&"2 1/3 0".parse().unwrap()), None);
}

#[test]
fn asking_again_after_every_step_never_lengthens_the_way() {
    let sizes = [size(3, 2), size(2, 4), size(3, 3), size(4, 4), size(5, 3)];
    for (size, seed) in sizes.into_iter().flat_map(|size| (0..25).map(move |seed| (size, seed))) {
        let (mut game, mut before) = (Game::new(generate(size, seed).unwrap()), usize::MAX);
        while !game.is_over() {
            let stages = row_by_row(game.board()).unwrap();
            let to_go: usize = stages.iter().map(|stage| stage.steps.len()).sum();
            assert!(to_go < before, "{} from {}", game.board(), game.start());
            before = to_go;
            game.play(&stages[0].steps[0].into()).unwrap();
        }
    }
}
