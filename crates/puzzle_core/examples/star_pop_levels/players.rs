//! Simulated players. Neither looks ahead or takes a move back.

use puzzle_core::star_pop::{Colour, Game, Move};
use puzzle_core::{Cell, Puzzle};
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

const GAMES: usize = 1000;

/// How much a player likes each of the groups on offer; it picks by chance in that proportion.
type Player = fn(&Game, &[Vec<Cell>]) -> Vec<u64>;

/// Pops whatever catches the eye, and large groups catch it most.
pub fn casual(_: &Game, groups: &[Vec<Cell>]) -> Vec<u64> {
    groups.iter().map(|group| (group.len() as u64).pow(2)).collect()
}

/// Saves the commonest colour for as long as it can, and spends its last moves on the largest groups.
pub fn planner(game: &Game, groups: &[Vec<Cell>]) -> Vec<u64> {
    let count = |&colour: &Colour| game.start().count(colour.into());
    let saved = Colour::all().max_by_key(count);
    let is_spare = |group: &Vec<Cell>| game.board().get(group[0]) != saved.map(Into::into);
    if game.moves_left().is_none_or(|moves| moves > 2) && groups.iter().any(is_spare) {
        let liking = |group: &Vec<Cell>| if is_spare(group) { group.len() as u64 } else { 0 };
        return groups.iter().map(liking).collect();
    }
    let largest = groups.iter().map(Vec::len).max();
    groups.iter().map(|group| u64::from(Some(group.len()) == largest)).collect()
}

/// How one player fares on one level.
pub struct Attempts {
    /// Highest first.
    scores: Vec<u32>,
    pub best_line: Vec<Cell>,
}

impl Attempts {
    pub fn new(start: &Game, player: Player) -> Self {
        let mut random = ChaCha8Rng::from_seed([0; 32]);
        let mut games: Vec<_> =
            (0..GAMES).map(|_| play(start.clone(), player, &mut random)).collect();
        games.sort_by_key(|&(score, _)| std::cmp::Reverse(score));
        Self {
            scores: games.iter().map(|&(score, _)| score).collect(),
            best_line: games.swap_remove(0).1,
        }
    }

    /// The highest round score that `percent` of the games reach.
    pub fn score_reached_by(&self, percent: usize) -> u32 {
        self.scores[GAMES * percent / 100 - 1] / 10 * 10
    }

    pub fn percent_reaching(&self, target: u32) -> usize {
        (100 * self.scores.partition_point(|&score| score >= target) + GAMES / 2) / GAMES
    }
}

fn play(mut game: Game, player: Player, random: &mut ChaCha8Rng) -> (u32, Vec<Cell>) {
    let mut line = Vec::new();
    while !game.is_over() {
        let groups = game.board().groups();
        let likings = player(&game, &groups);
        let ticket = random.next_u64() % likings.iter().sum::<u64>();
        let mut passed = 0;
        let chosen = likings.iter().position(|liking| {
            passed += liking;
            ticket < passed
        });
        let cell = groups[chosen.expect("the ticket is below the total")][0];
        game.play(&Move::Pop(cell)).expect("a group pops");
        line.push(cell);
    }
    (game.score(), line)
}
