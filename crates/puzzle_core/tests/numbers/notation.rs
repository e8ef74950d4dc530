//! Board text, share codes and level files.

use puzzle_core::numbers::{Board, Game, generate};
use puzzle_core::{Cell, Notation, Pack, Puzzle, Seeded};

use crate::every_size;

const BOARD: &str = "1 2 3/4 0 6/7 5 8";

#[test]
fn an_error_names_the_number() {
    for (text, cause) in [
        ("1 2 3\n4 0 6\n7 6 8", "line 3: cell 2,1: 6 is repeated, and 5 is missing"),
        ("1 2 3 4 0 6 7 6 8", "6 is repeated, and 5 is missing"),
        ("1 2 3/4 0 6/7 0 8", "the gap (0) is repeated, and 5 is missing"),
        ("1 2 3/4 0 6/7 50 8", "50 is past the last tile, 8, and 5 is missing"),
        ("1 2/3 3", "the gap (`0` or `.`) is missing"),
        ("1 2/x 0", "cannot stand for a cell"),
        ("1/2/3/0", "must be from 2×2 to 10×10"),
        ("1 2 3/4 0/5 6 7", "ragged"),
    ] {
        let error = text.parse::<Board>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn boards_of_every_size_come_back_from_text_and_codes() {
    let mut random = Seeded::new(1);
    for (size, seed) in every_size().flat_map(|size| (0..12).map(move |seed| (size, seed))) {
        let board = if seed == 0 { Board::solved(size) } else { generate(size, seed) }.unwrap();
        for (between_cells, between_rows) in [(" ", "/"), (" ", "\n"), (",", "\n"), ("\t", "\n")] {
            let text = board.to_string().replace(' ', between_cells).replace('/', between_rows);
            assert_eq!(text.parse().as_ref(), Ok(&board), "{text}");
        }
        let mut game = Game::new(board);
        for _ in 0..40 {
            let cell = Cell::new(random.below(size.height()), random.below(size.width()));
            if let Some(action) = game.slide_of(cell).filter(|_| !game.is_over()) {
                game.play(&action).unwrap();
            }
        }
        assert_eq!(game.share_code().parse(), Ok(game));
    }
}

#[test]
fn the_first_version_of_codes_and_level_files_still_opens() {
    let game: Game = include_str!("../fixtures/numbers-v1.code").parse().unwrap();
    assert_eq!(game.start().to_string(), "0 1 2/3 4 5/6 8 7");
    assert_eq!((game.board().to_string(), game.steps()), ("3 1 2/6 4 5/8 0 7".into(), 3));
    let pack = Pack::<Game>::from_ron(include_bytes!("../fixtures/numbers-v1.ron")).unwrap();
    assert_eq!((pack.levels[0].rows(), pack.levels[0].target), (BOARD.into(), Some(2)));
}
