//! Finding a board: sweeping the picture at each scale for seeds, and growing a lattice from each.

use crate::Kind;
use crate::board::Board;
use crate::lattice::{Lattice, Place, centre, groups, neighbours, places};
use crate::plane::{Plane, Point};
use crate::puzzles::{outline, read_cells};
use crate::snap::{settle, snap};
use crate::survey::{Survey, Surveyor};
use crate::tilt::angles;

/// From one scale to the next. A surveyor knows cells that are a fifth too large or small.
const STEP: f32 = 1.26;
const SMALLEST_CELL: f32 = 9.0;
/// The cells that a search may survey. This bounds its time on any picture.
const EFFORT: usize = 11_000;
/// Reading a cell of a board takes about as long as surveying this many.
const READING_COST: usize = 8;
const SEEDS_A_PASS: usize = 6;
/// The least quality of a board that is reported, and of one that ends the search.
const PLAUSIBLE: f32 = 0.45;
const CONVINCING: f32 = 0.8;

/// The best board within `corners`, or within the whole picture.
pub fn find(surveyor: &Surveyor, corners: Option<[Point; 4]>) -> Option<Board> {
    let whole = Plane::scale(surveyor.pyramid.size());
    let frame = Lattice { plane: corners.map_or(whole, Plane::onto), size: [1, 1] };
    let (coarse, fine) = match surveyor.kind {
        Kind::StarPop => (600, 2400),
        Kind::Klotski => (260, 1300),
        Kind::Numbers => (260, 1500),
    };
    let [likelier, other] = if corners.is_some() { [0.0; 2] } else { angles(&surveyor.pyramid) };
    // The shape of the cells, their angle, and how many there are in a sweep.
    let passes = [
        (1.0, likelier, 0..coarse),
        (1.0, likelier, coarse..fine),
        (1.0, other, 0..coarse),
        (1.45, likelier, 0..coarse),
        (0.7, likelier, 0..coarse),
    ];
    let mut search = Search { surveyor, spent: 0, boards: Vec::new() };
    for (aspect, angle, cells) in passes {
        let sweeps = sweeps(&frame, aspect, angle).skip_while(|it| it.area() < cells.start);
        search.pass(sweeps.take_while(|it| it.area() < cells.end));
        if search.best().is_some_and(|board| board.quality > CONVINCING && board.support > 6.0) {
            break;
        }
    }
    search.best().cloned()
}

/// Ever finer lattices over `frame`, of cells `aspect` times as wide as high and turned by `angle`.
fn sweeps(frame: &Lattice, aspect: f32, angle: f32) -> impl Iterator<Item = Lattice> {
    let [width, height] = frame.pitch();
    let to_frame = Plane::shift([0.5; 2]).after(Plane::scale([1.0 / width, 1.0 / height]));
    let centred = frame.plane.after(to_frame).after(Plane::turn(angle));
    let (sin, cos) = (angle.sin().abs(), angle.cos());
    let extent = [width * cos + height * sin, width * sin + height * cos];
    let pitches = (0..).map(move |level| width.min(height) / 2.2 / STEP.powi(level));
    pitches.take_while(|&pitch| pitch >= SMALLEST_CELL).map(move |pitch| {
        let cell = [pitch * aspect.sqrt(), pitch / aspect.sqrt()];
        let size = [0, 1].map(|axis| ((extent[axis] / cell[axis]).ceil() as usize).clamp(1, 4096));
        let from_middle = Plane::shift(size.map(|side| side as f32 / -2.0));
        Lattice { plane: centred.after(Plane::scale(cell)).after(from_middle), size }
    })
}

/// A small lattice where a sweep saw cells of a board.
struct Seed {
    strength: f32,
    lattice: Lattice,
}

/// The strongest two places of a sweep that are well apart.
fn seeds(survey: &Survey) -> Vec<Seed> {
    let around = |[x, y]: Place, reach: i32| {
        let side = 2 * reach as usize + 1;
        places([side; 2]).map(move |[dx, dy]| [x + dx - reach, y + dy - reach])
    };
    let clarity = |place| {
        let sight = survey.at(place);
        let [across, down] = [0, 1].map(|axis| sight.phase(axis)).map(|[cos, sin]| cos.hypot(sin));
        sight.chance() * (0.5 + 0.5 * across.min(down))
    };
    let strength = |place| around(place, 1).map(clarity).sum::<f32>() / 9.0;
    let mut peaks: Vec<_> = survey.lattice.places().map(|place| (strength(place), place)).collect();
    peaks.retain(|&(strength, _)| strength > 0.1);
    let mut seeds = Vec::new();
    while seeds.len() < 2
        && let Some(&(strength, [x, y])) = peaks.iter().max_by(|a, b| a.0.total_cmp(&b.0))
    {
        let lattice = snap(survey, &around([x, y], 2).collect::<Vec<_>>());
        seeds.push(Seed { strength, lattice: lattice.window([x - 3, y - 3], [7, 7]) });
        peaks.retain(|(_, other)| (other[0] - x).abs().max((other[1] - y).abs()) > 4);
    }
    seeds
}

struct Search<'a> {
    surveyor: &'a Surveyor,
    spent: usize,
    boards: Vec<Board>,
}

impl Search<'_> {
    fn best(&self) -> Option<&Board> {
        // Of two like boards, the smaller is likely a thumbnail or the goal.
        let merit = |board: &Board| board.support * board.quality * board.lattice.pitch()[1].sqrt();
        let plausible = self.boards.iter().filter(|board| board.quality > PLAUSIBLE);
        plausible.max_by(|a, b| merit(a).total_cmp(&merit(b)))
    }

    fn survey(&mut self, lattice: Lattice) -> Option<Survey> {
        self.spent += lattice.area();
        (self.spent < EFFORT).then(|| self.surveyor.survey(lattice))
    }

    fn pass(&mut self, sweeps: impl Iterator<Item = Lattice>) {
        let surveys = sweeps.map_while(|lattice| self.survey(lattice));
        let mut seeds: Vec<_> = surveys.flat_map(|survey| seeds(&survey)).collect();
        seeds.sort_by(|a, b| b.strength.total_cmp(&a.strength));
        for _ in 0..SEEDS_A_PASS {
            seeds.retain(|seed| !self.explains(&seed.lattice));
            if seeds.is_empty() {
                break;
            }
            let board = self.grow(seeds.remove(0).lattice).and_then(|survey| self.read(&survey));
            self.boards.extend(board);
        }
    }

    /// Whether a good board already has the cells of `seed`.
    fn explains(&self, seed: &Lattice) -> bool {
        self.boards.iter().any(|board| {
            let mismatch = |axis: usize| (board.lattice.pitch()[axis] / seed.pitch()[axis]).ln();
            let is_like = mismatch(0).abs().max(mismatch(1).abs()) < 0.25;
            board.quality > CONVINCING
                && is_like
                && board.lattice.covers(seed.plane.at(seed.middle()))
        })
    }

    /// Snaps and widens `lattice` until it holds a whole patch of cells, with a margin.
    fn grow(&mut self, mut lattice: Lattice) -> Option<Survey> {
        const ROUNDS: usize = 7;
        let reach = if self.surveyor.kind == Kind::StarPop { 5 } else { 2 };
        let longest = *self.surveyor.kind.sides().end() + 2 * reach as usize;
        for round in 1..=ROUNDS {
            let survey = self.survey(lattice).filter(|_| self.is_sound(&lattice))?;
            let likely = lattice.places().filter(|&place| survey.at(place).chance() > 0.3);
            let patch = groups(likely.collect()).into_iter().max_by_key(Vec::len);
            let patch = patch.filter(|patch| patch.len() >= 3)?;
            let snapped = snap(&survey, &patch);
            let is_cut = |place| neighbours(place).iter().any(|&it| lattice.index(it).is_none());
            let is_whole = !patch.iter().any(|&place| is_cut(place));
            if round == ROUNDS || is_whole && lattice.distance(&snapped) < 0.25 {
                return Some(survey);
            }
            let to_snapped = snapped.plane.inverse().after(lattice.plane);
            let (mut first, mut last) = ([i32::MAX; 2], [i32::MIN; 2]);
            for &place in &patch {
                let moved = to_snapped.at(centre(place)).map(|at| at.floor() as i16 as i32);
                for axis in 0..2 {
                    let margin = |edge: i32| if place[axis] == edge { reach } else { 1 };
                    first[axis] = first[axis].min(moved[axis] - margin(0));
                    last[axis] =
                        last[axis].max(moved[axis] + margin(lattice.size[axis] as i32 - 1));
                }
            }
            let size = [0, 1].map(|axis| ((last[axis] - first[axis] + 1) as usize).min(longest));
            lattice = snapped.window(first, size);
        }
        None
    }

    /// Snapping to what is no board can fold a lattice up, or throw it out of the picture.
    fn is_sound(&self, lattice: &Lattice) -> bool {
        let [across, down] = lattice.pitch();
        let [width, height] = self.surveyor.pyramid.size();
        (0.3..3.3).contains(&(across / down)) && (4.0..width.max(height)).contains(&down)
    }

    fn read(&mut self, survey: &Survey) -> Option<Board> {
        let rough = settle(self.surveyor, outline(self.surveyor, survey)?);
        // A second look, now squarely on the cells, may gain or lose a row.
        self.spent += READING_COST * rough.grown().area();
        let exact = outline(self.surveyor, &self.surveyor.survey(rough.grown()))?;
        Some(read_cells(self.surveyor, exact))
    }
}
