//! `generate`.

use crate::run;
use crate::solve::{fields, replay_star_pop};

#[test]
fn a_klotski_board_has_the_par_asked_for() {
    let made = run("generate klotski --par 12 --seed 5 --json", "").json();
    assert_eq!(fields(&made), "board goal par");
    assert!(made["goal"] == "A=3,1" && made["par"] == 12);
    let for_people = run("generate klotski --par 12 --seed 5", "").out;
    let rows = made["board"].as_str().unwrap();
    assert!(for_people.contains(&rows.replace('/', "\n")));
    for text in [rows, &for_people] {
        assert_eq!(run("solve klotski - --json", text).json()["length"], 12);
    }
}

#[test]
fn a_clearable_board_comes_with_the_way_to_clear_it() {
    let words = "generate star-pop --size 7x4 --colours 3 --clearable --seed 5";
    let made = run(&format!("{words} --json"), "").json();
    assert_eq!(fields(&made), "board moves");
    for text in [made["board"].as_str().unwrap(), &run(words, "").out] {
        let game = replay_star_pop(text, &made);
        assert_eq!((game.board().size().to_string(), game.board().remaining()), ("7×4".into(), 0));
    }
}

#[test]
fn a_seed_that_was_picked_is_told() {
    let picked = run("generate star-pop --json", "").json();
    let again = run(&format!("generate star-pop --json --seed {}", picked["seed"]), "").json();
    assert_eq!((fields(&again), &again["board"]), ("board".into(), &picked["board"]));
    assert!(run("generate star-pop", "").out.starts_with("// seed "));
}

#[test]
fn impossible_requests_are_refused() {
    for (words, cause) in [
        ("klotski --par 0", "138"),
        ("klotski --par 139", "138"),
        ("klotski --par -1", "--par"),
        ("star-pop --size 33x2", "32×32"),
        ("star-pop --size 10", "15x10"),
        ("star-pop --colours 10", "colours"),
        ("star-pop --size 1x1 --clearable", "1×1"),
    ] {
        run(&format!("generate {words}"), "").refuses(cause);
    }
}
