//! Gradient descent on a network's weights, so that the winner of each contest comes to lead it.
//!
//! A beam needs only the order of its positions. So the odds that one wins are taken to grow
//! exponentially with its promise, and the loss is the surprise at the real winner.

use std::collections::HashMap;

use super::contest::{Contest, RIVALS};
use super::gradient;
use crate::cpu::{Cpu, each};
use crate::seeded::Seeded;
use crate::star_pop::Scoring;
use crate::star_pop::solver::plain::batch::{LANES, Lanes};
use crate::star_pop::solver::plain::column::Column;
use crate::star_pop::solver::plain::judge::Judge;
use crate::star_pop::solver::plain::network::{Network, UNITS, part};

const ZERO: Network = Network([[0.0; UNITS]; part::END]);
/// The first guess at a lead that makes a win e times as likely, as a share of the points at stake.
const FIRST_MARGIN: f32 = 0.02;
const MARGIN_RATE: f32 = 0.004;

/// The scoring, and the rough numbers of tiles left and of points at stake.
type Phase = (Option<Scoring>, u32, u32);

/// A network in training, with the running means that the Adam method keeps.
pub struct Learner {
    pub network: Network,
    gradient: Network,
    mean: Network,
    mean_square: Network,
    steps: i32,
    /// The lead in points that makes a win e times as likely.
    margins: HashMap<Phase, f32>,
}

impl Learner {
    pub fn new(network: Network) -> Self {
        let margins = HashMap::new();
        Self { network, gradient: ZERO, mean: ZERO, mean_square: ZERO, steps: 0, margins }
    }

    /// Small random weights to start from.
    pub fn untrained(random: &mut Seeded) -> Network {
        let mut network = ZERO;
        for (index, row) in network.0.iter_mut().enumerate() {
            let spread = match index {
                ..part::UNITS_TO_VIEW => 0.3,
                part::UNITS_TO_VIEW..part::VIEW_TO_READER => 0.1,
                _ => 0.02,
            };
            row.fill_with(|| spread * (random.below(2001) as f32 / 1000.0 - 1.0));
        }
        network
    }

    /// Adds to the gradient the contest between the winner and some of its rivals, and returns the loss.
    #[inline(always)]
    pub fn study<C: Column>(&mut self, contest: &Contest<C>, random: &mut Seeded) -> f32 {
        let Contest { goal, start, style, positions, credits } = contest;
        let first = random.below(RIVALS);
        let entrants: Lanes<usize> =
            each(|lane| if lane == 0 { 0 } else { 1 + (first + lane) % RIVALS });
        let mut judge = Judge::new(start, *goal, &self.network, Cpu::detect());
        entrants.iter().for_each(|&index| judge.push(&positions.get(index)));
        judge.measure();
        judge.foresee();

        // A rival tells the phase, since the winner would tell a little of who won.
        let rival = positions.get(entrants[1]);
        let at_stake = goal.ceiling(&rival) + 500;
        let phase = (goal.scoring, rival.tiles().pow(2).ilog2(), at_stake.ilog2());
        let margin = self.margins.entry(phase).or_insert(FIRST_MARGIN * at_stake as f32);
        let promises: Lanes<f32> = each(|lane| credits[entrants[lane]] + judge.hope(style, lane));
        let best = promises.into_iter().fold(f32::MIN, f32::max);
        let leads = promises.map(|promise| (promise - best) / *margin);
        let odds = leads.map(f32::exp);
        let all_odds: f32 = odds.iter().sum();
        let mut overconfidence = 0.0;
        for lane in 0..LANES {
            let error = odds[lane] / all_odds - f32::from(u8::from(lane == 0));
            gradient::add(&mut self.gradient, &self.network, &judge, style, lane, error / *margin);
            overconfidence += error * leads[lane];
        }
        *margin *= 1.0 + MARGIN_RATE * overconfidence.clamp(-5.0, 5.0);
        all_odds.ln() - leads[0]
    }

    /// Moves the weights against the gradient gathered since the last step.
    #[inline(always)]
    pub fn step(&mut self, rate: f32) {
        self.steps += 1;
        let rate = rate * (1.0 - 0.995f32.powi(self.steps)).sqrt();
        let weights = self.network.0.as_flattened_mut();
        let slopes = self.gradient.0.as_flattened_mut();
        let means = self.mean.0.as_flattened_mut();
        let squares = self.mean_square.0.as_flattened_mut();
        for index in 0..weights.len() {
            // The small addition keeps the means of idle weights clear of slow subnormal numbers.
            let slope = std::mem::take(&mut slopes[index]) + 1e-15;
            means[index] += 0.1 * (slope - means[index]);
            squares[index] += 0.005 * (slope * slope - squares[index]);
            weights[index] -= rate * means[index] / (squares[index].sqrt() + 1e-6);
        }
    }
}
