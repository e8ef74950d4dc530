//! Which line is shortened next, and by how wide a beam.
//!
//! A fresh line cannot be compared with one that has had much work. So a line competes only with
//! those on its own rung, and climbs to the next, whose beam is twice as wide, when it gains no more.

use super::Line;

/// The beam's width on the lowest rung.
const FIRST_WIDTH: usize = 32;
const RUNGS: usize = 10;
/// The lines that may wait on a rung.
const WAITING: usize = 4;
/// A line is given up when it costs more than this percentage of the best.
const HOPELESS: usize = 130;

#[derive(Default)]
struct Rung {
    /// The shortest is last.
    lines: Vec<Line>,
    /// The positions of all its beams.
    work: usize,
}

#[derive(Default)]
pub(super) struct Ladder([Rung; RUNGS]);

impl Ladder {
    pub(super) fn width(rung: usize) -> usize {
        FIRST_WIDTH << rung
    }

    pub(super) fn put(&mut self, rung: usize, line: Line) {
        let lines = &mut self.0[rung.min(RUNGS - 1)].lines;
        lines.insert(lines.partition_point(|other| other.cost >= line.cost), line);
        lines.drain(..lines.len().saturating_sub(WAITING));
    }

    /// The rung that is most behind in work, and its shortest line. Or else the `best` line, anew.
    pub(super) fn take(&mut self, best: Line) -> (usize, Line) {
        let costs = self.0.iter().filter_map(|rung| Some(rung.lines.last()?.cost));
        if costs.min().is_none_or(|least| best.cost < least) {
            return (0, best);
        }
        let work_after = |(index, rung): (usize, &Rung)| {
            let line = rung.lines.last().filter(|line| line.cost * 100 <= best.cost * HOPELESS)?;
            Some((rung.work.saturating_add(Self::width(index).saturating_mul(line.cost)), index))
        };
        let Some((work, index)) = self.0.iter().enumerate().filter_map(work_after).min() else {
            return (0, best);
        };
        self.0[index].work = work;
        (index, self.0[index].lines.pop().unwrap_or(best))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(cost: usize) -> Line {
        Line { slides: Vec::new(), cost }
    }

    #[test]
    fn a_fresh_line_has_its_turn_before_a_shorter_one_that_has_had_much_work() {
        let mut ladder = Ladder::default();
        ladder.put(3, line(100));
        [125, 120, 200].into_iter().for_each(|cost| ladder.put(0, line(cost)));
        let turns = [(); 3].map(|()| ladder.take(line(100)));
        assert_eq!(turns, [(0, line(120)), (0, line(125)), (3, line(100))]);
    }

    #[test]
    fn a_best_line_from_elsewhere_comes_first() {
        let mut ladder = Ladder::default();
        ladder.put(0, line(100));
        assert_eq!(ladder.take(line(99)), (0, line(99)));
    }
}
