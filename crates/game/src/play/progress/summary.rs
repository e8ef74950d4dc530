//! All that is worked out from one puzzle's entries.
//!
//! Adding entries in any order gives the same summary. That is what makes a merge their plain union.

use std::collections::HashMap;
use std::sync::Arc;

use super::days::Days;
use super::documents::{Documents, Revision};
use super::entry::{Entry, Fact, Finish, Opening, Record, SavedGame};
use super::learning::Learning;
use super::past::PastGames;
use super::ranking::Ranking;
use super::records::Table;
use super::series::Series;
use super::totals::Totals;
use crate::play::session::origin::{Origin, Source};

/// For how long help marks every attempt at its board, in milliseconds.
const HELP_LASTS: u64 = 24 * 60 * 60 * 1000;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Summary {
    pub ranking: Ranking,
    pub totals: Totals,
    /// By category, like the next.
    pub tables: HashMap<String, Table>,
    pub series: HashMap<String, Series>,
    pub days: Days,
    pub learning: Learning,
    pub past: PastGames,
    pub documents: Documents,
    /// By board, the number of its latest attempt.
    attempts: HashMap<u64, u32>,
    /// By board, when it was last helped with.
    help: HashMap<u64, i64>,
}

impl Summary {
    pub fn new(ranking: Ranking) -> Self {
        Self { ranking, days: Days::new(ranking), ..Self::default() }
    }

    pub fn best(&self, category: &str) -> Option<u32> {
        self.tables.get(category)?.best
    }

    pub fn records(&self, category: &str) -> impl Iterator<Item = &Record> + use<'_> {
        self.tables.get(category).into_iter().flat_map(Table::records)
    }

    /// How many attempts there have been at a board. Earlier releases counted none, but any result
    /// of theirs was one.
    pub fn attempts_at(&self, board: u64) -> u32 {
        self.attempts.get(&board).copied().unwrap_or(0)
    }

    pub fn last_help(&self, board: u64) -> Option<i64> {
        self.help.get(&board).copied()
    }

    /// Another machine's clock may be ahead, so help a little in the future counts too.
    pub fn is_helped(&self, board: u64, now: i64) -> bool {
        self.last_help(board).is_some_and(|at| at.abs_diff(now) < HELP_LASTS)
    }

    /// The unfinished games, the latest first.
    pub fn games(&self) -> impl Iterator<Item = (Revision<'_>, &SavedGame)> {
        self.documents.open().filter_map(|revision| Some((revision, revision.game()?)))
    }

    /// Those in which something has been done.
    pub fn played_games(&self) -> impl Iterator<Item = (Revision<'_>, &SavedGame)> {
        self.games().filter(|(_, saved)| !saved.is_untouched)
    }

    pub fn under_way(&self, category: &str) -> Option<(Revision<'_>, &SavedGame)> {
        self.played_games().find(|(_, saved)| !saved.is_set_aside && self.is_in(saved, category))
    }

    /// The game to continue.
    pub fn latest_game(&self) -> Option<(Revision<'_>, &SavedGame)> {
        self.games().find(|(_, saved)| !saved.is_set_aside)
    }

    pub fn is_in(&self, saved: &SavedGame, category: &str) -> bool {
        let own = &saved.source.category;
        own == category
            || own.starts_with("level/") && self.ranking.present_category(own) == category
    }

    /// Gives the ids of the entries that this one makes needless, which may be its own.
    pub fn add(&mut self, entry: &Arc<Entry>) -> Vec<u64> {
        match &entry.fact {
            &Fact::Attempt { board, number } => self.add_attempt(board, number),
            &Fact::Help { board } => {
                let last = self.help.entry(board).or_insert(entry.at);
                *last = entry.at.max(*last);
            }
            Fact::Finish(finish) => self.add_finish(finish, entry),
            Fact::Solve(solve) => {
                self.add_attempt(solve.board, 1);
                self.series.entry(solve.category.clone()).or_default().add(solve, entry.order());
            }
            &Fact::DayMarks { day, marks } => self.days.add_marks(day, marks, false),
            Fact::LessonStep { lesson, step, is_last } => {
                self.learning.add_step(lesson, *step, *is_last)
            }
            &Fact::Training { seed, pick, is_solved } => {
                self.learning.add_attempt(entry.order(), (seed, pick, is_solved))
            }
            Fact::State { .. } => return self.documents.add(entry),
            Fact::Opening(opening) => self.add_opening(opening, entry),
            Fact::Replay { .. } | Fact::Deletion { .. } | Fact::Migrated(_) | Fact::Arrival(_) => {}
        }
        self.past.add(entry).into_iter().collect()
    }

    fn add_attempt(&mut self, board: u64, number: u32) {
        let latest = self.attempts.entry(board).or_default();
        *latest = number.max(*latest);
    }

    fn add_finish(&mut self, finish: &Finish, entry: &Arc<Entry>) {
        self.totals.add(finish);
        self.add_attempt(finish.board, 1);
        if let Some(day) = finish.day.filter(|_| finish.counts() && !finish.has_failed) {
            let &Finish { game, result, help, attempt, milliseconds, .. } = finish;
            let hundredths = (milliseconds / 10).try_into().ok();
            let record = Record {
                game,
                result,
                seconds: milliseconds / 1000,
                hundredths,
                day,
                help,
                attempt,
            };
            self.add_record(&finish.source.category, record, entry);
        }
    }

    fn add_record(&mut self, category: &str, record: Record, entry: &Arc<Entry>) {
        if let Some(Source { origin: Origin::Daily(day), .. }) = Source::of_category(category) {
            self.days.add(day, &record, entry);
        }
        let table = self.tables.entry(self.ranking.present_category(category)).or_default();
        table.add(record, entry, self.ranking, self.ranking.is_by_time(category));
    }

    fn add_opening(&mut self, opening: &Opening, entry: &Arc<Entry>) {
        match opening {
            Opening::Totals { surplus, feats } => self.totals.add_opening(*surplus, feats),
            Opening::Record { category, record, .. } => {
                self.add_record(category, record.clone(), entry)
            }
            &Opening::DayMarks { day, marks } => self.days.add_marks(day, marks, true),
            Opening::BestTimes { category, best } => {
                self.series.entry(category.clone()).or_default().add_best(best)
            }
            Opening::Training(training) => self.learning.add_opening(training, entry.id),
        }
    }
}
