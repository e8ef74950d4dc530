//! The doors, the way back from each, and taps that come quickly.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use puzzle_core::Puzzle;

use super::harness::{Klotski, Numbers, Player, StarPop};
use crate::interface::screen::{Dialog, Go, Page, Screen};
use crate::play::learn::coach::coachable::Coachable;

const DOORS: [&str; 6] = ["Levels", "Daily", "Free play", "Learn", "Solve my puzzle", "Progress"];

fn door_places(player: &mut Player) -> Vec<Option<Vec2>> {
    let texts = player.texts();
    let place = |door: &str| {
        let is_door = |text: &str| text == door || (door, text) == ("Free play", "Endless");
        texts.iter().find(|(text, _)| is_door(text))?.1
    };
    DOORS.into_iter().map(place).collect()
}

#[test]
fn doors_never_move_and_back_returns_from_each() {
    fn try_doors<P: Coachable>(doors: usize) {
        let home = Screen::Of(P::ID, Page::Home);
        let mut player = Player::new(&[]);
        player.send(Go::To(home));
        player.frames(20);
        let places = door_places(&mut player);
        assert_eq!(places.iter().flatten().count(), doors);
        for &place in places.iter().flatten() {
            player.frames(10);
            player.queue_stroke(&[place]);
            player.answer();
            player.until("the door to open", |player| player.screen() != home);
            player.send(Go::Leave);
            player.frames(20);
            assert_eq!((player.screen(), &door_places(&mut player)), (home, &places));
        }
    }
    try_doors::<Klotski>(6);
    try_doors::<StarPop>(6);
    try_doors::<Numbers>(6);
}

#[test]
fn a_level_is_left_for_the_page_that_it_was_chosen_on() {
    let mut player = Player::new(&[]);
    player.send(Go::To(Screen::Of(StarPop::ID, Page::Home)));
    player.press("Levels");
    let map = player.screen();
    player.keys("enter");
    player.until("the level", |player| player.screen() == Screen::Of(StarPop::ID, Page::Play));
    player.finish_animations();
    player.keys("esc");
    player.press("Settings");
    player.keys("esc");
    assert_eq!(player.dialog(), Dialog::Pause);
    player.press("Leave");
    assert_eq!(player.screen(), map);
    player.keys("esc esc");
    assert_eq!(player.screen(), Screen::Title);
}

#[test]
fn a_second_tap_never_lands_on_a_button_that_has_just_appeared() {
    let mut player = Player::new(&[]);
    player.send(Go::To(Screen::Of(Klotski::ID, Page::Home)));
    player.press("Learn");
    player.frames(10);
    // Each page has its way back in the same corner.
    let back = player.place_named("Back");
    for (wait, screen) in [(0, Page::Home), (7, Page::Home)] {
        player.frames(wait);
        player.queue_stroke(&[back]);
        player.answer();
        assert_eq!(player.screen(), Screen::Of(Klotski::ID, screen));
    }
    player.frames(10);
    let back = player.place_named("Back");
    player.queue_stroke(&[back]);
    player.answer();
    assert_eq!(player.screen(), Screen::Title);
}

#[test]
fn two_thumbs_lose_no_tap() {
    let mut player = Player::on_board::<Numbers>("0 1 2/3 4 5/6 7 8");
    player.frames(2);
    let taps = [player.cell(0, 2), player.cell(2, 2)];
    let (down, up) = (TouchPhase::Started, TouchPhase::Ended);
    for (id, phase) in [(0, down), (1, down), (0, up), (1, up)] {
        let position = taps[id as usize];
        player.event(|window| TouchInput { phase, position, window, force: None, id }.into());
    }
    player.answer();
    assert_eq!(player.play::<Numbers>().game.board().to_string(), "1 2 5/3 4 8/6 7 0");
}
