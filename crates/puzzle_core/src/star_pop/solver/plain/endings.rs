//! The best ways that a pass has found to end the game.

use super::column::Column;
use super::goal::{Goal, Line};
use super::playout::playout;
use super::shortlist::Candidate;
use super::trail::{Step, Trail};

/// The last move of a whole line.
#[derive(Clone, Copy)]
struct Ending {
    step: Step,
    gain: u32,
    remaining: usize,
}

pub struct Endings {
    /// Positions that cannot gain more than this are dropped.
    pub to_beat: u32,
    best: Option<Ending>,
    /// The one with the most [`Goal::merit`].
    richest: Option<Ending>,
    /// Lines finished by playout.
    rough: Vec<Line>,
}

impl Endings {
    pub fn new(to_beat: u32) -> Self {
        Self { to_beat, best: None, richest: None, rough: Vec::new() }
    }

    /// `gain` lacks the end bonus.
    pub fn offer(&mut self, goal: Goal, step: Step, gain: u32, remaining: usize) {
        let ending = Ending { step, gain: gain + goal.bonus(remaining), remaining };
        let merit = |ending: Ending| goal.merit(ending.gain, ending.remaining);
        if ending.gain > self.to_beat {
            (self.best, self.to_beat) = (Some(ending), ending.gain);
        }
        if self.richest.is_none_or(|richest| merit(ending) > merit(richest)) {
            self.richest = Some(ending);
        }
    }

    /// Plays on from `leader`, which has so many `tiles`.
    #[cold]
    pub fn play_out<C: Column>(
        &mut self,
        goal: Goal,
        trail: &Trail<C>,
        leader: Candidate,
        tiles: usize,
    ) {
        let position = trail.rebuild(leader.step, tiles);
        let so_far = Line { spots: trail.way_to(leader.step), gain: leader.gain, remaining: tiles };
        let held = position.commonest();
        self.rough.push(so_far.followed_by(playout(position, goal, held)));
    }

    pub fn into_lines<C: Column>(self, trail: &Trail<C>) -> impl Iterator<Item = Line> {
        let line =
            |Ending { step, gain, remaining }| Line { spots: trail.way_to(step), gain, remaining };
        [self.best, self.richest].into_iter().flatten().map(line).chain(self.rough)
    }
}
