//! The way that people solve it: row by row, and the last two rows column by column.

use super::Board;
use super::parts::{Pair, Part, Phase, parts, upper_of_last_rows};
use super::route::{route, route_until};
use crate::{Cell, Direction};

/// No way of parking a tile takes it further than this from the corner.
const NEAR: usize = 4;

/// What a stage of the row-by-row method does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A tile goes straight to its place.
    Place,
    /// The first tile of a pair waits in the place of the second.
    Park,
    /// The second tile of a pair lines up behind the first.
    LineUp,
    /// The first tile is parked by a longer way, since the shortest would shut the second in.
    Untangle,
    /// The pair turns the corner into its places.
    Turn,
    /// The last three tiles go round until they are in order.
    Circle,
}

/// One small aim of the row-by-row method, and the shortest way to it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MethodStage {
    /// What it does.
    pub technique: Technique,
    /// The row that it works on. All work on the two that are filled last counts to the upper one.
    pub row: usize,
    /// The tiles that it is about, and the cells on which it leaves them.
    pub targets: Vec<(usize, Cell)>,
    /// The way that each tile slides. There is at least one.
    pub steps: Vec<Direction>,
}

/// Solves `board` as people do, at once and in any size, unless it is unsolvable.
///
/// Rows and columns are filled from the outside towards the gap's home.
/// A player who takes the first step and asks again is never sent round in a circle.
///
/// ```
/// use puzzle_core::numbers::{Technique, row_by_row};
///
/// let stages = row_by_row(&"1 0 2/4 5 3/7 8 6".parse()?).expect("it is solvable");
/// assert_eq!(stages[0].technique, Technique::Turn);
/// # Ok::<(), puzzle_core::ReadError>(())
/// ```
pub fn row_by_row(board: &Board) -> Option<Vec<MethodStage>> {
    board.is_solvable().then(|| by_parts(board).flat_map(|(_, stages)| stages).collect())
}

/// The steps that finish the top row of a solvable gap-last board with three rows or more.
pub(super) fn top_row(board: &Board) -> Vec<Direction> {
    steps_of(by_parts(board).take(board.size().width() - 1).flat_map(|(_, stages)| stages))
}

pub(super) fn steps_of(stages: impl IntoIterator<Item = MethodStage>) -> Vec<Direction> {
    stages.into_iter().flat_map(|stage| stage.steps).collect()
}

/// Each part of a solvable board with the stages that finish it, worked out when asked for.
pub(super) fn by_parts(board: &Board) -> impl Iterator<Item = (Part, Vec<MethodStage>)> + use<> {
    let kept = vec![false; board.size().area()];
    let mut solver = Solver { board: board.clone(), kept, row: 0, stages: Vec::new() };
    parts(board).into_iter().map(move |part| (part, solver.finish(part)))
}

struct Solver {
    board: Board,
    /// The cells that are finished.
    kept: Vec<bool>,
    row: usize,
    stages: Vec<MethodStage>,
}

impl Solver {
    fn finish(&mut self, part: Part) -> Vec<MethodStage> {
        let with_owner = |cell| (self.board.owner(cell), cell);
        let homes: Vec<_> = part.cells().into_iter().map(with_owner).collect();
        let (row, upper) = (self.board.cell(homes[0].1).row, upper_of_last_rows(&self.board));
        self.row = if row == upper + 1 { upper } else { row };
        match part {
            Part::Single(_) => self.bring(Technique::Place, &homes),
            Part::Pair(pair) => {
                if pair.phase(&self.board) < Phase::Turning {
                    self.line_up(pair);
                }
                self.bring(Technique::Turn, &homes);
            }
            Part::LastThree(_) => {
                // The two beside the gap's corner leave the third no choice.
                let steps = route(&self.board, &homes[1..], &self.kept);
                self.take(Technique::Circle, &homes, steps);
            }
        }
        homes.iter().for_each(|&(_, cell)| self.kept[cell] = true);
        std::mem::take(&mut self.stages)
    }

    fn line_up(&mut self, pair: Pair) {
        let both @ [leader, follower] = [
            (self.board.owner(pair.first), pair.second),
            (self.board.owner(pair.second), pair.behind),
        ];
        // Far from the corner the follower does not matter, which keeps the search small.
        let (mut board, direct) = (self.board.clone(), route(&self.board, &[leader], &self.kept));
        let mut is_fetching = |way: &Direction| {
            board.distance(board.place_of(leader.0), pair.second) > NEAR
                && board.step(*way).is_some()
        };
        let mut steps: Vec<_> = direct.iter().copied().take_while(&mut is_fetching).collect();
        let is_parked = |places| pair.phase_at(places) >= Phase::Parked;
        let rest = route_until(&board, &[leader.0, follower.0], &self.kept, is_parked);
        board.follow(&rest);
        steps.extend(rest);
        if pair.phase(&board) == Phase::Turning {
            // The follower is in its place, and the leader can slide straight in beside it.
            let homes = [(leader.0, pair.first), (follower.0, pair.second)];
            return self.take(Technique::Place, &homes, steps);
        }
        let technique =
            if steps.len() > direct.len() { Technique::Untangle } else { Technique::Park };
        self.take(technique, &[leader], steps);
        self.kept[pair.second] = true;
        self.take(Technique::LineUp, &both, route(&self.board, &[follower], &self.kept));
        self.kept[pair.second] = false;
    }

    fn bring(&mut self, technique: Technique, targets: &[(u8, usize)]) {
        self.take(technique, targets, route(&self.board, targets, &self.kept));
    }

    fn take(&mut self, technique: Technique, targets: &[(u8, usize)], steps: Vec<Direction>) {
        if !steps.is_empty() {
            self.board.follow(&steps);
            let target = |&(tile, cell): &(u8, usize)| (tile.into(), self.board.cell(cell));
            let targets = targets.iter().map(target).collect();
            self.stages.push(MethodStage { technique, row: self.row, targets, steps });
        }
    }
}
