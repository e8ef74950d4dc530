//! "Clear this ending": small boards whose difficulty is how seldom random play clears them.

use std::collections::HashMap;

use crate::star_pop::{Board, Colour, Game, Move, Rules, Tile};
use crate::teaching::{Exercise, Task, Trained};
use crate::{Grid, Puzzle, Seeded, Size, phrase};

/// Each grade makes a clear by luck this many times rarer.
const RARER_BY: f64 = 1.6;
/// After so many positions in all, the nearest board so far will do.
const MOST_POSITIONS: usize = 40_000;

impl Trained for Game {
    const GRADES: u32 = 12;

    fn exercise(grade: u32, seed: u64) -> Option<Exercise<Self>> {
        let grade = grade.clamp(1, Self::GRADES);
        let mut random = Seeded::new(seed);
        // Multiplied out, since powers and logarithms may differ between machines.
        let wanted = (0..grade).fold(1.0, |chance, _| chance / RARER_BY);
        let mut nearest: Option<(f64, Game, Luck)> = None;
        let mut positions = 0;
        while positions < MOST_POSITIONS || nearest.is_none() {
            let Some(game) = ending(grade, &mut random) else { continue };
            let mut luck = Luck::default();
            let chance = luck.of(&game);
            positions += 1 + luck.0.len();
            let misfit = (chance / wanted).max(wanted / chance);
            if chance > 0.0 && chance < 1.0 && nearest.as_ref().is_none_or(|it| misfit < it.0) {
                nearest = Some((misfit, game, luck));
                if misfit * misfit < RARER_BY {
                    break;
                }
            }
        }
        let (_, game, mut luck) = nearest?;
        let line = luck.clearing(game.clone());
        Some(Exercise::new(game, Task::Clear, line, phrase!("star-pop-prompt-training")))
    }
}

/// Columns of uneven height, as a game leaves them.
fn ending(grade: u32, random: &mut Seeded) -> Option<Game> {
    let (width, height, colours) = match grade {
        ..=2 => (4, 3, 3),
        3..=5 => (5, 4, 3),
        6..=9 => (6, 4, 3),
        _ => (7, 4, 4),
    };
    let gaps: Vec<usize> = (0..width).map(|_| random.below(3).min(height - 2)).collect();
    let tiles = Grid::from_fn(Size::new(width, height).ok()?, |cell| {
        Colour::new(random.below(colours))
            .filter(|_| cell.row >= gaps[cell.column])
            .map(Tile::Plain)
    });
    Some(Game::new(Board::new(tiles).ok()?, Rules::default()))
}

/// The exact chance that popping groups at random clears each position met so far.
#[derive(Default)]
struct Luck(HashMap<Board, f64>);

impl Luck {
    fn of(&mut self, game: &Game) -> f64 {
        let board = game.board().clone();
        if board.remaining() == 0 {
            return 1.0;
        }
        if Colour::all().any(|colour| board.count(colour.into()) == 1) {
            return 0.0;
        }
        if let Some(&chance) = self.0.get(&board) {
            return chance;
        }
        let choices = board.choices();
        let total: f64 = choices.iter().map(|&cell| self.after(game, Move::Pop(cell))).sum();
        let chance = total / choices.len().max(1) as f64;
        self.0.insert(board, chance);
        chance
    }

    fn after(&mut self, game: &Game, action: Move) -> f64 {
        let mut next = Game::new(game.board().clone(), game.rules());
        next.play(&action).map_or(0.0, |_| self.of(&next))
    }

    /// A line that clears the board, by the safest move each time.
    fn clearing(&mut self, mut game: Game) -> Vec<Move> {
        loop {
            let moves = game.board().choices().into_iter().map(Move::Pop);
            let rated = moves.map(|action| (self.after(&game, action), action));
            let safest = rated.max_by(|a, b| a.0.total_cmp(&b.0));
            if safest.is_none_or(|(_, action)| game.play(&action).is_err()) {
                return game.moves().to_vec();
            }
        }
    }
}
