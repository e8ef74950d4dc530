//! Each search is forced on boards small enough for a plain one to check.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use super::estimate::{Estimate, Square};
use super::layers::Layers;
use super::network::Network;
use super::*;
use crate::cpu::Cpu;
use crate::numbers::method::{row_by_row, steps_of};
use crate::numbers::{Answer, Board, Goal, generate, solve};
use crate::{Budget, Cancel, Deadline, Direction, Seeded, Size};

fn size(width: usize, height: usize) -> Size {
    Size::new(width, height).unwrap()
}

fn no_hurry() -> Deadline {
    Budget::new(Duration::MAX).start()
}

/// Breadth-first search from the solved board, through the `most` nearest positions.
fn distances(size: Size, goal: Goal, most: usize) -> Vec<(Board, usize)> {
    let solved = Board::solved(size).unwrap().with_goal(goal).finished();
    let mut known = HashMap::from([(solved.clone(), 0)]);
    let (mut queue, mut all) = (VecDeque::from([solved]), Vec::new());
    while let Some(board) = queue.pop_front().filter(|_| all.len() < most) {
        let distance = known[&board];
        for way in Direction::ALL {
            let mut next = board.clone();
            if next.step(way).is_some() && !known.contains_key(&next) {
                known.insert(next.clone(), distance + 1);
                queue.push_back(next);
            }
        }
        all.push((board, distance));
    }
    all
}

fn checked_length(board: &Board, steps: &[Direction]) -> usize {
    let mut board = board.clone();
    board.follow(steps);
    assert!(board.is_solved());
    steps.len()
}

fn shortest(board: &Board, bound: impl LowerBound, automaton: &Automaton) -> usize {
    let deadline = no_hurry();
    let mut proof = Deepening::new(board, bound, automaton, &deadline);
    loop {
        if let Some(steps) = proof.probe() {
            return checked_length(board, &steps);
        }
        if let Progress::Solved(steps) = proof.iterate(u64::MAX) {
            return checked_length(board, &steps);
        }
    }
}

#[test]
fn every_bound_leads_to_the_length_that_a_plain_search_finds() {
    let mut random = Seeded::new(1);
    let sizes = [(2, 2), (3, 2), (2, 4), (3, 3), (4, 3), (3, 5), (4, 4), (8, 2), (5, 6), (10, 10)];
    let sizes = sizes.map(|(width, height)| size(width, height));
    for (size, goal) in sizes.into_iter().flat_map(|it| [(it, Goal::GapLast), (it, Goal::Spiral)]) {
        let all = distances(size, goal, if size.area() == 9 { usize::MAX } else { 20_160 });
        let fits = Patterns::choose(size, usize::MAX).is_some();
        let make = |tiles| fits.then(|| Patterns::make(&all[0].0, tiles, &no_hurry()).unwrap());
        let tables: Vec<_> = [4, 6].into_iter().filter_map(make).collect();
        let no_reversals = Automaton::new(&all[0].0, 2);
        let sample = (0..150).map(|_| &all[random.below(all.len())]);
        for (board, distance) in sample.chain([&all[0], all.last().unwrap()]) {
            assert_eq!(shortest(board, Conflicts::new(board), &no_reversals), *distance, "{board}");
            for patterns in &tables {
                assert_eq!(
                    shortest(board, patterns.bound(board), &patterns.automaton),
                    *distance,
                    "{board}"
                );
            }
        }
    }
}

#[test]
fn every_goal_is_proven_at_the_length_that_a_plain_search_finds() {
    for (size, goal) in [size(2, 3), size(4, 4), size(5, 6)]
        .into_iter()
        .flat_map(|size| Goal::ALL.map(|goal| (size, goal)))
    {
        for (board, distance) in distances(size, goal, 5000).into_iter().rev().step_by(97) {
            let Answer::Solved { steps, optimal } = solve(&board, &Budget::new(Duration::MAX))
            else {
                panic!("{board} is solvable");
            };
            assert_eq!((checked_length(&board, &steps), optimal), (distance, true), "{board}");
        }
    }
}

#[test]
fn a_bound_that_is_kept_up_to_date_equals_a_fresh_one() {
    fn walk<B: LowerBound>(mut board: Board, fresh: impl Fn(&Board) -> B) {
        let (mut bound, mut random) = (fresh(&board), Seeded::new(2));
        for _ in 0..2000 {
            let (to, tiles) = (board.index(board.gap()), board.tiles.clone());
            if let Some((_, from)) = board.step(Direction::ALL[random.below(4)]) {
                let mut change = bound.foresee(&tiles, board.index(from), to);
                let steps = bound.look_up(&mut change);
                bound.apply(change);
                assert_eq!([steps, bound.steps()], [fresh(&board).steps(); 2], "{board}");
            }
        }
    }
    for size in [size(4, 4), size(5, 3), size(2, 7)] {
        let patterns = Patterns::make(&Board::solved(size).unwrap(), 6, &no_hurry()).unwrap();
        walk(generate(size, 1).unwrap(), |board| patterns.bound(board));
        walk(generate(size, 1).unwrap(), Conflicts::new);
    }
}

#[test]
fn a_beam_of_any_width_solves_and_one_that_holds_every_board_is_exact() {
    let deadline = no_hurry();
    let beam = |width, board: &Board| {
        let steps = Beam { width, to_beat: 100_000, seed: 0, deadline: &deadline }.solve(board);
        checked_length(board, &steps.unwrap())
    };
    for (board, distance) in distances(size(3, 2), Goal::GapLast, usize::MAX) {
        assert_eq!(beam(4096, &board), distance, "{board}");
    }
    for (width, height) in (2..=10).flat_map(|width| (2..=10).map(move |height| (width, height))) {
        let board = generate(size(width, height), 5).unwrap();
        for width in [1, 20] {
            assert!(beam(width, &board) >= Conflicts::new(&board).steps());
        }
    }
}

#[test]
fn an_estimate_that_is_kept_up_to_date_equals_a_fresh_one_and_that_of_the_mirror_image() {
    let mut random = Seeded::new(3);
    for size in [size(2, 3), size(7, 5), size(10, 10)] {
        let mut board = generate(size, 1).unwrap();
        let [estimate, mirrored] = [size, board.reflected().size()]
            .map(|size| Estimate::new(&Network::for_size(size), size));
        let fresh = |estimate: &Estimate, board: &Board| {
            let squares = estimate.squares(&board.tiles);
            let (hidden, tally) = (estimate.hidden(&squares), estimate.tally(&squares));
            (hidden, tally, estimate.value(&hidden, tally.cost, board.index(board.gap()) as u8))
        };
        let mut squares = estimate.squares(&board.tiles);
        squares.resize(256, Square::default());
        let (squares, (mut hidden, mut tally, _)) =
            (squares.first_chunk_mut().unwrap(), fresh(&estimate, &board));
        for _ in 0..300 {
            let way = Direction::ALL[random.below(4)];
            let Some(slide) = estimate.slide(board.index(board.gap()) as u8, way) else { continue };
            board.follow(&[way]);
            tally = estimate.tally_after(tally, squares, &slide);
            hidden = estimate.hidden_after(&hidden, estimate.play(squares, &slide), &slide);
            let expected = fresh(&estimate, &board);
            assert_eq!((hidden.0, tally), (expected.0.0, expected.1), "{board}");
            assert_eq!(usize::from(tally.distance), board.total_distance());
            assert_eq!(expected.2, fresh(&mirrored, &board.reflected()).2, "{board}");
        }
    }
}

#[test]
fn every_choice_of_instructions_finds_the_same_line() {
    let board = generate(size(6, 6), 1).unwrap();
    let estimate = Estimate::new(&Network::for_size(board.size()), board.size());
    let lines = Cpu::choices().map(|cpu| {
        let mut layers = Layers::new(&estimate, &board, 100, 1000, 1, cpu);
        while layers.solution().is_none() {
            assert!(!layers.is_spent());
            layers.advance(100, &no_hurry());
        }
        layers.solution().unwrap()
    });
    checked_length(&board, &lines[0]);
    assert!(lines.iter().all(|line| *line == lines[0]));
}

/// A damaged or untrained network still solves, so only lengths can tell.
#[test]
fn the_networks_lead_a_narrow_beam_to_under_half_the_steps_of_the_method() {
    for side in [6, 9] {
        let (mut found, mut by_method, deadline) = (0, 0, no_hurry());
        for board in (0..4).map(|seed| generate(size(side, side), seed).unwrap()) {
            let beam = Beam { width: 32, to_beat: 100_000, seed: 0, deadline: &deadline };
            found += checked_length(&board, &beam.solve(&board).unwrap());
            by_method += steps_of(row_by_row(&board).unwrap()).len();
        }
        assert!(2 * found < by_method, "{found} and {by_method}");
    }
}

#[test]
fn every_search_stops_when_cancelled() {
    let cancel = Cancel::default();
    let deadline = Budget::new(Duration::MAX).with_cancel(cancel.clone()).start();
    cancel.cancel();
    let board = generate(size(8, 8), 1).unwrap();
    assert!(Patterns::make(&Board::solved(size(2, 8)).unwrap(), 6, &deadline).is_none());
    assert!(
        Beam { width: 500, to_beat: 9999, seed: 0, deadline: &deadline }.solve(&board).is_none()
    );
    let automaton = Automaton::new(&board, 2);
    let mut proof = Deepening::new(&board, Conflicts::new(&board), &automaton, &deadline);
    proof.limit += 40;
    assert!(matches!(proof.iterate(u64::MAX), Progress::Stopped));
}
