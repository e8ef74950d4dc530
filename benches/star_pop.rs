//! Star Pop: move generation, whole solves, dealing, and growth with board size.
//!
//! A search that proves nothing takes exactly its budget, so the solves timed here are those that
//! end by themselves. For the score reached in a given time, see the `tune` example.

use std::hint::black_box;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use puzzle_core::star_pop::{Clearing, Deal, Game, Rules, clearing, solve};
use puzzle_core::{Budget, Size};

fn deal(width: usize, height: usize, colours: usize) -> Deal {
    let mut deal = Deal::default();
    deal.size = Size::new(width, height).unwrap();
    deal.colours = colours;
    deal
}

fn game(deal: Deal, seed: u64) -> Game {
    Game::new(deal.board(seed).unwrap(), Rules::default())
}

fn move_generation(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("star_pop/moves");
    for deal in [deal(10, 10, 5), deal(20, 15, 5), deal(32, 32, 9)] {
        let game = game(deal, 1);
        group.throughput(Throughput::Elements(game.board().groups().len() as u64));
        group.bench_function(BenchmarkId::new("plain groups", deal.size), |bencher| {
            bencher.iter(|| black_box(game.board()).groups());
        });
        // With no time, the solver packs the board and plays one line by its own move generator.
        let no_time = Budget::new(Duration::ZERO);
        group.throughput(Throughput::Elements(solve(&game, &no_time).moves.len() as u64));
        group.bench_function(BenchmarkId::new("packed playout", deal.size), |bencher| {
            bencher.iter(|| solve(black_box(&game), &no_time));
        });
    }
}

fn proven_solves(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("star_pop/proof");
    let budget = Budget::new(Duration::from_secs(60));
    for deal in [deal(5, 5, 4), deal(6, 6, 4), deal(7, 6, 4)] {
        let games = [1, 2, 3].map(|seed| game(deal, seed));
        group.bench_function(BenchmarkId::new("three boards", deal.size), |bencher| {
            bencher.iter(|| assert!(games.iter().all(|game| solve(game, &budget).optimal)));
        });
    }
}

fn growth(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("star_pop/growth");
    let budget = Budget::new(Duration::from_secs(60));
    for deal in [deal(10, 10, 4), deal(15, 15, 4), deal(20, 15, 4), deal(32, 32, 4)] {
        let game = Game::new(deal.clearable(1).unwrap().0, Rules::default());
        group.throughput(Throughput::Elements(deal.size.area() as u64));
        group.bench_function(BenchmarkId::new("clearing", deal.size), |bencher| {
            bencher.iter(|| assert!(matches!(clearing(&game, &budget), Clearing::Possible(_))));
        });
        group.bench_function(BenchmarkId::new("clearable deal", deal.size), |bencher| {
            bencher.iter(|| deal.clearable(black_box(1)));
        });
    }
}

fn quick() -> Criterion {
    Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
}

criterion_group!(name = benches; config = quick(); targets = move_generation, proven_solves, growth);
criterion_main!(benches);
