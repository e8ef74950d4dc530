//! Best-first search by whole moves of every piece. It undoes fewer jams than the explorer does, but
//! knows what a line costs, and so finds shorter ones.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::frontier::{Frontier, OpenMove};
use super::guide::{Guide, Stage};
use super::region::{Numbering, Placement, Region};
use super::tree::{Positions, Spent, Tree};
use super::weights::Weights;
use super::{Effort, Task};
use crate::klotski::Metric;
use crate::klotski::shaped::{Floor, Slide, Spot};
use crate::seeded::Seeded;

/// The moves that a region follows in one turn.
const TURN: usize = 16;
/// Of a piece with more destinations than this, only the best and one by chance are followed.
const DESTINATIONS: usize = 4;

struct Glider<'a> {
    guide: Guide<'a>,
    floor: Floor,
    tree: Tree,
    positions: Positions,
    frontier: Frontier,
    regions: Vec<Region>,
    region_of: BTreeMap<Stage, usize>,
    numbering: Numbering,
}

/// Slides that solve `start`, if they are found within `most` positions. There must be no giants.
pub(super) fn glide(
    task: &Task,
    start: &[Spot],
    weights: Weights,
    most: usize,
    effort: &mut Effort,
) -> Option<Vec<Slide>> {
    // Half the memory is for positions, and half for the frontier.
    let most = most.min(effort.memory_bytes / 2 / (Tree::BYTES + size_of_val(start) + 4));
    let mut glider = Glider {
        guide: Guide::new(task, start, weights, effort)?,
        floor: Floor::new(task.layout, start.to_vec()),
        tree: Tree::new(task.hash(start), most, &effort.deadline).ok()?,
        positions: Positions::new(start.len(), most),
        frontier: Frontier::new(weights.repeat_penalty, effort.memory_bytes / 2),
        regions: Vec::new(),
        region_of: BTreeMap::new(),
        numbering: Numbering::new(task),
    };
    let found = glider.run(effort).ok();
    effort.positions += glider.tree.len();
    found
}

impl Glider<'_> {
    fn run(&mut self, effort: &mut Effort) -> Result<Vec<Slide>, Spent> {
        let (task, region) = (self.guide.task, self.region()?);
        if let Some(last) = self.expand(Tree::ROOT, region, 0, None, effort)? {
            return Ok(vec![last]);
        }
        loop {
            let region = self.frontier.next_turn().ok_or(Spent)?;
            for _ in 0..TURN {
                let hash = |open: OpenMove| {
                    let spots = self.positions.spots(open.parent);
                    self.tree.hash(open.parent) ^ task.hash_change(spots, open.slide)
                };
                let is_new = |open| !self.tree.contains(hash(open));
                let Some(open) = self.frontier.pop(region, is_new)? else { break };
                let (OpenMove { parent, slide, .. }, hash) = (open, hash(open));
                self.floor.put_all(task.layout, self.positions.spots(parent));
                let position = self.tree.add(hash, parent, slide, &effort.deadline)?;
                let cost = self.positions.cost(parent).saturating_add(match task.metric {
                    Metric::Moves => 1,
                    Metric::Steps => self.floor.steps(task.layout, slide).unwrap_or(0) as u16,
                });
                self.floor.put(task.layout, slide.slot(), slide.to);
                if let Some(last) =
                    self.expand(position, region, cost, Some(slide.slot()), effort)?
                {
                    return Ok([self.tree.slides_to(position), vec![last]].concat());
                }
            }
        }
    }

    /// Stores the position on the floor and queues its moves, or returns the slide that solves it.
    fn expand(
        &mut self,
        parent: u32,
        region: usize,
        cost: u16,
        moved: Option<usize>,
        effort: &mut Effort,
    ) -> Result<Option<Slide>, Spent> {
        let (task, layout, price) =
            (self.guide.task, self.guide.task.layout, self.guide.weights.price);
        self.positions.push(self.floor.spots(), cost, region)?;
        let obstruction = self.obstruction(region)?;
        let (mut movers, mut options) = ([0; 256], Vec::new());
        let movers =
            self.floor.movers(layout, 0, &mut movers).iter().map(|&slot| usize::from(slot));
        for slot in movers.filter(|&slot| Some(slot) != moved) {
            if effort.is_over() {
                return Err(Spent);
            }
            let (from, is_goal_piece) = (self.floor.spots()[slot], self.guide.leads[slot]);
            let others = obstruction - self.weight(region, Slide::new(slot, from))?;
            let destinations = self.floor.destinations(layout, slot, Metric::Moves);
            options.clear();
            options.extend(destinations.iter().map(|&to| (0, Slide::new(slot, to), 0)));
            for (score, slide, fee) in &mut options {
                let more = task.cost(slot, self.floor.steps_to(slide.to), None);
                *fee = price * (i32::from(cost) + more as i32);
                *score = match is_goal_piece {
                    true => self.guide.steps_from(*slide) as i32,
                    false => others + self.weight(region, *slide)? + *fee,
                };
            }
            keep_best(&mut options, &mut effort.random);
            for &(mut score, slide, fee) in &options {
                let mut region = region;
                if is_goal_piece {
                    if task.is_solved_by(self.floor.spots(), slide) {
                        return Ok(Some(slide));
                    }
                    self.floor.put(layout, slot, slide.to);
                    region = self.region()?;
                    score = self.obstruction(region)? + fee;
                    self.floor.put(layout, slot, from);
                }
                let queue = self.placement(region, slide)?.queue;
                self.frontier.push(
                    region,
                    queue,
                    OpenMove { score: Reverse(score), parent, slide },
                )?;
            }
        }
        Ok(None)
    }

    /// The region of the position on the floor.
    fn region(&mut self) -> Result<usize, Spent> {
        let stage = self.guide.stages(self.floor.spots()).pop().ok_or(Spent)?;
        if let Some(&region) = self.region_of.get(&stage) {
            return Ok(region);
        }
        let region =
            self.frontier.add_region(stage.steps_left * self.guide.weights.greed, Region::BYTES)?;
        self.regions.push(Region::new(&self.guide, stage));
        self.region_of.insert(stage, region);
        Ok(region)
    }

    /// How much all the pieces on the floor are in the way.
    fn obstruction(&mut self, region: usize) -> Result<i32, Spent> {
        let slots = 0..self.floor.spots().len();
        slots.map(|slot| self.weight(region, Slide::new(slot, self.floor.spots()[slot]))).sum()
    }

    /// How much one piece would be in the way after `slide`.
    fn weight(&mut self, region: usize, slide: Slide) -> Result<i32, Spent> {
        self.placement(region, slide).map(|placement| placement.pressure + placement.burden)
    }

    fn placement(&mut self, region: usize, slide: Slide) -> Result<Placement, Spent> {
        self.regions[region]
            .placement(slide, &self.guide, &mut self.numbering, &mut self.frontier)
            .copied()
    }
}

/// Cuts a piece's destinations down to the lowest few, and one by chance.
fn keep_best<T: Ord>(options: &mut Vec<T>, random: &mut Seeded) {
    if options.len() > DESTINATIONS {
        options.select_nth_unstable(DESTINATIONS - 2);
        let lucky = DESTINATIONS - 1 + random.below(options.len() - DESTINATIONS + 1);
        options.swap(DESTINATIONS - 1, lucky);
        options.truncate(DESTINATIONS);
    }
}
