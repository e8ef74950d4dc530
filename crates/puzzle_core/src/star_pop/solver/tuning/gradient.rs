//! How the points foreseen for a position change with each weight of the network.

use crate::cpu::each;
use crate::star_pop::Colour;
use crate::star_pop::solver::plain::batch::{LANES, Lanes};
use crate::star_pop::solver::plain::column::Column;
use crate::star_pop::solver::plain::features::{BOARD_INPUTS, COLOUR_INPUTS};
use crate::star_pop::solver::plain::judge::Judge;
use crate::star_pop::solver::plain::network::{Network, Row, UNITS, part};
use crate::star_pop::solver::plain::style::Style;

/// Adds to `gradient` the slopes of what `style` hopes for from position `lane`, times `scale`.
/// The `judge` has foreseen it with these `weights`.
#[inline(always)]
pub fn add(
    Network(gradient): &mut Network,
    Network(weights): &Network,
    judge: &Judge<impl Column>,
    style: &Style,
    lane: usize,
    scale: f32,
) {
    let Judge { features, activity, .. } = judge;
    let row = |units: &[Lanes<f32>; UNITS]| -> Row { each(|unit| units[unit][lane % LANES]) };
    let (pooled, view, reader) =
        (row(&activity.pooled), row(&activity.view), row(&activity.reader));

    // Each `to_…` is the slope along that layer's output.
    let mut to_shares = [0.0; Colour::COUNT];
    let mut to_reader = [0.0; UNITS];
    for (colour, to_share) in to_shares.iter_mut().enumerate().take(features.colours) {
        let share = activity.shares[colour][lane];
        let points = worth_of_share(style, colour, share) * features.stakes[colour][lane];
        *to_share = scale * points * squash_slope(share);
        add_scaled(&mut to_reader, &row(&activity.units[colour]), *to_share);
    }
    let bonus = (1.0 - style.carefree) * features.bonus[lane];
    let to_bonus = scale * bonus * squash_slope(activity.bonus_share[lane]);
    add_scaled(&mut gradient[part::READER], &to_reader, 1.0);
    add_scaled(&mut gradient[part::VIEW_TO_BONUS], &view, to_bonus);

    let mut to_view = [0.0; UNITS];
    for unit in 0..UNITS {
        add_scaled(&mut gradient[part::VIEW_TO_READER + unit], &to_reader, view[unit]);
        to_view[unit] = dot(&weights[part::VIEW_TO_READER + unit], &to_reader);
    }
    add_scaled(&mut to_view, &weights[part::VIEW_TO_BONUS], to_bonus);
    let to_view = where_active(to_view, &view);

    let mut to_pooled = [0.0; UNITS];
    for unit in 0..UNITS {
        add_scaled(&mut gradient[part::UNITS_TO_VIEW + unit], &to_view, pooled[unit]);
        to_pooled[unit] = dot(&weights[part::UNITS_TO_VIEW + unit], &to_view);
    }
    let mut to_common = [0.0; UNITS];
    for (colour, &to_share) in to_shares.iter().enumerate().take(features.colours) {
        let mut to_units = to_pooled;
        add_scaled(&mut to_units, &reader, to_share);
        let to_units = where_active(to_units, &row(&activity.units[colour]));
        add_scaled(&mut to_common, &to_units, 1.0);
        for input in 0..COLOUR_INPUTS {
            let value = features.of_colour[colour][input][lane];
            add_scaled(&mut gradient[part::COLOUR_TO_UNITS + input], &to_units, value);
        }
    }
    for input in 0..BOARD_INPUTS {
        let value = features.of_board[input][lane];
        add_scaled(&mut gradient[part::BOARD_TO_UNITS + input], &to_common, value);
        add_scaled(&mut gradient[part::BOARD_TO_VIEW + input], &to_view, value);
    }
}

/// The slope of the forecast plus [`Style::hope`] along a colour's `share`, for each point at stake.
#[inline(always)]
fn worth_of_share(style: &Style, colour: usize, share: f32) -> f32 {
    let faith: f32 =
        style.faiths.iter().filter(|faith| faith.0 == colour).map(|faith| faith.1).sum();
    let certain = if colour == style.faiths[0].0 { style.certainty } else { 0.0 };
    1.0 - certain + (1.0 - style.certainty) * faith * (0.5 / share.max(1e-4).sqrt() - 1.0)
}

/// The slope of the network's S-curve, where it gives `share`.
#[inline(always)]
fn squash_slope(share: f32) -> f32 {
    let room = (4.0 * share * (1.0 - share)).max(0.0);
    0.25 * room * room.sqrt()
}

#[inline(always)]
fn where_active(mut slopes: Row, outputs: &Row) -> Row {
    for unit in 0..UNITS {
        slopes[unit] = if outputs[unit] > 0.0 { slopes[unit] } else { 0.0 };
    }
    slopes
}

#[inline(always)]
fn add_scaled(sum: &mut Row, row: &Row, scale: f32) {
    for unit in 0..UNITS {
        sum[unit] += row[unit] * scale;
    }
}

/// Summed in a fixed order that suits vector instructions.
#[inline(always)]
fn dot(first: &Row, second: &Row) -> f32 {
    let mut sums = [0.0; 8];
    for (first, second) in first.as_chunks::<8>().0.iter().zip(second.as_chunks::<8>().0) {
        for index in 0..8 {
            sums[index] += first[index] * second[index];
        }
    }
    let halves: [f32; 4] = std::array::from_fn(|index| sums[index] + sums[index + 4]);
    (halves[0] + halves[2]) + (halves[1] + halves[3])
}
