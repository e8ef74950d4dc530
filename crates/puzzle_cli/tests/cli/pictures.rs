//! `read`, and `solve` with a picture for its file.

use std::io::Write;
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::{finish, run, start};

const NUMBERS: &str = "11 6 15 13/1 10 0 4/2 14 12 8/9 3 7 5";

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../puzzle_vision/tests/fixtures").join(name)
}

#[test]
fn read_gives_the_board_as_json_and_as_text_that_solve_takes() {
    let picture = fixture("numbers.png");
    let answer = finish(start("read numbers --json", &[&picture])).json();
    assert_eq!(answer, json!({ "board": NUMBERS, "doubtful": [] }));
    let text = finish(start("read numbers", &[&picture])).out;
    assert_eq!(run("solve numbers - --json --time 0.1", &text).json()["board"], NUMBERS);
}

#[test]
fn solve_takes_a_picture_and_says_so() {
    let cases =
        [("klotski", "klotski.jpg"), ("star-pop", "star-pop.webp"), ("numbers", "numbers.png")];
    for (puzzle, name) in cases {
        let read = finish(start(&format!("read {puzzle} --json"), &[&fixture(name)])).json();
        for flags in ["--json --time 5", "--json --time 5 --all"] {
            let flags =
                if puzzle == "klotski" { flags.to_owned() } else { flags.replace('5', "0.05") };
            let answer =
                finish(start(&format!("solve {puzzle} {flags}"), &[&fixture(name)])).json();
            assert_eq!(answer["board"], read["board"]);
            assert!(answer["notes"].to_string().contains("from a picture"), "{answer}");
        }
    }
}

#[test]
fn a_picture_may_be_larger_than_any_text_but_has_its_own_limit() {
    let padded = |length: usize| {
        let mut bytes = std::fs::read(fixture("numbers.png")).unwrap();
        bytes.resize(length, 0);
        let mut child = start("read numbers - --json", &[]);
        child.stdin.take().unwrap().write_all(&bytes).unwrap();
        finish(child)
    };
    assert_eq!(padded(20 << 20).json()["board"], NUMBERS);
    padded((20 << 20) + 1).refuses("standard input: the picture is larger than 20 MiB");
}

#[test]
fn what_has_no_board_is_refused() {
    run("read klotski -", "BAAC").refuses("this is not a PNG, JPEG or WebP picture");
    for command in ["read numbers", "solve numbers"] {
        let run = finish(start(command, &[&fixture("star-pop.webp")]));
        run.refuses("star-pop.webp: no Numbers board was found");
    }
}
