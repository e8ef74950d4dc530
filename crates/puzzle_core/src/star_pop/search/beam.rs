//! One pass of beam search.
//!
//! Positions compete only with others that have as many tiles left, and these layers are expanded
//! from the fullest to the emptiest. So all the ways to a position meet before it is expanded.

use super::column::Column;
use super::cpu::Cpu;
use super::goal::{Goal, Line};
use super::groups::{Groups, Spot};
use super::judge::Judge;
use super::memo::{Hunches, Seen};
use super::network::Network;
use super::patterns::LANES;
use super::position::{Position, Positions};
use super::shortlist::{Candidate, Shortlist, Step};
use super::style::Style;
use super::variety::Variety;
use super::width::{Stop, WidthControl};

/// The layers whose positions are kept. A child of an older one is rebuilt from the root.
const KEPT_LAYERS: usize = 16;

/// The candidates kept for each place in the beam, to give variety something to choose from.
const POOL: usize = 4;
/// What a column that no better candidate has is worth, in spreads of promise over the candidates.
const VARIETY: f32 = 4.0;
const SEEN_PER_WIDTH: usize = 32;

/// The last move of a whole line.
#[derive(Clone, Copy)]
struct Ending {
    step: Step,
    gain: u32,
    remaining: usize,
}

/// A candidate in the judge's batch, waiting for its promise.
#[derive(Clone, Copy, Default)]
struct Waiting {
    candidate: Candidate,
    tiles: usize,
    hunch: u64,
    parent_promise: f32,
}

pub struct Beam<'a, C: Column> {
    goal: Goal,
    cpu: Cpu,
    style: Style,
    root: Position<C>,
    width: usize,
    /// By tiles left: the candidates, and the way to each position that was expanded.
    shortlists: Vec<Shortlist>,
    trail: Vec<Vec<Step>>,
    kept: [Positions<C>; KEPT_LAYERS],
    seen: Seen,
    hunches: Hunches,
    variety: Variety,
    judge: Judge<'a, C>,
    waiting: [Waiting; LANES],
    best: Option<Ending>,
    richest: Option<Ending>,
    /// Positions that cannot gain more than this are dropped.
    to_beat: u32,
    /// The positions judged so far.
    pub judged: u32,
}

impl<'a, C: Column> Beam<'a, C> {
    pub fn new(
        root: Position<C>,
        goal: Goal,
        network: &'a Network,
        cpu: Cpu,
        style: Style,
        to_beat: u32,
    ) -> Self {
        let layers = root.tiles() + 1;
        Self {
            goal,
            cpu,
            style,
            width: 1,
            shortlists: (0..layers).map(|_| Shortlist::EMPTY).collect(),
            trail: vec![Vec::new(); layers],
            kept: std::array::from_fn(|_| Positions::new(root.width)),
            seen: Seen::new(1),
            hunches: Hunches::new(),
            variety: Variety::new(),
            judge: Judge::new(&root, goal, network, cpu),
            waiting: Default::default(),
            best: None,
            to_beat,
            root,
            richest: None,
            judged: 0,
        }
    }

    /// The widest beam from `root` that is sure to fit in `memory_bytes`.
    pub fn affordable_width(root: &Position<C>, memory_bytes: usize) -> usize {
        const FIXED_BYTES: usize = 256 << 10;
        // A vector may have room for twice what it holds.
        let layer = 2 * (Shortlist::capacity(POOL) * size_of::<Candidate>() + size_of::<Step>());
        let tables = 2 * (SEEN_PER_WIDTH + 8 * POOL) * size_of::<u64>();
        let kept = KEPT_LAYERS * Positions::<C>::bytes_each(root.width);
        memory_bytes.saturating_sub(FIXED_BYTES) / (root.tiles() * layer + tables + kept)
    }

    /// The lines with the most gain and the most merit, of those that were played to the end.
    pub fn run(&mut self, mut control: WidthControl) -> Vec<Line> {
        let top = self.root.tiles();
        self.seen = Seen::new(SEEN_PER_WIDTH * control.full_width + 1024);
        self.shortlists[top].offer(Candidate::default(), 1);
        let mut cut_short = None;
        for tiles in (1..=top).rev() {
            self.width = control.width(tiles);
            let candidates = self.shortlists[tiles].take(self.width * POOL);
            let Some(&leader) = candidates.first() else { continue };
            self.cpu.run(
                #[inline(always)]
                |_| {
                    let chosen = self.choose(candidates, tiles, control.stop);
                    self.kept[tiles % KEPT_LAYERS].reset(chosen.len());
                    control.record(chosen.len(), tiles);
                    for candidate in chosen {
                        if control.stop.is_due() {
                            break;
                        }
                        self.expand(&self.rebuild(candidate.step, tiles), candidate, tiles);
                    }
                },
            );
            self.flush();
            if control.stop.is_due() {
                let line =
                    Line { spots: self.way_to(leader.step), gain: leader.gain, remaining: tiles };
                cut_short = Some(self.goal.finish(self.rebuild(leader.step, tiles), line));
                break;
            }
        }
        let line =
            |Ending { step, gain, remaining }| Line { spots: self.way_to(step), gain, remaining };
        [self.best, self.richest].into_iter().flatten().map(line).chain(cut_short).collect()
    }

    /// The `candidates` to expand, by promise and by variety. Both lists are best first.
    #[inline(always)]
    fn choose(&mut self, candidates: Vec<Candidate>, tiles: usize, stop: &Stop) -> Vec<Candidate> {
        let [first, .., last] = candidates[..] else { return candidates };
        let unit = VARIETY * (first.promise - last.promise);
        let mut distinct = Seen::new(4 * candidates.len());
        self.variety.reset(candidates.len());
        let mut ranked = Vec::with_capacity(candidates.len());
        for (index, candidate) in candidates.iter().enumerate() {
            if index % 64 == 63 && stop.is_due() {
                break;
            }
            let position = self.rebuild(candidate.step, tiles);
            if distinct.improves(position.key(), candidate.gain) {
                ranked.push((candidate.promise + unit * self.variety.credit(&position), index));
            }
        }
        if ranked.len() > self.width {
            ranked.select_nth_unstable_by(self.width, |a, b| b.0.total_cmp(&a.0));
            ranked.truncate(self.width);
            ranked.sort_unstable_by_key(|&(_, index)| index);
        }
        ranked.into_iter().map(|(_, index)| candidates[index]).collect()
    }

    fn way_to(&self, mut step: Step) -> Vec<Spot> {
        let mut spots = Vec::new();
        while step.tiles > 0 {
            spots.push(step.spot);
            step = self.trail[usize::from(step.tiles)][step.index as usize];
        }
        spots.reverse();
        spots
    }

    #[inline(always)]
    fn rebuild(&self, step: Step, tiles: usize) -> Position<C> {
        let from = usize::from(step.tiles);
        if (tiles + 1..tiles + KEPT_LAYERS).contains(&from) {
            let mut position = self.kept[from % KEPT_LAYERS].get(step.index as usize);
            position.play(step.spot, self.goal.collapse);
            return position;
        }
        let mut position = self.root.clone();
        for spot in self.way_to(step) {
            position.play(spot, self.goal.collapse);
        }
        position
    }

    #[inline(always)]
    fn expand(&mut self, position: &Position<C>, parent: Candidate, tiles: usize) {
        let index = self.trail[tiles].len() as u32;
        self.trail[tiles].push(parent.step);
        self.kept[tiles % KEPT_LAYERS].push(position);
        for group in Groups::of(position) {
            let left = tiles - group.size;
            let hunch = Hunches::key(position, &group);
            if self.hunches.rules_out(hunch, self.shortlists[left].floor - parent.promise) {
                continue;
            }
            let mut child = position.clone();
            child.pop(&group, self.goal.collapse);
            let gain = parent.gain + self.goal.points(group.size);
            if !self.seen.improves(child.key(), gain)
                || gain + self.goal.ceiling(&child) <= self.to_beat
            {
                continue;
            }
            let step = Step { index, tiles: tiles as u16, spot: group.spot };
            let candidate =
                Candidate { step, gain, promise: gain as f32 + self.style.leaning(&child) };
            self.waiting[self.judge.waiting()] =
                Waiting { candidate, tiles: left, hunch, parent_promise: parent.promise };
            self.judge.push(&child);
            if self.judge.waiting() == LANES {
                self.flush();
            }
        }
    }

    /// Judges the waiting candidates.
    #[inline(never)]
    fn flush(&mut self) {
        let count = self.judge.waiting();
        if count == 0 {
            return;
        }
        self.judged += count as u32;
        self.judge.measure();
        self.judge.foresee();
        let Judge { features, activity, .. } = &self.judge;
        for (lane, waiting) in self.waiting[..count].iter().enumerate() {
            let Waiting { mut candidate, tiles, hunch, parent_promise } = *waiting;
            if features.is_over[lane] {
                let gain = candidate.gain + self.goal.bonus(tiles);
                let ending = Ending { step: candidate.step, gain, remaining: tiles };
                let merit = |ending: Ending| self.goal.merit(ending.gain, ending.remaining);
                if gain > self.to_beat {
                    (self.best, self.to_beat) = (Some(ending), gain);
                }
                if self.richest.is_none_or(|richest| merit(ending) > merit(richest)) {
                    self.richest = Some(ending);
                }
                continue;
            }
            candidate.promise += activity.points[lane] + self.style.hope(features, activity, lane);
            // The root was never judged, so its children say nothing about their moves.
            if candidate.step.tiles != self.root.tiles() as u16 {
                self.hunches.learn(hunch, candidate.promise - parent_promise);
            }
            self.shortlists[tiles].offer(candidate, self.width * POOL);
        }
    }
}
