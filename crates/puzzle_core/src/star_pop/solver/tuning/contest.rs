//! Searching a board, and drawing a lesson from every layer that a winning line went through.

use std::time::Duration;

use crate::cpu::Cpu;
use crate::star_pop::solver::plain::batch::LANES;
use crate::star_pop::solver::plain::beam::Beam;
use crate::star_pop::solver::plain::column::Column;
use crate::star_pop::solver::plain::goal::{Goal, Line};
use crate::star_pop::solver::plain::groups::Spot;
use crate::star_pop::solver::plain::incumbent::{Attempt, pick};
use crate::star_pop::solver::plain::judge::Judge;
use crate::star_pop::solver::plain::network::Network;
use crate::star_pop::solver::plain::population::Population;
use crate::star_pop::solver::plain::position::{Position, Positions};
use crate::star_pop::solver::plain::stop::Stop;
use crate::star_pop::solver::plain::style::Style;
use crate::star_pop::solver::plain::trail::Trail;
use crate::{Budget, Seeded};

/// Twice what is studied at once, so that a contest looks different each time.
pub const RIVALS: usize = 2 * LANES - 1;
const PASSES: usize = 6;
const WIDTHS: [usize; 3] = [40, 80, 160];
/// A layer with fewer positions says little about the one that won.
const LEAST_LAYER: usize = 8;
const MEMORY_BYTES: usize = 64 << 20;

/// Positions of one layer of a beam. The first went on to the best score, and so should have led.
pub struct Contest<C> {
    pub goal: Goal,
    /// Where the pass began.
    pub start: Position<C>,
    /// Without its guide, whose pull is in `credits`.
    pub style: Style,
    /// The winner, and [`RIVALS`] more.
    pub positions: Positions<C>,
    /// The part of each position's promise that the network has no say in.
    pub credits: Vec<f32>,
}

/// The contests from a short search of `root`, and the best score found.
pub fn contests<C: Column>(
    root: &Position<C>,
    goal: Goal,
    network: &Network,
    random: &mut Seeded,
) -> (Vec<Contest<C>>, u32) {
    let mut beam = Beam::new(root, Judge::new(root, goal, network, Cpu::detect()), MEMORY_BYTES);
    let mut population = Population::new(root, goal, Line::default());
    let stop = Stop::new(Budget::new(Duration::MAX).start());
    let (width, mut contests) = (pick(&WIDTHS, random), Vec::new());
    for _ in 0..PASSES {
        let attempt = population.attempt(root, random);
        let (lines, work) = beam.run(&attempt, width, &stop);
        population.report(&attempt, &lines, work);
        if let Some(line) = lines.first().filter(|line| line.gain > attempt.to_beat) {
            let spots = &line.spots[attempt.opening.spots.len()..];
            let ways = (1..spots.len()).map(|moves| &spots[..moves]);
            contests
                .extend(ways.filter_map(|way| contest(goal, &attempt, &beam.trail, way, random)));
        }
    }
    (contests, population.best.gain)
}

/// The contest that the position at the end of `way` won.
fn contest<C: Column>(
    goal: Goal,
    attempt: &Attempt<C>,
    trail: &Trail<C>,
    way: &[Spot],
    random: &mut Seeded,
) -> Option<Contest<C>> {
    let (start, style) = (attempt.start.clone(), Style { guide: None, ..attempt.style });
    let (mut positions, mut credits) = (Positions::new(start.width), Vec::new());
    positions.reset(1 + RIVALS);
    let mut enter = |way: &[Spot]| {
        let mut position = start.clone();
        let gain: u32 =
            way.iter().map(|&spot| goal.points(position.play(spot, goal.collapse).0)).sum();
        credits.push(gain as f32 + attempt.style.leaning(&position));
        positions.push(&position);
        position.tiles()
    };
    let layer = Some(trail.layer(enter(way))).filter(|layer| layer.len() >= LEAST_LAYER)?;
    for _ in 0..RIVALS {
        enter(&trail.way_to(pick(layer, random)));
    }
    Some(Contest { goal, start, style, positions, credits })
}
