//! The packed rules against the plain ones, with and without special instructions.

mod lines;
mod lookahead;

use std::num::NonZeroUsize;

use super::batch::LANES;
use super::column::{Bits, Column};
use super::game_kind::GameKind;
use super::goal::Goal;
use super::groups::Groups;
use super::judge::Judge;
use super::moves::{Listing, Move as Listed, Moves};
use super::position::Position;
use crate::cpu::Cpu;
use crate::seeded::Seeded;
use crate::star_pop::{Board, Collapse, Colour, Deal, Game, Move, Rules, Scoring};
use crate::{Cell, Grid, Puzzle, Size};

/// Any rules, on a board of up to `rows` rows that may have short and empty columns.
fn random_game(rows: usize, random: &mut Seeded) -> Game {
    let size =
        Size::new(1 + random.below(32), rows - random.below(2) * random.below(rows)).unwrap();
    let (colours, ragged) = (1 + random.below(9), random.below(2));
    let mut tops: Vec<_> =
        (0..size.width()).map(|_| ragged * random.below(size.height() + 4)).collect();
    tops[random.below(size.width())] = 0;
    let tile = |cell: Cell| {
        Colour::new(random.below(colours)).filter(|_| cell.row >= tops[cell.column]).map(Into::into)
    };
    let board = Board::new(Grid::from_fn(size, tile)).unwrap();
    let (scoring, collapse) = (Scoring::ALL[random.below(3)], Collapse::ALL[random.below(2)]);
    Game::new(
        board,
        Rules {
            scoring,
            collapse,
            limit: NonZeroUsize::new(random.below(2) * random.below(30)),
            ..Rules::default()
        },
    )
}

fn goal_of(game: &Game) -> Goal {
    Goal { scoring: Some(game.rules().scoring), collapse: game.rules().collapse }
}

/// Plays at random to the end, comparing the groups at every move, and returns the positions met.
fn play_alongside<C: Column>(mut game: Game, cpu: Cpu, random: &mut Seeded) -> Vec<Position<C>> {
    let (goal, size) = (goal_of(&game), game.board().size());
    let mut positions = vec![Position::<C>::new(&game)];
    let mut least_ceiling = u32::MAX;
    while !game.is_over() {
        let mut position = positions[positions.len() - 1].clone();
        least_ceiling = least_ceiling.min(game.score() + goal.ceiling(&position));
        let groups = cpu.run(
            #[inline(always)]
            |_| Groups::of(&position).collect::<Vec<_>>(),
        );
        let plain = game.board().groups();
        let holder = |cell| plain.iter().position(|group| group.contains(&cell)).unwrap();
        let mut found: Vec<_> =
            groups.iter().map(|group| (holder(group.spot.cell(size)), group.size)).collect();
        found.sort_unstable();
        assert_eq!(found, plain.iter().map(Vec::len).enumerate().collect::<Vec<_>>());

        let spot = groups[random.below(groups.len())].spot;
        cpu.run(
            #[inline(always)]
            |_| position.play(spot, goal.collapse),
        );
        game.play(&Move::Pop(spot.cell(size))).unwrap();
        assert_same_tiles(&position, game.board());
        assert_eq!(position.is_over(), game.is_over());
        positions.push(position);
    }
    assert!(game.score() <= least_ceiling);
    positions
}

/// The same, but for the numbering of the colours.
fn assert_same_tiles<C: Column>(position: &Position<C>, board: &Board) {
    let (mut names, mut counts) = ([None; Colour::COUNT], [0; Colour::COUNT]);
    for (cell, colour) in board.colours() {
        let row = C::Rows::ONE << (board.size().height() - 1 - cell.row);
        let packed = position.used()[cell.column].colour_at(row);
        assert_eq!(*names[packed].get_or_insert(colour), colour);
        counts[packed] += 1;
    }
    assert_eq!(position.counts, counts);
    let tiles = position.columns.iter().map(|column| usize::from(column.occupied().count()));
    assert_eq!(tiles.sum::<usize>(), board.remaining());
}

/// The forecast for each position.
fn forecasts<C: Column>(positions: &[Position<C>], goal: Goal, cpu: Cpu) -> Vec<f32> {
    let mut judge =
        Judge::new(&positions[0], goal, GameKind::of(goal, &positions[0]).network(), cpu);
    let batches = positions.chunks(LANES).flat_map(|batch| {
        batch.iter().for_each(|position| judge.push(position));
        judge.measure();
        judge.foresee();
        judge.activity.points.into_iter().take(batch.len())
    });
    batches.collect()
}

fn check_packed_rules<C: Column>(rows: usize) {
    for seed in 0..12 {
        let game = random_game(rows, &mut Seeded::new(seed));
        let [portable, others @ ..] = Cpu::choices().map(|cpu| {
            let positions = play_alongside::<C>(game.clone(), cpu, &mut Seeded::new(seed));
            forecasts(&positions, goal_of(&game), cpu)
        });
        for fast in others {
            assert_eq!(portable.len(), fast.len());
            for (one, other) in portable.iter().zip(&fast) {
                assert!((one - other).abs() <= 0.1 + 1e-3 * one, "seed {seed}: {one}, {other}");
            }
        }
    }
}

#[test]
fn short_columns_follow_the_plain_rules() {
    check_packed_rules::<u64>(16);
}

#[test]
fn tall_columns_follow_the_plain_rules() {
    check_packed_rules::<u128>(32);
}

/// Any earlier position may lend its moves, even one whose listing has been forgotten.
#[test]
fn moves_taken_over_are_those_found_afresh() {
    let sorted = |mut moves: Vec<Listed>| {
        moves.sort_unstable_by_key(|listed| (listed.spot.x, listed.spot.y));
        moves
    };
    for seed in 0..60 {
        let random = &mut Seeded::new(seed);
        let game = random_game(20, random);
        let mut position = Position::<u128>::new(&game);
        let (mut moves, mut line) = (Moves::default(), Vec::<(Position<u128>, Listing)>::new());
        moves.reset(1, position.tiles());
        while !position.is_over() {
            let back = random.below(2) * random.below(40);
            let earlier =
                line.iter().nth_back(back).map(|(old, turns)| (old.used(), turns.clone()));
            let listing = moves.list(&position, earlier);
            let listed = sorted(listing.clone().map(|turn| moves.get(turn)).collect());
            let afresh = Groups::of(&position).map(|group| Listed::new(&position, &group));
            assert_eq!(listed, sorted(afresh.collect()), "seed {seed}");
            line.push((position.clone(), listing));
            position.play(listed[random.below(listed.len())].spot, game.rules().collapse);
        }
    }
}

#[test]
fn a_forecast_depends_on_neither_the_packing_nor_the_batch() {
    let game = Game::new(Deal::default().board(3).unwrap(), Rules::default());
    let (goal, cpu) = (goal_of(&game), Cpu::detect());
    let short = play_alongside::<u64>(game.clone(), cpu, &mut Seeded::new(1));
    let tall = play_alongside::<u128>(game, cpu, &mut Seeded::new(1));
    let together = forecasts(&short, goal, cpu);
    assert_eq!(together, forecasts(&tall, goal, cpu));
    for (position, forecast) in short.iter().zip(together) {
        assert_eq!(forecasts(&[short[0].clone(), position.clone()], goal, cpu)[1], forecast);
    }
}
