use std::collections::HashMap;
use std::time::Duration;

use proptest::prelude::*;
use puzzle_core::star_pop::{Board, Clearing, Game, Move, Rules, Scoring, clearing, solve};
use puzzle_core::{Budget, Cancel, Puzzle, Reader};

use crate::games::{randoms, seeded, star_pop_game};
use crate::{deal, played_out};

/// A budget that only a proof or a cancel ends.
fn endless() -> Budget {
    Budget::new(Duration::MAX)
}

fn game(text: &str) -> Game {
    Reader::new(text).read().unwrap().game
}

/// The most that can still be gained, and whether the board can be cleared, by trying everything.
fn exhaust(
    game: &mut Game,
    known: &mut HashMap<(Board, Option<usize>), (u32, bool)>,
) -> (u32, bool) {
    if game.is_over() {
        return (0, game.board().remaining() == 0);
    }
    let key = (game.board().clone(), game.moves_left());
    if let Some(&answer) = known.get(&key) {
        return answer;
    }
    let (before, mut answer) = (game.score(), (0, false));
    for group in game.board().groups() {
        game.play(&Move::Pop(group[0])).unwrap();
        let (gain, clears) = exhaust(game, known);
        answer = (answer.0.max(game.score() - before + gain), answer.1 || clears);
        game.undo();
    }
    known.insert(key, answer);
    answer
}

fn small_games() -> impl Strategy<Value = Game> {
    let is_small = |game: &Game| game.board().remaining() <= 30 && !game.is_over();
    randoms().prop_map(move |mut random| {
        std::iter::repeat_with(|| star_pop_game(&mut random)).find(is_small).unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn small_positions_get_the_proven_best(game in small_games(), threads in 1..3usize, mib in 0..3usize) {
        let (gain, clears) = exhaust(&mut game.clone(), &mut HashMap::new());
        let budget = endless().with_threads(threads).with_memory_mib(4 * mib);
        let best = solve(&game, &budget);
        prop_assert_eq!((best.score, best.optimal), (game.score() + gain, true));
        prop_assert_eq!(played_out(&game, &best.moves).score(), best.score);
        match clearing(&game, &budget) {
            Clearing::Possible(moves) => prop_assert_eq!(played_out(&game, &moves).board().remaining(), 0),
            other => prop_assert_eq!((other, clears), (Clearing::Impossible, false)),
        }
    }

    #[test]
    fn any_budget_gives_a_whole_line(mut random in randoms(), micros in 0..8000u64, threads in 1..4usize) {
        let game = star_pop_game(&mut random);
        let best = solve(&game, &Budget::new(Duration::from_micros(micros)).with_threads(threads));
        let end = played_out(&game, &best.moves);
        prop_assert_eq!((end.score(), end.board().remaining()), (best.score, best.remaining));
    }
}

#[test]
fn known_optima_are_reached_and_proven() {
    let cases = [
        ("3121222/3211212/2313223/1312111", [1015, 2555, 81, 2194]),
        ("514241/524452/322431/451231/354523", [66, 330, 18, 2096]),
        ("44142/44233/14124/34141/34222/12243", [1027, 2800, 92, 2186]),
        ("2/2/2/3/3/3/3/1/2/3/3/1", [729, 1965, 5, 729]),
        ("43123/11133/44341/13413/24332/23223", [2088, 2555, 1012, 2174]),
    ];
    for (board, scores) in cases {
        let keys = ["rules: classic", "rules: popstar", "rules: samegame", "collapse: rows"];
        let found = keys.map(|key| solve(&game(&format!("{board}\n{key}")), &endless()));
        assert_eq!(found.map(|best| (best.score, best.optimal)), scores.map(|score| (score, true)));
    }
}

#[test]
fn a_cancel_ends_an_endless_search_with_a_whole_line() {
    let game = Game::new(deal(32, 32, 9).board(1).unwrap(), Rules::default());
    for wait in [0, 30] {
        let cancel = Cancel::default();
        let budget = endless().with_threads(2).with_cancel(cancel.clone());
        let best = std::thread::scope(|scope| {
            let search = scope.spawn(|| solve(&game, &budget));
            std::thread::sleep(Duration::from_millis(wait));
            cancel.cancel();
            search.join().unwrap()
        });
        assert_eq!((played_out(&game, &best.moves).score(), best.optimal), (best.score, false));
    }
}

#[test]
fn an_unproven_search_uses_all_its_time() {
    let game = Game::new(deal(15, 15, 5).board(1).unwrap(), Rules::default());
    let (time, started) = (Duration::from_millis(50), std::time::Instant::now());
    assert!(!solve(&game, &Budget::new(time)).optimal);
    assert!(started.elapsed() >= time);
}

#[test]
fn clearing_is_called_impossible_only_with_a_reason() {
    let no_time = Budget::new(Duration::ZERO);
    let (board, _) = deal(15, 15, 5).clearable(1).unwrap();
    let mut game = Game::new(board.clone(), Rules::default());
    assert_eq!(clearing(&game, &no_time), Clearing::Unknown);

    game.play(&Move::Brush(Default::default(), puzzle_core::star_pop::Colour::new(8).unwrap()))
        .unwrap();
    assert_eq!(clearing(&game, &no_time), Clearing::Impossible, "a colour has one tile");

    let mut rules = Rules::default();
    rules.limit = 4.try_into().ok();
    assert_eq!(
        clearing(&Game::new(board, rules), &no_time),
        Clearing::Impossible,
        "five colours, four moves"
    );
}

#[test]
fn large_boards_are_cleared() {
    let mut rules = Rules::default();
    rules.scoring = Scoring::Samegame;
    for (width, height, colours) in [(10, 10, 5), (20, 15, 4), (8, 24, 3)] {
        let game = Game::new(deal(width, height, colours).clearable(2).unwrap().0, rules);
        let Clearing::Possible(moves) = clearing(&game, &Budget::new(Duration::from_secs(600)))
        else {
            panic!("{width}×{height} was not cleared");
        };
        assert_eq!(played_out(&game, &moves).board().remaining(), 0);
    }
}
