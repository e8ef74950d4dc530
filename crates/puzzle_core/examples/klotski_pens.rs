//! Solves seeded pens of every size, tight and loose, and reports how the solver does on them.
//!
//! ```sh
//! cargo run --release -p puzzle_core --example klotski_pens -- [SECONDS] [THREADS] [SEEDS]
//! ```
//!
//! Each search is ended by cancelling it, and `late` is how long it then took to return.

#[path = "../tests/klotski/pens.rs"]
mod pens;

use std::error::Error;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use puzzle_core::klotski::{Answer, Game, Metric, Report, solve};
use puzzle_core::{Budget, Cancel, Puzzle};

const SIDES: [usize; 5] = [8, 12, 16, 22, 32];
const GAP_PERCENTS: [usize; 3] = [15, 22, 30];

fn main() -> Result<(), Box<dyn Error>> {
    let argument =
        |index, default: &str| std::env::args().nth(index).unwrap_or_else(|| default.to_owned());
    let time = Duration::try_from_secs_f64(argument(1, "4").parse()?)?;
    let (threads, seeds): (usize, u64) = (argument(2, "1").parse()?, argument(3, "1").parse()?);
    let (mut boards, mut answered) = (0, 0);
    println!("side\tgaps %\tseed\tpieces\tanswer\tstates\tlate ms");
    for (side, gap_percent) in
        SIDES.into_iter().flat_map(|side| GAP_PERCENTS.map(|gaps| (side, gaps)))
    {
        for seed in 0..seeds {
            let mut game = Game::new(pens::pen(side, gap_percent, seed));
            let (report, late) = solve_and_cancel(&game, time, threads);
            let answer = match &report.answer {
                Answer::Solved { moves, optimal, .. } => {
                    moves.iter().try_for_each(|action| game.play(action).map(drop))?;
                    assert!(game.is_over(), "the line does not reach the goal");
                    format!("{}{}", if *optimal { "" } else { "≤" }, moves.len())
                }
                Answer::Unsolvable => "none".to_owned(),
                _ => "?".to_owned(),
            };
            boards += 1;
            answered += usize::from(report.answer != Answer::GaveUp);
            let (pieces, late) = (game.board().pieces().len(), late.as_secs_f64() * 1000.0);
            println!(
                "{side}\t{gap_percent}\t{seed}\t{pieces}\t{answer}\t{}\t{late:.1}",
                report.states
            );
        }
    }
    println!("{answered} of {boards} answered");
    Ok(())
}

/// Cancels the search just before its `time` is up, and also returns how long it took to notice.
fn solve_and_cancel(game: &Game, time: Duration, threads: usize) -> (Report, Duration) {
    let cancel = Cancel::default();
    let budget = Budget::new(time.mul_f64(1.02)).with_threads(threads).with_cancel(cancel.clone());
    let (running, ended) = mpsc::channel::<()>();
    let timer = thread::spawn(move || {
        let _ = ended.recv_timeout(time);
        cancel.cancel();
        Instant::now()
    });
    let report = solve(game, Metric::Moves, &budget);
    let returned = Instant::now();
    drop(running);
    (
        report,
        timer
            .join()
            .map_or(Duration::ZERO, |cancelled| returned.saturating_duration_since(cancelled)),
    )
}
