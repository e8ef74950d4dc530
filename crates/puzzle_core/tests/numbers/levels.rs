//! The levels that ship with the game.

use std::collections::HashSet;
use std::time::Duration;

use puzzle_core::numbers::{Answer, Game, solve};
use puzzle_core::{Budget, Pack};

#[test]
fn every_level_has_its_own_id_both_names_and_a_proven_par() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../levels/numbers");
    let (mut ids, budget) = (HashSet::new(), Budget::new(Duration::from_secs(600)));
    for file in std::fs::read_dir(folder).unwrap() {
        let pack = Pack::<Game>::from_ron(&std::fs::read(file.unwrap().path()).unwrap()).unwrap();
        for level in pack.levels {
            assert!(ids.insert(level.id.clone()), "{}", level.id);
            assert_ne!(level.name.english(), level.name.chinese());
            let Answer::Solved { steps, optimal, .. } = solve(level.game.board(), &budget) else {
                panic!("{} cannot be solved", level.id);
            };
            assert_eq!((Some(steps.len()), optimal), (level.target, true), "{}", level.id);
        }
    }
    assert_eq!(ids.len(), 48);
}
