//! Beam search: step by step, keeping only the boards that look nearest to solved.

use std::mem::{replace, swap};

use super::disorder::Disorder;
use crate::numbers::board::GAP;
use crate::numbers::method::{row_by_row, steps_of, top_row};
use crate::numbers::{Board, Goal};
use crate::{Deadline, Direction};

const NODES_BETWEEN_LOOKS_AT_THE_CLOCK: usize = 1 << 12;
/// The steps without a new best board after which the beam is stuck.
const PATIENCE: usize = 50;
/// Boards compete partly with those whose gap is on the same cell, by this many eighths. Otherwise
/// the whole beam works on one spot, and never sends the gap to fetch a far tile.
const LOCAL_EIGHTHS: u32 = 5;

/// One pass of the search.
#[derive(Clone, Copy)]
pub struct Beam<'a> {
    /// About how many boards are kept at each step. It narrows if the time would not last.
    pub width: usize,
    /// Only a solution shorter than this is wanted.
    pub to_beat: usize,
    /// Passes with different seeds weigh the tiles a little differently.
    pub seed: u64,
    pub deadline: &'a Deadline,
}

#[derive(Clone, Copy, Default)]
struct Node {
    hash: u64,
    cost: u32,
    parent: u32,
    gap: u8,
    gap_before: u8,
    /// Which of its parent's approaches it took.
    choice: u8,
}

impl Beam<'_> {
    /// The greatest width that `bytes` allow.
    pub fn widest(board: &Board, to_beat: usize, bytes: usize) -> usize {
        // The trail, two layers of boards, a layer and its children, and the table of hashes.
        let for_each = to_beat + 2 * board.size().area() + 4 * size_of::<Node>() + 64;
        // A layer may be a quarter too wide, and a vector has room to spare.
        (bytes / for_each / 2).min(1 << 24)
    }

    /// Where the beam is stuck, a row is finished as people do it, and the rest is searched anew.
    pub fn solve(self, board: &Board) -> Option<Vec<Direction>> {
        if board.goal() != Goal::GapLast {
            let (cornered, back) = board.by_way_of_corner();
            let mut steps = Self { to_beat: self.to_beat + back.len(), ..self }.solve(&cornered)?;
            for way in back {
                if steps.pop_if(|last| *last == way.opposite()).is_none() {
                    steps.push(way);
                }
            }
            return (steps.len() < self.to_beat).then_some(steps);
        }
        if board.size().width() > board.size().height() {
            return Some(self.solve(&board.reflected())?.into_iter().map(reflect).collect());
        }
        let (mut board, mut steps) = (board.clone(), self.approach(board)?);
        board.follow(&steps);
        if board.is_solved() || board.size().height() == 2 {
            steps.extend(steps_of(row_by_row(&board)?));
        } else {
            let row = top_row(&board);
            board.follow(&row);
            steps.extend(row);
            let to_beat = self.to_beat.checked_sub(steps.len())?;
            steps.extend(Self { to_beat, ..self }.solve(&board.below_top_row())?);
        }
        (steps.len() < self.to_beat).then_some(steps)
    }

    /// The steps to the best board that the beam reaches.
    fn approach(self, board: &Board) -> Option<Vec<Direction>> {
        let (mut layers, mut width) = (Layers::new(board, self.width, self.seed), self.width);
        // The least cost so far, with the depth and the index of its node.
        let mut best = (layers.nodes[0].cost, 0, 0);
        let (started, mut work, mut looked_at) = (self.deadline.elapsed(), 0, 0);
        while best.0 > 0 && layers.trail.len() < self.to_beat.min(best.1 + PATIENCE) {
            work += layers.nodes.len();
            if work - looked_at >= NODES_BETWEEN_LOOKS_AT_THE_CLOCK {
                looked_at = work;
                let (spent, left) = (self.deadline.elapsed() - started, self.deadline.remaining());
                let affordable = work as f64 * left.as_secs_f64() / spent.as_secs_f64();
                let per_layer = affordable / (self.to_beat - layers.trail.len() + 8) as f64;
                width = Some(self.width.min(per_layer as usize)).filter(|&width| width > 0)?;
            }
            layers.expand();
            layers.select(width);
            let ranked = layers.nodes.iter().zip(0..);
            best = ranked
                .map(|(node, index)| (node.cost, layers.trail.len(), index))
                .fold(best, Ord::min);
        }
        Some(layers.steps_to(board, best.1, best.2))
    }
}

struct Layers {
    disorder: Disorder,
    approaches: Vec<Vec<(usize, Direction)>>,
    nodes: Vec<Node>,
    /// The tiles of each node in turn.
    boards: Vec<u8>,
    next_boards: Vec<u8>,
    children: Vec<Node>,
    /// The high halves of recent hashes, by their low bits.
    seen: Vec<u32>,
    /// For each node of each earlier layer, a bit for each child that was kept.
    trail: Vec<Vec<u8>>,
}

impl Layers {
    fn new(board: &Board, width: usize, seed: u64) -> Self {
        let (disorder, gap) = (Disorder::new(board, seed), board.place_of(GAP) as u8);
        let cost = disorder.of(&board.tiles);
        Self {
            disorder,
            approaches: board.approaches(),
            nodes: vec![Node { cost, gap, gap_before: gap, ..Node::default() }],
            boards: board.tiles.clone(),
            next_boards: Vec::new(),
            children: Vec::new(),
            seen: vec![0; (8 * width).next_power_of_two()],
            trail: Vec::new(),
        }
    }

    fn expand(&mut self) {
        self.children.clear();
        let boards = self.boards.chunks_exact(self.approaches.len());
        for ((node, tiles), parent) in self.nodes.iter().zip(boards).zip(0..) {
            let to = usize::from(node.gap);
            for (&(from, _), choice) in self.approaches[to].iter().zip(0..) {
                if from == usize::from(node.gap_before) {
                    continue;
                }
                let (cost, hash) = self.disorder.after((node.cost, node.hash), tiles, from, to);
                if self.seen[hash as usize & (self.seen.len() - 1)] != (hash >> 32) as u32 {
                    let (gap, gap_before) = (from as u8, node.gap);
                    self.children.push(Node { hash, cost, parent, gap, gap_before, choice });
                }
            }
        }
    }

    /// Makes the next layer of about `width` of the children.
    fn select(&mut self, width: usize) {
        let mut least = [u32::MAX; 256];
        for child in &self.children {
            least[usize::from(child.gap)] = least[usize::from(child.gap)].min(child.cost);
        }
        let rank = |child: &Node| child.cost - least[usize::from(child.gap)] / 8 * LOCAL_EIGHTHS;
        // A sample is enough to find the cut-off.
        let stride = (self.children.len() / 512) | 1;
        let mut ranks: Vec<u32> = self.children.iter().step_by(stride).map(rank).collect();
        let cutoff = match self.children.len() > width {
            true => *ranks.select_nth_unstable((width - 1) / stride).1,
            false => u32::MAX,
        };

        let (area, mask) = (self.approaches.len(), self.seen.len() - 1);
        let mut kept = vec![0; self.nodes.len()];
        self.nodes.clear();
        self.next_boards.clear();
        let chosen = self.children.iter().filter(|child| rank(child) <= cutoff);
        for child in chosen.take(width + width / 4) {
            let (check, parent) = ((child.hash >> 32) as u32, child.parent as usize);
            if replace(&mut self.seen[child.hash as usize & mask], check) != check {
                kept[parent] |= 1 << child.choice;
                let (tiles, at) = (&self.boards[parent * area..][..area], self.next_boards.len());
                self.next_boards.extend_from_slice(tiles);
                self.next_boards[at + usize::from(child.gap_before)] =
                    tiles[usize::from(child.gap)];
                self.next_boards[at + usize::from(child.gap)] = GAP;
                self.nodes.push(*child);
            }
        }
        self.trail.push(kept);
        swap(&mut self.boards, &mut self.next_boards);
    }

    /// Children lie in the order of their parents, so counting bits finds the way back.
    fn steps_to(&self, start: &Board, depth: usize, mut index: usize) -> Vec<Direction> {
        let mut choices = Vec::new();
        for kept in self.trail[..depth].iter().rev() {
            let mut parent = 0;
            while let Some(later) = index.checked_sub(kept[parent].count_ones() as usize) {
                (index, parent) = (later, parent + 1);
            }
            choices.extend((0..4).filter(|choice| kept[parent] >> choice & 1 == 1).nth(index));
            index = parent;
        }
        let mut gap = start.place_of(GAP);
        let take = |choice: usize| {
            let (from, way) = self.approaches[gap][choice];
            gap = from;
            way
        };
        choices.into_iter().rev().map(take).collect()
    }
}

fn reflect(way: Direction) -> Direction {
    match way {
        Direction::Up => Direction::Left,
        Direction::Left => Direction::Up,
        Direction::Down => Direction::Right,
        Direction::Right => Direction::Down,
    }
}
