//! The distance table against fresh searches.

use puzzle_core::Puzzle;
use puzzle_core::klotski::{Answer, Distances, Game, Metric, Move, generate, solve};

use crate::boards::{CLASSIC, ample, game, proven, small_board, wander};
use crate::pens::Dice;

#[test]
fn look_ups_agree_with_fresh_solves_from_random_positions() {
    let larger = [game(CLASSIC).board().clone(), generate(120, 1).unwrap()];
    for (seed, board) in (0..).zip((1000..1090).map(small_board).chain(larger)) {
        let distances =
            Distances::new(&board, &ample().with_threads(1 + seed as usize % 2)).unwrap();
        let mut dice = Dice::new(seed);
        for game in (0..12).map(|_| wander(&board, &mut dice)) {
            let fresh = solve(&game, Metric::Moves, &ample()).answer;
            assert_eq!(
                proven(&game, &distances.answer(&game), Metric::Moves),
                proven(&game, &fresh, Metric::Moves),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn moves_so_far_and_moves_to_go_add_up_to_par_at_every_step() {
    for (text, par) in [(CLASSIC, 81), ("CCCAA/DDEEA/BFFGG/BBHHH/..I..\ngoal: A=0,3 B=1,3", 23)] {
        let mut game = game(text);
        let distances = Distances::new(game.board(), &ample()).unwrap();
        while !game.is_over() {
            let answer = distances.answer(&game);
            assert_eq!(
                proven(&game, &answer, Metric::Moves).map(|left| game.moves().len() + left),
                Some(par)
            );
            let Answer::Solved { moves, .. } = answer else { unreachable!() };
            game.play(&Move { piece: moves[0].piece, path: moves[0].path[..1].to_vec() }).unwrap();
            assert!(game.steps() < 4 * par, "the hints go round in circles");
        }
    }
}

#[test]
fn positions_of_other_boards_are_not_covered() {
    let covers = |ours: &str, theirs: &Game| {
        Distances::new(game(ours).board(), &ample()).unwrap().answer(theirs) != Answer::GaveUp
    };
    assert!(!covers(CLASSIC, &game("BAAC/BAAC/DEEF/DGHF/I..J\ngoal: A=3,0")));
    assert!(!covers(CLASSIC, &game("BAAC/BAAC/DEFG/DEHG/I..J")));
    assert!(covers("A.B.\ngoal: A=0,1", &game("A..B\ngoal: A=0,1")));
    assert!(!covers("A.B.\ngoal: A=0,1", &game("..BA\ngoal: A=0,1")));
    assert!(!covers("A#..\ngoal: A=0,3", &game(".#A.\ngoal: A=0,3")));
}

#[test]
fn a_table_that_outgrows_its_memory_is_refused() {
    let game = game("AABC#../AADC#../EEFG-../H..I-..\ngoal: A=0,5");
    assert!(Distances::new(game.board(), &ample().with_memory_mib(2)).is_none());
}
