//! What every part of the guided search is working on.

use crate::klotski::Metric;
use crate::klotski::shaped::{Floor, Layout, Slide, Spot};
use crate::seeded::Seeded;

/// A way from the start to the goal, and its length in the task's metric.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::klotski) struct Line {
    pub slides: Vec<Slide>,
    pub cost: usize,
}

/// A position to solve.
pub(in crate::klotski) struct Task<'a> {
    pub layout: &'a Layout,
    pub metric: Metric,
    pub start: Vec<Spot>,
    /// The slot of the piece that goes on for free.
    pub(super) free: Option<usize>,
    /// The slots that have goals, with them.
    pub(super) goals: Vec<(usize, Spot)>,
    /// For each kind, the number of its first placement. A placement is a kind of piece on a spot.
    first_placements: Vec<usize>,
    /// A random word for each placement. A position's Zobrist hash is the exclusive or of these.
    /// Two positions with one hash only cost a missed way, since nothing here is a proof.
    hashes: Vec<u64>,
}

impl<'a> Task<'a> {
    pub(in crate::klotski) fn new(
        layout: &'a Layout,
        start: Vec<Spot>,
        free_piece: Option<usize>,
        metric: Metric,
    ) -> Self {
        let goals =
            layout.kinds.iter().filter_map(|kind| Some((kind.slots.start, kind.goal?))).collect();
        let (mut first_placements, mut hashes, mut random) =
            (Vec::new(), Vec::new(), Seeded::new(0));
        for kind in &layout.kinds {
            first_placements.push(hashes.len());
            hashes.extend(kind.spots.iter().map(|_| random.next_u64()));
        }
        let free = layout.slots.iter().position(|slot| Some(slot.piece) == free_piece);
        Self { layout, metric, start, free, goals, first_placements, hashes }
    }

    pub(in crate::klotski) fn floor(&self) -> Floor {
        Floor::new(self.layout, self.start.clone())
    }

    /// A cost that no line can be under: that of the goal pieces if nothing else were in the way.
    pub(in crate::klotski) fn lower_bound(&self) -> usize {
        let away = self.goals.iter().filter(|&&(slot, goal)| self.start[slot] != goal);
        let steps = |slot: usize| match self.metric {
            Metric::Moves => 1,
            Metric::Steps => {
                self.layout.kind(slot).steps_to_goal(self.start[slot], self.layout.steps)
            }
        };
        away.map(|&(slot, _)| self.cost(slot, steps(slot), self.free)).sum()
    }

    /// The steps that the goal pieces would take from `spots` if nothing else were in the way.
    pub(super) fn steps_left(&self, spots: &[Spot]) -> usize {
        let steps = |&(slot, _): &(usize, Spot)| {
            self.layout.kind(slot).steps_to_goal(spots[slot], self.layout.steps)
        };
        self.goals.iter().map(steps).sum()
    }

    /// The position that `slides` lead to from the start.
    pub(super) fn after(&self, slides: &[Slide]) -> Vec<Spot> {
        let mut spots = self.start.clone();
        slides.iter().for_each(|slide| spots[slide.slot()] = slide.to);
        spots
    }

    pub(super) fn placements(&self) -> usize {
        self.hashes.len()
    }

    #[inline]
    pub(super) fn placement(&self, slot: usize, spot: Spot) -> usize {
        let index = self.layout.kind(slot).index_of(spot).expect("a piece stays in its range");
        self.first_placements[self.layout.slots[slot].kind] + index
    }

    /// The spot of a placement of the piece in `slot`.
    pub(super) fn spot_at(&self, slot: usize, placement: usize) -> Spot {
        let kind = self.layout.slots[slot].kind;
        self.layout.kinds[kind].spots[placement - self.first_placements[kind]]
    }

    #[inline]
    pub(super) fn hash_at(&self, placement: usize) -> u64 {
        self.hashes[placement]
    }

    /// What the piece in `slot` adds to the hash of a position that has it on `spot`.
    #[inline]
    pub(super) fn hash_of(&self, slot: usize, spot: Spot) -> u64 {
        self.hash_at(self.placement(slot, spot))
    }

    pub(super) fn hash(&self, spots: &[Spot]) -> u64 {
        spots.iter().enumerate().fold(0, |hash, (slot, &spot)| hash ^ self.hash_of(slot, spot))
    }

    /// What `slide` changes in the hash of `spots`.
    pub(super) fn hash_change(&self, spots: &[Spot], slide: Slide) -> u64 {
        self.hash_of(slide.slot(), spots[slide.slot()]) ^ self.hash_of(slide.slot(), slide.to)
    }

    pub(super) fn is_solved(&self, spots: &[Spot]) -> bool {
        self.goals.iter().all(|&(slot, goal)| spots[slot] == goal)
    }

    /// Whether `slide` ends the game.
    pub(super) fn is_solved_by(&self, spots: &[Spot], slide: Slide) -> bool {
        self.goals
            .iter()
            .all(|&(slot, goal)| goal == if slot == slide.slot() { slide.to } else { spots[slot] })
    }

    /// The cost of sliding the piece in `slot` by `steps`, when `last` moved last.
    pub(super) fn cost(&self, slot: usize, steps: usize, last: Option<usize>) -> usize {
        match self.metric {
            Metric::Moves => usize::from(steps > 0 && last != Some(slot)),
            Metric::Steps => steps,
        }
    }

    /// Legal `slides` as a game would count them: runs joined, those that lead nowhere dropped, and
    /// nothing after the goal.
    pub(super) fn line(&self, slides: impl IntoIterator<Item = Slide>) -> Line {
        let mut spots = self.start.clone();
        let mut runs: Vec<(Spot, Slide)> = Vec::new();
        for slide in slides {
            let from = std::mem::replace(&mut spots[slide.slot()], slide.to);
            let origin =
                runs.pop_if(|(_, run)| run.slot == slide.slot).map_or(from, |(origin, _)| origin);
            if origin != slide.to {
                runs.push((origin, slide));
            }
            if self.is_solved(&spots) {
                break;
            }
        }
        let slides: Vec<Slide> = runs.into_iter().map(|(_, slide)| slide).collect();
        let cost = match self.metric {
            Metric::Moves => {
                slides.len()
                    - usize::from(
                        slides.first().is_some_and(|first| Some(first.slot()) == self.free),
                    )
            }
            Metric::Steps => self.unit_slides(&slides).len(),
        };
        Line { slides, cost }
    }

    /// `slides` cut into slides that cost one each.
    pub(super) fn unit_slides(&self, slides: &[Slide]) -> Vec<Slide> {
        if self.metric == Metric::Moves {
            return slides.to_vec();
        }
        let (mut floor, mut units) = (self.floor(), Vec::new());
        for &slide in slides {
            let mut to = floor.spots()[slide.slot()];
            for step in floor.play(self.layout, slide) {
                to = to.wrapping_add(self.layout.steps[step as usize]);
                units.push(Slide { to, ..slide });
            }
        }
        units
    }
}
