//! Playing each puzzle by pointer, touch and keys.

use bevy::input::ButtonState;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use puzzle_core::star_pop::Move;
use puzzle_core::{Cell, Puzzle};

use super::harness::{Klotski, Player, StarPop};
use crate::interface::screen::{Page, Screen};
use crate::play::games::starting::Start;
use crate::play::session::cursor::Cursor;
use crate::puzzles::klotski::controls::Grip;
use crate::puzzles::star_pop::modes::Mode;

const CLASSIC: &str = "BAAC/BAAC/DEEF/DGHF/I..J";

fn place_of(player: &Player, name: &str) -> (usize, usize) {
    let pieces = player.play::<Klotski>().game.board().pieces();
    let place = pieces.iter().find(|piece| piece.name() == name).unwrap().place();
    (place.row, place.column)
}

#[test]
fn clicks_within_one_frame_each_take_the_tile_that_was_drawn() {
    let mut player = Player::on_board::<StarPop>("22/11/11");
    // The second click is on the pair that the first pop lets fall.
    for row in [2, 0] {
        let at = player.cell(row, 0);
        player.queue_stroke(&[at]);
    }
    player.frames(1);
    assert_eq!(player.play::<StarPop>().game.score(), 16 + 4 + 2000);
    player.finish_animations();
    player.assert_view_agrees();
    assert!(player.shows("Cleared!"));
}

#[test]
fn a_double_click_pops_one_group_and_a_later_click_the_next() {
    let mut player = Player::on_board::<StarPop>("33/22/11");
    let at = player.cell(2, 0);
    player.queue_stroke(&[at]);
    player.queue_stroke(&[at]);
    player.answer();
    assert_eq!(player.play::<StarPop>().game.moves().len(), 1);
    player.stroke(&[(2, 0)]);
    assert_eq!(player.play::<StarPop>().game.moves().len(), 2);
}

#[test]
fn hovering_shows_a_groups_points_and_a_touch_pops_it() {
    let mut player = Player::on_board::<StarPop>("122/113");
    let position = player.cell(1, 1);
    player.point(position);
    player.answer();
    assert!(player.shows("3 tiles") && player.shows("+9"));
    for phase in [TouchPhase::Started, TouchPhase::Ended] {
        player.event(|window| TouchInput { phase, position, window, force: None, id: 7 }.into());
    }
    player.answer();
    assert_eq!(player.play::<StarPop>().game.board().remaining(), 3);
    assert!(!player.shows("+9"));
}

#[test]
fn the_cursor_starts_bottom_left_stops_at_edges_and_keeps_its_cell() {
    let mut player = Player::on_board::<StarPop>("122/113");
    assert_eq!(player.get::<Cursor>().cell, Cell::new(1, 0));
    player.keys("left down w w d right right space ctrl+z");
    assert_eq!(player.get::<Cursor>().cell, Cell::new(0, 2));
    assert_eq!(player.play::<StarPop>().undone, [Move::Pop(Cell::new(0, 2))]);
    player.keys("ctrl+shift+z");
    assert_eq!(player.play::<StarPop>().game.board().remaining(), 4);
}

#[test]
fn endless_props_are_spent_and_given_back_by_undo() {
    let mut player = Player::new(&[]);
    player.send(Start::<StarPop>::Mode(Mode::Endless(puzzle_core::star_pop::Endless::new(1))));
    player.keys("1 space 3 3");
    let moves = player.play::<StarPop>().game.moves();
    assert!(matches!(moves, [Move::Hammer(_), Move::Shuffle(_)]), "{moves:?}");
    player.keys("ctrl+z 3");
    assert_eq!(player.play::<StarPop>().game.moves().len(), 2);
    player.finish_animations();
    player.assert_view_agrees();
}

#[test]
fn a_fast_drag_goes_round_a_corner_as_one_move() {
    let mut player = Player::on_board::<Klotski>(CLASSIC);
    player.stroke(&[(3, 1), (4, 2)]);
    assert_eq!(place_of(&player, "G"), (4, 2));
    let game = &player.play::<Klotski>().game;
    assert_eq!((game.moves().len(), game.steps()), (1, 2));
}

#[test]
fn a_drag_stops_at_its_neighbours_and_applies_when_let_go_outside_the_window() {
    let mut player = Player::on_board::<Klotski>(CLASSIC);
    let grip = player.cell(4, 0);
    player.point(grip);
    player.button(ButtonState::Pressed);
    player.point(Vec2::new(5000.0, 3000.0));
    player.answer();
    assert_eq!(player.get::<Grip>().drag.as_ref().unwrap().position, Vec2::new(2.0, 4.0));
    assert_eq!(place_of(&player, "I"), (4, 0));
    player.button(ButtonState::Released);
    player.finish_animations();
    assert_eq!(place_of(&player, "I"), (4, 2));
    player.assert_view_agrees();
}

#[test]
fn a_click_selects_and_a_click_on_a_reachable_place_moves() {
    let mut player = Player::on_board::<Klotski>(CLASSIC);
    player.stroke(&[(0, 1)]);
    player.stroke(&[(4, 1)]);
    assert!(player.play::<Klotski>().game.moves().is_empty());
    player.stroke(&[(4, 3)]);
    player.stroke(&[(4, 1)]);
    assert_eq!(place_of(&player, "J"), (4, 1));
}

#[test]
fn slides_by_key_are_one_run_that_undo_takes_back_whole_and_that_can_win() {
    let mut player = Player::on_board::<Klotski>("A..B\ngoal: A=0,2");
    player.keys("space right left");
    assert_eq!(player.play::<Klotski>().game.steps(), 0);
    player.keys("right right");
    assert!(player.play::<Klotski>().game.is_over());
    player.keys("ctrl+z");
    assert_eq!(place_of(&player, "A"), (0, 0));
}

#[test]
fn the_clock_stops_while_paused_or_unfocused() {
    let mut player = Player::on_board::<Klotski>(CLASSIC);
    let elapsed_in = |player: &mut Player| {
        player.frames(1);
        let before = player.play::<Klotski>().clock;
        player.frames(10);
        (player.play::<Klotski>().clock - before).as_millis()
    };
    assert_eq!(elapsed_in(&mut player), 500);
    player.keys("esc");
    assert_eq!(elapsed_in(&mut player), 0);
    player.keys("esc");
    player.window().1.focused = false;
    assert_eq!(elapsed_in(&mut player), 0);
}

#[test]
fn behind_other_windows_the_solver_rests_and_then_plays_on() {
    let mut player = Player::on_board::<Klotski>(CLASSIC);
    let moves = |player: &Player| player.play::<Klotski>().game.moves().len();
    player.keys("p");
    player.until("the solver to move", |player| moves(player) > 0);
    player.focus(false);
    player.frames(1);
    let before = moves(&player);
    player.frames(60);
    assert_eq!(moves(&player), before);
    player.focus(true);
    player.until("the solver to go on", |player| moves(player) > before);
}

#[test]
fn a_double_click_does_not_press_the_button_that_its_first_half_brings() {
    let mut player = Player::on_board::<StarPop>("11");
    player.keys("space");
    let at = player
        .texts()
        .into_iter()
        .find_map(|(text, at)| at.filter(|_| text == "New board"))
        .unwrap();
    player.queue_stroke(&[at]);
    player.queue_stroke(&[at]);
    player.answer();
    assert!(
        player.screen() == Screen::Of(StarPop::ID, Page::Play) && player.shows("Show me the way")
    );
}

#[test]
fn keys_wait_for_a_menu_that_a_change_of_scale_has_delayed() {
    let mut player = Player::new(&[]);
    player.queue_keys("right enter tab enter");
    player.resize(640.0, 480.0);
    player.answer();
    assert_eq!(player.screen(), Screen::Of(Klotski::ID, Page::Levels));
}

#[test]
fn every_picture_of_a_page_is_painted_and_is_there_at_once_the_next_time() {
    let missing = |player: &mut Player| {
        let world = player.app.world_mut();
        let mut nodes = world.query::<&ImageNode>();
        let images = world.resource::<Assets<Image>>();
        assert!(nodes.iter(world).count() >= 3);
        nodes.iter(world).filter(|node| !images.contains(&node.image)).count()
    };
    let mut player = Player::new(&[]);
    player.until("the pictures", |player| missing(player) == 0);
    player.press("Klotski");
    player.until("the doors", |player| missing(player) == 0);
    player.queue_keys("esc");
    while player.screen() != Screen::Title {
        player.frames(1);
    }
    assert_eq!(missing(&mut player), 0);
}

#[test]
fn the_plain_setting_repaints_the_klotski_pieces_at_once() {
    use crate::puzzles::klotski::pieces::PieceView;
    let faces = |player: &mut Player| {
        let world = player.app.world_mut();
        let mut sprites = world.query_filtered::<&Sprite, With<PieceView>>();
        let images = world.resource::<Assets<Image>>();
        let pixels = sprites.iter(world).map(|it| images.get(&it.image).unwrap().data.clone());
        pixels.collect::<std::collections::HashSet<_>>()
    };
    let mut player = Player::new(&["klotski"]);
    let portraits = faces(&mut player);
    assert_eq!(portraits.len(), 7, "Cao Cao, five generals and the soldiers");
    player.set(|settings| settings.plain_pieces = true);
    let plain = faces(&mut player);
    assert!(plain.len() == 7 && plain.is_disjoint(&portraits));
}
