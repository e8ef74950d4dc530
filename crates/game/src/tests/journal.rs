//! Progress is a function of the entries, whatever the order in which they come.

use std::sync::Arc;

use bevy::utils::default;
use chrono::NaiveDate;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::harness::{Klotski, StarPop};
use crate::play::progress::days::{Days, Medal};
use crate::play::progress::entries::Entries;
use crate::play::progress::entry::{
    Document, Entry, Fact, Finish, Moves, Opening, Solve, SolveTime,
};
use crate::play::progress::ranking::Ranking;
use crate::play::progress::series::Series;
use crate::play::progress::summary::Summary;
use crate::play::progress::totals::Counts;
use crate::play::session::origin::{Source, day_category};
use crate::play::session::state::Help;

const PUZZLE: &str = "star-pop";

/// One copy of the game, which has a clock of its own that is none too good.
struct Device {
    entries: Entries,
    clock: i64,
}

fn day(number: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2026, 12, 1 + number).unwrap()
}

fn new_entries() -> Entries {
    Entries::new([(PUZZLE, Ranking::of::<StarPop>())])
}

fn finish(category: &str, game: u64, result: u32, day: NaiveDate) -> Finish {
    let source = Source::of_category(category).unwrap();
    let (help, feats) = default();
    Finish {
        game,
        board: game,
        source,
        result,
        moves: 9,
        milliseconds: 9000,
        help,
        is_won: true,
        has_failed: false,
        attempt: None,
        day: Some(day),
        feats,
    }
}

impl Device {
    fn add(&mut self, id: u64, fact: Fact) {
        self.clock += 1;
        self.entries.add(&Arc::new(Entry { id, at: self.clock, puzzle: PUZZLE.into(), fact }));
    }

    fn summary(&self) -> &Summary {
        self.entries.of(PUZZLE)
    }

    fn act(&mut self, random: &mut ChaCha8Rng) {
        let (id, summary) = (random.random(), self.entries.of(PUZZLE));
        let (small, date) = (random.random_range(0..6u32), day(random.random_range(0..6)));
        let help = Help {
            coach: random.random(),
            hints: random.random(),
            others_moves: random.random_bool(0.1),
        };
        let fact = match random.random_range(0..12) {
            0..4 => {
                let category = if random.random() {
                    format!("level/{}", small % 2)
                } else {
                    day_category(date)
                };
                let finish = finish(
                    &category,
                    random.random_range(0..40),
                    random.random_range(0..1200),
                    day(small),
                );
                let (attempt, feats) = (
                    Some(random.random_range(1..3)),
                    [("group".into(), random.random_range(0..50))].into(),
                );
                self.add(
                    id,
                    Fact::Finish(Box::new(Finish {
                        help,
                        is_won: random.random(),
                        attempt,
                        feats,
                        ..finish
                    })),
                );
                Fact::Replay {
                    of: id,
                    moves: Moves {
                        code: "11".into(),
                        times: vec![5],
                        hinted: Vec::new(),
                        star_marks: None,
                    },
                }
            }
            4 => match summary.past.all().nth(small as usize) {
                Some(entry) => Fact::Deletion { of: entry.id },
                None => Fact::Help { board: small.into() },
            },
            5 => {
                let time = if small == 0 {
                    SolveTime::NotFinished
                } else {
                    SolveTime::Hundredths(random.random_range(100..900))
                };
                let averages =
                    summary.series.get("3x3").cloned().unwrap_or_default().averages_with(time);
                Fact::Solve(Solve {
                    category: "3x3".into(),
                    board: random.random_range(0..30),
                    time,
                    averages,
                })
            }
            6 => Fact::DayMarks {
                day: date,
                marks: Ranking::of::<StarPop>().medal_marks(random.random_range(900..1100)),
            },
            7 => Fact::LessonStep { lesson: small.to_string(), step: 0, is_last: random.random() },
            8 => {
                let (seed, pick) = (id, summary.learning.training(id).pick::<StarPop>());
                Fact::Training { seed, pick, is_solved: random.random() }
            }
            9 => Fact::Opening(Box::new(Opening::Totals {
                surplus: [small.into(); 5],
                feats: default(),
            })),
            _ => {
                let (subject, known) = (small.into(), summary.documents.of(small.into()).next());
                let version = known.map(|it| it.version.clone()).unwrap_or_default();
                let version = if random.random_bool(0.8) { version.next(id) } else { version };
                Fact::State {
                    subject,
                    version,
                    document: random.random_bool(0.8).then(|| Document::Draft(id.to_string())),
                }
            }
        };
        self.add(random.random(), fact);
    }

    /// Through text, in a shuffled order.
    fn merge(&mut self, other: &Entries, random: &mut ChaCha8Rng) {
        let mut lines =
            Vec::from_iter(other.shared().map(|entry| ron::to_string(&**entry).unwrap()));
        rand::seq::SliceRandom::shuffle(&mut lines[..], random);
        lines.iter().for_each(|line| _ = self.entries.add(&Arc::new(ron::from_str(line).unwrap())));
    }

    /// Each of these may only ever rise.
    fn earned(&self) -> Vec<i64> {
        let Summary { totals, days, learning, series, tables, .. } = self.summary();
        let Counts { games, wins, unaided_wins, skilled_wins, moves } = totals.counts();
        let mut earned =
            vec![games, wins, unaided_wins, skilled_wins, moves, learning.training(0).attempts()];
        earned.push(totals.feats.get("group").copied().unwrap_or(0));
        let counts = [
            days.longest_streak(),
            days.count_with(Medal::Gold),
            days.count_with(Medal::Crown),
            learning.lessons_done.len(),
        ];
        earned.extend(counts.map(|count| count as u32));
        earned.extend(
            (0..6).map(|number| days.best(day(number)).map_or(0, |(medal, _)| 1 + medal as u32)),
        );
        for table in
            ["level/0", "level/1"].map(|category| tables.get(category).cloned().unwrap_or_default())
        {
            earned.extend(
                [table.best, table.best_unaided, table.best_alone].map(Option::unwrap_or_default),
            );
        }
        earned.extend(Series::SPANS.map(
            |span| match series.get("3x3").and_then(|it| it.best(span)) {
                Some(SolveTime::Hundredths(time)) => 1000 - time,
                _ => 0,
            },
        ));
        earned.into_iter().map(i64::from).collect()
    }
}

#[test]
fn three_copies_end_alike_after_any_play_and_merges_and_nothing_earned_ever_falls() {
    for seed in 0..8 {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut copies = [0, 40, -40].map(|clock| Device { entries: new_entries(), clock });
        let mut exports = vec![new_entries()];
        for _ in 0..250 {
            let copy = &mut copies[random.random_range(0..3)];
            let before = copy.earned();
            match random.random_range(0..12) {
                0 => exports.push(copy.entries.clone()),
                1 => copy.merge(&exports[random.random_range(0..exports.len())], random),
                _ => copy.act(random),
            }
            assert!(
                before.iter().zip(copy.earned()).all(|(&old, new)| old <= new),
                "{before:?} fell, with seed {seed}"
            );
        }
        exports.extend(copies.iter().map(|copy| copy.entries.clone()));
        let mut fresh = Device { entries: new_entries(), clock: 0 };
        exports.iter().rev().take(3).for_each(|export| fresh.merge(export, random));
        for copy in &mut copies {
            exports.iter().for_each(|export| copy.merge(export, random));
            assert!(copy.summary() == fresh.summary(), "with seed {seed}");
            assert!(copy.entries.shared().eq(fresh.entries.shared()), "with seed {seed}");
        }
        assert!(
            fresh.earned().iter().filter(|&&count| count > 0).count() > 20,
            "too little happened"
        );
    }
}

#[test]
fn better_games_with_help_push_a_game_off_the_table_but_take_nothing_that_it_earned() {
    let mut copy = Device { entries: new_entries(), clock: 0 };
    for category in ["level/a".to_owned(), day_category(day(0)), day_category(day(1))] {
        copy.add(rand::random(), Fact::Finish(Box::new(finish(&category, 0, 500, day(1)))));
        for game in 1..=12 {
            let help = Help { hints: true, ..default() };
            let later = Finish { help, ..finish(&category, game, 500 + game as u32, day(9)) };
            copy.add(rand::random(), Fact::Finish(Box::new(later)));
        }
    }
    let summary = copy.summary();
    assert!(summary.records("level/a").map(|record| record.result).eq((503..=512).rev()));
    assert_eq!(
        (summary.tables["level/a"].best_unaided, summary.days.longest_streak()),
        (Some(500), 2)
    );
}

#[test]
fn a_streak_lasts_through_today_and_no_day_that_is_caught_up_later_mends_it() {
    let mut copy = Device { entries: new_entries(), clock: 0 };
    for (board, played) in [(0, 0), (1, 2), (2, 2), (3, 5), (4, 4), (5, 5)] {
        copy.add(
            board.into(),
            Fact::Finish(Box::new(finish(&day_category(day(board)), board.into(), 1, day(played)))),
        );
    }
    let days = &copy.summary().days;
    assert_eq!(
        ([5, 6, 7].map(|today| days.streak(day(today))), days.longest_streak()),
        ([2, 2, 0], 3)
    );
}

#[test]
fn medals_go_by_the_share_of_the_solvers_result_in_points_or_in_moves() {
    assert_eq!(Ranking::of::<StarPop>().medal_marks(1001), [501, 801, 1001]);
    assert_eq!(Ranking::of::<Klotski>().medal_marks(41), [82, 51, 41]);
    let mut days = Days::new(Ranking::of::<Klotski>());
    days.add_marks(day(0), [80, 50, 40], false);
    let medal = |moves| days.medal_for(day(0), moves, default()) as u8;
    assert_eq!([81, 80, 51, 50, 41, 40].map(medal), [0, 1, 1, 2, 2, 3]);
}

#[test]
fn an_average_leaves_out_the_best_the_worst_and_a_board_solved_again_and_bears_one_unfinished() {
    use SolveTime::{Hundredths, NotFinished};
    let mut series = Series::default();
    let mut average_after = |board, time| {
        let order = (series.times().count() as i64, board);
        series.add(&Solve { category: default(), board, time, averages: default() }, order);
        series.average(5)
    };
    for (board, time) in [(1, 900), (2, 1000), (3, 1101), (4, 1201), (1, 5)] {
        assert_eq!(average_after(board, Hundredths(time)), None);
    }
    assert_eq!(average_after(5, NotFinished), Some(Hundredths(1101)));
    assert_eq!(average_after(6, Hundredths(2000)), Some(Hundredths(1434)));
    assert_eq!(average_after(7, NotFinished), Some(NotFinished));
}
