//! Slides, runs, walls, gates, goals and reach.

use std::collections::BTreeMap;

use proptest::prelude::*;
use puzzle_core::klotski::{Board, Game, Move};
use puzzle_core::{Cell, Direction, Puzzle};

use crate::games::{klotski_board, klotski_game, klotski_move, randoms, seeded};
use crate::{game, undo_restores};

/// Plays `A:RD`: piece A, right and then down.
fn slide(game: &mut Game, text: &str) -> bool {
    let (name, letters) = text.split_once(':').unwrap();
    let piece = game.board().pieces().iter().position(|piece| piece.name() == name).unwrap();
    let step = |letter| Direction::ALL.into_iter().find(|way| way.letter() == letter).unwrap();
    game.play(&Move { piece, path: letters.chars().map(step).collect() }).is_ok()
}

/// The moves and the steps after `slides`.
fn counts(slides: &str) -> (usize, usize) {
    let mut game = game("A.../..../B...\ngoal: A=2,3");
    assert!(slides.split(' ').all(|text| slide(&mut game, text)));
    (game.moves().len(), game.steps())
}

#[test]
fn a_run_by_one_piece_is_one_move() {
    assert_eq!(counts("A:RDR"), (1, 3));
    assert_eq!(counts("A:R A:D A:R"), (1, 3));
    assert_eq!(counts("A:R B:R A:R"), (3, 3));
    assert_eq!(counts("A:RR A:L"), (1, 3));
}

#[test]
fn a_run_that_ends_where_it_began_is_erased_and_its_neighbours_merge() {
    assert_eq!(counts("A:R A:L"), (0, 0));
    assert_eq!(counts("A:RDLU"), (0, 0));
    assert_eq!(counts("A:R B:R B:L A:R"), (1, 2));
    assert_eq!(counts("A:R B:R B:L A:L"), (0, 0));
}

#[test]
fn undo_takes_back_a_whole_run() {
    let mut game = game("A.../..../B...\ngoal: A=2,3");
    assert!(["B:R", "A:R", "A:D"].iter().all(|text| slide(&mut game, text)));
    assert_eq!(
        game.undo().unwrap().1.places,
        [(0, 0), (0, 1), (1, 1)].map(|(r, c)| Cell::new(r, c))
    );
    assert_eq!((game.moves().len(), game.free_piece()), (1, Some(1)));
}

#[test]
fn edges_walls_and_pieces_block_and_only_goal_pieces_enter_gates() {
    let start: Game = game("A-./B-#\ngoal: A=0,2");
    for blocked in ["A:U", "A:L", "A:D", "A:RDR", "B:R", "A:"] {
        assert!(!slide(&mut start.clone(), blocked), "{blocked}");
    }
    assert!(slide(&mut start.clone(), "A:RD"));
}

#[test]
fn the_game_is_won_when_every_goal_is_met_at_the_end_of_a_slide() {
    let mut game = game("A../B..\ngoal: A=0,1 B=1,1");
    assert!(slide(&mut game, "A:R") && !game.is_over());
    assert!(slide(&mut game, "B:RR") && !game.is_over());
    assert!(slide(&mut game, "B:L") && game.is_over());
    assert!(!slide(&mut game, "B:L"));
}

/// The board after one step, if the constructor finds that a valid set-up.
fn stepped(board: &Board, index: usize, step: Direction) -> Option<Board> {
    let mut pieces = board.pieces().to_vec();
    let place = board.size().neighbour(pieces[index].place(), step)?;
    pieces[index] = pieces[index].clone().with_place(place);
    Board::new(board.ground().clone(), pieces).ok()
}

/// The fewest steps to each place that a piece can reach.
fn distances(board: &Board, index: usize) -> BTreeMap<Cell, usize> {
    let (mut found, mut layer) = (BTreeMap::new(), vec![board.clone()]);
    for distance in 0.. {
        layer.retain(|board| {
            let place = board.pieces()[index].place();
            !found.contains_key(&place) && found.insert(place, distance).is_none()
        });
        if layer.is_empty() {
            break;
        }
        let onwards = |board| Direction::ALL.map(|step| stepped(board, index, step));
        layer = layer.iter().flat_map(onwards).flatten().collect();
    }
    found
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_slide_is_allowed_exactly_when_every_board_on_the_way_is_valid(mut random in randoms()) {
        let mut game = Game::new(klotski_board(&mut random));
        for _ in 0..40 {
            let (before, action) = (game.clone(), klotski_move(&game, &mut random));
            let mut places = vec![before.board().pieces()[action.piece].place()];
            let expected = action.path.iter().try_fold(before.board().clone(), |board, &step| {
                stepped(&board, action.piece, step).inspect(|next| places.push(next.pieces()[action.piece].place()))
            });
            match expected.filter(|_| !before.is_over()) {
                Some(board) => {
                    let outcome = game.play(&action).unwrap();
                    prop_assert_eq!((outcome.piece, outcome.places), (action.piece, places));
                    prop_assert_eq!(game.board(), &board);
                }
                None => prop_assert!(game.play(&action).is_err() && game == before),
            }
        }
    }

    #[test]
    fn runs_alternate_pieces_and_each_gets_somewhere(mut random in randoms()) {
        let game = klotski_game(&mut random);
        prop_assert!(game.moves().windows(2).all(|pair| pair[0].piece != pair[1].piece));
        let mut replayed = game.restarted();
        for run in game.moves() {
            let places = replayed.play(run).unwrap().places;
            prop_assert_ne!(places.first(), places.last());
        }
    }

    #[test]
    fn reach_has_every_place_with_a_shortest_way(mut random in randoms()) {
        let board = klotski_board(&mut random);
        let piece = board.pieces().len() / 2;
        let (reach, distances) = (board.reach(piece), distances(&board, piece));
        prop_assert_eq!(reach.places().len(), distances.len());
        prop_assert!(reach.places().is_sorted_by_key(|place| distances[place]));
        for place in board.size().cells() {
            let path = reach.path_to(place);
            prop_assert_eq!(reach.contains(place), path.is_some());
            prop_assert_eq!(path.as_ref().map(Vec::len), distances.get(&place).copied());
            let mut at = board.pieces()[piece].place();
            for &step in path.iter().flatten() {
                at = board.size().neighbour(at, step).unwrap();
                prop_assert!(distances.contains_key(&at));
            }
            prop_assert!(path.is_none() || at == place);
        }
    }

    #[test]
    fn undo_restores_every_earlier_game(mut random in randoms()) {
        undo_restores(klotski_game(&mut random));
    }
}
