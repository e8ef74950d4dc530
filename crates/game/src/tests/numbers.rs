//! Numbers, played by keys and pointer.

use std::time::Duration;

use puzzle_core::numbers::{Game, row_by_row};
use puzzle_core::{Direction, Puzzle};

use super::harness::Player;
use crate::interface::screen::{Go, Page, Screen};
use crate::play::learn::coach::hints::Suggestion;
use crate::play::learn::review::study::Study;
use crate::play::progress::entry::SolveTime;
use crate::play::session::messages::Request;

fn board(player: &Player) -> String {
    player.play::<Game>().game.board().to_string()
}

fn solve_by_keys(player: &mut Player) {
    let stages = row_by_row(player.play::<Game>().game.board()).unwrap();
    let key = |way: &Direction| format!("{way:?} ").to_lowercase();
    let keys: String = stages.iter().flat_map(|stage| &stage.steps).map(key).collect();
    let (first, rest) = keys.split_once(' ').unwrap();
    player.keys(first);
    player.frames(10);
    player.keys(rest);
    assert!(player.play::<Game>().game.is_over());
}

#[test]
fn clicks_and_drags_slide_whole_lines_and_arrows_one_tile() {
    let mut player = Player::on_board::<Game>("0 1 2/3 4 5/6 7 8");
    player.stroke(&[(1, 1)]);
    player.stroke(&[(0, 2), (0, 1), (0, 2)]);
    player.keys("right down space");
    assert_eq!(board(&player), "0 1 2/3 4 5/6 7 8");
    player.stroke(&[(0, 2)]);
    player.stroke(&[(2, 2), (1, 2)]);
    assert_eq!(
        (board(&player), player.play::<Game>().game.steps()),
        ("1 2 5/3 4 8/6 7 0".into(), 4)
    );
    player.keys("ctrl+z right d s");
    assert_eq!(board(&player), "0 1 2/3 4 5/6 7 8");
    player.keys("w a");
    player.finish_animations();
    assert_eq!(board(&player), "3 1 2/4 0 5/6 7 8");
    player.assert_view_agrees();
}

#[test]
fn the_clock_starts_at_the_first_slide_and_a_board_is_timed_once() {
    let mut player = Player::new(&["numbers", "--seed", "7"]);
    player.set(|settings| settings.coach = false);
    player.frames(20);
    assert_eq!(player.play::<Game>().clock, Duration::ZERO);
    solve_by_keys(&mut player);
    let time = player.play::<Game>().clock.as_millis() as u32 / 10;
    assert!(time >= 50);
    player.finish_animations();
    player.assert_view_agrees();
    player.keys("r");
    solve_by_keys(&mut player);

    let player = Player::in_home(player.quit(), &[]);
    let series = &player.summary::<Game>().series["shuffled/4x4"];
    assert_eq!((series.times().count(), series.best(1)), (1, Some(SolveTime::Hundredths(time))));
}

#[test]
fn the_coach_gives_the_exact_steps_and_tells_an_unsolvable_board() {
    let mut player = Player::on_board::<Game>("8 6 7/2 5 4/3 0 1");
    player.until("the steps to go", |player| player.texts().iter().any(|(text, _)| text == "31"));
    assert!(player.shows("To go, at best"));
    let mut player = Player::on_board::<Game>("2 1 3/4 5 6/7 8 0");
    player.frames(2);
    assert!(player.shows("No slides can solve this board"));
}

#[test]
fn a_result_has_splits_and_the_slowest_can_be_practised() {
    let mut player = Player::new(&["numbers", "--seed", "7"]);
    let stages = row_by_row(player.play::<Game>().game.board()).unwrap();
    for stage in stages {
        player.frames(if stage.row == 1 { 20 } else { 1 });
        player.keys(&String::from_iter(
            stage.steps.iter().map(|way| format!("{way:?} ").to_lowercase()),
        ));
    }
    player.finish_animations();
    assert!(["Row 1", "Row 2", "Last two rows"].iter().all(|name| player.shows(name)));
    player.send(Go::To(Screen::Of(Game::ID, Page::Overview)));
    player.press("Practise: Row 2");
    player.until("the exercise", |player| player.screen() == Screen::Of(Game::ID, Page::Practice));
    assert!(board(&player).starts_with("1 2 3 4/") && !board(&player).contains("/5 6 7 8/"));
}

#[test]
fn after_its_own_hints_the_coach_finds_no_fault() {
    let mut player = Player::new(&["numbers", "--seed", "7"]);
    player.keys("c enter h");
    for _ in 0..20 {
        player.keys("h h");
        player.until("a hint", |player| player.get::<Suggestion<Game>>().0.is_some());
        player.send(Request::<Game>::Move(player.get::<Suggestion<Game>>().0.unwrap().0));
        assert!(!player.shows("shorter"), "{:?}", player.texts());
    }
    player.review::<Game>();
    assert_eq!(player.find::<Study<Game>>().unwrap().review.as_ref().unwrap().detours, []);
}
