//! Moves that wait to be tried, and the choice of the next.
//!
//! One queue would spend everything near its best position, even when that is a dead end or a
//! plateau of moves that change nothing. So leads are sorted twice. A camp holds those that leave
//! the goal pieces in one situation; every camp gets a share of the effort, and those nearer the
//! goal merely get more. Within a camp, a file holds the leads that bring one kind of piece to one
//! spot, and the more often a file has been drawn from, the longer it waits.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::tree::Spent;
use crate::budget::Deadline;
use crate::klotski::exact::{Node, Table};
use crate::klotski::shaped::Slide;

/// The leads that a file always has room for, beyond twice the number drawn from it.
const SPARE_LEADS: usize = 8;
/// Freeing more than this would hold up a cancelled search.
const MOST_BYTES: usize = 48 << 20;

/// A move from a position of the tree. They sort best last, and newest last among equals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Lead {
    /// What the position after it is judged to cost.
    pub score: Reverse<i32>,
    pub parent: u32,
    pub slide: Slide,
}

#[derive(Default)]
struct File {
    leads: BinaryHeap<Lead>,
    /// Leads that score worse than this have been thrown away.
    cutoff: Option<i32>,
    drawn: u32,
    /// The priority under which its camp lists it. Other entries for it are out of date.
    listed: Option<i32>,
}

struct Camp {
    files: BinaryHeap<(Reverse<i32>, u32)>,
    /// Its distance from the goal, in sixteenths of a doubling of effort.
    handicap: u32,
    turns: u32,
    is_waiting: bool,
}

pub(super) struct Camps {
    camps: Vec<Camp>,
    /// The camps that have leads, by whose turn is next.
    waiting: BinaryHeap<Reverse<(u32, usize)>>,
    /// The number of each file, by camp and stand.
    numbers: Table<1>,
    files: Vec<File>,
    boredom: i32,
    bytes_left: usize,
}

/// Sixteen times the binary logarithm.
fn doublings(count: u32) -> u32 {
    (16.0 * (count as f32 + 1.0).log2()) as u32
}

impl Camps {
    /// `boredom` is the penalty for each doubling of the leads drawn from a file.
    pub(super) fn new(boredom: i32, most_bytes: usize) -> Self {
        let bytes_left = most_bytes.min(MOST_BYTES);
        Self {
            camps: Vec::new(),
            waiting: BinaryHeap::new(),
            numbers: Table::new(bytes_left),
            files: vec![File::default()],
            boredom,
            bytes_left,
        }
    }

    /// Adds a camp, with `bytes` kept for it elsewhere, and returns its number.
    pub(super) fn found(&mut self, handicap: u32, bytes: usize) -> Result<usize, Spent> {
        self.spend(bytes + 2 * size_of::<Camp>())?;
        self.camps.push(Camp { files: BinaryHeap::new(), handicap, turns: 0, is_waiting: false });
        Ok(self.camps.len() - 1)
    }

    pub(super) fn push(
        &mut self,
        camp: usize,
        stand: usize,
        lead: Lead,
        deadline: &Deadline,
    ) -> Result<(), Spent> {
        let key = [(camp as u64) << 32 | stand as u64];
        let number = match self.numbers.find(&key, 1) {
            Some(number) => number,
            None => {
                self.spend(2 * size_of::<File>() + 48)?;
                self.numbers
                    .insert(&[Node::new(key, 0)], 1, deadline)
                    .continue_value()
                    .ok_or(Spent)?;
                self.files.push(File::default());
                self.files.len() - 1
            }
        };
        let file = &mut self.files[number];
        if file.cutoff.is_some_and(|cutoff| lead.score.0 > cutoff) {
            return Ok(());
        }
        let (capacity, kept) = (file.leads.capacity(), SPARE_LEADS + 2 * file.drawn as usize);
        if file.leads.len() >= 2 * kept {
            let mut leads = std::mem::take(&mut file.leads).into_vec();
            file.cutoff =
                Some(leads.select_nth_unstable_by_key(kept, |&lead| Reverse(lead)).1.score.0);
            leads.truncate(kept);
            file.leads = leads.into();
        }
        let is_best = file.leads.peek().is_none_or(|best| lead.score > best.score);
        file.leads.push(lead);
        let grown = file.leads.capacity() - capacity;
        self.spend(grown * size_of::<Lead>())?;
        if is_best {
            self.list(camp, number)?;
            self.wake(camp);
        }
        Ok(())
    }

    /// The next lead of `camp` that `is_new` accepts.
    pub(super) fn pop(
        &mut self,
        camp: usize,
        is_new: impl Fn(Lead) -> bool,
    ) -> Result<Option<Lead>, Spent> {
        while let Some((Reverse(priority), number)) = self.camps[camp].files.pop() {
            let file = &mut self.files[number as usize];
            if file.listed.take_if(|listed| *listed == priority).is_none() {
                continue;
            }
            let lead = std::iter::from_fn(|| file.leads.pop()).find(|&lead| is_new(lead));
            file.drawn += u32::from(lead.is_some());
            file.cutoff = file.cutoff.filter(|_| file.leads.len() >= SPARE_LEADS);
            self.list(camp, number as usize)?;
            if lead.is_some() {
                return Ok(lead);
            }
        }
        Ok(None)
    }

    /// The camp whose turn it is.
    pub(super) fn next_turn(&mut self) -> Option<usize> {
        loop {
            let Reverse((_, camp)) = self.waiting.pop()?;
            self.camps[camp].is_waiting = false;
            if !self.camps[camp].files.is_empty() {
                self.camps[camp].turns += 1;
                self.wake(camp);
                return Some(camp);
            }
        }
    }

    fn list(&mut self, camp: usize, number: usize) -> Result<(), Spent> {
        let (file, files) = (&mut self.files[number], &mut self.camps[camp].files);
        let capacity = files.capacity();
        file.listed = file
            .leads
            .peek()
            .map(|best| best.score.0 + self.boredom * doublings(file.drawn) as i32 / 16);
        files.extend(file.listed.map(|priority| (Reverse(priority), number as u32)));
        let grown = files.capacity() - capacity;
        self.spend(grown * size_of::<(i32, u32)>())
    }

    fn wake(&mut self, index: usize) {
        let camp = &mut self.camps[index];
        if !std::mem::replace(&mut camp.is_waiting, true) {
            self.waiting.push(Reverse((camp.handicap + doublings(camp.turns), index)));
        }
    }

    fn spend(&mut self, bytes: usize) -> Result<(), Spent> {
        self.bytes_left = self.bytes_left.checked_sub(bytes).ok_or(Spent)?;
        Ok(())
    }
}
