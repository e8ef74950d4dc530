//! Star Pop's special tiles and missions in play, in the editor and in free play, and saving a run.

use std::sync::Arc;

use puzzle_core::star_pop::{Endless, Move, Tile};
use puzzle_core::{Notation, Puzzle};
use tempfile::TempDir;

use super::harness::{Player, StarPop};
use crate::interface::screen::{Go, Page, Screen};
use crate::play::games::starting::Start;
use crate::play::session::messages::Request;
use crate::puzzles::star_pop::modes::Mode;

/// Popping the four wastes the only move.
const TRAP: &str = "#21111/123232\nlimit: 1\nmission: stones";

#[test]
fn a_rocket_is_a_move_and_a_stone_is_none() {
    let mut player = Player::on_board::<StarPop>("#>11/2323");
    player.stroke(&[(0, 0)]);
    player.stroke(&[(0, 1)]);
    assert_eq!(player.play::<StarPop>().game.board().to_string(), "..../2323");
    player.finish_animations();
    player.assert_view_agrees();
}

#[test]
fn a_failed_mission_earns_no_stars_and_no_record() {
    let mut player = Player::on_board::<StarPop>(TRAP);
    player.set(|settings| settings.coach = true);
    player.until("marks for stars", |player| player.play::<StarPop>().star_marks.is_some());
    player.stroke(&[(0, 3)]);
    assert_eq!(player.play::<StarPop>().stars(), Some(0));
    assert!(player.summary::<StarPop>().tables.is_empty());

    player.keys("ctrl+z");
    player.stroke(&[(0, 1)]);
    assert_eq!(player.play::<StarPop>().stars(), Some(3));
    assert_eq!(player.summary::<StarPop>().tables.len(), 1);
}

#[test]
fn the_coach_says_when_the_mission_is_lost_and_how_far_to_go_back() {
    let mut player = Player::on_board::<StarPop>("33#21111/12123232\nlimit: 2\nmission: 2=2 3=2");
    player.set(|settings| settings.coach = true);
    player.until("advice", |player| player.shows("The mission can still be done."));
    player.stroke(&[(0, 4)]);
    player.until("bad news", |player| player.shows("can no longer be done. Undo one move."));
}

#[test]
fn endless_offers_the_props_when_no_group_is_left_even_after_a_restart() {
    let far_behind = "(seed: 1, stage: 9, banked: 0, props: (hammers: 0, brushes: 0, shuffles: 1))";
    let run: Endless = ron::from_str(far_behind).unwrap();
    let play_out = |player: &mut Player| {
        while let Some(&cell) = player.play::<StarPop>().game.board().choices().first() {
            player.send(Request::<StarPop>::Move(Move::Pop(cell)));
        }
        player.finish_animations();
    };
    let mut player = Player::new(&[]);
    player.set(|settings| settings.coach = false);
    player.send(Start::<StarPop>::Mode(Mode::Endless(run)));
    play_out(&mut player);

    let mut player = Player::in_home(player.quit(), &["--continue"]);
    player.until("the offer", |player| player.shows("Save the run?"));
    player.keys("3");
    assert!(!player.play::<StarPop>().game.is_over());
    play_out(&mut player);
    assert!(player.shows("The run is over") && !player.shows("Save the run?"));
}

#[test]
fn the_editor_opens_a_frozen_draft_and_changes_its_mission() {
    let home = TempDir::new().unwrap();
    let draft = include_str!("../../tests/fixtures/draft-2/draft-star-pop.ron");
    std::fs::write(home.path().join("draft-star-pop.ron"), draft).unwrap();
    let mut player = Player::in_home(Arc::new(home), &[]);
    player.send(Go::To(Screen::Of(StarPop::ID, Page::Editor)));
    for button in ["Mission", "Clear", "Gems"] {
        player.press(button);
    }
    player.until("a verdict", |player| player.shows("Valid."));
    player.press("Test");
    assert_eq!(
        player.play::<StarPop>().game.board_text(),
        "2$3!/11*2/#23>/^111\nlimit: 6\nboosters: on\nmission: stones=1 2=3 group=3 score=2000"
    );
}

#[test]
fn free_play_deals_special_tiles_into_records_of_their_own() {
    let rules = r#"(scoring: "classic", collapse: "columns", limit: None)"#;
    let mut player = Player::new(&[]);
    let mut deal = |sprinkle: &str| {
        let choices = format!(
            "width: 10, height: 10, colours: 5, rules: {rules}, clearable: false{sprinkle}"
        );
        let mode = ron::from_str(&format!("Free(choices: ({choices}), seed: 1)")).unwrap();
        player.send(Start::<StarPop>::Exactly(mode));
        let play = player.play::<StarPop>();
        (play.game.board().count(Tile::Stone), play.heading.category.clone())
    };
    assert_eq!(deal(""), (0, "free/10x10/5/classic/columns/random".to_owned()));
    let (stones, category) = deal(", sprinkle: Everything");
    assert!(stones == 6 && category.contains("/everything"), "{stones} in {category}");
}

#[test]
fn a_hint_says_what_it_does_for_the_mission() {
    let mut player = Player::on_board::<StarPop>("11#22\nmission: stones=1\nlimit: 1");
    player.keys("h");
    player.until("the reason", |player| {
        player.shows("That breaks 1 stone, and the mission is done.")
    });
}
