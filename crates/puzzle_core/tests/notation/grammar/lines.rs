use puzzle_core::{Notation, Reader};

use super::{EIGHT, ROWS, SHEET, STARS, reads};
use crate::{
    CLASSIC, CLASSIC_ROWS, Klotski, Numbers, StarPop, clean, level, refused, saved_forms, utf_16,
};

#[test]
fn encoding() {
    let text = "name: 一字长蛇：经典\n张曹曹马\n张曹曹马\n黄关关赵\n黄甲乙赵\n丙　　丁\n";
    for bytes in saved_forms(text) {
        let level = level::<Klotski>(&bytes);
        let rows = "张曹曹马/张曹曹马/黄关关赵/黄甲乙赵/丙..丁";
        assert_eq!((level.name.chinese(), &*level.rows()), ("一字长蛇：经典", rows));
        let is_guessed = bytes.starts_with(b"name") && str::from_utf8(&bytes).is_err();
        let names_it = level.reading_notes.iter().map(|note| note.to_string().contains("as GBK"));
        assert!(names_it.eq(is_guessed.then_some(true)));
    }
    for name in ["Oʻahu", "Ærø", "Ζήνων"] {
        assert_eq!(level::<Klotski>(format!("name: {name}\n{ROWS}")).name.english(), name);
    }
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        for text in [text, CLASSIC] {
            refused::<Klotski>(
                utf_16(text, order),
                "byte-order mark; save it as plain text in UTF-8",
            );
        }
    }
}

#[test]
fn loose_typing() {
    reads::<Klotski>(
        ROWS,
        &[],
        [
            "\n\n  BAAC  \n\tBAAC\n\n DEEF\t\n \nDGHF\n    I..J \n\n",
            "ＢＡＡＣ／ＢＡＡＣ／ＤＥＥＦ／ＤＧＨＦ／Ｉ．．Ｊ\nｇｏａｌ：　Ａ＝３，１",
            "BAAC\nBAAC\nDEEF\nDGHF\nI。。J",
            "B\u{200b}AAC\nBAAC\u{a0}\nDEEF\nDGHF\nI..J\u{1a}",
        ],
    );
    reads::<Numbers>(
        EIGHT,
        &[],
        ["１，２，３\n４，０，６\n７，５，８", "01 02 03\n\n04 00 06\n07 05 08"],
    );
}

#[test]
fn comments() {
    reads::<Klotski>(
        ROWS,
        &[],
        [
            "// the classic\nBAAC//top\nBAAC // 2\nDEEF\nDGHF\nI..J\ngoal: A=3,1 // the exit",
            "// from https://example.com/#top\nBAAC/BAAC/DEEF/DGHF/I..J",
        ],
    );
    reads::<Numbers>(
        EIGHT,
        &[],
        [
            "# This puzzle is solvable\n1 2 3 # top\n4 0 6#middle\n7 5 8\n# 2 steps",
            "# from https://example.com/#top\n1 2 3/4 0 6/7 5 8 # a/b",
        ],
    );
    assert_eq!(level::<Numbers>(format!("name: Board #1\n{EIGHT}")).name.english(), "Board #1");
    refused::<Klotski>("BAAC/BAAC//DEEF/DGHF/I..J", "`//` starts a comment");
    refused::<Klotski>("BAAC//BAAC/DEEF/DGHF/I..J", "`//` starts a comment");
}

#[test]
fn decoration() {
    reads::<Klotski>(ROWS, &[], [format!("```text\n{CLASSIC_ROWS}```"), format!("sep=,\n{SHEET}")]);
    reads::<Numbers>(
        EIGHT,
        &[],
        [
            "+---+---+---+\n| 1 | 2 | 3 |\n+---+---+---+\n| 4 |   | 6 |\n+---+---+---+\n| 7 | 5 | 8 |\n+---+---+---+",
            "| 1 | 2 | 3 |\n|---|:-:|---|\n| 4 | 0 | 6 |\n| 7 | 5 | 8 |",
            "=====\n1 2 3\n4 0 6\n7 5 8\n=====",
        ],
    );
    reads::<Klotski>("AA/AA/--", &[], ["AA\nAA\n--"]);
}

#[test]
fn row_ends() {
    reads::<Klotski>(
        ROWS,
        &[],
        [CLASSIC_ROWS, "BAAC / BAAC / DEEF / DGHF / I..J", "/BAAC/BAAC/\nDEEF/DGHF/\nI..J"],
    );
    reads::<Numbers>(
        EIGHT,
        &[],
        [
            "1,2,3;4,0,6;7,5,8",
            "1 2 3; 4 0 6; 7 5 8;",
            "1, 2, 3;\n4, 0, 6;\n7, 5, 8;",
            "1; 2; 3\n4; 0; 6\n7; 5; 8",
        ],
    );
    reads::<Numbers>("1 2/3 0/4 5", &[], ["1,2;3,0;4,5"]);
}

#[test]
fn keys() {
    let text = "Rules : PopStar\nlimit: 3\n11\n22\ncollapse: rows";
    assert_eq!(clean::<StarPop>(text), "11/22\nrules: popstar\ncollapse: rows\nlimit: 3");
    for goals in ["A=0,2 B=1,2", "A=0,2, B=1,2", "A=0,2; B = 1, 2", "B=1,2\ngoal: A=0,2"] {
        let text = format!("A#-/B..\ngoal: {goals}");
        assert_eq!(clean::<Klotski>(text), "A#-/B..\ngoal: A=0,2 B=1,2");
    }
    for text in [
        format!("{ROWS}/goal: A=3,0"),
        format!("{SHEET}\"goal: A=3,0\",,,\n"),
        format!("goal: A=3,0,,\n{SHEET}"),
        format!("{SHEET}goal:,\"A=3,0\",,\n"),
    ] {
        assert_eq!(clean::<Klotski>(text), CLASSIC.replace("3,1", "3,0"));
    }
    assert_eq!(level::<Klotski>("aA./goal: a=0,2").game.board().pieces().len(), 2);
}

#[test]
fn mistyped_keys() {
    for line in ["rule: popstar", "Rule: popstar", "Limti: 3", "规则: popstar", "Goal: A=3,1"] {
        refused::<StarPop>(format!("{line}\n{STARS}"), "is not a key of this puzzle");
    }
    for line in ["limit 3", "rules = popstar", "collapse,rows"] {
        refused::<StarPop>(format!("{line}\n{STARS}"), "needs a colon");
    }
}

#[test]
fn links() {
    let link = "https://example.com/g.html#3x2c3s2:2,1,1,3,3,2";
    reads::<StarPop>(
        "211/332",
        &[],
        [
            link.to_owned(),
            "https://example.com/g#3x2c3s2%3A2%2C1%2C1%2C3%2C3%2C2".to_owned(),
            "https://example.com/g#2 1 1/3 3 2".to_owned(),
            format!("<{link}>"),
            format!("来试试我的关卡 {link}。"),
            format!("看{link}很难"),
            format!("look: [this one]({link}), and tell me"),
            format!("Hello all,\ntry {link}.\nBye"),
        ],
    );
    reads::<Klotski>("AAB/AA./C..", &[], ["https://example.com/#AAB/AA./C..\ngoal: A=1,1"]);
    reads::<Klotski>(ROWS, &[], ["看 https://example.com/#1A9BF0C。"]);
    refused::<StarPop>("https://example.com/g.html", "this link has no board");
    refused::<StarPop>("看看 https://example.com/。", "this link has no board");
}

#[test]
fn codes_in_messages() {
    let code = level::<Klotski>(CLASSIC).game.share_code();
    let link = format!("https://example.com/play/#{code}");
    let wrapped = Vec::from_iter(code.as_bytes().chunks(7)).join(&b"\r\n  "[..]);
    let wrapped = String::from_utf8(wrapped).unwrap();
    reads::<Klotski>(
        ROWS,
        &[],
        [
            format!("来试试我的关卡 {link}"),
            format!("{link}。"),
            format!("来试试：{code}，很难"),
            format!("Try {code} and tell me"),
            format!("note: it took me 3 steps 4: wow\n\nhere it is ({link}).\n\nsee you\nsoon"),
            format!("\n `{code}` \n"),
            code.replace(':', "："),
            link.replace("klotski:", "klotski%3A"),
            format!("{wrapped}\nSent from my phone"),
            wrapped,
        ],
    );
    assert_eq!(clean::<Klotski>(format!("{code}\ngoal: A=3,0")), CLASSIC.replace("3,1", "3,0"));
    refused::<Klotski>(format!("{code} or {code}"), "more than one share code");
    refused::<Klotski>(format!("Try {} today", &code[..code.len() - 2]), "mistyped or cut off");
}

/// The rows of each board, or `?`.
fn each<P: Notation>(text: &str) -> Vec<String> {
    let levels = Reader::new(text).read_each::<P>().unwrap();
    levels.map(|level| level.map_or("?".to_owned(), |level| level.game.board_text())).collect()
}

#[test]
fn several_boards() {
    for text in ["112\n221\n\n211\n122", "112/221\n211/122", "One\n112\n221\n\nTwo\n211\n122"] {
        refused::<StarPop>(text, "a second board");
        assert_eq!(each::<StarPop>(text), ["112/221", "211/122"]);
    }
    for text in ["112/221\n11/2\n33/33", "112\n221\n\n11\n2\n\n33\n33\n"] {
        assert_eq!(each::<StarPop>(text), ["112/221", "?", "33/33"]);
    }
    assert_eq!(
        each::<StarPop>("limit: 2\n\nOne\n\n11/22\n\n33/33"),
        ["11/22\nlimit: 2", "33/33\nlimit: 2"]
    );
    assert_eq!(each::<StarPop>("11/22\nlimit: 2\nTwo\n33/33"), ["11/22\nlimit: 2", "33/33"]);
    let list = "# eights\n1  1 2 3 4 0 6 7 5 8\n2  1 2 3 4 0 6 7 7 8\n3  1 2 3 4 0 6 7 5 8";
    assert_eq!(each::<Numbers>(list), [EIGHT, "?", EIGHT]);
    refused::<Numbers>(list, "line 4: a second board");
    assert_eq!(each::<Numbers>("3\n\n1 2 3\n4 0 6\n7 5 8\n\n2\n1 2\n3 0"), [EIGHT, "1 2/3 0"]);
    assert_eq!(each::<Numbers>(&super::FIFTEEN.replace('/', "\n")), [super::FIFTEEN]);
    reads::<StarPop>("112/221/211", &[], ["112\n\n221\n\n211\n"]);
    reads::<StarPop>("11/22/33/11", &["as one board"], ["11\n22\n// next\n33\n11"]);
}
