//! Results mean what they say: help belongs to the board, and only a first attempt is ranked.

use std::time::Duration;

use bevy::prelude::Name;
use chrono::{Datelike, NaiveDate};
use puzzle_core::star_pop::Endless;
use puzzle_core::{Budget, Coach, Coached, Notation, Puzzle};

use super::harness::{Klotski, Numbers, Player, StarPop, TestClipboard};
use crate::interface::screen::{Dialog, Go, Page, Screen};
use crate::platform::clock::{timestamp, today};
use crate::platform::exchange::Exchanged;
use crate::play::games::starting::Start;
use crate::play::library::daily::board::{Daily, open_day};
use crate::play::progress::days::Medal;
use crate::play::progress::entry::{Entry, Fact, SolveTime};
use crate::play::progress::journal::Journal;
use crate::play::progress::series::Series;
use crate::play::progress::totals::Counts;
use crate::play::session::messages::Request;
use crate::play::session::origin::day_category;
use crate::puzzles::star_pop::modes::Mode;

const A_DAY: i64 = 24 * 60 * 60 * 1000;

impl Player {
    fn start_shuffled(&mut self, seed: u64) {
        self.send(Start::<Numbers>::Exactly(crate::puzzles::numbers::playable::Mode::Shuffled {
            width: 3,
            height: 3,
            seed,
        }));
    }

    /// All but the last `spared` slides of a solution.
    fn slide_on(&mut self, spared: usize) {
        let line = self.play::<Numbers>().game.method().unwrap();
        line[..line.len() - spared]
            .iter()
            .for_each(|&slide| self.send(Request::<Numbers>::Move(slide)));
    }

    pub(super) fn solve_shuffled(&mut self, seed: u64) {
        self.start_shuffled(seed);
        self.slide_on(0);
    }

    /// Of 3×3 boards, the latest first.
    pub(super) fn times(&self) -> Vec<SolveTime> {
        self.summary::<Numbers>()
            .series
            .get("shuffled/3x3")
            .into_iter()
            .flat_map(Series::times)
            .collect()
    }

    /// Presses `key`, which must warn of `cost` and do nothing yet, and then goes ahead.
    fn despite(&mut self, key: &str, cost: &str) {
        let before = self
            .get::<Journal>()
            .shared()
            .filter(|it| !matches!(it.fact, Fact::State { .. }))
            .count();
        self.keys(key);
        assert!(self.dialog() == Dialog::Question && self.shows(cost), "{:?}", self.texts());
        assert_eq!(
            self.get::<Journal>()
                .shared()
                .filter(|it| !matches!(it.fact, Fact::State { .. }))
                .count(),
            before
        );
        self.keys("enter");
        self.frames(2);
    }
}

fn best_line(game: &Klotski) -> Vec<puzzle_core::klotski::Move> {
    let coach = Coach::default();
    coach.search(game, &Budget::new(Duration::MAX));
    coach.advice(game).unwrap().line
}

fn play_best(player: &mut Player) {
    best_line(&player.play::<Klotski>().game)
        .into_iter()
        .for_each(|it| player.send(Request::<Klotski>::Move(it)));
    player.finish_animations();
}

fn copied_result(player: &mut Player) -> String {
    player.until("the marks", |player| player.summary::<Klotski>().days.marks(today()).is_some());
    player.press("Copy result");
    player.get::<TestClipboard>().0.clone()
}

#[test]
fn hints_that_are_copied_after_a_restart_and_a_new_start_earn_no_crown() {
    let mut player = Player::new(&[]);
    player.send(open_day::<Klotski>(today()));
    assert!(player.shows("First attempt") && !player.shows("To go"));
    player.despite("h", "gold at most");
    assert!(player.shows("With help"));
    player.keys("r");

    let mut player = Player::in_home(player.quit(), &[]);
    player.send(open_day::<Klotski>(today()));
    play_best(&mut player);
    assert!(player.shows("within a day"));
    let copied = copied_result(&mut player);
    assert!(copied.contains("Gold") && copied.ends_with("Attempt 1 · With help"), "{copied}");
    let summary = player.summary::<Klotski>();
    assert_eq!(
        (summary.days.count_with(Medal::Gold), summary.totals.counts().unaided_wins),
        (0, 0)
    );
}

#[test]
fn a_later_attempt_at_a_day_is_practice_and_can_still_earn_a_medal() {
    let mut player = Player::new(&[]);
    player.send(open_day::<Klotski>(today()));
    player.send(Request::<Klotski>::Move(best_line(&player.play::<Klotski>().game).remove(0)));
    player.despite("r", "Only the first attempt");
    play_best(&mut player);
    assert!(player.shows("Attempt 2 is practice"));
    let copied = copied_result(&mut player);
    assert!(copied.contains("Crown") && copied.ends_with("Attempt 2 · No help"), "{copied}");
    assert_eq!(player.summary::<Klotski>().best(&day_category(today())), None);
    player.send(Go::To(Screen::Of(Klotski::ID, Page::Records)));
    assert!(player.shows("Practice"));
}

#[test]
fn help_follows_the_board_under_other_names_for_a_day_and_never_marks_a_game_that_has_ended() {
    let mut player = Player::on_board::<Klotski>("A..\nB..\ngoal: A=0,2");
    play_best(&mut player);
    player.press("Review");
    player.keys("esc");
    assert!(player.play::<Klotski>().is_unaided() && !player.shows("With help"));
    player.send(Exchanged::Pasted("Y..\nX..\ngoal: Y=0,2".into()));
    play_best(&mut player);
    let Counts { wins, unaided_wins, .. } = player.summary::<Klotski>().totals.counts();
    assert_eq!((wins, unaided_wins), (2, 1));

    for (age, is_unaided) in [(A_DAY - 600_000, false), (A_DAY + 1, true)] {
        let mut player = Player::new(&["klotski"]);
        let help = Fact::Help { board: player.play::<Klotski>().board };
        player.journal().add([Entry::derived(timestamp() - age, Klotski::ID, help)]);
        player.stroke(&[(4, 0), (4, 1)]);
        assert_eq!(player.play::<Klotski>().is_unaided(), is_unaided);
    }
}

#[test]
fn a_timed_board_ranks_its_first_attempt_and_one_given_up_is_not_finished() {
    let mut player = Player::new(&[]);
    player.start_shuffled(1);
    player.slide_on(1);
    player.despite("r", "not finished");
    player.slide_on(0);
    assert!(player.shows("Attempt 2 is practice"));
    assert_eq!(player.times(), [SolveTime::NotFinished]);

    player.start_shuffled(2);
    player.slide_on(3);
    player.despite("c", "not finished");
    player.slide_on(0);
    player.start_shuffled(3);
    player.keys("h");
    player.slide_on(0);
    assert_eq!(player.times(), [SolveTime::NotFinished; 2]);

    player.solve_shuffled(4);
    let (play, summary) = (player.play::<Numbers>(), player.summary::<Numbers>());
    assert_eq!(player.times()[0], play.clock.into());
    let times = &summary.past.moves(summary.past.all().next().unwrap().id).unwrap().times;
    assert!(times.is_sorted() && times.len() == play.game.moves().len());
    assert_eq!(times.last(), Some(&(play.clock.as_millis() as u32)));
}

#[test]
fn a_timed_board_is_hidden_while_its_clock_is_stopped() {
    let is_hidden = |player: &mut Player| {
        player.frames(2);
        let world = player.app.world_mut();
        world.query::<&Name>().iter(world).any(|name| name.as_str() == "Cover")
    };
    let mut player = Player::new(&[]);
    player.start_shuffled(1);
    player.slide_on(2);
    assert!(!is_hidden(&mut player));
    player.keys("esc");
    assert!(is_hidden(&mut player));
    player.keys("esc");
    assert!(!is_hidden(&mut player));
    player.focus(false);
    let stopped = player.play::<Numbers>().clock;
    assert!(is_hidden(&mut player) && player.play::<Numbers>().clock == stopped);
}

#[test]
fn a_run_that_is_over_is_over() {
    let mut player = Player::new(&[]);
    let run: Endless = ron::from_str(
        "(seed: 1, stage: 40, banked: 5, props: (hammers: 0, brushes: 0, shuffles: 0))",
    )
    .unwrap();
    player.send(Start::<StarPop>::Mode(Mode::Endless(run)));
    player.pop(2);
    player.keys("r");
    player.pop_to_the_end();
    let ended = player.play::<StarPop>().game.share_code();
    player.keys("ctrl+z");

    assert!(player.shows("The run is over") && player.play::<StarPop>().game.share_code() == ended);
    assert!(player.unfinished::<StarPop>().is_empty());
    player.keys("r");
    assert_eq!(player.play::<StarPop>().mode().unwrap().run().unwrap().stage(), 1);

    player.send(Go::To(Screen::Of(StarPop::ID, Page::Finished)));
    player.press("Endless");
    player.keys("left enter");
    assert_eq!(
        (player.screen(), player.play::<StarPop>().mode()),
        (Screen::Of(StarPop::ID, Page::Play), None)
    );
}

#[test]
fn a_days_marks_are_the_same_on_every_machine_and_silver_needs_no_cleared_board() {
    let marks = |day: NaiveDate| {
        StarPop::medal_marks(&StarPop::of_day(day.year(), day.month(), day.day()).unwrap())
    };
    let [silver, gold, crown] = marks("2026-12-25".parse().unwrap()).unwrap();
    assert_eq!([silver, gold, crown], [655, 2648, 3310]);
    assert!(2 * silver <= crown - puzzle_core::star_pop::Scoring::Classic.bonus(0) + 1);
}
