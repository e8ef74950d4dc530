//! Training the networks that guide the beam.
//!
//! This is the inside of the `numbers_network` example. It exists only with the `tuning` feature,
//! and may change in any release.

mod gradient;
mod learner;
mod practice;
#[cfg(test)]
mod tests;

use gradient::Gradient;
use learner::{Learner, untrained};
use practice::{Practice, shuffled};

use super::estimate::Estimate;
use super::network::NETWORKS;
use crate::cpu::Cpu;
use crate::numbers::SIDES;
use crate::{Seeded, Size};

/// The beam's width at first, and at last. A narrow one gives more lessons, and a wide one better.
const WIDTHS: [f32; 2] = [24.0, 160.0];
/// The rate of learning at first. It falls evenly to nothing.
const RATE: f32 = 0.003;
/// They are of one size, since multiplying a network out for a size takes longer than a board does.
const BOARDS_IN_A_STEP: usize = 6;
const REPORTS: usize = 16;

/// Trains the network whose frame has `side` on so many `boards`, and gives its file, if there is
/// such a network. `report` is told now and then the mean loss.
pub fn train(
    side: usize,
    boards: usize,
    seed: u64,
    mut report: impl FnMut(f32),
) -> Option<Vec<u8>> {
    let index = NETWORKS.iter().position(|&(frame, _)| frame == side)?;
    let least = NETWORKS[..index].last().map_or(*SIDES.start(), |&(frame, _)| frame + 1);
    let (mut random, cpu) = (Seeded::new(seed), Cpu::detect());
    let mut learner = Learner::new(untrained(side, &mut random));
    // Shuffles begin short, since only a solved board teaches, and grow while they are solved.
    let (mut slides, mut losses) = (40.0_f32, Vec::new());
    let steps = boards.div_ceil(BOARDS_IN_A_STEP);
    for step in 1..=steps {
        let (done, size) = (step as f32 / steps as f32, draw_size(least, side, &mut random));
        let width = (WIDTHS[0] * (WIDTHS[1] / WIDTHS[0]).powf(done)) as usize;
        let (estimate, mut gradient) = (Estimate::new(&learner.network, size), Gradient::new(size));
        for _ in 0..BOARDS_IN_A_STEP {
            let board = shuffled(size, slides as usize, &mut random);
            let practice = Practice::new(&estimate, board, width, cpu, &mut random);
            slides = (slides * if practice.is_some() { 1.02 } else { 0.97 }).clamp(20.0, 1e5);
            if let Some(practice) = practice {
                losses.push(cpu.run_wide(
                    #[inline(always)]
                    |_| practice.teach(&estimate, &mut gradient),
                ));
            }
        }
        cpu.run_wide(
            #[inline(always)]
            |_| {
                gradient.pass_to(&learner.network, &mut learner.slopes);
                learner.step(RATE * (1.02 - done));
            },
        );
        if step.is_multiple_of(steps.div_ceil(REPORTS)) {
            report(losses.iter().sum::<f32>() / losses.len() as f32);
            losses.clear();
        }
    }
    Some(learner.network.to_file())
}

/// Mostly a square, the larger the likelier, and otherwise any whose longer side is in the range.
fn draw_size(least: usize, most: usize, random: &mut Seeded) -> Size {
    let mut between = |low: usize, high: usize| low + random.below(high - low + 1);
    let [long, short] = match between(0, 5) {
        0 => {
            let long = between(least.max(4), most);
            [long, between(*SIDES.start(), long)]
        }
        _ => [between(least.max(5), most).max(between(least.max(5), most)); 2],
    };
    Size::new(long, short).expect("the sides are small")
}
