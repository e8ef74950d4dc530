//! Each part of the guided search by itself, limited by positions so that no clock matters.

use std::time::Duration;

use super::beam::shorten;
use super::explore::explore;
use super::glide::glide;
use super::tide::{Pass, tide};
use super::trim::trim;
use super::weights::{BeamWeights, TideWeights, Weights};
use super::*;
use crate::Seeded;
use crate::klotski::shaped::{Layout, Slide};
use crate::klotski::support::boards::{METRICS, ample, cost, game, small_board, wander};
use crate::klotski::support::pens::{Dice, pen};
use crate::klotski::support::plain;
use crate::klotski::{Game, Metric};

/// Boards with their fewest moves and steps.
const BOARDS: [(&str, usize, usize); 3] = [
    ("BAAC/BAAC/DEEF/DGHF/I..J", 81, 116),
    ("CCCAA/DDEEA/BFFGG/BBHHH/..I..\ngoal: A=0,3 B=1,3", 23, 36),
    ("AABC#../AADC#../EEFG-../H..I-..\ngoal: A=0,5", 33, 54),
];

const EVEN: BeamWeights = BeamWeights { price: 5, heft: 1 };

fn layout(game: &Game) -> Layout {
    Layout::new(game.board(), &ample().start()).unwrap()
}

fn task<'a>(layout: &'a Layout, game: &Game, metric: Metric) -> Task<'a> {
    Task::new(layout, layout.spots(game.board()).unwrap(), game.free_piece(), metric)
}

/// The cost of `line`, once the rules have confirmed it.
fn replayed(game: &Game, task: &Task, line: &Line) -> usize {
    let moves = task.floor().play_all(task.layout, &line.slides);
    assert_eq!(line.cost, cost(game, &moves, task.metric));
    line.cost
}

/// The line of the first of some attempts that solves `task`. The others must be legal too.
fn explored(
    task: &Task,
    attempts: usize,
    adjust: impl Fn(Weights) -> Weights,
    effort: &mut Effort,
) -> Option<Line> {
    (0..attempts).find_map(|_| {
        let weights = adjust(Weights::draw(task, &mut effort.random));
        let slides = explore(task, &task.start, weights, 20_000, effort)?;
        task.floor().play_all(task.layout, &slides);
        task.is_solved(&task.after(&slides)).then(|| task.line(slides))
    })
}

#[test]
fn explored_lines_replay_at_their_cost_and_shortening_brings_them_near_the_optimum() {
    for (seed, (text, moves, steps)) in (0..).zip(BOARDS) {
        let game = game(text);
        let layout = layout(&game);
        for (metric, optimum) in [(Metric::Moves, moves), (Metric::Steps, steps)] {
            let (task, effort) = (task(&layout, &game, metric), &mut Effort::new(&ample(), seed));
            let raw = explored(&task, 8, |weights| weights, effort).expect("some weights solve it");
            let trimmed = trim(&task, raw.clone(), effort);
            let shortened =
                (0..3).fold(trimmed.clone(), |line, _| shorten(&task, line, 512, EVEN, effort));
            let costs = [&raw, &trimmed, &shortened].map(|line| replayed(&game, &task, line));
            assert!(costs[0] >= costs[1] && costs[1] >= costs[2] && costs[0] > optimum);
            assert!((optimum..=optimum * 5 / 4).contains(&costs[2]), "{text}: {costs:?}");
        }
    }
}

#[test]
fn with_or_without_giants_it_solves_just_what_the_plain_search_solves_and_never_for_less() {
    let (mut solvable, mut optimal) = (0, 0);
    for seed in 0..200 {
        let game = wander(&small_board(seed), &mut Dice::new(seed));
        let (layout, metric) = (layout(&game), METRICS[seed as usize % 2]);
        let optimum = plain::optimum(&game, metric);
        if layout.hopeless {
            assert_eq!(optimum, None, "seed {seed}");
            continue;
        }
        let (task, effort) = (task(&layout, &game, metric), &mut Effort::new(&ample(), seed));
        let glided = (0..12).find_map(|_| {
            let weights = Weights::draw(&task, &mut effort.random).for_gliding(&mut effort.random);
            glide(&task, &task.start, weights, 20_000, effort)
        });
        let glided = glided.map(|slides| replayed(&game, &task, &task.line(slides)));
        assert!(glided.is_some() == optimum.is_some() && glided >= optimum, "seed {seed}");
        for giants_above in [None, Some(1), Some(2)] {
            let attempts = if optimum.is_some() { 12 } else { 1 };
            let line =
                explored(&task, attempts, |weights| Weights { giants_above, ..weights }, effort);
            assert_eq!(
                line.is_some(),
                optimum.is_some(),
                "seed {seed}, {giants_above:?}: {game:?}"
            );
            let Some((line, optimum)) = line.zip(optimum) else { continue };
            let weights = BeamWeights::draw(&mut effort.random);
            let line = shorten(&task, trim(&task, line, effort), 64, weights, effort);
            assert!(task.lower_bound() <= optimum, "seed {seed}");
            assert!(optimum <= replayed(&game, &task, &line), "seed {seed}");
            solvable += 1;
            optimal += usize::from(line.cost == optimum);
        }
    }
    assert!(solvable > 100 && optimal * 4 > solvable * 3, "{optimal} of {solvable} are optimal");
}

#[test]
fn a_beam_takes_another_way_of_equal_cost() {
    // B and C may step aside in either order.
    let game = game("#.#.#/AB.C./#####\ngoal: A=1,4");
    let layout = layout(&game);
    let (task, effort) = (task(&layout, &game, Metric::Moves), &mut Effort::new(&ample(), 0));
    let raw = explored(&task, 8, |weights| weights, effort).unwrap();
    let line = shorten(&task, trim(&task, raw, effort), 64, EVEN, effort);
    let other = shorten(&task, line.clone(), 64, EVEN, effort);
    assert_eq!([&line, &other].map(|line| replayed(&game, &task, line)), [3, 3]);
    assert_ne!(line, other);
}

#[test]
fn a_beam_shortens_a_line_in_a_large_pen_as_the_portable_instructions_do() {
    let game = Game::new(pen(32, 15, 0));
    let layout = layout(&game);
    let task = task(&layout, &game, Metric::Moves);
    let raw = explored(&task, 8, |weights| weights, &mut Effort::new(&ample(), 0)).unwrap();
    let weights = BeamWeights { price: 24, heft: 3 };
    let beam = || shorten(&task, raw.clone(), 16, weights, &mut Effort::new(&ample(), 0));
    assert_eq!(beam(), crate::with_portable_instructions(beam));
    assert!(replayed(&game, &task, &beam()) < raw.cost);
}

#[test]
fn a_tide_that_holds_every_position_is_exact_and_a_narrow_one_keeps_to_its_line() {
    let (mut long, mut shortened) = (0, 0);
    for seed in 0..200 {
        let game = wander(&small_board(seed), &mut Dice::new(seed));
        // The piece that goes on for free is beyond a tide, which counts layers.
        let game = if seed % 4 < 2 { Game::new(game.board().clone()) } else { game };
        let (layout, metric) = (layout(&game), METRICS[seed as usize % 2]);
        if layout.hopeless {
            continue;
        }
        let (task, effort) = (task(&layout, &game, metric), &mut Effort::new(&ample(), seed));
        let mut run = |line: &[Slide], width| {
            let pass = Pass { line, kept: line.len() / 3, width, longest: line.len() * 9 + 200 };
            tide(&task, pass, TideWeights::draw(&task, &mut effort.random), effort)
        };
        let (wide, optimum) = (run(&[], 2000), plain::optimum(&game, metric));
        assert_eq!(wide.is_some(), optimum.is_some(), "seed {seed}");
        let Some((wide, optimum)) = wide.zip(optimum) else { continue };
        let slack = usize::from(game.free_piece().is_some() && metric == Metric::Moves);
        assert!(
            (optimum..=optimum + slack).contains(&replayed(&game, &task, &wide)),
            "seed {seed}"
        );
        let raw = explored(&task, 12, |weights| weights, &mut Effort::new(&ample(), seed)).unwrap();
        let held = replayed(&game, &task, &run(&raw.slides, 3).unwrap());
        assert!((optimum..=raw.cost + slack).contains(&held), "seed {seed}");
        long += usize::from(raw.cost > optimum);
        shortened += usize::from(held < raw.cost);
    }
    assert!(shortened * 4 > long, "{shortened} of {long} are shortened");
}

#[test]
fn a_tide_that_runs_out_of_memory_gives_back_a_whole_line() {
    let game = game(BOARDS[0].0);
    let layout = layout(&game);
    let (task, effort) = (task(&layout, &game, Metric::Moves), &mut Effort::new(&ample(), 0));
    let raw = explored(&task, 8, |weights| weights, effort).unwrap();
    for stations in 0..4 {
        effort.memory_bytes = 4 * stations * station::Station::bytes(&task);
        let pass = Pass { line: &raw.slides, kept: 0, width: 50, longest: raw.cost };
        let line = tide(&task, pass, TideWeights::draw(&task, &mut effort.random), effort);
        assert!(replayed(&game, &task, &line.unwrap()) <= raw.cost);
    }
}

#[test]
fn threads_that_share_a_line_stop_at_one_that_is_good_enough() {
    for seed in 0..60 {
        let game = wander(&small_board(seed), &mut Dice::new(seed));
        let Some(optimum) = plain::optimum(&game, Metric::Moves) else { continue };
        let (layout, budget) = (layout(&game), ample().with_threads(2));
        let task = task(&layout, &game, Metric::Moves);
        let mut guided = Guided::new(&task, &budget);
        guided.run(&budget, 2 * optimum + 1);
        let cost = replayed(&game, &task, &guided.best().unwrap());
        assert!((optimum..=2 * optimum + 1).contains(&cost), "seed {seed}");
    }
}

/// Its patience would never end these.
#[test]
fn an_attempt_ends_with_its_memory_its_time_or_a_cancel() {
    let game = Game::new(pen(22, 15, 0));
    let layout = layout(&game);
    let task = task(&layout, &game, Metric::Moves);
    let cancelled = Cancel::default();
    cancelled.cancel();
    for (budget, most) in [
        (ample().with_memory_mib(1), (1 << 20) / size_of_val(&task.start[..])),
        (Budget::new(Duration::ZERO), 16),
        (ample().with_cancel(cancelled), 16),
    ] {
        for giants_above in [None, Some(8)] {
            let effort = &mut Effort::new(&budget, 0);
            let weights = Weights { giants_above, ..Weights::draw(&task, &mut effort.random) };
            let slides = explore(&task, &task.start, weights, usize::MAX, effort);
            task.floor().play_all(&layout, &slides.unwrap_or_default());
            assert!(effort.positions <= most, "{} positions", effort.positions);
        }
    }
}

#[test]
fn tight_pens_are_solved_in_a_few_attempts() {
    for (side, seed) in [(16, 1), (32, 0)] {
        let game = Game::new(pen(side, 15, seed));
        let (layout, effort) = (layout(&game), &mut Effort::new(&ample(), 0));
        let task = task(&layout, &game, Metric::Moves);
        let line = explored(&task, 8, |weights| weights, effort).expect("some weights solve it");
        assert!(replayed(&game, &task, &line) > 0);
    }
}

#[test]
fn only_a_few_pieces_much_larger_than_the_rest_are_giants() {
    let threshold = |text: &str| {
        let (game, random) = (game(text), &mut Seeded::new(0));
        let layout = layout(&game);
        let task = task(&layout, &game, Metric::Moves);
        (0..20).find_map(|_| Weights::draw(&task, random).giants_above)
    };
    assert_eq!(threshold("BBBCC.A/BBBCC../BBB..../.......\ngoal: A=3,6"), Some(4));
    assert_eq!(threshold("BBBCC.A/BBBCC../......./.......\ngoal: A=3,6"), None);
}
