//! The real program in a real window, played with real clicks, drags and keys.
//!
//! Tests that need Xvfb and xdotool are ignored by a bare `cargo test`; `scripts/test` runs them.

#![cfg(target_os = "linux")]

mod bus;
mod desktop;
mod reader;

use std::time::{Duration, Instant};

use desktop::{Desktop, Running, eventually, popslide};
use puzzle_core::klotski::{self, Answer, Metric};
use puzzle_core::star_pop::{self, Deal, Rules};
use puzzle_core::{Budget, Cell, Direction, Notation, Pack, Puzzle};

fn solution(game: &klotski::Game) -> Vec<klotski::Move> {
    match klotski::solve(game, Metric::Moves, &Budget::new(Duration::from_secs(60))).answer {
        Answer::Solved { moves, .. } => moves,
        other => panic!("{other:?}"),
    }
}

fn classic() -> klotski::Game {
    "BAAC/BAAC/DEEF/DGHF/I..J".parse().unwrap()
}

/// The cells that the moved piece's first cell goes through.
fn play(game: &mut klotski::Game, action: &klotski::Move) -> Vec<Cell> {
    let handle = game.board().pieces()[action.piece].shape()[0];
    game.play(action).unwrap().places.iter().map(|place| place.offset_by(handle)).collect()
}

fn key(direction: Direction) -> String {
    format!("{direction:?} ")
}

/// The arrow keys that take the cursor from one cell to another.
fn arrows(from: Cell, to: Cell) -> String {
    let steps = [
        (Direction::Up, from.row.saturating_sub(to.row)),
        (Direction::Down, to.row.saturating_sub(from.row)),
        (Direction::Left, from.column.saturating_sub(to.column)),
        (Direction::Right, to.column.saturating_sub(from.column)),
    ];
    steps.map(|(direction, count)| key(direction).repeat(count)).concat()
}

fn drag_to_the_end(window: &Running, game: &mut klotski::Game) {
    solution(game).iter().for_each(|action| window.stroke(&play(game, action)));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_and_then_drags_solve_the_classic_opening() {
    let desktop = Desktop::new();
    let mut window = desktop.start(&["klotski"]);
    assert_eq!(window.board("klotski"), 0);
    let (mut game, mut cursor) = (classic(), Cell::new(4, 0));
    for action in &solution(&game)[..40] {
        let way = play(&mut game, action);
        let slides: String = action.path.iter().copied().map(key).collect();
        window.xdotool(&format!("key {} space {slides} space", arrows(cursor, way[0])));
        cursor = way[way.len() - 1];
    }
    window.undo_and_redo(40);
    drag_to_the_end(&window, &mut game);
    assert!(window.logged("finished").starts_with("finished puzzle=klotski moves=81 "));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn clicks_and_keys_finish_star_pop() {
    let desktop = Desktop::new();
    let mut window = desktop.start(&["star-pop", "--seed", "7"]);
    assert_eq!(window.board("star-pop"), 0);
    let mut game = star_pop::Game::new(Deal::default().board(7).unwrap(), Rules::default());
    let mut cursor = Cell::new(9, 0);
    while let Some(group) = game.board().groups().pop() {
        match game.moves().len() {
            0 => {}
            2 => window.undo_and_redo(2),
            moves => window.wait_for_rest(moves),
        }
        if game.moves().len().is_multiple_of(2) {
            window.stroke(&[group[0]]);
        } else {
            window.xdotool(&format!("key {} space", arrows(cursor, group[0])));
            cursor = group[0];
        }
        game.play(&star_pop::Move::Pop(group[0])).unwrap();
    }
    let expected = format!(
        "finished puzzle=star-pop score={} remaining={}",
        game.score(),
        game.board().remaining()
    );
    assert_eq!(window.logged("finished"), expected);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_menus_lead_to_a_level_and_finishing_it_makes_a_record() {
    let desktop = Desktop::new();
    let mut window = desktop.start(&[]);
    window.logged("title screen");
    window.xdotool("key Right Return Tab Return Return Return");
    assert_eq!(window.board("klotski"), 0);
    let first_pack = include_bytes!("../../../../levels/klotski/1-first-steps.ron");
    let mut level = Pack::<klotski::Game>::from_ron(first_pack).unwrap().levels.remove(0);
    drag_to_the_end(&window, &mut level.game);
    let parts = [format!("level/{}", level.id), format!("result:{},", level.target.unwrap())];
    eventually("the record", || parts.iter().all(|part| desktop.stored("Finish").contains(part)));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_killed_game_resumes_where_it_was() {
    let desktop = Desktop::new();
    let mut window = desktop.start(&["klotski"]);
    window.board("klotski");
    let mut game = classic();
    solution(&game)[..5].iter().for_each(|action| window.stroke(&play(&mut game, action)));
    eventually("the save", || desktop.games().contains(&game.share_code()));
    drop(window);

    let mut window = desktop.start(&["--continue"]);
    assert_eq!(window.board("klotski"), 5);
    drag_to_the_end(&window, &mut game);
    assert!(window.logged("finished").starts_with("finished puzzle=klotski moves=81 "));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn lights_out_is_played_undone_resumed_and_recorded() {
    let desktop = Desktop::new();
    let mut window = desktop.start_example("lights_out", &["--seed", "3"]);
    assert_eq!(window.board("lights-out"), 0);
    window.xdotool("key Up space Right space ctrl+z");
    eventually("the save", || {
        desktop.games().contains(" 15 16\"") && desktop.games().contains("undone:1,")
    });
    drop(window);

    let saved = desktop.games();
    let start: u32 =
        saved.split("code:\"").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
    let mut window = desktop.start_example("lights_out", &[]);
    assert_eq!(window.board("lights-out"), 1);
    window.xdotool("key ctrl+z");
    let presses = (0..32).find_map(|top_row| chase_lights(start, top_row)).unwrap();
    presses.iter().for_each(|&cell| window.stroke(&[cell]));
    assert_eq!(
        window.logged("finished"),
        format!("finished puzzle=lights-out moves={}", presses.len())
    );
    eventually("the record", || {
        desktop.stored("Finish").contains(&format!("result:{},", presses.len()))
    });
}

/// Presses these lamps of the top row, and then each lamp under a lit one, if that solves the board.
fn chase_lights(mut lit: u32, top_row: u32) -> Option<Vec<Cell>> {
    let mut presses = Vec::new();
    for lamp in 0..25usize {
        if (if lamp < 5 { top_row >> lamp } else { lit >> (lamp - 5) }) & 1 == 1 {
            presses.push(Cell::new(lamp / 5, lamp % 5));
            let is_near = |&other: &usize| {
                (lamp / 5).abs_diff(other / 5) + (lamp % 5).abs_diff(other % 5) < 2
            };
            lit ^= (0..25).filter(is_near).map(|other| 1 << other).sum::<u32>();
        }
    }
    (lit == 0).then_some(presses)
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_plugins_play_in_an_app_of_ones_own() {
    let desktop = Desktop::new();
    let mut window = desktop.start_example("own_app", &[]);
    assert_eq!(window.board("klotski"), 0);
    let mut game = classic();
    solution(&game)[..3].iter().for_each(|action| window.stroke(&play(&mut game, action)));
    eventually("the save", || desktop.games().contains(&game.share_code()));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_work_after_alt_and_shift() {
    let desktop = Desktop::new();
    let mut window = desktop.start(&["star-pop", "--seed", "7"]);
    window.board("star-pop");
    window.xdotool("keydown 64 keydown 50 keyup 64 keyup 50 key n");
    assert_eq!(window.board("star-pop"), 0);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn opengl_stands_in_for_vulkan() {
    let desktop = Desktop::new();
    let mut window = desktop.run(desktop.command().env("VK_ICD_FILENAMES", "none").arg("klotski"));
    window.logged("backend: Gl");
    window.board("klotski");
    window.stroke(&play(&mut classic(), &solution(&classic())[0]));
    window.wait_for_rest(1);
}

fn refusal(command: &mut std::process::Command) -> (Option<i32>, String) {
    let output = command.output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(!message.contains("panicked"), "{message}");
    (output.status.code(), message)
}

#[test]
#[ignore = "needs Xvfb"]
fn a_missing_graphics_adapter_is_named() {
    let desktop = Desktop::new();
    let (status, message) = refusal(desktop.command().env("WGPU_BACKEND", "dx12"));
    assert!(status == Some(1) && message.contains("No graphics adapter"), "{message}");
}

#[test]
fn a_missing_display_and_a_bad_board_are_named_in_the_players_language() {
    let home = tempfile::TempDir::new().unwrap();
    let (status, message) = refusal(&mut popslide(home.path()));
    assert!(status == Some(1) && message.contains("no display"), "{message}");

    std::fs::write(home.path().join("floating.txt"), "11\n1.").unwrap();
    for (language, cause) in [("en", "is floating"), ("zh_CN", "悬空")] {
        let (status, message) = refusal(
            popslide(home.path()).args(["star-pop", "floating.txt"]).env("LANGUAGE", language),
        );
        assert!(
            status == Some(2) && message.contains("floating.txt: ") && message.contains(cause),
            "{message}"
        );
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn time_asleep_in_the_pause_menu_is_not_put_on_the_clock() {
    let desktop = Desktop::new();
    let began = Instant::now();
    let mut window = desktop.start(&["klotski"]);
    window.board("klotski");
    window.xdotool("key Escape");
    let mut game = classic();
    let pause = Duration::from_secs(6);
    std::thread::sleep(pause);
    window.xdotool("key Escape sleep 1");
    let first = solution(&game).remove(0);
    window.stroke(&play(&mut game, &first));
    eventually("the save", || desktop.games().contains(&game.share_code()));
    let save = desktop.games();
    let clock =
        save.split("milliseconds:").nth(1).and_then(|rest| rest.split(',').next()?.parse().ok());
    assert!(Duration::from_millis(clock.unwrap()) + pause / 2 < began.elapsed(), "{save}");
}
