//! Shortening a line by a beam search that keeps near it.
//!
//! A position is worth as much as the furthest point of the line that it resembles, less a price
//! for each piece that differs. So the beam may reorder moves, send like pieces to each other's
//! places or leave out a whole detour, and rejoin the line further on. A way that only
//! equals the line's is taken too, so that the next beam has something else to work on.

use std::array;

use super::tree::{Spent, Tree};
use super::weights::BeamWeights;
use super::window::{Lanes, WINDOW, Window};
use super::{Effort, Line, Task};
use crate::cpu::{Cpu, each};
use crate::klotski::shaped::{Floor, Slide, Spot};

/// The beam is shared evenly among positions with 1, 2, 3… singles' weight misplaced, up to this many, so that
/// bold shortcuts that lead nowhere do not crowd out small ones.
const BANDS: usize = 8;

/// A position that may join the beam. They sort best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    value: i16,
    hash: u64,
    /// The index in the beam of the position that it comes from.
    parent: usize,
    slide: Slide,
}

/// The best candidates of one band.
struct Band {
    width: usize,
    candidates: Vec<Candidate>,
    /// No candidate past this value and hash can get in.
    worst: (i16, u64),
}

impl Band {
    fn new(width: usize) -> Self {
        Self { width, candidates: Vec::new(), worst: (i16::MAX, u64::MAX) }
    }

    fn offer(&mut self, candidate: Candidate) {
        self.candidates.push(candidate);
        if self.candidates.len() >= 2 * self.width {
            self.cut();
        }
    }

    fn cut(&mut self) {
        self.candidates.sort_unstable();
        self.candidates.dedup_by_key(|candidate| candidate.hash);
        self.candidates.truncate(self.width);
        if let Some(last) = self.candidates.get(self.width - 1) {
            self.worst = (last.value, last.hash);
        }
    }

    fn take(&mut self) -> impl Iterator<Item = Candidate> {
        self.cut();
        self.worst = (i16::MAX, u64::MAX);
        self.candidates.drain(..)
    }
}

struct Beam<'a> {
    task: &'a Task<'a>,
    window: Window<'a>,
    price: i16,
    tree: Tree,
    /// The positions of the beam, and their spots. The first is always the window's first.
    positions: Vec<u32>,
    spots: Vec<Spot>,
    floor: Floor,
    bands: [Band; BANDS],
    /// The furthest position of the line that is a slide away: its index, and how to get there.
    rejoin: (usize, usize, Slide),
}

/// A line no longer than `line`.
pub(super) fn shorten(
    task: &Task,
    line: Line,
    width: usize,
    weights: BeamWeights,
    effort: &mut Effort,
) -> Line {
    if effort.is_over() {
        return line;
    }
    let slides = task.unit_slides(&line.slides);
    let spare = effort.memory_bytes.saturating_sub(task.placements() * size_of::<Lanes>());
    let bytes_each = slides.len() * Tree::BYTES + 4 * size_of_val(&task.start[..]) + 256;
    let band_width = width.min(spare / bytes_each) / BANDS;
    let most = (band_width * BANDS + 1) * slides.len();
    // Hashes part the positions that tie, so each beam has its own.
    let root = effort.random.next_u64();
    let (1.., Ok(tree)) = (band_width, Tree::new(root, most, &effort.deadline)) else {
        return line;
    };
    let mut beam = Beam {
        task,
        window: Window::new(task, &slides, root, weights),
        price: weights.price,
        tree,
        positions: vec![Tree::ROOT],
        spots: task.start.clone(),
        floor: task.floor(),
        bands: array::from_fn(|_| Band::new(band_width)),
        rejoin: Default::default(),
    };
    let (position, rest) = match beam.run(effort) {
        Ok((position, last)) => (position, vec![last]),
        // What was gained before time ran out is kept.
        Err(Spent) => {
            (beam.positions[0], beam.window.rest(&beam.spots[..task.start.len()]).collect())
        }
    };
    effort.positions += beam.tree.len();
    let shorter = task.line(beam.tree.slides_to(position).into_iter().chain(rest));
    if shorter.cost <= line.cost { shorter } else { line }
}

impl Beam<'_> {
    /// Goes on until some position has a slide that ends the game.
    fn run(&mut self, effort: &mut Effort) -> Result<(u32, Slide), Spent> {
        let pieces = self.task.start.len();
        loop {
            let next_on_line = self.window.rest(&self.spots[..pieces]).next().ok_or(Spent)?;
            self.rejoin = (self.window.first() + 1, 0, next_on_line);
            for parent in 0..self.positions.len() {
                let ending = Cpu::best().run_wide(
                    #[inline(always)]
                    |_| self.expand(parent, effort),
                );
                if let Some(last) = ending? {
                    return Ok((self.positions[parent], last));
                }
            }
            let (index, parent, slide) = self.rejoin;
            let rejoined = Candidate { value: 0, hash: self.window.hashes[index], parent, slide };
            let (mut positions, mut spots) = (Vec::new(), Vec::new());
            for Candidate { hash, parent, slide, .. } in
                [rejoined].into_iter().chain(self.bands.iter_mut().flat_map(Band::take))
            {
                spots.extend_from_slice(&self.spots[parent * pieces..][..pieces]);
                spots[positions.len() * pieces + slide.slot()] = slide.to;
                positions.push(self.tree.add(
                    hash,
                    self.positions[parent],
                    slide,
                    &effort.deadline,
                )?);
            }
            (self.positions, self.spots) = (positions, spots);
            self.window.advance_to(index);
        }
    }

    /// Offers the bands every move from one position, or returns the one that ends the game.
    #[inline(always)]
    fn expand(&mut self, parent: usize, effort: &mut Effort) -> Result<Option<Slide>, Spent> {
        let (task, layout, window) = (self.task, self.task.layout, &self.window);
        let spots = &self.spots[parent * task.start.len()..][..task.start.len()];
        let (misplaced, hash) = (window.misplaced(spots), self.tree.hash(self.positions[parent]));
        self.floor.put_all(layout, spots);
        for slot in
            self.floor.movers(layout, 0, &mut [0; 256]).iter().map(|&slot| usize::from(slot))
        {
            if effort.is_over() {
                return Err(Spent);
            }
            let left = window.has(slot, spots[slot]);
            let lifted: Lanes = each(|lane| misplaced[lane].saturating_add(left[lane]));
            // The same for every spot that the line does not use, which is most of them.
            let elsewhere = judge(&lifted, window, self.price);
            // A piece that the line leaves alone can hardly go anywhere else, and that would not get in.
            if window.always(left) && elsewhere.1 > self.bands[band_of(elsewhere.0)].worst.0 {
                continue;
            }
            for slide in self
                .floor
                .destinations(layout, slot, task.metric)
                .iter()
                .map(|&to| Slide::new(slot, to))
            {
                if task.is_solved_by(spots, slide) {
                    return Ok(Some(slide));
                }
                let entered = window.has(slot, slide.to);
                let misplaced: Lanes = each(|lane| lifted[lane] - entered[lane]);
                let (fewest, value) = if *entered == [0; WINDOW] {
                    elsewhere
                } else {
                    judge(&misplaced, window, self.price)
                };
                if fewest == 0 {
                    let leads = (0..WINDOW)
                        .filter(|&lane| misplaced[lane] == 0)
                        .map(|lane| window.leads[lane]);
                    let index = window.first() + usize::from(leads.max().unwrap_or(0));
                    if index >= self.rejoin.0 {
                        self.rejoin = (index, parent, slide);
                    }
                    continue;
                }
                let (band, hash) =
                    (&mut self.bands[band_of(fewest)], hash ^ task.hash_change(spots, slide));
                if (value, hash) < band.worst && !self.tree.contains(hash) {
                    band.offer(Candidate { value, hash, parent, slide });
                }
            }
        }
        Ok(None)
    }
}

fn band_of(misplaced: u8) -> usize {
    usize::from(misplaced).min(BANDS) - 1
}

/// The least weight misplaced in any lane, and the best value of any lane.
#[inline(always)]
fn judge(misplaced: &Lanes, window: &Window, price: i16) -> (u8, i16) {
    let values = misplaced
        .iter()
        .zip(&window.leads)
        .map(|(&misplaced, &lead)| price * i16::from(misplaced) - 4 * i16::from(lead));
    (misplaced.iter().copied().fold(u8::MAX, u8::min), values.fold(i16::MAX, i16::min))
}
