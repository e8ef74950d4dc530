//! Board text as people type, paste and save it reads as the clean form does.

use puzzle_core::{Cell, Level, Notation};

use crate::{CLASSIC, CLASSIC_ROWS, Klotski, StarPop, clean, level, saved_forms};

#[test]
fn the_classic_opening_in_every_layout() {
    for text in [
        CLASSIC,
        CLASSIC_ROWS,
        "BAAC / BAAC / DEEF / DGHF / I..J",
        "/BAAC/BAAC/\nDEEF/DGHF/\nI..J/goal: A=3,1",
        "\n\n  BAAC  \n\tBAAC\n\n DEEF\t\n \nDGHF\n    I..J \n\n",
        "// the classic\nGOAL : A = 3, 1 // the exit\nBAAC//top\nBAAC // 2\nDEEF\nDGHF\nI..J",
        "ＢＡＡＣ／ＢＡＡＣ／ＤＥＥＦ／ＤＧＨＦ／Ｉ．．Ｊ\nｇｏａｌ：　Ａ＝３，１",
        "BAAC\nBAAC\nDEEF\nDGHF\nI。。J",
        "B\u{200b}AAC\nBAAC\u{a0}\nDEEF\nDGHF\nI..J\u{1a}",
        "```text\nBAAC\nBAAC\nDEEF\nDGHF\nI..J\n```",
        "B A A C\nB A A C\nD E E F\nD G H F\nI . . J",
        "  B  A  A  C\nB A A C \nD E E F\nD G H F\nI 0 0 J",
        "BAAC\nBAAC\nDEEF\nDGHF\nI00J",
        "BAAC\nBAAC\nDEEF\nDGHF\nIxxJ\nempty: x",
    ] {
        assert_eq!(clean::<Klotski>(text), CLASSIC, "{text}");
    }
}

#[test]
fn spreadsheets() {
    let csv = "B,A,A,C\nB,A,A,C\nD,E,E,F\nD,G,H,F\nI,,,J\n";
    let quoted = |line: &str| format!("\"{}\"\n", line.replace(',', "\",\""));
    for text in [
        csv.to_owned(),
        csv.replace(',', ";"),
        csv.replace(',', "\t"),
        csv.replace(',', "，"),
        csv.replace(',', " , "),
        csv.replace("I,,,J", "I,.,.,J"),
        csv.replace("I,,,J", "I,0,0,J"),
        csv.replace("I,,,J", "I,-1,-1,J"),
        format!("sep=,\n{csv}"),
        csv.lines().map(quoted).collect(),
        format!("{csv}\"goal: A=3,1\",,,\n"),
        format!("goal: A=3,1,,\n{csv}"),
        format!("{csv}goal:,\"A=3,1\",,\n"),
        "BAAC,\nBAAC,\nDEEF,\nDGHF,\nI..J,\ngoal: A=3,1".to_owned(),
        "\"BAAC\"\n\"BAAC\"\n\"DEEF\"\n\"DGHF\"\n\"I..J\"".to_owned(),
        "\tB\tA\tA\tC\n\tB\tA\tA\tC\n\tD\tE\tE\tF\n\tD\tG\tH\tF\n\tI\t.\t.\tJ".to_owned(),
    ] {
        assert_eq!(clean::<Klotski>(&text), CLASSIC, "{text}");
    }
}

#[test]
fn an_empty_field_is_an_empty_cell_even_at_either_end() {
    for separator in [",", ";", "\t"] {
        let read = |text: &str| clean::<StarPop>(text.replace(',', separator));
        assert_eq!(read(",,\n1,,\n1,2,\n2,2,3"), ".../1../12./223");
        assert_eq!(read(",1,\n2,1,"), ".1./21.");
        assert_eq!(read("1,,\n1,,"), "1../1..");
    }
}

#[test]
fn a_whole_field_is_one_name() {
    for text in ["10,10,1\n0,0,2\ngoal: 10=1,0", "10 10 1\n. . 2\ngoal: 10=1,0"] {
        assert_eq!(clean::<Klotski>(text), "[[10,10,1],[.,.,2]]\ngoal: 10=1,0");
    }
    assert_eq!(
        clean::<Klotski>("曹操,曹操\n卒1,\ngoal: 卒1=1,1"),
        "[[曹操,曹操],[卒1,.]]\ngoal: 卒1=1,1"
    );
    assert_eq!(clean::<StarPop>("red blue\nred red"), "21/22");
}

#[test]
fn whole_numbers_saved_as_floating_point() {
    for text in ["1.0,,NaN\n1.0,2.0,2", "[[1.0, -1.0, nan], [1.0, 2.0, 2.0]]"] {
        assert_eq!(clean::<StarPop>(text), "1../122");
    }
}

#[test]
fn array_literals() {
    let rows = "[1, 0, 0, 2],\n[1, 0, 0, 2],\n[3, 4, 4, 5],\n[3, 6, 7, 5],\n[8, -1, -1, 9]";
    let braces = rows.replace('[', "{").replace(']', "}");
    for text in [
        format!("[{rows}]"),
        format!("[{rows}]").replace(['\n', ' '], ""),
        format!("[{rows}]").replace(',', ",\n"),
        format!("[{rows}]").replace(',', ""),
        format!("[{rows}]").replace('[', "(").replace(']', ")"),
        format!("[{rows}]").replace("-1", "None"),
        format!("board = [  # classic\n{rows},  # bottom/last\n]"),
        format!("board = np.array([{rows}])"),
        format!("int board[5][4] = {{\n{braces} /* the\n end */\n}}; // done"),
        format!("static const int board[][4] =\n{{\n{braces}\n}};"),
        format!("int board[20] = {{\n{}\n}};", rows.replace(['[', ']'], "")),
        rows.to_owned(),
    ] {
        assert_eq!(clean::<Klotski>(&text), "1002/1002/3445/3675/8..9\ngoal: 0=3,1", "{text}");
    }
    for text in [
        r#"["BAAC", "BAAC", "DEEF", "DGHF", "I..J"]"#,
        r#"np.array(['BAAC', 'BAAC', 'DEEF', 'DGHF', 'I  J'])"#,
        r#"[["BAAC"], ["BAAC"], ["DEEF"], ["DGHF"], ["I00J"]]"#,
        "[['B','A','A','C'],['B','A','A','C'],['D','E','E','F'],['D','G','H','F'],['I','',' ','J']]",
    ] {
        assert_eq!(clean::<Klotski>(text), CLASSIC, "{text}");
    }
}

#[test]
fn zero_is_empty_unless_something_else_must_be() {
    assert_eq!(clean::<Klotski>("[[1,1],[0,2]]\ngoal: 2=1,0"), "11/.2\ngoal: 2=1,0");
    assert_eq!(clean::<Klotski>("10/.2\ngoal: 0=1,0"), "10/.2\ngoal: 0=1,0");
    assert_eq!(clean::<StarPop>("0.1/221"), "..1/221");
    assert_eq!(clean::<StarPop>("[[0,0,1],[2,2,1]]"), "..1/221");
    assert_eq!(clean::<StarPop>("[[-1,0,1],[2,2,1]]"), ".12/332");
    assert_eq!(clean::<StarPop>("[[1,0,1],[0,2,2]]"), "212/133");
    assert_eq!(clean::<StarPop>("001/221\nempty: ."), "112/332");
}

#[test]
fn spaces_are_the_empty_cells_of_a_board_with_no_other_mark() {
    for text in [
        "BAAC\nBAAC\nDEEF\nDGHF\nI  J",
        "BAAC/BAAC/DEEF/DGHF/I  J",
        "BAAC / BAAC / DEEF / DGHF / I  J",
        "   BAAC \n   BAAC\n \n   DEEF   \n   DGHF\n   I  J\n",
        "BAAC\n    BAAC\n    DEEF\n    DGHF\n    I  J",
        "\tBAAC\n\tBAAC\n\tDEEF\n\tDGHF\n\tI　　J",
        "B A A C\nB A A C\nD E E F\nD G H F\nI     J",
    ] {
        assert_eq!(clean::<Klotski>(text), CLASSIC, "{text}");
    }
    for rows in ["..AA/BCAA/BDDE", "BCAA/DEAA/FF..", ".AAB/CAA.", "XYAA/..AA/B..C/D..E", "AA/AA/.."]
    {
        let spaced = rows.replace('.', " ").replace('/', "\n");
        assert_eq!(clean::<Klotski>(spaced), clean::<Klotski>(rows), "{rows}");
    }
}

#[test]
fn every_encoding_and_line_end() {
    let text = "name: 横刀立马：经典\n张曹曹马\n张曹曹马\n黄关关赵\n黄甲乙赵\n丙　　丁\n";
    for bytes in saved_forms(text) {
        let level = level::<Klotski>(&bytes);
        let rows = "张曹曹马/张曹曹马/黄关关赵/黄甲乙赵/丙..丁\ngoal: 曹=3,1";
        assert_eq!((level.name.chinese(), &*level.game.board_text()), ("横刀立马：经典", rows));
    }
    for bytes in saved_forms("红红\n蓝绿\n") {
        assert_eq!(level::<StarPop>(bytes).cells()[Cell::new(1, 1)], "绿");
    }
}

#[test]
fn letters_of_either_case_differ_and_digits_keep_their_colours() {
    assert_eq!(level::<Klotski>("aA./goal: a=0,2").game.board().pieces().len(), 2);
    assert_eq!(clean::<StarPop>("aA/AA"), "21/11");
    assert_eq!(clean::<StarPop>("97/77"), "97/77");
}

#[test]
fn keys_come_before_or_after() {
    let text = "Rules: PopStar\nlimit: 3\n11\n22\ncollapse: rows";
    assert_eq!(clean::<StarPop>(text), "11/22\nrules: popstar\ncollapse: rows\nlimit: 3");
    for goals in ["A=0,2 B=1,2", "A=0,2, B=1,2", "A=0,2; B = 1,2", "B=1,2\ngoal: A=0,2"] {
        let text = format!("A#-/B..\ngoal: {goals}");
        assert_eq!(clean::<Klotski>(text), "A#-/B..\ngoal: A=0,2 B=1,2");
    }
}

#[test]
fn overrides_replace_keys_even_wrong_or_missing_ones() {
    for text in ["AB./C..", "AB./C..\ngoal: Z=9,9", "AB./C..\ngoal: A=0,2"] {
        let level =
            Level::<Klotski>::read(text.as_bytes(), None, &[("goal", "B=1,1"), ("goal", "C=0,0")]);
        assert_eq!(level.unwrap().game.board_text(), "AB./C..\ngoal: B=1,1 C=0,0");
    }
    let level =
        Level::<StarPop>::read(b"11/22\nrules: x\nlimit: 2", None, &[("rules", "samegame")]);
    assert_eq!(level.unwrap().game.board_text(), "11/22\nrules: samegame\nlimit: 2");
}
