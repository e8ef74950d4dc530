//! Hints, the solver's play, the coach and the review.

use puzzle_core::{Coached, Puzzle};

use super::harness::{Klotski, Player, StarPop, TestClipboard};
use crate::interface::screen::{Dialog, Go, Page, Screen};
use crate::play::learn::coach::advisor::Advisor;
use crate::play::learn::coach::coachable::Coachable;
use crate::play::learn::coach::hints::Suggestion;
use crate::play::learn::review::study::Study;
use crate::play::session::messages::Request;

fn hint<P: Coachable>(player: &mut Player) -> (P::Move, u8) {
    player.keys("h");
    player.until("a plan", |player| player.get::<Advisor<P>>().guidance.is_some());
    // The first hint of a stage shows only its aim.
    if player.get::<Suggestion<P>>().0.is_none() {
        player.keys("h");
    }
    player.until("a hint", |player| player.get::<Suggestion<P>>().0.is_some());
    player.get::<Suggestion<P>>().0.clone().unwrap()
}

fn best_result<P: Coachable>(player: &Player) -> u32 {
    player.get::<Advisor<P>>().advice.as_ref().unwrap().result.unwrap()
}

#[test]
fn following_klotski_hints_keeps_to_par_and_a_hint_never_outlives_its_position() {
    let mut player = Player::new(&["klotski"]);
    player.keys("h");
    player.until("the aim", |player| player.shows("Stage 1 of"));
    assert_eq!(player.get::<Suggestion<Klotski>>().0, None);
    assert_eq!(hint::<Klotski>(&mut player).1, 1);
    assert_eq!(hint::<Klotski>(&mut player).1, 2);
    assert!(player.shows("room for"));
    while !player.play::<Klotski>().game.is_over() {
        let (best, _) = hint::<Klotski>(&mut player);
        assert_eq!(best_result::<Klotski>(&player), 81);
        player.send(Request::<Klotski>::Move(best));
        assert_eq!(player.get::<Suggestion<Klotski>>().0, None);
    }
    let records = player.summary::<Klotski>().records("level/blade-and-steed");
    assert_eq!(
        records.map(|it| (it.result, it.help.hints, it.help.coach)).collect::<Vec<_>>(),
        [(81, true, true)]
    );
}

#[test]
fn the_best_score_found_never_drops_while_hints_are_followed() {
    let mut player = Player::new(&["star-pop", "--seed", "3"]);
    let mut promised = 0;
    while !player.play::<StarPop>().game.is_over() {
        let (best, _) = hint::<StarPop>(&mut player);
        assert!(best_result::<StarPop>(&player) >= promised);
        promised = best_result::<StarPop>(&player);
        player.send(Request::<StarPop>::Move(best));
    }
    assert_eq!(player.play::<StarPop>().game.score(), promised);
}

#[test]
fn a_hint_on_an_unsolvable_board_says_so() {
    let mut player = Player::on_board::<Klotski>("BAAC/BAAC/DEFG/DEHG/I..J");
    player.set(|settings| settings.coach = false);
    assert!(!player.shows("cannot be solved"));
    player.keys("h");
    player.until("the verdict", |player| player.shows("cannot be solved"));
    assert_eq!(player.get::<Suggestion<Klotski>>().0, None);
}

#[test]
fn the_coach_says_when_a_board_can_be_cleared_and_when_no_longer() {
    let mut player = Player::on_board::<StarPop>("1122133");
    player.until("the good news", |player| player.shows("can be cleared"));
    player.keys("space");
    player.until("the bad news", |player| player.shows("no longer be cleared"));
}

#[test]
fn the_solver_plays_until_a_key_or_the_end_and_earns_no_record() {
    let mut player = Player::on_board::<Klotski>("BCAA/DDAA/EEFF/GGHH/..IJ");
    player.keys("p");
    player.until("three moves", |player| player.play::<Klotski>().game.tally() == 3);
    player.send(Go::Open(Dialog::Pause));
    assert!(!player.get::<Advisor<Klotski>>().is_playing());
    player.keys("esc p x");
    player.frames(30);
    assert_eq!(player.play::<Klotski>().game.tally(), 3);
    player.keys("p");
    player.until("the end", |player| player.play::<Klotski>().game.is_over());
    assert_eq!(player.play::<Klotski>().game.tally(), 22);
    assert!(player.summary::<Klotski>().tables.is_empty());
}

#[test]
fn a_review_finds_the_mistake_shows_the_better_line_and_lets_the_player_take_over() {
    let mut player = Player::on_board::<StarPop>("1122133");
    player.keys("space space right space");
    let poor = player.play::<StarPop>().game.clone();
    assert_eq!(poor.score(), 4 + 4 + 4 + 900);

    player.press("Review");
    player.until("the analysis", |player| player.is_analysed::<StarPop>());
    let mistakes = &player.find::<Study<StarPop>>().unwrap().review.as_ref().unwrap().detours;
    assert_eq!(
        mistakes.iter().map(|it| (it.moves.start, it.cost)).collect::<Vec<_>>(),
        [(0, 2017 - 912)]
    );
    player.frames(3);
    assert_eq!(player.screen(), Screen::Of(StarPop::ID, Page::Mistake));
    player.keys("h");
    assert!(player.get::<Suggestion<StarPop>>().0.is_some());
    player.keys("right right right");
    assert_eq!(player.play::<StarPop>().game.score(), 2017);
    player.keys("esc");
    assert_eq!(player.play::<StarPop>().game, poor);

    player.review::<StarPop>();
    player.press("All moves");
    player.keys("up right enter");
    assert_eq!(player.screen(), Screen::Of(StarPop::ID, Page::Play));
    assert_eq!(player.play::<StarPop>().game.moves(), &poor.moves()[..1]);
    player.finish_animations();
    player.assert_view_agrees();
}

#[test]
fn a_game_comes_back_whole_from_a_review_however_that_is_left() {
    let mut player = Player::on_board::<Klotski>("A..\nB..\nC..\ngoal: A=0,2");
    player.keys("space right space up left space right space down space right space");
    let game = player.play::<Klotski>().game.clone();
    assert_eq!(game.tally(), 3);
    for way_out in ["esc", "h enter esc", "h ctrl+v esc"] {
        player.review::<Klotski>();
        player.app.insert_resource(TestClipboard("1A9BF0C".into()));
        player.keys(&format!("up {way_out}"));
        if way_out != "esc" {
            player.bring_back::<Klotski>("3 moves");
        }
        assert_eq!(
            (&player.play::<Klotski>().game, player.play::<Klotski>().undone.len()),
            (&game, 0)
        );
    }
}
