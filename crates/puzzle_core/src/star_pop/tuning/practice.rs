//! Playing a board greedily, and drawing a lesson from every position. A beam teaches no better.

use super::learner::{BONUS, Lesson, Yield};
use crate::star_pop::search::cpu::Cpu;
use crate::star_pop::search::features::Features;
use crate::star_pop::search::goal::Goal;
use crate::star_pop::search::groups::{Group, Groups};
use crate::star_pop::search::judge::Judge;
use crate::star_pop::search::memo::Hunches;
use crate::star_pop::search::moves::Move;
use crate::star_pop::search::network::Network;
use crate::star_pop::search::patterns::LANES;
use crate::star_pop::search::position::Position;

/// How far a lesson rests on what play went on to find, rather than on the next forecast.
const HINDSIGHT: f32 = 0.85;
/// Every new move is judged, and at least this many of those with the best hunches.
const SECOND_LOOKS: usize = 4;
const HUNCH_USES: u16 = 8;

/// A move that was judged.
#[derive(Clone, Copy)]
struct Branch {
    colour: usize,
    points: u32,
    /// What the network foresees after it, or the end bonus.
    foreseen: Yield,
    /// `points`, plus all that is foreseen.
    promise: f32,
}

impl Branch {
    /// What it yields, if the position after it was `found` to be worth so much.
    fn worth(&self, found: &Yield) -> Yield {
        let mut worth = self.foreseen;
        for (worth, found) in worth.iter_mut().zip(found) {
            *worth += HINDSIGHT * (found - *worth);
        }
        worth[self.colour] += self.points as f32;
        worth
    }
}

/// The most promising moves from one position: of those that end the game, and of the others.
#[derive(Default)]
struct Turn {
    ending: Option<Branch>,
    onward: Option<Branch>,
}

/// One game of practice.
struct Practice<'a> {
    judge: Judge<'a, u64>,
    hunches: Hunches,
    position: Position<u64>,
    /// Of `position`.
    features: Features<1>,
    foreseen: f32,
}

/// The lessons from playing `root`, and the best score found.
pub fn play(root: Position<u64>, goal: Goal, network: &Network) -> (Vec<Lesson>, u32) {
    let mut judge = Judge::new(&root, goal, network, Cpu::detect());
    judge.push(&root);
    judge.measure();
    judge.foresee();
    let mut practice = Practice {
        features: Features::new(root.colours()),
        foreseen: judge.activity.points[0],
        hunches: Hunches::new(1 << 9, HUNCH_USES),
        position: root,
        judge,
    };
    copy_lane(&practice.judge.features, 0, &mut practice.features);
    let mut lessons = Vec::with_capacity(practice.position.tiles() / 2);
    let (mut turns, mut gain, mut best) = (Vec::new(), 0, 0);
    while turns.last().is_none_or(|turn: &Turn| turn.onward.is_some()) {
        lessons.push(Lesson { features: practice.features.clone(), worth: [0.0; _] });
        let turn = Cpu::detect().run(
            #[inline(always)]
            |_| practice.turn(),
        );
        best = best.max(turn.ending.map_or(0, |ending| gain + ending.promise as u32));
        gain += turn.onward.map_or(0, |onward| onward.points);
        turns.push(turn);
    }
    back_up(&turns, &mut lessons);
    (lessons, best)
}

impl Practice<'_> {
    /// Judges the moves, and plays the best after which the game goes on.
    #[inline(always)]
    fn turn(&mut self) -> Turn {
        let (goal, parent, foreseen) = (self.judge.goal, self.position.clone(), self.foreseen);
        let mut groups: Vec<Group<u64>> = Vec::with_capacity(64);
        let mut moves = Vec::with_capacity(64);
        let context = Hunches::context(&parent);
        for group in Groups::of(&parent) {
            let key = Hunches::key(Move::new(&parent, &group), context);
            let change = self.hunches.recall(key).map_or(f32::INFINITY, |hunch| hunch.change);
            moves.push((change, key, groups.len()));
            groups.push(group);
        }
        let new = moves.iter().filter(|(change, ..)| change.is_infinite()).count();
        let judged = (new + SECOND_LOOKS).next_multiple_of(LANES);
        if judged < moves.len() {
            moves.sort_by(|a, b| b.0.total_cmp(&a.0));
            moves.truncate(judged);
        }

        let (mut turn, mut played) = (Turn::default(), None);
        for batch in moves.chunks(LANES) {
            for &(.., index) in batch {
                let mut child = parent.clone();
                child.pop(&groups[index], goal.collapse);
                self.judge.push(&child);
            }
            self.judge.measure();
            self.judge.foresee();
            let mut best_lane = None;
            for (lane, &(_, key, index)) in batch.iter().enumerate() {
                let branch = self.branch(&groups[index], lane);
                self.hunches.learn(key, branch.promise - foreseen, 0);
                let is_over = self.judge.features.is_over[lane];
                let rival = if is_over { &mut turn.ending } else { &mut turn.onward };
                if rival.is_none_or(|rival| branch.promise > rival.promise) {
                    *rival = Some(branch);
                    if !is_over {
                        (best_lane, played) = (Some(lane), Some(index));
                    }
                }
            }
            if let Some(lane) = best_lane {
                copy_lane(&self.judge.features, lane, &mut self.features);
                self.foreseen = self.judge.activity.points[lane];
            }
        }
        if let Some(index) = played {
            self.position.pop(&groups[index], goal.collapse);
        }
        turn
    }

    /// Popping `group`, whose result the judge has in `lane`.
    #[inline(always)]
    fn branch(&self, group: &Group<u64>, lane: usize) -> Branch {
        let Judge { goal, features, activity, .. } = &self.judge;
        let (points, mut foreseen): (_, Yield) = (goal.points(group.size), [0.0; _]);
        let to_come = if features.is_over[lane] {
            foreseen[BONUS] = goal.bonus(self.position.tiles() - group.size) as f32;
            foreseen[BONUS]
        } else {
            foreseen[BONUS] = activity.bonus_share[lane] * features.bonus[lane];
            for (colour, stakes) in features.stakes.iter().enumerate() {
                foreseen[colour] = activity.shares[colour][lane] * stakes[lane];
            }
            activity.points[lane]
        };
        Branch { colour: group.colour, points, foreseen, promise: points as f32 + to_come }
    }
}

/// Makes each position worth its best move, from the end of the game backwards.
///
/// Only its most promising move counts, and the one that was played. If a mere forecast could
/// step in whenever a move turned out badly, the network would never hear bad news.
fn back_up(turns: &[Turn], lessons: &mut [Lesson]) {
    let mut found = [0.0; _];
    for (Turn { ending, onward }, lesson) in turns.iter().zip(lessons).rev() {
        found = onward.map_or([0.0; _], |onward| onward.worth(&found));
        let ending = ending.filter(|ending| {
            onward.is_none_or(|onward| ending.promise >= onward.promise.max(found.iter().sum()))
        });
        found = ending.map_or(found, |ending| ending.worth(&ending.foreseen));
        lesson.worth = found;
    }
}

fn copy_lane(features: &Features<LANES>, lane: usize, one: &mut Features<1>) {
    for colour in 0..features.colours {
        one.of_colour[colour] = features.of_colour[colour].each_ref().map(|input| [input[lane]]);
        one.counts[colour] = [features.counts[colour][lane]];
        one.stakes[colour] = [features.stakes[colour][lane]];
    }
    one.of_board = features.of_board.each_ref().map(|input| [input[lane]]);
    one.bonus = [features.bonus[lane]];
}
