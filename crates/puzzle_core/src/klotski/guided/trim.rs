//! Shortening a line by leaving out its moves, or joining two moves of one piece.

use super::{Effort, Line, Task};
use crate::klotski::shaped::{Floor, Slide, Spot};

/// A trial ends once it has this many pieces elsewhere than the line has them.
const MOST_MISPLACED: usize = 8;

/// Tries both changes at every move, until none helps or time is up.
pub(super) fn trim(task: &Task, mut line: Line, effort: &mut Effort) -> Line {
    let mut floor = task.floor();
    while !effort.is_over() {
        let (mut slides, mut spots) = (line.slides.clone(), task.start.clone());
        let mut costs = step_counts(task, &slides);
        let mut index = 0;
        while index < slides.len() && !effort.is_over() {
            let slide = slides[index];
            let last = index.checked_sub(1).map(|before| slides[before].slot()).or(task.free);
            let trial = Trial {
                task,
                spots: &spots,
                last,
                slides: &slides[index..],
                steps: &costs[index..],
            };
            let later = slides[index + 1..].iter().find(|later| later.slot == slide.slot);
            let mut targets =
                [Some(spots[slide.slot()]), later.map(|later| later.to)].into_iter().flatten();
            if let Some((replaced, better)) =
                targets.find_map(|to| trial.run(to, &mut floor, effort))
            {
                slides.splice(index..index + replaced, better.iter().map(|&(slide, _)| slide));
                costs.splice(index..index + replaced, better.iter().map(|&(_, steps)| steps));
            } else {
                spots[slide.slot()] = slide.to;
                index += 1;
            }
        }
        let trimmed = task.line(slides);
        if trimmed.cost >= line.cost {
            return line;
        }
        line = trimmed;
    }
    line
}

fn step_counts(task: &Task, slides: &[Slide]) -> Vec<usize> {
    let mut floor = task.floor();
    slides.iter().map(|&slide| floor.play(task.layout, slide).len()).collect()
}

/// The rest of a line, from the position `spots`.
struct Trial<'a> {
    task: &'a Task<'a>,
    spots: &'a [Spot],
    /// The slot that moved last.
    last: Option<usize>,
    slides: &'a [Slide],
    steps: &'a [usize],
}

impl Trial<'_> {
    /// Sends the first slide's piece to `first` instead, and plays on with whichever slides remain
    /// possible. If that rejoins the line or ends the game for less, returns how many slides to
    /// replace, and the new ones with their steps.
    fn run(
        &self,
        first: Spot,
        floor: &mut Floor,
        effort: &mut Effort,
    ) -> Option<(usize, Vec<(Slide, usize)>)> {
        let (task, layout) = (self.task, self.task.layout);
        floor.put_all(layout, self.spots);
        let (mut old_spots, mut old_last, mut last) = (self.spots.to_vec(), self.last, self.last);
        let (mut played, mut misplaced, mut old_cost, mut cost) = (Vec::new(), 0, 0, 0);
        for (index, (&old, &old_steps)) in self.slides.iter().zip(self.steps).enumerate() {
            let (slot, slide) =
                (old.slot(), if index == 0 { Slide { to: first, ..old } } else { old });
            misplaced -= usize::from(floor.spots()[slot] != old_spots[slot]);
            old_cost += task.cost(slot, old_steps, old_last.replace(slot));
            old_spots[slot] = old.to;
            if let Some(steps @ 1..) = floor.steps(layout, slide) {
                cost += task.cost(slot, steps, last.replace(slot));
                floor.put(layout, slot, slide.to);
                played.push((slide, steps));
            }
            misplaced += usize::from(floor.spots()[slot] != old.to);
            if misplaced == 0 && last == old_last {
                return (cost < old_cost).then_some((index + 1, played));
            }
            if misplaced > MOST_MISPLACED || effort.is_over() {
                return None;
            }
        }
        (cost < old_cost && task.is_solved(floor.spots())).then_some((self.slides.len(), played))
    }
}
