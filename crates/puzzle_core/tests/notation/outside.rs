//! The Huarongdao CommonCode, and the IDs of Same Game and Fifteen.

use proptest::prelude::*;
use puzzle_core::{Notation, Reader};

use crate::games::{randoms, seeded, star_pop_start};
use crate::{CLASSIC, Klotski, Numbers, StarPop, clean, level, refused};

#[test]
fn a_common_code_in_either_case_with_or_without_its_zeros() {
    for code in [
        "1A9BF0C",
        "0x1a9bf0c00",
        "1a9bf0c00",
        " 1A9BF0C0\r\n",
        "１Ａ９ＢＦ０Ｃ",
        "1A9BF0C\ngoal: A=3,1",
    ] {
        assert_eq!(clean::<Klotski>(code), CLASSIC, "{code}");
    }
    assert_eq!(clean::<Klotski>("4FEA134"), "BCDE/AAFE/AAFG/.HHG/.IJJ\ngoal: A=3,1");
    assert_eq!(level::<Klotski>(CLASSIC).game.board().common_code().unwrap(), "1A9BF0C");
}

#[test]
fn faulty_common_codes() {
    refused::<Klotski>("3", "its piece at cell 0,3 does not fit");
    refused::<Klotski>("14", "its piece at cell 0,0 does not fit");
    let error = refused::<Klotski>("1A9BF0C\ngoal: Z=0,0", "no such piece");
    assert!(error.to_string().starts_with("line 2: the goal"), "{error}");
    refused::<Klotski>("1A9BF0C01", "after the board is full");
    refused::<Klotski>("1A9BF0C000", "more than nine digits");
}

#[test]
fn only_a_goal_makes_a_row_of_hexadecimal_digits() {
    assert_eq!(clean::<Klotski>("B00\ngoal: B=0,2"), "B../\ngoal: B=0,2");
    refused::<Klotski>("A00\ngoal: A=0,2", "CommonCode or a board of one row");
    assert_eq!(clean::<Klotski>("A00/\ngoal: A=0,2"), "A../\ngoal: A=0,2");
    let moved = Reader::new("1A9BF0C").with_key("goal", "A=3,0").read::<Klotski>().unwrap();
    assert_eq!(moved.game.board_text(), CLASSIC.replace("3,1", "3,0"));
    assert_eq!(clean::<Klotski>("A\t\n\t\ngoal: A=1,1"), "A./..\ngoal: A=1,1");
    assert_eq!(clean::<StarPop>("1122334"), "1122334/");
}

#[test]
fn only_a_classic_board_has_a_common_code() {
    for text in [
        "BAAC/BAAC/DEEF/DGHF/I..J\ngoal: A=3,0",
        "BAAC/BAAC/DEEF/DGHF/I..J\ngoal: A=3,1 I=0,0",
        "BAAC/BAAC/DEEF/DGHF/#..J",
        "BAAC/BAAC/DEEF/DDHF/I..J",
        "BAAC/BAAC/DEEF/I..J",
    ] {
        assert_eq!(level::<Klotski>(text).game.board().common_code(), None, "{text}");
    }
}

#[test]
fn a_same_game_id_gives_only_its_board() {
    for id in
        ["3x2c3s2:2,1,1,3,3,2", "3x2c3s1r:2,1,1,\n3,3,2\n", "Seen today\n3x2:2, 1, 1, 3, 3, 2"]
    {
        assert_eq!(clean::<StarPop>(id), "211/332", "{id}");
    }
    assert_eq!(clean::<StarPop>("2x2c3s2:0,1,3,1\nrules: samegame"), ".1/31\nrules: samegame");
    assert_eq!(level::<StarPop>("211/332").game.board().same_game_id(), "3x2c3s2:2,1,1,3,3,2");
}

#[test]
fn faulty_same_game_ids() {
    refused::<StarPop>("3x2c3s2:2,1,1,3,3", "lists 5 tiles, but a 3×2 board has 6");
    refused::<StarPop>("3x2c3s2:2,1,1,3,4,2", "cell 1,1: `4` in the game ID");
    refused::<StarPop>("5x5c3s2#123456", "random seed");
    refused::<StarPop>("99999x99999c3s2:1", "99999×99999");
    refused::<StarPop>("1x1c10s2:1", "10 colours");
}

#[test]
fn a_fifteen_id() {
    assert_eq!(clean::<Numbers>("3x2:1,2,3,4,0,5"), "1 2 3/4 0 5");
    assert_eq!(clean::<Numbers>("https://example.com/fifteen.html#2x3:1,2,3,4,0,5"), "1 2/3 4/0 5");
    refused::<Numbers>("3x2:1,2,3,4,0", "lists 5 tiles, but a 3×2 board has 6");
    refused::<Numbers>("3x2:1,2,3,4,0,4", "cell 1,2: 4 is repeated");
    refused::<Numbers>("3x2:1,2,3,4,0,x", "cell 1,2: `x` cannot stand for a cell");
    for seed in ["4x4#12345", "https://example.com/fifteen.html#4x4%2312345"] {
        refused::<Numbers>(seed, "random seed");
    }
}

#[test]
fn each_is_known_to_be_of_the_other_puzzle() {
    assert!(refused::<Klotski>("3x2c3s2:2,1,1,3,3,2", "star-pop").is_other_puzzle());
    assert!(refused::<Numbers>("3x2c3s2:2,1,1,3,3,2", "star-pop").is_other_puzzle());
    assert!(refused::<StarPop>("3x2:0,1,2,3,4,5", "numbers").is_other_puzzle());
    assert!(refused::<StarPop>("1A9BF0C", "klotski").is_other_puzzle());
    assert!(!refused::<StarPop>(CLASSIC, "goal").is_other_puzzle());
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn common_codes_round_trip(codes in prop::collection::vec("[0-9A-F]{0,8}[1-9A-F]", 20)) {
        for code in codes {
            if let Ok(level) = Reader::new(&code).read::<Klotski>() {
                prop_assert_eq!(level.game.board().common_code(), Some(code));
            }
        }
    }

    #[test]
    fn same_game_ids_round_trip(mut random in randoms()) {
        let game = star_pop_start(&mut random);
        let read = level::<StarPop>(game.board().same_game_id()).game;
        prop_assert_eq!(read.board(), game.board());
    }
}
