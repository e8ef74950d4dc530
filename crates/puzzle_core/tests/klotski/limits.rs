//! Time, memory and cancelling, and boards too big to exhaust.

use std::time::Duration;

use puzzle_core::klotski::{Answer, Distances, Game, Metric, solve};
use puzzle_core::{Budget, Cancel};

use crate::boards::{CLASSIC, METRICS, ample, cost, game, proven};
use crate::pens::pen;

#[test]
fn a_search_without_time_or_memory_gives_up() {
    let cancel = Cancel::default();
    cancel.cancel();
    for budget in
        [Budget::new(Duration::ZERO), ample().with_cancel(cancel), ample().with_memory_mib(0)]
    {
        for game in [game(CLASSIC), Game::new(pen(10, 20, 1)), Game::new(pen(32, 30, 1))] {
            assert_eq!(solve(&game, Metric::Moves, &budget).answer, Answer::GaveUp);
            assert!(Distances::new(game.board(), &budget).is_none());
        }
    }
}

#[test]
fn the_largest_limits_do_no_harm() {
    let budget = Budget::new(Duration::MAX).with_memory_mib(usize::MAX).with_threads(usize::MAX);
    let game = game("AAEH/AAC./JJC./FFG./F.GB/DDIB\ngoal: A=4,2");
    assert_eq!(
        proven(&game, &solve(&game, Metric::Moves, &budget).answer, Metric::Moves),
        Some(24)
    );
}

/// The exact search runs out of memory, so only the guided search can answer.
#[test]
fn a_guided_line_is_proven_when_nothing_could_be_shorter() {
    let game = game(
        "A.........../.B.C.D.E.F../............/.G.H.I.J.K../............/.L.M.N.O.P../............\ngoal: A=6,11",
    );
    let report = solve(&game, Metric::Steps, &ample().with_memory_mib(4).with_threads(2));
    assert_eq!(proven(&game, &report.answer, Metric::Steps), Some(17));
}

/// What comes of a short search depends on the machine, but it is never a false claim.
#[test]
fn a_search_that_is_cut_short_claims_no_more_than_it_knows() {
    let game = game("AAEG/AADG/JDD./CCH./IKBB/.FLL\ngoal: A=4,0");
    for (metric, optimum) in METRICS.into_iter().zip([34, 50]) {
        let budget = Budget::new(Duration::from_millis(300)).with_memory_mib(2);
        match solve(&game, metric, &budget).answer {
            Answer::Solved { moves, optimal, .. } => {
                assert!(!optimal && cost(&game, &moves, metric) >= optimum)
            }
            answer => assert_eq!(answer, Answer::GaveUp),
        }
    }
}

/// The time limit would never end these.
#[test]
fn cancelling_ends_a_search_at_any_size_with_a_legal_line_or_none() {
    for (side, metric) in [(12, Metric::Moves), (22, Metric::Steps), (32, Metric::Moves)] {
        let (game, cancel) = (Game::new(pen(side, 30, 2)), Cancel::default());
        let budget = Budget::new(Duration::MAX)
            .with_memory_mib(24)
            .with_threads(2)
            .with_cancel(cancel.clone());
        let search = std::thread::spawn({
            let game = game.clone();
            move || solve(&game, metric, &budget)
        });
        std::thread::sleep(Duration::from_millis(400));
        cancel.cancel();
        match search.join().unwrap().answer {
            Answer::Solved { moves, .. } => assert!(cost(&game, &moves, metric) > 0),
            answer => assert_eq!(answer, Answer::GaveUp),
        }
    }
}
