//! The solver against the plain search.

use puzzle_core::klotski::{Answer, Board, Game, Ground, Metric, Move, Piece, solve};
use puzzle_core::{Cell, Direction, Grid, Puzzle, Size};

use crate::boards::{CLASSIC, METRICS, ample, game, proven, small_board, wander};
use crate::pens::Dice;
use crate::plain;

#[test]
fn answers_agree_with_the_plain_search_from_any_position_on_any_threads() {
    let mut solvable = 0;
    for seed in 0..240 {
        let game = wander(&small_board(seed), &mut Dice::new(seed));
        for metric in METRICS {
            let answer = solve(&game, metric, &ample().with_threads(1 + seed as usize % 2)).answer;
            let optimum = plain::optimum(&game, metric);
            assert_eq!(proven(&game, &answer, metric), optimum, "seed {seed} in {metric:?}");
            solvable += usize::from(optimum.is_some());
        }
    }
    assert!((100..380).contains(&solvable), "{solvable} of 480 is a lopsided sample");
}

/// A ring of singles that turns through one gap has few positions, but many pieces that can move.
#[test]
fn boards_of_every_key_length_are_solved() {
    for side in [4, 7, 10, 14, 18, 24, 32] {
        let size = Size::new(side, side).unwrap();
        let last = side - 1;
        let is_rim = |cell: &Cell| [cell.row, cell.column].iter().any(|at| [0, last].contains(at));
        let ground =
            Grid::from_fn(size, |cell| if is_rim(&cell) { Ground::Floor } else { Ground::Wall });
        let single = |(index, cell): (usize, Cell)| {
            Piece::new(&index.to_string(), [cell])
                .with_goal((index == 1).then_some(Cell::new(0, 3)))
        };
        let pieces = size.cells().filter(is_rim).enumerate().skip(1).map(single).collect();
        let game = Game::new(Board::new(ground, pieces).unwrap());
        // The gap goes round the ring twice.
        let optimum = 2 * (4 * last - 1);
        for metric in METRICS {
            assert_eq!(
                proven(&game, &solve(&game, metric, &ample()).answer, metric),
                Some(optimum),
                "side {side}"
            );
        }
    }
}

#[test]
fn a_solved_board_needs_no_moves() {
    let game = game("BC/AA\ngoal: A=1,0");
    assert_eq!(
        proven(&game, &solve(&game, Metric::Moves, &ample()).answer, Metric::Moves),
        Some(0)
    );
}

#[test]
fn a_goal_that_is_walled_off_or_jammed_is_unsolvable_without_a_search() {
    for board in
        ["A.#../..#../B.#CD\ngoal: A=0,4", "AB#./BB../#C#.\ngoal: A=0,3", "AB/CD\ngoal: A=1,1"]
    {
        let report = solve(&game(board), Metric::Moves, &ample());
        assert_eq!((report.answer, report.states), (Answer::Unsolvable, 1), "{board}");
    }
}

#[test]
fn the_piece_that_moved_last_goes_on_for_free_but_only_goes_back_when_that_is_best() {
    let after = |text: &str, step| {
        let mut game = game(text);
        let piece = game.board().pieces().iter().position(|piece| piece.name() == "B").unwrap();
        game.play(&Move { piece, path: vec![step] }).unwrap();
        let answer = solve(&game, Metric::Moves, &ample().with_threads(2)).answer;
        assert_eq!(proven(&game, &answer, Metric::Moves), Some(1));
        let Answer::Solved { moves, .. } = answer else { unreachable!() };
        moves[0].path.clone()
    };
    assert_eq!(after("#B#/A../###\ngoal: A=1,2", Direction::Down), [Direction::Up]);
    assert_eq!(after("#B#/A../#.#\ngoal: A=1,2", Direction::Down), [Direction::Down]);
    assert_eq!(after("B.#/##./A..\ngoal: A=2,2", Direction::Right), [Direction::Right; 2]);
}

#[test]
fn following_fresh_hints_a_step_at_a_time_ends_at_par() {
    for (text, threads, par) in
        [(CLASSIC, 1, 81), ("AABC#../AADC#../EEFG-../H..I-..\ngoal: A=0,5", 3, 33)]
    {
        let mut game = game(text);
        for _ in 0..4 * par {
            let Answer::Solved { moves, .. } =
                solve(&game, Metric::Moves, &ample().with_threads(threads)).answer
            else {
                panic!()
            };
            let Some(Move { piece, path }) = moves.first() else { break };
            game.play(&Move { piece: *piece, path: path[..1].to_vec() }).unwrap();
        }
        assert!(game.is_over());
        assert_eq!(game.moves().len(), par);
    }
}
