//! One pass of beam search.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::{BuildHasherDefault, Hasher};

use super::position::Position;
use super::table::Table;
use crate::Cell;

/// Moves from the root to the end of the game.
#[derive(Clone, Debug)]
pub(super) struct Line {
    pub moves: Vec<Cell>,
    /// 0 if it finishes the mission.
    pub shortfall: u32,
    pub score: u32,
    pub remaining: usize,
}

impl Line {
    /// `moves`, which reach `position`, and then whatever comes first until the game ends.
    pub fn played_out<const N: usize>(
        mut moves: Vec<Cell>,
        mut position: Position<N>,
        table: &Table<N>,
    ) -> Self {
        loop {
            let mut first = None;
            position.choices(table, |choice| _ = first.get_or_insert(choice));
            let Some(choice) = first else { break };
            moves.push(table.cell(choice.spot));
            position = position.after(choice, table);
        }
        let remaining = position.tiles.all().count() as usize;
        Self {
            moves,
            shortfall: position.shortfall(table),
            score: position.score(table),
            remaining,
        }
    }

    /// The greater is the better: the mission comes before points.
    pub fn merit(&self) -> (Reverse<u32>, u32) {
        (Reverse(self.shortfall), self.score)
    }
}

/// How a position was reached: from which one of the layer before, and by what move.
#[derive(Clone, Copy)]
struct Step {
    parent: u32,
    spot: u16,
}

struct Node<const N: usize> {
    position: Position<N>,
    value: f32,
    step: Step,
}

/// Its keys are well mixed already.
#[derive(Default)]
struct Unmixed(u64);

impl Hasher for Unmixed {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash.rotate_left(8) ^ u64::from(byte));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }
}

/// The best different positions after one more move.
struct Layer<const N: usize> {
    width: usize,
    nodes: Vec<Node<N>>,
    places: HashMap<u64, u32, BuildHasherDefault<Unmixed>>,
    /// The value to beat, once any position has had to be dropped.
    bar: Option<f32>,
}

impl<const N: usize> Layer<N> {
    fn offer(&mut self, node: Node<N>) {
        let position = &node.position;
        match self.places.entry(key(position)) {
            Entry::Vacant(place) => _ = place.insert(self.nodes.len() as u32),
            Entry::Occupied(place) => {
                let other = &mut self.nodes[*place.get() as usize];
                if (other.position.tiles, other.position.needs) == (position.tiles, position.needs)
                {
                    if position.points > other.position.points {
                        *other = node;
                    }
                    return;
                }
            }
        }
        self.nodes.push(node);
        if self.nodes.len() >= 2 * self.width {
            self.cull();
            self.places.clear();
            self.places.extend(self.nodes.iter().map(|node| key(&node.position)).zip(0..));
        }
    }

    fn cull(&mut self) {
        if self.nodes.len() > self.width {
            let best_first = |a: &Node<N>, b: &Node<N>| b.value.total_cmp(&a.value);
            self.bar = Some(self.nodes.select_nth_unstable_by(self.width, best_first).1.value);
            self.nodes.truncate(self.width);
        }
    }
}

fn key<const N: usize>(position: &Position<N>) -> u64 {
    let mix = |hash: u64, &word: &u64| {
        let product = u128::from(hash ^ word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    };
    let needs = u64::from(position.needs.tiles()) << 16 | u64::from(position.needs.group);
    position.tiles.0.iter().flat_map(|plane| &plane.0).fold(mix(0, &needs), mix)
}

/// The most memory that each unit of width takes, in a game of up to `moves`.
pub(super) fn bytes_per_width<const N: usize>(moves: usize) -> usize {
    let places = 5 * size_of::<(u64, u32)>();
    2 * 4 * size_of::<Node<N>>() + places + moves * size_of::<Step>()
}

/// Improves `best` if it can. Returns whether it saw every line that could have.
pub(super) fn pass<const N: usize>(
    table: &Table<N>,
    root: &Position<N>,
    width: usize,
    best: &mut Line,
    mut value: impl FnMut(&Position<N>) -> f32,
    must_stop: impl Fn(&Line) -> bool,
) -> bool {
    let mut nodes = vec![Node { position: *root, value: 0.0, step: Step { parent: 0, spot: 0 } }];
    let mut next = Layer { width, nodes: Vec::new(), places: HashMap::default(), bar: None };
    let mut steps: Vec<Vec<Step>> = Vec::new();
    let mut is_whole = true;
    while !nodes.is_empty() {
        for (parent, node) in (0..).zip(&nodes) {
            if parent % 32 == 0 && must_stop(best) {
                let leader = (0..).zip(&nodes).max_by(|a, b| a.1.value.total_cmp(&b.1.value));
                let (index, leader) = leader.unwrap_or((parent, node));
                let line = Line::played_out(trace(&steps, index, table), leader.position, table);
                if line.merit() > best.merit() {
                    *best = line;
                }
                return false;
            }
            node.position.choices(table, |choice| {
                let position = node.position.after(choice, table);
                if position.is_over(table) {
                    if (Reverse(position.shortfall(table)), position.score(table)) > best.merit() {
                        let mut moves = trace(&steps, parent, table);
                        moves.push(table.cell(choice.spot));
                        *best = Line::played_out(moves, position, table);
                    }
                    return;
                }
                let value = value(&position);
                let could_win = |most| best.shortfall > 0 || most > best.score;
                if next.bar.is_none_or(|bar| value > bar)
                    && position.ceiling(table).is_some_and(could_win)
                {
                    next.offer(Node {
                        position,
                        value,
                        step: Step { parent, spot: choice.spot as u16 },
                    });
                }
            });
        }
        next.cull();
        is_whole &= next.bar.take().is_none();
        std::mem::swap(&mut nodes, &mut next.nodes);
        next.nodes.clear();
        next.places.clear();
        steps.push(nodes.iter().map(|node| node.step).collect());
    }
    is_whole
}

/// The moves that lead to the node at `index` of the last layer.
fn trace<const N: usize>(steps: &[Vec<Step>], mut index: u32, table: &Table<N>) -> Vec<Cell> {
    let back = |layer: &Vec<Step>| {
        let step = layer[index as usize];
        index = step.parent;
        table.cell(step.spot.into())
    };
    let mut moves: Vec<Cell> = steps.iter().rev().map(back).collect();
    moves.reverse();
    moves
}
