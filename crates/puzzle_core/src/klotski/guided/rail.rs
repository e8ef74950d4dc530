//! The known line that a tide holds on to.

use std::collections::HashMap;

use super::Task;
use crate::klotski::shaped::{Slide, Spot};

/// The bits of a hash by which most positions are told at once to be off the line.
const FILTER_BITS: u32 = 14;

pub(super) struct Rail {
    /// The spots that each slide leaves and reaches.
    slides: Vec<[Spot; 2]>,
    /// The slides that have been made.
    made: usize,
    /// The last index that each position has on the line.
    indices: HashMap<u64, usize>,
    filter: Vec<bool>,
}

impl Rail {
    pub(super) fn new(task: &Task, start: &[Spot], line: &[Slide]) -> Self {
        let (mut spots, mut hash) = (start.to_vec(), task.hash(start));
        let mut rail = Self {
            slides: Vec::new(),
            made: 0,
            indices: HashMap::new(),
            filter: vec![false; 1 << FILTER_BITS],
        };
        for &slide in line {
            rail.indices.insert(hash, rail.slides.len());
            rail.filter[(hash >> (64 - FILTER_BITS)) as usize] = true;
            hash ^= task.hash_change(&spots, slide);
            rail.slides.push([std::mem::replace(&mut spots[slide.slot()], slide.to), slide.to]);
        }
        rail
    }

    #[inline(always)]
    pub(super) fn index_of(&self, hash: u64) -> Option<usize> {
        self.filter[(hash >> (64 - FILTER_BITS)) as usize]
            .then(|| self.indices.get(&hash).copied())?
    }

    pub(super) fn advance_to(&mut self, index: usize) {
        self.made = index;
    }

    /// The rest of the line from `spots`, in which like pieces may have changed places.
    pub(super) fn rest(&self, spots: &[Spot]) -> Vec<Slide> {
        let mut spots = spots.to_vec();
        let slide = |&[from, to]: &[Spot; 2]| {
            let slot =
                spots.iter().position(|&spot| spot == from).expect("the positions are the same");
            spots[slot] = to;
            Slide::new(slot, to)
        };
        self.slides[self.made..].iter().map(slide).collect()
    }
}
