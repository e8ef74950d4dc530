//! Random boards and games for property tests.

use std::num::NonZeroUsize;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use puzzle_core::klotski::{self, Ground, Piece};
use puzzle_core::star_pop::{self, Collapse, Colour, Rules, Scoring};
use puzzle_core::{Cell, Direction, Grid, Puzzle, Size};
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

pub type Random = ChaCha8Rng;

/// The same cases on every run. `PROPTEST_CASES=2560` runs ten times as many.
pub fn seeded(cases: u32) -> Config {
    let usual = Config { failure_persistence: None, ..Config::default() };
    let cases = cases * usual.cases / 256;
    Config { cases, max_global_rejects: 10 * cases, rng_seed: RngSeed::Fixed(1), ..usual }
}

pub fn randoms() -> impl Strategy<Value = Random> {
    any::<u64>().prop_map(Random::seed_from_u64).no_shrink()
}

/// Mostly small, and now and then up to the limit.
fn size(random: &mut Random) -> Size {
    let side = *[2, 4, 6, 6, 8, 8, 12, Size::MAX_SIDE].choose(random).unwrap();
    Size::new(random.random_range(1..=side), random.random_range(1..=side)).unwrap()
}

/// Single letters and digits of several scripts, or else words and numbers.
fn names(random: &mut Random) -> Vec<String> {
    let letters = ['0'..='9', 'A'..='Z', 'a'..='z', 'α'..='ω', 'А'..='я', '一'..='丏'];
    let mut names: Vec<String> = letters.into_iter().flatten().map(String::from).collect();
    match random.random_range(0..4) {
        0 => names.sort_by_key(|name| !name.starts_with(|c: char| c.is_ascii_hexdigit())),
        1 => names = (0..200).map(|number| number.to_string()).collect(),
        2 => names.shuffle(random),
        _ => {
            let words = ["曹操", "00", "PS1", "4x5", "Cao"];
            names.splice(..0, words.map(String::from));
            names[..12].shuffle(random);
        }
    }
    names
}

/// Any valid board: bent pieces in any order, walls, gates under pieces, and several goals.
pub fn klotski_board(random: &mut Random) -> klotski::Board {
    loop {
        let (size, rough) = (size(random), random.random_bool(0.5));
        let grounds = [Ground::Wall, Ground::Gate, Ground::Floor];
        let ground = Grid::from_fn(size, |_| match rough {
            true => grounds[random.random_range(0..12).min(2)],
            false => Ground::Floor,
        });
        let mut free = Grid::from_fn(size, |cell| ground[cell] != Ground::Wall);
        let mut starts: Vec<Cell> = size.cells().collect();
        starts.shuffle(random);
        starts.truncate(random.random_range(1..=size.area()));
        let (mut names, mut pieces) = (names(random).into_iter(), Vec::new());
        for start in starts {
            if free[start] && pieces.len() < klotski::Board::MAX_PIECES {
                let piece = Piece::new(&names.next().unwrap(), grow(start, &mut free, random));
                let on_gate = piece.cells().any(|cell| ground[cell] == Ground::Gate);
                let goal = match pieces.is_empty() {
                    true => size.cells().nth(random.random_range(0..size.area())),
                    false => on_gate.then(|| piece.place()),
                };
                pieces.push(piece.with_goal(goal));
            }
        }
        if let Ok(board) = klotski::Board::new(ground, pieces) {
            return board;
        }
    }
}

fn grow(start: Cell, free: &mut Grid<bool>, random: &mut Random) -> Vec<Cell> {
    let mut cells = vec![start];
    free[start] = false;
    for _ in 0..random.random_range(0..5) {
        let (from, way) = (*cells.choose(random).unwrap(), *Direction::ALL.choose(random).unwrap());
        if let Some(next) = free.size().neighbour(from, way).filter(|&next| free[next]) {
            free[next] = false;
            cells.push(next);
        }
    }
    cells
}

/// A move of one to three steps, which the rules may well forbid.
pub fn klotski_move(game: &klotski::Game, random: &mut Random) -> klotski::Move {
    let any = random.random_range(0..game.board().pieces().len());
    let piece = game.free_piece().filter(|_| random.random_bool(0.3)).unwrap_or(any);
    let steps = *[1, 1, 1, 2, 3].choose(random).unwrap();
    let path = (0..steps).map(|_| *Direction::ALL.choose(random).unwrap()).collect();
    klotski::Move { piece, path }
}

pub fn klotski_game(random: &mut Random) -> klotski::Game {
    let mut game = klotski::Game::new(klotski_board(random));
    for _ in 0..random.random_range(0..150) {
        let _ = game.play(&klotski_move(&game, random));
    }
    game
}

/// Any valid board, full or with gaps, under any rules.
pub fn star_pop_start(random: &mut Random) -> star_pop::Game {
    let size = size(random);
    let mut colours: Vec<Colour> = Colour::all().collect();
    colours.shuffle(random);
    colours.truncate(random.random_range(1..=Colour::COUNT));
    let deepest = if random.random_bool(0.5) { 0 } else { size.height() };
    let mut tops: Vec<usize> =
        (0..size.width()).map(|_| random.random_range(0..=deepest)).collect();
    tops[random.random_range(0..size.width())] %= size.height();
    let tile = |cell: Cell| {
        colours.choose(random).copied().filter(|_| cell.row >= tops[cell.column]).map(Into::into)
    };
    let board = star_pop::Board::new(Grid::from_fn(size, tile)).unwrap();
    let mut rules = Rules::default();
    rules.scoring = *Scoring::ALL.choose(random).unwrap();
    rules.collapse = *Collapse::ALL.choose(random).unwrap();
    rules.limit = NonZeroUsize::new(random.random_range(0..40usize).saturating_sub(20));
    star_pop::Game::new(board, rules)
}

/// A pop or a prop, which the rules may well forbid.
pub fn star_pop_move(game: &star_pop::Game, random: &mut Random) -> star_pop::Move {
    let size = game.board().size();
    let cell =
        Cell::new(random.random_range(0..=size.height()), random.random_range(0..size.width()));
    match random.random_range(0..16) {
        0 => star_pop::Move::Hammer(cell),
        1 => star_pop::Move::Brush(cell, Colour::new(random.random_range(0..9)).unwrap()),
        2 => star_pop::Move::Shuffle(random.random()),
        _ => star_pop::Move::Pop(cell),
    }
}

pub fn star_pop_game(random: &mut Random) -> star_pop::Game {
    let mut game = star_pop_start(random);
    for _ in 0..random.random_range(0..60) {
        let _ = game.play(&star_pop_move(&game, random));
    }
    game
}
