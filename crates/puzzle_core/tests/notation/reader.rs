//! The reader's options, and what it does with a board once it has the cells.

use puzzle_core::{Notation, Reader};

use crate::{CLASSIC, CLASSIC_ROWS, Klotski, StarPop, clean, level, refused};

#[test]
fn overrides_replace_keys_even_wrong_or_missing_ones() {
    for text in ["AB./C..", "AB./C..\ngoal: Z=9,9", "AB./C..\ngoal: A=0,2"] {
        let reader = Reader::new(text).with_key("goal", "B=1,1").with_key("goal", "C=0,0");
        assert_eq!(
            reader.read::<Klotski>().unwrap().game.board_text(),
            "AB./C..\ngoal: B=1,1 C=0,0"
        );
    }
    let reader = Reader::new("11/22\nrules: x\nlimit: 2").with_key("rules", "samegame");
    assert_eq!(
        reader.read::<StarPop>().unwrap().game.board_text(),
        "11/22\nrules: samegame\nlimit: 2"
    );
}

#[test]
fn packs_have_limits_that_our_own_stored_copies_are_spared() {
    let pack = |name: usize, levels: usize| {
        let (name, levels) = ("n".repeat(name), "(board: \"11\"),".repeat(levels));
        format!("(version: 1, puzzle: \"star-pop\", name: (en: \"{name}\"), levels: [{levels}])")
    };
    assert!(Reader::new(&pack(200, 2000)).read_each::<StarPop>().is_ok());
    refused::<StarPop>(pack(201, 1), "limit of 200 characters");
    refused::<StarPop>(pack(1, 2001), "the limit is 2000");
    assert!(Reader::new(&pack(201, 2001)).without_limits().read_each::<StarPop>().is_ok());
}

#[test]
fn boards_parse_and_display() {
    let game: Klotski = CLASSIC_ROWS.parse().unwrap();
    assert_eq!(game.board().to_string(), CLASSIC);
    assert_eq!(&CLASSIC.parse::<puzzle_core::klotski::Board>().unwrap(), game.board());
}

#[test]
fn stars_parse_and_display_without_their_names_or_rules() {
    let board: puzzle_core::star_pop::Board = "R..\nRGG\nlimit: 2".parse().unwrap();
    assert_eq!(board.to_string(), "2../211");
}

#[test]
fn letters_of_either_case_differ_and_digits_keep_their_colours() {
    assert_eq!(level::<Klotski>("aA./goal: a=0,2").game.board().pieces().len(), 2);
    assert_eq!(clean::<StarPop>("aA/AA"), "21/11");
    assert_eq!(clean::<StarPop>("97/77"), "97/77");
}

#[test]
fn names_lose_their_control_characters() {
    let level = level::<StarPop>("name: \u{1b}[31mRed\u{7}\u{202e}\u{9b}!\n11");
    assert_eq!(level.name.english(), "[31mRed!");
}
