//! What every puzzle must do, and what it gets without asking.

use std::any::type_name;
use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::{App, Resource};
use puzzle_core::teaching::{Exercise, Taught};
use puzzle_core::{Budget, Coach};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::harness::keeping::home_with;
use super::harness::{Klotski, Numbers, Player, StarPop};
use crate::interface::locale::{Language, Locale};
use crate::interface::screen::{Go, Page, Screen};
use crate::platform::content::Content;
use crate::platform::format::Stored;
use crate::platform::work::{Work, runner};
use crate::play::board::playable::Playable;
use crate::play::games::dealer::MakeBoard;
use crate::play::games::starting::Start;
use crate::play::learn::coach::advisor::Search;
use crate::play::learn::coach::coachable::Coachable;
use crate::play::puzzle_plugin::PuzzlePlugin;
use crate::play::session::messages::Request;
use crate::tr;

#[allow(dead_code, reason = "its `main` is not called")]
#[path = "../../../../examples/lights_out.rs"]
mod lights_out;

/// As a browser's worker runs it: found by its name, and given nothing but text.
fn in_a_worker<W: Work>(work: &W) -> W::Output {
    let run = runner(type_name::<W>()).expect("it is registered");
    let output =
        run(&ron::to_string(work).unwrap(), Budget::new(Duration::from_millis(200)), &|| {});
    ron::from_str(&output.unwrap()).unwrap()
}

/// `solve` gives moves that end the game.
fn conforms<P: Playable>(mode: P::Mode, solve: impl Fn(&P) -> Vec<P::Move>) {
    let open = |home| Player::with_puzzles(home, &[], lights_out::plugin);
    let mut player = open(Arc::new(TempDir::new().unwrap()));
    let start = P::make(&mode).unwrap().game;
    assert_eq!(in_a_worker(&MakeBoard::<P>(mode.clone())).unwrap().game, start);
    assert!(P::load("").is_err() && P::load("\u{0}not a game").is_err());

    let (line, mut game) = (solve(&start), start.clone());
    for action in &line {
        assert!(!game.is_over());
        let sent: P::Move = ron::from_str(&ron::to_string(action).unwrap()).unwrap();
        game.play(&sent).unwrap();
        assert_eq!(P::load(&game.save()).unwrap().moves(), game.moves());
        assert_eq!(game.identity(), start.identity());
    }
    assert!(game.is_over() && game.restarted() == start);

    let (last, earlier) = line.split_last().unwrap();
    let play =
        |player: &mut Player, action: &P::Move| player.send(Request::<P>::Move(action.clone()));
    player.send(Start::<P>::Exactly(mode));
    player.until("the board", |player| player.screen() == Screen::Of(P::ID, Page::Play));
    earlier.iter().for_each(|action| play(&mut player, action));
    player.keys("ctrl+z");
    let mut player = open(player.quit());
    player.press("Continue");
    player.keys("ctrl+y");
    play(&mut player, last);
    player.finish_animations();
    assert_eq!(player.play::<P>().game.save(), game.save());

    let mut other = open(Arc::new(TempDir::new().unwrap()));
    other.merge(&player.export());
    assert_eq!((other.summary::<P>().totals.counts().games, other.results::<P>().len()), (1, 1));
    for language in Language::all() {
        other.set(|settings| settings.language = Some(language));
        for page in [Page::Home, Page::Overview, Page::Records, Page::Achievements, Page::Finished]
        {
            other.send(Go::To(Screen::Of(P::ID, page)));
            assert!(other.texts().len() > 2, "{page:?}");
        }
    }
}

fn line_from_a_worker<P: Coachable + Taught>(start: &P) -> Vec<P::Move> {
    for exercise in P::course().into_iter().flat_map(|lesson| lesson.exercises) {
        assert!(
            ron::from_str::<Exercise<P>>(&ron::to_string(&exercise).unwrap()).unwrap() == exercise
        );
    }
    let coach = Coach::default();
    coach.learn(start, in_a_worker(&Search(start.clone())));
    coach.advice(start).unwrap().line
}

#[test]
fn star_pop_conforms() {
    conforms::<StarPop>(StarPop::seeded(7), line_from_a_worker);
}

#[test]
fn klotski_conforms() {
    conforms::<Klotski>(Klotski::seeded(7), line_from_a_worker);
}

#[test]
fn numbers_conforms() {
    let mode = crate::puzzles::numbers::playable::Mode::Shuffled { width: 3, height: 3, seed: 7 };
    conforms::<Numbers>(mode, line_from_a_worker);
}

#[test]
fn lights_out_conforms() {
    use puzzle_core::Puzzle;
    // Each lamp under a lit one is pressed, after some choice of the top row.
    let chase = |start: &lights_out::LightsOut, top_row: u32| {
        let mut game = start.clone();
        for lamp in 0..25usize {
            if lamp.checked_sub(5).map_or(top_row >> lamp & 1 == 1, |above| game.is_lit(above)) {
                game.play(&lamp).ok();
            }
        }
        game.is_over().then(|| game.moves().to_vec())
    };
    conforms::<lights_out::LightsOut>(3, |start| {
        (0..32).find_map(|top_row| chase(start, top_row)).unwrap()
    });
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Wishes(BTreeSet<u32>);

impl Stored for Wishes {
    const VERSION: u32 = 1;

    fn merged_into(stored: Option<Self>, newer: Self) -> Self {
        Self(&stored.unwrap_or_default().0 | &newer.0)
    }
}

#[test]
fn a_puzzles_own_resource_is_kept_and_merged() {
    let puzzle = || {
        PuzzlePlugin::<lights_out::LightsOut>::default()
            .with_words(Language::English, "lights-out = Lights Out")
            .with_stored::<Wishes>()
    };
    let wishing = |home, wish| {
        let mut player = Player::with_puzzles(home, &[], puzzle());
        player.app.world_mut().resource_mut::<Wishes>().0.insert(wish);
        player.frames(2);
        player
    };
    let mut here = wishing(home_with([("data-lights-out.ron", "(version: 1, data: ([1]))")]), 2);
    here.merge(&wishing(Arc::new(TempDir::new().unwrap()), 3).export());
    assert_eq!(wishing(here.quit(), 4).get::<Wishes>().0, [1, 2, 3, 4].into());
}

#[test]
fn a_language_is_a_folder_of_texts() {
    let folder = |app: &mut App| {
        let texts: &[u8] = b"language-name = Elvish\nsettings = Cilmi\nboard-goals-overlap = { $first } lahta { $second }";
        app.world_mut().resource_mut::<Content>().insert("assets/locales/qya/all.ftl", texts);
    };
    let mut player = Player::with_puzzles(Arc::new(TempDir::new().unwrap()), &[], folder);
    let elvish = Language::Other("qya".into());
    assert!(Language::all().contains(&elvish));
    player.set(|settings| settings.language = Some(elvish));
    let mut player = Player::with_puzzles(player.quit(), &[], folder);
    player.press_named("Cilmi");
    assert!(player.shows("Elvish") && player.shows("Full screen"));
    assert_eq!(
        tr!(player.get::<Locale>(), "board-goals-overlap", first = "A", second = "B"),
        "A lahta B"
    );
}
