//! One pass of beam search.
//!
//! Positions compete only with others that have as many tiles left, and these layers are expanded
//! from the fullest to the emptiest. So all the ways to a position meet before it is expanded.

use super::batch::LANES;
use super::beam::{Beam, SEEN_PER_WIDTH};
use super::column::Column;
use super::endings::Endings;
use super::goal::{Goal, Line};
use super::groups::Group;
use super::incumbent::Attempt;
use super::memo::Hunches;
use super::parameters::Parameters;
use super::pool::Choice;
use super::position::Position;
use super::shortlist::{Candidate, Shortlist};
use super::stop::Stop;
use super::trail::Step;
use crate::star_pop::Collapse;

const HUNCH_USES: u16 = 500;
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

/// Why a candidate is in the judge's batch.
enum Purpose {
    /// Its move is new, and leaves so many tiles.
    Rank { tiles: usize, key_change: u64 },
    /// It was chosen on a hunch, and has this index in the pool.
    Confirm(usize),
}

impl<C: Column> Beam<'_, C> {
    /// The lines with the most gain and the most merit, then any finished by playout, and the
    /// work that it took.
    pub fn run(&mut self, attempt: &Attempt<C>, width: usize, stop: &Stop) -> (Vec<Line>, u64) {
        let width = width.clamp(1, self.widest);
        self.trail.restart(&attempt.start, width);
        self.seen.reset(SEEN_PER_WIDTH * width + 1024);
        Pass::new(self, attempt, width, stop).run()
    }
}

struct Pass<'a, 'b, C: Column> {
    beam: &'b mut Beam<'a, C>,
    goal: Goal,
    attempt: &'b Attempt<C>,
    stop: &'b Stop,
    /// By tiles left.
    widths: Vec<usize>,
    shortlists: Vec<Shortlist>,
    /// The candidates to keep for each place in the beam.
    pool: usize,
    hunches: Hunches,
    waiting: Vec<(Candidate, Purpose)>,
    /// The present layer, as far as it has been judged.
    chosen: Vec<Choice>,
    endings: Endings,
    work: u64,
}

impl<'a, 'b, C: Column> Pass<'a, 'b, C> {
    fn new(
        beam: &'b mut Beam<'a, C>,
        attempt: &'b Attempt<C>,
        width: usize,
        stop: &'b Stop,
    ) -> Self {
        let top = attempt.start.tiles();
        // Late layers are cheap and decide the bonus, so they are wider.
        let breadth = |tiles: usize| ((0.5 * top as f32 + 20.0) / (tiles as f32 + 20.0)).sqrt();
        let width_at =
            |tiles| ((width as f32 * breadth(tiles)).round() as usize).clamp(1, beam.widest);
        Self {
            goal: beam.judge.goal,
            pool: Parameters::of(beam.judge.goal).pool,
            widths: (0..=top).map(width_at).collect(),
            beam,
            attempt,
            stop,
            shortlists: (0..=top).map(|_| Shortlist::EMPTY).collect(),
            hunches: Hunches::new(
                (64 * width).next_power_of_two().clamp(1 << 11, 1 << 15),
                HUNCH_USES,
            ),
            waiting: Vec::with_capacity(LANES),
            chosen: Vec::new(),
            endings: Endings::new(attempt.to_beat.saturating_sub(attempt.opening.gain)),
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
        let lines = self.endings.into_lines(&self.beam.trail);
        (lines.map(|line| opening.followed_by(line)).collect(), self.work)
    }

    /// Expands the best positions of `tiles` tiles. `None` if it is time to stop.
    #[inline(always)]
    fn advance(&mut self, tiles: usize) -> Option<()> {
        let width = self.widths[tiles];
        let candidates = self.shortlists[tiles].take(self.pool * width);
        self.work += work::CANDIDATE * candidates.len() as u64;
        let Beam { pool, trail, .. } = self.beam;
        let choices = pool.choose(candidates, tiles, width, trail, self.stop)?;
        let chosen = self.confirm(choices)?;
        let depth = self.widths.len() - 1 - tiles;
        let is_milestone = depth >= 4 && (depth.is_power_of_two() || depth.is_multiple_of(128));
        if let Some(&(leader, _)) = chosen.first().filter(|_| self.attempt.is_wary && is_milestone)
        {
            self.endings.play_out(self.goal, &self.beam.trail, leader, tiles);
        }
        self.beam.trail.open(tiles, chosen.len());
        for batch in chosen.chunks(16) {
            for &(candidate, index) in batch {
                self.expand(&self.beam.pool.positions.get(index), candidate, tiles);
            }
            self.go_on()?;
        }
        Some(())
    }

    /// Those of the `choices` that are worth expanding, best first, with a forecast in place of any hunch.
    #[inline(always)]
    fn confirm(&mut self, choices: Vec<Choice>) -> Option<Vec<Choice>> {
        self.chosen.reserve_exact(choices.len());
        for batch in choices.chunks(64) {
            for &(mut candidate, index) in batch {
                if candidate.hunch == 0 {
                    self.chosen.push((candidate, index));
                } else if self.submit(&self.beam.pool.positions.get(index), &mut candidate) {
                    self.wait(candidate, Purpose::Confirm(index));
                }
            }
            self.go_on()?;
        }
        // A move takes two tiles or more, so the last layer's new moves could wait to share this batch.
        self.flush();
        self.chosen.sort_unstable_by(|a, b| b.0.promise.total_cmp(&a.0.promise));
        Some(std::mem::take(&mut self.chosen))
    }

    fn go_on(&self) -> Option<()> {
        (!self.stop.is_due()).then_some(())
    }

    #[inline(always)]
    fn expand(&mut self, position: &Position<C>, parent: Candidate, tiles: usize) {
        let (index, listing) = self.beam.trail.push(position, parent.step, tiles);
        let (key, context) = (position.key(), Hunches::context(position));
        let is_local = self.goal.collapse == Collapse::Columns && !position.has_gaps;
        for turn in listing {
            let action = self.beam.trail.moves.get(turn);
            self.work += work::MOVE;
            let size = usize::from(action.size);
            let (left, gain) = (tiles - size, parent.gain + self.goal.points(size));
            let hunch = Hunches::key(action, context);
            let step = Step { index, tiles: tiles as u16, spot: action.spot };
            let mut candidate =
                Candidate { step, gain, promise: 0.0, hunch, parent_promise: parent.promise };
            let recalled =
                self.hunches.recall(hunch).filter(|_| left > ENDGAME && position.moves_left > 1);
            if let Some(recalled) = recalled {
                candidate.promise = parent.promise + recalled.change;
                if candidate.promise <= self.shortlists[left].floor {
                    continue;
                }
                if recalled.key_change != 0 {
                    if self.beam.seen.improves(key.wrapping_add(recalled.key_change), gain) {
                        self.shortlists[left].offer(candidate, self.pool * self.widths[left]);
                    }
                    continue;
                }
            }
            let mut child = position.clone();
            child.pop(&Group::at(position, action.spot), self.goal.collapse);
            let child_key = child.key();
            self.work += work::CHILD;
            if !self.beam.seen.improves(child_key, gain) {
                continue;
            }
            if recalled.is_some() {
                self.shortlists[left].offer(candidate, self.pool * self.widths[left]);
            } else if self.submit(&child, &mut candidate) {
                let is_local = is_local && child.width == position.width;
                let key_change = if is_local { child_key.wrapping_sub(key) } else { 0 };
                self.wait(candidate, Purpose::Rank { tiles: left, key_change });
            }
        }
    }

    /// Hands the candidate's `position` to the judge, unless play has ended or is not worth going on
    /// with. Its promise then lacks only what [`Pass::foresee`] gives.
    #[inline(always)]
    fn submit(&mut self, position: &Position<C>, candidate: &mut Candidate) -> bool {
        if position.is_over() {
            self.endings.offer(self.goal, candidate.step, candidate.gain, position.tiles());
            return false;
        }
        if candidate.gain + self.goal.ceiling(position) <= self.endings.to_beat {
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
        for (lane, points) in points.iter_mut().enumerate().take(count) {
            *points = judge.hope(&self.attempt.style, lane);
        }
        points
    }

    #[inline(always)]
    fn wait(&mut self, candidate: Candidate, errand: Purpose) {
        self.waiting.push((candidate, errand));
        if self.waiting.len() == LANES {
            self.flush();
        }
    }

    /// Judges the waiting candidates, and learns a hunch from each.
    #[inline(never)]
    fn flush(&mut self) {
        let points = self.foresee();
        for ((mut candidate, errand), points) in self.waiting.drain(..).zip(points) {
            candidate.promise += points;
            let change = candidate.promise - candidate.parent_promise;
            let hunch = std::mem::take(&mut candidate.hunch);
            match errand {
                Purpose::Rank { tiles, key_change } => {
                    self.hunches.learn(hunch, change, key_change);
                    self.shortlists[tiles].offer(candidate, self.pool * self.widths[tiles]);
                }
                Purpose::Confirm(index) => {
                    self.hunches.revise(hunch, change);
                    self.chosen.push((candidate, index));
                }
            }
        }
    }
}
