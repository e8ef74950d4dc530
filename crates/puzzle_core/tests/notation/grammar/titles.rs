use super::{EIGHT, FIFTEEN, ROWS, SHEET, STARS, reads};
use crate::{CLASSIC_ROWS, Klotski, Numbers, StarPop, clean, level, refused};

const NOTED: &[&str] = &["as a title"];
const CHINESE: &str = "张曹曹马\n张曹曹马\n黄关关赵\n黄甲乙赵\n丙..丁";
const TITLES: [&str; 9] = [
    "横刀立马",
    "华容道：横刀立马",
    "第1关 横刀立马",
    "Classic",
    "Level 1",
    "Level 1/40",
    "Klotski: the classic",
    "Blade and Steed (81 moves), by tradition",
    "my first board",
];

#[track_caller]
fn takes_every_title<P: puzzle_core::Notation>(rows: &str, boards: &[&str]) {
    for (title, board) in TITLES.iter().flat_map(|title| boards.iter().map(move |it| (title, it))) {
        let text = format!("{title}\n{board}");
        reads::<P>(rows, NOTED, [&text]);
        assert_eq!(level::<P>(&text).name.english(), *title);
    }
}

#[test]
fn title_of_another_width() {
    let spaced = SHEET.replace(",,,", ",.,.,").replace(',', " ");
    let [blanks, spaced_blanks] = [CLASSIC_ROWS, &spaced].map(|rows| rows.replace('.', " "));
    let tabbed = SHEET.replace(',', "\t");
    takes_every_title::<Klotski>(
        ROWS,
        &[ROWS, CLASSIC_ROWS, SHEET, &blanks, &spaced, &spaced_blanks, &tabbed],
    );
    reads::<Klotski>(ROWS, NOTED, ["LEVEL 12\n", "2024-01-01\n\n"].map(|it| it.to_owned() + ROWS));
    reads::<Klotski>(&CHINESE.replace('\n', "/"), NOTED, [format!("华容道：横刀立马\n{CHINESE}")]);
    for (above, titles) in [
        ("# Warm-up", 1),
        ("Warm-up\n=======", 1),
        ("\"Warm-up\"", 1),
        ("Warm-up\nBy me, today\n", 2),
    ] {
        let level = level::<StarPop>(format!("{above}\n{STARS}"));
        assert_eq!((level.name.english(), &*level.rows()), ("Warm-up", "12312/23123/11223"));
        assert_eq!(level.reading_notes.len(), titles);
    }
    let padded = ["Stars,,", "消灭星星,,", "\"Stars, easy\",,"];
    reads::<StarPop>("1../122", NOTED, padded.map(|title| format!("{title}\n1,,\n1,2,2")));
    assert_eq!(clean::<StarPop>("10,,\n1,2,2"), "2../133");

    for first in ["BAA", "BAACC", "BAACBAAC", "BA AC", "XYZ", "XY", "XXYYZZ", "...", "#", "B,AAC"] {
        refused::<Klotski>(format!("{first}\nBAAC\nDEEF\nDGHF\nI..J"), "a title or a mistyped row");
    }
    for first in ["1231", "123123", "4554545", "4554544", "1", "1 2312", ">^"] {
        refused::<StarPop>(format!("{first}\n{STARS}"), "line 1: ");
        refused::<StarPop>(format!("Stars and more\n{first}\n{STARS}"), "line 2: ");
    }
    refused::<StarPop>("RRG/GGR\nthanks", "line 2: the rows are ragged");
}

#[test]
fn title_as_wide_as_the_rows() {
    reads::<StarPop>(
        "12312/23123/11223",
        NOTED,
        ["Stars", "Hello", "go on", "消灭小星星"].map(|it| format!("{it}\n{STARS}")),
    );
    reads::<StarPop>("RRGG/GGRR", NOTED, ["Wow!\nRRGG\nGGRR", "好难啊!\nRRGG\nGGRR"]);
    reads::<StarPop>("112/221", NOTED, ["my first board\n1 1 2\n2 2 1"]);
    for row in ["WXYZ", "1234", "xxyy", "####", "....", "甲甲乙丙", "Wx..", "wXYz", "Tiny/"] {
        reads::<Klotski>(
            &format!("{}/{ROWS}", row.trim_matches('/')),
            &[],
            [format!("{row}\n{CLASSIC_ROWS}")],
        );
    }
    reads::<StarPop>("B$Y!/RRGG", &[], ["B$Y!\nRRGG"]);
    for (word, rows) in [("Tiny", CLASSIC_ROWS), ("横刀立马", CHINESE)] {
        refused::<Klotski>(format!("{word}\n{rows}"), "could be a title or a row");
        assert_eq!(clean::<Klotski>(format!("{word}\n\n{rows}")), clean::<Klotski>(rows));
        assert_eq!(clean::<Klotski>(format!("name: {word}\n{rows}")), clean::<Klotski>(rows));
        assert_eq!(level::<Klotski>(format!("name: x\n{word}\n{rows}")).cells().size().height(), 6);
    }
    for text in [",Red\n4,4", "\tRed\n\t\n4\t4", "A,B,C\n1,2,3\n1,2,2", "A B C\n1 2 3\n1 2 2"] {
        refused::<StarPop>(text, "could be a title or a row");
    }
    for first in ["**J*", "@@F@", "BA?C"] {
        refused::<Klotski>(format!("{first}\nBAAC\nBAAC\nDEEF\nDGHF"), "line 1: cell 0,");
    }
}

#[test]
fn title_of_numbers() {
    let boards = [
        EIGHT,
        "1 2 3\n4 x 6\n7 5 8",
        "3\n1 2 3\n4   6\n7 5 8",
        "1 2 3 4 0 6 7 5 8",
        "1,2,3\n4,0,6\n7,5,8",
    ];
    takes_every_title::<Numbers>(EIGHT, &boards);
    reads::<Numbers>("1 2/3 0", NOTED, ["Level 1\n1 2\n3 0", "A,B\n1,2\n3,0"]);
    refused::<Numbers>("inf,2,3\n4,0,6\n7,5,8", "cell 0,0: `inf` cannot stand for a cell");
    reads::<Numbers>("0 1/2 3", &[], ["gap 1\n2 3", "空 1\n2 3"]);
    reads::<Numbers>(FIFTEEN, NOTED, [format!("15 puzzle no. 2\n{}", FIFTEEN.replace('/', "\n"))]);
}

#[test]
fn title_of_an_array_or_code() {
    takes_every_title::<Klotski>(ROWS, &[r#"["BAAC", "BAAC", "DEEF", "DGHF", "I..J"]"#, "1A9BF0C"]);
    takes_every_title::<StarPop>("211/332", &["3x2c3s2:2,1,1,3,3,2"]);
    refused::<StarPop>("1,2,3\n[[1,2,3],[1,2,3]]", "could be a title or a row");
}
