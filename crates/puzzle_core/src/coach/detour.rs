//! The stretches of a game in which something was lost.

use std::collections::HashMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::coached::fingerprint;
use crate::{Advice, Coached};

/// A loss within so many moves of a return belongs to the same detour.
const SETTLING_MOVES: usize = 2;

/// Where a player left the best way, and what that cost in all.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Detour {
    /// Its moves, as indices among the game's. The first is a mistake.
    pub moves: Range<usize>,
    /// The moves or points that it lost.
    pub cost: u32,
    /// How it ended.
    pub end: Return,
}

/// How a [`Detour`] ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Return {
    /// The player was again at least as near to the end as when they left.
    Rejoined,
    /// The player came back to the very position that they had left.
    Circled,
    /// They did not: the game stops first, or what was lost is points.
    Never,
    /// They took a hint, and followed it.
    Helped,
    /// Its one move left a game that could no longer be won. That has no cost in moves or points.
    Lost,
}

/// What is known of one position of a game.
struct Point {
    result: Option<u32>,
    to_go: Option<u32>,
    noise: u32,
    is_lost: bool,
    /// The move that was made from it was the coach's own.
    is_hinted: bool,
    arrangement: u128,
}

/// The detours of `game` in their order, given the advice before each move and after the last.
pub(super) fn detours<P: Coached>(
    game: &P,
    advice: &[Option<Advice<P::Move>>],
    hinted: &[usize],
) -> Vec<Detour> {
    let mut points = points(game, advice);
    points
        .iter_mut()
        .enumerate()
        .for_each(|(index, point)| point.is_hinted = hinted.contains(&index));
    let lost_at = points.iter().position(|point| point.is_lost).filter(|&index| index > 0);
    let last_chance = points[..lost_at.unwrap_or(0)].iter().rposition(|it| it.result.is_some());
    points.truncate(last_chance.map_or(usize::MAX, |index| index + 1));
    // Where a search gave up in between, it is not known which move lost the game.
    let fatal = last_chance.filter(|&index| Some(index + 1) == lost_at);
    let fatal = fatal.map(|at| Detour { moves: at..at + 1, cost: 0, end: Return::Lost });
    losses::<P>(&points).into_iter().chain(fatal).collect()
}

fn losses<P: Coached>(points: &[Point]) -> Vec<Detour> {
    let last = points.len() - 1;
    let loss = |moves: Range<usize>| {
        let results = points[moves.start].result.zip(points[moves.end].result);
        results.map_or(0, |(before, after)| P::shortfall(before, after))
    };
    let is_mistake =
        |index: usize| !points[index].is_hinted && loss(index..index + 1) > points[index + 1].noise;
    let counts_moves = P::shortfall(0, 1) > 0;
    if !counts_moves {
        let alone = |index| index..index + 1;
        let detour = |at| Detour { moves: alone(at), cost: loss(alone(at)), end: Return::Never };
        return (0..last).filter(|&index| is_mistake(index)).map(detour).collect();
    }

    let last_visit: HashMap<u128, usize> =
        points.iter().enumerate().map(|(index, point)| (point.arrangement, index)).collect();
    // A circle is a waste however unsure the search is.
    let comes_back =
        |index: usize| !points[index].is_hinted && last_visit[&points[index].arrangement] > index;
    let leaves =
        |index: usize| is_mistake(index) || comes_back(index) && loss(index..index + 1) > 0;
    let return_from = |start: usize| {
        let is_as_near =
            |point: &Point| point.to_go.is_some() && point.to_go <= points[start].to_go;
        (start + 1..=last).find(|&index| is_as_near(&points[index]))
    };

    let (mut detours, mut from) = (Vec::new(), 0);
    while let Some(start) = (from..last).find(|&index| leaves(index)) {
        let mut back = return_from(start);
        while let Some(end) = back
            && let Some(again) = (end..last.min(end + SETTLING_MOVES)).find(|&index| leaves(index))
        {
            back = return_from(again);
        }
        let hint = (start..back.unwrap_or(last)).find(|&index| points[index].is_hinted);
        let end = match back {
            _ if hint.is_some() => Return::Helped,
            Some(end) if points[end].arrangement == points[start].arrangement => Return::Circled,
            Some(_) => Return::Rejoined,
            None => Return::Never,
        };
        from = hint.or(back).unwrap_or(last);
        let known = (start..=from).rfind(|&index| points[index].result.is_some()).unwrap_or(start);
        detours.push(Detour { moves: start..from, cost: loss(start..known), end });
    }
    detours
}

fn points<P: Coached>(game: &P, advice: &[Option<Advice<P::Move>>]) -> Vec<Point> {
    let mut position = game.clone();
    let point = |advice: &Option<Advice<P::Move>>| {
        let result = advice.as_ref().and_then(|advice| advice.result);
        let unproven = advice.as_ref().filter(|advice| !advice.proven);
        let point = Point {
            result,
            is_hinted: false,
            is_lost: result.is_none() && advice.as_ref().is_some_and(|advice| advice.proven),
            to_go: result.map(|result| result.saturating_sub(position.tally())),
            noise: unproven.map_or(0, |advice| position.noise(advice)),
            arrangement: fingerprint(position.arrangement()),
        };
        position.undo();
        point
    };
    let mut points: Vec<Point> = advice.iter().rev().map(point).collect();
    points.reverse();
    points
}
