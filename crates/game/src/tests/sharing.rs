//! A level that is shared arrives as that level.

use puzzle_core::Puzzle;

use super::harness::{Player, StarPop, TestClipboard};
use crate::interface::screen::{Go, Page, Screen};
use crate::platform::exchange::Exchanged;
use crate::play::library::levels::shelf::Shelf;

const LEVEL: &str = r#"(version: 1, puzzle: "star-pop", levels: [
    (name: (en: "=1+1 滿天星鬥"), board: "1122/1122", stars: (10, 20, 30))])"#;

#[test]
fn a_shared_level_arrives_with_its_name_and_marks_and_can_be_kept() {
    let mut author = Player::new(&[]);
    author.drop_file(LEVEL);
    author.keys("ctrl+c");
    let code = author.get::<TestClipboard>().0.clone();

    let mut friend = Player::new(&[]);
    friend.send(Exchanged::Pasted(code));
    friend.frames(2);
    assert!(friend.shows("滿天星鬥"));
    assert_eq!(friend.play::<StarPop>().star_marks, Some([10, 20, 30]));
    friend.press("Keep");
    let kept = friend.get::<Shelf<StarPop>>().singles();
    assert_eq!(kept.len(), 1);
}

#[test]
fn a_levels_name_stays_text_in_a_spreadsheet() {
    let mut player = Player::new(&[]);
    player.drop_file(LEVEL);
    player.pop_to_the_end();
    let score = player.play::<StarPop>().game.score().to_string();
    player.send(Go::To(Screen::Of(StarPop::ID, Page::Finished)));
    player.press("Save as CSV");
    let sheet = player.get::<TestClipboard>().0.clone();
    let rows = Vec::from_iter(csv::Reader::from_reader(sheet.as_bytes()).records().flatten());
    assert_eq!((rows.len(), &rows[0][1], &rows[0][2]), (1, "'=1+1 滿天星鬥", &*score));
}
