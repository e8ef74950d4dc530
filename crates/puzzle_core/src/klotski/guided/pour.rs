//! Turning the steps of solid pieces into a line, by moving the singles that were drops.

use super::Task;
use crate::klotski::shaped::{CELLS, Slide, Spot, at};

/// A cell that no single may enter, and one that has not been reached.
const CLOSED: u16 = u16::MAX;
const UNSEEN: u16 = u16::MAX - 1;

/// Adds to `line` the slides that bring `spots` to the same pools as `next`, which is a `step` on.
///
/// The cells that the step enters cut the open cells into parts. Singles move only as far as it
/// takes to give each part as many as it has in `next`.
pub(super) fn pour(
    task: &Task,
    spots: &mut [Spot],
    step: Slide,
    next: &[Spot],
    line: &mut Vec<Slide>,
) {
    let layout = task.layout;
    let is_single = |slot: &usize| layout.kind(*slot).melts(1);
    let (singles, solids): (Vec<usize>, Vec<usize>) = (0..spots.len()).partition(is_single);
    let is_floor = |cell| layout.is_open(cell) && !layout.is_gate(cell);
    let mut open: [u16; CELLS] =
        std::array::from_fn(|cell| if is_floor(cell as Spot) { UNSEEN } else { CLOSED });
    for slot in solids {
        layout.kind(slot).cells_at(spots[slot]).for_each(|cell| open[cell] = CLOSED);
    }
    // A part goes by the number of one of its cells.
    let mut parts = open;
    let entered = layout.kind(step.slot()).cells_at(step.to);
    entered.filter(|&cell| open[cell] == UNSEEN).for_each(|cell| parts[cell] = cell as u16);
    let mut surplus = [0_i16; CELLS];
    for (position, change) in [(&*spots, 1), (next, -1)] {
        for spot in singles.iter().map(|&slot| position[slot]) {
            if parts[at(spot, 0)] == UNSEEN {
                flood(layout.steps, &mut parts, spot, |_| spot, |_| false);
            }
            surplus[at(parts[at(spot, 0)], 0)] += change;
        }
    }
    let surplus_at = |surplus: &[i16; CELLS], cell: Spot| {
        *surplus.get(usize::from(parts[at(cell, 0)])).unwrap_or(&0)
    };
    while let Some(&first) = singles.iter().find(|&&slot| surplus_at(&surplus, spots[slot]) > 0) {
        let single_at =
            |spots: &[Spot], cell| singles.iter().copied().find(|&slot| spots[slot] == cell);
        let is_wanted = |cell| surplus_at(&surplus, cell) < 0 && single_at(spots, cell).is_none();
        let mut origins = open;
        let mut gap = flood(layout.steps, &mut origins, spots[first], |origin| origin, is_wanted)
            .expect("the pool has as many singles after the step as before");
        surplus[at(parts[at(gap, 0)], 0)] += 1;
        // Each single on the way moves up to the one before, until one leaves a part that has too many.
        let mut cell = gap;
        loop {
            cell = origins[at(cell, 0)];
            let Some(slot) = single_at(spots, cell) else { continue };
            line.push(Slide::new(slot, gap));
            (spots[slot], gap) = (gap, cell);
            if surplus_at(&surplus, cell) > 0 {
                surplus[at(parts[at(cell, 0)], 0)] -= 1;
                break;
            }
        }
    }
    line.push(step);
    spots[step.slot()] = step.to;
}

/// Spreads from `seed` over the unseen `cells`, nearest first, until it comes to one that `is_end`.
/// Each gets the `mark` of the cell that it was reached from.
fn flood(
    steps: [Spot; 4],
    cells: &mut [u16; CELLS],
    seed: Spot,
    mark: impl Fn(Spot) -> u16,
    is_end: impl Fn(Spot) -> bool,
) -> Option<Spot> {
    cells[at(seed, 0)] = mark(seed);
    let mut open = std::collections::VecDeque::from([seed]);
    while let Some(cell) = open.pop_front() {
        if is_end(cell) {
            return Some(cell);
        }
        for next in steps.map(|step| at(cell, step)) {
            if cells[next] == UNSEEN {
                cells[next] = mark(cell);
                open.push_back(next as Spot);
            }
        }
    }
    None
}
