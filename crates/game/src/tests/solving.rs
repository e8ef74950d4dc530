//! Solve my puzzle: entering a board, and following the answer.

use puzzle_core::{Notation, Puzzle};

use super::harness::{Klotski, Numbers, Player, StarPop};
use crate::interface::screen::{Go, Page, Screen};
use crate::platform::exchange::Exchanged;
use crate::play::learn::coach::coachable::Coachable;
use crate::play::learn::entering::entry::Enterable;
use crate::play::learn::entering::state::Entering;

impl Player {
    fn at_entry<P: Enterable>() -> Self {
        let mut player = Self::new(&[]);
        player.send(Go::To(Screen::Of(P::ID, Page::Home)));
        player.press("Solve my puzzle");
        player
    }

    fn entered<P: Enterable>(&self) -> Option<P> {
        self.get::<Entering<P>>().game().ok()
    }

    pub(super) fn await_way<P: Coachable>(&mut self) {
        self.until("the way", |player| {
            player.screen() == Screen::Of(P::ID, Page::Way) && !player.play::<P>().undone.is_empty()
        });
    }

    /// Gives how many times Next was needed.
    fn follow_way<P: Coachable>(&mut self) -> usize {
        let mut presses = 0;
        while !self.play::<P>().game.is_over() {
            self.await_way::<P>();
            self.keys("space");
            presses += 1;
        }
        presses
    }

    fn paste(&mut self, text: &str) {
        self.send(Exchanged::Pasted(text.into()));
        self.frames(2);
    }
}

#[test]
fn a_wooden_set_takes_one_press_for_each_piece_and_keeps_its_names() {
    let mut player = Player::at_entry::<Klotski>();
    let pieces = ["Ma Chao", "Cao Cao", "Huang Zhong", "Zhao Yun", "Guan Yu, lying", "Zhang Fei"];
    pieces.into_iter().chain(["Soldier"; 3]).for_each(|name| player.press_named(name));
    player.stroke(&[(4, 3)]);
    player.press_named("Soldier");
    player.press_named("Solve");
    player.await_way::<Klotski>();
    let board = player.play::<Klotski>().game.board().to_string();
    assert!(board.starts_with("马曹曹黄/马曹曹黄/赵关关张/"), "{board}");
    player.until("the proof", |player| player.shows("Move 1 of 81"));
    assert_eq!(player.follow_way::<Klotski>(), 81);
    assert!(player.summary::<Klotski>().tables.is_empty());
    player.press("Done");
    assert_eq!(player.screen(), Screen::Of(Klotski::ID, Page::Enter));
}

#[test]
fn a_swapped_pair_is_told_at_once_and_mended_by_a_drag() {
    let mut player = Player::at_entry::<Numbers>();
    for number in [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 14] {
        player.press_named(&number.to_string());
    }
    player.until("the slip", |player| player.entered::<Numbers>().is_none());
    player.frames(1);
    assert!(player.shows("cannot be solved"));
    player.stroke(&[(3, 1), (3, 2)]);
    player.stroke(&[(3, 2), (3, 3)]);
    assert!(player.entered::<Numbers>().unwrap().board_text().ends_with("13 14 0 15"));
    player.keys("ctrl+z");
    assert!(player.entered::<Numbers>().is_none(), "it is solved already");
}

#[test]
fn the_way_keeps_its_place_and_is_found_again_after_a_wrong_move() {
    let mut player = Player::at_entry::<Numbers>();
    player.keys("5 1 space 2 4 9 6 3 8 1 3 1 0 7 1 1 0 1 4 1 5 enter");
    player.await_way::<Numbers>();
    player.keys("space space space ctrl+z");
    let left = player.play::<Numbers>().game.clone();
    assert_eq!(left.moves().len(), 2);

    let mut player = Player::in_home(player.quit(), &["--continue"]);
    player.await_way::<Numbers>();
    assert_eq!(player.play::<Numbers>().game, left);
    player.stroke(&[(3, 0)]);
    player.stroke(&[(0, 3)]);
    player.stroke(&[(0, 0)]);
    assert_ne!(player.play::<Numbers>().game.board(), left.board());
    assert!(player.follow_way::<Numbers>() > 0);
}

#[test]
fn stars_are_painted_and_popped_to_the_end() {
    let mut player = Player::at_entry::<StarPop>();
    player.stroke(&[(9, 0), (9, 1), (9, 2)]);
    player.stroke(&[(7, 0)]);
    assert!(player.entered::<StarPop>().is_none(), "a star is in the air");
    player.stroke(&[(8, 0)]);
    player.keys("enter");
    assert_eq!(player.follow_way::<StarPop>(), 1);
    assert_eq!(player.play::<StarPop>().game.board().tiles().count(), 0);
}

#[test]
fn the_way_starts_where_the_player_stands_and_leaves_the_game_as_it_was() {
    let mut player = Player::new(&["klotski"]);
    player.stroke(&[(4, 0), (4, 1)]);
    let own = player.play::<Klotski>().game.clone();
    player.press("Show me the way");

    player.await_way::<Klotski>();
    assert_eq!(player.play::<Klotski>().game.board(), own.board());
    player.keys("ctrl+z space space esc");
    assert_eq!(player.screen(), Screen::Of(Klotski::ID, Page::Play));
    assert_eq!(player.play::<Klotski>().game, own);
    assert!(!player.play::<Klotski>().help.is_none());
}

#[test]
fn a_link_is_found_inside_a_chat_message() {
    let sender = Player::new(&["numbers", "--seed", "5"]);
    let game = sender.play::<Numbers>().game.clone();
    for (before, after) in [("来试试我的关卡 ", ""), ("", "。"), ("Try this:", " (hard!)")]
    {
        let mut player = Player::new(&["klotski"]);
        player.paste(&format!("{before}https://example.org/play/#{}{after}", game.share_code()));
        assert_eq!(player.play::<Numbers>().game, game);
    }
}

/// A screenshot: flat discs on a plain page.
pub(super) fn picture_of(rows: &[&str]) -> Exchanged {
    use resvg::tiny_skia::{Color, FillRule, Paint, PathBuilder, Pixmap, Transform};
    const INKS: [[u8; 3]; 4] = [[220, 50, 50], [240, 200, 40], [50, 180, 70], [50, 110, 230]];
    let mut page = Pixmap::new(420, 640).unwrap();
    page.fill(Color::from_rgba8(24, 24, 36, 255));
    for (row, cells) in rows.iter().enumerate() {
        for (column, cell) in cells.bytes().enumerate() {
            let ([red, green, blue], mut paint) =
                (INKS[usize::from(cell - b'1')], Paint::default());
            paint.set_color_rgba8(red, green, blue, 255);
            let disc = PathBuilder::from_circle(
                48.0 + 46.0 * column as f32,
                180.0 + 46.0 * row as f32,
                21.0,
            );
            page.fill_path(&disc.unwrap(), &paint, FillRule::Winding, Transform::identity(), None);
        }
    }
    Exchanged::Pixels([420, 640], page.take())
}

#[test]
fn a_picture_is_read_shown_for_correction_and_solved() {
    let rows = [
        "12341122", "22143341", "31124423", "44231132", "13342214", "21413321", "34122443",
        "11234312",
    ];
    let mut player = Player::new(&[]);
    player.send(picture_of(&rows));
    player.press("Star Pop");
    player.until("the reading", |player| player.screen() == Screen::Of(StarPop::ID, Page::Picture));
    player.frames(2);
    let read = |player: &Player| player.entered::<StarPop>().unwrap().board().to_string();
    assert_eq!(read(&player), rows.join("/"));
    player.keys("ctrl+z");
    assert_eq!(read(&player), rows.join("/"), "the reading itself is not undone");
    player.stroke(&[(0, 1)]);
    assert!(read(&player).starts_with("11341122/"));
    player.press_named("Solve");
    assert!(player.follow_way::<StarPop>() > 5);
}

#[test]
fn a_file_that_only_looks_like_a_picture_is_named() {
    let mut player = Player::at_entry::<Klotski>();
    let contents = Ok(b"\x89PNG\r\n\x1a\n and no more".to_vec());
    player.send(Exchanged::File { name: "cut.png".into(), contents });
    player.until("the refusal", |player| player.shows("Cannot open the picture"));
    assert_eq!(player.screen(), Screen::Of(Klotski::ID, Page::Enter));
}
