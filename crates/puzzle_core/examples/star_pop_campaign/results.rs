//! How one player fares on one level.

use puzzle_core::Seeded;
use puzzle_core::star_pop::Game;
use puzzle_core::star_pop::playtest::{Player, attempts};

pub struct Results {
    games: usize,
    /// Of the games that finished the mission, the highest first.
    scores: Vec<u32>,
    pub mean_shortfall: f64,
}

impl Results {
    pub fn of(game: &Game, player: Player, games: usize, random: &mut Seeded) -> Self {
        let attempts = attempts(game, player, games, random);
        let done = attempts.iter().filter(|attempt| attempt.shortfall == 0);
        let mut scores: Vec<u32> = done.map(|attempt| attempt.score).collect();
        scores.sort_by(|a, b| b.cmp(a));
        let shortfall: f64 = attempts.iter().map(|attempt| f64::from(attempt.shortfall)).sum();
        Self { games, scores, mean_shortfall: shortfall / games as f64 }
    }

    /// The games that finished the mission with `score` or more.
    pub fn percent_reaching(&self, score: u32) -> f64 {
        100.0 * self.scores.partition_point(|&other| other >= score) as f64 / self.games as f64
    }

    /// The highest round score that `percent` of the games reach, or else the lowest that any did.
    pub fn score_reached_by(&self, percent: f64) -> u32 {
        let rank = (self.games as f64 * percent / 100.0) as usize;
        self.scores.get(rank).or(self.scores.last()).map_or(0, |score| score / 10 * 10)
    }
}
