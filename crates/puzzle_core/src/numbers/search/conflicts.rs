//! A lower bound that needs no tables: Manhattan distance, and linear conflicts.

use std::mem::replace;

use super::LowerBound;
use crate::numbers::board::GAP;
use crate::numbers::{Board, SIDES};

const ROW: usize = 0;
const COLUMN: usize = 1;

pub struct Conflicts {
    /// The row and the column of each cell.
    lines: Vec<[u8; 2]>,
    /// The same for the home of each tile.
    homes: Vec<[u8; 2]>,
    width: usize,
    height: usize,
    /// For each row and each column, the steps lost by tiles that must leave it to let others by.
    detours: [[usize; *SIDES.end()]; 2],
    steps: usize,
}

impl Conflicts {
    pub fn new(board: &Board) -> Self {
        let size = board.size();
        let (width, height) = (size.width(), size.height());
        let lines: Vec<_> = size.cells().map(|cell| [cell.row as u8, cell.column as u8]).collect();
        let homes = (0..size.area() as u8).map(|tile| lines[board.home(tile)]).collect();
        let steps = board.total_distance();
        let mut bound = Self { lines, homes, width, height, detours: Default::default(), steps };
        for (axis, lines) in [(ROW, height), (COLUMN, width)] {
            for line in 0..lines {
                bound.detours[axis][line] = bound.count(axis, line, |cell| board.tiles[cell]);
                bound.steps += bound.detours[axis][line];
            }
        }
        bound
    }

    /// Of the tiles that belong in a line and are there, only a rising sequence can stay in it.
    fn count(&self, axis: usize, line: usize, tile_on: impl Fn(usize) -> u8) -> usize {
        let (first, stride, count) = match axis {
            ROW => (line * self.width, 1, self.width),
            _ => (line, self.width, self.height),
        };
        // Patience sorting, with a bit for the top of each pile.
        let (mut piles, mut detours) = (0u32, 0);
        for tile in (0..count).map(|at| tile_on(first + at * stride)).filter(|&tile| tile != GAP) {
            let home = self.homes[usize::from(tile)];
            if usize::from(home[axis]) == line {
                let bit = 1 << home[1 - axis];
                let higher = piles & !(bit - 1);
                piles = (piles ^ (higher & higher.wrapping_neg())) | bit;
                detours += 2 * usize::from(higher != 0);
            }
        }
        detours
    }
}

/// A slide can change the detours of one line only: that in which its tile belongs.
#[derive(Clone, Copy, Default)]
pub struct Change {
    steps: usize,
    axis: usize,
    line: usize,
    detours: usize,
}

impl LowerBound for Conflicts {
    type Change = Change;

    fn steps(&self) -> usize {
        self.steps
    }

    #[inline]
    fn foresee(&self, tiles: &[u8], from: usize, to: usize) -> Change {
        let axis = if from.abs_diff(to) == 1 { COLUMN } else { ROW };
        let [left, entered, line] =
            [self.lines[from], self.lines[to], self.homes[usize::from(tiles[from])]]
                .map(|lines| usize::from(lines[axis]));
        let before = self.detours[axis][line];
        let after_slide =
            |cell| if cell == from || cell == to { tiles[from + to - cell] } else { tiles[cell] };
        let detours = if line == left || line == entered {
            self.count(axis, line, after_slide)
        } else {
            before
        };
        let steps = self.steps + entered.abs_diff(line) + detours - left.abs_diff(line) - before;
        Change { steps, axis, line, detours }
    }

    fn look_up(&self, change: &mut Change) -> usize {
        change.steps
    }

    fn apply(&mut self, change: Change) -> Change {
        let detours = replace(&mut self.detours[change.axis][change.line], change.detours);
        Change { steps: replace(&mut self.steps, change.steps), detours, ..change }
    }
}
