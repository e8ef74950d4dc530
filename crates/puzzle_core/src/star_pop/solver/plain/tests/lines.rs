//! The lines that the search finds, replayed by the plain rules.

use std::time::Duration;

use super::*;
use crate::Budget;
use crate::star_pop::solver::plain::beam::Beam;
use crate::star_pop::solver::plain::goal::Line;
use crate::star_pop::solver::plain::incumbent::Attempt;
use crate::star_pop::solver::plain::opening::opening;
use crate::star_pop::solver::plain::playout::playout;
use crate::star_pop::solver::plain::schedule::Search;
use crate::star_pop::solver::plain::stop::Stop;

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
    let network = GameKind::of(goal, root).network();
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

/// On the largest boards even the first pass takes longer than some budgets.
#[test]
fn a_wary_pass_has_whole_lines_to_show_along_the_way() {
    let deal = Deal { size: Size::new(32, 32).unwrap(), ..Deal::default() };
    let game = Game::new(deal.board(1).unwrap(), Rules::default());
    let (root, goal) = (Position::<u128>::new(&game), goal_of(&game));
    let judge = Judge::new(&root, goal, GameKind::of(goal, &root).network(), Cpu::detect());
    let fresh = Attempt::fresh(&root, goal, root.commonest(), &mut Seeded::new(0));
    let stop = Stop::new(Budget::new(Duration::MAX).start());
    let (lines, _) =
        Beam::new(&root, judge, 1 << 30).run(&Attempt { is_wary: true, ..fresh }, 1, &stop);
    assert!(lines.len() > 8, "{}", lines.len());
    for line in lines {
        let end = replayed(&game, &line);
        assert_eq!((end.is_over(), end.score()), (true, line.gain));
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
        let size = Size::new(3 + random.below(3), 4).unwrap();
        let deal = Deal { size, colours: 3 + random.below(2), min_group: 2, ..Deal::default() };
        let game = Game::new(deal.board(seed).unwrap(), random_game(1, random).rules());
        let (root, goal) = (Position::<u64>::new(&game), goal_of(&game));
        let network = GameKind::of(goal, &root).network();
        let mut beam = Beam::new(&root, Judge::new(&root, goal, network, Cpu::detect()), 1 << 30);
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
        (popstar, 5000),
        (Rules { scoring: Scoring::Samegame, ..popstar }, 1100),
        (Rules { collapse: Collapse::Rows, ..popstar }, 6400),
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

/// These have a network of their own, since the others lose their way on them.
#[test]
fn the_largest_boards_are_played_well() {
    let deal = Deal { size: Size::new(32, 32).unwrap(), ..Deal::default() };
    let game = |seed| Game::new(deal.board(seed).unwrap(), Rules::default());
    let gains = (0..4).map(|seed| searched::<u128>(&game(seed), 100_000, Cpu::detect()).gain);
    let mean = gains.sum::<u32>() / 4;
    assert!(mean >= 30_000, "{mean}");
}
