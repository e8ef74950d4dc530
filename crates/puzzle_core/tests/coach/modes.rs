use puzzle_core::klotski::{self, Answer, Metric};
use puzzle_core::star_pop::{self, Endless, Move};
use puzzle_core::{Cell, Notation, Puzzle};

use super::{ample, game};

fn played(text: &str, moves: &[Move]) -> star_pop::Game {
    let mut game: star_pop::Game = game(&format!("{text}\nrules: popstar"));
    moves.iter().for_each(|action| _ = game.play(action).unwrap());
    game
}

#[test]
fn endless_banks_the_score_raises_the_target_and_pays_in_props() {
    let run = Endless::new(1);
    let corner = Cell::new(0, 0);
    assert_eq!(run.next(&played("1111111111111", &[])), None);

    // 5 × 12² and the full bonus make 2720: a hammer and a shuffle, but no brush.
    let good = played("2111111111111", &[Move::Hammer(corner), Move::Pop(corner)]);
    let second = run.next(&good).unwrap();
    let fresh = second.game().unwrap();
    let props = second.props(&fresh);
    assert_eq!((props.hammers, props.brushes, props.shuffles), (1, 1, 2));
    assert_eq!(
        (run.target(), second.stage(), second.total(&fresh), second.target()),
        (1000, 2, 2720, 2800)
    );
    assert_ne!(fresh, run.game().unwrap());

    let poor = played("112323232323", &[Move::Pop(corner)]);
    assert_eq!((second.total(&poor), second.next(&poor)), (2740, None));
}

/// A date must give the same board in every release.
#[test]
fn daily_boards_are_pinned_and_change_with_the_date() {
    let (klotski, par) = klotski::Game::daily(2027, 1, 1).unwrap();
    assert_eq!(
        (klotski.board_text().trim_end(), par),
        ("BCDD/BAAE/.AAF/GHII/GJJ.\ngoal: A=3,1", 31)
    );
    assert!(
        matches!(klotski::solve(&klotski, Metric::Moves, &ample()).answer, Answer::Solved { moves, .. } if moves.len() == par)
    );
    assert_ne!(klotski::Game::daily(2027, 1, 2).unwrap().0, klotski);

    let star_pop = star_pop::Game::daily(2027, 1, 1).unwrap();
    assert_eq!(
        star_pop.board_text().trim_end(),
        "3144342323/3331344224/1342413444/1232221232/1432114123/4231124323/1343343222/1213311144/4114141221/4243324211"
    );
    assert_ne!(star_pop::Game::daily(2027, 1, 2).unwrap(), star_pop);
}
