//! The slides worth trying after the last few, as an automaton (Taylor and Korf's pruning).
//!
//! Of all the runs of slides that do the same thing, only the shortest, and of those the first in
//! a fixed order, is allowed. The first of the shortest solutions is made of such runs alone.

use std::collections::{HashSet, VecDeque};

use crate::Direction;
use crate::numbers::Board;

#[derive(Clone, Copy)]
pub struct Transition {
    /// The cell of the tile that slides.
    pub from: u8,
    pub way: Direction,
    pub state: u32,
}

/// The state to start in is the cell of the gap.
pub struct Automaton {
    /// Where the transitions of each state start, and where the last end.
    starts: Vec<u32>,
    transitions: Vec<Transition>,
}

/// An allowed run of slides, from a board on which each tile has the number of its cell.
struct Run {
    slides: usize,
    first_gap: u8,
    gap: u8,
    tiles: Vec<u8>,
    /// The state of the same run without its first slide.
    tail: Option<u32>,
}

impl Automaton {
    /// Compares all runs of up to `longest` slides. With 2, it only forbids sliding straight back.
    pub fn new(board: &Board, longest: usize) -> Self {
        let (cells, approaches) = (board.size().area() as u8, board.approaches());
        let no_slides =
            |gap| Run { slides: 0, first_gap: gap, gap, tiles: (0..cells).collect(), tail: None };
        let mut waiting: VecDeque<Run> = (0..cells).map(no_slides).collect();
        let mut seen: HashSet<_> = waiting.iter().map(|run| (run.gap, run.tiles.clone())).collect();
        let mut automaton = Self { starts: vec![0], transitions: Vec::new() };
        while let Some(run) = waiting.pop_front() {
            // Whatever is forbidden after the tail of a run is forbidden after the run.
            let open: Vec<Transition> = match run.tail {
                Some(tail) => automaton.after(tail).to_vec(),
                None => (approaches[usize::from(run.gap)].iter())
                    .map(|&(from, way)| Transition { from: from as u8, way, state: from as u32 })
                    .collect(),
            };
            for mut transition in open {
                let mut tiles = run.tiles.clone();
                tiles.swap(run.gap.into(), transition.from.into());
                if !seen.insert((run.first_gap, tiles.clone())) {
                    continue;
                }
                if run.slides + 1 < longest {
                    let (slides, tail) = (run.slides + 1, Some(transition.state));
                    transition.state = (automaton.starts.len() + waiting.len()) as u32;
                    waiting.push_back(Run { slides, gap: transition.from, tiles, tail, ..run });
                }
                automaton.transitions.push(transition);
            }
            automaton.starts.push(automaton.transitions.len() as u32);
        }
        automaton
    }

    #[inline]
    pub fn after(&self, state: u32) -> &[Transition] {
        let state = state as usize;
        &self.transitions[self.starts[state] as usize..self.starts[state + 1] as usize]
    }
}
