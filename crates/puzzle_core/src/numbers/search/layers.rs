//! The boards of a beam, one step after another.

use std::mem::{replace, swap, take};

use super::estimate::{Estimate, HIDDEN, Hidden, Square, Tally};
use super::links::{Link, SLIDES, START, links};
use super::trail::Trail;
use crate::cpu::{Cpu, prefetch};
use crate::numbers::Board;
use crate::numbers::board::GAP;
use crate::{Deadline, Direction};

/// The children that are looked at to find the cut-off.
const SAMPLE: usize = 512;
/// The boards that are made and judged together, while they are in the nearest cache.
const BLOCK: usize = 32;
const BLOCKS_BETWEEN_LOOKS_AT_THE_CLOCK: usize = 128;
/// The value of a board that is too far to beat the known solution.
const HOPELESS: i32 = i32::MAX;

/// A board that is one step from a board of the last layer.
#[derive(Clone, Copy, Default)]
struct Child {
    value: i32,
    cost: i32,
    parent: u32,
    distance: u16,
    link: u16,
}

/// Some boards of a layer. Once their children are made, the block serves the next layer, which
/// halves the memory and finds it still in the cache.
#[derive(Default)]
struct Block {
    squares: Vec<Square>,
    hidden: Vec<Hidden>,
}

pub struct Layers<'a> {
    estimate: &'a Estimate,
    cpu: Cpu,
    links: Box<[Link; SLIDES]>,
    blocks: Vec<Block>,
    spare: Vec<Block>,
    /// How each board of the last layer was made, and their children, both in order of parents.
    chosen: Vec<Child>,
    children: Vec<Child>,
    /// The high halves of recent hashes, by their low bits.
    seen: Vec<u32>,
    trail: Trail,
    /// The least value so far, with the depth and the index of its board.
    best: (i32, usize, usize),
    /// Only a solution shorter than this is wanted.
    to_beat: usize,
    solved: Option<Child>,
}

impl<'a> Layers<'a> {
    /// The memory that each board of the width takes, on a way of up to `steps`.
    pub fn bytes_each(area: usize, steps: usize) -> usize {
        let board = size_of::<Hidden>() + (area + 1 + 256 / BLOCK) * size_of::<Square>();
        // A layer may be a quarter too wide, and its blocks may wait a while for their parents'.
        (steps + board * 3 / 2 + 4 * size_of::<Child>()) * 5 / 4 + 16
    }

    /// Starts from a gap-last board that is not solved.
    pub fn new(
        estimate: &'a Estimate,
        board: &Board,
        width: usize,
        to_beat: usize,
        seed: u64,
        cpu: Cpu,
    ) -> Self {
        let most = width + width / 4;
        let mut layers = Self {
            estimate,
            cpu,
            links: links(estimate, board.place_of(GAP) as u8, seed),
            blocks: Vec::new(),
            spare: Vec::new(),
            chosen: Vec::with_capacity(most),
            children: Vec::with_capacity(3 * most + 1),
            seen: vec![0; (2 * width).next_power_of_two().max(256)],
            trail: Trail::default(),
            best: (HOPELESS, 0, 0),
            to_beat,
            solved: None,
        };
        let (mut block, squares) = (layers.block(), estimate.squares(&board.tiles));
        block.squares[..squares.len()].copy_from_slice(&squares);
        block.hidden[0] = estimate.hidden(&squares);
        let Tally { cost, distance } = estimate.tally(&squares);
        let root = Child { cost, distance, link: START, ..Child::default() };
        layers.expand(&block, &[root], 0, &[]);
        layers.blocks.push(block);
        layers.chosen.push(root);
        layers
    }

    pub fn depth(&self) -> usize {
        self.trail.0.len()
    }

    pub fn width(&self) -> usize {
        self.chosen.len()
    }

    /// Whether no board is left that could beat the known solution.
    pub fn is_spent(&self) -> bool {
        self.children.is_empty()
    }

    pub fn steps_since_best(&self) -> usize {
        self.depth() - self.best.1
    }

    pub fn steps_to_best(&self) -> Vec<Direction> {
        self.trail.steps_to(self.best.1, self.best.2)
    }

    /// The whole way, once a child is solved.
    pub fn solution(&self) -> Option<Vec<Direction>> {
        let child = self.solved?;
        let mut steps = self.trail.steps_to(self.depth(), child.parent as usize);
        steps.push(Direction::ALL[usize::from(child.link % 4)]);
        Some(steps)
    }

    #[inline(always)]
    pub fn board(&self, index: usize) -> &[Square] {
        let stride = self.estimate.area + 1;
        &self.blocks[index / BLOCK].squares[index % BLOCK * stride..][..stride]
    }

    /// Makes the next layer of about `width` of the children, and judges their children. A beam
    /// that the deadline stops is spent.
    pub fn advance(&mut self, width: usize, deadline: &Deadline) {
        self.cpu.run(
            #[inline(always)]
            |_| self.choose(width),
        );
        let (chosen, mut blocks, mut freed) = (take(&mut self.chosen), Vec::new(), 0);
        for (index, members) in chosen.chunks(BLOCK).enumerate() {
            if (index + 1).is_multiple_of(BLOCKS_BETWEEN_LOOKS_AT_THE_CLOCK)
                && deadline.has_passed()
            {
                return self.children.clear();
            }
            let first_needed = members[0].parent as usize / BLOCK;
            self.spare.extend(self.blocks[freed..first_needed].iter_mut().map(take));
            freed = first_needed;
            let mut block = self.block();
            self.cpu.run_wide(
                #[inline(always)]
                |_| {
                    self.fill(&mut block, members);
                    let next = chosen.chunks(BLOCK).nth(index + 1).unwrap_or_default();
                    self.expand(&block, members, index * BLOCK, next);
                },
            );
            blocks.push(block);
        }
        swap(&mut self.blocks, &mut blocks);
        self.spare.extend(blocks.drain(freed..));
        self.chosen = chosen;
    }

    fn block(&mut self) -> Block {
        self.spare.pop().unwrap_or_else(|| Block {
            squares: vec![Square::default(); (BLOCK - 1) * (self.estimate.area + 1) + 256],
            hidden: vec![Hidden([0; HIDDEN]); BLOCK],
        })
    }

    #[inline(always)]
    fn fill(&self, block: &mut Block, members: &[Child]) {
        let (estimate, stride) = (self.estimate, self.estimate.area + 1);
        for (child, squares) in members.iter().zip(block.squares.chunks_exact_mut(stride)) {
            squares.copy_from_slice(self.board(child.parent as usize));
        }
        for (at, (child, hidden)) in members.iter().zip(&mut block.hidden).enumerate() {
            let (parent, slide) = (child.parent as usize, &self.link(child.link).slide);
            let board = block.squares[at * stride..].first_chunk_mut().expect("a block has room");
            let tile = estimate.play(board, slide);
            let before = &self.blocks[parent / BLOCK].hidden[parent % BLOCK];
            *hidden = estimate.hidden_after(before, tile, slide);
        }
    }

    /// Each loop is flat, with no branch to guess, and knows early where it will write.
    #[inline(always)]
    fn expand(&mut self, block: &Block, members: &[Child], first: usize, next: &[Child]) {
        let (estimate, stride) = (self.estimate, self.estimate.area + 1);
        let (mut openings, mut count) = ([(0, 0); 4 * BLOCK], 0);
        for (member, at) in members.iter().zip(0_u16..) {
            let link = self.link(member.link);
            openings[count..][..4].copy_from_slice(&link.next.map(|next| (at, next)));
            count += usize::from(link.count);
        }
        let (mut children, mut tiles) = (take(&mut self.children), [GAP; 4 * BLOCK]);
        let start = children.len();
        children.resize(start + count, Child::default());
        for ((child, tile), (at, link)) in
            children[start..].iter_mut().zip(&mut tiles).zip(openings)
        {
            let (at, slide) = (usize::from(at), &self.link(link).slide);
            let board = block.squares[at * stride..].first_chunk().expect("a block has room");
            let tally = Tally { cost: members[at].cost, distance: members[at].distance };
            let Tally { cost, distance } = estimate.tally_after(tally, board, slide);
            *child = Child { value: 0, cost, parent: (first + at) as u32, distance, link };
            *tile = board[usize::from(slide.from)].tile;
        }
        let steps_left = self.to_beat.saturating_sub(self.depth() + 1);
        for (turn, (child, tile)) in children[start..].iter_mut().zip(tiles).enumerate() {
            // The parents of the next block come from memory meanwhile.
            if let Some(parent) = next.get(turn / 2).map(|child| child.parent as usize) {
                let hidden = &self.blocks[parent / BLOCK].hidden[parent % BLOCK].0;
                prefetch(&hidden[turn % 2 * HIDDEN / 2..][..HIDDEN / 2]);
                prefetch(&self.board(parent)[turn % 2 * estimate.area..][..1]);
            }
            let (before, Link { slide, whim, .. }) =
                (&block.hidden[child.parent as usize % BLOCK], self.link(child.link));
            let value =
                estimate.value(&estimate.hidden_after(before, tile, slide), child.cost, slide.from);
            let is_hopeful = usize::from(child.distance) < steps_left;
            child.value = if is_hopeful { value.wrapping_add(*whim) } else { HOPELESS };
            if child.distance == 0 && is_hopeful {
                self.solved = Some(*child);
            }
        }
        self.children = children;
    }

    #[inline(always)]
    fn link(&self, number: u16) -> &Link {
        &self.links[usize::from(number) % SLIDES]
    }

    /// Half the children go either way, so they are sorted out by bits and not by branches.
    #[inline(always)]
    fn choose(&mut self, width: usize) {
        let Self { children, seen, chosen, .. } = self;
        let stride = (children.len() / SAMPLE) | 1;
        let mut values: Vec<_> = children.iter().step_by(stride).map(|it| it.value).collect();
        let cutoff = match children.len() > width {
            true => *values.select_nth_unstable((width - 1) / stride).1,
            false => HOPELESS,
        };
        let (mut kept, cutoff) = (vec![0; chosen.len()], cutoff.min(HOPELESS - 1));
        chosen.clear();
        let (mask, most) = (seen.len() - 1, width + width / 4);
        for group in children.chunks(64) {
            let mut good = 0_u64;
            for (at, child) in group.iter().enumerate() {
                good |= u64::from(child.value <= cutoff) << at;
            }
            let mut hashes = [0; 64];
            for at in ones(good) {
                hashes[at] = group[at].hash();
                prefetch(std::slice::from_ref(&seen[hashes[at] as usize & mask]));
            }
            let mut new = 0;
            for at in ones(good) {
                let check = (hashes[at] >> 32) as u32;
                new |=
                    u64::from(replace(&mut seen[hashes[at] as usize & mask], check) != check) << at;
            }
            for child in ones(new).map(|at| group[at]).take(most - chosen.len()) {
                kept[child.parent as usize] |= 1 << (child.link % 4);
                if child.value < self.best.0 {
                    self.best = (child.value, self.trail.0.len() + 1, chosen.len());
                }
                chosen.push(child);
            }
        }
        children.clear();
        self.trail.0.push(kept);
    }
}

/// The places of the bits that are set.
#[inline(always)]
fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let at = (bits != 0).then_some(bits.trailing_zeros() as usize % 64);
        bits &= bits.wrapping_sub(1);
        at
    })
}

impl Child {
    /// The sums are exact, and tell boards apart well enough for a search that proves nothing.
    #[inline(always)]
    fn hash(self) -> u64 {
        let sums = u64::from(self.value as u32) << 32 | u64::from(self.cost as u32);
        let mixed = u128::from(sums) * 0x9E37_79B9_7F4A_7C15;
        mixed as u64 ^ (mixed >> 64) as u64
    }
}
