//! Boards whose answers are known from elsewhere.

use puzzle_core::klotski::{Answer, Metric, solve};

use crate::boards::{CLASSIC, METRICS, ample, game, proven};
use crate::plain;

#[test]
fn the_classic_opening_takes_81_moves_or_116_steps_among_25955_positions() {
    let game = game(CLASSIC);
    for (metric, optimum) in METRICS.into_iter().zip([81, 116]) {
        assert_eq!(proven(&game, &solve(&game, metric, &ample()).answer, metric), Some(optimum));
    }
    assert_eq!(plain::optimum(&game, Metric::Moves), Some(81));
    assert_eq!(plain::positions(&game, usize::MAX), Some(25_955));
}

#[test]
fn every_known_board_is_solved_optimally_or_proven_unsolvable() {
    for (index, line) in include_str!("known.tsv").lines().skip(1).enumerate() {
        let [board, goal, moves, steps] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let game = game(&format!("{board}\ngoal: {goal}"));
        for (metric, optimum) in METRICS.into_iter().zip([moves, steps]) {
            let answer = solve(&game, metric, &ample().with_threads(1 + index % 3)).answer;
            assert_eq!(
                proven(&game, &answer, metric),
                optimum.parse().ok(),
                "{board} in {metric:?}"
            );
        }
    }
}

/// A row of wall takes the board off the classic path, which counts mirror images once.
#[test]
fn proving_a_board_unsolvable_visits_each_position_once() {
    let game = game("BAAC/BAAC/DEFG/DEHG/I..J/####\ngoal: A=3,1");
    for (metric, threads) in [(Metric::Moves, 1), (Metric::Steps, 1), (Metric::Moves, 4)] {
        let report = solve(&game, metric, &ample().with_threads(threads));
        assert_eq!((report.answer, report.states), (Answer::Unsolvable, 7462));
    }
}
