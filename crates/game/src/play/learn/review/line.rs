//! A line of moves, with all that a list of them shows.

use puzzle_core::teaching::{MoveName, Plan};

use crate::play::learn::coach::coachable::{Coachable, Face};

pub(crate) struct Line<P: Coachable> {
    pub start: P,
    pub plan: Plan<P::Move>,
    pub names: Vec<Option<MoveName>>,
    pub faces: Vec<Option<Face>>,
    /// The tally before each move, and after the last.
    pub tallies: Vec<u32>,
}

impl<P: Coachable> Line<P> {
    pub fn new(start: P, moves: Vec<P::Move>) -> Self {
        let (plan, mut game) = (Plan::new(&start, moves), start.clone());
        let (mut names, mut faces, mut tallies) = (Vec::new(), Vec::new(), vec![game.tally()]);
        for action in &plan.moves {
            names.push(game.name_move(action));
            faces.push(game.face(action));
            let _ = game.play(action);
            tallies.push(game.tally());
        }
        Self { start, plan, names, faces, tallies }
    }

    pub fn len(&self) -> usize {
        self.plan.moves.len()
    }

    pub fn final_tally(&self) -> u32 {
        self.tallies[self.len()]
    }

    /// The game after `made` of the moves.
    pub fn after(&self, made: usize) -> P {
        let mut game = self.start.clone();
        self.plan.moves[..made].iter().for_each(|action| _ = game.play(action));
        game
    }
}
