//! The editor, the player's own levels, and sharing.

use std::fs;

use bevy::prelude::*;
use bevy::text::{EditableText, TextEdit};
use puzzle_core::{Notation, Pack, Puzzle};

use super::harness::{Klotski, Player, StarPop, TestClipboard};
use crate::interface::screen::{Dialog, Go, Page, Screen};
use crate::platform::exchange::Exchanged;
use crate::play::games::starting::Start;
use crate::play::library::editor::editable::Draft;
use crate::play::library::editor::state::Editor;

fn paste(player: &mut Player, text: &str) {
    player.app.insert_resource(TestClipboard(text.into()));
    player.keys("ctrl+v");
}

#[test]
fn a_level_is_built_saved_under_any_name_and_reopened() {
    let mut player = Player::new(&[]);
    player.press("Klotski");
    player.press("Levels");
    player.press("Editor");
    player.stroke(&[(2, 1), (2, 2), (3, 2)]);
    player.press("Wall");
    player.stroke(&[(0, 0)]);
    player.stroke(&[(0, 3)]);
    player.keys("ctrl+z");
    let built = player.get::<Editor<Klotski>>().draft.game().unwrap();
    assert_eq!(built.board_text().trim_end(), "#AA./.AA./.BB./..B./....\ngoal: A=3,1");
    player.until("the par", |player| player.shows("Par is"));

    player.press("Save");
    let name = "../../我的 level";
    let world = player.app.world_mut();
    world
        .query::<&mut EditableText>()
        .single_mut(world)
        .unwrap()
        .queue_edit(TextEdit::Insert(name.into()));
    player.frames(2);
    player.keys("enter");
    let files: Vec<_> = fs::read_dir(player.home().join("levels")).unwrap().collect();
    assert_eq!(files.len(), 1);
    let saved = Pack::<Klotski>::from_ron(&fs::read(files[0].as_ref().unwrap().path()).unwrap())
        .unwrap()
        .levels
        .remove(0);
    assert_eq!((saved.name.english(), saved.target.is_some()), (name, true));

    player.keys("esc");
    player.press("My levels");
    player.until("the level's card", |player| player.shows("我的 level"));
    player.press(name);
    assert_eq!(player.play::<Klotski>().game, built);
}

#[test]
fn the_editor_names_what_is_wrong_with_a_draft_and_keeps_it_between_runs() {
    let mut player = Player::new(&[]);
    player.send(Go::To(Screen::Of(StarPop::ID, Page::Editor)));
    player.keys("up space right space");
    assert!(player.shows("in the air"));
    let mut player = Player::in_home(player.quit(), &[]);
    player.send(Go::To(Screen::Of(StarPop::ID, Page::Editor)));
    player.press("Let tiles fall");
    player.until("the best score", |player| player.shows("2,004"));
}

#[test]
fn a_broken_level_file_is_listed_and_hides_no_other() {
    let mut player = Player::new(&[]);
    let folder = player.home().join("levels");
    fs::create_dir(&folder).unwrap();
    fs::write(
        folder.join("broken.ron"),
        r#"(version: 1, puzzle: "klotski", levels: [(board: "AA./A")])"#,
    )
    .unwrap();
    let dropped = player.home().join("dropped.ron");
    let pack = r#"(version: 1, puzzle: "klotski", levels: [
        (name: (en: "First"), board: "A.\ngoal: A=0,1"), (name: (en: "Second"), board: "A..\ngoal: A=0,2")])"#;
    fs::write(&dropped, pack).unwrap();
    let window = player.window().0;
    player.send(FileDragAndDrop::DroppedFile { window, path_buf: dropped });
    player.until("the pack", |player| player.shows("First") && player.shows("Second"));
    player.send(Go::To(Screen::Of(Klotski::ID, Page::Levels)));
    player.press("My levels");
    player.until("the broken file", |player| player.shows("broken.ron"));
}

#[test]
fn a_shared_game_is_replayed_and_earns_its_receiver_no_record() {
    let mut sender = Player::on_board::<StarPop>("22/11/11");
    sender.keys("space ctrl+c");
    let mut receiver = Player::new(&["klotski"]);
    paste(&mut receiver, &sender.get::<TestClipboard>().0);
    assert_eq!(receiver.play::<StarPop>().game, sender.play::<StarPop>().game);
    receiver.keys("space");
    assert!(receiver.play::<StarPop>().game.is_over());
    assert!(receiver.summary::<StarPop>().tables.is_empty());
}

#[test]
fn text_of_either_puzzle_is_the_one_on_screen_or_else_asked_about() {
    let either = "1122/1133/4455";
    let mut player = Player::new(&[]);
    paste(&mut player, either);
    assert_eq!(player.dialog(), Dialog::WhichPuzzle);
    player.press("Klotski");
    assert_eq!(player.screen(), Screen::Of(Klotski::ID, Page::Play));
    paste(&mut player, either);
    assert_eq!(
        (player.screen(), player.dialog()),
        (Screen::Of(Klotski::ID, Page::Play), Dialog::None)
    );

    paste(&mut player, "1A9BF0C");
    assert_eq!(player.play::<Klotski>().game.board().pieces().len(), 10);
    for _ in 0..2 {
        player.until("the par", |player| player.shows("par 81"));
        paste(&mut player, "1A9BF0C");
    }
    paste(&mut player, "AAB/AA");
    assert!(player.shows("Cannot open"));
    assert_eq!(player.play::<Klotski>().game.board().pieces().len(), 10);
}

#[test]
fn pasted_text_opens_as_the_puzzle_that_it_fits_best_or_not_at_all() {
    let mut player = Player::new(&["star-pop"]);
    let before = player.play::<StarPop>().id;
    for (text, cause) in [("8 1 3/4 3 2/7 6 0", "repeated"), ("hello", "hardly looks like")] {
        paste(&mut player, text);
        assert!(player.shows(cause), "{:?}", player.texts());
        assert_eq!(player.play::<StarPop>().id, before);
    }
    player.keys("esc");
    player.send(Exchanged::Link("11223344".into()));
    assert_eq!(player.play::<StarPop>().game.board().remaining(), 8);
    paste(&mut player, "卒..张/卒曹曹张/卒曹曹赵/马黄卒赵/马黄关关");
    assert_eq!(player.screen(), Screen::Of(Klotski::ID, Page::Play));
}

#[test]
fn a_draft_that_another_board_replaces_can_be_got_back() {
    let mut player = Player::new(&["klotski"]);
    player.send(Go::To(Screen::Of(Klotski::ID, Page::Editor)));
    player.stroke(&[(2, 1), (2, 2), (3, 2)]);
    let draft = player.get::<Editor<Klotski>>().draft.clone();
    for _ in 0..2 {
        player.send(Start::<Klotski>::Next);
        player.keys("esc");
        player.press("Share");
        player.press("Edit this board");
    }
    let mut player = Player::in_home(player.quit(), &[]);
    assert!(player.get::<Editor<Klotski>>().draft != draft);
    player.send(Go::To(Screen::Of(Klotski::ID, Page::Bin)));
    assert_eq!(player.texts().iter().filter(|(text, _)| text.starts_with("Draft")).count(), 1);
    player.press("Draft");
    assert!(Player::in_home(player.quit(), &[]).get::<Editor<Klotski>>().draft == draft);
}
