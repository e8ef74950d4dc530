//! What is impossible or ambiguous is refused, with the place and the cause.

use puzzle_core::MAX_INPUT_BYTES;

use crate::{CLASSIC_ROWS, Klotski, StarPop, clean, level, refused};

#[test]
fn impossible_klotski_boards() {
    for (text, cause) in [
        ("", "no board"),
        ("// nothing\nname: x\n", "no board"),
        (
            "BAAC\nBAAC\nDEF\nDGHF\nI..J",
            "line 3: the rows are ragged: row 2 is 3 wide, but others are 4",
        ),
        ("BAA/BAAC/DEEF/DGHF/I..J", "line 1: the rows are ragged: row 0 is 3 wide"),
        ("BAAC\nBAAC\nDEEF\nDGHF\nI..J\nthe end", "line 6: "),
        ("BAAC\nBAAC\nDE?F\nDGHF\nI..J", "line 3: cell 2,2: `?` cannot stand for a cell"),
        ("BAAC\nBAAC\nDE F\nDGHF\nI..J", "line 3: cell 2,2: `␣`"),
        ("BAAC\nBAAC\nDE\u{1b}F\nDGHF\nI..J", "`<U+001B>`"),
        ("BAAC/BAAC/DEEF/DGGF/G..J", "piece G is in two separate places: cell 4,0"),
        ("AB./...", "no goal, and no default"),
        ("AA./AA.", "no goal, and no default"),
        ("AABB/AABB/....", "no goal, and no default"),
        ("AB.\ngoal: Z=0,0", "line 2: the goal names `Z`"),
        ("AB.\ngoal: a=0,0", "line 2: the goal names `a`"),
        ("AA.\ngoal: A=0,2", "the goal of piece A is off the board"),
        ("A.#\ngoal: A=0,2", "covers the wall at cell 0,2"),
        ("AB.\ngoal: A=0,2 B=0,2", "overlap"),
        ("AB.\ngoal: A=0,2 A=0,1", "line 2: piece A has two goals"),
        ("AB.\ngoal: A=-1,0", "line 2: `A=-1,0` is not a goal"),
        ("AB.\ngoal: A=0,1,2", "is not a goal"),
        ("AB.\ngoal:", "is not a goal"),
        ("AB.\ngoal: A=0,2\ngates: 0,1", "piece B cannot stand on cell 0,1"),
        ("AB.\ngoal: A=0,2\ngates: 5,5", "line 3: `5,5`"),
    ] {
        refused::<Klotski>(text, cause);
    }
}

#[test]
fn impossible_star_pop_boards() {
    for (text, cause) in [
        ("12/.2", "the tile at cell 0,0 is floating"),
        (".2/12/02", "the tile at cell 1,0 is floating"),
        ("../..", "no tiles"),
        ("12/1@", "line 1: cell 1,1: `@`"),
        ("1,2\n1,2.5", "line 2: cell 1,1: `2.5`"),
        ("ABCDE/FGHIJ", "10 colours"),
        ("11\nrules: best", "line 2: `best` is not one of classic, popstar, samegame"),
        ("11\ncollapse: up", "not one of columns, rows"),
        ("11\nlimit: 0", "line 2: the limit `0`"),
        ("11\nlimit: 99999999999999999999", "the limit"),
        ("limit: 1\n11\nlimit: 2", "line 3: `limit` is given twice"),
        ("name: a\nname: b\n11", "line 2: `name` is given twice"),
        ("11\nempty: abc", "cannot mark empty cells"),
    ] {
        refused::<StarPop>(text, cause);
    }
}

#[test]
fn faulty_arrays() {
    for (text, cause) in [
        ("[[1,2],\n[1,2,3],\n[1,2,3]]", "line 1: the rows are ragged: row 0 is 2 wide"),
        ("[[1,2],[1,2]", "never closed"),
        ("[[1,2],[1,'2]]", "never closed"),
        ("[[1,2},[1,2]]", "out of place"),
        ("[[1,,2],[1,2]]", "out of place"),
        ("[[1,2],[],[1,2]]", "out of place"),
        ("[[1,2],3]", "out of place"),
        ("[[1,2]]\n[[1,2]]", "line 2: a second board"),
        ("[[[1,2],[1,2]],[1,2]]", "nested too deeply"),
        ("[[1,-2]]", "`-2` cannot stand for a cell"),
        ("[1,2,1,2]", "where its rows end"),
        ("np.array([1,2,1,2])", "where its rows end"),
    ] {
        refused::<StarPop>(text, cause);
    }
}

#[test]
fn bytes_that_are_not_text() {
    for bytes in
        [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], b"11\n\xff\n", b"\xef\xbb\xbf1\xe91", b"\0\0"]
    {
        refused::<StarPop>(bytes, "not text");
    }
}

#[test]
fn the_limits_themselves_are_allowed() {
    let rows = |width: usize, height| vec!["1".repeat(width); height].join("\n");
    assert_eq!(level::<StarPop>(rows(32, 32)).game.board().remaining(), 1024);
    refused::<StarPop>(rows(33, 32), "33×32");
    refused::<StarPop>(rows(32, 33), "32×33");

    let pieces = |count: usize| {
        let name = |index: usize| if index < count { index.to_string() } else { ".".to_owned() };
        let row = |row: usize| Vec::from_iter((row * 16..row * 16 + 16).map(name)).join(" ");
        Vec::from_iter((0..9).map(row)).join("\n") + "\ngoal: 0=8,15"
    };
    assert_eq!(level::<Klotski>(pieces(128)).game.board().pieces().len(), 128);
    refused::<Klotski>(pieces(129), "129 pieces");

    let mut text = format!("{CLASSIC_ROWS}//");
    text += &" ".repeat(MAX_INPUT_BYTES - text.len());
    assert_eq!(clean::<Klotski>(&text), crate::CLASSIC);
    refused::<Klotski>(text + " ", "limit of 1 MiB");
}

#[test]
fn huge_and_deep_input_gets_a_short_message() {
    for unit in ["[", "{", "(", "1", "1\n", "1,", "1/", "[1],", "(a:"] {
        for length in [10_000, MAX_INPUT_BYTES] {
            let error = refused::<StarPop>(unit.repeat(length / unit.len()), "");
            assert!(error.to_string().len() < 300, "{error}");
        }
    }
}
