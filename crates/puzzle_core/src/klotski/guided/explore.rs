//! Best-first search for any way to the goal.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::camps::{Camps, Lead};
use super::compass::{Compass, FULL};
use super::style::Style;
use super::tree::{Spent, Tree};
use super::{Effort, Task};
use crate::klotski::Metric;
use crate::klotski::exact::Arena;
use crate::klotski::shaped::{CELLS, Floor, Slide, Spot};
use crate::seeded::Seeded;

/// The leads that a camp follows in one turn.
const TURN: usize = 16;
/// Of a piece with more destinations than this, only the best and one by chance are followed.
const DESTINATIONS: usize = 4;

/// The goal piece that is being helped along, its spot, and the steps that all goal pieces have left.
type Situation = (usize, Spot, u32);

struct Explorer<'a> {
    task: &'a Task<'a>,
    style: Style,
    /// Each goal piece's slot and compass, in the order in which they are brought home.
    goals: Vec<(usize, Compass<'a>)>,
    camps: Camps,

    camp_of: HashMap<Situation, usize>,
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
    style: Style,
    most: usize,
    effort: &mut Effort,
) -> Option<Vec<Slide>> {
    // Half the memory is for positions, and half for camps.
    let most = most.min(effort.memory_bytes / 2 / (Tree::BYTES + size_of_val(start) + 2));
    let mut tree = Tree::new(task.fingerprint(start), most, &effort.deadline).ok()?;
    let mut explorer = Explorer {
        task,
        style,
        goals: plan(task, start, style, effort)?,
        camps: Camps::new(style.boredom, effort.memory_bytes / 2),
        camp_of: HashMap::new(),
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
    style: Style,
    effort: &mut Effort,
) -> Option<Vec<(usize, Compass<'a>)>> {
    let mut tolls = std::array::from_fn(|_| effort.random.below(style.noise) as u16);
    for (slot, &spot) in start.iter().enumerate() {
        let kind = task.layout.kind(slot);
        kind.cells_at(spot)
            .for_each(|cell| tolls[cell] += style.toll * kind.cells.len().min(16) as u16);
    }
    let mut goals = task.goals.clone();
    // Reading order, either way, fills a corner first and so leaves the others room.
    goals.sort_by_key(|&(_, goal)| goal);
    match effort.random.below(3) {
        0 => goals.reverse(),
        1 => effort.random.shuffle(&mut goals),
        _ => {}
    }
    let compass = |(slot, _)| {
        (!effort.deadline.has_passed()).then(|| (slot, Compass::new(task.layout, slot, &tolls)))
    };
    goals.into_iter().map(compass).collect()
}

impl Explorer<'_> {
    fn run(&mut self, tree: &mut Tree, effort: &mut Effort) -> Result<Vec<Slide>, Spent> {
        let (task, stride) = (self.task, self.floor.spots().len() + 1);
        let camp = self.camp()?;
        if let Some(last) = self.expand(Tree::ROOT, camp, 0, None, effort)? {
            return Ok(vec![last]);
        }
        loop {
            let camp = self.camps.next_turn().ok_or(Spent)?;
            for _ in 0..TURN {
                let stored =
                    |lead: Lead| &self.positions[lead.parent as usize * stride..][..stride];
                let print = |lead: Lead| {
                    tree.print(lead.parent) ^ task.print_change(&stored(lead)[1..], lead.slide)
                };
                let Some(lead) = self.camps.pop(camp, |lead| !tree.contains(print(lead)))? else {
                    break;
                };
                let (cost, slot) = (stored(lead)[0], lead.slide.slot());
                self.floor.put_all(task.layout, &stored(lead)[1..]);
                let position = tree.add(print(lead), lead.parent, lead.slide, &effort.deadline)?;
                let steps = match task.metric {
                    Metric::Moves => 1,
                    Metric::Steps => self.floor.steps(task.layout, lead.slide).unwrap_or(0) as u16,
                };
                self.floor.put(task.layout, slot, lead.slide.to);
                if let Some(last) =
                    self.expand(position, camp, cost.saturating_add(steps), Some(slot), effort)?
                {
                    return Ok([tree.slides_to(position), vec![last]].concat());
                }
            }
        }
    }

    /// Stores the position on the floor and queues its leads, or returns the slide that solves it.
    fn expand(
        &mut self,
        parent: u32,
        camp: usize,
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
        let burden = self.burden(camp);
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
            let compass =
                layout.kind(slot).goal.and_then(|_| self.goals.iter().find(|goal| goal.0 == slot));
            let (is_goal_piece, others) =
                (compass.is_some(), burden - self.weight(camp, slot, from));
            for (score, to, fee) in &mut options {
                *fee = self.style.thrift
                    * (i32::from(cost) + task.cost(slot, self.floor.steps_to(*to), None) as i32);
                *score = match compass {
                    Some((_, compass)) => compass.steps(*to) as i32,
                    None => others + self.weight(camp, slot, *to) + *fee,
                };
            }
            keep_best(&mut options, &mut effort.random);
            for &(mut score, to, fee) in &options {
                let (slide, mut camp) = (Slide::new(slot, to), camp);
                if is_goal_piece {
                    if task.is_solved_by(self.floor.spots(), slide) {
                        return Ok(Some(slide));
                    }
                    self.floor.put(layout, slot, to);
                    camp = self.camp()?;
                    score = self.burden(camp) + fee;
                    self.floor.put(layout, slot, from);
                }
                let lead = Lead { score: Reverse(score), parent, slide };
                self.camps.push(camp, task.stand(slot, to), lead, &effort.deadline)?;
            }
        }
        Ok(None)
    }

    /// The camp of the position on the floor.
    fn camp(&mut self) -> Result<usize, Spent> {
        let spots = self.floor.spots();
        let steps = |(slot, compass): &(usize, Compass)| compass.steps(spots[*slot]);
        let (slot, compass) = self.goals.iter().find(|goal| steps(goal) > 0).ok_or(Spent)?;
        let situation = (*slot, spots[*slot], self.goals.iter().map(steps).sum());
        if let Some(&camp) = self.camp_of.get(&situation) {
            return Ok(camp);
        }
        let camp =
            self.camps.found(situation.2 * self.style.greed, size_of::<[u16; CELLS]>() + 128)?;
        self.pressures.push(compass.pressure(spots[*slot], self.style.along, self.style.aside));
        self.camp_of.insert(situation, camp);
        Ok(camp)
    }

    /// How much all the pieces on the floor are in the way.
    fn burden(&self, camp: usize) -> i32 {
        self.floor
            .spots()
            .iter()
            .enumerate()
            .map(|(slot, &spot)| self.weight(camp, slot, spot))
            .sum()
    }

    /// How much one piece would be in the way at `spot`.
    fn weight(&self, camp: usize, slot: usize, spot: Spot) -> i32 {
        let (kind, pressure) = (self.task.layout.kind(slot), &self.pressures[camp]);
        let pressure: u32 = kind.cells_at(spot).map(|cell| u32::from(pressure[cell])).sum();
        let bulk = 16 + self.style.bulk * (kind.cells.len().min(8) as u32 - 1);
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
