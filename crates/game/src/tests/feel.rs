//! What Star Pop shows of special tiles, missions and endings.

use bevy::prelude::*;
use puzzle_core::Puzzle;
use puzzle_core::star_pop::{Move, Tile as Kind};
use rand::prelude::*;

use super::harness::{Player, StarPop};
use crate::interface::audio::Sound;
use crate::interface::flourish::Flourish;
use crate::play::session::messages::Request;
use crate::puzzles::star_pop::view::Tile;

fn pop(player: &mut Player, row: usize, column: usize) {
    player.send(Request::<StarPop>::Move(Move::Pop(puzzle_core::Cell::new(row, column))));
}

/// The sounds of `action` and of all that follows from it, in order.
fn heard(player: &mut Player, action: impl FnOnce(&mut Player)) -> Vec<Sound> {
    #[derive(Resource, Default)]
    struct Heard(Vec<Sound>);

    player
        .app
        .init_resource::<Heard>()
        .add_systems(Last, |mut sounds: MessageReader<Sound>, mut heard: ResMut<Heard>| {
            heard.0.extend(sounds.read())
        });
    action(player);
    player.finish_animations();
    player.get::<Heard>().0.clone()
}

fn hidden_tiles(player: &mut Player) -> usize {
    let mut tiles = player.app.world_mut().query_filtered::<&Visibility, With<Tile>>();
    tiles.iter(player.app.world()).filter(|&&it| it == Visibility::Hidden).count()
}

#[test]
fn the_view_follows_special_tiles_through_moves_and_undos_at_any_pace() {
    let mut random = StdRng::seed_from_u64(11);
    let mut tile = || *b"111111222222333#*>^!$".choose(&mut random).unwrap() as char;
    let rows: Vec<String> = (0..8).map(|_| (0..8).map(|_| tile()).collect()).collect();
    for collapse in ["columns", "rows"] {
        let board = format!("{}/11111122\nboosters: on\ncollapse: {collapse}", rows.join("/"));
        let mut player = Player::on_board::<StarPop>(&board);
        player.set(|settings| settings.coach = false);
        for _ in 0..60 {
            let choices = player.play::<StarPop>().game.board().choices();
            match choices.choose(&mut random).filter(|_| random.random_bool(0.6)) {
                Some(&cell) => player.send(Request::<StarPop>::Move(Move::Pop(cell))),
                None => player.send(Request::<StarPop>::Undo),
            }
            match random.random_range(0..8) {
                0 => player.finish_animations(),
                frames => player.frames(frames / 3),
            }
            player.assert_view_agrees();
        }
    }
}

#[test]
fn the_preview_tells_what_crumbles_comes_down_and_is_left() {
    let mut player = Player::on_board::<StarPop>("2#$#/1111/3112\nboosters: on");
    let position = player.cell(1, 0);
    player.point(position);
    player.answer();
    for words in ["+136", "6 tiles", "×2", "×1", "Row rocket"] {
        assert!(player.shows(words), "{words}");
    }
}

#[test]
fn a_chain_goes_off_in_turn_with_a_sound_for_each_event() {
    let mut player = Player::on_board::<StarPop>("$2345677/>1234!#5");
    let sounds = heard(&mut player, |player| pop(player, 1, 0));
    let place = |sound| sounds.iter().position(|&it| it == sound).expect("it is heard");
    assert!(
        [Sound::Rocket, Sound::Blast, Sound::Thud, Sound::Gem].map(place).is_sorted(),
        "{sounds:?}"
    );
    assert!(sounds.contains(&Sound::Crumble));
    assert_eq!(player.play::<StarPop>().game.board().count(Kind::Gem), 0);
}

#[test]
fn a_larger_pop_has_more_to_see_and_earns_praise() {
    let shown = [2, 9, 30].map(|tiles| {
        let mut player = Player::on_board::<StarPop>(&format!("{}22", "1".repeat(tiles)));
        let mut parts = 0;
        let sounds = heard(&mut player, |player| {
            pop(player, 0, 0);
            parts = player.count::<Flourish>();
        });
        (parts, sounds.into_iter().find(|sound| matches!(sound, Sound::Praise(_))))
    });
    assert!(shown[0].0 * 2 < shown[1].0 && shown[1].0 * 2 < shown[2].0, "{shown:?}");
    assert_eq!(
        shown.map(|(_, praise)| praise),
        [None, Some(Sound::Praise(0)), Some(Sound::Praise(3))]
    );
}

#[test]
fn the_last_tiles_burst_in_turn_as_the_bonus_counts_and_then_come_back() {
    let mut player = Player::on_board::<StarPop>("11234\nrules: popstar");
    pop(&mut player, 0, 0);
    for (gone, bonus) in [(0, "2,000"), (1, "1,980"), (2, "1,920"), (3, "1,820")] {
        player.until("a tile to burst", |player| hidden_tiles(player) == gone);
        assert!(player.shows(bonus) && !player.shows("Your best yet"));
    }
    player.finish_animations();
    assert!(hidden_tiles(&mut player) == 0 && player.shows("Your best yet"));
    player.assert_view_agrees();
}

#[test]
fn any_key_skips_the_ending_and_reduced_motion_has_none() {
    let mut player = Player::on_board::<StarPop>("11234");
    pop(&mut player, 0, 0);
    player.until("a tile to burst", |player| hidden_tiles(player) == 1);
    player.keys("up");
    assert!(hidden_tiles(&mut player) == 0 && player.shows("Your best yet"));

    player.keys("ctrl+z");
    player.finish_animations();
    player.set(|settings| settings.reduced_motion = true);
    pop(&mut player, 0, 0);
    assert!(player.shows("Your best yet") && player.shows("704"));
    assert_eq!(player.count::<bevy_tweening::TweenAnim>(), 0);
}

#[test]
fn finishing_a_mission_is_marked_when_it_happens() {
    let mut player = Player::on_board::<StarPop>("11#2233\nmission: stones=1");
    assert!(player.shows("to break") && !player.shows("Mission complete!"));
    assert!(heard(&mut player, |player| pop(player, 0, 0)).contains(&Sound::Goal));
    assert!(player.shows("Mission complete!") && !player.play::<StarPop>().game.is_over());
}

#[test]
fn a_failure_says_at_once_what_was_missing_and_one_press_retries() {
    let mut player = Player::on_board::<StarPop>("1131#22#\nmission: stones=2 group=3\nlimit: 1");
    pop(&mut player, 0, 0);
    assert!(player.shows("Still needed: 2 stones, a group of 3"));
    player.press("Retry");
    assert!(player.play::<StarPop>().game.moves().is_empty());
}
