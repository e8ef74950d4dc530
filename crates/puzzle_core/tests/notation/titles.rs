//! A title above the board, against a first row and a mistyped row.

use crate::{CLASSIC, CLASSIC_ROWS, Klotski, StarPop, clean, level, refused};

const STARS: &str = "12312\n23123\n11223\n";

#[test]
fn a_title_names_the_board_in_any_layout() {
    let separated = |between: &str| {
        let row =
            |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(between) + "\n";
        CLASSIC_ROWS.lines().map(row).collect::<String>()
    };
    let boards = [
        CLASSIC.to_owned(),
        CLASSIC_ROWS.to_owned(),
        CLASSIC_ROWS.replace('.', " "),
        separated(" "),
        separated(" ").replace('.', " "),
        separated(",").replace('.', ""),
        separated("\t"),
        r#"["BAAC", "BAAC", "DEEF", "DGHF", "I..J"]"#.to_owned(),
        "1A9BF0C".to_owned(),
    ];
    for title in [
        "横刀立马",
        "华容道：横刀立马",
        "第1关 横刀立马",
        "Classic",
        "Level 1",
        "Level 1/40",
        "Klotski: the classic",
        "Blade and Steed (81 moves), by tradition",
        "my first board",
    ] {
        for board in &boards {
            let text = format!("{title}\n{board}");
            assert_eq!(clean::<Klotski>(&text), CLASSIC, "{text}");
            assert_eq!(level::<Klotski>(&text).name.english(), title);
        }
    }
}

#[test]
fn titles_with_subtitles_headings_and_padding() {
    for above in ["# Warm-up\n", "Warm-up\n=======\n", "Warm-up\nBy me, today\n\n", "\"Warm-up\"\n"]
    {
        let level = level::<StarPop>(format!("{above}{STARS}"));
        assert_eq!((level.name.english(), level.game.board().remaining()), ("Warm-up", 15));
    }
    assert_eq!(clean::<StarPop>(format!("Stars\n{STARS}")), clean::<StarPop>(STARS));
    for title in ["Stars,,", "消灭星星,,", "\"Stars, easy\",,", "Stars"] {
        assert_eq!(clean::<StarPop>(format!("{title}\n1,,\n1,2,2")), "1../122", "{title}");
    }
}

#[test]
fn a_first_row_is_not_taken_for_a_title() {
    for rows in ["WXYZ", "1234", "xxyy", "####", "....", "甲甲乙丙", "Wx.."] {
        let rows = format!("{rows}\n{CLASSIC_ROWS}");
        assert_eq!(level::<Klotski>(&rows).game.board().size().height(), 6, "{rows}");
    }
    assert_eq!(clean::<StarPop>("10,,\n1,2,2"), "2../133");
    assert_eq!(clean::<StarPop>("45454\n12312"), "45454/12312");
}

#[test]
fn a_line_that_might_be_a_mistyped_row_is_an_error() {
    for first in
        ["BAA", "BAACC", "BA?C", "BAACBAAC", "BA AC", "XYZ", "XY", "XXYYZZ", "...", "#", "B,AAC"]
    {
        refused::<Klotski>(format!("{first}\nBAAC\nDEEF\nDGHF\nI..J"), "line 1: ");
    }
    for first in ["1231", "123123", "12?12", "1", "4444", "1 2312"] {
        refused::<StarPop>(format!("{first}\n{STARS}"), "line 1: ");
        refused::<StarPop>(format!("Stars and more\n{first}\n{STARS}"), "line 2: ");
    }
    refused::<StarPop>("1,2\n1,2,3\n1,2,3", "mistyped row");
    refused::<StarPop>("1,2,3\n[[1,2,3],[1,2,3]]", "mistyped row");
}

#[test]
fn a_word_as_wide_as_the_board_is_an_error_unless_something_settles_it() {
    let chinese = "张曹曹马\n张曹曹马\n黄关关赵\n黄甲乙赵\n丙..丁";
    for (word, rows) in [("Easy", CLASSIC_ROWS), ("横刀立马", chinese)] {
        refused::<Klotski>(format!("{word}\n{rows}"), "could be a title or a row");
        assert_eq!(clean::<Klotski>(format!("{word}\n\n{rows}")), clean::<Klotski>(rows));
        assert_eq!(clean::<Klotski>(format!("name: {word}\n{rows}")), clean::<Klotski>(rows));
    }
    assert_eq!(level::<Klotski>(format!("横刀立马/\n{chinese}")).game.board().size().height(), 6);
    refused::<StarPop>(",Red\n4,4", "could be a title or a row");
    refused::<StarPop>("\tRed\n\t\n4\t4", "could be a title or a row");
    refused::<StarPop>("A,B,C\n1,2,3\n1,2,2", "could be a title or a row");
}

#[test]
fn a_mistyped_key_is_not_taken_for_a_title() {
    for line in ["rule: popstar", "Rule: popstar", "Limits: 3", "规则: popstar", "goal: A=3,1"] {
        refused::<StarPop>(format!("{line}\n{STARS}"), "is not a key of this puzzle");
    }
    for line in ["limit 3", "rules = popstar", "collapse,rows"] {
        refused::<StarPop>(format!("{line}\n{STARS}"), "needs a colon");
    }
    refused::<Klotski>(format!("Target: A=0,0\n{CLASSIC_ROWS}"), "`Target` is not a key");
}

#[test]
fn names_lose_their_control_characters() {
    let level = level::<StarPop>("name: \u{1b}[31mRed\u{7}\u{202e}\u{9b}!\n11");
    assert_eq!(level.name.english(), "[31mRed!");
}
