//! The 4×5 board with one 2×2 goal piece, dominoes and singles.

pub(super) mod planes;

use std::hint::select_unpredictable;
use std::ops::ControlFlow;

use planes::{
    ALL, CELLS, EMPTY, HEIGHT, Plane, Shape, WIDTH, bit, bits, cell, gaps, is_square, mirrored,
    mirrored_plane, movers, room, spread,
};

use super::exact::{Key, Node, Space};
use super::{Board, Ground, Metric, Move};
use crate::Cell;

/// About how many items each stage of an expansion takes at a time.
const BATCH: usize = 192;

/// The positions of all such boards that share a goal.
#[derive(Clone, Copy, Debug)]
pub(super) struct Classic {
    goal: Plane,
    /// Whether the goal is central, so that mirror images are one position.
    symmetric: bool,
}

impl Classic {
    pub(super) fn with_goal(goal: Cell) -> Self {
        Self { goal: bit(goal), symmetric: goal.column == 1 }
    }

    /// The space of `board`, if it is of this kind.
    pub(super) fn of(board: &Board) -> Option<Self> {
        let open = (board.size().width(), board.size().height()) == (WIDTH, HEIGHT)
            && board.ground().iter().all(|(_, &ground)| ground == Ground::Floor);
        let usual = board.pieces().iter().all(|piece| match piece.goal() {
            Some(_) => (piece.shape().len(), piece.width(), piece.height()) == (4, 2, 2),
            None => piece.shape().len() <= 2,
        });
        let mut goals = board.pieces().iter().filter_map(|piece| piece.goal());
        let goal = goals.next().filter(|_| open && usual && goals.next().is_none())?;
        Some(Self::with_goal(goal))
    }

    fn unfolded(board: &Board) -> u64 {
        board.pieces().iter().fold(EMPTY, |key, piece| {
            Shape::with(piece.width() > 1, piece.height() > 1).toggled(key, bit(piece.place()))
        })
    }

    /// The key that stands for a position and for its mirror image, where they play alike.
    pub(super) fn folded(&self, key: u64) -> Key<1> {
        [if self.symmetric { key.min(mirrored(key)) } else { key }]
    }
}

/// Positions side by side with a set of cells for each.
struct Batch {
    keys: [u64; BATCH + CELLS],
    cells: [Plane; BATCH + CELLS],
    len: usize,
}

impl Batch {
    const NEW: Self = Self { keys: [0; _], cells: [0; _], len: 0 };

    fn iter(&self) -> impl Iterator<Item = (u64, Plane)> {
        self.keys[..self.len].iter().copied().zip(self.cells[..self.len].iter().copied())
    }

    /// Adds `item` for each cell of `set`. The first `USUAL` are written whether they are there or
    /// not, which costs less than a branch that the processor often guesses wrong.
    #[inline(always)]
    fn add_each<const USUAL: usize>(
        &mut self,
        mut set: Plane,
        item: impl Fn(Plane) -> (u64, Plane),
    ) {
        let mut len = self.len.min(BATCH);
        for _ in 0..USUAL {
            (self.keys[len], self.cells[len]) = item(set & set.wrapping_neg());
            len += usize::from(set != 0);
            set &= set.wrapping_sub(1);
        }
        for bit in bits(set) {
            (self.keys[len], self.cells[len]) = item(bit);
            len += 1;
        }
        self.len = len;
    }
}

/// An expansion in stages, each a flat loop over many positions that compiles to vector
/// instructions or at least has no branch to guess.
pub(super) struct Stages {
    /// A position for each piece that can move in it, with that piece's corner.
    movers: Batch,
    /// Where those pieces would fit, and where they can get to.
    rooms: [Plane; BATCH + CELLS],
    reaches: [Plane; BATCH + CELLS],
    /// Each position that a move leads to, with the cells of the piece that moved.
    children: Batch,
    nodes: Vec<Node<1>>,
}

impl Stages {
    fn find_reaches(&mut self, metric: Metric) {
        let (rooms, reaches) =
            (&mut self.rooms[..self.movers.len], &mut self.reaches[..self.movers.len]);
        for ((key, corner), (fits, reach)) in
            self.movers.iter().zip(rooms.iter_mut().zip(&mut *reaches))
        {
            *fits = room(key, corner);
            *reach = spread(corner, *fits);
        }
        // Two gaps never allow a third step, which saves the pass that would find nothing.
        let steps = if gaps(self.movers.keys[0]).count_ones() <= 2 { 2 } else { CELLS };
        for _ in (1..steps).take_while(|_| metric == Metric::Moves) {
            let mut grown = 0;
            for (reach, &fits) in reaches.iter_mut().zip(&*rooms) {
                let wider = spread(*reach, fits);
                grown |= wider ^ std::mem::replace(reach, wider);
            }
            if grown == 0 {
                break;
            }
        }
    }

    /// Empties `children` into nodes. A piece is settled by the bits of its cells.
    fn take_children(&mut self, symmetric: bool, metric: Metric) -> &[Node<1>] {
        let settles = if metric == Metric::Moves { ALL } else { 0 };
        let node = |key, cells| Node::new([key], cells & settles);
        self.nodes.clear();
        if symmetric {
            let mirrors = &mut self.rooms[..self.children.len];
            for (mirror, (_, cells)) in mirrors.iter_mut().zip(self.children.iter()) {
                *mirror = mirrored_plane(cells);
            }
            self.nodes.extend(self.children.iter().zip(mirrors).map(|((key, cells), mirror)| {
                node(
                    key.min(mirrored(key)),
                    select_unpredictable(mirrored(key) < key, *mirror, cells),
                )
            }));
        } else {
            self.nodes.extend(self.children.iter().map(|(key, cells)| node(key, cells)));
        }
        self.children.len = 0;
        &self.nodes
    }
}

impl Space<1> for Classic {
    type Scratch = Stages;

    fn scratch(&self) -> Stages {
        Stages {
            movers: Batch::NEW,
            rooms: [0; _],
            reaches: [0; _],
            children: Batch::NEW,
            nodes: Vec::new(),
        }
    }

    fn key(&self, board: &Board) -> Option<Key<1>> {
        Some(self.folded(Self::unfolded(board)))
    }

    fn is_goal(&self, &[key]: &Key<1>) -> bool {
        is_square(key, self.goal)
    }

    fn expand<B>(
        &self,
        parents: &[Node<1>],
        metric: Metric,
        stages: &mut Stages,
        mut sink: impl FnMut(&[Node<1>]) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        stages.children.len = 0;
        for parents in parents.chunks(BATCH) {
            let mut sets = [0; BATCH];
            for (set, parent) in sets.iter_mut().zip(parents) {
                *set = movers(parent.key[0]) & !parent.settled;
            }
            let mut parents = parents.iter().zip(&sets);
            while parents.len() > 0 {
                stages.movers.len = 0;
                while stages.movers.len < BATCH
                    && let Some((parent, &set)) = parents.next()
                {
                    stages.movers.add_each::<3>(set, |corner| (parent.key[0], corner));
                }
                stages.find_reaches(metric);
                for index in 0..stages.movers.len.min(BATCH + CELLS) {
                    if stages.children.len >= BATCH {
                        sink(stages.take_children(self.symmetric, metric))?;
                    }
                    let (key, corner) = (stages.movers.keys[index], stages.movers.cells[index]);
                    let shape = Shape::at(key, corner);
                    let lifted = shape.toggled(key, corner);
                    let child = |to| (shape.toggled(lifted, to), shape.cover(to));
                    stages.children.add_each::<2>(stages.reaches[index] ^ corner, child);
                }
            }
        }
        sink(stages.take_children(self.symmetric, metric))
    }

    fn moves(&self, board: &Board, line: &[Key<1>], metric: Metric) -> Vec<Move> {
        let (mut board, mut key) = (board.clone(), Self::unfolded(board));
        let mut moves: Vec<Move> = Vec::with_capacity(line.len());
        for next in line {
            let mut options = bits(movers(key)).flat_map(|from| {
                let (shape, fits) = (Shape::at(key, from), room(key, from));
                let mut reach = spread(from, fits);
                while metric == Metric::Moves && spread(reach, fits) != reach {
                    reach = spread(reach, fits);
                }
                bits(reach ^ from).map(move |to| {
                    (cell(from), cell(to), shape.toggled(shape.toggled(key, from), to))
                })
            });
            let (from, to, child) = options
                .find(|option| self.folded(option.2) == *next)
                .expect("a move joins the keys");
            let piece = board
                .pieces()
                .iter()
                .position(|piece| piece.place() == from)
                .expect("a piece moved");
            let path = board.reach(piece).path_to(to).expect("the move is legal");
            match moves.last_mut() {
                Some(run) if run.piece == piece => run.path.extend(path),
                _ => moves.push(Move { piece, path }),
            }
            board.put(piece, to);
            key = child;
        }
        moves
    }
}
