//! Each part of the guided search by itself, limited by positions so that no clock matters.

use std::time::Duration;

use super::*;
use crate::klotski::shaped::Layout;
use crate::klotski::{Game, Metric};
use crate::{Pack, Puzzle};

/// Boards with their fewest moves and steps.
const BOARDS: [(&str, usize, usize); 3] = [
    ("BAAC/BAAC/DEEF/DGHF/I..J", 81, 116),
    ("CCCAA/DDEEA/BFFGG/BBHHH/..I..\ngoal: A=0,3 B=1,3", 23, 36),
    ("AABC#../AADC#../EEFG-../H..I-..\ngoal: A=0,5", 33, 54),
];

#[test]
fn explored_lines_replay_at_their_cost_and_shortening_brings_them_near_the_optimum() {
    let budget = Budget::new(Duration::MAX);
    for (seed, (text, moves, steps)) in (0..).zip(BOARDS) {
        let game = Pack::<Game>::read(text.as_bytes()).unwrap().pick(None).unwrap().game;
        let layout = Layout::new(game.board(), &budget.start()).unwrap();
        for (metric, optimum) in [(Metric::Moves, moves), (Metric::Steps, steps)] {
            let task = Task::new(&layout, layout.spots(game.board()).unwrap(), None, metric);
            let replayed = |line: &Line| {
                let mut game = game.clone();
                for action in task.floor().play_all(&layout, &line.slides) {
                    game.play(&action).unwrap();
                }
                assert!(game.is_over());
                assert_eq!(
                    line.cost,
                    if metric == Metric::Moves { game.moves().len() } else { game.steps() }
                );
                line.cost
            };
            let effort = &mut Effort::new(&budget, seed);
            let attempt =
                |_| explore(&task, &task.start, Weights::draw(&mut effort.random), 100_000, effort);
            let raw = task.line((0..8).find_map(attempt).expect("some weights should solve it"));
            let trimmed = trim(&task, raw.clone(), effort);
            let shortened =
                (0..3).fold(trimmed.clone(), |line, _| shorten(&task, line, 512, 5, effort));
            assert!(replayed(&raw) >= replayed(&trimmed) && trimmed.cost >= replayed(&shortened));
            assert!(task.lower_bound() <= optimum && raw.cost > optimum);
            assert!(
                (optimum..=optimum * 5 / 4).contains(&shortened.cost),
                "{text}: {}",
                shortened.cost
            );
        }
    }
}
