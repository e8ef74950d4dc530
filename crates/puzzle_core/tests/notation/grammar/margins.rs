use super::{EIGHT, FIFTEEN, ROWS, SHEET, reads};
use crate::{Klotski, Numbers, StarPop, refused};

#[test]
fn size_line() {
    let sizes = ["2 4", "4 2 3", "4x2", "2,4"];
    reads::<StarPop>(
        "1123/2331",
        &["board's size"],
        sizes.map(|it| format!("{it}\n1 1 2 3\n2 3 3 1")),
    );
    reads::<StarPop>("232/112/221", &["as a row"], ["2 3 2\n1 1 2\n2 2 1"]);
    refused::<StarPop>("3 4\n1 1 2 3\n2 3 3 1", "line 1: ");

    let rows = FIFTEEN.replace('/', "\n");
    reads::<Numbers>(
        FIFTEEN,
        &[],
        ["4", "4 4", "4x4", "# solvable\n4 # size\n"].map(|it| format!("{it}\n{rows}")),
    );
    reads::<Numbers>(
        EIGHT,
        &[],
        ["3\n1 2 3 4 0 6 7 5 8", "3,,\n1,2,3\n4,0,6\n7,5,8", "3\n123\n406\n758"],
    );
    reads::<Numbers>("4 1/2 0/3 5", &[], ["3 2\n4 1\n2 0\n3 5", "2 3\n4 1\n2 0\n3 5"]);
    reads::<Numbers>("3 2/4 1/7 0/6 5", &[], ["3 2\n4 1\n7 0\n6 5"]);
    refused::<Numbers>(format!("5\n{rows}"), "line 1: `5` is not the size");
}

#[test]
fn blank_edges() {
    reads::<Klotski>(&format!("{ROWS}/...."), &["as empty cells"], [format!("{SHEET},,,\n")]);
    let dotted = SHEET.replace(",,,", ",.,.,");
    reads::<Klotski>(
        ROWS,
        &["left out"],
        [
            dotted.replace('\n', ",\n") + "goal: A=3,1",
            dotted.lines().map(|row| format!("\t{}\n", row.replace(',', "\t"))).collect(),
            SHEET.replace('\n', ",\n"),
        ],
    );
    reads::<StarPop>("1./22", &["left out"], ["1,\n2,2\n,\n,\n"]);
    reads::<Numbers>(
        EIGHT,
        &["left out"],
        [
            "1,2,3,\n4,,6,\n7,5,8,\n",
            "1,2,3\n4,0,6\n7,5,8\n,,\n,,\n",
            "\t1\t2\t3\t\n\t4\t0\t6\t\n\t7\t5\t8\t",
            "1,2,3,4,0,6,7,5,8,",
        ],
    );
    reads::<Numbers>("1 2/3 0", &[], ["1,2,3,"]);
}

#[test]
fn unclear_blanks() {
    refused::<Klotski>("\tA\tB\n\tA\tC\ngoal: A=0,0", "indent or an empty column");
    refused::<Klotski>("My board,,\n,,\nA,B,\ngoal: A=0,2", "line 2: this could be a gap");
    refused::<Klotski>("A,B,\n,,\ngoal: A=0,2,", "line 2: this could be a gap");
    reads::<Numbers>(EIGHT, &["title", "left out"], ["My board,,\n,,\n1,2,3\n4,0,6\n7,5,8"]);
}

#[test]
fn numbering() {
    let indexed = |sheet: &str| -> String {
        sheet.lines().enumerate().map(|(index, row)| format!("{index},{row}\n")).collect()
    };
    let sheets = [format!("0,1,2,3\n{SHEET}"), format!("1,2,3,4\n{SHEET}"), indexed(SHEET)];
    reads::<Klotski>(ROWS, &["left out"], sheets);
    let eight = "1,2,3\n4,0,6\n7,5,8";
    reads::<Numbers>(
        EIGHT,
        &["left out"],
        [format!("0,1,2\n{eight}"), format!(",0,1,2\n{}", indexed(eight))],
    );
    reads::<StarPop>(
        "112/221/211",
        &["left out"],
        [format!(",0,1,2\n{}", indexed("1,1,2\n2,2,1\n2,1,1"))],
    );
    reads::<StarPop>("1234/1122", &["as cells"], ["1,2,3,4\n1,1,2,2"]);
    reads::<StarPop>("12345/11223", &[], ["1,2,3,4,5/\n1,1,2,2,3"]);
    refused::<StarPop>("1,2,3,4,5\n1,1,2,2,3\n2,2,1,1,3", "numbering");
    refused::<StarPop>("0,1,2,3\n1,1,2,2", "numbering");
}
