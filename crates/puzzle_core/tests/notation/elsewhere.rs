//! Boards as other programs store them: read rightly, read with a note, or refused by name.

use puzzle_core::{Notation, Reader};

use crate::{CLASSIC, CLASSIC_ROWS, Klotski, StarPop, clean, level, refused, saved_forms};

const SHEET: &str = "B,A,A,C\nB,A,A,C\nD,E,E,F\nD,G,H,F\nI,,,J\n";

/// The rows of `input`, which must come with one note, in both languages, that has `advice` in it.
#[track_caller]
fn noted<P: Notation>(input: &str, advice: &str) -> String {
    let level = level::<P>(input);
    let [note] = &level.reading_notes[..] else { panic!("{:?}:\n{input}", level.reading_notes) };
    assert!(note.english().contains(advice), "`{}` lacks `{advice}`", note.english());
    assert_ne!(note.english(), note.chinese());
    level.rows()
}

/// The rows of `input`, which must come without a note.
#[track_caller]
fn plain<P: Notation>(input: &str) -> String {
    let level = level::<P>(input);
    assert_eq!(level.reading_notes, [], "{input}");
    level.rows()
}

#[test]
fn a_clean_board_has_no_notes() {
    for text in [CLASSIC, CLASSIC_ROWS, SHEET, "1A9BF0C", "BAAC\nBAAC\nDEEF\nDGHF\nI00J"] {
        plain::<Klotski>(text);
    }
    for text in ["112/221", "1.2/112", "100/112", "1,2\n2,1", "name: Mine\nab/ba"] {
        plain::<StarPop>(text);
    }
}

#[test]
fn a_spoiled_top_row_is_not_a_title() {
    refused::<Klotski>("**J*\nBAAC\nBAAC\nDEEF\nDGHF", "line 1");
    refused::<StarPop>("#REF!,2,2\n1,1,2\n2,1,1", "line 1");
    refused::<StarPop>("1,2,#N/A\n1,1,2\n2,1,1", "line 1");
}

#[test]
fn two_boards_are_not_one() {
    refused::<StarPop>("112\n221\n\n211\n122", "a second board");
    refused::<StarPop>("112/221\n211/122", "a second board");
    assert_eq!(plain::<StarPop>("112\n\n221\n\n211\n"), "112/221/211");
}

#[test]
fn the_edges_of_a_spreadsheet() {
    let rows = "BAAC/BAAC/DEEF/DGHF/I..J";
    assert_eq!(noted::<Klotski>(&format!("{SHEET},,,\n"), "row"), format!("{rows}/...."));
    let commas = SHEET.replace("I,,,J", "I,.,.,J").replace('\n', ",\n") + "goal: A=3,1";
    assert!(noted::<Klotski>(&commas, "column").starts_with("BAAC"));
    for numbers in ["0,1,2,3", "1,2,3,4"] {
        assert_eq!(noted::<Klotski>(&format!("{numbers}\n{SHEET}"), "left out"), rows);
    }
    refused::<StarPop>("1,2,3,4,5\n1,1,2,2,3\n2,2,1,1,3", "numbering");
}

#[test]
fn a_digit_for_each_shape() {
    let shapes = "shapes: 1=2x2 2=2x1 3=1x2 4=1x1\n";
    let rows = "3113\n3113\n3223\n3443\n4004";
    let code = |text: &str| level::<Klotski>(text).game.board().common_code();
    assert_eq!(code(&format!("{shapes}{rows}")), code(CLASSIC));
    refused::<Klotski>(rows, "shapes");
    noted::<Klotski>("2113\n2113\n2333\n2003\n0033", "shapes");
    refused::<Klotski>(format!("{shapes}3113\n3113\n3243\n3443\n4004"), "a 2×1 piece starts here");
    refused::<Klotski>(format!("{shapes}5113\n3113"), "the shape of `5`");
    refused::<Klotski>(format!("shapes: 1=2\n{rows}"), "is not a shape");
    refused::<Klotski>(format!("shapes: 1=2x2 1=1x1\n{rows}"), "two shapes");
}

#[test]
fn zeros_that_may_be_a_colour() {
    assert_eq!(level::<StarPop>("1 1 0\n0 2 0\n0 2 1").game.board().remaining(), 9);
    noted::<StarPop>("1 0 2\n1 0 2\n2 0 1", "0");
}

#[test]
fn headers_links_and_prefixes() {
    assert_eq!(level::<StarPop>("2 4 3\n1 1 2 3\n2 3 3 1").rows(), "1123/2331");
    assert_eq!(plain::<StarPop>("https://example.com/g.html#3x2c3s2:2,1,1,3,3,2"), "211/332");
    assert_eq!(
        plain::<StarPop>("https://example.com/g#3x2c3s2%3A2%2C1%2C1%2C3%2C3%2C2"),
        "211/332"
    );
    refused::<StarPop>("https://example.com/g.html", "no board");
    assert_eq!(clean::<Klotski>("0x1a9bf0c00"), clean::<Klotski>("1A9BF0C"));
    assert_eq!(clean::<Klotski>("BAACBAACDEEFDGHFI..J"), CLASSIC);
}

#[test]
fn a_name_keeps_its_letters_in_every_encoding() {
    for name in ["Oʻahu", "Ærø", "横刀立马", "Ζήνων"] {
        let text = format!("name: {name}\n{CLASSIC_ROWS}");
        assert_eq!(level::<Klotski>(text).name.english(), name);
    }
    for form in saved_forms(&format!("name: 一字长蛇\n{CLASSIC_ROWS}")) {
        assert_eq!(level::<Klotski>(form).name.chinese(), "一字长蛇");
    }
}

#[test]
fn each_board_of_a_list_is_read_whatever_is_wrong_with_the_others() {
    for text in ["112/221\n11/2\n33/33", "112\n221\n\n11\n2\n\n33\n33\n"] {
        let levels = Reader::new(text).read_each::<StarPop>().unwrap();
        let rows: Vec<_> = levels.map(|level| level.ok().map(|level| level.rows())).collect();
        assert_eq!(rows, [Some("112/221".into()), None, Some("33/33".into())], "{text}");
    }
}

#[test]
fn packs_have_limits_that_our_own_stored_copies_are_spared() {
    let pack = |name: usize, levels: usize| {
        let (name, levels) = ("n".repeat(name), "(board: \"11\"),".repeat(levels));
        format!("(version: 1, puzzle: \"star-pop\", name: (en: \"{name}\"), levels: [{levels}])")
    };
    assert!(Reader::new(&pack(200, 2000)).read_pack::<StarPop>().is_ok());
    refused::<StarPop>(pack(201, 1), "limit of 200 characters");
    refused::<StarPop>(pack(1, 2001), "the limit is 2000");
    assert!(Reader::new(&pack(201, 2001)).without_limits().read_pack::<StarPop>().is_ok());
}

#[test]
fn boards_parse_and_display() {
    let game: Klotski = CLASSIC_ROWS.parse().unwrap();
    assert_eq!(game.board().to_string(), CLASSIC);
    assert_eq!(&CLASSIC.parse::<puzzle_core::klotski::Board>().unwrap(), game.board());
    let board: puzzle_core::star_pop::Board = "1 2\n2 2".parse().unwrap();
    assert_eq!(board.to_string(), "12/22");
}
