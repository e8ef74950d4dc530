//! Lessons in the row-by-row method. Each is shown, then guided, then left to the player.

use super::stages::{describe, progress};
use crate::numbers::Technique::{self, Circle, LineUp, Park, Place, Turn, Untangle};
use crate::numbers::method::{by_parts, steps_of};
use crate::numbers::parts::Phase;
use crate::numbers::{Board, Game, MethodStage, Move, generate};
use crate::teaching::{Exercise, Lesson, Support, Task, Taught};
use crate::{Direction, Phrase, Puzzle, Size, phrase};

/// A position in which the method has got to one of its parts, and the stages that finish that.
struct Example {
    board: Board,
    stages: Vec<MethodStage>,
}

fn shuffled(width: usize, height: usize, seed: u64) -> Board {
    let board = Size::new(width, height).ok().and_then(|size| generate(size, seed).ok());
    board.expect("lessons use boards of allowed sizes")
}

/// Positions of 4×4 boards whose `part`, counting from 0, takes exactly these techniques.
fn examples(part: usize, techniques: &[Technique]) -> impl Iterator<Item = Example> {
    (0..).filter_map(move |seed| {
        let mut board = shuffled(4, 4, seed);
        let mut parts = by_parts(&board).map(|(_, stages)| stages);
        board.follow(&steps_of(parts.by_ref().take(part).flatten()));
        let stages = parts.next()?;
        // No stage may do more than it says, or its drill would ask for more.
        let mut end = board.clone();
        let is_plain = stages.iter().all(|stage| {
            end.follow(&stage.steps);
            match stage.technique {
                Park | Untangle => progress(&end) == (part, Phase::Parked),
                LineUp => progress(&end) == (part, Phase::LinedUp),
                _ => progress(&end) == (part + 1, Phase::Apart),
            }
        });
        let is_worth_doing = stages.iter().map(|stage| stage.steps.len()).sum::<usize>() >= 3;
        let fits = stages.iter().map(|stage| &stage.technique).eq(techniques);
        (fits && is_plain && is_worth_doing).then_some(Example { board, stages })
    })
}

fn exercise(game: &Game, steps: &[Direction], prompt: Phrase, support: Support) -> Exercise<Game> {
    let line: Vec<Move> = steps.iter().map(|&way| way.into()).collect();
    let mut end = game.clone();
    line.iter().for_each(|action| drop(end.play(action)));
    Exercise::new(game.clone(), Task::Reach(end), line, prompt).with_support(support)
}

impl Example {
    fn stage_by_stage(self, support: Support) -> Vec<Exercise<Game>> {
        let mut game = Game::new(self.board);
        let next = |stage: &MethodStage| {
            let exercise = exercise(&game, &stage.steps, describe(stage, game.board()).1, support);
            exercise.line.iter().for_each(|action| drop(game.play(action)));
            exercise
        };
        self.stages.iter().map(next).collect()
    }

    fn at_one_go(self, support: Support) -> Exercise<Game> {
        let targets = self.stages.last().map_or(&[][..], |stage| &stage.targets);
        let prompt = match *targets {
            [(a, _), (b, _)] => {
                phrase!("numbers-prompt-pair", a, b)
            }
            _ => describe(&self.stages[0], &self.board).1,
        };
        exercise(&Game::new(self.board), &steps_of(self.stages), prompt, support)
    }
}

/// Four exercises on the `parts` of the method, with less help each time.
fn drills(parts: [usize; 4], techniques: &[Technique]) -> Vec<Exercise<Game>> {
    let [shown, guided, aimed, alone] = std::array::from_fn(|turn| {
        examples(parts[turn], techniques).nth(turn).expect("seeds do not run out")
    });
    let mut all = shown.stage_by_stage(Support::Shown);
    all.extend(guided.stage_by_stage(Support::Moves));
    all.extend(aimed.stage_by_stage(Support::Aim));
    all.push(alone.at_one_go(Support::Alone));
    all
}

/// A whole board: first row by row with its aims given, and then another alone.
fn whole_boards(side: usize) -> Vec<Exercise<Game>> {
    let mut game = Game::new(shuffled(side, side, 1));
    let stages: Vec<MethodStage> = by_parts(game.board()).flat_map(|(_, stages)| stages).collect();
    let mut all = Vec::new();
    for of_row in stages.chunk_by(|stage, next| stage.row == next.row) {
        let prompt = match of_row[0].row + 1 {
            row if row + 1 < side => phrase!("numbers-stage-row-aim", row),
            _ => phrase!("numbers-prompt-last-rows"),
        };
        let next = exercise(&game, &steps_of(of_row.to_vec()), prompt, Support::Aim);
        next.line.iter().for_each(|action| drop(game.play(action)));
        all.push(next);
    }
    let game = Game::new(shuffled(side, side, 2));
    let steps = steps_of(by_parts(game.board()).flat_map(|(_, stages)| stages));
    let prompt = phrase!("numbers-prompt-alone");
    all.push(exercise(&game, &steps, prompt, Support::Alone));
    all
}

impl Taught for Game {
    fn course() -> Vec<Lesson<Self>> {
        vec![
            Lesson::named("lead-a-tile", drills([0, 0, 1, 3], &[Place])),
            Lesson::named("end-of-a-row", drills([2, 2, 5, 2], &[Park, LineUp, Turn])),
            Lesson::named("shut-in", drills([2, 2, 5, 2], &[Untangle, LineUp, Turn])),
            Lesson::named("last-two-rows", drills([6, 6, 7, 6], &[Park, LineUp, Turn])),
            Lesson::named("swapped-column", drills([6, 6, 7, 7], &[Untangle, LineUp, Turn])),
            Lesson::named("last-three", drills([8; 4], &[Circle])),
            Lesson::named("whole-eight", whole_boards(3)),
            Lesson::named("whole-fifteen", whole_boards(4)),
        ]
    }
}
