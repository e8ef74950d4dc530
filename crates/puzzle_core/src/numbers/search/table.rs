//! A pattern database: the slides that a few tiles need, when all others move for nothing.
//!
//! It allows for the region that holds the gap, so each slide changes the distance by exactly one.
//! One bit for each placement then tells which way, and the table stays in the processor's cache.

use std::sync::Arc;

use super::placements::{Placement, Placements};
use crate::Deadline;
use crate::numbers::Board;

pub struct Table {
    pub placements: Arc<Placements>,
    tiles: Vec<u8>,
    goal: Placement,
    /// Words of bits for each layout.
    words: usize,
    /// The second bit of each placement's distance.
    pub bits: Vec<u64>,
}

impl Table {
    /// Searches out from `solved`, through all the orders of a layout together.
    pub fn new(
        solved: &Board,
        tiles: &[u8],
        placements: Arc<Placements>,
        deadline: &Deadline,
    ) -> Option<Self> {
        let (goal, words) = (placements.of(solved, tiles), placements.orders.div_ceil(64));
        let [mut bits, mut seen, mut frontier, mut next] =
            std::array::from_fn(|_| vec![0u64; placements.layouts() * words]);
        let (word, bit) = address(goal, words);
        (seen[word], frontier[word]) = (1 << bit, 1 << bit);
        for distance in 1.. {
            if deadline.has_passed() {
                return None;
            }
            expand(&placements, &frontier, &mut next, words);
            let second_bit = if distance & 2 == 0 { 0 } else { u64::MAX };
            let mut any = 0;
            for (((next, seen), bits), frontier) in
                next.iter_mut().zip(&mut seen).zip(&mut bits).zip(&mut frontier)
            {
                *frontier = std::mem::take(next) & !*seen;
                *seen |= *frontier;
                *bits |= *frontier & second_bit;
                any |= *frontier;
            }
            if any == 0 {
                break;
            }
        }
        Some(Self { placements, tiles: tiles.to_vec(), goal, words, bits })
    }

    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    #[inline(always)]
    pub fn word(&self, placement: Placement) -> usize {
        address(placement, self.words).0
    }

    /// The placement on a solvable board, and its distance, found by walking down to the goal.
    pub fn look_up(&self, board: &Board) -> (Placement, u32) {
        let start = self.placements.of(board, &self.tiles);
        let away = |&tile: &u8| board.distance(board.place_of(tile), board.home(tile)) as u32;
        let parity = self.tiles.iter().map(away).sum::<u32>() % 2;
        let (word, bit) = address(start, self.words);
        // Only the lowest two bits matter, so any number that is high enough will do.
        let top = 1024 + 2 * (self.bits[word] >> bit & 1) as u32 + parity;
        let (mut placement, mut height) = (start, top);
        while placement != self.goal {
            let mut neighbours = self.placements.neighbours(placement);
            let nearer = neighbours
                .find(|&next| distance_in(self.bits[self.word(next)], next, height) < height);
            (placement, height) = (nearer.expect("a solvable board has a way down"), height - 1);
        }
        (start, top - height)
    }
}

/// The distance of `placement`, whose bit is in `word`, given that of one a slide away.
#[inline(always)]
pub fn distance_in(word: u64, placement: Placement, of_neighbour: u32) -> u32 {
    let further = of_neighbour + 1;
    further - 2 * (((word >> (placement.order % 64)) as u32 ^ (further >> 1)) & 1)
}

#[inline]
fn address(placement: Placement, words: usize) -> (usize, u16) {
    (
        usize::from(placement.layout) * words + usize::from(placement.order / 64),
        placement.order % 64,
    )
}

/// Marks in `next` all that is one slide from `frontier`.
fn expand(placements: &Placements, frontier: &[u64], next: &mut [u64], words: usize) {
    let mut orders = Vec::with_capacity(placements.orders);
    let layouts = frontier.chunks_exact(words).enumerate();
    for (layout, reached) in layouts.filter(|(_, reached)| reached.iter().any(|&word| word != 0)) {
        orders.clear();
        for (index, &word) in reached.iter().enumerate() {
            let mut left = word;
            while left != 0 {
                orders.push(index * 64 + left.trailing_zeros() as usize);
                left &= left - 1;
            }
        }
        for (layout, rotated) in placements.exits(layout) {
            let target = &mut next[layout * words..][..words];
            match rotated {
                None => target.iter_mut().zip(reached).for_each(|(target, word)| *target |= word),
                Some(rotated) => {
                    for order in orders.iter().map(|&order| rotated[order]) {
                        target[usize::from(order / 64)] |= 1 << (order % 64);
                    }
                }
            }
        }
    }
}
