//! Share codes. Saved games are stored as these, so every release must go on reading the fixtures.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use puzzle_core::Direction::{Down, Left, Right, Up};
use puzzle_core::star_pop::{self, Colour};
use puzzle_core::{Cell, Notation, Puzzle, Reader, klotski};

use crate::reading::sealed;
use crate::{CLASSIC, Klotski, StarPop, level, refused};

pub const KLOTSKI: &str = include_str!("../fixtures/klotski-v1.code");
pub const STAR_POP: &str = include_str!("../fixtures/star-pop-v1.code");

fn played<P: Notation>(text: &str, moves: &[P::Move]) -> P {
    let mut game = level::<P>(text).game;
    moves.iter().for_each(|action| _ = game.play(action).unwrap());
    game
}

fn klotski_game() -> Klotski {
    let slide = |piece, path: &[_]| klotski::Move { piece, path: path.to_vec() };
    let moves = [slide(1, &[Down, Right, Right, Up]), slide(2, &[Left]), slide(0, &[Right])];
    played("曹 a # .\n曹 . - .\n. 10 . .\ngoal: 曹=1,3 a=0,0\ngates: 0,1", &moves)
}

fn star_pop_game() -> StarPop {
    use star_pop::Move::{Brush, Hammer, Pop, Shuffle};
    let ninth = Colour::new(8).unwrap();
    let moves =
        [Pop(Cell::new(0, 0)), Hammer(Cell::new(2, 3)), Brush(Cell::new(2, 0), ninth), Shuffle(7)];
    played("11../1223/4423\nrules: samegame\ncollapse: rows\nlimit: 20", &moves)
}

/// The body of `code`, without its checksum.
pub fn body(code: &str) -> Vec<u8> {
    let mut bytes = URL_SAFE_NO_PAD.decode(code.trim().rsplit(':').next().unwrap()).unwrap();
    bytes.truncate(bytes.len() - 4);
    bytes
}

#[test]
fn the_frozen_codes_open() {
    assert_eq!(klotski_game().share_code(), KLOTSKI.trim());
    assert_eq!(level::<Klotski>(KLOTSKI).game, klotski_game());
    assert_eq!(star_pop_game().share_code(), STAR_POP.trim());
    let game = level::<StarPop>(STAR_POP).game;
    assert_eq!(game, star_pop_game());
    // The shuffle is stored as its seed, so what it does is frozen too.
    assert_eq!(
        StarPop::new(game.board().clone(), Default::default()).board_text(),
        "..../924./322."
    );
}

#[test]
fn codes_are_short() {
    assert!(level::<Klotski>(CLASSIC).game.share_code().len() <= 50);
    let board = star_pop::Deal::default().board(1).unwrap();
    assert!(StarPop::new(board, Default::default()).share_code().len() <= 80);
}

#[test]
fn every_typo_and_every_cut_is_refused() {
    let code = STAR_POP.trim();
    for place in 0..code.len() {
        let (before, after) = (&code[..place], &code[place + 1..]);
        let typos = "AZaz09-_:".chars().map(|typo| format!("{before}{typo}{after}"));
        for typed in typos.chain([format!("{before}{after}")]).filter(|typed| typed != code) {
            assert!(!refused::<StarPop>(&typed, "").is_other_puzzle(), "{typed}");
        }
        if place > "PS1".len() {
            refused::<StarPop>(before, "mistyped or cut off");
        }
    }
}

#[test]
fn newer_and_foreign_codes_are_known() {
    refused::<Klotski>(KLOTSKI.replace("PS1", "PS2"), "version 2");
    assert!(refused::<Klotski>(STAR_POP, "`star-pop`, not klotski").is_other_puzzle());
}

#[test]
fn moves_are_replayed_and_not_trusted() {
    // The two codes differ in one tile, so one's moves can be put after the other's board.
    let pop = [star_pop::Move::Pop(Cell::new(0, 0))];
    let mut forged = body(&played::<StarPop>("1122/2121/1212/2121", &pop).share_code());
    let other = body(&level::<StarPop>("1222/2121/1212/2121").game.share_code());
    forged[..4].copy_from_slice(&other[..4]);
    refused::<StarPop>(sealed("star-pop", &forged), "move 1 of the share code breaks the rules");
    refused::<StarPop>(sealed("star-pop", &[body(STAR_POP), vec![0]].concat()), "mistyped");
}

#[test]
fn a_game_of_ten_thousand_moves_reads_back() {
    let mut game = level::<Klotski>("A../B../...\ngoal: A=2,2").game;
    for turn in 0..10_000 {
        game.play(&klotski::Move { piece: turn % 2, path: vec![[Right, Left][turn / 2 % 2]] })
            .unwrap();
    }
    assert_eq!(game.moves().len(), 10_000);
    assert_eq!(level::<Klotski>(game.share_code()).game, game);
}

#[test]
fn endless_props_are_refused() {
    let mut game = level::<StarPop>("11").game;
    (0..20_000).for_each(|seed| _ = game.play(&star_pop::Move::Shuffle(seed)).unwrap());
    assert_eq!(level::<StarPop>(game.share_code()).game, game);
    game.play(&star_pop::Move::Shuffle(0)).unwrap();
    refused::<StarPop>(game.share_code(), "20001 moves, but the limit is 20000");
}

#[test]
fn an_override_applies_to_the_starting_board() {
    let level = Reader::new(STAR_POP).with_key("limit", "1").read::<StarPop>().unwrap();
    assert_eq!(level.game.board_text(), star_pop_game().board_text().replace("20", "1"));
    assert!(level.game.moves().is_empty());
}

#[test]
fn a_label_carries_a_levels_name_and_stars_and_a_damaged_one_leaves_the_board() {
    let file = r#"(version: 1, puzzle: "star-pop", levels: [
        (name: (en: "Sky", zh: "滿天星鬥"), note: (en: "Mind the gap"), board: "1122", stars: (1, 2, 3))])"#;
    let (sent, code) = (level::<StarPop>(file), include_str!("../fixtures/label-v1.code").trim());
    assert_eq!(sent.share_code(), code);
    let got = level::<StarPop>(&format!("来试试 https://example.org/#{code}。"));
    assert_eq!((&got.name, &got.target, &got.game), (&sent.name, &sent.target, &sent.game));
    assert_eq!(got.note.english(), "Mind the gap");
    let cut = level::<StarPop>(&code[..code.len() - 3]);
    assert!(cut.game == sent.game && cut.name.is_empty() && cut.reading_notes.len() == 1);
}
