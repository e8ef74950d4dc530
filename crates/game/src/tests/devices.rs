//! Playing by pad and by touch, and with keys of one's own choice.

use std::sync::Arc;

use bevy::input::gamepad::GamepadButton::*;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use puzzle_core::{Cell, Puzzle};
use tempfile::TempDir;

use super::harness::{Klotski, Numbers, Player, StarPop};
use crate::interface::layout::Layout;
use crate::interface::screen::{Dialog, Go, Page, Screen};
use crate::platform::bindings::{Bindings, Command, PadButton};
use crate::play::board::playable::Playable;
use crate::play::session::cursor::Cursor;

#[test]
fn a_pad_goes_through_the_menus_and_plays_each_puzzle() {
    let mut player = Player::new(&[]);
    let pad = player.plug_in(None);
    player.tap(pad, &[DPadRight, South]);
    assert_eq!(player.screen(), Screen::Of(Klotski::ID, Page::Home));
    player.tap(pad, &[South, Start]);
    assert_eq!(player.dialog(), Dialog::Pause);
    player.tap(pad, &[East]);
    assert_eq!(
        (player.screen(), player.dialog()),
        (Screen::Of(Klotski::ID, Page::Play), Dialog::None)
    );

    fn finishes<P: Playable>(board: &str, buttons: &[GamepadButton]) {
        let mut player = Player::on_board::<P>(board);
        let pad = player.plug_in(None);
        player.tap(pad, buttons);
        assert!(player.play::<P>().game.is_over(), "{}", P::ID);
        player.tap(pad, &[West]);
        assert!(!player.play::<P>().game.is_over(), "{}", P::ID);
    }
    finishes::<Klotski>("A..\ngoal: A=0,2", &[South, DPadRight, DPadRight]);
    finishes::<StarPop>("1122", &[DPadRight, DPadRight, South, DPadLeft, South]);
    finishes::<Numbers>("1 2\n0 3", &[DPadLeft]);
}

#[test]
fn a_held_stick_repeats_and_a_trembling_one_does_not() {
    let mut player = Player::new(&["star-pop", "--seed", "1"]);
    let pad = player.plug_in(None);
    for value in [0.3, 0.7, 0.5, 0.7, 0.0] {
        player.tilt(pad, GamepadAxis::LeftStickX, value);
    }
    assert_eq!(player.get::<Cursor>().cell, Cell::new(9, 1));
    player.tilt(pad, GamepadAxis::LeftStickY, 1.0);
    player.frames(60);
    assert_eq!(player.get::<Cursor>().cell, Cell::new(0, 1));
}

#[test]
fn prompts_follow_the_device() {
    let mut player = Player::new(&["klotski"]);
    assert!(player.shows("use the arrows and Space"));
    let pad = player.plug_in(Some(0x054c));
    player.tap(pad, &[DPadUp]);
    assert!(player.shows("Pick a piece up with ×"));
    player.unplug(pad);
    player.frames(1);
    assert!(player.shows("use the arrows and Space"));
    swipe(&mut player, &[Vec2::ONE]);
    assert!(player.shows("Drag the pieces."));
}

#[test]
fn a_key_that_is_taken_changes_places_and_the_choice_is_kept() {
    let mut player = Player::new(&["klotski"]);
    let pad = player.plug_in(None);
    player.send(Go::Open(Dialog::Controls));
    player.press("Ctrl+Z");
    player.keys("enter");
    assert!(player.shows("That key always means the same"));
    player.keys("h");
    player.press("LT");
    player.tap(pad, &[South]);
    player.press("Space");
    player.keys("esc");
    assert_eq!(player.dialog(), Dialog::Controls);

    let mut player = Player::in_home(player.quit(), &["klotski"]);
    let bindings = player.get::<Bindings>();
    let keys = [Command::Undo, Command::Hint, Command::Confirm].map(|it| bindings.key(it).unwrap());
    assert_eq!(keys, ["H", "Ctrl+Z", "Space"]);
    assert_eq!(bindings.button(Command::Confirm), Some(PadButton::LeftTrigger));
    player.keys("space right");
    assert_eq!(player.play::<Klotski>().game.moves().len(), 1);
    player.keys("h");
    assert_eq!(player.play::<Klotski>().game.moves().len(), 0);
}

#[test]
fn version_1_of_the_controls_opens() {
    let home = Arc::new(TempDir::new().unwrap());
    let frozen = include_bytes!("../../tests/fixtures/controls-1/controls.ron");
    std::fs::write(home.path().join("controls.ron"), frozen).unwrap();
    let player = Player::in_home(home, &[]);
    let bindings = player.get::<Bindings>();
    assert_eq!(
        ["J", "H", "Backspace"].map(|it| bindings.of_key(it)),
        [Some(Command::Hint), None, Some(Command::Undo)]
    );
    assert_eq!(bindings.of_button(PadButton::West), Some(Command::Hint));
}

fn swipe(player: &mut Player, points: &[Vec2]) {
    let moves = points[1..].iter().map(|&point| (TouchPhase::Moved, point));
    let end = (TouchPhase::Ended, points[points.len() - 1]);
    player.frames(7);
    for (phase, position) in
        [(TouchPhase::Started, points[0])].into_iter().chain(moves).chain([end])
    {
        player.event(|window| TouchInput { phase, position, window, force: None, id: 1 }.into());
    }
    player.answer();
    player.frames(1);
}

#[test]
fn a_finger_scrolls_a_long_page_without_pressing_what_it_began_on() {
    let mut player = Player::new(&[]);
    player.resize(360.0, 640.0);
    let lessons = Screen::Of(Klotski::ID, Page::Lessons);
    player.send(Go::To(lessons));
    player.until("the course", |player| player.shows("All by yourself"));
    player.frames(10);
    let place = |player: &mut Player, label: &str| {
        player.texts().into_iter().find_map(|(text, at)| at.filter(|_| text == label)).unwrap()
    };
    let (first, hidden) =
        (place(&mut player, "Past Guan Yu"), place(&mut player, "Picture by picture"));
    assert!(hidden.y > 640.0);
    swipe(&mut player, &[first, first - Vec2::Y * 400.0]);
    assert_eq!(player.screen(), lessons);
    player.frames(10);
    let shown = place(&mut player, "Picture by picture");
    swipe(&mut player, &[shown]);
    assert_eq!((shown.y < 640.0, player.screen()), (true, Screen::Of(Klotski::ID, Page::Practice)));
}

#[test]
fn on_a_phone_the_board_is_as_wide_as_the_screen() {
    for (puzzle, columns) in [("star-pop", 10), ("klotski", 4), ("numbers", 4)] {
        let mut player = Player::new(&[puzzle]);
        let border = [StarPop::BORDER, Klotski::BORDER, Numbers::BORDER]
            [["star-pop", "klotski", "numbers"].iter().position(|&it| it == puzzle).unwrap()];
        player.resize(360.0, 640.0);
        player.frames(1);
        let cell = player.cell(0, 1).x - player.cell(0, 0).x;
        // Klotski's tray is so tall that it must leave room for the coach.
        let least = if puzzle == "klotski" { 300.0 } else { 345.0 };
        assert!(cell * (columns as f32 + 2.0 * border) > least, "{puzzle}: {cell}");
    }
}

#[test]
fn larger_text_scales_the_interface() {
    let mut player = Player::new(&[]);
    let usual = player.get::<Layout>().scale;
    player.set(|settings| settings.text_size = 150);
    assert!((player.get::<Layout>().scale / usual - 1.5).abs() < 0.04);
}

#[test]
fn the_arrows_scroll_a_page_that_has_no_buttons_further_down() {
    let mut player = Player::new(&[]);
    player.resize(360.0, 640.0);
    player.send(Go::To(Screen::Of(StarPop::ID, Page::Achievements)));
    player.frames(1);
    player.keys("down down down down");
    let mut positions = player.app.world_mut().query::<&ScrollPosition>();
    assert!(positions.iter(player.app.world()).any(|position| position.y >= 200.0));
}

#[test]
fn a_window_that_is_not_in_front_takes_no_pad_input_and_makes_no_sound() {
    let mut player = Player::on_board::<Numbers>("0 1 2/3 4 5/6 7 8");
    let pad = player.plug_in(None);
    let is_effect = |cue: &crate::platform::speaker::Cue| {
        matches!(cue, crate::platform::speaker::Cue::Effect(..))
    };
    for (is_in_front, steps) in [(false, 0), (true, 1)] {
        player.focus(is_in_front);
        player.cues.try_iter().for_each(drop);
        player.tap(pad, &[GamepadButton::DPadLeft]);
        player.send(crate::interface::audio::Sound::Click);
        assert_eq!(player.play::<Numbers>().game.steps(), steps);
        assert_eq!(player.cues.try_iter().any(|cue| is_effect(&cue)), is_in_front);
    }
}
