//! `solve klotski --sheet`.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::{CLASSIC, Run, feed, finish, pack, start};

fn solve(input: &str, sheet: &Path) -> Run {
    let mut child = start("solve klotski - --json --sheet", &[sheet]);
    feed(&mut child, input);
    finish(child)
}

/// The texts of the sheet for `input`, which must be well-formed and hold only what we draw.
fn texts(input: &str) -> Vec<String> {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("sheet.svg");
    assert_eq!(solve(input, &path).json()["status"], "solved");
    let svg = fs::read_to_string(path).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let drawn = ["svg", "title", "rect", "defs", "marker", "g", "path", "use", "text", "polyline"];
    let elements = || document.descendants().filter(|node| node.is_element());
    assert!(elements().all(|element| drawn.contains(&element.tag_name().name())));
    let texts = elements().filter(|element| element.has_tag_name("text"));
    texts.filter_map(|text| text.text().map(str::to_owned)).collect()
}

#[test]
fn a_sheet_has_every_move_under_a_name_that_stays_text() {
    let name = "</text><script>1 & 2</script> ]]>";
    let level = format!("name: (en: {name:?}), board: {CLASSIC:?}");
    let texts = texts(&pack("klotski", &[&level]));
    assert_eq!(texts[0], name);
    let has_move = |number: usize| texts.iter().any(|it| it.starts_with(&format!("{number}. ")));
    assert!((1..=81).all(has_move) && !has_move(82));
}

#[test]
fn pieces_keep_the_names_that_the_board_gives_them() {
    let texts = texts("truck car/. .\ngoal: truck=1,1");
    assert!(texts.contains(&"1. truck".to_owned()) && texts.contains(&"car".to_owned()));
}

#[test]
fn a_board_with_no_solution_writes_no_sheet_and_says_so() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("sheet.svg");
    let run = solve("BAAC/BAAC/DEFG/DEHG/I..J", &path);
    assert!(run.status == 0 && run.err.contains("No sheet") && !path.exists());
}

#[test]
fn a_path_that_cannot_take_the_sheet_is_refused() {
    let folder = TempDir::new().unwrap();
    solve(CLASSIC, folder.path()).refuses("it is a folder");
    solve(CLASSIC, &folder.path().join("no/sheet.svg")).refuses("does not exist");
    let board = folder.path().join("board.txt");
    fs::write(&board, CLASSIC).unwrap();
    finish(start("solve klotski --sheet", &[&board, &board])).refuses("own file");
    assert_eq!(fs::read_to_string(board).unwrap(), CLASSIC);
}
