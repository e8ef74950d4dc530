//! Lines of play in stages and in words.

use crate::numbers::method::by_parts;
use crate::numbers::parts::{Part, Phase, owner, parts};
use crate::numbers::{self, Board, Game, Move, Technique};
use crate::teaching::{MoveName, Stage, words};
use crate::{Cell, Direction, Puzzle, Words};

/// The parts of the method that are finished, and how far the next has come.
pub fn progress(board: &Board) -> (usize, Phase) {
    let parts = parts(board.size());
    let is_home = |&cell: &usize| board.tiles[cell] == owner(cell);
    let finished = parts.iter().take_while(|part| part.cells().iter().all(is_home)).count();
    match parts.get(finished) {
        Some(Part::Pair(pair)) => (finished, pair.phase(board)),
        _ => (finished, Phase::Apart),
    }
}

/// The stages of the method if `line` follows it, and otherwise one for each row that it finishes.
pub fn stages(game: &Game, line: &[Move]) -> Vec<Stage> {
    of_method(game.board(), line).unwrap_or_else(|| by_rows(game, line))
}

fn of_method(board: &Board, line: &[Move]) -> Option<Vec<Stage>> {
    let (mut stages, mut made) = (Vec::new(), 0);
    let mut method = board.is_solvable().then(|| by_parts(board))?.flat_map(|(_, stages)| stages);
    while made < line.len() {
        let stage = method.next()?;
        let moves = made..made + stage.steps.len();
        made = moves.end;
        follows(line.get(moves.clone())?, &stage).then_some(())?;
        let (title, aim) = describe(&stage, board);
        stages.push(Stage::new(moves, title, aim));
    }
    Some(stages)
}

fn follows(line: &[Move], stage: &numbers::Stage) -> bool {
    stage.steps.iter().map(|&way| Move::from(way)).eq(line.iter().copied().take(stage.steps.len()))
}

/// A stage's title and its aim.
pub fn describe(stage: &numbers::Stage, board: &Board) -> (Words, Words) {
    let ((a, place), (b, behind)) = (stage.targets[0], stage.targets[stage.targets.len() - 1]);
    let partner = owner(board.index(place));
    let is_in_last_rows = place.row == behind.row;
    match stage.technique {
        Technique::Place => (
            words!("Place {a}", "{a} 归位"),
            words!("Bring {a} to its place.", "把 {a} 送到它的位置。"),
        ),
        Technique::Park => (
            words!("Park {a}", "{a} 等候"),
            words!("Park {a} in the place of {partner}.", "先把 {a} 停在 {partner} 的位置上。"),
        ),
        Technique::LineUp if is_in_last_rows => (
            words!("Line up {b}", "{b} 排队"),
            words!(
                "Leave {a} there, and bring {b} to its right.",
                "{a} 不动，把 {b} 送到它的右边。"
            ),
        ),
        Technique::LineUp => (
            words!("Line up {b}", "{b} 排队"),
            words!("Leave {a} there, and bring {b} under it.", "{a} 不动，把 {b} 送到它的下面。"),
        ),
        Technique::Untangle => (
            words!("Free {partner}", "{partner} 脱困"),
            words!(
                "{partner} would be shut in. Take it out of the corner, then park {a} in its place.",
                "{partner} 会被困在角上。先把它带出来，再把 {a} 停在它的位置上。",
            ),
        ),
        Technique::Turn => (
            words!("Turn in {a} and {b}", "{a}、{b} 转入"),
            words!(
                "Bring the gap to the place of {a}. Then slide {a} in, and {b} after it.",
                "把空格绕到 {a} 的位置，先滑入 {a}，再让 {b} 跟进。",
            ),
        ),
        Technique::Circle => (
            words!("The last three", "最后三个"),
            words!(
                "Slide the last three round until they are in order.",
                "让最后三个数字转圈，直到排好。"
            ),
        ),
    }
}

fn by_rows(game: &Game, line: &[Move]) -> Vec<Stage> {
    let (mut game, size) = (game.clone(), game.board().size());
    let mut reached = vec![progress(game.board())];
    for action in line {
        let _ = game.play(action);
        reached.push(progress(game.board()));
    }
    let (mut stages, mut start) = (Vec::new(), 0);
    for row in 1..size.height() - 1 {
        // The row counts from when it is not touched again.
        let wanted = (row * (size.width() - 1), Phase::Apart);
        let end = reached.iter().rposition(|&so_far| so_far < wanted).map_or(0, |last| last + 1);
        if reached[start] < wanted && end < line.len() {
            let aim = words!("Finish row {row}.", "排好第 {row} 行。");
            stages.push(Stage::new(start..end, words!("Row {row}", "第 {row} 行"), aim));
            start = end;
        }
    }
    let (title, aim) = match game.is_over() {
        true => {
            (words!("The finish", "收尾"), words!("Put the rest in order.", "把剩下的数字排好。"))
        }
        false => (
            words!("So far", "到目前"),
            words!("Reach the position in the picture.", "走到图中的局面。"),
        ),
    };
    stages.push(Stage::new(start..line.len(), title, aim));
    stages
}

pub fn name_move(game: &Game, action: &Move) -> MoveName {
    let slid = Game::new(game.board().clone()).play(action).map_or(Vec::new(), |it| it.slid);
    let numbers: Vec<String> = slid.iter().map(|(number, ..)| number.to_string()).collect();
    let way = match action.way {
        Direction::Up => Words::new("up", "向上"),
        Direction::Down => Words::new("down", "向下"),
        Direction::Left => Words::new("left", "向左"),
        Direction::Right => Words::new("right", "向右"),
    };
    MoveName::new(Words::new(numbers.join(", "), numbers.join("、")), way)
}

pub fn reason(game: &Game, line: &[Move]) -> Words {
    let board = game.board();
    let mut after = Game::new(board.clone());
    let Some(outcome) = line.first().and_then(|action| after.play(action).ok()) else {
        return Words::default();
    };
    let (number, from, to) = outcome.slid[0];
    let next_stage = board.is_solvable().then(|| by_parts(board).flat_map(|it| it.1).next());
    let Some(stage) = next_stage.flatten().filter(|stage| follows(line, stage)) else {
        return towards(number, from, to, board.cell(number - 1));
    };
    match stage.targets.iter().find(|target| target.0 == number) {
        Some(&(_, goal)) if goal == board.cell(number - 1) => towards(number, from, to, goal),
        Some(&(_, goal)) if distance(to, goal) < distance(from, goal) => {
            words!("{number} comes nearer to where it is to wait.", "{number} 离等候的位置更近了。")
        }
        Some(_) => words!("{number} gives way for now.", "{number} 先让一让。"),
        None => {
            let is_target = |number| stage.targets.iter().any(|target| target.0 == number);
            let slid = line[1..].iter().map_while(|action| after.play(action).ok());
            match slid.map(|outcome| outcome.slid[0].0).find(|&number| is_target(number)) {
                Some(next) => words!(
                    "This brings the gap round for {next}.",
                    "把空格绕过去，好让 {next} 滑动。"
                ),
                None => Words::default(),
            }
        }
    }
}

fn towards(number: usize, from: Cell, to: Cell, home: Cell) -> Words {
    match distance(to, home) {
        0 => words!("{number} slides into its place.", "{number} 滑进自己的位置。"),
        left if left < distance(from, home) => {
            words!("{number} comes nearer to its place.", "{number} 离自己的位置更近了。")
        }
        _ => words!("{number} gives way for now.", "{number} 先让一让。"),
    }
}

fn distance(one: Cell, other: Cell) -> usize {
    one.row.abs_diff(other.row) + one.column.abs_diff(other.column)
}
