//! Lessons in the row-by-row method. Each is shown, then guided, then left to the player.

use super::stages::{describe, progress};
use crate::numbers::Technique::{self, Circle, LineUp, Park, Place, Turn, Untangle};
use crate::numbers::method::{by_parts, steps_of};
use crate::numbers::parts::Phase;
use crate::numbers::{Board, Game, Move, Stage, generate};
use crate::teaching::{Exercise, Lesson, Support, Task, Taught, words};
use crate::{Direction, Puzzle, Size, Words};

/// A position in which the method has got to one of its parts, and the stages that finish that.
struct Example {
    board: Board,
    stages: Vec<Stage>,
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

fn exercise(game: &Game, steps: &[Direction], prompt: Words, support: Support) -> Exercise<Game> {
    let line: Vec<Move> = steps.iter().map(|&way| way.into()).collect();
    let mut end = game.clone();
    line.iter().for_each(|action| drop(end.play(action)));
    Exercise::new(game.clone(), Task::Reach(end), line, prompt).with_support(support)
}

impl Example {
    fn stage_by_stage(self, support: Support) -> Vec<Exercise<Game>> {
        let mut game = Game::new(self.board);
        let next = |stage: &Stage| {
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
                words!("Bring {a} and {b} to their places.", "把 {a} 和 {b} 送到它们的位置。")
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
    let stages: Vec<Stage> = by_parts(game.board()).flat_map(|(_, stages)| stages).collect();
    let mut all = Vec::new();
    for of_row in stages.chunk_by(|stage, next| stage.row == next.row) {
        let prompt = match of_row[0].row + 1 {
            row if row + 1 < side => words!("Finish row {row}.", "排好第 {row} 行。"),
            _ => words!("Finish the last two rows, column by column.", "一列一列地排好最后两行。"),
        };
        let next = exercise(&game, &steps_of(of_row.to_vec()), prompt, Support::Aim);
        next.line.iter().for_each(|action| drop(game.play(action)));
        all.push(next);
    }
    let game = Game::new(shuffled(side, side, 2));
    let steps = steps_of(by_parts(game.board()).flat_map(|(_, stages)| stages));
    let prompt = words!("Solve this one by yourself.", "这一盘自己来还原。");
    all.push(exercise(&game, &steps, prompt, Support::Alone));
    all
}

impl Taught for Game {
    fn course() -> Vec<Lesson<Self>> {
        vec![
            Lesson::new(
                "lead-a-tile",
                words!("Leading a tile", "带着一个数字走"),
                words!(
                    "A tile moves only into the gap. Take the gap round to its front, slide it in, and repeat.",
                    "数字只能滑进空格。把空格绕到它的前面，滑一步，再绕，再滑。",
                ),
                drills([0, 0, 1, 3], &[Place]),
            ),
            Lesson::new(
                "end-of-a-row",
                words!("The end of a row", "一行的最后两个"),
                words!(
                    "The last tile of a row cannot go in alone. Park the one before it in the corner, line the last up below, and turn both in.",
                    "一行的最后一个数字没法单独放进去。先把它前面的数字停在角上，让它在下面排队，再一起转进去。",
                ),
                drills([2, 2, 5, 2], &[Park, LineUp, Turn]),
            ),
            Lesson::new(
                "shut-in",
                words!("Shut in at the corner", "被困在角上"),
                words!(
                    "Sometimes the last tile is caught beside the parked one. Take it well away, and park again.",
                    "有时最后一个数字被堵在等候的数字旁边。先把它带远一些，再重新排队。",
                ),
                drills([2, 2, 5, 2], &[Untangle, LineUp, Turn]),
            ),
            Lesson::new(
                "last-two-rows",
                words!("The last two rows", "最后两行"),
                words!(
                    "The last two rows go column by column, from the left. Each column is the end of a row on its side.",
                    "最后两行从左到右一列一列地排。每一列的做法，就是把一行末尾的做法横过来。",
                ),
                drills([6, 6, 7, 6], &[Park, LineUp, Turn]),
            ),
            Lesson::new(
                "swapped-column",
                words!("A column upside down", "上下颠倒的一列"),
                words!(
                    "The upper tile may be caught under the parked one. Send it two columns away, and park again.",
                    "上面的数字可能被堵在等候的数字下面。先把它送到两列之外，再重新排队。",
                ),
                drills([6, 6, 7, 7], &[Untangle, LineUp, Turn]),
            ),
            Lesson::new(
                "last-three",
                words!("The last three", "最后三个"),
                words!(
                    "The last three tiles are already in the right order round their square. Only turn them.",
                    "最后三个数字绕圈的顺序一定是对的，只要转到位就行。",
                ),
                drills([8; 4], &[Circle]),
            ),
            Lesson::new(
                "whole-eight",
                words!("A whole 3×3", "完整的 3×3"),
                words!(
                    "One row, one column, and the last three.",
                    "先排一行，再排一列，最后转三个。"
                ),
                whole_boards(3),
            ),
            Lesson::new(
                "whole-fifteen",
                words!("A whole 4×4", "完整的 4×4"),
                words!(
                    "A larger board needs nothing new: only more rows.",
                    "棋盘再大也没有新招，只是多排几行。"
                ),
                whole_boards(4),
            ),
        ]
    }
}
