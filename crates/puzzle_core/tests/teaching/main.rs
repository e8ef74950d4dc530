//! Plans, reasons, detours, exercises, courses and training.

mod aims;
mod courses;
mod detours;
mod exercises;
mod klotski_words;
#[path = "../support/languages.rs"]
mod languages;
mod plans;
mod star_pop_words;
mod training;

use std::time::Duration;

use puzzle_core::{Advice, Budget, Coach, Coached, Puzzle, Seeded, klotski};

const CLASSIC: &str = "BAAC/BAAC/DEEF/DGHF/I..J";
/// Bent pieces, walls, a gate and two goals.
const SHAPED: [&str; 3] = [
    "CCCAA/DDEEA/BFFGG/BBHHH/..I..\ngoal: A=0,3 B=1,3",
    "AAB.#/A.BC./DD.C./#E...\ngoal: A=2,3",
    "AB.C/AB.C/DD../#-##\ngoal: A=2,1",
];

fn budget() -> Budget {
    Budget::new(Duration::from_secs(600))
}

fn advice<P: Coached>(game: &P) -> Advice<P::Move> {
    let coach = Coach::default();
    coach.search(game, &budget());
    coach.advice(game).unwrap()
}

fn after<P: Puzzle>(game: &P, line: &[P::Move]) -> P {
    let mut game = game.clone();
    line.iter().for_each(|action| _ = game.play(action).unwrap());
    game
}

/// The classic board, generated ones of every length, and shaped ones.
fn klotski_games() -> Vec<klotski::Game> {
    let generated = (1..=12).map(|seed| klotski::generate(seed as usize * 11 - 8, seed).unwrap());
    let written = [CLASSIC].into_iter().chain(SHAPED).map(|text| text.parse().unwrap());
    written.chain(generated.map(klotski::Game::new)).collect()
}

fn klotski_moves(game: &klotski::Game) -> Vec<klotski::Move> {
    let moves_of = |piece| {
        let reach = game.board().reach(piece);
        let to = |&place| klotski::Move { piece, path: reach.path_to(place).unwrap() };
        reach.places()[1..].iter().map(to).collect::<Vec<_>>()
    };
    (0..game.board().pieces().len()).flat_map(moves_of).collect()
}

fn wander(game: &mut klotski::Game, moves: usize, random: &mut Seeded) {
    for _ in 0..moves {
        let choices = klotski_moves(game);
        let _ = game.play(&choices[random.below(choices.len())]);
    }
}
