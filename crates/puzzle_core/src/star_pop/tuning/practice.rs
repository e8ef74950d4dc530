//! Playing a board greedily, and drawing a lesson from every position. A beam teaches no better.

use super::learner::{BONUS, Lesson, Yield};
use crate::star_pop::search::column::Column;
use crate::star_pop::search::cpu::Cpu;
use crate::star_pop::search::features::Features;
use crate::star_pop::search::goal::Goal;
use crate::star_pop::search::groups::Groups;
use crate::star_pop::search::judge::Judge;
use crate::star_pop::search::network::Network;
use crate::star_pop::search::patterns::LANES;
use crate::star_pop::search::position::Position;

/// A move that was looked at.
struct Branch {
    parent: usize,
    colour: usize,
    points: u32,
    /// What the network foresees after it, or the end bonus.
    foreseen: Yield,
    /// The lesson of the position that it leads to, if play went that way.
    followed: Option<usize>,
}

/// A move's result, while it competes to be played.
#[derive(Clone)]
struct Child<C> {
    position: Position<C>,
    branch: usize,
    gain: u32,
    promise: f32,
}

/// How far a lesson rests on what play went on to find, rather than on the next forecast.
const HINDSIGHT: f32 = 0.85;

/// One game of practice.
pub struct Practice<'a, C: Column> {
    judge: Judge<'a, C>,
    goal: Goal,
    lessons: Vec<Lesson>,
    branches: Vec<Branch>,
    best: u32,
}

impl<'a, C: Column> Practice<'a, C> {
    /// The lessons from playing `root`, and the best score found.
    pub fn play(root: Position<C>, goal: Goal, network: &'a Network) -> (Vec<Lesson>, u32) {
        let judge = Judge::new(&root, goal, network, Cpu::detect());
        let mut practice = Self { judge, goal, lessons: Vec::new(), branches: Vec::new(), best: 0 };
        let mut next = Some(Child { position: root, branch: 0, gain: 0, promise: 0.0 });
        while let Some(node) = next {
            let mut children = Cpu::detect().run(
                #[inline(always)]
                |_| practice.expand(&node),
            );
            next = practice.select(&mut children);
        }
        practice.back_up();
        (practice.lessons, practice.best)
    }

    /// Starts a lesson for the position, and returns its children.
    #[inline(always)]
    fn expand(&mut self, node: &Child<C>) -> Vec<Child<C>> {
        self.judge.push(&node.position);
        self.judge.measure();
        let parent = self.lessons.len();
        self.lessons.push(Lesson { features: first_of(&self.judge.features), worth: [0.0; _] });
        let mut children = Vec::with_capacity(32);
        for group in Groups::of(&node.position) {
            let (mut position, points) = (node.position.clone(), self.goal.points(group.size));
            position.pop(&group, self.goal.collapse);
            let (branch, colour) = (self.branches.len(), group.colour);
            children.push(Child { position, branch, gain: node.gain + points, promise: 0.0 });
            self.branches.push(Branch {
                parent,
                colour,
                points,
                foreseen: [0.0; _],
                followed: None,
            });
        }
        children
    }

    /// Judges `children`, and returns the best in which the game goes on.
    fn select(&mut self, children: &mut [Child<C>]) -> Option<Child<C>> {
        let mut ranking = Vec::new();
        for children in children.chunks_mut(LANES) {
            children.iter().for_each(|child| self.judge.push(&child.position));
            self.judge.measure();
            self.judge.foresee();
            let Judge { features, activity, .. } = &self.judge;
            for (lane, child) in children.iter_mut().enumerate() {
                let foreseen = &mut self.branches[child.branch].foreseen;
                if features.is_over[lane] {
                    let bonus = self.goal.bonus(child.position.tiles());
                    foreseen[BONUS] = bonus as f32;
                    self.best = self.best.max(child.gain + bonus);
                    continue;
                }
                foreseen[BONUS] = activity.bonus_share[lane] * features.bonus[lane];
                for (colour, stakes) in features.stakes.iter().enumerate() {
                    foreseen[colour] = activity.shares[colour][lane] * stakes[lane];
                }
                child.promise = child.gain as f32 + activity.points[lane];
                ranking.push(&*child);
            }
        }
        ranking.sort_unstable_by(|a, b| b.promise.total_cmp(&a.promise));
        let &best = ranking.first()?;
        self.branches[best.branch].followed = Some(self.lessons.len());
        Some(best.clone())
    }

    /// Makes each position worth its best move, from the end of the game backwards.
    ///
    /// Only its most promising move counts, and the one that was played. If a mere forecast could
    /// step in whenever a move turned out badly, the network would never hear bad news.
    fn back_up(&mut self) {
        let total = |worth: &Yield| worth.iter().sum::<f32>();
        let promise = |branch: &Branch| branch.points as f32 + total(&branch.foreseen);
        for siblings in self.branches.chunk_by(|a, b| a.parent == b.parent).rev() {
            let top = siblings.iter().map(promise).fold(0.0, f32::max);
            for branch in siblings
                .iter()
                .filter(|&branch| branch.followed.is_some() || promise(branch) >= top)
            {
                let mut worth = branch.foreseen;
                if let Some(next) = branch.followed {
                    for (worth, found) in worth.iter_mut().zip(self.lessons[next].worth) {
                        *worth += HINDSIGHT * (found - *worth);
                    }
                }
                worth[branch.colour] += branch.points as f32;
                let parent = &mut self.lessons[branch.parent].worth;
                if total(&worth) > total(parent) {
                    *parent = worth;
                }
            }
        }
    }
}

fn first_of(features: &Features<LANES>) -> Features<1> {
    let mut one = Features::new(features.colours);
    for colour in 0..features.colours {
        one.of_colour[colour] = features.of_colour[colour].each_ref().map(|input| [input[0]]);
        one.counts[colour] = [features.counts[colour][0]];
        one.stakes[colour] = [features.stakes[colour][0]];
    }
    one.of_board = features.of_board.each_ref().map(|input| [input[0]]);
    one.bonus = [features.bonus[0]];
    one
}
