//! The map, the calendar, and the statistics with their achievements.

use std::sync::Arc;

use chrono::{Days, NaiveDate};
use puzzle_core::star_pop::Move;
use puzzle_core::{Puzzle, Words};
use tempfile::TempDir;

use super::harness::{Klotski, Player, StarPop, TestClipboard};
use crate::interface::screen::{Go, Page, Screen};
use crate::platform::clock::{now, today};
use crate::play::catalogue::Catalogue;
use crate::play::daily::medals::{Medal, SolverResults, percentage};
use crate::play::daily::{longest_streak, streak};
use crate::play::levels::packs::Packs;
use crate::play::moves::Request;
use crate::play::records::{Record, Records};
use crate::play::session::Origin;
use crate::play::starting::Start;
use crate::play::statistics::totals::Totals;
use crate::puzzles::star_pop::chapters::Constellation;
use crate::puzzles::star_pop::map::MAP;
use crate::puzzles::star_pop::modes::{Choices, Mode};

/// Frozen: every later release must open these as they are.
static FIXTURES: include_dir::Dir =
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/tests/fixtures/progress-1");

fn on_page(page: Page) -> Player {
    let mut player = Player::new(&[]);
    player.set(|settings| settings.coach = false);
    player.send(Go::To(Screen::Of(StarPop::ID, page)));
    player
}

fn play_out(player: &mut Player) {
    while let Some(&cell) = player.play::<StarPop>().game.board().choices().first() {
        player.send(Request::<StarPop>::Move(Move::Pop(cell)));
    }
    player.finish_animations();
}

#[test]
fn every_chapter_has_its_own_art_and_any_level_opens_from_the_map() {
    let mut player = on_page(MAP);
    let packs = player.get::<Packs<StarPop>>().0.clone();
    let mut seen = Vec::new();
    for (name, levels) in packs {
        let constellation = Constellation::of(&name);
        assert!(!seen.contains(&constellation.id), "{} has no art", name.english());
        seen.push(constellation.id);
        player.press(name.english());
        // The finale, with nothing before it passed.
        let star = player
            .texts()
            .into_iter()
            .find(|(text, at)| *text == levels.end.to_string() && at.is_some());
        player.frames(7);
        player.queue_stroke(&[star.unwrap().1.unwrap()]);
        player.answer();
        let finale = player.get::<Catalogue<StarPop>>().0[levels.end - 1].id.clone();
        assert_eq!(player.play::<StarPop>().origin, Origin::Level(finale));
        player.send(Go::To(Screen::Of(StarPop::ID, MAP)));
    }
    player.keys("enter");
    assert_eq!(player.screen(), Screen::Of(StarPop::ID, Page::Play));
}

#[test]
fn a_past_day_is_played_from_the_calendar_earns_a_medal_and_is_copied() {
    let mut player = on_page(Page::Calendar);
    let day = today().checked_sub_days(Days::new(40)).unwrap();
    player.send(crate::play::daily::open_day::<StarPop>(day));
    player.send(Go::To(Screen::Of(StarPop::ID, Page::Calendar)));
    assert!(player.shows(&day.to_string()) && player.shows("Not finished yet"));
    player.keys("enter");
    assert_eq!(player.play::<StarPop>().origin, Origin::Daily(day));

    play_out(&mut player);
    player.until("the solver", |player| {
        player.get::<SolverResults<StarPop>>().days.contains_key(&day)
    });
    let (score, solver) =
        (player.play::<StarPop>().game.score(), player.get::<SolverResults<StarPop>>().days[&day]);
    player.press("Copy result");
    let copied = player.get::<TestClipboard>().0.clone();
    assert!(copied.starts_with(&format!("Popslide · Star Pop · {day}\n")), "{copied}");
    assert!(
        solver > score && copied.contains(&format!("\n{}% of the solver's", score * 100 / solver)),
        "{copied}"
    );
    assert_eq!(streak(player.get::<Records<StarPop>>(), day), 0);

    let player = Player::in_home(player.quit(), &[]);
    assert_eq!(player.get::<SolverResults<StarPop>>().days[&day], solver);
}

#[test]
fn medals_go_by_the_share_of_the_solvers_result_in_points_or_in_moves() {
    use Medal::*;
    let for_score = |score| Medal::for_percentage(percentage::<StarPop>(score, 1000));
    assert_eq!(
        [0, 499, 500, 799, 800, 999, 1000, 1200].map(for_score),
        [Bronze, Bronze, Silver, Silver, Gold, Gold, Crown, Crown]
    );
    let for_moves = |moves| Medal::for_percentage(percentage::<Klotski>(moves, 40));
    assert_eq!(
        [81, 80, 51, 50, 41, 40].map(for_moves),
        [Bronze, Silver, Silver, Gold, Gold, Crown]
    );
    assert_eq!(percentage::<StarPop>(0, 0), 100);
}

#[test]
fn a_day_that_is_caught_up_later_mends_no_streak() {
    let mut records = Records::<Klotski>::default();
    for (ago, played_ago) in [(0, 0), (1, 1), (2, 0), (3, 3), (4, 4), (5, 5)] {
        let date = now() - Days::new(played_ago);
        let record = Record { game: ago, result: 30, seconds: 1, date, coach: false, hints: false };
        records.add(format!("daily/{}", today() - Days::new(ago)), Words::default(), record);
    }
    assert_eq!((streak(&records, today()), longest_streak(&records)), (2, 3));
}

#[test]
fn a_board_counts_once_and_two_open_copies_add_up() {
    let mut first = on_page(Page::Home);
    let mut second = first.second_copy(&[]);
    for player in [&mut first, &mut second] {
        let choices = Choices { width: 4, height: 4, ..Default::default() };
        player.send(Start::<StarPop>::Exactly(Mode::Free { choices, seed: 3 }));
        play_out(player);
        player.keys("ctrl+z ctrl+y");
        assert_eq!(player.get::<Totals<StarPop>>().games, 1);
    }
    let moves = first.play::<StarPop>().game.moves().len() as u32;
    drop(second);
    let player = Player::in_home(first.quit(), &[]);
    let totals = player.get::<Totals<StarPop>>();
    assert_eq!((totals.games, totals.moves), (2, 2 * moves));
    assert!(totals.bests["group"] >= 2);
}

#[test]
fn a_board_from_outside_earns_no_feat() {
    let mut player = Player::on_board::<StarPop>("111111111111223344");
    play_out(&mut player);
    let totals = player.get::<Totals<StarPop>>();
    assert_eq!((totals.wins, totals.wins_without_hints, totals.bests.len()), (1, 0, 0));
}

#[test]
fn version_1_statistics_and_solver_results_open_and_a_new_medal_is_announced() {
    let home = TempDir::new().unwrap();
    FIXTURES.extract(home.path()).unwrap();
    let mut player = Player::in_home(Arc::new(home), &[]);
    let day = NaiveDate::from_ymd_opt(2026, 12, 25).unwrap();
    assert_eq!(player.get::<SolverResults<StarPop>>().days[&day], 3412);
    player.send(Go::To(Screen::Of(StarPop::ID, Page::Statistics)));
    assert!(player.shows("1,234") && player.shows("21 / 30") && player.shows("4 / 5"));
    assert!(!player.shows("Achievement:"));

    let choices =
        Choices { width: 2, height: 2, colours: 2, clearable: true, ..Default::default() };
    player.send(Start::<StarPop>::Exactly(Mode::Free { choices, seed: 1 }));
    play_out(&mut player);
    assert!(player.shows("Achievement: Steady hand (Bronze)"));
}
