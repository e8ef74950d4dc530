use std::collections::HashSet;
use std::fs;

use puzzle_core::star_pop::playtest::{Player, attempts};
use puzzle_core::star_pop::{Game, Goal};
use puzzle_core::{Pack, Puzzle, Seeded};

use crate::played_out;

/// The chapters with missions, in playing order.
fn chapters() -> Vec<Pack<Game>> {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../levels/star-pop"));
    let mut files: Vec<_> = folder.unwrap().map(Result::unwrap).collect();
    files.retain(|file| file.file_name().to_string_lossy().starts_with('0'));
    files.sort_by_key(fs::DirEntry::file_name);
    files.iter().map(|file| Pack::from_ron(&fs::read(file.path()).unwrap()).unwrap()).collect()
}

#[test]
fn every_level_stores_a_game_that_does_its_mission_for_three_stars() {
    for level in chapters().into_iter().flat_map(|chapter| chapter.levels) {
        let (target, mission) = (level.target.unwrap(), level.game.rules().mission);
        let end = played_out(&level.game, &target.solution);
        assert!(!level.game.is_mission_done() && !level.game.is_over(), "{}", level.id);
        assert!(end.is_mission_done() && end.score() >= target.stars[2], "{}", level.id);
        assert!(target.stars.is_sorted_by(|low, high| low < high), "{}", level.id);
        let is_first_star = |goal| goal == Goal::Score(target.stars[0]);
        assert!(target.stars[0] == 0 || mission.goals().any(is_first_star), "{}", level.id);
    }
}

#[test]
fn ten_chapters_of_twelve_open_with_a_lesson_and_are_named_in_both_languages() {
    let chapters = chapters();
    assert!(chapters.iter().map(|chapter| chapter.levels.len()).eq([12; 10]));
    assert!(chapters.iter().all(|chapter| !chapter.levels[0].note.is_empty()));
    let levels = || chapters.iter().flat_map(|chapter| &chapter.levels);
    assert_eq!(levels().map(|level| &level.id).collect::<HashSet<_>>().len(), 120);
    assert!(levels().all(|level| level.name.english() != level.name.chinese()));
    assert!(levels().all(|level| level.reading_notes.is_empty()));
}

#[test]
fn lessons_are_hard_to_fail_finales_are_harder_and_no_level_is_a_wall() {
    let passes = |game: &Game, player| {
        let games = attempts(game, player, 100, &mut Seeded::new(1));
        games.iter().filter(|attempt| attempt.shortfall == 0).count()
    };
    for Pack { levels, .. } in chapters() {
        assert!(passes(&levels[0].game, Player::Casual) >= 93, "{}", levels[0].id);
        let rates: Vec<_> = levels.iter().map(|it| passes(&it.game, Player::Attentive)).collect();
        assert!(rates[11] < rates[1] && rates.iter().all(|&rate| rate >= 10), "{rates:?}");
    }
}
