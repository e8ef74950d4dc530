//! Renaming, copying, gathering and deleting the player's own levels, and playing their packs.

use std::fs;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::text::{EditableText, TextEdit};
use puzzle_core::{Pack, Puzzle};

use super::harness::{Klotski, Player, StarPop};
use crate::interface::screen::{Dialog, Go, Page, Screen};
use crate::play::progress::journal::Journal;

/// Each is won by one slide to the right.
fn level(name: &str, width: usize) -> String {
    let board = format!("A{}\\ngoal: A=0,1", ".".repeat(width - 1));
    format!(r#"(name: (en: "{name}"), board: "{board}")"#)
}

pub(super) fn pack(name: &str, levels: &[String]) -> String {
    let levels = levels.join(",\n");
    format!(r#"(version: 1, puzzle: "klotski", name: (en: "{name}"), levels: [{levels}])"#)
}

pub(super) fn trio() -> String {
    pack("Trio", &[level("One", 2), level("Two", 3), level("Three", 4)])
}

fn ron_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.is_file()).collect()
}

impl Player {
    pub(super) fn drop_file(&mut self, contents: &str) {
        let path_buf = self.home().join("dropped.ron");
        fs::write(&path_buf, contents).unwrap();
        let window = self.window().0;
        self.send(FileDragAndDrop::DroppedFile { window, path_buf });
        self.frames(3);
    }

    /// Presses the corner button of the card at `place`.
    pub(super) fn manage(&mut self, place: usize) {
        self.frames(10);
        let buttons = self.texts().into_iter().filter(|(text, _)| text == "…");
        let mut buttons: Vec<Vec2> = buttons.filter_map(|(_, button)| button).collect();
        buttons.sort_by_key(|at| (at.y as i32, at.x as i32));
        self.queue_stroke(&[buttons[place]]);
        self.answer();
        assert_eq!(self.dialog(), Dialog::OwnLevel);
    }

    pub(super) fn answer_with(&mut self, name: &str) {
        self.frames(4);
        let world = self.app.world_mut();
        let mut field = world.query::<&mut EditableText>().single_mut(world).unwrap();
        field.queue_edit(TextEdit::Insert(name.into()));
        self.frames(2);
        self.keys("enter");
    }

    /// Each file of the levels folder, as its name and its levels' names.
    fn shelved(&self) -> Vec<String> {
        let describe = |path: PathBuf| {
            let pack = Pack::<Klotski>::from_ron(&fs::read(path).unwrap()).unwrap();
            let names: Vec<_> = pack.levels.iter().map(|level| level.name.english()).collect();
            format!("{}: {}", pack.name.english(), names.join(", "))
        };
        let mut files: Vec<_> =
            ron_files(&self.home().join("levels")).into_iter().map(describe).collect();
        files.sort();
        files
    }

    fn win(&mut self) {
        self.until("the game", |player| player.screen() == Screen::Of(Klotski::ID, Page::Play));
        self.frames(2);
        self.stroke(&[(0, 0), (0, 1)]);
        self.finish_animations();
        assert!(self.play::<Klotski>().game.is_over());
    }
}

#[test]
fn levels_are_renamed_copied_ordered_gathered_and_deleted_and_all_of_it_is_undone() {
    let mut player = Player::new(&[]);
    player.drop_file(&trio());
    let mut states = vec![player.shelved()];
    let mut expect = |player: &mut Player, files: &[&str]| {
        assert_eq!(player.shelved(), files);
        states.push(player.shelved());
    };
    player.manage(0);
    player.press("Rename");
    player.answer_with("../第一\"关");
    expect(&mut player, &["Trio: ../第一\"关, Two, Three"]);
    player.manage(0);
    player.press("Delete");
    expect(&mut player, &["Trio: Two, Three"]);
    player.manage(0);
    player.press("Make a copy");
    expect(&mut player, &["Trio: Two, Two (copy), Three"]);
    player.manage(0);
    // Past the seven actions and the stepper's left arrow.
    player.keys("tab tab tab tab tab tab tab tab enter esc");
    expect(&mut player, &["Trio: Two (copy), Two, Three"]);
    player.manage(2);
    player.press("Move to a pack");
    player.press("New pack");
    player.answer_with("Duo");
    expect(&mut player, &["Duo: Three", "Trio: Two (copy), Two"]);
    player.manage(0);
    player.press("Move to a pack");
    player.press("Duo");
    expect(&mut player, &["Duo: Three, Two (copy)", "Trio: Two"]);
    player.press("This pack");
    player.press("Rename");
    player.answer_with("Solo");
    expect(&mut player, &["Duo: Three, Two (copy)", "Solo: Two"]);
    player.manage(0);
    player.press("Move to a pack");
    player.press("No pack");
    assert_eq!(player.shelved(), ["Duo: Three, Two (copy)", "Two: Two"]);

    while let Some(earlier) = states.pop() {
        player.keys("ctrl+z");
        assert_eq!(player.shelved(), earlier);
    }
    let [kept] = &ron_files(&player.home().join("levels"))[..] else { panic!("not one file") };
    assert_eq!(fs::read_to_string(kept).unwrap(), trio());
}

#[test]
fn a_pack_is_played_through_past_a_broken_level_with_stars_and_records() {
    let mut player = Player::new(&[]);
    let broken = [r#"(board: "AA./A")"#.to_owned(), r#"(bored: "A.")"#.to_owned()];
    let levels = [vec![level("One", 2)], broken.into(), vec![level("Four", 3)]].concat();
    player.drop_file(&pack("Patchy", &levels));
    assert!(["Level 2", "Level 3", "4. Four"].iter().all(|card| player.shows(card)));
    player.press("1. One");
    player.win();
    player.until("the par", |player| player.play::<Klotski>().stars() == Some(3));
    player.press("Next level");
    player.until("the next level", |player| player.shows("Patchy · 4 of 4"));

    let mut player = Player::in_home(player.quit(), &["--continue"]);
    player.win();
    player.press("Back to the pack");
    player.until("the pack", |player| player.shows("4. Four") && player.shows("best 1"));
    assert_eq!(player.summary::<Klotski>().tables.len(), 2);
    player.send(Go::To(Screen::Of(Klotski::ID, Page::Levels)));
    assert!(player.shows("2 / 4"));
}

#[test]
fn nothing_is_written_over_a_broken_level_or_a_change_made_elsewhere() {
    let mut player = Player::new(&[]);
    let patchy = pack("Patchy", &[level("One", 2), r#"(board: "AA./A")"#.into()]);
    player.drop_file(&patchy);
    player.manage(0);
    player.press("Delete");
    assert!(player.dialog() == Dialog::OwnLevel && player.shows("Mend it"));
    player.press("Done");
    player.press("This pack");
    player.press("Delete the pack");
    let folder = player.home().join("levels");
    assert_eq!(
        player.get::<Journal>().deleted_levels().next().unwrap().1.contents.bytes(),
        patchy.as_bytes()
    );

    player.drop_file(&trio());
    player.manage(0);
    let edited = trio().replace("Two", "Deux");
    fs::write(&ron_files(&folder)[0], edited).unwrap();
    player.press("Delete");
    assert!(player.shows("changed outside the game"));
    player.drop_file(&trio());
    assert_eq!(player.shelved(), ["Trio: One, Deux, Three", "Trio: One, Two, Three"]);
}

#[test]
fn an_edited_level_replaces_the_one_in_its_pack_only_when_asked_to() {
    let mut player = Player::new(&[]);
    player.drop_file(&trio());
    player.manage(2);
    player.press("Edit");
    player.press("Wall");
    player.stroke(&[(0, 3)]);
    player.press("Save");
    player.frames(4);
    player.press("Replace");
    let file = fs::read_to_string(&ron_files(&player.home().join("levels"))[0]).unwrap();
    assert!(file.contains("A..#") && !file.contains("A..."), "{file}");
    player.press("Save");
    player.answer_with("Four");
    assert_eq!(player.shelved(), ["Four: Four", "Trio: One, Two, Three"]);
}

#[test]
fn a_pack_of_any_puzzle_is_saved_to_a_file_that_opens_as_that_pack() {
    let mut player = Player::new(&[]);
    let levels = r#"[(board: "11/22"), (board: "12/12")]"#;
    player.drop_file(&format!(r#"(version: 1, puzzle: "star-pop", levels: {levels})"#));
    player.press("This pack");
    player.press("Rename");
    player.answer_with("Sky");
    player.press("This pack");
    player.press("Save to a file");
    let saved = player.get::<super::harness::TestClipboard>().0.clone();

    let mut friend = Player::new(&[]);
    friend.drop_file(&saved);
    assert_eq!(friend.screen(), Screen::Of(StarPop::ID, Page::Pack));
    assert!(friend.shows("Sky") && friend.shows("Level 2"));
}

#[test]
fn a_level_that_is_undone_is_named_and_can_be_got_back_until_the_bin_is_emptied() {
    let mut player = Player::new(&[]);
    player.drop_file(&trio());
    player.press("Undo: Trio");
    assert!(player.shelved().is_empty() && player.shows("“Trio” is undone"));
    let mut player = Player::in_home(player.quit(), &[]);
    player.send(Go::To(Screen::Of(Klotski::ID, Page::Levels)));
    player.press("Bin");
    player.press("Trio · 3 levels");
    assert_eq!((player.shelved().len(), player.get::<Journal>().deleted_levels().count()), (1, 0));
    player.press("This pack");
    player.press("Delete the pack");
    player.send(Go::To(Screen::Of(Klotski::ID, Page::Bin)));
    player.press("Delete");
    player.keys("enter");
    assert!(player.shows("wait here") && !player.export().contains("Trio"));
}
