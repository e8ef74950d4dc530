//! The packed rules against the plain ones, with and without special instructions.

use std::num::NonZeroUsize;
use std::time::Duration;

use super::beam::Beam;
use super::column::Column;
use super::cpu::Cpu;
use super::goal::{Goal, Line};
use super::groups::Groups;
use super::incumbent::Attempt;
use super::judge::Judge;
use super::opening::opening;
use super::patterns::LANES;
use super::playout::playout;
use super::position::Position;
use super::schedule::Search;
use super::stop::Stop;
use super::subject::Subject;
use crate::seeded::Seeded;
use crate::star_pop::{Board, Collapse, Colour, Deal, Game, Move, Rules, Scoring};
use crate::{Budget, Cell, Grid, Puzzle, Size};

/// Any rules, on a board of up to `rows` rows that may have short and empty columns.
fn random_game(rows: usize, random: &mut Seeded) -> Game {
    let size =
        Size::new(1 + random.below(32), rows - random.below(2) * random.below(rows)).unwrap();
    let (colours, ragged) = (1 + random.below(9), random.below(2));
    let mut tops: Vec<_> =
        (0..size.width()).map(|_| ragged * random.below(size.height() + 4)).collect();
    tops[random.below(size.width())] = 0;
    let tile =
        |cell: Cell| Colour::new(random.below(colours)).filter(|_| cell.row >= tops[cell.column]);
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
        positions.push(position);
    }
    assert!(game.score() <= least_ceiling);
    positions
}

/// The same, but for the numbering of the colours.
fn assert_same_tiles<C: Column>(position: &Position<C>, board: &Board) {
    use super::column::Bits;
    let (mut names, mut counts) = ([None; Colour::COUNT], [0; Colour::COUNT]);
    for (cell, colour) in board.tiles() {
        let row = C::Rows::ONE << (board.size().height() - 1 - cell.row);
        let packed = position.used()[cell.column].colour_at(row);
        assert_eq!(*names[packed].get_or_insert(colour), colour);
        counts[packed] += 1;
    }
    assert_eq!(position.counts, counts);
    let tiles = position.columns.iter().map(|column| usize::from(column.occupied().count()));
    assert_eq!(tiles.sum::<usize>(), board.remaining());
}

/// The forecast for each position, and whether the game is over there.
fn forecasts<C: Column>(positions: &[Position<C>], goal: Goal, cpu: Cpu) -> Vec<(f32, bool)> {
    let mut judge =
        Judge::new(&positions[0], goal, Subject::of(goal, &positions[0]).network(), cpu);
    let batches = positions.chunks(LANES).flat_map(|batch| {
        batch.iter().for_each(|position| judge.push(position));
        judge.measure();
        judge.foresee();
        judge.activity.points.into_iter().zip(judge.features.is_over).take(batch.len())
    });
    batches.collect()
}

fn check_packed_rules<C: Column>(rows: usize) {
    for seed in 0..25 {
        let game = random_game(rows, &mut Seeded::new(seed));
        let [portable, fast] = [Cpu::PORTABLE, Cpu::detect()].map(|cpu| {
            let positions = play_alongside::<C>(game.clone(), cpu, &mut Seeded::new(seed));
            forecasts(&positions, goal_of(&game), cpu)
        });
        assert_eq!(portable.len(), fast.len());
        for (index, (one, other)) in portable.iter().zip(&fast).enumerate() {
            assert!(
                (one.0 - other.0).abs() <= 0.1 + 1e-3 * one.0,
                "seed {seed}: {one:?}, {other:?}"
            );
            assert_eq!([one.1, other.1], [index + 1 == fast.len(); 2], "seed {seed}");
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

/// The game after `line`, by the plain rules.
fn replayed(game: &Game, line: &Line) -> Game {
    let mut game = game.clone();
    for spot in &line.spots {
        game.play(&Move::Pop(spot.cell(game.board().size()))).unwrap();
    }
    game
}

#[test]
fn an_opening_is_legal_and_leaves_the_spared_columns_alone() {
    let mut partial = 0;
    for seed in 0..200 {
        let random = &mut Seeded::new(seed);
        let game = random_game(12, random);
        let (root, goal) = (Position::<u64>::new(&game), goal_of(&game));
        let line = playout(root.clone(), goal, root.commonest());
        assert_eq!(opening(&root, goal, &line.spots, 0..0).0.spots, line.spots, "seed {seed}");

        let x = random.below(root.width);
        let (kept, start) = opening(&root, goal, &line.spots, x..x + 1);
        let after = replayed(&game, &kept);
        assert_same_tiles(&start, after.board());
        assert_eq!(after.score() - after.bonus(), kept.gain, "seed {seed}");
        if goal.collapse == Collapse::Columns && start.width == root.width {
            assert_eq!(start.columns[x], root.columns[x], "seed {seed}");
            partial += usize::from((1..line.spots.len()).contains(&kept.spots.len()));
        }
    }
    assert!(partial > 10, "{partial}");
}

/// What the search finds with time counted in work, so on any machine.
fn searched<C: Column>(game: &Game, microseconds: u64, cpu: Cpu) -> Line {
    let (root, goal) = (&Position::<C>::new(game), goal_of(game));
    let network = Subject::of(goal, root).network();
    let search = Search { root, goal, network, cpu, most_work: 1000 * microseconds };
    search.run(&Budget::new(Duration::MAX)).0
}

#[test]
fn more_work_is_never_worse_and_every_line_scores_what_it_claims() {
    for seed in 0..20 {
        let game = random_game(if seed < 4 { 32 } else { 12 }, &mut Seeded::new(seed));
        let gains = [0, 300, 3000, 4000, 20_000].map(|microseconds| {
            let line = searched::<u128>(&game, microseconds, Cpu::detect());
            let end = replayed(&game, &line);
            assert!(end.is_over(), "seed {seed}");
            assert_eq!((end.score(), end.board().remaining()), (line.gain, line.remaining));
            line.gain
        });
        assert!(gains.is_sorted(), "seed {seed}: {gains:?}");
    }
}

/// The most that can be gained, by trying every line.
fn exhaust(position: &Position<u64>, goal: Goal) -> u32 {
    let gain = |group| {
        let mut child = position.clone();
        child.pop(&group, goal.collapse);
        goal.points(group.size) + exhaust(&child, goal)
    };
    let most = Groups::of(position).take_while(|_| position.moves_left > 0).map(gain).max();
    most.unwrap_or_else(|| goal.bonus(position.tiles()))
}

/// The proof would hide a beam that loses lines, so here the beam works alone.
#[test]
fn a_beam_with_room_for_every_position_finds_the_best_line() {
    for seed in 0..150 {
        let random = &mut Seeded::new(seed);
        let size = Size::new(3 + random.below(4), 4).unwrap();
        let deal = Deal { size, colours: 3 + random.below(2), min_group: 2, ..Deal::default() };
        let game = Game::new(deal.board(seed).unwrap(), random_game(1, random).rules());
        let (root, goal) = (Position::<u64>::new(&game), goal_of(&game));
        let network = Subject::of(goal, &root).network();
        let mut beam = Beam::new(&root, Judge::new(&root, goal, network, Cpu::detect()));
        let attempt = Attempt::fresh(&root, goal, root.commonest(), random);
        let (lines, _) = beam.run(&attempt, 2000, &Stop::new(Budget::new(Duration::MAX).start()));
        let best = exhaust(&root, goal);
        assert_eq!(lines.iter().map(|line| line.gain).max(), Some(best), "seed {seed}");
        assert_eq!(replayed(&game, &lines[0]).score(), best, "seed {seed}");
    }
}

#[test]
fn every_network_plays_well_and_gains_from_time() {
    let mean_score = |rules, microseconds, cpu| {
        let game = |seed| Game::new(Deal::default().board(seed).unwrap(), rules);
        (0..10).map(|seed| searched::<u64>(&game(seed), microseconds, cpu).gain).sum::<u32>() / 10
    };
    let popstar = Rules { scoring: Scoring::Popstar, ..Rules::default() };
    let cases = [
        (popstar, 4700),
        (Rules { scoring: Scoring::Samegame, ..popstar }, 850),
        (Rules { collapse: Collapse::Rows, ..popstar }, 6100),
        (Rules { limit: NonZeroUsize::new(15), ..popstar }, 2950),
    ];
    for (rules, least) in cases {
        let hasty = mean_score(rules, 3000, Cpu::detect());
        for cpu in [Cpu::PORTABLE, Cpu::detect()] {
            let score = mean_score(rules, 30_000, cpu);
            assert!(score > hasty && score >= least, "{rules:?}: {hasty}, then {score}");
        }
    }
}
