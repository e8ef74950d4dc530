use std::collections::HashSet;

use puzzle_core::star_pop::Game;
use puzzle_core::{Level, Pack};

use crate::{counts, played_out};

fn packs() -> [Vec<Level<Game>>; 3] {
    [
        include_str!("../../../../levels/star-pop/1-dusk.ron"),
        include_str!("../../../../levels/star-pop/2-night-sky.ron"),
        include_str!("../../../../levels/star-pop/3-deep-space.ron"),
    ]
    .map(|text| Pack::from_ron(text.as_bytes()).unwrap().levels)
}

#[test]
fn every_stored_solution_earns_three_stars() {
    for level in packs().concat() {
        let target = level.target.unwrap();
        assert!(target.stars.is_sorted_by(|low, high| low < high), "{}", level.id);
        assert!(
            played_out(&level.game, &target.solution).score() >= target.stars[2],
            "{}",
            level.id
        );
    }
}

#[test]
fn levels_have_their_own_ids_and_names_in_both_languages() {
    let levels = packs().concat();
    assert_eq!(levels.iter().map(|level| &level.id).collect::<HashSet<_>>().len(), 36);
    assert!(levels.iter().all(|level| level.name.english() != level.name.chinese()));
}

#[test]
fn levels_rise_in_size_and_colours_and_many_have_a_limit() {
    let tiles = |pack: Vec<Level<Game>>| {
        pack.iter().map(|level| level.game.board().remaining()).sum::<usize>()
    };
    assert!(packs().map(tiles).is_sorted());
    let levels = packs().concat();
    assert!(levels.iter().map(|level| counts(level.game.board()).len()).is_sorted());
    assert!(levels.iter().filter(|level| level.game.rules().limit.is_some()).count() >= 12);
}
