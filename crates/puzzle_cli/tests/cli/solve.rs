//! `solve`.

use puzzle_core::{Cell, Direction, Notation, Puzzle, Reader, klotski, star_pop};
use serde_json::{Value, json};

use crate::{CLASSIC, LONG_SEARCH, pack, run};

fn game<P: Notation>(text: &str) -> P {
    Reader::new(text).read().unwrap().game
}

fn replay_klotski(text: &str, answer: &Value) -> klotski::Game {
    let mut game: klotski::Game = game(text);
    for action in answer["moves"].as_array().unwrap() {
        let piece = game.board().pieces().iter().position(|piece| action["piece"] == piece.name());
        let step = |letter| Direction::ALL.into_iter().find(|way| way.letter() == letter).unwrap();
        let path = action["path"].as_str().unwrap().chars().map(step).collect();
        game.play(&klotski::Move { piece: piece.unwrap(), path }).unwrap();
    }
    game
}

pub fn replay_star_pop(text: &str, answer: &Value) -> star_pop::Game {
    let mut game: star_pop::Game = game(text);
    for [row, column] in serde_json::from_value::<Vec<[usize; 2]>>(answer["moves"].clone()).unwrap()
    {
        game.play(&star_pop::Move::Pop(Cell::new(row, column))).unwrap();
    }
    game
}

pub fn fields(answer: &Value) -> String {
    let mut names: Vec<&str> = answer.as_object().unwrap().keys().map(String::as_str).collect();
    names.sort_unstable();
    names.join(" ")
}

#[test]
fn the_classic_opening_in_both_metrics() {
    let answer = run("solve klotski - --json", CLASSIC).json();
    assert_eq!(fields(&answer), "board length moves notes optimal seconds states status");
    assert_eq!(
        json!([answer["status"], answer["length"], answer["optimal"]]),
        json!(["solved", 81, true])
    );
    let game = replay_klotski(CLASSIC, &answer);
    assert!(game.is_over() && game.moves().len() == 81);

    let answer = run("solve klotski - --json --metric steps --threads 1", "1A9BF0C").json();
    let game = replay_klotski(CLASSIC, &answer);
    assert!(game.is_over() && game.steps() == 116 && answer["length"] == 116);
}

#[test]
fn unsolvable_is_an_answer_and_giving_up_is_not() {
    let answer = run("solve klotski - --json --goal=A=0,2", "AB./").json();
    assert_eq!(
        json!([answer["status"], answer["length"], answer["moves"]]),
        json!(["unsolvable", null, []])
    );
    let gave_up = run("solve klotski - --json --time 1e-9", LONG_SEARCH);
    assert_eq!(gave_up.status, 3, "{}", gave_up.out);
    assert!(gave_up.out.contains(r#""status":"gave_up","length":null,"optimal":false"#));
}

#[test]
fn goal_flags_replace_the_goal_key() {
    let answer =
        run("solve klotski - --json --goal=A=0,1 --goal B=1,1", "A./B.\ngoal: Z=9,9").json();
    assert!(replay_klotski("A./B.\ngoal: A=0,1 B=1,1", &answer).is_over());
}

#[test]
fn star_pop_under_its_keys_and_under_flags() {
    let board = "1221\nrules: samegame";
    for (flags, keys, score) in [
        ("", "rules: samegame", 1000),
        (" --rules classic", "", 2008),
        (" --rules popstar --collapse rows --limit 1", "rules: popstar\nlimit: 1", 1940),
    ] {
        let answer = run(&format!("solve star-pop - --json --time 60{flags}"), board).json();
        assert_eq!(fields(&answer), "board moves notes optimal remaining score seconds");
        let game = replay_star_pop(&format!("1221\n{keys}"), &answer);
        assert!(game.is_over() && game.score() == score);
        let told = json!([answer["score"], answer["remaining"], answer["optimal"]]);
        assert_eq!(told, json!([score, game.board().remaining(), true]));
    }
}

#[test]
fn people_see_the_board_under_their_own_names_in_line() {
    let out = run("solve klotski -", "name: 小局\n曹b.\n曹..\ngoal: b=1,2").out;
    assert!(out.starts_with("小局\n\n  曹 b  .\n  曹 .  .\n\ngoal: b=1,2\n\n   1. b "), "{out}");
    assert!(out.contains("Solved in 1 move (2 steps): optimal."), "{out}");

    let out = run("solve star-pop - --time 60", "red,,\nred,G,G").out;
    assert!(out.starts_with("  red .   .\n  red G   G\n\nrules: classic\n"), "{out}");
    assert!(out.contains("2 tiles of red  +4") && out.contains("Score 2008 in 2 moves"), "{out}");
}

#[test]
fn level_picks_from_a_pack() {
    let text = pack(
        "klotski",
        &[
            r#"name: (en: "One"), board: "A./\ngoal: A=0,1""#,
            r#"name: (en: "Two"), board: "1A9BF0C""#,
        ],
    );
    assert_eq!(run("solve klotski - --json --level 2", &text).json()["length"], 81);
    run("solve klotski -", &text).refuses("--level N:\n   1  One\n   2  Two");
    run("solve klotski - --level 3", &text).refuses("no level 3");
    run("solve star-pop - --level 1", &text).refuses("`klotski`, not star-pop");
}

#[test]
fn a_shared_game_is_solved_from_its_starting_board() {
    let mut shared: klotski::Game = game(CLASSIC);
    shared.play(&klotski::Move { piece: 8, path: vec![Direction::Right] }).unwrap();
    let answer = run("solve klotski - --json", &shared.share_code()).json();
    assert!(replay_klotski(CLASSIC, &answer).is_over());
    assert!(
        run("solve klotski -", &shared.share_code()).out.contains("has 1 move. This is its start")
    );
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_best_answer_so_far() {
    use std::io::{BufRead, BufReader};

    let board = run("generate star-pop --size 32x32 --seed 1", "").out;
    let mut child = crate::start("solve star-pop - --time 3600", &[]);
    crate::feed(&mut child, &board);
    // The board is printed once Ctrl+C is being listened for.
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    lines.next().unwrap();
    let signal = format!("kill -INT {}", child.id());
    assert!(std::process::Command::new("sh").args(["-c", &signal]).status().unwrap().success());
    assert!(lines.any(|line| line.starts_with("Score ") && line.ends_with("not proven optimal.")));
    assert_eq!(crate::finish(child).status, 0);
}

#[test]
fn an_answer_gives_the_board_as_it_was_read_and_any_notes() {
    let clean = run("solve klotski - --json", CLASSIC).json();
    assert_eq!((&clean["board"], &clean["notes"]), (&CLASSIC.into(), &serde_json::json!([])));
    let doubtful = "1 0 2\n1 0 2\n2 0 1";
    assert_eq!(
        run("solve star-pop - --json", doubtful).json()["notes"].as_array().unwrap().len(),
        1
    );
    assert!(run("solve star-pop -", doubtful).out.contains("Note: "));
}

#[test]
fn all_solves_every_board_that_can_be_read() {
    let all = run("solve star-pop - --all --json", "11/22\n11/2\n333/333\n");
    let lines: Vec<serde_json::Value> =
        all.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((all.status, lines.len()), (2, 3));
    assert_eq!((&lines[0]["board"], &lines[2]["board"]), (&"11/22".into(), &"333/333".into()));
    assert!(lines[1]["error"].as_str().unwrap().contains("line 2"), "{}", lines[1]);

    let level = format!("board: \"{CLASSIC}\"");
    let all = run("solve klotski - --all --json", &crate::pack("klotski", &[&level, &level]));
    assert_eq!((all.status, all.out.matches("\"length\":81").count()), (0, 2));
}
