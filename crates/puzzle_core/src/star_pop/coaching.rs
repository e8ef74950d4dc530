//! Star Pop's solvers as the coach uses them.

use std::hash::Hash;

use super::teaching::{explain, mission};
use super::{Clearing, Game, Goal, MissionOutlook, Move, Progress, clearing, solve, solver};
use crate::puzzle::after;
use crate::teaching::{MoveName, Remark, Stage};
use crate::{Advice, Budget, Cell, Coached, Finding};

impl Coached for Game {
    const CAN_CLEAR: bool = true;

    fn tally(&self) -> u32 {
        self.score()
    }

    fn shortfall(best: u32, got: u32) -> u32 {
        best.saturating_sub(got)
    }

    fn search(&self, budget: &Budget) -> Vec<Finding<Move>> {
        let line = |cells: Vec<Cell>, proven| Finding::Line {
            moves: cells.into_iter().map(Move::Pop).collect(),
            proven,
        };
        if !self.is_mission_done() {
            let best = solver::pursue(self, budget);
            return match best.mission {
                MissionOutlook::Done => vec![line(best.moves, best.optimal)],
                MissionOutlook::Impossible => vec![Finding::Unsolvable],
                MissionOutlook::Unknown => Vec::new(),
            };
        }
        let fifth = budget.time() / 5;
        let best = solve(self, &budget.clone().with_time(budget.time() - fifth));
        let mut findings = vec![line(best.moves, best.optimal)];
        if best.remaining > 0 {
            match clearing(self, &budget.clone().with_time(fifth)) {
                Clearing::Possible(cells) => findings.push(line(cells, false)),
                Clearing::Impossible => findings.insert(0, Finding::Unclearable),
                Clearing::Unknown => {}
            }
        }
        findings
    }

    fn position(&self) -> impl Hash {
        // Only the size of a group matters until it is popped, not the largest so far.
        let lacking = |progress: Progress| match progress.goal {
            Goal::Group(_) => progress.missing().min(1),
            _ => progress.missing(),
        };
        (self.board(), self.moves_left(), self.progress().map(lacking).collect::<Vec<_>>())
    }

    fn is_plain(action: &Move) -> bool {
        matches!(action, Move::Pop(_))
    }

    /// A short search mostly errs by missing the end bonus, and then by a share of the points.
    fn noise(&self, advice: &Advice<Move>) -> u32 {
        const LARGE_GROUP: usize = 10;
        let Some(end) = after(self, &advice.line) else { return u32::MAX };
        let scoring = self.rules().scoring;
        let best_bonus = scoring.bonus(usize::from(advice.clearable == Some(false)));
        let points = (end.score() - end.bonus()).saturating_sub(self.score());
        best_bonus.saturating_sub(end.bonus()) + points / 3 + scoring.points(LARGE_GROUP)
    }

    fn stages(&self, line: &[Move]) -> Vec<Stage> {
        explain::stages(self, line)
    }

    fn name_move(&self, action: &Move) -> Option<MoveName> {
        Some(explain::name_move(self, action))
    }

    fn explain(&self, line: &[Move]) -> Option<Remark> {
        mission::reason(self, line).or_else(|| explain::reason(self, line))
    }

    fn is_lost(&self) -> bool {
        !self.is_mission_done()
    }

    fn is_cleared(&self) -> bool {
        self.board().remaining() == 0
    }
}
