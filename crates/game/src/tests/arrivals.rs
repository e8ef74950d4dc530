//! What comes from outside is shown truly, and what is kept opens again.

use std::fs;

use bevy::prelude::*;
use puzzle_core::{MAX_INPUT_BYTES, Puzzle};

use super::harness::{Klotski, Player, StarPop};
use crate::interface::screen::{Go, Page, Screen};
use crate::platform::exchange::Exchanged;
use crate::platform::files::ron_files;
use crate::platform::home::Home;
use crate::play::library::levels::shelf::Shelf;

fn open(player: &mut Player, text: &str) {
    player.send(Exchanged::File { name: "file".into(), contents: Ok(text.into()) });
}

#[test]
fn a_wrong_par_is_never_shown() {
    let mut player = Player::new(&[]);
    let level = r#"(board: "BAAC/BAAC/DEEF/DGHF/I..J", par: 47)"#;
    open(&mut player, &format!(r#"(version: 1, puzzle: "klotski", levels: [{level}])"#));
    let is_proven = |player: &mut Player| {
        let texts = player.texts();
        let shows = |par| texts.iter().any(|(text, _)| text.split(' ').any(|word| word == par));
        assert!(!shows("47"));
        shows("81")
    };
    player.until("the par in the panel", is_proven);
    let mut player = Player::in_home(player.quit(), &[]);
    player.send(Go::To(Screen::Of(Klotski::ID, Page::Levels)));
    player.press("My levels");
    player.until("the par on the card", is_proven);
}

#[test]
fn the_readers_notes_are_shown() {
    let mut player = Player::on_board::<StarPop>("1 0 2\n1 0 2\n2 0 1");
    assert!(player.shows("was read as an empty cell"));
}

#[test]
fn a_pack_is_kept_once_and_as_it_came_and_one_that_grew_when_kept_still_opens() {
    let pack = |padding: usize| {
        let levels = r#"(board: "11"), (board: "22")"#;
        format!(r#"(version: 1, puzzle: "star-pop", levels: [{levels}]){}"#, " ".repeat(padding))
    };
    let mut player = Player::new(&[]);
    open(&mut player, &pack(0));
    open(&mut player, &pack(0));
    let folder = player.get::<Home>().levels_folder();
    let kept =
        Vec::from_iter(ron_files(&folder).iter().map(|it| fs::read_to_string(&it.path).unwrap()));
    assert_eq!(kept, [pack(0)]);

    fs::write(folder.join("level-0123456789abcdef.ron"), pack(MAX_INPUT_BYTES)).unwrap();
    player.until("both packs", |player| {
        player.get::<Shelf<StarPop>>().packs().iter().filter(|pack| pack.is_whole()).count() == 2
    });
}
