//! A beam search over whole positions, for boards so tight that each has few moves.
//!
//! It goes out a move at a time, as the exact search does, but keeps only so many positions. They
//! compete with those whose goal pieces stand alike, by how little is in the way and by how seldom
//! anything like them has been met.

use std::collections::BTreeMap;

use super::guide::{Guide, Stage};
use super::memory::Memory;
use super::rail::Rail;
use super::shares::share_out;
use super::station::{Child, Look, Station};
use super::tree::Spent;
use super::weights::TideWeights;
use super::{Effort, Line, Task};
use crate::klotski::Metric;
use crate::klotski::exact::Arena;
use crate::klotski::shaped::{Floor, Slide, Spot};

/// The positions whose moves are listed together, so that their look-ups overlap.
const BATCH: usize = 16;

/// What one pass is to do.
#[derive(Clone, Copy)]
pub(super) struct Pass<'a> {
    /// A line that the beam always holds, or none. Its first `kept` slides are not searched.
    pub line: &'a [Slide],
    pub kept: usize,
    pub width: usize,
    /// Lines of more moves than this are of no use.
    pub longest: usize,
}

/// A move from a position of the last layer, and the hash that it leads to.
#[derive(Clone, Copy)]
struct Offer {
    parent: u32,
    slide: Slide,
    placements: [u32; 2],
    hash: u64,
}

struct Tide<'a> {
    task: &'a Task<'a>,
    weights: TideWeights,
    guide: Guide<'a>,
    floor: Floor,
    rail: Rail,
    memory: Memory,
    stations: Vec<Station>,
    station_of: BTreeMap<Stage, usize>,
    most_stations: usize,
    /// The last layer: each position's station, and its spots. If there is a line, the first is on it.
    layer: Vec<(usize, Child)>,
    spots: Vec<Spot>,
    /// For each position of every layer, the index of its parent here, and the slide from there.
    trail: Arena<(u32, Slide)>,
    /// The furthest position of the line that is a move away.
    rejoin: Option<(usize, Offer)>,
}

/// The greatest width that half of `bytes` allows. The other half is for stations and children.
pub(super) fn widest(task: &Task, longest: usize, bytes: usize) -> usize {
    let position = size_of::<(usize, Child)>() + 2 * size_of_val(&task.start[..]);
    bytes / 2 / (longest * size_of::<(u32, Slide)>() + position + Memory::BYTES_EACH)
}

/// A line to the goal. If time runs out on the way, it is the pass's own, with what was gained.
pub(super) fn tide(
    task: &Task,
    pass: Pass,
    weights: TideWeights,
    effort: &mut Effort,
) -> Option<Line> {
    let line = task.unit_slides(pass.line);
    let (opening, rest) = line.split_at(task.unit_slides(&pass.line[..pass.kept]).len());
    let (start, mut trail) = (task.after(opening), Arena::new());
    let most = (pass.width + 1) * (pass.longest + 1);
    trail.make_room(most, most).then_some(())?;
    trail.push((0, Slide::default()));
    let mut tide = Tide {
        task,
        weights,
        guide: Guide::new(task, &start, weights.guide, effort)?,
        floor: Floor::new(task.layout, start.clone()),
        rail: Rail::new(task, &start, rest),
        memory: Memory::new(pass.width),
        stations: Vec::new(),
        station_of: BTreeMap::new(),
        most_stations: effort.memory_bytes / 4 / Station::bytes(task),
        layer: Vec::new(),
        spots: start,
        trail,
        rejoin: None,
    };
    let ending = tide.run(pass.width, pass.longest.saturating_sub(opening.len()), effort).ok();
    // What was gained before time ran out is kept.
    let on_line = || (!rest.is_empty()).then(|| (0, tide.rail.rest(tide.spots_of(0))));
    let (index, ending) = ending.map(|it| (it.parent as usize, vec![it.slide])).or_else(on_line)?;
    Some(task.line([opening, &tide.slides_to(index), &ending].concat()))
}

impl Tide<'_> {
    /// Goes on until some position has a move that ends the game.
    fn run(&mut self, width: usize, layers: usize, effort: &mut Effort) -> Result<Offer, Spent> {
        let (station, look) = self.locate(&self.spots.clone())?;
        let hash = self.task.hash(&self.spots);
        self.layer.push((station, Child { look, hash, ..Child::default() }));
        let (mut offers, most_children) =
            (Vec::new(), effort.memory_bytes / 8 / size_of::<Child>());
        for _ in 0..layers {
            let mut children = 0;
            for first in (0..self.layer.len()).step_by(BATCH) {
                offers.clear();
                for parent in first..self.layer.len().min(first + BATCH) {
                    if effort.is_over() {
                        return Err(Spent);
                    } else if let Some(last) = self.list_moves(parent, &mut offers) {
                        return Ok(last);
                    }
                    effort.positions += 1;
                }
                effort.moves += offers.len();
                if children < most_children {
                    children += self.weigh(&mut offers)?;
                }
            }
            self.advance(width)?;
        }
        Err(Spent)
    }

    fn spots_of(&self, index: usize) -> &[Spot] {
        &self.spots[index * self.task.start.len()..][..self.task.start.len()]
    }

    /// Adds every move of one position to `offers`, or returns the one that ends the game.
    fn list_moves(&mut self, parent: usize, offers: &mut Vec<Offer>) -> Option<Offer> {
        let (task, layout, (_, made)) = (self.task, self.task.layout, self.layer[parent]);
        let spots = &self.spots[parent * task.start.len()..][..task.start.len()];
        self.floor.put_all(layout, spots);
        // Wherever the piece that has just moved can go, it could have gone at once.
        let is_settled = task.metric == Metric::Moves && parent > 0;
        let skipped = u32::from(is_settled).unbounded_shl(made.slide.slot.into());
        for slot in
            self.floor.movers(layout, skipped, &mut [0; 256]).iter().map(|&slot| usize::from(slot))
        {
            let left = task.placement(slot, spots[slot]);
            for &to in self.floor.destinations(layout, slot, task.metric) {
                let (slide, reached) = (Slide::new(slot, to), task.placement(slot, to));
                let hash = made.hash ^ task.hash_at(left) ^ task.hash_at(reached);
                let offer = Offer {
                    parent: parent as u32,
                    slide,
                    placements: [left as u32, reached as u32],
                    hash,
                };
                if self.guide.leads[slot] && task.is_solved_by(spots, slide) {
                    return Some(offer);
                }
                match self.rail.index_of(hash) {
                    Some(index) if self.rejoin.is_none_or(|best| index > best.0) => {
                        self.rejoin = Some((index, offer))
                    }
                    Some(_) => {}
                    None => {
                        self.memory.expect(hash);
                        offers.push(offer);
                    }
                }
            }
        }
        None
    }

    /// Hands the new positions among `offers` to their stations, and counts them.
    fn weigh(&mut self, offers: &mut Vec<Offer>) -> Result<usize, Spent> {
        self.memory.keep_new(offers, |offer| offer.hash);
        for &offer in &*offers {
            let (station, child) = self.follow(offer)?;
            self.stations[station].children.push(child);
        }
        Ok(offers.len())
    }

    #[inline(always)]
    fn follow(&mut self, offer: Offer) -> Result<(usize, Child), Spent> {
        let Offer { parent, slide, placements: [left, reached], hash } = offer;
        let (station, Child { look, .. }) = self.layer[parent as usize];
        let (station, look) = if self.guide.leads[slide.slot()] {
            let mut spots = self.spots_of(parent as usize).to_vec();
            spots[slide.slot()] = slide.to;
            self.locate(&spots)?
        } else {
            let mut look_at = |placement| {
                self.stations[station].look(&self.guide, slide.slot(), placement as usize)
            };
            (station, look - look_at(left) + look_at(reached))
        };
        Ok((station, Child { look, hash, parent, slide }))
    }

    /// The station of a position that is not solved, and its look there.
    fn locate(&mut self, spots: &[Spot]) -> Result<(usize, Look), Spent> {
        let stage = self.guide.stages(spots).pop().ok_or(Spent)?;
        let index = *self.station_of.entry(stage).or_insert(self.stations.len());
        if index >= self.most_stations {
            return Err(Spent);
        } else if index == self.stations.len() {
            self.stations.push(Station::new(&self.guide, stage, &self.weights.views));
        }
        let look = |(slot, &spot)| {
            self.stations[index].look(&self.guide, slot, self.task.placement(slot, spot))
        };
        Ok((index, spots.iter().enumerate().map(look).sum()))
    }

    /// Makes the next layer of the best children.
    fn advance(&mut self, width: usize) -> Result<(), Spent> {
        let rejoin = self.rejoin.take();
        let mut layer = Vec::with_capacity(width + 1);
        layer.extend(rejoin.map(|(_, offer)| self.follow(offer)).transpose()?);
        let favoured = layer.first().map(|&(station, _)| station);
        for (index, share) in share_out(&mut self.stations, width, favoured, &self.weights) {
            let rank = |child: &Child| {
                child.look.score + self.memory.boredom(child.look, &self.weights.views)
            };
            layer.extend(self.stations[index].take_best(share, rank).map(|child| (index, child)));
        }
        if layer.is_empty() {
            return Err(Spent);
        }
        let (mut spots, first) = (
            Vec::with_capacity(layer.len() * self.task.start.len()),
            self.trail.len() - self.layer.len(),
        );
        for &(_, Child { parent, slide, .. }) in &layer {
            let at = spots.len();
            spots.extend_from_slice(self.spots_of(parent as usize));
            spots[at + slide.slot()] = slide.to;
            self.trail.push((first as u32 + parent, slide));
        }
        (self.layer, self.spots) = (layer, spots);
        self.rail.advance_to(rejoin.map_or(0, |(index, _)| index));
        Ok(())
    }

    /// The slides from the start of the pass to a position of the last layer.
    fn slides_to(&self, index: usize) -> Vec<Slide> {
        let (mut slides, mut at) = (Vec::new(), self.trail.len() - self.layer.len().max(1) + index);
        while at > 0 {
            slides.push(self.trail[at].1);
            at = self.trail[at].0 as usize;
        }
        slides.reverse();
        slides
    }
}
