//! Boards that end in another order.

use std::time::Duration;

use puzzle_core::numbers::Goal::{self, GapFirst, GapLast, Spiral};
use puzzle_core::numbers::{Answer, Board, Game, generate, row_by_row, solve};
use puzzle_core::{Budget, Cell, Level, Notation, Pack, Puzzle, Reader, Size};

use crate::{every_size, size, solves};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// Two tiles are swapped where the drawn board has the wrong parity for `goal`.
fn shuffled(size: Size, goal: Goal, seed: u64) -> Board {
    let drawn = generate(size, seed).unwrap().with_goal(goal);
    let Some([one, other]) = drawn.likely_slip() else { return drawn };
    let source = |cell| {
        if cell == one {
            other
        } else if cell == other {
            one
        } else {
            cell
        }
    };
    let numbers = puzzle_core::Grid::from_fn(size, |cell| drawn.get(source(cell)).unwrap_or(0));
    Board::new(&numbers).unwrap().with_goal(goal)
}

#[test]
fn each_goal_has_its_order() {
    for (goal, rows) in [
        (GapFirst, "0 1 2/3 4 5/6 7 8"),
        (Spiral, "1 2 3/8 0 4/7 6 5"),
        (Spiral, "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7"),
        (Spiral, "1 2 3 4 5/12 13 14 0 6/11 10 9 8 7"),
        (Spiral, "1 2 3/12 13 4/11 14 5/10 0 6/9 8 7"),
        (Spiral, "1 2/0 3/5 4"),
    ] {
        let end = board(rows).with_goal(goal);
        assert!(end.is_solved() && end.is_solvable() && !board(rows).is_solved(), "{rows}");
        assert_eq!(shuffled(end.size(), goal, 1).finished(), end);
        assert!(end.tiles().all(|(cell, number)| end.home_of(number) == Some(cell)));
    }
}

#[test]
fn the_method_and_the_search_reach_every_goal_in_every_size() {
    for (size, goal) in every_size().flat_map(|size| [(size, GapFirst), (size, Spiral)]) {
        let start = shuffled(size, goal, 1);
        let mut game = Game::new(start.clone());
        for stage in row_by_row(&start).unwrap() {
            stage.steps.iter().for_each(|&way| drop(game.play(&way.into()).unwrap()));
            assert!(stage.targets.iter().all(|&(it, cell)| game.board().get(cell) == Some(it)));
        }
        assert!(game.is_over(), "{start}");
        let answer = solve(&start, &Budget::new(Duration::from_millis(10)));
        assert!(
            matches!(answer, Answer::Solved { steps, .. } if solves(&start, &steps)),
            "{start}"
        );
    }
}

#[test]
fn the_method_never_goes_round_in_a_circle() {
    let sizes = [size(3, 2), size(2, 4), size(3, 3), size(4, 4), size(5, 3)];
    for (size, goal) in sizes.into_iter().flat_map(|size| [(size, GapFirst), (size, Spiral)]) {
        for seed in 0..10 {
            let (mut game, mut before) = (Game::new(shuffled(size, goal, seed)), usize::MAX);
            while !game.is_over() {
                let stages = row_by_row(game.board()).unwrap();
                let to_go: usize = stages.iter().map(|stage| stage.steps.len()).sum();
                assert!(to_go < before, "{} from {}", game.board(), game.start());
                before = to_go;
                game.play(&stages[0].steps[0].into()).unwrap();
            }
        }
    }
}

#[test]
fn text_codes_and_files_keep_the_goal_and_only_a_new_goal_needs_a_new_version() {
    for (goal, version) in [(GapLast, "PS1:"), (GapFirst, "PS2:"), (Spiral, "PS2:")] {
        let game = Game::new(shuffled(size(4, 3), goal, 1));
        assert!(game.share_code().starts_with(version));
        for text in [game.share_code(), game.board_text()] {
            assert_eq!(text.parse().as_ref(), Ok(&game));
        }
        let rows = |board| Level::new(Game::new(board)).rows();
        let text =
            format!("{}\ngoal: {}", rows(game.start().clone()), rows(game.start().finished()));
        assert_eq!(text.parse(), Ok(game));
    }
    let error = "1 2/3 0\ngoal: snake".parse::<Board>().unwrap_err().to_string();
    assert!(error.contains("line 2: `snake` is not a goal"), "{error}");
}

#[test]
fn the_second_version_of_codes_and_level_files_still_opens() {
    let game: Game = include_str!("../fixtures/numbers-v2.code").parse().unwrap();
    assert_eq!(game.start().to_string(), "0 2 3/1 8 4/7 6 5\ngoal: spiral");
    assert_eq!(game.board().to_string(), "1 2 3/0 8 4/7 6 5\ngoal: spiral");
    let pack = Pack::<Game>::from_ron(include_bytes!("../fixtures/numbers-v2.ron")).unwrap();
    assert_eq!(pack.levels[0].game.start().goal(), GapFirst);
}

#[test]
fn a_likelier_goal_is_named_unless_one_is_given() {
    for (text, likelier) in [
        ("1 2 3/4 0 6/7 5 8", None),
        ("1 2 3/0 8 4/7 6 5", Some(Spiral)),
        ("1 4 2/3 0 5/6 7 8", Some(GapFirst)),
        ("4 1 2 3/0 5 6 7/8 9 10 11/12 13 14 15", Some(GapFirst)),
        ("1 2 3/4 5 6/7 0 8\ngoal: spiral", Some(GapLast)),
    ] {
        assert_eq!(board(text).likelier_goal(), likelier, "{text}");
        let notes = Reader::new(text).read::<Game>().unwrap().reading_notes;
        let named = likelier.filter(|_| !text.contains("goal"));
        assert_eq!(notes.len(), usize::from(named.is_some()), "{text}");
        assert!(named.is_none_or(|goal| notes[0].to_string().contains(goal.name())));
    }
    let doubted = |seed: &u64| generate(size(4, 4), *seed).unwrap().likelier_goal().is_some();
    assert!((0..500).filter(doubted).count() <= 2);
}

#[test]
fn the_slip_on_a_tidy_board_is_the_pair_that_was_swapped() {
    for (text, cells) in [
        ("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0", [(3, 1), (3, 2)]),
        ("1 13 3 4/5 6 7 8/9 10 0 11/2 14 15 12", [(0, 1), (3, 0)]),
        ("1 2 3/6 0 4/7 8 5\ngoal: spiral", [(1, 0), (2, 1)]),
    ] {
        let cells = cells.map(|(row, column)| Cell::new(row, column));
        assert_eq!(board(text).likely_slip(), Some(cells), "{text}");
    }
    assert_eq!(board("1 2/0 3").likely_slip(), None);
}
