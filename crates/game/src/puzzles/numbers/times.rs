//! The times of shuffled boards, and their averages as speed solvers count them.

use std::collections::BTreeMap;
use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::numbers::Game;
use puzzle_core::{Puzzle, Size};
use serde::{Deserialize, Serialize};

use super::playable::Mode;
use crate::prelude::*;

/// The last time, the average of 5, and the average of 12.
pub(super) const SPANS: [usize; 3] = [1, 5, 12];
const KEPT: usize = 200;

/// The player's solves, by size of board.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Times(BTreeMap<String, Series>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Series {
    /// The latest last.
    pub solves: Vec<Solve>,
    /// The best that there has been of each of [`SPANS`], in hundredths.
    pub best: [Option<u32>; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Solve {
    /// A board counts the first time only: after that the player knows it.
    pub seed: u64,
    pub hundredths: u32,
    pub steps: u32,
}

impl Times {
    pub fn of(&self, size: Size) -> &Series {
        static NONE: Series = Series { solves: Vec::new(), best: [None; 3] };
        self.0.get(&key(size)).unwrap_or(&NONE)
    }
}

fn key(size: Size) -> String {
    format!("{}x{}", size.width(), size.height())
}

impl Series {
    /// The mean of the last `span` times. Of several, the best and the worst are left out.
    pub fn average(&self, span: usize) -> Option<u32> {
        let latest = &self.solves[self.solves.len().checked_sub(span)?..];
        let mut times: Vec<u64> = latest.iter().map(|solve| solve.hundredths.into()).collect();
        times.sort_unstable();
        let counted = if span > 2 { &times[1..span - 1] } else { &times[..] };
        let count = counted.len() as u64;
        Some(((counted.iter().sum::<u64>() + count / 2) / count) as u32)
    }

    fn add(&mut self, solve: Solve) {
        if self.solves.iter().all(|other| other.seed != solve.seed) {
            self.solves.push(solve);
            self.keep_best(SPANS.map(|span| self.average(span)));
        }
    }

    fn keep_best(&mut self, others: [Option<u32>; 3]) {
        for (best, other) in self.best.iter_mut().zip(others) {
            *best = best.iter().copied().chain(other).min();
        }
    }
}

impl Stored for Times {
    const VERSION: u32 = 1;

    /// Keeps what another open copy of the game has added.
    fn merged_into(stored: Option<Self>, newer: Self) -> Self {
        let mut all = stored.unwrap_or_default();
        for (size, newer) in newer.0 {
            let series = all.0.entry(size).or_default();
            // What comes before the last solve that both know is stored, or has been let go.
            let is_known = |solve: &Solve| series.solves.contains(solve);
            let first_new = newer.solves.iter().rposition(is_known).map_or(0, |known| known + 1);
            newer.solves[first_new..].iter().for_each(|&solve| series.add(solve));
            series.keep_best(newer.best);
            series.solves.drain(..series.solves.len().saturating_sub(KEPT));
        }
        all
    }
}

pub(super) fn hundredths(time: Duration) -> u32 {
    u32::try_from(time.as_millis() / 10).unwrap_or(u32::MAX)
}

/// `9.05`, `1:09.05`, or a dash for no time.
pub(super) fn stopwatch(hundredths: impl Into<Option<u32>>) -> String {
    match hundredths.into().map(|time| (time / 100, time % 100)) {
        None => "–".to_owned(),
        Some((seconds @ ..60, part)) => format!("{seconds}.{part:02}"),
        Some((seconds, part)) => {
            format!("{}.{part:02}", clock_face(Duration::from_secs(seconds.into())))
        }
    }
}

/// Steps a second, to one place.
pub(super) fn pace(steps: u32, hundredths: u32) -> String {
    match hundredths {
        // The first slide starts the clock, so it alone has no pace.
        ..25 => "–".to_owned(),
        _ => format!("{:.1}", f64::from(steps) * 100.0 / f64::from(hundredths)),
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Respond, enter_time.in_set(Step::Follow));
}

fn enter_time(
    mut changes: MessageReader<GameChanged<Game>>,
    play: If<Res<Play<Game>>>,
    screen: Res<State<Screen>>,
    mut times: ResMut<Times>,
) {
    let has_moved = changes.read().filter(|it| matches!(it, GameChanged::Played(_))).count() > 0;
    let has_won = has_moved && play.game.is_over() && **screen == Screen::Of(Game::ID, Page::Play);
    if let Some(&Mode::Shuffled { seed, .. }) = play.mode().filter(|_| has_won && play.is_unaided())
    {
        let solve =
            Solve { seed, hundredths: hundredths(play.clock), steps: play.game.result(None) };
        times.0.entry(key(play.game.size())).or_default().add(solve);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn times(solves: impl IntoIterator<Item = (u64, u32)>) -> Times {
        let mut series = Series::default();
        solves
            .into_iter()
            .for_each(|(seed, hundredths)| series.add(Solve { seed, hundredths, steps: 9 }));
        Times(BTreeMap::from([("4x4".to_owned(), series)]))
    }

    #[test]
    fn an_average_leaves_out_the_best_the_worst_and_a_board_solved_again() {
        let times =
            times([(1, 900), (2, 1000), (3, 1101), (4, 1201), (1, 5), (5, 9000), (6, 2000)]);
        let series = &times.0["4x4"];
        assert_eq!(SPANS.map(|span| series.average(span)), [Some(2000), Some(1434), None]);
        assert_eq!(series.best, [Some(900), Some(1101), None]);
    }

    #[test]
    fn two_open_games_keep_each_other_s_solves_and_the_oldest_go_first() {
        let seeds =
            |times: &Times| times.0["4x4"].solves.iter().map(|it| it.seed).collect::<Vec<_>>();
        let merged = Times::merged_into(Some(times([(1, 9), (2, 8)])), times([(1, 9), (3, 7)]));
        assert_eq!((seeds(&merged), merged.0["4x4"].best[0]), (vec![1, 2, 3], Some(7)));
        let long = times((0..250).map(|seed| (seed, 100)));
        let stored = Times::merged_into(None, long.clone());
        assert_eq!(seeds(&Times::merged_into(Some(stored), long)), Vec::from_iter(50..250));
    }

    #[test]
    fn the_stopwatch_shows_hundredths() {
        assert_eq!([905u32, 6905].map(stopwatch), ["9.05", "1:09.05"]);
    }
}
