//! Bad usage, bad input, and surroundings that go away.

use std::io::Write;

use crate::{CLASSIC, feed, finish, run, start};

#[test]
fn bad_numbers_are_usage_errors() {
    for flag in [
        "--time NaN",
        "--time inf",
        "--time -1",
        "--time 0",
        "--time 1e300",
        "--threads 0",
        "--threads 100000",
        "--max-memory 0",
        "--max-memory 99999999999999999999",
        "--limit 0",
        "--level -1",
        "--rules best",
    ] {
        let run = run(&format!("solve star-pop - {flag}"), "11");
        run.refuses(flag.split(' ').next().unwrap());
        assert_eq!(run.out, "");
    }
}

#[test]
fn an_error_names_the_file_the_place_and_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.txt");
    finish(start("solve klotski", &[&path])).refuses("board.txt: ");
    std::fs::write(&path, "AAB\nAAB\nC?.").unwrap();
    finish(start("solve klotski", &[&path])).refuses("board.txt: line 3: cell 2,1: `?`");
    run("solve klotski - --goal Z=0,0", CLASSIC).refuses("standard input: the goal names `Z`");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let trick = "\u{1b}]0;x\u{7}\u{9b}\u{202e}";
    for (words, input) in [
        ("solve star-pop -".to_owned(), format!("name: a{trick}\n11")),
        ("solve star-pop -".to_owned(), format!("11\n1{trick}")),
        (format!("solve star-pop {trick}"), String::new()),
        (format!("check {trick}"), String::new()),
        (format!("solve klotski - --goal {trick}=1,1"), CLASSIC.to_owned()),
        (format!("solve star-pop - --rules {trick}"), String::new()),
        ("solve star-pop - --time 1\u{7}".to_owned(), String::new()),
        (format!("--{trick}"), String::new()),
    ] {
        let run = run(&words, &input);
        let printed = run.out + &run.err;
        assert!(
            !printed.is_empty() && !printed.contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}']),
            "{printed:?}"
        );
    }
}

#[test]
fn endless_input_is_refused() {
    let mut child = start("solve star-pop -", &[]);
    let mut input = child.stdin.take().unwrap();
    while input.write_all(&[b'1'; 4096]).is_ok() {}
    finish(child).refuses("limit of 1 MiB");
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let mut child = start("solve klotski -", &[]);
    drop(child.stdout.take());
    feed(&mut child, CLASSIC);
    let run = finish(child);
    assert_eq!((run.status, &*run.err), (0, ""));
}

#[test]
fn every_help_page_has_an_example() {
    for command in [
        "",
        "solve klotski ",
        "solve star-pop ",
        "generate klotski ",
        "generate star-pop ",
        "check ",
    ] {
        let run = run(&format!("{command}--help"), "");
        assert!(run.status == 0 && run.out.contains("\nExample"), "{}", run.out);
    }
}
