//! A plan that keeps up with the player.

use std::collections::HashMap;

use super::coached::key;
use super::plan::Plan;
use super::stage::{Mark, Remark, Stage};
use crate::Coached;
use crate::puzzle::after;

/// The first plan is always kept, and the latest ones beside it.
const MOST_ROUTES: usize = 8;

/// Says which stage a player is in. The plan holds while they follow it, and is made again from
/// where they stand when they leave it. Use one guide for one starting board.
#[derive(Debug)]
pub struct Guide<P: Coached> {
    routes: Vec<Route<P::Move>>,
    /// The stages that were behind the player when they were last guided.
    stages_done: usize,
    /// The route that they were last guided by.
    route: usize,
}

#[derive(Debug)]
struct Route<M> {
    plan: Plan<M>,
    /// The index of the move that is made from each position.
    indices: HashMap<u128, usize>,
    stages_before: usize,
}

/// Where a player stands in their plan.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Guidance<P: Coached> {
    /// The present stage. Its moves are those still to make, as indices into `line`.
    pub stage: Stage,
    /// Its number, from 1.
    pub number: usize,
    /// The number of the last stage.
    pub count: usize,
    /// The game as it will be at the end of the stage.
    pub end: P,
    /// What the stage's aim speaks of.
    pub marks: Vec<Mark>,
    /// What the rest of the stage adds to the tally.
    pub worth: u32,
    /// The moves from here to the end of the game.
    pub line: Vec<P::Move>,
}

impl<P: Coached> Default for Guide<P> {
    fn default() -> Self {
        Self { routes: Vec::new(), stages_done: 0, route: 0 }
    }
}

impl<P: Coached> Guide<P> {
    /// Guidance that is at least as good as `best`, a line from the game's present position to its
    /// end. There is none if that has no moves.
    pub fn follow(&mut self, game: &P, best: &[P::Move]) -> Option<Guidance<P>> {
        let (route, index) = self.place(game, best).unwrap_or_else(|| {
            self.replan(game, best);
            (self.routes.len() - 1, 0)
        });
        self.guidance(game, route, index)
    }

    /// Guidance by the plan that was last followed, if the game is still on it, whatever has been
    /// found since.
    pub fn stay(&mut self, game: &P) -> Option<Guidance<P>> {
        let index = *self.routes.get(self.route)?.indices.get(&key(game))?;
        self.guidance(game, self.route, index)
    }

    fn guidance(&mut self, game: &P, route: usize, index: usize) -> Option<Guidance<P>> {
        self.route = route;
        let Route { plan, stages_before, .. } = &self.routes[route];
        let present = plan.stage_at(index);
        let mut stage = plan.stages.get(present).filter(|_| index < plan.moves.len())?.clone();
        stage.moves = 0..stage.moves.end - index;
        let line = plan.moves[index..].to_vec();
        let end = after(game, &line[stage.moves.clone()])?;
        self.stages_done = stages_before + present;
        let (number, count) = (self.stages_done + 1, stages_before + plan.stages.len());
        let rest = &line[stage.moves.clone()];
        let Remark { words, marks } = game.aim(rest).unwrap_or_else(|| stage.aim.clone().into());
        let worth = game.worth(rest, &end);
        stage.aim = words;
        Some(Guidance { stage, number, count, end, marks, worth, line })
    }

    /// Whether the move that led to `game` is one that a plan of this guide asks for.
    pub fn has_led_to(&self, game: &P) -> bool {
        if self.routes.is_empty() {
            return false;
        }
        let mut before = game.clone();
        let has_moved = before.undo().is_some();
        let (from, to) = (key(&before), key(game));
        let leads =
            |Route { indices, .. }: &Route<_>| Some(indices.get(&from)? < indices.get(&to)?);
        has_moved && self.routes.iter().any(|route| leads(route) == Some(true))
    }

    /// The earliest route that passes through this position and goes on no worse than `best`.
    fn place(&self, game: &P, best: &[P::Move]) -> Option<(usize, usize)> {
        let worth = |line: &[P::Move]| Some(game.worth(line, &after(game, line)?));
        let position = key(game);
        self.routes.iter().enumerate().find_map(|(number, route)| {
            let index = *route.indices.get(&position)?;
            let shortfall = P::shortfall(worth(best)?, worth(&route.plan.moves[index..])?);
            (shortfall == 0).then_some((number, index))
        })
    }

    fn replan(&mut self, game: &P, best: &[P::Move]) {
        let plan = Plan::new(game, self.rejoining(game, best));
        let (mut position, mut indices) = (game.clone(), HashMap::new());
        for (index, action) in plan.moves.iter().enumerate() {
            indices.insert(key(&position), index);
            let _ = position.play(action);
        }
        indices.insert(key(&position), plan.moves.len());
        if self.routes.len() == MOST_ROUTES {
            self.routes.remove(1);
        }
        let stages_before = if game.moves().is_empty() { 0 } else { self.stages_done };
        self.routes.push(Route { plan, indices, stages_before });
    }

    /// `best` as far as a route that the player already knows, and then that route.
    fn rejoining(&self, game: &P, best: &[P::Move]) -> Vec<P::Move> {
        let mut position = game.clone();
        for (made, action) in best.iter().enumerate() {
            if let Some((route, index)) = self.place(&position, &best[made..]) {
                return [&best[..made], &self.routes[route].plan.moves[index..]].concat();
            }
            let _ = position.play(action);
        }
        best.to_vec()
    }
}
