//! What a search steers by: how far on a position is, and which cells it needs next.

use super::pools::Pools;
use super::pressure::Pressure;
use super::routes::Routes;
use super::weights::Weights;
use super::{Effort, Task};
use crate::klotski::shaped::{Slide, Spot};

/// How far on a position is, and what is tried next from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Stage {
    /// The steps that all goal pieces have left.
    pub steps_left: u32,
    /// The goal piece that is being helped along, where it stands.
    piece: Slide,
    /// A leader's spot and its step, if that is wanted before the next step of the route.
    pub detour: Option<(Spot, Slide)>,
}

pub(super) struct Guide<'a> {
    pub task: &'a Task<'a>,
    pub weights: Weights,
    /// Each goal piece's slot and routes, in the order in which they are brought home.
    goals: Vec<(usize, Routes<'a>)>,
    /// For each slot, whether its piece is a leader: a goal piece, or a giant. A giant is so large that
    /// its steps have to be worked for, since chance would hardly ever line up the gaps.
    pub leads: Vec<bool>,
    /// Where there are giants, a position in which all but the leaders are liquid.
    melted: Option<Pools<'a>>,
}

impl<'a> Guide<'a> {
    /// A route for each goal piece that tends to avoid bulky pieces, and an order among them.
    pub(super) fn new(
        task: &'a Task<'a>,
        start: &[Spot],
        weights: Weights,
        effort: &mut Effort,
    ) -> Option<Self> {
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
        let goals = goals.into_iter().map(routes).collect::<Option<_>>()?;
        let leads =
            |slot| !task.layout.kind(slot).melts(weights.giants_above.unwrap_or(usize::MAX));
        let leads = (0..start.len()).map(leads).collect();
        let melted = weights.giants_above.map(|cells| Pools::new(task.layout, start, cells));
        Some(Self { task, weights, goals, leads, melted })
    }

    /// The stages that `spots` begins.
    pub(super) fn stages(&mut self, spots: &[Spot]) -> Vec<Stage> {
        let steps = |(slot, routes): &(usize, Routes)| routes.steps(spots[*slot]);
        let Some(&(slot, ref routes)) = self.goals.iter().find(|goal| steps(goal) > 0) else {
            return Vec::new();
        };
        let piece = Slide::new(slot, spots[slot]);
        let stage = Stage { steps_left: self.goals.iter().map(steps).sum(), piece, detour: None };
        let Some(melted) = &mut self.melted else { return vec![stage] };
        // A step is only worth working for if it could be made with the lesser pieces melted.
        melted.put_all(spots);
        let ways = (0..spots.len())
            .filter(|&slot| self.leads[slot])
            .flat_map(|slot| (0..4).map(move |way| (slot, way)));
        let onward = routes.from(piece.to).next().map(|to| Slide { to, ..piece });
        ways.filter_map(|(slot, way)| melted.possible_step(slot, way))
            .map(|step| Stage {
                detour: (Some(step) != onward).then_some((spots[step.slot()], step)),
                ..stage
            })
            .collect()
    }

    /// The steps that a goal piece has left after `slide`.
    pub(super) fn steps_from(&self, slide: Slide) -> u32 {
        let routes = self.goals.iter().filter(|goal| goal.0 == slide.slot());
        routes.map(|(_, routes)| routes.steps(slide.to)).sum()
    }

    /// Where a stage's goal piece stands, and then each place on its route.
    pub(super) fn route(&self, stage: Stage) -> impl Iterator<Item = Slide> {
        let Slide { slot, to: spot } = stage.piece;
        let routes = self.goals.iter().filter(move |goal| goal.0 == usize::from(slot));
        let onward = routes.flat_map(move |(_, routes)| routes.from(spot));
        [stage.piece].into_iter().chain(onward.map(move |to| Slide { slot, to }))
    }

    /// The pressure of a stage's next steps, and that of its whole route.
    pub(super) fn pressures(&self, stage: Stage) -> [Pressure; 2] {
        let layout = self.task.layout;
        let (mut standing, route) = (vec![stage.piece], Vec::from_iter(self.route(stage).skip(1)));
        let detour = Vec::from_iter(stage.detour.map(|(_, step)| step));
        standing.extend(stage.detour.map(|(from, step)| Slide { to: from, ..step }));
        let next = if detour.is_empty() { &route } else { &detour };
        [
            Pressure::new(layout, &standing, next, self.weights.near),
            Pressure::new(layout, &standing, &[detour, route].concat(), self.weights.far),
        ]
    }
}
