//! Groups, gravity, closing up, scores, limits and props.

use std::collections::BTreeMap;

use proptest::prelude::*;
use puzzle_core::star_pop::{Board, Collapse, Colour, Game, Move, Outcome, Scoring, Tile};
use puzzle_core::{Cell, Puzzle, Size};

use crate::games::{randoms, seeded, star_pop_game, star_pop_move, star_pop_start};
use crate::{game, undo_restores};

type Tiles = BTreeMap<Cell, Tile>;

fn pop(row: usize, column: usize) -> Move {
    Move::Pop(Cell::new(row, column))
}

fn after(text: &str, moves: &[Move]) -> Game {
    let mut game: Game = game(text);
    moves.iter().for_each(|action| _ = game.play(action).unwrap());
    game
}

fn shows(game: &Game, rows: &str) {
    assert_eq!(game.board(), rows.parse::<Game>().unwrap().board());
}

#[test]
fn the_scoring_table() {
    for (scoring, points, bonuses) in [
        (Scoring::Classic, [4, 9, 100], [2000, 900, 100, 0, 0, 0]),
        (Scoring::Popstar, [20, 45, 500], [2000, 1980, 380, 0, 0, 0]),
        (Scoring::Samegame, [0, 1, 64], [1000, 0, 0, 0, 0, 0]),
    ] {
        assert_eq!([2, 3, 10].map(|tiles| scoring.points(tiles)), points);
        assert_eq!([0, 1, 9, 10, 11, 1024].map(|left| scoring.bonus(left)), bonuses);
    }
}

#[test]
fn only_a_group_joined_by_edges_pops() {
    let mut game: Game = game("12./213/443");
    for refused in [pop(0, 0), pop(1, 0), pop(0, 2), pop(3, 0)] {
        assert!(game.play(&refused).is_err());
    }
    assert_eq!(game.play(&pop(1, 2)).unwrap().points, 4);
}

#[test]
fn columns_close_only_when_empty_and_rows_pack_on_their_own() {
    shows(&after("1123/2143/5163", &[pop(0, 0)]), ".23./243./563.");
    shows(&after("1123/2143/5163\ncollapse: rows", &[pop(0, 0)]), "23../243./563.");
}

#[test]
fn a_starting_board_closes_up_at_the_first_pop() {
    shows(&game(".1.22"), ".1.22");
    shows(&after(".1.22", &[pop(0, 3)]), "1....");
}

#[test]
fn the_bonus_counts_once_when_the_game_ends() {
    let mut game = after("1122", &[pop(0, 0)]);
    assert_eq!((game.score(), game.bonus(), game.is_over()), (4, 0, false));
    for _ in 0..2 {
        game.play(&pop(0, 0)).unwrap();
        assert_eq!((game.score(), game.is_over()), (2008, true));
        game.undo().unwrap();
    }
    assert_eq!(after("12", &[]).score(), 800);
}

#[test]
fn a_spent_limit_ends_the_game_with_its_bonus() {
    let mut game = after("1122\nlimit: 1", &[pop(0, 0)]);
    assert_eq!((game.score(), game.moves_left(), game.is_over()), (804, Some(0), true));
    assert!(game.play(&pop(0, 0)).is_err());
}

#[test]
fn props_score_nothing() {
    let (corner, first) = (Cell::new(1, 0), Colour::new(0).unwrap());
    let hammered = after("133/212", &[Move::Hammer(corner)]);
    shows(&hammered, ".33/112");
    let mut brushed = after("133/212", &[Move::Brush(corner, first)]);
    shows(&brushed, "133/112");
    assert!(brushed.play(&Move::Brush(corner, first)).is_err());
    let shuffled = after("133/212", &[Move::Shuffle(1)]);
    assert_eq!([hammered.score(), brushed.score(), shuffled.score()], [0; 3]);
}

/// Moves single tiles one cell at a time until none can move, which is slow but plainly right.
fn settled(mut tiles: Tiles, size: Size, collapse: Option<Collapse>) -> Tiles {
    loop {
        let step = |&Cell { row, column }: &Cell| match collapse {
            None => (row + 1 < size.height()).then(|| Cell::new(row + 1, column)),
            Some(_) => Some(Cell::new(row, column.checked_sub(1)?)),
        };
        let is_free = |to: &Cell| match collapse {
            Some(Collapse::Columns) => {
                !tiles.contains_key(&Cell::new(size.height() - 1, to.column))
            }
            _ => !tiles.contains_key(to),
        };
        let ways: Vec<_> =
            tiles.keys().filter_map(|from| Some((*from, step(from).filter(is_free)?))).collect();
        if ways.is_empty() {
            return tiles;
        }
        for (from, to) in ways {
            let colour = tiles.remove(&from).unwrap();
            tiles.insert(to, colour);
        }
    }
}

/// The tiles that are left, each taken to where `end` says the outcome put it.
fn told(before: &Board, outcome: &Outcome, end: fn(Cell, Cell) -> Cell) -> Tiles {
    let mut tiles: Tiles = before.tiles().collect();
    for (cell, colour) in &outcome.removed {
        assert_eq!(tiles.remove(cell), Some(*colour));
    }
    if let Some((cell, old, new)) = outcome.repainted {
        assert_eq!(tiles.insert(cell, new.into()), Some(old.into()));
    }
    let lifted =
        outcome.travels.iter().map(|way| (end(way.landed, way.to), tiles.remove(&way.from)));
    for (cell, colour) in lifted.collect::<Vec<_>>() {
        assert_eq!(tiles.insert(cell, colour.unwrap()), None, "two tiles end on {cell}");
    }
    tiles
}

fn check_move(before: &Game, action: Move, outcome: &Outcome, game: &Game) {
    let (size, rules) = (game.board().size(), game.rules());
    let tiles: Tiles = game.board().tiles().collect();
    assert_eq!(told(before.board(), outcome, |_, to| to), tiles);
    assert_eq!(before.board().remaining(), tiles.len() + outcome.removed.len());
    assert_eq!(settled(tiles.clone(), size, None), tiles, "a tile floats");
    assert_eq!(game.score(), before.score() + outcome.points + game.bonus());

    let gone: Vec<Cell> = outcome.removed.iter().map(|&(cell, _)| cell).collect();
    match action {
        Move::Pop(cell) => {
            assert_eq!(gone, before.board().group_at(cell));
            assert_eq!(outcome.points, rules.scoring.points(gone.len()));
        }
        Move::Hammer(cell) => assert_eq!((&gone[..], outcome.points), (&[cell][..], 0)),
        Move::Shuffle(_) => assert!(game.board().has_group()),
        _ => assert_eq!((outcome.travels.len(), outcome.points), (0, 0)),
    }
    if !gone.is_empty() {
        let left = before.board().tiles().filter(|(cell, _)| !gone.contains(cell));
        let fallen = settled(left.collect(), size, None);
        assert_eq!(told(before.board(), outcome, |landed, _| landed), fallen);
        assert_eq!(settled(fallen, size, Some(rules.collapse)), tiles);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn outcomes_tell_the_truth_and_tiles_settle_by_the_rules(mut random in randoms()) {
        let mut game = star_pop_start(&mut random);
        for _ in 0..40 {
            let (before, action) = (game.clone(), star_pop_move(&game, &mut random));
            match game.play(&action) {
                Ok(outcome) => check_move(&before, action, &outcome, &game),
                Err(_) => prop_assert_eq!(&game, &before),
            }
            let is_spent = game.rules().limit.is_some_and(|limit| game.moves().len() >= limit.get());
            prop_assert_eq!(game.is_over(), is_spent || game.board().groups().is_empty());
        }
    }

    #[test]
    fn two_neighbours_share_a_group_exactly_when_they_share_a_colour(mut random in randoms()) {
        let game = star_pop_game(&mut random);
        let (board, groups) = (game.board(), game.board().groups());
        let group_of = |cell| groups.iter().position(|group| group.contains(&cell));
        for (cell, colour) in board.tiles() {
            for next in [Cell::new(0, 1), Cell::new(1, 0)].map(|step| cell.offset_by(step)) {
                let together = group_of(cell).is_some() && group_of(cell) == group_of(next);
                prop_assert_eq!(together, board.get(next) == Some(colour));
            }
        }
    }

    #[test]
    fn undo_restores_every_earlier_game(mut random in randoms()) {
        undo_restores(star_pop_game(&mut random));
    }
}
