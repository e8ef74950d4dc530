use puzzle_core::star_pop::{Deal, DealError, Endless, Game, Goal, Move, Tile};
use puzzle_core::{Cell, Puzzle, Size};

use crate::{game, pop};

#[test]
fn each_special_tile_does_what_the_manual_says() {
    for (before, (row, column), points, after) in [
        ("2$3!/11*2/#23>", (1, 0), 9, "...!/.$32/223>"),
        // A rainbow joins two groups, or pairs with a single tile.
        ("1*1/232", (0, 0), 9, ".../232"),
        ("1*2", (0, 2), 4, "1../"),
        // Stones crumble by an edge only, and for nothing.
        ("#2#/113", (1, 0), 4, ".#./23."),
        // A rocket crosses gaps; a single tile that is hit scores nothing.
        (">.1*/2.32", (0, 0), 4, "..../232."),
        ("#2/^3/12", (1, 0), 0, "2./3./2."),
        ("12121/21212/12!21/21212/12121", (2, 2), 144, "...../1..1./2..2./2222./1221."),
        // A chain is worked out before anything falls.
        ("123/>2^/312", (1, 0), 9, ".../12./31."),
        // A gem cannot be hit, and as many leave as reach the bottom.
        (">$1/212", (0, 0), 0, ".$./212"),
        ("2./$./$./11", (3, 0), 204, "../../../2."),
        // One that starts at the bottom leaves at the first move.
        ("11$", (0, 0), 104, ".../"),
    ] {
        let mut game = game(before);
        assert_eq!(pop(&mut game, row, column).points, points, "{before}");
        assert_eq!(game.board().to_string(), after, "{before}");
    }
}

#[test]
fn stones_rainbows_and_gems_cannot_be_chosen_and_count_as_left() {
    let game = game("**#/$$#");
    assert!(game.board().size().cells().all(|cell| game.preview(Move::Pop(cell)).is_none()));
    assert!(game.is_over());
    assert_eq!((game.board().remaining(), game.score()), (6, 400));
    assert!(!crate::game("12^").is_over());
}

#[test]
fn a_large_pop_leaves_a_booster_in_its_lowest_leftmost_cell() {
    for (before, after) in [
        ("11111/23232", "...../23232"),
        ("111/111", ".../>.."),
        ("11/11/11", "../../^."),
        ("111/121/231", ".../.2./23>"),
        ("1111/1111", "..../>..."),
        ("111/1*1/111", ".../.../!.."),
    ] {
        let mut game = game(&format!("{before}\nboosters: on"));
        pop(&mut game, 0, 0);
        assert_eq!(game.board().to_string(), after, "{before}");
    }
}

#[test]
fn an_outcome_tells_a_chain_in_turn() {
    let outcome = pop(&mut game("1!3/>2^/31!"), 1, 0);
    let blasts: Vec<_> = outcome.blasts.iter().map(|blast| (blast.tile, blast.cause)).collect();
    let expected = [(Tile::RowRocket, None), (Tile::ColumnRocket, Some(0)), (Tile::Bomb, Some(1))];
    assert_eq!(blasts, expected);
    assert_eq!(outcome.removed.len(), 7);
}

#[test]
fn progress_follows_play_and_undo() {
    let mut game = game("2$3!/11*2/#23>\nmission: stones gems 2=2 group=3 score=100");
    let missing = |game: &Game| game.progress().map(|it| it.missing()).collect::<Vec<_>>();
    assert_eq!(missing(&game), [1, 1, 2, 3, 100]);
    pop(&mut game, 1, 0);
    assert_eq!(missing(&game), [0, 1, 2, 0, 91]);
    pop(&mut game, 2, 3);
    assert!(game.is_mission_done());
    game.undo();
    assert!(!game.is_mission_done());
}

#[test]
fn a_blast_is_no_group() {
    let mut game = game("111>\nmission: group=3");
    pop(&mut game, 0, 3);
    assert!(game.progress().map(|it| (it.goal, it.got)).eq([(Goal::Group(3), 0)]));
}

#[test]
fn a_deal_has_the_special_tiles_asked_for_and_a_move() {
    let mut deal = Deal::default();
    (deal.specials.stones, deal.specials.rockets, deal.specials.gems) = (8, 3, 4);
    for seed in 0..50 {
        let board = deal.board(seed).unwrap();
        let kinds = [Tile::Stone, Tile::RowRocket, Tile::ColumnRocket, Tile::Gem];
        assert_eq!(kinds.map(|tile| board.count(tile)), [8, 2, 1, 4]);
        assert!(board.has_group());
        assert!(board.tiles().all(|(cell, tile)| tile != Tile::Gem || cell.row < 9));
    }
    assert_eq!(deal.clearable(0), Err(DealError::ClearableWithSpecials));
    deal.size = Size::new(4, 4).unwrap();
    assert_eq!(deal.board(0), Err(DealError::TooManySpecials(deal.size)));
}

#[test]
fn only_rescues_let_a_prop_take_an_ended_game_up_again() {
    let hammer = Move::Hammer(Cell::new(0, 1));
    assert!(game("121").play(&hammer).is_err());
    let mut rescued = game("121\nrescues: on");
    assert!(rescued.is_over());
    rescued.play(&hammer).unwrap();
    assert_eq!((rescued.is_over(), rescued.score()), (false, 0));

    let mut spent = game("1123\nrescues: on\nlimit: 1");
    pop(&mut spent, 0, 0);
    assert!(spent.play(&hammer).is_err());
}

#[test]
fn endless_offers_a_rescue_while_short_of_the_target_with_a_prop_to_use() {
    let run = Endless::new(1);
    assert_eq!(run.game_with_rescues().unwrap().start(), run.game().unwrap().start());
    let mut stuck = game("1212121/2121212\nrules: popstar\nrescues: on");
    assert!(run.can_rescue(&stuck));
    stuck.play(&Move::Shuffle(1)).unwrap();
    assert!(!run.can_rescue(&stuck), "the game goes on");
    assert!(!run.can_rescue(&game("1212121/2121212\nrules: popstar")), "its rules forbid it");
    assert!(!run.can_rescue(&game("12\nrules: popstar\nrescues: on")), "the target is reached");

    let mut stones = game("#######/#######\nrules: popstar\nrescues: on");
    stones.play(&Move::Hammer(Cell::new(0, 0))).unwrap();
    assert!(!run.can_rescue(&stones), "no brush or shuffle can help");
}
