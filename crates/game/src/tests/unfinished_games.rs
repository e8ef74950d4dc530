//! No game is ever lost: not to another game, another open copy, or a disk that fails for a while.

use std::{fs, io};

use bevy::prelude::*;
use puzzle_core::Puzzle;

use super::harness::{Klotski, Player, StarPop};
use crate::interface::screen::{Go, Page, Screen};
use crate::interface::settings::Settings;
use crate::interface::theme::Theme;
use crate::platform::store::Store;
use crate::play::catalogue::Catalogue;
use crate::play::moves::Request;
use crate::play::playable::Playable;
use crate::play::records::Records;
use crate::play::review::study::Study;
use crate::play::saves::games::{Games, MOST_GAMES};
use crate::play::saves::saved::Saved;
use crate::play::starting::Start;

fn level_ids<P: Playable>(player: &Player) -> Vec<String> {
    player.get::<Catalogue<P>>().0.iter().map(|level| level.id.clone()).collect()
}

fn pop(player: &mut Player, times: usize) {
    for _ in 0..times {
        let cell = player.play::<StarPop>().game.board().groups()[0][0];
        player.send(Request::<StarPop>::Move(puzzle_core::star_pop::Move::Pop(cell)));
    }
}

/// The moves made in each unfinished game, fewest first.
fn progress<P: Playable>(player: &Player) -> Vec<usize> {
    let mut moves = Vec::from_iter(player.get::<Games<P>>().played().map(|(_, saved)| saved.moves));
    moves.sort_unstable();
    moves
}

fn wait_for_disk(player: &Player) {
    let (sender, written) = std::sync::mpsc::channel();
    player.get::<Store>().transact("test", move |_| sender.send(()).map_err(io::Error::other));
    written.recv().unwrap();
}

#[test]
fn every_level_day_and_run_keeps_its_own_game() {
    let mut player = Player::new(&[]);
    let ids = level_ids::<StarPop>(&player);
    let choose = |player: &mut Player, which: usize| {
        player.send(Go::To(Screen::Of(StarPop::ID, Page::Home)));
        match which {
            0 => player.press("Endless"),
            1 => player.press("Daily board"),
            _ => player.send(Start::<StarPop>::Level(ids[20 + which].clone())),
        }
    };
    let games = Vec::from_iter((0..5).map(|which| {
        choose(&mut player, which);
        pop(&mut player, 2);
        player.keys("ctrl+z");
        player.play::<StarPop>().clone()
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
    assert!(player.shows("Under way"));
}

#[test]
fn every_try_at_a_level_is_listed_until_it_is_discarded() {
    let mut player = Player::new(&["star-pop", "--seed", "1"]);
    for moves in 1..=3 {
        pop(&mut player, moves);
        player.keys("r");
    }
    let mut player = Player::in_home(player.quit(), &[]);
    assert_eq!(progress::<StarPop>(&player), [1, 2, 3]);
    player.send(Go::To(Screen::Of(StarPop::ID, Page::Games)));
    player.press("Discard");
    assert_eq!(progress::<StarPop>(&player).len(), 3);
    player.press("Really?");
    assert_eq!(progress::<StarPop>(&Player::in_home(player.quit(), &[])).len(), 2);
}

#[test]
fn past_the_limit_the_least_played_goes_and_the_player_is_told() {
    let mut player = Player::new(&["star-pop", "--seed", "1"]);
    pop(&mut player, 2);
    let mut saved = Saved::of(player.play::<StarPop>());
    for index in 1..MOST_GAMES {
        (saved.moves, saved.effort) = if index == 77 { (1, 1) } else { (2, 2) };
        saved.heading.category = index.to_string();
        let text = format!("(version: 2, data: {})", ron::to_string(&saved).unwrap());
        fs::create_dir_all(player.home().join("games/star-pop")).unwrap();
        fs::write(player.home().join(format!("games/star-pop/{index}.ron")), text).unwrap();
    }
    let mut player = Player::in_home(player.quit(), &["star-pop", "--seed", "2"]);
    assert!(player.shows("the least played has gone"));
    assert_eq!(progress::<StarPop>(&Player::in_home(player.quit(), &[])), [2; MOST_GAMES - 1]);
}

#[test]
fn a_second_copy_that_is_merely_closed_changes_nothing() {
    let mut first = Player::new(&["star-pop", "--seed", "1"]);
    pop(&mut first, 1);
    wait_for_disk(&first);
    let mut second = first.second_copy(&["--continue"]);
    pop(&mut first, 2);
    wait_for_disk(&first);
    second.frames(5);
    second.send(AppExit::Success);
    second.quit();
    assert_eq!(progress::<StarPop>(&Player::in_home(first.quit(), &[])), [3]);
}

#[test]
fn two_copies_that_both_play_on_keep_both_games_and_both_settings() {
    let mut first = Player::new(&["star-pop", "--seed", "1"]);
    pop(&mut first, 1);
    let mut first = Player::in_home(first.quit(), &["--continue"]);
    let mut second = first.second_copy(&["--continue"]);
    pop(&mut first, 1);
    pop(&mut second, 3);
    first.set(|settings| settings.theme = Theme::Paper);
    second.set(|settings| settings.sound_volume = 10);
    second.quit();
    let player = Player::in_home(first.quit(), &[]);
    assert_eq!(progress::<StarPop>(&player), [2, 4]);
    let settings = player.get::<Settings>();
    assert_eq!((settings.theme, settings.sound_volume), (Theme::Paper, 10));
}

#[test]
fn a_write_that_failed_is_tried_again_at_exit() {
    let home = Player::on_board::<StarPop>("22/11").quit();
    let (lock, board) = (home.path().join(".lock"), home.path().join("board.txt"));
    fs::remove_file(&lock).unwrap();
    fs::create_dir(&lock).unwrap();
    let mut player = Player::in_home(home, &["star-pop", board.to_str().unwrap()]);
    player.keys("space space");
    player.until("the notice", |player| player.shows("Cannot save"));
    fs::remove_dir(&lock).unwrap();
    let player = Player::in_home(player.quit(), &[]);
    assert_eq!(player.get::<Records<StarPop>>().tables.len(), 1);
}

#[test]
fn help_from_a_review_is_saved_there_and_taking_over_keeps_every_game() {
    let mut player = Player::on_board::<StarPop>("1221/1331/1441");
    player.keys("space r space");
    player.send(Go::To(Screen::Of(StarPop::ID, Page::Review)));
    player.until("the review", |player| player.get::<Study<StarPop>>().review.is_some());
    player.keys("up");
    wait_for_disk(&player);
    let killed = player.second_copy(&["--continue"]);
    assert!(
        killed.play::<StarPop>().help.hints && killed.play::<StarPop>().game.moves().len() == 1
    );
    killed.quit();

    player.keys("h right enter");
    assert_eq!(player.screen(), Screen::Of(StarPop::ID, Page::Play));
    assert!(player.play::<StarPop>().help.others_moves);
    assert_eq!(progress::<StarPop>(&player), [1, 1, 1]);
}

#[test]
fn an_unknown_level_is_named_in_a_notice() {
    let mut player = Player::new(&[]);
    player.send(Start::<Klotski>::Level("no-such".into()));
    assert!(player.shows("no level “no-such”"));
    assert_eq!(player.screen(), Screen::Title);
}
