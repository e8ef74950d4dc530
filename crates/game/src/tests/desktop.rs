//! What real keyboards, monitors and quick hands do.

use std::collections::BTreeSet;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::prelude::*;
use bevy::window::OnMonitor;
use puzzle_core::{Direction, Puzzle};

use super::harness::{Klotski, Player, StarPop};
use crate::interface::audio::Sound;
use crate::platform::keys::{Modifiers, Shortcut};
use crate::platform::speaker::Cue;
use crate::play::session::messages::Request;
use crate::puzzles::klotski::controls::Grip;
use crate::puzzles::star_pop::view::Tile;

fn key(key_code: KeyCode, logical_key: Key, state: ButtonState) -> KeyboardInput {
    KeyboardInput {
        key_code,
        logical_key,
        state,
        text: None,
        repeat: false,
        window: Entity::PLACEHOLDER,
    }
}

fn meaning_of(keyboard: &mut Modifiers, key: &KeyboardInput) -> Option<Shortcut> {
    keyboard.read(key, false).map(|chord| chord.meaning(&default()))
}

fn typing(place: KeyCode, typed: &str) -> KeyboardInput {
    key(place, Key::Character(typed.into()), ButtonState::Pressed)
}

#[test]
fn keys_work_after_alt_is_let_go_under_another_name() {
    let mut keyboard = Modifiers::default();
    for event in [
        key(KeyCode::AltLeft, Key::Alt, ButtonState::Pressed),
        key(KeyCode::ShiftLeft, Key::Shift, ButtonState::Pressed),
        typing(KeyCode::KeyH, "H"),
        key(KeyCode::AltLeft, Key::Unidentified(NativeKey::Unidentified), ButtonState::Released),
        key(KeyCode::ShiftLeft, Key::Shift, ButtonState::Released),
    ] {
        assert_eq!(meaning_of(&mut keyboard, &event), None);
    }
    assert_eq!(meaning_of(&mut keyboard, &typing(KeyCode::KeyH, "h")), Some(Shortcut::Hint));
}

#[test]
fn keys_on_azerty_dvorak_and_cyrillic_layouts() {
    for (place, typed, meaning) in [
        (KeyCode::Digit1, "&", Shortcut::Digit(1)),
        (KeyCode::Digit2, "é", Shortcut::Digit(2)),
        (KeyCode::Digit3, "\"", Shortcut::Digit(3)),
        (KeyCode::KeyQ, "a", Shortcut::Arrow(Direction::Left)),
        (KeyCode::KeyW, ",", Shortcut::Other),
        (KeyCode::KeyJ, "h", Shortcut::Hint),
        (KeyCode::KeyH, "р", Shortcut::Hint),
    ] {
        assert_eq!(meaning_of(&mut default(), &typing(place, typed)), Some(meaning), "{typed}");
    }
}

#[test]
fn the_window_outlives_its_monitor() {
    let mut player = Player::new(&["klotski"]);
    let window = player.window().0;
    let world = player.app.world_mut();
    let monitor = world.spawn_empty().id();
    world.entity_mut(window).insert(OnMonitor(monitor));
    world.flush();
    world.despawn(monitor);
    assert_eq!(player.count::<Window>(), 1);
}

#[test]
fn a_sound_comes_out_of_the_mixer_as_it_went_in() {
    let mut player = Player::new(&["klotski"]);
    player.send(Sound::Knock);
    let Ok(Cue::Effect(samples, _)) = player.cues.try_recv() else { panic!("no sound") };
    let (mixer, output) = rodio::mixer::mixer(rodio::ChannelCount::MIN, 48_000.try_into().unwrap());
    mixer.add(samples);
    assert!(output.take(2000).eq(Sound::Knock.tune().performance().take(2000)));
}

#[test]
fn a_click_pops_the_tile_that_is_drawn_under_it_at_every_speed_and_moment() {
    let mut player = Player::on_board::<StarPop>("111122223333344");
    let mut colours_hit = BTreeSet::new();
    for (speed, frames) in
        [50, 100, 200].into_iter().flat_map(|speed| (0..8).map(move |frames| (speed, frames)))
    {
        player.set(|settings| settings.animation_speed = speed);
        player.keys("r");
        player.stroke(&[(0, 0)]);
        player.frames(frames);
        let world = player.app.world_mut();
        let mut tiles = world.query::<(&Tile, &Transform)>();
        let gap = |(_, transform): &(&Tile, &Transform)| (transform.translation.x - 5.5).abs();
        let drawn = tiles.iter(world).min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap().0.kind;
        player.stroke_at_once(&[(0, 5)]);
        let game = &player.play::<StarPop>().game;
        assert_eq!(game.moves().len(), 2, "a click was lost");
        assert!(
            game.board().tiles().all(|(_, tile)| tile != drawn),
            "at {speed}% after {frames} frames"
        );
        colours_hit.insert(drawn);
    }
    assert_eq!(colours_hit.len(), 2);
}

#[test]
fn a_click_takes_the_piece_that_is_drawn_under_it() {
    let mut player = Player::on_board::<Klotski>("A......../B........\ngoal: B=1,8");
    player.set(|settings| settings.animation_speed = 25);
    let path = vec![Direction::Right; 8];
    player.send(Request::<Klotski>::Move(puzzle_core::klotski::Move { piece: 0, path }));
    player.stroke_at_once(&[(0, 0)]);
    assert_eq!(player.get::<Grip>().selected, Some(0));
}
