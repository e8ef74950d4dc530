//! Klotski: move generation, whole solves, tables, the generator, and growth with board size.

#[path = "../crates/puzzle_core/tests/klotski/pens.rs"]
mod pens;

use std::hint::black_box;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use puzzle_core::klotski::{Distances, Game, Metric, generate, solve};
use puzzle_core::{Budget, Pack};

const CLASSIC: &str = "BAAC/BAAC/DEEF/DGHF/I..J";
const WELL: &str = "AABC./AADCE/FG#HE/.GG.I/JJKKL\ngoal: A=3,3";
const SIDES: [usize; 4] = [10, 16, 22, 32];

fn game(text: &str) -> Game {
    text.parse().expect("the board is valid")
}

fn ample() -> Budget {
    Budget::new(Duration::from_secs(600))
}

/// Under the rules, for every piece; and in a search, by the position, on a board that is unsolvable
/// and so is searched to the end.
fn move_generation(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("moves");
    let classic = game(CLASSIC);
    let board = classic.board();
    group.bench_function("rules", |bencher| {
        bencher.iter(|| {
            (0..board.pieces().len())
                .map(|piece| black_box(board).reach(piece).places().len())
                .sum::<usize>()
        });
    });
    let stuck = "BAAC/BAAC/DEFG/DEHG/I..J";
    for (name, game) in
        [("classic", game(stuck)), ("shaped", game(&format!("{stuck}/####\ngoal: A=3,1")))]
    {
        group.throughput(Throughput::Elements(solve(&game, Metric::Moves, &ample()).states));
        group
            .bench_function(name, |bencher| bencher.iter(|| solve(&game, Metric::Moves, &ample())));
    }
}

fn whole_solves(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("solve");
    for (name, game) in [("classic", game(CLASSIC)), ("shaped", game(WELL))] {
        for metric in [Metric::Moves, Metric::Steps] {
            let id = BenchmarkId::new(name, format!("{metric:?}"));
            group.bench_function(id, |bencher| bencher.iter(|| solve(&game, metric, &ample())));
        }
        let id = BenchmarkId::new(name, "table");
        group.bench_function(id, |bencher| bencher.iter(|| Distances::new(game.board(), &ample())));
    }
    let traditional = Pack::<Game>::from_ron(include_bytes!("../levels/klotski/2-traditional.ron"))
        .expect("the pack is valid");
    group.bench_function("traditional", |bencher| {
        bencher.iter(|| {
            traditional
                .levels
                .iter()
                .map(|level| solve(&level.game, Metric::Moves, &ample()).states)
                .sum::<u64>()
        });
    });
}

/// The boards of the tests that are not 4×5, each solved optimally.
fn shaped_boards(criterion: &mut Criterion) {
    let lines = include_str!("../crates/puzzle_core/tests/klotski/known.tsv").lines().skip(1);
    let board = |line: &str| {
        let mut fields = line.split('\t');
        Some(game(&format!("{}\ngoal: {}", fields.next()?, fields.next()?)))
    };
    let classic = game(CLASSIC).board().size();
    let games: Vec<_> =
        lines.filter_map(board).filter(|game| game.board().size() != classic).collect();
    criterion.bench_function("solve/known shaped", |bencher| {
        bencher.iter(|| {
            games.iter().map(|game| solve(game, Metric::Moves, &ample()).states).sum::<u64>()
        });
    });
}

fn generation(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("generate");
    for par in [20, 138] {
        group.bench_function(BenchmarkId::from_parameter(par), |bencher| {
            bencher.iter(|| generate(par, 1))
        });
    }
}

/// The time for the exact search to fill 8 MiB, on pens that it cannot exhaust.
fn growth(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("fill 8 MiB");
    for side in SIDES {
        let (board, budget) = (pens::pen(side, 30, 1), ample().with_memory_mib(8));
        assert!(Distances::new(&board, &budget).is_none(), "the pen is too small to measure");
        group.bench_function(BenchmarkId::from_parameter(side), |bencher| {
            bencher.iter(|| Distances::new(&board, &budget))
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(500)).measurement_time(Duration::from_millis(2500));
    targets = move_generation, whole_solves, shaped_boards, generation, growth
}
criterion_main!(benches);
