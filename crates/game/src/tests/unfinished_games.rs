//! No game is ever lost to another.

use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::star_pop::{self, Endless};
use puzzle_core::{Budget, Coached, Puzzle};

use super::harness::{Klotski, Player, StarPop};
use crate::interface::screen::{Go, Page, Screen};
use crate::play::board::catalogue::Catalogue;
use crate::play::board::playable::Playable;
use crate::play::games::starting::Start;
use crate::play::progress::entry::{Document, Entry, Fact, SavedGame};
use crate::play::session::messages::Request;
use crate::play::session::state::Session;
use crate::puzzles::star_pop::modes::Mode;

fn level_ids<P: Playable>(player: &Player) -> Vec<String> {
    player.get::<Catalogue<P>>().0.iter().map(|level| level.id.clone()).collect()
}

#[test]
fn every_level_day_and_run_keeps_its_own_game() {
    let mut player = Player::new(&[]);
    let ids = level_ids::<StarPop>(&player);
    let choose = |player: &mut Player, which: usize| {
        player.send(Go::To(Screen::Of(StarPop::ID, Page::Home)));
        match which {
            0 => {
                player.press("Endless");
                player.keys("enter");
            }
            1 => {
                player.press("Daily");
                player.keys("enter");
            }
            _ => player.send(Start::<StarPop>::Level(ids[20 + which].clone())),
        }
    };
    let games = Vec::from_iter((0..5).map(|which| {
        choose(&mut player, which);
        player.pop(2);
        player.keys("ctrl+z");
        Session::clone(player.play::<StarPop>())
    }));
    let mut player = Player::in_home(player.quit(), &[]);
    for (which, left) in games.iter().enumerate() {
        choose(&mut player, which);
        let resumed = player.play::<StarPop>();
        assert_eq!(
            (&resumed.game, &resumed.undone, resumed.id),
            (&left.game, &left.undone, left.id)
        );
        assert!(resumed.clock >= left.clock && !left.clock.is_zero());
    }
    player.send(Go::To(Screen::Of(StarPop::ID, Page::Home)));
    assert!(player.shows("4 more under way"));
}

#[test]
fn every_try_at_a_level_is_listed_until_it_is_discarded() {
    let mut player = Player::new(&["star-pop", "--seed", "1"]);
    for moves in 1..=3 {
        player.pop(moves);
        player.keys("r");
    }
    let mut player = Player::in_home(player.quit(), &[]);
    assert_eq!(player.unfinished::<StarPop>(), [1, 2, 3]);
    player.send(Go::To(Screen::Of(StarPop::ID, Page::Home)));
    player.press("3 more under way");
    player.press("Discard");
    assert_eq!(player.unfinished::<StarPop>().len(), 3);
    player.keys("enter");
    assert_eq!(Player::in_home(player.quit(), &[]).unfinished::<StarPop>().len(), 2);
}

#[test]
fn no_game_is_dropped_to_make_room() {
    let mut player = Player::new(&["star-pop", "--seed", "1"]);
    player.pop(2);
    let saved = SavedGame::of(player.play::<StarPop>());
    player.journal().add((0..400).map(|subject| {
        let mut saved = Box::new(saved.clone());
        saved.source.category = subject.to_string();
        Entry::derived(
            0,
            StarPop::ID,
            Fact::State { subject, version: default(), document: Some(Document::Game(saved)) },
        )
    }));
    player.keys("n");
    player.pop(1);
    assert_eq!(Player::in_home(player.quit(), &[]).unfinished::<StarPop>().len(), 402);
}

#[test]
fn help_from_a_review_is_saved_there_and_taking_over_keeps_every_game() {
    let mut player = Player::on_board::<StarPop>("1221/1331/1441");
    player.keys("space r space");
    player.review::<StarPop>();
    player.wait_for_disk();
    let killed = player.second_copy(&["--continue"]);
    assert!(
        killed.play::<StarPop>().help.hints && killed.play::<StarPop>().game.moves().len() == 1
    );
    killed.quit();

    player.keys("h right enter");
    assert_eq!(player.screen(), Screen::Of(StarPop::ID, Page::Play));
    assert!(player.play::<StarPop>().help.others_moves);
    assert_eq!(player.unfinished::<StarPop>(), [1, 1, 1]);
}

#[test]
fn an_unknown_level_is_named_in_a_notice() {
    let mut player = Player::new(&[]);
    player.send(Start::<Klotski>::Level("no-such".into()));
    assert!(player.shows("no level “no-such”"));
    assert_eq!(player.screen(), Screen::Title);
}

#[test]
fn each_puzzle_resumes_its_own_game_with_its_undo_history() {
    let mut player = Player::new(&["klotski"]);
    player.stroke(&[(4, 0), (4, 1)]);
    player.stroke(&[(4, 3), (4, 2)]);
    player.keys("ctrl+z");
    let klotski = Session::clone(player.play::<Klotski>());

    let mut player = Player::in_home(player.quit(), &["star-pop", "--seed", "1"]);
    let group = player.play::<StarPop>().game.board().groups()[0][0];
    player.stroke(&[(group.row, group.column)]);
    let star_pop = player.play::<StarPop>().game.clone();

    let player = Player::in_home(player.quit(), &["--continue"]);
    assert_eq!(player.screen(), Screen::Of(StarPop::ID, Page::Play));
    assert_eq!((&player.play::<StarPop>().game, star_pop.moves().len()), (&star_pop, 1));
    let mut player = Player::in_home(player.quit(), &["klotski"]);
    assert_eq!(
        (&player.play::<Klotski>().game, player.play::<Klotski>().id),
        (&klotski.game, klotski.id)
    );
    player.keys("ctrl+y");
    assert_eq!(player.play::<Klotski>().game.tally(), 2);
}

#[test]
fn a_slip_of_restart_leaves_the_game_among_the_unfinished() {
    let mut player = Player::new(&["klotski"]);
    player.stroke(&[(4, 0), (4, 1)]);
    let game = player.play::<Klotski>().game.clone();
    player.keys("r");
    assert_eq!(player.play::<Klotski>().game.tally(), 0);
    let mut player = Player::in_home(player.quit(), &["--continue"]);
    player.bring_back::<Klotski>("1 move");
    assert_eq!(player.play::<Klotski>().game, game);
}

#[test]
fn an_endless_run_is_not_thrown_back_to_a_board_that_it_has_passed() {
    let mut player = Player::new(&[]);
    let run: Endless = ron::from_str(
        "(seed: 1, stage: 2, banked: 5000, props: (hammers: 1, brushes: 0, shuffles: 0))",
    )
    .unwrap();
    player.send(Start::<StarPop>::Mode(Mode::Endless(run)));
    player.keys("1 space r");
    let best =
        star_pop::solve(&player.play::<StarPop>().game, &Budget::new(Duration::from_millis(200)));
    best.moves
        .into_iter()
        .for_each(|cell| player.send(Request::<StarPop>::Move(star_pop::Move::Pop(cell))));
    player.keys("n ctrl+z");
    let play = player.play::<StarPop>();
    assert_eq!(
        (play.mode().unwrap().run().unwrap().stage(), play.game.result(play.mode())),
        (3, 5000 + best.score)
    );
    // The try that Restart set aside is still there to be chosen.
    assert_eq!(player.unfinished::<StarPop>().len(), 2);
    assert_eq!(player.results::<StarPop>(), [5000 + best.score]);
}
