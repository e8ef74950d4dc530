//! One pass of beam search.
//!
//! Positions compete only with others that have as many tiles left, and these layers are expanded
//! from the fullest to the emptiest. So all the ways to a position meet before it is expanded.

use super::beam::Beam;
use super::column::Column;
use super::goal::{Goal, Line};
use super::groups::Groups;
use super::incumbent::Attempt;
use super::judge::Judge;
use super::memo::Hunches;
use super::patterns::LANES;
use super::position::Position;
use super::shortlist::{Candidate, Shortlist};
use super::stop::Stop;
use super::trail::Step;
use crate::star_pop::Collapse;

/// The candidates kept for each place in the beam, to give variety something to choose from.
pub const POOL: usize = 3;
/// Late layers are cheap and decide the bonus, so they are wider, up to this many times the width.
pub const MOST_BREADTH: usize = 3;
/// What a column that no better candidate has is worth, in spreads of promise over the candidates.
const VARIETY: f32 = 4.0;
const HUNCH_USES: u16 = 64;
/// With no more tiles than this, every move matters to every other, and hunches are not trusted.
const ENDGAME: usize = 10;

/// The work of a pass, of listing a move, of building its result, and of judging that.
mod work {
    pub const PASS: u64 = 20_000;
    pub const MOVE: u64 = 50;
    pub const CHILD: u64 = 80;
    pub const CANDIDATE: u64 = 150;
    pub const FORECAST: u64 = 300;
    pub const COLUMN: u64 = 25;
}

/// The last move of a whole line.
#[derive(Clone, Copy)]
struct Ending {
    step: Step,
    gain: u32,
    remaining: usize,
}

/// A candidate in the judge's batch.
struct Waiting {
    candidate: Candidate,
    tiles: usize,
    key_change: u64,
}

pub struct Pass<'a, 'b, C: Column> {
    beam: &'b mut Beam<'a, C>,
    goal: Goal,
    attempt: &'b Attempt<C>,
    stop: &'b Stop,
    /// By tiles left.
    widths: Vec<usize>,
    shortlists: Vec<Shortlist>,
    hunches: Hunches,
    waiting: Vec<Waiting>,
    best: Option<Ending>,
    richest: Option<Ending>,
    /// Positions that cannot gain more than this are dropped.
    to_beat: u32,
    work: u64,
}

impl<'a, 'b, C: Column> Pass<'a, 'b, C> {
    pub fn new(
        beam: &'b mut Beam<'a, C>,
        attempt: &'b Attempt<C>,
        width: usize,
        stop: &'b Stop,
    ) -> Self {
        let top = attempt.start.tiles();
        let breadth = |tiles: usize| {
            ((0.5 * top as f32 + 20.0) / (tiles as f32 + 20.0)).sqrt().min(MOST_BREADTH as f32)
        };
        Self {
            goal: beam.judge.goal,
            beam,
            attempt,
            stop,
            widths: (0..=top)
                .map(|tiles| (width as f32 * breadth(tiles)).round() as usize)
                .collect(),
            shortlists: (0..=top).map(|_| Shortlist::EMPTY).collect(),
            hunches: Hunches::new(
                (64 * width).next_power_of_two().clamp(1 << 11, 1 << 15),
                HUNCH_USES,
            ),
            waiting: Vec::with_capacity(LANES),
            best: None,
            richest: None,
            to_beat: attempt.to_beat.saturating_sub(attempt.opening.gain),
            work: work::PASS,
        }
    }

    pub fn run(mut self) -> (Vec<Line>, u64) {
        let Attempt { start, opening, .. } = self.attempt;
        let mut first = Candidate::default();
        if self.submit(start, &mut first) {
            first.promise += self.foresee()[0];
            self.shortlists[start.tiles()].offer(first, 1);
        }
        self.beam.judge.cpu.run(
            #[inline(always)]
            |_| {
                let mut tiles = start.tiles();
                while tiles > 0 && self.advance(tiles).is_some() {
                    tiles -= 1;
                }
            },
        );
        let line = |Ending { step, gain, remaining }| {
            opening.followed_by(Line { spots: self.beam.trail.way_to(step), gain, remaining })
        };
        ([self.best, self.richest].into_iter().flatten().map(line).collect(), self.work)
    }

    /// Expands the best positions of `tiles` tiles. `None` if it is time to stop.
    #[inline(always)]
    fn advance(&mut self, tiles: usize) -> Option<()> {
        let mut chosen = self.choose(tiles)?;
        self.confirm(&mut chosen)?;
        self.beam.trail.open(tiles, chosen.len());
        for batch in chosen.chunks(16) {
            for &(candidate, index) in batch {
                self.expand(&self.beam.pool.get(index), candidate, tiles);
            }
            self.go_on()?;
        }
        self.flush();
        Some(())
    }

    /// The candidates to expand, by promise and by variety, each with its index in the pool.
    #[inline(always)]
    fn choose(&mut self, tiles: usize) -> Option<Vec<(Candidate, usize)>> {
        let width = self.widths[tiles];
        let candidates = self.shortlists[tiles].take(POOL * width);
        self.beam.pool.reset(candidates.len());
        self.beam.distinct.reset(4 * candidates.len());
        self.work += work::CANDIDATE * candidates.len() as u64;
        let mut pool = Vec::with_capacity(candidates.len());
        for (count, candidate) in candidates.into_iter().enumerate() {
            if count % 256 == 255 && self.stop.is_due() {
                return None;
            }
            let position = self.beam.trail.rebuild(candidate.step, tiles);
            if self.beam.distinct.improves(position.key(), candidate.gain) {
                self.beam.pool.push(&position);
                pool.push((candidate, pool.len()));
            }
        }
        if pool.len() <= width {
            return Some(pool);
        }
        let unit = VARIETY * (pool[0].0.promise - pool[pool.len() * 3 / 4].0.promise);
        self.beam.variety.reset(pool.len());
        let mut ranked = Vec::with_capacity(pool.len());
        for (rank, (candidate, index)) in pool.iter().enumerate() {
            let credit = self.beam.variety.credit(self.beam.pool.columns(*index));
            ranked.push((candidate.promise + unit * credit, rank));
        }
        ranked.select_nth_unstable_by(width, |a, b| b.0.total_cmp(&a.0));
        ranked.truncate(width);
        ranked.sort_unstable_by_key(|&(_, rank)| rank);
        Some(ranked.into_iter().map(|(_, rank)| pool[rank]).collect())
    }

    /// Gives each of the `chosen` a forecast in place of any hunch, and drops those not worth expanding.
    #[inline(always)]
    fn confirm(&mut self, chosen: &mut Vec<(Candidate, usize)>) -> Option<()> {
        let mut guessed = std::mem::take(chosen);
        chosen.extend(guessed.extract_if(.., |(candidate, _)| candidate.hunch == 0));
        for batch in guessed.chunks(LANES) {
            let first = chosen.len();
            for &(mut candidate, index) in batch {
                let position = self.beam.pool.get(index);
                if self.submit(&position, &mut candidate) {
                    chosen.push((candidate, index));
                }
            }
            for ((candidate, _), points) in chosen[first..].iter_mut().zip(self.foresee()) {
                candidate.promise += points;
                self.hunches.revise(candidate.hunch, candidate.promise - candidate.parent_promise);
            }
            self.go_on()?;
        }
        chosen.sort_unstable_by(|a, b| b.0.promise.total_cmp(&a.0.promise));
        Some(())
    }

    fn go_on(&self) -> Option<()> {
        (!self.stop.is_due()).then_some(())
    }

    #[inline(always)]
    fn expand(&mut self, position: &Position<C>, parent: Candidate, tiles: usize) {
        let index = self.beam.trail.push(position, parent.step, tiles);
        let (key, context) = (position.key(), Hunches::context(position));
        let is_local = self.goal.collapse == Collapse::Columns && !position.has_gaps;
        for group in Groups::of(position) {
            self.work += work::MOVE;
            let (left, gain) = (tiles - group.size, parent.gain + self.goal.points(group.size));
            let hunch = Hunches::key(position, &group, context);
            let step = Step { index, tiles: tiles as u16, spot: group.spot };
            let mut candidate =
                Candidate { step, gain, promise: 0.0, hunch, parent_promise: parent.promise };
            let pool = POOL * self.widths[left];
            let recalled =
                self.hunches.recall(hunch).filter(|_| left > ENDGAME && position.moves_left > 1);
            if let Some(recalled) = recalled {
                candidate.promise = parent.promise + recalled.change;
                if candidate.promise <= self.shortlists[left].floor {
                    continue;
                }
                if recalled.key_change != 0 {
                    if self.beam.seen.improves(key.wrapping_add(recalled.key_change), gain) {
                        self.shortlists[left].offer(candidate, pool);
                    }
                    continue;
                }
            }
            let mut child = position.clone();
            child.pop(&group, self.goal.collapse);
            let child_key = child.key();
            self.work += work::CHILD;
            if !self.beam.seen.improves(child_key, gain) {
                continue;
            }
            if recalled.is_some() {
                self.shortlists[left].offer(candidate, pool);
            } else if self.submit(&child, &mut candidate) {
                let is_local = is_local && child.width == position.width;
                let key_change = if is_local { child_key.wrapping_sub(key) } else { 0 };
                self.waiting.push(Waiting { candidate, tiles: left, key_change });
                if self.waiting.len() == LANES {
                    self.flush();
                }
            }
        }
    }

    /// Hands the candidate's `position` to the judge, unless play has ended or is not worth going on
    /// with. Its promise then lacks only what [`Pass::foresee`] gives.
    #[inline(always)]
    fn submit(&mut self, position: &Position<C>, candidate: &mut Candidate) -> bool {
        if position.is_over() {
            self.end(candidate.step, candidate.gain, position.tiles());
            return false;
        }
        if candidate.gain + self.goal.ceiling(position) <= self.to_beat {
            return false;
        }
        self.work += work::FORECAST + work::COLUMN * position.width as u64;
        candidate.promise = candidate.gain as f32 + self.attempt.style.leaning(position);
        self.beam.judge.push(position);
        true
    }

    /// The points hoped for from each position submitted since the last time.
    fn foresee(&mut self) -> [f32; LANES] {
        let (judge, mut points) = (&mut self.beam.judge, [0.0; LANES]);
        let count = judge.waiting();
        if count > 0 {
            judge.measure();
            judge.foresee();
        }
        let Judge { features, activity, .. } = judge;
        for (lane, points) in points.iter_mut().enumerate().take(count) {
            *points = activity.points[lane] + self.attempt.style.hope(features, activity, lane);
        }
        points
    }

    /// Judges the waiting candidates, and learns a hunch from each.
    #[inline(never)]
    fn flush(&mut self) {
        let points = self.foresee();
        for (Waiting { mut candidate, tiles, key_change }, points) in
            self.waiting.drain(..).zip(points)
        {
            candidate.promise += points;
            let change = candidate.promise - candidate.parent_promise;
            self.hunches.learn(std::mem::take(&mut candidate.hunch), change, key_change);
            self.shortlists[tiles].offer(candidate, POOL * self.widths[tiles]);
        }
    }

    fn end(&mut self, step: Step, gain: u32, remaining: usize) {
        let ending = Ending { step, gain: gain + self.goal.bonus(remaining), remaining };
        let merit = |ending: Ending| self.goal.merit(ending.gain, ending.remaining);
        if ending.gain > self.to_beat {
            (self.best, self.to_beat) = (Some(ending), ending.gain);
        }
        if self.richest.is_none_or(|richest| merit(ending) > merit(richest)) {
            self.richest = Some(ending);
        }
    }
}
