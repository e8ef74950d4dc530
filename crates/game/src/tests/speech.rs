//! What a screen reader is told. `tests/window/reader.rs` listens on the real bus.

use accesskit::{Action, ActionRequest, Role, Toggled, TreeId};
use puzzle_core::Puzzle;

use super::harness::{Klotski, Numbers, Player, StarPop};
use crate::interface::locale::Language;
use crate::interface::screen::{Dialog, Go, Page, Screen};

#[test]
fn the_cursor_reads_its_group_and_moves_and_endings_are_announced() {
    let mut player = Player::on_board::<StarPop>("2../111");
    player.listen();
    assert_eq!(player.hears_focus(), "Red, group of 3, 9 points, row 2, column 1");
    player.keys("b");
    assert!(player.hears().contains("Row 1: Yellow, Empty, Empty\nRow 2: Red, Red, Red"));
    player.keys("up");
    assert_eq!(player.hears_focus(), "Yellow, row 1, column 1");
    player.set(|settings| settings.language = Some(Language::Chinese));
    assert_eq!(player.hears_focus(), "黄色，第 1 行第 1 列");
    player.keys("down space");
    assert!(player.hears().contains("3 颗红星 +9，第 2 行第 1 列"), "{}", player.hears());
    player.until("the ending", |player| player.hears().contains(", 得分 909"));
}

#[test]
fn a_piece_tells_its_ways_and_its_goal_and_a_hint_tells_the_move() {
    let mut player = Player::new(&["klotski"]);
    player.listen();
    player.keys("up up up right");
    let expected = "Cao Cao, row 2, column 2, cannot move, 2 wide, 2 high, \
        its top left must reach row 4, column 2";
    assert_eq!(player.hears_focus(), expected);
    player.keys("space down");
    assert!(player.hears().contains("Cao Cao is blocked that way."));

    let mut player = Player::on_board::<Numbers>("1 2\n0 3");
    player.listen();
    assert_eq!(player.hears_focus(), "Gap, row 2, column 1. Can slide: 1 down, 3 left");
    player.keys("h h");
    player.until("the hint", |player| player.hears().contains("Hint: 3 left"));
}

#[test]
fn controls_have_their_state_and_obey_the_reader() {
    let mut player = Player::new(&["klotski"]);
    player.listen();
    let find = |player: &Player, name: &str| {
        let mut controls = player.spoken_nodes().filter(|(_, node)| node.role() == Role::Button);
        controls.find(|(_, node)| node.label() == Some(name)).cloned().expect(name)
    };
    assert!(find(&player, "Undo").1.is_disabled());
    player.send(Go::To(Screen::Of(Klotski::ID, Page::Own("setup"))));
    let states = ["30", "50"].map(|name| find(&player, name).1.toggled());
    assert_eq!(states, [Some(Toggled::True), Some(Toggled::False)]);

    player.send(Go::Open(Dialog::Settings));
    player.press("Play");
    let (target_node, _) = find(&player, "Coach, On, Next");
    let request =
        ActionRequest { action: Action::Click, target_tree: TreeId::ROOT, target_node, data: None };
    player.send(bevy::a11y::ActionRequest(request));
    assert_eq!(find(&player, "Coach, Off, Next").0, target_node);
}
