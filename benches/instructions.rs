//! The same work with portable instructions and with the best that this processor has.
//!
//! The searches rely on the compiler for their vector code. If a pair's times come close on a
//! processor with AVX2, it has stopped making it.

use std::hint::black_box;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, criterion_group, criterion_main};
use puzzle_core::klotski::Metric;
use puzzle_core::star_pop::{Deal, Rules};
use puzzle_core::{Budget, Size, klotski, numbers, star_pop, with_portable_instructions};

fn side_by_side<T>(criterion: &mut Criterion, name: &str, work: impl Fn() -> T) {
    let mut group = criterion.benchmark_group("instructions");
    group.bench_function(BenchmarkId::new(name, "portable"), |bencher| {
        with_portable_instructions(|| bencher.iter(&work));
    });
    group.bench_function(BenchmarkId::new(name, "vector"), |bencher| bencher.iter(&work));
}

fn klotski_proofs(criterion: &mut Criterion) {
    for (name, text) in [
        ("klotski 4×5", "BAAC/BAAC/DEEF/DGHF/I..J"),
        ("klotski shaped", "AABC./AADCE/FG#HE/.GG.I/JJKKL\ngoal: A=3,3"),
    ] {
        let (game, budget) = (text.parse().unwrap(), Budget::new(Duration::from_secs(600)));
        side_by_side(criterion, name, || klotski::solve(black_box(&game), Metric::Moves, &budget));
    }
}

fn star_pop_beams(criterion: &mut Criterion) {
    let game = star_pop::Game::new(Deal::default().board(1).unwrap(), Rules::default());
    side_by_side(criterion, "star pop", || star_pop::solve_by_work(black_box(&game), 10_000_000));
}

fn numbers_beam(criterion: &mut Criterion) {
    let board = numbers::generate(Size::new(7, 7).unwrap(), 1).unwrap();
    side_by_side(criterion, "numbers 7×7", || numbers::solve_by_width(black_box(&board), 500));
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(1));
    targets = klotski_proofs, star_pop_beams, numbers_beam
}
criterion_main!(benches);
