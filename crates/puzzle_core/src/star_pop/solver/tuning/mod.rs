//! Training and measuring the solver's networks, on boards dealt for the purpose.
//!
//! This is the inside of the `tune` example. It exists only with the `tuning` feature, and may
//! change in any release.

mod contest;
mod exercises;
mod gradient;
mod learner;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::time::Duration;

use super::plain::column::Column;
use super::plain::game_kind::GameKind;
use super::plain::goal::Goal;
use super::plain::network::Network;
use super::plain::position::Position;
use super::plain::schedule::Search;
use crate::Budget;
use crate::cpu::Cpu;
use crate::seeded::Seeded;
use crate::star_pop::Game;
use learner::Learner;

/// The recent contests that each step draws from, so that it sees many games.
const RECENT_CONTESTS: usize = 150_000;
const CONTESTS_PER_STEP: usize = 64;
/// How often a contest is studied, on average.
const REPEATS: usize = 8;
const FIRST_RATE: f32 = 0.002;

/// The names of the networks, which are those of their files.
pub fn networks() -> [&'static str; 6] {
    GameKind::ALL.map(GameKind::name)
}

/// Trains the network called `name` on so many `contests`, from the weights in `start` or else from
/// random ones, and returns its file, which the `seed` decides.
/// After each tenth, `report` gets the mean score in practice and the mean loss in study.
///
/// `None` if there is no such network, or `start` is not a network's file.
pub fn train(
    name: &str,
    start: Option<&[u8]>,
    contests: usize,
    seed: u64,
    report: impl FnMut(u64, f64),
) -> Option<Vec<u8>> {
    let kind = GameKind::ALL.into_iter().find(|kind| kind.name() == name)?;
    let mut random = Seeded::new(seed);
    let network =
        start.map_or_else(|| Some(Learner::untrained(&mut random)), Network::from_bytes)?;
    let network = match kind {
        GameKind::Large => practise::<u128>(kind, network, contests, random, report),
        _ => practise::<u64>(kind, network, contests, random, report),
    };
    Some(network.0.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()).collect())
}

fn practise<C: Column>(
    kind: GameKind,
    network: Network,
    contests: usize,
    mut random: Seeded,
    mut report: impl FnMut(u64, f64),
) -> Network {
    let mut learner = Learner::new(network);
    let (mut recent, mut met) = (VecDeque::new(), 0);
    let steps = (contests * REPEATS).div_ceil(10 * CONTESTS_PER_STEP);
    for tenth in 0..10 {
        let (mut total, mut games) = (0, 0);
        while met * 10 < contests * (tenth + 1) {
            let (root, goal) = exercises::exercise::<C>(kind, &mut random);
            let (new, score) = contest::contests(&root, goal, &learner.network, &mut random);
            (total, games, met) = (total + u64::from(score), games + 1, met + new.len());
            recent.extend(new);
            recent.drain(..recent.len().saturating_sub(RECENT_CONTESTS));
        }
        let mut loss = 0.0;
        for step in 0..steps {
            // The rate dies away in each tenth, so that the next practises with settled weights.
            let rate =
                FIRST_RATE * (1.0 - 0.08 * tenth as f32) * (1.0 - step as f32 / steps as f32);
            Cpu::detect().run(
                #[inline(always)]
                |_| {
                    for _ in 0..CONTESTS_PER_STEP {
                        let contest = &recent[random.below(recent.len())];
                        loss += f64::from(learner.study(contest, &mut random));
                    }
                    learner.step(rate);
                },
            );
        }
        report(total / games.max(1), loss / (steps * CONTESTS_PER_STEP).max(1) as f64);
    }
    learner.network
}

/// The score that the solver finds on a board, and whether it clears it, with the
/// weights in `file` or else its own. Time is counted in work done, so the result is the same
/// on a busy machine as on an idle one.
///
/// `None` if `file` is not a network's file.
pub fn measure(game: &Game, file: Option<&[u8]>, time: Duration) -> Option<(u32, bool)> {
    if Position::<u64>::fits(game.board()) {
        measure_packed::<u64>(game, file, time)
    } else {
        measure_packed::<u128>(game, file, time)
    }
}

fn measure_packed<C: Column>(
    game: &Game,
    file: Option<&[u8]>,
    time: Duration,
) -> Option<(u32, bool)> {
    let root = Position::<C>::new(game);
    let goal = Goal { scoring: Some(game.rules().scoring), collapse: game.rules().collapse };
    let own = GameKind::of(goal, &root).network();
    let network = file.map_or_else(|| Some(own.clone()), Network::from_bytes)?;
    let search = Search {
        root: &root,
        goal,
        network: &network,
        cpu: Cpu::detect(),
        most_work: time.as_nanos().try_into().unwrap_or(u64::MAX),
    };
    let (line, _) = search.run(&Budget::new(Duration::MAX));
    Some((line.gain, line.remaining == 0))
}
