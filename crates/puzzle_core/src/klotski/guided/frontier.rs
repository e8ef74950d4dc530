//! Moves that wait to be tried, and the choice of the next.
//!
//! One queue would spend everything near its best position, even when that is a dead end or a
//! plateau of moves that change nothing. So moves are sorted twice. A region holds those of one
//! stage; every region gets a share of the effort, and those nearer the goal merely get
//! more. Within a region, a queue holds the moves that bring one kind of piece to one
//! spot, and the more often a queue has been drawn from, the longer it waits.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::tree::Spent;
use crate::klotski::shaped::Slide;

/// The moves that a queue always has room for, beyond twice the number drawn from it.
const SPARE_MOVES: usize = 8;
/// Freeing more than this would hold up a cancelled search.
const MOST_BYTES: usize = 48 << 20;

/// A move from a position of the tree. They sort best last, and newest last among equals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct OpenMove {
    /// What the position after it is judged to cost.
    pub score: Reverse<i32>,
    pub parent: u32,
    pub slide: Slide,
}

#[derive(Default)]
struct Queue {
    moves: BinaryHeap<OpenMove>,
    /// Moves that score worse than this have been thrown away.
    cutoff: Option<i32>,
    drawn: u32,
    /// The priority under which its region lists it. Other entries for it are out of date.
    listed: Option<i32>,
}

struct Region {
    queues: BinaryHeap<(Reverse<i32>, u32)>,
    /// Its distance from the goal, in sixteenths of a doubling of effort.
    handicap: u32,
    turns: u32,
    is_waiting: bool,
}

pub(super) struct Frontier {
    regions: Vec<Region>,
    /// The regions that have moves, by whose turn is next.
    waiting: BinaryHeap<Reverse<(u32, usize)>>,
    queues: Vec<Queue>,
    repeat_penalty: i32,
    bytes_left: usize,
}

/// About sixteen times the binary logarithm of one more than `count`, read off a float's bits.
pub(super) fn doublings(count: u32) -> i32 {
    (((count as f32 + 1.0).to_bits() - 1.0_f32.to_bits()) >> 19) as i32
}

impl Frontier {
    /// `repeat_penalty` is the penalty for each doubling of the moves drawn from a queue.
    pub(super) fn new(repeat_penalty: i32, most_bytes: usize) -> Self {
        let bytes_left = most_bytes.min(MOST_BYTES);
        Self {
            regions: Vec::new(),
            waiting: BinaryHeap::new(),
            queues: vec![Queue::default()],
            repeat_penalty: repeat_penalty / 16,
            bytes_left,
        }
    }

    /// Adds a region, with `bytes` kept for it elsewhere, and returns its number.
    pub(super) fn add_region(&mut self, handicap: u32, bytes: usize) -> Result<usize, Spent> {
        self.spend(bytes + 2 * size_of::<Region>())?;
        self.regions.push(Region {
            queues: BinaryHeap::new(),
            handicap,
            turns: 0,
            is_waiting: false,
        });
        Ok(self.regions.len() - 1)
    }

    /// Adds a queue, and returns its number, which is never 0.
    pub(super) fn add_queue(&mut self) -> Result<u32, Spent> {
        self.spend(2 * size_of::<Queue>() + 32)?;
        self.queues.push(Queue::default());
        Ok(self.queues.len() as u32 - 1)
    }

    pub(super) fn push(&mut self, region: usize, queue: u32, open: OpenMove) -> Result<(), Spent> {
        let number = queue as usize;
        let queue = &mut self.queues[number];
        if queue.cutoff.is_some_and(|cutoff| open.score.0 > cutoff) {
            return Ok(());
        }
        let (capacity, kept) = (queue.moves.capacity(), SPARE_MOVES + 2 * queue.drawn as usize);
        if queue.moves.len() >= 2 * kept {
            let mut moves = std::mem::take(&mut queue.moves).into_vec();
            queue.cutoff =
                Some(moves.select_nth_unstable_by_key(kept, |&open| Reverse(open)).1.score.0);
            moves.truncate(kept);
            queue.moves = moves.into();
        }
        let is_best = queue.moves.peek().is_none_or(|best| open.score > best.score);
        queue.moves.push(open);
        let grown = queue.moves.capacity() - capacity;
        self.spend(grown * size_of::<OpenMove>())?;
        if is_best {
            self.list(region, number)?;
            self.wake(region);
        }
        Ok(())
    }

    /// The next move of `region` that `is_new` accepts.
    pub(super) fn pop(
        &mut self,
        region: usize,
        is_new: impl Fn(OpenMove) -> bool,
    ) -> Result<Option<OpenMove>, Spent> {
        while let Some((Reverse(priority), number)) = self.regions[region].queues.pop() {
            let queue = &mut self.queues[number as usize];
            if queue.listed.take_if(|listed| *listed == priority).is_none() {
                continue;
            }
            let open = std::iter::from_fn(|| queue.moves.pop()).find(|&open| is_new(open));
            queue.drawn += u32::from(open.is_some());
            queue.cutoff = queue.cutoff.filter(|_| queue.moves.len() >= SPARE_MOVES);
            self.list(region, number as usize)?;
            if open.is_some() {
                return Ok(open);
            }
        }
        Ok(None)
    }

    /// Gives `region` less of the effort from now on, by some sixteenths of a halving.
    pub(super) fn put_back(&mut self, region: usize, sixteenths: u32) {
        self.regions[region].handicap += sixteenths;
    }

    /// The region whose turn it is.
    pub(super) fn next_turn(&mut self) -> Option<usize> {
        loop {
            let Reverse((_, region)) = self.waiting.pop()?;
            self.regions[region].is_waiting = false;
            if !self.regions[region].queues.is_empty() {
                self.regions[region].turns += 1;
                self.wake(region);
                return Some(region);
            }
        }
    }

    fn list(&mut self, region: usize, number: usize) -> Result<(), Spent> {
        let (queue, queues) = (&mut self.queues[number], &mut self.regions[region].queues);
        let capacity = queues.capacity();
        queue.listed = queue
            .moves
            .peek()
            .map(|best| best.score.0 + self.repeat_penalty * doublings(queue.drawn));
        queues.extend(queue.listed.map(|priority| (Reverse(priority), number as u32)));
        let grown = queues.capacity() - capacity;
        self.spend(grown * size_of::<(i32, u32)>())
    }

    fn wake(&mut self, index: usize) {
        let region = &mut self.regions[index];
        if !std::mem::replace(&mut region.is_waiting, true) {
            self.waiting.push(Reverse((region.handicap + doublings(region.turns) as u32, index)));
        }
    }

    /// Counts memory that is kept for the frontier, here or elsewhere.
    pub(super) fn spend(&mut self, bytes: usize) -> Result<(), Spent> {
        self.bytes_left = self.bytes_left.checked_sub(bytes).ok_or(Spent)?;
        Ok(())
    }
}
