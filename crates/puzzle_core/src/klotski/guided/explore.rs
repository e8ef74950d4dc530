//! Best-first search for any way to the goal.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::frontier::{Frontier, OpenMove};
use super::routes::{FULL, Routes};
use super::tree::{Spent, Tree};
use super::weights::Weights;
use super::{Effort, Task};
use crate::klotski::Metric;
use crate::klotski::exact::Arena;
use crate::klotski::shaped::{CELLS, Floor, Slide, Spot};
use crate::seeded::Seeded;

/// The moves that a region follows in one turn.
const TURN: usize = 16;
/// Of a piece with more destinations than this, only the best and one by chance are followed.
const DESTINATIONS: usize = 4;

/// The goal piece that is being helped along, its spot, and the steps that all goal pieces have left.
type Progress = (usize, Spot, u32);

struct Explorer<'a> {
    task: &'a Task<'a>,
    weights: Weights,
    /// Each goal piece's slot and routes, in the order in which they are brought home.
    goals: Vec<(usize, Routes<'a>)>,
    frontier: Frontier,

    region_of: HashMap<Progress, usize>,
    pressures: Vec<Box<[u16; CELLS]>>,

    floor: Floor,
    /// For each position of the tree, its cost so far and then its spots.
    positions: Arena<u16>,
    most_positions: usize,
}

/// Slides that solve `start`, if they are found within `most` positions.
pub(super) fn explore(
    task: &Task,
    start: &[Spot],
    weights: Weights,
    most: usize,
    effort: &mut Effort,
) -> Option<Vec<Slide>> {
    // Half the memory is for positions, and half for the frontier.
    let most = most.min(effort.memory_bytes / 2 / (Tree::BYTES + size_of_val(start) + 2));
    let mut tree = Tree::new(task.hash(start), most, &effort.deadline).ok()?;
    let mut explorer = Explorer {
        task,
        weights,
        goals: plan(task, start, weights, effort)?,
        frontier: Frontier::new(weights.repeat_penalty, effort.memory_bytes / 2),
        region_of: HashMap::new(),
        pressures: Vec::new(),

        floor: Floor::new(task.layout, start.to_vec()),
        positions: Arena::new(),
        most_positions: most,
    };
    let found = explorer.run(&mut tree, effort).ok();
    effort.positions += tree.len();
    found
}

/// A route for each goal piece that tends to avoid bulky pieces, and an order among them.
fn plan<'a>(
    task: &Task<'a>,
    start: &[Spot],
    weights: Weights,
    effort: &mut Effort,
) -> Option<Vec<(usize, Routes<'a>)>> {
    let mut tolls = std::array::from_fn(|_| effort.random.below(weights.noise) as u16);
    for (slot, &spot) in start.iter().enumerate() {
        let kind = task.layout.kind(slot);
        kind.cells_at(spot)
            .for_each(|cell| tolls[cell] += weights.toll * kind.cells.len().min(16) as u16);
    }
    let mut goals = task.goals.clone();
    // Reading order, either way, fills a corner first and so leaves the others room.
    goals.sort_by_key(|&(_, goal)| goal);
    match effort.random.below(3) {
        0 => goals.reverse(),
        1 => effort.random.shuffle(&mut goals),
        _ => {}
    }
    let routes = |(slot, _)| {
        (!effort.deadline.has_passed()).then(|| (slot, Routes::new(task.layout, slot, &tolls)))
    };
    goals.into_iter().map(routes).collect()
}

impl Explorer<'_> {
    fn run(&mut self, tree: &mut Tree, effort: &mut Effort) -> Result<Vec<Slide>, Spent> {
        let (task, stride) = (self.task, self.floor.spots().len() + 1);
        let region = self.region()?;
        if let Some(last) = self.expand(Tree::ROOT, region, 0, None, effort)? {
            return Ok(vec![last]);
        }
        loop {
            let region = self.frontier.next_turn().ok_or(Spent)?;
            for _ in 0..TURN {
                let stored =
                    |open: OpenMove| &self.positions[open.parent as usize * stride..][..stride];
                let hash = |open: OpenMove| {
                    tree.hash(open.parent) ^ task.hash_change(&stored(open)[1..], open.slide)
                };
                let Some(open) = self.frontier.pop(region, |open| !tree.contains(hash(open)))?
                else {
                    break;
                };
                let (cost, slot) = (stored(open)[0], open.slide.slot());
                self.floor.put_all(task.layout, &stored(open)[1..]);
                let position = tree.add(hash(open), open.parent, open.slide, &effort.deadline)?;
                let steps = match task.metric {
                    Metric::Moves => 1,
                    Metric::Steps => self.floor.steps(task.layout, open.slide).unwrap_or(0) as u16,
                };
                self.floor.put(task.layout, slot, open.slide.to);
                if let Some(last) =
                    self.expand(position, region, cost.saturating_add(steps), Some(slot), effort)?
                {
                    return Ok([tree.slides_to(position), vec![last]].concat());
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
        let (task, layout, stride) = (self.task, self.task.layout, self.floor.spots().len() + 1);
        if !self.positions.make_room(self.positions.len() + stride, self.most_positions * stride) {
            return Err(Spent);
        }
        self.positions.push(cost);
        self.positions.extend_from_slice(self.floor.spots());
        let obstruction = self.obstruction(region);
        let (mut movers, mut options) = ([0; 256], Vec::new());
        for slot in self.floor.movers(layout, 0, &mut movers).iter().map(|&slot| usize::from(slot))
        {
            if effort.is_over() {
                return Err(Spent);
            }
            if Some(slot) == moved {
                continue;
            }
            let from = self.floor.spots()[slot];
            options.clear();
            options.extend(
                self.floor.destinations(layout, slot, Metric::Moves).iter().map(|&to| (0, to, 0)),
            );
            let routes =
                layout.kind(slot).goal.and_then(|_| self.goals.iter().find(|goal| goal.0 == slot));
            let (is_goal_piece, others) =
                (routes.is_some(), obstruction - self.weight(region, slot, from));
            for (score, to, fee) in &mut options {
                *fee = self.weights.cost_weight
                    * (i32::from(cost) + task.cost(slot, self.floor.steps_to(*to), None) as i32);
                *score = match routes {
                    Some((_, routes)) => routes.steps(*to) as i32,
                    None => others + self.weight(region, slot, *to) + *fee,
                };
            }
            keep_best(&mut options, &mut effort.random);
            for &(mut score, to, fee) in &options {
                let (slide, mut region) = (Slide::new(slot, to), region);
                if is_goal_piece {
                    if task.is_solved_by(self.floor.spots(), slide) {
                        return Ok(Some(slide));
                    }
                    self.floor.put(layout, slot, to);
                    region = self.region()?;
                    score = self.obstruction(region) + fee;
                    self.floor.put(layout, slot, from);
                }
                let open = OpenMove { score: Reverse(score), parent, slide };
                self.frontier.push(region, task.placement(slot, to), open, &effort.deadline)?;
            }
        }
        Ok(None)
    }

    /// The region of the position on the floor.
    fn region(&mut self) -> Result<usize, Spent> {
        let spots = self.floor.spots();
        let steps = |(slot, routes): &(usize, Routes)| routes.steps(spots[*slot]);
        let (slot, routes) = self.goals.iter().find(|goal| steps(goal) > 0).ok_or(Spent)?;
        let progress = (*slot, spots[*slot], self.goals.iter().map(steps).sum());
        if let Some(&region) = self.region_of.get(&progress) {
            return Ok(region);
        }
        let region = self
            .frontier
            .add_region(progress.2 * self.weights.greed, size_of::<[u16; CELLS]>() + 128)?;
        self.pressures.push(routes.pressure(spots[*slot], self.weights.along, self.weights.aside));
        self.region_of.insert(progress, region);
        Ok(region)
    }

    /// How much all the pieces on the floor are in the way.
    fn obstruction(&self, region: usize) -> i32 {
        self.floor
            .spots()
            .iter()
            .enumerate()
            .map(|(slot, &spot)| self.weight(region, slot, spot))
            .sum()
    }

    /// How much one piece would be in the way at `spot`.
    fn weight(&self, region: usize, slot: usize, spot: Spot) -> i32 {
        let (kind, pressure) = (self.task.layout.kind(slot), &self.pressures[region]);
        let pressure: u32 = kind.cells_at(spot).map(|cell| u32::from(pressure[cell])).sum();
        let bulk = 16 + self.weights.bulk * (kind.cells.len().min(8) as u32 - 1);
        (pressure * bulk / (FULL / 16)) as i32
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
