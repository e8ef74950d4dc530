//! Numbers: proven solves, and the row-by-row method as boards grow.
//!
//! The tables are made once in a process, before the timing. A large board takes exactly its
//! budget, so it is the method, which every solve starts with, that is timed on those.

use std::hint::black_box;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use puzzle_core::numbers::{Answer, Board, generate, row_by_row, solve};
use puzzle_core::{Budget, Size};

fn board(width: usize, height: usize, seed: u64) -> Board {
    generate(Size::new(width, height).unwrap(), seed).unwrap()
}

fn proven_solves(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("numbers/optimal");
    let budget = Budget::new(Duration::from_secs(60));
    let is_proven = |board| matches!(solve(board, &budget), Answer::Solved { optimal: true, .. });
    let sets = [(3, 3), (4, 3), (5, 3), (4, 4)]
        .map(|(width, height)| (0..10).map(|seed| board(width, height, seed)).collect::<Vec<_>>());
    for boards in &sets {
        group.throughput(Throughput::Elements(boards.len() as u64));
        group.bench_function(BenchmarkId::new("ten boards", boards[0].size()), |bencher| {
            bencher.iter(|| assert!(boards.iter().all(is_proven)));
        });
    }
}

fn growth(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("numbers/growth");
    for board in [4, 6, 8, 10].map(|side| board(side, side, 1)) {
        group.bench_function(BenchmarkId::new("row by row", board.size()), |bencher| {
            bencher.iter(|| row_by_row(black_box(&board)));
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).measurement_time(Duration::from_secs(2));
    targets = proven_solves, growth
}
criterion_main!(benches);
