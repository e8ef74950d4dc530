//! `solve numbers`, `generate numbers`, and `check` on levels of Numbers.

use serde_json::{Value, json};

use crate::{pack, run};

const TWO_STEPS: &str = "1 2 3/4 0 6/7 5 8";

#[test]
fn a_solution_is_the_letters_of_the_slides() {
    let mut answer = run("solve numbers - --json", "1,2,3,4,.,6,7,5,8").json();
    assert!(answer["seconds"].take().is_f64());
    let expected = json!({
        "status": "solved", "length": 2, "optimal": true, "moves": "UL", "seconds": null,
        "goal": "1 2 3/4 5 6/7 8 0", "board": TWO_STEPS, "notes": [],
    });
    assert_eq!(answer, expected);
    let for_people = run("solve numbers -", TWO_STEPS).out;
    assert!(for_people.contains("  4 0 6\n"), "{for_people}");
    assert!(for_people.contains("   1. UL\n\nSolved in 2 steps: optimal."), "{for_people}");
}

#[test]
fn every_board_of_a_file_gets_its_own_answer() {
    let boards = format!("2 1/3 0\n1 2/2 0\n{TWO_STEPS}\n1 2/3 0\n");
    let all = run("solve numbers - --all --json", &boards);
    let answers: Vec<Value> = all.out.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!((all.status, answers.len()), (2, 4));
    assert_eq!(answers[0]["status"], "unsolvable");
    assert!(answers[1]["error"].as_str().unwrap().contains("2 is repeated, and 3 is missing"));
    assert_eq!([&answers[2]["length"], &answers[3]["length"]], [2, 0]);
}

#[test]
fn a_generated_board_is_solved_however_short_the_time() {
    let board = run("generate numbers --size 10x7 --seed 3", "").out;
    let answer = run("solve numbers - --json --time 0.000001", &board).json();
    assert_eq!((&answer["status"], &answer["optimal"]), (&json!("solved"), &json!(false)));
    assert_eq!(answer["board"].as_str().unwrap().split('/').count(), 7);
    for size in ["1x4", "11x4", "40x40"] {
        run(&format!("generate numbers --size {size}"), "").refuses("from 2×2 to 10×10");
    }
}

#[test]
fn the_goal_is_chosen_shown_and_suggested() {
    let board = "1 2 3/0 8 4/7 6 5";
    let unasked = run("solve numbers - --json", board).json();
    assert_eq!(unasked["status"], "unsolvable");
    assert!(unasked["notes"][0].as_str().unwrap().contains("goal: spiral"), "{unasked}");
    let asked = run("solve numbers - --json --goal spiral", &format!("{board}\ngoal: gap-first"));
    let asked = asked.json();
    assert_eq!([&asked["moves"], &asked["goal"]], ["L", "1 2 3/8 0 4/7 6 5"]);
    assert_eq!(run("solve numbers - --json --goal gap-last", board).json()["notes"], json!([]));
    let for_people = run("solve numbers - --goal gap-first", "1 0/2 3").out;
    assert!(for_people.contains("Goal: gap-first, 0 1/2 3\n"), "{for_people}");
    run("solve numbers - --goal snake", board).refuses("gap-last, gap-first, spiral");
}

#[test]
fn a_par_is_checked() {
    let level = |board, par| pack("numbers", &[&format!("board: \"{board}\", par: {par}")]);
    assert_eq!(run("check -", &level(TWO_STEPS, 2)).status, 0);
    run("check -", &level(TWO_STEPS, 4)).refuses("it can be solved in 2 steps");
    run("check -", &level("2 1/3 0", 4)).refuses("cannot be solved");
}
