use std::time::Duration;

use puzzle_core::star_pop::{Clearing, Deal, Game, MissionOutlook, Move, Rules, clearing, solve};
use puzzle_core::{Budget, Cancel, Notation, Puzzle, Seeded, Size};

use crate::{any_game, game, played_out};

/// What every line of play can reach.
#[derive(Default)]
struct Ends {
    best: u32,
    best_with_mission: Option<u32>,
    clears: bool,
}

fn explore(game: &mut Game, ends: &mut Ends) {
    if game.is_over() {
        let score = game.score();
        ends.best = ends.best.max(score);
        ends.best_with_mission =
            ends.best_with_mission.max(game.is_mission_done().then_some(score));
        ends.clears |= game.board().remaining() == 0;
        return;
    }
    for cell in game.board().choices() {
        game.play(&Move::Pop(cell)).unwrap();
        explore(game, ends);
        game.undo();
    }
}

#[test]
fn small_boards_are_proven_and_agree_with_trying_every_line() {
    let mut random = Seeded::new(2);
    let mut impossible = 0;
    for case in 0..600 {
        let mut game = any_game(4, &mut random);
        if case % 3 == 0 && !game.is_over() {
            game.play(&Move::Pop(game.board().choices()[0])).unwrap();
        }
        let mut ends = Ends::default();
        explore(&mut game, &mut ends);
        let budget = Budget::new(Duration::from_secs(60)).with_threads(1 + case % 2);
        let solution = solve(&game, &budget);
        let end = played_out(&game, &solution.moves);
        let expected = match ends.best_with_mission {
            Some(best) => (best, MissionOutlook::Done, true),
            None => (ends.best, MissionOutlook::Impossible, false),
        };
        let text = game.board_text();
        assert_eq!((end.score(), solution.mission, end.is_mission_done()), expected, "{text}");
        assert_eq!((solution.score, solution.remaining), (end.score(), end.board().remaining()));
        assert!(solution.optimal, "{text}");
        impossible += usize::from(!expected.2);
        match clearing(&game, &budget) {
            Clearing::Possible(line) => assert_eq!(played_out(&game, &line).board().remaining(), 0),
            other => assert_eq!((other, ends.clears), (Clearing::Impossible, false), "{text}"),
        }
    }
    assert!((60..400).contains(&impossible), "{impossible}");
}

#[test]
fn the_mission_comes_before_points() {
    let budget = Budget::new(Duration::from_secs(60));
    let board = "#21111/123232\nlimit: 1";
    let with = |mission| solve(&game(&format!("{board}\nmission: {mission}")), &budget);
    assert_eq!((with("none").moves[0].column, with("stones").moves[0].column), (2, 1));
    assert_eq!(with("stones group=4").mission, MissionOutlook::Impossible);
}

#[test]
fn any_budget_gives_a_whole_line_on_any_size_of_board() {
    let cancel = Cancel::default();
    cancel.cancel();
    let brief = Budget::new(Duration::from_millis(30));
    for side in [10, 16, 32] {
        let mut deal = Deal::default();
        deal.size = Size::new(side, side).unwrap();
        (deal.specials.stones, deal.specials.bombs, deal.specials.gems) = (9, 3, 3);
        let game = Game::new(deal.board(1).unwrap(), Rules::default());
        for budget in [brief.clone().with_cancel(cancel.clone()), brief.clone().with_memory_mib(0)]
        {
            let solution = solve(&game, &budget);
            assert_eq!(played_out(&game, &solution.moves).score(), solution.score);
            assert!(!solution.optimal);
        }
    }
}
