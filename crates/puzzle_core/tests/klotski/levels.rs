//! The levels that ship with the game.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::fs;
use std::hash::Hash;

use puzzle_core::klotski::{Board, Distances, Game, Metric, solve};
use puzzle_core::{Cell, Pack, Words};

use crate::boards::{ample, proven};

fn packs() -> Vec<Pack<Game>> {
    let folder =
        fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../levels/klotski")).unwrap();
    let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| Pack::from_ron(&fs::read(path).unwrap()).unwrap()).collect()
}

#[test]
fn every_par_is_the_optimum_and_every_table_fits_the_game() {
    for level in packs().into_iter().flat_map(|pack| pack.levels) {
        let game = &level.game;
        let distances = Distances::new(game.board(), &ample().with_memory_mib(256)).unwrap();
        assert!(level.target.is_some(), "{} has no par", level.id);
        for answer in [solve(game, Metric::Moves, &ample()).answer, distances.answer(game)] {
            assert_eq!(proven(game, &answer, Metric::Moves), level.target, "{}", level.id);
        }
    }
}

#[test]
fn packs_rise_in_par_and_are_named_in_both_languages() {
    let (packs, mut ids) = (packs(), HashSet::new());
    let is_translated = |words: &Words| words.english() != words.chinese();
    assert_eq!(packs[1].levels.len(), 38);
    assert!(packs[0].levels.iter().all(|level| is_translated(&level.note)));
    for pack in &packs {
        assert!(is_translated(&pack.name) && pack.levels.is_sorted_by_key(|level| level.target));
        for level in &pack.levels {
            assert!(is_translated(&level.name) && ids.insert(&level.id), "{}", level.id);
        }
    }
}

/// The ground and the pieces with their goals, whatever the pieces are called.
fn likeness(board: &Board, is_mirrored: bool) -> impl Hash + Eq + use<> {
    let last = board.size().width() - 1;
    let seen = |at: Cell| if is_mirrored { Cell::new(at.row, last - at.column) } else { at };
    let ground: Vec<_> = board.size().cells().map(|at| board.ground()[seen(at)]).collect();
    let pieces = board.pieces().iter().map(|piece| {
        let at = |place| piece.cells_at(place).map(seen).collect::<BTreeSet<_>>();
        (at(piece.place()), piece.goal().map(at))
    });
    (last, ground, pieces.collect::<BTreeSet<_>>())
}

#[test]
fn there_are_two_hundred_levels_and_no_board_or_name_comes_twice() {
    let (mut boards, mut names) = (HashMap::new(), HashSet::new());
    for level in packs().into_iter().flat_map(|pack| pack.levels) {
        let twin = boards.get(&likeness(level.game.start(), true)).cloned();
        let twin = twin.or(boards.insert(likeness(level.game.start(), false), level.id.clone()));
        assert_eq!(twin, None, "{} is that board again, or its mirror image", level.id);
        for name in [level.name.english(), level.name.chinese()] {
            assert!(names.insert(name.to_owned()), "{name}");
        }
    }
    assert!(boards.len() >= 200, "{}", boards.len());
}
