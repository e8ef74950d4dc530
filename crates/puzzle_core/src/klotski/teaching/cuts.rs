//! Where to split a line.
//!
//! Each position is scored by how easily a person would recognise it, and each stage is charged for
//! being too long or too short. The best split of each tail of the line does not depend on what
//! came before it, so a plan that is made again halfway keeps its later stages.

use std::ops::Range;

use super::trace::Trace;

/// About as many moves as a person keeps in mind at once.
const IDEAL_LENGTH: usize = 12;
/// A longer line has longer stages, not more of them.
const IDEAL_COUNT: usize = 9;
/// What a stage must earn to be worth having.
const STAGE_COST: f32 = 11.0;
/// The charge for a stage that is off the ideal by its whole length.
const MISFIT_COST: f32 = 20.0;

pub(super) fn split(trace: &Trace) -> Vec<Range<usize>> {
    let length = trace.line.len();
    let ideal = IDEAL_LENGTH.max(length / IDEAL_COUNT);
    let marks = landmarks(trace);
    // For each start, the worth of the best split from there, and where its first stage ends.
    let mut best = vec![(0.0, length); length + 1];
    for start in (0..length).rev() {
        let worth = |end: usize| {
            let misfit = (end - start).abs_diff(ideal) as f32 / ideal as f32;
            // The first stage may be the short remainder of one that is under way.
            let weight = if start == 0 && end < ideal { 0.15 } else { 1.0 };
            (
                marks[end - 1] - STAGE_COST - MISFIT_COST * weight * misfit * misfit + best[end].0,
                end,
            )
        };
        let ends = (start + 1..=length.min(start + 2 * ideal)).map(worth);
        best[start] = ends.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
    }
    let stage_from = |start: usize| (start < length).then(|| start..best[start].1);
    std::iter::successors(stage_from(0), |stage| stage_from(stage.end)).collect()
}

/// How memorable the position after each move is.
fn landmarks(trace: &Trace) -> Vec<f32> {
    let mark = |index: usize| {
        let piece = trace.line[index].piece;
        let settles = trace.rest_after(index).min(16) as f32 / 4.0;
        match (trace.distance(piece, index), trace.distance(piece, index + 1)) {
            (Some(before), Some(after)) if after < before => 13.0 + settles,
            (Some(_), _) => 11.0 + settles,
            _ if trace.piece(piece).shape().len() > 1 => 3.0 + settles,
            _ => settles / 2.0,
        }
    };
    let mut marks: Vec<f32> = (0..trace.line.len()).map(mark).collect();
    trace.passings().into_iter().for_each(|(index, _)| marks[index] += 5.0);
    marks
}
