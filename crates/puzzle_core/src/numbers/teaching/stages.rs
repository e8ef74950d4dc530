//! Lines of play in stages and in words.

use crate::numbers::method::by_parts;
use crate::numbers::parts::{Part, Phase, outer_rows, parts};
use crate::numbers::{Board, Game, MethodStage, Move, Technique};
use crate::puzzle::after;
use crate::teaching::{Mark, MoveName, Remark, Stage};
use crate::{Cell, Phrase, Puzzle, phrase};

/// The parts of the method that are finished, and how far the next has come.
pub fn progress(board: &Board) -> (usize, Phase) {
    let parts = parts(board);
    let is_home = |&cell: &usize| board.tiles[cell] == board.owner(cell);
    let finished = parts.iter().take_while(|part| part.cells().iter().all(is_home)).count();
    match parts.get(finished) {
        Some(Part::Pair(pair)) => (finished, pair.phase(board)),
        _ => (finished, Phase::Apart),
    }
}

/// The stages of the method if `line` follows it, and otherwise one for each row that it finishes.
pub fn stages(game: &Game, line: &[Move]) -> Vec<Stage> {
    let steps = singly(line);
    let mut stages = of_method(game.board(), &steps).unwrap_or_else(|| by_rows(game, &steps));
    // A slide of several tiles belongs to the stage in which it begins.
    let starts = Vec::from_iter(
        line.iter().scan(0, |made, action| Some(std::mem::replace(made, *made + action.tiles))),
    );
    let index = |step: usize| starts.partition_point(|&start| start < step);
    stages
        .iter_mut()
        .for_each(|stage| stage.moves = index(stage.moves.start)..index(stage.moves.end));
    stages.retain(|stage| !stage.moves.is_empty());
    stages
}

fn singly(line: &[Move]) -> Vec<Move> {
    line.iter()
        .flat_map(|action| std::iter::repeat_n(Move::from(action.way), action.tiles))
        .collect()
}

/// What the method asks for next, if `moves` do that, with each tile that is not yet where it must be.
pub fn aim(game: &Game, moves: &[Move]) -> Option<Remark> {
    let board = game.board();
    let stage = board.is_solvable().then(|| by_parts(board).flat_map(|it| it.1).next())??;
    let (mut taught, end) = (board.clone(), after(&Game::new(board.clone()), moves)?);
    taught.follow(&stage.steps);
    let is_there = |board: &Board, &(number, cell): &(usize, Cell)| board.get(cell) == Some(number);
    let ends_alike = progress(end.board()) == progress(&taught)
        && stage.targets.iter().all(|it| is_there(end.board(), it));
    let mark = |target @ &(number, cell): &(usize, Cell)| {
        let now = board.tiles().find(|it| it.1 == number).map(|it| it.0);
        Mark::new(now, (!is_there(board, target)).then_some(cell))
    };
    let mut marks = Vec::from_iter(stage.targets.iter().map(mark));
    if stage.technique == Technique::Untangle {
        let partner = usize::from(board.owner(board.index(stage.targets[0].1)));
        marks.push(Mark::new(board.tiles().find(|it| it.1 == partner).map(|it| it.0), []));
    }
    (ends_alike || follows(&singly(moves), &stage))
        .then(|| Remark::new(describe(&stage, board).1, marks))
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

fn follows(line: &[Move], stage: &MethodStage) -> bool {
    stage.steps.iter().map(|&way| Move::from(way)).eq(line.iter().copied().take(stage.steps.len()))
}

/// A stage's title and its aim.
pub fn describe(stage: &MethodStage, board: &Board) -> (Phrase, Phrase) {
    let ((a, place), (b, behind)) = (stage.targets[0], stage.targets[stage.targets.len() - 1]);
    let partner = board.owner(board.index(place));
    match stage.technique {
        Technique::Place if a != b => {
            (phrase!("numbers-stage-place", a), phrase!("numbers-stage-place-both-aim", a, b))
        }
        Technique::Place => {
            (phrase!("numbers-stage-place", a), phrase!("numbers-stage-place-aim", a))
        }
        Technique::Park => {
            (phrase!("numbers-stage-park", a), phrase!("numbers-stage-park-aim", a, partner))
        }
        Technique::LineUp => {
            let aim = if behind.row > place.row {
                phrase!("numbers-stage-line-up-under-aim", a, b)
            } else if behind.row < place.row {
                phrase!("numbers-stage-line-up-over-aim", a, b)
            } else if behind.column > place.column {
                phrase!("numbers-stage-line-up-beside-aim", a, b)
            } else {
                phrase!("numbers-stage-line-up-left-aim", a, b)
            };
            (phrase!("numbers-stage-line-up", b), aim)
        }
        Technique::Untangle => (
            phrase!("numbers-stage-untangle", partner),
            phrase!("numbers-stage-untangle-aim", partner, a),
        ),
        Technique::Turn => {
            (phrase!("numbers-stage-turn", a, b), phrase!("numbers-stage-turn-aim", a, b))
        }
        Technique::Circle => (phrase!("numbers-stage-circle"), phrase!("numbers-stage-circle-aim")),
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
    for ((index, _), count) in outer_rows(game.board()).zip(1..) {
        let row = index + 1;
        // The row counts from when it is not touched again.
        let wanted = (count * (size.width() - 1), Phase::Apart);
        let end = reached.iter().rposition(|&so_far| so_far < wanted).map_or(0, |last| last + 1);
        if reached[start] < wanted && end < line.len() {
            let aim = phrase!("numbers-stage-row-aim", row);
            stages.push(Stage::new(start..end, phrase!("numbers-stage-row", row), aim));
            start = end;
        }
    }
    let (title, aim) = match game.is_over() {
        true => (phrase!("numbers-stage-finish"), phrase!("numbers-stage-finish-aim")),
        false => (phrase!("plan-so-far"), phrase!("plan-reach-the-picture")),
    };
    stages.push(Stage::new(start..line.len(), title, aim));
    stages
}

pub fn name_move(game: &Game, action: &Move) -> MoveName {
    let slid = Game::new(game.board().clone()).play(action).map_or(Vec::new(), |it| it.slid);
    let numbers = Phrase::list(phrase!("between-items"), slid.iter().map(|it| it.0));
    MoveName::new(numbers, phrase!("numbers-way", way = action.way.name()))
}

pub fn reason(game: &Game, line: &[Move]) -> Option<Phrase> {
    let board = game.board();
    let mut after = Game::new(board.clone());
    let (number, from, to) = after.play(line.first()?).ok()?.slid[0];
    let home = board.home_of(number)?;
    let next_stage = board.is_solvable().then(|| by_parts(board).flat_map(|it| it.1).next());
    let Some(stage) = next_stage.flatten().filter(|stage| follows(line, stage)) else {
        return Some(towards(number, from, to, home));
    };
    Some(match stage.targets.iter().find(|target| target.0 == number) {
        Some(&(_, goal)) if goal == home => towards(number, from, to, goal),
        Some(&(_, goal)) if distance(to, goal) < distance(from, goal) => {
            phrase!("numbers-reason-nearer-to-waiting", number)
        }
        Some(_) => phrase!("numbers-reason-gives-way", number),
        None => {
            let is_target = |number| stage.targets.iter().any(|target| target.0 == number);
            let slid = line[1..].iter().map_while(|action| after.play(action).ok());
            let next = slid.map(|outcome| outcome.slid[0].0).find(|&number| is_target(number))?;
            phrase!("numbers-reason-gap-round", next)
        }
    })
}

fn towards(number: usize, from: Cell, to: Cell, home: Cell) -> Phrase {
    match distance(to, home) {
        0 => phrase!("numbers-reason-home", number),
        left if left < distance(from, home) => {
            phrase!("numbers-reason-nearer", number)
        }
        _ => phrase!("numbers-reason-gives-way", number),
    }
}

fn distance(one: Cell, other: Cell) -> usize {
    one.row.abs_diff(other.row) + one.column.abs_diff(other.column)
}
