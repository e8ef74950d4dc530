//! The slides of a board by number, each with those that may follow it.

use super::estimate::{COST_ONE, Estimate, HIDDEN_ONE, Slide};
use crate::{Direction, Seeded};

/// More than the number of any slide, which is four times the gap's cell and then the way.
pub const SLIDES: usize = 512;
/// The number of what comes before the first slide.
pub const START: u16 = SLIDES as u16 - 1;
/// The most that a seed adds to a value: half a step.
const MOST_WHIM: usize = (HIDDEN_ONE * COST_ONE / 2) as usize;

#[derive(Clone, Copy, Default)]
pub struct Link {
    pub slide: Slide,
    /// The slides that do not undo it, and how many there are.
    pub next: [u16; 4],
    pub count: u8,
    /// What is added to the value of the board that it makes.
    pub whim: i32,
}

/// Seed 0 has no whims.
pub fn links(estimate: &Estimate, gap: u8, seed: u64) -> Box<[Link; SLIDES]> {
    let mut random = Seeded::new(seed);
    let most = if seed == 0 { 0 } else { MOST_WHIM };
    let whims: Vec<_> = (0..estimate.area).map(|_| random.below(most) as i32).collect();
    let link = |slide: Slide, undoing: Option<Direction>| {
        let mut link = Link { slide, whim: whims[usize::from(slide.from)], ..Link::default() };
        for way in Direction::ALL {
            if Some(way) != undoing && estimate.slide(slide.from, way).is_some() {
                link.next[usize::from(link.count)] = 4 * u16::from(slide.from) + way as u16;
                link.count += 1;
            }
        }
        link
    };
    let mut links = Box::new([Link::default(); SLIDES]);
    for (number, slot) in links[..4 * estimate.area].iter_mut().enumerate() {
        let way = Direction::ALL[number % 4];
        if let Some(slide) = estimate.slide((number / 4) as u8, way) {
            *slot = link(slide, Some(way.opposite()));
        }
    }
    links[usize::from(START)] = link(Slide::before_start(gap), None);
    links
}
