//! The map, the calendar, and the statistics with their achievements.

use chrono::Days;
use puzzle_core::Puzzle;

use super::harness::{Player, StarPop, TestClipboard};
use crate::interface::screen::{Go, Page, Screen};
use crate::platform::clock::today;
use crate::play::board::catalogue::Catalogue;
use crate::play::games::starting::Start;
use crate::play::library::daily::chosen::ChooseDay;
use crate::play::library::levels::packs::Packs;
use crate::play::session::origin::Origin;
use crate::puzzles::star_pop::chapters::Constellation;
use crate::puzzles::star_pop::map::MAP;
use crate::puzzles::star_pop::modes::{Choices, Mode};

fn on_page(page: Page) -> Player {
    let mut player = Player::new(&[]);
    player.set(|settings| settings.coach = false);
    player.send(Go::To(Screen::Of(StarPop::ID, page)));
    player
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
            .find(|(text, at)| *text == levels.len().to_string() && at.is_some());
        player.frames(10);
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
    let mut player = on_page(Page::Daily);
    let day = today().checked_sub_days(Days::new(40)).unwrap();
    player.app.world_mut().trigger(ChooseDay::<StarPop>(day, std::marker::PhantomData));
    player.frames(2);
    assert!(player.shows(&day.format(" %-d %b").to_string()) && player.shows("Not finished yet"));
    player.keys("enter");
    assert_eq!(player.play::<StarPop>().origin, Origin::Daily(day));

    player.pop_to_the_end();
    player.until("the solver", |player| player.summary::<StarPop>().days.is_judged(day));
    let (score, solver) = (
        player.play::<StarPop>().game.score(),
        player.summary::<StarPop>().days.solver_result(day).unwrap(),
    );
    player.press("Copy result");
    let copied = player.get::<TestClipboard>().0.clone();
    assert!(copied.starts_with(&format!("Popslide · Star Pop · {day}\n")), "{copied}");
    assert!(
        solver > score && copied.contains(&format!("\n{}% of the solver's", score * 100 / solver)),
        "{copied}"
    );
    assert_eq!(player.summary::<StarPop>().days.streak(day), 0);

    let player = Player::in_home(player.quit(), &[]);
    assert_eq!(player.summary::<StarPop>().days.solver_result(day).unwrap(), solver);
}

#[test]
fn a_board_counts_once_and_two_open_copies_add_up() {
    let mut first = on_page(Page::Home);
    let mut second = first.second_copy(&[]);
    for player in [&mut first, &mut second] {
        let choices = Choices { width: 4, height: 4, ..Default::default() };
        player.send(Start::<StarPop>::Exactly(Mode::Free { choices, seed: 3 }));
        player.pop_to_the_end();
        player.keys("ctrl+z ctrl+y");
        assert_eq!(
            player.summary::<StarPop>().past.of_game(player.play::<StarPop>().id).count(),
            1
        );
    }
    let moves = first.play::<StarPop>().game.moves().len() as u32;
    drop(second);
    let player = Player::in_home(first.quit(), &[]);
    let totals = &player.summary::<StarPop>().totals;
    assert_eq!((totals.counts().games, totals.counts().moves), (2, 2 * moves));
    assert!(totals.feats["group"] >= 2);
}

#[test]
fn a_board_from_outside_earns_no_feat() {
    let mut player = Player::on_board::<StarPop>("111111111111223344");
    player.pop_to_the_end();
    let totals = &player.summary::<StarPop>().totals;
    assert_eq!((totals.counts().wins, totals.counts().skilled_wins, totals.feats.len()), (1, 0, 0));
}
