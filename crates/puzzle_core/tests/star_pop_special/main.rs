//! Special tiles, boosters and missions: their rules, notation, solver and coach, and the campaign.

mod campaign;
mod coaching;
mod notation;
mod rules;
mod solving;

use std::num::NonZeroUsize;

use puzzle_core::star_pop::{
    Board, Collapse, Colour, Game, Goal, Move, Outcome, Rules, Scoring, Tile,
};
use puzzle_core::{Cell, Grid, Puzzle, Seeded, Size};

fn game(text: &str) -> Game {
    text.parse().unwrap()
}

fn pop(game: &mut Game, row: usize, column: usize) -> Outcome {
    game.play(&Move::Pop(Cell::new(row, column))).unwrap()
}

/// `game` after `moves`, which must take it to its end.
fn played_out(game: &Game, moves: &[Cell]) -> Game {
    let mut game = game.clone();
    moves.iter().for_each(|cell| _ = pop(&mut game, cell.row, cell.column));
    assert!(game.is_over());
    game
}

/// Any rules, on a board with up to `side` rows and columns that has what its mission asks for.
fn any_game(side: usize, random: &mut Seeded) -> Game {
    let size = Size::new(2 + random.below(side - 1), 2 + random.below(side - 1)).unwrap();
    let (colours, rarity) = (2 + random.below(2), [2, 5, 5, 10][random.below(4)]);
    let tops: Vec<usize> = (0..size.width()).map(|_| random.below(4) / 3).collect();
    let tiles = Grid::from_fn(size, |cell| match random.below(rarity) {
        _ if cell.row < tops[cell.column] => None,
        0 => Some(Tile::SPECIAL[random.below(Tile::SPECIAL.len())]),
        _ => Colour::new(random.below(colours)).map(Tile::Plain),
    });
    let board = Board::new(tiles).unwrap();
    let mut some_of = |goal: &dyn Fn(u32) -> Goal| {
        goal(random.below(goal(1).supply(&board).unwrap_or(2500) as usize + 1) as u32)
    };
    let goals = [
        some_of(&Goal::Stones),
        some_of(&Goal::Gems),
        some_of(&|count| Goal::Colour(Colour::default(), count)),
        some_of(&|size| Goal::Group(if size < 2 { 0 } else { size })),
        some_of(&Goal::Score),
        Goal::Clear,
    ];
    let is_supplied = |goal: &Goal| goal.supply(&board) != Some(0);
    let mut rules = Rules::default();
    rules.scoring = Scoring::ALL[random.below(3)];
    rules.collapse = Collapse::ALL[random.below(2)];
    rules.limit = NonZeroUsize::new(random.below(10).saturating_sub(4));
    rules.boosters = random.below(2) == 0;
    rules.rescues = random.below(8) == 0;
    rules.mission =
        goals.into_iter().filter(is_supplied).filter(|_| random.below(3) == 0).collect();
    Game::new(board, rules)
}
