//! Best-first search for any way to the goal, by single steps of the pieces that are not liquid.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::frontier::{Frontier, OpenMove};
use super::guide::{Guide, Stage};
use super::pools::Pools;
use super::pour::pour;
use super::pressure::FULL;
use super::region::{Numbering, Placement, Region};
use super::tree::{Positions, Spent, Tree};
use super::weights::Weights;
use super::{Effort, Task};
use crate::klotski::shaped::{Slide, Spot};

/// The steps that a region follows in one turn.
const TURN: usize = 16;
/// The sixteenths of a halving of effort that a detour loses each time that its step is made.
const SATED: u32 = 32;
/// How often a search that has run out of steps tries them all again.
const MOST_REOPENINGS: u32 = 8;

struct Explorer<'a> {
    task: &'a Task<'a>,
    weights: Weights,
    guide: Guide<'a>,
    /// The slots of the bulky pieces.
    bulky: Vec<usize>,
    /// The position in hand, and the steps from it.
    pools: Pools<'a>,
    steps: Vec<Slide>,
    tree: Tree,
    positions: Positions,
    frontier: Frontier,
    regions: Vec<Region>,
    numbering: Numbering,
    region_of: BTreeMap<Stage, usize>,
    /// The last position that came nearer the goal than any before.
    furthest: u32,
    /// How often the frontier has run dry.
    reopenings: u32,
}

/// Slides that solve `start`, or that go as far as any did before `patience` positions in a row
/// brought the goal no nearer.
pub(super) fn explore(
    task: &Task,
    start: &[Spot],
    weights: Weights,
    patience: usize,
    effort: &mut Effort,
) -> Option<Vec<Slide>> {
    // Half the memory is for positions, and half for the frontier.
    let most = effort.memory_bytes / 2 / (Tree::BYTES + size_of_val(start) + 4);
    let is_bulky = |&slot: &usize| task.layout.kind(slot).cells.len() >= weights.bulky_from;
    let mut explorer = Explorer {
        task,
        weights,
        guide: Guide::new(task, start, weights, effort)?,
        bulky: (0..start.len()).filter(is_bulky).collect(),
        pools: Pools::new(task.layout, start, 1),
        steps: Vec::new(),
        // Not 0, which is the hash of the copies of the root that the search begins from.
        tree: Tree::new(1, most, &effort.deadline).ok()?,
        positions: Positions::new(start.len(), most),
        frontier: Frontier::new(weights.repeat_penalty, effort.memory_bytes / 2),
        regions: Vec::new(),
        numbering: Numbering::new(task),
        region_of: BTreeMap::new(),
        furthest: Tree::ROOT,
        reopenings: 0,
    };
    let last = explorer.run(patience, effort);
    effort.positions += explorer.tree.len();
    let (mut spots, mut line) = (start.to_vec(), Vec::new());
    for (position, step) in
        explorer.tree.path_to(last.unwrap_or(explorer.furthest)).into_iter().skip(1)
    {
        pour(task, &mut spots, step, explorer.positions.spots(position), &mut line);
        (!effort.deadline.has_passed()).then_some(())?;
    }
    Some(line)
}

impl Explorer<'_> {
    /// Searches until it comes to a solved position.
    fn run(&mut self, patience: usize, effort: &mut Effort) -> Result<u32, Spent> {
        self.positions.push(self.pools.spots(), 0, 0)?;
        let stay = OpenMove { score: Reverse(0), parent: Tree::ROOT, slide: Slide::default() };
        if let Some(solved) = self.begin_stages(stay, 0, effort)? {
            return Ok(solved);
        }
        while self.tree.len() - (self.furthest as usize) < patience {
            let Some(region) = self.frontier.next_turn() else {
                self.reopen(effort)?;
                continue;
            };
            for _ in 0..TURN {
                if effort.is_over() {
                    return Err(Spent);
                }
                let Some(open) = self.pop(region)? else { break };
                let hash = self.follow(open, region, effort);
                if !self.guide.leads[open.slide.slot()] {
                    self.enter(open, hash, region, effort)?;
                } else if let Some(solved) = self.begin_stages(open, hash, effort)? {
                    return Ok(solved);
                } else if self.regions[region]
                    .stage
                    .detour
                    .is_some_and(|(_, step)| step == open.slide)
                {
                    self.frontier.put_back(region, SATED);
                }
            }
        }
        Err(Spent)
    }

    /// Queues every step again. One that cuts a pool has several outcomes, and each try sees one.
    fn reopen(&mut self, effort: &mut Effort) -> Result<(), Spent> {
        self.reopenings += 1;
        for position in Tree::ROOT + 1..self.tree.len() as u32 {
            if effort.is_over() {
                return Err(Spent);
            }
            self.pools.put_all(self.positions.spots(position));
            self.expand(position, self.positions.region(position))?;
        }
        if self.reopenings > MOST_REOPENINGS { Err(Spent) } else { Ok(()) }
    }

    /// The next step of `region`. Until the frontier has run dry, those that seem to repeat a position are skipped.
    fn pop(&mut self, region: usize) -> Result<Option<OpenMove>, Spent> {
        self.frontier.pop(region, |open| {
            let spots = self.positions.spots(open.parent);
            let change = self.task.hash_change(spots, open.slide);
            self.reopenings > 0 || !self.tree.contains(self.tree.hash(open.parent) ^ change)
        })
    }

    /// Takes in hand the position after a step, and returns its hash.
    fn follow(&mut self, open: OpenMove, region: usize, effort: &mut Effort) -> u64 {
        self.pools.put_all(self.positions.spots(open.parent));
        let (pressure, chance) = (&self.regions[region].near, effort.random.next_u64());
        // Gaps either stay on the side where they are wanted or go anywhere, since a way may need that.
        let is_astray = chance.is_multiple_of(2);
        let change = self.pools.step(self.task, open.slide, |cell| match is_astray {
            true => (chance.wrapping_mul(2 * u64::from(cell) + 1) >> 48) as u16,
            false => pressure.at(cell),
        });
        self.tree.hash(open.parent) ^ self.salt(region) ^ change
    }

    /// Enters the position in hand in every stage that it begins, or returns its number if it is solved.
    fn begin_stages(
        &mut self,
        open: OpenMove,
        hash: u64,
        effort: &Effort,
    ) -> Result<Option<u32>, Spent> {
        if self.task.is_solved(self.pools.spots()) {
            return self.add(open, hash, 0, effort).map(Some);
        }
        for stage in self.guide.stages(self.pools.spots()) {
            let best = self.region_of.keys().next().map_or(u32::MAX, |best| best.steps_left);
            let region = self.region(stage)?;
            if let Some(position) = self.enter(open, hash, region, effort)?
                && stage.steps_left < best
            {
                self.furthest = position;
            }
        }
        Ok(None)
    }

    /// Adds the position in hand to `region`, and returns its number, if it is new there.
    fn enter(
        &mut self,
        open: OpenMove,
        hash: u64,
        region: usize,
        effort: &Effort,
    ) -> Result<Option<u32>, Spent> {
        let hash = hash ^ self.salt(region);
        if self.tree.contains(hash) {
            return Ok(None);
        }
        let position = self.add(open, hash, region, effort)?;
        self.expand(position, region)?;
        Ok(Some(position))
    }

    /// Queues the steps from the position in hand, by how much would then be in the way.
    fn expand(&mut self, parent: u32, number: usize) -> Result<(), Spent> {
        let Self { task, weights, guide, pools, steps, frontier, numbering, .. } = self;
        let region = &mut self.regions[number];
        steps.clear();
        let mut score = -(pools.survey(&region.cells, weights.pools, &region.near, steps) as i32);
        let blocked = region.cells[..region.front].iter().filter(|&&cell| pools.is_solid(cell));
        score += weights.blocking * blocked.count() as i32;
        // A goal piece may be out where no other piece comes.
        steps.retain(|step| task.layout.kind(step.slot()).goal.is_none());
        for &(slot, _) in &task.goals {
            steps.extend((0..4).filter_map(|way| pools.possible_step(slot, way)));
        }
        region.positions += 1;
        let (here, positions) = (|slot| Slide::new(slot, pools.spots()[slot]), region.positions);
        for &slot in &self.bulky {
            let placement = region.placement(here(slot), guide, numbering, frontier)?;
            placement.visits += 1;
            score += placement.score(positions, weights.curiosity);
        }
        for &slide in &*steps {
            let before = *region.placement(here(slide.slot()), guide, numbering, frontier)?;
            let after = *region.placement(slide, guide, numbering, frontier)?;
            let bulk = |placement: Placement| placement.score(positions, weights.curiosity);
            let change = match guide.leads[slide.slot()] {
                true => -after.pressure.min(8 * FULL),
                // Both placements of a piece that is not bulky have no burden and no visits.
                false => after.pressure - before.pressure + bulk(after) - bulk(before),
            };
            frontier.push(
                number,
                after.queue,
                OpenMove { score: Reverse(score + change), parent, slide },
            )?;
        }
        Ok(())
    }

    /// What a region adds to hashes. Those that want different things of a position each get to see it.
    fn salt(&self, region: usize) -> u64 {
        self.regions[region].stage.detour.map_or(0, |(from, step)| {
            self.task.hash_of(step.slot(), from).rotate_left(1)
                ^ self.task.hash_of(step.slot(), step.to).rotate_left(2)
        })
    }

    fn add(
        &mut self,
        open: OpenMove,
        hash: u64,
        region: usize,
        effort: &Effort,
    ) -> Result<u32, Spent> {
        self.positions.push(self.pools.spots(), 0, region)?;
        self.tree.add(hash, open.parent, open.slide, &effort.deadline)
    }

    fn region(&mut self, stage: Stage) -> Result<usize, Spent> {
        if let Some(&region) = self.region_of.get(&stage) {
            return Ok(region);
        }
        let handicap =
            stage.steps_left * self.weights.greed + stage.detour.map_or(0, |_| self.weights.detour);
        let region = self.frontier.add_region(handicap, Region::BYTES)?;
        self.regions.push(Region::new(&self.guide, stage));
        self.region_of.insert(stage, region);
        Ok(region)
    }
}
