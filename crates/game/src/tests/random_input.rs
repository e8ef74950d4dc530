//! Long runs of seeded random input.

use std::collections::HashSet;
use std::marker::PhantomData;

use bevy::input::ButtonState;
use bevy::prelude::*;
use puzzle_core::Puzzle;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::harness::{Klotski, Numbers, Player, StarPop};
use crate::interface::art::Painted;
use crate::interface::layout::Layout;
use crate::interface::screen::{Dialog, Go, Page, Screen};
use crate::play::games::starting::Start;
use crate::play::learn::review::StudyOwnGame;

const BOARD_KEYS: [&str; 12] =
    ["up", "down", "left", "right", "space", "space", "space", "ctrl+z", "ctrl+y", "h", "p", "1"];
const OTHER_KEYS: [&str; 13] =
    ["esc", "tab", "shift+tab", "enter", "r", "n", "c", "f3", "2", "3", "5", "ctrl+c", "ctrl+v"];

/// Queues one input for the board: a key, a click, a drag, or half of one.
fn board_input(player: &mut Player, random: &mut ChaCha8Rng) {
    let layout = *player.get::<Layout>();
    let point = |random: &mut ChaCha8Rng| {
        (layout.board.min + layout.board.size() * Vec2::new(random.random(), random.random()))
            * layout.scale
    };
    match random.random_range(0..10) {
        0..3 => player.queue_keys(BOARD_KEYS.choose(random).unwrap()),
        3..6 => player.queue_stroke(&[point(random)]),
        6..8 => player.queue_stroke(&[point(random), point(random), point(random)]),
        8 => player.point(point(random)),
        _ => player.button(if random.random() {
            ButtonState::Pressed
        } else {
            ButtonState::Released
        }),
    }
}

/// `POPSLIDE_SEEDS` makes the runs more.
fn seeds() -> impl Iterator<Item = ChaCha8Rng> {
    (0..std::env::var("POPSLIDE_SEEDS").map_or(1, |seeds| seeds.parse().unwrap()))
        .map(ChaCha8Rng::seed_from_u64)
}

#[test]
fn entities_agree_with_the_board_through_rapid_input() {
    for mut random in seeds() {
        for arguments in
            [&["star-pop", "--seed", "5"][..], &["klotski"], &["numbers", "--seed", "5"]]
        {
            let mut player = Player::new(arguments);
            let mut moves_seen = 0;
            for round in 0..150 {
                (0..random.random_range(1..6)).for_each(|_| board_input(&mut player, &mut random));
                if round % 30 == 29 {
                    player.finish_animations()
                } else {
                    player.answer()
                }
                if player.dialog() == Dialog::Question {
                    player.keys("enter");
                }
                player.assert_view_agrees();
                moves_seen += match arguments[0] {
                    StarPop::ID => player.play::<StarPop>().game.moves().len(),
                    Klotski::ID => player.play::<Klotski>().game.moves().len(),
                    _ => player.play::<Numbers>().game.moves().len(),
                };
            }
            assert!(moves_seen > 0, "the input never moved anything");
        }
    }
}

#[test]
fn any_input_on_any_screen_is_safe() {
    const PAGES: [Page; 14] = [
        Page::Home,
        Page::Levels,
        Page::Pack,
        Page::Own("setup"),
        Page::Enter,
        Page::Training,
        Page::Overview,
        Page::Records,
        Page::Editor,
        Page::Bin,
        Page::Lessons,
        Page::Daily,
        Page::Finished,
        Page::Own("map"),
    ];
    for mut random in seeds() {
        let mut player = Player::new(&["klotski"]);
        player.send(Start::<StarPop>::Resume);
        player.send(Start::<Numbers>::Resume);
        let mut visited = HashSet::new();
        for round in 0..1200 {
            match random.random_range(0..20) {
                // Chance alone would seldom get to the further screens.
                _ if round % 200 == 199 => {
                    player.send(Start::<Klotski>::Resume);
                    player.app.world_mut().trigger(StudyOwnGame::<Klotski>(PhantomData));
                    player.answer();
                }
                _ if round % 33 == 0 => {
                    let puzzle = [Klotski::ID, StarPop::ID, Numbers::ID][round / 33 % 3];
                    let page = PAGES[round / 99 % PAGES.len()];
                    if (puzzle, page) != (Numbers::ID, Page::Editor) {
                        player.send(Go::To(Screen::Of(puzzle, page)));
                    }
                }
                0..5 => {
                    let mut buttons: Vec<_> = player
                        .texts()
                        .into_iter()
                        .filter_map(|(text, at)| Some((text, at?)))
                        .collect();
                    buttons.sort_by(|a, b| a.0.cmp(&b.0));
                    buttons
                        .choose(&mut random)
                        .into_iter()
                        .for_each(|&(_, at)| player.queue_stroke(&[at]));
                }
                5..9 => player.queue_keys(OTHER_KEYS.choose(&mut random).unwrap()),
                9 if round % 8 == 0 => player.resize(
                    random.random_range(360..1400) as f32,
                    random.random_range(360..1000) as f32,
                ),
                _ => board_input(&mut player, &mut random),
            }
            if random.random_bool(0.6) {
                player.answer();
                player.assert_view_agrees();
                visited.insert((player.screen(), player.dialog() == Dialog::None));
            }
        }
        assert!(visited.len() >= 14, "only got to {visited:?}");
    }
}

#[test]
fn entities_and_pictures_stay_flat_over_hundreds_of_games() {
    let mut player = Player::on_board::<StarPop>("233/223/111");
    let census_after = |player: &mut Player, games| {
        (0..games).for_each(|_| player.keys("r h space space space"));
        player.finish_animations();
        player.until("the pictures", |player| player.get::<Painted>().is_idle());
        player.frames(5);
        let world = player.app.world_mut();
        // Text atlases are images too, and fill up only with each new glyph.
        (world.query::<()>().iter(world).count(), world.resource::<Assets<Image>>().len())
    };
    let early = census_after(&mut player, 15);
    assert!(player.play::<StarPop>().game.is_over());
    assert_eq!(census_after(&mut player, 200), early);
}
