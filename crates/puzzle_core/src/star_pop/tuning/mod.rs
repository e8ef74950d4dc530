//! Training and measuring the solver's networks, on boards dealt for the purpose.
//!
//! This is the inside of the `tune` example. It exists only with the `tuning` feature, and may
//! change in any release.

mod exercises;
mod learner;
mod practice;

use std::time::Duration;

use super::Game;
use super::search::cpu::Cpu;
use super::search::goal::Goal;
use super::search::network::Network;
use super::search::position::Position;
use super::search::schedule::Search;
use super::search::subject::Subject;
use crate::Budget;
use crate::seeded::Seeded;
use learner::Learner;

/// The recent lessons that each step draws from, so that it sees many games.
const RECENT_LESSONS: usize = 30_000;
const LESSONS_PER_STEP: usize = 128;
/// How often a lesson is studied, on average.
const REPEATS: usize = 2;
const FIRST_RATE: f32 = 0.001;

/// The names of the networks, which are those of their files.
pub fn networks() -> [&'static str; 5] {
    Subject::ALL.map(Subject::name)
}

/// Trains the network called `name` on so many `lessons`, from the weights in `start` or else from
/// random ones, and returns its file, which the `seed` decides.
/// After each tenth, `report` gets the mean score in practice.
///
/// `None` if there is no such network, or `start` is not a network's file.
pub fn train(
    name: &str,
    start: Option<&[u8]>,
    lessons: usize,
    seed: u64,
    mut report: impl FnMut(u64),
) -> Option<Vec<u8>> {
    let subject = Subject::ALL.into_iter().find(|subject| subject.name() == name)?;
    let mut random = Seeded::new(seed);
    let network =
        start.map_or_else(|| Some(Learner::untrained(&mut random)), Network::from_bytes)?;
    let mut learner = Learner::new(network);
    let mut recent = std::collections::VecDeque::new();
    let (mut done, mut studied) = (0, 0);
    for tenth in 1..=10 {
        let (mut total, mut games) = (0, 0);
        while done < lessons * tenth / 10 {
            let (root, goal) = exercises::exercise(subject, &mut random);
            let (new, score) = practice::play(root, goal, &learner.network);
            (total, games, done) = (total + u64::from(score), games + 1, done + new.len());
            recent.extend(new);
            recent.drain(..recent.len().saturating_sub(RECENT_LESSONS));
            while studied + LESSONS_PER_STEP <= REPEATS * done {
                studied += LESSONS_PER_STEP;
                let rate = FIRST_RATE * (1.02 - done as f32 / lessons as f32).max(0.02);
                Cpu::detect().run(
                    #[inline(always)]
                    |arithmetic| {
                        for _ in 0..LESSONS_PER_STEP {
                            learner.study(&recent[random.below(recent.len())], arithmetic);
                        }
                        learner.step(rate);
                    },
                );
            }
        }
        report(total / games.max(1));
    }
    Some(learner.network.0.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()).collect())
}

/// The score that the solver finds on a board of up to 16 rows, and whether it clears it, with the
/// weights in `file` or else its own. Time is counted in work done, so the result is the same
/// on a busy machine as on an idle one.
///
/// `None` if the board is too tall, or `file` is not a network's file.
pub fn measure(game: &Game, file: Option<&[u8]>, time: Duration) -> Option<(u32, bool)> {
    let root = Position::<u64>::fits(game.board()).then(|| Position::<u64>::new(game))?;
    let goal = Goal { scoring: Some(game.rules().scoring), collapse: game.rules().collapse };
    let own = Subject::of(goal, &root).network();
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

#[cfg(test)]
mod tests {
    #[test]
    fn the_seed_decides_the_weights() {
        let trained = |seed| super::train("rows", None, 1000, seed, |_| ()).unwrap();
        assert!(trained(1) == trained(1));
        assert!(trained(1) != trained(2));
    }
}
