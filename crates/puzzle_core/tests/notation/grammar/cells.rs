use super::{EIGHT, FIFTEEN, ROWS, SHEET, reads};
use crate::{CLASSIC_ROWS, Klotski, Numbers, StarPop, clean, refused};

#[test]
fn separators() {
    reads::<Klotski>(
        ROWS,
        &[],
        [",", ";", "\t", "|", "，", " , "].map(|it| SHEET.replace(',', it)),
    );
    reads::<Klotski>(
        ROWS,
        &[],
        [
            "B A A C\nB A A C\nD E E F\nD G H F\nI . . J",
            "  B  A  A  C\nB A A C \nD E E F\nD G H F\nI 0 0 J",
            "\"BAAC\"\n\"BAAC\"\n\"DEEF\"\n\"DGHF\"\n\"I..J\"",
            "|BAAC|\n|BAAC|\n|DEEF|\n|DGHF|\n|I  J|",
        ],
    );
    reads::<Numbers>(
        EIGHT,
        &[],
        ["123/406/758", "1\t2\t3\n4\t\t6\n7\t5\t8", "\"1,2,3\"\n\"4,0,6\"\n\"7,5,8\""],
    );
}

#[test]
fn fields() {
    let quoted = |line: &str| format!("\"{}\"\n", line.replace(',', "\",\""));
    let quoted: String = SHEET.lines().map(quoted).collect();
    reads::<Klotski>(ROWS, &[], [quoted.replace(',', ", "), quoted]);
    for separator in [",", ";", "\t"] {
        let read = |text: &str| clean::<StarPop>(text.replace(',', separator));
        assert_eq!(read(",,\n1,,\n1,2,\n2,2,3"), ".../1../12./223");
        assert_eq!(read(",1,\n2,1,"), ".1./21.");
        assert_eq!(read("1,,\n1,,"), "1../1..");
    }
    for text in ["10,10,1\n0,0,2\ngoal: 10=1,0", "10 10 1\n. . 2\ngoal: 10=1,0"] {
        assert_eq!(clean::<Klotski>(text), "[[10,10,1],[.,.,2]]\ngoal: 10=1,0");
    }
    reads::<Klotski>("曹操 曹操/卒1 .", &[], ["曹操,曹操\n卒1,\ngoal: 卒1=1,1"]);
    reads::<StarPop>("red blue/red red", &[], ["red blue\nred red"]);
    reads::<StarPop>(
        "1../122",
        &[],
        ["1.0,,\n1.0,2.0,2", "1.0e+00 -1.0e+00 -1\n1 2 2E+00", "[[1. -1. -1.]\n [1. 2. 2.]]"],
    );
    refused::<StarPop>("1,\"2,3\"\n1,2", "`2,3` cannot stand for a cell");
    refused::<StarPop>("1,2\n1,\"2\n1,2", "line 2: ");
}

#[test]
fn rows_in_one_column() {
    reads::<Klotski>(ROWS, &[], [CLASSIC_ROWS.replace('\n', ",\n") + "goal: A=3,1"]);
}

#[test]
fn spreadsheet_errors() {
    for row in ["#REF!,2,2", "1,2,#N/A", "#DIV/0!,,", "\"#NAME?\",#NAME?,#NAME?"] {
        refused::<StarPop>(format!("{row}\n1,1,2\n2,1,1"), "line 1: ");
        refused::<Numbers>(format!("1,2,3\n4,5,0\n{row}"), "a spreadsheet's error");
    }
}

#[test]
fn arrays() {
    let rows = "[1, 0, 0, 2],\n[1, 0, 0, 2],\n[3, 4, 4, 5],\n[3, 6, 7, 5],\n[8, -1, -1, 9]";
    let braces = rows.replace('[', "{").replace(']', "}");
    reads::<Klotski>(
        "1002/1002/3445/3675/8..9",
        &[],
        [
            format!("[{rows}]"),
            format!("[{rows}]").replace(['\n', ' '], ""),
            format!("[{rows}]").replace(',', ",\n"),
            format!("[{rows}]").replace(',', ""),
            format!("[{rows}]").replace('[', "(").replace(']', ")"),
            format!("board = [  # classic\n{rows},  # bottom/last\n]"),
            format!("int board[5][4] = {{\n{braces} /* the\n end */\n}}; // done"),
            format!("static const int board[][4] =\n{{\n{braces}\n}};"),
            format!("int board[20] = {{\n{}\n}};", rows.replace(['[', ']'], "")),
            format!("int[][] tiles = new int[5][4] {{{braces}}};"),
            format!("let board: [[i8; 4]; 5] = [{rows}];"),
            rows.to_owned(),
        ],
    );
    reads::<Klotski>(
        ROWS,
        &[],
        [
            r#"["BAAC", "BAAC", "DEEF", "DGHF", "I..J"]"#,
            r#"[["BAAC"], ["BAAC"], ["DEEF"], ["DGHF"], ["I00J"]]"#,
            "[['B','A','A','C'],['B','A','A','C'],['D','E','E','F'],['D','G','H','F'],['I','',' ','J']]",
        ],
    );
    reads::<Numbers>(
        EIGHT,
        &[],
        ["A = [1 2 3; 4 0 6; 7 5 8];", "start = (1, 2, 3, 4, 0,\n6, 7, 5, 8)"],
    );
}

#[test]
fn calls() {
    let rows = "[1, 2, 3], [4, 0, 6], [7, 5, 8]";
    reads::<Numbers>(
        EIGHT,
        &[],
        [
            format!("start = Board([{rows}])"),
            format!("solve(np.array([{rows}]))"),
            format!("{{\n  \"tiles\": [{rows}]\n}}"),
            format!("Puzzle8(\n    [{rows}]\n)"),
            format!("let b = vec![{}];", rows.replace('[', "vec![")),
            format!("listOf({})", rows.replace('[', "listOf(").replace(']', ")")),
            "Board::new([1, 2, 3, 4, 0, 6, 7, 5, 8])".to_owned(),
        ],
    );
    reads::<Numbers>(
        EIGHT,
        &["Only the array"],
        [
            format!("np.array([{rows}], dtype=int)"),
            format!("Puzzle(3, [{rows}])"),
            format!("Puzzle(size=3, tiles=[{rows}])"),
        ],
    );
    refused::<Numbers>(format!("solve([{rows}], [{rows}])"), "a second board");
    refused::<Numbers>(format!("np.array([{rows}]).T"), "out of place");
}

#[test]
fn empty_marks() {
    for mark in [".", "-1", "None", "null", "NaN", "nan"] {
        reads::<StarPop>(
            "..1/122",
            &[],
            [format!("{mark},{mark},1\n1,2,2"), format!("[[{mark}, {mark}, 1], [1, 2, 2]]")],
        );
    }
    reads::<Klotski>(ROWS, &[], ["BAAC\nBAAC\nDEEF\nDGHF\nIxxJ\nempty: x"]);
}

#[test]
fn zero() {
    reads::<Klotski>("11/.2", &[], ["[[1,1],[0,2]]\ngoal: 2=1,0"]);
    reads::<Klotski>("10/.2", &[], ["10/.2\ngoal: 0=1,0"]);
    reads::<StarPop>("..1/221", &[], ["0.1/221", "[[0,0,1],[2,2,1]]"]);
    reads::<StarPop>(".01/221", &[], ["[[-1,0,1],[2,2,1]]"]);
    reads::<StarPop>("001/221", &[], ["001/221\nempty: ."]);
    reads::<StarPop>("101/022", &[], ["[[1,0,1],[0,2,2]]"]);
    reads::<StarPop>("101/022", &["as a colour"], ["1 0 1\n0 2 2"]);
    reads::<StarPop>("1.2/2.1", &["`empty: .`"], ["1 0 2\n2 0 1"]);
}

#[test]
fn spaces_as_cells() {
    reads::<Klotski>(
        ROWS,
        &[],
        [
            "BAAC\nBAAC\nDEEF\nDGHF\nI  J",
            "BAAC/BAAC/DEEF/DGHF/I  J",
            "BAAC / BAAC / DEEF / DGHF / I  J",
            "   BAAC \n   BAAC\n \n   DEEF   \n   DGHF\n   I  J\n",
            "BAAC\n    BAAC\n    DEEF\n    DGHF\n    I  J",
            "\tBAAC\n\tBAAC\n\tDEEF\n\tDGHF\n\tI　　J",
            "B A A C\nB A A C\nD E E F\nD G H F\nI     J",
        ],
    );
    for rows in ["..AA/BCAA/BDDE", "BCAA/DEAA/FF..", ".AAB/CAA.", "XYAA/..AA/B..C/D..E", "AA/AA/.."]
    {
        reads::<Klotski>(rows, &[], [rows.replace('.', " ").replace('/', "\n")]);
    }
    // Did an editor trim two spaces, or is the row short?
    refused::<Klotski>(
        "AABB\nAACC\nDE\nFGHH\nFGII",
        "line 3: the rows are ragged: row 2 is 2 wide",
    );
    for text in ["A B\nA C", "  #  \n-   5", "AAB \nAAC ", "AA\n     \nBB"] {
        refused::<Klotski>(text, "which spaces");
    }
}

#[test]
fn one_line() {
    reads::<Klotski>(ROWS, &["5 rows of 4"], [ROWS.replace('/', "")]);
    reads::<Numbers>(
        EIGHT,
        &[],
        ["1 2 3 4 0 6 7 5 8", "1,2,3,4,,6,7,5,8", "123406758", "[1,2,3,4,0,6,7,5,8]"],
    );
    for side in 2..=10 {
        let numbers: Vec<String> = (0..side * side).map(|number| number.to_string()).collect();
        let rows = Vec::from_iter(numbers.chunks(side).map(|row| row.join(" "))).join("/");
        reads::<Numbers>(&rows, &[], [numbers.join(" ")]);
    }
    let line = FIFTEEN.replace('/', " ");
    reads::<Numbers>(
        FIFTEEN,
        &["index"],
        ["7", " 100  ", "7:", "7.", "7)"].map(|it| format!("{it} {line}")),
    );
    refused::<Numbers>("1 2 3 4 0 6 7 5", "8 cells on one line");
}
